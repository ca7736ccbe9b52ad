import { expect, test } from "bun:test";
import {
  AnimatedSprite,
  AnimationPlayer,
  Bone2D,
  ClipPlayer,
  IkTarget,
  Particles,
  PointLight,
  VerletChain,
} from "restpoint/scene";
import { startWorld } from "../scene-tree/start";

const sheet = {
  picture: { url: "a.png", width: 8, height: 8 },
  cell: { w: 8, h: 8 },
  animations: { idle: { frames: [0] } },
};
const KINDS = [
  ["AnimatedSprite", AnimatedSprite, sheet],
  ["AnimationPlayer", AnimationPlayer, {}],
  ["ClipPlayer", ClipPlayer, {}],
  ["IkTarget", IkTarget, { bones: [new Bone2D({ length: 5 })] }],
  ["VerletChain", VerletChain, {}],
  ["Particles", Particles, {}],
  ["PointLight", PointLight, {}],
];

test.each(KINDS)(
  "a resting %s asks for no frames, yet runs a game's hooks until `processing` is false",
  async (_, Kind, options) => {
    const { world, add } = await startWorld();
    const run = (steps) => {
      for (let step = 0; step < steps; step++) world.step(0.1);
    };
    const plain = add(new Kind(options));
    run(20);
    expect(world.idle).toBe(true);

    const counts = { assigned: 0, overridden: 0 };
    plain.onUpdate = () => counts.assigned++;
    class Own extends Kind {
      onProcess(dt, ctx) {
        super.onProcess(dt, ctx);
        counts.overridden++;
      }
    }
    const own = add(new Own(options));
    run(20);
    own.processing = plain.processing = false;
    own.pos.x = plain.pos.x = 50;
    run(5);
    expect([counts, world.idle]).toEqual([{ assigned: 20, overridden: 20 }, true]);
  },
);
