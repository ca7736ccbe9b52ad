import { expect, test } from "bun:test";
import { World } from "@dimforge/rapier2d-deterministic-compat";
import { clone, defineGame, defineSim, defineState, type } from "restpoint";
import { createPhysicsWorld, createRigidBody, definePhysics } from "restpoint/kit/physics";
import { replay } from "restpoint/verify";

const DT = 1 / 60;
const physics = definePhysics((session) => session.world);
const box = (x, y, more) => ({ shapes: [{ kind: "rect", w: 30, h: 30 }], x, y, ...more });
const ball = (x, y, more) => ({ shapes: [{ kind: "circle", radius: 5 }], x, y, ...more });
const floor = { type: "fixed", shapes: [{ kind: "rect", w: 4000, h: 20 }], y: 610 };
const pile = (count) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, i) => [
      `box${i}`,
      box((i % 6) * 33 + ((i * 7) % 5), 570 - Math.floor(i / 6) * 36),
    ]),
  );
const WEIGHTLESS = { x: 0, y: 0 };

function open(options) {
  const world = createPhysicsWorld(options);
  const live = physics.open({ world });
  const run = (ticks) => Array.from({ length: ticks }, () => live.step(DT)).flat();
  return { world, bodies: world.bodies, live, run, [Symbol.dispose]: () => physics.close(live) };
}

function stir(session, { tick, use }) {
  const { bodies, joints } = session.world;
  const live = use(physics);
  if (tick % 40 === 5)
    bodies[`shot${tick}`] = createRigidBody(ball(-100, 540, { vx: 2500, bullet: true, density: 20 }));
  if (tick % 40 === 30) delete bodies[`shot${tick - 25}`];
  if (tick === 50) joints.tie = { kind: "rope", a: "box1", b: "box9", length: 60 };
  if (tick === 120) delete bodies.box9;
  if (tick % 17 === 0) live.impulse("box2", { x: 3, y: -20 }, { x: 0, y: 0 });
  session.seen += live.castRay({ x: -300, y: 541 }, { x: 900, y: 590 })?.distance ?? 0;
  session.seen += live.step(DT).length + live.touching("box2").length;
  // These wait for the next tick, and so for a commit in between.
  if (tick % 23 === 0) Object.assign(bodies.box3, { x: 0.1 * tick, y: 300.1, vx: -0, angle: 0.3 });
  if (tick === 70) bodies.box4.spec = { shapes: [{ kind: "circle", radius: 12 }] };
  if (tick === 90) session.world.gravity.x = 30.3;
  if (tick === 200) session.world = createPhysicsWorld({ bodies: { floor, ...pile(12) } });
}

function gameOf(step, count = 18) {
  const state = defineState({ player: {}, session: { world: createPhysicsWorld(), seen: 0 } });
  const setUp = state.defineNode({
    outcomes: { done: type() },
    run: ({ session, out }) => {
      session.world = createPhysicsWorld({ bodies: { floor, ...pile(count) } });
      return out.done();
    },
  });
  const play = state.defineNode({
    rest: true,
    checkpoint: true,
    outcomes: {},
    answers: { lift: { run: ({ session }) => void Object.assign(session.world.bodies.box0, { y: 100 }) } },
    sim: defineSim({ step }),
  });
  const edges = { setUp: { done: "play" }, play: {} };
  const flow = state.defineFlow("main", { nodes: { setUp, play }, start: "setUp", edges });
  return defineGame({ id: "physics", state, flow, safeNode: "play" });
}
const stirred = gameOf(stir);
const plain = gameOf((_, { use, dt }) => void use(physics).step(dt), 3);

test("a pile falls asleep, and wakes when its floor goes", () => {
  using it = open({ bodies: { floor, ...pile(36) } });
  const boxes = Object.values(it.bodies).slice(1);
  it.run(400);
  expect(boxes.filter(({ asleep, y }) => !asleep || y > 586)).toEqual([]);
  delete it.bodies.floor;
  it.run(90);
  expect(boxes.filter(({ y }) => y < 700)).toEqual([]);
});

test.each([0.3, 0.8, 1])("a bounce of %p adds no energy", (bounce) => {
  for (const y of [0, 137, 400, 560]) {
    using it = open({ bodies: { floor, ball: ball(0, y, { bounce }) } });
    let [top, rose] = [Infinity, false];
    for (let tick = 0; tick < 1200; tick++) {
      it.run(1);
      top = Math.min(top, it.bodies.ball.y);
      rose ||= it.bodies.ball.vy < -10;
    }
    expect(rose).toBe(true);
    expect(top).toBeGreaterThan(y - 1);
  }
});

