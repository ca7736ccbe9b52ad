// The refusals that the kits and the scene nodes share.
import { RestpointError } from "../core/data";

const MAX_COUNT = 10_000;
const MAX_CELLS = 4096 * 4096;

/** `value`, if it is a finite number from `low` to `high`. */
export function checkRange(what: string, value: number, low = -Infinity, high = Infinity): number {
  if (Number.isFinite(value) && value >= low && value <= high) return value;
  const range = low === -Infinity ? "" : ` from ${low} ${high === Infinity ? "up" : `to ${high}`}`;
  throw new RestpointError("bad-argument", `${what} can't be ${value}. Give a finite number${range}.`);
}

/** Refuses what isn't a whole number from `least` to 10,000. */
export function checkCount(what: string, value: number, least: number): void {
  if (Number.isInteger(value) && value >= least && value <= MAX_COUNT) return;
  const message = `${what} can't be ${value}. Give a whole number from ${least} to ${MAX_COUNT}.`;
  throw new RestpointError(value > MAX_COUNT ? "limit" : "bad-argument", message);
}

/** Refuses a size that no grid can have. */
export function checkSize(width: number, height: number): void {
  if (!(Number.isInteger(width) && Number.isInteger(height) && width >= 0 && height >= 0)) {
    throw new RestpointError("bad-argument", `A grid can't be ${width} by ${height}. Give whole numbers of cells.`);
  }
  if (Math.max(width, height, width * height) > MAX_CELLS) {
    throw new RestpointError("limit", `A grid of ${width} by ${height} is over ${MAX_CELLS} cells. Use chunks.`);
  }
}

/** Cells, and the size that they are said to fill. */
interface SizedCells {
  readonly width: number;
  readonly height: number;
  readonly cells: ArrayLike<unknown>;
}

/** Refuses a grid whose cells don't fill its size. */
export function checkGrid({ width, height, cells }: SizedCells): void {
  checkSize(width, height);
  if (cells.length !== width * height) {
    const problem = `A grid of ${width} by ${height} has ${cells.length} cells`;
    throw new RestpointError("bad-argument", `${problem}. Give it ${width * height}, in one flat list.`);
  }
}
