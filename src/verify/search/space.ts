// The space of a game's states, as `solve` and `explore` both see it: moves, the way back, and doubts.
import type { Game } from "../../app/game";
import type { Route } from "../../app/types";
import { DEVELOPMENT, freezeJson, messageOf, RestpointError } from "../../core/data";
import {
  type Calendar,
  type Failure,
  type Graph,
  Judge,
  type NodePlace,
  type OnUnlistable,
  type Place,
} from "../../core/graph";
import { type Bans, bannedOutcomes } from "../bans";
import { Budget } from "../budget";
import { Engine, type Move, type Situation, toStep, type Wait, waitForTimer } from "../engine";
import { knownDifference, OUTSIDE_STATE } from "../known-difference";
import { type CheckState, openApp, openingFailure, situationOf, stateOf } from "../start";
import { NO_STATE, Trace } from "../trace";
import { findCounters, nameFields, type Sample } from "./counters";
import { IntList } from "./int-list";
import { type Assumptions, assumptionsOf, type SearchOptions } from "./options";
import { everyOrder } from "./orders";
import { StateIds } from "./state-ids";
import { Tripwire } from "./traps";

/** What a search does with what it finds. Returning `true` ends the expansion. */
export interface Visitor {
  reached(id: number, move: number, situation: Situation, isNew: boolean): boolean | undefined;
  failed(failure: Failure, move: number): void;
}

/** How a search plays. */
export interface Manner {
  /** On plain copies, in place of drafts. */
  readonly plain: boolean;
  /** `followed` is filled. */
  readonly tracks: boolean;
}

/** What the two plays of a search share. */
interface Setup<G extends Game> {
  readonly graph: Graph;
  readonly start: Situation;
  readonly calendar: Calendar | undefined;
  readonly options: SearchOptions<G>;
  readonly budget: Budget;
  readonly trace: Trace;
}

/** So many states are kept to explain a search that is too large, and at least so many moves are played twice. */
const SAMPLES = 3000;

const WAITS_ADVICE =
  "Add `waits: []` for a player who only waits from timer to timer, or list the pauses in ms that a player may take before any move, as in `waits: [1000, 60_000]`";

