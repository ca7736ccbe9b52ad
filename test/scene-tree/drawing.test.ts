import { expect, test } from "bun:test";
import * as fc from "fast-check";
import {
  applyTransform,
  boundsOf,
  Camera2D,
  composeTransform,
  gridFrame,
  IDENTITY,
  LightLayer,
  SceneNode,
  Sprite,
} from "restpoint/scene";
import { dot, rounded, startWorld } from "./start";

class Ring extends SceneNode {
  command = { kind: "circle", cx: 0, cy: 0, radius: 5, fill: "ring", z: 0, opacity: 0.5 };
  draw(out, wt) {
    out.push(Object.assign(this.command, { transform: this.fixed ? IDENTITY : wt }));
  }
}
const origin = ({ transform }) => rounded({ x: transform.e, y: transform.f });

test("draw is given a transform that holds the node's own and the camera's, and IDENTITY escapes both", async () => {
  const { add, drawn } = await startWorld();
  const ring = add(new Ring({ pos: { x: 30, y: 40 }, scale: { x: 2, y: 3 } }));
  expect(rounded(drawn()[0].transform)).toEqual({ a: 2, b: 0, c: 0, d: 3, e: 30, f: 40 });
  add(new Camera2D({ pos: { x: 10, y: 10 }, zoom: 2 }));
  expect(origin(drawn()[0])).toEqual({ x: 440, y: 360 });
  ring.fixed = true;
  expect(origin(drawn()[0])).toEqual({ x: 0, y: 0 });
});

test("a screenSpace subtree ignores the camera and its ancestors, and paints above any z", async () => {
  const { add, drawn } = await startWorld();
  add(new Camera2D({ zoom: 3 }));
  const hud = new SceneNode({ screenSpace: true, pos: { x: 20, y: 20 }, children: [dot("bar"), new Ring()] });
  add(new SceneNode({ pos: { x: 99, y: 99 }, children: [hud] }));
  add(dot("high", 0, 0, { z: 1e9 }));
  expect(drawn().map((each) => [each.fill, each.layer, origin(each).x])).toEqual([
    ["high", 0, 400],
    ["bar", 1, 20],
    ["ring", 1, 20],
  ]);
});

test("the whole list is sorted by z and then by the order of the tree, frame after frame", async () => {
  const { root, fills } = await startWorld();
  const rows = fc.array(fc.tuple(fc.integer({ min: -3, max: 3 }), fc.integer({ min: -3, max: 3 })), {
    maxLength: 70,
    size: "max",
  });
  const sorts = fc.property(rows, (zs) => {
    root.clearChildren();
    const dots = zs.map((_, i) => root.addChild(new SceneNode({ z: -i })).addChild(dot(`${i}`)));
    for (const turn of [0, 1]) {
      for (const [i, each] of dots.entries()) each.z = zs[i][turn];
      expect(fills()).toEqual(dots.toSorted((a, b) => a.z - b.z).map(({ name }) => name));
    }
  });
  fc.assert(sorts, { seed: 1, numRuns: 50 });
});

test("opacity multiplies down the tree without building up in a kept command, and a hidden subtree isn't drawn", async () => {
  const { add, drawn } = await startWorld();
  const group = add(
    new SceneNode({ opacity: 0.5, children: [new Ring({ opacity: 0.5 }), dot("a", 0, 0, { opacity: 0.8 })] }),
  );
  drawn();
  expect(drawn().map(({ opacity }) => opacity)).toEqual([0.125, 0.4]);
  group.visible = false;
  expect(drawn()).toEqual([]);
});

test("a parent turns clockwise and flips its children, never its siblings", async () => {
  const { add, drawn } = await startWorld();
  const body = add(new SceneNode({ pos: { x: 100, y: 100 }, children: [dot("nose", 20)] }));
  add(dot("sibling", 50, 50));
  body.scale.x = -1;
  expect(drawn().map(origin)).toEqual([
    { x: 80, y: 100 },
    { x: 50, y: 50 },
  ]);
  Object.assign(body, { scale: { x: 1, y: 1 }, rotation: Math.PI / 2 });
  expect(origin(drawn()[0])).toEqual({ x: 100, y: 120 });
});

