// Keeps the children of one group in step with a run of commands.
import { type Batch, type DrawCommand, type Piece, sameTransform } from "../../scene-tree";
import { sameLook, snapshotOf } from "../same-command";
import { matrixOf, partOf } from "./command";
import { createElement, patchAttributes, patchElement } from "./dom";
import { matchCommands, unmoved } from "./match";
import { type Part, part } from "./part";

interface Shape {
  readonly id: string;
  command: Piece;
  snapshot: DrawCommand;
  part: Part;
  element: SVGElement;
}

interface Group {
  command: Piece;
  readonly snapshot: Batch;
  readonly element: SVGElement;
  show(batch: Batch): void;
}

type Entry = Shape | Group;

/** Returns the function that makes `group` show a batch. While the batch only slides, so does the group. */
function createSlide(group: SVGElement, nextId: () => string): Group["show"] {
  const show = createBand(group, nextId);
  let shown: Batch["edition"] | undefined;
  let place = {};
  return ({ edition, commands, x, y }) => {
    if (edition !== shown) show(commands, 0, commands.length);
    shown = edition;
    const next = { transform: `translate(${x} ${y})` };
    patchAttributes(group, place, next);
    place = next;
  };
}

function update(entry: Shape, command: DrawCommand): void {
  const { snapshot } = entry;
  if (!sameLook(snapshot, command)) {
    const next = partOf(command, entry.id);
    entry.element = patchElement(entry.element, entry.part, next);
    entry.part = next;
    entry.snapshot = snapshotOf(command);
  } else if (!sameTransform(snapshot.transform, command.transform)) {
    const transform = matrixOf(command.transform);
    entry.element.setAttribute("transform", transform);
    Object.assign(entry.part.attributes, { transform });
    Object.assign(snapshot.transform, command.transform);
  }
}

/** Returns the function that makes `group` show the commands from `start` up to `end`. */
export function createBand(group: SVGElement, nextId: () => string) {
  let entries: Entry[] = [];

  function create(command: Piece): Entry {
    if (command.kind === "batch") {
      const element = createElement(group.ownerDocument, part("g", {}));
      return { command, snapshot: command, element, show: createSlide(element, nextId) };
    }
    const id = nextId();
    const made = partOf(command, id);
    const element = createElement(group.ownerDocument, made);
    return { id, command, snapshot: snapshotOf(command), part: made, element };
  }

  function rearrange(old: readonly Entry[], commands: readonly Piece[], before: Element | null): Entry[] {
    const sources = matchCommands(old, commands);
    const [kept, staying] = [new Set(sources), unmoved(sources)];
    for (const [source, { element }] of old.entries()) if (!kept.has(source)) element.remove();
    const next = commands.map((command, at) => Object.assign(old[sources[at] ?? -1] ?? create(command), { command }));
    next.reduceRight((follower, { element }, at) => {
      if (!staying.has(at)) group.insertBefore(element, follower);
      return element;
    }, before);
    return next;
  }

  return (commands: readonly Piece[], start: number, end: number): void => {
    const shared = Math.min(entries.length, end - start);
    let head = 0;
    while (head < shared && entries[head]?.command === commands[start + head]) head++;
    if (head < entries.length || start + head < end) {
      let tail = 0;
      while (head + tail < shared && entries.at(-1 - tail)?.command === commands[end - 1 - tail]) tail++;
      const after = entries.slice(entries.length - tail);
      const old = entries.slice(head, entries.length - tail);
      const middle = rearrange(old, commands.slice(start + head, end - tail), after[0]?.element ?? null);
      entries = entries.slice(0, head).concat(middle, after);
    }
    for (const entry of entries) {
      const { command } = entry;
      if (command.kind !== "batch" && "id" in entry) update(entry, command);
      else if (command.kind === "batch" && "show" in entry) entry.show(command);
    }
  };
}
