// The meaning of a transition: from one rest point, through edges that each commit, to the next.
import { explainCloning, isSchema, type Json, quoteAll, RestpointError } from "../data";
import { badVerdict } from "./answers";
import type { Effect } from "./effects";
import type { Arrival, Cause, Edge, Failure, Host, Ticked } from "./host";
import type { NodeContext, Outcome, StateTypes } from "./node";
import {
  contributionId,
  type FlowPlace,
  findRest,
  type Graph,
  type NodePlace,
  type Place,
  type SlotPlace,
  startOf,
} from "./place";
import { framesAround } from "./position";
import { admit, Scope } from "./scope";
import { editTimers } from "./timers";
import type { Frame, Position, Roots, SimPosition, Spot, Timer, World } from "./world";

type Result = Arrival | Failure | Promise<Arrival | Failure>;
type Body = (context: NodeContext<StateTypes, unknown, Record<string, unknown>>) => unknown;

function spotOf({ path, input }: Spot): Spot {
  return input === undefined ? { path } : { path, input };
}

class Transition {
  readonly timer: Timer | undefined;
  now: number;
  readonly #graph: Graph;
  readonly #host: Host;
  #world: World;
  /** The node that is running or about to, and its input. */
  #at: Place;
  #input: unknown;
  /** How far the sim of that node has come, if the transition stays there or returns there. */
  #sim: SimPosition | undefined;
  #frames: readonly Frame[];
  /** The copy of the frames that this transition has made, and may change in place. */
  #ownFrames: Frame[] | undefined;
  /** The last rest node of the flow that the transition is in. */
  #last: Spot | undefined;
  #edge: Edge | undefined;
  #hints: readonly Effect[] | undefined;
  #runs: Map<Place, number> | undefined;
  #barrier = false;
  #endsUndo = false;

  constructor(graph: Graph, world: World, host: Host, now: number, timer: Timer | undefined) {
    this.timer = timer;
    this.#graph = graph;
    this.#host = host;
    this.#world = world;
    this.now = now;
    this.#at = graph.root;
    this.#frames = world.position.frames;
  }

  perform(effect: Effect): Promise<unknown> {
    return this.#host.perform(effect);
  }

  begin(cause: Cause): Result {
    try {
      if (cause.kind === "start") {
        this.#enter(this.#at, undefined);
        return this.#advance();
      }
      const { at } = cause;
      const { position } = this.#world;
      this.#at = at;
      if (cause.kind === "recover") {
        const checkpoint = this.#world.checkpoint;
        const known = checkpoint?.path === at.path ? checkpoint : undefined;
        this.#frames = known?.frames ?? framesAround(at);
        this.#input = known?.input;
        const { recover } = at.def;
        return (recover && this.#run(at, recover, undefined, "recover")) || this.#advance();
      }
      this.#last = position;
      this.#input = position.input;
      this.#sim = position.sim;
      if (cause.kind === "ticks") return this.#tick(at, cause.ticked(this.#world));
      const { door, payload } = cause;
      const action = door.rule?.run;
      if (action) {
        const body: Body = (context) => action(context, admit(undefined, payload, "The answer", door.name));
        return this.#run(at, body, position.input, door.name) ?? this.#advance();
      }
      if (door.calls) {
        this.#host.followed?.(at, door.name);
        const over = position.sim ? { ...spotOf(position), sim: position.sim } : spotOf(position);
        this.#editFrames().push({ path: door.calls.path, over, returns: true });
        this.#last = undefined;
        this.#enter(door.calls, payload, true);
      } else this.#leave(at, door.name, payload);
      this.#noteEdge(at, door.name, payload);
      return this.#advance();
    } catch (error) {
      return this.#fail(error);
    }
  }

  #tick(at: NodePlace, { session, streams, sim, posts }: Ticked): Arrival {
    const world = this.#world;
    const inbox = world.inbox.with(posts);
    this.#world = { ...world, session: this.#host.commitTicks?.(session, at.path) ?? session, streams, inbox };
    this.#sim = sim;
    this.#endsUndo = true;
    return this.#arrive(at);
  }

  #fail(error: unknown): Failure {
    this.#host.discard?.();
    return {
      ok: false,
      error: explainCloning(error, this.#at.path),
      at: this.#at,
      inDetour: this.#frames.some((frame) => frame.returns),
    };
  }

