// The one search behind paths, floods and distance fields on a grid.
import type { Cell } from "../grid";
import { checkCell, DIAGONAL, leastCost, type Moves, openCorners, STEP_X, STEP_Y } from "./moves";
import { OpenList } from "./open-list";
import { offsetInPage, type Page, Pages } from "./pages";

/** A way from one place to another, with both ends in `nodes`. */
export interface Path<Node = Cell> {
  nodes: Node[];
  cost: number;
}

// A cell's mark is the step that led to it, plus SETTLED once that is final.
const SOURCE = 8;
const SETTLED = 16;
/** In place of a cost, so that one comparison rules out both a wall and a cell that is no dearer already. */
const WALL = -1;

/** A* towards its goal. With the goal at (-1, -1) it is Dijkstra's search. */
interface Search {
  readonly moves: Moves;
  readonly open: OpenList;
  readonly pages: Pages;
  readonly goalX: number;
  readonly goalY: number;
}

/** A bit for each of four cells that costs more than `cost`. A branch on each would often be guessed wrong. */
function dearer(costs: Float64Array, cost: number, a: number, b: number, c: number, d: number): number {
  const low = +((costs[a] ?? 0) > cost) | (+((costs[b] ?? 0) > cost) << 1);
  return low | (+((costs[c] ?? 0) > cost) << 2) | (+((costs[d] ?? 0) > cost) << 3);
}

function trailTo(pages: Pages, end: Cell): Cell[] {
  const cells: Cell[] = [];
  for (let { x, y } = end; ; ) {
    cells.push({ x, y });
    const mark = (pages.at(x, y).marks[offsetInPage(x, y)] ?? 0) & ~SETTLED;
    if (mark === SOURCE) return cells.reverse();
    x -= STEP_X[mark] ?? 0;
    y -= STEP_Y[mark] ?? 0;
  }
}

/** Tries steps from a settled cell, as a bit for each step: all straight, or all diagonal. Gives the walls among them. */
function offer({ moves, open, pages, goalX, goalY }: Search, home: Page, at: number, steps: number): number {
  const { enter, directions, maxCost } = moves;
  const pull = goalX < 0 ? 0 : 1;
  const x = home.left + (at & 31);
  const y = home.top + (at >> 5);
  const cost = home.costs[at] ?? 0;
  const length = steps < 16 ? 1 : DIAGONAL;
  let walls = 0;
  for (let left = steps; left !== 0; left &= left - 1) {
    const step = 31 - Math.clz32(left & -left); // The lowest bit.
    const toX = x + (STEP_X[step] ?? 0);
    const toY = y + (STEP_Y[step] ?? 0);
    const page = ((toX ^ x) | (toY ^ y)) >> 5 === 0 ? home : pages.at(toX, toY);
    const offset = offsetInPage(toX, toY);
    const price = enter(toX, toY);
    if (price === 0) {
      page.costs[offset] = WALL;
      walls |= 1 << step;
      continue;
    }
    const total = cost + price * length;
    if ((page.costs[offset] ?? 0) <= total || (page.marks[offset] ?? 0) >= SETTLED) continue;
    const priority = total + pull * leastCost(goalX - toX, goalY - toY, directions);
    if (priority > maxCost) continue;
    page.costs[offset] = total;
    page.marks[offset] = step;
    open.push(page.first + offset, priority);
  }
  return walls;
}

/** Settles the most promising cell, and gives its number, or -1 when none is left. */
function settleNext(search: Search): number {
  const { moves, open, pages } = search;
  for (let index = open.pop(); index >= 0; index = open.pop()) {
    const home = pages.of(index);
    const { costs, marks } = home;
    const at = index & 1023;
    const mark = marks[at] ?? 0;
    if (mark >= SETTLED) continue;
    marks[at] = mark | SETTLED;
    const cost = costs[at] ?? 0;
    // No step costs less than its length, so away from a page's edge most are ruled out without reading the grid.
    const inside = ((at + 1) & 31) > 1 && at >= 32 && at < 1024 - 32;
    const walls = offer(search, home, at, inside ? dearer(costs, cost + 1, at - 32, at + 1, at + 32, at - 1) : 15);
    if (moves.directions === 8) {
      const sides = (inside ? dearer(costs, WALL, at - 32, at + 1, at + 32, at - 1) : 15) & ~walls;
      const corners = inside ? dearer(costs, cost + DIAGONAL, at - 31, at + 33, at + 31, at - 33) : 15;
      offer(search, home, at, (corners & openCorners(sides, moves.cutCorners)) << 4);
    }
    return index;
  }
  return -1;
}

function begin(moves: Moves, sources: readonly Cell[], goalX: number, goalY: number): Search {
  const open = new OpenList();
  const pages = new Pages(moves.width);
  for (const source of sources) {
    checkCell(source);
    const { x, y } = source;
    if (moves.enter(x, y) === 0) continue;
    const { first, costs, marks } = pages.at(x, y);
    const offset = offsetInPage(x, y);
    costs[offset] = 0;
    marks[offset] = SOURCE;
    open.push(first + offset, 0);
  }
  return { moves, open, pages, goalX, goalY };
}

/** The cheapest path to a cell of the grid, if there is one. */
export function searchPath(moves: Moves, from: Cell, to: Cell): Path | null {
  // As integers, which also turns -0 into 0.
  const [x, y] = [to.x | 0, to.y | 0];
  const search = begin(moves, [from], x, y);
  const { first, costs } = search.pages.at(x, y);
  const offset = offsetInPage(x, y);
  for (;;) {
    const index = settleNext(search);
    if (index < 0) return null;
    if (index === first + offset) return { nodes: trailTo(search.pages, { x, y }), cost: costs[offset] ?? 0 };
  }
}

/** Visits each cell that the sources reach, nearest first. */
export function searchAll(
  moves: Moves,
  sources: readonly Cell[],
  visit: (x: number, y: number, cost: number) => void,
): void {
  const search = begin(moves, sources, -1, -1);
  for (;;) {
    const index = settleNext(search);
    if (index < 0) return;
    const { left, top, costs } = search.pages.of(index);
    visit(left + (index & 31), top + ((index >> 5) & 31), costs[index & 1023] ?? 0);
  }
}
