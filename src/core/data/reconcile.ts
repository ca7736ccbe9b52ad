// Finds what changed between two states, in one walk that follows only the changed branches.
//
// The state that is kept is built from the patches, so it is exactly what a save will give back.
import { draftOf, settle } from "./draft";
import { ArrayDraft } from "./draft-array";
import { ObjectDraft } from "./draft-object";
import {
  copyValue,
  isPlainArray,
  isPlainObject,
  type Json,
  type JsonObject,
  type KeyPath,
  MAX_DEPTH,
  toIndex,
  under,
  type Walk,
} from "./json";
import { MAX_SPLICES, sameBack, sameFront, skip, slide, strangersAfterShuffle } from "./list-match";
import type { Patch } from "./patches";
import { isUnchanged } from "./sealed";
import { weightIfLighter, weightOf } from "./weight";
import { copyObject, type WideObjects } from "./wide-objects";

/** A walk that collects patches. */
export interface Changes extends Walk {
  readonly patches: Patch[];
  /** Both sides are committed states, so only the patches are wanted, and nothing is checked or copied. */
  readonly committed?: boolean;
  readonly wide?: WideObjects;
}

/** After this many objects in a row that were nowhere near, a list is taken to be made of new ones. */
const MAX_LOST = 8;

/** A list of changes: an empty one, or one that takes over the patches of `earlier`. */
export function createChanges(committed: boolean, earlier?: Changes): Changes {
  return { patches: earlier?.patches ?? [], committed, freeze: false, maxDepth: MAX_DEPTH, size: earlier?.size ?? 0 };
}

// The functions below share one `path`, which leads to the container that they are in and changes as they walk.

/** A checked copy of a new value that lies at `path`. */
function take(path: KeyPath, next: unknown, changes: Changes): Json {
  try {
    return changes.committed ? counted(next as Json, changes) : copyValue(next, path.length, changes);
  } catch (error) {
    throw path.reduceRight((inner, key) => under(inner, key), error);
  }
}

function put(op: "add" | "replace", path: KeyPath, next: unknown, changes: Changes): Json {
  const value = take(path, next, changes);
  changes.patches.push({ op, path, value });
  return value;
}

function pathTo(path: KeyPath, key: string | number): KeyPath {
  // Literals are several times faster than a spread, and most paths are short.
  const a = path[0] as string | number;
  if (path.length === 1) return [a, key];
  return path.length === 2 ? [a, path[1] as string | number, key] : [...path, key];
}

function add(path: KeyPath, key: string | number, next: unknown, changes: Changes): Json {
  if (key === "__proto__") take(path, { [key]: null }, changes); // It throws, naming the key.
  return put("add", pathTo(path, key), next, changes);
}

function remove(path: KeyPath, key: string | number, changes: Changes): void {
  changes.patches.push({ op: "remove", path: pathTo(path, key) });
}

function change(path: KeyPath, key: string | number, base: Json, next: unknown, changes: Changes): Json {
  if (base === next) return base;
  if (typeof base !== "object" || base === null) return put("replace", pathTo(path, key), next, changes);
  path.push(key);
  const result = visit(path, base, next, changes);
  path.pop();
  return result;
}

/** A private copy of an array that a body made, in which a draft that hasn't changed is its committed object. */
function settleItems(list: readonly unknown[]): unknown[] {
  const items = list.slice();
  for (let i = 0; i < items.length && items[i] !== undefined; i++) {
    const item = items[i];
    if (typeof item === "object" && item !== null) items[i] = settle(draftOf(item)) ?? item;
  }
  return items;
}

/** The objects that have moved keep their identity, so a view needn't draw them again. */
function rearrange(path: KeyPath, base: Json, next: unknown[], strangers: readonly number[], changes: Changes): Json[] {
  for (const i of changes.committed ? [] : strangers) next[i] = take(pathTo(path, i), next[i], changes);
  const result = next as Json[]; // Each item has been checked, now or by an earlier commit.
  if (!isUnchanged(result, base)) replaceWhole(path, result, changes.patches.length, changes);
  return result;
}

/** Unless both sides are committed, `next` is private and becomes the result. `draft` is where it came from. */
function reconcileArray(
  path: KeyPath,
  base: readonly Json[],
  next: unknown[],
  changes: Changes,
  draft?: ArrayDraft,
): Json[] {
  const result = next as Json[];
  const shorter = Math.min(base.length, next.length);
  const start = sameFront(base, next, draft?.front ?? 0, shorter);
  const back = sameBack(base, next, draft?.back ?? 0, shorter - start);
  const nextEnd = next.length - back;
  let baseEnd = base.length - back;
  const slid = slide(base, next, start, Math.min(baseEnd, nextEnd) - start);
  if (slid === undefined && 2 * (nextEnd - start) > next.length) {
    // Comparing each item with the one that had its place would only end in the same patch.
    const strangers = strangersAfterShuffle(base, next, start);
    if (strangers) return rearrange(path, base, next, strangers, changes);
    if (draft?.reordered && nextEnd - start > MAX_SPLICES) return put("replace", path.slice(), next, changes) as Json[];
  }

  const first = changes.patches.length;
  const keep = (index: number, item: Json): void => {
    if (!changes.committed) result[index] = item;
  };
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
    // Numbers and the like have no identity to follow, so they can only slide as one, from the start.
    if (typeof old !== "object" || old === null) by = from === start && to === start ? slid : 0;
    else if (lost < MAX_LOST) {
      by = skip(base, from, baseEnd, next, to, nextEnd);
      lost = by === undefined ? lost + 1 : 0;
    }
    if (by) {
      splices += Math.abs(by);
      for (; by > 0; by--, from++) remove(path, to, changes);
      for (; by < 0; by++, to++) keep(to, add(path, to, next[to], changes));
    } else {
      keep(to, change(path, to, old, next[to], changes));
      from++;
      to++;
    }
  }
  if (baseEnd < base.length) splices += baseEnd - from + nextEnd - to;
  for (; from < baseEnd; baseEnd--) remove(path, to + baseEnd - from - 1, changes);
  for (; to < nextEnd; to++) keep(to, add(path, to, next[to], changes));
  // Objects that are alike can change places with no change to the state.
  if (splices > 0 && isUnchanged(result, base)) changes.patches.length = first;
  else if (splices > MAX_SPLICES) replaceWhole(path, result, first, changes);
  return result;
}

