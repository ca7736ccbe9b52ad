import { expect, test } from "bun:test";
import { defineGame, defineState, hint, play, schedule, type } from "restpoint";
import { findLeaks } from "restpoint/verify";
import hearts from "../../examples/hearts/game";
import { swap, secrets as swapSecrets, swapWith } from "../match/swap";

const SEATS = ["ann", "bo"];
const own = ({ seat, keys: [owner] }) => seat === owner;
const other = (seat) => SEATS.find((each) => each !== seat);

/** Two seats discard in turn, face down, and draw. Each part of `faults` is a place for a mistake. */
function cards(faults = {}) {
  const state = defineState({ player: {}, session: { deck: [], hands: {}, pile: [], turn: "ann", held: null } });
  const { defineNode, defineFlow } = state;
  const deal = defineNode({
    outcomes: { done: type() },
    run(context) {
      const { session, rng, out } = context;
      session.deck = rng.stream("deck").shuffle([10, 11, 12, 13, 14, 15, 16, 17, 18, 19]);
      for (const seat of SEATS) session.hands[seat] = session.deck.splice(0, 2);
      return out.done(faults.deal?.(context));
    },
  });
  const turn = defineNode({
    rest: true,
    input: type(),
    seat: faults.seat ?? (({ session }) => session.turn),
    outcomes: { discard: type() },
    answers: { discard: { options: ({ session, seat }) => session.hands[seat], ...faults.rule } },
  });
  const discard = defineNode({
    input: type(),
    outcomes: { done: type() },
    async run(context) {
      const { session, seat, input, out } = context;
      await faults.discard?.(context);
      if (!faults.byIndex) session.pile.push(...session.hands[seat].splice(session.hands[seat].indexOf(input), 1));
      return out.done();
    },
  });
  const draw = defineNode({
    outcomes: { done: type() },
    run({ session, seat, out }) {
      session.hands[seat].push(session.deck.pop());
      Object.assign(session, { turn: other(seat), held: null });
      return out.done();
    },
  });
  const flow = defineFlow("main", {
    nodes: { deal, turn, discard, draw },
    start: "deal",
    edges: { deal: { done: "turn" }, turn: { discard: "discard" }, discard: { done: "draw" }, draw: { done: "turn" } },
  });
  const secrets = { "session.deck.*": false, "session.pile.*": false, "session.hands.*.*": own, ...faults.secrets };
  const result = ({ session }) => (session.deck.length === 0 ? (faults.result?.(session) ?? "over") : undefined);
  return defineGame({ id: "cards", state, flow, seats: SEATS, secrets, result });
}

const QUICK = { runs: 8 };
const rivalsCard = ({ session, seat }) => session.hands[other(seat)][0];

test.each([
  [
    "a reason",
    "reason",
    "turn",
    {
      rule: {
        when: (state, card) => card === state.session.hands[state.seat][0] || `Not against ${rivalsCard(state)}.`,
      },
    },
  ],
  ["which answers are legal", "answers", "turn", { rule: { when: (state, card) => card > rivalsCard(state) } }],
  ["a list of options", "options", "turn", { rule: { options: ({ session }) => session.deck.slice(0, 2) } }],
  ["a hint", "hint", "discard", { discard: ({ session, fx }) => fx.emit(hint("next", session.deck[0])) }],
  ["a hint of what another seat chose", "hint", "discard", { discard: ({ input, fx }) => fx.emit(hint("put", input)) }],
  [
    "a hint at the deal for the wrong seat",
    "hint",
    "deal",
    { deal: ({ session, fx }) => fx.emit(hint("dealt", session.hands.bo), { seats: ["ann"] }) },
  ],
  ["an effect", "effect", "discard", { discard: ({ session, fx }) => fx(play("draw", session.deck.at(-1))) }],
  ["an input made at the deal", "input", "turn", { deal: ({ session }) => session.deck[0] }],
  [
    "a timer's payload made at the deal",
    "timers",
    "turn",
    { deal: ({ session, fx, now }) => fx(schedule(now + 9, { payload: session.deck[0] })) },
  ],
  ["a state in between", "state", "discard", { discard: ({ session }) => (session.held = session.deck.at(-1)) }],
  ["the result", "result", "turn", { result: (session) => session.pile[0] }],
  ["whose turn it is", "turn", "turn", { seat: ({ session }) => SEATS[session.deck[0] % 2] }],
])("a leak through %s is found, with a route that walks", async (_, channel, node, faults) => {
  const game = cards(faults);
  const { ok, leaks } = await findLeaks(game, QUICK);
  const leak = leaks.find((each) => each.channel === channel);
  expect([ok, leak?.node]).toEqual([false, node]);
  expect(leak.values[0]).not.toEqual(leak.values[1]);
  expect(leak.message).toContain(leak.seat ?? "spectator");
  const app = await game.headless({ seed: leak.seed });
  await app.walk(leak.route);
  await app.stop();
});

