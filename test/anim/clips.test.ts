import { expect, test } from "bun:test";
import * as scene from "restpoint/scene";
import { rounded, startWorld } from "../scene-tree/start";
import { stride, track, walker } from "./walker";

const { AnimatedSprite, Blend1D, Blend2D, clipIssues, IkTarget, mixPose, sampleClip, VerletChain } = scene;
const slide = (values, loop = "loop", duration = 1) => ({
  duration,
  loop,
  tracks: [track("hip", "x", values, duration)],
});

async function stage(options) {
  const t = await startWorld();
  const parts = walker(options);
  t.add(parts.rig);
  return { ...t, ...parts };
}

test("a clip gives a pose, poses mix, and every issue is listed", () => {
  const at = (loop) => sampleClip(slide([0, 8], loop), 1.25)["hip/x"];
  expect(["loop", "once", "pingpong"].map(at)).toEqual([2, 8, 6]);
  expect(mixPose({ a: 0, b: 1 }, { a: 4, c: 2 }, 0.25)).toEqual({ a: 1, b: 1, c: 2 });
  expect(clipIssues(stride(1, 1))).toEqual([]);
  expect(clipIssues(null)).toHaveLength(3);
  expect(clipIssues(slide([0, Number.NaN], "twice"), ["arm"])).toHaveLength(3);
});

test.each([
  ["loop", "abcabcabca"],
  ["pingpong", "abcbabc"],
  ["once", "abc"],
])("a %s clip fires each event once and in order, whatever the step", async (loop, expected) => {
  for (const dt of [1 / 64, 0.25, 1, 3]) {
    const { world, player } = await stage();
    const events = [..."abc"].map((name, at) => ({ name, t: at / 2 }));
    let heard = "";
    player.event.connect((name) => (heard += name));
    player.add("go", { ...slide([0, 1], loop), events }).play("go");
    for (let time = 0; time < 3; time += dt) world.step(dt);
    expect(heard).toBe(expected);
  }
});

test("a crossfade that is cut short doesn't jump, ends idle, and leaves the hash alone", async () => {
  const { app, world, player, hip } = await stage();
  const hash = app.hash();
  player
    .add("a", slide([0, 0]))
    .add("b", slide([8, 8]))
    .add("rest", { duration: 1, loop: "once", tracks: [] });
  player.play("a");
  player.play("b", { fade: 1 });
  world.step(0.5);
  player.play("rest", { fade: 1 });
  expect(hip.pos.x).toBe(4);
  world.step(0.5);
  expect(hip.pos.x).toBe(2);
  world.step(0.5);
  expect([hip.pos.x, world.idle, app.hash()]).toEqual([0, true, hash]);
});

test("a blend plays its clips at one phase", async () => {
  const { world, player, hip } = await stage();
  const blend = new Blend1D([
    { x: 0, clip: slide([0, 8], "loop", 3) },
    { x: 2, clip: slide([0, 16]) },
  ]);
  blend.x = 1;
  player.add("move", blend).play("move");
  world.step(1);
  expect([hip.pos.x, blend.sample(0.5)["hip/x"]]).toEqual([6, 6]);
  const plane = new Blend2D(
    [
      [0, 0],
      [1, 0],
      [0, 1],
    ].map(([x, y]) => ({ x, y, clip: slide([0, 1]) })),
  );
  plane.y = 1;
  expect(plane.weights).toEqual([0, 0, 1]);
});

test("IK overrides the clip under a flipped or stretched rig", async () => {
  for (const scale of [
    { x: 1, y: 1 },
    { x: -1, y: 1 },
    { x: -2, y: 0.5 },
  ]) {
    const { world, rig, player } = await stage({ scale, rotation: 0.4 });
    const bones = [rig.find("left"), rig.find("shin")];
    const target = rig.addChild(new IkTarget({ bones, pos: { x: 10, y: 25 } }));
    player.add("walk", stride(1, 0.5)).play("walk");
    world.step(0.3);
    expect(rounded(bones[1].tip)).toEqual(rounded(target.toWorld()));
    expect(Math.sin(bones[1].rotation)).toBeGreaterThan(0);
    player.stop();
    world.step(0.1);
    expect(world.idle).toBe(true);
  }
});

test("a chain swings alike at any frame rate, survives a teleport, and settles", async () => {
  const tips = [];
  for (const fps of [10, 60, 240]) {
    const { world, rig } = await stage();
    const chain = rig.addChild(new VerletChain());
    for (let frame = 0; frame < fps; frame++) {
      rig.pos.x += 200 / fps;
      world.step(1 / fps);
    }
    tips.push(chain.points.at(-1).x);
    for (let frame = 0; frame < 40; frame++) world.step(0.25);
    expect(world.idle).toBe(true);
    rig.pos.x += 1e5;
    for (let frame = 0; frame < 3; frame++) world.step(1 / fps);
    expect(chain.points.at(-1).x).toBeCloseTo(0, 0);
    expect(chain.points.at(-1).y).toBeCloseTo(64, 0);
  }
  expect(Math.max(...tips)).toBeLessThan(-20);
  expect(Math.max(...tips) - Math.min(...tips)).toBeLessThan(1);
});

test("an animated sprite shows its atlas's frames in turn", async () => {
  const { world, add, drawn } = await startWorld();
  const picture = { url: "hero.png", width: 24, height: 8 };
  const animations = { run: { frames: [0, 1, 2], fps: 10, loop: "pingpong" } };
  add(new AnimatedSprite({ picture, cell: { w: 8, h: 8 }, animations })).play("run");
  const shown = Array.from({ length: 5 }, () => world.step(0.1) ?? drawn()[0].frame.x);
  expect(shown).toEqual([8, 16, 8, 0, 8]);
});
