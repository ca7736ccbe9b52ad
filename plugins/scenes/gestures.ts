import { type Direction, type GestureHandlers, isRefused } from "../input";
import type { Playfield } from "../renderer";
import type { Point, SceneNode } from "../scene-tree";
import { type DragScene, dragHandlers } from "./drag";
import { createLocator } from "./locator";
import type { AnswersAt, NodeGestures } from "./node-gestures";
import { sendGesture } from "./send";

/** The scene that gestures are made on. */
export interface GestureScene extends DragScene {
  readonly renderer: Playfield;
}

function swipeTo({ swipe }: NodeGestures, way: Direction): AnswersAt {
  return typeof swipe === "function" ? (point) => swipe(way, point) : swipe?.[way];
}

/** The handlers for a pointer that goes down at a point of the window. Each gesture goes to the topmost node that has it. */
export function gesturesAt(scene: GestureScene, down: Point): GestureHandlers {
  const { gate, carrier, visit } = scene;
  const locator = createLocator(scene.tree, scene.renderer, visit.root);
  const nodes = locator.under(down);
  const owner = (kind: keyof NodeGestures): SceneNode | undefined =>
    nodes.find((node) => visit.gestures.get(node)?.[kind]);

  function sender(kind: keyof NodeGestures): (read: (gestures: NodeGestures) => AnswersAt) => void {
    const node = owner(kind);
    const point = node && locator.within(node, down);
    return (read) => {
      // The node may have left since the pointer went down.
      if (!node?.context || !point) return;
      const gestures = visit.gestures.get(node) ?? {};
      const answers = read(gestures);
      const sent = sendGesture(gate, gestures, typeof answers === "function" ? answers(point) : answers);
      if (sent && isRefused(sent.verdict) && !gestures.refused) carrier.explain?.(sent.verdict);
    };
  }

  const [tap, hold, swipe, dragged] = [sender("tap"), sender("longPress"), sender("swipe"), owner("drag")];
  return {
    tap: () => tap((each) => each.tap),
    ...(owner("swipe") && { swipe: (direction: Direction) => swipe((each) => swipeTo(each, direction)) }),
    ...(owner("longPress") && { longPress: () => hold((each) => each.longPress) }),
    ...(dragged && dragHandlers(scene, locator, dragged, down)),
  };
}
