// The commands of a tile map's cells, kept from picture to picture so that scrolling only moves them.
import type { ReadonlyGrid } from "../../../src/kit/grid";
import { type Box, type DrawCommand, type Geometry, IDENTITY, type Paint, type Transform } from "../draw/commands";
import { extentOf, type PathBounds, unplaceBox } from "../draw/extent";
import { composeTransform, newTransform, sameTransform } from "../transform";

/** A painted shape, in pixels from its cell's top left corner. `z` is added to the map's. */
export type TileShape = Geometry & Paint & { z?: number; transform?: Readonly<Transform> };

/** The shapes of the tile at a cell. It is called for each cell in or near the view, on each picture. */
export type TileArt<T> = (tile: T, x: number, y: number) => readonly TileShape[] | undefined;

/** How a map's tiles are drawn. */
export interface Tiling<T> {
  readonly w: number;
  readonly h: number;
  readonly overlap: number;
  readonly reach: number;
  readonly art: TileArt<T>;
  /** An atlas's shapes never change. A game's own may be changed in place, so they are copied and compared. */
  readonly steady: boolean;
}

/** A shape that won't change, what is drawn for it with its frame cut, and its extent unless it is malformed. */
export interface Look {
  readonly shape: TileShape & Pick<DrawCommand, "layer">;
  readonly cut: number;
  readonly drawn: TileShape;
  readonly extent: Box | undefined;
}

interface Kept {
  readonly look: Look;
  readonly command: DrawCommand & { transform: Transform };
}

interface CachedCell<T> {
  x: number;
  y: number;
  tile: T | undefined;
  readonly kept: Kept[];
}

const NO_SHAPES: readonly TileShape[] = [];

/** How much a frame loses at each edge, since a smoothed edge would show a line of the frame next door. */
function cutOf(shape: TileShape, inset: number): number {
  if (shape.kind !== "image" || !shape.frame || inset === 0) return 0;
  const { w, h } = shape.frame;
  // In eighths, since a renderer keeps a texture for each frame, and a zoom would make new ones without end.
  return Math.min(Math.ceil((8 * inset * w) / shape.w) / 8, w / 4, h / 4);
}

function trimmed(shape: TileShape, by: number): TileShape {
  if (shape.kind !== "image" || !shape.frame || by === 0) return shape;
  const { x, y, w, h } = shape.frame;
  return { ...shape, frame: { x: x + by, y: y + by, w: w - 2 * by, h: h - 2 * by } };
}

function sameFields<Shape extends object>(one: Shape, other: Shape): boolean {
  for (const key in one) if (one[key] !== other[key] && key !== "transform") return false;
  for (const key in other) if (!(key in one)) return false;
  return true;
}

const sameShape = (one: TileShape, other: TileShape): boolean =>
  sameFields(one, other) && sameTransform(one.transform ?? IDENTITY, other.transform ?? IDENTITY);

/** What is kept for each cell in view. A cell that scrolls in takes the place of one that has scrolled out. */
export class CellWindow<T> {
  /** How many shapes may have changed, other than by scrolling, since the last `place`. */
  changes = 0;
  readonly #tiling: Tiling<T>;
  readonly #paths: PathBounds = new Map();
  /** The look that each shape had last, which its cells share. */
  readonly #looks = new WeakMap<TileShape, Look>();
  readonly #span = { left: 0, top: 0, right: 0, bottom: 0 };
  /** From a cell's space to the map's. */
  readonly #cell = newTransform();
  #cache: CachedCell<T>[][] = [];
  #inset = 0;
  #size = { width: 0, height: 0 };

  constructor(tiling: Tiling<T>) {
    this.#tiling = tiling;
  }

