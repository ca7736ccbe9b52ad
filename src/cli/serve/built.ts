// Builds a game if its build is out of date, and hosts it until the process is told to stop.
import { readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { refuseArgument } from "../../core/data";
import { needsServer } from "../../hosting";
import { checkHostable, serve } from "../../server";
import { loadGame } from "../game-folder";
import { remark } from "../terminal";
import { sharedAddresses, stopOnSignal } from "./running";

/** The options of `restpoint serve`. */
export interface ServeFlags {
  readonly port: number;
  readonly host?: string;
  readonly database?: string;
  readonly origin?: string[];
  readonly proxies?: number;
}

/** Written after a draft that `serve` built, so that it isn't taken for a release. A later build is newer than it. */
const DRAFT_MARK = ".restpoint-draft";

const NO_SOURCE = /^\.|^(node_modules|dist|saves|replays|failures)$|\.(log|db|db-wal|db-shm)$/;

function editedSince(moment: number, folder: string, database: string): boolean {
  return readdirSync(folder, { withFileTypes: true }).some((entry) => {
    const path = join(folder, entry.name);
    if (NO_SOURCE.test(entry.name) || path.startsWith(database)) return false;
    if (entry.isDirectory()) return editedSince(moment, path, database);
    return (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0) > moment;
  });
}

/** It builds in another process, so that the server doesn't keep the bundler's memory. */
async function buildIfNeeded(folder: string, database: string, draft: boolean): Promise<void> {
  const built = statSync(join(folder, "dist/index.html"), { throwIfNoEntry: false });
  const mark = join(folder, "dist", DRAFT_MARK);
  const edited = built && editedSince(built.mtimeMs, folder, database);
  const isOwnDraft = built && (statSync(mark, { throwIfNoEntry: false })?.mtimeMs ?? 0) >= built.mtimeMs;
  if (built && !edited && (draft || !isOwnDraft)) return;
  remark(edited ? "The game has changed since it was built. Building it again." : "Building the game.");
  const cmd = [
    process.execPath,
    "--no-orphans",
    Bun.resolveSync("../bin", import.meta.dir),
    "build",
    folder,
    ...(draft ? ["--draft"] : []),
  ];
  const code = await Bun.spawn({ cmd, stdio: ["ignore", "ignore", "inherit"] }).exited;
  if (code !== 0) process.exit(code === 1 ? 1 : 2); // It has said why.
  if (draft) writeFileSync(mark, "");
  else rmSync(mark, { force: true });
}

/** Serves the game in a folder. The log goes to stdout, and what is meant for a person to stderr. */
export async function serveBuilt(given: string, flags: ServeFlags): Promise<void> {
  const folder = resolve(given);
  const { port, host, origin: origins, proxies } = flags;
  if (host === "") refuseArgument("--host needs an address, such as 0.0.0.0.");
  if (flags.database === "") refuseArgument("--database needs the path of a file, or a postgres:// address.");
  const hosted = needsServer(await loadGame(folder));
  if (hosted) await checkHostable(folder);
  const file = join(folder, "data/matches.db");
  const database = flags.database ?? (process.env["DATABASE_URL"] ? undefined : file);
  // A server that others can reach ships the game, so its build keeps saves for the next update to be checked against.
  await buildIfNeeded(folder, resolve(database ?? file), host === undefined && !proxies && !origins);
  const starting = serve({
    ...{ port, host, origins, proxies },
    site: join(folder, "dist"),
    games: hosted ? [folder] : [],
    database: hosted ? database : ":memory:",
  });
  stopOnSignal(async () => (await starting).stop());
  const bound = new URL((await starting).url).port || 80;
  const shared = sharedAddresses(host, bound);
  remark(`Play at ${shared.join(" or ") || `http://localhost:${bound}/`}`);
  if (!hosted) remark("The game has no `seats`, so it is served as a site, with no matches.");
}
