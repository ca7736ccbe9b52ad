// The cheapest path between two cells.
import type { Cell, ReadonlyGrid } from "../grid";
import { clearRun } from "./clear-run";
import { type Path, searchPath } from "./grid-search";
import { checkCell, leastCost, type PathOptions, readMoves } from "./moves";

/** The cheapest path, the same one on every engine. `null` if there is none, or an end is a wall or off the grid. */
export function findPath<T>(grid: ReadonlyGrid<T>, from: Cell, to: Cell, options: PathOptions<T> = {}): Path | null {
  checkCell(from);
  checkCell(to);
  const moves = readMoves(grid, options);
  const { x, y } = to;
  const cost = leastCost(x - from.x, y - from.y, moves.directions);
  if (cost > moves.maxCost || moves.enter(from.x, from.y) === 0 || moves.enter(x, y) === 0) return null;
  const nodes = clearRun(moves, from, to);
  return nodes ? { nodes, cost } : searchPath(moves, from, to);
}
