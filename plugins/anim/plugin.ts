import { createPlugin } from "../../src/core/kernel";
import { type Point, type SceneNode, worldPlugin } from "../scene-tree";
import { type Carrier, scenesPlugin } from "../scenes";
import { AnimationPlayer, type Timing } from "./animation-player";

/** `app.anim`. */
export interface Anim extends Carrier {
  /** The player that projections use, and that `play` waits for. Its tweens jump to their ends when a scene leaves. */
  readonly player: AnimationPlayer;
  /** Glides a node to a place. One that is being dragged goes there once it is let go. */
  glide(node: SceneNode, to: Readonly<Point>, timing?: Timing): void;
  /** Resolves once no player in the scene tree is playing. */
  settled(): Promise<void>;
  /** Jumps to the end of every tween in the scene tree. */
  finish(): void;
}

/** Tweens for scenes. */
export const animPlugin = createPlugin("anim", {
  depends: [worldPlugin, scenesPlugin],
  api: ({ require, on }): Anim => {
    const tree = require(worldPlugin);
    const player = tree.root.addChild(new AnimationPlayer({ name: "anim" }));
    const homes = new Map<SceneNode, Point>();
    on("scenes:leave", () => player.finish());

    function playing(): AnimationPlayer[] {
      const found: AnimationPlayer[] = [];
      tree.walk((node) => node instanceof AnimationPlayer && node.playing && found.push(node));
      return found;
    }

    function glide(node: SceneNode, { x, y }: Readonly<Point>, timing?: Timing): void {
      if (homes.has(node)) homes.set(node, { x, y });
      else player.start(node.pos, { x, y }, timing);
    }

    return {
      player,
      glide,
      carry(node) {
        const { pos } = node;
        homes.set(node, { x: player.destination(pos, "x") ?? pos.x, y: player.destination(pos, "y") ?? pos.y });
        player.stop(pos);
        return () => {
          const home = homes.get(node);
          homes.delete(node);
          if (home) glide(node, home);
        };
      },
      async settled() {
        for (let some = playing(); some.length > 0; some = playing())
          await Promise.all(some.map((each) => each.settled()));
      },
      finish() {
        for (const each of playing()) each.finish();
      },
    };
  },
});
