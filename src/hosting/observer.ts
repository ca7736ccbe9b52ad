// What a host is told of its matches, for its log and its metrics.
import type { Fault } from "../room";

/** Hears what happens. Of all that it is given, only an `error` can hold a secret. */
export interface Observer {
  /** Records have been stored, in so many milliseconds. */
  stored(records: number, ms: number): void;
  /** A game's own code has failed. */
  fault(code: string, game: string, fault: Fault): void;
  /** The host or its store has failed. */
  failed(what: "read" | "append" | "room" | "request" | "sweep", error: unknown, code?: string): void;
  /** A client has been turned away, with this code. */
  refused(code: string): void;
}
