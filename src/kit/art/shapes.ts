// Outlines as plain shapes, centred on the origin, for a sprite or a command.
import { avalanche, RestpointError } from "../../core/data";
import { checkCount, checkRange } from "../checks";
import { cos, sin, TAU, type Vec, vec } from "../math";

/** A closed polygon: x, y, x, y, ... */
export interface PolyShape {
  kind: "poly";
  points: number[];
  closed: true;
}

/** An outline as SVG path data. */
export interface PathShape {
  kind: "path";
  d: string;
}

/** A number as path data has it: short, and fine enough for a scene that is measured in tiles. */
export const trimmed = (value: number): number => Math.round(value * 1e4) / 1e4 + 0;

const written = (...points: Vec[]) => points.map(({ x, y }) => `${trimmed(x)} ${trimmed(y)}`).join(" ");

function ring(count: number, radiusAt: (corner: number) => number): PolyShape {
  const points = Array.from({ length: count }, (_, corner) => {
    const [angle, radius] = [(TAU * corner) / count, radiusAt(corner)];
    return [trimmed(sin(angle) * radius), trimmed(-cos(angle) * radius)];
  });
  return { kind: "poly", points: points.flat(), closed: true };
}

/** Each point with its neighbours. The end of an open line is its own neighbour. */
function cornersOf(flat: readonly number[], closed: boolean): { before: Vec; at: Vec; after: Vec }[] {
  if (flat.length % 2 !== 0 || flat.length < (closed ? 6 : 4) || !flat.every(Number.isFinite)) {
    const advice = `Give ${closed ? "three" : "two"} or more points as finite numbers: [x, y, x, y, ...].`;
    throw new RestpointError("bad-argument", `These ${flat.length} values make no outline. ${advice}`);
  }
  const points = Array.from({ length: flat.length / 2 }, (_, i) => ({ x: flat[2 * i] ?? 0, y: flat[2 * i + 1] ?? 0 }));
  const near = (i: number) => (closed ? points.at(i % points.length) : points[i]);
  return points.map((at, i) => ({ before: near(i - 1) ?? at, at, after: near(i + 1) ?? at }));
}

/** A regular polygon with a corner at the top. */
export function polygonShape(sides: number, radius: number): PolyShape {
  checkCount("A polygon's sides", sides, 3);
  checkRange("A polygon's radius", radius, 0);
  return ring(sides, () => radius);
}

/** A star with a tip at the top. `inner` is the radius of its notches, as a share of `radius`. */
export function starShape(radius: number, { tips = 5, inner = 0.5 } = {}): PolyShape {
  checkCount("A star's tips", tips, 2);
  checkRange("A star's radius", radius, 0);
  checkRange("A star's inner radius", inner, 0, 1);
  return ring(2 * tips, (corner) => (corner % 2 ? radius * inner : radius));
}

/** A pebble, a bush or a cloud, whose knots lie up to `wobble` of the radius inside it. A seed gives one outline. */
export function blobShape(radius: number, { seed = 0, knots = 8, wobble = 0.3 } = {}): PathShape {
  checkCount("A blob's knots", knots, 3);
  checkRange("A blob's radius", radius, 0);
  checkRange("A blob's wobble", wobble, 0, 1);
  checkRange("A blob's seed", seed);
  const start = avalanche(avalanche(seed) + (seed % 1) * 2 ** 32);
  const { points } = ring(knots, (knot) => radius * (1 - (wobble * avalanche(start + knot + 1)) / 2 ** 32));
  return smoothPath(points, { closed: true });
}

/** A polygon whose corners curve from `rounding` before to `rounding` after, or from the middle of a shorter side. */
export function roundedPolygon(points: readonly number[], rounding: number): PathShape {
  checkRange("A polygon's rounding", rounding, 0);
  const parts = cornersOf(points, true).map(({ before, at, after }, i) => {
    const towards = (other: Vec) => vec.add(at, vec.limit(vec.scale(vec.sub(other, at), 0.5), rounding));
    return `${i ? "L" : "M"}${written(towards(before))}Q${written(at, towards(after))}`;
  });
  return { kind: "path", d: `${parts.join("")}Z` };
}

/** A curve through every point: a hill, a vine or a river. With `smoothness` 0 its lines are straight. */
export function smoothPath(points: readonly number[], { closed = false, smoothness = 1 } = {}): PathShape {
  checkRange("A path's smoothness", smoothness, 0, 2);
  const knots = cornersOf(points, closed).map(({ before, at, after }) => {
    // Each handle is a third of its own side, so that a short side beside a long one makes no loop.
    const heading = vec.scale(vec.normalize(vec.sub(after, before)), smoothness / 3);
    const into = vec.sub(at, vec.scale(heading, vec.distance(before, at)));
    return { at, into, onward: vec.add(at, vec.scale(heading, vec.distance(at, after))) };
  });
  const parts = knots.map(({ at, onward }, i) => {
    const next = knots[closed ? (i + 1) % knots.length : i + 1];
    return `${i ? "" : `M${written(at)}`}${next ? `C${written(onward, next.into, next.at)}` : ""}`;
  });
  return { kind: "path", d: parts.join("") + (closed ? "Z" : "") };
}
