// A sorted tree that is never changed in place. An edit copies one path, and shares the rest with the tree before it.

/**
 * A B-tree; `undefined` is the empty one. A branch is dropped once it is empty and never merged before that, which
 * still keeps the height logarithmic in the number of items ever added.
 */
export type Tree<T> = Branch<T> | undefined;

/** An item at height 0, and above that a branch of the height below. */
type Part<T> = T | Branch<T>;

interface Branch<T> {
  readonly parts: readonly Part<T>[];
  readonly height: number;
  readonly size: number;
  readonly last: T;
}

/** As for `sort`. No two items of one tree may tie. */
export type Order<T> = (a: T, b: T) => number;

/** Items that left, and items that came in their place, at an index of the later tree. */
export type Gap<T> = [index: number, gone: T[], come: T[]];

/** The most parts that a branch has. */
const WIDTH = 32;

// The casts in this file tell items from branches by the height of what holds them.

function lastOf<T>(part: Part<T> | undefined, height: number): T {
  return height === 0 ? (part as T) : (part as Branch<T>).last;
}

function sizeOf<T>(parts: readonly Part<T>[], height: number, from = 0, to = parts.length): number {
  if (height === 0) return to - from;
  let size = 0;
  for (let i = from; i < to; i++) size += (parts[i] as Branch<T>).size;
  return size;
}

function branch<T>(parts: readonly Part<T>[], height: number, size = sizeOf(parts, height)): Branch<T> {
  return { parts, height, size, last: lastOf(parts[parts.length - 1], height) };
}

/** Parts shared out evenly among as few branches as will hold them. */
function divide<T>(parts: readonly Part<T>[], height: number): Branch<T>[] {
  const each = Math.ceil(parts.length / Math.ceil(parts.length / WIDTH));
  const branches: Branch<T>[] = [];
  for (let i = 0; i < parts.length; i += each) branches.push(branch(parts.slice(i, i + each), height));
  return branches;
}

/** The tree under `top`, which may have too many parts, or needlessly few. */
function rooted<T>(top: Tree<T>): Tree<T> {
  if (top && top.parts.length > WIDTH) return rooted(branch(divide(top.parts, top.height), top.height + 1));
  return top && top.height > 0 && top.parts.length === 1 ? rooted(top.parts[0] as Branch<T>) : top;
}

/** The tree of a sorted list, which it may keep. */
export function treeOf<T>(sorted: readonly T[]): Tree<T> {
  return sorted.length > 0 ? rooted(branch(sorted, 0)) : undefined;
}

/** The index of the first part that ends at `item` or after it. */
function find<T, Like>({ parts, height, last }: Branch<T>, item: Like, order: (a: T, b: Like) => number): number {
  // Events mostly come at the end and leave from the front.
  if (order(last, item) < 0) return parts.length;
  if (order(lastOf(parts[0], height), item) >= 0) return 0;
  let low = 1;
  for (let high = parts.length - 1; low < high; ) {
    const middle = (low + high) >> 1;
    if (order(lastOf(parts[middle], height), item) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

function edit<T>(at: Branch<T>, item: T, order: Order<T>, by: 1 | -1): Tree<T> {
  const { parts, height } = at;
  const size = at.size + by;
  if (size === 0) return undefined;
  const found = find(at, item, order);
  if (height === 0) return branch(by > 0 ? parts.toSpliced(found, 0, item) : parts.toSpliced(found, 1), 0, size);
  const index = Math.min(found, parts.length - 1);
  const child = edit(parts[index] as Branch<T>, item, order, by);
  if (child && child.parts.length <= WIDTH) return branch(parts.with(index, child), height, size);
  return branch(parts.toSpliced(index, 1, ...(child ? divide(child.parts, child.height) : [])), height, size);
}

/** `tree` with its own items `gone` taken out, and `come` added. */
export function edited<T>(tree: Tree<T>, gone: readonly T[], come: readonly T[], order: Order<T>): Tree<T> {
  let next = tree;
  for (const item of gone) next = next && rooted(edit(next, item, order, -1));
  if (!next) return treeOf(come.toSorted(order));
  for (const item of come) next = next && rooted(edit(next, item, order, 1));
  return next;
}

/** The first item that `order` doesn't put before `like`. */
export function first<T, Like>(tree: Tree<T>, like: Like, order: (item: T, like: Like) => number): T | undefined {
  let at = tree;
  while (at && at.height > 0) at = at.parts[find(at, like, order)] as Tree<T>;
  return at?.parts[find(at, like, order)] as T | undefined;
}

/** The first item of all. */
export function head<T>(tree: Tree<T>): T | undefined {
  let at = tree;
  while (at && at.height > 0) at = at.parts[0] as Branch<T>;
  return at?.parts[0] as T | undefined;
}

/** The run of items at which `side` is 0. It is negative before them and positive after. */
export function range<T>(tree: Tree<T>, side: (item: T) => number, found: T[] = []): T[] {
  if (!tree) return found;
  for (const part of tree.parts) {
    const where = side(lastOf(part, tree.height));
    if (where >= 0 && tree.height > 0) range(part as Branch<T>, side, found);
    else if (where === 0) found.push(part as T);
    if (where > 0) break;
  }
  return found;
}

/** The parts of a run of branches. */
function below<T>(branches: readonly Part<T>[], from: number, to: number): readonly Part<T>[] {
  if (to === from + 1) return (branches[from] as Branch<T>).parts;
  const parts: Part<T>[] = [];
  for (let i = from; i < to; i++) parts.push(...(branches[i] as Branch<T>).parts);
  return parts;
}

/** The parts of a tree, as those of a branch of `height`. */
function raised<T>(tree: Tree<T>, height: number): readonly Part<T>[] {
  return tree && tree.height < height ? raised(branch([tree], tree.height + 1), height) : (tree?.parts ?? []);
}

/** Where two trees differ, in order. It steps over the branches that they share. */
export function gapsBetween<T>(before: Tree<T>, after: Tree<T>, order: Order<T>): Gap<T>[] {
  const gaps: Gap<T>[] = [];
  function compare(a: readonly Part<T>[], b: readonly Part<T>[], height: number, start: number): void {
    let index = start;
    for (let i = 0, j = 0, counted = 0; i < a.length || j < b.length; i++, j++) {
      if (a[i] === b[j]) continue;
      const fromA = i;
      const fromB = j;
      while (a[i] !== b[j]) {
        const side = j >= b.length ? -1 : i >= a.length ? 1 : order(lastOf(a[i], height), lastOf(b[j], height));
        if (side <= 0) i++;
        if (side >= 0) j++;
      }
      index += sizeOf(b, height, counted, fromB);
      counted = fromB;
      if (height === 0) gaps.push([index, a.slice(fromA, i) as T[], b.slice(fromB, j) as T[]]);
      else compare(below(a, fromA, i), below(b, fromB, j), height - 1, index);
    }
  }
  const height = Math.max(before?.height ?? 0, after?.height ?? 0);
  compare(raised(before, height), raised(after, height), height, 0);
  return gaps;
}