test.each([
  ["nothing more", {}],
  [
    "a hint for the seat that sees the card",
    { discard: ({ session, seat, fx }) => fx.emit(hint("drew", session.deck.at(-1)), { seats: [seat] }) },
  ],
  ["a public roll beside the deal", { deal: ({ rng }) => rng.stream("die").int(6) }],
  [
    "a card that a secret's rule shows for a moment",
    {
      secrets: { "session.held": () => true },
      discard({ session, fx }) {
        session.held = session.deck[0];
        fx.emit(hint("shown", session.held));
      },
    },
  ],
  [
    "a hint of the place that a hidden card left",
    {
      byIndex: true,
      rule: { options: () => [0, 1] },
      discard({ session, seat, input, fx }) {
        session.pile.push(...session.hands[seat].splice(input, 1));
        fx.emit(hint("from", input));
      },
    },
  ],
])("a fair game with %s passes", async (_, faults) => {
  expect(await findLeaks(cards(faults), QUICK)).toMatchObject({ ok: true, leaks: [], warnings: [] });
});

/** One of four is the wolf, and only it knows. All vote in secret, and the roles are shown at the end. */
function village(told = () => {}) {
  const seats = ["a", "b", "c", "d"];
  const state = defineState({ player: {}, session: { roles: {}, votes: {}, omen: 0, out: null } });
  const deal = state.defineNode({
    outcomes: { done: type() },
    run({ session, rng, out }) {
      const wolf = rng.stream("roles").pick(seats);
      for (const seat of seats) session.roles[seat] = seat === wolf ? "wolf" : "villager";
      session.omen = rng.stream("roles").range(1, 9);
      return out.done();
    },
  });
  const day = state.defineNode({
    rest: true,
    seat: ({ session }) => seats.filter((seat) => !(seat in session.votes)),
    outcomes: {},
    answers: {
      vote: {
        options: ({ seat }) => seats.filter((each) => each !== seat),
        run({ session, seat, fx }, target) {
          session.votes[seat] = target;
          fx.emit(hint("wolves", Object.values(session.roles).filter((role) => role === "wolf").length));
          fx.emit(hint("voted", told(session, target)));
          if (Object.keys(session.votes).length === seats.length) session.out = session.votes.a;
        },
      },
    },
  });
  const flow = state.defineFlow("main", {
    nodes: { deal, day },
    start: "deal",
    edges: { deal: { done: "day" }, day: {} },
  });
  const untilEnd = (asked) => own(asked) || asked.session.out !== null;
  const secrets = { "session.roles.*": untilEnd, "session.votes.*": untilEnd, "session.omen": false };
  const result = ({ session: { out, roles } }) => (out ? { caught: roles[out] === "wolf" } : undefined);
  return defineGame({ id: "village", state, flow, seats, secrets, result });
}

test("hidden roles pass, until a hint tells of a role, a vote or a lone secret", async () => {
  expect((await findLeaks(village())).leaks).toEqual([]);
  for (const told of [({ roles }, target) => roles[target], (_, target) => target, ({ omen }) => omen > 4])
    expect((await findLeaks(village(told), QUICK)).leaks).toMatchObject([{ channel: "hint", node: "day" }]);
});

