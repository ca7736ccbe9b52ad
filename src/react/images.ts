// An atlas's frames and a map, as React's components.
import type { ReactNode } from "react";
import * as shared from "../../plugins/images";
import { component } from "./library";

/** Shows a frame of an atlas upright and at its size before trimming, or plays an animation. */
export const AtlasImage = /* @__PURE__ */ component(shared.AtlasImage);

/** Draws a whole map as wide as its parent. Its children are SVG elements on top, measured in the map's pixels. */
export const MapImage = /* @__PURE__ */ component<shared.MapImageProps<ReactNode>>(shared.MapImage);
