import { createPlugin } from "../../src/core/kernel";
import { connectSurface, createSurface, SURFACE_NEEDS } from "./surface";

/** Gives an app that has no view a surface, for `restpoint/react` to read. It draws nothing. */
export const surfacePlugin = /* @__PURE__ */ createPlugin("~surface", {
  depends: SURFACE_NEEDS,
  api: createSurface,
  start: (context) => connectSurface(context.api, context),
});
