// A sim changes its session in place, so the session can't be frozen. Views and rules read it through proxies, or copy it.
import { copyItems, type Json, MAX_DEPTH } from "./json";
import { type CommitRules, reconcile } from "./reconcile";

/** Asking a wrapper for this key gives what it wraps. */
const WRAPPED = Symbol("wrapped");

function refuse(): never {
  throw new TypeError("The session of a sim is read-only outside its `step`. Copy a list before sorting it.");
}

/** Makes a function that wraps a value so that nothing in it can be changed. An object always gets the same wrapper. */
export function createReadOnly(): <T>(value: T) => T {
  const wrappers = new WeakMap<object, object>();
  const handler: ProxyHandler<object> = {
    get: (target, key) => (key === WRAPPED ? target : wrap(Reflect.get(target, key))),
    set: refuse,
    deleteProperty: refuse,
    defineProperty: refuse,
    preventExtensions: refuse,
  };
  function wrap<T>(value: T): T {
    // A proxy may not stand in for the parts of a frozen object.
    if (typeof value !== "object" || value === null || !Object.isExtensible(value)) return value;
    let wrapper = wrappers.get(value);
    if (!wrapper) {
      wrapper = new Proxy(value, handler);
      wrappers.set(value, wrapper);
    }
    return wrapper as T; // It reads as `value` does.
  }
  return wrap;
}

const SNAPSHOT: CommitRules = {
  maxDepth: MAX_DEPTH,
  read<T extends object>(source: T): T {
    const inner = (source as { [WRAPPED]?: T })[WRAPPED] ?? source;
    return Array.isArray(inner) ? (copyItems(inner) as T) : { ...inner };
  },
};

/** A copy of `value` that later ticks can't change, whose unchanged parts are those of the copy `before`. */
export function snapshot<T>(before: T | undefined, value: T): T {
  return typeof value === "object" ? (reconcile("value", (before ?? null) as Json, value, [], SNAPSHOT) as T) : value;
}
