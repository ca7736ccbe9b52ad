// The meaning of a transition: from one rest point, through edges that each commit, to the next.
import {
  Commit,
  createDraft,
  type Draft,
  type Drafted,
  equalJson,
  explainMisuse,
  explainNotJson,
  freezeJson,
  type Json,
  messageOf,
  type Patch,
  quoteAll,
  RestpointError,
  reconcile,
  refuseArgument,
} from "../data";
import { Cursor, type CursorOwner } from "./cursor";
import type { Graph } from "./define/graph";
import type { NodeContext, Outcome, StateTypes } from "./define/node";
import type { FlowPlace, NodePlace, Place, Trigger } from "./define/place";
import type { Effect } from "./effects";
import { withPosts } from "./events";
import type { Arrival, Failure, Host, PassedEdge, TickResult } from "./host";
import { badVerdict } from "./judge";
import { checkedCopy, Scope } from "./scope";
import { SEATED } from "./seated";
import { startOfMatch } from "./seats";
import { dateAt, type GameDate } from "./time/date";
import { holdsLate, withTime } from "./time/time-reads";
import { deadlineOf, withTimeout } from "./time/timeout";
import { editTimers } from "./time/timers";
import type { Roots, Timer, World } from "./world";

/** Why a transition begins. For an event, the caller has already removed it from the world. */
export type Cause =
  | { readonly kind: "start" }
  | { readonly kind: "ticks"; readonly at: NodePlace; ticked(world: World): TickResult }
  | { readonly kind: "recover"; readonly at: NodePlace }
  | {
      readonly kind: "take";
      readonly at: NodePlace;
      readonly trigger: Trigger;
      readonly payload: unknown;
      readonly timer?: Timer | undefined;
      readonly seat?: string | undefined;
    };

type Result = Arrival | Failure | Promise<Arrival | Failure>;
type Context = NodeContext<StateTypes, unknown, Record<string, unknown>>;
type Body = (context: Context) => unknown;

class Transition implements CursorOwner {
  readonly timer: Timer | undefined;
  readonly entropy: Host["entropy"];
  now: number;
  readonly #graph: Graph;
  readonly #cause: Cause;
  readonly #host: Host;
  readonly #signal: AbortSignal;
  readonly #edges: PassedEdge[] = [];
  readonly #patches: Patch[] = [];
  #world: World;
  readonly #cursor: Cursor;
  /** The draft of the body that is running. */
  #draft: Draft<Roots> | undefined;
  #inserted: Arrival["inserted"];
  #repeatable = true;
  /** How often each node with `repeats` has run. */
  #runs: Map<Place, number> | undefined;
  #barrier = false;
  /** The cosmetic effects of the body that is running, and the group of those that it hasn't waited for yet. */
  #waits: Effect[][] | undefined;
  #group: Effect[] | undefined;

  constructor(graph: Graph, world: World, host: Host, now: number, cause: Cause) {
    this.timer = cause.kind === "take" ? cause.timer : undefined;
    this.entropy = host.entropy;
    this.#graph = graph;
    this.#cause = cause;
    this.#host = host;
    this.#signal = host.signal;
    this.#world = world;
    this.now = now;
    this.#cursor = new Cursor(graph, world.position, this);
  }

  perform(effect: Effect): Promise<unknown> {
    this.#checkNotAborted();
    this.#host.waits?.(this.#edges);
    this.#checkNotAborted();
    const { seats, secrets } = this.#graph.match;
    const performed = this.#host.perform(effect);
    if (effect.spec.result) this.#repeatable = false;
    else if (SEATED && (seats || secrets)) this.#noteWait(effect, performed);
    return performed;
  }

  #noteWait(effect: Effect, performed: Promise<unknown>): void {
    if (!this.#group) {
      this.#group = [];
      this.#waits ??= [];
      this.#waits.push(this.#group);
    }
    this.#group.push(effect);
    void performed.then(() => {
      if (this.#group?.includes(effect)) this.#group = undefined;
    });
  }

  followed(place: Place, outcome: string): void {
    this.#host.followed?.(place, outcome);
  }

