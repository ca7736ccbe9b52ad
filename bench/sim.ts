// A tick against the bare `step` call, and the frame in which a periodic commit falls.
import { defineGame, defineSim, defineState, type } from "restpoint";
import { type Contender, compare, formatTime, printTable } from "./lib/measure";

const FRAME = 1000 / 60;
const COMMIT_TICKS = 300;

const crowd = (count: number) => ({
  entities: Array.from({ length: count }, (_, i) => ({
    x: (i % 997) + 0.5,
    y: (i % 601) + 0.5,
    vx: (i % 89) - 44.5,
    vy: (i % 53) - 26.5,
  })),
});

function step({ entities }: ReturnType<typeof crowd>, { dt }: { readonly dt: number }): void {
  for (const entity of entities) {
    entity.x += entity.vx * dt;
    entity.y += entity.vy * dt;
    if (entity.x < 0 || entity.x > 1000) entity.vx = -entity.vx;
    if (entity.y < 0 || entity.y > 700) entity.vy = -entity.vy;
  }
}

function start(count: number, mode: "fast" | "live") {
  const state = defineState({ player: {}, session: crowd(count) });
  const level = state.defineNode({ rest: true, outcomes: { restart: type() }, sim: defineSim({ step }) });
  const flow = state.defineFlow("main", { nodes: { level }, start: "level", edges: { level: { restart: "level" } } });
  return defineGame({ id: "crowd", state, flow }).headless({ mode });
}

type App = Awaited<ReturnType<typeof start>>;

const through = (mode: "fast" | "live", run: (app: App, times: number) => unknown) => async (): Promise<Contender> => {
  const app = await start(10_000, mode);
  return { run: (times) => run(app, times), result: () => app.sim.session, stop: () => app.stop() };
};

await compare("One tick of 10,000 entities, recording on (the ratios are to the bare call)", {
  "bare step": () => {
    const session = crowd(10_000);
    const context = { dt: 1 / 60 };
    return {
      run(times) {
        for (let i = 0; i < times; i++) step(session, context);
      },
      result: () => session,
    };
  },
  "app.sim.step": through("fast", (app, times) => {
    for (let i = 0; i < times; i++) app.sim.step(["right"]);
  }),
  "walk, with its one commit": through("fast", (app, ticks) => app.walk([{ ticks, input: ["right"] }])),
  "live frames, between commits": through("live", (app, times) => {
    let committing = 0;
    const began = performance.now();
    for (let i = 0; i < times; i++) {
      const before = (app.sim.tick + 1) % COMMIT_TICKS === 0 ? performance.now() : undefined;
      app.time.step(FRAME);
      if (before !== undefined) committing += performance.now() - before;
    }
    return performance.now() - began - committing;
  }),
  "live frames, with a commit and a save every 300": through("live", async (app, times) => {
    for (let i = 0; i < times; i++) {
      app.time.step(FRAME);
      // In a browser each frame is a task, so each commit gets a save of its own.
      if (app.sim.tick % COMMIT_TICKS === 0) await app.model.store.flush();
    }
  }),
});

const rows: string[][] = [];
for (const count of [1000, 10_000]) {
  const app = await start(count, "live");
  const times: number[] = [];
  for (let i = 0; i < 40 * COMMIT_TICKS; i++) {
    const began = performance.now();
    app.time.step(FRAME);
    if (app.sim.tick % COMMIT_TICKS === 0) await app.model.store.flush();
    times.push(performance.now() - began);
  }
  await app.stop();
  times.sort((a, b) => b - a);
  rows.push([String(count), ...[times.length >> 1, 20, 0].map((rank) => formatTime(times[rank] ?? 0))]);
}
printTable("Live frames, saved to memory", ["entities", "usual frame", "usual commit and save", "longest frame"], rows);
