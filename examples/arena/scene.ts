// The playfield. All that moves is read through `sim.smooth`, so it glides between ticks and after a rollback.
import { clamp } from "restpoint/kit/math";
import { Camera2D, type DrawCommand, defineScene, type SceneContext, SceneNode, type Transform } from "restpoint/scene";
import { floe, footing, type Mark, penguin, SWIM, sea, TILT, VIEW } from "./art";
import { addFeedback } from "./feedback";
import { main } from "./flow";
import { isDashing, lengthOf } from "./rules";
import type { Bird, Seat } from "./state";

/** A move of more than this in one tick is a new round, and isn't blended. */
export const JUMP = 90;

class Drawing extends SceneNode {
  readonly #paint: () => readonly Mark[];
  /** Where it is in the order of painting. */
  depth: number;

  constructor(depth: number, paint: () => readonly Mark[]) {
    super();
    this.depth = depth;
    this.#paint = paint;
  }

  override draw(out: DrawCommand[], transform: Transform): void {
    for (const mark of this.#paint()) out.push({ ...mark, transform, z: this.depth });
  }
}

/** The numbers of a penguin that glide. Its counters don't, since they decide what is drawn. */
export const motionOf = (index: number) => (session: { readonly birds: readonly Bird[] }) => {
  const { x = 0, y = 0, fx = 0, fy = 1 } = session.birds[index] ?? {};
  return { x, y, fx, fy };
};

function addPenguin(scene: SceneContext<typeof main>, first: Bird, index: number, time: () => number): SceneNode {
  const { sim, root } = scene;
  const motion = sim.smooth(motionOf(index), { jump: JUMP });
  scene.onLeave(motion.stop);
  const read = (): Bird => ({ ...(sim.session.birds[index] ?? first), ...motion() });
  const isGlad = (): boolean => sim.session.taker === first.seat;
  const strideOf = ({ vx, vy }: Bird): number => Math.sin(time() * 17 + index) * Math.min(1, lengthOf(vx, vy) / 90);

  const feet = root.addChild(new Drawing(-500, () => footing(read())));
  const body = root.addChild(new Drawing(0, () => penguin(read(), strideOf(read()), isGlad())));
  body.onUpdate = () => {
    const bird = read();
    const x = clamp(bird.x, -SWIM.x, SWIM.x);
    const y = clamp(bird.y * TILT, -SWIM.y, SWIM.y);
    const hop = isGlad() ? Math.abs(Math.sin(time() * 7)) * 18 : 0;
    const dip = Math.min(20, bird.sunk * 2) + (bird.sunk > 0 ? Math.sin(time() * 3 + index) * 2 : 0);
    const squash = isDashing(bird) ? 0.14 : Math.sin(time() * 4 + index) * 0.025;
    feet.pos = { x, y };
    body.pos = { x, y: y - hop + dip };
    body.scale = { x: 1 + squash, y: 1 - squash };
    body.rotation = bird.sunk > 0 ? 0 : bird.vx / 1100 + strideOf(bird) * 0.09;
    // A swimmer beyond the floe is painted beneath it.
    body.depth = bird.sunk > 12 && y < 0 ? -800 : y;
    feet.depth = bird.sunk > 0 ? -850 : -500;
  };
  return feet;
}

export const arena = defineScene(main, {
  ...VIEW,
  fill: true,
  label: "Penguins on a floe",
  enter(scene) {
    const { sim, root } = scene;
    const radius = sim.smooth((session) => session.radius, { jump: 10 });
    scene.onLeave(radius.stop);
    // It stands still under reduced motion, and so do the waves, the waddle and the hop.
    let time = 0;
    root.addChild(new Drawing(-900, () => sea(time))).onUpdate = (_node, dt, { reducedMotion }) => {
      if (!reducedMotion) time += dt;
    };
    root.addChild(new Drawing(-700, () => floe(radius(), time)));
    const penguins = new Map<Seat, SceneNode>(
      sim.session.birds.map((bird, index) => [bird.seat, addPenguin(scene, bird, index, () => time)]),
    );
    addFeedback(scene, penguins, root.addChild(new Camera2D()));
  },
});
