// A game's real rules without an app: the step function on plain copies, with no drafts, save or recording.
import type { Handlers } from "../../plugins/flow";
import {
  type CopyRules,
  cloneSealed,
  copyValue,
  explain,
  isUnchanged,
  type Json,
  MAX_DEPTH,
  RestpointError,
  under,
  type Walk,
} from "../core/data";
import {
  type Accepted,
  type Arrival,
  admit,
  type Cause,
  type Effect,
  type Failure,
  type Graph,
  type Host,
  listAnswers,
  type NodePlace,
  nextEvent,
  type Place,
  type Roots,
  type RuleState,
  step,
  toAnswer,
  type Unlisted,
  type World,
} from "../core/graph";

/** A rest point with nothing due. Nothing may change it in place. */
export interface Situation {
  readonly ok: true;
  readonly world: World;
  readonly at: NodePlace;
  readonly now: number;
}

/** Waiting until the next timer is due. */
export interface Wait {
  readonly door: undefined;
  readonly ms: number;
}

/** One thing that a player can do. */
export type Move = Accepted | Wait;

/** Where a move leads. It is a promise only if a body is async. */
export type Played = Situation | Failure | Promise<Situation | Failure>;

/** Where one transition leads. */
export type Stepped = Arrival | Failure | Promise<Arrival | Failure>;

/** How an engine is set up. */
export interface EngineOptions {
  /** Stand-ins for the effects that have a result. Cosmetic effects are skipped. */
  readonly effects?: Handlers | undefined;
  readonly followed?: ((place: Place, outcome: string) => void) | undefined;
}

const AT_ONCE = Promise.resolve(undefined);
const RULES: CopyRules = { freeze: false, maxDepth: MAX_DEPTH };

/** Runs one move at a time. */
export class Engine implements Host {
  readonly graph: Graph;
  readonly signal: AbortSignal = new AbortController().signal;
  readonly followed: (place: Place, outcome: string) => void;
  /** The last effect that had no stand-in. A node may have caught its failure and gone on. */
  unhandled: string | undefined;
  /** The types of the timers that have been pending. An event of any other type can only come from outside. */
  readonly timerTypes = new Set<string>();
  scope: NonNullable<Host["scope"]> | null = null;
  readonly #effects: Handlers;
  readonly #walk: Walk = { ...RULES, size: 0 };
  #now = 0;
  /** The sealed world that the present move starts from. */
  #sealed: Roots | undefined;
  /** The node that wrote last. */
  #writer = "";

  constructor(graph: Graph, { effects = {}, followed = () => {} }: EngineOptions = {}) {
    this.graph = graph;
    this.followed = followed;
    this.#effects = effects;
  }

  /** The legal answers, up to `most`, then waiting if a timer is still to come. */
  moves({ at, world, now }: Situation, unlisted: Unlisted, state?: RuleState, most?: number): Move[] {
    const moves: Move[] = listAnswers(at, world, now, unlisted, state, most);
    const timer = world.timers.length > 0 ? world.timers.after(now) : undefined;
    if (!timer) return moves;
    // Adding the difference back can fall a hair short of a fractional moment.
    const ms = timer.at - now;
    moves.push({ door: undefined, ms: now + ms < timer.at ? Math.ceil(ms) + 1 : ms });
    return moves;
  }

  /** Runs a new game to its first rest point. */
  begin(world: World, now: number): Played {
    return this.#take(world, { kind: "start" }, now, now);
  }

  /** Makes a move, and takes the events that are then due. Pass the result through `seal` before keeping it. */
  play(from: Situation, move: Move): Played {
    const { world, at, now } = from;
    if (!move.door) return this.#settle(world, at, now + move.ms);
    return this.#take(world, { kind: "take", at, door: move.door, payload: move.payload }, now, now);
  }

  /** As `play`, and quicker, from a situation that `seal` or a live app gave. */
  playSealed(from: Situation, move: Move): Played {
    this.#sealed = from.world;
    return this.play(from, move);
  }

