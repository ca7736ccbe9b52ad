// Finds cycles that could run for ever: those with no rest node and no node that `repeats`, across sub-flows too.
import type { Graph } from "./graph";
import type { FeatureSlotPlace, Place } from "./place";

function fromSlot(slot: FeatureSlotPlace, index: number): Place[] {
  const flow = slot.flows[index];
  if (!flow) return afterOutcome(slot, "done");
  return flow.contribution?.when ? [flow, ...fromSlot(slot, index + 1)] : [flow];
}

function afterOutcome(place: Place, outcome: string): Place[] {
  const { parent } = place;
  if (place.kind === "flow" && parent?.kind === "slot") return fromSlot(parent, parent.flows.indexOf(place) + 1);
  const link = place.links.get(outcome);
  if (parent && link?.exit !== undefined) return afterOutcome(parent, link.exit);
  return link?.to ? [link.to] : [];
}

/** The places that can be entered straight after this one, unless it breaks a cycle. */
function nextOf(place: Place): Place[] {
  if (place.kind === "slot") return fromSlot(place, 0);
  if (place.kind === "flow") return [place.children.get(place.def.start) ?? []].flat();
  if (place.def.rest || place.def.repeats) return [];
  return [...place.links.keys()].flatMap((outcome) => afterOutcome(place, outcome));
}

/** One sentence for each cycle found. */
export function* checkCycles({ places }: Graph): Generator<string> {
  const done = new Set<Place>();
  for (const first of places) {
    if ((first.kind === "node" && first.def.rest) || done.has(first)) continue;
    // An explicit stack, since a chain of nodes can be longer than the call stack is deep.
    const stack = [{ place: first, next: nextOf(first) }];
    const open = new Set([first]);
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      const place = top.next.pop();
      if (!place) {
        done.add(top.place);
        open.delete(top.place);
        stack.pop();
      } else if (open.has(place)) {
        const cycle = stack.slice(stack.findIndex((entry) => entry.place === place)).map((entry) => entry.place.path);
        const flow = place.parent?.kind === "slot" ? place.parent.parent : place.parent;
        yield `Flow "${flow?.def.id}": node "${place.name}" is on a cycle with no rest node (${[...cycle, place.path].join(" → ")}). ` +
          "Add a rest node, or `repeats` to one of its nodes.";
      } else if (!done.has(place)) {
        open.add(place);
        stack.push({ place, next: nextOf(place) });
      }
    }
  }
}
