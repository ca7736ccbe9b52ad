// The graph checks. Each returns every problem that it finds, as sentences.
import { quoteAll } from "../../data";
import type { FlowDef, PieceDef } from "./flow";
import type { Graph, GraphSpec } from "./graph";
import { type FlowPlace, isRest, type NodePlace, outcomesOf, type Place } from "./place";

/** Whether a value came from `defineNode`, `defineFlow` or `slot`. */
export function isPiece(value: PieceDef | undefined): value is PieceDef {
  return value?.kind === "node" || value?.kind === "flow" || value?.kind === "slot";
}

/** What a flow calls from `anywhere`, by name. */
export function detoursOf({ anywhere }: FlowDef): [string, PieceDef][] {
  return [...Object.entries(anywhere?.answers ?? {}), ...Object.entries(anywhere?.events ?? {})];
}

// Plain lists, which a build drops along with the checks. It would keep a `new Set`.
const NODE_KEYS = [
  "input",
  "outcomes",
  "run",
  "rest",
  "checkpoint",
  "inbox",
  "answers",
  "seat",
  "timeout",
  "over",
  "recover",
  "reopen",
  "barrier",
  "repeats",
  "sim",
  "endsUndo",
];
const RULE_KEYS = ["options", "when", "run"];
const TIMEOUT_KEYS = ["after", "outcome", "early"];
const REST_ONLY = ["checkpoint", "over", "inbox", "answers", "recover", "reopen", "sim", "seat", "timeout"];
const NOT_REST = ["barrier", "repeats"];

/** Records a problem with the node of this name. */
type Report = (name: string, problem: string) => void;

/** A misspelt `barrier` or `when` would otherwise be ignored. */
function checkKey(key: string, known: readonly string[], where: string, name: string, report: Report): void {
  if (key !== "kind" && !known.includes(key))
    report(name, `has "${key}"${where}, which is none of ${quoteAll(known)}.`);
}

function checkNode({ def, name }: NodePlace, report: Report): void {
  if (def.rest && def.run) report(name, "is a rest node, which has no body. Move `run` to a node of its own.");
  if (!def.rest && typeof def.run !== "function") report(name, "needs a `run` body, or `rest: true`.");
  for (const key in def) {
    checkKey(key, NODE_KEYS, "", name, report);
    if ((def.rest ? NOT_REST : REST_ONLY).includes(key) && def[key as keyof typeof def])
      report(name, `has \`${key}\`, which is ${def.rest ? "not" : "only"} for rest nodes.`);
  }
  if (def.seat !== undefined && typeof def.seat !== "function")
    report(name, "needs its `seat` as a function: () => name.");
  if (def.timeout) {
    const { after, outcome, early } = def.timeout;
    for (const key in def.timeout) checkKey(key, TIMEOUT_KEYS, " in its timeout", name, report);
    if (early !== undefined && typeof early !== "function") report(name, "needs its timeout's `early` as a function.");
    if (typeof after !== "function" && !(Number.isFinite(after) && after > 0))
      report(name, `has a timeout after ${after}, which must be milliseconds above 0, or a function that gives them.`);
    if (!Object.hasOwn(def.outcomes, outcome))
      report(name, `has a timeout with the outcome "${outcome}", which is not one of its outcomes.`);
  }
  if (def.repeats !== undefined && !(Number.isInteger(def.repeats) && def.repeats > 0))
    report(name, `has repeats: ${def.repeats}, which must be a whole number above 0.`);
  for (const type of def.inbox ?? []) {
    if (!Object.hasOwn(def.outcomes, type))
      report(name, `lists "${type}" in its inbox, which is not one of its outcomes.`);
  }
  for (const [intent, rule] of def.answers ? Object.entries(def.answers) : []) {
    const has = `has a rule for "${intent}", which`;
    if (def.inbox?.includes(intent) || def.timeout?.outcome === intent)
      report(name, `${has} is an event and can't be answered.`);
    else if (typeof rule !== "object" || rule === null)
      report(name, `${has} must be an object: { options?, when?, run? }.`);
    else if (!rule.run && !Object.hasOwn(def.outcomes, intent))
      report(name, `${has} is neither an outcome nor a small action with \`run\`.`);
    else for (const key in rule) checkKey(key, RULE_KEYS, ` in its rule for "${intent}"`, name, report);
  }
}

/** Whether an outcome goes straight to a rest node of the same flow, or back to the one that called from `anywhere`. */
function restsAfter(place: Place, outcome: string, exited: boolean): boolean {
  const { parent } = place;
  const link = place.links.get(outcome);
  if (!link) return parent?.kind === "flow" && !Object.hasOwn(parent.def.nodes, place.name);
  return link.exit !== undefined && parent ? restsAfter(parent, link.exit, true) : !exited && isRest(link.to);
}

/** The barriers that don't lead straight to rest. That can depend on where their flow is used. */
export function* checkBarriers({ places }: Graph): Generator<string> {
  for (const place of places) {
    if (place.kind !== "node" || !place.def.barrier) continue;
    for (const outcome of place.links.keys()) {
      if (restsAfter(place, outcome, false)) continue;
      yield `Flow "${place.parent.def.id}": node "${place.name}" is a barrier, so its edge "${outcome}" must lead to a rest node of the same flow.`;
    }
  }
}

