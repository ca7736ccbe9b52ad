// One game of random play, with each seat's view of it held against twin worlds.
import { equalJson, messageOf, type Stream, sortedJson } from "../../core/data";
import {
  type Accepted as Answered,
  type Calendar,
  Judge,
  type MatchRules,
  toAnswer,
  type World,
} from "../../core/graph";
import { type Secret, secretsOf, seenWorld, Viewer } from "../../core/match";
import { addTexts, type Piles } from "../bots/piles";
import { type HiddenPlace, Unseen } from "../bots/redeal";
import { type Engine, type Move, type Situation, toStep, waitForTimer } from "../engine";
import { markOfAnswerer, type Swap, seatsInTurn, uncovers } from "./answerer";
import { type Choices, type Fork, isSealed } from "./choices";
import { blindRuleOf, type Fault, leakOf } from "./finding";
import { type Accepted, compareMoves, looksSame, type Played, playMove } from "./moves";
import type { OtherLuck } from "./other-luck";
import type { Twins } from "./twins";
import { compareVerdicts, turnWarning } from "./verdicts";

/** How often a move that draws is played again with one draw changed. */
const REDRAWS = 16;
/** How often twins are made to judge whether a choice is sealed, or whether a move shows who made it. */
const CHOICE_TWINS = 6;

/** What the games of one check share. */
export interface Hunting {
  readonly rules: MatchRules;
  readonly engine: Engine;
  readonly luck: OtherLuck;
  readonly twins: Twins;
  readonly piles: Piles;
  readonly random: Stream;
  readonly choices: Choices;
  /** What play couldn't try, and what may be a fault, as sentences. */
  readonly gaps: Set<string>;
  /** With `choice`, the finding stands only if `choices` takes that to be sealed. */
  found(fault: Fault, route: readonly object[], choice?: string): void;
  /** Hears of each twin that looked the same to a seat. */
  compared(): void;
}

/** Plays one game. */
export class Hunt {
  readonly #shared: Hunting;
  readonly #secrets: readonly Secret[];
  readonly #viewers: readonly Viewer[];
  readonly #calendar: Calendar | undefined;
  readonly #route: object[] = [];
  /** The seats that have been in turn at each rest node. */
  readonly #called = new Map<string, Set<string>>();
  /** What secrets' rules have thrown. Only those of a real state count, since a twin may be an impossible one. */
  #failures: [seat: string | null, error: unknown][] = [];

