// How the runtime's own parts grow, beside XState: each job at two sizes, as the time for one unit of it.
import {
  type App,
  defineGame,
  defineState,
  type Elapsed,
  exit,
  type Game,
  schedule,
  type TimerChange,
  type,
} from "restpoint";
import { replay } from "restpoint/verify";
import { cellsOf, printTable } from "./lib/measure";
import { LISTINGS, MOVES, range, repeat, type Side, scatter, tally } from "./lib/scale-side";
import { xstate } from "./lib/scale-xstate";

const state = defineState({ player: { count: 0 } });
const { defineNode, defineFlow } = state;
const count = defineNode({
  outcomes: { done: type() },
  run({ player, out }) {
    player.count++;
    return out.done();
  },
});

/** These graphs are made by loops, which the compiler can't follow. The graph checks judge them instead. */
const looseFlow = defineFlow as unknown as (id: string, spec: object) => Game["~definition"]["flow"];
const gameOf = (flow: Game["~definition"]["flow"]): Game => defineGame({ id: "scale", state, flow });

const countOf = ({ state }: App): number => (state.player as { count: number }).count;

function ring(size: number): Game {
  const nodes = Object.fromEntries(
    range(size, (i) => [`n${i}`, defineNode({ rest: true, outcomes: { next: type() } })]),
  );
  const edges = Object.fromEntries(range(size, (i) => [`n${i}`, { next: `n${(i + 1) % size}` }]));
  return gameOf(looseFlow("ring", { nodes, edges, start: "n0" }));
}

function nested(depth: number): Game {
  const wait = defineNode({ rest: true, outcomes: { go: type() } });
  let inner: object = count;
  for (let level = 0; level < depth; level++) {
    inner = looseFlow(`f${level}`, {
      outcomes: { done: type() },
      nodes: { inner },
      start: "inner",
      edges: { inner: { done: exit("done") } },
    });
  }
  return gameOf(
    looseFlow("top", {
      nodes: { wait, inner },
      start: "wait",
      edges: { wait: { go: "inner" }, inner: { done: "wait" } },
    }),
  );
}

const note = defineNode({
  input: type<Pick<Elapsed<number>, "payload">>(),
  outcomes: { done: type() },
  run({ player, input, out }) {
    player.count = tally(player.count, input.payload);
    return out.done();
  },
});

/** `arm` sets `size` timers, `rearm` moves one of them, and events count only after `open`. */
function busy(size: number, offered = size): Promise<App> {
  const options = range(offered, (id) => ({ id }));
  const timer = (id: number, at: number): TimerChange => schedule(at, { id: `t${id}`, payload: id });
  const closed = defineNode({
    rest: true,
    inbox: ["rare"],
    outcomes: { open: type(), rare: type(), arm: type(), rearm: type<number>(), pick: type<{ id: number }>() },
    answers: {
      arm: { run: ({ fx }) => void range(size, (id) => fx(timer(id, 1000 + id))) },
      rearm: { run: ({ fx }, i) => fx(timer(scatter(i, size), 1000 + size + i)) },
      pick: {
        options: () => options,
        when: (_, { id }) => id >= 0,
        run({ player }, { id }) {
          player.count = tally(player.count, id);
        },
      },
    },
  });
  const outcomes = { elapsed: type<Elapsed<number>>(), ping: type<{ payload: number }>() };
  const opened = defineNode({ rest: true, outcomes, inbox: ["elapsed", "ping"] });
  const edges = {
    closed: { open: "opened", rare: "closed" },
    opened: { elapsed: "note", ping: "note" },
    note: { done: "opened" },
  };
  return gameOf(looseFlow("busy", { nodes: { closed, opened, note }, start: "closed", edges })).headless();
}

async function armed(size: number): Promise<App> {
  const app = await busy(size, 1);
  await app.walk([{ intent: "arm" }]);
  return app;
}

async function finish(app: App): Promise<number> {
  await app.walk([{ intent: "open" }, { advance: 1e9 }]);
  return countOf(app);
}

const say = (app: App, intent: string, payload?: unknown) => app.flow.gate.answer({ intent, payload });