test.each(["fixed", "kinematic"])("a fast ball never tunnels through a thin %s wall", (kind) => {
  for (let speed = 500; speed < 1e6; speed *= 1.7) {
    const wall = { type: kind, shapes: [{ kind: "line", points: [303, -9000, 303, 9000], radius: 0.5 }] };
    const shot = ball(0, 0, { vx: speed, vy: speed / 9, bounce: 0.5, bullet: kind !== "fixed" });
    using it = open({ gravity: WEIGHTLESS, bodies: { wall, shot } });
    it.run(60);
    expect([speed, it.bodies.shot.x < 303, it.bodies.shot.vx < 0]).toEqual([speed, true, true]);
  }
});

test("commits at any ticks change nothing, and the recording replays", async () => {
  const hashes = new Set();
  for (const every of [260, 1, 7, 67]) {
    const app = await stirred.headless();
    while (app.sim.tick < 260) {
      expect(app.sim.step([], Math.min(every, 260 - app.sim.tick))).toBeGreaterThan(0);
      app.hash();
    }
    hashes.add(app.hash()).add((await replay(stirred, app.recording())).hash());
  }
  expect(hashes.size).toBe(1);
});

test.each([
  ["a new world", (session) => Object.assign(session, { world: clone(session.kept) })],
  ["the same world", (session) => Object.assign(session.world, clone(session.kept))],
])("a copy made in a sim rewinds %s exactly, wherever the commits fall", async (_, rewind) => {
  const game = gameOf((session, { tick, use, dt }) => {
    if (tick === 25) session.kept = clone(session.world);
    if (tick === 50) rewind(session);
    use(physics).step(dt);
  });
  const straight = await game.headless();
  straight.sim.step([], 50);
  straight.hash();
  const hashes = new Set();
  for (const every of [75, 15, 1]) {
    const app = await game.headless();
    for (let tick = 0; tick < 75; tick += every) {
      app.sim.step([], every);
      app.hash();
    }
    hashes.add(app.hash());
    expect(app.state.session.world.bodies).toEqual(straight.state.session.world.bodies);
  }
  expect(hashes.size).toBe(1);
});

test("a restored world and a fork go on identically", async () => {
  const [app, other] = [await stirred.headless(), await stirred.headless()];
  await app.walk([{ ticks: 60 }]);
  await other.restore(JSON.parse(JSON.stringify(app.bookmark())));
  const fork = app.sim.fork();
  for (const sim of [app.sim, other.sim, fork]) sim.step([], 100);
  expect(other.hash()).toBe(app.hash());
  expect(fork.session.world.bodies).toEqual(app.state.session.world.bodies);
  fork.close();
});

test("an ordinary node moves a body of a running world", async () => {
  const app = await plain.headless();
  await app.walk([{ ticks: 200 }, { intent: "lift" }, { ticks: 10 }]);
  expect(app.state.session.world.bodies.box0.y).toBeCloseTo(114, 0);
});

test.each([{ engine: "0.1.0" }, { data: "AAAA" }])("a snapshot with %j is rebuilt from the bodies", (change) => {
  using it = open({ bodies: { floor, ball: ball(0, 0, { vx: 60 }) } });
  it.run(30);
  physics.save(it.live);
  const world = { ...structuredClone(it.world), snapshot: { ...it.world.snapshot, ...change } };
  const live = physics.open({ world });
  live.step(DT);
  it.run(1);
  expect([world.rebuilds, it.world.rebuilds]).toEqual([1, 0]);
  expect(world.bodies).toEqual(it.bodies);
  physics.close(live);
});

test("commits and forks leave Rapier's memory as it was", async () => {
  const app = await plain.headless();
  const churn = (times) => {
    for (let i = 0; i < times; i++) {
      app.sim.step();
      const fork = app.sim.fork();
      fork.step();
      fork.close();
      app.hash();
    }
  };
  // A block too big for any gap lands at the top of the heap, so its address measures the heap.
  const top = () => {
    const world = new World(WEIGHTLESS);
    const blocks = Array.from({ length: 300 }, () => new World(WEIGHTLESS));
    const address = Math.max(...blocks.map(({ physicsPipeline }) => physicsPipeline.raw.__wbg_ptr));
    for (const block of [world, ...blocks]) block.free();
    return address;
  };
  churn(100);
  const before = top();
  churn(1000);
  expect(top() - before).toBeLessThan(200_000);
});

