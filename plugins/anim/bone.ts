// The joint of a rig.
import { RestpointError } from "../../src/core/data";
import { type NodeOptions, type Point, SceneNode } from "../scene-tree";

/** What a bone is made with. */
export interface BoneOptions extends NodeOptions {
  length?: number | undefined;
}

/** A node that reaches `length` along its own x axis. It draws nothing. */
export class Bone2D extends SceneNode {
  #length = 0;

  constructor(options: BoneOptions = {}) {
    super(options);
    this.length = options.length ?? 0;
  }

  get length(): number {
    return this.#length;
  }
  set length(value: number) {
    if (!(value >= 0 && value < Infinity))
      throw new RestpointError(
        "bad-argument",
        `The bone "${this.name}" can't be ${value} long. Use a number from 0 up.`,
      );
    this.#length = value;
    this.invalidate();
  }
  /** Where its far end is, in world coordinates. */
  get tip(): Point {
    return this.toWorld({ x: this.#length, y: 0 });
  }
}
