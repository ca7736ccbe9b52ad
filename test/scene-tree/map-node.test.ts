import { afterAll, expect, test } from "bun:test";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { decode } from "fast-png";
import { layerOf } from "restpoint/kit/tiles";
import { applyTransform, Camera2D, MapNode, Sprite } from "restpoint/scene";
import { renderPng } from "restpoint/scene/png";
import { asset, assetsPlugin, defineBundle } from "restpoint/ui";
import { start } from "../assets/start";
import { FILES, ORIENTATIONS, tiles, tmx } from "./map-files";
import { startWorld } from "./start";

const folder = mkdtempSync(join(tmpdir(), "map-node-"));
afterAll(() => rmSync(folder, { recursive: true }));
for (const [path, contents] of Object.entries(FILES)) await Bun.write(join(folder, path), contents);
const urlOf = (name) => Bun.pathToFileURL(join(folder, name)).href;

async function load(files) {
  const app = await start([assetsPlugin]);
  return app.assets.load(defineBundle("maps", files)).ready();
}

async function show(text, options = {}, size = {}) {
  const { map } = await load({ map: asset.map(urlOf("given.tmx"), { files: { "given.tmx": text } }) });
  const stage = await startWorld(size);
  return { ...stage, map, node: stage.add(new MapNode({ map, overlap: 0, ...options })) };
}

const middle = ({ transform, x, y, w, h }) =>
  Object.values(applyTransform(transform, { x: x + w / 2, y: y + h / 2 })).map((n) => Math.round(n * 100) / 100 + 0);
const one = (gid, attributes = "") => tiles("Ground", 1, () => gid, attributes);

test("a map loads with its tileset and pictures, whatever their names and its own query", async () => {
  const { map } = await load({ map: asset.map(`${urlOf("orthogonal.tmx")}?v=2`) });
  expect(layerOf(map, "objects", "Things").objects).toHaveLength(3);
  expect(map.picture("tall tree #1.png")).toEqual({ url: urlOf("tall tree #1.png"), width: 16, height: 40 });
});

test("a missing map, tileset or picture is named, and a tileset that isn't used needs no picture", async () => {
  const given = (text) => load({ map: asset.map(urlOf("a.tmx"), { files: { "a.tmx": text } }) });
  await expect(load({ cave: asset.map(urlOf("gone.tmx")) })).rejects.toThrow(/"cave".*gone\.tmx/);
  await expect(given(tmx(1, one(1)).replace("ground.tsx", "lost.tsx"))).rejects.toThrow("sets/lost.tsx");
  await expect(given(tmx(1, one(6)).replace("keyed.png", "lost.png"))).rejects.toThrow('picture "lost.png"');
  const { map } = await given(tmx(1, one(1)).replace("keyed.png", "lost.png"));
  expect(map.picture("lost.png")).toBeUndefined();
  expect(() => new MapNode({ map: { ...map, picture: undefined } })).toThrow("asset.map");
});

// The middles of a 2 by 2 map's cells, in painting order, and its size.
test.each([
  ["orthogonal", "24,24 8,24 24,8 8,8", [32, 32]],
  ["isometric", "16,8 8,16 24,16 16,24", [32, 32]],
  ["staggered-x", "16,8 8,16 16,24 8,32", [24, 40]],
  ["staggered-y", "8,8 24,8 16,16 32,16", [40, 24]],
  ["hexagonal-x", "8,8 20,16 8,24 20,32", [28, 40]],
  ["hexagonal-y", "16,8 32,8 8,19 24,19", [40, 27]],
])("%s cells are placed and ordered as in Tiled", async (name, middles, [w, h]) => {
  const { drawn, node } = await show(
    tmx(
      2,
      tiles("Ground", 2, () => 1),
      new Map(ORIENTATIONS).get(name),
    ),
  );
  expect(drawn().map(middle).join(" ")).toBe(middles);
  expect(node.bounds).toEqual({ x: 0, y: 0, w, h });
});

test.each(ORIENTATIONS)("%s: a view shows all that reaches into it, and a point finds its cell", async (_, shape) => {
  const text = tmx(
    30,
    tiles("Ground", 30, (x, y) => ((x + y) % 3 ? 1 : 5 + (x % 2) * 2 ** 29)),
    shape,
  );
  const [whole, part] = [await show(text), await show(text, {}, { width: 50, height: 40 })];
  const touches = ({ transform: { a, b, c, d, e, f }, w, h }, x, y) =>
    Math.abs(e - x - 25) <= 25 + (Math.abs(a) * w + Math.abs(c) * h) / 2 &&
    Math.abs(f - y - 20) <= 20 + (Math.abs(b) * w + Math.abs(d) * h) / 2;
  for (let step = 0; step < 40; step++) {
    const [x, y] = [100.3 + 3 * step, 90.3 + 2 * step];
    part.node.pos = { x: -x, y: -y };
    expect(part.drawn()).toHaveLength(whole.drawn().filter((command) => touches(command, x, y)).length);
  }
  const layer = part.node.layer("Ground");
  for (const cell of [0, 1, 2, 3].map((at) => ({ x: 4 + (at % 2), y: 7 + (at >> 1) }))) {
    const { x, y } = layer.centerOf(cell);
    for (const dx of [-3.5, 3.5])
      for (const dy of [-3.5, 3.5]) expect(layer.cellAt({ x: x + dx, y: y + dy })).toEqual(cell);
  }
  expect(layer.cellAt({ x: -900, y: -900 })).toBeUndefined();
});

