// A game that is given by its path: its module, and the bots.ts and server.ts beside it.
import { statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { Handlers } from "../../plugins/flow";
import { checkKeys, isPlainObject, refuseArgument } from "../core/data";
import type { Authenticate, Limits } from "../hosting";
import type { GameToHost } from "../room";
import { findModule, gameFile, loadGameFile, loadModule } from "./modules";
import { hashRules } from "./rules-hash";

/** The default export of a game's `server.ts`. */
export interface ServerSettings {
  /** Takes the place of guests' tokens. */
  readonly authenticate?: Authenticate | undefined;
  /** Handlers of the effects that have a result. */
  readonly effects?: Handlers | undefined;
  readonly limits?: Partial<Limits> | undefined;
}

/** A game with all that its folder gives. */
export interface LoadedGame extends GameToHost, ServerSettings {
  /** The whole path of the game's module. */
  readonly file: string;
}

/** The game in a module, and the default export of the `bots.ts` beside it. */
export async function loadWithBots(file: string): Promise<GameToHost> {
  const game = await loadGameFile(file);
  const bots = findModule(dirname(file), "bots");
  const bot = bots && (await loadModule(bots)).default;
  if (bot !== undefined && typeof bot !== "function")
    refuseArgument(`The default export of ${bots} must be a function that takes a seat and gives a bot.`);
  return { game, bot: bot as GameToHost["bot"] }; // Hosting checks what it gives.
}

async function loadSettings(folder: string): Promise<ServerSettings> {
  const file = findModule(folder, "server");
  if (!file) return {};
  const settings = (await loadModule(file)).default;
  if (!isPlainObject(settings))
    refuseArgument(`${file} must export an object as its default, with any of authenticate, effects and limits.`);
  checkKeys(settings, ["authenticate", "effects", "limits"], file);
  if (!["function", "undefined"].includes(typeof settings["authenticate"]))
    refuseArgument(`\`authenticate\` in ${file} must be a function.`);
  return settings;
}

/** Loads the game at `path`, which is its folder or its module. */
export async function loadGameAt(path: string): Promise<LoadedGame> {
  const file = statSync(path, { throwIfNoEntry: false })?.isFile() ? resolve(path) : gameFile(path);
  return { file, ...(await loadWithBots(file)), ...(await loadSettings(dirname(file))), rulesHash: hashRules(file) };
}

/** What holds for a whole server. Its own options come before those of its games. */
export function settingsOf(games: readonly LoadedGame[], own: ServerSettings): Omit<ServerSettings, "effects"> {
  const ways = new Set(games.flatMap((game) => game.authenticate ?? []));
  if (!own.authenticate && ways.size > 1)
    refuseArgument("Several games have an `authenticate`, and a server has only one. Give it to `serve`.");
  return {
    authenticate: own.authenticate ?? [...ways][0],
    limits: Object.assign({}, ...games.map((game) => game.limits), own.limits),
  };
}
