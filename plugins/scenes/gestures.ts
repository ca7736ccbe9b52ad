// Turns a pointer on the playfield into answers.
import type { Flow } from "../../src/core/graph";
import type { Gate } from "../flow";
import { type Direction, type GestureHandlers, isRefused } from "../input";
import type { Playfield } from "../renderer";
import type { Point, SceneNode, SceneTree } from "../scene-tree";
import type { AnswerIn, HalfIn } from "./answers";
import { type Carrier, dragHandlers } from "./drag";
import { sendGesture } from "./send";
import type { Visit } from "./visit";

type Answers<G extends Flow> = AnswerIn<G> | readonly AnswerIn<G>[] | undefined;

/** An answer, a list of which the first legal one is sent, or a function of the point in the node's own space. */
export type AnswersAt<G extends Flow = Flow> = Answers<G> | ((point: Point) => Answers<G>);

/** What gestures on a node mean. */
export interface NodeGestures<G extends Flow = Flow> {
  /** What a screen reader calls the node: words, or a message id. By default, its name. */
  readonly label?: string | undefined;
  /** With `false` the keyboard passes the node by, as when keys or buttons offer the same moves. */
  readonly focus?: boolean | undefined;
  readonly tap?: AnswersAt<G>;
  readonly longPress?: AnswersAt<G>;
  /** An entry for each way, or a function of the way and of the point where the swipe began. */
  readonly swipe?: { readonly [Way in Direction]?: AnswersAt<G> } | ((way: Direction, point: Point) => Answers<G>);
  /** Lets the node be dragged, with this half of an answer. */
  readonly drag?: HalfIn<G> | undefined;
  /** Makes the node a target. Its `intent` and the keys of its `payload` win over those of the `drag`. */
  readonly drop?: HalfIn<G> | undefined;
  /** Hears an answer of this node's gestures that the gate turned down, unless it was only busy. */
  refused?(answer: AnswerIn<G>): void;
  /** Hears whether the node is a legal target of the drag under way, or the one under the pointer. */
  highlight?(state: "legal" | "over" | undefined): void;
}

/** What gestures are read against. */
export interface Field {
  readonly world: SceneTree;
  readonly renderer: Playfield;
  readonly gate: Gate;
  readonly carrier: Carrier;
  readonly visit: Visit;
}

/** Where a pointer is, in terms of the scene. */
export interface Locator {
  /** The nodes under a point of the window, the topmost first, each followed by its ancestors. The root is last. */
  under(client: Point): SceneNode[];
  /** A point of the window in a node's own space. */
  within(node: SceneNode, client: Point): Point;
}

function lineOf(node: SceneNode | undefined): SceneNode[] {
  return node ? [node, ...lineOf(node.parent)] : [];
}

/** A point of the design frame in a node's own space. */
export function localPoint(world: SceneTree, node: SceneNode, point: Point): Point {
  return node.toLocal(lineOf(node).some(({ screenSpace }) => screenSpace) ? point : world.screenToWorld(point));
}

function swipeTo({ swipe }: NodeGestures, way: Direction): AnswersAt {
  return typeof swipe === "function" ? (point) => swipe(way, point) : swipe?.[way];
}

function createLocator({ world, renderer, visit: { root } }: Field): Locator {
  return {
    under({ x, y }) {
      const point = renderer.toDesign(x, y);
      // What lies beyond the frame isn't drawn, so it can't be touched from the bars.
      const inside = point.x >= 0 && point.y >= 0 && point.x <= world.width && point.y <= world.height;
      return [...(inside ? world.hit(point) : []).flatMap(lineOf).filter((node) => node !== root), root];
    },
    within: (node, { x, y }) => localPoint(world, node, renderer.toDesign(x, y)),
  };
}

/** The handlers for a pointer that goes down at a point of the window. Each gesture goes to the topmost node that has it. */
export function gesturesAt(field: Field, down: Point): GestureHandlers {
  const { gate, carrier, visit } = field;
  const locator = createLocator(field);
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
    ...(dragged && dragHandlers(field, locator, dragged, down)),
  };
}
