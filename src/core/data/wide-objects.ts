// Copies of objects with thousands of keys. V8 sorts such an object's keys for each spread, which takes most of a move.
import { type Json, type JsonObject, toIndex } from "./json";

/** Past this many keys, counting them for each copy would show. */
const MANY = 128;
/** Past this many, V8 keeps an object as a hash table. Below it a spread is quickest. */
const WIDE = 1020;

/** Keeps the entries of each wide object in a Map, which is handed on from a version of it to the next. */
export class WideObjects {
  readonly #entries = new WeakMap<object, Map<string, Json>>();

  /** Takes the entries of `base`, if it has many. Keep them in step with its copy, and `give` them to that. */
  take(base: JsonObject): Map<string, Json> | undefined {
    const known = this.#entries.get(base);
    if (known) {
      this.#entries.delete(base);
      return known;
    }
    let count = 0;
    for (const key in base) {
      // Keys that are indexes come first, and are copied as an array is.
      if (count === 0 && toIndex(key) >= 0) return undefined;
      if (++count > MANY) return new Map(Object.entries(base));
    }
    return undefined;
  }

  give(copy: JsonObject, entries: Map<string, Json>): void {
    this.#entries.set(copy, entries);
  }
}

/** A shallow copy of `base`, whose `entries` may be known. */
export function copyObject(base: JsonObject, entries: ReadonlyMap<string, Json> | undefined): Record<string, Json> {
  if (!entries || entries.size <= WIDE) return { ...base };
  // With no prototype it is a hash table from the start, and isn't given a new shape for each key.
  const copy: Record<string, Json> = Object.create(null);
  for (const [key, value] of entries) copy[key] = value;
  return Object.setPrototypeOf(copy, Object.prototype);
}