  shouldRun({ contribution, def }: FlowPlace): boolean {
    if (!contribution?.when) return true;
    // A search leaves states unfrozen until it needs them, and `when` must not change these.
    const [player, session] = freezeJson([this.#world.player, this.#world.session], "but long lists");
    // `undefined`, as from a flag that was never set, means no. To throw for it would fail the whole transition.
    const verdict: unknown = contribution.when(this.#timed({ player, session })) ?? false;
    if (typeof verdict === "boolean") return verdict;
    throw badVerdict(`The \`when\` of contribution "${def.id}"`, verdict, "true or false");
  }

  begin(): Result {
    const cause = this.#cause;
    const cursor = this.#cursor;
    const { position, checkpoint } = this.#world;
    try {
      if (cause.kind === "start") {
        const match = this.#world.match ?? startOfMatch(this.#graph.match);
        this.#world = { ...this.#world, match };
        cursor.enter(cursor.at, match);
        return this.#runBodies();
      }
      const { at } = cause;
      if (cause.kind === "recover") {
        cursor.recoverAt(at, checkpoint);
        const { recover } = at.def;
        return (recover && this.#run(at, recover, undefined, "recover")) || this.#runBodies();
      }
      cursor.restAt(at, position, at.def.timeout && deadlineOf(this.#world, this.now));
      if (cause.kind === "ticks") return this.#tick(at, cause.ticked(this.#world));
      const { trigger, payload } = cause;
      const action = trigger.rule?.run;
      if (action) {
        const body: Body = (context) =>
          action(context as Context & { seat: string }, this.copyFor(payload, "The answer", trigger.name)); // Its type promises a seat, as a rule's does.
        return this.#run(at, body, position.input, trigger.name) ?? this.#runBodies();
      }
      let scope: Scope | undefined;
      if (this.#graph.listeners.length > 0) {
        scope = new Scope(this.#world, at.path, this);
        this.#commitDraft(at, scope, this.#open(at, scope, undefined), trigger.name, payload);
      }
      if (trigger.calls) {
        this.followed(at, trigger.name);
        cursor.call(trigger.calls, position, payload);
      } else cursor.leave(at, trigger.name, payload);
      this.#noteEdge(at, trigger.name, payload, scope?.hints);
      return this.#runBodies();
    } catch (error) {
      return this.#fail(error);
    }
  }

  #timed<T extends object>(context: T): T & { now: number; date: GameDate } {
    const { readTime, calendar } = this.#host;
    return withTime(withTime(context, "now", this.now, readTime), "date", dateAt(this.now, calendar), readTime);
  }

  #checkNotAborted(): void {
    if (this.#signal.aborted)
      throw new RestpointError("stopped", "This transition was abandoned: the game stopped or was restored.");
  }

  copyFor(payload: unknown, what: string, path: string): unknown {
    const copy = checkedCopy(undefined, payload, what, path);
    const { readTime } = this.#host;
    return readTime && holdsLate(copy) ? withTime(copy, "late", copy.late, readTime) : copy;
  }

  /** Checks what a body or a sim has made, and gives the next roots. `culprit` opens the sentence of an error. */
  #commitRoots({ next, copies }: Drafted<Roots>, culprit: string, at: NodePlace): Roots {
    const commit = new Commit(copies, this.#host.freezing, (object, isNew) => {
      if (!isNew) return this.#graph.firstPlays.noteInsertedAgain(object);
      this.#inserted ??= { node: at.path, objects: [] };
      this.#inserted.objects.push(object);
    });
    try {
      const player = reconcile("player", this.#world.player, next.player, this.#patches, commit);
      const session = reconcile("session", this.#world.session, next.session, this.#patches, commit);
      return { player, session };
    } catch (error) {
      throw explainNotJson(error, `${culprit} "${at.path}" wrote`);
    }
  }

  #tick(at: NodePlace, { session, streams, sim, posts }: TickResult): Arrival {
    const world = this.#world;
    const roots = this.#commitRoots({ next: { player: world.player, session }, copies: [] }, "The sim of", at);
    this.#world = withPosts({ ...world, session: roots.session, streams }, posts);
    this.#cursor.sim = sim;
    this.#cursor.endsUndo = true;
    this.#repeatable = false; // The sim has run already.
    return this.#arrive(at);
  }

  #finishDraft(): Drafted<Roots> | undefined {
    const draft = this.#draft;
    this.#draft = undefined;
    return draft?.finish();
  }

  #fail(error: unknown): Failure {
    try {
      this.#finishDraft();
    } catch {
      // The body has broken its draft, as by freezing it. Its own failure is the one to report.
    }
    return {
      ok: false,
      error: explainMisuse(error, this.#cursor.at.path),
      at: this.#cursor.at,
      inDetour: this.#cursor.inDetour,
    };
  }

  /** Runs bodies until a rest node is reached or one of them awaits. */
  #runBodies(): Result {
    for (;;) {
      const at = this.#cursor.at as NodePlace; // The cursor stops only at nodes.
      const { def } = at;
      if (def.rest) return this.#arrive(at);
      if (def.repeats) this.#count(at, def.repeats);
      if (def.barrier) this.#barrier = true;
      const waiting = this.#run(at, def.run as Body, this.#cursor.input, undefined);
      if (waiting) return waiting;
    }
  }

  #count(at: Place, most: number): void {
    this.#runs ??= new Map();
    const runs = (this.#runs.get(at) ?? 0) + 1;
    this.#runs.set(at, runs);
    if (runs > most) {
      throw new RestpointError(
        "limit",
        `Node "${at.path}" ran more than its repeats: ${most} in one transition. End the cycle sooner, or raise it.`,
      );
    }
  }

  /** Begins a draft, and gives the context that holds it. */
  #open(at: NodePlace, scope: Scope, input: unknown): Context {
    const { player, session } = this.#world;
    const cause = this.#cause;
    this.#draft = (this.#host.draft ?? createDraft)({ player, session });
    const { value } = this.#draft;
    return this.#timed({
      input: this.copyFor(input, "The input of", at.path),
      player: value.player,
      session: value.session,
      seat: cause.kind === "take" ? cause.seat : undefined,
      rng: scope.rng,
      fx: scope.fx,
      out: at.out,
      signal: this.#signal,
    });
  }

