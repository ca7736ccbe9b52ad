// The JSON rules: what state may hold, and the copy that enforces them.
import { RestpointError } from "./errors";

/** What state, payloads and saves are made of. */
export type Json = null | boolean | number | string | readonly Json[] | JsonObject;

/** A plain object of JSON. */
export interface JsonObject {
  readonly [key: string]: Json;
}

/** `T`, read-only all the way down. */
export type DeepReadonly<T> = T extends object
  ? { readonly [K in keyof T]: Json extends T[K] ? T[K] : DeepReadonly<T[K]> } // `Json` would never end.
  : T;

/** The keys that lead to a value. */
export type KeyPath = (string | number)[];

/** How deep objects and arrays may nest. */
export const MAX_DEPTH = 200;

/** The depth allowed to the runtime's own records, which wrap a game's data in a few more levels. */
export const MAX_WRAPPED_DEPTH: number = MAX_DEPTH + 16;

/** Outside production builds, committed state is frozen. */
export const FREEZES: boolean = process.env.NODE_ENV !== "production";

/** How to copy. */
export interface CopyRules {
  readonly freeze: boolean;
  readonly maxDepth: number;
}

/** One walk over data, which counts the values that it has copied. */
export interface Walk extends CopyRules {
  size: number;
}

/** Thrown by a walk. It gathers its path on the way up, so that a walk that succeeds pays for none. */
class NotJson {
  what: string;
  readonly advice: string;
  path: KeyPath = [];
  /** The containers along the path, to find a cycle among them. */
  readonly containers: unknown[] = [];

  constructor(what: string, advice: string) {
    this.what = what;
    this.advice = advice;
  }
}

const CYCLE_ADVICE = "Refer to the other object by an id.";

/** A path as code would spell it: `player.deck[3].cost`. */
export function formatPath(path: readonly PropertyKey[]): string {
  return path.map((key, i) => (typeof key === "number" ? `[${key}]` : `${i ? "." : ""}${String(key)}`)).join("");
}

/** What lies at `path` in `root`, if anything does. */
export function valueAt(root: unknown, path: Readonly<KeyPath>): unknown {
  let at = root;
  for (const key of path) at = (at as Record<string, unknown> | null | undefined)?.[key];
  return at;
}

