// Short cuts for state that has been committed or sealed, and so is known to be a tree that keeps the JSON rules.
import { isPlainArray, isPlainObject, type Json, type JsonObject } from "./json";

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

/** Whether `sealed` can stand for `value`. The order of keys counts, since a game can see it. */
export function isUnchanged(value: unknown, sealed: Json | undefined): boolean {
  if (value === sealed) return true;
  if (typeof sealed !== "object" || sealed === null) return false;
  if (Array.isArray(sealed)) {
    if (!isPlainArray(value) || value.length !== sealed.length) return false;
    for (let i = 0; i < sealed.length; i++)
      if (value[i] !== sealed[i] && !isUnchanged(value[i], sealed[i])) return false;
    return true;
  }
  if (!isPlainObject(value)) return false;
  const names = Object.keys(sealed);
  let count = 0;
  for (const name in value) {
    // `isArray` doesn't narrow a read-only array away.
    if (name !== names[count++] || !isUnchanged(value[name], (sealed as JsonObject)[name])) return false;
  }
  return count === names.length;
}
