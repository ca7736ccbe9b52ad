// The edges that stop light: from a tilemap, and within a light's reach.
import { checkGrid, checkRange } from "../../../src/kit/checks";
import type { ReadonlyGrid } from "../../../src/kit/grid";
import { clamp } from "../../../src/kit/math";
import { type SolidOptions, solidTest } from "../../../src/kit/solid";
import type { Point } from "../transform";

/** An edge that stops light from either side. */
export interface Segment {
  readonly x1: number;
  readonly y1: number;
  readonly x2: number;
  readonly y2: number;
  /** How far behind the edge its wall catches light. It is 0 by default. */
  readonly depth?: number | undefined;
}

/** How a grid becomes occluders. */
export interface OccluderOptions<T> extends SolidOptions<T> {
  /** The side of a tile, in world units. */
  readonly tileSize: number;
  /** How far into a wall its face catches light: a third of a tile by default, and at most a whole one. */
  readonly depth?: number | undefined;
}

/** The outlines of a map's walls, with each straight run as one segment. Beyond the map there is no wall. */
export function occludersFromTilemap<T>(map: ReadonlyGrid<T>, options: OccluderOptions<T>): Segment[] {
  checkGrid(map);
  checkRange("The tileSize of occluders", options?.tileSize, 0);
  const { tileSize, depth = tileSize / 3 } = options;
  checkRange("The depth of a wall's face", depth, 0, tileSize);
  const { width, height } = map;
  const test = solidTest(map, options);
  const walls = map.cells.map((value, at) => !!test(value, at % width, Math.floor(at / width)));
  const isWall = (x: number, y: number) => x >= 0 && x < width && walls[y * width + x] === true;
  const segments: Segment[] = [];
  const add = (x1: number, y1: number, x2: number, y2: number) =>
    segments.push({ x1: x1 * tileSize, y1: y1 * tileSize, x2: x2 * tileSize, y2: y2 * tileSize, depth });
  // A run goes on where its wall changes sides, so walls that touch at a corner give a crossing, which seals it.
  for (let y = 0; y <= height; y++) {
    eachRun(
      width,
      (x) => isWall(x, y - 1) !== isWall(x, y),
      (from, to) => add(from, y, to, y),
    );
  }
  for (let x = 0; x <= width; x++) {
    eachRun(
      height,
      (y) => isWall(x - 1, y) !== isWall(x, y),
      (from, to) => add(x, from, x, to),
    );
  }
  return segments;
}

function eachRun(length: number, holds: (at: number) => boolean, found: (from: number, to: number) => void): void {
  for (let at = 0; at < length; at++) {
    const from = at;
    while (at < length && holds(at)) at++;
    if (at > from) found(from, at);
  }
}

/** How far a point is from the nearest part of a segment. */
export function distanceTo({ x1, y1, x2, y2 }: Segment, { x, y }: Readonly<Point>): number {
  const dx = x2 - x1;
  const dy = y2 - y1;
  const along = clamp(((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy || 1), 0, 1);
  return Math.hypot(x1 + along * dx - x, y1 + along * dy - y);
}

/** The segments that come within `radius` of a point. */
export function cullSegments(segments: readonly Segment[], at: Readonly<Point>, radius: number): Segment[] {
  return segments.filter((segment) => distanceTo(segment, at) <= radius);
}