  /** Runs bodies until a rest node is reached or one of them awaits. */
  #advance(): Result {
    for (;;) {
      const at = this.#at as NodePlace; // `#enter` stops only at nodes.
      const { def } = at;
      if (def.rest) return this.#arrive(at);
      if (this.#edge) this.#host.passed?.(this.#world, this.#edge, this.#hints);
      if (def.repeats) this.#count(at, def.repeats);
      if (def.barrier) this.#barrier = true;
      const waiting = this.#run(at, def.run as Body, this.#input, undefined);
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

  /** Runs one body and commits it. `stays` is the outcome of a body that doesn't leave its rest node. */
  #run(at: NodePlace, body: Body, input: unknown, stays: string | undefined): Promise<Arrival | Failure> | undefined {
    const host = this.#host;
    const scope = host.scope?.reopen(this.#world, at.path, this) ?? new Scope(this.#world, at.path, this);
    if (host.scope === null) host.scope = scope;
    const opened = host.open(this.#world, at.path);
    let returned: unknown;
    try {
      returned = body({
        input: admit(undefined, input, "The input of", at.path),
        player: opened.player,
        session: opened.session,
        rng: scope.rng,
        now: this.now,
        fx: scope.fx,
        out: at.out,
        signal: host.signal,
      });
    } catch (error) {
      scope.ended = true;
      throw error;
    }
    if (!(returned instanceof Promise)) return void this.#commit(at, scope, opened, returned, stays);
    return returned
      .then((value) => {
        const now = host.resume();
        if (!this.timer) this.now = now;
        this.#commit(at, scope, opened, value, stays);
        return this.#advance();
      })
      .catch((error) => {
        scope.ended = true;
        return this.#fail(error);
      });
  }

  #commit(at: NodePlace, scope: Scope, opened: Roots, returned: unknown, stays: string | undefined): void {
    scope.ended = true;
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
        ? admit(outcomes[outcome], (returned as Outcome).payload, "The outcome of", at.path)
        : undefined;
    const world = this.#world;
    const { player, session } = this.#host.commit(world, opened, at.path);
    const timers = scope.timers ? editTimers(world.timers, scope.timers) : world.timers;
    const { seed, position, checkpoint, inbox } = world;
    this.#world = { player, session, seed, streams: scope.streams(), position, checkpoint, timers, inbox };
    if (stays === undefined) this.#leave(at, outcome, payload);
    this.#hints = scope.hints;
    this.#noteEdge(at, outcome, payload);
  }

  #noteEdge(left: NodePlace, outcome: string, payload: unknown): void {
    if (this.#host.passed) this.#edge = { node: left.path, outcome, payload, next: this.#at.path };
  }

  #editFrames(): Frame[] {
    if (!this.#ownFrames || this.#ownFrames !== this.#frames) this.#ownFrames = [...this.#frames];
    this.#frames = this.#ownFrames;
    return this.#ownFrames;
  }

  #push(frame: Frame): void {
    this.#editFrames().push(this.#last ? { ...frame, over: spotOf(this.#last) } : frame);
    this.#last = undefined;
  }

  #pop(): Frame {
    const frame = this.#editFrames().pop() as Frame; // Each caller is inside the frame that it pops.
    this.#last = frame.over;
    return frame;
  }

