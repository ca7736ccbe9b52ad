// `Table`: all that a view can read of a game in play, and the gate through which it answers.
import type { Json, RestpointError } from "../../src/core/data";
import type { Answer, Position, Refusal } from "../../src/core/graph";
import type { On } from "../../src/core/kernel";
import type { Committed, FlowPluginEvents } from "./plugin-events";

/** What the gate says to an answer. */
export type Verdict = { readonly ok: true } | Refusal;

/** `app.flow.gate`, before a game's types are put on it. */
export interface Gate {
  /** Takes an answer. If every body on its way is sync, the transition is over when this returns. */
  answer(answer: Answer): Verdict;
  /** What `answer` would say. Like `answer` it first takes the timers that are due, and it changes nothing else. */
  can(answer: Answer): Verdict;
  /** What the rules say at a position, such as the one beneath a popup, whether or not the gate is busy. */
  check(answer: Answer, position: Position): Verdict;
  /** The answers that the gate would take from this seat, or else from anybody, as far as they can be listed. */
  legal(seat?: string): Answer[];
  /** Whether the gate is closed for now. */
  readonly busy: boolean;
  /** Whether a rule that was checked at this rest point read the time, so that its verdict may change with no move. */
  readonly timed: boolean;
  /** Says whether a pointer is down, which delays entry to a node marked `over`. */
  pointer(down: boolean): void;
}

/** Who has a seat. */
export interface Player<Seat = string> {
  readonly seat: Seat;
  /** Text that a player may have typed. */
  readonly name: string;
  readonly bot: boolean;
  /** Always true on one device. */
  readonly connected: boolean;
}

/** A match, as the screen of one seat knows it. */
export interface MatchView<Seat = string> {
  /** The seat that is looking; `null` for a spectator. */
  readonly seat: Seat | null;
  readonly players: readonly Player<Seat>[];
  /** The seats that the rest node is waiting for. It is empty at a node that any seat may answer. */
  readonly turn: readonly Seat[];
  readonly setup: Json | undefined;
  /** What the game's `result` gave, once the match is over. */
  readonly result: Json | undefined;
  /** The seat that is to be given the device, while the cover is up. */
  readonly handTo: Seat | undefined;
  /** The match is on a server, so only `seat` is played at this device. */
  readonly online?: true;
}

/** A game in play, for a view. In a game with seats or secrets, it shows only what one seat sees. */
export interface Table {
  /** The committed state, which keeps its identity until it changes. */
  readonly state: Committed;
  /** The last rest node that was entered, with what lies beneath it. */
  readonly position: Position;
  /** Why nothing moves any more, if that is so: the game has stopped or failed, or its save is open somewhere else. */
  readonly halted: RestpointError | undefined;
  readonly gate: Gate;
  readonly on: On<FlowPluginEvents>;
  /** Only a game with seats has it. It keeps its identity until it changes. */
  readonly match?: MatchView | undefined;
  /** Takes the cover off, once the device has been passed on. */
  uncover?(): void;
  /** For tools: shows the game as this seat, or with `undefined` goes back to whoever has the device. */
  lookAs?(seat: string | null | undefined): void;
}
