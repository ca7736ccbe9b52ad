// A game's compiled graph.
import type { AnyPlugin } from "../../kernel";
import type { FirstPlays } from "../first-plays";
import type { MatchRules } from "../seats";
import type { Position } from "../world";
import type { Feature, Listener } from "./feature";
import type { Flow } from "./flow";
import { containersOf, contributionId, type FlowPlace, type NodePlace, type Place } from "./place";

/** What a graph is made from. */
export interface GraphSpec {
  readonly flow: Flow;
  readonly features: readonly Feature[];
  readonly safeNode: string | undefined;
  readonly match: MatchRules;
  readonly pluginNames: readonly string[];
}

/** A game's graph, checked and ready to run. Nothing in it changes how a game plays. */
export interface Graph {
  readonly root: FlowPlace;
  readonly places: readonly Place[];
  /** Rest nodes by path. Contributions to one slot may share a path. */
  readonly rests: ReadonlyMap<string, readonly NodePlace[]>;
  readonly safe: NodePlace | undefined;
  /** The plugins that its nodes need. */
  readonly plugins: readonly AnyPlugin[];
  readonly match: MatchRules;
  /** Some rest node has a `timeout`. */
  readonly timeouts: boolean;
  /** The features that run after each edge. */
  readonly listeners: readonly Listener[];
  readonly warnings: readonly string[];
  readonly firstPlays: FirstPlays;
}

/** The rest node at `path`, as reached through `frames`. */
export function findRest(graph: Graph, { path, frames }: Position): NodePlace | undefined {
  const found = graph.rests.get(path);
  if (found === undefined || found.length === 1) return found?.[0];
  return found.find((place) =>
    containersOf(place).every((container) =>
      frames.some((frame) => frame.path === container.path && frame.flow === contributionId(container)),
    ),
  );
}
