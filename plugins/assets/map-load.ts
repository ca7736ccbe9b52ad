// Loads a map, the files that it links to, and the pictures of the tilesets that it uses.
import { messageOf } from "../../src/core/data";
import { loadMap, type TiledMap, type Tileset, tileId } from "../../src/kit/tiles";
import type { LoadedMap, Picture } from "../scene-tree";
import type { Request } from "./bundle";
import { type Recolor, recolorFile, recolorInPage } from "./map-recolor";

/** Options for `asset.map`. */
export interface MapOptions {
  /** The level of an LDtk project: its first, by default. */
  readonly level?: string;
  /** Text that the game has imported, and so needn't fetch: maps, tilesets and SVG, by path from the map's folder. */
  readonly files?: Readonly<Record<string, string>>;
}

type Size = { readonly width: number; readonly height: number };

function tilesetsInUse({ layers, tilesets }: TiledMap): Set<Tileset> {
  const ids = new Set<number>();
  for (const layer of layers) {
    if (layer.kind === "tiles") for (const gid of layer.grid.cells) if (gid) ids.add(tileId(gid));
    const placed = layer.kind === "tiles" ? layer.loose : layer.kind === "objects" ? layer.objects : [];
    for (const { gid } of placed) ids.add(tileId(gid));
  }
  return new Set([...ids].flatMap((id) => tilesets.findLast(({ firstId }) => firstId <= id) ?? []));
}

/** The paths of the pictures to load, with the sizes that the map states. */
function picturesOf(map: TiledMap): Map<string, Size> {
  const sizes = new Map<string, Size>();
  for (const set of tilesetsInUse(map)) {
    const length = (count: number, side: number): number => 2 * set.margin + count * (side + set.spacing) - set.spacing;
    const width = set.imageWidth || length(set.columns, set.tileWidth);
    sizes.set(set.image, {
      width,
      height: set.imageHeight || length(Math.ceil(set.tileCount / set.columns), set.tileHeight),
    });
    for (const tile of Object.values(set.tiles))
      sizes.set(tile.image, { width: tile.imageWidth, height: tile.imageHeight });
  }
  for (const layer of map.layers)
    if (layer.kind === "image" && !sizes.has(layer.image))
      sizes.set(layer.image, { width: layer.imageWidth, height: layer.imageHeight });
  sizes.delete("");
  return sizes;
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

  async function loadPicture(path: string, stated: Size): Promise<{ picture: Picture; recolor?: Recolor }> {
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
    const source = document.createElement("img");
    source.crossOrigin = "anonymous"; // WebGL refuses an image from another origin without it.
    source.src = address;
    await source.decode();
    const [width, height] = [source.naturalWidth || stated.width, source.naturalHeight || stated.height];
    const picture = { url: address, source, width, height };
    return { picture, recolor: recolorInPage(picture, document) };
  }

  const loads = [...picturesOf(map)].map(async ([path, stated]) => {
    const loaded = await loadPicture(path, stated).catch((error: unknown) => {
      throw new Error(`Its picture "${path}" didn't load (${messageOf(error)}). Check its path from the map.`);
    });
    return [path, loaded] as const;
  });
  const pictures = new Map(await Promise.all(loads));
  const recolored = new Map<string, Picture>();
  return {
    ...map,
    picture(path, transparentColor = "", tint = "") {
      const { picture, recolor } = pictures.get(path) ?? {};
      const [clear, color] = [transparentColor.slice(0, 7), tint.slice(0, 7).replace(/#ffffff/i, "")];
      if (!recolor || !(clear || color)) return picture;
      const key = `${clear} ${color} ${path}`;
      const made = recolored.get(key) ?? recolor(clear, color);
      recolored.set(key, made);
      return made;
    },
  };
}
