// The SVG document around the commands: a background and three bands.
import { type DisplayList, LAYER_LIGHT, LAYER_WORLD, type Piece } from "../../scene-tree";
import { colorOf } from "./command";
import { type Attributes, type Part, part } from "./part";

// Blending stops at the frame, and the page's text styles stay out of it.
const SEALED =
  "display:block;overflow:hidden;isolation:isolate;direction:ltr;font-style:normal;font-weight:400;letter-spacing:normal;word-spacing:normal;text-transform:none;text-shadow:none";

/** The attributes of the outer element, shown at `size`. */
export const frameOf = (list: DisplayList, size: { readonly width: number; readonly height: number }): Attributes => ({
  viewBox: `0 0 ${list.width} ${list.height}`,
  width: size.width,
  height: size.height,
  style: SEALED,
});

/** What lies beneath every band. */
export const backgroundOf = ({ width, height, background }: DisplayList): Part =>
  part("rect", { width, height, fill: colorOf(background) });

/** The attributes of the bands: beneath the light, the light, and above it. An empty band needs none. */
export const BANDS: readonly Attributes[] = [{}, { style: "isolation:isolate;mix-blend-mode:multiply" }, {}];

/** Where a band's commands end in a sorted list, searching on from `start`. */
export function endOfBand(commands: readonly Piece[], band: number, start: number): number {
  let [low, high] = [start, commands.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (Math.sign((commands[middle]?.layer ?? LAYER_WORLD) - LAYER_LIGHT) + 1 > band) high = middle;
    else low = middle + 1;
  }
  return low;
}
