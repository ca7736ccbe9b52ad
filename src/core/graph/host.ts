// What `advance` is given and what it gives back: the seam between live play, a search and a server.
import type { Draft, Freezing, Json, Patch, StreamState } from "../data";
import type { NodePlace, Place } from "./define/place";
import type { Effect } from "./effects";
import type { Calendar } from "./time/date";
import type { Posted, Roots, SimPosition, World } from "./world";

/** The state after some ticks of a sim. */
export interface TickResult extends Pick<World, "streams"> {
  /** The sim's private copy, which has yet to be checked. */
  readonly session: Json;
  readonly sim: SimPosition;
  readonly posts: readonly Posted[];
}

/** One committed edge. */
export interface Edge {
  /** The path of the node that was left. */
  readonly node: string;
  readonly outcome: string;
  readonly payload: unknown;
  /** The path of the node that is entered. */
  readonly next: string;
}

/** An edge, with the state after it and the hints of the node that it left. */
export interface PassedEdge extends Edge {
  readonly roots: Roots;
  readonly hints: readonly Effect[] | undefined;
  /** In a game with seats or secrets, the cosmetic effects that the node waited for. Those of a group began together. */
  readonly waits: readonly (readonly Effect[])[] | undefined;
}

/** A transition that failed at a place. The world that it started from is untouched. */
export interface Failure {
  readonly ok: false;
  readonly error: unknown;
  readonly at: Place;
  /** It failed inside a call from `anywhere`. */
  readonly inDetour: boolean;
}

/** A transition that reached a rest node. */
export interface Arrival {
  readonly ok: true;
  readonly world: World;
  readonly at: NodePlace;
  readonly edges: readonly PassedEdge[];
  /** What changed in `player` and `session`. */
  readonly patches: readonly Patch[];
  /** It passed a barrier node, so play must wait until the save is on disk. */
  readonly barrier: boolean;
  /** Undo can't go back past it. */
  readonly endsUndo: boolean;
  /** The outside objects that bodies put into the state for the first time, with the first node that did. See `FirstPlays`. */
  readonly inserted: { readonly node: string; readonly objects: object[] } | undefined;
  /** It depended on nothing but its input: no effect gave a result, and no time passed. */
  readonly repeatable: boolean;
}

/** All that a transition needs from outside: the clock, effect handlers and a policy for failures. */
export interface Host {
  /** Read as each attempt begins. Once it aborts, nothing that the attempt does counts. */
  readonly signal: AbortSignal;
  readonly freezing: Freezing;
  /** With none, the date is the game time in UTC. */
  readonly calendar?: Calendar | undefined;
  /** How many more times a failed transition may be tried. It is read after each failure. */
  readonly retries: number;
  /** The game time after a body that awaited. */
  now(): number;
  perform(effect: Effect): Promise<unknown>;
  /** Called after each failed attempt. Unless it returns true, `advance` ends there, with the failure. */
  failed(failure: Failure, retry: boolean): boolean;
  /** Called before a body runs an effect or awaits, with the edges so far, so that the screen can show them first. */
  waits?(edges: readonly PassedEdge[]): void;
  /** Gives a new state to each stream that a body opens, so that no draw can be foreseen from earlier ones. */
  readonly entropy?: (() => StreamState) | undefined;
  /** Called as each edge commits, though its transition may yet fail. */
  passed?(edge: PassedEdge): void;
  /** Takes the place of immer's drafts. */
  readonly draft?: ((roots: Roots) => Draft<Roots>) | undefined;
  /** Called for each outcome that is followed: of a node, of a sub-flow or of a slot. A call from `anywhere` counts as one. */
  readonly followed?: ((place: Place, outcome: string) => void) | undefined;
  /** Called when the game reads `now`, `date` or `late`. */
  readonly readTime?: (() => void) | undefined;
}
