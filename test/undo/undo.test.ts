import { expect, test } from "bun:test";
import { defineEffect, defineGame, defineState, exit, memoryStorage, schedule, type, unschedule } from "restpoint";
import { replay } from "restpoint/verify";

const state = defineState({ player: { coins: 0, seen: [], bag: { a: 1, b: 2 }, stats: 0, volume: 0 }, session: {} });
const action = (run) => ({ run });
const node = (body, more = {}) =>
  state.defineNode({
    outcomes: { done: type() },
    run: async (context) => {
      await body(context);
      return context.out.done();
    },
    ...more,
  });
const earn = action(({ player }) => {
  player.coins++;
  player.stats++;
});
const louder = action(({ player }) => void player.volume++);
const popup = state.defineFlow("popup", {
  outcomes: { done: type() },
  start: "front",
  nodes: {
    front: state.defineNode({ rest: true, outcomes: { close: type(), more: type() }, answers: { earn, louder } }),
    back: state.defineNode({ rest: true, outcomes: { close: type() } }),
  },
  edges: { front: { close: exit("done"), more: "back" }, back: { close: exit("done") } },
});
const fail = () => {
  throw new Error("boom");
};
const work = {
  slow: node(({ player }) => player.coins++),
  deal: node(() => {}, { endsUndo: true }),
  buy: node(() => {}, { barrier: true }),
  crash: node(fail),
};
const each = (value) => Object.fromEntries(Object.keys(work).map((name) => [name, value(name)]));
const heard = node(
  ({ player, input }) => {
    player.seen.push(input.id ?? input);
    player.stats++;
  },
  { input: type() },
);
const flow = state.defineFlow("main", {
  start: "home",
  nodes: {
    home: state.defineNode({
      rest: true,
      outcomes: each(() => type()),
      answers: {
        earn,
        louder,
        roll: action(({ player, rng }) => void player.seen.push(rng.stream("dice").range(1, 1e6))),
        plant: action(({ fx, now }) => fx(schedule(now + 100, { id: "crop" }))),
        weed: action(({ fx }) => fx(unschedule("crop"))),
        reorder: action(({ player }) => {
          player.bag = { b: 2, a: 1 };
        }),
      },
    }),
    ...work,
  },
  edges: { home: each((name) => name), ...each(() => ({ done: "home" })) },
  anywhere: { answers: { open: popup }, events: { elapsed: heard, gift: { ...heard }, poison: node(fail) } },
});
const gameWith = (undo) => defineGame({ id: "undo", state, flow, undo });
const game = gameWith({ keep: ["stats", "volume"] });

const gift = (payload) => ({ post: { type: "gift", payload } });
const go = (app, ...steps) => app.walk(steps.map((step) => (typeof step === "string" ? { intent: step } : step)));
const can = (app) => ["undo", "redo"].filter((intent) => app.flow.gate.can({ intent }).ok);
async function after(...steps) {
  const app = await game.headless();
  await go(app, ...steps);
  return app;
}

test("undo is off by default, and is never listed", async () => {
  expect((await gameWith(undefined).headless()).flow.gate.can({ intent: "undo" }).reason).toBe("unknown-intent");
  expect((await after("earn")).flow.gate.legal().map(({ intent }) => intent)).not.toContain("undo");
});

test("undo takes back the streams too, and a new answer ends redo", async () => {
  const app = await after("roll", "undo");
  expect([app.hash(), can(app)]).toEqual([(await after()).hash(), ["redo"]]);
  await go(app, "roll");
  expect([app.hash(), can(app)]).toEqual([(await after("roll")).hash(), ["undo"]]);
});

test("undo reaches back as far as its limit, which must be at least 1", async () => {
  const app = await gameWith({ limit: 2 }).headless();
  await go(app, "earn", "earn", "earn", "undo", "undo");
  expect([app.state.player.coins, can(app)]).toEqual([1, ["redo"]]);
  await expect((async () => gameWith({ limit: 0 }).headless())()).rejects.toThrow("limit");
});

test("however long play has been, undo reaches just as far, live and in a replay", async () => {
  const game = gameWith({ limit: 5 });
  for (let moves = 5; moves < 45; moves++) {
    const app = await game.headless();
    await go(app, ...Array(moves).fill("earn"), ...Array(5).fill("undo"));
    expect([app.state.player.coins, can(app)]).toEqual([moves - 5, ["redo"]]);
    expect((await replay(game, app.recording())).hash()).toBe(app.hash());
  }
});

test("a change to the order of keys alone is a step", async () => {
  expect(Object.keys((await after("reorder")).state.player.bag)).toEqual(["b", "a"]);
  expect(Object.keys((await after("reorder", "undo")).state.player.bag)).toEqual(["a", "b"]);
});

