// Saves in IndexedDB.
//
// A move has to reach the disk even if the tab closes in the same task, so an append can't wait to check that it
// still owns the slot. Instead each claim begins a new epoch, and records are keyed [slot, epoch, index]. The
// slot's head says where each earlier epoch ends, so whatever a stale tab adds lies beyond that and is never read.
import { withCacheCopy } from "./cache-copy";
import { type Claim, type SaveStorage, type SlotWriter, staleError } from "./contract";
import { type Connection, createConnection, isNamed, resultOf } from "./indexed-db";
import { type Entry, type Journal, journalOf } from "./journal";
import { isWebKit, isWebKitFrame, watchLifetime } from "./lifetime";

type Key = [slot: string, epoch: number, index: number];

interface Head {
  readonly epoch: number;
  /** The newest record of each earlier epoch that has any. */
  readonly ends: readonly Key[];
}

const NO_EPOCH = 0;

const heads = (tx: IDBTransaction): IDBObjectStore => tx.objectStore("heads");
const records = (tx: IDBTransaction): IDBObjectStore => tx.objectStore("records");

function keysIn(tx: IDBTransaction, range?: IDBKeyRange): Promise<Key[]> {
  return resultOf(records(tx).getAllKeys(range)) as Promise<Key[]>; // Only `adder` makes keys.
}

function allOf(slot: string): IDBKeyRange {
  return IDBKeyRange.bound([slot], [slot, Infinity]);
}

/**
 * The increment is random so that, after the site's data is cleared, a new tab doesn't get the epoch of one still open.
 */
function epochAfter({ epoch }: Head): number {
  return epoch + 1 + ((crypto.getRandomValues(new Uint32Array(1))[0] ?? 0) >>> 8);
}

function isHead(head: Head | undefined): head is Head {
  const isKey = (key: Key): boolean => Array.isArray(key) && key.slice(1).filter(Number.isSafeInteger).length === 2;
  return Number.isSafeInteger(head?.epoch) && Array.isArray(head?.ends) && head.ends.every(isKey);
}

/** A head that is lost or damaged is rebuilt from the keys, so that a slot with records never looks empty. */
async function headOf(tx: IDBTransaction, slot: string): Promise<Head> {
  const head = await resultOf(heads(tx).get(slot));
  if (isHead(head)) return head;
  const keys = await keysIn(tx, allOf(slot));
  const ends = keys.filter((key, i) => key[1] !== keys[i + 1]?.[1]);
  return { epoch: ends.pop()?.[1] ?? NO_EPOCH, ends };
}

function rangesOf(slot: string, { epoch, ends }: Head): IDBKeyRange[] {
  return [...ends, [slot, epoch, Infinity]].map((end) => IDBKeyRange.bound([slot, end[1], 0], end));
}

async function keysOf(tx: IDBTransaction, slot: string): Promise<Key[]> {
  return (await Promise.all(rangesOf(slot, await headOf(tx, slot)).map((range) => keysIn(tx, range)))).flat();
}

/** A slot's records. Of the journal only the owner's entries count, so a stale tab's are never read. */
async function recordsOf(tx: IDBTransaction, slot: string, journal: Journal | undefined): Promise<string[]> {
  const head = await headOf(tx, slot);
  const parts = await Promise.all(rangesOf(slot, head).map((range) => resultOf(records(tx).getAll(range))));
  const entries = journal?.entries().filter(({ epoch }) => epoch === head.epoch) ?? [];
  if (entries.length === 0) return parts.flat();
  const keys = await keysIn(tx, rangesOf(slot, head).at(-1));
  const newest = new Map(parts.pop()?.map((record, i) => [keys[i]?.[2] ?? 0, record]));
  for (const { index, record } of entries) newest.set(index, record);
  return [...parts.flat(), ...[...newest].sort(([a], [b]) => a - b).map(([, record]) => record)];
}

function before(slot: string, key: IDBValidKey): IDBKeyRange {
  return IDBKeyRange.bound([slot], key, false, true);
}

