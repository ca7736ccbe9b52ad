// What a command looks like, apart from where it is and how it mixes: commands that look alike share a texture.
import type { DrawCommand } from "../../scene-tree";
import { sameAnchor, sameForm } from "../same-command";

type Keys<T> = T extends unknown ? keyof T : never;
type Field = Keys<DrawCommand>;

const PLACING: ReadonlySet<string> = new Set<Field>(["transform", "z", "layer", "opacity", "blend"]);
const ANCHORS: ReadonlySet<string> = new Set<Field>(["x", "y", "cx", "cy"]);

/** Where a shape sits in its local space. A clip ties it to that space, so then there is no such point. */
export function anchorX(command: DrawCommand): number {
  return command.clip ? 0 : "x" in command ? command.x : "cx" in command ? command.cx : 0;
}

/** See `anchorX`. */
export function anchorY(command: DrawCommand): number {
  return command.clip ? 0 : "y" in command ? command.y : "cy" in command ? command.cy : 0;
}

/** Text that is equal for commands that look alike. A picture is left out: its URL may be megabytes long. */
export function keyOf(command: DrawCommand): string {
  const counts = (name: string) => !PLACING.has(name) && name !== "picture" && (command.clip || !ANCHORS.has(name));
  return JSON.stringify(Object.entries(command).filter(([name, value]) => value !== undefined && counts(name)));
}

/** Whether two commands can share a texture. */
export const looksAlike = (one: DrawCommand, other: DrawCommand): boolean =>
  sameForm(one, other) && (!one.clip || sameAnchor(one, other));
