import { afterAll, expect, test } from "bun:test";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { AnimatedSprite, applyTransform, SceneNode, Sprite } from "restpoint/scene";
import { asset, assetsPlugin, defineBundle } from "restpoint/ui";
import { startWorld } from "../scene-tree/start";
import { aseprite, cel, packed } from "./atlas-files";
import { start } from "./start";

const folder = mkdtempSync(join(tmpdir(), "atlas-"));
afterAll(() => rmSync(folder, { recursive: true }));

async function open(url) {
  const app = await start([assetsPlugin]);
  try {
    return (await app.assets.load(defineBundle("art", { atlas: asset.atlas(url) })).ready()).atlas;
  } finally {
    await app.stop();
  }
}

async function load(file) {
  await Bun.write(join(folder, "art.json"), typeof file === "string" || file.byteLength ? file : JSON.stringify(file));
  return open(`file://${folder}/art.json`);
}

const tagged = (tag) => aseprite({ frameTags: [{ name: "fly", from: 0, to: 2, direction: "forward", ...tag }] });
const withFrame = (more) => ({ ...aseprite(), frames: { a: cel(0, more) } });

/** The frame on show in each tenth of a second, with "!" where the animation finishes. */
async function played(options, name, tenths = 14) {
  const { world, add, drawn } = await startWorld();
  const sprite = add(new AnimatedSprite(options));
  let shown = "";
  sprite.finished.connect(() => (shown += "!"));
  sprite.play(name);
  for (let at = 0; at < tenths; at++) {
    shown += drawn()[0].frame.x / 8;
    world.step(0.1);
  }
  return shown;
}

test("an array, a BOM and CRLF read as a clean hash does", async () => {
  const hash = tagged({});
  const array = { ...hash, frames: Object.entries(hash.frames).map(([filename, each]) => ({ filename, ...each })) };
  const clean = JSON.stringify(await load(hash));
  for (const file of [array, `\ufeff${JSON.stringify(hash, null, 1).replaceAll("\n", "\r\n")}`])
    expect(JSON.stringify(await load(file))).toBe(clean);
});

test.each([
  ["forward", undefined, "01122201122201"],
  ["reverse", undefined, "22211022211022"],
  ["pingpong", undefined, "01122211011222"],
  ["pingpong_reverse", undefined, "22211011222110"],
  ["forward", "1", "011222!22222222"],
  ["reverse", "2", "222110222110!00"],
  ["pingpong", "1", "011222!22222222"],
  ["pingpong", "2", "011222110!00000"],
  ["pingpong", "3", "01122211011222!"],
])("a %s tag with repeat %s plays each frame for its own time", async (direction, repeat, expected) => {
  expect(await played({ atlas: await load(tagged({ direction, repeat })) }, "fly")).toBe(expected);
});

test("a sprite adds animations by name, place or frame, and `fps` overrides the durations", async () => {
  const atlas = await load(tagged({}));
  const animations = {
    mixed: { frames: ["moth 3.ase", 1, atlas.frame(0)], loop: "once" },
    fly: { ...atlas.animations.fly, fps: 10 },
  };
  expect(await played({ atlas, animations }, "mixed", 5)).toBe("3110!0");
  expect(await played({ atlas, animations }, "fly", 5)).toBe("01201");
  expect(await played({ atlas: await load(aseprite()) }, "default", 8)).toBe("01122230");
  expect(() => new AnimatedSprite({ atlas, animations: { a: { frames: [0], repeat: 0 } } })).toThrow("can't repeat");
  expect(() => atlas.frame("moth 2")).toThrow('no frame "moth 2". It has 4, such as "moth 2.ase"');
});

test("tags count frames in the file's order, though some names are numbers", async () => {
  const frames = ["fly0", "7", "2"].map((name, at) => `"${name}": ${JSON.stringify(cel(at))}`);
  const atlas = await load(`{ "frames": { ${frames} }, "meta": ${JSON.stringify(tagged({}).meta)} }`);
  expect(atlas.animations.fly.frames.map(({ name }) => name)).toEqual(["fly0", "7", "2"]);
});

test.each([
  ["one title", (at) => `moth ${at}.ase`],
  ["bare numbers", (at) => `${at}`],
  ["their tags", (at) => `moth2 #${at < 4 ? "fly" : "bask"} ${at + 1}.ase`],
])("frames named by %s keep their order when a formatter sorts the keys", async (_, nameOf) => {
  const names = Array.from({ length: 12 }, (_, at) => nameOf(at));
  const frames = names.toSorted().map((name) => `"${name}": ${JSON.stringify(cel(0, { duration: 100 }))}`);
  const atlas = await load(`{ "frames": { ${frames} }, "meta": ${JSON.stringify(tagged({ to: 3 }).meta)} }`);
  expect(atlas.animations.fly.frames.map(({ name }) => name)).toEqual(names.slice(0, 4));
  expect(atlas.frames.map(({ name }) => name)).toEqual(names);
});

test("tags may share a name, or have one that JavaScript reserves", async () => {
  const frameTags = ["a", "a", "a", "__proto__"].map((name, from) => ({ name, from, to: from }));
  expect(Object.keys((await load(aseprite({ frameTags }))).animations)).toEqual(["a", "a (2)", "a (3)", "__proto__"]);
});

