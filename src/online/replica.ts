// A match as one client has it: what the server has confirmed, with the client's own answers played ahead on top.
import { patchWorld } from "../../plugins/flow";
import { equalJson, freezeJson, type Patch } from "../core/data";
import type { Answer, Graph, World } from "../core/graph";
import type { SeenEdge, Shown, WireEdge } from "../core/match";
import { type Prediction, predict } from "./predict";

/** Something to show: some edges, and then the state to stay at. */
export interface Frame {
  readonly edges: readonly SeenEdge[];
  readonly world: World;
  /** The state is a rest point. If not, it waits for the server to play the rest of an answer. */
  readonly whole: boolean;
}

/** An answer that has no verdict yet. */
interface Ahead {
  readonly n: number;
  readonly answer: Answer & { readonly seat: string };
  /** The hints that its prediction has played. */
  readonly played: readonly Shown[];
}

/** Those of an answer's hints that its prediction has played, if with another payload because a move got in first. */
function playedOf(hints: readonly Shown[], predicted: readonly Shown[]): Set<Shown> {
  const played = new Set<Shown>();
  function lacks({ kind, payload }: Shown, exactly: boolean): boolean {
    const twin = hints.find(
      (hint) => !played.has(hint) && hint.kind === kind && (!exactly || equalJson(hint.payload, payload)),
    );
    if (twin) played.add(twin);
    return !twin;
  }
  for (const hint of predicted.filter((each) => lacks(each, true))) lacks(hint, false);
  return played;
}

function patched(world: World, patches: readonly Patch[] | undefined): World {
  return patches?.length ? freezeJson(patchWorld(world, patches)) : world;
}

/** The seen state of one match. */
export class Replica {
  /** The newest frame. There is none before the match has begun. */
  frame: Frame | undefined;
  readonly #graph: Graph;
  readonly #now: () => number;
  #confirmed: World | undefined;
  #ahead: Ahead[] = [];

  constructor(graph: Graph, now: () => number) {
    this.#graph = graph;
    this.#now = now;
  }

  /** The last rest point that the server has told of. */
  get confirmed(): World | undefined {
    return this.#confirmed;
  }

  /** Takes the whole state. The answers up to the number `done` are in it. */
  reset(world: World | undefined, done: number): void {
    this.#confirmed = freezeJson(world);
    this.#ahead = this.#ahead.filter(({ n }) => n > done);
    this.#show([]);
  }

  /** Takes a transition. With `n`, it is that answer of this client's, whose hints may have been played already. */
  move(wire: readonly WireEdge[], patches: readonly Patch[], n: number | undefined): void {
    const predicted = this.#ahead.find((each) => each.n === n)?.played ?? [];
    const played = playedOf(
      wire.flatMap(({ hints = [] }) => hints),
      predicted,
    );
    let world = this.#confirmed as World; // The server sends the state first.
    const edges = wire.map(({ waits = [], patches, hints = [] }) => {
      world = patched(world, patches);
      return { waits, roots: world, hints: hints.filter((hint) => !played.has(hint)) };
    });
    this.#confirmed = patched(world, patches);
    this.#ahead = this.#ahead.filter((each) => each.n !== n);
    this.#show(edges);
  }

  /** Plays an answer ahead of its verdict. */
  answered(n: number, answer: Ahead["answer"]): void {
    const { frame } = this;
    const prediction = this.#predict(frame, answer);
    this.#ahead.push({ n, answer, played: prediction?.edges.flatMap(({ hints }) => hints) ?? [] });
    if (prediction) this.frame = freezeJson(prediction);
  }

  /** Takes back an answer that changed nothing. */
  settled(n: number): void {
    if (!this.#ahead.some((each) => each.n === n)) return;
    this.#ahead = this.#ahead.filter((each) => each.n !== n);
    this.#show([]);
  }

  #predict(frame: Frame | undefined, answer: Ahead["answer"]): Prediction | undefined {
    try {
      return frame?.whole ? predict(this.#graph, frame.world, answer, this.#now()) : undefined;
    } catch {
      return undefined; // It is only a guess, and the server will say what happens.
    }
  }

  #show(edges: readonly SeenEdge[]): void {
    let frame = this.#confirmed && { edges, world: this.#confirmed, whole: true };
    for (const { answer } of this.#ahead) {
      const prediction = this.#predict(frame, answer);
      if (prediction) frame = { ...freezeJson(prediction), edges };
    }
    this.frame = frame;
  }
}
