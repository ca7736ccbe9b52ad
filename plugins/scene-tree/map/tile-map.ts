// The node that draws a grid of tiles. It visits only the cells in view.
import { RestpointError } from "../../../src/core/data";
import { checkGrid } from "../../../src/kit/checks";
import { type Cell, inGrid, type ReadonlyGrid } from "../../../src/kit/grid";
import { Batch, type Placing } from "../draw/batch";
import type { DrawCommand, Transform } from "../draw/commands";
import { type NodeOptions, SceneNode } from "../node";
import type { Point } from "../transform";
import { atlasReach, atlasShapes, type TileAtlas } from "./tile-atlas";
import { CellWindow, type Look, type TileArt, type TileShape, type Tiling } from "./tile-commands";

/** What a tilemap is made with: `art` for tiles in code, or `atlas` for a grid of tile ids. */
export type TilemapOptions<T> = NodeOptions & {
  grid: ReadonlyGrid<T>;
  tileSize: number | { readonly w: number; readonly h: number };
  /** How many design pixels neighbours share, which hides seams: 1 by default. Use 0 for see-through tiles. */
  overlap?: number;
  /** How far art may lie outside its cell, in local pixels: one tile by default. */
  reach?: number;
} & ({ art: TileArt<T> } | { atlas: TileAtlas | readonly TileAtlas[] });

function tilingOf<T>(options: TilemapOptions<T>): Tiling<T> {
  const { tileSize, overlap = 1, reach } = options;
  const { w, h } = typeof tileSize === "object" ? tileSize : { w: tileSize, h: tileSize };
  if (!(w > 0 && h > 0 && ("art" in options || "atlas" in options))) {
    throw new RestpointError("bad-argument", "A Tilemap can't draw. Give it a tileSize above 0, and art or atlas.");
  }
  if ("art" in options) return { w, h, overlap, reach: reach ?? Math.max(w, h), art: options.art, steady: false };
  const atlases = [options.atlas].flat().sort((a, b) => (a.firstId ?? 1) - (b.firstId ?? 1));
  const shapes = new Map<T, TileShape[]>();
  const art = (tile: T) => shapes.get(tile) ?? shapes.set(tile, atlasShapes(atlases, Number(tile), w, h)).get(tile);
  return { w, h, overlap, reach: reach ?? atlasReach(atlases, w, h), art, steady: true };
}

/** Draws a grid, with its top left corner at the node's origin. */
export class Tilemap<T = number> extends SceneNode {
  #grid: ReadonlyGrid<T>;
  readonly #tiling: Tiling<T>;
  readonly #batch = new Batch();
  /** The cells of the batch are kept apart from those of `draw`, so that a hit or a copy of the list can't disturb it. */
  readonly #batched: CellWindow<T>;
  readonly #drawn: CellWindow<T>;

  constructor(options: TilemapOptions<T>) {
    super(options);
    this.#tiling = tilingOf(options);
    checkGrid(options.grid);
    this.#grid = options.grid;
    this.#batched = new CellWindow(this.#tiling);
    this.#drawn = new CellWindow(this.#tiling);
  }

  /** Assign a new grid, or call `invalidate()` after changing this one's cells. */
  get grid(): ReadonlyGrid<T> {
    return this.#grid;
  }
  set grid(value: ReadonlyGrid<T>) {
    if (value === this.#grid) return;
    checkGrid(value);
    this.#grid = value;
    this.invalidate();
  }

  /** The cell under a point of the world, if there is one. */
  cellAt(point: Readonly<Point>): Cell | undefined {
    const local = this.toLocal(point);
    const [x, y] = [Math.floor(local.x / this.#tiling.w), Math.floor(local.y / this.#tiling.h)];
    return inGrid(this.#grid, x, y) ? { x, y } : undefined;
  }

  override draw(out: DrawCommand[], wt: Readonly<Transform>): void {
    const { width = 0, height = 0 } = this.context ?? {};
    const probe = this._host?.probe;
    const near = this.#tiling.overlap + 1;
    const frame = probe
      ? { x: probe.x - near, y: probe.y - near, w: 2 * near, h: 2 * near }
      : { x: 0, y: 0, w: width, h: height };
    this.#drawn.refresh(this.#grid, wt, frame);
    this.#drawn.place(wt, this.z, (command) => out.push(command));
  }

  /** Whether `_batch` gives all that it draws, which a subclass's own `draw` may add to. */
  get _batches(): boolean {
    return this.draw === Tilemap.prototype.draw;
  }

  /** The tiles as one batch. Only if it has more to do than slide is `fill` called, with each command for it. */
  _batch(placing: Placing, fill: (batch: Batch, command: DrawCommand, look: Look) => void): Batch {
    const batch = this.#batch;
    const cells = this.#batched;
    batch.follow(placing);
    cells.refresh(this.#grid, batch.anchor, batch.room);
    if (cells.changes > batch.commands.length / 4) batch.upset();
    if (!batch.stale && cells.changes === 0) return batch;
    batch.clear();
    cells.place(batch.anchor, placing.z, (command, look) => fill(batch, command, look));
    return batch;
  }
}
