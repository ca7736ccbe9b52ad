// A place is one use of a node, flow or feature slot: its definition at one path, with its edges resolved.
import type { Shape } from "../../data";
import type { Contribution } from "./feature";
import type { FeatureSlotDef, FlowDef } from "./flow";
import type { AnswerRule, NodeDef, Outcome, StateTypes } from "./node";

/** Where an outcome leads: to a place in the same flow, or out of that flow. */
export interface Link {
  readonly to: Place | undefined;
  readonly exit: string | undefined;
  readonly map: ((payload: unknown) => unknown) | undefined;
}

interface PlaceBase {
  readonly name: string;
  readonly path: string;
  /** It is part of a detour: it is called from `anywhere`, or lies inside something that is. */
  readonly detour: boolean;
  readonly links: Map<string, Link>;
}

/** What a rest node does with an intent or an event type. */
export interface Trigger {
  readonly name: string;
  readonly shape: Shape | undefined;
  readonly rule: AnswerRule<StateTypes, unknown, unknown> | undefined;
  /** The `anywhere` node or sub-flow to call, if the rest node doesn't list the name itself. */
  readonly calls: Place | undefined;
  /** Something reads its payload. If nothing does, the answer is listed with none, and refuses one. */
  readonly takesPayload: boolean;
  /** Its payloads where they don't depend on the state, once they have been listed; `null` if they can't be. */
  payloads?: readonly unknown[] | null;
}

/** A node at its path. */
export interface NodePlace extends PlaceBase {
  readonly kind: "node";
  readonly def: NodeDef;
  readonly parent: FlowPlace;
  readonly out: Readonly<Record<string, (payload?: unknown) => Outcome>>;
  readonly answers: Map<string, Trigger>;
  readonly events: Map<string, Trigger>;
}

/** A flow at its path. A contribution shares the path of its slot. */
export interface FlowPlace extends PlaceBase {
  readonly kind: "flow";
  readonly def: FlowDef;
  readonly parent: FlowPlace | FeatureSlotPlace | undefined;
  readonly contribution: Contribution | undefined;
  /** Its nodes, and what it calls from `anywhere`. */
  readonly children: Map<string, Place>;
}

/** A feature slot at its path. */
export interface FeatureSlotPlace extends PlaceBase {
  readonly kind: "slot";
  readonly def: FeatureSlotDef;
  readonly parent: FlowPlace;
  readonly flows: FlowPlace[];
}

/** A node, a flow or a feature slot at its path. */
export type Place = NodePlace | FlowPlace | FeatureSlotPlace;

/** An answer that its rest node takes. */
export interface Accepted {
  readonly ok: true;
  readonly trigger: Trigger;
  /** A private copy, as it was given. */
  readonly given: unknown;
  /** As the trigger's own schema returns it. */
  readonly payload: unknown;
  readonly seat: string | undefined;
  /** Whether `toAnswer` writes the seat out. It doesn't if the game has no `seats` and only one is in turn. */
  readonly named: boolean;
}

/** The sub-flows and slots that a place lies in, outermost first, without the main flow. */
export function containersOf(place: Place): (FlowPlace | FeatureSlotPlace)[] {
  const containers: (FlowPlace | FeatureSlotPlace)[] = [];
  for (let at = place.parent; at?.parent; at = at.parent) containers.unshift(at);
  return containers;
}

/** The id by which a frame tells the contributions of one slot apart. */
export function contributionId(place: Place): string | undefined {
  return place.kind === "flow" ? place.contribution?.flow.id : undefined;
}

/** The start node of a flow that has passed the checks. */
export function startOf(flow: FlowPlace): Place {
  return flow.children.get(flow.def.start) as Place;
}

/** The shape of what a place receives. */
export function inputOf(place: Place): Shape | undefined {
  if (place.kind === "slot") return place.flows.map(inputOf).find(Boolean);
  if (place.kind === "node") return place.def.input;
  const start = place.children.get(place.def.start);
  return place.def.input ?? (start && inputOf(start));
}

/** The outcomes of a place that take an edge. */
export function outcomesOf({ def }: Pick<Place, "def">): string[] {
  if (def.kind === "slot") return ["done"];
  const names = Object.keys(def.outcomes);
  return def.kind === "node" && def.answers ? names.filter((name) => !def.answers?.[name]?.run) : names;
}

/** Whether a place is a rest node. */
export function isRest(place: Place | undefined): place is NodePlace {
  return place?.kind === "node" && place.def.rest === true;
}
