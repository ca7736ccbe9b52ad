// How an array lines up with the one that it was made from. Items are compared by identity.

type List = readonly unknown[];

/** Each splice moves the rest of its array on loading, so many cost more than a new array. */
export const MAX_SPLICES = 64;
/** How many items in a row must match for a shift to be believed. */
const PROBE = 4;

/** How many items at the front of two arrays are the same. `Object.is` keeps a -0 from passing for 0. */
export function sameFront(a: List, b: List, most: number): number {
  let count = 0;
  while (count < most && Object.is(a[count], b[count])) count++;
  return count;
}

/** The same, from the back. */
export function sameBack(a: List, b: List, most: number): number {
  const lastA = a.length - 1;
  const lastB = b.length - 1;
  let count = 0;
  while (count < most && Object.is(a[lastA - count], b[lastB - count])) count++;
  return count;
}

/** How far the middle of an array has shifted, if it has kept its order: positive when items left its front. */
export function findShift(base: List, next: List, start: number, length: number): number | undefined {
  if (length < 4 * PROBE) return undefined;
  // Two places are probed, since the first may hold a changed item.
  for (const middle of [start + (length >> 1), start + (length >> 1) - PROBE]) {
    const fits = (by: number): boolean => {
      for (let i = middle; i < middle + PROBE; i++) if (base[i + by] !== next[i]) return false;
      return true;
    };
    for (let by = 0, most = Math.min(MAX_SPLICES, (length >> 1) - PROBE); by <= most; by++) {
      if (fits(by)) return by;
      if (by > 0 && fits(-by)) return -by;
    }
  }
  return undefined;
}

/**
 * Where `base[from]` and `next[to]` differ, looks a little ahead for either object in the other array. It gives the
 * number of items that were removed there, a negative number for items that were added, or undefined if it finds neither.
 */
export function findSplice(
  base: List,
  from: number,
  baseEnd: number,
  next: List,
  to: number,
  end: number,
): number | undefined {
  const old = base[from];
  const come = next[to];
  for (let by = 1; by <= MAX_SPLICES && (from + by < baseEnd || to + by < end); by++) {
    if (from + by < baseEnd && base[from + by] === come && typeof come === "object") return by;
    if (to + by < end && next[to + by] === old) return -by;
  }
  return undefined;
}

/**
 * Detects a shuffle or a sort, in which most objects have moved. If so, it gives the indexes of the items that are new
 * to the array or are there twice. The arrays first differ at `start`.
 */
export function newItemsIfShuffled(base: List, next: List, start: number): number[] | undefined {
  const hasMoved = (index: number): boolean => {
    const item = next[index];
    return typeof item === "object" && item !== null && item !== base[index] && base.includes(item);
  };
  if (!hasMoved(start) && !hasMoved(next.length >> 1)) return undefined;
  const unplaced = new Set(base);
  const newItems: number[] = [];
  let moved = 0;
  for (let i = 0; i < next.length; i++) {
    const item = next[i];
    if (typeof item !== "object" || !unplaced.delete(item)) newItems.push(i);
    else if (item !== base[i]) moved++;
  }
  return 2 * moved > next.length ? newItems : undefined;
}
