// Deals again what a seat can't see. Bots guess with it, and the leak check makes its second world with it.
// A deal draws on the learnt stock and the seen state alone, so worlds that look the same get the same deals.
import { type Json, type KeyPath, type Stream, sortedJson } from "../../core/data";
import type { Graph, MatchRules, World } from "../../core/graph";
import { type Secret, seenWorld, Viewer, valuesAt } from "../../core/match";
import { type Kind, minus, type Piles, secretLists } from "./piles";

/** Where an item lies: in a list, and at this index if that is known. */
export interface Fact {
  /** The item's `sortedJson`. */
  readonly text: string;
  /** The list's path, with dots. */
  readonly list: string;
  readonly index?: number | undefined;
}

/** A place in a list whose item the seat can't see. */
export interface HiddenPlace extends Fact {
  readonly index: number;
  readonly keys: KeyPath;
}

interface Pool {
  readonly kind: Kind;
  readonly hiddenPlaces: readonly HiddenPlace[];
  /** What may be dealt. */
  readonly texts: readonly string[];
  /** An item may be drawn any number of times. */
  readonly endless: boolean;
  /** There is one text for each hidden place. */
  readonly exact: boolean;
}

/** What a kind's hidden places are dealt from: its stock, less the items that the seat sees in its lists and places. */
function poolOf(
  kind: Kind,
  hiddenPlaces: readonly HiddenPlace[],
  inLists: readonly string[],
  { player, session }: World,
): Pool {
  const inPlaces = kind.places.flatMap((steps) => valuesAt({ player, session }, steps));
  const left = minus(kind.stock, [...inLists, ...inPlaces.map(([, item]) => sortedJson(item))]);
  const endless = kind.endless || left.length < hiddenPlaces.length;
  return {
    kind,
    hiddenPlaces,
    endless,
    texts: endless ? kind.stock : left,
    exact: !endless && left.length === hiddenPlaces.length,
  };
}

/** Whether a secret hides each seat's whole list in a list of them, rather than an item such as a domino. */
export function hidesLists({ initial, seats }: MatchRules, { steps }: Secret): boolean {
  return valuesAt({ player: initial?.player ?? null, session: initial?.session ?? null }, steps.slice(0, -1)).some(
    ([, parent]) =>
      Array.isArray(parent) &&
      parent.some((item) => Array.isArray(item) && (item.length === 0 || parent.length === seats?.length)),
  );
}

/** `base` with an item put in each hidden place. Only the lists and objects on the way to one are copied. */
function fill(base: World, dealt: ReadonlyMap<HiddenPlace, Json>): World {
  type Container = Record<string | number, unknown>;
  const world = { ...base };
  const copies = new Set<unknown>();
  for (const [{ keys, index }, item] of dealt) {
    let parent: Container = world;
    for (const key of keys) {
      const child = parent[key] as Container; // The hidden place was found along these keys.
      if (!copies.has(child)) {
        parent[key] = Array.isArray(child) ? [...child] : { ...child };
        copies.add(parent[key]);
      }
      parent = parent[key] as Container;
    }
    parent[index] = item;
  }
  return world;
}

/** What one seat can't see of one world. */
export class Unseen {
  /** The world as the seat gets it. */
  readonly seen: World;
  /** The hidden items that can be dealt, as they really lie. No deal reads their texts. */
  readonly hiddenPlaces: readonly HiddenPlace[];
  /** The paths of the hidden values that can't be dealt: they are no items of a list, or nothing is known of its items. */
  readonly undealt: string[] = [];
  readonly #pools: Pool[];
  readonly #mirrors: HiddenPlace[] = [];
  readonly #items: Piles["items"];

