// How far a command's paint can reach, which tells whether it is well formed and whether it is in view.
// biome-ignore-all lint/style/noNonNullAssertion: a packed box has all four edges, and they are read in hot loops.

import { boundsOf } from "../geometry";
import type { Box, Geometry, Paint, Transform } from "./commands";

/** The longest mitre that any renderer draws, in stroke widths from the corner. */
const MITRE = 5;

/** The bounds of the paths met lately, by their data, since working them out is slow. */
export type PathBounds = Map<string, Box>;

const PATHS_KEPT = 2000;

function pathBounds(d: string, paths: PathBounds): Box {
  const box = paths.get(d) ?? boundsOf({ kind: "path", d });
  if (paths.size >= PATHS_KEPT) paths.clear();
  paths.set(d, box);
  return { ...box };
}

function isSound(shape: Geometry): boolean {
  switch (shape.kind) {
    case "rect":
      return Number.isFinite(shape.r ?? 0) && (shape.r ?? 0) >= 0;
    case "arc":
      return Number.isFinite(shape.start + shape.end);
    case "poly":
      return shape.points?.length % 2 === 0;
    case "path":
      return typeof shape.d === "string" && !/NaN|Infinity|undefined/.test(shape.d);
    case "text":
      return typeof shape.text === "string";
    case "image": {
      const { picture, frame } = shape;
      const framed = !frame || (Number.isFinite(frame.x + frame.y + frame.w + frame.h) && frame.w > 0 && frame.h > 0);
      return typeof picture?.url === "string" && framed;
    }
    default:
      return shape.kind === "circle" || shape.kind === "ellipse";
  }
}

function isSoundPaint({ gradient: g, lineDash, clip, shadow, strokeWidth = 1, opacity = 1 }: Paint): boolean {
  if (g) {
    const placed =
      g.type === "linear" ? Number.isFinite(g.x1 + g.y1 + g.x2 + g.y2) : Number.isFinite(g.cx + g.cy + g.r) && g.r >= 0;
    if (!(placed && g.stops?.every(({ offset }) => offset >= 0 && offset <= 1))) return false;
  }
  if (lineDash && !lineDash.every((length) => length >= 0 && length < Infinity)) return false;
  if (clip && !clip.every(Number.isFinite)) return false;
  return strokeWidth >= 0 && Number.isFinite(opacity) && (!shadow || shadow.blur >= 0);
}

/** A local box that holds all that is painted, stroke and shadow too, or `undefined` if the command is malformed. */
export function extentOf(command: Geometry & Paint, paths: PathBounds): Box | undefined {
  if (!(isSound(command) && isSoundPaint(command))) return undefined;
  const box =
    command.kind === "path"
      ? pathBounds(command.d, paths)
      : boundsOf(command.kind === "arc" ? { ...command, kind: "circle" } : command);
  if (!(box.w >= 0 && box.h >= 0)) return undefined;
  const { stroke, strokeWidth = 1, shadow } = command;
  let margin = stroke ? strokeWidth * MITRE : 0;
  if (shadow) margin += 1.5 * shadow.blur + Math.abs(shadow.dx ?? 0) + Math.abs(shadow.dy ?? 0);
  // A text's bounds are a guess, and a path's are taken from straight lines.
  if (command.kind === "text") margin += box.w + box.h;
  if (command.kind === "path") margin += (box.w + box.h) / 100;
  box.x -= margin;
  box.y -= margin;
  box.w += 2 * margin;
  box.h += 2 * margin;
  return Number.isFinite(box.x + box.y + box.w + box.h) ? box : undefined;
}

/** Writes to `out` the upright box around `box` as `m` places it. */
export function placeBox({ x, y, w, h }: Readonly<Box>, m: Readonly<Transform>, out: Box): Box {
  out.w = Math.abs(m.a) * w + Math.abs(m.c) * h;
  out.h = Math.abs(m.b) * w + Math.abs(m.d) * h;
  out.x = m.a * (x + w / 2) + m.c * (y + h / 2) + m.e - out.w / 2;
  out.y = m.b * (x + w / 2) + m.d * (y + h / 2) + m.f - out.h / 2;
  return out;
}

/** The upright box around what `m` places in `box`. It isn't finite if `m` flattens the plane. */
export function unplaceBox({ x, y, w, h }: Readonly<Box>, { a, b, c, d, e, f }: Readonly<Transform>): Box {
  const k = 1 / (a * d - b * c);
  const box = { x: x - e, y: y - f, w, h };
  return placeBox(box, { a: d * k, b: -b * k, c: -c * k, d: a * k, e: 0, f: 0 }, box);
}

/** Whether a box is clear of a frame. One that isn't a number isn't. */
export function isOutside({ x, y, w, h }: Readonly<Box>, frame: Readonly<Box>): boolean {
  return x > frame.x + frame.w || y > frame.y + frame.h || x + w < frame.x || y + h < frame.y;
}

/** As `isOutside`, for one of many boxes that are packed as left, top, right, bottom, left, ... */
export function isOutsideAt(edges: readonly number[], index: number, { x, y, w, h }: Readonly<Box>): boolean {
  const at = 4 * index;
  return edges[at]! > x + w || edges[at + 2]! < x || edges[at + 1]! > y + h || edges[at + 3]! < y;
}

/** The first of the packed boxes, from `index` up to `end`, that isn't outside the frame; or else `end`. */
export function nextInside(edges: readonly number[], index: number, end: number, frame: Readonly<Box>): number {
  let at = index;
  while (at < end && isOutsideAt(edges, at, frame)) at++;
  return at;
}
