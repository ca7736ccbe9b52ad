// Writes rest points to the storage. It merges the moves of one task into a record, compacts the records, retries a
// failed write, and never overwrites another writer.
import { hasCode, type Json, messageOf, type Patch, RestpointError, reconcile } from "../../src/core/data";
import { diffWorlds, type World } from "../../src/core/graph";
import type { TimeSource } from "../time";
import { type BackupReason, keepBackup } from "./backups";
import { batchRecord, firstRecords, type ParsedRecords, snapshotRecord } from "./records";
import type { Save } from "./save";
import { type Awaitable, type SaveStorage, type SlotWriter, staleError } from "./storage/contract";

/** What a writer saves, where, and its callback. */
export interface WriterSetup {
  readonly storage: SaveStorage;
  readonly slot: string;
  readonly real: TimeSource;
  /** The parts of the save that change in play. */
  readonly live: Pick<Save, "setAside" | "moment" | "matches" | "lineage"> & {
    readonly world: World;
    readonly moves: number;
  };
  /** The undo history of the present world. */
  undo(): Json | undefined;
  save(revision: number): Save;
  /** The writer began or ceased to fail, or went stale. */
  changed(): void;
}

/** With this many writes under way, the next moves wait and merge. */
const MAX_IN_FLIGHT = 64;
/** Used in place of `queueMicrotask`, which in Chromium takes a quarter of the time of a small move. */
const SOON = Promise.resolve();
const MIN_RETRY_MS = 50;
const MAX_RETRY_MS = 3000;

/**
 * The most characters of batches that may follow a snapshot. More means fewer snapshots to write, and a slower open.
 */
function maxTailSize(snapshotSize: number): number {
  return Math.max(4096, Math.min(snapshotSize, 16_384), snapshotSize / 8);
}

/** The writer of one app's slot. */
export class Writer {
  /** Why the last write failed, until one succeeds. */
  error: RestpointError | undefined;
  /** The slot has another owner. What is played here goes to a backup instead. */
  stale = false;
  revision = 0;
  /** How many of the player's moves the slot is known to hold. */
  movesKept: number;
  readonly #setup: WriterSetup;
  /** Where it writes: the game's slot, or a `conflict` backup once it is stale. */
  #slot: string;
  #writer: SlotWriter | undefined;
  /** The slot's newest record when it was read. If the first claim failed, the next one checks it. */
  #newest: string | null = null;
  /** What the storage will hold once the writes under way finish. If undefined, the next write must be a snapshot. */
  #written:
    | (Pick<Save, "setAside" | "undo" | "matches"> & { readonly world: World; readonly time: number })
    | undefined;
  #snapshotSize = 0;
  #tailSize = 0;
  #tailCount = 0;
  #dirty = false;
  /** The patches since `#written`, while they are those of a single rest point. */
  #patches: readonly Patch[] | undefined;
  #queued = false;
  #closed = false;
  /** Backups that must be safe before the slot is written again. */
  readonly #backups: [BackupReason, readonly string[]][] = [];
  readonly #inFlight = new Set<Promise<void>>();
  /** The slot is being replaced by a new snapshot, and other writes wait. */
  #rewriting = false;
  #retryAfter = MIN_RETRY_MS;
  #cancelRetry: (() => void) | undefined;

  constructor(setup: WriterSetup) {
    this.#setup = setup;
    this.#slot = setup.slot;
    this.movesKept = setup.live.moves;
  }

  /** Whether the storage has yet to confirm something. */
  get pending(): boolean {
    return this.#dirty || this.#inFlight.size > 0;
  }