  /** Runs one body and commits it. `stays` is the outcome of a body that doesn't leave its rest node. */
  #run(at: NodePlace, body: Body, input: unknown, stays: string | undefined): Promise<Arrival | Failure> | undefined {
    const host = this.#host;
    const scope = new Scope(this.#world, at.path, this);
    let context: Context;
    let returned: unknown;
    try {
      context = this.#open(at, scope, input);
      returned = body(context);
      if (!(returned instanceof Promise)) {
        // The body awaited none of its effects, so seats get them as hints, with no wait.
        if (SEATED && this.#waits) scope.hints = [...this.#waits.splice(0).flat(), ...(scope.hints ?? [])];
        return void this.#commit(at, scope, context, returned, stays);
      }
    } catch (error) {
      scope.ended = true;
      throw error;
    }
    if (!this.#signal.aborted) host.waits?.(this.#edges);
    return returned
      .then((value) => {
        this.#checkNotAborted();
        const now = host.now();
        if (!this.timer && now !== this.now) {
          this.now = now;
          this.#repeatable = false;
        }
        this.#commit(at, scope, context, value, stays);
        return this.#runBodies();
      })
      .catch((error) => {
        scope.ended = true;
        return this.#fail(error);
      });
  }

  #commit(at: NodePlace, scope: Scope, context: Context, returned: unknown, stays: string | undefined): void {
    this.#checkNotAborted();
    const outcome = stays ?? (returned as Outcome | undefined)?.outcome;
    const { outcomes } = at.def;
    if (outcome === undefined || (stays === undefined && !Object.hasOwn(outcomes, outcome))) {
      const names = quoteAll(Object.keys(outcomes));
      throw new RestpointError(
        "bad-outcome",
        `Node "${at.path}" must return one of its outcomes (${names}), as in \`return out.${Object.keys(outcomes)[0]}()\`.`,
      );
    }
    // The payload may hold drafts, which end with the commit.
    const payload =
      stays === undefined
        ? checkedCopy(outcomes[outcome], (returned as Outcome).payload, "The outcome of", at.path)
        : undefined;
    const cause = this.#cause;
    this.#commitDraft(
      at,
      scope,
      context,
      outcome,
      stays !== undefined && cause.kind === "take" ? cause.payload : payload,
    );
    if (stays === undefined) this.#cursor.leave(at, outcome, payload);
    this.#noteEdge(at, outcome, payload, scope.hints);
  }

