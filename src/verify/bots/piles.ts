// What a game's secret lists hold, learnt from random games. No real match is read, so nothing here can tell of one.
import type { Handlers } from "../../../plugins/flow";
import { createStream, type Json, seedStream, sortedJson } from "../../core/data";
import { createWorld, type Graph, Judge, type MatchStart, type Roots } from "../../core/graph";
import { secretsOf, valuesAt } from "../../core/match";
import { Engine, waitForTimer } from "../engine";

/** Items that can lie in any of the same lists, such as the cards of a deck and of the hands. */
export interface Kind {
  /** The text of each item that a guess draws from, sorted. */
  readonly stock: readonly string[];
  /** The rules make the items up, as they do dice, so one may be drawn any number of times. */
  readonly endless: boolean;
  /** The other paths at which the items lie once they have left the lists, such as a discard pile. */
  readonly places: readonly (readonly string[])[];
}

/** The secret lists of one game. */
export interface Piles {
  /** By the path of a list, or else of its secret. */
  readonly kinds: ReadonlyMap<string, Kind>;
  /** The secrets whose lists only repeat items that also lie elsewhere. */
  readonly mirrors: ReadonlySet<string>;
  /** The items of every stock, by their texts. */
  readonly items: ReadonlyMap<string, Json>;
}

/** What learning may use. `breathe` is awaited between moves. */
export interface Learning {
  readonly effects?: Handlers | undefined;
  breathe?(): Promise<void> | undefined;
}

/** A list's items at one rest point, as text. */
interface List {
  readonly path: string;
  readonly secret: string;
  readonly items: readonly string[];
}

interface Sample {
  readonly lists: readonly List[];
  /** The texts of the values outside those lists, by the quoted steps of their path, with "*" for each index and seat. */
  readonly outside: ReadonlyMap<string, readonly string[]>;
}

/** The moves of each game. Many short ones show the ways to deal, and a few long ones where the items go. */
const GAMES = [80, 80, 40, 40, ...new Array<number>(12).fill(8)];
/** The most answers that a random move is picked from. */
const MOST = 64;
/** Lists that only ever hold so many different items are not taken for mirrors of a larger deck. */
const FEW = 12;
/** Lists that hold this share of all their items at once have a fixed set of them, even if some are alike. */
const WHOLE = 0.75;

const NO_PILES: Piles = { kinds: new Map(), mirrors: new Set(), items: new Map() };

/** Adds the text of every value and key inside `value`, but for what it shares with `old`. */
export function addTexts(texts: Set<string>, value: unknown, old?: unknown): Set<string> {
  if (value === old || value === undefined) return texts;
  texts.add(sortedJson(value));
  if (typeof value !== "object" || value === null) return texts;
  for (const [key, child] of Object.entries(value)) {
    const before = (old as Record<string, unknown> | null | undefined)?.[key];
    if (!Array.isArray(value) && child !== before) texts.add(JSON.stringify(key));
    addTexts(texts, child, before);
  }
  return texts;
}

/** The items of `all` that are left once one is taken for each of `taken`. */
export function minus(all: readonly string[], taken: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const text of taken) counts.set(text, (counts.get(text) ?? 0) + 1);
  return all.filter((text) => {
    const count = counts.get(text) ?? 0;
    if (count > 0) counts.set(text, count - 1);
    return count === 0;
  });
}

const isUnique = (items: readonly string[]): boolean => new Set(items).size === items.length;
const itemsOf = (lists: readonly List[]): string[] => lists.flatMap(({ items }) => items);

/** The lists that a game's secrets hide items of, each once. */
export function secretLists({ match }: Graph, { player, session }: Roots): Map<string, [secret: string, list: Json[]]> {
  const lists = new Map<string, [string, Json[]]>();
  for (const { path: secret, steps } of secretsOf(match))
    for (const [keys, list] of valuesAt({ player, session }, steps.slice(0, -1))) {
      const path = keys.join(".");
      if (Array.isArray(list) && !lists.has(path)) lists.set(path, [secret, list]);
    }
  return lists;
}

