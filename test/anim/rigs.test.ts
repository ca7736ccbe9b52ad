import { expect, test } from "bun:test";
import * as scene from "restpoint/scene";
import { start } from "../assets/start";
import { rounded, startWorld } from "../scene-tree/start";
import { track, walker } from "./walker";

const { AnimatedSprite, Blend1D, Blend2D, Bone2D, ClipPlayer, IkTarget, SceneNode, VerletChain, worldPlugin } = scene;
const slide = (values, loop = "once", channel = "x") => ({
  duration: 1,
  loop,
  tracks: [track("hip", channel, values)],
});

/** A rig in a world that nothing draws. */
async function stage() {
  const app = await start([worldPlugin]);
  const parts = walker();
  app.world.root.addChild(parts.rig);
  const settle = () => {
    for (let step = 0; step < 80; step++) app.world.step(0.25);
    expect(app.world.idle).toBe(true);
  };
  return { app, world: app.world, settle, ...parts };
}

function limb(parent, count) {
  const bones = [];
  for (let at = 0; at < count; at++)
    bones.push((bones.at(-1) ?? parent).addChild(new Bone2D({ length: 20, pos: { x: at ? 20 : 0, y: 0 } })));
  return bones;
}

test("rebind poses a replaced node, in mid-clip and when the last pose is held", async () => {
  const { world, rig, player, settle } = await stage();
  const replace = () => {
    rig.removeChild(rig.find("hip"));
    const hip = rig.addChild(new SceneNode({ name: "hip" }));
    player.rebind();
    return hip;
  };
  player.add("go", slide([0, 8])).play("go");
  world.step(0.25);
  const second = replace();
  world.step(0.25);
  expect(second.pos.x).toBe(4);
  settle();
  expect(replace().pos.x).toBe(8);
  settle();
  rig.removeChild(rig.find("hip"));
  expect(() => player.rebind()).toThrow('"hip"');
});

test("speed paces a clip but not its fade, and at 0 the world rests", async () => {
  const { world, player, hip, settle } = await stage();
  player.add("go", slide([0, 8])).play("go", { fade: 0.5 });
  player.speed = 2;
  world.step(0.25);
  expect([player.time, hip.pos.x]).toEqual([0.5, 2]);
  player.speed = 0;
  settle();
  expect(hip.pos.x).toBe(4);
  player.speed = 1;
  world.step(0.25);
  expect(hip.pos.x).toBe(6);
});

test("finished is given once, may start the next clip, and isn't given for a clip that was cut short", async () => {
  const { world, player, settle } = await stage();
  const heard = [];
  for (const name of "abc") player.add(name, slide([0, 8]));
  player.finished.connect((name) => heard.push(name) === 1 && player.play("c"));
  player.play("a");
  world.step(0.75);
  player.play("b", { fade: 2 });
  settle();
  player.rebind();
  settle();
  expect(heard).toEqual(["b", "c"]);
});

test("an animated sprite says once that it has finished", async () => {
  const { world, add } = await startWorld();
  const picture = { url: "hero.png", width: 16, height: 8 };
  const animations = { die: { frames: [0, 1], fps: 4, loop: "once" } };
  const sprite = add(new AnimatedSprite({ picture, cell: { w: 8, h: 8 }, animations }));
  const heard = [];
  sprite.finished.connect((name) => heard.push(name));
  sprite.play("die");
  for (let step = 0; step < 5; step++) world.step(0.25);
  expect([heard, world.idle]).toEqual([["die"], true]);
});

test("a Blend2D poses a rig, and follows its parameter while it is held", async () => {
  const { world, player, hip, settle } = await stage();
  const aim = new Blend2D([
    { x: 0, y: 0, clip: slide([0, 0]) },
    { x: 1, y: 0, clip: slide([8, 8]) },
    { x: 0, y: 1, clip: slide([6, 6], "once", "y") },
  ]);
  player.add("aim", aim).play("aim");
  for (const [x, y, pos] of [
    [0.5, 0, { x: 4, y: 0 }],
    [0, 1, { x: 0, y: 6 }],
    [0.5, 0.5, { x: 2.67, y: 2 }],
  ]) {
    Object.assign(aim, { x, y });
    expect(world.idle).toBe(false);
    world.step(0.1);
    expect(rounded({ x: hip.pos.x, y: hip.pos.y })).toEqual(pos);
    settle();
  }
  player.stop();
  aim.x = 0;
  settle();
});

