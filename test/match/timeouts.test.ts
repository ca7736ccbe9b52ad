import { expect, test } from "bun:test";
import { memoryStorage } from "restpoint";
import { replay } from "restpoint/verify";
import { act, boom, gameOf, rest } from "../flow/builders";
import { first, passAll, swap, swapWith } from "./swap";

/** Lets time pass until just before the timeout, and then until it. */
function expectLateIn(app, ms) {
  const { late } = app.state.player;
  app.clock.advance(ms - 1);
  expect(app.state.player.late).toBe(late);
  app.clock.advance(1);
  expect(app.state.player.late).toBe(late + 1);
}

async function playing(game = swap, options = {}) {
  const app = await game.headless(options);
  passAll(app);
  app.clock.advance(4000);
  return app;
}

test("a timeout starts as an edge enters from another node, and can't be answered", async () => {
  const app = await playing();
  expect(app.flow.gate.answer({ intent: "late" }).reason).toBe("unknown-intent");
  first(app, "play");
  expectLateIn(app, 10_000);
  expectLateIn(app, 10_000);
});

test("a small action, and a call from anywhere that comes straight back, leave it running", async () => {
  const app = await playing();
  await app.walk([{ intent: "sort" }, { intent: "wave", seat: "cy" }]);
  expectLateIn(app, 6000);
});

test("an edge from a node to itself leaves it running, unless that edge is the timeout's", async () => {
  const ask = rest(["again", "late"], { timeout: { after: 100, outcome: "late" } });
  const app = await gameOf({ nodes: { ask }, start: "ask", edges: { ask: { again: "ask", late: "ask" } } }).headless();
  await app.walk([{ advance: 60 }, { intent: "again" }]);
  expect(app.clock.timers().map(({ at }) => at)).toEqual([100]);
  app.clock.advance(50);
  expect(app.clock.timers().map(({ at }) => at)).toEqual([200]);
});

test("its length may come from the state, which may give none", async () => {
  expectLateIn(await swap.headless({ setup: { limit: 5000 } }), 5000);
  expect((await swap.headless({ setup: { limit: 0 } })).clock.timers()).toEqual([]);
});

test("it starts again after an undo", async () => {
  const app = await playing(swapWith({ undo: true }));
  first(app, "play");
  await app.walk([{ advance: 9000 }, { intent: "undo" }]);
  expectLateIn(app, 10_000);
});

test("it stands still under a popup", async () => {
  const app = await playing();
  await app.walk([{ intent: "rules", seat: "bo" }, { advance: 60_000 }, { intent: "close" }]);
  expectLateIn(app, 6000);
});

test("it stands still while the game is paused, through a move too, and that replays", async () => {
  const app = await playing();
  app.lifecycle.pause("hidden");
  await app.walk([{ advance: 60_000 }, { intent: "sort" }, { advance: 60_000 }]);
  app.lifecycle.resume("hidden");
  expectLateIn(app, 6000);
  expect((await replay(swap, app.recording())).hash()).toBe(app.hash());
});

test.each([false, true])("it stands still while the game is closed (paused first: %p)", async (paused) => {
  const storage = memoryStorage();
  const app = await playing(swap, { storage });
  if (paused) app.lifecycle.pause("hidden");
  await app.stop();
  const again = await swap.headless({ storage, now: 86_400_000 });
  expectLateIn(again, 6000);
  expect((await replay(swap, again.recording())).hash()).toBe(again.hash());
});

test("an update can give a rest node a timeout, and take it away", async () => {
  const storage = memoryStorage();
  const version = (more) =>
    gameOf({ nodes: { ask: rest(["late"], more) }, start: "ask", edges: { ask: { late: "ask" } } }).headless({
      storage,
    });
  await (await version({})).stop();
  const timed = await version({ timeout: { after: 100, outcome: "late" } });
  expect(timed.clock.timers().map(({ at }) => at)).toEqual([100]);
  await timed.stop();
  expect((await version({})).clock.timers()).toEqual([]);
});

test("a timeout that names no outcome, or no length, is refused", async () => {
  const ask = rest(["go"], { timeout: { after: 0, outcome: "lte" } });
  const start = gameOf({ nodes: { ask }, start: "ask", edges: { ask: { go: "ask" } } }).headless();
  await expect(start).rejects.toThrow(/timeout after 0.*\n.*outcome "lte", which is not one of its outcomes/);
});

test("a timeout whose node fails starts again", async () => {
  const ask = rest(["late"], { timeout: { after: 100, outcome: "late" } });
  const flow = {
    nodes: { ask, fail: act(boom) },
    start: "ask",
    edges: { ask: { late: "fail" }, fail: { done: "ask" } },
  };
  const app = await gameOf(flow).headless();
  app.clock.advance(100);
  expect([app.clock.timers().map(({ at }) => at), app.flow.inbox.setAside()]).toEqual([[200], []]);
});

test("`early` ends one deadline for all seats as soon as the last has answered", async () => {
  const vote = rest(["closed"], {
    seat: ({ player }) => ["a", "b"].filter((seat) => !player.seen.includes(seat)),
    answers: { vote: { run: ({ player, seat }) => player.seen.push(seat) } },
    timeout: { after: 100, outcome: "closed", early: ({ player }) => player.seen.length === 2 },
  });
  const count = act(({ player }) => player.coins++);
  const edges = { vote: { closed: "count" }, count: { done: "vote" } };
  const game = gameOf({ nodes: { vote, count }, start: "vote", edges }, { seats: ["a", "b"], secrets: {} });
  const app = await game.headless();
  await app.walk([{ advance: 30 }, { intent: "vote", seat: "b" }]);
  expect([app.state.player.coins, app.clock.timers()[0].at]).toEqual([0, 100]);
  await app.walk([{ intent: "vote", seat: "a" }]);
  // It is still true, but only an answer asks it, so time goes on.
  expect([app.state.player.coins, app.clock.timers()[0].at]).toEqual([1, 130]);
  expect((await replay(game, app.recording())).hash()).toBe(app.hash());
});

test("a misspelt part of a timeout is refused", async () => {
  const ask = rest(["late"], { timeout: { after: 100, outcome: "late", erly: () => true } });
  const start = async () => gameOf({ nodes: { ask }, start: "ask", edges: { ask: { late: "ask" } } }).headless();
  await expect(start()).rejects.toThrow('"erly" in its timeout');
});
