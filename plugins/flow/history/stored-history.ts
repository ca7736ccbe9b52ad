// An undo history as JSON, for a recording or a save. Each world is stored as patches to the next one nearer the
// present.
import { applyPatches, createDraft, type Json, type Patch, weightOf } from "../../../src/core/data";
import { diffWorlds, type World } from "../../../src/core/graph";
import { badWorldField, copyWrapped } from "../../model";
import type { HistoryState, Point } from "./history";

/** A history whose worlds are patches. */
export type StoredHistory = HistoryState<readonly Patch[]>;

/** How much of each stack of a history is stored. */
export interface HistoryLimits {
  readonly points: number;
  /** About how many values their patches may hold. */
  readonly weight: number;
  readonly posts: number;
}

/** `world` with the patches applied. The two share what is unchanged. Throws if a patch doesn't fit. */
export function patchWorld(world: World, patches: readonly Patch[]): World {
  const draft = createDraft(world);
  applyPatches(draft.value, copyWrapped(patches, "patches"));
  return draft.finish().next;
}

/** Adapts a stored world to the current version of the game. Returns nothing if the game can no longer rest there. */
export type FitWorld = (world: World) => World | undefined;

function loadStack(points: StoredHistory["past"], present: World, fit: FitWorld): Point[] {
  const stack: Point[] = [];
  let stored = present;
  for (const point of points.toReversed()) {
    stored = patchWorld(stored, point.world);
    const field = badWorldField(stored);
    if (field) throw new TypeError(`A step of it leaves "${field}" missing or malformed.`);
    const world = fit(stored);
    if (!world) break;
    stack.push({ ...point, world });
  }
  return stack.reverse();
}

/**
 * Rebuilds the history that was stored at `present`, up to the first world that `fit` rejects. Throws if it is
 * malformed.
 */
export function loadHistory(stored: StoredHistory, present: World, fit: FitWorld = (world) => world): HistoryState {
  return { ...stored, past: loadStack(stored.past, present, fit), future: loadStack(stored.future, present, fit) };
}

/**
 * Makes a function that stores the newest part of a history. It caches each point's patches, so they keep their
 * identity.
 */
export function historyStorer(limits: HistoryLimits): (history: HistoryState, present: World) => StoredHistory {
  const cache = new WeakMap<Point, { neighbour: World; stored: Point<readonly Patch[]>; weight: number }>();

  function storeStack(points: readonly Point[], present: World, postCount: number): Point<readonly Patch[]>[] {
    const stack: Point<readonly Patch[]>[] = [];
    let neighbour = present;
    let weight = 0;
    for (let i = points.length - 1; i >= 0 && stack.length < limits.points; i--) {
      const point = points[i] as Point; // `i` is in range.
      let entry = cache.get(point);
      if (entry?.neighbour !== neighbour) {
        const patches = diffWorlds(neighbour, point.world);
        entry = { neighbour, stored: { ...point, world: patches }, weight: weightOf(patches as unknown as Json) };
        cache.set(point, entry);
      }
      weight += entry.weight;
      if (weight > limits.weight || postCount - point.posts > limits.posts) break;
      stack.push(entry.stored);
      neighbour = point.world;
    }
    return stack.reverse();
  }

  return ({ past, future, posts, postCount }, present) => ({
    past: storeStack(past, present, postCount),
    future: storeStack(future, present, postCount),
    posts: posts.slice(Math.max(0, posts.length - limits.posts)),
    postCount,
  });
}
