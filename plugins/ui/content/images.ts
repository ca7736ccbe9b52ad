// An atlas's frames and a map, as Preact's components.
import type { ComponentChildren, VNode } from "preact";
import * as shared from "../../images";
import { bind } from "../../surface";
import { preact } from "../shared";

/** Shows a frame of an atlas upright and at its size before trimming, or plays an animation. */
export const AtlasImage = /* @__PURE__ */ bind(preact, shared.AtlasImage);

/** Draws a whole map as wide as its parent. Its children are SVG elements on top, measured in the map's pixels. */
export const MapImage: (props: shared.MapImageProps<ComponentChildren>) => VNode = /* @__PURE__ */ bind(
  preact,
  shared.MapImage,
);
