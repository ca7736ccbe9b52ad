// A copy of each slot in the Cache API, for WebKit's frames: of their storages, it alone outlives the browser.
//
// IndexedDB stays the working store, since a cache has no transactions. A slot's copy is a base, and a tail of the
// records added since. The tail names its base, so whichever of the two was written last, they read as a whole save.
// biome-ignore-all lint/style/noRestrictedGlobals: this storage is the browser's, and no game logic sees it.
import type { Lifetime, SaveStorage } from "./contract";

interface Part {
  readonly id: string;
  readonly records: readonly string[];
}

/** Nothing is fetched: a cache only needs its keys to look like addresses. */
const addressOf = (part: string, slot = ""): string =>
  `${origin}/restpoint-save/${part}?${new URLSearchParams({ slot })}`;

/** Present once a copy has been seen to outlive IndexedDB. In a private window none does. */
const PROOF = "proof";

async function partOf(cache: Cache, part: "base" | "tail", slot: string): Promise<Part | undefined> {
  const response = await cache.match(addressOf(part, slot));
  if (!response) return undefined;
  const id = response.headers.get("id") ?? "";
  const text = await response.text();
  try {
    const records: unknown = JSON.parse(text);
    if (Array.isArray(records)) return { id, records };
  } catch {
    // It is passed on as a damaged record, so that it never reads as no save.
  }
  return { id, records: [text] };
}

async function copyOf(cache: Cache, slot: string): Promise<string[]> {
  const [base, tail] = await Promise.all([partOf(cache, "base", slot), partOf(cache, "tail", slot)]);
  return base ? [...base.records, ...(tail?.id === base.id ? tail.records : [])] : [];
}

async function fill(storage: SaveStorage, slot: string, records: readonly string[]): Promise<void> {
  const writer = await storage.claim(slot);
  try {
    await writer.compact(records, 0, false);
  } finally {
    writer.release?.();
  }
}

/** Puts back the slots that `storage` has lost, and tells whether any copy has ever outlived it. */
async function restore(cache: Cache, storage: SaveStorage): Promise<boolean> {
  const wasEmpty = (await storage.list()).length === 0;
  for (const { url } of await cache.keys()) {
    const slot = new URL(url).searchParams.get("slot") ?? "";
    if (url !== addressOf("base", slot)) continue;
    const [copy, held] = await Promise.all([copyOf(cache, slot), storage.read(slot)]);
    if (held.length === 0) await fill(storage, slot, copy);
    // A game that was begun while the cache could not be read is about to take this copy's place.
    else if (!slot.includes("#backup-") && !copy.some((record) => held.includes(record)))
      await fill(storage, `${slot}#backup-0-conflict`, copy);
    if (wasEmpty) await cache.put(addressOf(PROOF), new Response());
  }
  return (await cache.match(addressOf(PROOF))) !== undefined;
}

/**
 * `storage`, with what it lost put back, and each write copied to the cache `name` before it counts as done. If the
 * cache fails the write still succeeds, and `report` is told that the save will end with the session.
 */
export async function withCacheCopy(
  storage: SaveStorage,
  name: string,
  report: (lifetime: Lifetime) => void,
): Promise<SaveStorage> {
  const locked = <T>(work: () => Promise<T>): Promise<T> => navigator.locks.request(`${name}/copy`, work);
  let cache: Cache;
  let lifetime: Lifetime;
  try {
    cache = await caches.open(name);
    lifetime = (await locked(() => restore(cache, storage))) ? "week" : "uncertain";
  } catch {
    return storage; // The lifetime stays `session`.
  }
  report(lifetime);
  const bases = new Map<string, Part>();
  const waiting = new Map<string, Promise<void>>();
  const failed = new Set<string>();

  function put(part: "base" | "tail", slot: string, { id, records }: Part): Promise<void> {
    return cache.put(addressOf(part, slot), new Response(JSON.stringify(records), { headers: { id } }));
  }

  /** It copies what the slot holds and not what this tab wrote, so a stale tab can't set the copy back. */
  async function copy(slot: string): Promise<void> {
    waiting.delete(slot);
    const records = await storage.read(slot);
    const base = bases.get(slot);
    const stored = base && (await cache.match(addressOf("base", slot)))?.headers.get("id");
    if (base && base.id === stored && base.records.every((record, i) => record === records[i]))
      return put("tail", slot, { id: base.id, records: records.slice(base.records.length) });
    const next = { id: crypto.randomUUID(), records };
    await (records.length > 0 ? put("base", slot, next) : cache.delete(addressOf("base", slot)));
    bases.set(slot, next);
    await cache.delete(addressOf("tail", slot));
  }

  /**
   * Waits for `write`, and then copies the slot. Writes that finish while a copy waits for the lock share that copy.
   */
  async function copyAfter(slot: string, write: unknown): Promise<void> {
    await write;
    const copying =
      waiting.get(slot) ??
      locked(() => copy(slot))
        .then(
          () => failed.delete(slot),
          () => {
            waiting.delete(slot);
            failed.add(slot);
          },
        )
        .then(() => report(failed.size > 0 ? "session" : lifetime));
    waiting.set(slot, copying);
    await copying;
  }

  // A reload can come between a write and its copy, and an earlier release made no copies.
  for (const slot of await storage.list()) {
    const [copy, held] = await Promise.all([copyOf(cache, slot).catch(() => []), storage.read(slot)]);
    if (copy.at(-1) !== held.at(-1)) await copyAfter(slot, undefined);
  }

  return {
    ...storage,
    remove: (slot) => copyAfter(slot, storage.remove(slot)),
    async claim(slot, claim) {
      const writer = await storage.claim(slot, claim);
      return {
        ...writer,
        append: (record, durable) => copyAfter(slot, writer.append(record, durable)),
        compact: (records, keep, durable) => copyAfter(slot, writer.compact(records, keep, durable)),
      };
    },
  };
}
