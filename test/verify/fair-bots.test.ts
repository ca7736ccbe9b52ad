import { expect, test } from "bun:test";
import { choices, choose, defineGame, defineState, type MatchStart, type } from "restpoint";
import { type Bot, defineBot, greedyBot, mctsBot, playMatch, randomBot, simulate } from "restpoint/verify";
import hearts from "../../examples/hearts/game";

type Seat = "a" | "b";
const SEATS = ["a", "b"] as const;
const distinct = (values: readonly unknown[]): number => new Set(values.map((value) => JSON.stringify(value))).size;
const times = <T>(count: number, make: () => T): T[] => Array.from({ length: count }, make);

// A table at which `a` and `b` act as a test tells them, until `a` is asked.
const table = defineState({
  seat: type<Seat>(),
  player: { turn: "a" as Seat, shown: -1, count: 0, said: -1 },
  session: {
    deck: [0, 1, 2, 3, 4, 5],
    hands: { a: [] as number[], b: [] as number[] },
    roles: [0, 1, 2],
    dice: [] as number[],
  },
});
const deal = table.defineNode({
  outcomes: { done: type() },
  run({ session, rng, out }) {
    const stream = rng.stream("deal");
    const cards = stream.shuffle([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
    session.hands = { a: cards.splice(0, 2), b: cards.splice(0, 2) };
    Object.assign(session, {
      deck: cards,
      roles: stream.shuffle([0, 1, 2]),
      dice: times(3, () => stream.range(1, 6)),
    });
    return out.done();
  },
});
const act = table.defineNode({
  rest: true,
  seat: ({ player }) => player.turn,
  outcomes: {
    peek: type<number>(),
    swap: type<number>(),
    say: type<number>(),
    hide: type(),
    shuffle: type(),
    burn: type(),
    give: type(),
    count: type(),
    end: type(),
  },
  answers: {
    peek: {
      options: ({ seat }) => (seat === "a" ? [0, 1, 2] : []),
      run: ({ player, session }, index) => {
        player.shown = session.deck[index] ?? -1;
      },
    },
    swap: {
      options: () => [0, 1, 2],
      run: ({ session: { deck } }, index) => void deck.splice(index, 0, ...deck.splice(0, 1)),
    },
    say: {
      options: () => [0, 1, 2, 3, 4, 5, 6, 7, 8, 9],
      run: ({ player }, card) => {
        player.said = card;
      },
    },
    hide: {
      run: ({ player }) => {
        player.shown = -1;
      },
    },
    shuffle: {
      run: ({ session, rng }) => {
        session.deck = rng.stream("deck").shuffle(session.deck);
      },
    },
    burn: { run: ({ session: { deck } }) => void deck.push(...deck.splice(0, 1)) },
    give: { run: ({ session: { hands } }) => void hands.b.push(...hands.a.splice(0, 1)) },
    count: { run: ({ player }) => void player.count++ },
    end: {
      run: ({ player }) => {
        player.turn = player.turn === "a" ? "b" : "a";
      },
    },
  },
});
const cards = defineGame({
  id: "cards",
  state: table,
  flow: table.defineFlow("main", { nodes: { deal, act }, start: "deal", edges: { deal: { done: "act" } } }),
  seats: SEATS,
  secrets: {
    "session.deck.*": false,
    "session.hands.*.*": ({ seat, keys: [owner] }) => seat === owner,
    "session.roles.*": false,
    "session.dice.*": false,
  },
});
type Cards = typeof cards;
type Session = Awaited<ReturnType<typeof playMatch<Cards>>>["state"]["session"];

/** The truth after these answers, such as "peek 1", and what `a` then guesses. */
async function guessesAfter(script: readonly string[], seed = 1, memory = true) {
  const opening = script.map((line) => {
    const [intent, payload] = line.split(" ");
    return (payload ? { intent, payload: Number(payload) } : { intent }) as never;
  });
  let guesses: Session[] = [];
  const bot = defineBot<Cards>(
    ({ guess }) => {
      guesses = times(60, () => guess().session);
      return { intent: "count" };
    },
    { memory },
  );
  const { state, status } = await playMatch(cards, { seed, opening, bot, maxMoves: script.length + 1 });
  expect(status).toBe("limit");
  return { truth: state.session, guesses };
}

test("a deck and a hand are dealt together, roles apart, and dice are rolled afresh", async () => {
  const { truth, guesses } = await guessesAfter([]);
  for (const { deck, hands, roles } of guesses) {
    expect(hands.a).toEqual(truth.hands.a);
    expect([...deck, ...hands.a, ...hands.b].sort()).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
    expect(roles.toSorted()).toEqual([0, 1, 2]);
  }
  expect(distinct(guesses.flatMap(({ hands }) => hands.b))).toBe(8);
  expect(distinct(guesses.map(({ roles }) => roles))).toBe(6);
  expect(distinct(guesses.flatMap(({ dice }) => dice))).toBe(6);
});

test("games that look the same to a seat give it the same guesses", async () => {
  const byHand = new Map<string, unknown>();
  let compared = 0;
  const bot = defineBot<Cards>(({ seen, state, guess, rng }) => {
    const [hand, thought] = [`${seen.session.hands.a}`, [state, guess(), rng.int(1000)]];
    if (byHand.has(hand)) compared++;
    byHand.set(hand, [...((byHand.get(hand) as unknown[]) ?? []), thought]);
    return { intent: "end" };
  });
  // Each match varies its bots' own luck, which is left out here.
  const a: Bot<Cards> = { answer: ({ salt: _, ...turn }) => bot.answer(turn) };
  for (let seed = 0; seed < 60; seed++) {
    const app = await cards.headless({ seed, seats: { a } });
    await app.stop();
  }
  expect(compared).toBeGreaterThan(8);
  for (const thoughts of byHand.values()) expect(distinct(thoughts as unknown[])).toBe(1);
});

test("a bot remembers a card that it peeked at, and follows it as it moves", async () => {
  const { truth, guesses } = await guessesAfter(["peek 2", "hide", "burn"]);
  expect(guesses.map(({ deck }) => deck[1])).toEqual(times(60, () => truth.deck[1]));
  expect(distinct(guesses.map(({ deck }) => deck[0]))).toBeGreaterThan(4);
  const forgetful = await guessesAfter(["peek 2", "hide", "burn"], 1, false);
  expect(distinct(forgetful.guesses.map(({ deck }) => deck[1]))).toBeGreaterThan(4);
});

test("a bot remembers a card that it gave away", async () => {
  const { truth, guesses } = await guessesAfter(["give"]);
  for (const { hands } of guesses) expect(hands.b).toContain(truth.hands.b[2] as number);
});

test("a card that was seen and then shuffled is known only to be in the deck", async () => {
  const card = (await guessesAfter([])).truth.deck[0] as number;
  const { guesses } = await guessesAfter(["peek 0", "hide", "shuffle"]);
  expect(new Set(guesses.map(({ deck }) => deck.indexOf(card)))).toEqual(new Set([0, 1, 2, 3, 4, 5]));
});

test("another seat's secret swap is unknown, whichever it was", async () => {
  const thoughts = [];
  for (const index of [0, 1, 2])
    thoughts.push((await guessesAfter(["peek 0", "hide", "end", `swap ${index}`, "end"])).guesses);
  expect(distinct(thoughts)).toBe(1);
  expect(distinct(thoughts.flat().map(({ deck }) => deck[0]))).toBeGreaterThan(4);
});

test("a number that comes into view doesn't give away the card of that number", async () => {
  const { deck, hands } = (await guessesAfter([])).truth;
  for (const card of [...deck, ...hands.b]) {
    const { guesses } = await guessesAfter([`say ${card}`]);
    expect(distinct(guesses.map((guess) => [...guess.deck, ...guess.hands.b].indexOf(card)))).toBeGreaterThan(6);
  }
});

test("a bot in an app remembers, until the game is restored", async () => {
  const places: number[] = [];
  let card = -1;
  const script = [{ intent: "peek", payload: 1 } as const, { intent: "hide" } as const];
  const a = defineBot<Cards>(({ seen, guess }) => {
    card = Math.max(card, seen.player.shown);
    if (script.length === 0) places.push(distinct(times(40, () => guess().session.deck.indexOf(card))));
    return script.shift() ?? { intent: "end" };
  });
  const app = await cards.headless({ seed: 1, seats: { a } });
  const bookmark = app.bookmark();
  await app.walk([{ intent: "end" }]);
  await app.restore(bookmark);
  await app.walk([{ intent: "end" }]);
  await app.stop();
  expect(places.slice(0, 2)).toEqual([1, 1]);
  expect(places[2]).toBeGreaterThan(4);
});

test("in a memory game a bot knows the cards that were turned, and not their twins", async () => {
  const state = defineState({ player: { faces: [] as string[], up: [] as number[] } });
  const lay = state.defineNode({
    outcomes: { done: type() },
    run({ player, rng, out }) {
      player.faces = rng.stream("faces").shuffle([..."aabbccdd"]);
      return out.done();
    },
  });
  const pick = state.defineNode({
    rest: true,
    outcomes: { turn: type<number>() },
    answers: { turn: { options: () => [0, 1, 2, 3, 4, 5, 6, 7] } },
  });
  const show = state.defineNode({
    input: type<number>(),
    outcomes: { done: type() },
    run({ player, input, out }) {
      player.up = [input];
      return out.done();
    },
  });
  const cover = state.defineNode({
    outcomes: { done: type() },
    run({ player, out }) {
      player.up = [];
      return out.done();
    },
  });
  const game = defineGame({
    id: "pairs",
    state,
    flow: state.defineFlow("main", {
      nodes: { lay, pick, show, cover },
      start: "lay",
      edges: { lay: { done: "pick" }, pick: { turn: "show" }, show: { done: "cover" }, cover: { done: "pick" } },
    }),
    secrets: { "player.faces.*": ({ player, keys: [index] }) => player.up.includes(index) },
  });
  let guesses: (readonly string[])[] = [];
  const bot = defineBot<typeof game>(({ guess, legal }) => {
    guesses = times(50, () => guess().player.faces);
    return legal[0];
  });
  const opening = [2, 5].map((payload) => ({ intent: "turn", payload }) as const);
  const { faces } = (await playMatch(game, { bot, opening, maxMoves: 3 })).state.player;
  const sure = faces.flatMap((face, index) => (guesses.every((guess) => guess[index] === face) ? index : []));
  expect(sure).toEqual([2, 5]);
});

test("in Hearts every guess is one whole deck, with the passed cards where they went, and the page gets its turns", async () => {
  let passed: readonly number[] = [];
  let checked = 0;
  const south = defineBot<typeof hearts>(({ legal, guess, rng }) => {
    const answer = rng.pick(legal);
    if (answer.intent === "pass") passed = answer.payload;
    for (const { session } of answer.intent === "play" ? times(5, guess) : []) {
      const played = [...session.tricks, session.trick].flatMap((trick) => trick.cards);
      const all = [...Object.values(session.hands).flat(), ...played];
      expect([all.length, distinct(all)]).toEqual([52, 52]);
      expect([...session.hands.west, ...played]).toEqual(expect.arrayContaining([...passed]));
      checked++;
    }
    return answer;
  });
  let ticks = 0;
  const timer = setInterval(() => ticks++, 1);
  const match = await playMatch(hearts, {
    seats: { south },
    bot: randomBot(),
    finished: ({ path }) => path === "scores",
  });
  clearInterval(timer);
  expect([match.status, match.message, checked]).toEqual(["finished", undefined, 65]);
  expect(ticks).toBeGreaterThan(3);
});

test.each([
  ["greedy", greedyBot<typeof hearts>({ score: ({ session }, seat) => -session.taken[seat as "south"], samples: 2 })],
  [
    "search",
    mctsBot<typeof hearts>({ score: ({ session }, seat) => -session.taken[seat as "south"], playouts: 12, depth: 8 }),
  ],
])("the %s bot plays the same card in Hearts, however the other hands lie", async (_, bot) => {
  let compared = 0;
  const south: Bot<typeof hearts> = {
    async answer({ trail: _, ...turn }) {
      const real = await bot.answer(turn);
      const session = turn.world.session as { hands: Record<string, number[]> };
      const { south = [], ...others } = session.hands;
      const pile = Object.values(others).flat().reverse();
      const hands = Object.entries(others).map(([seat, { length }]) => [seat, pile.splice(0, length)]);
      const moved = { ...session, hands: { south, ...Object.fromEntries(hands) } };
      const world = { ...turn.world, session: moved, seed: 99, streams: {}, inbox: [{ at: 0, type: "tip" }] };
      expect(await bot.answer({ ...turn, world })).toEqual(real as never);
      compared++;
      return real;
    },
  };
  const { status } = await playMatch(hearts, { seats: { south }, bot: randomBot(), maxMoves: 28 });
  expect([status, compared]).toEqual(["limit", 7]);
});

function guessing(secrets?: Record<string, false>) {
  const state = defineState({ player: { deck: [0, 1, 2, 3], trap: 3, won: null as boolean | null } });
  const mix = state.defineNode({
    outcomes: { done: type() },
    run({ player, rng, out }) {
      player.deck = rng.stream("deck").shuffle(player.deck);
      return out.done();
    },
  });
  const ask = state.defineNode({
    rest: true,
    outcomes: { name: type<number>() },
    answers: {
      name: {
        options: () => [0, 1, 2, 3],
        run: ({ player }, card) => {
          player.won = player.deck[0] === card;
        },
      },
    },
  });
  const flow = state.defineFlow("main", { nodes: { mix, ask }, start: "mix", edges: { mix: { done: "ask" } } });
  const result = ({ player }: { player: { won: boolean | null } }) => player.won ?? undefined;
  return defineGame({ id: "guess", state, flow, result, ...(secrets && { secrets: secrets as never }) });
}

test("a search names a secret top card one time in four, and simulate says when it saw the deck", async () => {
  const bot = mctsBot({ score: ({ result }) => Number(result === true), playouts: 40 });
  const options = { bot, games: 200, winner: ({ result }: { result?: unknown }) => result === true };
  const [fair, open] = [
    await simulate(guessing({ "player.deck.*": false }), options),
    await simulate(guessing(), options),
  ];
  expect(Math.abs((fair.wins["player"]?.count ?? 0) - 50)).toBeLessThan(20);
  expect([fair.sawEverything, open.sawEverything, open.wins["player"]?.count]).toEqual([false, true, 200]);
});

test("a bot with `guesses: false` needs no `hidden` rule, and can't read a guess", async () => {
  const game = guessing({ "player.trap": false });
  const traps = new Set();
  const plain = defineBot(({ seen, legal }) => traps.add(seen.player.trap) && legal[0], { guesses: false });
  await playMatch(game, { bot: plain });
  expect([...traps]).toEqual([null]);
  const peeking = defineBot(({ state, legal }) => state && legal[0], { guesses: false });
  expect(JSON.stringify(await playMatch(game, { bot: peeking }))).toContain("has no `state`");
});

test.each(["player.trap", "player.deck"])("the secret %s needs a `hidden` rule, which finds it gone", async (path) => {
  const game = guessing({ [path]: false });
  const blind = greedyBot({ score: () => 0 });
  await expect(playMatch(game, { bot: blind })).rejects.toThrow(`can't guess "${path}"`);
  await expect(simulate(game, { bot: blind, games: 1 })).rejects.toThrow("`hidden` rule");
  await expect(game.headless({ seats: { me: blind } })).rejects.toThrow("`hidden` rule");
  const found: unknown[] = [];
  const bot = greedyBot<typeof game>({
    score: () => 0,
    hidden({ player }) {
      found.push(path === "player.trap" ? player.trap : player.deck);
      Object.assign(player, { trap: 0, deck: [0, 1, 2, 3] });
    },
  });
  expect((await playMatch(game, { bot })).status).toBe("finished");
  expect(new Set(found)).toEqual(new Set([null]));
});

// All bid some of their coins at once, and the highest bid wins.
const auction = defineState({
  seat: type<"a" | "b" | "c">(),
  player: { seats: [] as ("a" | "b" | "c")[], coins: 0, bids: {} as Record<string, number>, late: false, quits: 0 },
});
const opening = auction.defineNode({
  input: type<MatchStart<"a" | "b" | "c", { coins: number }>>(),
  outcomes: { done: type() },
  run({ input, player, out }) {
    Object.assign(player, { seats: [...input.seats], coins: input.setup.coins });
    return out.done();
  },
});
const bidding = auction.defineNode({
  rest: true,
  seat: ({ player }) => player.seats.filter((seat) => !(seat in player.bids)),
  timeout: { after: 1000, outcome: "late" },
  outcomes: { bid: type<number[]>(), late: type() },
  answers: {
    bid: {
      options: ({ player }) =>
        choose(
          Math.ceil(player.coins / 5),
          Array.from({ length: player.coins }, (_, i) => i),
        ),
      run: ({ player, seat }, coins) => {
        player.bids[seat] = coins.reduce((a, b) => a + b);
      },
    },
  },
});
const closing = auction.defineNode({
  outcomes: { done: type() },
  run({ player, out }) {
    player.late = true;
    return out.done();
  },
});
const quit = auction.defineNode({
  outcomes: { done: type() },
  run({ player, out }) {
    player.quits++;
    return out.done();
  },
});
const sale = {
  id: "sale",
  state: auction,
  flow: auction.defineFlow("main", {
    nodes: { opening, bidding, closing },
    start: "opening",
    edges: { opening: { done: "bidding" }, bidding: { late: "closing" }, closing: { done: "bidding" } },
    anywhere: { answers: { quit } },
  }),
  seats: ["a", "b", "c"],
  minSeats: 2,
  setup: choices({ coins: [5, 40] }),
} as const;
const bids = defineGame({
  ...sale,
  secrets: {},
  result: ({ player: { seats, bids, late } }) =>
    late || (seats.length > 0 && seats.every((seat) => seat in bids))
      ? seats.reduce((a, b) => ((bids[b] ?? -1) > (bids[a] ?? -1) ? b : a))
      : undefined,
});
const winning = { score: ({ result }: { result?: unknown }, seat: string) => Number(result === seat) };

test("bots refuse a game with seats until it has `secrets`", async () => {
  await expect(playMatch(defineGame(sale), {})).rejects.toThrow("`secrets: {}`");
  await expect(defineGame(sale).headless({ seats: { a: randomBot() } })).rejects.toThrow("`secrets: {}`");
});

test.each([
  ["greedy", greedyBot<typeof bids>({ ...winning, samples: 40 })],
  ["search", mctsBot<typeof bids>({ ...winning, playouts: 400 })],
])("the %s bot bids high while all are in turn, and the result ends the match", async (_, b) => {
  const { status, state, route } = await playMatch(bids, { bot: b, playing: ["b", "c"] });
  expect([status, state.result, state.player.bids["b"], route.length]).toEqual(["finished", "b", 4, 2]);
});

test("a search picks well among more sets than can be listed", async () => {
  const bot = mctsBot<typeof bids>({ score: ({ player }, seat) => player.bids[seat] ?? 0, playouts: 60, depth: 1 });
  const { state } = await playMatch(bids, { seats: { a: bot }, bot: randomBot(), setup: { coins: 40 } });
  expect(state.player.bids["a"]).toBeGreaterThan(180); // A random set sums to 156.
});

test("a seat with no answer lets the timeout run out", async () => {
  const { status, state } = await playMatch(bids, { seats: { b: randomBot({ without: ["bid"] }) }, bot: randomBot() });
  expect([status, state.now, Object.keys(state.player.bids)]).toEqual(["finished", 1000, ["a", "c"]]);
});

test("simulate reports by seat, and bots give `anywhere` answers only if they are asked to", async () => {
  const metrics = ({ player }: { player: { quits: number } }) => ({ quits: player.quits });
  const plain = await simulate(bids, { ...winning, metrics, games: 40, playing: ["a", "c"] });
  expect(Object.keys(plain.wins)).toEqual(["a", "c"]);
  expect(plain.metrics["score.c"]?.mean).toBe(plain.wins["c"]?.rate as number);
  expect(plain.rows[0]?.result).toBe(plain.rows[0]?.winner as string);
  expect(plain.metrics["quits"]?.max).toBe(0);
  expect((await simulate(bids, { metrics, games: 40, anywhere: true })).metrics["quits"]?.max).toBeGreaterThan(0);
});
