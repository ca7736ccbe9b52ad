// What a storage must do. It only keeps lists of text records; what they mean is the model's business.
import { RestpointError } from "../../../src/core/data";

/** A value now or later. A storage that can answer at once should. */
export type Awaitable<T> = T | Promise<T>;

/**
 * How long a browser keeps a save. `session`: until it closes. `uncertain`: perhaps only as long. `week`: until the
 * player has been away for seven days. `evictable`: while the disk has room. `persistent`: until the player clears it.
 */
export type Lifetime = "session" | "uncertain" | "week" | "evictable" | "persistent";

/** How to take over a slot. */
export interface Claim {
  /** If given, the claim fails as stale unless this is the slot's newest record (`null`: unless it has none). */
  readonly newest?: string | null;
  /** A storage that can tell calls this as soon as a later claim succeeds. */
  readonly onStale?: () => void;
}

/**
 * The right to write one slot, until the slot is claimed again or removed. After that each write changes
 * nothing and fails with `staleError`. Writes are atomic, and take effect in the order of the calls.
 */
export interface SlotWriter {
  /** Adds a record. With `durable`, it has to survive a power cut before this returns. */
  append(record: string, durable: boolean): Awaitable<void>;
  /** Adds `records`, and drops all but the newest `keep` of those before them. With `keep` 0 it must be one step. */
  compact(records: readonly string[], keep: number, durable: boolean): Awaitable<void>;
  /** No more writes will come. */
  release?(): void;
}

/** Where saves are kept. */
export interface SaveStorage {
  /** The slots that hold records. */
  list(): Awaitable<string[]>;
  /**
   * A slot's records, oldest first; none if there is no save. It throws if it can't tell. To save time, it may leave
   * out those before the newest one that passes `from`.
   */
  read(slot: string, from?: (record: string) => boolean): Awaitable<string[]>;
  /** Becomes the slot's only writer. The records stay as they are. */
  claim(slot: string, claim?: Claim): Awaitable<SlotWriter>;
  /** Removes a slot's records. */
  remove(slot: string): Awaitable<void>;
  /** For a storage that other games share: the part that belongs to this one. */
  forGame?(id: string): SaveStorage;
  /** For a storage that may erase saves by itself: how long they last. `onChange` is called when the answer changes. */
  lifetime?(onChange?: () => void): Lifetime;
  /** Closes files and connections. The next call opens them again. */
  close?(): Awaitable<void>;
}

/** The part of `storage` that belongs to one game: all of it, unless games share it. */
export function storageOf(storage: SaveStorage, gameId: string): SaveStorage {
  return storage.forGame?.(gameId) ?? storage;
}

/** What a storage throws at a writer whose slot has been taken over. */
export function staleError(slot: string): RestpointError {
  return new RestpointError(
    "save-stale",
    `The save "${slot}" has been opened somewhere else. Open it again to play here.`,
  );
}
