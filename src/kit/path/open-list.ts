// The open list of a search: the lowest priority first, and equals in the order that they came.

/** A queue, by the places of its ends in the links. `first` is 0 when it is empty. */
interface Bucket {
  readonly priority: number;
  first: number;
  last: number;
}

const cacheIndexOf = (priority: number): number => (priority * 101) & 63;

/** A queue for each priority, under a heap of the queues. The heap never holds a tie, so it can't reorder one. */
export class OpenList {
  readonly #buckets = new Map<number, Bucket>();
  readonly #heap: Bucket[] = [];
  // A Map is slow on fractional keys, and a search keeps coming back to the same few.
  readonly #recent = new Array<Bucket | undefined>(64);
  /** All the queues, as pairs: an item, and the place of the pair after it. Place 0 stands for none. */
  #links = new Int32Array(128);
  #used = 2;
  /** The pairs that have been taken form a chain too, and are used again. */
  #spare = 0;

  /** Adds an item, which is a whole number from 0 to 2³¹ - 1. */
  push(item: number, priority: number): void {
    const recent = this.#recent[cacheIndexOf(priority)];
    const bucket = recent !== undefined && recent.priority === priority ? recent : this.#find(priority);
    const at = this.#spare || this.#extend();
    const links = this.#links;
    this.#spare = links[at + 1] ?? 0;
    links[at] = item;
    links[at + 1] = 0;
    if (bucket.first === 0) bucket.first = at;
    else links[bucket.last + 1] = at;
    bucket.last = at;
  }

  /** Takes the next item, or gives -1 when none is left. */
  pop(): number {
    let top = this.#heap[0];
    for (; top?.first === 0; top = this.#heap[0]) this.#drop(top);
    if (!top) return -1;
    const links = this.#links;
    const at = top.first;
    top.first = links[at + 1] ?? 0;
    links[at + 1] = this.#spare;
    this.#spare = at;
    return links[at] ?? -1;
  }

  #extend(): number {
    const at = this.#used;
    if (at === this.#links.length) {
      const links = new Int32Array(2 * at);
      links.set(this.#links);
      this.#links = links;
    }
    this.#used += 2;
    return at;
  }

  #find(priority: number): Bucket {
    const bucket = this.#buckets.get(priority) ?? this.#add({ priority, first: 0, last: 0 });
    this.#recent[cacheIndexOf(priority)] = bucket;
    return bucket;
  }

  #add(bucket: Bucket): Bucket {
    this.#buckets.set(bucket.priority, bucket);
    const heap = this.#heap;
    let at = heap.length;
    while (at > 0) {
      const parent = heap[(at - 1) >> 1];
      if (!parent || parent.priority < bucket.priority) break;
      heap[at] = parent;
      at = (at - 1) >> 1;
    }
    heap[at] = bucket;
    return bucket;
  }

  #drop(top: Bucket): void {
    this.#buckets.delete(top.priority);
    this.#recent[cacheIndexOf(top.priority)] = undefined;
    const heap = this.#heap;
    const last = heap.pop();
    if (!last || heap.length === 0) return;
    let at = 0;
    for (let left = heap[1]; left; left = heap[2 * at + 1]) {
      const right = heap[2 * at + 2];
      const child = right && right.priority < left.priority ? right : left;
      if (last.priority < child.priority) break;
      heap[at] = child;
      at = 2 * at + (child === left ? 1 : 2);
    }
    heap[at] = last;
  }
}
