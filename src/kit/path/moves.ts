// The rules of moving on a grid: what is a wall, what a step costs, and which steps there are.
import { RestpointError } from "../../core/data";
import { checkGrid } from "../checks";
import type { Cell, ReadonlyGrid } from "../grid";
import { type SolidOptions, solidTest } from "../solid";

/** How a walker moves. */
export interface PathOptions<T> extends SolidOptions<T> {
  /** 4 by default. A diagonal step costs √2 times a straight one. */
  readonly directions?: 4 | 8;
  /** Lets a diagonal step pass one wall's corner. It never passes between two. */
  readonly cutCorners?: boolean;
  /** The cost of entering a cell: 1 or more, or `Infinity` for a wall. With it, no cell is solid by default. */
  readonly cost?: (value: T, x: number, y: number) => number;
  /** Looks no further than this total cost. */
  readonly maxCost?: number;
}

/** √2 to 30 binary places, so that sums are exact and equal paths tie in whatever order their steps come. */
export const DIAGONAL = 1518500250 / 0x40000000;

/** The steps in the order that they are tried: north, east, south, west, then the diagonal that follows each. */
export const STEP_X: readonly number[] = [0, 1, 0, -1, 1, 1, -1, -1];
/** The other half of `STEP_X`. */
export const STEP_Y: readonly number[] = [-1, 0, 1, 0, -1, 1, 1, -1];

/** A grid and its options, checked and ready to search. */
export interface Moves {
  readonly width: number;
  readonly directions: 4 | 8;
  readonly cutCorners: boolean;
  readonly maxCost: number;
  /** The cost of entering (x, y), or 0 for a wall or a place off the grid. */
  readonly enter: (x: number, y: number) => number;
}

/** Checks a grid and its options. It reads no more than one cell. */
export function readMoves<T>(grid: ReadonlyGrid<T>, options: PathOptions<T>): Moves {
  checkGrid(grid);
  const { width, height, cells } = grid;
  const { directions = 4, cutCorners = false, maxCost = Infinity, cost } = options;
  if ((directions !== 4 && directions !== 8) || !(maxCost >= 0)) {
    const given = `A search got directions ${directions} and maxCost ${maxCost}`;
    throw new RestpointError("bad-argument", `${given}. Give 4 or 8 directions, and a maxCost of 0 or more.`);
  }
  const solid = cost ? options.solid : solidTest(grid, options);
  const enter = (x: number, y: number): number => {
    if (x < 0 || y < 0 || x >= width || y >= height) return 0;
    const value = cells[y * width + x] as T; // In bounds, as checked above.
    if (solid?.(value, x, y)) return 0;
    return cost ? checkCost(cost(value, x, y), x, y) : 1;
  };
  return { width, directions, cutCorners, maxCost, enter };
}

function checkCost(cost: number, x: number, y: number): number {
  // Below 1 the estimate would overshoot, and the path found might not be the cheapest.
  if (cost >= 1) return cost === Infinity ? 0 : cost;
  const advice = "Scale the costs so that the least is 1, and give Infinity for a wall.";
  throw new RestpointError("bad-argument", `The cell (${x}, ${y}) costs ${cost}. ${advice}`);
}

/** Given a bit for each straight step that is open, a bit for each of the four diagonals that may be taken. */
export function openCorners(openSides: number, cutCorners: boolean): number {
  const following = ((openSides >> 1) & 7) | (openSides << 3);
  return (cutCorners ? openSides | following : openSides & following) & 15;
}

/** Whether the diagonal `step` is one of `openCorners`. */
export function clearsCorner(step: number, openSides: number, cutCorners: boolean): boolean {
  return ((openCorners(openSides, cutCorners) >> (step & 3)) & 1) === 1;
}

/** The cost of going this far over open ground. */
export function leastCost(across: number, down: number, directions: 4 | 8): number {
  const straight = Math.abs(across) + Math.abs(down);
  return directions === 4 ? straight : straight + (DIAGONAL - 2) * Math.min(Math.abs(across), Math.abs(down));
}

/** Refuses a place that isn't in whole cells. */
export function checkCell({ x, y }: Cell): void {
  if (Number.isInteger(x) && Number.isInteger(y)) return;
  throw new RestpointError("bad-argument", `(${x}, ${y}) is not a cell. Divide by the tile size, then Math.floor.`);
}
