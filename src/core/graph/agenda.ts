// Events that wait: the timers, or the inbox. To a save and to the hash it is a plain list, and nothing but that list
// decides what it does. In play it is a tree, so that a change costs the same however many wait.
import { type Changes, equalJson, FREEZES, isUnchanged, type Json, reconcile } from "../data";
import { edited, first, gapsBetween, head, type Order, range, type Tree, treeOf } from "./tree";

type Event = { readonly at: number; readonly type: string; readonly id?: string; readonly payload?: Json };

/** An event at its place in an agenda. */
export interface Entry<E> {
  readonly event: E;
  /** Its moment, or 0 in an agenda that keeps the order of arrival. */
  readonly at: number;
  readonly serial: number;
}

/** Up to this many patches are always cheap to load. Beyond it, one for every few events costs more than the list. */
const FEW = 64;
const SHARE = 8;

/** The order of an agenda. */
export const inTurn: Order<Entry<Event>> = (a, b) => a.at - b.at || a.serial - b.serial;
const byType: Order<Entry<Event>> = (a, b) =>
  a.event.type === b.event.type ? inTurn(a, b) : a.event.type < b.event.type ? -1 : 1;
const fromType = ({ event }: Entry<Event>, type: string): number => (event.type < type ? -1 : 1);
const pastType = ({ event }: Entry<Event>, type: string): number => (event.type > type ? 1 : -1);
const pastMoment = ({ at }: Entry<Event>, moment: number): number => (at > moment ? 1 : -1);
const eventOf = <E>({ event }: Entry<E>): E => event;
const all = (): number => 0;

function sameEvent(a: Entry<Event> | undefined, b: Entry<Event> | undefined): boolean {
  return a !== undefined && a.at === b?.at && isUnchanged(a.event, b.event);
}

/** The entries of a tree by id. An agenda and all that are made from it share one, which follows whichever asks. */
class Names<E extends Event> {
  tree: Tree<Entry<E>>;
  readonly #entries = new Map<string, Entry<E>[]>();

  find(id: string, tree: Tree<Entry<E>>): readonly Entry<E>[] {
    if (tree !== this.tree)
      for (const [, gone, come] of gapsBetween<Entry<E>>(this.tree, tree, inTurn)) this.follow(tree, gone, come);
    this.tree = tree;
    return this.#entries.get(id) ?? [];
  }

  follow(tree: Tree<Entry<E>>, gone: readonly Entry<E>[], come: readonly Entry<E>[]): void {
    const entries = this.#entries;
    this.tree = tree;
    for (const entry of gone) {
      const { id } = entry.event;
      if (id === undefined) continue;
      const same = entries.get(id);
      if (same && same.length > 1) same.splice(same.indexOf(entry), 1);
      else entries.delete(id);
    }
    for (const entry of come) {
      const { id } = entry.event;
      if (id !== undefined && !entries.get(id)?.push(entry)) entries.set(id, [entry]);
    }
  }
}

/** An agenda is never changed in place. */
export class Agenda<E extends Event> {
  readonly length: number;
  /** The first entry. */
  readonly head: Entry<E> | undefined;
  readonly #timed: boolean;
  readonly #tree: Tree<Entry<E>>;
  /** The serial of the next entry. */
  readonly #serial: number;
  // Each of these is `null` until it is first needed. From then on, edits hand the first two on.
  #names: Names<E> | null = null;
  #types: Tree<Entry<E>> | null = null;
  #firsts: Map<string, Entry<E> | null> | null = null;
  #texts: Set<string> | null = null;
  #list: readonly E[] | null = null;

  /** An empty agenda: in order of time and then of arrival if `timed`, else of arrival alone. */
  constructor(timed: boolean, tree?: Tree<Entry<E>>, serial = 0) {
    this.#timed = timed;
    this.#tree = tree;
    this.#serial = serial;
    this.length = tree?.size ?? 0;
    this.head = head(tree);
  }

