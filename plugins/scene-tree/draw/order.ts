// The painter's sort, which allocates only when the list outgrows it.
// biome-ignore-all lint/style/noNonNullAssertion: every index is below `count`, and this is the hot loop of a frame.
import type { Piece } from "./batch";

/** A piece, or a run of pieces that is sorted as one however long it is. */
type Entry = Piece | readonly Piece[];

/** Takes pieces in the order of the tree, and gives them back by layer, then z, then that order. */
export class PaintOrder {
  readonly #entries: Entry[] = [];
  /** Asking each entry what it is, in sorted order, would miss the cache every time. */
  readonly #isRun: boolean[] = [];
  readonly #layers: number[] = [];
  readonly #zs: number[] = [];
  #order = new Int32Array(0);
  #spare = new Int32Array(0);
  #count = 0;
  #ordered = 0;

  add(entry: Entry, layer: number, z: number): void {
    const at = this.#count++;
    this.#entries[at] = entry;
    this.#isRun[at] = Array.isArray(entry);
    this.#layers[at] = layer;
    this.#zs[at] = z;
  }

  /** Fills `out` with what has been added, sorted, and starts afresh. */
  drain(out: Piece[]): void {
    const count = this.#count;
    if (count > this.#order.length) {
      this.#order = new Int32Array(2 * count);
      this.#spare = new Int32Array(2 * count);
    }
    // The last frame's order is usually right, or nearly, and then there is little to merge.
    if (count !== this.#ordered) for (let i = 0; i < count; i++) this.#order[i] = i;
    const order = this.#order;
    let right = 1;
    while (right < count && this.#before(order[right - 1]!, order[right]!)) right++;
    for (let width = 1; right < count && width < count; width *= 2) {
      for (let start = 0; start + width < count; start += 2 * width) {
        this.#merge(start, start + width, Math.min(start + 2 * width, count));
      }
    }
    const entries = this.#entries;
    let to = 0;
    for (let i = 0; i < count; i++) {
      const at = order[i]!;
      // `#isRun` says which kind it is.
      if (!this.#isRun[at]) out[to++] = entries[at] as Piece;
      else for (const piece of entries[at] as readonly Piece[]) out[to++] = piece;
    }
    out.length = to;
    entries.length = this.#ordered = count;
    this.#count = 0;
  }

  #before(i: number, j: number): boolean {
    const gap = this.#layers[i]! - this.#layers[j]! || this.#zs[i]! - this.#zs[j]!;
    return gap === 0 ? i < j : gap < 0;
  }

  #merge(start: number, middle: number, end: number): void {
    const order = this.#order;
    const spare = this.#spare;
    if (this.#before(order[middle - 1]!, order[middle]!)) return;
    for (let i = start; i < middle; i++) spare[i] = order[i]!;
    for (let left = start, right = middle, to = start; left < middle; to++) {
      order[to] = right < end && this.#before(order[right]!, spare[left]!) ? order[right++]! : spare[left++]!;
    }
  }
}