test.each([3, 4, 7])("%d bones reach a target, even one on their own line, and point at one too far", async (count) => {
  const { world, rig, settle } = await stage();
  rig.scale.x = -1.5;
  const bones = limb(rig, count);
  const target = rig.addChild(new IkTarget({ bones, pos: { x: 20 * count, y: 0 } }));
  for (const [x, y] of [
    [30, 0],
    [-20, 35],
    [10, -45],
    [5, 5],
  ]) {
    target.pos = { x, y };
    world.step(0.1);
    const tip = rig.toLocal(bones.at(-1).tip);
    expect(Math.hypot(tip.x - x, tip.y - y)).toBeLessThan(0.5);
    expect(target.reached).toBe(true);
  }
  target.pos = { x: 0, y: 900 };
  settle();
  expect([target.reached, rounded(rig.toLocal(bones.at(-1).tip))]).toEqual([false, { x: 0, y: 20 * count }]);
});

test("a settled limb and chain follow in the very step that moves them, also after leaving and coming back", async () => {
  const { world, rig, settle } = await stage();
  const bones = limb(rig, 2);
  const target = world.root.addChild(new IkTarget({ bones, pos: { x: 10, y: 25 } }));
  const chain = rig.addChild(new VerletChain());
  const follows = () => {
    rig.pos.x += 5;
    world.step(1 / 60);
    expect(rounded(bones[1].tip)).toEqual(rounded(target.toWorld()));
    expect(chain.points.at(-1).x).toBeLessThan(-2);
  };
  settle();
  follows();
  settle();
  world.root.removeChild(rig);
  settle();
  world.root.addChild(rig, 0);
  follows();
});

test("the world doesn't rest while a later node's last move has yet to be followed", async () => {
  const { world, rig, settle } = await stage();
  const bones = limb(rig, 2);
  world.root.addChild(new IkTarget({ bones, pos: { x: 10, y: 25 } }));
  settle();
  const mover = world.root.addChild(new SceneNode());
  mover.onUpdate = () => {
    rig.pos.x = 5;
    mover.onUpdate = undefined;
  };
  world.step(0.1);
  expect(world.idle).toBe(false);
  world.step(0.1);
  expect(rounded(bones[1].tip)).toEqual({ x: 10, y: 25 });
});

test("under reduced motion a chain hangs straight from a moving rig", async () => {
  const { app, world, rig } = await stage();
  app.device.preferences.set("reducedMotion", true);
  const chain = rig.addChild(new VerletChain());
  for (let step = 0; step < 3; step++) {
    rig.pos.x += 20;
    world.step(1 / 60);
    expect([rounded(chain.points.at(-1)), world.idle]).toEqual([{ x: 0, y: 64 }, true]);
  }
});

test("what can't be played, bent or hung is refused, with the reason", () => {
  const player = () => walker().player.add("go", slide([0, 1]));
  const at = (x, loop) => ({ x, clip: slide([0, 1], loop) });
  for (const [reason, attempt] of [
    ['no clip "run"', () => player().play("run")],
    ["fade for -1", () => player().play("go", { fade: -1 })],
    ["speed of NaN", () => Object.assign(player(), { speed: Number.NaN })],
    ["duration", () => player().add("none", undefined)],
    ["no rig", () => new ClipPlayer().add("go", slide([0, 1])).play("go")],
    ["no clips", () => new Blend1D([])],
    ["one place", () => new Blend1D([at(0), at(0)])],
    ["same `loop`", () => new Blend1D([at(0), at(1, "loop")])],
    ["finite", () => new Blend2D([at(0)])],
    ["-1 long", () => new Bone2D({ length: -1 })],
    ["aren't a chain", () => new IkTarget({ bones: [new Bone2D(), new Bone2D()] })],
    ["bendDir", () => new IkTarget({ bones: [new Bone2D()], bendDir: 0 })],
    ["1 to 256", () => new VerletChain({ segments: 257 })],
    ["`width`", () => new VerletChain({ width: Infinity })],
    ["gravity", () => new VerletChain({ gravity: { x: 0 } })],
  ])
    expect(attempt).toThrow(reason);
});
