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

/** False in a production build. */
export const DEVELOPMENT: boolean = process.env.NODE_ENV !== "production";

/** How a copy is made. */
export interface CopyRules {
  readonly maxDepth: number;
  /** Called with each object or array before it is read, and gives what to read in its place. */
  read?<T extends object>(source: T): T;
  /** Called with each object or array of the copy once it is whole. */
  made?(copy: object): void;
}

/** Thrown by a copy. It gathers its path on the way up, so that a copy that succeeds pays for none. */
export class NotJson {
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

/** A list of more items than this is searched for holes before anything copies it. */
const LONG_LIST = 100_000;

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

/** Whether `key` could name an item of an array. In an object such keys sort themselves to the front. */
export function isIndex(key: string): boolean {
  return String(Number(key) >>> 0) === key && key !== "4294967295";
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

/** Notes that what a copy threw was found under `key` of `container`, and returns it. */
export function foundUnder(error: unknown, key: string | number, container?: unknown): unknown {
  if (error instanceof NotJson) {
    error.path.unshift(key);
    error.containers.unshift(container ?? {});
  }
  return error;
}

function copyContainer(value: object, depth: number, rules: CopyRules): Json {
  if (depth > rules.maxDepth) throw new NotJson(`data nested past ${MAX_DEPTH} levels`, CYCLE_ADVICE);
  const isList = isPlainArray(value);
  if (!isList && !isPlainObject(value)) throw refuse(value);
  const source = rules.read ? rules.read(value) : value;
  let key: string | number = 0;
  let copy: Json[] | Record<string, Json>;
  try {
    if (Array.isArray(source)) {
      const list: Json[] = copyItems(source);
      for (let i = 0; i < list.length; i++) {
        const item = list[i];
        // Boards are mostly small whole numbers, which need no second look.
        if (typeof item === "number" && Object.is(item | 0, item)) continue;
        key = i;
        list[i] = copyValue(item, depth + 1, rules);
      }
      copy = list;
    } else {
      copy = {};
      for (const name in source) {
        const item: unknown = source[name as keyof object];
        if (item === undefined) continue;
        key = name;
        // JSON can hold this key, and a JavaScript object can't.
        if (name === "__proto__") throw new NotJson('the key "__proto__"', "Use another key.");
        copy[name] = copyValue(item, depth + 1, rules);
      }
    }
  } catch (error) {
    throw foundUnder(error, key, value);
  }
  rules.made?.(copy);
  return copy;
}

/** A shallow copy of a list. One stray index can make billions of holes, so the copy ends with the first of them. */
export function copyItems<T>(list: readonly T[]): T[] {
  // biome-ignore lint/complexity/useIndexOf: `indexOf` passes over holes.
  const hole = list.length > LONG_LIST ? list.findIndex((item) => item === undefined) : -1;
  return hole < 0 ? list.slice() : list.slice(0, hole + 1);
}

/** Copies a value that lies `depth` keys deep. Pass what it throws to `explainNotJson`. */
export function copyValue(value: unknown, depth: number, rules: CopyRules): Json {
  if (typeof value === "number") {
    if (Number.isFinite(value)) return value === 0 ? 0 : value; // JSON has no -0.
  } else if (typeof value === "string" || typeof value === "boolean" || value === null) return value;
  else if (typeof value === "object") return copyContainer(value, depth, rules);
  throw refuse(value);
}

/** The error to throw for a failed copy. `culprit` opens the sentence: `Node "buy" wrote`. */
export function explainNotJson(error: unknown, culprit: string): unknown {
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

const PLAIN: CopyRules = { maxDepth: MAX_DEPTH };

/** A private copy of `value`, which must be JSON or `undefined`. In an error, `culprit` opens the sentence and `name` the path. */
export function copyJson<T>(value: T, name = "value", culprit: string | (() => string) = "Found", rules = PLAIN): T {
  if (value === undefined) return value;
  try {
    return copyValue(value, 1, rules) as T; // A copy has the shape of its source.
  } catch (error) {
    throw explainNotJson(foundUnder(error, name), typeof culprit === "string" ? culprit : culprit());
  }
}

/** `T`, writable all the way down. */
export type DeepWritable<T> = T extends object
  ? { -readonly [K in keyof T]: Json extends T[K] ? T[K] : DeepWritable<T[K]> }
  : T;

/** A deep copy of plain data that is yours to change: of a constant, of read-only state, or of a body's draft. */
export function clone<T>(value: T): DeepWritable<T> {
  return copyJson(value, "value", "`clone` found") as DeepWritable<T>; // Nothing else holds the copy.
}

/** Whether two JSON values are equal. The order of keys counts only if `ordered`, as it does in the state. */
export function equalJson(a: unknown, b: unknown, ordered = false): boolean {
  if (a === b) return true;
  if (typeof a !== "object") return false;
  if (Array.isArray(a)) {
    if (!Array.isArray(b) || a.length !== b.length) return false;
    for (let i = 0; i < a.length; i++) if (!equalJson(a[i], b[i], ordered)) return false;
    return true;
  }
  if (!isPlainObject(a) || !isPlainObject(b)) return false;
  for (const key in a) if (!equalJson(a[key], Object.hasOwn(b, key) ? b[key] : undefined, ordered)) return false;
  if (ordered) return equalJson(Object.keys(a), Object.keys(b));
  for (const key in b) if (b[key] !== undefined && !Object.hasOwn(a, key)) return false;
  return true;
}

function sortKeys(_: string, value: unknown): unknown {
  return isPlainObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
}

/** Text that equal values share, whatever the order of their keys. */
export function sortedJson(value: unknown): string {
  return typeof value === "object" ? JSON.stringify(value, sortKeys) : JSON.stringify(value);
}
