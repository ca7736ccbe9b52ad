// Runs the hooks of the nodes that have them, in the order of the tree, and knows whether any is due.
import type { Host, PauseMode, SceneNode } from "./node";

/** The time of one step, in seconds. */
export interface Tick {
  readonly scaled: number;
  readonly real: number;
}

function modeOf(node: SceneNode): PauseMode {
  let mode: PauseMode = "inherit";
  for (let above: SceneNode | undefined = node; above && mode !== "stopped"; above = above.parent) {
    if (above.pauseMode !== "inherit") mode = above.pauseMode;
  }
  return mode;
}

// Nothing tells a node that another has moved, so one that rests until then has `_disturbed`, and is asked.
const isDisturbed = (node: SceneNode): boolean => node.processing && "_disturbed" in node && node._disturbed === true;

/** The hooks of one tree. */
export class Schedule {
  /** Set when the list of nodes with hooks must be made again. */
  stale = true;
  readonly #root: SceneNode;
  readonly #host: Host;
  #nodes: SceneNode[] = [];

  constructor(root: SceneNode, host: Host) {
    this.#root = root;
    this.#host = host;
  }

  /** Whether the next step has a hook to run. */
  get due(): boolean {
    return this.#list().some((node) => this.#modeIfRunning(node) && (node._animated || isDisturbed(node)));
  }

  #list(): readonly SceneNode[] {
    if (this.stale) {
      this.stale = false;
      this.#nodes = [];
      this.#root.walk((node) => (node._animated || "_disturbed" in node) && this.#nodes.push(node));
    }
    return this.#nodes;
  }

  #modeIfRunning(node: SceneNode): PauseMode | undefined {
    const mode = node._host === this.#host ? modeOf(node) : "stopped";
    return mode === "always" || (mode === "inherit" && !this.#host.context.paused) ? mode : undefined;
  }

  /** Runs the hooks and then the active camera. Returns whether the camera has further to go. */
  run({ scaled, real }: Tick): boolean {
    const { context, cameras, invalidate, failed } = this.#host;
    for (const node of this.#list()) {
      const mode = this.#modeIfRunning(node);
      if (mode && !node._animated && isDisturbed(node)) node._wake();
      if (!mode || !node._animated) continue;
      const dt = mode === "always" ? real : scaled;
      invalidate(); // A hook may change fields that only the node's own `draw` knows of.
      try {
        node.onProcess?.(dt, context);
        node.onUpdate?.(node, dt, context);
      } catch (error) {
        failed(node, "update", error);
      }
    }
    const camera = cameras.at(-1);
    const mode = camera && this.#modeIfRunning(camera);
    return mode !== undefined && camera?._advance(mode === "always" ? real : scaled, context) === true;
  }
}
