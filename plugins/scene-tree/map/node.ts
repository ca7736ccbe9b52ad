// The node that draws a whole map from Tiled or LDtk.
import { RestpointError } from "../../../src/core/data";
import { checkRange } from "../../../src/kit/checks";
import type { TiledLayer, TiledMap, TiledObject } from "../../../src/kit/tiles";
import type { WorldContext } from "../context";
import type { Box, DrawCommand, Transform } from "../draw/commands";
import { type NodeOptions, SceneNode } from "../node";
import type { Point } from "../transform";
import { spanOf } from "./content";
import { boxAround, latticeOf } from "./lattice";
import { MapLayer } from "./layer";
import type { LoadedMap } from "./tiles";

/** What a `MapNode` is made with. */
export interface MapNodeOptions extends NodeOptions {
  /** What `asset.map` has loaded. */
  map: LoadedMap;
  /** Which layers to draw: all, by default. */
  layers?: (layer: TiledLayer) => boolean;
  /** Which tile objects to draw: all, by default. Leave out those that the game draws for itself. */
  objects?: (object: TiledObject) => boolean;
  /** The colour behind the map's cells: the map's own by default, and "" for none. */
  background?: string;
  /** True by default. */
  pixelated?: boolean;
  /** How many of the map's pixels neighbours share, which hides seams: 0.25 if `pixelated`, or else 1. */
  overlap?: number;
}

/** The box round a map's cells, in its own pixels. */
export function boundsOfMap(map: TiledMap): Box {
  const spans = map.infinite
    ? map.layers.flatMap((layer) => (layer.kind === "tiles" ? [spanOf(layer)] : []))
    : [{ left: 0, top: 0, right: map.width - 1, bottom: map.height - 1 }];
  return boxAround(latticeOf(map, map), spans);
}

/** Draws a map's layers as Tiled does. Each is a child, which visits only what is in view. */
export class MapNode extends SceneNode {
  readonly map: LoadedMap;
  /** From the bottom up. */
  readonly layers: readonly MapLayer[];
  /** The box round the map's cells, in its own pixels. It suits a camera's `limits`. */
  readonly bounds: Readonly<Box>;
  readonly #background: string;
  #time = 0;

  constructor(options: MapNodeOptions) {
    super(options);
    const {
      map,
      pixelated = true,
      overlap = pixelated ? 0.25 : 1,
      layers = () => true,
      objects = () => true,
    } = options;
    if (typeof map?.picture !== "function") {
      throw new RestpointError(
        "bad-argument",
        "A MapNode needs a map with its pictures. Put asset.map(url) in the scene's bundle, and pass { map: scene.files.NAME }.",
      );
    }
    checkRange("A map's overlap", overlap, 0);
    this.map = map;
    this.#background = options.background ?? map.background;
    const style = { map, pixelated, overlap, objects };
    this.layers = map.layers.flatMap((layer) =>
      layer.kind === "group" || layer.kind === "values" || !layers(layer) ? [] : [new MapLayer(style, layer)],
    );
    for (const [index, layer] of this.layers.entries()) this.addChild(layer, index).z = this.z;
    this.bounds = boundsOfMap(map);
    if (!map.tilesets.some(({ tiles }) => Object.values(tiles).some(({ animation }) => animation.length > 0)))
      this._rest(MapNode);
  }

  /** Its layers move with it through the painting order. */
  override get z(): number {
    return super.z;
  }
  override set z(value: number) {
    for (const layer of this.layers) layer.z += value - super.z;
    super.z = value;
  }

  /** The seconds that its tiles' animations have run. */
  get time(): number {
    return this.#time;
  }
  set time(value: number) {
    this.#time = value;
    for (const layer of this.layers) layer._seek(value);
  }

  /** The first layer of this name. With none, it throws and lists those that there are. */
  layer(name: string): MapLayer {
    const found = this.layers.find((layer) => layer.name === name);
    if (found) return found;
    const names = JSON.stringify(this.layers.map((layer) => layer.name));
    throw new RestpointError("bad-argument", `The map draws no layer named "${name}". Use one of ${names}.`);
  }

  /** Where an object's `x` and `y` lie in its layer. They differ on an isometric or oblique map. */
  placeOf(object: Readonly<Point>): Point {
    return latticeOf(this.map, this.map).project(object);
  }

  override onProcess(dt: number, _ctx: WorldContext): void {
    this.time += dt;
  }

  override draw(out: DrawCommand[], transform: Readonly<Transform>): void {
    if (this.#background) out.push({ kind: "rect", ...this.bounds, fill: this.#background, transform, z: this.z });
  }
}
