// Which screens are showing: the rest node's, over those of the rest nodes beneath it.
import { containersOf, findRest, type Graph, type NodePlace, type Position } from "../../../src/core/graph";
import type { Screen, View } from "../view";

/** One screen on the stack. */
export interface Layer {
  readonly place: NodePlace;
  /** The position as it would be with nothing over this screen. */
  readonly position: Position;
  readonly screen: Screen | undefined;
}

/** The screen or scene for `path` in a view or in one of its `views`. `path` is that of `place` or of a flow around it. */
export function lookUp<T>(
  view: View,
  place: NodePlace,
  tableOf: (view: View) => Readonly<Record<string, T>>,
  path = place.path,
  top = true,
): T | undefined {
  const container = top ? undefined : containersOf(place).findLast(({ def }) => def === view.flow);
  const name = container ? path.slice(container.path.length + 1) : path;
  if ((top || container) && Object.hasOwn(tableOf(view), name)) return tableOf(view)[name];
  return view.views.map((inner) => lookUp(inner, place, tableOf, path, false)).find(Boolean);
}

const blank: Screen = () => null;

// A rest node that has a scene needs no screen.
function screenOf(view: View, place: NodePlace): Screen | undefined {
  return lookUp(view, place, ({ screens }) => screens) ?? (lookUp(view, place, ({ scenes }) => scenes) && blank);
}

/** A position and those that lie beneath it, the lowest first. */
export function stackOf(position: Position): Position[] {
  return [
    ...position.frames.flatMap(({ over }, depth) => (over ? { ...over, frames: position.frames.slice(0, depth) } : [])),
    position,
  ];
}

/** The layers of a position, the lowest first. */
export function layersOf(view: View, graph: Graph, position: Position): Layer[] {
  const layers = stackOf(position).flatMap((each) => {
    const place = findRest(graph, { path: each.path, frames: position.frames });
    return place ? { place, position: each, screen: screenOf(view, place) } : [];
  });
  const shown = layers.filter((layer) => layer.screen || layer === layers.at(-1));
  return shown.slice(
    Math.max(
      0,
      shown.findLastIndex(({ screen }) => screen?.page),
    ),
  );
}