test("undo drops the timers that the answer made, and brings back those that it cancelled", async () => {
  expect((await after("plant", "undo", { advance: 200 })).state.player.seen).toEqual([]);
  expect((await after("plant", "weed", { advance: 200 }, "undo")).state.player.seen).toEqual(["crop"]);
});

test("timers and posts taken since are taken again in order, and kept keys count them once", async () => {
  const app = await after("plant", "earn", gift("x"), { advance: 200 }, gift("y"), "undo");
  expect(app.state.player).toMatchObject({ coins: 0, seen: ["x", "crop", "y"], stats: 4 });
  await go(app, gift("z"), "redo");
  expect(app.state.player).toMatchObject({ coins: 1, seen: ["x", "crop", "y", "z"], stats: 5 });
});

test("a post in mid-transition survives the undo of that answer, once", async () => {
  const app = await after();
  app.flow.gate.answer({ intent: "slow" });
  app.flow.inbox.post(gift("x").post);
  await go(app, "undo");
  expect(app.state.player).toMatchObject({ coins: 0, seen: ["x"], stats: 1 });
});

test.each([
  [["louder"]],
  [["open", "louder", "close"]],
  [["open", "more", "close"]],
  [["open", "more", "undo", "redo", "close"]],
])("%j is no step, and leaves redo alone", async (steps) => {
  const app = await after("earn", "undo", ...steps);
  expect(can(app)).toEqual(["redo"]);
  await go(app, "redo");
  expect(app.state).toMatchObject({ path: "home", player: { coins: 1, volume: steps.includes("louder") ? 1 : 0 } });
});

test("a step inside a popup can be undone and redone", async () => {
  const app = await after("open", "earn", "undo");
  expect(app.state.player.coins).toBe(0);
  await go(app, "redo");
  expect(app.hash()).toBe((await after("open", "earn")).hash());
});

test.each([
  ["a node marked endsUndo", (app) => go(app, "deal")],
  ["a barrier", (app) => go(app, "buy")],
  ["a restore", (app) => app.restore(app.bookmark())],
  ["an import", (app) => app.model.store.import(app.model.store.export())],
  ["an event that is set aside", (app) => expect(go(app, { post: { type: "poison" } })).rejects.toThrow("boom")],
])("%s ends the history, and play still replays", async (_, end) => {
  const app = await after("earn", "earn", "undo");
  await end(app);
  expect(can(app)).toEqual([]);
  await go(app, "roll");
  expect((await replay(game, app.recording())).hash()).toBe(app.hash());
});

test("an undo is saved, and so is the history", async () => {
  const storage = memoryStorage();
  const app = await game.headless({ storage });
  await go(app, "earn", "earn", "undo");
  await app.stop();
  const loaded = await game.headless({ storage });
  expect([loaded.hash(), can(loaded)]).toEqual([app.hash(), ["undo", "redo"]]);
});

test("an answer that fails is no step", async () => {
  const app = await after("earn", "undo");
  await expect(go(app, "crash")).rejects.toThrow("boom");
  expect(can(app)).toEqual(["redo"]);
});

test("the history lets go of a step rather than hold more than 5,000 posts for it", async () => {
  const app = await after("earn");
  for (let i = 0; i < 4999; i++) app.flow.inbox.post({ type: "unheard" });
  expect(can(app)).toEqual(["undo"]);
  for (let i = 0; i < 2; i++) app.flow.inbox.post({ type: "unheard" });
  expect(can(app)).toEqual([]);
}, 30_000);

test("a recording is bounded, and replays an undo that reaches back past its trimmed start", async () => {
  const app = await after("plant", "roll", gift("x"), "roll", "undo", ...Array(4100).fill("louder"));
  await go(app, { advance: 200 }, "redo", "undo", "undo");
  const recording = app.recording();
  expect(recording.steps.length).toBeLessThan(4000);
  expect(recording.start.player.seen).toHaveLength(2);
  const replayed = await replay(game, JSON.stringify(recording));
  expect([replayed.hash(), replayed.state.player.seen]).toEqual([app.hash(), ["x", "crop"]]);
});

test("a recording stays bounded through nothing but undo and redo", async () => {
  const app = await after("earn", ...Array(2500).fill(["undo", "redo"]).flat());
  expect(app.recording().steps.length).toBeLessThanOrEqual(4000);
  expect((await replay(game, app.recording())).hash()).toBe(app.hash());
});

test("a bookmark is JSON that shares nothing with the game, and holds popups, timers and streams", async () => {
  const app = await after("plant", "roll", "open");
  const other = await game.headless({ seed: 9 });
  const bookmark = JSON.parse(JSON.stringify(app.bookmark()));
  await other.restore(bookmark);
  bookmark.player.coins = 99;
  for (const one of [app, other]) await go(one, "close", "roll", { advance: 100 });
  expect(other.hash()).toBe(app.hash());
});

