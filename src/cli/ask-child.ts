// Runs one check of a game in a process of its own, which a game that never returns can't hang.
import { join, resolve } from "node:path";

/** The check keeps its own time limit. This one, in milliseconds, is for a game that never returns. */
const PATIENCE = 15_000;

/** What a child sends to say that its work goes on, which starts the wait for it afresh. */
export const ALIVE = "alive";

/** Why a child gave no reply. */
export const NO_REPLY = "It hung or crashed. Look for a loop that never ends.";

/** The one message that `script` sends about the game in `folder`, if it sends any. `signal` kills the process. */
export async function askChild<Reply>(
  script: string,
  folder: string,
  signal?: AbortSignal,
  { args = [], patience = PATIENCE }: { readonly args?: readonly string[]; readonly patience?: number } = {},
): Promise<Reply | undefined> {
  const ended = Promise.withResolvers<Reply | undefined>();
  const watchdog = setTimeout(() => ended.resolve(undefined), patience);
  const child = Bun.spawn({
    cmd: [process.execPath, "--no-orphans", join(import.meta.dir, script), resolve(folder), ...args],
    stdio: ["ignore", "ignore", "ignore"],
    killSignal: "SIGKILL",
    ...(signal && { signal }),
    ipc: (message: Reply | typeof ALIVE) => (message === ALIVE ? watchdog.refresh() : ended.resolve(message)),
    onDisconnect: () => ended.resolve(undefined),
  });
  const reply = await ended.promise;
  clearTimeout(watchdog);
  child.kill("SIGKILL");
  await child.exited;
  return reply;
}