  /** Takes over the slot, unless its newest record is no longer `newest`. */
  async claim(newest: string | null | undefined): Promise<void> {
    this.#newest = newest ?? null;
    let writer: SlotWriter | undefined;
    let lost = false;
    const onStale = (): void => {
      lost = true; // A rival's claim can succeed before this one has returned.
      if (writer && this.#writer === writer) this.#goStale();
    };
    writer = await this.#setup.storage.claim(this.#slot, newest === undefined ? { onStale } : { newest, onStale });
    this.#writer = writer;
    if (lost) this.#goStale();
  }

  /** Goes on from the records that were read, which hold exactly the present save. */
  continueFrom({ save, snapshotSize, tailSize, tailCount }: ParsedRecords): void {
    this.#noteWritten(save.undo);
    this.#snapshotSize = snapshotSize;
    this.#tailSize = tailSize;
    this.#tailCount = tailCount;
  }

  /** Replaces the slot with the present save, once `backup` has been written. */
  replace(backup?: [BackupReason, readonly string[]]): void {
    if (backup) this.#backups.push(backup);
    this.#written = undefined;
    this.mark(undefined);
  }

  /** Notes that the save has changed, by these patches if they are known. It is written when this task's code ends. */
  mark(patches: readonly Patch[] | undefined): void {
    this.#patches = this.#dirty ? undefined : patches;
    this.#dirty = true;
    if (this.#queued) return;
    this.#queued = true;
    void SOON.then(this.#drain);
  }

  /** Resolves once the save as it is now has been written. It tries at once, whatever retry is pending. */
  async flush(durable: boolean): Promise<void> {
    while (this.#rewriting) await Promise.all(this.#inFlight);
    // The clock's last reading is saved too, so that game time can't go back past it.
    const clockMoved = this.#written && !this.#closed && this.#written.time !== this.#setup.live.moment.game;
    if (durable || (clockMoved && !this.#dirty)) this.mark([]);
    if (this.#dirty && !this.#closed) this.#write(durable);
    if (this.#inFlight.size > 0) await Promise.all(this.#inFlight);
    if (this.stale) throw staleError(this.#setup.slot);
    if (this.error) throw this.error;
    if (this.#closed && this.#dirty) throw new RestpointError("stopped", "The game has stopped, and saves no more.");
  }

  /** Writes what is left, and releases the slot. It rejects if the slot lacks some of what was played. */
  async close(): Promise<void> {
    await this.flush(false)
      .catch(() => this.flush(false))
      .catch(() => {}); // A stale writer's flush fails even with nothing to write.
    this.#closed = true;
    this.#cancelRetry?.();
    this.#writer?.release?.();
    if (this.error) throw this.error;
    if (this.#slot !== this.#setup.slot) throw staleError(this.#setup.slot);
  }

  readonly #drain = (): void => {
    this.#queued = false;
    const waits = this.#closed || this.#rewriting || this.#cancelRetry || this.#inFlight.size >= MAX_IN_FLIGHT;
    if (this.#dirty && !waits) this.#write(false);
  };

  #write(durable: boolean): void {
    const writer = this.#writer;
    const written = this.#written;
    if (!writer || !written) {
      this.#rewriting = true;
      const done = (): void => {
        this.#rewriting = false;
      };
      this.#track(this.#rewrite(durable).finally(done));
      return;
    }
    const { world, setAside, moment, matches, lineage } = this.#setup.live;
    const undo = this.#setup.undo();
    const patches = [...(this.#patches ?? diffWorlds(written.world, world))];
    reconcile("undo", written.undo ?? null, undo ?? null, patches);
    reconcile("matches", (written.matches ?? null) as Json, matches ?? null, patches); // Records are text.
    const record = batchRecord(++this.revision, moment, patches, setAside, written.setAside, lineage);
    this.#noteWritten(undo);
    this.#tailSize += record.length;
    this.#tailCount++;
    try {
      this.#track(this.#countMoves(writer.append(record, durable)));
      if (this.#tailSize <= maxTailSize(this.#snapshotSize)) return;
      // The last snapshot and its tail stay, so that the save outlives damage to the new one.
      const keep = this.#tailCount + 1;
      this.#track(writer.compact([this.#snapshot()], keep, false));
    } catch (error) {
      this.#fail(error);
    }
  }

  /** Updates `movesKept` once this write to the game's own slot has finished. */
  #countMoves(write: Awaitable<void>): Awaitable<void> {
    const moves = this.stale ? 0 : this.#setup.live.moves;
    const note = (): void => {
      if (moves <= this.movesKept) return;
      this.movesKept = moves;
      if (this.stale) this.#setup.changed();
    };
    return write ? write.then(note) : note();
  }

  #noteWritten(undo: Json | undefined): void {
    const { world, setAside, moment, matches } = this.#setup.live;
    this.#written = { world, setAside, undo, matches, time: moment.game };
    this.#dirty = false;
  }

  #snapshot(): string {
    const record = snapshotRecord(this.#setup.save(this.revision));
    this.#snapshotSize = record.length;
    this.#tailSize = 0;
    this.#tailCount = 0;
    return record;
  }

  async #rewrite(durable: boolean): Promise<void> {
    const { storage, slot } = this.#setup;
    await Promise.all(this.#inFlight);
    this.#cancelRetry?.();
    this.#cancelRetry = undefined;
    if (this.stale && this.#slot === slot) {
      const record = snapshotRecord(this.#setup.save(this.revision));
      this.#slot = await keepBackup(storage, slot, "conflict", [record]);
      this.#newest = record;
    }
    if (!this.#writer) await this.claim(this.#newest);
    const replaces = this.#backups.length > 0;
    for (let next = this.#backups[0]; next; next = this.#backups[0]) {
      await keepBackup(storage, slot, ...next);
      this.#backups.shift();
    }
    const writer = this.#writer;
    if (!writer) throw staleError(slot);
    this.revision++;
    this.#noteWritten(this.#setup.undo());
    const snapshot = this.#snapshot();
    // A store that has just failed may have room for one copy and not for two.
    await this.#countMoves(writer.compact(this.error ? [snapshot] : firstRecords(snapshot), 0, durable || replaces));
    this.#retryAfter = MIN_RETRY_MS;
    this.#setError(undefined);
  }

  #track(write: Awaitable<void>): void {
    if (!write) return;
    const tracked: Promise<void> = write
      .catch((error: unknown) => this.#fail(error))
      .then(() => {
        this.#inFlight.delete(tracked);
        this.#drain();
      });
    this.#inFlight.add(tracked);
  }

  #fail(error: unknown): void {
    // A later batch may have been written although this one failed, so only a new snapshot is safe.
    this.#written = undefined;
    this.#dirty = true;
    if (hasCode(error, "save-stale")) {
      const wasOwner = !this.stale;
      this.#goStale();
      if (wasOwner) {
        this.mark(undefined);
        return;
      }
    }
    this.#setError(new RestpointError("save-unsaved", `The game is not being saved: ${messageOf(error)}`, error));
    if (this.#cancelRetry || this.#closed) return;
    this.#cancelRetry = this.#setup.real.after(this.#retryAfter, () => {
      this.#cancelRetry = undefined;
      this.#drain();
    });
    this.#retryAfter = Math.min(this.#retryAfter * 2, MAX_RETRY_MS);
  }

  #goStale(): void {
    this.#writer?.release?.();
    this.#writer = undefined;
    this.#slot = this.#setup.slot;
    this.#written = undefined;
    if (this.stale) return;
    this.stale = true;
    this.#setup.changed();
  }

  #setError(error: RestpointError | undefined): void {
    const flipped = !error !== !this.error;
    this.error = error;
    if (flipped) this.#setup.changed();
  }
}
