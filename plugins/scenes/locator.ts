// Finds the nodes under a pointer, and the pointer's place in each node's own space.
import type { Playfield } from "../renderer";
import type { Point, SceneNode, SceneTree } from "../scene-tree";

/** Where a pointer is, in terms of the scene. */
export interface Locator {
  /** The nodes under a point of the window, the topmost first, each followed by its ancestors. The root is last. */
  under(client: Point): SceneNode[];
  /** A point of the window in a node's own space. */
  within(node: SceneNode, client: Point): Point;
}

function withAncestors(node: SceneNode | undefined): SceneNode[] {
  return node ? [node, ...withAncestors(node.parent)] : [];
}

/** A point of the design frame in a node's own space. */
export function localPoint(tree: SceneTree, node: SceneNode, point: Point): Point {
  return node.toLocal(withAncestors(node).some(({ screenSpace }) => screenSpace) ? point : tree.screenToWorld(point));
}

/** The locator of the scene whose nodes lie under `root`. */
export function createLocator(tree: SceneTree, renderer: Playfield, root: SceneNode): Locator {
  return {
    under({ x, y }) {
      const point = renderer.toDesign(x, y);
      // What lies beyond the frame isn't drawn, so it can't be touched from the bars.
      const inside = point.x >= 0 && point.y >= 0 && point.x <= tree.width && point.y <= tree.height;
      return [...(inside ? tree.hit(point) : []).flatMap(withAncestors).filter((node) => node !== root), root];
    },
    within: (node, { x, y }) => localPoint(tree, node, renderer.toDesign(x, y)),
  };
}