  /** Brings up to date the cells that may paint within `frame`, when the map is placed by `wt`. */
  refresh(grid: ReadonlyGrid<T>, wt: Readonly<Transform>, frame: Readonly<Box>): void {
    const { w, h, overlap, steady } = this.#tiling;
    // Two smoothed edges that only meet let the background through, so each tile grows about its middle.
    const cell = this.#cell;
    cell.a = 1 + overlap / (w * Math.hypot(wt.a, wt.b));
    cell.d = 1 + overlap / (h * Math.hypot(wt.c, wt.d));
    const inset = Math.max((cell.a - 1) * w, (cell.d - 1) * h) / 2;
    const { cells, width, height } = grid;
    if (inset !== this.#inset) for (const row of this.#cache) for (const cached of row) cached.x = -1;
    if (width !== this.#size.width || height !== this.#size.height) this.changes++;
    this.#inset = inset;
    this.#size = { width, height };
    this.#cover(unplaceBox(frame, wt));
    const { left, top, right, bottom } = this.#span;
    for (let y = top; y < bottom; y++) {
      const row = this.#cache[y % this.#cache.length] ?? [];
      for (let x = left; x < right; x++) {
        const tile = cells[y * width + x];
        const cached = row[x % row.length];
        if (cached && !(steady && cached.tile === tile && cached.x === x && cached.y === y))
          this.#fill(cached, tile, x, y);
      }
    }
  }

  /** Places the commands of the cells that were last refreshed. */
  place(wt: Readonly<Transform>, z: number, take: (command: DrawCommand, look: Look) => void): void {
    const { w, h } = this.#tiling;
    const { left, top, right, bottom } = this.#span;
    const cell = this.#cell;
    this.changes = 0;
    for (let y = top; y < bottom; y++) {
      const row = this.#cache[y % this.#cache.length] ?? [];
      cell.f = (y + (1 - cell.d) / 2) * h;
      for (let x = left; x < right; x++) {
        cell.e = (x + (1 - cell.a) / 2) * w;
        for (const { look, command } of row[x % row.length]?.kept ?? []) {
          const { shape } = look;
          composeTransform(wt, cell, command.transform);
          if (shape.transform) composeTransform(command.transform, shape.transform, command.transform);
          command.z = z + (shape.z ?? 0);
          take(command, look);
        }
      }
    }
  }

  #cover({ x, y, w, h }: Box): void {
    const { w: cellW, h: cellH, reach } = this.#tiling;
    const span = this.#span;
    span.left = Math.max(0, Math.floor((x - reach) / cellW));
    span.top = Math.max(0, Math.floor((y - reach) / cellH));
    span.right = Math.min(this.#size.width, (x + w + reach) / cellW);
    span.bottom = Math.min(this.#size.height, (y + h + reach) / cellH);
    const [columns, rows] = [span.right - span.left, span.bottom - span.top];
    if (!(Number.isFinite(x + y + w + h) && columns > 0 && rows > 0)) span.top = span.bottom = 0;
    else if (rows > this.#cache.length || columns > (this.#cache[0]?.length ?? 0)) {
      // With some to spare, so that a zoom doesn't start afresh on every picture.
      const many = <Item>(count: number, make: () => Item) => Array.from({ length: Math.ceil(count * 1.25) + 1 }, make);
      this.changes++;
      this.#cache = many(rows, () => many(columns, () => ({ x: -1, y: -1, tile: undefined, kept: [] })));
    }
  }

  #fill(cached: CachedCell<T>, tile: T | undefined, x: number, y: number): void {
    const shapes = (tile !== undefined && this.#tiling.art(tile, x, y)) || NO_SHAPES;
    const { kept } = cached;
    const known = cached.x === x && cached.y === y;
    let count = 0;
    for (const shape of shapes) {
      const look = kept[count++]?.look;
      const cut = cutOf(shape, this.#inset);
      if (look && this.#suits(look, shape, cut)) continue;
      if (known) this.changes++;
      kept[count - 1] = this.#keep(shape, cut);
    }
    if (kept.length > count) {
      if (known) this.changes++;
      kept.length = count;
    }
    cached.x = x;
    cached.y = y;
    cached.tile = tile;
  }

  #suits(look: Look, shape: TileShape, cut: number): boolean {
    return look.cut === cut && (this.#tiling.steady ? look.shape === shape : sameShape(look.shape, shape));
  }

  #keep(given: TileShape, cut: number): Kept {
    const { steady } = this.#tiling;
    let look = this.#looks.get(given);
    if (!(look && this.#suits(look, given, cut))) {
      const shape = steady ? given : { ...given };
      if (!steady && given.transform) shape.transform = { ...given.transform };
      const drawn = trimmed(shape, cut);
      look = { shape, cut, drawn, extent: extentOf(drawn, this.#paths) };
      this.#looks.set(given, look);
    }
    const transform = newTransform();
    // The fields that every picture writes come first, so that they are stored inline.
    return { look, command: Object.assign({ z: 0, transform }, look.drawn, { z: 0, transform }) };
  }
}
