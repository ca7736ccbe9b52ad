// Ties tracks to the nodes of a rig, so that playing looks nothing up.
import type { SceneNode } from "../scene-tree";
import type { Channel } from "./clip";

/** One channel of one node, and what a player keeps for it. */
export interface ChannelBinding {
  readonly node: SceneNode;
  readonly channel: Channel;
  /** Its value before any clip took it. */
  rest: number;
  /** The two ends of the crossfade. */
  from: number;
  to: number;
  /** The weighted sum of the tracks sampled so far, and the sum of their weights. */
  sum: number;
  weight: number;
}

/** The nodes of a rig by their paths. A node with no name adds nothing to a path, and the first of a name wins. */
export function buildSkeleton(rig: SceneNode): Map<string, SceneNode> {
  const nodes = new Map([["", rig]]);
  const visit = (parent: SceneNode, above: string): void => {
    for (const child of parent.children) {
      const path = above && child.name ? `${above}/${child.name}` : above + child.name;
      if (!nodes.has(path)) nodes.set(path, child);
      visit(child, path);
    }
  };
  visit(rig, "");
  return nodes;
}

/** The channel's value now. */
export function readChannel({ node, channel }: ChannelBinding): number {
  if (channel === "x" || channel === "y") return node.pos[channel];
  if (channel === "scaleX") return node.scale.x;
  return channel === "scaleY" ? node.scale.y : node[channel];
}

/** Gives the channel a value. */
export function applyChannel({ node, channel }: ChannelBinding, value: number): void {
  if (channel === "rotation") node.rotation = value;
  else if (channel === "x") node.pos.x = value;
  else if (channel === "y") node.pos.y = value;
  else if (channel === "scaleX") node.scale.x = value;
  else if (channel === "scaleY") node.scale.y = value;
  else node.opacity = value;
}
