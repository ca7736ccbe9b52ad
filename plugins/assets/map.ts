// Describes a map. Its readers are fetched only when one is loaded.
import type { LoadedMap } from "../scene-tree";
import type { Asset } from "./bundle";

/** Options for `asset.map`. */
export interface MapOptions {
  /** The level of an LDtk project: its first, by default. */
  readonly level?: string;
  /** Text that the game has imported, and so needn't fetch: maps, tilesets and SVG, by path from the map's folder. */
  readonly files?: Readonly<Record<string, string>>;
}

/** Fetches a file, and rejects unless the server has it. */
export type Request = (url: string) => Promise<Response>;

/** What sets a map apart from other assets. */
export interface MapFile {
  readonly kind: "map";
  readonly level: string | undefined;
  load(request: Request, document: Document | undefined): Promise<LoadedMap>;
}

/** A Tiled map or an LDtk level, with its tilesets, templates and pictures. `MapNode` draws it. */
export function mapAsset(url: string, options: MapOptions = {}): Asset<LoadedMap> {
  return {
    kind: "map",
    url,
    level: options.level,
    load: async (request, document) => (await import("./map-load")).loadMapFile(url, options, request, document),
  };
}
