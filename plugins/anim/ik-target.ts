// The node that a chain of bones reaches for.
import { RestpointError } from "../../src/core/data";
import { solveFabrik, solveTwoBoneIK } from "../../src/kit/ik";
import { angleDelta, vec } from "../../src/kit/math";
import type { NodeOptions, Point, SceneNode } from "../scene-tree";
import type { Bone2D } from "./bone";
import { Follower } from "./follower";

/** What an IK target is made with. */
export interface IkTargetOptions extends NodeOptions {
  /** From the root of the limb to its end, each beneath the one before. */
  bones: readonly Bone2D[];
  /** For two bones: 1, the default, turns the second clockwise from the first. It flips with the rig. */
  bendDir?: 1 | -1 | undefined;
}

const into = (space: SceneNode | undefined, point: Point): Point => space?.toLocal(point) ?? point;

function isBeneath(node: SceneNode | undefined, above: SceneNode): boolean {
  return node !== undefined && (node.parent === above || isBeneath(node.parent, above));
}

/** Turns bones so that the last one's tip is at this node. It asks for frames only while something moves. */
export class IkTarget extends Follower {
  readonly bones: readonly Bone2D[];
  #bendDir: 1 | -1 = 1;
  #enabled = true;
  #reached = false;
  /** The joints and the target as the last solution left them. */
  #solved: Point[] = [];

  constructor(options: IkTargetOptions) {
    super(options);
    const { bones, bendDir = 1 } = options;
    if (bones.length === 0 || !bones.slice(0, -1).every((bone, at) => isBeneath(bones[at + 1], bone)))
      throw new RestpointError(
        "bad-argument",
        `The bones of the IK target "${this.name}" aren't a chain. Give one or more, each beneath the one before.`,
      );
    this.bones = [...bones];
    this.bendDir = bendDir;
    this.signal("posed").connect(() => {
      this.solve();
      this.invalidate();
    });
  }

  get bendDir(): 1 | -1 {
    return this.#bendDir;
  }
  set bendDir(value: 1 | -1) {
    if (value !== 1 && value !== -1)
      throw new RestpointError(
        "bad-argument",
        `The IK target "${this.name}" got ${value} as \`bendDir\`. Use 1 or -1.`,
      );
    this.#bendDir = value;
    this.#solved = [];
    this.invalidate();
  }
  /** While it is false, the bones are left to their clip. */
  get enabled(): boolean {
    return this.#enabled;
  }
  set enabled(value: boolean) {
    this.#enabled = value;
    this.invalidate();
  }
  /** Whether the last solution got there. */
  get reached(): boolean {
    return this.#reached;
  }

  /** Turns the bones now. Returns whether anything had moved. */
  solve(): boolean {
    const points = this.#unsolved();
    const target = points?.pop();
    if (!points || !target) return false;
    const goals = this.#goals(points, target);
    const base = this.bones[0]?.parent;
    for (const [at, bone] of this.bones.entries()) {
      const goal = goals[at] ?? target;
      const next = this.bones[at + 1];
      const angleTo = (point: Point): number => vec.angle(vec.sub(into(bone.parent, point), bone.pos));
      bone.rotation += angleDelta(angleTo(next?.toWorld(next.pivot) ?? bone.tip), angleTo(base?.toWorld(goal) ?? goal));
    }
    this.#solved = this.#measure();
    return true;
  }

  override onReady(): void {
    this.solve();
  }

  override onProcess(): void {
    if (!this.solve()) this._rest(IkTarget);
  }

  override get _disturbed(): boolean {
    return this.#unsolved() !== undefined;
  }

  // In the space that the limb hangs from, where no flip or stretch of the rig can be felt.
  #measure(): Point[] {
    const joints = this.bones.map((bone) => bone.toWorld(bone.pivot));
    const points = [...joints, ...this.bones.slice(-1).map(({ tip }) => tip), this.toWorld()];
    return points.map((point) => into(this.bones[0]?.parent, point));
  }

  #unsolved(): Point[] | undefined {
    if (!this.#enabled) return undefined;
    const points = this.#measure();
    if (!points.every(({ x, y }) => Number.isFinite(x + y))) return undefined; // A rig scaled to nothing.
    const moved = points.some((point, at) => !this.#solved[at] || vec.distance(point, this.#solved[at]) > 1e-6);
    return moved ? points : undefined;
  }

  #goals(joints: readonly Point[], target: Point): Point[] {
    const [root, joint, end] = joints;
    const { points, reached } =
      root && joint && end && joints.length === 3 ? this.#bend(root, joint, end, target) : solveFabrik(joints, target);
    this.#reached = reached;
    return points.slice(1);
  }

  #bend(root: Point, joint: Point, end: Point, target: Point): { points: Point[]; reached: boolean } {
    const limb = solveTwoBoneIK(root, target, vec.distance(root, joint), vec.distance(joint, end), this.#bendDir);
    return { points: [root, limb.joint, limb.end], reached: limb.reached };
  }
}
