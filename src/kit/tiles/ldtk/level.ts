// One LDtk level, as the plain map.
import { color } from "../colors";
import { count, flag, list, number, type Place, placeOf, places, refuse, size, text } from "../fields";
import { type Budget, checkIds, spend } from "../layer-data";
import type { TiledLayer, TiledMap, TiledObject, Tileset } from "../map";
import { placeTiles, tilesIn } from "./tiles";
import { createCutouts } from "./tilesets";
import { fieldsOf, optionalText, pair } from "./values";

/** What a project's levels share. Definitions are kept by their uids. */
export interface Project {
  readonly tilesets: ReadonlyMap<unknown, Tileset>;
  readonly layers: ReadonlyMap<unknown, Place>;
  readonly entities: ReadonlyMap<unknown, Place>;
  readonly gridSize: number;
  readonly budget: Budget;
}

interface Reading extends Project {
  readonly cut: ReturnType<typeof createCutouts>;
}

const plainLayer = (name: string) => ({
  name,
  class: "",
  blend: "normal",
  groups: [],
  visible: true,
  opacity: 1,
  tint: "",
  offset: { x: 0, y: 0 },
  parallax: { x: 1, y: 1 },
  properties: {},
});

function plainObject(id: number, gid: number, x: number, y: number, w: number, h: number): TiledObject {
  const shape = gid ? "tile" : "rect";
  return {
    id,
    name: "",
    class: "",
    shape,
    x,
    y,
    w,
    h,
    rotation: 0,
    visible: true,
    opacity: 1,
    gid,
    points: [],
    text: "",
    properties: {},
  };
}

function lookUp<T>(defs: ReadonlyMap<unknown, T>, place: Place, key: string): T {
  return defs.get(place.data[key]) ?? refuse(place.where, `its "${key}" isn't defined in the project`);
}

function entityTile(entity: Place, def: Place, { tilesets, cut }: Reading): number {
  if (!entity.data["__tile"]) return 0;
  const tile = placeOf(entity.data["__tile"], entity.where);
  const { image, imageWidth, imageHeight } = lookUp(tilesets, tile, "tilesetUid");
  if (!image) return 0; // LDtk's own icons aren't in any file.
  const rect = { x: number(tile, "x"), y: number(tile, "y"), w: count(tile, "w"), h: count(tile, "h") };
  const fits = text(def, "tileRenderMode", "FitInside") === "FitInside";
  return cut({ image, imageWidth, imageHeight, rect }, fits ? "preserve-aspect-fit" : "stretch");
}

function readEntity(entity: Place, id: number, reading: Reading): TiledObject {
  const def = lookUp(reading.entities, entity, "defUid");
  const [at, pivot, w, h] = [
    pair(entity, "px"),
    pair(entity, "__pivot"),
    count(entity, "width"),
    count(entity, "height"),
  ];
  const object = plainObject(id, entityTile(entity, def, reading), at.x - pivot.x * w, at.y - pivot.y * h, w, h);
  object.name = text(entity, "__identifier");
  object.class = object.name;
  object.opacity = number(def, "tileOpacity", 1);
  object.properties = fieldsOf(entity);
  object.iid = text(entity, "iid");
  object.pivot = pivot;
  object.tags = list(entity, "__tags", []).filter((tag) => typeof tag === "string");
  return object;
}

function namesOf(def: Place): Record<number, string> {
  const values = places(def, "intGridValues", "value", []).filter((value) => optionalText(value, "identifier"));
  return Object.fromEntries(values.map((value) => [count(value, "value"), text(value, "identifier")]));
}

