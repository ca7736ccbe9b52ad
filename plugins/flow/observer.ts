// The runner's observers: the save, undo, the recording, timeouts, bots and the display. None knows another.
import type { Advanced, Due, Posted, Refusal, World } from "../../src/core/graph";
import type { HistoryState } from "./history/history";
import type { Job, Step } from "./job";

/** A job that has ended. */
export interface Finished {
  readonly step: Step;
  /** The world that it began with. */
  readonly from: World;
  readonly result: Advanced;
  /** The new rest point: the result's world, with the posts that came meanwhile. */
  readonly world: World;
}

/** The callbacks of an observer, which implements only those that it needs. */
export interface Observer {
  /** The game begins from a save, a bookmark or its very start. In a replay, `history` is the undo history there. */
  begin?(history: HistoryState | undefined): void;
  finished?(finished: Finished): void;
  /**
   * An event was posted. One that came in mid-transition is reported after that transition, where a replay posts it.
   */
  posted?(post: Posted): void;
  /** The rest point is entered, with the gate still closed. */
  entered?(result: Advanced | undefined): void;
  /** No job is left to run. */
  idle?(): void;
  /** What was under way is dropped, because the game stops or begins again. */
  dropped?(): void;

  /** Handles an intent that the rest node doesn't have, such as `undo`. */
  jobFor?(intent: string, now: number): Job | Refusal | undefined;
  /** A job of the observer's own, to run before the event that is due, if there is one. */
  jobBefore?(due: Due | undefined, now: number): Job | undefined;
  /** Whether the observer plays every seat that the rest node is waiting for. */
  holdsTurn?(): boolean;
  /** Whether it is working out an answer for one of those seats. */
  isThinking?(): boolean;
}
