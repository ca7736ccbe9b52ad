import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { defineGame, defineState, type } from "restpoint";
import { logged } from "../flow/builders";
import { first, swap, swapWith } from "./swap";

const hidden = (count) => Array(count).fill(null);

test("a seat sees its own hand, and null for each other card", async () => {
  const app = await swap.headless();
  const { hands } = app.state.session;
  expect(app.seenBy("bo")).toEqual({
    ...app.state,
    session: { ...app.state.session, deck: hidden(4), hands: { ann: hidden(4), bo: hands.bo, cy: hidden(4) } },
  });
  expect(app.seenBy(null).session.hands.bo).toEqual(hidden(4));
  expect(() => app.seenBy("Bo")).toThrow('"Bo" is no seat of this game');
  expect(() => app.seenBy("bo").session.deck.pop()).toThrow();
});

test("a change that a seat can't see leaves what it sees the very same", async () => {
  const app = await swap.headless({ seed: 3 });
  for (const seat of ["ann", "bo", "cy"]) first(app, "pass", seat);
  const [state, seen] = [app.state, app.seenBy("bo")];
  first(app, "sort");
  expect(app.state).not.toBe(state);
  expect(app.seenBy("bo")).toBe(seen);
});

test.each([
  ["session.dekc.*", 'session has no "dekc"'],
  ["sesion.deck", 'The state has no "sesion"'],
  ["session.deck.top", "session.deck is a list"],
  ["session.limit.*", "session.limit is a number"],
  ["session", "would hide a whole root"],
])("the secret %s is refused", (path, why) => {
  expect(() => swapWith({ secrets: { [path]: false } })).toThrow(why);
});

test("a rule that fails, or gives no boolean, hides its value and is logged", async () => {
  expect(() => swapWith({ secrets: { "session.deck": true } })).toThrow("must be false, or a function");
  const app = await swapWith({
    secrets: { "session.deck": () => "yes", "session.limit": ({ seat }) => seat.x.y },
  }).headless();
  expect(app.seenBy("ann").session).toMatchObject({ deck: null, limit: null });
  expect(logged(app, "flow:rule-failed")[0].data.error.message).toContain('secret "session.deck" failed');
});

/** A game whose one answer runs any change on the session. */
async function workbench(session, secrets) {
  const state = defineState({ player: {}, session });
  let change = (_) => {};
  const ask = state.defineNode({
    rest: true,
    outcomes: { no: type() },
    answers: { go: { run: (c) => change(c.session) } },
  });
  const flow = state.defineFlow("main", { nodes: { ask }, start: "ask", edges: { ask: { no: "ask" } } });
  const game = defineGame({ id: "bench", state, flow, seats: ["a", "b"], secrets });
  const app = await game.headless();
  function apply(next) {
    change = next;
    expect(app.flow.gate.answer({ intent: "go" })).toEqual({ ok: true });
  }
  return { app, apply, game };
}

test("after a move, a rule is asked only about what changed, or about all if what it read has", async () => {
  let asked = 0;
  const cells = Array.from({ length: 5000 }, (_, i) => ({ owner: i % 2 ? "a" : "b", mine: i }));
  const { app, apply } = await workbench(
    { cells, moves: 0, over: false },
    { "session.cells.*.mine": ({ seat, parent, session }) => ++asked > 0 && (session.over || parent.owner === seat) },
  );
  app.seenBy("a");
  asked = 0;
  apply((session) => {
    session.moves++;
    session.cells[2].owner = "a";
  });
  expect(
    app
      .seenBy("a")
      .session.cells.slice(0, 3)
      .map(({ mine }) => mine),
  ).toEqual([null, 1, 2]);
  expect(asked).toBe(1);
  apply((session) => Object.assign(session, { over: true }));
  expect(app.seenBy("a").session.cells).toEqual(app.state.session.cells);
});

test("what a seat is shown move by move is what it would be shown afresh", async () => {
  const secrets = {
    "session.piles.*.*": ({ value, keys: [pile, index], parent }) =>
      value.up || (pile === "x" && index === parent.length - 1),
    "session.piles.*.*.face": ({ seat, session }) => Object.keys(session.peeks).includes(seat),
    "session.piles.y": ({ session }) => !("shut" in session),
    "session.peeks.*": ({ seat, keys }) => keys[0] === seat,
  };
  const card = fc.record({ up: fc.boolean(), face: fc.nat(3) }, { noNullPrototype: true });
  const pile = fc.constantFrom("x", "y", "constructor");
  const change = fc.oneof(
    fc.tuple(pile, card).map(([to, one]) => (s) => {
      s.piles[to] = [{ ...one }, ...(Object.hasOwn(s.piles, to) ? s.piles[to] : [])];
    }),
    fc.tuple(pile, card).map(
      ([to, one]) =>
        (s) =>
          Object.hasOwn(s.piles, to) && s.piles[to].push({ ...one }),
    ),
    pile.map((from) => (s) => Object.hasOwn(s.piles, from) && s.piles[from].reverse().pop()),
    pile.map((from) => (s) => delete s.piles[from]),
    fc
      .constantFrom("a", "b")
      .map((seat) => (s) => (s.peeks[seat] ? delete s.peeks[seat] : Object.assign(s.peeks, { [seat]: 1 }))),
    fc.constant((s) => (s.shut ? delete s.shut : Object.assign(s, { shut: true }))),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(change, { minLength: 10, maxLength: 25 }), async (changes) => {
      const { app, apply, game } = await workbench({ piles: {}, peeks: {} }, secrets);
      for (const each of changes) {
        apply(each);
        const fresh = await game.headless();
        await fresh.restore(app.bookmark());
        expect(JSON.stringify(app.seenBy("a"))).toBe(JSON.stringify(fresh.seenBy("a")));
      }
    }),
    { seed: 21, numRuns: 40 },
  );
});

test("on a screen, a hint goes only to the seats that it names", async () => {
  const dealt = [];
  const idle = { answer: () => new Promise(() => {}) };
  const app = await swap.screen({ seats: { ann: idle, cy: idle }, effects: { dealt: (hand) => dealt.push(hand) } });
  expect(dealt).toEqual([app.state.session.hands.bo]);
  await app.stop();
});

test("the order in which secrets were dealt doesn't show in the order of their keys", async () => {
  const state = defineState({ player: {}, session: { roles: {} } });
  const deal = ({ session }, order) => {
    for (const [index, key] of order.entries()) session.roles[key] = index;
  };
  const table = state.defineNode({ rest: true, outcomes: { deal: type() }, answers: { deal: { run: deal } } });
  const game = defineGame({
    ...{ id: "roles", state, seats: ["south", "north"] },
    flow: state.defineFlow("main", { nodes: { table }, start: "table", edges: {} }),
    secrets: { "session.roles.*": ({ seat, keys }) => seat === keys[0] },
  });
  const keys = ["south", "north", "middle", "spare"];
  const orders = fc.shuffledSubarray(keys, { minLength: keys.length });
  const property = fc.asyncProperty(orders, orders, async (first, second) => {
    const app = await game.headless();
    for (const payload of [first.slice(0, 2), first, second]) {
      await app.walk([{ intent: "deal", payload, seat: "south" }]);
      const { roles } = app.seenBy("north").session;
      expect(Object.keys(roles)).toEqual(keys.filter((key) => payload.includes(key)));
      expect(roles.north).toBe(app.state.session.roles.north);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 20 });
});

test.each([null, false])("a `result` of %p before any move is refused, and doesn't end the match", async (result) => {
  await expect(swapWith({ result: () => result }).headless()).rejects.toThrow("it must give undefined");
});
