// Finds what changed between two states, in one walk that follows only the changed branches. In a commit the same
// walk checks the JSON rules and builds the next state, so that is exactly what a save will give back.
import {
  type CopyRules,
  copyValue,
  equalJson,
  foundUnder,
  isIndex,
  isPlainArray,
  isPlainObject,
  type Json,
  type JsonObject,
  type KeyPath,
} from "./json";
import { findShift, findSplice, MAX_SPLICES, newItemsIfShuffled, sameBack, sameFront } from "./list-match";
import type { Patch } from "./patches";
import { isLighter } from "./weight";

/** How a commit copies data. Its `read` must give a shallow copy that nobody else holds. */
export type CommitRules = CopyRules & Required<Pick<CopyRules, "read">>;

interface Walk {
  /** Leads to the container that the walk is in, and changes as it goes. */
  readonly path: KeyPath;
  readonly patches: Patch[];
  /** Without one, both sides are committed states, so nothing is checked, copied or changed. */
  readonly commit: CommitRules | undefined;
}

/** After `findSplice` has failed this many times in a row, the list is taken to hold new objects, and it isn't asked. */
const MAX_LOST = 8;

function pathTo(path: Readonly<KeyPath>, key: string | number): KeyPath {
  // Literals are several times faster than a spread, and most paths are short.
  const root = path[0] as string;
  return path.length === 1 ? [root, key] : path.length === 2 ? [root, path[1] as string, key] : [...path, key];
}

function foundAt(path: Readonly<KeyPath>, error: unknown): unknown {
  return path.reduceRight((inner, key) => foundUnder(inner, key), error);
}

/** A checked copy of a new value that lies at `path`. */
function take(path: KeyPath, next: unknown, { commit }: Walk): Json {
  try {
    return commit ? copyValue(next, path.length, commit) : (next as Json);
  } catch (error) {
    throw foundAt(path, error);
  }
}

function put(op: "add" | "replace", path: KeyPath, next: unknown, walk: Walk): Json {
  const value = take(path, next, walk);
  walk.patches.push({ op, path, value });
  return value;
}

function add(key: string | number, next: unknown, walk: Walk): Json {
  if (key === "__proto__") take(walk.path, { [key]: null }, walk); // It throws, naming the key.
  return put("add", pathTo(walk.path, key), next, walk);
}

function remove(key: string | number, { path, patches }: Walk): void {
  patches.push({ op: "remove", path: pathTo(path, key) });
}

function change(key: string | number, base: Json, next: unknown, walk: Walk): Json {
  if (typeof next !== "object") return put("replace", pathTo(walk.path, key), next, walk);
  walk.path.push(key);
  const result = visit(base, next, walk);
  walk.path.pop();
  return result;
}

/** Puts one patch in the place of all those from `first` on. */
function replaceWhole(value: Json, first: number, { path, patches }: Walk): void {
  patches.length = first;
  patches.push({ op: "replace", path: path.slice(), value });
}