  constructor(shared: Hunting, { match }: World) {
    this.#shared = shared;
    this.#secrets = secretsOf(shared.rules);
    this.#calendar = shared.engine.calendar;
    this.#viewers = [...(match?.seats ?? []), null].map(
      (seat) => new Viewer(shared.rules, seat, { failed: (error) => this.#failures.push([seat, error]) }),
    );
  }

  /** Checks the way from a new game to its first rest point. */
  async open(world: World, now: number): Promise<void> {
    await this.#playReal(world, { kind: "start", now });
  }

  /** Checks a rest point and one random move from it. Gives the next rest point, unless play ends here. */
  async step(from: Situation): Promise<Situation | undefined> {
    const { twins, gaps } = this.#shared;
    const { world, at, now } = from;
    const judge = this.#judge(from, world);
    const unlisted = new Set<string>();
    const legal = judge.list((intent) => unlisted.add(intent));
    for (const intent of unlisted)
      gaps.add(`Not every answer to "${intent}" at "${at.path}" could be listed and tried.`);
    if (at.def.sim) gaps.add(`The sim of "${at.path}" was not run.`);
    twins.learn(world, []);
    this.#called.set(at.path, new Set([...(this.#called.get(at.path) ?? []), ...seatsInTurn(judge)]));
    this.#tryRules(at.path, [world]);
    const views = this.#viewers.map((viewer) => ({ viewer, alike: this.#checkRest(from, judge, viewer) }));
    const move = this.#choose(from, legal);
    if (!move) return undefined;
    this.#route.push(toStep(from, move));
    const input: Accepted = move.trigger
      ? { kind: "accepted", answer: move, now }
      : { kind: "time", now: now + move.ms };
    const real = await this.#playReal(world, input);
    if (!real) return undefined;
    for (const { viewer, alike } of views) {
      if (await this.#playTwins(from, viewer, alike, input, real)) continue;
      // The move turned something up, so only a twin that agrees about that can tell whether more got out.
      const closer = [this.#redealt(world, viewer, real), ...twins.of(world, seenWorld(viewer, world), true)];
      await this.#playTwins(from, viewer, this.#alike(world, viewer, closer), input, real);
    }
    if (move.trigger) {
      // An intent whose payloads can't be listed may still be taken with none.
      const bare = [...unlisted].map((intent) => judge.verdict({ intent, seat: move.seat })).filter((each) => each.ok);
      await this.#tryOtherChoices(from, move, [...legal, ...bare], real);
      for (const { viewer, alike } of views) await this.#tryOtherSeat(from, move, viewer, alike, real);
    }
    return { ok: true, world: real.world, at: real.at, now: input.now, paused: undefined };
  }

  #judge({ at, now }: Situation, world: World): Judge {
    return new Judge(at, world, now, this.#calendar);
  }

  #report(fault: Fault, choice?: string): void {
    this.#shared.found(fault, this.#route, choice);
  }

  #tryRules(node: string, states: readonly Pick<World, "player" | "session">[]): void {
    this.#failures = [];
    for (const viewer of this.#viewers) for (const state of states) viewer.see(state);
    const advice = "It must give true or false for every seat, and for `null`, which is a spectator.";
    for (const [seat, error] of this.#failures)
      this.#report({ seat, channel: "secret", node, values: [], message: messageOf(error), advice });
  }

  /** Compares what the rules tell a seat here, and returns the twins that look the same to it. */
  #checkRest(from: Situation, judge: Judge, viewer: Viewer): World[] {
    const { world } = from;
    const { seat } = viewer;
    const seen = seenWorld(viewer, world);
    const twins = this.#twinsOf(world, viewer);
    for (const twin of twins) {
      this.#shared.compared();
      for (const each of compareVerdicts(judge, this.#judge(from, twin), seat)) this.#report(leakOf(seat, each));
    }
    if (!world.match) return twins;
    const blind = this.#judge(from, seen);
    for (const each of compareVerdicts(judge, blind, seat)) this.#report(blindRuleOf(seat, each));
    const warning = turnWarning(judge, blind, seat);
    if (warning) this.#shared.gaps.add(warning);
    return twins;
  }

  #twinsOf(world: World, viewer: Viewer): World[] {
    const made = [this.#redealt(world, viewer), ...this.#shared.twins.of(world, seenWorld(viewer, world))];
    return this.#alike(world, viewer, made);
  }

  #alike(world: World, viewer: Viewer, made: readonly World[]): World[] {
    return made.filter((twin) => !sameRoots(world, twin) && looksSame(viewer, world, twin));
  }

  /** `world` with the items that a seat can't see dealt again, but for those that the move `played` shows it. */
  #redealt(world: World, viewer: Viewer, played?: Played): World {
    const { luck, random, piles } = this.#shared;
    const unseen = new Unseen(luck.graph, world, viewer.seat, piles);
    return unseen.lay(world, unseen.deal(random, played ? turnedUp(unseen, viewer, played) : []));
  }

  /** Compares a move with the same one in each twin. Gives false if it showed a seat something else in any. */
  async #playTwins(
    from: Situation,
    viewer: Viewer,
    twins: readonly World[],
    input: Accepted,
    real: Played,
  ): Promise<boolean> {
    let allAlike = true;
    for (const twin of twins) {
      const other = await this.#playIfLegal(from, twin, input);
      if (other && looksSame(viewer, real.world, other.world)) this.#compare(viewer, real, other);
      else allAlike = false;
    }
    return allAlike;
  }

  async #playIfLegal(from: Situation, twin: World, input: Accepted): Promise<Played | undefined> {
    if (input.kind === "accepted" && !this.#judge(from, twin).verdict(toAnswer(input.answer)).ok) return undefined;
    return this.#play(twin, input);
  }

  #choose({ world, now, at }: Situation, legal: readonly Answered[]): Move | undefined {
    const { random } = this.#shared;
    if (world.result !== undefined && !at.detour) return undefined;
    // The intent is drawn first, so that one with many payloads doesn't crowd out the others.
    const moves = [...new Set(legal.map(({ trigger }) => trigger))].map((trigger) => ({
      weight: trigger.calls ? 1 : 8,
      move: random.pick(legal.filter((each) => each.trigger === trigger)) as Move,
    }));
    const wait = waitForTimer(world, now);
    if (wait) moves.push({ weight: 2, move: wait });
    return moves.length > 0 ? random.weighted(moves).move : undefined;
  }

  async #play(world: World, input: Accepted, changedDraw?: number): Promise<Played | undefined> {
    this.#shared.luck.begin(changedDraw);
    const played = await playMove(this.#shared.engine, world, input);
    return "error" in played ? undefined : played;
  }

  /** Plays a move of the real game, and compares it with the same move under other luck. */
  async #playReal(world: World, input: Accepted): Promise<Played | undefined> {
    const { engine, luck, random, twins, gaps } = this.#shared;
    luck.begin();
    const real = await playMove(engine, world, input);
    if ("error" in real) return void gaps.add(`Play ended at a node that failed: ${messageOf(real.error)}`);
    const between = real.edges.map(({ roots }) => roots);
    twins.learn(real.world, between);
    this.#tryRules(real.at.path, between);
    const { draws } = luck;
    for (let tries = draws > 0 ? REDRAWS : 0; tries > 0; tries--) {
      const other = await this.#play(world, input, random.int(draws));
      // A draw that leaves no trace in the state, such as which sound plays, is no secret.
      if (other && !sameRoots(real.world, other.world))
        for (const viewer of this.#viewers) this.#compare(viewer, real, other);
    }
    return real;
  }

