// An overlay that shows a rig's bones.
import { type DrawCommand, type NodeOptions, SceneNode, type Transform } from "../scene-tree";
import { Bone2D } from "./bone";

/** What a skeleton overlay is made with. */
export interface SkeletonDebugOptions extends NodeOptions {
  /** By default, the overlay's parent. */
  rig?: SceneNode | undefined;
  color?: string | undefined;
}

/** Draws each bone of a rig as a wedge, and its pivot as a dot, at a `z` of 1,000,000 by default. */
export class SkeletonDebug extends SceneNode {
  readonly #rig: SceneNode | undefined;
  readonly #color: string;

  constructor(options: SkeletonDebugOptions = {}) {
    super({ ...options, z: options.z ?? 1e6 });
    this.#rig = options.rig;
    this.#color = options.color ?? "#3df2ff";
  }

  override draw(out: DrawCommand[], wt: Readonly<Transform>): void {
    const paint = { stroke: this.#color, strokeWidth: 1, round: true, z: this.z, transform: wt };
    (this.#rig ?? this.parent)?.walk((bone) => {
      if (!(bone instanceof Bone2D)) return;
      const { length } = bone;
      const half = Math.min(3, length / 6);
      const place = (x: number, y: number) => this.toLocal(bone.toWorld({ x, y }));
      const pivot = place(bone.pivot.x, bone.pivot.y);
      if (!Number.isFinite(pivot.x + pivot.y)) return;
      const corners = [place(0, 0), place(length / 5, half), place(length, 0), place(length / 5, -half)];
      out.push({ kind: "poly", points: corners.flatMap(({ x, y }) => [x, y]), closed: true, ...paint });
      out.push({ kind: "circle", cx: pivot.x, cy: pivot.y, radius: 1.5, fill: this.#color, ...paint });
    });
  }
}
