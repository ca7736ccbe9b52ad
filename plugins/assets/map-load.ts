// Loads a map, the files that it links to, and the pictures of the tilesets that it uses.
import { loadMap } from "../../src/kit/tiles";
import type { LoadedMap } from "../scene-tree";
import type { Request } from "./bundle";
import { type MapPicture, pictureInPage, type Size, withPictures } from "./map-pictures";
import { recolorFile } from "./map-recolor";

/** Options for `asset.map`. */
export interface MapOptions {
  /** The level of an LDtk project: its first, by default. */
  readonly level?: string;
  /** Text that the game has imported, and so needn't fetch: maps, tilesets and SVG, by path from the map's folder. */
  readonly files?: Readonly<Record<string, string>>;
}

/** Without a document, pictures have the sizes that the map states, and are fetched only if some are recoloured. */
export async function loadMapFile(
  url: string,
  { level, files = {} }: MapOptions,
  request: Request,
  document: Document | undefined,
): Promise<LoadedMap> {
  const [, folder = "", name = "map"] = url.startsWith("data:") ? [] : (/^([^?#]*\/)?([^?#]*)/.exec(url) ?? []);
  const given = new Map(Object.entries(files));
  const textOf = (path: string): string | undefined => given.get(path.replace(/^(\.\/)+/, ""));
  // A map names files, in which "#", "?" and "%" mean nothing special.
  const urlOf = (path: string): string =>
    /^(\/|[a-z]+:)/i.test(path) ? path : folder + path.split("/").map(encodeURIComponent).join("/");
  const read = async (path: string): Promise<string> =>
    textOf(path) ?? (await request(path === name ? url : urlOf(path))).text();
  const map = await loadMap(name, read, level === undefined ? {} : { level });
  const isRecolored = [...map.tilesets, ...map.layers].some(
    (part) => ("tint" in part && part.tint) || ("transparentColor" in part && part.transparentColor),
  );

  async function loadPicture(path: string, stated: Size): Promise<MapPicture> {
    const svg = textOf(path);
    const address = svg === undefined ? urlOf(path) : `data:image/svg+xml,${encodeURIComponent(svg)}`;
    if (!document) {
      const picture = { url: address, ...stated };
      if (!isRecolored) return { picture };
      return {
        picture,
        recolor: await recolorFile(picture, new Uint8Array(await (await request(address)).arrayBuffer())),
      };
    }
    return pictureInPage(address, stated, document);
  }

  return withPictures(map, loadPicture);
}