/** One play of one search. */
export class Space<G extends Game> {
  readonly graph: Graph;
  readonly budget: Budget;
  readonly start: Situation;
  readonly assumes: Assumptions;
  /** The outcomes that the present move has followed, if the search asked for them. */
  readonly followed: [Place, string][] = [];
  /** The outcomes on the way from a new game to its first rest node. */
  opening: readonly [Place, string][] = [];
  /** How often a move could not be followed, so that a state may have been missed. */
  doubts = 0;
  /** The start or the goal is in doubt, or the game is not deterministic, so no state is known to be stuck. */
  unsound = false;
  #firstDoubt: string | undefined;
  #timeDoubt: string | undefined;
  readonly #setup: Setup<G>;
  readonly #engine: Engine;
  readonly #ids: StateIds;
  readonly #banned: Bans;
  readonly #pauses: readonly Wait[];
  /** For each link of a route: the link before it, and the index of its move. */
  readonly #parents = new IntList();
  readonly #moves = new IntList();
  readonly #samples: Sample[] = [];
  /** The rest nodes that were reached and take events. */
  readonly #listeners = new Set<NodePlace>();
  readonly #tripwire = new Tripwire((what) => {
    this.unsound = true;
    this.doubt(`a move at "${this.#from.at.path}" called ${what}. Try assertDeterministic`);
  });
  #hitBan = false;
  /** An effect that had no stand-in before the ban was hit, and so may be why it was. */
  #unhandledBeforeBan: string | undefined;
  #from: Situation;
  #overflows = false;

  /** Opens the game to find where the search starts. */
  static async open<G extends Game>(game: G, options: SearchOptions<G>, manner: Manner): Promise<Space<G>> {
    const budget = new Budget("states", options);
    const app = await openApp(game, options);
    const start = situationOf(app);
    const calendar = app.clock.calendar();
    const failure = openingFailure(app);
    const recording = app.recording();
    await app.stop();
    const { graph } = app.model.game;
    const space = new Space({ graph, start, calendar, options, budget, trace: new Trace() }, manner);
    if (failure) space.doubt(`node "${failure.path}" failed as the game started: ${messageOf(failure.error)}`);
    if (recording.steps[0]?.kind === "start") {
      const opening: [Place, string][] = [];
      const engine = new Engine(graph, {
        effects: options.effects,
        calendar,
        followed: (...edge) => opening.push(edge),
      });
      await engine.begin(recording.start, start.now);
      space.opening = opening;
      if (engine.unhandled) space.doubt(`effect "${engine.unhandled}" has no stand-in in \`effects\``);
      for (const type of engine.timerTypes) space.#engine.timerTypes.add(type);
    }
    space.unsound = space.doubts > 0;
    return space;
  }

  private constructor(setup: Setup<G>, { plain, tracks }: Manner) {
    const { graph, start, options } = setup;
    const { key, waits, effects, without = [] } = options;
    const banned = bannedOutcomes(graph, without);
    const followed = (place: Place, outcome: string): void => {
      if (!this.#hitBan && banned.get(place)?.has(outcome)) {
        this.#hitBan = true;
        this.#unhandledBeforeBan = this.#engine.unhandled;
      }
      if (tracks) this.followed.push([place, outcome]);
    };
    const readTime = (): void =>
      this.#needWaits(`a move at "${this.#from.at.path}" read \`now\`, \`date\` or \`late\``);
    this.assumes = assumptionsOf(options, start.world);
    this.#engine = new Engine(graph, {
      effects,
      plain,
      calendar: setup.calendar,
      followed: tracks || banned.size > 0 ? followed : undefined,
      readTime: waits ? undefined : readTime,
    });
    for (const { type } of start.world.timers) this.#engine.timerTypes.add(type);
    this.#setup = setup;
    this.graph = graph;
    this.budget = setup.budget;
    this.start = this.#from = start;
    this.#banned = banned;
    this.#pauses = [...new Set(waits)].filter((ms) => ms > 0).map((ms) => ({ trigger: undefined, ms, pause: true }));
    this.#ids = new StateIds(start, key && ((situation) => key(stateOf(situation))));
    this.link(-1, 0);
  }

  /** How many states have been found. */
  get size(): number {
    return this.#ids.size - Number(this.#overflows);
  }

  /** Whether the search must stop. */
  get ended(): boolean {
    return this.budget.reason !== undefined || this.#setup.trace.ended;
  }

  /** A situation as the goal and the invariant read it. */
  stateOf(situation: Situation): CheckState<G> {
    const state = stateOf<G>(situation);
    if (this.assumes.waits) return state;
    const { path, player, session, input, timers, inbox, match, result } = state;
    const readTime = (): number => {
      this.unsound = true;
      this.#needWaits("the goal or the invariant read `now`");
      return situation.now;
    };
    return {
      path,
      player,
      session,
      input,
      timers,
      inbox,
      match,
      result,
      get now() {
        return readTime();
      },
    };
  }

  /** Notes why a state may have been missed. */
  doubt(why: string): void {
    this.doubts++;
    this.#firstDoubt ??= why;
  }

  /** Adds a link to the tree of routes, and returns its number. The start is link 0. */
  link(parent: number, move: number): number {
    this.#moves.push(move);
    return this.#parents.push(parent);
  }

  /** Tries every move from a state. It returns a promise only if a body is async. */
  expand(from: Situation, visitor: Visitor): Promise<void> | undefined {
    this.#from = from;
    const { at, world, now } = from;
    if (at.def.sim) this.doubt(`node "${at.path}" has a sim, whose ticks are not searched`);
    if (at.events.size > 0 && world.result === undefined) this.#listeners.add(at);
    // A rule that changes the state throws in play, so it must here. Frozen any sooner, the frontier would swell.
    if (DEVELOPMENT) freezeJson([world.player, world.session, world.position]);
    const judge = new Judge(at, world, now, this.#setup.calendar);
    this.#tripwire.arm();
    const moves = this.#movesOf(from, judge, this.#unlisted);
    this.#tripwire.disarm();
    if (judge.timed) this.#needWaits(`a rule at "${at.path}" read \`now\` or \`date\``);
    const waiting = this.#tryMoves(from, moves, 0, visitor);
    return waiting && this.budget.race(waiting);
  }

  /**
   * Raises the doubts that only a whole search shows, for which `search` is run again. Returns the rest nodes that an
   * event from outside could move.
   */
  async conclude(search: (again: Space<G>) => Promise<unknown>): Promise<NodePlace[]> {
    const { timerTypes } = this.#engine;
    const open = [...this.#listeners].filter((at) => {
      const type = [...at.events.keys()].find(
        (name) => name !== "elapsed" && !timerTypes.has(name) && !this.#banned.get(at)?.has(name),
      );
      if (type)
        this.doubt(
          `"${at.path}" takes the event "${type}", which no move posts. Name it in \`without\` to leave it out`,
        );
      return type !== undefined;
    });
    const difference = this.budget.reason
      ? this.graph.firstPlays.difference
      : ((await this.#playAgain(search)) ?? (await this.budget.race(knownDifference(this.graph))));
    if (difference) {
      this.unsound = true;
      this.#firstDoubt = difference;
    }
    return open;
  }

  /** Whether anything could be done in a state, listed or not. */
  hasMoves(situation: Situation): boolean {
    const { at, world, now } = situation;
    let unlisted = at.def.sim !== undefined;
    const note = (): void => {
      unlisted = true;
    };
    const judge = new Judge(at, world, now, this.#setup.calendar);
    const moves = this.#movesOf(situation, judge, note, 1);
    return unlisted || judge.timed || (at.events.size > 0 && world.result === undefined) || moves.length > 0;
  }

  /** The route to a link, and one move further if `move` is given, with the last rest point on it. */
  async route(link: number, move?: number): Promise<{ route: Route<G>; end: Situation }> {
    const indices = move === undefined ? [] : [move];
    for (let at = link; at > 0; at = this.#parents.get(at)) indices.push(this.#moves.get(at));
    const route: object[] = [];
    let end = this.start;
    for (const index of indices.reverse()) {
      const next = this.#movesOf(end, new Judge(end.at, end.world, end.now, this.#setup.calendar))[index];
      if (!next)
        throw new RestpointError(
          "replay-differs",
          `The legal answers at "${end.at.path}" changed between two visits, so the game is not deterministic.`,
        );
      route.push(toStep(end, next));
      const played = await this.#engine.play(end, next);
      if (played.ok) end = played;
    }
    return { route: route as unknown as Route<G>, end }; // The steps are this game's own answers.
  }

  /** Why the search is not a proof, as a sentence; undefined if it is one. */
  whyIncomplete(): string | undefined {
    const { reason } = this.budget;
    const doubt = this.#firstDoubt ?? (this.#timeDoubt && `${this.#timeDoubt}, so time matters. ${WAITS_ADVICE}`);
    if (!reason)
      return (
        doubt &&
        `The search may have missed states, because ${doubt.replace(/^./, (first) => first.toLowerCase()).replace(/\.$/, "")}.`
      );
    const counters = this.#ids.keyOf ? [] : findCounters(this.#samples);
    const advice =
      counters.length > 0
        ? ` States that differ only in ${nameFields(counters)} don't merge. Give a \`key\` that leaves out whatever can't change what happens next, or ban in \`without\` the moves and events that go on for ever, such as a restart or a daily timer.`
        : "";
    return `The search ended because ${reason}.${advice}`;
  }

  /** Plays the search again, on drafts. Returns how it went another way, if it did. */
  async #playAgain(search: (again: Space<G>) => Promise<unknown>): Promise<string | undefined> {
    const { trace } = this.#setup;
    const { froze, asked, draft: plain } = this.#engine;
    // Any move that put an object in the state may have changed a constant. And a move that fails only on drafts hides
    // nothing if it leaves the player where they were, which is not so with a `safeNode` or an event.
    const whole = froze || (plain && (this.graph.safe || this.#listeners.size > 0));
    trace.rewind(whole ? Infinity : SAMPLES);
    const again = new Space(this.#setup, { plain: false, tracks: false });
    await search(again);
    if (trace.differsAt === undefined) return undefined;
    if (again.#firstDoubt !== this.#firstDoubt && again.#firstDoubt) return again.#firstDoubt;
    const difference = `A move at "${trace.differsAt}" gave two different results. ${OUTSIDE_STATE}`;
    // The constant stays changed, so a later search would find nothing amiss.
    if (froze && !asked) this.graph.firstPlays.difference = difference;
    return difference;
  }

  /** The legal answers, up to `most`, and then the ways to wait. */
  #movesOf({ world, now, paused }: Situation, judge: Judge, unlisted?: OnUnlistable, most?: number): Move[] {
    const moves: Move[] = judge.list(unlisted, most, undefined, everyOrder);
    const wait = world.result === undefined && waitForTimer(world, now);
    if (wait) moves.push(wait);
    return paused || this.#pauses.length === 0 ? moves : moves.concat(this.#pauses);
  }

  #needWaits(why: string): void {
    if (this.assumes.waits) return;
    this.doubts++;
    this.#timeDoubt ??= why;
  }

  readonly #unlisted: OnUnlistable = (intent, thrown) => {
    const { at } = this.#from;
    const tooMany = at.answers.get(intent)?.rule?.options && "its `choose` has too many, so only a sample was tried";
    const why = thrown
      ? `its rule threw: ${messageOf(thrown.error)}`
      : (tooMany ?? "give it `options` or a finite schema");
    if (!this.#banned.get(at)?.has(intent))
      this.doubt(`the answers to "${intent}" at "${at.path}" can't be listed: ${why}`);
  };

  #tryMoves(from: Situation, moves: readonly Move[], first: number, visitor: Visitor): Promise<void> | undefined {
    const banned = this.#banned.size > 0 ? this.#banned.get(from.at) : undefined;
    for (let index = first; index < moves.length; index++) {
      const move = moves[index] as Move;
      if (move.trigger && banned?.has(move.trigger.name)) continue;
      if (move.trigger && from.world.timers.length > 0)
        this.#needWaits(`"${move.trigger.name}" was legal at "${from.at.path}" while a timer was pending`);
      this.#hitBan = false;
      if (this.followed.length > 0) this.followed.length = 0;
      this.#tripwire.arm();
      const played = this.#engine.play(from, move);
      this.#tripwire.disarm();
      if (played instanceof Promise) {
        return played.then((end) =>
          this.#visit(end, index, visitor) ? undefined : this.#tryMoves(from, moves, index + 1, visitor),
        );
      }
      if (this.#visit(played, index, visitor)) break;
    }
    return undefined;
  }

  #visit(played: Situation | Failure, move: number, visitor: Visitor): boolean | undefined {
    const ids = this.#ids;
    const from = this.#from;
    const { trace } = this.#setup;
    const unhandled = this.#hitBan ? this.#unhandledBeforeBan : this.#engine.unhandled;
    this.#engine.unhandled = undefined;
    if (unhandled) this.doubt(`effect "${unhandled}" has no stand-in in \`effects\``);
    if (this.#hitBan || !played.ok) {
      trace.note(NO_STATE, from.at.path);
      if (this.#hitBan || played.ok) return false;
      this.doubt(`node "${played.at.path}" failed: ${messageOf(played.error)}`);
      visitor.failed(played, move);
      return false;
    }
    const known = ids.size;
    // Enough to catch a key, a goal or an invariant that changes what it reads.
    if (known < SAMPLES) freezeJson([played.world.player, played.world.session]);
    const id = ids.identify(played);
    trace.note(ids.hash, from.at.path);
    if (id < known) {
      const fault = ids.faultInMerge(id, from, played);
      if (fault) this.doubt(fault);
    } else if (ids.size > this.budget.maxCount || ids.full) {
      this.#overflows = true; // It is one too many, and isn't counted.
      this.budget.reason ??= ids.full ? "its keys fill 2 GB" : `it reached the limit of ${this.size} states`;
      return true;
    } else if (this.#samples.length < SAMPLES) this.#samples.push({ situation: played, parent: from });
    return visitor.reached(id, move, played, id >= known);
  }
}
