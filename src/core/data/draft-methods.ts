// The common array methods, written for drafts. The engine's own work too, but pay for two traps on every item.
import { draftOf, toEntry, Written } from "./draft";
import type { ArrayDraft } from "./draft-array";

type Visit = (item: unknown, index: number, list: object) => unknown;
type Method = (list: ArrayDraft, args: unknown[]) => unknown;

/** What a method gives for arguments that it leaves to the engine's own. */
const NATIVE = Symbol("native");

/** A method that takes a callback and nothing else. */
function visiting(method: (list: ArrayDraft, visit: Visit) => unknown): Method {
  return (list, args) => (args.length === 1 && typeof args[0] === "function" ? method(list, args[0] as Visit) : NATIVE);
}

/** The first index at which `visit` gives `wanted`, or -1. Like the engine, it skips items added or removed on the way. */
function search(list: ArrayDraft, visit: Visit, wanted: boolean): number {
  for (let i = 0, { length } = list.entries; i < length && i < list.entries.length; i++)
    if (Boolean(visit(list.at(i), i, list.proxy)) === wanted) return i;
  return -1;
}

/** A method that looks for a value. An object that the body can name is among the entries as its draft, or as written. */
function finding(name: "includes" | "indexOf" | "lastIndexOf"): Method {
  return ({ entries }, [value, ...from]) => {
    const entry = toEntry(value);
    if (entry instanceof Written) return NATIVE;
    return entries[name](entry, ...(from as []));
  };
}

/** The index of the first item that passes, or of the last. It also visits the places of items removed on the way. */
function locate(list: ArrayDraft, visit: Visit, last: boolean): [index: number, item?: unknown] {
  for (let i = 0, { length } = list.entries; i < length; i++) {
    const index = last ? length - 1 - i : i;
    const item = list.at(index);
    if (visit(item, index, list.proxy)) return [index, item];
  }
  return [-1];
}

/** A method that reads every item before it calls anything of the game's, and so can run on a plain list of them. */
function onItems(name: "concat" | "join" | "toReversed" | "toSorted" | "toSpliced" | "with"): Method {
  return (list, args) => Reflect.apply(Array.prototype[name], range(list, 0, list.entries.length), args);
}

function range(list: ArrayDraft, start: number, end: number): unknown[] {
  const items: unknown[] = [];
  for (let i = start; i < end; i++) items.push(list.at(i));
  return items;
}

/** Where an argument such as -1 points in a list of `length`. */
function place(argument: unknown, length: number): number {
  const index = Math.trunc(Number(argument)) || 0;
  return index < 0 ? Math.max(0, length + index) : Math.min(index, length);
}

function splice(list: ArrayDraft, start: number, count: number, added: unknown[]): unknown[] {
  const removed = range(list, start, start + count);
  list.edit().splice(start, count, ...added.map(toEntry));
  list.mark(start, start + added.length);
  return removed;
}

function reordered(list: ArrayDraft): object {
  list.reordered = true;
  list.mark(0, list.entries.length);
  return list.proxy;
}

function* values(list: ArrayDraft): Generator<unknown> {
  for (let i = 0; i < list.entries.length; i++) yield list.at(i);
}

const METHODS: Readonly<Record<string | symbol, Method>> = {
  [Symbol.iterator]: values,
  includes: finding("includes"),
  indexOf: finding("indexOf"),
  lastIndexOf: finding("lastIndexOf"),
  concat: onItems("concat"),
  join: onItems("join"),
  toReversed: onItems("toReversed"),
  toSorted: onItems("toSorted"),
  toSpliced: onItems("toSpliced"),
  with: onItems("with"),
  flat: (list, [depth]) =>
    depth === undefined
      ? range(list, 0, list.entries.length).flatMap((item) => (Array.isArray(item) ? item.slice() : item))
      : NATIVE,
  *entries(list) {
    for (let i = 0; i < list.entries.length; i++) yield [i, list.at(i)];
  },
  slice: (list, [start, end = Infinity]) =>
    range(list, place(start, list.entries.length), place(end, list.entries.length)),
  some: visiting((list, visit) => search(list, visit, true) >= 0),
  every: visiting((list, visit) => search(list, visit, false) < 0),
  find: visiting((list, visit) => locate(list, visit, false)[1]),
  findIndex: visiting((list, visit) => locate(list, visit, false)[0]),
  findLast: visiting((list, visit) => locate(list, visit, true)[1]),
  findLastIndex: visiting((list, visit) => locate(list, visit, true)[0]),
  forEach: visiting((list, visit) => void search(list, (item, i, all) => void visit(item, i, all), true)),
  map: visiting((list, visit) => {
    const { length } = list.entries;
    const mapped: unknown[] = [];
    search(list, (item, i, all) => void mapped.push(visit(item, i, all)), true);
    if (mapped.length < length) mapped.length = length; // Items removed on the way leave holes.
    return mapped;
  }),
  filter: visiting((list, visit) => {
    const kept: unknown[] = [];
    search(list, (item, i, all) => void (visit(item, i, all) && kept.push(item)), true);
    return kept;
  }),
  reduce(list, args) {
    let [add, sum] = args;
    if (args.length < 2 || typeof add !== "function") return NATIVE;
    for (let i = 0, { length } = list.entries; i < length && i < list.entries.length; i++)
      sum = add(sum, list.at(i), i, list.proxy);
    return sum;
  },
  push: (list, added) => list.append(added.map(toEntry)),
  pop: (list) => (list.entries.length > 0 ? splice(list, list.entries.length - 1, 1, [])[0] : undefined),
  shift(list) {
    const first = list.at(0);
    list.edit().shift();
    list.mark(0, 0);
    return first;
  },
  unshift(list, added) {
    splice(list, 0, 0, added);
    return list.entries.length;
  },
  splice(list, args) {
    const start = place(args[0], list.entries.length);
    const rest = list.entries.length - start;
    return splice(list, start, args.length === 1 ? rest : place(Math.max(0, Number(args[1])), rest), args.slice(2));
  },
  fill(list, [value, from, to = Infinity]) {
    const [start, end] = [place(from, list.entries.length), place(to, list.entries.length)];
    if (start < end) {
      list.edit().fill(toEntry(value), start, end);
      list.mark(start, end);
    }
    return list.proxy;
  },
  reverse(list) {
    list.edit().reverse();
    return reordered(list);
  },
  sort(list, [compare]) {
    const sorted = range(list, 0, list.entries.length).sort(compare as never);
    const entries = list.edit();
    for (let i = 0; i < sorted.length; i++) entries[i] = toEntry(sorted[i]);
    return reordered(list);
  },
};

/** The methods that a draft of an array has in place of the engine's. */
export const ARRAY_METHODS: ReadonlyMap<string | symbol, unknown> = new Map(
  Reflect.ownKeys(METHODS).map((name) => {
    const method = METHODS[name] as Method;
    function call(this: object, ...args: unknown[]): unknown {
      const list = Array.isArray(this) ? (draftOf(this) as ArrayDraft | undefined) : undefined;
      const result = list ? method(list, args) : NATIVE;
      return result === NATIVE ? Reflect.apply(Reflect.get(Array.prototype, name), this, args) : result;
    }
    return [name, call];
  }),
);
