// How a commit copies what a body has made, so that the state shares no object with the game's own code.
import { type Freezing, freeze } from "./freeze";
import { copyItems, MAX_DEPTH, NotJson } from "./json";
import type { CommitRules } from "./reconcile";

/** Moves a list's items to a new one, and refuses a key such as `-1`. Emptying it first saves listing every index. */
function takeItems(list: unknown[]): unknown[] {
  const items = copyItems(list);
  list.length = 0;
  const stray = Object.keys(list)[0];
  if (stray !== undefined) throw new NotJson(`item ${stray} of an array`, "Check the index.");
  return items;
}

/** One commit. Each outside object that the body put into the state is frozen, and the state gets a copy of it. */
export class Commit implements CommitRules {
  readonly maxDepth: number = MAX_DEPTH;
  readonly #onOutside: (source: object, isNew: boolean) => void;
  readonly #freezing: Freezing;
  /** The copies that immer made. Each maps to `null` until it is read, and then to what `read` returned. */
  readonly #copies = new Map<object, object | null>();

  /** `onOutside` is called with each object from outside. It `isNew` if it wasn't frozen, so no commit has seen it. */
  constructor(copies: Iterable<object>, freezing: Freezing, onOutside: (source: object, isNew: boolean) => void) {
    this.#onOutside = onOutside;
    this.#freezing = freezing;
    for (const copy of copies) this.#copies.set(copy, null);
  }

  /** An object or array with the entries of `source`, which nobody else holds. */
  read<T extends object>(source: T): T {
    const met = this.#copies.get(source);
    const isOurs = met === null && Object.isExtensible(source);
    if (met === undefined) {
      this.#onOutside(source, !Object.isFrozen(source));
      freeze(source);
    }
    const from = met ?? source;
    let mine: object;
    if (Array.isArray(from)) mine = isOurs ? takeItems(from) : copyItems(from);
    else {
      mine = isOurs ? from : { ...from };
      for (const symbol of Object.getOwnPropertySymbols(mine)) Reflect.deleteProperty(mine, symbol);
    }
    if (isOurs) this.#copies.set(source, mine);
    return mine as T; // It has the shape of its source.
  }

  made(copy: object): void {
    freeze(copy, this.#freezing);
  }
}
