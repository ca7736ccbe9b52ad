import { expect, test } from "bun:test";
import { defineGame, memoryStorage, type } from "restpoint";
import { dailyFlow, dialogueFlow, rewardFlow, tutorialFlow } from "restpoint/flows";
import { inn, main, settings, state } from "./inn";

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
const steps = (...intents) => intents.map((intent) => ({ intent }));
const CLAIM = steps("daily", "claim", "close");
const input = (app) => app.flow.position.input;
const legal = (app) => app.flow.gate.legal().filter(({ intent }) => !["settings", "saves", "pause"].includes(intent));

async function atHome(options = {}) {
  const app = await inn.headless(options);
  if (app.state.path === "title") await app.walk(steps("play"));
  return app;
}

test("a confirmation leaves by the answer given", async () => {
  const app = await atHome();
  await app.walk(steps("quit", "no", "quit"));
  expect(legal(app)).toEqual(steps("yes", "no"));
  await app.walk(steps("yes"));
  expect(app.state.path).toBe("over");
});

test("a dialogue hides, disables and runs its choices by the state", async () => {
  const open = [{ intent: "talk" }, { intent: "next", payload: { line: "hello" } }];
  const room = { intent: "choose", payload: { line: "offer", choice: "Take the room" } };
  const poor = await atHome();
  await poor.walk(open);
  expect(input(poor).choices).toEqual(["Take the room", "Buy the inn", "Not tonight"]);
  expect(poor.flow.gate.can(room).message).toBe("Not enough coins");
  expect(legal(poor)).toEqual([{ intent: "choose", payload: { line: "offer", choice: "Not tonight" } }]);

  const rich = await atHome({ player: { coins: 7 } });
  await rich.walk([...open, room, { intent: "next", payload: { line: "key" } }, { intent: "talk" }]);
  expect(rich.state.player).toMatchObject({ coins: 2, keys: 1 });
  expect(input(rich).line).toBe("again");
});

test("a faulty script is refused with every one of its mistakes", () => {
  const when = () => true;
  const define = () =>
    dialogueFlow(state, "bad", {
      start: "a",
      lines: {
        a: { text: "", choices: ["b", "c", "loop", "toString", "b"].map((next) => ({ text: next, next, when })) },
        b: { text: "" },
        c: { text: "", next: [{ when, next: null }] },
        loop: { text: "", next: "loop" },
        lost: { text: "", next: null },
      },
    });
  for (const part of [
    '"a" is a dead end if no choice',
    '"toString", which is no line',
    '"b" twice',
    '"b" is a dead end.',
    '"c" is a dead end if no branch',
    'never end after the line "loop"',
    'Nothing leads to the line "lost"',
  ]) {
    expect(define).toThrow(part);
  }
});

test("a flow with nothing to give or teach is refused", () => {
  expect(() => rewardFlow(state, "r", { rewards: {}, count: 0 })).toThrow(/no rewards.*count is 0/s);
  expect(() => dailyFlow(state, "d", { rewards: [], utcOffset: 0.5 })).toThrow(/no rewards.*utcOffset/s);
  expect(() => tutorialFlow(state, "t", { steps: {} })).toThrow("no steps");
});

test("a reward offers different things that apply, and grants only the one picked", async () => {
  const app = await atHome();
  await app.walk(steps("chest"));
  expect(
    legal(app)
      .map(({ payload }) => payload ?? "skip")
      .sort(),
  ).toEqual(["gem", "key", "purse", "skip"]);
  expect(app.flow.gate.can({ intent: "pick", payload: "crown" }).ok).toBe(false);
  await app.walk([{ intent: "pick", payload: "gem" }, ...steps("chest", "skip")]);
  expect(app.state).toMatchObject({ path: "home", player: { coins: 25, keys: 0 } });
});

test("a streak grows at midnight, pays once a day, wraps, and ends with a missed day", async () => {
  const app = await atHome({ now: DAY - 1 });
  await app.walk([...CLAIM, ...steps("daily", "close"), { at: "home", advance: 1 }, ...CLAIM]);
  expect(app.state.player).toMatchObject({ coins: 3, streak: { count: 2 } });
  await app.walk([{ advance: 2 * DAY - 1 }, ...CLAIM, { advance: 1 }, ...CLAIM]);
  expect(app.state.player).toMatchObject({ coins: 9, streak: { count: 4 } });
  await app.walk([{ advance: 2 * DAY }, ...CLAIM]);
  expect(app.state.player).toMatchObject({ coins: 10, streak: { count: 1 } });
  expect(app.clock.timers()).toEqual([]);
});

