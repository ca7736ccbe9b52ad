// What a save holds, and the check that data from outside really is one.
import {
  badField,
  copyJson,
  type FieldCheck,
  isNumber,
  isPlainObject,
  isText,
  type Json,
  listOf,
  MAX_WRAPPED_DEPTH,
  maybe,
  objectOf,
  RestpointError,
} from "../../src/core/data";
import type { Graph, Posted, State, World } from "../../src/core/graph";
import type { Migration } from "./migration";

/** The version of the save format. */
export const FORMAT = 2;

/** The device's time and the game's, read together. */
export interface Moment {
  device: number;
  game: number;
}

/** An event that kept failing. */
export interface SetAside extends Posted {
  readonly error: string;
}

/**
 * A version vector for cloud saves: a count of moves for each stretch of play that led to this save, the newest last.
 */
export type Lineage = Readonly<Record<string, number>>;

/** All that is saved: the header, then canonical state. */
export interface Save {
  readonly format: number;
  readonly game: string;
  readonly version: number;
  readonly revision: number;
  readonly moment: Readonly<Moment>;
  /**
   * The keys of the game's initial state, as JSON text, to tell a key that an update added from one that play deleted.
   */
  readonly known: string;
  readonly setAside: readonly SetAside[];
  readonly world: World;
  /** The undo history, in the flow plugin's format. An exported file has none. */
  readonly undo?: Json | undefined;
  /** In a shell's save, the records of its matches on this device, by slot. */
  readonly matches?: Readonly<Record<string, readonly string[]>> | undefined;
  /** Only a game with `cloud` keeps it. A file has none. */
  readonly lineage?: Lineage | undefined;
}

/** What the model needs to know of a game. */
export interface GameInfo {
  readonly id: string;
  readonly version: number;
  readonly state: Pick<State, "initial" | "schema">;
  readonly migrations: readonly Migration[];
  readonly graph: Graph;
  /** As in `Save`. */
  readonly known: string;
}

const isUint32: FieldCheck = (value) => typeof value === "number" && value >>> 0 === value;

/** Whether a value is the state of a random stream. All zeros is invalid, since the generator would stay at zero. */
export const isStream: FieldCheck = (words) =>
  Array.isArray(words) && words.length === 4 && words.every(isUint32) && words.some(Boolean);

const SPOT_FIELDS = {
  path: isText,
  left: maybe(isNumber),
  sim: maybe(objectOf({ tick: isNumber, held: listOf(isText) })),
};
const isFrame = objectOf({
  path: isText,
  flow: maybe(isText),
  over: maybe(objectOf(SPOT_FIELDS)),
  returns: maybe((value) => value === true),
});
const isPosition = objectOf({ ...SPOT_FIELDS, frames: listOf(isFrame) });
const isEvent = objectOf({ at: isNumber, type: isText, id: maybe(isText), chain: maybe(isNumber) });
const hasTimes = objectOf({ device: isNumber, game: isNumber });
// The clock adds their difference to the device's time. The casts follow from `hasTimes`.
const isMoment: FieldCheck = (value) =>
  hasTimes(value) && Number.isFinite((value as Moment).game - (value as Moment).device);

const WORLD: Record<keyof World, FieldCheck> = {
  player: isPlainObject,
  session: isPlainObject,
  seed: isNumber,
  streams: (value) => isPlainObject(value) && Object.values(value).every(isStream),
  position: isPosition,
  checkpoint: (value) => value === null || isPosition(value),
  timers: listOf(isEvent),
  inbox: listOf(isEvent),
  match: maybe(objectOf({ seats: listOf(isText) })),
  result: () => true,
  once: maybe(listOf(isText)),
};

const HEADER: Record<keyof Save, FieldCheck> = {
  format: isUint32,
  game: isText,
  version: isUint32,
  revision: isNumber,
  moment: isMoment,
  known: isText,
  setAside: listOf(isEvent),
  world: isPlainObject,
  undo: maybe(isPlainObject),
  lineage: maybe(isPlainObject),
  matches: maybe((value) => isPlainObject(value) && Object.values(value).every(listOf(isText))),
};

/** The error for a save that can't be opened. */
export function unreadable(why: string, cause?: unknown): RestpointError {
  return new RestpointError("save-unreadable", `The save can't be read: ${why} It has been left as it is.`, cause);
}

/** The name of the first field of `world` that isn't what a world holds there. */
export function badWorldField(world: unknown): string | undefined {
  return badField(WORLD, world);
}

/** Refuses a save that this version of this game must not touch. */
export function checkOrigin(save: Pick<Save, "game" | "version">, game: Pick<GameInfo, "id" | "version">): void {
  if (save.game !== game.id) {
    throw new RestpointError(
      "save-foreign",
      `This save belongs to another game, "${save.game}", not to "${game.id}". It has been left as it is.`,
    );
  }
  if (save.version > game.version) {
    throw new RestpointError(
      "save-newer",
      `This save is from a newer version of the game (${save.version}; this is ${game.version}). Update the game to open it.`,
    );
  }
}

/** Refuses a format from a later restpoint. */
export function checkFormat(data: unknown): void {
  const format = isPlainObject(data) ? data["format"] : undefined;
  if (typeof format === "number" && format > FORMAT) {
    throw new RestpointError(
      "save-newer",
      `This save is in a newer format (${format}; this game reads ${FORMAT}). Update the game to open it.`,
    );
  }
}

/** `data` as a save. Throws unless each field has the right type. */
export function asSave(data: unknown): Save {
  checkFormat(data);
  if (!isPlainObject(data)) throw unreadable("it is not a restpoint save.");
  const field = badField(HEADER, data) ?? badWorldField(data["world"]);
  if (field) throw unreadable(`its "${field}" is missing or malformed.`);
  return data as unknown as Save; // Just checked.
}

/** Like `copyJson`, for data that contains the state, such as a save or a recording, and so may be nested deeper. */
export function copyWrapped<T>(data: T, name: string): T {
  return copyJson(data, name, "Found", { maxDepth: MAX_WRAPPED_DEPTH });
}