/** Only the wolf and the seer choose at night, and the wolf's choice dies. `faults` has the places for a mistake. */
function night({
  picks = (seats) => seats.map((seat) => [seat, ""]),
  wakes = (role) => role !== "villager",
  tell,
} = {}) {
  const seats = ["a", "b", "c", "d", "e"];
  const state = defineState({ player: { dead: [], done: [] }, session: { roles: {}, picks: {} } });
  const waiting = ({ player, session }) =>
    seats.filter((seat) => !player.dead.includes(seat) && wakes(session.roles[seat]) && !session.picks[seat]);
  const deal = state.defineNode({
    outcomes: { done: type() },
    run({ session, rng, out }) {
      const roles = rng.stream("roles").shuffle(["wolf", "seer", "villager", "villager", "villager"]);
      session.roles = Object.fromEntries(seats.map((seat, index) => [seat, roles[index]]));
      session.picks = Object.fromEntries(picks(seats));
      return out.done();
    },
  });
  const pick = {
    options: ({ player }) => seats.filter((seat) => !player.dead.includes(seat)),
    run(context, target) {
      const { player, session, seat } = context;
      session.picks[seat] = target;
      tell?.(context);
      if (waiting(context).length > 0) return;
      const victim = session.picks[seats.find((each) => session.roles[each] === "wolf")];
      if (victim) player.dead.push(victim);
      session.picks = Object.fromEntries(picks(seats));
    },
  };
  const flow = state.defineFlow("main", {
    nodes: { deal, night: state.defineNode({ rest: true, seat: waiting, outcomes: {}, answers: { pick } }) },
    start: "deal",
    edges: { deal: { done: "night" }, night: {} },
  });
  const ownOrDead = (asked) => own(asked) || asked.player.dead.includes(asked.keys[0]);
  const secrets = { "session.roles.*": ownOrDead, "session.picks.*": own };
  return defineGame({ id: "night", state, flow, seats, secrets, result: ({ player }) => player.dead[1] });
}

const nameSeat = ({ seat, fx }) => fx.emit(hint("picked", seat));

test.each([
  ["a key that appears", "session.picks", { picks: () => [] }],
  ["an open list", "player.done[0]", { tell: ({ player, seat }) => player.done.push(seat) }],
  ["a hint", "hints[0].payload", { tell: nameSeat }],
])("where only some roles act, showing who answered by %s is a leak", async (_, where, faults) => {
  const game = night(faults);
  const { leaks } = await findLeaks(game, QUICK);
  const leak = leaks.find(({ channel }) => channel === "answerer");
  expect(leak).toMatchObject({ node: "night", message: expect.stringContaining(`(${where})`) });
  const app = await game.headless({ seed: leak.seed });
  await app.walk(leak.route);
  await app.stop();
});

test.each([
  ["every seat has its key beforehand", {}],
  ["the wolf alone acts, and kills at once", { wakes: (role) => role === "wolf" }],
  ["all choose, and a key appears", { wakes: () => true, picks: () => [] }],
  ["all choose, and a hint says who has", { wakes: () => true, tell: nameSeat }],
])("a night passes in which %s", async (_, faults) => {
  expect((await findLeaks(night(faults))).leaks).toEqual([]);
});

test("the seat that holds the lowest card may lead it openly", async () => {
  const seats = ["a", "b", "c", "d"];
  const state = defineState({ player: {}, session: { hands: {}, trick: [] } });
  const deal = state.defineNode({
    outcomes: { done: type() },
    run({ session, rng, out }) {
      const deck = rng.stream("deck").shuffle([2, 3, 4, 5, 6, 7, 8, 9]);
      for (const seat of seats) session.hands[seat] = deck.splice(0, 2);
      return out.done();
    },
  });
  function run({ session, seat }) {
    session.trick.push({ seat, card: 2 });
    session.hands[seat] = session.hands[seat].filter((card) => card !== 2);
  }
  const seat = ({ session }) => seats.filter((each) => session.hands[each].includes(2));
  const flow = state.defineFlow("main", {
    nodes: { deal, lead: state.defineNode({ rest: true, seat, outcomes: {}, answers: { lead: { run } } }) },
    start: "deal",
    edges: { deal: { done: "lead" }, lead: {} },
  });
  const game = defineGame({ id: "lead", state, flow, seats, secrets: { "session.hands.*.*": own } });
  expect((await findLeaks(game, QUICK)).leaks).toEqual([]);
});

