// What a scene declares that gestures on a node mean.
import type { Flow } from "../../src/core/graph";
import type { Direction } from "../input";
import type { Point } from "../scene-tree";
import type { AnswerIn, HalfIn } from "./answers";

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

/** Whether these gestures give a node the keyboard's focus. */
export function takesFocus(gestures: NodeGestures | undefined): boolean {
  return Boolean(
    gestures && gestures.focus !== false && (gestures.tap ?? gestures.longPress ?? gestures.drag ?? gestures.drop),
  );
}
