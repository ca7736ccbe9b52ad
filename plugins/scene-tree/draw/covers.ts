// Whether a painted shape covers a point.

import { boundsOf, pathOf } from "../geometry";
import type { Point } from "../transform";
import type { Geometry, Paint } from "./commands";
import { flatten, type Run } from "./flatten";

/** Sums `measure` over the edges, each given relative to the point. */
function sumEdges(
  points: readonly number[],
  closed: boolean,
  { x, y }: Point,
  measure: (x0: number, y0: number, x1: number, y1: number) => number,
): number {
  const at = (index: number): number => points[index % points.length] ?? 0;
  let sum = 0;
  for (let i = 0; i < points.length - (closed ? 0 : 2); i += 2) {
    sum += measure(at(i) - x, at(i + 1) - y, at(i + 2) - x, at(i + 3) - y);
  }
  return sum;
}

function winding(x0: number, y0: number, x1: number, y1: number): number {
  const side = x0 * y1 - x1 * y0;
  if (y0 <= 0) return y1 > 0 && side > 0 ? 1 : 0;
  return y1 <= 0 && side < 0 ? -1 : 0;
}

function distance(x0: number, y0: number, x1: number, y1: number): number {
  const [dx, dy] = [x1 - x0, y1 - y0];
  const along = Math.max(0, Math.min(1, -(x0 * dx + y0 * dy) / (dx * dx + dy * dy) || 0));
  return Math.hypot(x0 + along * dx, y0 + along * dy);
}

/** The outline as straight lines. A box, which is the commonest, needs no path to be written and read. */
function runsOf(shape: Geometry): Run[] {
  if (!(shape.kind === "text" || shape.kind === "image" || (shape.kind === "rect" && !shape.r)))
    return flatten(pathOf(shape));
  const { x, y, w, h } = boundsOf(shape);
  return [{ points: [x, y, x + w, y, x + w, y + h, x, y + h], closed: true }];
}

/** Whether the fill or the stroke covers a local point. A text or an image covers its box; a shadow covers nothing. */
export function covers(shape: Geometry & Paint, point: Point): boolean {
  if (shape.clip && sumEdges(shape.clip, true, point, winding) === 0) return false;
  const runs = runsOf(shape);
  const filled =
    shape.kind === "text" || shape.kind === "image" || shape.gradient || (shape.fill && shape.fill !== "none");
  if (filled && runs.reduce((sum, run) => sum + sumEdges(run.points, true, point, winding), 0) !== 0) return true;
  if (!shape.stroke || shape.stroke === "none") return false;
  const reach = (shape.strokeWidth ?? 1) / 2;
  return runs.some(
    (run) => sumEdges(run.points, run.closed, point, (...edge) => Number(distance(...edge) <= reach)) > 0,
  );
}
