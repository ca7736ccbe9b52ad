// The outline and the bounds of each kind of geometry, which the scene tree and the renderers share.
import type { Box, Geometry } from "./draw/commands";
import { flatten } from "./draw/flatten";

const TURN = 2 * Math.PI;

function ellipsePath(cx: number, cy: number, rx: number, ry: number): string {
  return `M${cx + rx} ${cy}A${rx} ${ry} 0 1 1 ${cx - rx} ${cy}A${rx} ${ry} 0 1 1 ${cx + rx} ${cy}Z`;
}

function boxPath({ x, y, w, h }: Box, radius = 0): string {
  const r = Math.min(radius, w / 2, h / 2);
  if (!(r > 0)) return `M${x} ${y}H${x + w}V${y + h}H${x}Z`;
  const corner = `A${r} ${r} 0 0 1 `;
  const right = `H${x + w - r}${corner}${x + w} ${y + r}V${y + h - r}${corner}${x + w - r} ${y + h}`;
  return `M${x + r} ${y}${right}H${x + r}${corner}${x} ${y + h - r}V${y + r}${corner}${x + r} ${y}Z`;
}

function arcPath({ cx, cy, radius, start, end, sector }: Geometry & { kind: "arc" }): string {
  const whole = end - start >= TURN;
  const sweep = whole ? TURN : (((end - start) % TURN) + TURN) % TURN;
  const at = (angle: number): string => `${cx + radius * Math.cos(angle)} ${cy + radius * Math.sin(angle)}`;
  // In two halves, since an SVG arc whose ends meet draws nothing.
  const arc = `${at(start)}${[sweep / 2, sweep].map((by) => `A${radius} ${radius} 0 0 1 ${at(start + by)}`).join("")}`;
  return sector ? `M${cx} ${cy}L${arc}Z` : `M${arc}`;
}

/** The outline as SVG path data. That of a text or an image is its box. An arc runs clockwise, as in Canvas2D. */
export function pathOf(geometry: Geometry): string {
  switch (geometry.kind) {
    case "rect":
      return boxPath(geometry, geometry.r);
    case "circle":
      return ellipsePath(geometry.cx, geometry.cy, geometry.radius, geometry.radius);
    case "ellipse":
      return ellipsePath(geometry.cx, geometry.cy, geometry.rx, geometry.ry);
    case "arc":
      return arcPath(geometry);
    case "poly":
      return geometry.points.length < 2 ? "" : `M${geometry.points.join(" ")}${geometry.closed ? "Z" : ""}`;
    case "path":
      return geometry.d;
    default:
      return boxPath(boundsOf(geometry));
  }
}

function boundsOfPoints(points: readonly number[]): Box {
  if (points.length < 2) return { x: 0, y: 0, w: 0, h: 0 };
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let i = 0; i + 1 < points.length; i += 2) {
    const x = points[i] ?? Number.NaN;
    const y = points[i + 1] ?? Number.NaN;
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
  }
  return { x: left, y: top, w: right - left, h: bottom - top };
}

function textBounds({ text, x, y, size, align }: Geometry & { kind: "text" }): Box {
  let w = 0;
  for (const character of text) w += size * (character >= "\u2e80" ? 1 : 0.6);
  return { x: align === "left" ? x : align === "right" ? x - w : x - w / 2, y: y - size * 0.6, w, h: size * 1.2 };
}

/** The local bounds, without the stroke. Those of a text are an estimate, which needs no font. */
export function boundsOf(geometry: Geometry): Box {
  switch (geometry.kind) {
    case "rect":
    case "image":
      return { x: geometry.x, y: geometry.y, w: geometry.w, h: geometry.h };
    case "circle": {
      const { cx, cy, radius } = geometry;
      return { x: cx - radius, y: cy - radius, w: 2 * radius, h: 2 * radius };
    }
    case "ellipse":
      return { x: geometry.cx - geometry.rx, y: geometry.cy - geometry.ry, w: 2 * geometry.rx, h: 2 * geometry.ry };
    case "poly":
      return boundsOfPoints(geometry.points);
    case "text":
      return textBounds(geometry);
    default:
      return boundsOfPoints(flatten(pathOf(geometry)).flatMap((run) => run.points));
  }
}
