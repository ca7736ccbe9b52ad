// What the flow plugin tells its listeners.
import type { Edge, Refusal } from "../../src/core/graph";
import type { Emit, Log } from "../../src/core/kernel";
import type { SetAside } from "../model";

/** The committed state. In mid-transition, `path` is the node that is running. */
export interface Committed<Path = string, Player = unknown, Session = unknown> {
  readonly path: Path;
  readonly player: Player;
  readonly session: Session;
}

/** One failed attempt at a transition. */
export interface FlowError {
  readonly path: string;
  readonly rolledBackTo: string;
  /** The transition is about to be tried again. */
  readonly retry: boolean;
  readonly error: unknown;
}

/** The events of the flow plugin. */
export interface FlowPluginEvents {
  /** The game is about to go on from a save, a bookmark or its very start. */
  "flow:begin": undefined;
  /** An edge is being shown. If a later body of its transition waits and then fails, it is rolled back. */
  "flow:edge": Edge;
  /** A transition has reached the rest node at `path`, and can no longer be rolled back. */
  "flow:transition": { readonly path: string; readonly edges: readonly Edge[] };
  /** `app.state` has changed. */
  "flow:state": Committed;
  /** A rest point has been reached. An answer sent from here is taken once the listeners are done. */
  "flow:rest": { readonly path: string };
  /** The screen shows another seat, or something about the players has changed. */
  "flow:seat": undefined;
  /** In an online match, the server has refused an answer that the gate took, and the move has been taken back. */
  "flow:refused": Refusal;
  /** A hint has been released. */
  "flow:hint": { readonly kind: string; readonly payload: unknown };
  "flow:error": FlowError;
  /** An event kept failing. */
  "flow:set-aside": SetAside;
  /** A failure inside `safeNode` has ended the game. */
  "flow:halt": { readonly error: unknown };
}

/** The log and the events, for the parts of the plugin. */
export interface Reporter {
  readonly log: Log;
  readonly emit: Emit<FlowPluginEvents>;
  /** Whether the event has a listener. */
  readonly heard: (event: keyof FlowPluginEvents) => boolean;
}