/** `checked` is the connection on which the slot was last seen to belong to `epoch`. */
function createWriter(
  { change }: Connection,
  slot: string,
  epoch: number,
  checked: IDBDatabase,
  journal: Journal | undefined,
): SlotWriter {
  let index = 0;
  // A claim may have put a record in from the journal before its own write arrives.
  const method = journal ? "put" : "add";

  /**
   * Throws unless the slot is still this writer's. A write that `isComplete` needs no earlier record, so it may
   * recreate a slot that was cleared with the site's data.
   */
  async function check(tx: IDBTransaction, isComplete: boolean): Promise<void> {
    const head = await headOf(tx, slot);
    if (head.epoch === NO_EPOCH && !isComplete) throw new Error("The browser has cleared this site's data.");
    if (head.epoch !== NO_EPOCH && head.epoch !== epoch) throw staleError(slot);
  }

  /** Gives the records their keys now, so that they keep the order of the calls. */
  function adder(added: readonly string[]): (tx: IDBTransaction) => void {
    const first = index;
    index += added.length;
    return (tx) => {
      for (const [i, record] of added.entries()) records(tx)[method](record, [slot, epoch, first + i]);
    };
  }

  /** Makes its requests and commits with no wait, and only then learns whether the slot was still this writer's. */
  async function writeAtOnce<T>(durable: boolean, work: (tx: IDBTransaction) => T): Promise<[T, Head]> {
    const [made, { result: head }] = await change(durable, async (tx) => {
      // A new connection may be to an emptied database, where a lone batch would look like a damaged save.
      if (tx.db !== checked) await check(tx, false);
      checked = tx.db;
      const requests = [work(tx), heads(tx).get(slot)] as const;
      // Commit now: a transaction left to commit by itself is dropped when the tab closes, and so are all behind it.
      tx.commit();
      return requests;
    });
    if (!isHead(head)) throw new Error("The list of the save's records is damaged.");
    if (head.epoch !== epoch) throw staleError(slot);
    return [made, head];
  }

  async function replace(added: readonly string[], durable: boolean): Promise<void> {
    const first: Key = [slot, epoch, index];
    const add = adder(added);
    const write = change(durable, async (tx) => {
      await check(tx, true);
      records(tx).delete(before(slot, first));
      heads(tx).put({ epoch, ends: [] }, slot);
      add(tx);
      return tx.db;
    });
    journal?.protect(write, epoch, first[2]);
    checked = await write;
    journal?.drop(journal.entries().filter((entry) => entry.epoch === epoch && entry.index < first[2]));
  }

  return {
    async append(record, durable) {
      const write = writeAtOnce(durable, adder([record]));
      journal?.protect(write, epoch, index - 1, record);
      await write;
    },
    async compact(added, keep, durable) {
      if (keep === 0) return replace(added, durable);
      // Moves queue behind this, so like an append it can't wait for a check. It adds the records, and drops the old
      // ones once it knows that it owned the slot. If the tab closes in between, the next compaction drops them.
      const add = adder(added);
      const [{ result: all }, head] = await writeAtOnce(durable, (tx) => {
        const earlier = records(tx).getAllKeys(allOf(slot));
        add(tx);
        return earlier;
      });
      const ranges = rangesOf(slot, head);
      const oldest = all.filter((key) => ranges.some((range) => range.includes(key))).at(-keep);
      if (oldest) await writeAtOnce(false, (tx) => records(tx).delete(before(slot, oldest)));
    },
  };
}

async function beginEpoch(
  tx: IDBTransaction,
  slot: string,
  { newest }: Claim,
  journal: Journal | undefined,
): Promise<[epoch: number, used: Entry[]]> {
  const head = await headOf(tx, slot);
  const entries = journal?.entries() ?? [];
  for (const { epoch, index, record } of entries)
    if (epoch === head.epoch) records(tx).put(record, [slot, epoch, index]);
  const lasts = await Promise.all(
    rangesOf(slot, head).map((range) => resultOf(records(tx).openKeyCursor(range, "prev"))),
  );
  const ends = lasts.flatMap((last) => (last ? [last.key] : []));
  const end = ends.at(-1);
  if (newest !== undefined && newest !== (end ? await resultOf(records(tx).get(end)) : null)) throw staleError(slot);
  const epoch = epochAfter(head);
  heads(tx).put({ epoch, ends }, slot);
  return [epoch, entries];
}

