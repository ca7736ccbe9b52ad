import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { readTextMap } from "restpoint/kit/tiles";
import {
  Camera2D,
  cullSegments,
  IDENTITY,
  LAYER_LIGHT,
  LightLayer,
  occludersFromTilemap,
  PointLight,
  SceneNode,
  shadowQuads,
} from "restpoint/scene";
import { renderPng } from "restpoint/scene/png";
import { decode } from "../renderer/pixels";
import { litVault } from "./light-scene";
import { dot, startWorld } from "./start";

const wall = (x1, y1, x2, y2) => ({ x1, y1, x2, y2 });
const lamp = (x, y, options) => new PointLight({ pos: { x, y }, radius: 150, falloff: 0, ...options });
const outline = (text) => occludersFromTilemap(readTextMap(text), { tileSize: 30, solid: (tile) => tile === "#" });
const [BLACK, WHITE] = [0, 255].map((value) => [value, value, value]);

/** A white world in the pitch dark. */
async function startLit(children, occluders = [], options = {}) {
  const rig = await startWorld({ width: 200, height: 200, background: "#fff" });
  const layer = rig.add(new LightLayer({ ambient: { color: "#000", level: 0 }, children, ...options }));
  layer.setOccluders(occluders);
  const picture = async () => decode(await renderPng(rig.world.displayList()));
  return { ...rig, layer, picture, pools: () => rig.drawn().filter(({ blend }) => blend === "screen") };
}

function contains(points, x, y) {
  let winding = 0;
  for (let i = 0; i < points.length; i += 2) {
    const [ax, ay, bx, by] = [0, 1, 2, 3].map((k) => points[(i + k) % points.length]);
    if (ay <= y !== by <= y && ax + ((y - ay) * (bx - ax)) / (by - ay) > x) winding += by > ay ? 1 : -1;
  }
  return winding !== 0;
}

test("the run is a darkness fixed to the screen, and then pools that follow the camera", async () => {
  const { add, drawn } = await startLit([lamp(10, 0)], [], { ambient: { color: "#000", level: 0.2 } });
  add(new Camera2D({ zoom: 2 }));
  expect(drawn()).toMatchObject([
    { kind: "rect", w: 200, h: 200, fill: "#333333", blend: "multiply", layer: LAYER_LIGHT, transform: IDENTITY },
    { kind: "circle", radius: 150, blend: "screen", layer: LAYER_LIGHT, transform: { a: 2, e: 120, f: 100 } },
  ]);
});

test.each([false, true])(
  "one light's shadow takes nothing from another, or from the HUD (soft: %p)",
  async (softShadows) => {
    const lights = [lamp(50, 100, { color: "#f00" }), lamp(150, 100, { color: "#00f" })];
    const { add, picture } = await startLit(lights, [wall(100, 70, 100, 130)], { softShadows });
    add(dot("#0f0", 20, 20, { screenSpace: true }));
    const { at } = await picture();
    expect([at(80, 100), at(120, 100), at(100, 30), at(20, 20)]).toEqual([
      [255, 0, 0],
      [0, 0, 255],
      [255, 0, 255],
      [0, 255, 0],
    ]);
  },
);

test("a wall's face catches light, into the corner, and nothing behind it does", async () => {
  const { at } = await (await startLit([lamp(60, 60)], outline("####\n#..#\n#..#\n####"))).picture();
  expect([at(95, 60), at(95, 95), at(25, 25), at(105, 60), at(130, 60)]).toEqual([WHITE, WHITE, WHITE, BLACK, BLACK]);
});

test("no light slips between walls that touch at a corner, or through one that a wide flame is beside", async () => {
  const occluders = outline("####\n#.##\n##.#\n####");
  const { at } = await (await startLit([lamp(58, 58, { size: 40 })], occluders, { softShadows: true })).picture();
  expect([at(45, 45), at(63, 63), at(75, 75)]).toEqual([WHITE, BLACK, BLACK]);
});

test("a soft shadow has a graded edge, and the open ground is as bright as with a hard one", async () => {
  const { layer, picture } = await startLit([lamp(20, 100, { radius: 250, color: "#999" })], [wall(60, 100, 60, 200)]);
  const shades = ({ at }) => new Set(Array.from({ length: 50 }, (_, i) => at(180, 75 + i)[0])).size;
  const hard = await picture();
  layer.softShadows = true;
  const soft = await picture();
  expect([shades(hard), shades(soft) > 6]).toEqual([2, true]);
  expect(Math.abs(soft.at(100, 30)[0] - hard.at(100, 30)[0])).toBeLessThan(6);
});