/** Takes samples of states. It notes each item that it meets in `items`. */
function samplerOf(graph: Graph, items: Map<string, Json>): (roots: Roots) => Sample {
  const seats = new Set(graph.match.seats);
  const texts = new Map<Json, string>();
  const textOf = (value: Json): string =>
    texts.get(value) ?? (texts.set(value, sortedJson(value)).get(value) as string);
  let hasObjects = false;
  function listOf(path: string, secret: string, list: readonly Json[]): List {
    for (const item of list) {
      items.set(textOf(item), item);
      hasObjects ||= typeof item === "object" && item !== null;
    }
    return { path, secret, items: list.map(textOf) };
  }
  return (roots) => {
    const found = [...secretLists(graph, roots)];
    const lists = found.map(([path, [secret, list]]) => listOf(path, secret, list));
    const inside = new Set<Json>(found.map(([, [, list]]) => list));
    const outside = new Map<string, string[]>();
    function visit(value: Json, steps: string): void {
      if (value === null || inside.has(value)) return;
      if ((hasObjects || typeof value !== "object") && !outside.get(steps)?.push(textOf(value)))
        outside.set(steps, [textOf(value)]);
      if (Array.isArray(value)) for (const child of value) visit(child, `${steps},"*"`);
      else if (typeof value === "object")
        for (const [key, child] of Object.entries(value))
          visit(child as Json, `${steps},${textOf(seats.has(key) || /^\d+$/.test(key) ? "*" : key)}`);
    }
    visit(roots.player, '"player"');
    visit(roots.session, '"session"');
    return { lists, outside };
  };
}

async function playGames(
  graph: Graph,
  match: MatchStart | undefined,
  learning: Learning,
  sampleOf: (roots: Roots) => Sample,
): Promise<Sample[]> {
  const { initial } = graph.match;
  if (!initial) return [];
  const engine = new Engine(graph, { effects: learning.effects, plain: true });
  const rng = createStream(seedStream(0, "piles"));
  const samples: Sample[] = [];
  for (const [seed, moves] of GAMES.entries()) {
    const end = samples.length + moves;
    for (let here = await engine.begin(createWorld(initial, seed, match), 0); here.ok; ) {
      await learning.breathe?.();
      if (samples.push(sampleOf(here.world)) >= end || here.world.result !== undefined) break;
      const all = new Judge(here.at, here.world, here.now).list(undefined, MOST);
      const answers = match ? all.filter(({ trigger }) => !trigger.calls) : all;
      const move = answers.length > 0 ? rng.pick(answers) : waitForTimer(here.world, here.now);
      if (!move) break;
      here = await engine.play(here, move);
    }
  }
  return samples;
}

/** Whether these lists always repeat items, of which there is one each, that lie in other lists or in view. */
function isMirror(secret: string, samples: readonly Sample[]): boolean {
  let repeats = false;
  const [ever, everElsewhere, contents] = [new Set<string>(), new Set<string>(), new Set<string>()];
  for (const { lists, outside } of samples) {
    const own = itemsOf(lists.filter((list) => list.secret === secret));
    const others = itemsOf(lists.filter((list) => list.secret !== secret));
    const elsewhere = new Set(others);
    const isOutside = (text: string): boolean => [...outside.values()].some((texts) => texts.includes(text));
    if (!own.every((text) => elsewhere.has(text) || isOutside(text))) return false;
    const mine = new Set(own);
    if (!isUnique(others.filter((text) => mine.has(text)))) return false;
    repeats ||= own.some((text) => elsewhere.has(text));
    for (const text of own) ever.add(text);
    for (const text of others) everElsewhere.add(text);
    if (own.length > 0) contents.add(`${own.sort()}`);
  }
  // Roles or dice may be numbers that cards are too, but they keep to a few of them.
  return repeats && contents.size > 1 && ever.size > Math.min(FEW, (everElsewhere.size * 2) / 3);
}