test("a node turns and scales about its pivot, which sits at pos", () => {
  const door = new SceneNode({
    pos: { x: 50, y: 50 },
    pivot: { x: -20, y: 0 },
    rotation: Math.PI / 2,
    scale: { x: 2, y: 2 },
  });
  expect([door.toWorld(door.pivot), door.toWorld()].map(rounded)).toEqual([
    { x: 50, y: 50 },
    { x: 50, y: 90 },
  ]);
});

test("composeTransform applies its second argument first", () => {
  expect(applyTransform(composeTransform({ ...IDENTITY, a: 2 }, { ...IDENTITY, e: 5 }), { x: 1, y: 0 }).x).toBe(12);
});

test("paint and shape are live, and sprites made from one shape don't share it", async () => {
  const { add, drawn } = await startWorld();
  const shape = { kind: "arc", radius: 9, start: 0, end: 1, sector: true };
  const paint = {
    lineDash: [2, 1],
    shadow: { color: "red", blur: 3 },
    gradient: { type: "radial", cx: 0.5, cy: 0.5, r: 1, stops: [] },
  };
  const pie = add(new Sprite({ shape, fill: "red", ...paint }));
  add(new Sprite({ shape }));
  const before = drawn();
  pie.paint.fill = "white";
  pie.shape.end = 2;
  expect(drawn()).toMatchObject([{ fill: "white", end: 2, ...paint }, { end: 1 }]);
  expect(before[0]).toMatchObject({ fill: "red", end: 1 });
  pie.shape = { kind: "rect", w: 8, h: 4 };
  expect(drawn()[0]).toMatchObject({ kind: "rect", x: -4, y: -2, fill: "white" });
});

test("an image takes the size of its atlas frame", async () => {
  const { add, drawn } = await startWorld();
  const picture = { url: "a.png", width: 64, height: 64 };
  add(new Sprite({ shape: { kind: "image", picture, frame: gridFrame(picture, 16, 8, 5) } }));
  expect(drawn()[0]).toMatchObject({ x: -8, y: -4, w: 16, h: 8, frame: { x: 16, y: 8 } });
});

test.each([
  ["circle", { pos: { x: Number.NaN, y: 0 } }],
  ["circle", { z: Number.NaN }],
  ["circle", { strokeWidth: -1 }],
  ["circle", { lineDash: [-1] }],
  ["circle", { shape: { kind: "circle", radius: -1 } }],
  ["ellipse", { shape: { kind: "ellipse", rx: Infinity, ry: 1 } }],
  ["poly", { shape: { kind: "poly", points: [0, 0, Number.NaN, 1] } }],
  ["path", { shape: { kind: "path", d: "M0 0LNaN 1" } }],
  ["text", { shape: { kind: "text", size: 9 } }],
  ["blob", { shape: { kind: "blob" } }],
])("a malformed %s (%j) is skipped with one warning", async (kind, options) => {
  const { add, fills, logged } = await startWorld();
  add(dot("bad", 0, 0, options));
  add(dot("good"));
  expect([fills(), fills()]).toEqual([["good"], ["good"]]);
  expect(logged("world:malformed-command")).toMatchObject([{ level: "warn", data: { kind, node: "bad" } }]);
});

test("what is off screen is culled, unless its stroke or shadow reaches in", async () => {
  const { add, fills } = await startWorld();
  add(dot("out", -11));
  add(dot("stroke", -11, 0, { stroke: "red", strokeWidth: 4 }));
  add(dot("shadow", 0, 700, { shadow: { color: "red", blur: 0, dy: -100 } }));
  expect(fills()).toEqual(["stroke", "shadow"]);
});

test.each([
  ["moves", (far) => Object.assign(far.pos, { x: 0 })],
  ["grows", (far) => Object.assign(far.shape, { radius: 6000 })],
  ["gains a child", (far) => far.addChild(dot("far", -5000))],
  ["leaves the camera", (far) => far.addChild(dot("far", 0, 0, { screenSpace: true }))],
  ["is carried in", (far) => Object.assign(far.parent.pos, { x: -5000 })],
])("a node in a group that has long been off screen is drawn when it %s", async (_, change) => {
  const { add, fills } = await startWorld();
  const far = add(new SceneNode()).addChild(new SceneNode()).addChild(dot("far", 5000));
  expect([fills(), fills(), fills()].flat()).toEqual([]);
  change(far);
  expect([fills(), fills(), fills()].flat()).toEqual(["far", "far", "far"]);
});

