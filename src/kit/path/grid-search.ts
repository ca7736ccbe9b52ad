// The one search behind paths, floods and distance fields on a grid.
import type { Cell } from "../grid";
import { checkCell, clearsCorner, DIAGONAL, leastCost, type Moves, STEP_X, STEP_Y } from "./moves";
import { OpenList } from "./open-list";

// A cell's mark is the step that led to it, plus SETTLED once that is final.
const SOURCE = 8;
const SETTLED = 16;
/** In place of a cost, so that one comparison rules out both a wall and a cell that is no dearer already. */
const WALL = -1;

/** What is known of 32 by 32 cells. Pages are made on demand, so a search costs what it visits, not the map. */
interface Page {
  /** With a slot added, it is a cell's number in the open list. */
  readonly first: number;
  readonly left: number;
  readonly top: number;
  /** `Infinity` until a cell is seen. */
  readonly costs: Float64Array;
  readonly marks: Uint8Array;
}

const slotOf = (x: number, y: number): number => ((y & 31) << 5) | (x & 31);

/** A bit for each of four slots that costs more than `cost`. A branch on each would often be guessed wrong. */
function dearer(costs: Float64Array, cost: number, a: number, b: number, c: number, d: number): number {
  const low = +((costs[a] ?? 0) > cost) | (+((costs[b] ?? 0) > cost) << 1);
  return low | (+((costs[c] ?? 0) > cost) << 2) | (+((costs[d] ?? 0) > cost) << 3);
}

/** A* towards `goal`, or with no goal Dijkstra's search. Each call of `next` settles one cell. */
export class GridSearch {
  /** The cell that was settled last, and the cost of reaching it. */
  x = 0;
  y = 0;
  cost = 0;
  readonly #moves: Moves;
  readonly #goal: Cell | undefined;
  readonly #open = new OpenList();
  readonly #pages: Page[] = [];
  readonly #pagesByPlace = new Map<number, Page>();

  constructor(moves: Moves, sources: readonly Cell[], goal?: Cell) {
    this.#moves = moves;
    this.#goal = goal && { x: goal.x, y: goal.y };
    for (const source of sources) {
      checkCell(source);
      const { x, y } = source;
      if (moves.enter(x, y) > 0) this.#offer(this.#pageAt(x, y), x, y, 0, SOURCE);
    }
  }

  /** Settles the most promising cell. False when none is left. */
  next(): boolean {
    for (let index = this.#open.pop(); index >= 0; index = this.#open.pop()) {
      const page = this.#pages[index >> 10] as Page; // `#offer` numbered it.
      const slot = index & 1023;
      const mark = page.marks[slot] ?? 0;
      if (mark >= SETTLED) continue;
      page.marks[slot] = mark | SETTLED;
      this.x = page.left + (slot & 31);
      this.y = page.top + (slot >> 5);
      this.cost = page.costs[slot] ?? 0;
      this.#expand(page, this.x, this.y, this.cost);
      return true;
    }
    return false;
  }

  /** The cells from a source to the one that was settled last. */
  trail(): Cell[] {
    const cells: Cell[] = [];
    for (let { x, y } = this; ; ) {
      cells.push({ x, y });
      const mark = (this.#pageAt(x, y).marks[slotOf(x, y)] ?? 0) & ~SETTLED;
      if (mark === SOURCE) return cells.reverse();
      x -= STEP_X[mark] ?? 0;
      y -= STEP_Y[mark] ?? 0;
    }
  }

  #expand(home: Page, x: number, y: number, cost: number): void {
    const { enter, directions, cutCorners } = this.#moves;
    let steps = (1 << directions) - 1;
    let openSides = 15;
    // No step costs less than its length, so away from a page's edge most are ruled out without reading the grid.
    if (((x + 1) & 31) > 1 && ((y + 1) & 31) > 1) {
      const { costs } = home;
      const at = slotOf(x, y);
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
      const page = ((toX ^ x) | (toY ^ y)) >> 5 === 0 ? home : this.#pageAt(toX, toY);
      const price = enter(toX, toY);
      if (price === 0) {
        page.costs[slotOf(toX, toY)] = WALL;
        openSides &= ~(1 << step);
      } else this.#offer(page, toX, toY, cost + (step < 4 ? price : price * DIAGONAL), step);
    }
  }

  #offer(page: Page, x: number, y: number, cost: number, mark: number): void {
    const slot = slotOf(x, y);
    if ((page.costs[slot] ?? 0) <= cost || (page.marks[slot] ?? 0) >= SETTLED) return;
    const goal = this.#goal;
    const priority = goal ? cost + leastCost(goal.x - x, goal.y - y, this.#moves.directions) : cost;
    if (priority > this.#moves.maxCost) return;
    page.costs[slot] = cost;
    page.marks[slot] = mark;
    this.#open.push(page.first + slot, priority);
  }

  #pageAt(x: number, y: number): Page {
    // A row has room for a page beyond each edge of the grid.
    const key = (y >> 5) * (this.#moves.width + 2) + (x >> 5);
    return this.#pagesByPlace.get(key) ?? this.#addPage(key, x & ~31, y & ~31);
  }

  #addPage(key: number, left: number, top: number): Page {
    const costs = new Float64Array(1024).fill(Infinity);
    const page = { first: this.#pages.length << 10, left, top, costs, marks: new Uint8Array(1024) };
    this.#pages.push(page);
    this.#pagesByPlace.set(key, page);
    return page;
  }
}
