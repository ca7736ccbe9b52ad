import { expect, test } from "bun:test";
import { Camera2D } from "restpoint/scene";
import { dot, rounded, startWorld } from "./start";

test("screen = zoom * (world - camera) + half the frame, and with no camera they are the same", async () => {
  const { add, world } = await startWorld();
  const point = { x: 110, y: 70 };
  expect([world.worldToScreen(point), world.context.camera()]).toEqual([point, null]);
  const camera = add(new Camera2D({ pos: { x: 100, y: 50 }, zoom: 2 }));
  expect(world.worldToScreen(point)).toEqual({ x: 420, y: 340 });
  expect(world.context.camera()).toEqual({ pos: { x: 100, y: 50 }, zoom: 2 });
  camera.rotation = 1;
  expect(rounded(world.screenToWorld(world.worldToScreen(point)))).toEqual(point);
  expect(() => new Camera2D({ zoom: 0 })).toThrow("above 0");
});

test("when the active camera leaves, the one before it takes over", async () => {
  const { add, world, root } = await startWorld();
  add(new Camera2D({ zoom: 2 }));
  const second = add(new Camera2D({ zoom: 3 }));
  add(new Camera2D({ zoom: 4, current: false }));
  expect(world.context.camera().zoom).toBe(3);
  root.removeChild(second);
  expect(world.context.camera().zoom).toBe(2);
});

test("a camera glides after its target, stays within its limits, and then lets the world go idle", async () => {
  const { add, app, world } = await startWorld();
  const camera = add(new Camera2D({ limits: { x: 0, y: 0, w: 2000, h: 400 } }));
  const hero = add(dot("hero", 500));
  camera.follow(hero, { lag: 0.1, deadzone: { x: 50, y: 0 } });
  hero.pos.x = 540;
  app.time.step(100);
  expect([world.context.camera().pos, world.idle]).toEqual([{ x: 500, y: 200 }, true]);
  hero.pos.x = 5000;
  app.time.step(100);
  expect(camera.pos.x).toBeCloseTo(1600 - 1100 / Math.E);
  for (let i = 0; i < 20; i++) app.time.step(100);
  expect([camera.pos.x, world.idle]).toEqual([1600, true]);
});

test.each([false, true])("a shake dies away, and moves the view only without reduced motion (%p)", async (reduced) => {
  const { add, app, world } = await startWorld();
  app.device.preferences.set("reducedMotion", reduced);
  add(new Camera2D()).shake(20, 0.2);
  app.time.step(50);
  expect(world.worldToScreen({ x: 0, y: 0 }).x === 400).toBe(reduced);
  app.time.step(200);
  expect([world.worldToScreen({ x: 0, y: 0 }), world.idle]).toEqual([{ x: 400, y: 300 }, true]);
});

test("a camera's centre is its position within its limits, and a shake doesn't move it", async () => {
  const { add, app } = await startWorld();
  const camera = new Camera2D({ pos: { x: -50, y: 900 }, limits: { x: 0, y: 0, w: 2000, h: 2000 } });
  expect(camera.center).toEqual({ x: -50, y: 900 });
  add(camera).shake(20, 1);
  app.time.step(16);
  expect(camera.center).toEqual({ x: 400, y: 900 });
});
