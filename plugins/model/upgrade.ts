// Makes any save of this game one that today's graph can run, or refuses it.
import {
  checkShape,
  copyJson,
  DEVELOPMENT,
  equalJson,
  isSchema,
  type Json,
  quoteAll,
  type Shape,
} from "../../src/core/data";
import {
  dateAt,
  findRest,
  fitMatch,
  fitPosition,
  framesAround,
  NOWHERE,
  type Position,
  type Reading,
  reopenPosition,
  type StateTypes,
  timeoutIn,
  type World,
  withTimeout,
} from "../../src/core/graph";
import { addNewFields } from "./added-fields";
import { hasNewField, nextKnown, parseKnown, retiredPaths } from "./known-keys";
import { migrate, migrationFailed, refuseDropped } from "./migrate";
import { checkOrigin, copyWrapped, type GameInfo, type Save } from "./save";

/** Something that happened to a save as it was opened. The save from before is kept as a backup. `set-aside` is the exception: it stands for as long as any event is set aside. */
export interface Notice {
  readonly kind: "damaged" | "migrated" | "reset" | "schema" | "set-aside";
  readonly message: string;
  /** A `reset` that a migration asked for. */
  readonly intended?: true;
  /** A field has gone and another has come with no migration, so this may be a forgotten rename. */
  readonly renamed?: true;
}

/** A save that is ready to play. */
export interface Upgraded {
  readonly save: Save;
  readonly notices: Notice[];
  /** It is no longer what was stored. */
  readonly changed: boolean;
}

function schemaProblem(shape: Shape | undefined, value: Json, name: string): string | undefined {
  // Some schemas change what they check, so they get a copy.
  const checked = isSchema(shape) ? checkShape(shape, copyWrapped(value, name), name) : undefined;
  return typeof checked === "string" ? checked : undefined;
}

function checkpointOf({ checkpoint }: World, { graph }: GameInfo, state: Reading<StateTypes>): Position | null {
  const fitted = checkpoint && fitPosition(graph, checkpoint);
  if (!fitted || !graph.rests.get(fitted.path)?.some(({ def }) => def.checkpoint)) return null;
  const reopened = reopenPosition(graph, fitted, state);
  return typeof reopened === "string" ? null : reopened;
}

function fallback(checkpoint: Position | null, { graph: { safe } }: GameInfo): Position {
  return checkpoint ?? (safe ? { path: safe.path, frames: framesAround(safe) } : NOWHERE);
}

/** An update may have given the rest node a timeout, changed it or taken it away. */
function fitTimeout(world: World, afresh: boolean, now: number, { graph }: GameInfo): World {
  const at = findRest(graph, world.position);
  if (!afresh && at?.def.timeout && world.position.left !== undefined) return world;
  return withTimeout(world, at, now, afresh ? undefined : timeoutIn(world)?.at);
}

/** Migrates a save, adds new fields, checks the schemas and finds its position. Throws without changing `stored`. */
export function upgrade(stored: Save, game: GameInfo): Upgraded {
  checkOrigin(stored, game);
  const { initial, schema } = game.state;
  const notices: Notice[] = [];
  const migrates = stored.version < game.version;
  const known = stored.known === game.known ? undefined : parseKnown(stored.known);
  const { world, sessionDropped } = migrate(stored.world, stored.version, game);
  const roots = known ? addNewFields(world, stored.world, initial, known) : world;

  const problem = schemaProblem(schema.player, roots.player, "player");
  if (problem && migrates) throw migrationFailed(game.version - 1, `left a player that fails the schema: ${problem}.`);
  refuseDropped(stored, roots.player, game);
  const fitted = world.position.path === "" ? NOWHERE : fitPosition(game.graph, world.position);
  const state = {
    player: roots.player,
    session: roots.session,
    now: stored.moment.game,
    date: dateAt(stored.moment.device, undefined),
  };
  const reopened = fitted
    ? reopenPosition(game.graph, fitted, state)
    : `its position, "${world.position.path}", no longer exists`;
  const lost = sessionDropped
    ? "a migration gave up its session"
    : typeof reopened === "string"
      ? reopened
      : schemaProblem(schema.session, roots.session, "session");
  const retired = known ? retiredPaths(known, lost ? { ...roots, session: {} } : roots, initial) : [];
  const kept =
    retired.length > 0 ? `The save holds ${quoteAll(retired)}, which the game no longer has. Nothing was deleted.` : "";
  if (known && kept && !migrates)
    notices.push({ kind: "schema", message: kept, ...(hasNewField(known, initial) && { renamed: true }) });
  // With no migration to blame, the game's own play wrote this. Refusing it would lock the player out.
  if (problem) notices.push({ kind: "schema", message: `The saved player fails the schema: ${problem}.` });
  if (migrates)
    notices.push({
      kind: "migrated",
      message: `The save was migrated from version ${stored.version} to ${game.version}. ${kept}`.trim(),
    });

  const last = checkpointOf(world, game, state);
  const position = lost || typeof reopened === "string" ? fallback(last, game) : reopened;
  if (lost)
    notices.push({
      kind: "reset",
      message: `The game opened at "${position.path}" with a fresh session, because ${lost}.`,
      ...(sessionDropped && { intended: true }),
    });

  const { seed, streams, timers, inbox, once } = world;
  const session = lost ? copyJson(initial.session) : roots.session;
  const checkpoint = lost && position.path ? position : last;
  const match = fitMatch(game.graph.match, world.match);
  const result = game.graph.match.result && !lost ? world.result : undefined;
  const placed = {
    player: roots.player,
    session,
    seed,
    streams,
    position,
    checkpoint,
    timers,
    inbox,
    match,
    result,
    once,
  };
  const next = fitTimeout(placed, Boolean(lost), stored.moment.game, game);
  const moved =
    next !== placed ||
    match !== world.match ||
    result !== world.result ||
    !equalJson([position, checkpoint], [world.position, world.checkpoint], true);
  // No earlier release can open a save that has been migrated, so it needn't remember their keys.
  const remembered = known && !migrates ? nextKnown(known, roots, initial, Boolean(lost)) : game.known;
  return {
    // The copy checks the JSON rules, which only a forged record can break.
    save: {
      ...stored,
      version: game.version,
      known: remembered,
      world: DEVELOPMENT ? copyWrapped(next, "save") : next,
    },
    notices,
    changed: remembered !== stored.known || moved || notices.length > 0,
  };
}
