// A* on any graph.
import { RestpointError } from "../../core/data";
import type { Path } from "./grid-search";
import { OpenList } from "./open-list";

/** A graph, told by its edges, and what to look for in it. */
export interface RouteQuery<Node> {
  readonly from: Node;
  readonly isGoal: (node: Node) => boolean;
  /** The edges out of a node. Their order breaks ties. `cost` is 0 or more, and 1 by default. */
  readonly edges: (node: Node) => Iterable<{ readonly to: Node; readonly cost?: number }>;
  /** The cost that is left, or less. It speeds the search; one that overshoots may miss the cheapest route. */
  readonly heuristic?: (node: Node) => number;
  /** What makes two nodes the same. Nodes that are objects need it. */
  readonly key?: (node: Node) => string | number;
  /** The most visits to make before throwing `limit`. 1,000,000 by default. */
  readonly limit?: number;
}

interface Visit<Node> {
  readonly node: Node;
  readonly cost: number;
  readonly previous: Visit<Node> | undefined;
  beaten: boolean;
}

function ownKey(node: unknown): unknown {
  if (typeof node !== "object") return node;
  throw new RestpointError("bad-argument", "findRoute can't tell equal objects apart. Give it `key: (node) => id`.");
}

function checkAmount(amount: number, what: string, key: unknown): number {
  if (amount >= 0) return amount;
  throw new RestpointError("bad-argument", `findRoute got ${amount} as the ${what} "${key}". Give 0 or more.`);
}

function pathTo<Node>(end: Visit<Node>): Path<Node> {
  const nodes: Node[] = [];
  for (let visit: Visit<Node> | undefined = end; visit; visit = visit.previous) nodes.push(visit.node);
  return { nodes: nodes.reverse(), cost: end.cost };
}

/** The cheapest route to a goal, or `null` if there is none. Of equally promising nodes, the first seen goes first. */
export function findRoute<Node>(query: RouteQuery<Node>): Path<Node> | null {
  const { from, isGoal, edges, heuristic, key = ownKey, limit = 1_000_000 } = query;
  const open = new OpenList();
  const visits: Visit<Node>[] = [];
  const best = new Map<unknown, Visit<Node>>();

  const offer = (node: Node, step: number, previous?: Visit<Node>): void => {
    const id = key(node);
    const cost = (previous?.cost ?? 0) + checkAmount(step, "cost of an edge to", id);
    const known = best.get(id);
    if (cost >= (known?.cost ?? Infinity)) return;
    if (!(visits.length < limit)) {
      throw new RestpointError("limit", `findRoute gave up after ${limit} visits. Raise \`limit\` or add a heuristic.`);
    }
    if (known) known.beaten = true;
    const visit = { node, cost, previous, beaten: false };
    best.set(id, visit);
    open.push(visits.push(visit) - 1, cost + checkAmount(heuristic ? heuristic(node) : 0, "heuristic for", id));
  };

  offer(from, 0);
  for (let visit = visits[open.pop()]; visit; visit = visits[open.pop()]) {
    if (visit.beaten) continue;
    if (isGoal(visit.node)) return pathTo(visit);
    for (const { to, cost = 1 } of edges(visit.node)) offer(to, cost, visit);
  }
  return null;
}
