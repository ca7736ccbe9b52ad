// One run of a body: its streams, timers and hints, which count only if the edge commits.
import {
  checkShape,
  copyJson,
  createStream,
  DEVELOPMENT,
  isSchema,
  RestpointError,
  type Shape,
  type Stream,
  type StreamState,
  seedStream,
} from "../data";
import type { Rng } from "./define/node";
import type { Audience, Effect, Fx, TimerChange } from "./effects";
import type { TimerEdits } from "./time/timers";
import type { Timer, World } from "./world";

/** How many timers may follow each other with no time between them. */
const MAX_CHAIN = 1000;
/** A `now` past this moment, in 2001, comes from a real clock and not from a test's. */
const REAL_TIME = 1e12;
/** On a real clock, a timer for before this moment, in 1973, was surely meant as a delay. */
const LONGEST_DELAY = 1e11;

/** A private copy of a payload, checked against its shape. `what` names it: `The input of "bet"`. */
export function checkedCopy(shape: Shape | undefined, payload: unknown, what: string, path: string): unknown {
  if (!isSchema(shape)) {
    const plain = payload === undefined || typeof payload === "string" || (Number.isInteger(payload) && payload !== 0);
    return plain ? payload : copyPayload(payload, what, path);
  }
  const checked = checkShape(shape, copyPayload(payload, what, path), "payload");
  if (typeof checked !== "string") return copyPayload(checked.value, what, path);
  throw new RestpointError("bad-payload", `${what} "${path}" doesn't fit its schema: ${checked}.`);
}

function copyPayload(payload: unknown, what: string, path: string): unknown {
  return copyJson(payload, "payload", () => `${what} "${path}" has`);
}

/** Tells the two kinds of request apart, and refuses anything else. */
function isTimerChange(request: Effect | TimerChange): request is TimerChange {
  if (typeof request === "object" && request !== null) {
    if ("timer" in request) return true;
    if (request.spec) return false;
  }
  throw new RestpointError(
    "bad-argument",
    '`fx` takes what hint("name"), schedule(moment) or a call of an effect from defineEffect returns.',
  );
}

function checkedEffect({ kind, payload, spec }: Effect, only: Audience | undefined): Effect {
  const effect = { kind, spec, payload: checkedCopy(spec.payload, payload, "The effect", kind) };
  if (only === undefined) return effect;
  // Anything else would quietly go to everybody.
  if (Array.isArray(only?.seats) && !spec.result) return { ...effect, seats: [...only.seats] };
  throw new RestpointError("bad-argument", `"${kind}" takes { seats: [...] } after it, and only if it has no result.`);
}

/** A private, checked copy of what a node or a sim emits. */
export function checkedHint(effect: Effect, only?: Audience): Effect {
  if (isTimerChange(effect))
    throw new RestpointError("bad-argument", "A timer is no hint. Write fx(schedule(...)) in a node, without `emit`.");
  if (effect.spec.result)
    throw new RestpointError("bad-argument", `Effect "${effect.kind}" has a result, so await it.`);
  return checkedEffect(effect, only);
}

/** What a scope needs of its transition. */
export interface ScopeOwner {
  /** The timer that caused the transition, if one did. */
  readonly timer: Timer | undefined;
  readonly now: number;
  perform(effect: Effect): Promise<unknown>;
  /** As in `Host`. */
  readonly entropy?: (() => StreamState) | undefined;
}

/** The `rng` and `fx` of one node's context. */
export class Scope {
  readonly rng: Rng = { stream: (id) => this.#stream(id), drop: (id) => this.#drop(id) };
  readonly fx: Fx;
  timers: TimerEdits | undefined;
  hints: Effect[] | undefined;
  ended = false;
  readonly #world: World;
  readonly #path: string;
  readonly #owner: ScopeOwner;
  /** `null` for a stream that was dropped. */
  #streams: Map<string, { readonly state: StreamState; readonly stream: Stream } | null> | undefined;

  constructor(world: World, path: string, owner: ScopeOwner) {
    this.#world = world;
    this.#path = path;
    this.#owner = owner;
    const fx = (request: Effect | TimerChange, only?: Audience): unknown => {
      this.#checkOpen();
      return isTimerChange(request) ? this.#changeTimer(request) : this.#owner.perform(checkedEffect(request, only));
    };
    fx.emit = (effect: Effect, only?: Audience): void => {
      this.#checkOpen();
      this.hints ??= [];
      this.hints.push(checkedHint(effect, only));
    };
    this.fx = fx as Fx; // The overloads follow the two kinds of request.
  }

  /** The world's streams after this scope's draws. */
  streams(): World["streams"] {
    if (!this.#streams) return this.#world.streams;
    const streams = { ...this.#world.streams };
    for (const [id, open] of this.#streams) {
      if (open) streams[id] = [...open.state];
      else delete streams[id];
    }
    return streams;
  }

  #checkOpen(): void {
    if (this.ended)
      throw new RestpointError(
        "stopped",
        `Node "${this.#path}" has ended, and its context with it. Await all of its work.`,
      );
  }

  #stream(id: string): Stream {
    this.#checkOpen();
    if (typeof id !== "string" || id === "__proto__") {
      throw new RestpointError(
        "bad-argument",
        `Node "${this.#path}" must name its stream with a string, other than "__proto__".`,
      );
    }
    this.#streams ??= new Map();
    const open = this.#streams.get(id);
    if (open) return open.stream;
    const { streams, seed } = this.#world;
    const saved = open === undefined && Object.hasOwn(streams, id) ? streams[id] : undefined;
    const state: StreamState = this.#owner.entropy?.() ?? (saved ? [...saved] : seedStream(seed, id));
    const stream = createStream(state);
    this.#streams.set(id, { state, stream });
    return stream;
  }

  #drop(id: string): void {
    this.#checkOpen();
    this.#streams ??= new Map();
    this.#streams.set(id, null);
  }

  #changeTimer({ at, id, type, payload }: TimerChange): void {
    this.timers ??= [];
    if (at === undefined) {
      if (id !== undefined) this.timers.push(id);
      return;
    }
    // A test's clock starts at 0, where a delay and a moment look alike.
    if (DEVELOPMENT && at > 0 && at < LONGEST_DELAY && this.#owner.now > REAL_TIME) {
      throw new RestpointError(
        "bad-argument",
        `Node "${this.#path}" scheduled a timer for ${at}, which is decades ago. \`schedule\` takes a moment, such as now + ${at}.`,
      );
    }
    const cause = this.#owner.timer;
    const chain = cause && at <= cause.at ? (cause.chain ?? 0) + 1 : undefined;
    if (chain !== undefined && chain > MAX_CHAIN) {
      throw new RestpointError(
        "limit",
        `Node "${this.#path}" keeps scheduling timer "${id ?? type}" for the same moment, ${MAX_CHAIN} times in a row. Schedule it later than \`now\`.`,
      );
    }
    // The copy drops the fields that are undefined.
    this.timers.push(
      copyJson({ at, type, id, payload, chain }, "timer", () => `Node "${this.#path}" scheduled`) as Timer,
    );
  }
}
