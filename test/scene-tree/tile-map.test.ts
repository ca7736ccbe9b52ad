import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { createGrid } from "restpoint/kit/grid";
import { applyTransform, Camera2D, Tilemap } from "restpoint/scene";
import { addMap, FRAME, mapStories } from "./map-edits";
import { startWorld } from "./start";

const square = [{ kind: "rect", x: 0, y: 0, w: 32, h: 32, fill: "red" }];

test("a map visits as many cells whatever its size, and covers the view of a turned camera", async () => {
  const visits = async (side) => {
    const { add, drawn, world } = await startWorld();
    let calls = 0;
    add(new Tilemap({ grid: createGrid(side, side, () => 1), tileSize: 32, art: () => ++calls && square }));
    add(new Camera2D({ pos: { x: 1600, y: 1600 }, rotation: 0.6, zoom: 1.3 }));
    for (const x of [0, 800]) for (const y of [0, 600]) expect(world.hit({ x, y })).toHaveLength(1);
    calls = 0;
    drawn();
    return calls;
  };
  const small = await visits(100);
  expect(small).toBeWithin(200, 1000);
  expect(await visits(600)).toBe(small);
});

test("an atlas gives frames past its margin and spacing, flipped diagonally first", async () => {
  const { add, drawn } = await startWorld();
  const atlas = { picture: { url: "a.png", width: 35, height: 35 }, margin: 1, spacing: 1 };
  const cells = [4, 0x80000001, 0x40000001, 0xa0000001, 0];
  add(new Tilemap({ grid: { width: 1, height: 5, cells }, tileSize: 16, atlas, overlap: 0 }));
  expect(drawn()[0].frame).toEqual({ x: 18, y: 18, w: 16, h: 16 });
  const topRight = drawn().map(({ transform }) => Object.values(applyTransform(transform, { x: 8, y: -8 })).join());
  expect(topRight).toEqual(["16,0", "0,16", "16,48", "16,64"]);
});

test("a new grid is drawn, and a point finds its cell", async () => {
  const { add, drawn } = await startWorld();
  const map = add(
    new Tilemap({ grid: createGrid(1, 1, () => 1), tileSize: 32, art: () => square, pos: { x: 9, y: 0 } }),
  );
  map.grid = createGrid(2, 2, () => 1);
  expect(drawn()).toHaveLength(4);
  expect([8, 41].map((x) => map.cellAt({ x, y: 5 }))).toEqual([undefined, { x: 1, y: 0 }]);
});

test("by default tiles overlap by a pixel, and sample inside their frames", async () => {
  const { add, drawn } = await startWorld();
  const atlas = { picture: { url: "a.png", width: 32, height: 16 } };
  add(new Tilemap({ grid: createGrid(1, 1, () => 2), tileSize: 16, atlas, scale: { x: 2, y: 2 } }));
  const [{ frame, transform }] = drawn();
  expect(frame).toEqual({ x: 16.25, y: 0.25, w: 15.5, h: 15.5 });
  expect(applyTransform(transform, { x: 8, y: 8 })).toEqual({ x: 32.5, y: 32.5 });
});

test("after any scrolling, zooming and editing, a map draws what a new one would", async () => {
  const atlas = { picture: { url: "a.png", width: 64, height: 32 } };
  const art = (tile, x) => [...square, { kind: "circle", cx: x, cy: 0, radius: 4, stroke: "blue" }].slice(tile);
  for (const look of [{ atlas }, { art }]) {
    const grid = createGrid(90, 90, (x, y) => (x * y + x) % 3);
    const [used, fresh] = [await startWorld(), await startWorld()];
    used.add(new Tilemap({ grid, tileSize: 32, ...look }));
    const cameras = [used, fresh].map(({ add }) => add(new Camera2D()));
    for (const [x, zoom] of [400, 417, 1500, 1400, -900, 700].map((x, at) => [x, [1, 1, 0.6][at % 3]])) {
      for (const camera of cameras) Object.assign(camera, { pos: { x, y: x / 2 }, zoom });
      grid.cells.reverse();
      used.world.hit({ x: 5, y: 5 });
      const map = fresh.add(new Tilemap({ grid, tileSize: 32, ...look }));
      expect(used.drawn()).toEqual(fresh.drawn());
      map.parent.removeChild(map);
    }
  }
});

test("a shape that its art changes in place is drawn as it now is", async () => {
  const { add, drawn } = await startWorld();
  const shape = { ...square[0], stroke: "black" };
  add(new Tilemap({ grid: createGrid(1, 1, () => 1), tileSize: 32, art: () => [shape] }));
  drawn();
  shape.fill = "green";
  expect(drawn()).toMatchObject([{ fill: "green" }]);
  delete shape.stroke;
  expect(drawn()[0]).not.toHaveProperty("stroke");
  shape.opacity = 0.5;
  expect(drawn()).toMatchObject([{ opacity: 0.5 }]);
});

test("a hit asks only for the cells around its point", async () => {
  const { add, world } = await startWorld();
  let calls = 0;
  const map = add(new Tilemap({ grid: createGrid(99, 99, () => 1), tileSize: 32, art: () => ++calls && square }));
  expect(world.hit({ x: 320, y: 333 })).toEqual([map]);
  expect(calls).toBeLessThanOrEqual(16);
});

test("through any scrolling and editing, each frame has the commands of a list that is made afresh", async () => {
  // The two may differ on a tile that only touches the frame.
  const summary = (commands) =>
    commands.flatMap(({ transform, fill, frame, z, opacity = 1, layer = 0 }) => {
      const { a, b, e, f } = transform;
      const inside = e > 1 && e < FRAME.width - 1 && f > 1 && f < FRAME.height - 1;
      return inside ? [fill, frame?.x, z, opacity, layer, ...[a, b, e, f].map((n) => Math.round(n * 997))].join() : [];
    });
  const property = fc.asyncProperty(mapStories, async (story) => {
    const { app, world, drawn } = await startWorld(FRAME);
    let shown = {};
    app.on("world:frame", (list) => (shown = list));
    const edits = addMap(world, story);
    for (const name of story.edits) {
      edits[name]();
      world.step(0);
      const fresh = drawn();
      expect(summary(shown.commands).join("\n")).toBe(summary(fresh).join("\n"));
      expect(Math.abs(shown.commands.length - fresh.length)).toBeLessThan(40);
    }
  });
  const leaps = { drawn: false, overlap: 0, edits: ["leap", "wait", "leap", "leap"] };
  await fc.assert(property, { seed: 3, numRuns: 30, examples: [[leaps]], endOnFailure: true });
});

test("a subclass that adds to a map's drawing is drawn whole, and a malformed tile is reported", async () => {
  const { add, world, frames, logged } = await startWorld();
  class Marked extends Tilemap {
    draw(out, transform) {
      super.draw(out, transform);
      out.push({ ...square[0], fill: "mark", z: 0, transform });
    }
  }
  const options = { grid: createGrid(12, 12, (x, y) => x + y), tileSize: 32 };
  add(new Marked({ ...options, art: () => square }));
  add(new Tilemap({ ...options, art: (tile) => [{ ...square[0], fill: "blue", w: tile ? 32 : Number.NaN }] }));
  world.step(0);
  expect(frames.at(-1)).toEqual([...Array(144).fill("red"), "mark", ...Array(143).fill("blue")]);
  expect(logged("world:malformed-command")).toHaveLength(1);
});
