// A node that rests until it is changed, or until what it follows moves.
import { SceneNode } from "../scene-tree";

/** What IK targets and chains share. The scene tree asks a resting one `_disturbed` on each step, in tree order. */
export abstract class Follower extends SceneNode {
  /** Whether what it follows has moved since its last step. */
  abstract get _disturbed(): boolean;

  override invalidate(): void {
    super.invalidate();
    this._wake();
  }

  // The scene tree lists its nodes afresh only when one that is awake comes or goes.
  override _exit(): void {
    this._wake();
    super._exit();
  }
}