test("among any segments, crossed or not, a point is lit just when no shadow quad covers it", async () => {
  const { layer, pools } = await startLit([lamp(0, 0)]);
  const place = fc.integer({ min: -10, max: 10 }).map((value) => value * 20);
  const segments = fc.array(
    fc.tuple(place, place, place, place).map((ends) => wall(...ends)),
    { maxLength: 30, size: "max" },
  );
  const probes = Array.from({ length: 100 }, (_, i) =>
    [Math.cos(i + 0.5), Math.sin(i + 0.5)].map((v) => v * (1 + 1.47 * i)),
  );
  const agrees = fc.property(segments, (occluders) => {
    layer.setOccluders(occluders);
    const [{ clip }] = pools();
    const quads = shadowQuads(occluders, { x: 0, y: 0 }, 150);
    return probes.every(([x, y]) => (!clip || contains(clip, x, y)) !== quads.some((quad) => contains(quad, x, y)));
  });
  fc.assert(agrees, { seed: 8, numRuns: 200 });
});

test("a tilemap gives one segment for each straight run, and culling keeps those in reach", () => {
  const segments = outline(".....\n.###.\n.....");
  expect(segments).toMatchObject([
    wall(30, 30, 120, 30),
    wall(30, 60, 120, 60),
    wall(30, 30, 30, 60),
    wall(120, 30, 120, 60),
  ]);
  expect(cullSegments(segments, { x: 75, y: 20 }, 15)).toEqual([segments[0]]);
});

test("a light is carried by its target, and is out while that is hidden or gone", async () => {
  const light = lamp(5, 0);
  const { add, pools, root } = await startLit([new SceneNode({ children: [light] })]);
  light.target = add(dot("red", 50, 60, { scale: { x: -1, y: 1 } }));
  expect(pools()).toMatchObject([{ transform: { e: 45, f: 60 } }]);
  light.target.visible = false;
  expect(pools()).toEqual([]);
  light.target.visible = true;
  root.removeChild(light.target);
  expect(pools()).toEqual([]);
});

test("a flicker follows its seed, keeps within its amount, and leaves the game's hash alone", async () => {
  const lights = [1, 1, 2].map((seed) => lamp(50, 50, { seed, intensity: 2, flicker: { amount: 0.25 } }));
  const { app, layer } = await startLit([]);
  const unlit = app.hash();
  for (const light of lights) layer.addChild(light);
  const seen = lights.map(() => []);
  for (let frame = 0; frame < 30; frame++) {
    app.time.step(50);
    for (const [i, light] of lights.entries()) seen[i].push(light.litIntensity);
  }
  expect(seen[0]).toEqual(seen[1]);
  expect(seen[0]).not.toEqual(seen[2]);
  expect(new Set(seen[0]).size).toBeGreaterThan(20);
  for (const value of seen.flat()) expect(value).toBeWithin(1.5, 2.001);
  expect(app.hash()).toBe(unlit);
});

test.each([
  ["it is steady", ({ light }, on) => Object.assign(light, { flicker: on ? undefined : { amount: 0.5 } })],
  ["it is out of view", ({ light }, on) => Object.assign(light.pos, { x: on ? 900 : 50 })],
  ["its layer is hidden", ({ layer }, on) => Object.assign(layer, { visible: !on })],
  [
    "motion is reduced",
    ({ app }, on) => {
      app.device.preferences.set("reducedMotion", on);
    },
  ],
])("a light asks for no frames while %s", async (_, turn) => {
  const light = lamp(50, 50, { flicker: { amount: 0.5 } });
  const rig = { ...(await startLit([light])), light };
  for (const on of [false, true, false]) {
    turn(rig, on);
    for (let frame = 0; frame < 4; frame++) rig.app.time.step(16);
    expect(rig.world.idle).toBe(on);
  }
});

test("bad lights and occluders are refused, and a layer in screen space is reported", async () => {
  expect(() => lamp(0, 0, { color: "gold" })).toThrow("hex");
  expect(() => lamp(0, 0, { radius: Number.NaN })).toThrow("radius");
  expect(() => new LightLayer().setOccluders([{ x1: 0 }])).toThrow("Occluder 0");
  const { drawn, logged } = await startLit([], [], { screenSpace: true });
  expect([drawn(), logged("world:node-failed").length]).toEqual([[], 1]);
});

// UPDATE_GOLDEN=1 writes the pictures anew. Look at them before you commit.
test.each(["hard", "soft"])("the vault with %s shadows matches its golden picture", async (kind) => {
  const file = Bun.file(new URL(`./light-${kind}.png`, import.meta.url));
  const png = await renderPng(await litVault(kind === "soft"), { scale: 0.5 });
  if (Bun.env.UPDATE_GOLDEN) await Bun.write(file.name, png);
  const [seen, golden] = [decode(png), decode(await file.bytes())];
  expect([seen.width, seen.height]).toEqual([golden.width, golden.height]);
  let wrong = 0;
  for (let y = 0; y < seen.height; y++) {
    for (let x = 0; x < seen.width; x++) {
      const wanted = golden.at(x, y);
      if (seen.at(x, y).some((value, channel) => Math.abs(value - wanted[channel]) > 6)) wrong++;
    }
  }
  expect(wrong).toBeLessThan(40);
});
