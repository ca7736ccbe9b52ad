// Gives a map the pictures of the tilesets that it uses.
import { messageOf } from "../../src/core/data";
import { type TiledMap, type Tileset, tileId } from "../../src/kit/tiles";
import type { LoadedMap, Picture } from "../scene-tree";
import { type Recolor, recolorInPage } from "./map-recolor";

/** A loaded picture, and how to make a recoloured copy of it. */
export interface MapPicture {
  readonly picture: Picture;
  readonly recolor?: Recolor;
}

/** The size of a picture. */
export type Size = { readonly width: number; readonly height: number };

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
export function picturesOf(map: TiledMap): Map<string, Size> {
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

/** Fetches and decodes a picture in a page. */
export async function pictureInPage(address: string, stated: Size, document: Document): Promise<MapPicture> {
  const source = document.createElement("img");
  source.crossOrigin = "anonymous"; // WebGL refuses an image from another origin without it.
  source.src = address;
  await source.decode();
  const [width, height] = [source.naturalWidth || stated.width, source.naturalHeight || stated.height];
  const picture = { url: address, source, width, height };
  return { picture, recolor: recolorInPage(picture, document) };
}

/** The map with each picture that it uses. */
export async function withPictures(
  map: TiledMap,
  loadPicture: (path: string, stated: Size) => Promise<MapPicture>,
): Promise<LoadedMap> {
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
