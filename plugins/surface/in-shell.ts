// What a shell holds of the match that it is showing.
import type { Log } from "../../src/core/kernel";
import type { FlowApi } from "../flow";
import type { Model } from "../model";

/** As much of a running match as its shell needs. */
export interface MatchApp {
  readonly flow: FlowApi;
  readonly model: Model;
  readonly log: Log;
  stop(): Promise<void>;
}

/** A match that is running in a shell. */
export interface InShell {
  /** The game that it is a match of. */
  readonly game: object;
  /** Its app, once that has started. */
  readonly app: MatchApp | undefined;
  readonly started: Promise<MatchApp>;
  /** Says whether something of the shell's lies over it, which pauses it. */
  cover(covered: boolean): void;
  /** Resolves once nothing lies over it. */
  uncovered(): Promise<void>;
  stop(): Promise<void>;
}
