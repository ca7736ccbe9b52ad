// Makes a room's new records, and decides when the next snapshot is due.
import { type Entry, note, type Stored, snapshotOf, toRecord } from "./records";

/** A new snapshot is written once the records since the last are longer than both it and this many characters. */
const LONGEST_TAIL = 65_536;

/** Counts the records of one match, and makes its new ones. */
export class Journal {
  /** How many records the match has. */
  revision = 0;
  /** The revision of its newest snapshot. */
  snapshot = 0;
  /** Where new records go. */
  records: string[] = [];
  readonly #stored: Stored;
  /** The characters in the newest snapshot, and in the records since. */
  #size = 0;
  #tail = 0;

  constructor(stored: Stored) {
    this.#stored = stored;
  }

  get needsSnapshot(): boolean {
    return this.#tail > LONGEST_TAIL && this.#tail > this.#size;
  }

  /** Counts a record that is stored already. */
  count({ length }: string, isSnapshot: boolean): void {
    if (isSnapshot) {
      this.snapshot = this.revision;
      this.#size = length;
    }
    this.#tail = isSnapshot ? 0 : this.#tail + length;
    this.revision++;
  }

  /** Makes the record of an entry, and applies the entry to the match in memory. */
  append(entry: Entry): void {
    const record = toRecord(entry);
    note(this.#stored, entry);
    this.records.push(record);
    this.count(record, "snapshot" in entry);
  }

  appendSnapshot(begins?: true): void {
    this.append(snapshotOf(this.#stored, begins));
  }
}