/** The paths of lists, in groups that have held the same items. */
function groupLists(samples: readonly Sample[], mirrors: ReadonlySet<string>): string[][] {
  const histories = new Map<string, List[]>();
  for (const { lists } of samples)
    for (const list of lists)
      if (!mirrors.has(list.secret) && !histories.get(list.path)?.push(list)) histories.set(list.path, [list]);
  const closed: string[][] = [];
  const groups: { readonly paths: string[]; readonly secrets: Set<string>; readonly items: Set<string> }[] = [];
  const neverRepeat = (paths: readonly string[]): boolean =>
    samples.every(({ lists }) => isUnique(itemsOf(lists.filter(({ path }) => paths.includes(path)))));
  const longest = (history: readonly List[]): number => Math.max(...history.map(({ items }) => items.length));
  for (const [path, history] of [...histories].sort((a, b) => longest(b[1]) - longest(a[1]))) {
    const orders = new Set(history.map(({ items }) => `${items}`));
    if (longest(history) === 0) continue;
    const contents = new Set(history.flatMap(({ items }) => (items.length > 0 ? `${items.toSorted()}` : [])));
    const filled = history.filter(({ items }) => items.length > 0).length;
    if (contents.size === 1 && (filled === history.length || orders.size > 2)) {
      closed.push([path]); // Nothing comes or goes.
      continue;
    }
    const items = [...new Set(itemsOf(history))];
    const { secret } = history[0] as List; // A history starts with one.
    const sharing = groups.filter((group) => items.some((text) => group.items.has(text)));
    // Where there is one of each card, a list that holds one a second time holds something else.
    let group =
      sharing.find(({ secrets }) => secrets.has(secret)) ??
      sharing.find(({ paths }) => !neverRepeat(paths) || neverRepeat([...paths, path]));
    if (!group) {
      group = { paths: [], secrets: new Set(), items: new Set() };
      groups.push(group);
    }
    group.paths.push(path);
    group.secrets.add(secret);
    for (const text of items) group.items.add(text);
  }
  return [...groups.map(({ paths }) => paths), ...closed];
}

/** The paths outside the lists that hold items of the stock, and never one that is in the lists too. */
function placesOf(stock: readonly string[], samples: readonly Sample[], held: readonly string[][]): string[][] {
  const inStock = new Set(stock);
  const unique = inStock.size === stock.length;
  const volumes = new Map<string, number>();
  for (const { outside } of samples)
    for (const [place, texts] of outside)
      for (const text of texts) if (inStock.has(text)) volumes.set(place, (volumes.get(place) ?? 0) + 1);
  let missing = held.map((items) => minus(stock, items));
  const places: string[][] = [];
  for (const [place] of [...volumes].sort((a, b) => b[1] - a[1])) {
    const at = (i: number): string[] => samples[i]?.outside.get(place)?.filter((text) => inStock.has(text)) ?? [];
    if (missing.some((left, i) => minus(unique ? [...new Set(at(i))] : at(i), left).length > 0)) continue;
    places.push(JSON.parse(`[${place}]`));
    // Where items are alike, one that two places show mustn't count twice.
    if (!unique) missing = missing.map((left, i) => minus(left, at(i)));
  }
  return places;
}

function kindOf(paths: readonly string[], samples: readonly Sample[]): Kind {
  const held = samples.map(({ lists }) => itemsOf(lists.filter(({ path }) => paths.includes(path))));
  const arrivals = held.filter((items, i) => minus(items, held[i - 1] ?? []).length > 0);
  const every: string[] = [];
  for (const items of arrivals) every.push(...minus(items, every));
  if (isUnique(every) || arrivals.some(({ length }) => length >= every.length * WHOLE))
    return { stock: every.sort(), endless: false, places: placesOf(every, samples, held) };
  return { stock: arrivals.flat().sort(), endless: true, places: [] };
}

const learnt = new WeakMap<Graph, Map<string, Piles>>();

/** Learns which items the secret lists hold. It plays once for each game, setup and set of seats. */
export async function learnPiles(graph: Graph, match: MatchStart | undefined, learning: Learning = {}): Promise<Piles> {
  const secrets = secretsOf(graph.match).map(({ path }) => path);
  if (secrets.length === 0) return NO_PILES;
  const cache = learnt.get(graph) ?? new Map<string, Piles>();
  const key = JSON.stringify([match, Object.keys(learning.effects ?? {})]);
  const known = cache.get(key);
  if (known) return known;

  const items = new Map<string, Json>();
  const samples = await playGames(graph, match, learning, samplerOf(graph, items));
  const mirrors = new Set<string>();
  for (const secret of secrets.toReversed()) {
    await learning.breathe?.();
    const rest = samples.map(({ lists, outside }) => ({
      outside,
      lists: lists.filter((one) => !mirrors.has(one.secret)),
    }));
    if (isMirror(secret, rest)) mirrors.add(secret);
  }
  const kinds = new Map<string, Kind>();
  for (const paths of groupLists(samples, mirrors)) {
    await learning.breathe?.();
    const kind = kindOf(paths, samples);
    for (const { lists } of samples)
      for (const { path, secret } of lists.filter((list) => paths.includes(list.path)))
        for (const name of [path, secret]) if (!kinds.has(name)) kinds.set(name, kind);
  }
  const piles = { kinds, mirrors, items };
  learnt.set(graph, cache.set(key, piles));
  return piles;
}