  /** As `playSealed` at the moment `now`, but it ends with the answer's own transition, and takes no events. */
  answerOnly({ world, at }: Situation, { door, payload }: Accepted, now: number): Stepped {
    this.#sealed = world;
    return this.#step(world, { kind: "take", at, door, payload }, now);
  }

  /**
   * Checks a situation against the JSON rules and makes it a tree, as a live commit would have. That is put off
   * until here, because most of what a search reaches it has seen before.
   */
  seal(situation: Situation): Situation | Failure {
    const { world, at, now } = situation;
    try {
      const player = this.#sealRoot(world.player, this.#sealed?.player, "player");
      const session = this.#sealRoot(world.session, this.#sealed?.session, "session");
      const { seed, streams, position, checkpoint, timers, inbox } = world;
      return { ok: true, at, now, world: { player, session, seed, streams, position, checkpoint, timers, inbox } };
    } catch (error) {
      return {
        ok: false,
        error,
        at: this.graph.places.find(({ path }) => path === this.#writer) ?? at,
        inDetour: false,
      };
    }
  }

  open(roots: Roots): Roots {
    const { player, session } = roots;
    if (roots === this.#sealed) return { player: cloneSealed(player), session: cloneSealed(session) };
    return { player: this.#copy(player, "player"), session: this.#copy(session, "session") };
  }

  commit(_: Roots, opened: Roots, path: string): Roots {
    this.#writer = path;
    return opened; // The next `open`, or `seal`, checks it.
  }

  resume(): number {
    return this.#now;
  }

  perform({ kind, payload, spec }: Effect): Promise<unknown> {
    if (!spec.result) return AT_ONCE;
    const handler = Object.hasOwn(this.#effects, kind) ? this.#effects[kind] : undefined;
    const result = (async () => {
      if (!handler)
        throw new RestpointError(
          "no-handler",
          `Effect "${kind}" has a result but no stand-in. Give it one in \`effects\`.`,
        );
      return admit(spec.result, await handler(payload, this), "The result of effect", kind);
    })();
    if (!handler) this.unhandled = kind;
    result.catch(() => {}); // A node needn't await it.
    return result;
  }

  /** States share a root that their moves left alone, as those of a level mostly leave the player. */
  #sealRoot(root: Json, before: Json | undefined, name: keyof Roots): Json {
    return before !== undefined && isUnchanged(root, before) ? before : this.#copy(root, name);
  }

  #copy(root: Json, name: keyof Roots): Json {
    try {
      return copyValue(root, 1, this.#walk);
    } catch (error) {
      throw explain(under(error, name), `Node "${this.#writer}" wrote`);
    }
  }

  #take(world: World, cause: Cause, time: number, now: number): Played {
    const result = this.#step(world, cause, time);
    if (result instanceof Promise) return result.then((end) => (end.ok ? this.#settle(end.world, end.at, now) : end));
    return result.ok ? this.#settle(result.world, result.at, now) : result;
  }

  #step(world: World, cause: Cause, time: number): Stepped {
    this.#now = time;
    return step(this.graph, world, cause, this, time);
  }

  #settle(start: World, startAt: NodePlace, now: number): Played {
    let world = start;
    let at = startAt;
    while (world.timers.length + world.inbox.length > 0) {
      for (const type of world.timers.types()) this.timerTypes.add(type);
      const due = nextEvent(at, world, now);
      if (!due) break;
      const { door, timer, event } = due;
      let cause: Cause;
      try {
        cause = { kind: "take", at, door, timer, payload: admit(door.shape, event.payload, "The event", door.name) };
      } catch (error) {
        return { ok: false, error, at, inDetour: false };
      }
      const result = this.#step(due.world, cause, timer?.at ?? now);
      if (result instanceof Promise) return result.then((end) => (end.ok ? this.#settle(end.world, end.at, now) : end));
      if (!result.ok) return result;
      ({ world, at } = result);
    }
    return { ok: true, world, at, now };
  }
}

/** A move as a step of `app.walk`. */
export function toStep(
  { at }: Situation,
  move: Move,
): { readonly at: string } & ({ readonly intent: string } | { readonly advance: number }) {
  return { at: at.path, ...(move.door ? toAnswer(move) : { advance: move.ms }) };
}
