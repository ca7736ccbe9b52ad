// The space of a game's states, as `solve` and `explore` both see it: moves, the way back, and doubts.
import type { Game } from "../app/game";
import type { Route } from "../app/types";
import { messageOf, RestpointError } from "../core/data";
import { type Failure, fromPlain, type Graph, type NodePlace, type Place, type Unlisted } from "../core/graph";
import { type Bans, bannedOutcomes } from "./bans";
import { Budget, type LongWork } from "./budget";
import { findCounters, type Sample } from "./counters";
import { Engine, type Move, type Situation, toStep } from "./engine";
import { IntList } from "./int-list";
import { playAgain } from "./second-play";
import { type CheckStart, type CheckState, openApp, openingFailure, START_KEYS, situationOf, stateOf } from "./start";
import { StateIds } from "./state-ids";
import { TimedRules } from "./timed-rules";

/** The options that `solve` and `explore` share. */
export interface SearchOptions<G extends Game> extends CheckStart<G>, LongWork {
  /** States at one position with equal keys are taken for one. It may be any JSON. The default is all canonical state and the time. */
  readonly key?: (state: CheckState<G>) => unknown;
  /** Intents and outcomes that may not be used: `"dash"`, or at one node `"cave/jump.dash"`. */
  readonly without?: readonly string[];
}

/** The names of `SearchOptions`, with those that both searches add. */
export const SEARCH_KEYS: readonly string[] = ["goal", "heuristic", "key", "without", ...START_KEYS];

/** What a search does with what it finds. Returning `true` ends the expansion. */
export interface Visitor {
  /** A move led to the state `id`, which is new if `situation` is given. */
  reached(id: number, move: number, situation: Situation | undefined, raw: Situation): boolean | undefined;
  failed(failure: Failure, move: number): void;
}

const SAMPLES = 3000;
const LATER = { error: undefined };

/** One search of one game. */
export class Space<G extends Game> {
  readonly budget: Budget;
  readonly engine: Engine;
  readonly start: Situation;
  /** The outcomes that the present move has followed, if the search asked for them. */
  readonly followed: [Place, string][] = [];
  /** The outcomes on the way from a new game to its first rest node. */
  opening: readonly [Place, string][] = [];
  /** How often a move could not be followed, so that a state may have been missed. */
  doubts = 0;
  /** The start is in doubt or the game is not deterministic, so no state is known to be stuck. */
  unsound = false;
  #firstDoubt: string | undefined;
  readonly #ids: StateIds;
  readonly #banned: Bans;
  /** For each link of a route: the link before it, and the index of its move. */
  readonly #parents = new IntList();
  readonly #moves = new IntList();
  /** The first moves that led to a new state and the first that led to a known one, in the order of the search. */
  readonly #samples: Sample[] = [];
  #returns = 0;
  /** Keys whose state broke the JSON rules. */
  readonly #broken = new Set<number>();
  readonly #timedRules = new TimedRules();
  /** The rest nodes that were reached and take events. */
  readonly #listeners = new Set<NodePlace>();
  #hitBan = false;
  /** An effect that had no stand-in before the ban was hit, and so may be why it was. */
  #unhandledBeforeBan: string | undefined;
  #from: Situation;

  /** Opens the game to find where the search starts. With `tracks`, `followed` is filled. */
  static async open<G extends Game>(game: G, options: SearchOptions<G>, tracks: boolean): Promise<Space<G>> {
    const budget = new Budget("states", options);
    if (options.key !== undefined && typeof options.key !== "function")
      throw new RestpointError("bad-argument", "`key` must be a function of the state.");
    const app = await openApp(game, options);
    const start = situationOf(app);
    const failure = openingFailure(app);
    const isNew = app.recording().steps[0]?.kind === "start";
    await app.stop();
    const space = new Space(app.model.game.graph, start, options, budget, tracks);
    if (failure) space.#doubt(`node "${failure.path}" failed as the game started`);
    for (const type of start.world.timers.types()) space.engine.timerTypes.add(type);
    if (isNew) {
      const { engine } = space;
      await engine.begin(fromPlain(app.recording().start), start.now);
      space.opening = space.followed.splice(0);
      if (engine.unhandled) space.#doubt(`effect "${engine.unhandled}" has no stand-in in \`effects\``);
      engine.unhandled = undefined;
    }
    space.unsound = space.doubts > 0;
    return space;
  }

