import { expect, test } from "bun:test";
import { AmbientField, Particles, SceneNode } from "restpoint/scene";
import { fairGame } from "./fair";

const STILL = { speed: 0, life: 1, size: 4, colors: ["red"] };

async function start(node) {
  const app = await fairGame({ scene: true }).screen({ now: 0, seed: 0 });
  const { world } = app;
  world.find("scene").clearChildren();
  world.root.addChild(node);
  const run = (ms) => {
    for (let at = 0; at < ms; at += 125) app.time.step(125);
  };
  const places = () => world.displayList().commands.map(({ transform: { e, f } }) => [e, f]);
  return { app, world, run, places, [Symbol.asyncDispose]: () => app.stop() };
}

test("a burst is placed in its emitter's local space, takes no hits, and asks for no frames once it is over", async () => {
  const particles = new Particles({ pos: { x: 100, y: 50 }, scale: { x: 2, y: 2 }, opacity: 0.5 });
  await using t = await start(particles);
  t.run(125);
  expect(t.world.idle).toBe(true);
  particles.burst(1, { x: 10, y: 5 }, STILL);
  particles.burst(1, { x: 9000, y: 5 }, STILL);
  expect(t.places()).toEqual([[120, 60]]);
  expect([t.world.displayList().commands[0].opacity, t.world.hit({ x: 120, y: 60 })]).toEqual([0.5, []]);
  t.run(1250);
  expect([particles.count, t.world.idle]).toEqual([0, true]);
});

test("each particle keeps its own motion and look when others die", async () => {
  const particles = new Particles({ style: STILL });
  await using t = await start(particles);
  particles.burst(3, { x: 1, y: 1 }, { life: 0.1 });
  particles.burst(1, { x: 10, y: 10 }, { speed: 80, angle: 0, colors: ["blue"] });
  t.run(500);
  expect([t.places(), t.world.displayList().commands[0].fill]).toEqual([[[50, 10]], "blue"]);
});

test("emit pours at its rate until emit(0), and with a name is still a signal", async () => {
  const particles = new Particles();
  await using t = await start(particles);
  const heard = [];
  particles.signal("pop").connect((payload) => heard.push(payload));
  particles.emit(6, { life: 5 });
  particles.emit("pop", 7);
  t.run(1000);
  particles.emit(0);
  t.run(1000);
  expect([particles.count, heard]).toEqual([6, [7]]);
  particles.clear();
  t.run(250);
  expect([particles.count, t.world.idle]).toEqual([0, true]);
});

test("a moving source leaves a trail with no gaps", async () => {
  const source = new SceneNode({ pos: { x: 10, y: 10 } });
  const particles = new Particles({ source, style: STILL });
  await using t = await start(new SceneNode({ children: [source, particles] }));
  particles.emit(16);
  t.run(125);
  source.pos.x = 110;
  t.run(125);
  expect(t.places().map(([x]) => x)).toEqual([10, 10, 110, 60]);
});

test("no more than max live at once, and bad numbers are refused", () => {
  const particles = new Particles({ max: 10 });
  particles.burst(1e9);
  expect(particles.count).toBe(10);
  expect(() => particles.burst(1, undefined, { life: [1, Number.NaN] })).toThrow("life");
  expect(() => particles.emit(-1)).toThrow("rate");
  expect(() => new AmbientField({ count: 1e9 })).toThrow("count");
});

test("weather fills the view however long it runs, and never reaches the hash", async () => {
  await using t = await start(new AmbientField({ kind: "rain", count: 100 }));
  const [first, hash] = [t.places(), t.app.flow.hash()];
  t.run(30_000);
  expect(t.places()).not.toEqual(first);
  expect([t.places().length, t.app.flow.hash()]).toEqual([100, hash]);
});

test("under reduced motion there are no particles, weather keeps still, and the world rests until it is lifted", async () => {
  const particles = new Particles();
  await using t = await start(new SceneNode({ children: [particles, new AmbientField({ kind: "snow", count: 20 })] }));
  particles.emit(100);
  t.run(250);
  t.app.device.preferences.set("reducedMotion", true);
  t.run(375);
  particles.burst(5);
  expect([particles.count, t.places().length, t.world.idle]).toEqual([0, 20, true]);
  t.app.device.preferences.set("reducedMotion", false);
  t.places();
  t.run(250);
  expect(particles.count).toBeGreaterThan(0);
});

test("two emitters scatter differently unless they are given one seed", async () => {
  for (const [seed, distinct] of [
    [undefined, 2],
    [7, 1],
  ]) {
    const children = [0, 1].map(() => new Particles({ pos: { x: 100, y: 50 }, seed }));
    await using t = await start(new SceneNode({ children }));
    for (const each of children) each.burst(1, undefined, { radius: [1, 40] });
    expect(new Set(t.places().map(String)).size).toBe(distinct);
  }
});

test("an option that is undefined is one that was left out", async () => {
  const particles = new Particles({ style: { ...STILL, shape: undefined } });
  const field = new AmbientField({ count: undefined, wind: undefined, screenSpace: undefined });
  await using t = await start(particles);
  particles.burst(1, undefined, { colors: undefined });
  expect([t.world.displayList().commands[0].fill, field.screenSpace]).toEqual(["red", true]);
});

test("of hundreds of particles, each one in view is drawn once, at its own place and size", async () => {
  const particles = new Particles({ style: STILL });
  await using t = await start(particles);
  const born = Array.from({ length: 300 }, (_, i) => ({ x: i % 7 ? i : -99, size: 1 + (i % 5) }));
  for (const { x, size } of born) particles.burst(1, { x, y: 9 }, { size });
  const shown = () => t.world.displayList().commands.map(({ transform: { a, e } }) => ({ x: e, size: Math.round(a) }));
  expect(shown()).toEqual(born.filter(({ x }) => x > 0));
  particles.clear();
  expect(shown()).toEqual([]);
});