function readLayer(layer: Place, nextId: () => number, reading: Reading): TiledLayer[] {
  const def = lookUp(reading.layers, layer, "layerDefUid");
  const base = {
    ...plainLayer(text(layer, "__identifier")),
    visible: flag(layer, "visible", true),
    opacity: number(layer, "__opacity", 1),
    offset: { x: number(layer, "__pxTotalOffsetX", 0), y: number(layer, "__pxTotalOffsetY", 0) },
    // LDtk's factor is how far a layer follows the view, and Tiled's is how far it scrolls.
    parallax: { x: 1 - number(def, "parallaxFactorX", 0), y: 1 - number(def, "parallaxFactorY", 0) },
  };
  const type = text(layer, "__type");
  if (type === "Entities") {
    const objects = places(layer, "entityInstances", "entity").map((each) => readEntity(each, nextId(), reading));
    return [{ ...base, kind: "objects", objects, drawOrder: "index" }];
  }
  if (!["IntGrid", "Tiles", "AutoLayer"].includes(type)) refuse(layer.where, `its type, "${type}", is unknown`);
  const [width, height, side] = [count(layer, "__cWid"), count(layer, "__cHei"), size(layer, "__gridSize")];
  const common = { ...base, origin: { x: 0, y: 0 }, tileWidth: side, tileHeight: side };
  const layers: TiledLayer[] = [];
  if (type === "IntGrid") {
    spend(reading.budget, layer.where, width, height);
    const cells = checkIds(layer.where, list(layer, "intGridCsv"), width * height);
    layers.push({ ...common, kind: "values", grid: { width, height, cells }, names: namesOf(def) });
    if (typeof layer.data["__tilesetDefUid"] !== "number") return layers;
  }
  spend(reading.budget, layer.where, width, height);
  const grid = { width, height, cells: new Array<number>(width * height).fill(0) };
  const tileset = tilesIn(layer).length > 0 && lookUp(reading.tilesets, layer, "__tilesetDefUid");
  return [
    ...layers,
    { ...common, kind: "tiles", grid, loose: tileset ? placeTiles(layer, def, tileset, { ...common, grid }) : [] },
  ];
}

function readBackground(level: Place, { cut }: Reading): TiledLayer[] {
  const picture = { image: optionalText(level, "bgRelPath"), imageWidth: 0, imageHeight: 0 };
  if (!picture.image || !level.data["__bgPos"]) return [];
  const base = plainLayer("__background");
  if (level.data["bgPos"] === "Repeat") {
    return [{ ...base, kind: "image", ...picture, transparentColor: "", repeatX: true, repeatY: true }];
  }
  // An image layer can't be cropped or scaled, and a tile object can.
  const place = placeOf(level.data["__bgPos"], `the background of ${level.where}`);
  const [left, top, across, down] = list(place, "cropRect");
  const crop = { where: place.where, data: { left, top, across, down } };
  const rect = { x: number(crop, "left"), y: number(crop, "top"), w: number(crop, "across"), h: number(crop, "down") };
  const [at, scale] = [pair(place, "topLeftPx"), pair(place, "scale")];
  const object = plainObject(0, cut({ ...picture, rect }, "stretch"), at.x, at.y, rect.w * scale.x, rect.h * scale.y);
  return [{ ...base, kind: "objects", objects: [object], drawOrder: "index" }];
}

/** Reads a level that has its layers. `level` says where it is in its LDtk world. */
export function readLevel(file: Place, level: NonNullable<TiledMap["level"]>, project: Project): TiledMap {
  const tilesets = [...project.tilesets.values()];
  const reading = { ...project, cut: createCutouts(tilesets) };
  let id = 0;
  // LDtk lists its layers from the top down.
  const written = places(file, "layerInstances", "layer").reverse();
  const layers = [...readBackground(file, reading), ...written.flatMap((each) => readLayer(each, () => ++id, reading))];
  // The map's own cell is one that fills the level exactly, if any layer's does.
  const [across, down] = [count(file, "pxWid"), count(file, "pxHei")];
  const sides = [project.gridSize, ...written.map((layer) => size(layer, "__gridSize"))];
  const side = sides.find((each) => across % each === 0 && down % each === 0) ?? project.gridSize;
  return {
    name: text(file, "identifier"),
    class: "",
    orientation: "orthogonal",
    renderOrder: "right-down",
    staggerAxis: "y",
    staggerIndex: "odd",
    hexSideLength: 0,
    skew: { x: 0, y: 0 },
    infinite: false,
    width: Math.ceil(across / side),
    height: Math.ceil(down / side),
    tileWidth: side,
    tileHeight: side,
    background: color(file, "__bgColor"),
    parallaxOrigin: { x: across / 2, y: down / 2 },
    level,
    properties: fieldsOf(file),
    tilesets,
    layers,
  };
}
