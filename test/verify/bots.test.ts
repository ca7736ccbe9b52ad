import { expect, test } from "bun:test";
import { join } from "node:path";
import { defineGame, defineState } from "restpoint";
import { defineBot, greedyBot, mctsBot, playMatch, randomBot } from "restpoint/verify";

/** A game of one rest node, whose one answer is a small action. */
function gameOf(player, { seat, options, run }) {
  const state = defineState({ player, session: {} });
  const turn = state.defineNode({ rest: true, seat, answers: { move: { options, run } } });
  return defineGame({
    id: "bots",
    state,
    flow: state.defineFlow("main", { nodes: { turn }, start: "turn", edges: {} }),
  });
}

const CARDS = [1, 2, 3, 4, 5, 6];
/** Name the card in the other hand, or the next roll. */
const guessing = gameOf(
  { hand: [1], deck: [2, 3, 4, 5, 6], dice: false, guess: 0, right: false },
  {
    seat: ({ player }) => (player.guess ? "you" : "bot"),
    options: ({ player }) => (player.guess ? [] : CARDS),
    run({ player, rng }, guess) {
      player.guess = guess;
      player.right = guess === (player.dice ? rng.stream("dice").range(1, 6) : player.hand[0]);
    },
  },
);
const score = ({ player }) => Number(player.right);
const hidden = ({ player, redeal }) => redeal(player.hand, player.deck);
const deal = (card) => ({ hand: [card], deck: CARDS.filter((each) => each !== card) });
const guessOf = async (bot, options) => (await guessing.headless({ seats: { bot }, ...options })).state.player.guess;
const guesses = (bot, start) => Promise.all(CARDS.map((each) => guessOf(bot, start(each))));
const peeking = (options) => defineBot(({ state }) => ({ intent: "move", payload: state.player.hand[0] }), options);
const BOTS = Object.entries({ random: randomBot, greedy: greedyBot, search: mctsBot, own: peeking });

test.each(BOTS)("the %s bot answers alike in games that differ only in what is hidden", async (_, make) => {
  const answers = new Set();
  for (const seed of [1, 2, 3, 4, 5, 6]) {
    const all = await guesses(make({ score, hidden, seed, playouts: 40 }), (card) => ({
      seed: card,
      player: deal(card),
    }));
    expect(new Set(all).size).toBe(1);
    answers.add(all[0]);
  }
  expect(answers.size).toBeGreaterThan(1);
});

test.each(BOTS.slice(1))("the %s bot names a card that isn't hidden", async (_, make) => {
  expect(await guesses(make({ score, playouts: 40 }), (card) => ({ player: deal(card) }))).toEqual(CARDS);
});

test.each(BOTS.slice(1, 3))("the %s bot can't see the next roll, even with nothing declared", async (_, make) => {
  const all = await guesses(make({ score, playouts: 40 }), (seed) => ({ seed, player: { dice: true } }));
  expect(new Set(all).size).toBe(1);
});

/** Take one to three; whoever takes the last wins. */
const nim = gameOf(
  { left: 10, turn: 0, seats: 2, winner: "" },
  {
    seat: ({ player }) => `p${player.turn}`,
    options: ({ player }) => [1, 2, 3].slice(0, player.left),
    run({ player }, count) {
      player.left -= count;
      if (player.left === 0) player.winner = `p${player.turn}`;
      player.turn = (player.turn + 1) % player.seats;
    },
  },
);
const wins = { score: ({ player }, seat) => Number(player.winner === seat) };
const taken = ({ route }) => route.map(({ payload }) => payload);

test("tree search finds the winning play of Nim, and the match plays the same on an app", async () => {
  const match = await playMatch(nim, { bot: mctsBot(wins) });
  expect([match.status, taken(match)[0], match.state.player.winner]).toEqual(["finished", 2, "p0"]);
  const app = await nim.headless();
  await app.walk(match.route);
  expect(app.state.player).toEqual(match.state.player);
});

test("with three seats each plays for itself", async () => {
  // From five the next seat can't finish only if one is taken, and then the seat after it wins.
  const bot = mctsBot({
    score: ({ player }, seat) => (seat === "p0" ? -Number(player.winner === "p1") : Number(player.winner === seat)),
  });
  const match = await playMatch(nim, { player: { left: 5, seats: 3 }, bot });
  expect([taken(match)[0], match.state.player.winner]).toEqual([1, "p2"]);
});

