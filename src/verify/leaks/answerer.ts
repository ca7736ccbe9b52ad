// Where it is a secret who is in turn, as at night in a game of hidden roles, a move must not show who made it.
import { equalJson, formatPath, type KeyPath, valueAt } from "../../core/data";
import type { Judge } from "../../core/graph";
import { seenEdges, seenWorld, type Viewer } from "../../core/match";
import { type Difference, differences } from "./finding";
import type { Played } from "./moves";

/** One answer in one world: from the seat that gave it, and from another. */
export type Swap = readonly [Played, Played];

/** The seats that are in turn. A twin may be an impossible world, in which the rule throws. */
export function seatsInTurn(judge: Judge): readonly string[] {
  try {
    return judge.turn() ?? [];
  } catch {
    return [];
  }
}

/** Whether a move lets a seat see a value that was hidden from it, in the place where it lay. */
export function uncovers(viewer: Viewer, { from, world }: Played): boolean {
  const changes = [...differences(viewer.see(from), viewer.see(world))];
  return changes.some(([path, before, after]) => before === null && equalJson(valueAt(from, path), after));
}

/** All that a seat gets of a move. */
function received(viewer: Viewer, { from, world, edges }: Played): object {
  const { player, session, position, timers } = seenWorld(viewer, world);
  const seen = seenEdges(viewer, from, edges);
  const [hints, effects] = [seen.flatMap((edge) => edge.hints), seen.flatMap((edge) => edge.waits)];
  return { player, session, hints, effects, input: position.input, timers };
}

/**
 * Where a seat can read who answered. The two answers must differ there in the same way in every twin, since what
 * changes with the secrets comes from the role and not from the seat, as when only a wolf's choice kills.
 */
export async function markOfAnswerer(
  viewer: Viewer,
  node: string,
  real: Swap,
  twins: AsyncIterable<Swap>,
): Promise<Difference | undefined> {
  const both = (swap: Swap) => swap.map((played) => received(viewer, played));
  const [ours, theirs] = both(real);
  let marks: [KeyPath, unknown, unknown][] = [...differences(ours, theirs)];
  if (marks.length === 0) return undefined;
  let compared = false;
  for await (const twin of twins) {
    const pair = both(twin);
    const at = (path: KeyPath) => pair.map((each) => valueAt(each, path));
    marks = marks.filter(([path, ...values]) => equalJson(values, at(path), true));
    compared = true;
    if (marks.length === 0) break;
  }
  const [path, a, b] = marks[0] ?? [];
  return compared && path ? { channel: "answerer", node, where: formatPath(path), values: [a, b] } : undefined;
}
