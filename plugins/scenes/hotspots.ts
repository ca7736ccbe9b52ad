// The nodes that a player without a pointer must be able to reach.
import type { Box, Point, SceneNode, SceneTree } from "../scene-tree";
import { localPoint } from "./locator";
import { type NodeGestures, takesFocus } from "./node-gestures";
import type { Visit } from "./visit";

/** A node in view that can be tapped, held, dragged or dropped on. */
export interface Hotspot {
  readonly node: SceneNode;
  readonly gestures: NodeGestures;
  /** In design coordinates. */
  readonly box: Box;
  /** The middle of the box in the node's own space, where a key taps it. */
  centre(): Point;
}

/** A scene's hotspots, in the order of the tree. The root is none, since its gestures cover the whole playfield. */
export function hotspotsOf(tree: SceneTree, { root, gestures: all, focusable }: Visit): Hotspot[] {
  if (!focusable) return [];
  const boxes = tree.boxes((node) => node !== root && takesFocus(all.get(node)));
  return [...boxes].map(([node, box]) => ({
    node,
    box,
    gestures: all.get(node) ?? {},
    centre: () => localPoint(tree, node, { x: box.x + box.w / 2, y: box.y + box.h / 2 }),
  }));
}
