// What a search knows of a grid, in pages that are made on demand, so that it costs what it visits and not the map.

/** What is known of 32 by 32 cells. */
export interface Page {
  /** With a cell's offset added, it is that cell's number in the open list. */
  readonly first: number;
  readonly left: number;
  readonly top: number;
  /** `Infinity` until a cell is seen. */
  readonly costs: Float64Array;
  readonly marks: Uint8Array;
}

/** Where a cell is in its page. */
export const offsetInPage = (x: number, y: number): number => ((y & 31) << 5) | (x & 31);

/** The pages of one search. */
export class Pages {
  readonly #list: Page[] = [];
  readonly #byPlace = new Map<number, Page>();
  readonly #width: number;

  constructor(width: number) {
    this.#width = width;
  }

  /** The page of a cell, which may be just off the grid. */
  at(x: number, y: number): Page {
    // A row has room for a page beyond each edge of the grid.
    const key = (y >> 5) * (this.#width + 2) + (x >> 5);
    return this.#byPlace.get(key) ?? this.#add(key, x & ~31, y & ~31);
  }

  /** The page of the cell with this number. */
  of(index: number): Page {
    return this.#list[index >> 10] as Page; // Only a page gives a cell a number.
  }

  #add(key: number, left: number, top: number): Page {
    const costs = new Float64Array(1024).fill(Infinity);
    const page = { first: this.#list.length << 10, left, top, costs, marks: new Uint8Array(1024) };
    this.#list.push(page);
    this.#byPlace.set(key, page);
    return page;
  }
}
