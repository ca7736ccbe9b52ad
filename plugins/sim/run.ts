// A sim ticking on a private copy of the session.
import { checkWhole, copyJson, type Json, quoteAll, RestpointError } from "../../src/core/data";
import {
  checkedHint,
  type Effect,
  type NodePlace,
  type Posted,
  Scope,
  type TickResult,
  type World,
} from "../../src/core/graph";
import { type Actions, Input, NOTHING, sameActions, sortedActions } from "./actions";
import type { Attachment, SimContext, SimSpec } from "./sim";

/** The input of a stretch of ticks: how many in a row held which actions. */
export type InputLog = [ticks: number, actions: readonly string[]][];

type Mutable<T> = { -readonly [K in keyof T]: T[K] };

/** The most ticks in one call, and so in one step of a recording: over four hours at 60 a second. */
export const MAX_TICKS = 1_000_000;

const NO_EFFECTS = { timer: undefined, now: 0, perform: (): Promise<unknown> => Promise.resolve() };

/** Refuses anything but a number of ticks that one call may run. */
export function checkTicks(count: number): void {
  checkWhole("ticks", count, 0, MAX_TICKS);
}

/** The ticks that have run since one rest point. The runner commits such a run, and a bot forks one to try moves on. */
export class SimRun<Session = unknown> {
  /** The private copy. */
  readonly session: Session;
  /** What the sim has posted. Once there is anything, it ticks no more. */
  readonly posts: Omit<Posted, "at">[] = [];
  readonly log: InputLog = [];
  /** Hints that have yet to be released; undefined if nobody listens. */
  hints: Effect[] | undefined;
  /** The rest point that it started from. */
  readonly base: World;
  readonly #at: NodePlace;
  readonly #spec: SimSpec;
  readonly #scope: Scope;
  readonly #input: Input;
  readonly #context: Mutable<SimContext>;
  readonly #attached = new Map<Attachment<unknown>, unknown>();

  /** `session` is its own copy of the base's. */
  constructor(at: NodePlace, base: World, session: Json = copyJson(base.session)) {
    this.#at = at;
    this.#spec = at.def.sim as SimSpec; // Only `defineSim` makes one.
    this.base = base;
    this.session = session as Session;
    this.#scope = new Scope(base, at.path, NO_EFFECTS);
    this.#input = new Input(base.position.sim?.held ?? NOTHING);
    this.#context = {
      input: this.#input,
      rng: this.#scope.rng,
      dt: 1 / (this.#spec.rate ?? 60),
      tick: base.position.sim?.tick ?? 0,
      time: 0,
      player: base.player,
      emit: (effect) => {
        // It is checked even if nobody listens, so that a test and a replay fail where live play does.
        const hint = checkedHint(effect);
        this.hints?.push(hint);
      },
      post: (event) => this.#post(event),
      use: <Live>(attachment: Attachment<Live>): Live => {
        if (!this.#attached.has(attachment)) this.#attached.set(attachment, attachment.open(this.session));
        return this.#attached.get(attachment) as Live; // Its own `open` made it.
      },
    };
  }

  /** How many ticks have run since the node was entered. */
  get tick(): number {
    return this.#context.tick;
  }

  /** Runs ticks with these actions held, until one posts. Returns how many ran. */
  step(actions?: Actions, ticks = 1): number {
    checkTicks(ticks);
    return this.advance(sortedActions(actions), ticks);
  }

  /** `step`, for actions that are sorted already. */
  advance(actions: readonly string[], ticks: number): number {
    const { session, posts, log } = this;
    if (posts.length > 0 || ticks < 1) return 0;
    const input = this.#input;
    const context = this.#context;
    const spec = this.#spec;
    let entry = log[log.length - 1];
    if (!entry || !sameActions(entry[1], actions)) {
      entry = [0, actions];
      log.push(entry);
    }
    let ran = 0;
    for (; ran < ticks && posts.length === 0; ran++) {
      input.before = input.actions;
      input.actions = entry[1];
      context.time = context.tick * context.dt;
      entry[0]++; // Before the step, so that one that throws is in the log.
      const result: unknown = spec.step(session, context);
      if (result instanceof Promise)
        throw new RestpointError("bad-argument", `The sim of "${this.#at.path}" is async, and a step must be sync.`);
      context.tick++;
    }
    return ran;
  }

  /** The state after the ticks so far. Its `session` is the private copy itself. */
  result(now: number): TickResult {
    for (const [attachment, live] of this.#attached) attachment.save?.(live, this.session);
    return {
      session: this.session as Json,
      streams: this.#scope.streams(),
      sim: { tick: this.tick, held: this.#input.actions },
      posts: this.posts.map((post) => ({ at: now, ...post })),
    };
  }

  /** An independent copy, to try moves on. */
  fork(): SimRun<Session> {
    const { session, streams, sim } = this.result(0);
    const { base } = this;
    const copy = copyJson(session, "session", `The sim of "${this.#at.path}" wrote`);
    const fork = new SimRun<Session>(
      this.#at,
      { ...base, session, streams, position: { ...base.position, sim } },
      copy,
    );
    fork.posts.push(...this.posts);
    return fork;
  }

  /** Frees what its attachments hold outside the JavaScript heap. */
  close(): void {
    for (const [attachment, live] of this.#attached) attachment.close?.(live);
    this.#attached.clear();
  }

  #post({ type, payload }: { readonly type: string; readonly payload?: unknown }): void {
    const { path, events } = this.#at;
    // Ticking stops until the event is taken, so one that can't be would freeze the game.
    if (!events.has(type)) {
      throw new RestpointError(
        "bad-argument",
        `The sim of "${path}" posted "${type}", which its node doesn't take. Add it to \`inbox\`, which has ${quoteAll(events.keys())}.`,
      );
    }
    this.posts.push(copyJson({ type, payload }, "event", `The sim of "${path}" posted`) as Omit<Posted, "at">);
  }
}
