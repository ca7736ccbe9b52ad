// Everything that can be reached from somewhere, and how far it is.
import { type Cell, cellAt, createGrid, type Grid, type ReadonlyGrid } from "../grid";
import { searchAll } from "./grid-search";
import { checkCell, clearsCorner, DIAGONAL, type PathOptions, readMoves, STEP_X, STEP_Y } from "./moves";

/** The cells that can be reached from `from`, nearest first. With `maxCost`, a unit's range. */
export function floodFill<T>(grid: ReadonlyGrid<T>, from: Cell, options: PathOptions<T> = {}): Cell[] {
  const cells: Cell[] = [];
  searchAll(readMoves(grid, options), [from], (x, y) => cells.push({ x, y }));
  return cells;
}

/** The cost of reaching each cell from the nearest source, or `null` where none reaches. */
export function distanceField<T>(
  grid: ReadonlyGrid<T>,
  sources: readonly Cell[],
  options: PathOptions<T> = {},
): Grid<number | null> {
  const moves = readMoves(grid, options);
  const field = createGrid<number | null>(grid.width, grid.height, () => null);
  searchAll(moves, sources, (x, y, cost) => {
    field.cells[y * field.width + x] = cost;
  });
  return field;
}

/** The next cell towards a source of `field`, given the field's own grid and options. `null` at one, or cut off. */
export function stepDownhill<T>(
  grid: ReadonlyGrid<T>,
  field: ReadonlyGrid<number | null>,
  from: Cell,
  options: PathOptions<T> = {},
): Cell | null {
  checkCell(from);
  const { enter, directions, cutCorners } = readMoves(grid, options);
  const here = cellAt(field, from.x, from.y) ?? 0;
  const price = enter(from.x, from.y);
  let best: Cell | null = null;
  let least = Infinity;
  let openSides = 0;
  for (let step = 0; step < directions; step++) {
    const x = from.x + (STEP_X[step] ?? 0);
    const y = from.y + (STEP_Y[step] ?? 0);
    if (enter(x, y) === 0 || (step >= 4 && !clearsCorner(step, openSides, cutCorners))) continue;
    openSides |= 1 << step;
    const there = cellAt(field, x, y) ?? Infinity;
    const total = there + (step < 4 ? price : price * DIAGONAL);
    if (there < here && total < least) [best, least] = [{ x, y }, total];
  }
  return best;
}
