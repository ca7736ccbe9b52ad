// What a body can run into. Everything lies on whole pixels, so there is no epsilon, and no seam between tiles.
import { RestpointError } from "../../core/data";
import { checkGrid } from "../checks";
import type { ReadonlyGrid } from "../grid";
import type { SpatialHash } from "../tiles";
import { checkRect, isSize, overlaps, type Rect, rides, widen } from "./rect";
import { onTracks } from "./tracks";

/** A block that `movePlatform` moves. With `oneWay` it is only stood on. */
export interface Platform extends Rect {
  oneWay?: boolean;
}

/** What a tile is to a body. A slope gives its floor's height at each side, from 0 to 1. */
export type Terrain = "solid" | "oneWay" | { readonly left: number; readonly right: number };

/** The terrain of a level that names none. */
export const TERRAIN: Readonly<Record<string, Terrain>> = Object.freeze({
  "#": "solid",
  "=": "oneWay",
  "/": Object.freeze({ left: 0, right: 1 }),
  "\\": Object.freeze({ left: 1, right: 0 }),
});

/** Where bodies move. The grid's top left corner is at (0, 0). */
export interface Level {
  readonly grid: ReadonlyGrid<string | number>;
  readonly tileSize: number;
  /** By the value of a cell. Any other value is air. */
  readonly terrain?: Readonly<Record<string | number, Terrain>>;
  readonly platforms?: readonly Readonly<Platform>[];
  /** For many platforms: a hash of the box that each stays within, in their order. Then only those near are read. */
  readonly tracks?: SpatialHash;
  /** What lies beyond the grid: "open" by default. */
  readonly outside?: "open" | "solid";
}

/** Refuses a level that can't be collided with. `levelAround` checks the platforms, as it reads them. */
export function checkLevel({ grid, tileSize }: Level): void {
  checkGrid(grid);
  if (!isSize(tileSize)) throw new RestpointError("bad-argument", `tileSize is ${tileSize}. Give it whole pixels.`);
}

function terrainAt({ grid, terrain = TERRAIN, outside }: Level, column: number, row: number): Terrain | undefined {
  if (column < 0 || row < 0 || column >= grid.width || row >= grid.height) {
    return outside === "solid" ? "solid" : undefined;
  }
  return terrain[grid.cells[row * grid.width + column] ?? ""];
}

function candidates({ platforms = [], tracks }: Level, area: Rect): readonly Readonly<Platform>[] {
  return tracks ? onTracks(tracks, platforms, area) : platforms;
}

/** The level with only the platforms that come within `reach` pixels of the box. */
export function levelAround(level: Level, box: Readonly<Rect>, reach: number): Level {
  if (!level.platforms?.length) return level;
  const { grid, tileSize, terrain = TERRAIN, outside = "open" } = level;
  const area = widen(box, reach);
  const platforms: Readonly<Platform>[] = [];
  for (const each of candidates(level, area)) {
    checkRect(each, "A platform");
    if (overlaps(each, area)) platforms.push(each);
  }
  return { grid, tileSize, terrain, outside, platforms };
}

/** Whether the box, shifted by (dx, dy), is in a solid tile, a slope or a solid platform. */
export function hitsSolid(level: Level, box: Readonly<Rect>, dx = 0, dy = 0): boolean {
  const { tileSize: size, platforms } = level;
  const { w, h } = box;
  const x = box.x + dx;
  const y = box.y + dy;
  for (let row = Math.floor(y / size); row * size < y + h; row++) {
    for (let column = Math.floor(x / size); column * size < x + w; column++) {
      const terrain = terrainAt(level, column, row);
      if (terrain === "solid") return true;
      if (typeof terrain !== "object") continue;
      const rise = terrain.right - terrain.left;
      const uphill = rise > 0 ? Math.min(size, x + w - column * size) : Math.max(0, x - column * size);
      const height = Math.round(terrain.left * size + rise * uphill);
      if (height > 0 && y + h > (row + 1) * size - height) return true;
    }
  }
  if (!platforms?.length) return false;
  const area = { x, y, w, h };
  for (const each of candidates(level, area)) if (!each.oneWay && overlaps(each, area)) return true;
  return false;
}

/** Whether anything holds the box up, one-way floors included. */
export function isSupported(level: Level, box: Readonly<Rect>): boolean {
  if (hitsSolid(level, box, 0, 1)) return true;
  const size = level.tileSize;
  const row = (box.y + box.h) / size;
  if (Number.isInteger(row)) {
    for (let column = Math.floor(box.x / size); column * size < box.x + box.w; column++) {
      if (terrainAt(level, column, row) === "oneWay") return true;
    }
  }
  return level.platforms?.some((platform) => rides(box, platform)) ?? false;
}
