// Canvases, and the boxes of pixels that commands cover on them.
import { RestpointError } from "../../../src/core/data";
import type { Box, Transform } from "../../scene-tree";
import type { Viewport } from "../renderer";

/** A canvas, by the context that paints it. */
export type Surface = CanvasRenderingContext2D;

/** Makes an empty canvas. */
export function createSurface(document: Document, settings?: CanvasRenderingContext2DSettings): Surface {
  const surface = document.createElement("canvas").getContext("2d", settings);
  if (surface) return surface;
  throw new RestpointError("bad-plugin", "This page can't paint on a canvas. Use svgRenderer, which is the default.");
}

/** Gives a surface this size, no pixels and no state. At size 0 its memory is freed at once. */
export function wipe(surface: Surface, width: number, height: number): Surface {
  const { canvas } = surface;
  if (canvas.height !== height) canvas.height = height;
  canvas.width = width;
  return surface;
}

// Phones leave a canvas blank past 4,096 by 4,096 pixels' worth.
const MOST_PIXELS = 4096 * 4096;

/** The device pixels of a viewport, or as many as fit when neither side may pass `longest`. */
export function pixelsIn({ width, height, density }: Viewport, longest = 16_384): [width: number, height: number] {
  const scale = Math.min(density, longest / Math.max(width, height), Math.sqrt(MOST_PIXELS / (width * height)));
  return [Math.round(width * scale) || 1, Math.round(height * scale) || 1];
}

/** Makes a canvas fill the box that the plugin gives it. */
export function fillParent(canvas: HTMLCanvasElement): HTMLCanvasElement {
  canvas.style.cssText = "display:block;width:100%;height:100%";
  return canvas;
}

/** A transform followed by any move, and then a scale. */
export function scaled({ a, b, c, d, e, f }: Transform, sx: number, sy: number, dx = 0, dy = 0): Transform {
  return { a: a * sx, b: b * sy, c: c * sx, d: d * sy, e: (e + dx) * sx, f: (f + dy) * sy };
}

/** A box with a margin all round. */
export function grown({ x, y, w, h }: Box, by: number): Box {
  return { x: x - by, y: y - by, w: w + 2 * by, h: h + 2 * by };
}

/** The upright box round a transformed one. */
export function mapped({ x, y, w, h }: Box, { a, b, c, d, e, f }: Transform): Box {
  return {
    x: a * x + c * y + e + Math.min(0, a * w) + Math.min(0, c * h),
    y: b * x + d * y + f + Math.min(0, b * w) + Math.min(0, d * h),
    w: Math.abs(a * w) + Math.abs(c * h),
    h: Math.abs(b * w) + Math.abs(d * h),
  };
}

/** The whole pixels that two boxes share, if any. */
export function shared(one: Box, other: Box): Box | undefined {
  const x = Math.floor(Math.max(one.x, other.x));
  const y = Math.floor(Math.max(one.y, other.y));
  const w = Math.ceil(Math.min(one.x + one.w, other.x + other.w)) - x;
  const h = Math.ceil(Math.min(one.y + one.h, other.y + other.h)) - y;
  return w > 0 && h > 0 ? { x, y, w, h } : undefined;
}
