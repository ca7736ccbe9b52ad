import { piecesOf } from "../../scene-tree";
import type { Renderer, RendererHost } from "../renderer";
import { createBand } from "./band";
import { createElement, patchAttributes, patchElement } from "./dom";
import { BANDS, backgroundOf, endOfBand, frameOf } from "./frame";
import { type Attributes, part } from "./part";

/** Draws with SVG elements, and touches only those whose commands have changed. */
export function svgRenderer({ document }: RendererHost): Renderer {
  // Random, since another game on the page may come from another copy of this module.
  const salt = crypto.getRandomValues(new Uint32Array(2)).join("-");
  let ids = 0;
  let frame: Attributes = {};
  let background = part("rect", {});
  const element = createElement(document, part("svg", frame));
  const backdrop = element.appendChild(createElement(document, background));
  const bands = BANDS.map((attributes) => {
    const group = createElement(document, part("g", attributes));
    return { group, show: createBand(group, () => `rp-${salt}-${ids++}`) };
  });

  return {
    element,
    draw(list, viewport) {
      const [nextFrame, nextBackground] = [frameOf(list, viewport), backgroundOf(list)];
      patchAttributes(element, frame, nextFrame);
      patchElement(backdrop, background, nextBackground);
      [frame, background] = [nextFrame, nextBackground];
      const pieces = piecesOf(list);
      let start = 0;
      let previous = backdrop;
      for (const [band, { group, show }] of bands.entries()) {
        const end = endOfBand(pieces, band, start);
        show(pieces, start, end);
        // Even an empty light band would make the browser blend the whole frame.
        if (end === start) group.remove();
        else if (!group.parentNode) element.insertBefore(group, previous.nextSibling);
        if (end > start) previous = group;
        start = end;
      }
    },
    dispose: () => element.remove(),
  };
}
