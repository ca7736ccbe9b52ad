// A display list as a PNG, with no browser. It is kept out of index.ts, so that resvg stays out of games' bundles.
import { RestpointError } from "../../../src/core/data";
import { type DisplayList, IDENTITY } from "../../scene-tree";
import { renderSvg } from "../svg/text";
import { systemFonts } from "./fonts";
import { markupForResvg, pictureForResvg } from "./markup";
import { pngOf, type Rasterizer, withResvg } from "./resvg";
import { cutSheets } from "./sheets";

/** Options for `renderPng`. */
export interface PngOptions {
  /** Pixels for each design pixel. The default is 1. */
  readonly scale?: number;
  /** The contents of TTF or OTF files, used in place of the system's fonts. */
  readonly fonts?: readonly Uint8Array[];
  /** The contents of PNG, JPEG, GIF or SVG files, by the picture's URL. A `data:` URL needs none. */
  readonly pictures?: Readonly<Record<string, Uint8Array>>;
}

const MAX_PIXELS = 8192 * 8192;

function checkReadable(Resvg: Rasterizer, font: { fontBuffers: Uint8Array[] }, given: boolean): void {
  // resvg drops text that it has no font for, so a sample shows whether it can read any of these.
  const commands = [{ kind: "text", text: "0x", x: 0, y: 0, size: 9, fill: "red", transform: IDENTITY, z: 0 }] as const;
  const sample = new Resvg(renderSvg({ width: 9, height: 9, background: undefined, commands }), { font });
  const drawn = sample.toString().includes("#ff0000");
  sample.free();
  if (drawn) return;
  const reason = given ? "none of `fonts` can be read" : "no system font was found";
  throw new RestpointError(
    "bad-argument",
    `The picture has text, but ${reason}. Pass TTF or OTF files: renderPng(list, { fonts: [await Bun.file("font.ttf").bytes()] }).`,
  );
}

/** Draws a display list, and resolves to the bytes of a PNG file. It refuses what it would draw wrongly. */
export async function renderPng(list: DisplayList, options: PngOptions = {}): Promise<Uint8Array> {
  const { scale = 1, fonts, pictures = {} } = options;
  const [width, height] = [list.width * scale, list.height * scale];
  if (!(width >= 1 && height >= 1 && width * height <= MAX_PIXELS))
    throw new RestpointError(
      "limit",
      `A PNG can't be ${width} by ${height} pixels. Choose a \`scale\` that gives from 1 pixel up to 8192 by 8192.`,
    );
  const hasText = list.commands.some(({ kind }) => kind === "text");
  const used = hasText && !fonts ? systemFonts() : { files: fonts ?? [], generics: {} };
  // Before the first await, since nodes reuse their commands on the next frame.
  const picture = pictureForResvg(list, pictures, used);
  const font = { fontBuffers: [...used.files] };
  return withResvg((Resvg) => {
    if (hasText) checkReadable(Resvg, font, fonts !== undefined);
    const markup = markupForResvg(cutSheets(Resvg, picture, scale));
    return pngOf(new Resvg(markup, { font, fitTo: { mode: "zoom", value: scale } }));
  });
}
