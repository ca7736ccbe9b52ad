import { expect, spyOn, test } from "bun:test";
import {
  act,
  again,
  all,
  createCoroutines,
  defineScripts,
  isRunning,
  join,
  nextStep,
  race,
  sleep,
  spawn,
  stop,
  waitFor,
} from "restpoint/kit/coroutine";
import { workbench } from "../data/workbench";

const silenceErrors = () => spyOn(console, "error").mockImplementation(() => {});
const reload = (world) => JSON.parse(JSON.stringify(world));
const mark = (what) => act((world) => void world.seen.push([what, world.tick]));
function begin(scripts, ...names) {
  const world = { co: createCoroutines(), tick: 0, seen: [] };
  for (const name of names) scripts.start(world.co, name);
  return world;
}
function run(scripts, world, ticks) {
  const endings = [];
  for (let i = 0; i < ticks; i++, world.tick++) endings.push(...scripts.step(world.co, world, { dt: 1 / 60 }));
  return endings;
}

const story = defineScripts({
  *main() {
    yield sleep(1);
    yield* mark("slept");
    yield* mark(
      yield* race(
        sleep(5),
        waitFor((world) => world.tick === 70),
      ),
    );
    yield* all(
      waitFor((world) => world.tick === 72),
      race(sleep(0.1), sleep(9)),
    );
    yield* mark("all");
    const list = yield* act((world) => [world.tick]);
    list.push("mine");
    yield* join(yield* spawn("child", 0.05));
    yield* nextStep();
    yield* mark(list.join());
    return "over";
  },
  *child(seconds) {
    yield* sleep(seconds);
    yield* mark("child");
  },
});

test("each wait ends on an exact step", () => {
  const world = begin(story, "main");
  expect(run(story, world, 100).at(-1)).toMatchObject({ name: "main", status: "done", value: "over" });
  expect(world.seen).toEqual([
    ["slept", 60],
    [1, 70],
    ["all", 76],
    ["child", 80],
    ["76,mine", 82],
  ]);
});

test("a save on any step resumes exactly, and so does a draft", async () => {
  const straight = begin(story, "main");
  let saved = begin(story, "main");
  const drafted = await workbench(begin(story, "main"));
  for (let i = 0; i < 100; i++) {
    run(story, straight, 1);
    saved = reload(saved);
    run(story, saved, 1);
    await drafted.run(({ player }) => void run(story, player, 1));
    expect([saved, drafted.app.state.player]).toEqual([straight, straight]);
  }
});

test.each([
  ["a throw", () => act(() => JSON.parse("{")), undefined],
  ["a result that isn't JSON", () => act(() => new Map()), "not-json"],
  ["a yield of no command", () => 3, "bad-argument"],
  ["an unknown script", () => spawn("nobody"), "bad-argument"],
])("%s kills only that runner, and wakes those that joined it", (_, command, code) => {
  const scripts = defineScripts({
    *bad() {
      yield command();
    },
    *good() {
      yield* join(1);
      yield* mark("alive");
    },
  });
  using _logged = silenceErrors();
  const world = begin(scripts, "bad", "good");
  const [bad, good] = run(scripts, world, 3);
  expect([bad.status, bad.error.code, good.status, world.seen]).toEqual(["failed", code, "done", [["alive", 1]]]);
});

test("a script that throws is logged with its error, once however often it is played", () => {
  const error = new Error("No such door.");
  const scripts = defineScripts({
    *cutscene() {
      yield* act(() => {
        throw error;
      });
    },
  });
  using logged = silenceErrors();
  for (let i = 0; i < 3; i++) run(scripts, begin(scripts, "cutscene"), 1);
  expect(logged.mock.calls).toEqual([[expect.stringContaining('"cutscene"'), error]]);
});

test("an endless loop stays small with again, and is refused without it", () => {
  const scripts = defineScripts({
    *boss(round) {
      yield* nextStep();
      return again(round + 1);
    },
    *hoarder() {
      for (;;) yield* nextStep();
    },
    *spinner() {
      yield* act(() => {});
      return again();
    },
  });
  using _logged = silenceErrors();
  const world = begin(scripts, "boss", "hoarder", "spinner");
  expect(run(scripts, world, 20_001).map(({ name, error }) => `${name} ${error.code}`)).toEqual([
    "spinner limit",
    "hoarder limit",
  ]);
  expect(world.co.runners).toMatchObject([{ arg: 20_000, log: [] }]);
});

test("a script that an update changed, removed or gave a new version ends as changed, having done nothing", () => {
  const of = (...commands) => ({
    *main() {
      for (const command of commands) yield command;
    },
  });
  const old = defineScripts(of(mark("a"), sleep(1), mark("b")));
  const world = begin(old, "main");
  run(old, world, 5);
  for (const update of [
    [of(sleep(1))],
    [of(mark("a"))],
    [of(mark("a"), join(4))],
    [{}],
    [of(mark("a"), sleep(1)), { versions: { main: 2 } }],
  ]) {
    const saved = reload(world);
    expect(run(defineScripts(...update), saved, 1)).toEqual([{ id: 1, name: "main", arg: null, status: "changed" }]);
    expect(saved.seen).toEqual(world.seen);
  }
  expect(run(defineScripts(of(mark("a"), sleep(0.5), mark("c"))), reload(world), 30)).toMatchObject([
    { status: "done" },
  ]);
});

test("a runner that is stopped, even by itself, does no more", () => {
  const scripts = defineScripts({
    *main() {
      yield* act((world) => stop(world.co, "main"));
      yield* mark("late");
    },
  });
  const world = begin(scripts, "main", "main");
  expect([run(scripts, world, 2), world.seen, isRunning(world.co, "main")]).toEqual([[], [], false]);
});

test("runners are found by id even when their list is out of order", () => {
  const scripts = defineScripts({
    *nap() {
      yield* nextStep();
    },
  });
  const world = begin(scripts, ...Array(9).fill("nap"));
  stop(world.co, 4);
  world.co.runners.reverse();
  expect([0, 1, 4, 5, 9, 10].filter((id) => isRunning(world.co, id))).toEqual([1, 5, 9]);
  expect(run(scripts, world, 2).map(({ id }) => id)).toEqual([9, 8, 7, 6, 5, 3, 2, 1]);
  expect(world.co.runners).toEqual([]);
});
