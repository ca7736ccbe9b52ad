// The chain of migrations that carries an old save to the game's version.
import { isPlainObject, type Json, messageOf, quoteAll, RestpointError } from "../../src/core/data";
import { copyRoot, renamePosition, type World } from "../../src/core/graph";
import type { Migration, OldSave, SaveChanges } from "./migration";
import { badWorldField, copyWrapped, type GameInfo, type Save } from "./save";

/** A migrated world. */
export interface Migrated {
  readonly world: World;
  /** A step returned `session: null`. */
  readonly sessionDropped: boolean;
}

const CHANGEABLE = ["player", "session", "path", "timers", "inbox"];

/** Throws unless the migrations lead, one version a step, to `version`. */
export function checkMigrations(migrations: readonly Migration[], version: number): void {
  const problems: string[] = [];
  const froms = migrations.map(({ from }) => from);
  if (!Number.isInteger(version) || version < 1 || version > 100_000)
    problems.push(`The version is ${version}, and must be a whole number from 1 to 100000.`);
  else {
    const missing = Array.from({ length: version - 1 }, (_, i) => i + 1).filter((from) => !froms.includes(from));
    for (const from of missing.slice(0, 10))
      problems.push(`There is a gap: no migration goes from version ${from} to ${from + 1}.`);
  }
  for (const [index, { from, up }] of migrations.entries()) {
    if (typeof up !== "function") problems.push(`The migration from version ${from} has no \`up\`.`);
    if (froms.indexOf(from) < index) problems.push(`Two migrations go from version ${from}.`);
    if (!(Number.isInteger(from) && from >= 1 && from < version)) {
      problems.push(`A migration goes from version ${from}, but the game's \`version\` is ${version}.`);
    }
  }
  if (problems.length > 0) throw new RestpointError("bad-migrations", problems.join("\n"));
}

/** The error for a step that went wrong. */
export function migrationFailed(from: number, why: string, cause?: unknown): RestpointError {
  return new RestpointError(
    "migration-failed",
    `The migration from version ${from} to ${from + 1} ${why} The save has been left as it is.`,
    cause,
  );
}

function callUp({ up }: Migration, { player, session, timers, inbox }: World, path: string): SaveChanges {
  const old = copyWrapped({ player, session, path, timers, inbox }, "save") as OldSave<object, object>; // A copy may be changed.
  const changes: unknown = up(old);
  if (!isPlainObject(changes))
    throw new TypeError("it must return an object of changes, such as { player }, and not a promise");
  const unknown = Object.keys(changes).filter((key) => !CHANGEABLE.includes(key));
  if (unknown.length > 0)
    throw new TypeError(`it returned ${quoteAll(unknown)}, and may only return ${quoteAll(CHANGEABLE)}`);
  // A change made in place counts too: dropping it would lose data without a word.
  return { ...old, ...Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined)) };
}

function renamedPath(migration: Migration, world: World, path: string): string {
  try {
    return callUp(migration, world, path).path ?? path;
  } catch {
    // The session belongs to another position, so `up` may miss what it expects here. That must not lock the player out.
    return path;
  }
}

/** The session after a step. One that was dropped is only passed to later steps, so an invalid one isn't an error. */
function sessionAfter(changes: SaveChanges, world: World, dropped: boolean): World["session"] {
  try {
    return copyRoot(changes.session, "session", "it returned");
  } catch (error) {
    if (dropped) return world.session;
    throw error;
  }
}

function applyStep(migration: Migration, { world, sessionDropped }: Migrated, game: GameInfo): Migrated {
  const { position, checkpoint } = world;
  const changes = callUp(migration, world, position.path);
  const rename = (path: string): string => {
    if (path === position.path) return changes.path ?? path;
    const renamed = renamedPath(migration, world, path);
    // A step that sends every path to one node is moving the player, and renames no node that still exists.
    return renamed === changes.path && game.graph.rests.has(path) ? path : renamed;
  };
  const dropped = sessionDropped || changes.session === null;
  const next = {
    ...world,
    player: copyRoot(changes.player, "player", "it returned"),
    session: sessionAfter(changes, world, dropped),
    position: position.path === "" ? position : renamePosition(position, rename),
    checkpoint: checkpoint && renamePosition(checkpoint, rename),
    timers: copyWrapped(changes.timers ?? [], "timers").toSorted((a, b) => a.at - b.at),
    inbox: copyWrapped(changes.inbox ?? [], "inbox").map((event) => ({ at: 0, ...event })),
  };
  const field = badWorldField(next);
  if (field) throw new TypeError(`its "${field === "position" ? "path" : field}" is malformed`);
  return { world: next, sessionDropped: dropped };
}

/** Runs each step from `version` on, over copies. */
export function migrate(world: World, version: number, game: GameInfo): Migrated {
  let result: Migrated = { world, sessionDropped: false };
  for (let from = version; from < game.version; from++) {
    try {
      const migration = game.migrations.find((each) => each.from === from);
      if (!migration) throw new TypeError("the game has no such step");
      result = applyStep(migration, result, game);
    } catch (error) {
      const hint = result.sessionDropped ? " An earlier step gave the session up, so it may have an older shape." : "";
      throw migrationFailed(from, `failed: ${messageOf(error).replace(/\.$/, "")}.${hint}`, error);
    }
  }
  return result;
}

/** Without a schema, a step that forgot `...player` would lose the rest of it unnoticed. */
export function refuseDropped({ world, version }: Save, player: Json, game: GameInfo): void {
  const has = (root: Json, key: string): boolean => Object.hasOwn(root as object, key);
  const needed = Object.keys(game.state.initial.player as object);
  const dropped = needed.filter((key) => has(world.player, key) && !has(player, key));
  for (let from = version; dropped.length > 0; from++) {
    const after = migrate(world, version, { ...game, version: from + 1 }).world.player;
    const gone = dropped.filter((key) => !has(after, key));
    if (gone.length === 0) continue;
    throw migrationFailed(
      from,
      `left out ${quoteAll(gone)}, which the player still needs. Return { player: { ...player, ... } }, or, if the name has come back since, set it in a later step.`,
    );
  }
}
