// Where a map's cells lie, and the order in which Tiled paints them, for each orientation.
import type { Cell } from "../../../src/kit/grid";
import type { TiledMap } from "../../../src/kit/tiles";
import type { Box } from "../draw/commands";
import type { Point } from "../transform";

/** Columns and rows, with both ends included. */
export interface Span {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** The cells of a map, in its pixels. */
export interface Lattice {
  /** The size of the box round a cell. */
  readonly w: number;
  readonly h: number;
  /** The top left corner of that box. */
  corner(x: number, y: number): Point;
  cellAt(point: Readonly<Point>): Cell;
  /** Where an object's `x` and `y` are drawn. */
  project(point: Readonly<Point>): Point;
  /** Visits the cells in painting order. */
  walk(span: Span, visit: (x: number, y: number) => void): void;
}

function rectangular({ orientation, skew, renderOrder }: TiledMap, w: number, h: number): Lattice {
  const [kx, ky] = orientation === "oblique" ? [skew.x / h, skew.y / w] : [0, 0];
  const project = ({ x, y }: Point): Point => ({ x: x + kx * y, y: y + ky * x });
  const [leftwards, upwards] = [renderOrder.startsWith("left"), renderOrder.endsWith("up")];
  const area = 1 - kx * ky || 1;
  return {
    w,
    h,
    project,
    corner: (x, y) => ({ x: x * w + kx * (y + 1) * h, y: y * h + ky * x * w }),
    cellAt: ({ x, y }) => ({ x: Math.floor((x - kx * y) / area / w), y: Math.floor((y - ky * x) / area / h) }),
    walk({ left, top, right, bottom }, visit) {
      for (let y = top; y <= bottom; y++)
        for (let x = left; x <= right; x++) visit(leftwards ? left + right - x : x, upwards ? top + bottom - y : y);
    },
  };
}

function isometric({ height }: TiledMap, w: number, h: number): Lattice {
  const apex = (height * w) / 2;
  return {
    w,
    h,
    // Tiled measures an object along both of the map's axes in tile heights.
    project: ({ x, y }) => ({ x: apex + ((x - y) * w) / h / 2, y: (x + y) / 2 }),
    corner: (x, y) => ({ x: apex + ((x - y - 1) * w) / 2, y: ((x + y) * h) / 2 }),
    cellAt: ({ x, y }) => ({ x: Math.floor(y / h + (x - apex) / w), y: Math.floor(y / h - (x - apex) / w) }),
    walk({ left, top, right, bottom }, visit) {
      for (let row = left + top; row <= right + bottom; row++)
        for (let x = Math.max(left, row - bottom); x <= Math.min(right, row - top); x++) visit(x, row - x);
    },
  };
}

// A staggered map is a hexagonal one whose sides have no length.
function staggered(map: TiledMap, w: number, h: number): Lattice {
  const byColumn = map.staggerAxis === "x";
  const side = map.orientation === "hexagonal" ? map.hexSideLength : 0;
  const [along, across] = byColumn ? [w, h] : [h, w];
  const step = Math.trunc((along - side) / 2) + side;
  const isShifted = (line: number): boolean => (line & 1) === (map.staggerIndex === "odd" ? 1 : 0);
  const shiftOf = (line: number): number => (isShifted(line) ? across / 2 : 0);
  return {
    w,
    h,
    project: ({ x, y }) => ({ x, y }),
    corner: (x, y) => (byColumn ? { x: x * step, y: y * h + shiftOf(x) } : { x: x * w + shiftOf(y), y: y * step }),
    cellAt({ x, y }) {
      const [u, v] = byColumn ? [x, y] : [y, x];
      const placeIn = (line: number): number => Math.floor((v - shiftOf(line)) / across);
      let line = Math.floor(u / step);
      // The corners of a cell's box, beside its pointed end, belong to the line before.
      const offCentre = Math.abs((2 * (v - shiftOf(line))) / across - 2 * placeIn(line) - 1);
      if (u - line * step < offCentre * (step - side)) line--;
      return byColumn ? { x: line, y: placeIn(line) } : { x: placeIn(line), y: line };
    },
    walk({ left, top, right, bottom }, visit) {
      for (let y = top; y <= bottom; y++) {
        for (let x = left; x <= right; x++) if (!(byColumn && isShifted(x))) visit(x, y);
        if (byColumn) for (let x = left; x <= right; x++) if (isShifted(x)) visit(x, y);
      }
    },
  };
}

/** The lattice of a map, or of a layer whose cells have a size of their own. */
export function latticeOf(map: TiledMap, { tileWidth, tileHeight }: Pick<TiledMap, "tileWidth" | "tileHeight">) {
  if (map.orientation === "isometric") return isometric(map, tileWidth, tileHeight);
  if (map.orientation !== "staggered" && map.orientation !== "hexagonal")
    return rectangular(map, tileWidth, tileHeight);
  // Tiled rounds these down to even numbers.
  return staggered(map, Math.max(2, tileWidth & ~1), Math.max(2, tileHeight & ~1));
}

/** The cells of `within` that may touch a box. */
export function spanOver(lattice: Lattice, { x, y, w, h }: Box, within: Span): Span {
  const cells = [x, x + w].flatMap((across) => [y, y + h].map((down) => lattice.cellAt({ x: across, y: down })));
  const [columns, rows] = [cells.map((cell) => cell.x), cells.map((cell) => cell.y)];
  return {
    left: Math.max(within.left, Math.min(...columns) - 1),
    top: Math.max(within.top, Math.min(...rows) - 1),
    right: Math.min(within.right, Math.max(...columns) + 1),
    bottom: Math.min(within.bottom, Math.max(...rows) + 1),
  };
}

/** The box round the cells of some spans. */
export function boxAround(lattice: Lattice, spans: readonly Span[]): Box {
  // Two lines at each end, since either may be the shifted one.
  const ends = (from: number, to: number): number[] => [from, Math.min(from + 1, to), to];
  let [x1, y1, x2, y2] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { left, top, right, bottom } of spans) {
    if (right < left || bottom < top) continue;
    for (const { x, y } of ends(left, right).flatMap((x) => ends(top, bottom).map((y) => lattice.corner(x, y))))
      [x1, y1, x2, y2] = [Math.min(x1, x), Math.min(y1, y), Math.max(x2, x + lattice.w), Math.max(y2, y + lattice.h)];
  }
  return x1 < x2 ? { x: x1, y: y1, w: x2 - x1, h: y2 - y1 } : { x: 0, y: 0, w: 0, h: 0 };
}
