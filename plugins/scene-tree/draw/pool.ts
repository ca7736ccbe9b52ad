import type { SceneNode } from "../node";

/** Reuses nodes under one parent. A released node stays in the tree, hidden and stopped. */
export class NodePool<T extends SceneNode> {
  readonly #parent: SceneNode;
  readonly #make: () => T;
  readonly #used = new Set<T>();
  readonly #spare: { readonly node: T; readonly pauseMode: T["pauseMode"] }[] = [];

  constructor(parent: SceneNode, make: () => T) {
    this.#parent = parent;
    this.#make = make;
  }

  /** How many nodes are in use. */
  get size(): number {
    return this.#used.size;
  }

  /** A visible node, as it was left, or else a new one. */
  acquire(): T {
    const spare = this.#spare.pop();
    const node = spare?.node ?? this.#make();
    if (spare) node.pauseMode = spare.pauseMode;
    if (node.parent !== this.#parent) this.#parent.addChild(node);
    node.visible = true;
    this.#used.add(node);
    return node;
  }

  /** Gives a node back. It does nothing if the node isn't in use. */
  release(node: T): void {
    if (!this.#used.delete(node)) return;
    this.#spare.push({ node, pauseMode: node.pauseMode });
    node.visible = false;
    node.pauseMode = "stopped";
  }

  /** Gives every node back. */
  releaseAll(): void {
    for (const node of this.#used) this.release(node);
  }
}
