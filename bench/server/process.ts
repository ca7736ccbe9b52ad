// A server in a process of its own, which says what it has used.
import { join } from "node:path";

/** Milliseconds of CPU on all its threads, and bytes of resident memory. */
export interface Usage {
  readonly cpu: number;
  readonly rss: number;
}

/** A running server. */
export interface ServerProcess {
  readonly url: string;
  /** For `memory`, it first collects its garbage. */
  usage(of: "cpu" | "memory"): Promise<Usage>;
  stop(): Promise<unknown>;
}

/** Runs a command that calls `report` of probe.mjs. */
export async function startServer(command: readonly string[]): Promise<ServerProcess> {
  let reply = Promise.withResolvers<unknown>();
  const child = Bun.spawn([...command], {
    env: { ...process.env, NODE_ENV: "production" },
    stdio: ["ignore", "ignore", "inherit"],
    serialization: "json",
    ipc: (message) => reply.resolve(message),
    onExit: () => reply.reject(new Error(`"${command.join(" ")}" has ended.`)),
  });
  return {
    url: String(await reply.promise),
    usage(of) {
      reply = Promise.withResolvers();
      child.send(of);
      return reply.promise as Promise<Usage>; // That is what the probe sends.
    },
    stop() {
      child.send("stop");
      return child.exited;
    },
  };
}

/** The peers are a package of their own, since they bring Node 22 and 200 packages with them. */
export const PEERS = join(import.meta.dir, "peers");

/** Installs the peers, unless they are there. */
export function installPeers(): void {
  const install = Bun.spawnSync([process.execPath, "install", "--frozen-lockfile"], { cwd: PEERS });
  if (!install.success) throw new Error(`The peers can't be installed: ${install.stderr}`);
}

/** The command that runs one of the peers' files on their Node. */
export function onNode(file: string, ...rest: string[]): string[] {
  return [join(PEERS, "node_modules/node/bin/node"), "--expose-gc", join(PEERS, file), ...rest];
}