  private constructor(graph: Graph, start: Situation, options: SearchOptions<G>, budget: Budget, tracks: boolean) {
    const banned = bannedOutcomes(graph, options.without ?? []);
    const followed = (place: Place, outcome: string): void => {
      if (!this.#hitBan && banned.get(place)?.has(outcome)) {
        this.#hitBan = true;
        this.#unhandledBeforeBan = this.engine.unhandled;
      }
      if (tracks) this.followed.push([place, outcome]);
    };
    this.engine = new Engine(graph, {
      effects: options.effects,
      followed: tracks || banned.size > 0 ? followed : undefined,
    });
    this.budget = budget;
    this.start = this.#from = start;
    this.#banned = banned;
    const { key } = options;
    this.#ids = new StateIds(start, key && ((situation) => key(stateOf(situation))));
    this.link(-1, 0);
  }

  /** How many states have been found. */
  get size(): number {
    return this.#ids.size - this.#broken.size;
  }

  /** Adds a link to the tree of routes, and returns its number. The start is link 0. */
  link(parent: number, move: number): number {
    this.#moves.push(move);
    return this.#parents.push(parent);
  }

  /** Tries every move from a state. It returns a promise only if a body is async. */
  expand(from: Situation, visitor: Visitor): Promise<void> | undefined {
    this.#from = from;
    if (from.at.def.sim) this.#doubt(`node "${from.at.path}" has a sim, whose ticks are not searched`);
    if (from.at.events.size > 0) this.#listeners.add(from.at);
    const waiting = this.#tryMoves(from, this.#movesOf(from, this.#unlisted), 0, visitor);
    return waiting && this.budget.race(waiting);
  }

