// A short cut for state that has been committed or sealed, and so is known to be a tree that keeps the JSON rules.
import type { Json, JsonObject } from "./json";

/** A copy that checks nothing, and so takes half as long as `copyJson`. */
export function cloneSealed(value: Json): Json {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) {
    const list: Json[] = value.slice();
    for (let i = 0; i < list.length; i++) {
      const item = list[i];
      if (typeof item === "object") list[i] = cloneSealed(item);
    }
    return list;
  }
  const object: Record<string, Json> = {};
  for (const name in value) {
    const item = (value as JsonObject)[name] as Json; // `isArray` doesn't narrow a read-only array away.
    object[name] = typeof item === "object" ? cloneSealed(item) : item;
  }
  return object;
}
