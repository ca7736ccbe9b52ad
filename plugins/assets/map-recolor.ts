// Makes a tinted copy of a picture, or one without its see-through colour, so that no renderer has to.
import type { Picture } from "../scene-tree";

/** Gives a copy of one picture. `clear` and `tint` are "#rrggbb", or "" for none. */
export type Recolor = (clear: string, tint: string) => Picture;

const channelsOf = (color: string): number[] => [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16));

function repaint(rgba: Uint8ClampedArray, clear: string, tint: string): void {
  const [r, g, b] = channelsOf(clear);
  const factors = channelsOf(tint || "#ffffff");
  for (let at = 0; at < rgba.length; at += 4) {
    if (rgba[at] === r && rgba[at + 1] === g && rgba[at + 2] === b) rgba[at + 3] = 0;
    for (let k = 0; k < 3; k++) rgba[at + k] = ((rgba[at + k] ?? 0) * (factors[k] ?? 255)) / 255;
  }
}

/** Recolours on a canvas. */
export function recolorInPage(picture: Picture, document: Document): Recolor {
  const { width, height, source } = picture;
  return (clear, tint) => {
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const surface = canvas.getContext("2d", { willReadFrequently: true });
    if (!(surface && source)) return picture;
    surface.drawImage(source, 0, 0, width, height);
    const pixels = surface.getImageData(0, 0, width, height);
    repaint(pixels.data, clear, tint);
    surface.putImageData(pixels, 0, 0);
    return { url: canvas.toDataURL(), width, height, source: canvas };
  };
}

type Codec = typeof import("fast-png");

function rgbaOf({ decode, convertIndexedToRgb }: Codec, file: Uint8Array) {
  const png = decode(file);
  const { width, height, palette, transparency } = png;
  const [samples, depth] = palette ? [convertIndexedToRgb(png), 8] : [png.data, png.depth];
  if (depth < 8) return undefined;
  const channels = samples.length / (width * height);
  const colors = channels < 3 ? [0, 0, 0] : [0, 1, 2];
  const data = new Uint8ClampedArray(width * height * 4);
  for (let from = 0, to = 0; to < data.length; from += channels) {
    const isClear = !palette && transparency && colors.every((k) => samples[from + k] === transparency[k]);
    for (const k of colors) data[to++] = (samples[from + k] ?? 0) >> (depth - 8);
    data[to++] = channels % 2 === 0 ? (samples[from + channels - 1] ?? 0) >> (depth - 8) : isClear ? 0 : 255;
  }
  return { width, height, data };
}

/** Recolours a PNG file where there is no canvas. Any other picture stays as it is. */
export async function recolorFile(picture: Picture, file: Uint8Array): Promise<Recolor> {
  // Resolved as it runs, so that bundlers keep the codec out of pages.
  const codec: Codec = await import(/* @vite-ignore */ import.meta.resolve("fast-png"));
  return (clear, tint) => {
    const pixels = codec.hasPngSignature(file) && rgbaOf(codec, file);
    if (!pixels) return picture;
    repaint(pixels.data, clear, tint);
    const text = Array.from(codec.encode(pixels), (byte) => String.fromCharCode(byte)).join("");
    return { ...picture, url: `data:image/png;base64,${btoa(text)}` };
  };
}
