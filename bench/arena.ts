// The arena online: a rollback in Chromium, and bytes and CPU beside Colyseus. `bun bench/arena.ts [rollback | server]`.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Four, ourFour } from "./arena/players";
import { app } from "./arena/start";
import { meter } from "./arena/wire";
import { benchBrowser } from "./lib/browser";
import { formatTime, printTable } from "./lib/measure";
import { installPeers, onNode, PEERS, startServer } from "./server/process";

/** A server, and how four players are seated at a new match of it. */
interface Side {
  readonly name: string;
  command(): string[];
  seat(url: string, seed: number): Promise<Four>;
}

/** How many matches are played, and the milliseconds before and during the measuring. */
interface Load {
  readonly matches: number;
  readonly warmUp: number;
  readonly measured: number;
}

/** Bytes are counted in a few matches, so that no player misses a frame, and from the end of the first countdown. */
const FEW: Load = { matches: 3, warmUp: 2000, measured: 7000 };
const MANY: Load = { matches: 40, warmUp: 6000, measured: 5000 };

async function rollback(): Promise<void> {
  await using browser = await benchBrowser();
  const { page, remote } = await browser.load<() => number>(`${import.meta.dir}/pages/rollback.ts`, app.bookmark());
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await devtools.send("Performance.enable");
  // Other work on the machine doesn't add to this. The slowing does, since Chromium makes the thread spin.
  const threadTime = async (): Promise<number> =>
    1000 *
    ((await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime")?.value ?? NaN);
  async function cpuForFrame(): Promise<string> {
    const before = await threadTime();
    const frames = await remote.evaluate((play) => play());
    return formatTime(((await threadTime()) - before) / frames);
  }
  const [first, later] = [await cpuForFrame(), await cpuForFrame()];
  console.log(`\nA frame that rolls back eight ticks takes ${later}, or ${first} in a page's first 400 frames.`);
}

/** For each 60 ticks: the bytes of one player, and the server's milliseconds for one match. */
async function play(side: Side, load: Load) {
  const server = await startServer(side.command());
  const wire = await meter(server.url);
  const matches: Four[] = [];
  let playing = true;
  // Each match has its frames at moments of its own, and 60 a second even if one is late.
  async function run(match: Four): Promise<void> {
    for (let due = performance.now(); playing; await Bun.sleep(1000 / 60))
      for (; due <= performance.now(); due += 1000 / 60) match.frame();
  }
  async function read() {
    const ticks = await Promise.all(matches.map((match) => match.ticks()));
    const seconds = ticks.reduce((sum, each) => sum + each) / 60;
    return { seconds, ...wire.bytes, ...(await server.usage("cpu")) };
  }
  try {
    await Promise.all(
      Array.from({ length: load.matches }, async (_, index) => {
        const match = await side.seat(load === FEW ? wire.url : server.url, 4 * index);
        matches.push(match);
        void run(match);
      }),
    );
    await Bun.sleep(load.warmUp);
    const before = await read();
    await Bun.sleep(load.measured);
    const after = await read();
    const rate = (key: keyof typeof after): number => (after[key] - before[key]) / (after.seconds - before.seconds);
    return { sent: rate("sent") / 4, got: rate("got") / 4, cpu: rate("cpu") };
  } finally {
    playing = false;
    for (const match of matches) match.close();
    wire.close();
    await server.stop();
  }
}

async function server(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "restpoint-bench-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  installPeers();
  const { colyseusFour } = await import(join(PEERS, "arena-players.mjs"));
  const define = { "process.env.NODE_ENV": '"production"' };
  await Bun.build({ entrypoints: [`${import.meta.dir}/arena/start.ts`], outdir: folder, naming: "start.mjs", define });
  const ours: Side = {
    name: "restpoint",
    command: () => [process.execPath, `${import.meta.dir}/server/restpoint.ts`, `${folder}/${crypto.randomUUID()}.db`],
    seat: ourFour,
  };
  const colyseus = (everyTick: boolean): Side => ({
    name: `Colyseus, with input ${everyTick ? "on every tick" : "when the keys change"}`,
    command: () => onNode("colyseus-arena.mjs", join(folder, "start.mjs")),
    seat: (url, seed) => colyseusFour(url, seed, everyTick),
  });
  // All at once, so that other work on the machine falls on every side alike.
  const playAll = (sides: Side[], load: Load) =>
    Promise.all(sides.map(async (side) => ({ name: side.name, ...(await play(side, load)) })));

  const counted = await playAll([ours, colyseus(true), colyseus(false)], FEW);
  const loaded = await playAll([ours, colyseus(false)], MANY);
  printTable(
    "A second of the arena",
    ["In a second", "A player sends", "A player gets", "Matches on a core"],
    counted.map(({ name, sent, got }) => {
      const cpu = loaded.find((side) => side.name === name)?.cpu;
      return [name, `${Math.round(sent)} B`, `${Math.round(got)} B`, cpu ? (1000 / cpu).toFixed(0) : ""];
    }),
  );
}

const [part] = Bun.argv.slice(2);
if (part !== "server") await rollback();
if (part !== "rollback") await server();
await app.stop();