/** Both seats bid or fold in secret, three times. `keep` gives what is stored of a bid, and `tell` is a place for a mistake. */
function auction({ keep = (bid) => bid, tell = () => {}, seat, fold = {} } = {}) {
  const empty = () => ({ bids: { ann: null, bo: null }, done: [] });
  const state = defineState({ player: { rounds: 0 }, session: { ...empty(), pot: 0 } });
  const put = (kept, more) =>
    state.defineNode({
      ...more,
      outcomes: { done: type() },
      run(context) {
        const { player, session, seat, input, out } = context;
        session.bids[seat] = kept(input, session);
        session.done.push(seat);
        const told = tell(context, session.bids[seat]);
        if (session.done.length === SEATS.length) {
          player.rounds++;
          Object.assign(session, empty());
        }
        return out.done(told);
      },
    });
  const bidding = state.defineNode({
    rest: true,
    input: type(),
    seat: seat ?? (({ session }) => SEATS.filter((each) => !session.done.includes(each))),
    outcomes: { bid: type(), fold: type() },
    answers: { bid: { options: () => [1, 2, 3] } },
  });
  const flow = state.defineFlow("main", {
    nodes: { bidding, bid: put(keep, { input: type() }), fold: put(() => 0, fold) },
    start: "bidding",
    edges: { bidding: { bid: "bid", fold: "fold" }, bid: { done: "bidding" }, fold: { done: "bidding" } },
  });
  const secrets = { "session.bids.*": own, "session.pot": false };
  const result = ({ player }) => player.rounds === 3 || undefined;
  return defineGame({ id: "auction", state, flow, seats: SEATS, secrets, result });
}

const channelsOf = async (game) => (await findLeaks(game, QUICK)).leaks.map(({ channel }) => channel);

test.each([
  ["times ten", (bid) => bid * 10],
  ["as a word", (bid) => ["low", "middle", "high"][bid - 1]],
  [
    "in a hidden sum",
    (bid, session) => {
      session.pot += bid * 7;
      return 1;
    },
  ],
])("a sealed bid that is stored %s passes, until a hint or an input tells it", async (_, keep) => {
  const sayBid = ({ input, fx }) => void (input && fx.emit(hint("bid", input)));
  expect((await findLeaks(auction({ keep }), QUICK)).leaks).toEqual([]);
  for (const [channel, tell] of [
    ["hint", sayBid],
    ["input", ({ input }) => input],
  ])
    expect(await channelsOf(auction({ keep, tell }))).toContain(channel);
});

test.each([
  ["takes no payload", {}],
  ["has payloads that can't be listed", { input: type() }],
])("a hint that tells a secret bid from a fold, which %s, is found", async (_, fold) => {
  const tell = ({ fx }, stored) => void fx.emit(hint(stored ? "bid" : "folded"));
  expect(await channelsOf(auction({ fold }))).toEqual([]);
  expect(await channelsOf(auction({ fold, tell }))).toContain("hint");
});

test("a `seat` rule that is wrong about other seats on the seen state is a warning", async () => {
  const seat = ({ session }) => SEATS.filter((each) => session.bids[each] === null);
  expect((await findLeaks(auction(), QUICK)).warnings).toEqual([]);
  expect(await findLeaks(auction({ seat }), QUICK)).toMatchObject({
    ok: true,
    warnings: [expect.stringMatching(/"bidding".*`match.turn`.*open part/)],
  });
});