function databaseStorage(name: string, askToPersist: () => void): SaveStorage {
  const connection = createConnection(name, ["heads", "records"]);
  const { read, change, close } = connection;
  // The other engines finish a committed write after the page has gone, so their moves needn't pay for a journal.
  const journal = (slot: string): Journal | undefined => (isWebKit() ? journalOf(name, slot) : undefined);

  /** Tells the other tabs that `epoch` has begun, and listens for one that ends it. */
  function announce(slot: string, epoch: number, onStale?: () => void): () => void {
    const channel = new BroadcastChannel(`${name}/${slot}`);
    // Messages can cross, so the head decides. If it can't be read, the next write finds out.
    const checkHead = (): unknown =>
      read((tx) => headOf(tx, slot)).then(
        (head) => head.epoch !== epoch && head.epoch !== NO_EPOCH && onStale?.(),
        () => {},
      );
    channel.onmessage = checkHead;
    // A page in the back/forward cache gets no messages.
    addEventListener("pageshow", checkHead);
    channel.postMessage(epoch);
    return () => {
      channel.close();
      removeEventListener("pageshow", checkHead);
    };
  }

  return {
    close,
    list: () =>
      read(async (tx) => {
        const slots = new Set((await keysIn(tx)).map(([slot]) => slot));
        const listed = [...slots].map(async (slot) => ((await keysOf(tx, slot)).length > 0 ? [slot] : []));
        return (await Promise.all(listed)).flat();
      }),
    read: (slot) =>
      read((tx) => recordsOf(tx, slot, journal(slot))).catch((error: unknown) => {
        // A browser that denies this page any storage holds no save for it. The claim will fail, and say so.
        if (isNamed(error, "SecurityError")) return [];
        throw error;
      }),
    async claim(slot, claim = {}) {
      const own = journal(slot);
      const [epoch, used, db] = await change(
        false,
        async (tx) => [...(await beginEpoch(tx, slot, claim, own)), tx.db] as const,
      );
      own?.drop(used);
      const { append, compact } = createWriter(connection, slot, epoch, db, own);
      return {
        append(record, durable) {
          askToPersist();
          return append(record, durable);
        },
        compact,
        release: announce(slot, epoch, claim.onStale),
      };
    },
    async remove(slot) {
      const own = journal(slot);
      const entries = own?.entries() ?? [];
      const epoch = await change(true, async (tx) => {
        const next = epochAfter(await headOf(tx, slot));
        records(tx).delete(allOf(slot));
        heads(tx).put({ epoch: next, ends: [] }, slot);
        return next;
      });
      own?.drop(entries);
      announce(slot, epoch)();
    },
  };
}

/**
 * Saves in the browser's IndexedDB. Each game gets a database of its own, named `<name>:<game id>`. Unless `persist`
 * is false, the first move after a click or a key asks the browser never to evict it.
 */
export function browserStorage(
  name = "restpoint",
  { persist = true }: { readonly persist?: boolean } = {},
): SaveStorage {
  const { get, set, askToPersist } = watchLifetime(persist);
  const database = databaseStorage(name, askToPersist);
  const storage: SaveStorage = {
    ...database,
    lifetime: get,
    forGame: (id) => browserStorage(`${name}:${id}`, { persist }),
  };
  if (!isWebKitFrame()) return storage;
  let loading: Promise<SaveStorage> | undefined;
  function withCopy(): Promise<SaveStorage> {
    loading ??= withCacheCopy(database, name, set).catch((error: unknown) => {
      loading = undefined;
      throw error;
    });
    return loading;
  }
  return {
    ...storage,
    list: async () => (await withCopy()).list(),
    read: async (slot) => (await withCopy()).read(slot),
    claim: async (slot, claim) => (await withCopy()).claim(slot, claim),
    remove: async (slot) => (await withCopy()).remove(slot),
  };
}