  /** The events in order. It is the same list each time. */
  toJSON(): readonly E[] {
    this.#list ??= range(this.#tree, all).map(eventOf);
    return FREEZES ? Object.freeze(this.#list) : this.#list;
  }

  /** The first entry of this type. Those of other types aren't looked at. */
  firstOf(type: string): Entry<E> | undefined {
    this.#firsts ??= new Map();
    let entry = this.#firsts.get(type);
    if (entry === undefined) {
      const next = first(this.#byType(), type, fromType);
      entry = next?.event.type === type ? next : null;
      this.#firsts.set(type, entry);
    }
    return entry ?? undefined;
  }

  /** The types of the events, each once. */
  types(): string[] {
    const types: string[] = [];
    for (let entry = head(this.#byType()); entry; ) {
      const { type } = entry.event;
      types.push(type);
      entry = first(this.#byType(), type, pastType);
    }
    return types;
  }

  /** The entries with this id, in a list that holds until the next call. Only a migration or a bookmark can make it more than one. */
  named(id: string): readonly Entry<E>[] {
    this.#names ??= new Names();
    return this.#names.find(id, this.#tree);
  }

  /** The first timer that is due later than `moment`. */
  after(moment: number): E | undefined {
    return first(this.#tree, moment, pastMoment)?.event;
  }

  /** How many events equal this one. */
  count(like: Event): number {
    const moment = this.#timed ? like.at : 0;
    const near: readonly Entry<E>[] =
      this.#timed && like.id !== undefined ? this.named(like.id) : range(this.#tree, ({ at }) => at - moment);
    return near.filter(({ event }) => equalJson(event, like)).length;
  }

  /** Whether an event is this one to the letter. The first call reads them all. */
  has(like: Event): boolean {
    this.#texts ??= new Set(this.toJSON().map((event) => JSON.stringify(event)));
    return this.#texts.has(JSON.stringify(like));
  }

  /** The posts that have been added since this inbox was `earlier`. */
  since(earlier: Agenda<E>): E[] {
    return range(this.#tree, ({ serial }) => (serial < earlier.#serial ? -1 : 0)).map(eventOf);
  }

  /** This agenda with `events` added and its own entries `gone` taken out. */
  with(events: readonly E[], gone: readonly Entry<E>[] = []): Agenda<E> {
    if (events.length + gone.length === 0) return this;
    const timed = this.#timed;
    const come = events.map((event, i) => ({ event, at: timed ? event.at : 0, serial: this.#serial + i }));
    const before = this.#tree;
    const tree = edited<Entry<E>>(before, gone, come, inTurn);
    const next = new Agenda(timed, tree, this.#serial + come.length);
    next.#names = this.#names;
    if (this.#names && this.#names.tree === before) this.#names.follow(tree, gone, come);
    if (this.#types) next.#types = edited<Entry<E>>(this.#types, gone, come, byType);
    return next;
  }

  /** Adds to `changes` the patches that turn the list of `before` into this one's. */
  diff(field: string, before: Agenda<E>, changes: Changes): void {
    const { patches } = changes;
    const start = patches.length;
    const most = start + Math.max(FEW, this.length / SHARE);
    for (const [index, gone, come] of gapsBetween<Entry<E>>(before.#tree, this.#tree, inTurn)) {
      // An event that was taken out and put back as it was is no change.
      let same = 0;
      while (sameEvent(gone[same], come[same])) same++;
      if (patches.length + gone.length + come.length - 2 * same > most) {
        patches.length = start;
        reconcile([field], null, this.toJSON(), changes);
        return;
      }
      for (let i = same; i < gone.length; i++) patches.push({ op: "remove", path: [field, index + same] });
      for (let i = same; i < come.length; i++) {
        const value: Event = (come[i] as Entry<E>).event;
        patches.push({ op: "add", path: [field, index + i], value });
        changes.size += value.payload === undefined ? 4 : 4 + (JSON.stringify(value.payload).length >> 4);
      }
    }
  }

  #byType(): Tree<Entry<E>> {
    if (this.#types === null) this.#types = treeOf(range(this.#tree, all).sort(byType));
    return this.#types;
  }
}
