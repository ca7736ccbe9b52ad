// Turns a tile's global id into a frame of an atlas.
import { splitGid } from "../../../src/kit/tiles";
import type { Picture } from "../draw/commands";
import type { TileShape } from "./tile-commands";

/** A picture cut into tiles. `{ ...tileset, picture }` makes one from a Tiled tileset. */
export interface TileAtlas {
  readonly picture: Picture;
  /** A frame's size: the cell's by default. */
  readonly tileWidth?: number;
  readonly tileHeight?: number;
  /** The id of the first frame: 1 by default, since 0 is no tile. */
  readonly firstId?: number;
  readonly margin?: number;
  readonly spacing?: number;
  readonly offset?: { readonly x: number; readonly y: number };
  /** True by default. Smoothing blends in the frames next door. */
  readonly pixelated?: boolean;
}

/** The shapes of one tile. As in Tiled, a frame larger than its cell stands on the cell's bottom left corner. */
export function atlasShapes(atlases: readonly TileAtlas[], gid: number, cellW: number, cellH: number): TileShape[] {
  const { id, flipX, flipY, flipDiagonal } = splitGid(gid);
  const atlas = atlases.findLast(({ firstId = 1 }) => firstId <= id);
  if (!atlas) return [];
  const { picture, tileWidth: w = cellW, tileHeight: h = cellH, firstId = 1, margin = 0, spacing = 0 } = atlas;
  const columns = Math.max(1, Math.floor((picture.width - margin + spacing) / (w + spacing)));
  const [column, row] = [(id - firstId) % columns, Math.floor((id - firstId) / columns)];
  const frame = { x: margin + column * (w + spacing), y: margin + row * (h + spacing), w, h };
  if (frame.y + h > picture.height) return [];
  const [sx, sy] = [flipX ? -1 : 1, flipY ? -1 : 1];
  const [across, down] = flipDiagonal ? [h, w] : [w, h];
  const transform = {
    ...(flipDiagonal ? { a: 0, b: sy, c: sx, d: 0 } : { a: sx, b: 0, c: 0, d: sy }),
    e: across / 2 + (atlas.offset?.x ?? 0),
    f: cellH - down / 2 + (atlas.offset?.y ?? 0),
  };
  return [{ kind: "image", picture, frame, x: -w / 2, y: -h / 2, w, h, pixelated: atlas.pixelated ?? true, transform }];
}

/** How far any frame can lie outside its cell, in pixels. */
export function atlasReach(atlases: readonly TileAtlas[], cellW: number, cellH: number): number {
  const reaches = atlases.map(({ tileWidth = cellW, tileHeight = cellH, offset = { x: 0, y: 0 } }) => {
    return Math.max(tileWidth, tileHeight) - Math.min(cellW, cellH) + Math.abs(offset.x) + Math.abs(offset.y);
  });
  return Math.max(0, ...reaches);
}
