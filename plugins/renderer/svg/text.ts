// The headless recorder: a display list as SVG text.
import type { DisplayList } from "../../scene-tree";
import { partOf } from "./command";
import { BANDS, backgroundOf, endOfBand, frameOf } from "./frame";
import { markupOf, type Part, part, SVG_NAMESPACE } from "./part";

/** Options for `renderSvg`. */
export interface SvgOptions {
  /** Any text. Pictures that share a document each need their own, since ids are global to it. */
  readonly salt?: string;
}

/** The whole picture, as data, with each command as `draw` gives it. */
export function pictureOf(list: DisplayList, salt = "", draw = partOf): Part {
  const prefix = `rp-${salt.replace(/[^a-z0-9]/gi, (sign) => `_${sign.charCodeAt(0)}_`)}-`;
  const inside = [backgroundOf(list)];
  let start = 0;
  for (const [band, attributes] of BANDS.entries()) {
    const end = endOfBand(list.commands, band, start);
    const parts = list.commands.slice(start, end).map((command, at) => draw(command, `${prefix}${start + at}`));
    if (parts.length > 0) inside.push(part("g", attributes, parts));
    start = end;
  }
  return part("svg", { xmlns: SVG_NAMESPACE, ...frameOf(list, list) }, inside);
}

/** A display list as an SVG document. It needs no DOM, and the same list and salt always give the same text. */
export const renderSvg = (list: DisplayList, { salt }: SvgOptions = {}): string => markupOf(pictureOf(list, salt));
