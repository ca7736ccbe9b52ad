// Compares what a move has left with a state that is known to be a tree that keeps the JSON rules.
import { isPlainArray, isPlainObject, type Json, type JsonObject } from "../core/data";

/** Whether `sealed` can stand for `value`. The order of keys counts, since a game can see it. */
export function isUnchanged(value: unknown, sealed: Json | undefined): boolean {
  if (typeof sealed !== "object" || sealed === null) return value === sealed;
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