  /** What one seat chose in secret must not reach the others, so to them another choice is the same move. */
  async #tryOtherChoices(from: Situation, move: Answered, legal: readonly Answered[], real: Played): Promise<void> {
    const { random, choices } = this.#shared;
    if (!real.world.match) return;
    const own = legal.filter((each) => each !== move && each.seat === move.seat);
    const payloads = own.filter(({ trigger }) => trigger === move.trigger);
    const intents = own.filter(({ trigger }) => trigger !== move.trigger && !trigger.calls && !move.trigger.calls);
    for (const rivals of [payloads, intents].filter(({ length }) => length > 0)) {
      const rival = random.pick(rivals);
      const other = await this.#play(from.world, { kind: "accepted", answer: rival, now: from.now });
      if (!other || sameRoots(real.world, other.world)) continue;
      const choice = sortedJson([from.at.path, ...[move.trigger.name, rival.trigger.name].sort()]);
      for (const viewer of this.#viewers.filter(({ seat }) => seat !== move.seat)) {
        if (!this.#compare(viewer, real, other, choice)) continue;
        await choices.judge(choice, async () =>
          isSealed([real.world, other.world], await this.#forks(from, viewer, [move, rival])),
        );
      }
    }
  }

  /** Where two answers lead in twins that allow both, and in which they make a difference. */
  async #forks(from: Situation, viewer: Viewer, answers: readonly [Answered, Answered]): Promise<Fork[]> {
    const forks: Fork[] = [];
    for (const twin of Array.from({ length: CHOICE_TWINS }, () => this.#twinsOf(from.world, viewer)).flat()) {
      const play = (answer: Answered) => this.#playIfLegal(from, twin, { kind: "accepted", answer, now: from.now });
      const [a, b] = [await play(answers[0]), await play(answers[1])];
      if (a && b && !sameRoots(a.world, b.world)) forks.push([a.world, b.world]);
    }
    return forks;
  }

  /** If for all that a seat knows another seat was in turn, then to it that seat's answer must be the same move. */
  async #tryOtherSeat(
    from: Situation,
    move: Answered,
    viewer: Viewer,
    alike: readonly World[],
    real: Played,
  ): Promise<void> {
    const { luck, piles } = this.#shared;
    const { seat } = move;
    if (!seat || seat === viewer.seat || move.trigger.calls || !from.at.def.seat) return;
    for (const twin of alike) {
      const turn = seatsInTurn(this.#judge(from, twin));
      // A seat that has had a turn here may be out of turn only because it has answered, which is no secret.
      const other = turn.find((each) => each !== viewer.seat && !this.#called.get(from.at.path)?.has(each));
      if (!other || turn.includes(seat)) continue;
      // Whoever plays the one card that may be led, or shows a role, means the others to know why it was their turn.
      const unseen = new Unseen(luck.graph, from.world, viewer.seat, piles);
      if (uncovers(viewer, real) || turnedUp(unseen, viewer, real).length > 0) return;
      const answers = [move, { ...move, seat: other }] as const;
      const swap = await this.#swap(from.world, answers, from.now);
      const mark = swap && (await markOfAnswerer(viewer, from.at.path, swap, this.#swaps(from, viewer, twin, answers)));
      if (mark) this.#report(leakOf(viewer.seat, mark));
      return;
    }
  }

  /** Plays both answers, whether or not their seats are in turn. */
  async #swap(world: World, answers: readonly [Answered, Answered], now: number): Promise<Swap | undefined> {
    const play = (answer: Answered) => this.#play(world, { kind: "accepted", answer, now });
    const [a, b] = [await play(answers[0]), await play(answers[1])];
    return a && b && [a, b];
  }

  /** Both answers in the twin `first`, and then in new twins. There are none unless they can be played in the first. */
  async *#swaps(
    from: Situation,
    viewer: Viewer,
    first: World,
    answers: readonly [Answered, Answered],
  ): AsyncGenerator<Swap> {
    const witness = await this.#swap(first, answers, from.now);
    if (!witness) return;
    yield witness;
    for (let round = 0; round < CHOICE_TWINS; round++)
      for (const twin of this.#twinsOf(from.world, viewer)) {
        const swap = await this.#swap(twin, answers, from.now);
        if (swap) yield swap;
      }
  }

  /** Reports what differs for a seat between two moves, and says whether anything does. */
  #compare(viewer: Viewer, real: Played, other: Played, choice?: string): boolean {
    const found = compareMoves(viewer, this.#secrets, real, other);
    for (const each of found) this.#report(leakOf(viewer.seat, each), choice);
    return found.length > 0;
  }
}

/** The hidden items of lists that a move shows to a seat. */
function turnedUp({ hiddenPlaces }: Unseen, viewer: Viewer, { from, world }: Played): HiddenPlace[] {
  const shown = addTexts(new Set(), viewer.see(world), viewer.see(from));
  return hiddenPlaces.filter(({ text }) => shown.has(text));
}

function rootsOf({ player, session }: World): unknown {
  return { player, session };
}

function sameRoots(a: World, b: World): boolean {
  return equalJson(rootsOf(a), rootsOf(b));
}
