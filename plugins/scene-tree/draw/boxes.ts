// Where nodes are seen, for what the page lays over them.

import { boundsOf } from "../geometry";
import type { SceneNode } from "../node";
import { type Box, type DrawCommand, LAYER_LIGHT } from "./commands";
import { placeBox } from "./extent";

/** For each node that is `wanted`, the box round its subtree's commands, cut to the frame. */
export function boxesOf(
  owners: ReadonlyMap<DrawCommand, SceneNode>,
  wanted: (node: SceneNode) => boolean,
  frame: { readonly width: number; readonly height: number },
): Map<SceneNode, Box> {
  const boxes = new Map<SceneNode, Box>();
  for (const [command, owner] of owners) {
    if (command.layer === LAYER_LIGHT) continue;
    let own: Box | undefined;
    for (let node: SceneNode | undefined = owner; node; node = node.parent) {
      if (!wanted(node)) continue;
      own ??= placeBox(boundsOf(command), command.transform, { x: 0, y: 0, w: 0, h: 0 });
      const other = boxes.get(node) ?? own;
      const x = Math.max(0, Math.min(own.x, other.x));
      const y = Math.max(0, Math.min(own.y, other.y));
      const w = Math.min(frame.width, Math.max(own.x + own.w, other.x + other.w)) - x;
      const h = Math.min(frame.height, Math.max(own.y + own.h, other.y + other.h)) - y;
      if (w >= 0 && h >= 0) boxes.set(node, { x, y, w, h });
    }
  }
  return boxes;
}
