// A server's own CPU time and memory, beside Colyseus and boardgame.io: `bun bench/server.ts [part ...]`.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import hearts from "../examples/hearts/game";
import { startCluster } from "../test/server/postgres-cluster";
import { cellsOf, formatTime, printTable } from "./lib/measure";
import { hostedBoard } from "./server/game";
import { openTables, playFlatOut, playPaced, type Table } from "./server/load";
import { installPeers, onNode, PEERS, type ServerProcess, startServer } from "./server/process";
import { boardScript, heartsScript, tablesAt } from "./server/tables";

/** A server, and how its matches are filled. */
interface Side {
  command(): string[];
  tables(url: string): () => Promise<Table>;
  /** How many moves each match makes flat out, so that every side takes a few seconds. */
  readonly moves: number;
}

type Open = (count: number) => Promise<Table[]>;

const SCRIPT = join(import.meta.dir, "server/restpoint.ts");
const folder = mkdtempSync(join(tmpdir(), "restpoint-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

function ours(moves: number, ...play: [Parameters<typeof tablesAt>[1], typeof heartsScript]): Side {
  const command = (): string[] => [process.execPath, SCRIPT, join(folder, `${crypto.randomUUID()}.db`)];
  return { moves, command, tables: (url) => tablesAt([url], ...play) };
}

const board = ours(75, hostedBoard(64), boardScript(64));

async function peers(): Promise<Side[]> {
  installPeers();
  const { colyseusTable, boardgameTable } = await import(join(PEERS, "tables.mjs"));
  return [
    { moves: 75, command: () => onNode("colyseus.mjs"), tables: (url) => () => colyseusTable(url, 64) },
    { moves: 8, command: () => onNode("boardgame.mjs"), tables: (url) => () => boardgameTable(url, 64) },
  ];
}

async function withServer<T>(side: Side, work: (server: ServerProcess, open: Open) => Promise<T>): Promise<T> {
  const server = await startServer(side.command());
  const all: Table[] = [];
  try {
    return await work(server, async (count) => {
      const tables = await openTables(count, side.tables(server.url));
      all.push(...tables);
      return tables;
    });
  } finally {
    await server.stop();
    for (const table of all) table.close();
  }
}

/** The server's CPU time for each of the moves that `play` says it has made. */
async function cpuFor(server: ServerProcess, play: () => Promise<number>): Promise<number> {
  const before = await server.usage("cpu");
  const moves = await play();
  return ((await server.usage("cpu")).cpu - before.cpu) / moves;
}

/** Flat out, after twice as many moves to warm up. */
async function flatOut(server: ServerProcess, tables: readonly Table[], moves: number): Promise<number> {
  await playFlatOut(tables, 2 * moves);
  return cpuFor(server, () => playFlatOut(tables, moves));
}

/** Three moves in each match, a second apart. Gives how many were made in all. */
async function moveEachSecond(tables: readonly Table[]): Promise<number> {
  return (await playPaced(tables, 3, 1000)).length;
}

/** The resident memory for each of 1,500 more connected matches. */
async function memoryOfMatch(server: ServerProcess, open: Open): Promise<number> {
  // The first matches pay for compiled code and for caches.
  await playFlatOut(await open(200), 10);
  const before = await server.usage("memory");
  for (let i = 0; i < 15; i++) await playFlatOut(await open(100), 2);
  return ((await server.usage("memory")).rss - before.rss) / 1500;
}

const PARTS: Record<string, () => Promise<void>> = {
  async peers() {
    const [busy, paced, memory]: [number[], number[], number[]] = [[], [], []];
    for (const side of [board, ...(await peers())]) {
      await withServer(side, async (server, open) => {
        const tables = await open(500);
        busy.push(await flatOut(server, tables, side.moves));
        paced.push(await cpuFor(server, () => moveEachSecond(tables)));
      });
      memory.push(await withServer(side, memoryOfMatch));
    }
    printTable(
      "A hosted match",
      ["", "restpoint", "Colyseus", "boardgame.io"],
      [
        ["The server's CPU for a move, flat out", ...cellsOf(busy)],
        ["The same, at a move a second in each match", ...cellsOf(paced)],
        ["Resident memory for one more match", ...cellsOf(memory, (bytes) => `${Math.round(bytes / 1e3)} kB`)],
      ],
    );
  },

  async postgres() {
    const cluster = await startCluster();
    // Linux counts in hundredths of a second, and adds the time of a child that has ended to its parent's.
    const ticksOf = (pid: number): string[] => readFileSync(`/proc/${pid}/stat`, "utf8").split(" ").slice(13, 17);
    const databaseCpu = (): number =>
      cluster
        .processes()
        .flatMap(ticksOf)
        .reduce((sum, ticks) => sum + 10 * +ticks, 0);
    const rows: string[][] = [];
    for (const [name, count, moves, game, script] of [
      ["64 cells, on one process", 1, 30, hostedBoard(64), boardScript(64)],
      ["Hearts, with each seat on a process of its own", 4, 10, hearts, heartsScript],
    ] as const) {
      const command = [process.execPath, SCRIPT, await cluster.newDatabase()];
      const servers = await Promise.all(Array.from({ length: count }, () => startServer(command)));
      const urls = servers.map(({ url }) => url);
      const tables = await openTables(500, tablesAt(urls, game, script));
      const serversCpu = async (): Promise<number> =>
        (await Promise.all(servers.map((server) => server.usage("cpu")))).reduce((sum, { cpu }) => sum + cpu, 0);
      async function measure(play: () => Promise<number>): Promise<string> {
        const [own, database] = [await serversCpu(), databaseCpu()];
        const made = await play();
        return [(await serversCpu()) - own, databaseCpu() - database]
          .map((time) => formatTime(time / made))
          .join(" + ");
      }
      await playFlatOut(tables, 2 * moves);
      const busy = await measure(() => playFlatOut(tables, moves));
      rows.push([name, busy, await measure(() => moveEachSecond(tables))]);
      await Promise.all(servers.map((server) => server.stop()));
      for (const table of tables) table.close();
    }
    cluster.close();
    printTable("On Postgres", ["CPU for a move, in the servers + in Postgres", "Flat out", "At a move a second"], rows);
  },

  async hearts() {
    const side = ours(40, hearts, heartsScript);
    const time = await withServer(side, async (server, open) => flatOut(server, await open(200), side.moves));
    console.log(`\nA move of Hearts takes ${formatTime(time)} flat out.`);
  },

  crowd: () =>
    withServer(board, async (server, open) => {
      const tables = await open(5000);
      await playPaced(tables, 1, 2000);
      const times = await playPaced(tables, 2, 2000);
      const [usual, slow] = [0.5, 0.99].map((share) => formatTime(times[Math.ceil(times.length * share) - 1] ?? 0));
      const memory = Math.round((await server.usage("memory")).rss / 1e6);
      console.log(`\nIn 5,000 matches, the median is ${usual} and the 99th percentile ${slow}, in ${memory} MB.`);
    }),
};

for (const name of Bun.argv.length > 2 ? Bun.argv.slice(2) : Object.keys(PARTS)) {
  const part = PARTS[name];
  if (!part) throw new Error(`There is no part "${name}". There are: ${Object.keys(PARTS).join(", ")}.`);
  await part();
}
