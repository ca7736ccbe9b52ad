// Keeps each record in localStorage until IndexedDB confirms it, since WebKit drops queued writes when a page closes.
// biome-ignore-all lint/style/noRestrictedGlobals: this storage is the browser's, and no game logic sees it.
import { hasCode } from "../../../src/core/data";

/** A record that may not have reached IndexedDB. */
export interface Entry {
  /** Its key in localStorage. */
  readonly key: string;
  readonly epoch: number;
  readonly index: number;
  readonly record: string;
}

/** The unconfirmed records of one slot. */
export interface Journal {
  /** Keeps `record` until `write` settles. Without a record, the write is one that the journal can't repeat. */
  protect(write: Promise<unknown>, epoch: number, index: number, record?: string): void;
  entries(): Entry[];
  drop(entries: readonly Pick<Entry, "key">[]): void;
}

/** Where localStorage is full or turned off, IndexedDB works as it would without a journal. */
function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** The journal of a slot in the database `name`. */
export function journalOf(name: string, slot: string): Journal {
  const prefix = `restpoint-journal:${JSON.stringify([name, slot])}`;
  /** Unconfirmed writes that the journal lacks. A record after such a gap would read as damage. */
  let gaps = 0;

  function drop(entries: readonly Pick<Entry, "key">[]): void {
    for (const { key } of entries) attempt(() => localStorage.removeItem(key));
  }

  function put(key: string, record: string): true {
    localStorage.setItem(key, record);
    return true;
  }

  function entryAt(key: string): Entry[] {
    const [, epoch, index] = (key.startsWith(prefix) && /^(\d+)\/(\d+)$/.exec(key.slice(prefix.length))) || [];
    const record = index ? localStorage.getItem(key) : null;
    return record === null ? [] : [{ key, epoch: Number(epoch), index: Number(index), record }];
  }

  return {
    drop,
    entries: () => attempt(() => Object.keys(localStorage).flatMap(entryAt)) ?? [],
    protect(write, epoch, index, record) {
      const key = `${prefix}${epoch}/${index}`;
      const kept = gaps === 0 && record !== undefined && attempt(() => put(key, record));
      if (!kept) gaps++;
      const done = (): unknown => (kept ? drop([{ key }]) : gaps--);
      write.then(
        done,
        // A closing page may be told that its write was aborted, so the record stays for the next claim.
        (error) => (!kept || hasCode(error, "save-stale")) && done(),
      );
    },
  };
}
