// Plays again the transitions that first put a module's constant in the state, in any app or search of the game.
import { equalJson, messageOf } from "../core/data";
import type { Graph } from "../core/graph";
import { Engine } from "./engine";

/** The usual causes of two plays that differ. */
export const OUTSIDE_STATE =
  "Look for a module-level variable, or a constant that is put in the state and then changed. Put `clone(CONSTANT)` there.";

/** How this game has been seen to play differently the second time, if it has. */
export async function knownDifference(graph: Graph): Promise<string | undefined> {
  const { firstPlays } = graph;
  for (const { node, from, input, calendar, to } of firstPlays.difference ? [] : [...firstPlays.plays]) {
    const again = await new Engine(graph, { calendar }).take(from, input);
    if (!again.ok || !equalJson(again.world, to, true)) {
      const how = again.ok ? OUTSIDE_STATE : messageOf(again.error);
      return `Node "${node}" gave two different results for the same play. ${how}`;
    }
  }
  return firstPlays.difference;
}
