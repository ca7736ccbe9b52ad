// The one search behind paths, floods and distance fields on a grid.
import type { Cell } from "../grid";
import type { Path } from "./find-path";
import { checkCell, clearsCorner, DIAGONAL, leastCost, type Moves, STEP_X, STEP_Y } from "./moves";
import { OpenList } from "./open-list";
import { Pages, slotOf } from "./pages";

// A cell's mark is the step that led to it, plus SETTLED once that is final.
const SOURCE = 8;
const SETTLED = 16;
/** In place of a cost, so that one comparison rules out both a wall and a cell that is no dearer already. */
const WALL = -1;

/** A bit for each of four slots that costs more than `cost`. A branch on each would often be guessed wrong. */
function dearer(costs: Float64Array, cost: number, a: number, b: number, c: number, d: number): number {
  const low = +((costs[a] ?? 0) > cost) | (+((costs[b] ?? 0) > cost) << 1);
  return low | (+((costs[c] ?? 0) > cost) << 2) | (+((costs[d] ?? 0) > cost) << 3);
}

function trailTo(pages: Pages, end: Cell): Cell[] {
  const cells: Cell[] = [];
  for (let { x, y } = end; ; ) {
    cells.push({ x, y });
    const mark = (pages.at(x, y).marks[slotOf(x, y)] ?? 0) & ~SETTLED;
    if (mark === SOURCE) return cells.reverse();
    x -= STEP_X[mark] ?? 0;
    y -= STEP_Y[mark] ?? 0;
  }
}

/**
 * Settles the most promising cell, and gives its number, or -1 when none is left. With the goal at (-1, -1) the search
 * is Dijkstra's, and otherwise A*. With the whole search in one call, JavaScriptCore is slow to compile it well.
 */
function settleNext(moves: Moves, open: OpenList, pages: Pages, goalX: number, goalY: number): number {
  const { enter, directions, cutCorners, maxCost } = moves;
  const pull = goalX < 0 ? 0 : 1;
  for (let index = open.pop(); index >= 0; index = open.pop()) {
    const home = pages.of(index);
    const { costs, marks } = home;
    const at = index & 1023;
    const mark = marks[at] ?? 0;
    if (mark >= SETTLED) continue;
    marks[at] = mark | SETTLED;
    const x = home.left + (at & 31);
    const y = home.top + (at >> 5);
    const cost = costs[at] ?? 0;

    let steps = (1 << directions) - 1;
    let openSides = 15;
    // No step costs less than its length, so away from a page's edge most are ruled out without reading the grid.
    if (((x + 1) & 31) > 1 && ((y + 1) & 31) > 1) {
      steps = dearer(costs, cost + 1, at - 32, at + 1, at + 32, at - 1);
      if (directions === 8) {
        steps |= dearer(costs, cost + DIAGONAL, at - 31, at + 33, at + 31, at - 33) << 4;
        openSides = dearer(costs, WALL, at - 32, at + 1, at + 32, at - 1);
      }
    }
    for (; steps !== 0; steps &= steps - 1) {
      const step = 31 - Math.clz32(steps & -steps); // The lowest bit.
      if (step >= 4 && !clearsCorner(step, openSides, cutCorners)) continue;
      const toX = x + (STEP_X[step] ?? 0);
      const toY = y + (STEP_Y[step] ?? 0);
      const page = ((toX ^ x) | (toY ^ y)) >> 5 === 0 ? home : pages.at(toX, toY);
      const slot = slotOf(toX, toY);
      const price = enter(toX, toY);
      if (price === 0) {
        page.costs[slot] = WALL;
        openSides &= ~(1 << step);
        continue;
      }
      const total = cost + (step < 4 ? price : price * DIAGONAL);
      if ((page.costs[slot] ?? 0) <= total || (page.marks[slot] ?? 0) >= SETTLED) continue;
      const priority = total + pull * leastCost(goalX - toX, goalY - toY, directions);
      if (priority > maxCost) continue;
      page.costs[slot] = total;
      page.marks[slot] = step;
      open.push(page.first + slot, priority);
    }
    return index;
  }
  return -1;
}

function begin(moves: Moves, sources: readonly Cell[]): { open: OpenList; pages: Pages } {
  const open = new OpenList();
  const pages = new Pages(moves.width);
  for (const source of sources) {
    checkCell(source);
    const { x, y } = source;
    if (moves.enter(x, y) === 0) continue;
    const { first, costs, marks } = pages.at(x, y);
    const slot = slotOf(x, y);
    costs[slot] = 0;
    marks[slot] = SOURCE;
    open.push(first + slot, 0);
  }
  return { open, pages };
}

/** The cheapest path to a cell of the grid, if there is one. */
export function searchPath(moves: Moves, from: Cell, to: Cell): Path | null {
  const { open, pages } = begin(moves, [from]);
  // As integers, which also turns -0 into 0.
  const [x, y] = [to.x | 0, to.y | 0];
  const { first, costs } = pages.at(x, y);
  const slot = slotOf(x, y);
  for (;;) {
    const index = settleNext(moves, open, pages, x, y);
    if (index < 0) return null;
    if (index === first + slot) return { nodes: trailTo(pages, { x, y }), cost: costs[slot] ?? 0 };
  }
}

/** Visits each cell that the sources reach, nearest first. */
export function searchAll(
  moves: Moves,
  sources: readonly Cell[],
  visit: (x: number, y: number, cost: number) => void,
): void {
  const { open, pages } = begin(moves, sources);
  for (;;) {
    const index = settleNext(moves, open, pages, -1, -1);
    if (index < 0) return;
    const { left, top, costs } = pages.of(index);
    visit(left + (index & 31), top + ((index >> 5) & 31), costs[index & 1023] ?? 0);
  }
}
