// A node at its path. What only play needs of it is made on the first visit, so a large graph starts quickly.
import type { NodeDef } from "./node";
import { type Door, type FlowPlace, inputOf, type Link, type NodePlace, type Place } from "./place";

type Doors = Pick<NodePlace, "answers" | "events">;

function doorsOf({ def, parent }: NodePlace): Doors {
  const doors: Doors = { answers: new Map(), events: new Map() };
  if (!def.rest) return doors;
  const { outcomes, answers = {}, inbox = [] } = def;
  const own = new Set([...Object.keys(outcomes), ...Object.keys(answers)]);
  for (const name of own) {
    const shape = Object.hasOwn(outcomes, name) ? outcomes[name] : undefined;
    const rule = Object.hasOwn(answers, name) ? answers[name] : undefined;
    (inbox.includes(name) ? doors.events : doors.answers).set(name, { name, shape, rule, calls: undefined });
  }
  for (let flow: Place | undefined = parent; flow; flow = flow.parent) {
    if (flow.kind !== "flow" || !flow.def.anywhere) continue;
    for (const side of ["answers", "events"] as const) {
      for (const name of Object.keys(flow.def.anywhere[side] ?? {})) {
        const calls = flow.children.get(name);
        if (!calls || own.has(name) || doors[side].has(name)) continue;
        const door: Door = { name, shape: inputOf(calls), rule: undefined, calls };
        doors[side].set(name, door);
      }
    }
  }
  return doors;
}

function outOf({ outcomes }: NodeDef): NodePlace["out"] {
  return Object.fromEntries(Object.keys(outcomes).map((outcome) => [outcome, (payload) => ({ outcome, payload })]));
}

/** The one kind of `NodePlace`. */
export class PlacedNode implements NodePlace {
  readonly kind = "node";
  readonly name: string;
  readonly path: string;
  readonly detour: boolean;
  readonly links = new Map<string, Link>();
  readonly def: NodeDef;
  readonly parent: FlowPlace;
  #doors: Doors | undefined;
  #out: NodePlace["out"] | undefined;

  constructor(name: string, path: string, detour: boolean, def: NodeDef, parent: FlowPlace) {
    this.name = name;
    this.path = path;
    this.detour = detour;
    this.def = def;
    this.parent = parent;
  }

  get answers(): Doors["answers"] {
    this.#doors ??= doorsOf(this);
    return this.#doors.answers;
  }

  get events(): Doors["events"] {
    this.#doors ??= doorsOf(this);
    return this.#doors.events;
  }

  get out(): NodePlace["out"] {
    this.#out ??= outOf(this.def);
    return this.#out;
  }
}