test("an open calendar turns at the player's own midnight, and after time away", async () => {
  const storage = memoryStorage();
  const app = await atHome({ storage, now: 21 * HOUR, player: { zone: 120 } });
  await app.walk([...steps("daily", "claim"), { advance: HOUR - 1 }]);
  expect(legal(app)).toEqual(steps("close"));
  await app.walk([{ advance: 1 }]);
  expect(input(app)).toMatchObject({ claimed: false, streak: 2 });
  await app.stop();
  expect(input(await atHome({ storage, now: 30 * DAY }))).toMatchObject({ claimed: false, streak: 1 });
});

test("a clock set back gives no second reward and costs no streak", async () => {
  const storage = memoryStorage();
  const first = await atHome({ storage, now: 10 * DAY });
  await first.walk(CLAIM);
  await first.stop();
  const app = await atHome({ storage, now: 3 * DAY });
  await app.walk([...steps("daily", "close"), { at: "home", advance: DAY }, ...CLAIM]);
  expect(app.state.player).toMatchObject({ coins: 3, streak: { count: 2 } });
});

test("a tutorial shows each step once, when it applies, and skipping ends it for good", async () => {
  const app = await atHome();
  await app.walk([
    ...steps("tips", "next", "next", "tips", "chest"),
    { intent: "pick", payload: "gem" },
    ...steps("tips"),
  ]);
  expect(input(app)).toMatchObject({ name: "rich", number: 3, total: 3 });
  const other = await atHome({ player: { coins: 9 } });
  await other.walk(steps("tips", "skip", "tips"));
  expect(other.state.path).toBe("home");
});

test.each(["talk", "chest", "daily", "tips", "quit"])("%s resumes exactly after a reload", async (intent) => {
  const storage = memoryStorage();
  const app = await atHome({ storage });
  await app.walk(steps(intent));
  const before = [app.hash(), legal(app)];
  expect(app.state.path).toStartWith(`${intent}/`);
  await app.stop();
  const again = await atHome({ storage, seed: 9 });
  expect([again.hash(), legal(again)]).toEqual(before);
});

test("opening and closing a popup is no step of undo", async () => {
  const app = await defineGame({ id: "inn", state, flow: main, undo: {} }).headless();
  await app.walk(steps("play", "settings", "close", "undo"));
  expect(app.state.path).toBe("title");
});

/** A game whose `visit` opens one sub-flow. */
function around(inner) {
  const home = state.defineNode({ rest: true, checkpoint: true, outcomes: { visit: type() } });
  const edges = { home: { visit: "inner" }, inner: { done: "home" } };
  const pay = state.defineNode({
    outcomes: { done: type() },
    run: ({ player, out }) => {
      player.coins = 9 - player.coins;
      return out.done();
    },
  });
  const anywhere = { answers: { settings }, events: { pay } };
  return defineGame({
    id: "inn",
    state,
    flow: state.defineFlow("main", { nodes: { home, inner }, start: "home", edges, anywhere }),
  });
}
const dailyWith = (more) =>
  dailyFlow(state, "daily", { streak: (player) => player.streak, rewards: [{ name: "Pat", grant() {} }], ...more });

test("a streak outlasts as many missed days as its grace, and no more", async () => {
  const app = await around(dailyWith({ grace: 2 })).headless({ now: 0 });
  const counts = [];
  for (const days of [1, 3, 3, 4]) {
    await app.walk([{ advance: days * DAY }, ...steps("visit", "claim", "close")]);
    counts.push(app.state.player.streak.count);
  }
  expect(counts).toEqual([1, 2, 3, 1]);
});

test("a calendar opened again shows a claimed day, and won't pay it twice", async () => {
  const app = await around(dailyWith({})).headless({ now: 0 });
  await app.walk(steps("visit", "claim", "close", "visit"));
  expect(input(app)).toMatchObject({ claimed: true, streak: 1, nextAt: DAY });
  expect(legal(app)).toEqual(steps("close"));
});

test("a daily reward says whether one is waiting, and can skip a claimed day", async () => {
  const daily = dailyWith({ skipClaimed: true });
  const app = await around(daily).headless({ now: 0 });
  expect(daily.waiting({ ...app.state, now: 0 })).toBe(true);
  await app.walk(steps("visit", "claim", "close", "visit"));
  expect(app.state.path).toBe("home");
  expect([DAY - 1, DAY].map((now) => daily.waiting({ ...app.state, now }))).toEqual([false, true]);
});

const saying = (name, line = {}, more = {}) =>
  around(dialogueFlow(state, "talk", { start: name, lines: { [name]: { text: name, next: null, ...line } }, ...more }));

async function updated(from, to, route = steps("visit")) {
  const storage = memoryStorage();
  const before = await from.headless({ storage, player: { coins: 3 } });
  await before.walk(route);
  await before.stop();
  return to.headless({ storage });
}

