// Describes a map. Its readers are fetched only when one is loaded.
import type { LoadedMap } from "../scene-tree";
import type { Asset } from "./bundle";
import type { MapOptions } from "./map-load";

/** A Tiled map or an LDtk level, with its tilesets, templates and pictures. `MapNode` draws it. */
export function mapAsset(url: string, options: MapOptions = {}): Asset<LoadedMap> {
  return {
    kind: "map",
    url,
    level: options.level,
    load: async (request, document) => (await import("./map-load")).loadMapFile(url, options, request, document),
  };
}
