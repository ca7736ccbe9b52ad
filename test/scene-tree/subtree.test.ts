import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { Camera2D, SceneNode, Sprite } from "restpoint/scene";
import { dot, startWorld } from "./start";

// A node that draws for itself may be anywhere, so a tree of these is never passed over.
class OwnSprite extends Sprite {
  draw(out, transform) {
    super.draw(out, transform);
  }
}

/** A `draw` that paints well to the right of its node. */
const reach = (out, transform) =>
  out.push({ kind: "circle", cx: 99, cy: 0, radius: 5, fill: "reach", z: 0, transform });

const EDITS = {
  wait() {},
  move: (node, n) => (node.pos = { x: ((n * 37) % 300) - 100, y: ((n * 91) % 200) - 50 }),
  // By quarters, since at other angles the two sides bound a shape by different boxes.
  turn: (node, n) => (node.rotation = (n * Math.PI) / 2),
  scale: (node, n) => (node.scale.x = (n % 4) - 1),
  hide: (node) => (node.visible = !node.visible),
  fade: (node) => (node.opacity = 1 - node.opacity),
  pin: (node) => (node.screenSpace = !node.screenSpace),
  grow: (node, n) => (node.shape.w = n % 300),
  mark: (node, n) => (node.hitArea = n % 4 ? { kind: "circle", cx: 60, cy: 0, radius: 40 } : undefined),
  widen: (node, n) => Object.assign(node.hitArea ?? {}, { radius: n % 200 }),
  remove: (node) => node.parent?.removeChild(node),
  adopt: (node, n, nodes) => nodes.indexOf(node) > 3 && nodes[n % 4].addChild(node, 0),
  pan: (_node, n, _nodes, camera) => (camera.pos = { x: n % 400, y: n % 170 }),
};

async function grow(Kind) {
  const { world, add, frames } = await startWorld({ width: 200, height: 150 });
  const camera = add(new Camera2D());
  const nodes = [];
  for (let i = 0; i < 60; i++) {
    const node = new Kind({ name: `${i}`, shape: { kind: "rect", w: 50, h: 30 }, fill: `${i}` });
    EDITS.move(node, i);
    // The root and the first node have many children, and the next three have few.
    const parent = i > 40 ? nodes[0] : i > 32 ? nodes[1 + (i % 3)] : i === 3 ? nodes[2] : world.root;
    nodes.push(parent.addChild(node));
  }
  return { world, frames, edit: (name, at, n) => EDITS[name](nodes[at], n, nodes, camera) };
}

test("after any changes, pictures and hits pass over only what isn't there", async () => {
  const node = fc.oneof(fc.nat(3), fc.integer({ min: 33, max: 44 }), fc.nat(59));
  const edit = fc.tuple(fc.constantFrom(...Object.keys(EDITS)), node, fc.nat(999));
  const step = fc.record({ edits: fc.array(edit, { maxLength: 3 }), pictures: fc.nat(2), hits: fc.boolean() });
  const points = Array.from({ length: 12 }, (_, i) => ({ x: ((i * 71) % 300) - 50.5, y: ((i * 43) % 200) - 20.5 }));
  const property = fc.asyncProperty(fc.array(step, { minLength: 15, maxLength: 20 }), async (steps) => {
    const sides = [await grow(Sprite), await grow(OwnSprite)];
    for (const { edits, pictures, hits } of steps) {
      const [quick, plain] = sides.map(({ world, frames, edit }) => {
        for (const each of edits) edit(...each);
        for (let i = 0; i < pictures; i++) {
          world.invalidate();
          world.step(0);
        }
        return [frames.splice(0), hits && points.map((point) => world.hit(point).map(({ name }) => name))];
      });
      expect(quick).toEqual(plain);
    }
  });
  await fc.assert(property, { seed: 11, numRuns: 40, endOnFailure: true });
});

test("a node that is given a way to draw later is drawn, among many that keep still", async () => {
  const { add, fills, world } = await startWorld();
  for (let i = 0; i < 20; i++) add(dot("far", -99));
  const node = add(new SceneNode());
  world.hit({ x: 0, y: 0 });
  node.draw = (out, transform) => out.push({ kind: "circle", cx: 0, cy: 0, radius: 5, fill: "late", z: 0, transform });
  expect(fills()).toEqual(["late"]);
});

test("a draw that is assigned to a sprite, or taken away and given back, is drawn and hit", async () => {
  const { add, frames, world } = await startWorld();
  for (let i = 0; i < 20; i++) add(dot("far", -99));
  for (const node of [add(dot("sprite", -99)), add(new SceneNode({ pos: { x: -99, y: 0 } }))]) {
    for (const draw of [reach, undefined, reach, undefined]) {
      world.hit({ x: 1, y: 1 });
      node.draw = draw;
      expect(world.hit({ x: 1, y: 1 }).length).toBe(draw ? 1 : 0);
      world.invalidate();
      world.step(0);
      expect(frames.at(-1)).toEqual(draw ? ["reach"] : []);
    }
  }
});

test("a class may be given its draw by assignment, as a mixin does", async () => {
  const { add, fills } = await startWorld();
  for (const Base of [SceneNode, Sprite]) {
    class Mixed extends Base {}
    Object.assign(Mixed.prototype, { draw: reach });
    add(new Mixed({ shape: { kind: "circle", radius: 1 }, pos: { x: -99, y: 0 } }));
  }
  expect(fills()).toEqual(["reach", "reach"]);
});

test("a hit area that a subclass declares as a field is hit where it is now", async () => {
  class Button extends SceneNode {
    hitArea = { kind: "circle", cx: 0, cy: 0, radius: 5 };
  }
  const { add, world } = await startWorld();
  const button = add(new Button());
  expect(world.hit({ x: 50, y: 1 })).toEqual([]);
  button.hitArea.radius = 60;
  expect(world.hit({ x: 50, y: 1 })).toEqual([button]);
});