test.each([[["visit"]], [["visit", "settings"]]])(
  "a save at a removed line falls back, and says so: %j",
  async (route) => {
    const app = await updated(saying("shore"), saying("quay"), steps(...route));
    expect(app.state).toMatchObject({ path: "home", player: { coins: 3 } });
    expect(app.model.store.status().notices).toEqual([
      { kind: "reset", message: expect.stringContaining('has no line "shore"') },
    ]);
    expect(await app.model.store.slots.backups("main")).toMatchObject([{ reason: "reset" }]);
  },
);

test("a save at a renamed line goes on there, beneath a popup too, and the line doesn't run again", async () => {
  const run = ({ player }) => player.keys++;
  const today = saying("quay", { run }, { renamed: { shore: "quay" } });
  const app = await updated(saying("shore", { run }), today, steps("visit", "settings"));
  await app.walk(steps("close"));
  expect([input(app).text, app.state.player.keys, app.model.store.status().notices]).toEqual(["quay", 1, []]);
  expect(legal(app)).toEqual([{ intent: "next", payload: { line: "quay" } }]);
  expect(() => saying("a", {}, { renamed: { a: "b" } })).toThrow(/still a line.*"b", which is no line/s);
});

test("a save at a rewritten line shows today's choices and values", async () => {
  const line = { values: ({ player }) => ({ n: player.coins }), choices: [{ text: "Bye", next: null }] };
  const app = await updated(saying("hi"), saying("hi", line));
  expect(input(app)).toMatchObject({ choices: ["Bye"], values: { n: 3 } });
});

test("a saved line gains the values that an update adds, and keeps those that it was spoken with", async () => {
  const before = saying("hi", { values: ({ player }) => ({ a: player.coins }) });
  const today = saying("hi", { values: ({ player }) => ({ a: player.coins, b: player.coins }) });
  const app = await updated(before, today, [...steps("visit"), { post: { type: "pay" } }]);
  expect(input(app).values).toEqual({ a: 3, b: 6 });
});

test("a saved line opens though its `values` can't be read from the later state", async () => {
  const game = saying("hi", { values: ({ player }) => ({ a: { 3: { name: "three" } }[player.coins].name }) });
  const app = await updated(game, game, [...steps("visit"), { post: { type: "pay" } }]);
  expect(input(app).values).toEqual({ a: "three" });
});

test("a reload keeps a line as it was spoken, though the state has moved on", async () => {
  const game = saying("hi", { text: ({ player }) => `${player.coins} coins` });
  const app = await updated(game, game, [...steps("visit"), { post: { type: "pay" } }]);
  expect([input(app).text, app.state.player.coins]).toEqual(["3 coins", 6]);
});

test("a hidden choice comes and goes with the state while its line is shown", async () => {
  const choices = [
    { text: "Buy", when: ({ player }) => player.coins > 0, next: null },
    { text: "Bye", next: null },
  ];
  const app = await saying("hi", { choices }).headless();
  const seen = [];
  for (const step of [{ intent: "visit" }, { post: { type: "pay" } }, { post: { type: "pay" } }]) {
    await app.walk([step]);
    seen.push(legal(app).map(({ payload }) => payload.choice));
  }
  expect(seen).toEqual([["Bye"], ["Buy", "Bye"], ["Bye"]]);
});

test("picking a reward that an update removed draws again", async () => {
  const offering = (name) => around(rewardFlow(state, "loot", { rewards: { [name]: { name, grant() {} } } }));
  const app = await updated(offering("gem"), offering("opal"));
  await app.walk([{ intent: "pick", payload: "gem" }]);
  expect(input(app).rewards).toEqual([{ id: "opal", name: "opal" }]);
});

async function through(flow) {
  const nodes = { flow, end: state.defineNode({ rest: true }) };
  const top = state.defineFlow("top", { nodes, start: "flow", edges: { flow: { done: "end" } } });
  return defineGame({ id: "through", state, flow: top }).headless();
}

test("a reward or a lesson whose `when` reads a flag that was never set is left out", async () => {
  const when = ({ player }) => player.vip;
  const reward = rewardFlow(state, "loot", { rewards: { gem: { name: "Gem", grant() {}, when } } });
  const lessons = tutorialFlow(state, "tips", { progress: () => ({ seen: [] }), steps: { a: { when } } });
  for (const flow of [reward, lessons]) expect((await through(flow)).state.path).toBe("end");
});

test("an async `grant` fails its node, and doesn't use the reward up", async () => {
  async function grant({ player }) {
    await Promise.resolve();
    player.coins++;
  }
  const app = await through(rewardFlow(state, "loot", { rewards: { gem: { name: "Gem", grant } } }));
  await expect(app.walk([{ intent: "pick", payload: "gem" }])).rejects.toThrow("can't be async");
  expect(app.state.path).toBe("flow/offer");
});