test("a picture reads as many cells whatever the map's size", async () => {
  async function reads(side) {
    const { drawn, map, add } = await show(
      tmx(
        side,
        tiles("Ground", side, () => 1),
      ),
    );
    const { grid } = layerOf(map, "tiles", "Ground");
    let count = 0;
    grid.cells = new Proxy(grid.cells, { get: (cells, at) => ++count && cells[at] });
    add(new Camera2D({ pos: { x: 800, y: 800 } }));
    drawn();
    return count;
  }
  const small = await reads(100);
  expect(small).toBeWithin(1900, 3000);
  expect(await reads(400)).toBe(small);
});

test("a layer has its group's offset and opacity, and its tint's alpha, and can be shown or raised", async () => {
  const layers = `<group offsetx="5" opacity="0.5">${one(1, 'offsety="7" tintcolor="#33ffffff"')}</group>`;
  const { drawn, node, add } = await show(tmx(1, layers + tiles("Roof", 1, () => 2, 'visible="0"')));
  expect(drawn().map((command) => [...middle(command), command.opacity])).toEqual([[13, 15, 0.1]]);
  add(new Sprite({ shape: { kind: "circle", radius: 3 }, fill: "red", z: 5 }));
  Object.assign(node.layer("Roof"), { visible: true, z: 9 });
  node.z = 1;
  expect(drawn().map(({ kind, z }) => `${kind} ${z}`)).toEqual(["image 1", "circle 5", "image 10"]);
  expect(() => node.layer("roof")).toThrow('["Ground","Roof"]');
});

test("parallax moves a layer by a part of the camera's way from the parallax origin", async () => {
  const shape = 'orientation="orthogonal" parallaxoriginx="20" parallaxoriginy="0"';
  const { drawn, add } = await show(tmx(1, one(1, 'parallaxx="0.5" parallaxy="0"'), shape));
  const camera = add(new Camera2D({ pos: { x: 20, y: 0 } }));
  expect(drawn().map(middle)).toEqual([[388, 308]]);
  camera.pos = { x: 120, y: 50 };
  expect(drawn().map(middle)).toEqual([[338, 308]]);
});

test("an animated tile shows each frame for its own time, keeps its flips, and can be wound", async () => {
  const { drawn, world, node } = await show(tmx(1, one(2 ** 31 + 4)));
  const after = (seconds) => {
    world.step(seconds);
    return [drawn()[0].frame.x, drawn()[0].transform.a];
  };
  expect([0.05, 0.06, 0.1, 0.1, 0.1].map(after)).toEqual([19, 1, 1, 1, 19].map((x) => [x, -1]));
  node.time = 4.2;
  expect(drawn()[0].frame.x).toBe(1);
});

test("tile objects are sized, turned, sorted by y and can be left out, and a repeating image fills the view", async () => {
  const { drawn } = await show(FILES["orthogonal.tmx"], { layers: ({ name }) => name === "Things" });
  expect(drawn().map(middle).join(" ")).toBe("106,78 66,74 60,87");
  const some = await show(FILES["isometric.tmx"], {
    layers: ({ name }) => name === "Things",
    objects: ({ id }) => id === 2,
  });
  expect(some.drawn().map(middle)).toEqual([[44, 54]]);
  const sky = '<imagelayer repeatx="1" offsetx="-4"><image source="ground.png" width="36" height="36"/></imagelayer>';
  const repeated = await show(tmx(1, sky), {}, { width: 100 });
  expect(repeated.drawn().map(middle).join(" ")).toBe("14,18 50,18 86,18");
});

test("a tile can be changed without changing the loaded map, and is hit", async () => {
  const { drawn, node, map, world } = await show(tmx(1, one(1)));
  const layer = node.layer("Ground");
  expect(world.hit({ x: 8, y: 8 })).toEqual([layer]);
  layer.setTile({ x: 0, y: 0 }, 2);
  expect(drawn()[0].frame).toEqual({ x: 19, y: 1, w: 16, h: 16 });
  layer.setTile({ x: 0, y: 0 }, 0);
  expect([drawn(), layerOf(map, "tiles", "Ground").grid.cells]).toEqual([[], [1]]);
  expect(() => layer.setTile({ x: 1, y: 0 }, 1)).toThrow("within a tile layer");
  expect(() => layer.setTile({ x: 0, y: 0 }, 99)).toThrow("tileset");
});

test("a PNG shows a tint, and the background through a see-through colour", async () => {
  const text = tmx(1, one(6, 'tintcolor="#ff8000"'), 'orientation="orthogonal" backgroundcolor="#0000ff"');
  const { world } = await show(text, {}, { width: 16, height: 16 });
  const { data } = decode(await renderPng(world.displayList()));
  expect([4, 12].map((x) => [...data.subarray(4 * (64 + x), 4 * (64 + x) + 3)])).toEqual([
    [0, 0, 255],
    [240, 120, 0],
  ]);
});