test.each([
  [{ timers: 3 }, "timers"],
  [{ game: "other" }, "another game"],
  [{ version: 2 }, "newer"],
  [{ position: { path: "gone", frames: [] } }, "gone"],
])("a bookmark with %j is refused, and nothing changes", async (edit, message) => {
  const app = await after("earn");
  const hash = app.hash();
  await expect(app.restore({ ...app.bookmark(), ...edit })).rejects.toThrow(message);
  expect([app.hash(), can(app)]).toEqual([hash, ["undo"]]);
});

test("a walk through a barrier on a stale save throws", async () => {
  const storage = memoryStorage();
  const app = await game.headless({ storage });
  await go(await game.headless({ storage }), "earn", "buy");
  await expect(go(app, "slow", "buy")).rejects.toMatchObject({
    code: "walk-failed",
    message: expect.stringMatching(/Step 2 of 2.*barrier/),
    cause: { code: "save-stale" },
  });
});

test("a post that is first taken because of an undo keeps its change to a kept key", async () => {
  const pay = node(({ player }) => (player.volume += 10));
  const home = state.defineNode({ rest: true, outcomes: { leave: type(), paid: type() }, inbox: ["paid"] });
  const shop = defineGame({
    id: "shop",
    state,
    undo: { keep: ["stats", "volume"] },
    flow: state.defineFlow("main", {
      start: "home",
      nodes: { home, pay, away: state.defineNode({ rest: true, outcomes: { back: type() } }) },
      edges: { home: { leave: "away", paid: "pay" }, pay: { done: "home" }, away: { back: "home" } },
      anywhere: { events: { gift: heard } },
    }),
  });
  const app = await shop.headless();
  await go(app, "leave", gift("x"), { post: { type: "paid" } }, gift("y"), "undo");
  expect(app.state.player).toMatchObject({ volume: 10, stats: 2, seen: ["x", "y"] });
  expect((await replay(shop, app.recording())).hash()).toBe(app.hash());
});

test("a post made while an undo takes its events again counts in the kept keys", async () => {
  const app = await after("earn", gift("x"));
  app.flow.gate.answer({ intent: "undo" });
  await go(app, gift("y"));
  app.flow.gate.answer({ intent: "redo" });
  app.flow.inbox.post(gift("y").post);
  await app.flow.idle();
  expect(app.state.player).toMatchObject({ stats: 4, seen: ["x", "y", "y"] });
  expect((await replay(game, app.recording())).hash()).toBe(app.hash());
});

/** A game whose `order` event calls a server. `calls` lists what the server was asked. */
async function ordering(callsServer = true) {
  const calls = [];
  const ship = defineEffect("ship", { payload: type(), result: type() });
  const order = node(({ fx, input }) => callsServer && fx(ship(input.id ?? input)), { input: type() });
  const book = action(({ fx, now }) => fx(schedule(now + 100, { id: "timer", type: "order" })));
  const home = state.defineNode({ rest: true, outcomes: {}, answers: { earn, book } });
  const main = state.defineFlow("main", {
    start: "home",
    nodes: { home },
    edges: { home: {} },
    anywhere: { events: { order } },
  });
  const game = defineGame({ id: "orders", state, flow: main, undo: {} });
  const app = await game.headless({ effects: { ship: (id) => calls.push(id) } });
  return { game, app, calls };
}
const order = { post: { type: "order", payload: "post" } };

test.each([
  ["a post, by undo", ["earn", order]],
  ["a post, by redo", ["earn", "undo", order]],
  ["a timer, by undo", ["book", "earn", { advance: 100 }]],
])("an effect with a result isn't run again for %s", async (_, steps) => {
  const { game, app, calls } = await ordering();
  await go(app, ...steps);
  for (const intent of can(app)) await go(app, intent);
  expect(calls).toHaveLength(1);
  await go(app, "earn", "undo");
  expect(calls).toHaveLength(1);
  expect((await replay(game, app.recording())).hash()).toBe(app.hash());
});

test("an answer can be undone though its own timer has run an effect with a result", async () => {
  const { app, calls } = await ordering();
  await go(app, "book", { advance: 100 }, "undo", { advance: 100 }, "redo");
  expect(calls).toHaveLength(1);
});

test("a recording of format 1, in which an undo ran an event's effect again, still replays", async () => {
  const [{ app }, { game }] = [await ordering(false), await ordering()];
  await go(app, "earn", order, "undo");
  const recording = { ...app.recording(), recording: 1 };
  for (const step of recording.steps) if (step.kind === "event") step.results = [{ kind: "ship", order: 0, value: 1 }];
  const replayed = await replay(game, recording);
  expect([replayed.hash(), (await replay(game, replayed.recording())).hash()]).toEqual([app.hash(), app.hash()]);
});
