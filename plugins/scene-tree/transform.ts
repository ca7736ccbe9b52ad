// Points and affine transforms.
import type { Transform } from "./draw/commands";

/** A place or an offset. */
export interface Point {
  x: number;
  y: number;
}

/** A transform that does nothing, and may be written to. */
export function newTransform(): Transform {
  return { a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 };
}

/** `n` first, then `m`. The result is written to `out`, which may be either of them. */
export function composeTransform(m: Readonly<Transform>, n: Readonly<Transform>, out = newTransform()): Transform {
  const { a, b, c, d, e, f } = m;
  const { a: na, b: nb, c: nc, d: nd, e: ne, f: nf } = n;
  out.a = a * na + c * nb;
  out.b = b * na + d * nb;
  out.c = a * nc + c * nd;
  out.d = b * nc + d * nd;
  out.e = a * ne + c * nf + e;
  out.f = b * ne + d * nf + f;
  return out;
}

/** Whether two transforms are equal. */
export const sameTransform = (p: Readonly<Transform>, q: Readonly<Transform>): boolean =>
  p.e === q.e && p.f === q.f && p.a === q.a && p.b === q.b && p.c === q.c && p.d === q.d;

/** Where `m` takes a point. */
export function applyTransform(m: Readonly<Transform>, { x, y }: Readonly<Point>): Point {
  return { x: m.a * x + m.c * y + m.e, y: m.b * x + m.d * y + m.f };
}

/** The point that `m` takes to this one. It isn't finite if `m` flattens the plane. */
export function unapplyTransform(m: Readonly<Transform>, point: Readonly<Point>): Point {
  const x = point.x - m.e;
  const y = point.y - m.f;
  const determinant = m.a * m.d - m.b * m.c;
  return { x: (m.d * x - m.c * y) / determinant, y: (m.a * y - m.b * x) / determinant };
}
