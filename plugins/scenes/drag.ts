// Carries a node to a target, and sends the answer that the two make together.
import type { Answer } from "../../src/core/graph";
import type { Gate, Verdict } from "../flow";
import type { GestureHandlers } from "../input";
import type { Point, SceneNode, SceneTree } from "../scene-tree";
import type { Locator } from "./locator";
import { sendGesture } from "./send";
import type { Visit } from "./visit";

/** One end of a drag and drop. */
export interface Half {
  readonly intent?: string | undefined;
  readonly payload?: object | undefined;
}

/** The answer that a drag and a drop make together. The drop's intent and keys win. */
export function joinHalves(drag: Half, drop: Half): Answer {
  const payload = (drag.payload || drop.payload) && { ...drag.payload, ...drop.payload };
  return { intent: drop.intent ?? drag.intent ?? "", payload };
}

/** What a drag needs from outside the scene. */
export interface Carrier {
  /** Leaves a node's position to the caller, until the returned function lets it glide to where it then belongs. */
  carry(node: SceneNode): () => void;
  /** Hears what the gate made of a gesture, so that a refusal can be explained. */
  explain?(verdict: Verdict): void;
}

/** The scene that a node is dragged in. */
export interface DragScene {
  readonly tree: SceneTree;
  readonly gate: Gate;
  readonly carrier: Carrier;
  readonly visit: Visit;
}

const LIFT = 1e6;

/** Raises a subtree above the rest, and returns the function that lowers it. */
function lift(top: SceneNode): () => void {
  const heights = new Map<SceneNode, number>();
  top.walk((node) => {
    heights.set(node, node.z);
    node.z += LIFT;
  });
  return () => {
    // The state may have given a node a new height meanwhile.
    for (const [node, z] of heights) if (node.z === z + LIFT) node.z = z;
  };
}

/** The handlers that drag `node`, which was touched at `down`. */
export function dragHandlers(scene: DragScene, locator: Locator, node: SceneNode, down: Point): GestureHandlers {
  const { gate, carrier, visit } = scene;
  const { gestures } = visit;
  const space = node.parent ?? visit.root;
  const start = locator.within(space, down);
  const grip = { x: node.pos.x - start.x, y: node.pos.y - start.y };
  const lit = new Map<SceneNode, "legal" | "over">();
  let releases: (() => void)[] = [];
  let legal: { readonly state: unknown; readonly targets: ReadonlySet<SceneNode> } | undefined;

  function answerAt(target: SceneNode): Answer | undefined {
    const [drag, drop] = [gestures.get(node)?.drag, gestures.get(target)?.drop];
    return drag && drop && target !== node && node.context ? joinHalves(drag, drop) : undefined;
  }

  function legalTargets(): ReadonlySet<SceneNode> {
    const { state } = scene.tree.context;
    if (legal?.state === state) return legal.targets;
    const targets = new Set<SceneNode>();
    visit.root.walk((each) => {
      const answer = answerAt(each);
      if (answer && gate.can(answer).ok) targets.add(each);
    });
    if (!gate.busy) legal = { state, targets };
    return targets;
  }

  function light(targets: ReadonlySet<SceneNode>, over?: SceneNode): void {
    for (const target of new Set([...lit.keys(), ...targets])) {
      const next = target === over ? "over" : targets.has(target) ? "legal" : undefined;
      if (next === lit.get(target)) continue;
      if (next) lit.set(target, next);
      else lit.delete(target);
      gestures.get(target)?.highlight?.(next);
    }
  }

  function letGo(): void {
    for (const release of releases.splice(0)) release();
    light(new Set());
  }

  return {
    dragStart() {
      releases = [carrier.carry(node), lift(node)];
    },
    dragMove(point) {
      const { x, y } = locator.within(space, point);
      node.pos = { x: x + grip.x, y: y + grip.y };
      const targets = legalTargets();
      const over = locator.under(point).find((each) => targets.has(each));
      light(targets, over);
    },
    dragEnd(point) {
      const answers = locator.under(point).flatMap((target) => answerAt(target) ?? []);
      letGo();
      const sent = sendGesture(gate, gestures.get(node), answers);
      if (sent) carrier.explain?.(sent.verdict);
    },
    dragCancel: letGo,
  };
}
