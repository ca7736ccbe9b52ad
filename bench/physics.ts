// A pile of 200 boxes in a bin, against matter-js. Ours includes writing every pose into the plain world.
import Matter from "matter-js";
import { createPhysicsWorld, definePhysics, type PhysicsWorld } from "../src/kit/physics";
import { type Contender, cellsOf, measure, printTable } from "./lib/measure";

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

const rows: string[][] = [];
for (const sleep of [false, true]) {
  const title = sleep ? "The same, allowed to sleep" : `${TICKS} physics steps of 200 boxes`;
  const sides = { restpoint: () => dropping(() => ours(sleep)), "matter-js": () => dropping(() => peer(sleep)) };
  rows.push([title, ...cellsOf(await measure(title, sides, { checkAfter: 1, rounds: 5, roundMs: 40 })), "matter-js"]);
}
printTable("A frame", ["", "restpoint", "Ratio", "Peer"], rows);
