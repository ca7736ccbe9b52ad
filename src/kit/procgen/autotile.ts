// Chooses tiles from a grid's walls. Every result says where it is drawn, in tiles from the grid's top left corner.
import { checkGrid } from "../checks";
import { createGrid, type Grid, inGrid, type ReadonlyGrid } from "../grid";
import { type SolidOptions, solidTest } from "../solid";

/** Which cells are filled. */
export interface AutotileOptions<T> extends SolidOptions<T> {
  /** Whether all that lies beyond the grid is solid. False by default. */
  readonly outside?: boolean;
}

/** Tiles to draw. The top left corner of tile (x, y) goes at `(x + offset) * size, (y + offset) * size`. */
export interface Autotiles<Tile> extends Grid<Tile> {
  offset: number;
}

/** A piece of outline, in tiles, with the solid side on its right as seen on screen. */
export interface ContourSegment {
  from: { x: number; y: number };
  to: { x: number; y: number };
}

/** Gives `bit` where (x, y) is solid, and 0 elsewhere. */
function bitReader<T>(grid: ReadonlyGrid<T>, options: AutotileOptions<T>) {
  checkGrid(grid);
  const solid = solidTest(grid, options);
  return (x: number, y: number, bit: number): number => {
    // The cast is of a cell known to be in the grid.
    return (inGrid(grid, x, y) ? solid(grid.cells[y * grid.width + x] as T, x, y) : options.outside) ? bit : 0;
  };
}

/**
 * A mask of solid neighbours for each solid cell, and `null` for the rest: north 1, east 2, south 4, west 8.
 * With `corners`, also north-east 16, south-east 32, south-west 64 and north-west 128, each only when both sides
 * beside it are solid, which makes 47 masks.
 */
export function bitmaskTiles<T>(
  grid: ReadonlyGrid<T>,
  options: AutotileOptions<T> & { readonly corners?: boolean } = {},
): Autotiles<number | null> {
  const bit = bitReader(grid, options);
  const masks = createGrid(grid.width, grid.height, (x, y) => {
    if (!bit(x, y, 1)) return null;
    const sides = bit(x, y - 1, 1) | bit(x + 1, y, 2) | bit(x, y + 1, 4) | bit(x - 1, y, 8);
    if (!options.corners) return sides;
    const corners = bit(x + 1, y - 1, 1) | bit(x + 1, y + 1, 2) | bit(x - 1, y + 1, 4) | bit(x - 1, y - 1, 8);
    const nextSides = (sides >> 1) | (sides << 3);
    return sides | ((corners & sides & nextSides) << 4);
  });
  return { ...masks, offset: 0 };
}

/**
 * A case for each point where four cells meet: north-west 1, north-east 2, south-east 4, south-west 8. These tiles
 * straddle the cells, so there is one more each way and `offset` is -0.5.
 */
export function marchingSquares<T>(grid: ReadonlyGrid<T>, options: AutotileOptions<T> = {}): Autotiles<number> {
  const bit = bitReader(grid, options);
  const caseAt = (x: number, y: number): number =>
    bit(x - 1, y - 1, 1) | bit(x, y - 1, 2) | bit(x, y, 4) | bit(x - 1, y, 8);
  return { ...createGrid(grid.width + 1, grid.height + 1, caseAt), offset: -0.5 };
}

/** The closed outlines of the walls by marching squares. The offset is applied, so they lie on the grid's own tiles. */
export function contours<T>(grid: ReadonlyGrid<T>, options: AutotileOptions<T> = {}): ContourSegment[] {
  const { width, cells, offset } = marchingSquares(grid, options);
  const segments: ContourSegment[] = [];
  cells.forEach((corners, index) => {
    // Corners and edges count clockwise, and edge n runs from corner n to the next.
    const solid = (corner: number): boolean => ((corners >> (corner & 3)) & 1) === 1;
    const middle = (edge: number): ContourSegment["from"] => ({
      x: (index % width) + offset + (edge % 2 === 0 ? 0.5 : Number(edge === 1)),
      y: Math.floor(index / width) + offset + (edge % 2 === 1 ? 0.5 : Number(edge === 2)),
    });
    for (let edge = 0; edge < 4; edge++) {
      if (!solid(edge) || solid(edge + 1)) continue;
      let end = edge + 3;
      while (solid(end)) end--;
      segments.push({ from: middle(edge), to: middle(end & 3) });
    }
  });
  return segments;
}
