// What a seat remembers of where hidden items lie. Each transition is played again in twins of the world before it,
// which the seat couldn't tell apart, and a fact is kept only if it holds after all of them.
import type { Passage } from "../../../plugins/flow";
import type { Game } from "../../app/game";
import { createStream, type Stream, seedStream } from "../../core/data";
import {
  type Accepted,
  checkPayload,
  findRest,
  type Graph,
  Judge,
  type NodePlace,
  nextEvent,
  type World,
} from "../../core/graph";
import { seenEdges, seenWorld, Viewer, valuesAt } from "../../core/match";
import type { Engine } from "../engine";
import { imagine } from "./imagine";
import { addTexts, type Piles } from "./piles";
import { type Fact, type HiddenPlace, Unseen } from "./redeal";
import type { BotRules } from "./rules";

/** Who remembers, and what it plays with. */
export interface Rememberer<G extends Game> {
  readonly graph: Graph;
  readonly seat: string;
  readonly rules: BotRules<G>;
  readonly piles: Piles;
  readonly engine: Engine;
  breathe(): Promise<void> | undefined;
}

/** How a transition went in one twin. `distance` counts what the seat would have seen differently. */
interface Outcome {
  readonly world: World;
  readonly answer: Accepted | undefined;
  readonly distance: number;
}

/** The twins of a transition, and of one that drew from a stream, where more could agree by luck. */
const [TWINS, LUCKY_TWINS] = [8, 16];
/** How many of another seat's answers are tried in the first twin, and in each later one. */
const [FIRST_ANSWERS, LATER_ANSWERS] = [48, 3];
/** The most answers that those are picked from. */
const MOST_LISTED = 2000;
/** The most deals that are tried for one in which an item that came into view lay elsewhere. */
const MOST_DOUBTS = 24;

const newStream = (): Stream => createStream(seedStream(0, "memory"));

function distanceOf(a: unknown, b: unknown): number {
  if (a === b) return 0;
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return 1;
  const [left, right] = [a, b] as [Record<string, unknown>, Record<string, unknown>];
  let sum = 0;
  for (const key in left) sum += distanceOf(left[key], right[key]);
  for (const key in right) if (!(key in left)) sum++;
  return sum;
}

/** The facts about these items that hold in each of the worlds, which are given by their hidden places. */
function commonFacts(worlds: readonly (readonly HiddenPlace[])[], texts: ReadonlySet<string>): Fact[] {
  const places = worlds.map((hiddenPlaces) => hiddenPlaces.filter(({ text }) => texts.has(text)));
  const facts: Fact[] = [];
  for (const { text, list } of places[0] ?? []) {
    if (facts.some((fact) => fact.text === text && fact.list === list)) continue;
    const indexes = places.map((hiddenPlaces) =>
      hiddenPlaces.flatMap((place) => (place.text === text && place.list === list ? place.index : [])),
    );
    const exact = indexes.reduce((common, each) => common.filter((index) => each.includes(index)));
    const count = Math.min(...indexes.map(({ length }) => length));
    for (let i = 0; i < count; i++) facts.push({ text, list, index: exact[i] });
  }
  return facts;
}

/** One transition, as one seat reasons about it. */
class Inference<G extends Game> {
  readonly #who: Rememberer<G>;
  readonly #passage: Passage;
  readonly #at: NodePlace;
  #rng = newStream();
  readonly #before: Unseen;
  readonly #sight: ReturnType<Inference<G>["sightOf"]>;
  /** The answer that the seat knows to have been given. */
  #known: Accepted | undefined;
  #tried = false;

  constructor(who: Rememberer<G>, passage: Passage, at: NodePlace) {
    this.#who = who;
    this.#passage = passage;
    this.#at = at;
    this.#before = new Unseen(who.graph, passage.from, who.seat, who.piles);
    this.#sight = this.sightOf(passage.from, passage.edges, passage.to);
  }

