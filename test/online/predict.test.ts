import { expect, test } from "bun:test";
import { defineGame, defineState, hint, type } from "restpoint";
import { createNetwork } from "./network";

const state = defineState({
  player: { count: 0, roll: 0, top: 0, owner: "" },
  session: {
    deck: [7, 8, 9],
    hand: [],
    cards: [
      { up: false, face: 5 },
      { up: true, face: null },
    ],
  },
});
const { defineNode, defineFlow } = state;
const step = (run, input?) =>
  defineNode({ ...(input && { input }), outcomes: { done: type() }, run: (scope) => scope.out.done(run(scope)) });

const MOVES = {
  count: ({ player, fx }) => void fx.emit(hint("counted", ++player.count)),
  claim: ({ player, seat }) => void Object.assign(player, { owner: seat }),
  roll: ({ player, rng }) => void Object.assign(player, { roll: rng.stream("die").pick([1, 2, 3, 4, 5, 6]) }),
  draw: ({ session }) => void session.hand.push(session.deck.pop()),
  peek: ({ player, session }) => void Object.assign(player, { top: session.deck.includes(9) ? 1 : -1 }),
  guarded({ player, session }) {
    try {
      player.top = session.deck[0] + 1;
    } catch {
      player.top = -1;
    }
  },
  announce: ({ session, fx }) => void fx.emit(hint("deck", session.deck)),
  handOn: ({ session }) => session.deck,
  turnUp: ({ session }) => void Object.assign(session.cards[0], { up: true }),
  // One blank gets a value as another is uncovered, so their number stays the same.
  turnUpAndWrite({ session: { cards } }) {
    cards[0].up = true;
    cards[1].face = 1;
  },
};
const each = (make) => Object.fromEntries(Object.keys(MOVES).map((name) => [name, make(name)]));

const game = defineGame({
  id: "ahead",
  state,
  seats: ["ann", "bo"],
  secrets: { "session.deck.*": false, "session.cards.*.face": ({ parent }) => parent.up },
  flow: defineFlow("main", {
    nodes: {
      table: defineNode({
        rest: true,
        outcomes: { ...each(() => type()), countAndRoll: type() },
        answers: { claim: { options: ({ player }) => (player.owner ? [] : [true]) } },
      }),
      ...each((name) => step(MOVES[name])),
      countFirst: step(MOVES.count),
      sum: step(({ input, player }) => void Object.assign(player, { top: input[0] + input[1] + 1 }), type()),
    },
    start: "table",
    edges: {
      table: { ...each((name) => name), countAndRoll: "countFirst" },
      ...each((name) => ({ done: name === "handOn" ? "sum" : "table" })),
      countFirst: { done: "roll" },
      sum: { done: "table" },
    },
  }),
});

async function sitDown() {
  const network = createNetwork({ games: [game] });
  const [ann, bo] = await network.sitDown(game, 2);
  const hints = [];
  ann.on("hint", ({ payload }) => hints.push(payload));
  return { ...network, ann, bo, hints };
}

test.each(["roll", "draw", "peek", "guarded", "announce", "handOn", "turnUp", "turnUpAndWrite"])(
  "a move that needs chance or a secret shows nothing until the server has played it: %s",
  async (intent) => {
    const { clock, ann, bo, hints } = await sitDown();
    const before = ann.state;
    const verdict = ann.answer({ intent });
    expect([ann.state, hints, ann.legal()]).toEqual([before, [], []]);
    expect(await clock.finish(verdict)).toEqual({ ok: true });
    await clock.finish(bo.synced());
    expect([ann.state, hints]).not.toEqual([before, []]);
    expect(ann.state).toEqual(bo.state);
  },
);

test("the edges before the first draw show at once, and their hints play once", async () => {
  const { clock, ann, hints } = await sitDown();
  const verdict = ann.answer({ intent: "countAndRoll" });
  expect([ann.state.player.count, ann.state.player.roll, hints]).toEqual([1, 0, [1]]);
  await clock.finish(verdict);
  expect([ann.state.player.count, ann.state.player.roll > 0, hints]).toEqual([1, true, [1]]);
});

