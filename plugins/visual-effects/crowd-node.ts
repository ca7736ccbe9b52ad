// The base of nodes that draw many particles: batched drawing, and frames only while they move.
import { type DrawCommand, type Placing, SceneNode, type Transform, type WorldContext } from "../scene-tree";

/** A node of specks. `processing`, `onUpdate`, `onProcess` and `draw` stay the game's to use. */
export abstract class CrowdNode extends SceneNode {
  /** Whether the specks need frames. */
  protected abstract get moving(): boolean;
  protected abstract advance(dt: number, ctx: WorldContext): void;
  protected abstract drawSpecks(placing: Placing): readonly DrawCommand[];

  /** A subclass that overrides it calls this one too. */
  override onProcess(dt: number, ctx: WorldContext): void {
    this.advance(dt, ctx);
    this.review();
  }

  // The scene tree calls `_crowd` only on a node that draws.
  override draw(_out: DrawCommand[], _wt: Readonly<Transform>): void {}

  _crowd(placing: Placing): readonly DrawCommand[] {
    this.review();
    return this.drawSpecks(placing);
  }

  override _enter(host: NonNullable<SceneNode["_host"]>): void {
    super._enter(host);
    this.review();
  }

  /** Tells the scene tree if the node has started or stopped moving. */
  protected review(): void {
    if (this.moving) this._wake();
    else this._rest(CrowdNode);
  }
}
