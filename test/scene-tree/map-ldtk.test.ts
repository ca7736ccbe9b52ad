import { afterAll, expect, test } from "bun:test";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { encode } from "fast-png";
import { MapNode } from "restpoint/scene";
import { renderPng } from "restpoint/scene/png";
import { asset, assetsPlugin, defineBundle } from "restpoint/ui";
import { start } from "../assets/start";
import { decode } from "../renderer/pixels";
import { startWorld } from "./start";

/** Pictures are written with a letter for each pixel. `p` is half red and half blue, and a space is see-through. */
const COLORS = { r: [255, 0, 0], g: [0, 255, 0], b: [0, 0, 255], w: [255, 255, 255], p: [128, 0, 128], ".": [0, 0, 0] };

// Four tiles of 2 by 2, with a green padding and spacing that must never show.
const SHEET = ["ggggggg", "gwrgbbg", "grrgbbg", "ggggggg", "gw grrg", "g  grrg", "ggggggg"];
const [MARKED, BLUE, SPECK, RED] = [0, 1, 2, 3];
const data = Uint8Array.from(
  [...SHEET.join("")].flatMap((key) => (key === " " ? [0, 0, 0, 0] : [...COLORS[key], 255])),
);
const sheet = encode({ width: 7, height: 7, data });

const tile = (x, y, t, more = {}) => ({ px: [x, y], t, f: 0, a: 1, ...more });
const layer = (type, more) => ({
  ...{ __identifier: type, __type: type, __cWid: 4, __cHei: 2, __gridSize: 2, layerDefUid: 2, __tilesetDefUid: 1 },
  ...more,
});
const floor = layer("Tiles", { gridTiles: [0, 2, 4, 6].map((x) => tile(x, 0, BLUE)) });
const entity = { __identifier: "Post", iid: "a", defUid: 3, px: [4, 4], __pivot: [0.5, 1], width: 4, height: 4 };

/** Each level's layers from the top down, as LDtk lists them, and the picture that they make. */
const LEVELS = {
  Flips: [
    [layer("Tiles", { gridTiles: [0, 1, 2, 3].map((f) => tile(2 * f, 2 * (f % 2), MARKED, { f })) })],
    ["wr..rr..", "rr..wr..", "..rw..rr", "..rr..rw"],
  ],
  Rules: [
    [
      layer("IntGrid", {
        intGridCsv: [1, 1, 1, 1, 1, 1, 1, 1],
        autoLayerTiles: [
          tile(0, 0, RED),
          tile(0, 0, SPECK),
          tile(3, 1, RED),
          tile(4, 2, SPECK),
          tile(6, 0, RED, { a: 0.5 }),
        ],
      }),
      floor,
    ],
    ["wrbbbbpp", "rrbrrbpp", "...rw...", "........"],
  ],
  Layers: [
    [
      layer("Tiles", { visible: false, gridTiles: [tile(0, 0, RED)] }),
      layer("AutoLayer", { __opacity: 0.5, __pxTotalOffsetX: 1, autoLayerTiles: [tile(2, 0, RED)] }),
      floor,
    ],
    ["bbbppbbb", "bbbppbbb", "........", "........"],
  ],
  Entities: [
    [
      layer("Entities", {
        entityInstances: [
          { ...entity, __tile: { tilesetUid: 1, x: 1, y: 1, w: 2, h: 2 } },
          { ...entity, px: [2, 4], __tile: null },
        ],
      }),
      floor,
    ],
    ["bbwwrrbb", "bbwwrrbb", "..rrrr..", "..rrrr.."],
  ],
};

const folder = mkdtempSync(join(tmpdir(), "map-ldtk-"));
afterAll(() => rmSync(folder, { recursive: true }));
const level = (name) => ({
  identifier: name,
  iid: name,
  worldX: 0,
  worldY: 0,
  pxWid: 8,
  pxHei: 4,
  __bgColor: "#000000",
});
const tileset = { uid: 1, identifier: "Sheet", relPath: "../my art/sheet.png", pxWid: 7, pxHei: 7 };
const project = {
  jsonVersion: "1.5.3",
  defaultGridSize: 2,
  defs: {
    tilesets: [{ ...tileset, __cWid: 2, __cHei: 2, tileGridSize: 2, padding: 1, spacing: 1 }],
    layers: [{ uid: 2 }],
    entities: [{ uid: 3 }],
  },
  levels: Object.keys(LEVELS).map((name) => ({ ...level(name), externalRelPath: `house/${name}.ldtkl` })),
};
await Bun.write(join(folder, "my art/sheet.png"), sheet);
await Bun.write(join(folder, "maps/house.ldtk"), JSON.stringify(project));
for (const [name, [layerInstances]] of Object.entries(LEVELS))
  await Bun.write(join(folder, `maps/house/${name}.ldtkl`), JSON.stringify({ ...level(name), layerInstances }));

const letterOf = (pixel) =>
  Object.keys(COLORS).find((key) => COLORS[key].every((value, at) => Math.abs(value - pixel[at]) <= 2)) ?? "?";

test.each(Object.keys(LEVELS))("the LDtk level %s is drawn pixel for pixel", async (name) => {
  const app = await start([assetsPlugin]);
  const file = asset.map(Bun.pathToFileURL(join(folder, "maps/house.ldtk")).href, { level: name });
  const { map } = await app.assets.load(defineBundle("house", { map: file })).ready();
  const { add, world } = await startWorld({ width: 8, height: 4 });
  add(new MapNode({ map, overlap: 0 }));
  const { url } = map.picture(tileset.relPath);
  const image = decode(
    await renderPng(world.displayList(), { pictures: { [url]: await Bun.file(new URL(url)).bytes() } }),
  );
  const row = (y) => Array.from({ length: image.width }, (_, x) => letterOf(image.at(x, y))).join("");
  expect(Array.from({ length: image.height }, (_, y) => row(y))).toEqual(LEVELS[name][1]);
});
