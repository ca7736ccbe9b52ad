// Where a transition is in the graph: it follows edges into and out of sub-flows, slots and calls from `anywhere`.
import { isSchema, type Json } from "../data";
import { findRest, type Graph } from "./define/graph";
import {
  contributionId,
  type FeatureSlotPlace,
  type FlowPlace,
  type NodePlace,
  type Place,
  startOf,
} from "./define/place";
import { framesAround } from "./position";
import { checkedCopy } from "./scope";
import type { Frame, Position, SimPosition, Spot } from "./world";

/** What a cursor asks of its transition. */
export interface CursorOwner {
  readonly now: number;
  /** Whether a contribution to a slot runs this time. */
  shouldRun(flow: FlowPlace): boolean;
  followed(place: Place, outcome: string): void;
  /** A private copy of a payload, for the game's own code. */
  copyFor(payload: unknown, what: string, path: string): unknown;
}

function spotOf({ path, input }: Spot): Spot {
  return input === undefined ? { path } : { path, input };
}

function sameFrames(a: readonly Frame[], b: readonly Frame[]): boolean {
  return a === b || (a.length === b.length && a.every((frame, i) => frame === b[i]));
}

/** Tracks the current node and the stack of frames through one transition. */
export class Cursor {
  /** The node that is running or about to, and its input. */
  at: Place;
  input: unknown;
  /** How far the sim of that node has come, if the transition stays there or returns there. */
  sim: SimPosition | undefined;
  /** When the timeout of that node is due, if the transition stays there or returns there. */
  deadline: number | undefined;
  /** It has entered a node that undo can't go back past. */
  endsUndo = false;
  readonly #graph: Graph;
  readonly #owner: CursorOwner;
  #frames: readonly Frame[];
  /** The last rest node of the flow that the transition is in. */
  #last: Spot | undefined;

  constructor(graph: Graph, { frames }: Position, owner: CursorOwner) {
    this.at = graph.root;
    this.#graph = graph;
    this.#owner = owner;
    this.#frames = frames;
  }

  /** Whether it is inside a detour, which is a call from `anywhere`. */
  get inDetour(): boolean {
    return this.#frames.some((frame) => frame.returns);
  }

  /** Begins at the rest node that the game is at. */
  restAt(at: NodePlace, position: Position, deadline: number | undefined): void {
    this.at = at;
    this.deadline = deadline;
    this.input = position.input;
    this.sim = position.sim;
    this.#last = position;
  }

  /** Begins at `safeNode`, as the game last rested there if that is known. */
  recoverAt(at: NodePlace, checkpoint: Position | null): void {
    const known = checkpoint?.path === at.path ? checkpoint : undefined;
    this.at = at;
    this.input = known?.input;
    this.#frames = known?.frames ?? framesAround(at);
  }

  /** Enters something that is called from `anywhere`, and will return to `from`. */
  call(place: Place, from: Position, payload: unknown): void {
    let over = from.sim ? { ...spotOf(from), sim: from.sim } : spotOf(from);
    if (this.deadline !== undefined) over = { ...over, left: Math.max(0, this.deadline - this.#owner.now) };
    this.#frames = [...this.#frames, { path: place.path, over, returns: true }];
    this.#last = undefined;
    this.enter(place, payload, true);
  }

  /** The position of the rest node `at`, which it has reached. That is `before` itself if nothing differs. */
  positionAt({ path, def }: NodePlace, before: Position): Position {
    const { sim } = this;
    const frames = this.#frames;
    // A rest node that declares no input keeps none, so that the way to it doesn't show in the hash.
    const input = def.input ? (this.input as Json | undefined) : undefined;
    if (path === before.path && input === before.input && sim === before.sim && sameFrames(frames, before.frames))
      return before;
    const entered = input === undefined ? { path, frames } : { path, input, frames };
    return sim ? { ...entered, sim } : entered;
  }

  #push(frame: Frame): void {
    this.#frames = [...this.#frames, this.#last ? { ...frame, over: spotOf(this.#last) } : frame];
    this.#last = undefined;
  }

  #pop(): Frame {
    const frame = this.#frames.at(-1) as Frame; // Each caller is inside the frame that it pops.
    this.#frames = this.#frames.slice(0, -1);
    this.#last = frame.over;
    return frame;
  }

  /** Goes down to the node that `place` begins with. `framed` says that its frame is already on the stack. */
  enter(place: Place, given: unknown, framed = false): void {
    // Only an edge from a node to itself enters the node that the cursor is at.
    if (place !== this.at) this.deadline = undefined;
    this.at = place;
    const shape = place.kind === "slot" ? undefined : place.def.input;
    // An `anywhere` call was checked against this very shape as it was judged.
    const input =
      isSchema(shape) && !framed
        ? checkedCopy(shape, this.#owner.copyFor(given, "The input of", place.path), "The input of", place.path)
        : given;
    if (place.kind === "node") {
      this.input = input;
      this.sim = undefined;
      if (place.def.endsUndo || place.def.sim) this.endsUndo = true;
      return;
    }
    const { path } = place;
    if (place.kind === "flow") {
      const flow = contributionId(place);
      if (place.parent && !framed) this.#push(flow === undefined ? { path } : { path, flow });
      this.enter(startOf(place), input);
      return;
    }
    const frame = framed ? this.#pop() : { path };
    this.#push(input === undefined ? frame : { ...frame, input: input as Json });
    this.#enterNextContribution(place, 0);
  }

  /** Enters the feature slot's first contribution from `index` on whose `when` allows it, or else leaves the slot. */
  #enterNextContribution(slot: FeatureSlotPlace, index: number): void {
    this.at = slot;
    let next = slot.flows[index];
    for (let i = index; next && !this.#owner.shouldRun(next); ) next = slot.flows[++i];
    if (next) this.enter(next, this.#frames.at(-1)?.input);
    else this.leave(slot, "done", undefined);
  }

  /** Follows an outcome of `place` to the next node. */
  leave(place: Place, outcome: string, payload: unknown): void {
    this.#owner.followed(place, outcome);
    const frames = this.#frames;
    const top = frames.length > 0 ? frames[frames.length - 1] : undefined;
    const framed = place.kind !== "node" || (top?.returns === true && top.path === place.path);
    const frame = framed ? this.#pop() : undefined;
    const parent = place.parent as FlowPlace | FeatureSlotPlace; // The checks keep the main flow from exiting.
    if (parent.kind === "slot") {
      this.#enterNextContribution(parent, parent.flows.indexOf(place as FlowPlace) + 1);
      return;
    }
    const link = place.links.get(outcome);
    if (!link) {
      this.#return(frame?.over as Spot); // Only an `anywhere` call can lack an edge.
      return;
    }
    if (frame?.returns) this.#unwind(parent);
    const mapped = link.map
      ? checkedCopy(undefined, link.map(this.#owner.copyFor(payload, "", "")), "The map of", place.path)
      : payload;
    if (link.to) this.enter(link.to, mapped);
    else {
      const exit = link.exit as string;
      const shape = (parent as FlowPlace).def.outcomes[exit];
      this.leave(parent, exit, checkedCopy(shape, mapped, "The outcome of", parent.path));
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
    this.at = findRest(this.#graph, { path: spot.path, frames: this.#frames }) as NodePlace;
    this.input = spot.input;
    this.sim = spot.sim;
    this.deadline = spot.left === undefined ? undefined : this.#owner.now + spot.left;
  }
}
