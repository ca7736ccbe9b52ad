// A game's real rules without an app: `advance` with stand-ins for the outside, and no save or recording.
import type { Handlers } from "../../plugins/flow";
import { copyValue, type Draft, MAX_DEPTH, RestpointError } from "../core/data";
import {
  type Accepted,
  advance,
  checkedCopy,
  type Effect,
  type Ended,
  type Failure,
  firstAfter,
  type Graph,
  type Host,
  type Input,
  type NodePlace,
  nextEvent,
  type Roots,
  toAnswer,
  type World,
} from "../core/graph";

/** A rest point with nothing due. Nothing may change it in place. */
export interface Situation {
  readonly ok: true;
  readonly world: World;
  readonly at: NodePlace;
  readonly now: number;
  /** The player has just paused for so many milliseconds, and nothing has come of it. A move comes next. */
  readonly paused: number | undefined;
}

/** Letting time pass: until the next timer is due, or for a `pause` before a move. */
export interface Wait {
  readonly trigger: undefined;
  readonly ms: number;
  readonly pause: boolean;
}

/** One thing that a player can do. */
export type Move = Accepted | Wait;

/** Where a move leads. It is a promise only if a body is async. */
export type Played = Situation | Failure | Promise<Situation | Failure>;

/** How an engine is set up. */
export interface EngineOptions extends Pick<Host, "followed" | "readTime" | "calendar"> {
  /** Stand-ins for the effects that have a result. Cosmetic effects are skipped. */
  readonly effects?: Handlers | undefined;
  /** Bodies get plain copies, which for a small state are quicker than drafts. The commit is the same. */
  readonly plain?: boolean;
}

const AT_ONCE = Promise.resolve(undefined);

function plainDraft(roots: Roots): Draft<Roots> {
  const copies: object[] = [];
  const rules = { maxDepth: MAX_DEPTH, made: (copy: object) => copies.push(copy) };
  const value = { player: copyValue(roots.player, 1, rules), session: copyValue(roots.session, 1, rules) };
  return { value, finish: () => ({ next: value, copies }) };
}

/** The wait until the next timer is due, if one is still to come. */
export function waitForTimer({ timers }: World, now: number): Wait | undefined {
  const timer = timers.length > 0 ? timers[firstAfter(timers, now)] : undefined;
  if (!timer) return undefined;
  // Adding the difference back can fall a hair short of a fractional moment.
  const ms = timer.at - now;
  return { trigger: undefined, ms: now + ms < timer.at ? Math.ceil(ms) + 1 : ms, pause: false };
}

/** Runs one move at a time. It never tries a failed one again, or goes on from it. */
export class Engine implements Host {
  readonly signal: AbortSignal = new AbortController().signal;
  readonly freezing = "none";
  readonly retries = 0;
  readonly calendar: Host["calendar"];
  readonly draft: Host["draft"];
  readonly followed: Host["followed"];
  readonly readTime: Host["readTime"];
  /** The last effect that had no stand-in. A node may have caught its failure and gone on. */
  unhandled: string | undefined;
  /** A stand-in has been called. */
  asked = false;
  /** A body has put an object in the state, which may have been a constant. */
  froze = false;
  /** The types of the timers that have been pending. An event of any other type can only come from outside. */
  readonly timerTypes = new Set<string>();
  readonly #graph: Graph;
  readonly #effects: Handlers;
  #now = 0;

  constructor(graph: Graph, { effects = {}, plain, followed, readTime, calendar }: EngineOptions = {}) {
    this.#graph = graph;
    this.#effects = effects;
    this.draft = plain ? plainDraft : undefined;
    this.calendar = calendar;
    this.followed = followed;
    this.readTime = readTime;
  }

  /** Runs a new game to its first rest point. */
  begin(world: World, now: number): Played {
    return this.#settle(this.take(world, { kind: "start", now }), now);
  }

  /** Makes a move, and takes the events that are then due. */
  play(from: Situation, move: Move): Played {
    const { world, at, now } = from;
    if (move.trigger) return this.#settle(this.take(world, { kind: "accepted", answer: move, now }), now);
    const later = now + move.ms;
    if (nextEvent(at, world, later)) return this.#settle(this.take(world, { kind: "time", now: later }), later);
    return { ok: true, world, at, now: later, paused: move.pause ? move.ms : undefined };
  }

  /** Runs one transition. */
  take(world: World, input: Exclude<Input, { kind: "answer" }>): Ended | Promise<Ended> {
    this.#now = input.now;
    return advance(this.#graph, world, input, this) as Ended | Promise<Ended>; // Only an `answer` can be refused.
  }

  now(): number {
    return this.#now;
  }

  failed(): boolean {
    return false;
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
      return checkedCopy(spec.result, await handler(payload, this), "The result of effect", kind);
    })();
    if (handler) this.asked = true;
    else this.unhandled = kind;
    result.catch(() => {}); // A node needn't await it.
    return result;
  }

  #settle(first: Ended | Promise<Ended>, now: number): Played {
    for (let result = first; ; result = this.take(result.world, { kind: "time", now })) {
      if (result instanceof Promise) return result.then((end) => this.#settle(end, now));
      if (!result.ok) return result;
      const { world } = result;
      const at = result.at as NodePlace; // It has arrived.
      if (result.inserted) this.froze = true;
      for (const { type } of world.timers) this.timerTypes.add(type);
      if (!nextEvent(at, world, now)) return { ok: true, world, at, now, paused: undefined };
    }
  }
}

/** A move as a step of `app.walk`. */
export function toStep(
  { at }: Situation,
  move: Move,
): { readonly at: string } & ({ readonly intent: string } | { readonly advance: number }) {
  return { at: at.path, ...(move.trigger ? toAnswer(move) : { advance: move.ms }) };
}
