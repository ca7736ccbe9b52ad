// A bookmark: all canonical state as plain JSON, for tests and tools. Unlike a file, it may be edited.
import { isPlainObject, type Json, RestpointError } from "../../src/core/data";
import type { World } from "../../src/core/graph";
import { knownKeys } from "./added-fields";
import { badWorldField, copyWrapped, type GameInfo, type Save } from "./save";
import { type Upgraded, upgrade } from "./upgrade";

/** All canonical state, with the game and the version that it belongs to. */
export interface Bookmark extends World {
  readonly game: string;
  readonly version: number;
  /** As in a save, it tells a field that an update has added since from one that play deleted. */
  readonly known?: string;
}

/** A bookmark that shares nothing with `world`. */
export function toBookmark(world: World, { id, version, known }: GameInfo): Bookmark {
  return copyWrapped({ game: id, version, known, ...world }, "bookmark");
}

/** A guess at `known` for a bookmark with none: the current initial keys, without the top-level ones that it lacks. */
function guessKnownKeys(world: World, { state }: GameInfo): string {
  const root = (name: "player" | "session"): Json =>
    Object.fromEntries(Object.entries(state.initial[name] as object).filter(([key]) => key in (world[name] as object)));
  return knownKeys({ player: root("player"), session: root("session") });
}

/** The save in play with a bookmark's world, upgraded as any save is. Throws if the game can't rest at its position. */
export function fromBookmark(bookmark: Bookmark, model: { readonly game: GameInfo; save(): Save }): Upgraded {
  const field = isPlainObject(bookmark) && Number.isInteger(bookmark.version) ? badWorldField(bookmark) : "version";
  if (field)
    throw new RestpointError("bad-argument", `This is not a bookmark: its "${field}" is missing or malformed.`);
  const { game, version, known, ...world } = copyWrapped(bookmark, "bookmark");
  const timers = world.timers.toSorted((a, b) => a.at - b.at);
  const stored = { ...model.save(), game, version, undo: undefined, world: { ...world, timers } };
  const opened = upgrade(
    { ...stored, known: typeof known === "string" ? known : guessKnownKeys(world, model.game) },
    model.game,
  );
  const reset = opened.notices.find(({ kind }) => kind === "reset");
  if (reset)
    throw new RestpointError(
      "bad-argument",
      `The bookmark doesn't fit this game${reset.message.slice(reset.message.indexOf(", because"))}`,
    );
  return opened;
}