test("pivots come from `pivot`, `anchor` or a slice's keys, and inner padding moves nothing", async () => {
  const placed = async (file) => (await load(file)).frames.map(({ x, y }) => [x, y]);
  expect(await placed(withFrame({ anchor: { x: 0, y: 1 } }))).toEqual([[0, -8]]);
  const key = (frame, x) => ({ frame, bounds: { x, y: 2, w: 4, h: 4 }, pivot: { x: 1, y: 4 } });
  const slices = [
    { name: "hitbox", keys: [{ frame: 0, bounds: { x: 0, y: 0, w: 1, h: 1 } }] },
    { name: "feet", keys: [key(1, 0), key(3, 2)] },
  ];
  expect((await placed(aseprite({ slices }))).join(" ")).toBe("-4,-4 -1,-6 -1,-6 -3,-6");
  const padded = { spriteSourceSize: { x: 0, y: 0, w: 6, h: 6 }, sourceSize: { w: 6, h: 6 } };
  expect(await placed(withFrame(padded))).toEqual([[-4, -4]]);
});

test.each(["upright", "turned"])("the %s frame is drawn, culled and hit where trim and pivot put it", async (name) => {
  const { world, add, drawn } = await startWorld();
  const shape = (await load(packed())).frame(name);
  // Only its last column is in view.
  const sprite = add(new SceneNode()).addChild(new Sprite({ shape, pos: { x: -9, y: 100 } }));
  for (const _ of [1, 2, 3]) {
    const [{ x, y, w, h, transform }] = drawn();
    const ends = [applyTransform(transform, { x, y }), applyTransform(transform, { x: x + w, y: y + h })];
    const sorted = (axis) => ends.map((end) => end[axis]).sort((a, b) => a - b);
    expect([sorted("x"), sorted("y")].flat()).toEqual([-11, 1, 85, 93]);
    world.step(0.1);
  }
  expect([86, 92, 94].map((y) => world.hit({ x: 0.5, y })[0] === sprite)).toEqual([true, true, false]);
});

test.each([
  ["sheets\\moth #1.png", "/sheets/moth%20%231.png"],
  ["C:\\Art\\moth.png", "/moth.png"],
  ["/home/artist/moth.png", "/moth.png"],
  [undefined, "/art.png"],
])("the image %s is found beside the atlas", async (image, path) => {
  expect((await load(aseprite({ image }))).picture.url).toBe(`file://${folder}${path}`);
});

test("one sheet of a multipack leaves out the animations that need another", async () => {
  const file = { ...packed({ related_multi_packs: ["b.json"] }), animations: { far: ["b"], near: ["turned"] } };
  expect(Object.keys((await load(file)).animations)).toEqual(["near"]);
});

const manyTags = Array.from({ length: 1001 }, (_, at) => ({ name: `${at}`, from: 0, to: 999 }));
test.each([
  ["isn't JSON", () => "<TextureAtlas/>"],
  ["UTF-16", () => Buffer.from(JSON.stringify(aseprite()), "utf16le")],
  ['has no "frames"', () => "null"],
  ['has no "frames"', () => `${"[".repeat(2000)}${"]".repeat(2000)}`],
  ["Phaser's format", () => ({ textures: [] })],
  ['"meta" is missing', () => ({ frames: {} })],
  ["has no frames", () => ({ ...aseprite(), frames: [] })],
  ['Frame "a" reaches outside the 32 x 8 image', () => withFrame({ frame: { x: 0, y: 0, w: 9, h: 8 }, rotated: true })],
  ['Frame "a" needs a "frame"', () => withFrame({ frame: { x: "0", y: 0, w: 8, h: 8 } })],
  ['Frame "a" has a "duration"', () => withFrame({ duration: 0 })],
  ["packed as a polygon", () => withFrame({ triangles: [] })],
  ['Tag "fly" ends at frame 4, and the last is 3', () => tagged({ to: 4 })],
  ['Tag "fly" has a "direction"', () => tagged({ direction: "sideways" })],
  ['Tag "fly" has a "repeat"', () => tagged({ repeat: "often" })],
  ['Animation "a" is empty, or names a frame', () => ({ ...packed(), animations: { a: ["lost"] } })],
  ["over 32000000 characters", () => " ".repeat(32_000_001)],
  ["over 65536 frames", () => ({ ...aseprite(), frames: Array(65_537).fill(0) })],
  ["over 1000000 frames in its", () => ({ ...aseprite({ frameTags: manyTags }), frames: Array(1000).fill(cel(0)) })],
])("a bad file is refused with: %s", async (message, make) => {
  await expect(load(make())).rejects.toThrow(message);
});

const REAL = join(import.meta.dir, "../../../shared/data/atlases");
test.skipIf(!existsSync(REAL))("real exports of both tools open", async () => {
  const [beetle, digits, fighter] = [
    await open(`file://${REAL}/beetle.json`),
    await open(`file://${REAL}/0123456789.json`),
    await open(`file://${REAL}/fighter.json`),
  ];
  expect(beetle.animations.Loop.loop).toBe("pingpong");
  expect(beetle.animations["Animation 2"].frames).toEqual([beetle.frame(2), beetle.frame(1)]);
  expect(digits.frames.slice(0, 3).map(({ duration }) => duration)).toEqual([0.5, 0.45, 0.4]);
  expect(fighter.frame("rollSequence0000.png")).toMatchObject({ x: -84.5, y: -116, w: 169, h: 226 });
});