/** Cash in now, or invest and cash in more later. */
const saver = gameOf(
  { days: 4, income: 100, coins: 0 },
  {
    options: ({ player }) => (player.days > 0 ? ["cash", "invest"] : []),
    run({ player }, choice) {
      player.days--;
      if (choice === "cash") player.coins += player.income;
      else player.income *= 3;
    },
  },
);

test("in a game for one, greedy takes what is there and tree search plans", async () => {
  const rules = { score: ({ player }) => player.coins };
  expect((await playMatch(saver, { bot: greedyBot(rules) })).state.player.coins).toBe(400);
  expect((await playMatch(saver, { bot: mctsBot(rules) })).state.player.coins).toBe(2700);
});

test("a greedy bot doesn't list the options for each try, and passes over a move that a save would refuse", async () => {
  let listings = 0;
  const prizes = gameOf(
    { prize: 0 },
    {
      options({ player }) {
        listings++;
        return player.prize ? [] : Array.from({ length: 100 }, (_, i) => i);
      },
      run({ player }, pick) {
        player.prize = pick;
        if (pick === 99) player.note = Number.NaN;
      },
    },
  );
  const { state } = await playMatch(prizes, { bot: greedyBot({ score: ({ player }) => player.prize }) });
  expect(state.player).toEqual({ prize: 98 });
  expect(listings).toBeLessThan(10);
});

test("a match repeats with its seed, and differs with another", async () => {
  const play = async (seed) => taken(await playMatch(nim, { seed, player: { left: 40 }, bot: randomBot() }));
  expect(await play(1)).toEqual(await play(1));
  expect(await play(1)).not.toEqual(await play(2));
});

test("a match says why it ended early", async () => {
  const bot = randomBot();
  expect(await playMatch(nim, { bot, maxMoves: 2 })).toMatchObject({ status: "limit", route: { length: 2 } });
  expect((await playMatch(nim, { bot, finished: () => false })).status).toBe("stuck");
  const cheat = defineBot(() => ({ intent: "move", payload: 10 }));
  expect((await playMatch(nim, { bot: cheat })).message).toContain('seat "p0" was refused');
  await expect(playMatch(nim, { seats: { p0: bot } })).rejects.toThrow('No bot has the seat "p1"');
});

test("a long search lets timers run, and ends when it is aborted", async () => {
  const bot = mctsBot({ ...wins, playouts: 1e12 });
  await expect(playMatch(nim, { bot, signal: AbortSignal.timeout(20) })).rejects.toThrow("timed out");
});

test("a bot can't change the game through the state that it is shown", async () => {
  const bot = defineBot(({ state, legal }) => {
    state.player.left = 1;
    return legal[0];
  });
  expect(taken(await playMatch(nim, { bot }))).toHaveLength(10);
});

test("a bot with no score or no budget is refused", () => {
  expect(() => greedyBot({})).toThrow("needs `score");
  expect(() => mctsBot({ ...wins, playouts: 0 })).toThrow("`playouts` is 0");
});

test("bots bundle for a browser with no code of Bun's or Node's", async () => {
  const entry = join(import.meta.dir, "../../examples/four/bots.ts");
  const build = Bun.spawn([process.execPath, "build", "--target=browser", "--minify", entry], { stderr: "inherit" });
  const code = await new Response(build.stdout).text();
  expect(code).toContain("playouts");
  expect(code.match(/\bBun\.\w+|["'](?:node|bun):\w+/g)).toBeNull();
});

test("a match gives its opening before `finished` is asked, and with no bot plays on at random", async () => {
  const opening = [1, 3].map((payload) => ({ intent: "move", payload }));
  const match = await playMatch(nim, { opening, finished: ({ player }) => player.left % 10 === 0 });
  expect([match.status, taken(match).slice(0, 2), match.state.player.left]).toEqual(["finished", [1, 3], 0]);
  const wrong = playMatch(nim, { opening: [...opening, { intent: "move", payload: 9 }] });
  await expect(wrong).rejects.toThrow("Answer 3 of `opening` is refused");
});
