// Lets a search see whether a game reads the time.
import { isPlainObject } from "../../data";

/** Whether a payload may be a timer's, which says how late it is. */
export function holdsLate(payload: unknown): payload is { late: number } {
  return isPlainObject(payload) && typeof payload["late"] === "number";
}

/** Gives `object` a time under `key`. A search passes `onRead`, to learn whether the game depends on it. */
export function withTime<T extends object, Key extends string, Value>(
  object: T,
  key: Key,
  time: Value,
  onRead: (() => void) | undefined,
): T & Record<Key, Value> {
  const timed = object as T & Record<Key, Value>; // It is about to be.
  if (!onRead) {
    (timed as Record<Key, Value>)[key] = time;
    return timed;
  }
  let value = time;
  return Object.defineProperty(timed, key, {
    enumerable: true,
    configurable: true,
    get() {
      onRead();
      return value;
    },
    set(next: Value) {
      value = next;
    },
  });
}