  /** All that the seat gets of a transition. */
  sightOf(from: World, edges: Passage["edges"], to: World) {
    const viewer = new Viewer(this.#who.graph.match, this.#who.seat);
    const seen = seenEdges(viewer, from, edges);
    const { player, session, position, result } = seenWorld(viewer, to);
    return { edges: seen, roots: { player, session }, input: position.input, path: position.path, result };
  }

  /** The facts after the transition, given those before it. */
  async follow(known: readonly Fact[]): Promise<Fact[]> {
    const { graph, seat, piles } = this.#who;
    const { from, to } = this.#passage;
    const after = new Unseen(graph, to, seat, piles);
    const [come, gone] = this.#changes();
    const tracked = new Set([...known.map(({ text }) => text), ...come, ...gone].filter((text) => after.mayHold(text)));
    if (tracked.size === 0) return [];

    // An item that comes into view must start from where it lay, or the twins would show another.
    const pins = this.#before.hiddenPlaces.filter(({ text }) => come.has(text));
    let facts = [...known];
    const doubts: [pin: HiddenPlace, vague: Fact | undefined][] = [];
    for (const pin of pins) {
      const fits = ({ text, list }: Fact): boolean => text === pin.text && list === pin.list;
      if (facts.some((fact) => fits(fact) && fact.index === pin.index)) continue;
      const vague = facts.find((fact) => fits(fact) && fact.index === undefined);
      facts = [...facts.filter((fact) => fact !== vague), pin];
      if (tracked.has(pin.text) && !this.#showsInPlace(pin)) doubts.push([pin, vague]);
    }
    // If the same is seen with a pinned item elsewhere, its place wasn't shown: a score of 5 is not the card 5.
    for (const [pin, vague] of doubts) {
      const others = facts.filter((fact) => fact !== pin);
      if (!vague && (await this.#mayLieElsewhere(pin, facts, known, false))) facts = others;
      else if (await this.#mayLieElsewhere(pin, facts, known, true))
        facts = [...others, { text: pin.text, list: pin.list }];
    }
    // Of an item that was hidden and wasn't placed, the twins could agree only by luck.
    for (const text of tracked)
      if (this.#before.mayHold(text) && !gone.has(text) && !facts.some((fact) => fact.text === text))
        tracked.delete(text);
    if (tracked.size === 0) return [];
    // A pin that was dropped must leave no trace, not even in the order of the facts or the luck of the twins.
    facts.sort((a, b) => (`${a.list} ${a.text}` < `${b.list} ${b.text}` ? -1 : 1));
    this.#startOver();

    const outcomes: Outcome[] = [];
    for (let i = 0, twins = from.streams === to.streams ? TWINS : LUCKY_TWINS; i < twins; i++) {
      const closest = await this.#play(this.#before.deal(this.#rng, facts));
      if (closest.length === 0) return [];
      outcomes.push(...closest);
    }

    const worlds: (readonly HiddenPlace[])[] = [];
    for (const { world } of outcomes) {
      await this.#who.breathe();
      worlds.push(new Unseen(graph, world, seat, piles).hiddenPlaces);
    }
    return commonFacts(worlds, tracked).filter(({ list, index }) =>
      after.hiddenPlaces.some((place) => place.list === list && (index ?? place.index) === place.index),
    );
  }

  #startOver(): void {
    this.#rng = newStream();
    this.#known = undefined;
    this.#tried = false;
  }

  /** Whether the seat would have seen the same with a pinned item at another place in its list, or else out of it. */
  async #mayLieElsewhere(
    pin: HiddenPlace,
    facts: readonly Fact[],
    known: readonly Fact[],
    sameList: boolean,
  ): Promise<boolean> {
    const rng = newStream();
    const dealt = this.#before.deal(rng, facts);
    const others = this.#before
      .fellowsOf(pin)
      .filter((place) => (place.list === pin.list) === sameList && dealt.get(place) !== pin.text)
      .filter((place) => !this.#showsInPlace(place))
      .filter(({ list, index }) => !known.some((fact) => fact.list === list && fact.index === index))
      .filter((place) => sameList || !known.some(({ text, list }) => list === place.list && text === dealt.get(place)));
    const swaps = others.map((other) => new Map(dealt).set(pin, dealt.get(other) as string).set(other, pin.text)); // Every hidden place is dealt.
    // The item may be in no list at all, as when a name comes up that is also the face of a hidden die.
    const spares = sameList ? [] : this.#before.sparesOf(pin, dealt).map((text) => new Map(dealt).set(pin, text));
    const distanceIn = async (deal: ReadonlyMap<HiddenPlace, string>): Promise<number> => {
      this.#rng = newStream(); // Each deal has the same luck.
      return Math.min(...(await this.#play(deal)).map(({ distance }) => distance));
    };
    const pinned = await distanceIn(dealt);
    for (const deal of rng.shuffle([...swaps, ...spares]).slice(0, MOST_DOUBTS))
      if ((await distanceIn(deal)) <= pinned) return true;
    return false;
  }

  /** The texts of the values that came into the seat's view, and of those that left it. */
  #changes(): [Set<string>, Set<string>] {
    const [come, gone] = [new Set<string>(), new Set<string>()];
    const { player, session } = this.#before.seen;
    let last: unknown = { player, session };
    for (const { roots, hints, waits } of this.#sight.edges) {
      addTexts(come, roots, last);
      addTexts(gone, last, roots);
      for (const { payload } of [...hints, ...waits.flat()]) addTexts(come, payload);
      last = roots;
    }
    addTexts(come, this.#sight.input, this.#passage.from.position.input);
    return [come, gone];
  }

  #showsInPlace({ keys, index, text }: HiddenPlace): boolean {
    const steps = [...keys, index].map(String);
    return this.#sight.edges.some(({ roots: { player, session } }) =>
      valuesAt({ player, session }, steps).some(([, item]) => item !== null && addTexts(new Set(), item).has(text)),
    );
  }

  /** The ways in which the transition could have gone in this twin that look most like the real one. */
  async #play(dealt: ReadonlyMap<HiddenPlace, string>): Promise<Outcome[]> {
    const { seat, rules } = this.#who;
    const { from, answer, now } = this.#passage;
    const before = this.#before;
    const guess = imagine(before.lay(before.seen, dealt), seat, rules, this.#rng);
    const twin = rules.hidden ? before.lay(guess, dealt) : guess;
    if (!answer) return this.#take({ ...twin, inbox: from.inbox }, undefined);
    if (this.#known) return this.#take(twin, this.#known);

    const trigger = this.#at.answers.get(answer.intent);
    const judge = new Judge(this.#at, twin, now, this.#who.engine.calendar);
    const giver = answer.seat ?? new Judge(this.#at, from, now, this.#who.engine.calendar).turn()?.[0];
    const real = trigger && checkPayload(trigger, answer.payload, giver);
    if (!real?.ok) return [];
    if (giver === seat || (giver === undefined && !from.match)) {
      this.#known = real;
      return this.#take(twin, real);
    }
    const legal = judge
      .list(undefined, MOST_LISTED, giver)
      .filter((each) => !each.trigger.calls === !real.trigger.calls);
    const outcomes: Outcome[] = [];
    for (const each of this.#rng.shuffle(legal).slice(0, this.#tried ? LATER_ANSWERS : FIRST_ANSWERS))
      outcomes.push(...(await this.#take(twin, each)));
    // The real answer counts only if what was seen singles it out.
    let least = Math.min(...outcomes.map(({ distance }) => distance));
    if (least > 0) {
      const [forced] = await this.#take(twin, real);
      if (forced && forced.distance < least) {
        outcomes.push(forced);
        least = forced.distance;
      }
    }
    const closest = outcomes.filter(({ distance }) => distance === least);
    if (!this.#tried && closest.length === 1 && outcomes.length > 1) this.#known = closest[0]?.answer;
    this.#tried = true;
    return closest;
  }

  async #take(twin: World, answer: Accepted | undefined): Promise<Outcome[]> {
    const { now } = this.#passage;
    await this.#who.breathe();
    const end = await this.#who.engine.take(twin, answer ? { kind: "accepted", answer, now } : { kind: "time", now });
    if (!end.ok) return [];
    return [{ world: end.world, answer, distance: distanceOf(this.sightOf(twin, end.edges, end.world), this.#sight) }];
  }
}

/** The facts after each transition, by the `hidden` rule that they were worked out with, and then by seat. */
const remembered = new WeakMap<Passage, Map<unknown, Map<string, readonly Fact[]>>>();

async function factsAfter<G extends Game>(
  who: Rememberer<G>,
  passage: Passage,
  known: readonly Fact[],
): Promise<Fact[]> {
  const { from, answer, now } = passage;
  const at = findRest(who.graph, from.position);
  if (!at) return [];
  // A payload from outside may say anything, and the seat doesn't get it.
  const due = answer ? undefined : nextEvent(at, from, now);
  if (due && !due.timer && due.event.payload !== undefined) return [];
  return new Inference(who, passage, at).follow(known);
}

/** Where the seat knows hidden items to lie, at the end of `trail`. Each transition is reasoned about once. */
export async function remember<G extends Game>(
  who: Rememberer<G>,
  trail: readonly Passage[],
): Promise<readonly Fact[]> {
  const { seat, rules } = who;
  const recalled = (passage?: Passage) => passage && remembered.get(passage)?.get(rules.hidden)?.get(seat);
  const last = trail.findLastIndex(recalled);
  let facts = recalled(trail[last]) ?? [];
  for (const passage of trail.slice(last + 1)) {
    await who.breathe();
    facts = await factsAfter(who, passage, facts);
    const byRule = remembered.get(passage) ?? new Map<unknown, Map<string, readonly Fact[]>>();
    remembered.set(passage, byRule.set(rules.hidden, (byRule.get(rules.hidden) ?? new Map()).set(seat, facts)));
  }
  return facts;
}
