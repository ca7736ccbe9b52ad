// Turns a main flow and its features into a graph, or throws all that is wrong with them.
import { RestpointError } from "../../data";
import type { AnyPlugin } from "../../kernel";
import { FirstPlays } from "../first-plays";
import { checkCycles } from "./check-cycles";
import { checkBarriers, checkFlow, checkGame, detoursOf, isPiece } from "./checks";
import type { Contribution } from "./feature";
import type { EdgeDef, FlowDef, PieceDef } from "./flow";
import type { Graph, GraphSpec } from "./graph";
import { type FeatureSlotPlace, type FlowPlace, isRest, type Link, type NodePlace, type Place } from "./place";
import { PlacedNode } from "./placed-node";

// `restpoint build` defines this once the game has passed. A bundler drops the checks only if it is read in place.
declare const RESTPOINT_CHECKED: true | undefined;

const MAX_PLACES = 200_000;
const COMFORTABLE_NODES = 15;

interface Build {
  readonly places: Place[];
  readonly problems: Set<string>;
  readonly contributions: readonly Contribution[];
}

function linkOf(edge: EdgeDef | undefined, flow: FlowPlace): Link {
  const { to, map } = typeof edge === "object" && edge && "to" in edge ? edge : { to: edge, map: undefined };
  return typeof to === "string"
    ? { to: flow.children.get(to), exit: undefined, map }
    : { to: undefined, exit: to?.exit, map };
}

function addFlow(flow: FlowPlace, build: Build): FlowPlace {
  const { def } = flow;
  build.places.push(flow);
  if (build.places.length > MAX_PLACES) {
    throw new RestpointError("limit", `The graph has more than ${MAX_PLACES} nodes, counting each use of a sub-flow.`);
  }
  const add = (name: string, piece: PieceDef | undefined, detour: boolean): void => {
    if (isPiece(piece)) flow.children.set(name, addPiece(name, piece, detour, flow, build));
  };
  for (const name of Object.keys(def.nodes)) add(name, def.nodes[name], flow.detour);
  for (const [name, piece] of detoursOf(def)) if (!flow.children.has(name)) add(name, piece, true);
  for (const name of Object.keys(def.edges)) {
    const row = def.edges[name] ?? {};
    const links = flow.children.get(name)?.links;
    for (const outcome of Object.keys(row)) links?.set(outcome, linkOf(row[outcome], flow));
  }
  return flow;
}

function addPiece(name: string, def: PieceDef, detour: boolean, parent: FlowPlace, build: Build): Place {
  const path = parent.path ? `${parent.path}/${name}` : name;
  if (def.kind === "node") {
    const node = new PlacedNode(name, path, detour, def, parent);
    build.places.push(node);
    return node;
  }
  const base = { name, path, detour };
  if (def.kind === "flow") {
    return addFlow(
      { kind: "flow", ...base, links: new Map(), def, parent, contribution: undefined, children: new Map() },
      build,
    );
  }
  const place: FeatureSlotPlace = { kind: "slot", ...base, links: new Map(), def, parent, flows: [] };
  build.places.push(place);
  for (const contribution of build.contributions.filter(({ slot }) => slot === place.def.name)) {
    const flow = contribution.flow as FlowDef; // `Flow` is the public face of `FlowDef`.
    let outer: Place | undefined = parent;
    while (outer && outer.def !== flow) outer = outer.parent;
    if (outer) build.problems.add(`Flow "${flow.id}" is contributed to slot "${place.def.name}", which is inside it.`);
    else {
      const nested = { links: new Map(), def: flow, parent: place, contribution, children: new Map() };
      place.flows.push(addFlow({ kind: "flow", ...base, ...nested }, build));
    }
  }
  return place;
}

/** Builds the graph and runs every check on it. */
export function compileGraph(spec: GraphSpec): Graph {
  if (spec.flow?.kind !== "flow") throw new RestpointError("bad-graph", "The game's `flow` must come from defineFlow.");
  const contributions = spec.features
    .flatMap((feature) => feature.contribute)
    .filter(({ flow }) => flow?.kind === "flow");
  const build: Build = {
    places: [],
    problems: new Set(),
    contributions: contributions.sort((a, b) => a.order - b.order),
  };
  const main = { name: "", path: "", detour: false, parent: undefined, contribution: undefined };
  const root = addFlow(
    { kind: "flow", ...main, links: new Map(), def: spec.flow as FlowDef, children: new Map() },
    build,
  );

  const { places } = build;
  const rests = new Map<string, NodePlace[]>();
  const plugins = new Set<AnyPlugin>();
  for (const place of places) {
    if (!isRest(place)) continue;
    if (!rests.get(place.path)?.push(place)) rests.set(place.path, [place]);
    if (place.def.sim?.plugin) plugins.add(place.def.sim.plugin);
  }
  const safe = rests.get(spec.safeNode ?? "")?.[0];
  const firstPlays = new FirstPlays();
  const timeouts = places.some((place) => isRest(place) && place.def.timeout);
  const listeners = spec.features.flatMap(({ name, after }) => (after ? { name, after } : []));
  const graph = {
    root,
    places,
    rests,
    safe,
    firstPlays,
    timeouts,
    listeners,
    match: spec.match,
    plugins: [...plugins],
    warnings: [],
  };
  return typeof RESTPOINT_CHECKED === "undefined" ? checked(graph, spec, build.problems) : graph;
}

function checked(graph: Graph, spec: GraphSpec, problems: Set<string>): Graph {
  const flows = new Map(graph.places.filter((place) => place.kind === "flow").map((place) => [place.def, place]));
  const warnings = [...flows.keys()].flatMap(({ id, nodes }) => {
    const count = Object.keys(nodes).length;
    return count > COMFORTABLE_NODES ? `Flow "${id}" has ${count} nodes. Split it into sub-flows of 7 to 15.` : [];
  });
  for (const problem of [
    ...[...flows.values()].flatMap(checkFlow),
    ...checkBarriers(graph),
    ...checkGame(graph, spec),
    ...checkCycles(graph),
  ]) {
    problems.add(problem);
  }
  if (problems.size === 0) return { ...graph, warnings };
  const count = problems.size === 1 ? "a problem" : `${problems.size} problems`;
  throw new RestpointError("bad-graph", `The graph has ${count}:\n- ${[...problems].join("\n- ")}`);
}