function reconcileArray(base: readonly Json[], next: Json[], walk: Walk): void {
  const first = walk.patches.length;
  const keep = (index: number, item: Json): void => {
    if (walk.commit) next[index] = item;
  };
  const shorter = Math.min(base.length, next.length);
  const start = sameFront(base, next, shorter);
  const back = sameBack(base, next, shorter - start);
  const nextEnd = next.length - back;
  let baseEnd = base.length - back;
  const shift = findShift(base, next, start, Math.min(baseEnd, nextEnd) - start);
  const newItems = shift === undefined && 2 * (nextEnd - start) > next.length && newItemsIfShuffled(base, next, start);
  if (newItems) {
    // The objects that have moved keep their identity, so a view needn't draw them again.
    for (const i of newItems) keep(i, take(pathTo(walk.path, i), next[i], walk));
    if (!equalJson(next, base, true)) replaceWhole(next, first, walk);
    return;
  }

  let from = start;
  let to = start;
  let splices = 0;
  let lost = 0;
  while (from < baseEnd && to < nextEnd) {
    const old = base[from] as Json; // `from` is in range.
    let by: number | undefined;
    if (Object.is(old, next[to])) {
      lost = 0;
      from++;
      to++;
      continue;
    }
    // Numbers and the like have no identity to follow, so they can only shift all together, from the start.
    if (typeof old !== "object" || old === null) by = from === start && to === start ? shift : 0;
    else if (lost < MAX_LOST) {
      by = findSplice(base, from, baseEnd, next, to, nextEnd);
      lost = by === undefined ? lost + 1 : 0;
    }
    if (by) {
      splices += Math.abs(by);
      for (; by > 0; by--, from++) remove(to, walk);
      for (; by < 0; by++, to++) keep(to, add(to, next[to], walk));
    } else {
      keep(to, change(to, old, next[to], walk));
      from++;
      to++;
    }
  }
  if (baseEnd < base.length) splices += baseEnd - from + nextEnd - to;
  for (; from < baseEnd; baseEnd--) remove(to + baseEnd - from - 1, walk);
  for (; to < nextEnd; to++) keep(to, add(to, next[to], walk));
  // Objects that are alike can change places with no change to the state.
  if (splices > 0 && equalJson(next, base, true)) walk.patches.length = first;
  else if (splices > MAX_SPLICES) replaceWhole(next, first, walk);
}

function reconcileObject(base: JsonObject, next: Record<string, Json>, walk: Walk): void {
  const keys = Object.keys(base);
  let dropped: Set<string> | undefined;
  let at = 0;
  const dropUntil = (last: string | undefined): void => {
    for (; at < keys.length && keys[at] !== last; at++) {
      const key = keys[at] as string; // `at` is in range.
      dropped ??= new Set();
      dropped.add(key);
      remove(key, walk);
    }
  };
  for (const key in next) {
    const value = next[key];
    let item: Json;
    if (value === undefined) {
      if (walk.commit) delete next[key];
      continue;
    }
    if (key === keys[at] || (Object.hasOwn(base, key) && !dropped?.has(key))) {
      if (key !== keys[at]) dropUntil(key);
      at++;
      const old = base[key] as Json; // It has the key.
      if (Object.is(old, value)) continue;
      item = change(key, old, value, walk);
    } else {
      // A new key lands last, so the old keys that are to follow it must be added again.
      if (!isIndex(key)) dropUntil(undefined);
      item = add(key, value, walk);
    }
    if (walk.commit) next[key] = item;
  }
  if (at < keys.length) dropUntil(undefined);
}

function visit(base: Json, next: unknown, walk: Walk): Json {
  if (base === next) return base;
  const { path, patches, commit } = walk;
  const alike = Array.isArray(base) ? isPlainArray(next) : isPlainObject(base) && isPlainObject(next);
  if (!alike) return put("replace", path.slice(), next, walk);
  let result = next as Json[] | Record<string, Json>; // It is about to be made so.
  try {
    if (commit) result = commit.read(result);
  } catch (error) {
    throw foundAt(path, error);
  }
  const first = patches.length;
  if (Array.isArray(result)) reconcileArray(base as Json[], result, walk);
  else reconcileObject(base as JsonObject, result, walk);
  if (patches.length === first) return base;
  if (isLighter(result, path.length, patches, first)) replaceWhole(result, first, walk);
  commit?.made?.(result);
  return result;
}

/**
 * Adds the patches that turn `base` into `next`, both found foundUnder `key`. In a `commit` it returns a tree of checked
 * JSON, which keeps the unchanged parts of `base` and shares nothing else with anyone. Pass what it throws to `explainNotJson`.
 */
export function reconcile(key: string, base: Json, next: unknown, patches: Patch[], commit?: CommitRules): Json {
  return base === next ? base : visit(base, next, { path: [key], patches, commit });
}