  constructor(graph: Graph, world: World, seat: string | null, { kinds, mirrors, items }: Piles) {
    const { match } = graph;
    const whole = new Map<Secret, boolean>();
    const hidden = new Map<string, HiddenPlace[]>();
    const hid = (secret: Secret, path: KeyPath, value: Json, parent: Json): void => {
      if (!whole.has(secret)) whole.set(secret, hidesLists(match, secret));
      if (!Array.isArray(parent) || whole.get(secret)) return void this.undealt.push(path.join("."));
      const keys = path.slice(0, -1);
      const place = { keys, list: keys.join("."), index: Number(path.at(-1)), text: sortedJson(value) };
      if (mirrors.has(secret.path)) this.#mirrors.push(place);
      else if (!hidden.get(place.list)?.push(place)) hidden.set(place.list, [place]);
    };
    this.seen = seenWorld(new Viewer(match, seat, { hid }), world);
    this.#items = items;

    const groups = new Map<Kind | string, { readonly hiddenPlaces: HiddenPlace[]; readonly shown: string[] }>();
    for (const [path, [secret, list]] of secretLists(graph, this.seen)) {
      if (mirrors.has(secret)) continue;
      const key = kinds.get(path) ?? kinds.get(secret) ?? secret;
      const group = groups.get(key) ?? { hiddenPlaces: [], shown: [] };
      const hiddenPlaces = hidden.get(path) ?? [];
      groups.set(key, group);
      group.hiddenPlaces.push(...hiddenPlaces);
      for (const item of list) if (item !== null) group.shown.push(sortedJson(item));
    }
    this.#pools = [...groups].flatMap(([key, { hiddenPlaces, shown }]) => {
      // The random games never filled these lists, so the items in view are all that there is to go by.
      const kind = typeof key === "string" ? { stock: shown, endless: true, places: [] } : key;
      if (kind.stock.length === 0) this.undealt.push(...hiddenPlaces.map(({ list, index }) => `${list}.${index}`));
      return kind.stock.length > 0 && hiddenPlaces.length > 0 ? poolOf(kind, hiddenPlaces, shown, this.seen) : [];
    });
    this.hiddenPlaces = this.#pools.flatMap(({ hiddenPlaces }) => hiddenPlaces);
  }

  /** Whether the seat must reckon with this item being hidden somewhere. */
  mayHold(text: string): boolean {
    return this.#pools.some(({ kind, texts, exact }) => texts.includes(text) || (!exact && !kind.stock.includes(text)));
  }

  /** The hidden places among which this one's item is dealt. */
  fellowsOf(place: HiddenPlace): readonly HiddenPlace[] {
    return this.#poolOf(place)?.hiddenPlaces ?? [];
  }

  /** The other items that this hidden place could hold, with the rest of a deal left as it is. */
  sparesOf(place: HiddenPlace, dealt: ReadonlyMap<HiddenPlace, string>): string[] {
    const { texts = [], hiddenPlaces = [], endless } = this.#poolOf(place) ?? {};
    const used = endless ? [] : hiddenPlaces.flatMap((each) => dealt.get(each) ?? []);
    return [...new Set(minus(texts, used))].filter((text) => text !== dealt.get(place));
  }

  /** A text for each hidden place. The facts hold in it, but for those that what is seen rules out. */
  deal(rng: Stream, facts: readonly Fact[] = []): Map<HiddenPlace, string> {
    const dealt = new Map<HiddenPlace, string>();
    const exactFirst = facts.toSorted((a, b) => Number(a.index === undefined) - Number(b.index === undefined));
    for (const { hiddenPlaces, texts, endless, exact } of this.#pools) {
      const placed: string[] = [];
      for (const { text, list, index } of exactFirst) {
        const free = hiddenPlaces.filter((place) => place.list === list && (index ?? place.index) === place.index);
        const open = free.filter((place) => !dealt.has(place));
        if (open.length === 0 || (exact && !minus(texts, placed).includes(text))) continue;
        dealt.set(rng.pick(open), text);
        placed.push(text);
      }
      const rest = endless ? [] : rng.shuffle(minus(texts, placed));
      for (const place of hiddenPlaces) if (!dealt.has(place)) dealt.set(place, rest.pop() ?? rng.pick(texts));
    }
    return dealt;
  }

  /** `base` with a deal in it. A mirror repeats what was dealt, to its owner if it can. */
  lay(base: World, dealt: ReadonlyMap<HiddenPlace, string>): World {
    const itemOf = (text: string): Json => this.#items.get(text) ?? JSON.parse(text);
    const items = new Map([...dealt].map(([place, text]) => [place, itemOf(text)]));
    for (const mirror of this.#mirrors) {
      const owned = this.hiddenPlaces.filter(({ keys }) => keys.at(-1) === mirror.keys.at(-1));
      const from = owned.length > 0 ? owned : this.hiddenPlaces;
      const source = from[mirror.index % from.length];
      if (source) items.set(mirror, items.get(source) as Json); // Every hidden place is dealt.
    }
    return fill(base, items);
  }

  #poolOf(place: HiddenPlace): Pool | undefined {
    return this.#pools.find(({ hiddenPlaces }) => hiddenPlaces.includes(place));
  }
}