test("a sensor reports a body coming and going, and stops nothing", () => {
  using it = open({ bodies: { gate: box(0, 100, { type: "fixed", sensor: true }), ball: ball(0, 0), floor } });
  const contacts = it.run(27);
  expect(it.live.touching("gate").map(({ id }) => id)).toEqual(["ball"]);
  contacts.push(...it.run(100));
  const told = contacts.map(({ a, b, began }) => `${[a, b].sort()} ${began}`);
  expect(told).toEqual(["ball,gate true", "ball,gate false", "ball,floor true"]);
  expect(it.live.touching("ball")).toEqual([{ id: "floor", normal: { x: 0, y: -1 } }]);
  expect(it.live.touching("floor")).toEqual([{ id: "ball", normal: { x: 0, y: 1 } }]);
});

test("a ray meets the nearest body, before any step and after one is moved", () => {
  const bodies = { floor, mist: box(0, 50, { sensor: true }), crate: box(0, 200, { layers: 2 }) };
  using it = open({ gravity: WEIGHTLESS, bodies });
  const cast = (options) => it.live.castRay({ x: 0, y: 0 }, { x: 0, y: 1000 }, options);
  for (const ticks of [0, 1]) {
    it.run(ticks);
    expect(cast()).toEqual({ id: "crate", x: 0, y: 185, distance: 185, normal: { x: 0, y: -1 } });
    const options = [{ ignore: ["crate"] }, { mask: 1 }, { sensors: true }, { mask: 4 }];
    expect(options.map((option) => cast(option)?.id)).toEqual(["floor", "floor", "mist", undefined]);
  }
  it.bodies.crate.x = 500;
  expect(cast().id).toBe("floor");
});

test("a kinematic body turns about its origin, and lifts a sleeper however slowly", () => {
  const arm = { type: "kinematic", shapes: [{ kind: "rect", w: 100, h: 10, at: { x: 50, y: 0 } }], y: -500, spin: 1 };
  using it = open({ bodies: { arm, lift: { ...floor, type: "kinematic" }, crate: box(0, 585) } });
  it.run(180);
  expect(it.bodies.arm).toMatchObject({ x: 0, y: -500, angle: expect.closeTo(3, 2) });
  it.bodies.lift.vy = -2;
  it.run(600);
  expect(it.bodies.crate.y).toBeCloseTo(565, 0);
});

test.each([
  [
    { kind: "weld", anchorA: { x: 40, y: 0 } },
    { x: 40, y: 0 },
  ],
  [
    { kind: "hinge", anchorB: { x: -40, y: 0 } },
    { x: 0, y: 40 },
  ],
  [
    { kind: "slider", axis: { x: 2, y: 0 }, limits: [0, 90], motor: { speed: 50 } },
    { x: 90, y: 0 },
  ],
  [
    { kind: "rope", length: 70 },
    { x: 0, y: 70 },
  ],
  [
    { kind: "spring", length: 50, stiffness: 8.82 },
    { x: 0, y: 60 },
  ],
])("the joint %j holds its body at %j, and goes with it", (joint, { x, y }) => {
  const bodies = { post: { type: "fixed", shapes: [] }, bob: box(40, 0, { drag: 3, canSleep: false }) };
  using it = open({ bodies, joints: { joint: { ...joint, a: "post", b: "bob" } } });
  it.run(400);
  expect(it.bodies.bob).toMatchObject({ x: expect.closeTo(x, 0), y: expect.closeTo(y, 0) });
  delete it.bodies.bob;
  it.run(1);
  expect(it.world.joints).toEqual({});
});

test("an impulse changes velocity by impulse over mass, at once", () => {
  using it = open({ bodies: { crate: box(0, 0) } });
  it.live.impulse("crate", { x: 9, y: 0 });
  expect(it.bodies.crate.vx).toBeCloseTo(100, 2);
});

test("bad data is refused by name, before it reaches Rapier", () => {
  const flat = { shapes: [{ kind: "poly", points: [0, 0, 1, 1, 2, 2] }] };
  expect(() => createPhysicsWorld({ bodies: { flat } })).toThrow('"flat" has a poly with no area');
  expect(() => createRigidBody(ball(0, 0, { bounce: 2 }))).toThrow("`bounce`");
  using it = open({ bodies: { ball: ball(0, 0) } });
  expect(() => it.live.touching("bal")).toThrow('no body "bal"');
  expect(() => (it.bodies.ball.spec.shapes[0].radius = 9)).toThrow(TypeError);
  it.world.joints.tie = { kind: "weld", a: "ball", b: "nothing" };
  expect(() => it.run(1)).toThrow('"tie" names "nothing"');
  it.bodies.ball.vx = Number.NaN;
  expect(() => it.run(1)).toThrow('"ball" has NaN for `vx`');
});
