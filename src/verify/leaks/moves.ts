// Plays a move with all its edges kept, and compares what a seat gets of it in two worlds.
import { equalJson } from "../../core/data";
import { type Input, type NodePlace, nextEvent, type PassedEdge, type Roots, type World } from "../../core/graph";
import { isRuled, type Secret, type SeenEdge, seenEdges, seenWorld, type Viewer } from "../../core/match";
import type { Engine } from "../engine";
import { compare, type Difference, differences, inState } from "./finding";

/** An input that can't be refused. */
export type Accepted = Exclude<Input, { kind: "answer" }>;

/** A move that was played, with the events that were then due. */
export interface Played {
  readonly from: World;
  readonly world: World;
  readonly at: NodePlace;
  readonly edges: readonly PassedEdge[];
}

/** Plays one input. If a node fails, it gives the error. */
export async function playMove(engine: Engine, from: World, input: Accepted): Promise<Played | { error: unknown }> {
  const edges: PassedEdge[] = [];
  const { now } = input;
  for (let end = await engine.take(from, input); ; end = await engine.take(end.world, { kind: "time", now })) {
    if (!end.ok) return end;
    edges.push(...end.edges);
    const at = end.at as NodePlace; // It has arrived.
    if (!nextEvent(at, end.world, now)) return { from, world: end.world, at, edges };
  }
}

/** The edges of a move that a seat sees, each with the node that made it. */
function edgesSeenIn(viewer: Viewer, { from, edges }: Played): (SeenEdge & { node: string })[] {
  return edges.flatMap((edge, index) =>
    seenEdges(viewer, edges[index - 1]?.roots ?? from, [edge]).map((seen) => ({ ...seen, node: edge.node })),
  );
}

/** Whether a seat sees the same state in two worlds. */
export function looksSame(viewer: Viewer, a: Roots, b: Roots): boolean {
  return equalJson(viewer.see(a), viewer.see(b), true);
}

/** What else differs for a seat between two moves that leave it seeing the same state. */
export function compareMoves(viewer: Viewer, secrets: readonly Secret[], real: Played, twin: Played): Difference[] {
  if (!looksSame(viewer, real.world, twin.world)) return [];
  const [ours, theirs] = [edgesSeenIn(viewer, real), edgesSeenIn(viewer, twin)];
  const end = viewer.see(real.world);
  const found: (Difference | undefined)[] = [];
  for (let index = 0; index < Math.max(ours.length, theirs.length) && !found.some(Boolean); index++) {
    const [a, b] = [ours[index], theirs[index]];
    const node = (a ?? b)?.node ?? "";
    found.push(compare("effect", node, a?.waits ?? [], b?.waits ?? []));
    const changes = [...differences(a?.roots ?? end, b?.roots ?? end)];
    // A secret's own rule showed it for a moment, as when a card is turned up and back. The rest may follow from that.
    if (changes.some(([path, x, y]) => x !== null && y !== null && isRuled(secrets, path)))
      return found.filter((each) => each !== undefined);
    found.push(compare("hint", node, a?.hints ?? [], b?.hints ?? []), changes[0] && inState(node, changes[0]));
  }
  const [a, b] = [seenWorld(viewer, real.world), seenWorld(viewer, twin.world)];
  const { path } = a.position;
  found.push(
    compare("position", path, path, b.position.path) ??
      compare("input", path, a.position.input, b.position.input) ??
      compare("position", path, a.position, b.position),
    compare("timers", path, a.timers, b.timers),
    compare("result", path, a.result, b.result),
  );
  return found.filter((each) => each !== undefined);
}
