// Rectangles on whole pixels.
import { RestpointError } from "../../core/data";

/** A rectangle in whole pixels, by its top left corner. */
export interface Rect {
  x: number;
  y: number;
  w: number;
  h: number;
}

/** Whether a width or a height is whole and above 0. */
export const isSize = (pixels: number): boolean => Number.isInteger(pixels) && pixels > 0;

/** Refuses a rectangle that isn't on whole pixels. */
export function checkRect({ x, y, w, h }: Readonly<Rect>, what: string): void {
  if (Number.isSafeInteger(x) && Number.isSafeInteger(y) && isSize(w) && isSize(h)) return;
  throw new RestpointError("bad-argument", `${what} is ${w} by ${h} at (${x}, ${y}). Give it whole pixels.`);
}

/** Whether two rectangles share a pixel. */
export function overlaps(a: Readonly<Rect>, b: Readonly<Rect>): boolean {
  return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

/** Whether the box's feet are on the platform. */
export function rides(box: Readonly<Rect>, platform: Readonly<Rect>): boolean {
  return box.y + box.h === platform.y && box.x < platform.x + platform.w && platform.x < box.x + box.w;
}

/** The rectangle, wider by `reach` pixels on every side. */
export function widen({ x, y, w, h }: Readonly<Rect>, reach: number): Rect {
  return { x: x - reach, y: y - reach, w: w + 2 * reach, h: h + 2 * reach };
}
