// A map that is scrolled, zoomed and edited at random.
import * as fc from "fast-check";
import { createGrid } from "restpoint/kit/grid";
import { Camera2D, Tilemap } from "restpoint/scene";
import { dot } from "./start";

const gridOf = (side) => createGrid(side, side, (x, y) => ((x * y + x) % 7) % 4);

/** Adds a map, a camera and a dot between the map's `z`s. It returns the edits that can be made, by name. */
export function addMap(world, { drawn, overlap }) {
  const body = {
    kind: "rect",
    x: 0,
    y: 0,
    w: 16,
    h: 16,
    fill: "tan",
    transform: { a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 },
  };
  const crown = { kind: "circle", cx: 8, cy: 0, radius: 9, fill: "green", z: 2, opacity: 0.5 };
  const art = (tile, x) => [undefined, [body], [body, crown], [{ ...body, fill: `#00${x % 9}` }]][tile];
  const look = drawn ? { art } : { atlas: { picture: { url: "a.png", width: 48, height: 16 } } };
  const map = world.root.addChild(new Tilemap({ grid: gridOf(400), tileSize: 16, overlap, ...look }));
  const camera = world.root.addChild(new Camera2D({ pos: { x: 300.3, y: 200.3 } }));
  camera.addChild(dot("hero", 0, 0, { z: 1 }));
  const scroll = (dx, dy) => () => (camera.pos = { x: camera.pos.x + dx, y: camera.pos.y + dy });
  return {
    wait: () => world.invalidate(),
    east: scroll(3, 0),
    south: scroll(1.25, 7),
    back: scroll(-9, -2),
    leap: () => (camera.pos.x += camera.pos.x > 3000 ? -4500 : 4500),
    zoom: () => (camera.zoom = camera.zoom === 1 ? 0.7 : 1),
    turn: () => (camera.rotation = 0.4 - camera.rotation),
    dig() {
      const { x, y } = map.cellAt(camera.pos) ?? { x: 0, y: 0 };
      const at = y * map.grid.width + x;
      map.grid.cells[at] = (map.grid.cells[at] + 1) % 4;
      world.invalidate();
    },
    resize: () => (map.grid = gridOf(map.grid.width === 400 ? 22 : 400)),
    repaint() {
      body.fill = body.fill === "tan" ? "teal" : "tan";
      world.invalidate();
    },
    nudge() {
      body.transform.e = 1 - body.transform.e;
      world.invalidate();
    },
    fade: () => (map.opacity = 1.5 - map.opacity),
    raise: () => (map.z = 1.5 - map.z),
    lift: () => (map.unlit = !map.unlit),
    hide: () => (map.visible = !map.visible),
    hit: () => [world.hit({ x: 900, y: 5 }), world.invalidate()],
  };
}

const rare = "leap zoom turn dig dig resize repaint nudge fade raise lift hide hit".split(" ");
const edit = fc.oneof(
  { weight: 2, arbitrary: fc.constantFrom("wait", "east", "east", "south", "back") },
  { weight: 1, arbitrary: fc.constantFrom(...rare) },
);

/** Options for `addMap`, and the names of edits. */
export const mapStories = fc.record({
  drawn: fc.boolean(),
  overlap: fc.nat(1),
  edits: fc.array(edit, { minLength: 20, maxLength: 30 }),
});

/** Small enough to be quick, and large enough for its tiles to be a batch. */
export const FRAME = { width: 256, height: 192 };