function checkEdges(place: Place, flow: FlowPlace, report: Report): void {
  const { nodes, edges, outcomes } = flow.def;
  const { name, links } = place;
  // Tells an entry of `nodes` from one of `anywhere`. Inside a detour every place is marked as one, so the name decides.
  const isNode = (each: Place): boolean => !each.detour || Object.hasOwn(nodes, each.name);
  const taken = outcomesOf(place);
  for (const outcome of taken)
    if (!links.has(outcome) && isNode(place)) report(name, `has no edge for its outcome "${outcome}".`);
  links.forEach(({ to, exit, map }, outcome) => {
    if (map !== undefined && typeof map !== "function")
      report(name, `has an edge "${outcome}" whose \`map\` is no function.`);
    if (!taken.includes(outcome))
      report(name, `has an edge "${outcome}", but the outcomes that take one are ${quoteAll(taken)}.`);
    else if (exit !== undefined) {
      if (!flow.parent) report(name, `exits with "${exit}", but the main flow has nowhere to exit to.`);
      else if (!Object.hasOwn(outcomes, exit))
        report(name, `exits with "${exit}", which is not in the flow's \`outcomes\`.`);
    } else if (!to || !isNode(to)) {
      const written = edges[name]?.[outcome];
      const target = JSON.stringify(typeof written === "object" && written && "to" in written ? written.to : written);
      const known = quoteAll(Object.keys(nodes));
      report(name, `has an edge "${outcome}" to ${target}, which is no node of the flow. Its nodes are ${known}.`);
    }
  });
}

function unreachable({ def, children }: FlowPlace): Place[] {
  const reached = new Set<Place>();
  const reach = (place: Place | undefined): unknown => place && reached.add(place);
  for (const name of [def.start, ...detoursOf(def).map(([name]) => name)]) reach(children.get(name));
  for (const { links } of reached) for (const { to } of links.values()) reach(to);
  return reached.size === children.size ? [] : [...children.values()].filter((place) => !reached.has(place));
}

/** What is wrong inside one flow. */
export function checkFlow(flow: FlowPlace): string[] {
  const { id, nodes, edges, start } = flow.def;
  const problems: string[] = [];
  const report: Report = (name, problem) => void problems.push(`Flow "${id}": node "${name}" ${problem}`);
  function checkPiece(name: string, piece: PieceDef | undefined): void {
    if (!isPiece(piece)) report(name, "must come from defineNode, defineFlow or slot.");
    else if (flow.children.get(name)?.def !== piece) report(name, "has the name of another node or `anywhere` entry.");
    if (name === "" || name.includes("/")) report(name, 'needs a name that is not empty and has no "/".');
  }

  for (const name of Object.keys(nodes)) checkPiece(name, nodes[name]);
  for (const key in flow.def.anywhere) {
    if (key !== "answers" && key !== "events")
      problems.push(`Flow "${id}": \`anywhere\` has "${key}", which must be inside \`answers\` or \`events\`.`);
  }
  for (const [name, piece] of detoursOf(flow.def)) checkPiece(name, piece);
  for (const name of Object.keys(edges)) {
    if (!flow.children.has(name) && !Object.hasOwn(nodes, name)) report(name, "has edges, but is not in `nodes`.");
  }
  for (const place of flow.children.values()) {
    checkEdges(place, flow, report);
    if (place.kind === "node") checkNode(place, report);
  }
  if (!Object.hasOwn(nodes, start)) report(start, "is the start, but is not in `nodes`.");
  else for (const { name } of unreachable(flow)) report(name, `can't be reached from the start, "${start}".`);
  return problems;
}

/** What is wrong between a game's flows, features, plugins and `safeNode`. */
export function* checkGame(
  { places, safe, root }: Graph,
  { features, pluginNames, safeNode }: GraphSpec,
): Generator<string> {
  const flows = new Map<string, FlowPlace>();
  const slots = new Set<string>();
  for (const place of places) {
    if (place.kind === "slot") slots.add(place.def.name);
    if (place.kind !== "flow") continue;
    const first = flows.get(place.def.id) ?? place;
    flows.set(place.def.id, first);
    if (first.def !== place.def) {
      yield `Flow "${place.def.id}": two different flows have this id, at "${first.path || "the top"}" and "${place.path}".`;
    }
  }
  const taken = new Map<string, string>();
  const named = new Set<string>();
  for (const { name, contribute } of features) {
    if (flows.has(name)) yield `Feature "${name}" has the id of flow "${name}". Rename one.`;
    if (pluginNames.includes(name)) yield `Feature "${name}" has the name of a plugin. Rename one.`;
    if (named.has(name)) yield `Feature "${name}" is listed twice.`;
    named.add(name);
    for (const { slot, flow, order } of contribute) {
      const what = `Feature "${name}" contributes flow "${flow?.id}" to slot "${slot}"`;
      if (flow?.kind !== "flow") yield `Feature "${name}" must contribute a flow from defineFlow to slot "${slot}".`;
      else if (!slots.has(slot)) yield `${what}, which no flow has. The slots are ${quoteAll(slots)}.`;
      else if (!Number.isFinite(order)) yield `${what} with no \`order\`.`;
      for (const key of [`order ${order}`, `flow "${flow?.id}"`]) {
        const other = taken.get(`${slot}/${key}`);
        if (other !== undefined) yield `${what}, where feature "${other}" already has ${key}. Each needs its own.`;
        taken.set(`${slot}/${key}`, name);
      }
    }
  }
  if (safeNode !== undefined && (!safe?.def.checkpoint || safe.detour)) {
    const paths = places
      .filter((place) => isRest(place) && place.def.checkpoint && !place.detour)
      .map(({ path }) => path);
    yield `Flow "${root.def.id}": safeNode "${safeNode}" is not the path of a checkpoint node. Those are: ${quoteAll(paths)}.`;
  }
}