  /** Goes down to the node that `place` begins with. `framed` says that its frame is already on the stack. */
  #enter(place: Place, given: unknown, framed = false): void {
    this.#at = place;
    const shape = place.kind === "slot" ? undefined : place.def.input;
    // An `anywhere` call was checked against this very shape at the door.
    const input = isSchema(shape) && !framed ? admit(shape, given, "The input of", place.path) : given;
    if (place.kind === "node") {
      this.#input = input;
      this.#sim = undefined;
      if (place.def.endsUndo || place.def.sim) this.#endsUndo = true;
      return;
    }
    const { path } = place;
    if (place.kind === "flow") {
      const flow = contributionId(place);
      if (place.parent && !framed) this.#push(flow === undefined ? { path } : { path, flow });
      this.#enter(startOf(place), input);
      return;
    }
    const frame = framed ? this.#pop() : { path };
    this.#push(input === undefined ? frame : { ...frame, input: input as Json });
    this.#fill(place, 0);
  }

  /** Enters the slot's next willing contribution, from `index` on. */
  #fill(slot: SlotPlace, index: number): void {
    this.#at = slot;
    let next = slot.flows[index];
    for (let i = index; next && !this.#isWilling(next); ) next = slot.flows[++i];
    if (next) this.#enter(next, this.#frames.at(-1)?.input);
    else this.#leave(slot, "done", undefined);
  }

  #isWilling({ contribution, def }: FlowPlace): boolean {
    if (!contribution?.when) return true;
    const { player, session } = this.#world;
    // A flag that was never set is a no. Failing on it would stop the transition, where the gate only refuses.
    const verdict: unknown = contribution.when({ player, session, now: this.now }) ?? false;
    if (typeof verdict === "boolean") return verdict;
    throw badVerdict(`The \`when\` of contribution "${def.id}"`, verdict, "true or false");
  }

  /** Follows an outcome of `place` to the next node. */
  #leave(place: Place, outcome: string, payload: unknown): void {
    this.#host.followed?.(place, outcome);
    const frames = this.#frames;
    const top = frames.length > 0 ? frames[frames.length - 1] : undefined;
    const framed = place.kind !== "node" || (top?.returns === true && top.path === place.path);
    const frame = framed ? this.#pop() : undefined;
    const parent = place.parent as FlowPlace | SlotPlace; // The checks keep the main flow from exiting.
    if (parent.kind === "slot") {
      this.#fill(parent, parent.flows.indexOf(place as FlowPlace) + 1);
      return;
    }
    const link = place.links.get(outcome);
    if (!link) {
      this.#return(frame?.over as Spot); // Only an `anywhere` call can lack an edge.
      return;
    }
    if (frame?.returns) this.#unwind(parent);
    const mapped = link.map
      ? admit(undefined, link.map(admit(undefined, payload, "", "")), "The map of", place.path)
      : payload;
    if (link.to) this.#enter(link.to, mapped);
    else {
      const exit = link.exit as string;
      const shape = (parent as FlowPlace).def.outcomes[exit];
      this.#leave(parent, exit, admit(shape, mapped, "The outcome of", parent.path));
    }
  }

  /** Leaves every frame inside `flow`. */
  #unwind(flow: FlowPlace): void {
    const id = contributionId(flow);
    for (
      let top = this.#frames.at(-1);
      top && !(top.path === flow.path && top.flow === id);
      top = this.#frames.at(-1)
    ) {
      this.#pop();
    }
  }

  #return(spot: Spot): void {
    this.#at = findRest(this.#graph, { path: spot.path, frames: this.#frames }) as NodePlace;
    this.#input = spot.input;
    this.#sim = spot.sim;
  }

  #arrive(at: NodePlace): Arrival {
    const { player, session, seed, streams, position: before, checkpoint, timers, inbox } = this.#world;
    const { path } = at;
    const frames = this.#frames;
    // A rest node that declares no input keeps none, so that the way to it doesn't show in the hash.
    const input = at.def.input ? (this.#input as Json | undefined) : undefined;
    const sim = this.#sim;
    const stayed =
      path === before.path && input === before.input && sim === before.sim && sameFrames(frames, before.frames);
    const entered: Position = stayed ? before : input === undefined ? { path, frames } : { path, input, frames };
    const position = sim && !stayed ? { ...entered, sim } : entered;
    // A checkpoint is opened with a fresh session, so its sim would start over too.
    const marks = at.def.checkpoint && !sim && !frames.some((frame) => frame.returns);
    return {
      ok: true,
      world: { player, session, seed, streams, position, checkpoint: marks ? position : checkpoint, timers, inbox },
      at,
      edge: this.#edge,
      hints: this.#hints,
      barrier: this.#barrier,
      endsUndo: this.#endsUndo || this.#barrier,
    };
  }
}

function sameFrames(a: readonly Frame[], b: readonly Frame[]): boolean {
  return a === b || (a.length === b.length && a.every((frame, i) => frame === b[i]));
}

/** Runs one transition. It returns a promise only if a body does, and it never throws. */
export function step(graph: Graph, world: World, cause: Cause, host: Host, now: number): Result {
  return new Transition(graph, world, host, now, cause.kind === "take" ? cause.timer : undefined).begin(cause);
}
