// Canonical state: everything that is hashed and saved.
import { hashText, type Json, type Patch, reconcile, type StreamState } from "../data";

/** A rest node, with the input that it was entered with. */
export interface Spot {
  readonly path: string;
  readonly input?: Json;
  readonly sim?: SimPosition;
  /** The milliseconds that are left of its timeout, while that stands still. */
  readonly left?: number;
}

/** How far a rest node's sim has come. Before its first commit there is none. */
export interface SimPosition {
  readonly tick: number;
  /** The actions that were held in the last tick. An action that isn't among them counts as pressed in the next. */
  readonly held: readonly string[];
}

/** A sub-flow, feature slot or `anywhere` call that the game is inside. */
export interface Frame {
  readonly path: string;
  /** For a contribution to a feature slot, which shares the slot's path: the id of its flow. */
  readonly flow?: string;
  /** For a feature slot: what each contribution receives. */
  readonly input?: Json;
  /** The rest node beneath it, whose screen it covers. */
  readonly over?: Spot;
  /** Called from `anywhere`, so it returns to `over`. */
  readonly returns?: true;
}

/** Where the game rests, and how it came to be there. The path is empty before the first rest node. */
export interface Position extends Spot {
  readonly frames: readonly Frame[];
}

/** A pending timer. At the game time `at`, it becomes an event of this `type`. */
export interface Timer {
  readonly at: number;
  readonly type: string;
  readonly id?: string;
  readonly payload?: Json;
  /** How many timers in a row led to this one with no time between them. */
  readonly chain?: number;
}

/** The id of the timer of a rest node's `timeout`. */
export const TIMEOUT = "~timeout";

/** An event in the inbox, with the game time at which it was posted. */
export interface Posted {
  readonly at: number;
  readonly type: string;
  readonly payload?: Json;
  /** No other event with this key is posted after it. */
  readonly once?: string;
}

/** What the main flow of a game with seats starts with: who is playing, and the host's choices. */
export type MatchStart<Seat extends string = string, Setup = Json | undefined> = {
  readonly seats: readonly Seat[];
} & (undefined extends Setup ? { readonly setup?: Setup } : { readonly setup: Setup });

/** The two roots that a game's own code reads and writes. */
export interface Roots {
  readonly player: Json;
  readonly session: Json;
}

/** All canonical state. It is never changed in place. (`app.world` is a different thing, the `SceneTree`.) */
export interface World extends Roots {
  readonly seed: number;
  readonly streams: Readonly<Record<string, Readonly<StreamState>>>;
  readonly position: Position;
  readonly checkpoint: Position | null;
  /** By due time, then by the order in which they were made. */
  readonly timers: readonly Timer[];
  /** In the order of arrival. */
  readonly inbox: readonly Posted[];
  /** Only a game with seats has it. */
  readonly match?: MatchStart | undefined;
  /** What the game's `result` gave here. With one, the match is over. */
  readonly result?: Json | undefined;
  /** The keys of the newest events that were posted with `once`. */
  readonly once?: readonly string[] | undefined;
}

/** The fields of a world, in the order in which they are hashed. */
const WORLD_FIELDS = ["player", "session", "seed", "streams", "position", "checkpoint", "timers", "inbox"] as const;

const OTHER_FIELDS = WORLD_FIELDS.slice(2);

/** The fields that most worlds lack. They are hashed only in a world that has one of them. */
const OPTIONAL_FIELDS = ["match", "result", "once"] as const;

/** The position of a game that has yet to reach a rest node. */
export const NOWHERE: Position = Object.freeze({ path: "", frames: Object.freeze([]) });

/** The world of a new player. */
export function createWorld({ player, session }: Roots, seed: number, match?: MatchStart): World {
  return { player, session, seed, streams: {}, position: NOWHERE, checkpoint: null, timers: [], inbox: [], match };
}

/** A string that stands for all of a world, the order of its keys included. */
export function hashWorld(world: World): string {
  const { match, result, once } = world;
  const more = (match ?? once ?? result) === undefined ? [] : [{ match, result, once }];
  return hashText(JSON.stringify([...WORLD_FIELDS.map((field) => world[field]), ...more]));
}

/** Whether two worlds have all but their roots in common, by identity. */
export function sameButRoots(a: World, b: World): boolean {
  const sameLists = a.streams === b.streams && a.timers === b.timers && a.inbox === b.inbox;
  const sameMatch = a.match === b.match && a.result === b.result && a.once === b.once;
  return sameLists && sameMatch && a.position === b.position && a.checkpoint === b.checkpoint && a.seed === b.seed;
}

/** The patches that turn one world into another. `roots` holds those of the player and session, if they are known. */
export function diffWorlds(from: World, to: World, roots?: readonly Patch[]): readonly Patch[] {
  if (roots && sameButRoots(from, to)) return roots;
  const patches = [...(roots ?? [])];
  for (const field of roots ? OTHER_FIELDS : WORLD_FIELDS) reconcile(field, from[field] as Json, to[field], patches);
  for (const field of OPTIONAL_FIELDS) {
    const [before, after] = [from[field], to[field]] as (Json | undefined)[]; // A world is JSON.
    if (before === after) continue;
    if (after === undefined) patches.push({ op: "remove", path: [field] });
    else if (before === undefined) patches.push({ op: "add", path: [field], value: after });
    else reconcile(field, before, after, patches);
  }
  return patches;
}