  /** Raises the doubts that only a whole search shows. Returns the rest nodes that an event from outside could move. */
  async conclude(): Promise<NodePlace[]> {
    const { timerTypes } = this.engine;
    const open = [...this.#listeners].filter((at) => {
      const type = [...at.events.keys()].find(
        (name) => name !== "elapsed" && !timerTypes.has(name) && !this.#banned.get(at)?.has(name),
      );
      if (type)
        this.#doubt(
          `"${at.path}" takes the event "${type}", which no move posts. Name it in \`without\` to leave it out`,
        );
      return type !== undefined;
    });
    if (this.budget.reason) return open;
    const { keyOf } = this.#ids;
    const fault = await this.budget.race(playAgain(this.engine, this.#samples, keyOf));
    if (fault) {
      this.unsound = true;
      this.#doubt(fault);
    }
    return open;
  }

  #movesOf(from: Situation, unlisted: Unlisted, most?: number): Move[] {
    const moves = this.engine.moves(from, unlisted, this.#timedRules.watch(from), most);
    for (const intent of this.#timedRules.opensLater(from)) unlisted(intent, LATER);
    return moves;
  }

  /** Whether anything could be done in a state, listed or not. */
  hasMoves(situation: Situation): boolean {
    let unlisted = situation.at.def.sim !== undefined;
    const note = (): void => {
      unlisted = true;
    };
    const moves = this.#movesOf(situation, note, 1);
    return unlisted || situation.at.events.size > 0 || moves.length > 0;
  }

  /** The route to a link, and one move further if `move` is given, with the last rest point on it. */
  async route(link: number, move?: number): Promise<{ route: Route<G>; end: Situation }> {
    const indices = move === undefined ? [] : [move];
    for (let at = link; at > 0; at = this.#parents.get(at)) indices.push(this.#moves.get(at));
    const route: object[] = [];
    let end = this.start;
    for (const index of indices.reverse()) {
      const next = this.engine.moves(end, () => {})[index];
      if (!next)
        throw new RestpointError(
          "replay-differs",
          `The legal answers at "${end.at.path}" changed between two visits, so the game is not deterministic.`,
        );
      route.push(toStep(end, next));
      const played = await this.engine.play(end, next);
      const sealed = played.ok ? this.engine.seal(played) : played;
      if (sealed.ok) end = sealed;
    }
    return { route: route as unknown as Route<G>, end }; // The steps are this game's own answers.
  }

  /** Why the search is not a proof, as a sentence; undefined if it is one. */
  whyIncomplete(): string | undefined {
    const { reason } = this.budget;
    const doubt = this.#firstDoubt;
    if (!reason) return doubt && `The search may have missed states, because ${doubt.replace(/\.$/, "")}.`;
    const counters = this.#ids.keyOf ? [] : findCounters(this.#samples.filter(({ returns }) => !returns));
    const advice =
      counters.length > 0
        ? ` States that differ only in ${counters.join(" and ")} don't merge. Give a \`key\` that leaves out whatever can't change what happens next, or ban in \`without\` the moves and events that go on for ever, such as a restart or a daily timer.`
        : "";
    return `The search ended because ${reason}.${advice}`;
  }

  #doubt(why: string): void {
    this.doubts++;
    this.#firstDoubt ??= why;
  }

  readonly #unlisted: Unlisted = (intent, thrown) => {
    const threw =
      thrown === LATER
        ? "time alone opens it, so schedule a timer for that moment"
        : thrown && `its rule threw: ${messageOf(thrown.error)}`;
    const why = threw ?? "give it `options` or a finite schema";
    const { at } = this.#from;
    if (!this.#banned.get(at)?.has(intent))
      this.#doubt(`the answers to "${intent}" at "${at.path}" can't be listed: ${why}`);
  };

  #tryMoves(from: Situation, moves: readonly Move[], first: number, visitor: Visitor): Promise<void> | undefined {
    const banned = this.#banned.size > 0 ? this.#banned.get(from.at) : undefined;
    for (let index = first; index < moves.length; index++) {
      const move = moves[index] as Move;
      if (move.door && banned?.has(move.door.name)) continue;
      this.#hitBan = false;
      if (this.followed.length > 0) this.followed.length = 0;
      const played = this.engine.playSealed(from, move);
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
    const unhandled = this.#hitBan ? this.#unhandledBeforeBan : this.engine.unhandled;
    this.engine.unhandled = undefined;
    if (unhandled) this.#doubt(`effect "${unhandled}" has no stand-in in \`effects\``);
    if (this.#hitBan) return false;
    if (!played.ok) return this.#fail(played, move, visitor);
    const known = this.#ids.size;
    let id: number;
    try {
      id = this.#ids.identify(played);
    } catch (error) {
      const sealed = this.engine.seal(played);
      if (sealed.ok) throw error;
      return this.#fail(sealed, move, visitor);
    }
    if (id < known && !(this.#broken.size > 0 && this.#broken.has(id))) {
      const fault = this.#ids.faultInMerge(id, this.#from, played);
      if (fault) this.#doubt(fault);
      if (this.#returns < SAMPLES) this.#noteReturn(played, move);
      return visitor.reached(id, move, undefined, played);
    }
    const sealed = this.engine.seal(played);
    if (!sealed.ok) {
      this.#broken.add(id);
      return this.#fail(sealed, move, visitor);
    }
    if (id < known) this.#broken.delete(id);
    if (this.size > this.budget.maxCount || this.#ids.full) {
      this.#broken.add(id); // It is one too many, and isn't counted.
      this.budget.reason ??=
        this.size < this.budget.maxCount ? "its keys fill 2 GB" : `it reached the limit of ${this.size} states`;
      return true;
    }
    if (this.#samples.length - this.#returns < SAMPLES)
      this.#samples.push({ situation: sealed, parent: this.#from, move, returns: false });
    return visitor.reached(id, move, sealed, played);
  }

  #noteReturn(played: Situation, move: number): void {
    const situation = this.engine.seal(played);
    if (!situation.ok) return;
    this.#samples.push({ situation, parent: this.#from, move, returns: true });
    this.#returns++;
  }

  /** For a search that met no goal: doubts it if one of the first states that `key` merged away does. */
  judgeMerged(goal: (state: CheckState<G>) => boolean): void {
    if (this.#ids.keyOf && this.#samples.some(({ situation, returns }) => returns && goal(stateOf(situation))))
      this.#doubt("`key` leaves out something that the goal reads");
  }

  #fail(failure: Failure, move: number, visitor: Visitor): false {
    this.#doubt(`node "${failure.at.path}" failed: ${messageOf(failure.error)}`);
    visitor.failed(failure, move);
    return false;
  }
}
