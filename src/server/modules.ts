// Finds and imports a game's modules.
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Game } from "../app/game";
import { RestpointError } from "../core/data";

export { hashRules } from "./rules-hash";

/** The first file of this name in `folder`, as TypeScript or JavaScript. */
export function findModule(folder: string, name: string): string | undefined {
  return ["ts", "tsx", "js", "jsx"].map((ending) => join(resolve(folder), `${name}.${ending}`)).find(existsSync);
}

/** The path of a folder's `game.ts`. */
export function gameFile(folder: string): string {
  const file = findModule(folder, "game");
  if (file) return file;
  throw new RestpointError(
    "bad-argument",
    `There is no game.ts in ${resolve(folder)}. Name a game's folder, or make one with \`restpoint create\`.`,
  );
}

/** Imports one of a game's files. A failure names that file, though its cause may lie in one that it imports. */
export async function loadModule(file: string): Promise<{ readonly default?: unknown }> {
  try {
    return await import(file);
  } catch (error) {
    const ours = error instanceof RestpointError;
    const cause = ours ? error.message : Bun.inspect(error, { colors: false });
    throw new RestpointError(ours ? error.code : "bad-file", `${file} can't be loaded.\n${cause}`, error);
  }
}

/** The default export of a game's module. */
export async function loadGameFile(file: string): Promise<Game> {
  const game = (await loadModule(file)).default as Game | undefined; // Checked next.
  if (game?.["~definition"]) return game;
  throw new RestpointError("bad-argument", `${file} must export the result of defineGame as its default.`);
}