  /** Runs each feature's `after` on the draft, and then makes the draft the state. */
  #commitDraft(at: NodePlace, scope: Scope, context: Context, outcome: string, payload: unknown): void {
    const world = this.#world;
    try {
      for (const { name, after } of this.#graph.listeners) {
        const { player, session, seat, rng, fx } = context;
        const edge = { node: at.path, outcome, payload: this.copyFor(payload, "The outcome of", at.path) };
        // A search leaves states unfrozen until it needs them, and `after` must not change these.
        const before = freezeJson({ player: world.player, session: world.session }, "but long lists");
        listen(name, () => after(this.#timed({ player, session, seat, rng, fx, edge, before })));
      }
    } finally {
      scope.ended = true;
    }
    const { player, session } = this.#commitRoots(this.#finishDraft() as Drafted<Roots>, "Node", at);
    const timers = scope.timers ? editTimers(world.timers, scope.timers) : world.timers;
    const { seed, position, checkpoint, inbox, match, result, once } = world;
    const streams = scope.streams();
    this.#world = { player, session, seed, streams, position, checkpoint, timers, inbox, match, result, once };
  }

  #noteEdge(left: NodePlace, outcome: string, payload: unknown, hints: PassedEdge["hints"]): void {
    const next = this.#cursor.at.path;
    const edge = { node: left.path, outcome, payload, next, roots: this.#world, hints, waits: this.#waits };
    this.#edges.push(edge);
    this.#host.passed?.(edge);
    this.#waits = this.#group = undefined;
  }

  #result(): Json | undefined {
    const { player, session, result: before } = this.#world;
    const given = this.#graph.match.result?.(freezeJson({ player, session }, "but long lists"));
    const result = checkedCopy(undefined, given, "The result at", this.#cursor.at.path) as Json | undefined; // It is checked.
    return equalJson(result, before, true) ? before : result;
  }

  #arrive(at: NodePlace): Arrival {
    const { player, session, seed, streams, position: before, timers, inbox, match, once } = this.#world;
    const cursor = this.#cursor;
    const position = cursor.positionAt(at, before);
    if (holdsLate(position.input)) this.#host.readTime?.(); // The node's rules may read `input.late`.
    // A game falls back to a checkpoint with a fresh session, so a position in the middle of a sim can't be one.
    const checkpoint = at.def.checkpoint && !cursor.sim && !cursor.inDetour ? position : this.#world.checkpoint;
    const result = this.#graph.match.result && this.#result();
    if (SEATED && (result === null || result === false) && this.#cause.kind === "start")
      refuseArgument(`\`result\` gave ${result} before any move. Until the match is over, it must give undefined.`);
    const world = { player, session, seed, streams, position, checkpoint, timers, inbox, match, result, once };
    return {
      ok: true,
      world: this.#graph.timeouts ? withTimeout(world, at, this.now, cursor.deadline, !this.timer) : world,
      at,
      edges: this.#edges,
      patches: this.#patches,
      inserted: this.#inserted,
      repeatable: this.#repeatable,
      barrier: this.#barrier,
      endsUndo: this.#cursor.endsUndo || this.#barrier,
    };
  }
}

/** Runs a feature's `after`, and names the feature if it fails. */
function listen(name: string, after: () => unknown): void {
  try {
    const returned = after();
    if (!(returned instanceof Promise)) return;
    returned.catch(() => {}); // It will fail on its ended draft. The error to report is that it is async.
    throw new TypeError("It can't be async.");
  } catch (error) {
    throw new RestpointError("bad-argument", `The \`after\` of feature "${name}" failed: ${messageOf(error)}`, error);
  }
}

/** Runs one transition. It returns a promise only if a body does, and it never throws. */
export function step(graph: Graph, world: World, cause: Cause, host: Host, now: number): Result {
  return new Transition(graph, world, host, now, cause).begin();
}
