// All that a seat is shown of a game. A server sends this and nothing else, and the leak check compares it.
import {
  type Calendar,
  type Effect,
  findRest,
  type Graph,
  isFor,
  Judge,
  type PassedEdge,
  type Roots,
  type World,
} from "../graph";
import type { Viewer } from "./viewer";

/** A hint or a cosmetic effect, as a seat gets it. */
export interface Shown {
  readonly kind: string;
  readonly payload?: unknown;
}

/** What a seat gets of one edge, in the order in which it is played. */
export interface SeenEdge {
  /** The cosmetic effects that the node waited for. Those of one group began together. */
  readonly waits: readonly (readonly Shown[])[];
  readonly roots: Roots;
  readonly hints: readonly Shown[];
}

const NO_STREAMS = Object.freeze({});
const NONE: readonly never[] = Object.freeze([]);

function shownTo(seat: string | null, effects: readonly Effect[] | undefined): readonly Shown[] {
  if (!effects) return NONE;
  return effects
    .filter((effect) => isFor(effect, seat))
    .map(({ kind, payload }) => (payload === undefined ? { kind } : { kind, payload }));
}

/** A rest point as a seat gets it: with no secret, no seed, no stream and no event that has yet to be taken. */
export function seenWorld(viewer: Viewer, world: World): World {
  const { player, session } = viewer.see(world);
  const { position, timers, match, result } = world;
  return {
    player,
    session,
    seed: 0,
    streams: NO_STREAMS,
    position,
    checkpoint: null,
    timers,
    inbox: NONE,
    match,
    result,
  };
}

/** The seats that are in turn, as far as a seat can tell from the rest point that it has seen. */
export function seenTurn(graph: Graph, seen: World, now: number, calendar?: Calendar): readonly string[] {
  const at = findRest(graph, seen.position);
  try {
    return (at && new Judge(at, seen, now, calendar).turn()) ?? [];
  } catch {
    return []; // The rule needs a secret, which `verify` reports.
  }
}

/**
 * The edges of a transition from `from`, as a seat gets them. It is told no node, outcome or payload, and nothing at all
 * of an edge that showed it nothing.
 */
export function seenEdges(viewer: Viewer, from: Roots, edges: readonly PassedEdge[]): SeenEdge[] {
  const seen: SeenEdge[] = [];
  let last = viewer.see(from);
  for (const edge of edges) {
    const roots = viewer.see(edge.roots);
    const hints = shownTo(viewer.seat, edge.hints);
    const waits = edge.waits?.map((group) => shownTo(viewer.seat, group)).filter(({ length }) => length > 0) ?? NONE;
    if (roots !== last || hints.length > 0 || waits.length > 0) seen.push({ waits, roots, hints });
    last = roots;
  }
  return seen;
}