test.each([
  [{ kind: "path", d: "m10 10h10v5l-20 5z" }, [0, 10, 20, 10]],
  [{ kind: "path", d: "M0 0Q10 20 20 0T40 0" }, [0, -10, 40, 20]],
  [{ kind: "path", d: "M0 0c0 40 20 40 20 0s20-40 20 0" }, [0, -30, 40, 60]],
  [{ kind: "path", d: "M0 0a10 10 0 0120 0" }, [0, -10, 20, 10]],
  [{ kind: "path", d: "M10 0A10 10 0 1 0 0 10" }, [-10, -10, 20, 20]],
  [{ kind: "arc", cx: 0, cy: 0, radius: 10, start: 0, end: Math.PI / 2, sector: true }, [0, 0, 10, 10]],
])("the bounds of %j follow its curves", (geometry, expected) => {
  expect(Object.values(rounded(boundsOf(geometry)))).toEqual(expected);
});

test("hit gives the nodes under a point, topmost first, through transforms and the camera", async () => {
  const { add, world } = await startWorld();
  add(new Camera2D({ zoom: 2 }));
  add(new Sprite({ name: "bar", shape: { kind: "rect", w: 100, h: 4 }, fill: "red", rotation: Math.PI / 2, z: 1 }));
  add(dot("disc"));
  add(dot("hidden", 0, 0, { visible: false }));
  add(dot("flat", 0, 0, { scale: { x: 0, y: 0 } }));
  add(new SceneNode({ name: "area", z: -1, hitArea: { kind: "rect", x: 20, y: -5, w: 10, h: 10 } }));
  const at = (x, y) => world.hit({ x, y }).map(({ name }) => name);
  expect([at(400, 300), at(400, 390), at(450, 300), at(416, 316)]).toEqual([["bar", "disc"], ["bar"], ["area"], []]);
});

test.each([
  [{ shape: { kind: "rect", w: 40, h: 40, r: 20 } }, [13, 13], [18, 18]],
  [{ shape: { kind: "ellipse", rx: 20, ry: 5 } }, [19, 0], [15, 4]],
  [{ shape: { kind: "arc", radius: 20, start: 0, end: 1.5, sector: true } }, [5, 5], [5, -5]],
  [{ shape: { kind: "poly", points: [0, 0, 20, 0, 0, 20], closed: true } }, [5, 5], [12, 12]],
  [{ shape: { kind: "path", d: "M-9-9H9V9H-9ZM-4-4V4H4V-4Z" } }, [6, 0], [0, 0]],
  [{ shape: { kind: "text", text: "Go", size: 10, align: "left" } }, [5, 0], [-5, 0]],
  [{ fill: undefined, stroke: "red", strokeWidth: 4 }, [11.5, 0], [0, 0]],
  [{ clip: [0, -20, 20, -20, 20, 20, 0, 20] }, [5, 0], [-5, 0]],
])("%j is hit only where it is painted", async (options, ...points) => {
  const { add, world } = await startWorld();
  add(dot("it", 100, 100, options));
  expect(points.map(([x, y]) => world.hit({ x: 100 + x, y: 100 + y }).length)).toEqual([1, 0]);
});

test("an unlit subtree is painted after the light and before the HUD, under the camera", async () => {
  const { add, drawn, world } = await startWorld();
  add(new Camera2D({ zoom: 2 }));
  add(dot("hud", 9, 9, { screenSpace: true, unlit: true, z: -9 }));
  const custom = new SceneNode();
  custom.draw = (out, transform) => out.push({ kind: "circle", cx: 0, cy: 0, radius: 5, fill: "own", z: 0, transform });
  const dark = new LightLayer({ ambient: { color: "#000000", level: 0 } });
  const group = add(new SceneNode({ unlit: true, children: [dot("eyes", 10, 0, { z: -5 }), custom, dark] }));
  add(dot("rock", 0, 0, { z: 99 }));
  expect(drawn().map(({ fill }) => fill)).toEqual(["rock", "#000000", "eyes", "own", "hud"]);
  expect(drawn()[2].transform.e).toBe(420);
  expect(world.hit({ x: 415, y: 300 }).map(({ name }) => name)).toEqual(["eyes", "rock"]);
  group.unlit = false;
  expect(drawn().map(({ fill }) => fill)).toEqual(["eyes", "own", "rock", "#000000", "hud"]);
});
