// `restpoint build --with`: our checks and kept saves, round another bundler's command.
import { spawnSync } from "node:child_process";
import { RestpointError } from "../../core/data";
import { gameFile } from "../game-folder";
import { graphProblem } from "./checks";
import { type Failed, type Released, release } from "./release";

/** Runs `command` in the working directory once the game has passed the checks. With `json`, it prints to stderr. */
export function buildWith(
  command: string,
  folder: string,
  { draft = false, json = false },
): Promise<Released | Failed> {
  gameFile(folder);
  if (!command.trim()) throw new RestpointError("bad-argument", '--with needs a command, such as "vite build".');
  async function write(): Promise<Failed | Omit<Released, "kept">> {
    const { status } = spawnSync(command, { shell: true, stdio: ["inherit", json ? 2 : "inherit", "inherit"] });
    return status === 0 ? { ok: true, notes: [] } : { ok: false, problems: `\`${command}\` failed.` };
  }
  return release<unknown>(folder, draft, async () => (await graphProblem(folder)) ?? { ok: true, write });
}

/** What to print after the bundler's own report. */
export function describeRelease({ notes }: Released): string {
  return ["The game passed the checks for a build.", ...notes].join("\n\n");
}
