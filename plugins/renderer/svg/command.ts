// What a command is in SVG. The live renderer and the recorder both read it from here.
import { boundsOf, type DrawCommand, type Gradient, pathOf, type Shadow, type Transform } from "../../scene-tree";
import { type Attributes, legible, type Part, part } from "./part";

const ANCHORS = { left: "start", center: "middle", right: "end" } as const;
// SVG's default.
const MITER_LIMIT = 4;

/** A colour as a paint. SVG would follow a `url()`, which CSS can also spell with escapes. */
export const colorOf = (color: string | undefined): string => (!color || /url|\\/i.test(color) ? "none" : color);

/** The value of a `transform` attribute. */
export const matrixOf = ({ a, b, c, d, e, f }: Readonly<Transform>): string => `matrix(${a} ${b} ${c} ${d} ${e} ${f})`;

function gradientOf(command: DrawCommand, gradient: Gradient, id: string): Part {
  // SVG's own bounding-box units paint nothing on a shape with no height or no width.
  const { x, y, w, h } = boundsOf(command);
  const gradientTransform = matrixOf({ a: w || 1, b: 0, c: 0, d: h || 1, e: x, f: y });
  // Text does take them, since only the rasterizer knows its true bounds.
  const space = command.kind === "text" ? { id } : { id, gradientUnits: "userSpaceOnUse", gradientTransform };
  const stops = gradient.stops.map(({ offset, color }) => part("stop", { offset, "stop-color": color }));
  return gradient.type === "linear"
    ? part("linearGradient", { ...space, x1: gradient.x1, y1: gradient.y1, x2: gradient.x2, y2: gradient.y2 }, stops)
    : part("radialGradient", { ...space, cx: gradient.cx, cy: gradient.cy, r: gradient.r }, stops);
}

/** How far past its bounds a command may paint, in local pixels. The bounds of text are an estimate. */
export function reachOf(command: DrawCommand): number {
  const { stroke, strokeWidth = 1, round, shadow, kind } = command;
  const pointed = !round && kind !== "rect" && kind !== "circle" && kind !== "ellipse";
  const line = stroke ? (strokeWidth / 2) * (pointed ? MITER_LIMIT : 1) : 0;
  const cast = shadow ? 1.5 * shadow.blur + Math.max(Math.abs(shadow.dx ?? 0), Math.abs(shadow.dy ?? 0)) : 0;
  return 1 + line + cast + (command.kind === "text" ? command.size + boundsOf(command).w / 2 : 0);
}

function shadowOf(command: DrawCommand, { color, blur, dx = 0, dy = 0 }: Shadow, id: string): Part {
  const { x, y, w, h } = boundsOf(command);
  const reach = reachOf(command);
  const region = { x: x - reach, y: y - reach, width: w + 2 * reach, height: h + 2 * reach };
  // Spelled out, since resvg gives feDropShadow the wrong colour in sRGB.
  return part("filter", { id, filterUnits: "userSpaceOnUse", ...region, "color-interpolation-filters": "sRGB" }, [
    part("feGaussianBlur", { in: "SourceAlpha", stdDeviation: blur / 2 }),
    part("feOffset", { dx, dy, result: "cast" }),
    part("feFlood", { "flood-color": color }),
    part("feComposite", { in2: "cast", operator: "in" }),
    part("feMerge", {}, [part("feMergeNode", {}), part("feMergeNode", { in: "SourceGraphic" })]),
  ]);
}

function paintOf({ fill, gradient, stroke, strokeWidth, round, lineDash }: DrawCommand, id: string): Attributes {
  const inside = gradient ? `url(#${id}g)` : colorOf(fill);
  if (!stroke) return { fill: inside };
  return {
    fill: inside,
    stroke: colorOf(stroke),
    "stroke-width": strokeWidth,
    "stroke-linecap": round ? "round" : undefined,
    "stroke-linejoin": round ? "round" : undefined,
    "stroke-dasharray": lineDash?.length ? lineDash.join(" ") : undefined,
  };
}

function imageOf({ picture, frame, pixelated, x, y, w, h }: DrawCommand & { kind: "image" }): Part {
  const box = { x, y, width: w, height: h, preserveAspectRatio: "none" };
  // Browsers take the style, and resvg the attribute.
  const crisp = pixelated ? { "image-rendering": "optimizeSpeed", style: "image-rendering:pixelated" } : {};
  if (!frame) return part("image", { ...box, ...crisp, href: picture.url });
  const sheet = { width: picture.width, height: picture.height, preserveAspectRatio: "none" };
  return part("svg", { ...box, viewBox: `${frame.x} ${frame.y} ${frame.w} ${frame.h}`, overflow: "hidden" }, [
    part("image", { ...sheet, ...crisp, href: picture.url }),
  ]);
}

function shapeOf(command: DrawCommand, id: string): Part {
  if (command.kind === "image") return imageOf(command);
  const paint = paintOf(command, id);
  switch (command.kind) {
    case "rect": {
      const { x, y, w, h } = boundsOf(command);
      const rx = command.r ? Math.min(command.r, w / 2, h / 2) : undefined;
      // A <rect> with no area has no stroke either.
      if (w > 0 && h > 0) return part("rect", { x, y, width: w, height: h, rx, ...paint });
      break;
    }
    case "circle":
      return part("circle", { cx: command.cx, cy: command.cy, r: command.radius, ...paint });
    case "text": {
      const { text, x, y, size, font = "sans-serif", weight, align = "center" } = command;
      const face = { "font-family": font, "font-size": size, "font-weight": weight };
      // The same baseline as Canvas2D's, since "middle" means something else to each font and rasterizer.
      const place = { x, y: y + 0.35 * size, "text-anchor": ANCHORS[align] };
      const spaces = { "xml:space": "preserve", style: "white-space:pre" };
      return part("text", { ...place, ...face, ...spaces, ...paint }, legible(text).replace(/[\t\n\r]/g, " "));
    }
  }
  return part("path", { d: pathOf(command), ...paint });
}

/** The one element that draws a command. Every id inside it starts with `id`. */
export function partOf(command: DrawCommand, id: string): Part {
  const { gradient, shadow, clip, blend, opacity } = command;
  const shape = shapeOf(command, id);
  const place = { transform: matrixOf(command.transform), opacity: opacity === 1 ? undefined : opacity };
  if (!gradient && !shadow && !clip && !blend && shape.tag !== "svg")
    return part(shape.tag, { ...shape.attributes, ...place }, shape.inside);

  const definitions: Part[] = [];
  if (gradient) definitions.push(gradientOf(command, gradient, `${id}g`));
  if (shadow) definitions.push(shadowOf(command, shadow, `${id}s`));
  if (clip) definitions.push(part("clipPath", { id: `${id}c` }, [part("polygon", { points: clip.join(" ") })]));
  const effects = {
    filter: shadow && `url(#${id}s)`,
    "clip-path": clip && `url(#${id}c)`,
    style: blend === "multiply" || blend === "screen" ? `mix-blend-mode:${blend}` : undefined,
  };
  return part("g", { ...place, ...effects }, [shape, ...definitions]);
}
