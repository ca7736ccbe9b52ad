// Play with saves, timers, posts, undo and reloads: `NODE_ENV=production bun bench/soak/headless.ts [transitions]`.
import { heapStats } from "bun:jsc";
import { mkdtempSync, readdirSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { defineGame, defineState, schedule, type } from "restpoint";
import { sqliteStorage } from "restpoint/storage";
import { median } from "../lib/measure";
import { amountGiven, INTERVALS, report, type Sample } from "./growth";

if (process.env.NODE_ENV !== "production") {
  const env = { ...process.env, NODE_ENV: "production" };
  process.exit(Bun.spawnSync(Bun.argv, { env, stdio: ["ignore", "inherit", "inherit"] }).exitCode);
}

const total = amountGiven("transitions", 1_000_000);
const PLOTS = 200;

const state = defineState({
  player: { sown: 0, coins: 0, gifts: 0, plots: Array.from({ length: PLOTS }, () => 0), latest: [] as number[] },
});
const { defineNode, defineFlow } = state;

const flow = defineFlow("main", {
  nodes: {
    home: defineNode({
      rest: true,
      checkpoint: true,
      outcomes: { sow: type(), elapsed: type(), gift: type() },
      inbox: ["elapsed", "gift"],
    }),
    sow: defineNode({
      outcomes: { done: type() },
      run({ player, rng, fx, now, out }) {
        const plot = rng.stream("plots").range(0, PLOTS - 1);
        player.sown++;
        player.plots[plot] = rng.stream("crops").range(1, 9);
        if (player.latest.push(plot) > 20) player.latest.shift();
        fx(schedule(now + 5000, { id: `plot:${plot}` }));
        return out.done();
      },
    }),
    reap: defineNode({
      outcomes: { done: type() },
      run({ player, out }) {
        player.coins++;
        return out.done();
      },
    }),
    thank: defineNode({
      outcomes: { done: type() },
      run({ player, out }) {
        player.gifts++;
        return out.done();
      },
    }),
  },
  start: "home",
  edges: {
    home: { sow: "sow", elapsed: "reap", gift: "thank" },
    sow: { done: "home" },
    reap: { done: "home" },
    thank: { done: "home" },
  },
});
const game = defineGame({ id: "soak", state, flow, undo: { keep: ["sown"] } });

const folder = mkdtempSync(join(tmpdir(), "restpoint-soak-"));
let transitions = 0;
let reloads = 0;
const open = () => game.headless({ storage: sqliteStorage(join(folder, "save.db")) });
let app = await open();

function answer(intent: "sow" | "undo" | "redo"): void {
  const verdict = app.flow.gate.answer({ intent });
  if (!verdict.ok) throw new Error(verdict.message);
  transitions++;
}

/** Ten moves, a post, two undos, a redo, a second's timers and a write. Gives the microseconds for a transition. */
async function round(): Promise<number> {
  const [start, before] = [performance.now(), transitions];
  for (let move = 0; move < 10; move++) answer("sow");
  for (const intent of ["undo", "undo", "redo"] as const) answer(intent);
  const events = (): number => app.state.player.coins + app.state.player.gifts;
  const taken = events();
  await app.walk([{ post: { type: "gift" } }, { advance: 1000 }]);
  transitions += events() - taken;
  await app.model.store.flush();
  return ((performance.now() - start) * 1000) / (transitions - before);
}

async function reload(): Promise<void> {
  const hash = app.hash();
  await app.stop();
  app = await open();
  if (app.hash() !== hash) throw new Error(`Reload ${reloads + 1} changed the state.`);
  reloads++;
}

/** A reload frees all that an app has kept, so the soak runs once without any. */
async function soak(title: string, roundsPerVisit: number): Promise<void> {
  const samples: Sample[] = [];
  transitions = 0;
  for (let interval = 1, rounds = 0; interval <= INTERVALS; interval++) {
    const times: number[] = [];
    do {
      times.push(await round());
      if (++rounds % roundsPerVisit === 0) await reload();
    } while (transitions < (total * interval) / INTERVALS);
    // SQLite's log starts anew with each visit, so the disk is measured at the same point of one.
    if (Number.isFinite(roundsPerVisit)) await reload();
    Bun.gc(true);
    samples.push({
      transitions,
      reloads,
      "heap MB": heapStats().heapSize / 1e6,
      "RSS MB": process.memoryUsage.rss() / 1e6,
      "save kB": app.model.store.export().length / 1e3,
      "disk kB": readdirSync(folder).reduce((sum, file) => sum + statSync(join(folder, file)).size, 0) / 1e3,
      "move µs": median(times),
    });
  }
  report(title, samples, { "heap MB": 1.15, "RSS MB": 1.15, "save kB": 1.1, "disk kB": 1.15, "move µs": 1.5 });
}

try {
  await soak("One visit", Number.POSITIVE_INFINITY);
  await soak("A reload every 50 rounds", 50);
} finally {
  await app.stop();
  rmSync(folder, { recursive: true });
}
