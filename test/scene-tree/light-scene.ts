// A vault with pillars, lit by three lamps.

import { PALETTES, starShape } from "restpoint/kit/art";
import { findTiles, readTextMap } from "restpoint/kit/tiles";
import { LightLayer, occludersFromTilemap, PointLight, Sprite } from "restpoint/scene";
import { startWorld } from "./start";

const map = readTextMap(`
  ################
  #........#.....#
  #..#.....#.....#
  #.....#........#
  #..............#
  #..#.....#..#..#
  #.....#..#...#.#
  #........###...#
  #..............#
  ################
`);

/** The vault's display list, 640 by 400. */
export async function litVault(softShadows) {
  const { add, world } = await startWorld({ width: 640, height: 400, background: "#b9ad9c" });
  for (const { x, y } of findTiles(map, "#")) {
    add(new Sprite({ shape: { kind: "rect", x: x * 40, y: y * 40, w: 40, h: 40 }, fill: "#7a6a80" }));
  }
  const { orange, blue, green, yellow } = PALETTES.dusk;
  const lights = add(new LightLayer({ softShadows }));
  lights.setOccluders(occludersFromTilemap(map, { tileSize: 40, solid: (tile) => tile === "#" }));
  lights.addChild(new PointLight({ pos: { x: 205, y: 175 }, radius: 300, color: orange }));
  lights.addChild(new PointLight({ pos: { x: 470, y: 130 }, radius: 280, color: blue, flicker: { amount: 0.2 } }));
  lights.addChild(new PointLight({ pos: { x: 540, y: 330 }, radius: 130, color: green, intensity: 0.8 }));
  add(new Sprite({ shape: starShape(14), fill: yellow, pos: { x: 20, y: 20 }, screenSpace: true }));
  return world.displayList();
}
