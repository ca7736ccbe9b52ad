// Maps between a unit square and the four corners at which a page shows it, under any CSS transform.
import type { Point } from "../scene-tree";

/** Positions from 0 to 1 across a frame, and on the page. */
export interface Projection {
  toPage(u: number, v: number): Point;
  fromPage(x: number, y: number): Point;
}

/** The projection onto these corners, clockwise from the top left; or undefined if they enclose nothing. */
export function projectionOnto([p, q, r, s]: readonly Point[]): Projection | undefined {
  if (!p || !q || !r || !s) return undefined;
  const area = (q.x - r.x) * (s.y - r.y) - (s.x - r.x) * (q.y - r.y);
  if (!area) return undefined;
  // Heckbert's square-to-quad mapping: g and h are zero unless there is perspective.
  const [skewX, skewY] = [p.x - q.x + r.x - s.x, p.y - q.y + r.y - s.y];
  const g = (skewX * (s.y - r.y) - (s.x - r.x) * skewY) / area;
  const h = ((q.x - r.x) * skewY - skewX * (q.y - r.y)) / area;
  const [a, b] = [q.x - p.x + g * q.x, s.x - p.x + h * s.x];
  const [d, e] = [q.y - p.y + g * q.y, s.y - p.y + h * s.y];
  return {
    toPage(u, v) {
      const depth = g * u + h * v + 1;
      return { x: (a * u + b * v + p.x) / depth, y: (d * u + e * v + p.y) / depth };
    },
    fromPage(x, y) {
      const [ux, vx, uy, vy] = [a - g * x, b - h * x, d - g * y, e - h * y];
      const det = ux * vy - vx * uy;
      return { x: ((x - p.x) * vy - vx * (y - p.y)) / det, y: (ux * (y - p.y) - (x - p.x) * uy) / det };
    },
  };
}
