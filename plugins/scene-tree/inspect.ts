import type { SceneNode } from "./node";

/** One indented line for each node: its class, name, position and flags. */
export function describeTree(root: SceneNode): string {
  const lines: string[] = [];
  root.walk((node, depth) => {
    const { name, pos, screenSpace, unlit, pauseMode, visible } = node;
    const flags = [
      screenSpace && "screenSpace",
      unlit && "unlit",
      pauseMode !== "inherit" && pauseMode,
      !visible && "!visible",
    ];
    const parts = [node.constructor.name, name && JSON.stringify(name), `(${pos.x}, ${pos.y})`, ...flags];
    lines.push("  ".repeat(depth) + parts.filter(Boolean).join(" "));
  });
  return lines.join("\n");
}
