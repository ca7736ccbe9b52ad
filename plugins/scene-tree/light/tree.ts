// A tree of boxes over the occluders, so that a light looks only at those near it.

import type { Point } from "../transform";
import { cullSegments, type Segment } from "./occluders";

/** A box round some segments, which it holds itself or shares between two halves. */
export interface SegmentTree {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly segments: readonly Segment[];
  readonly halves: readonly SegmentTree[];
}

const LEAF = 8;
/** Segments that crowd ever closer together would otherwise make a tree as deep as they are many. */
const DEEPEST = 32;

/** Sorts segments into a tree. */
export function treeOf(segments: readonly Segment[], depth = 0): SegmentTree {
  let [left, top, right, bottom, sumX, sumY] = [Infinity, Infinity, -Infinity, -Infinity, 0, 0];
  for (const { x1, y1, x2, y2 } of segments) {
    left = Math.min(left, x1, x2);
    top = Math.min(top, y1, y2);
    right = Math.max(right, x1, x2);
    bottom = Math.max(bottom, y1, y2);
    sumX += x1 + x2;
    sumY += y1 + y2;
  }
  const count = segments.length;
  const byX = ({ x1, x2 }: Segment) => x1 + x2 < sumX / count;
  const byY = ({ y1, y2 }: Segment) => y1 + y2 < sumY / count;
  // Taking turns, since one long wall can keep a box wide however its segments are split.
  const sides = count <= LEAF || depth >= DEEPEST ? [] : depth % 2 ? [byY, byX] : [byX, byY];
  for (const isFirst of sides) {
    const parts = [segments.filter(isFirst), segments.filter((segment) => !isFirst(segment))];
    if (parts.some((part) => part.length === 0)) continue;
    return { left, top, right, bottom, segments: [], halves: parts.map((part) => treeOf(part, depth + 1)) };
  }
  return { left, top, right, bottom, segments, halves: [] };
}

/** The tree's segments that come within `radius` of a point. */
export function segmentsNear(tree: SegmentTree, at: Readonly<Point>, radius: number): Segment[] {
  const found: Segment[] = [];
  const open = [tree];
  for (let box = open.pop(); box; box = open.pop()) {
    if (Math.max(box.left - at.x, at.x - box.right, box.top - at.y, at.y - box.bottom) > radius) continue;
    for (const segment of box.segments) found.push(segment);
    for (const half of box.halves) open.push(half);
  }
  return cullSegments(found, at, radius);
}
