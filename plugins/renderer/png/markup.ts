// Fits a picture to what resvg can draw.
import { RestpointError } from "../../../src/core/data";
import { boundsOf, type DisplayList, type DrawCommand } from "../../scene-tree";
import { partOf, reachOf } from "../svg/command";
import { BANDS } from "../svg/frame";
import { markupOf, type Part, part } from "../svg/part";
import { pictureOf } from "../svg/text";
import { type Fonts, namedFamilies } from "./fonts";

type Files = Readonly<Record<string, Uint8Array>>;

const MAX_EMBEDDED = 256_000_000;
const COLORS = ["fill", "stroke", "stop-color", "flood-color"];
const SIGNATURES = { png: /^.PNG/s, jpeg: /^\xff\xd8/, gif: /^GIF8/, "svg+xml": /<svg|<\?xml/ };

// resvg throws on a group that lies far off the canvas.
function inView(command: DrawCommand, { width, height }: DisplayList): boolean {
  const { a, b, c, d, e, f } = command.transform;
  const { x, y, w, h } = boundsOf(command);
  const reach = reachOf(command);
  const [cx, cy, rx, ry] = [x + w / 2, y + h / 2, w / 2 + reach, h / 2 + reach];
  const overlaps = (p: number, q: number, shift: number, size: number): boolean =>
    Math.abs(p * cx + q * cy + shift - size / 2) <= Math.abs(p) * rx + Math.abs(q) * ry + size / 2;
  return overlaps(a, c, e, width) && overlaps(b, d, f, height);
}

// resvg paints black where it doesn't know a colour.
function plainColor(color: string): string {
  if (color === "none" || color.startsWith("url(#")) return color;
  const rgba = Bun.color(color, "{rgba}");
  if (rgba) return `rgba(${rgba.r},${rgba.g},${rgba.b},${rgba.a})`;
  throw new RestpointError(
    "bad-argument",
    `A PNG can't show the colour ${JSON.stringify(color)}. Write it as a name, hex, rgb() or hsl().`,
  );
}

// resvg leaves a gap where it can't read a picture.
function embedded(url: string, files: Files): string {
  if (Object.hasOwn(files, url)) {
    const bytes = Buffer.from(files[url] ?? []);
    const head = bytes.toString("latin1", 0, 1024);
    const [format] = Object.entries(SIGNATURES).find(([, signature]) => signature.test(head)) ?? [];
    if (format) return `data:image/${format};base64,${bytes.toString("base64")}`;
  } else if (/^data:image\/(png|jpe?g|gif|svg\+xml)[;,]/.test(url)) return url;
  throw new RestpointError(
    "asset-failed",
    `A PNG can't show the picture ${JSON.stringify(url.slice(0, 80))}. Pass it as a PNG, JPEG, GIF or SVG file: renderPng(list, { pictures: { [url]: bytes } }).`,
  );
}

// resvg scales a filter's offset along the picture's axes, and neither turns nor mirrors it.
function withTurnedShadow(command: DrawCommand, id: string): Part {
  const drawn = partOf(command, id);
  if (!command.shadow) return drawn;
  const { a, b, c, d } = command.transform;
  const { dx = 0, dy = 0 } = command.shadow;
  const offset = { dx: (a * dx + c * dy) / (Math.hypot(a, c) || 1), dy: (b * dx + d * dy) / (Math.hypot(b, d) || 1) };
  const turn = ({ tag, attributes, inside }: Part): Part =>
    part(
      tag,
      tag === "feOffset" ? { ...attributes, ...offset } : attributes,
      typeof inside === "string" ? inside : inside.map(turn),
    );
  return turn(drawn);
}

/** SVG that resvg draws as a browser would. It throws on a colour or a picture that resvg would get wrong. */
export function pictureForResvg(list: DisplayList, files: Files, fonts: Fonts): Part {
  const { width, height } = list;
  const sources = new Map<string, string>();
  // resvg also throws on a group far from the corner of its parent's bounds, and a filter pins those to the frame.
  const pin = part(
    "filter",
    { id: "pin", filterUnits: "userSpaceOnUse", x: 0, y: 0, width, height, "color-interpolation-filters": "sRGB" },
    [part("feOffset", {})],
  );
  function adapt({ tag, attributes, inside }: Part): Part {
    const next = { ...attributes };
    for (const name of COLORS) if (next[name] !== undefined) next[name] = plainColor(`${next[name]}`);
    if (tag === "image") {
      const url = `${next["href"]}`;
      if (!sources.has(url)) sources.set(url, embedded(url, files));
      next["href"] = sources.get(url);
    }
    // An image's style would override the `image-rendering` that resvg knows. The frame's would isolate it, which
    // a PNG doesn't need, and so make a parent whose bounds a vast shape stretches.
    if (tag === "image" || tag === "svg") next["style"] = undefined;
    if (tag === "text") next["font-family"] = namedFamilies(`${next["font-family"]}`, fonts);
    if (typeof inside === "string") return part(tag, next, inside);
    const children = inside.map(adapt);
    return attributes === BANDS[1]
      ? part(tag, { ...next, filter: "url(#pin)" }, [pin, ...children])
      : part(tag, next, children);
  }
  const commands = list.commands.filter((command) => inView(command, list));
  return adapt(pictureOf({ ...list, commands }, "", withTurnedShadow));
}

function embeddedSize({ attributes, inside }: Part): number {
  const own = `${attributes["href"] ?? ""}`.length;
  return typeof inside === "string" ? own : inside.reduce((sum, child) => sum + embeddedSize(child), own);
}

/** A picture as text. It is refused if resvg, which keeps a copy of an image for each use, would run out of memory. */
export function markupForResvg(picture: Part): string {
  const size = embeddedSize(picture);
  if (size <= MAX_EMBEDDED) return markupOf(picture);
  throw new RestpointError(
    "limit",
    `A PNG can't hold ${Math.round(size / 1e6)} MB of images, counting each time that one is drawn. The most is ${MAX_EMBEDDED / 1e6} MB. Draw fewer, or pass smaller files.`,
  );
}