const ours: Side = {
  start(size) {
    let app: App;
    return {
      async run() {
        app = await ring(size).headless();
      },
      result: () => app.state.path,
    };
  },
  async move(size) {
    const app = await ring(size).headless();
    return { run: () => repeat(MOVES, () => say(app, "next")), result: () => app.state.path };
  },
  async nested(depth) {
    const app = await nested(depth).headless();
    return { run: () => repeat(MOVES / depth, () => say(app, "go")), result: () => [app.state.path, countOf(app)] };
  },
  async rearm(size) {
    const app = await armed(size);
    return { run: () => repeat(MOVES, (i) => say(app, "rearm", i)), result: () => finish(app) };
  },
  async catchUp(size) {
    const app = await armed(size);
    return { run: () => finish(app), result: () => countOf(app) };
  },
  async waiting(size) {
    const app = await armed(size);
    await app.walk([{ advance: 1e9 }]);
    return { run: () => repeat(MOVES, () => say(app, "pick", { id: 0 })), result: () => countOf(app) };
  },
  async inbox(size) {
    const app = await busy(1);
    const post = (payload: number) => app.flow.inbox.post({ type: "ping", payload: { payload } });
    return { run: () => repeat(size, post).then(() => finish(app)), result: () => countOf(app) };
  },
  async legal(size) {
    const { gate } = (await busy(size)).flow;
    let legal: ReturnType<typeof gate.legal> = [];
    const list = (): void => {
      legal = gate.legal();
    };
    const picks = () => legal.flatMap(({ intent, payload }) => (intent === "pick" ? Object(payload).id : []));
    return { run: () => repeat(LISTINGS, list), result: picks };
  },
  async pick(size) {
    const app = await busy(size);
    return { run: () => repeat(MOVES, (i) => say(app, "pick", { id: scatter(i, size) })), result: () => countOf(app) };
  },
  async replay(size) {
    const game = nested(1);
    const app = await game.headless();
    await app.walk(range(size, () => ({ intent: "go" })));
    let end: App;
    return {
      async run() {
        end = await replay(game, JSON.stringify(app.recording()));
      },
      result: () => countOf(end),
    };
  },
};

const each = (size: number): number => size;
const moves = (): number => MOVES;

const JOBS: [job: keyof Side, name: string, small: number, units: (size: number) => number][] = [
  ["move", "A move in a graph of 100 nodes", 100, moves],
  ["pick", "An answer among 50 options", 50, moves],
  ["rearm", "Moving one of 1,000 timers", 1000, moves],
  ["catchUp", "Catching up, for each of 1,000 timers", 1000, each],
  ["waiting", "A move while 1,000 timers wait for another node", 1000, moves],
  ["inbox", "Posting and taking, for each of 100 events", 100, each],
  ["start", "Defining and starting a graph, for each of 100 nodes", 100, each],
  ["nested", "A move through 1 level of sub-flows", 1, (depth) => MOVES / depth],
  ["legal", "Listing legal answers, for each of 50", 50, (size) => size * LISTINGS],
  ["replay", "Exporting and replaying a recording, for each of 39 steps", 39, each],
];

/** The two sides take turns for this long at each size. */
const CELL_MS = 200;

// Both sides are compiled before any is timed.
for (let round = 0; round < 3; round++)
  for (const [job, , small] of JOBS) for (const side of [ours, xstate]) await (await side[job](small)).run();

const rows: string[][] = [];
for (const [job, name, small, units] of JOBS) {
  const cells: string[] = [];
  for (const size of [small, 100 * small]) {
    const best = [Infinity, Infinity];
    const results = new Set<string>();
    for (let round = 0, began = performance.now(); performance.now() - began < CELL_MS; round++) {
      for (const [index, side] of [ours, xstate].entries()) {
        const trial = await side[job](size);
        // Or the set-up's garbage would be collected on the job's time.
        if (round === 0) Bun.gc(true);
        const start = performance.now();
        await trial.run();
        best[index] = Math.min(best[index] ?? Infinity, (performance.now() - start) / units(size));
        if (round === 0) results.add(JSON.stringify(await trial.result()));
      }
    }
    if (results.size !== 1) throw new Error(`The sides differ on ${name}, at ${size}: ${[...results].join(" and ")}`);
    cells.push(...cellsOf(best));
  }
  rows.push([name, ...cells]);
}
printTable("How costs grow", ["", "restpoint", "XState", "With 100 times as many", "XState"], rows);
