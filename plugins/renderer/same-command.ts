// Tells whether a command still draws what it drew. It runs for every command on every frame, so it allocates nothing.
import type { DrawCommand } from "../scene-tree";

/** A command as it is now, safe from its node's later writes. */
export const snapshotOf = (command: DrawCommand): DrawCommand => ({ ...command, transform: { ...command.transform } });

/** Whether two commands of one kind sit at the same point of their local space. */
export function sameAnchor(p: DrawCommand, q: DrawCommand): boolean {
  if ("x" in p) return "x" in q && p.x === q.x && p.y === q.y;
  return !("cx" in p) || ("cx" in q && p.cx === q.cx && p.cy === q.cy);
}

function sameGeometry(p: DrawCommand, q: DrawCommand): boolean {
  switch (p.kind) {
    case "rect":
      return q.kind === "rect" && p.w === q.w && p.h === q.h && p.r === q.r;
    case "circle":
      return q.kind === "circle" && p.radius === q.radius;
    case "ellipse":
      return q.kind === "ellipse" && p.rx === q.rx && p.ry === q.ry;
    case "arc":
      if (q.kind !== "arc" || p.radius !== q.radius) return false;
      return p.start === q.start && p.end === q.end && p.sector === q.sector;
    case "poly":
      return q.kind === "poly" && p.points === q.points && p.closed === q.closed;
    case "path":
      return q.kind === "path" && p.d === q.d;
    case "text":
      if (q.kind !== "text" || p.text !== q.text) return false;
      return p.size === q.size && p.font === q.font && p.weight === q.weight && p.align === q.align;
    case "image":
      if (q.kind !== "image" || p.w !== q.w || p.h !== q.h) return false;
      return p.picture === q.picture && p.frame === q.frame && p.pixelated === q.pixelated;
  }
}

/** Whether two commands have the same shape and paint, apart from their anchors and how they mix. */
export const sameForm = (p: DrawCommand, q: DrawCommand): boolean =>
  p.fill === q.fill &&
  p.gradient === q.gradient &&
  p.stroke === q.stroke &&
  p.strokeWidth === q.strokeWidth &&
  p.round === q.round &&
  p.lineDash === q.lineDash &&
  p.shadow === q.shadow &&
  p.clip === q.clip &&
  sameGeometry(p, q);

/** Whether two commands differ in nothing but their transforms and their order. */
export const sameLook = (p: DrawCommand, q: DrawCommand): boolean =>
  p.opacity === q.opacity && p.blend === q.blend && sameForm(p, q) && sameAnchor(p, q);