test("several answers in a row all show at once, and the state never steps back", async () => {
  const { clock, ann, hints } = await sitDown();
  const verdicts = [1, 2, 3].map(() => ann.answer({ intent: "count" }));
  const counts = new Set([ann.state.player.count]);
  ann.on("change", () => counts.add(ann.state.player.count));
  await clock.finish(Promise.all(verdicts));
  expect([[...counts], hints]).toEqual([[3], [1, 2, 3]]);
});

test("an answer behind one that needs chance waits for it, and its hint plays once", async () => {
  const { clock, ann, hints } = await sitDown();
  const [rolled, counted] = ["roll", "count"].map((intent) => ann.answer({ intent }));
  expect(ann.state.player.count).toBe(0);
  await clock.finish(rolled);
  expect(ann.state.player.count).toBe(1);
  await clock.finish(counted);
  expect(hints).toEqual([1]);
});

test("a move that another got in before plays its hint once, though the server's differs", async () => {
  const { clock, ann, bo, hints } = await sitDown();
  await clock.finish(Promise.all([bo, ann].map((match) => match.answer({ intent: "count" }))));
  expect([ann.state.player.count, hints.length]).toEqual([2, 2]);
});

test("a refusal takes the answer back, and leaves the one behind it", async () => {
  const { clock, ann, bo } = await sitDown();
  const refusals = [];
  ann.on("refused", (refusal) => refusals.push(refusal));
  void bo.answer({ intent: "claim", payload: true });
  const claim = ann.answer({ intent: "claim", payload: true });
  void ann.answer({ intent: "count" });
  expect(ann.state.player).toMatchObject({ owner: "ann", count: 1 });
  const verdict = await clock.finish(claim);
  expect([verdict.ok, refusals]).toEqual([false, [verdict]]);
  expect(ann.state.player).toMatchObject({ owner: "bo", count: 1 });
});

test("an answer that the server can't save is taken back", async () => {
  const { clock, ann, faults } = await sitDown();
  const before = ann.state;
  faults.full = 1;
  const verdict = ann.answer({ intent: "count" });
  expect(ann.state.player.count).toBe(1);
  expect([(await clock.finish(verdict)).ok, ann.state]).toEqual([false, before]);
});

test("an answer that a listener gives is told of after the frame that it heard", async () => {
  const { ann, hints } = await sitDown();
  const counts = [];
  ann.on("frame", ({ world }) => world.player.count === 1 && ann.answer({ intent: "count" }));
  ann.on("frame", ({ world }) => counts.push(world.player.count));
  void ann.answer({ intent: "count" });
  expect({ counts, hints }).toEqual({ counts: [1, 2], hints: [1, 2] });
});

/** Hidden cards by name. One move counts, and the other turns a card up. */
function spread(names) {
  const cards = Object.fromEntries(names.map((name) => [name, 1]));
  const state = defineState({ player: { count: 0 }, session: { cards, up: "" } });
  const table = state.defineNode({
    rest: true,
    outcomes: { count: type(), turnUp: type() },
    answers: {
      count: { run: ({ player }) => void player.count++ },
      turnUp: { options: () => names, run: ({ session }, up) => void Object.assign(session, { up }) },
    },
  });
  return defineGame({
    id: "spread",
    state,
    seats: ["ann", "bo"],
    secrets: { "session.cards.*": ({ session, keys: [name] }) => session.up === name },
    flow: state.defineFlow("main", { nodes: { table }, start: "table", edges: {} }),
  });
}

test("a move beside 30,000 hidden values shows at once", async () => {
  const game = spread(Array.from({ length: 30_000 }, (_, i) => `card${i}`));
  const network = createNetwork({ games: [game] });
  const [ann] = await network.sitDown(game, 2);
  const verdict = ann.answer({ intent: "count" });
  expect(ann.state.player.count).toBe(1);
  expect(await network.clock.finish(verdict)).toEqual({ ok: true });
});

test("turning a card up waits for the server, even if its name begins with a hidden card's and a dot", async () => {
  const game = spread(["a", "a.b"]);
  const network = createNetwork({ games: [game] });
  const [ann] = await network.sitDown(game, 2);
  const verdict = ann.answer({ intent: "turnUp", payload: "a.b" });
  expect(ann.state.session.up).toBe("");
  await network.clock.finish(verdict);
  expect(ann.state.session).toEqual({ cards: { a: null, "a.b": 1 }, up: "a.b" });
});