function reconcileObject(path: KeyPath, base: JsonObject, next: JsonObject, changes: Changes): JsonObject {
  // Lists of keys and values are several times quicker to walk than a wide object is to look things up in.
  const keys = Object.keys(base);
  const olds = Object.values(base);
  const nextKeys = Object.keys(next);
  const values = Object.values<unknown>(next);
  const result: Record<string, Json> | undefined = changes.committed ? undefined : { ...base };
  let dropped: Set<string> | undefined;
  let at = 0;
  const dropUntil = (last: string | undefined): void => {
    for (; at < keys.length && keys[at] !== last; at++) {
      const key = keys[at] as string;
      if (result) delete result[key];
      dropped ??= new Set();
      dropped.add(key);
      remove(path, key, changes);
    }
  };
  for (let i = 0; i < nextKeys.length; i++) {
    const key = nextKeys[i] as string;
    const value = values[i];
    let item: Json;
    if (value === undefined) continue;
    if (key === keys[at] || (Object.hasOwn(base, key) && !dropped?.has(key))) {
      if (key !== keys[at]) dropUntil(key);
      const old = olds[at++] as Json;
      if (old === value) continue;
      item = change(path, key, old, value, changes);
    } else {
      // A new key lands last, so the old keys that are to follow it must be added again.
      if (toIndex(key) < 0) dropUntil(undefined);
      item = add(path, key, value, changes);
    }
    if (result) result[key] = item;
  }
  if (at < keys.length) dropUntil(undefined);
  return result ?? next;
}

/** Visits only the keys that a body touched. */
function reconcileTouched(path: KeyPath, draft: ObjectDraft, changes: Changes): JsonObject {
  const { base } = draft;
  if (draft.reordered) return reconcileObject(path, base, draft.flatten() as JsonObject, changes);
  let result: Record<string, Json> | undefined;
  let entries: Map<string, Json> | undefined;
  for (let each = draft.first; each; each = each.next) {
    const { key, entry } = each;
    if (typeof key === "symbol") continue;
    const old = Object.hasOwn(base, key) ? base[key] : undefined;
    const next = typeof entry === "object" ? settle(entry) : entry;
    if (next === old) continue;
    const item =
      next === undefined
        ? next
        : old === undefined
          ? add(path, key, next, changes)
          : change(path, key, old, next, changes);
    if (item === old) continue;
    if (!result) {
      entries = changes.wide?.take(base);
      result = copyObject(base, entries);
    }
    if (item !== undefined) {
      result[key] = item;
      entries?.set(key, item);
    } else {
      delete result[key];
      entries?.delete(key);
      remove(path, key, changes);
    }
  }
  if (result && entries) changes.wide?.give(result, entries);
  return result ?? base;
}

function replaceWhole(path: KeyPath, value: Json, first: number, changes: Changes, weight = weightOf(value)): void {
  changes.patches.length = first;
  changes.patches.push({ op: "replace", path: path.slice(), value });
  changes.size += weight;
}

function counted(value: Json, changes: Changes): Json {
  changes.size += weightOf(value);
  return value;
}

/** The container that takes the place of `base`, or nothing if `next` is of another kind. */
function reconcileContainer(path: KeyPath, base: object, next: object, changes: Changes): Json | undefined {
  const draft = changes.committed ? undefined : draftOf(next);
  if (draft?.base === base) {
    if (!draft.changed) return base as Json;
    if (draft instanceof ObjectDraft) return reconcileTouched(path, draft, changes);
    if (draft instanceof ArrayDraft) return reconcileArray(path, draft.base, draft.finish(), changes, draft);
  }
  if (!Array.isArray(base))
    return isPlainObject(next) ? reconcileObject(path, base as JsonObject, next, changes) : undefined;
  if (!isPlainArray(next)) return undefined;
  return reconcileArray(path, base, changes.committed ? (next as Json[]) : settleItems(next), changes);
}

function visit(path: KeyPath, base: Json, next: unknown, changes: Changes): Json {
  const first = changes.patches.length;
  const alike = typeof base === "object" && base !== null && typeof next === "object" && next !== null;
  const result = alike ? reconcileContainer(path, base, next, changes) : undefined;
  if (result === undefined) return put("replace", path.slice(), next, changes);
  if (changes.patches.length === first) return base;
  const weight = weightIfLighter(result, path.length, changes.patches, first);
  if (weight !== undefined) replaceWhole(path, result, first, changes, weight);
  return changes.freeze ? Object.freeze(result) : result;
}

/**
 * Adds to `changes` the patches that turn `base` into `next`, both found at `path`, and returns the result.
 * That is a tree of checked JSON: it keeps the unchanged parts of `base` and shares nothing else with `next`.
 */
export function reconcile(path: Readonly<KeyPath>, base: Json, next: unknown, changes: Changes): Json {
  return base === next ? base : visit(path.slice(), base, next, changes);
}