/** Whether `value` is an object made by `{}` or `Object.create(null)`. */
export function isPlainObject(value: unknown): value is JsonObject {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

/** Whether `value` is an array, and not of a subclass. */
export function isPlainArray(value: unknown): value is readonly unknown[] {
  return Array.isArray(value) && Object.getPrototypeOf(value) === Array.prototype;
}

/** The item of an array that `key` names, or -1. In an object such keys sort themselves to the front. */
export function toIndex(key: string | symbol): number {
  if (typeof key === "symbol" || key === "") return -1;
  // By hand it takes a third of the time of `Number`, and a draft asks for every item that is read.
  let index = 0;
  for (let i = 0; i < key.length; i++) {
    const digit = key.charCodeAt(i) - 48;
    if (digit < 0 || digit > 9 || (i > 0 && index === 0)) return -1;
    index = index * 10 + digit;
  }
  return index < 0xffffffff ? index : -1;
}

function refuse(value: unknown): NotJson {
  if (value === undefined) return new NotJson("undefined or a hole", "Use null, or remove the item.");
  if (typeof value === "number") return new NotJson(String(value), "Check the arithmetic that made it.");
  if (typeof value !== "object") return new NotJson(`a ${typeof value}`, "Store plain data instead.");
  const name = value?.constructor?.name ?? "class instance";
  const advice =
    { Map: "a plain object: { [key]: value }", Set: "an array", Date: "a number of milliseconds" }[name] ??
    "a plain object or an array";
  return new NotJson(`a ${name}`, `Use ${advice}.`);
}

/** Notes that what a walk threw was found under `key` of `container`, and returns it. */
export function under(error: unknown, key: string | number, container?: unknown): unknown {
  if (error instanceof NotJson) {
    error.path.unshift(key);
    error.containers.unshift(container ?? {});
  }
  return error;
}

function copyContainer(value: object, depth: number, walk: Walk): Json {
  if (depth > walk.maxDepth) throw new NotJson(`data nested past ${MAX_DEPTH} levels`, CYCLE_ADVICE);
  const isList = isPlainArray(value);
  if (!isList && !isPlainObject(value)) throw refuse(value);
  let key: string | number = 0;
  try {
    if (isList) {
      // Boards are mostly small whole numbers, for which the slice is all that it takes.
      const list = value.slice() as Json[];
      for (let i = 0; i < list.length; i++) {
        const item = list[i];
        if (typeof item === "number" && Object.is(item | 0, item)) walk.size++;
        else {
          key = i;
          list[i] = copyValue(item, depth + 1, walk);
        }
      }
      return walk.freeze ? Object.freeze(list) : list;
    }
    const object: Record<string, Json> = {};
    for (const name in value) {
      const item = value[name];
      if (item === undefined) continue;
      key = name;
      // JSON can hold this key, and a JavaScript object can't.
      if (name === "__proto__") throw new NotJson('the key "__proto__"', "Use another key.");
      object[name] = copyValue(item, depth + 1, walk);
    }
    return walk.freeze ? Object.freeze(object) : object;
  } catch (error) {
    throw under(error, key, value);
  }
}

/** Copies a value that lies `depth` keys deep, as part of a walk. Pass what it throws to `explain`. */
export function copyValue(value: unknown, depth: number, walk: Walk): Json {
  walk.size++;
  if (typeof value === "number") {
    if (Number.isFinite(value)) return value === 0 ? 0 : value; // JSON has no -0.
  } else if (typeof value === "string") {
    walk.size += value.length >> 4;
    return value;
  } else if (typeof value === "boolean" || value === null) return value;
  else if (typeof value === "object") return copyContainer(value, depth, walk);
  throw refuse(value);
}

/** The error to throw for a failed walk. `culprit` opens the sentence: `Node "buy" wrote`. */
export function explain(error: unknown, culprit: string): unknown {
  if (!(error instanceof NotJson)) return error;
  if (error.advice === CYCLE_ADVICE) {
    // A cycle shows as endless depth; looking for it only now keeps every other copy cheap.
    const again = error.containers.findIndex((container, i, all) => all.indexOf(container) < i);
    if (again >= 0) error.what = "a cycle";
    error.path = error.path.slice(0, again >= 0 ? again : 5);
  }
  const where = formatPath(error.path);
  return new RestpointError(
    "not-json",
    `${culprit} ${error.what} at ${where}, and saves hold only JSON. ${error.advice}`,
  );
}

const PLAIN: CopyRules = Object.freeze({ freeze: false, maxDepth: MAX_DEPTH });

/** A private copy of `value`, which must be JSON or `undefined`. In an error, `culprit` opens the sentence and `name` the path. */
export function copyJson<T>(value: T, name = "value", culprit: string | (() => string) = "Found", rules = PLAIN): T {
  if (value === undefined) return value;
  try {
    // A copy has the shape of its source.
    return copyValue(value, 1, { freeze: rules.freeze, maxDepth: rules.maxDepth, size: 0 }) as T;
  } catch (error) {
    throw explain(under(error, name), typeof culprit === "string" ? culprit : culprit());
  }
}

/** Freezes `value` all the way down. What is frozen already is taken to be so throughout. */
export function freezeJson(value: unknown): void {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return;
  for (const item of Object.values(Object.freeze(value))) freezeJson(item);
}

/** `T`, writable all the way down. */
export type DeepWritable<T> = T extends object
  ? { -readonly [K in keyof T]: Json extends T[K] ? T[K] : DeepWritable<T[K]> }
  : T;

/** A deep copy of plain data that is yours to change: of a constant, of read-only state, or of a body's draft. */
export function clone<T>(value: T): DeepWritable<T> {
  return copyJson(value, "value", "`clone` found") as DeepWritable<T>; // Nothing else holds the copy.
}

/** Whether two JSON values are equal, whatever the order of their keys. */
export function equalJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object") return false;
  if (Array.isArray(a)) {
    if (!Array.isArray(b) || a.length !== b.length) return false;
    for (let i = 0; i < a.length; i++) if (!equalJson(a[i], b[i])) return false;
    return true;
  }
  if (!isPlainObject(a) || !isPlainObject(b)) return false;
  for (const key in a) if (!equalJson(a[key], Object.hasOwn(b, key) ? b[key] : undefined)) return false;
  for (const key in b) if (b[key] !== undefined && !Object.hasOwn(a, key)) return false;
  return true;
}