/** A hidden deck of 52, on which two seats act in turn. */
function deckOf(actions) {
  const state = defineState({ player: { moves: 0 }, session: { deck: [], shown: [] } });
  const deal = state.defineNode({
    outcomes: { done: type() },
    run({ session, rng, out }) {
      session.deck = rng.stream("deck").shuffle(Array.from({ length: 52 }, (_, card) => card));
      return out.done();
    },
  });
  const ruleOf = (action) => ({
    run(context) {
      context.player.moves++;
      action(context);
    },
  });
  const turn = state.defineNode({
    rest: true,
    seat: ({ player }) => SEATS[player.moves % 2],
    outcomes: {},
    answers: Object.fromEntries(Object.entries(actions).map(([intent, action]) => [intent, ruleOf(action)])),
  });
  const edges = { deal: { done: "turn" }, turn: {} };
  const flow = state.defineFlow("main", { nodes: { deal, turn }, start: "deal", edges });
  const result = ({ player }) => player.moves === 4 || undefined;
  return defineGame({ id: "deck", state, flow, seats: SEATS, secrets: { "session.deck.*": false }, result });
}

test.each([
  ["two cards", (deck) => deck.splice(0, 2)],
  ["eight cards", (deck) => deck.splice(0, 8)],
  ["the names of three cards", (deck) => deck.splice(0, 3).map((card) => `card ${card}`)],
])("when a move turns up %s, a hint may name those, but not the next", async (_, turnUp) => {
  const flipping = (told) =>
    deckOf({
      flip({ session, fx }) {
        session.shown.push(...turnUp(session.deck));
        fx.emit(hint("flipped", told(session)));
      },
    });
  expect(await channelsOf(flipping(({ shown }) => shown.at(-1)))).toEqual([]);
  expect(await channelsOf(flipping(({ deck }) => deck[0]))).toEqual(["hint"]);
});

test("a hint may tell which of two open ways a hidden deck was moved in", async () => {
  const game = deckOf({
    cut({ session: { deck }, fx }) {
      deck.push(...deck.splice(0, 26));
      fx.emit(hint("cut"));
    },
    shuffle({ session, rng, fx }) {
      session.deck = rng.stream("deck").shuffle(session.deck);
      fx.emit(hint("shuffled"));
    },
  });
  expect(await channelsOf(game)).toEqual([]);
});

test("a game with timeouts and popups passes, and so does Hearts", async () => {
  for (const report of [await findLeaks(swap, QUICK), await findLeaks(hearts, { runs: 1, moves: 70 })]) {
    expect(report).toMatchObject({ leaks: [], warnings: [] });
    expect(report.twins).toBeGreaterThan(50);
  }
});

test("a rule that needs a secret is reported, though it tells nothing", async () => {
  const game = cards({ rule: { when: ({ session }) => session.deck[0].toFixed() !== "" } });
  expect((await findLeaks(game, QUICK)).leaks).toMatchObject([{ channel: "rule", seat: "ann", node: "turn" }]);
});

test("a secret whose rule fails, or whose path matches nothing, is reported", async () => {
  const failing = cards({ secrets: { "session.hands.*.*": ({ seat, keys }) => seat.startsWith(keys[0]) } });
  expect((await findLeaks(failing, QUICK)).leaks).toMatchObject([{ channel: "secret", seat: null }]);
  const misspelt = swapWith({
    secrets: { ...swapSecrets, "session.hands.anne": false, "session.table.*.face": false },
  });
  expect(await findLeaks(misspelt, QUICK)).toMatchObject({
    leaks: [{ channel: "unmatched", message: expect.stringContaining("anne") }],
    warnings: [expect.stringContaining("face")],
  });
});

test("a finding that is allowed is left out, and a limit is told", async () => {
  const game = cards({ deal: ({ session }) => session.deck[0] });
  expect((await findLeaks(game, { ...QUICK, allow: ({ channel }) => channel === "input" })).ok).toBe(true);
  expect(await findLeaks(cards(), { limits: { moves: 3 } })).toMatchObject({ moves: 3, reason: expect.any(String) });
});
