// A pile of 200 boxes in a bin, against matter-js. Ours includes writing every pose into the plain world.
import { ColliderDesc, RigidBodyDesc, World } from "@dimforge/rapier2d-deterministic-compat";
import Matter from "matter-js";
import { createPhysicsWorld, definePhysics, type PhysicsWorld } from "../src/kit/physics";
import { type Contender, compare } from "./lib/measure";

const TICKS = 600;
const WALLS = [
  { x: 0, y: 650, w: 1000, h: 100 },
  { x: -400, y: 0, w: 100, h: 1400 },
  { x: 400, y: 0, w: 100, h: 1400 },
];
const BOXES = Array.from({ length: 200 }, (_, i) => ({
  x: (i % 20) * 34 - 326 + ((i * 7) % 4),
  y: 570 - Math.floor(i / 20) * 36,
  w: 30,
  h: 30,
}));

interface Pile {
  step(): void;
  heights(): number[];
  close?(): void;
}

function ours(canSleep: boolean): Pile {
  const bodies = [...BOXES, ...WALLS].map(({ x, y, w, h }, i) => {
    const type = i < BOXES.length ? "dynamic" : "fixed";
    return [`body${i}`, { type, x, y, canSleep, shapes: [{ kind: "rect", w, h }] }] as const;
  });
  const world = createPhysicsWorld({ gravity: { x: 0, y: 1000 }, bodies: Object.fromEntries(bodies) });
  const physics = definePhysics((all: PhysicsWorld) => all);
  const live = physics.open(world);
  return {
    step: () => live.step(1 / 60),
    heights: () => Object.values(world.bodies).map(({ y }) => y),
    close: () => physics.close(live),
  };
}

/** The floor: the engine at its defaults, with no contact reported and no pose read. */
function bare(canSleep: boolean): Pile {
  const engine = new World({ x: 0, y: 1000 });
  engine.lengthUnit = 100;
  const bodies = [...BOXES, ...WALLS].map(({ x, y, w, h }, i) => {
    const desc = i < BOXES.length ? RigidBodyDesc.dynamic() : RigidBodyDesc.fixed();
    const body = engine.createRigidBody(desc.setTranslation(x, y).setCanSleep(canSleep));
    engine.createCollider(ColliderDesc.cuboid(w / 2, h / 2), body);
    return body;
  });
  return {
    step: () => engine.step(),
    heights: () => bodies.map((body) => body.translation().y),
    close: () => engine.free(),
  };
}

function peer(enableSleeping: boolean): Pile {
  const engine = Matter.Engine.create({ enableSleeping });
  const bodies = [...BOXES, ...WALLS].map(({ x, y, w, h }, i) =>
    Matter.Bodies.rectangle(x, y, w, h, { isStatic: i >= BOXES.length, friction: 0.5 }),
  );
  Matter.Composite.add(engine.world, bodies);
  return {
    step: () => Matter.Engine.update(engine, 1000 / 60),
    heights: () => bodies.map(({ position }) => position.y),
  };
}

/** One job drops the pile and steps it. The solvers differ, so the shared result is how many boxes lie in the bin. */
function dropping(make: () => Pile): Contender {
  let held = 0;
  return {
    result: () => held,
    run(times) {
      let total = 0;
      for (let i = 0; i < times; i++) {
        const pile = make();
        const start = performance.now();
        for (let tick = 0; tick < TICKS; tick++) pile.step();
        total += performance.now() - start;
        held = pile.heights().filter((y) => y > 280 && y < 600).length;
        pile.close?.();
      }
      return total;
    },
  };
}

for (const sleep of [false, true]) {
  const contenders = {
    restpoint: () => dropping(() => ours(sleep)),
    "matter-js": () => dropping(() => peer(sleep)),
    "Rapier alone": () => dropping(() => bare(sleep)),
  };
  const title = `${TICKS} steps of 200 boxes, ${sleep ? "allowed to sleep" : "kept awake"}`;
  await compare(title, contenders, 1, { rounds: 5, roundMs: 40 });
}
