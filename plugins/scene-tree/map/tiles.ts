// What one tile of a loaded map looks like: its frame, its flips and its animation.
import { splitGid, type TiledMap, type Tileset, tileId, tileOf } from "../../../src/kit/tiles";
import type { Box, Picture, Transform } from "../draw/commands";

/** A map with its pictures, as `asset.map` loads it. */
export interface LoadedMap extends TiledMap {
  /** A picture by its path in the map, without its see-through colour, and multiplied by a tint's "#rrggbb". */
  picture(path: string, transparentColor?: string, tint?: string): Picture | undefined;
}

/** The part of a picture that a tile shows. */
export interface TileFrame {
  readonly tileset: Tileset;
  readonly picture: Picture;
  readonly frame: Box;
}

/** A tile's frame, or nothing if the map has no such tile. */
export function frameOf(map: LoadedMap, gid: number, tint: string): TileFrame | undefined {
  const tile = tileOf(map, gid);
  if (!tile) return undefined;
  const { tileset, index, info } = tile;
  const picture = map.picture(info?.image || tileset.image, tileset.transparentColor, tint);
  if (!picture) return undefined;
  if (info?.image) {
    const { x, y, w, h } = info.rect;
    return { tileset, picture, frame: { x, y, w: w || picture.width, h: h || picture.height } };
  }
  const { tileWidth: w, tileHeight: h, columns, margin, spacing } = tileset;
  const [x, y] = [margin + (index % columns) * (w + spacing), margin + Math.floor(index / columns) * (h + spacing)];
  return x + w > picture.width || y + h > picture.height ? undefined : { tileset, picture, frame: { x, y, w, h } };
}

/** For an animated tile, a function from seconds to the tile that stands in for it, with the same flips. */
export function animationOf(map: TiledMap, gid: number): ((time: number) => number) | undefined {
  const tile = tileOf(map, gid);
  const frames = tile?.info?.animation ?? [];
  if (!tile || frames.length === 0) return undefined;
  const base = gid - tileId(gid) + tile.tileset.firstId;
  const length = frames.reduce((sum, { seconds }) => sum + seconds, 0);
  return (time) => {
    let left = ((time % length) + length) % length;
    for (const frame of frames) {
      left -= frame.seconds;
      if (left < 0) return base + frame.tile;
    }
    return base + (frames[0]?.tile ?? 0);
  };
}

/** How a tile's flags turn it about its middle. On a hexagonal map, two of them turn it by 60 and 120 degrees. */
export function turnOf(gid: number, hexagonal: boolean): Transform {
  const { flipX, flipY, flipDiagonal } = splitGid(gid);
  const [sx, sy] = [flipX ? -1 : 1, flipY ? -1 : 1];
  const sixths = hexagonal ? Number(flipDiagonal) + 2 * ((gid >>> 28) & 1) : 0;
  if (sixths > 0) {
    const [cos, sin] = [Math.cos((sixths * Math.PI) / 3), Math.sin((sixths * Math.PI) / 3)];
    return { a: cos * sx, b: sin * sx, c: -sin * sy, d: cos * sy, e: 0, f: 0 };
  }
  return flipDiagonal ? { a: 0, b: sy, c: sx, d: 0, e: 0, f: 0 } : { a: sx, b: 0, c: 0, d: sy, e: 0, f: 0 };
}

/** How much a frame is scaled to fill a box. */
export function fitOf({ tileset, frame }: TileFrame, w: number, h: number): [x: number, y: number] {
  const [x, y] = [w / frame.w, h / frame.h];
  return tileset.fillMode === "stretch" ? [x, y] : [Math.min(x, y), Math.min(x, y)];
}

/** How far any of a map's tiles can lie outside a cell of this size, in pixels. */
export function reachOf(map: LoadedMap, w: number, h: number): number {
  let reach = 0;
  for (const tileset of map.tilesets) {
    let longest = Math.max(tileset.tileWidth, tileset.tileHeight);
    for (const { image } of Object.values(tileset.tiles)) {
      const picture = image ? map.picture(image) : undefined;
      if (picture) longest = Math.max(longest, picture.width, picture.height);
    }
    const [fitted, shift] = [tileset.renderSize === "grid", Math.abs(tileset.offset.x) + Math.abs(tileset.offset.y)];
    const scale = fitted ? Math.max(w, h) / Math.max(1, Math.min(tileset.tileWidth, tileset.tileHeight)) : 1;
    const turned = map.orientation === "hexagonal" ? 1.25 : 1;
    reach = Math.max(reach, (fitted ? Math.max(w, h) : longest) * turned - Math.min(w, h) + shift * scale);
  }
  return reach;
}
