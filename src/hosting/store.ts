// Where matches are kept. It is all that differs between the hosts.
import type { Summary } from "../room";

/** Some of a match's records, with the revision of the first. */
export interface Records {
  readonly from: number;
  readonly records: readonly string[];
  /** A shared store says when the match was made, or `null` if there is none, since a code may be used again. */
  readonly madeAt?: number | null;
}

/**
 * `conflict`: the match had more records than the append followed. `refused`: it is certain that nothing was written,
 * as on a full disk. Where the store can't tell, it rejects instead.
 */
export type Appended = "stored" | "conflict" | "refused";

/** The records of matches, each of which is only ever appended to. */
export interface RecordStore {
  /** Other processes may write to the same matches. Then each append comes with its summary. */
  readonly shared: boolean;
  /**
   * Adds all of `records` or none, after exactly `revision` others. It resolves once they would outlast a power cut.
   * In a shared store, a match that has another `madeAt` is a conflict, and `remove` leaves it alone.
   */
  append(
    code: string,
    revision: number,
    records: readonly string[],
    summary: Summary | undefined,
    madeAt?: number,
  ): Promise<Appended>;
  /** The records from the revision `from` on, or else from the newest snapshot. There are none if there is no such match. */
  read(code: string, from?: number): Promise<Records>;
  /** Deletes a match, unless it has more than `revision` records by now. */
  remove(code: string, revision: number, madeAt?: number): Promise<void>;
}

/** Finds matches by their summaries. */
export interface Directory {
  /** Up to `most` of the matches in which this player has a seat: the unfinished ones first, then the latest first. */
  matchesOf(player: string, most: number): Promise<Summary[]>;
  /** The codes of a few matches of this game that are waiting for strangers, the oldest first. */
  waiting(game: string): Promise<string[]>;
  /** Runs `work` while no other process runs any under this key, unless that one takes too long. */
  exclusive?<T>(key: string, work: () => Promise<T>): Promise<T>;
}

/** The store of a process that holds many matches. */
export interface MatchStore extends RecordStore, Directory {
  /**
   * The matches whose moment to wake has come. A store that isn't shared may leave out those up to `since`, and one that
   * is may leave out those that it has just given to any process.
   */
  due(since: number, now: number): Promise<string[]>;
  /** `listener` gets the code of a match that another process has appended to, or no code if it may have missed some. */
  watch?(listener: (code?: string) => void): void;
  /** Rejects unless the store is working. */
  check(): Promise<void>;
  close(): Promise<void>;
}
