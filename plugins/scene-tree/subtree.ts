// Caches the bounds of a node's descendants, so that drawing and hit tests can skip those that lie elsewhere.
// biome-ignore-all lint/style/noNonNullAssertion: every child has its four edges, and these are hot loops.
import { type Box, IDENTITY } from "./draw/commands";
import { extentOf, type PathBounds, placeBox } from "./draw/extent";
import type { SceneNode, Survey } from "./node";
import { isPlainSprite } from "./sprite";
import { newTransform } from "./transform";

const NOWHERE = [Infinity, Infinity, -Infinity, -Infinity] as const;

/** A node's survey, with room for all of its children. */
export function surveyOf(node: SceneNode): Survey {
  node._survey ??= { edges: [], extent: { x: 0, y: 0, w: 0, h: 0 } };
  const { edges } = node._survey;
  while (edges.length < 4 * node.children.length) edges.push(...NOWHERE);
  return node._survey;
}

/** Measures subtrees. A child that draws for itself, leaves the camera or is malformed may be anywhere. */
export class Surveyor {
  readonly #paths: PathBounds;
  readonly #transform = newTransform();
  readonly #box: Box = { x: 0, y: 0, w: 0, h: 0 };

  constructor(paths: PathBounds) {
    this.#paths = paths;
  }

  /** The box round a node's descendants. Only those that have changed are measured again. */
  extentBelow(node: SceneNode): Readonly<Box> {
    const { edges, extent } = surveyOf(node);
    if (node._subtree === "measured") return extent;
    const { children } = node;
    let [left, top, right, bottom]: readonly [number, number, number, number] = NOWHERE;
    for (let i = 0, at = 0; i < children.length; i++, at += 4) {
      if (children[i]!._measuredAt !== i) this.measure(children[i]!, edges, i);
      if (edges[at]! < left) left = edges[at]!;
      if (edges[at + 1]! < top) top = edges[at + 1]!;
      if (edges[at + 2]! > right) right = edges[at + 2]!;
      if (edges[at + 3]! > bottom) bottom = edges[at + 3]!;
    }
    node._subtree = "measured";
    extent.x = left;
    extent.y = top;
    extent.w = right - left;
    extent.h = bottom - top;
    return extent;
  }

  /** Writes the edges of the child at `index`. */
  measure(child: SceneNode, edges: number[], index: number): void {
    const at = 4 * index;
    child._measuredAt = index;
    edges[at] = edges[at + 1] = Infinity;
    edges[at + 2] = edges[at + 3] = -Infinity;
    if (!child.visible) return;
    const below = child.children.length > 0 ? this.extentBelow(child) : undefined;
    child._place(IDENTITY, this.#transform);
    if (below && below.w >= 0) this.#include(edges, at, below);
    // A plain field in place of an accessor can change unseen.
    const unwatched = Object.hasOwn(child, "draw") || Object.hasOwn(child, "hitArea");
    if (child.screenSpace || unwatched) this.#include(edges, at, undefined);
    try {
      if (child.draw) this.#include(edges, at, isPlainSprite(child) ? child._measure(this.#paths) : undefined);
      if (child.hitArea) this.#include(edges, at, extentOf(child.hitArea, this.#paths));
    } catch {
      // Drawing it will report the fault.
      this.#include(edges, at, undefined);
    }
  }

  /** Grows a child's edges to hold a box in its local space, or to hold everything if that is unknown. */
  #include(edges: number[], at: number, local: Readonly<Box> | undefined): void {
    const box = local && placeBox(local, this.#transform, this.#box);
    const known = box && Number.isFinite(box.x + box.y + box.w + box.h);
    edges[at] = known ? Math.min(edges[at]!, box.x) : -Infinity;
    edges[at + 1] = known ? Math.min(edges[at + 1]!, box.y) : -Infinity;
    edges[at + 2] = known ? Math.max(edges[at + 2]!, box.x + box.w) : Infinity;
    edges[at + 3] = known ? Math.max(edges[at + 3]!, box.y + box.h) : Infinity;
  }
}
