// What a light can see, and what each occluder hides from it.

import type { Point } from "../transform";
import { distanceTo, type Segment } from "./occluders";

/** A segment as the light sees it: relative to the light, and running clockwise round it. */
interface Edge extends Segment {
  readonly depth: number;
  /** The cross product of its ends, which is above 0. */
  readonly area: number;
  readonly start: number;
  readonly end: number;
}

/** A stretch of an edge that nothing hides. */
interface Face {
  readonly edge: Edge;
  readonly from: Point;
  to: Point;
}

const TINY = 1e-9;

function edgesOf(segments: readonly Segment[], at: Readonly<Point>): Edge[] {
  const edges: Edge[] = [];
  for (const segment of segments) {
    let [x1, y1, x2, y2] = [segment.x1 - at.x, segment.y1 - at.y, segment.x2 - at.x, segment.y2 - at.y];
    const area = x1 * y2 - y1 * x2;
    // Seen end on, a segment hides nothing.
    if (!(Math.abs(area) > TINY * ((x2 - x1) ** 2 + (y2 - y1) ** 2))) continue;
    if (area < 0) [x1, y1, x2, y2] = [x2, y2, x1, y1];
    const { depth = 0 } = segment;
    edges.push({ x1, y1, x2, y2, depth, area: Math.abs(area), start: Math.atan2(y1, x1), end: Math.atan2(y2, x2) });
  }
  return edges;
}

/** One over how many times `ray` it is to the edge's line. Across a wedge of rays, this changes linearly. */
function nearness({ x1, y1, x2, y2, area }: Edge, ray: Point): number {
  return (ray.x * (y2 - y1) - ray.y * (x2 - x1)) / area;
}

/** Adds the nearest edge across a wedge that all of `edges` span. It changes only where two of them cross. */
function sweepWedge(edges: readonly Edge[], first: Point, last: Point, faces: Face[]): void {
  const hit = (edge: Edge, share: number) => {
    const ray = { x: first.x + (last.x - first.x) * share, y: first.y + (last.y - first.y) * share };
    const near = nearness(edge, ray);
    return { x: ray.x / near, y: ray.y / near };
  };
  let edge: Edge | undefined = edges[0];
  for (const other of edges) if (edge && nearness(other, first) > nearness(edge, first)) edge = other;
  for (let share = 0; edge; ) {
    let next: Edge | undefined;
    let until = 1;
    for (const other of edges) {
      const gain = nearness(other, last) - nearness(edge, last);
      if (gain <= 0) continue;
      const lag = Math.max(0, nearness(edge, first) - nearness(other, first));
      const crossing = Math.max(share, lag / (lag + gain));
      if (crossing < until) [next, until] = [other, crossing];
    }
    if (until - share > TINY) {
      const previous = faces.at(-1);
      if (previous?.edge === edge) previous.to = hit(edge, until);
      else faces.push({ edge, from: hit(edge, share), to: hit(edge, until) });
    }
    edge = next;
    share = until;
  }
}

function facesOf(edges: readonly Edge[]): Face[] {
  const ends = new Set<number>();
  for (const { start, end } of edges) ends.add(start).add(end);
  const angles = [...Float64Array.from(ends).sort()];
  const places = new Map(angles.map((angle, at) => [angle, at]));
  const wedges = angles.map((): Edge[] => []);
  for (const edge of edges) {
    const end = places.get(edge.end);
    for (let at = places.get(edge.start) ?? 0; at !== end; at = (at + 1) % angles.length) wedges[at]?.push(edge);
  }
  const faces: Face[] = [];
  const rayAt = (angle: number) => ({ x: Math.cos(angle), y: Math.sin(angle) });
  for (const [at, angle] of angles.entries()) {
    const next = angles[at + 1] ?? (angles[0] ?? 0) + 2 * Math.PI;
    if (next - angle > TINY) sweepWedge(wedges[at] ?? [], rayAt(angle), rayAt(next), faces);
  }
  return faces;
}

/** The step of this length straight through an edge, away from the light. */
function behind({ x1, y1, x2, y2 }: Edge, length: number): Point {
  const scale = length / Math.hypot(x2 - x1, y2 - y1);
  return { x: (y2 - y1) * scale, y: (x1 - x2) * scale };
}

/** Whether two edges meet as the square corner of a room does. */
function isNook(one: Edge, other: Edge): boolean {
  if (one.x2 !== other.x1 || one.y2 !== other.y1) return false;
  const [a, b] = [behind(one, 1), behind(other, 1)];
  return a.x * b.y - a.y * b.x > 0.999;
}

/**
 * All that can be seen from `at`, out to a square that reaches `reach` each way, with the faces of the walls in view.
 * It is x, y, x, y, ... relative to `origin`. Faces may overlap, so it is filled by the non-zero rule.
 */
export function visibilityPolygon(
  segments: readonly Segment[],
  at: Readonly<Point>,
  reach: number,
  origin: Readonly<Point>,
): number[] {
  const [left, top, right, bottom] = [at.x - reach, at.y - reach, at.x + reach, at.y + reach];
  const across = [top, bottom].map((y) => ({ x1: left, y1: y, x2: right, y2: y }));
  const down = [left, right].map((x) => ({ x1: x, y1: top, x2: x, y2: bottom }));
  const faces = facesOf(edgesOf([...across, ...down, ...segments], at));
  const points: number[] = [];
  const add = (x: number, y: number) => points.push(x + at.x - origin.x, y + at.y - origin.y);
  for (const [i, { edge, from, to }] of faces.entries()) {
    add(from.x, from.y);
    if (edge.depth > 0) {
      const step = behind(edge, edge.depth);
      add(from.x + step.x, from.y + step.y);
      add(to.x + step.x, to.y + step.y);
      const next = faces[(i + 1) % faces.length]?.edge;
      if (next && isNook(edge, next) && Math.hypot(to.x - edge.x2, to.y - edge.y2) < edge.depth / 1000) {
        const turn = behind(next, next.depth);
        add(to.x + step.x + turn.x, to.y + step.y + turn.y);
        add(to.x + turn.x, to.y + turn.y);
      }
    }
    add(to.x, to.y);
  }
  return points;
}

/** For each segment, the four corners of what it hides from `at`, out to `radius` at least: x, y, x, y, ... */
export function shadowQuads(segments: readonly Segment[], at: Readonly<Point>, radius: number): number[][] {
  return edgesOf(segments, at).map((edge) => {
    const { x1, y1, x2, y2 } = edge;
    // The far side is the segment itself, magnified about the light until all of it is out of reach.
    const scale = Math.max(1, radius / distanceTo(edge, { x: 0, y: 0 }));
    const corners = [x1, y1, x2, y2, x2 * scale, y2 * scale, x1 * scale, y1 * scale];
    return corners.map((value, i) => value + (i % 2 ? at.y : at.x));
  });
}
