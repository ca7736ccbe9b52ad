// A live tick beside the bare `step` call, and the frame in which a periodic commit falls.
import { defineGame, defineSim, defineState, type } from "restpoint";
import { formatTime, median } from "./lib/measure";

const FRAME = 1000 / 60;
const COMMIT_TICKS = 300;
const ENTITIES = 10_000;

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

const state = defineState({ player: {}, session: crowd(ENTITIES) });
const level = state.defineNode({ rest: true, outcomes: { restart: type() }, sim: defineSim({ step }) });
const flow = state.defineFlow("main", { nodes: { level }, start: "level", edges: { level: { restart: "level" } } });
const app = await defineGame({ id: "crowd", state, flow }).headless({ mode: "live" });

const plain = crowd(ENTITIES);
const times = { bare: [] as number[], tick: [] as number[], commit: [] as number[] };
for (let round = 0; round < 30; round++) {
  // The sides take turns by the round, so that neither drives the other out of the CPU's cache on each tick.
  for (let i = 0; i < COMMIT_TICKS; i++) {
    const began = performance.now();
    app.time.step(FRAME);
    const commits = app.sim.tick % COMMIT_TICKS === 0;
    if (commits) await app.model.store.flush();
    times[commits ? "commit" : "tick"].push(performance.now() - began);
  }
  while (times.bare.length < app.sim.tick) {
    const began = performance.now();
    step(plain, { dt: 1 / 60 });
    times.bare.push(performance.now() - began);
  }
}
if (!Bun.deepEquals(plain, app.sim.session)) throw new Error("The sim and the bare step reached different states.");
await app.stop();

const [bare, tick, commit] = Object.values(times).map((each) => formatTime(median(each)));
console.log(
  `\nA tick of 10,000 entities takes ${tick}, and the bare step ${bare}. A frame that commits takes ${commit}.`,
);
