// What each kind of layer has to paint within a box.
import { type TiledLayer, type TiledObject, tileOf } from "../../../src/kit/tiles";
import { type Box, IDENTITY, type Picture, type Transform } from "../draw/commands";
import { extentOf, isOutside, placeBox } from "../draw/extent";
import { composeTransform, newTransform } from "../transform";
import { type Lattice, latticeOf, type Span, spanOver } from "./lattice";
import type { Look, TileShape } from "./tile-commands";
import { animationOf, fitOf, frameOf, type LoadedMap, reachOf, type TileFrame, turnOf } from "./tiles";

type Layer<Kind> = Extract<TiledLayer, { kind: Kind }>;

/** What the layers of one node share. */
export interface MapStyle {
  readonly map: LoadedMap;
  readonly pixelated: boolean;
  readonly overlap: number;
  readonly objects: (object: TiledObject) => boolean;
}

/** Takes the images of a layer, in painting order. */
export interface Easel {
  /** The tile that an animated one shows now. */
  frame(gid: number, animation: (time: number) => number): number;
  /** `key` names the image within its layer, from one picture to the next. */
  put(key: number | string, look: Look, x: number, y: number): void;
}

/** Paints what may lie within a box of the layer's space. */
export type Content = (box: Box, easel: Easel) => void;

/** An image that repeats is left out once this many copies would be in view. */
const MOST_REPEATS = 65_536;

function cached<Value>(make: (gid: number) => Value): (gid: number) => Value {
  const known = new Map<number, Value>();
  return (gid) => {
    const value = known.get(gid);
    if (value !== undefined || known.has(gid)) return value as Value; // It was made, and may be undefined.
    const made = make(gid);
    known.set(gid, made);
    return made;
  };
}

function imageLook(style: MapStyle, layer: TiledLayer, image: Image, transform: Transform, opacity = 1): Look {
  const blend = layer.blend === "add" ? "screen" : layer.blend;
  const shape: TileShape = { kind: "image", ...image, pixelated: style.pixelated, transform, opacity };
  if (blend === "multiply" || blend === "screen") shape.blend = blend;
  return { shape, drawn: shape, cut: 0, extent: extentOf(shape, new Map()) };
}

type Image = Box & { readonly picture: Picture; readonly frame?: Box };

/** A tile about its middle. Its frame loses a little at each edge, which would show a line of the frame next door. */
function centred({ overlap }: MapStyle, { picture, frame }: TileFrame, w: number, h: number): Image {
  const image = { picture, x: -w / 2, y: -h / 2, w, h };
  if (frame.x === 0 && frame.y === 0 && frame.w === picture.width && frame.h === picture.height) return image;
  const cut = Math.min(overlap / 2, frame.w / 4, frame.h / 4);
  return { ...image, frame: { x: frame.x + cut, y: frame.y + cut, w: frame.w - 2 * cut, h: frame.h - 2 * cut } };
}

/** A tile that stands on the bottom left corner of a cell whose box begins at the origin. */
function cellLook(style: MapStyle, layer: Layer<"tiles">, cell: Lattice, gid: number, opacity = 1): Look | undefined {
  const { map } = style;
  const tile = frameOf(map, gid, layer.tint);
  if (!tile) return undefined;
  const { tileset, frame } = tile;
  const { w, h } = tileset.renderSize === "grid" ? cell : frame;
  const [sx, sy] = fitOf(tile, w, h);
  const turn = turnOf(gid, map.orientation === "hexagonal");
  const [across, down] = turn.a === 0 ? [h, w] : [w, h];
  turn.e = across / 2 + tileset.offset.x * sx;
  turn.f = cell.h - down / 2 + tileset.offset.y * sy;
  // Smoothed edges that only meet let the background through. Where tiles are see-through, an overlap would show.
  const isSolid = opacity * layer.opacity === 1 && layer.tint.length < 9 && layer.blend === "normal";
  const grow = isSolid && map.orientation === "orthogonal" && w === cell.w && h === cell.h ? style.overlap : 0;
  return imageLook(style, layer, centred(style, tile, frame.w * sx + grow, frame.h * sy + grow), turn, opacity);
}

/** The cells that a layer's grid covers. */
export function spanOf({ origin, grid }: Layer<"tiles">): Span {
  return { left: origin.x, top: origin.y, right: origin.x + grid.width - 1, bottom: origin.y + grid.height - 1 };
}

/** A tile layer. `edits` has the cells that differ from its grid, by index. */
export function tileContent(style: MapStyle, layer: Layer<"tiles">, edits: ReadonlyMap<number, number>): Content {
  const { map } = style;
  const { grid, origin } = layer;
  const lattice = latticeOf(map, layer);
  const reach = reachOf(map, lattice.w, lattice.h);
  const lookOf = cached((gid) => cellLook(style, layer, lattice, gid));
  const animations = cached((gid) => animationOf(map, gid));
  const loose = layer.loose.map(({ gid, x, y, opacity }) => {
    return { x, y, look: opacity === 1 ? lookOf(gid) : cellLook(style, layer, lattice, gid, opacity) };
  });
  return (box, easel) => {
    const near = { x: box.x - reach, y: box.y - reach, w: box.w + 2 * reach, h: box.h + 2 * reach };
    const touches = (x: number, y: number): boolean =>
      x <= near.x + near.w && y <= near.y + near.h && x + lattice.w >= near.x && y + lattice.h >= near.y;
    lattice.walk(spanOver(lattice, near, spanOf(layer)), (column, row) => {
      const index = (row - origin.y) * grid.width + column - origin.x;
      const gid = edits.get(index) ?? grid.cells[index];
      if (!gid) return;
      const { x, y } = lattice.corner(column, row);
      if (!touches(x, y)) return;
      const animation = animations(gid);
      const look = lookOf(animation ? easel.frame(gid, animation) : gid);
      if (look) easel.put(index, look, x, y);
    });
    loose.forEach(({ x, y, look }, index) => {
      if (look && touches(x, y)) easel.put(-1 - index, look, x, y);
    });
  };
}

/** A tile object, about its place. */
function objectLook(style: MapStyle, layer: TiledLayer, object: TiledObject, gid: number): Look | undefined {
  const tile = frameOf(style.map, gid, layer.tint);
  if (!tile) return undefined;
  const { tileset, frame } = tile;
  const [w, h] = [object.w || frame.w, object.h || frame.h];
  const [sx, sy] = fitOf(tile, w, h);
  const turn = turnOf(gid, false);
  turn.e = (0.5 - tileset.objectAnchor.x) * w + tileset.offset.x * sx;
  turn.f = (0.5 - tileset.objectAnchor.y) * h + tileset.offset.y * sy;
  const [cos, sin] = [Math.cos(object.rotation), Math.sin(object.rotation)];
  const transform = composeTransform({ a: cos, b: sin, c: 0 - sin, d: cos, e: 0, f: 0 }, turn, newTransform());
  return imageLook(style, layer, centred(style, tile, frame.w * sx, frame.h * sy), transform, object.opacity);
}

/** The tile objects of an object layer. Its other shapes are for the rules. */
export function objectContent(style: MapStyle, layer: Layer<"objects">): Content {
  const { map } = style;
  const lattice = latticeOf(map, map);
  const placed = layer.objects
    .filter((object) => object.visible && tileOf(map, object.gid) && style.objects(object))
    .map((object) => {
      const lookOf = cached((gid) => objectLook(style, layer, object, gid));
      const { x, y } = lattice.project(object);
      const { extent, shape } = lookOf(object.gid) ?? {};
      const box = placeBox(extent ?? { x: 0, y: 0, w: 0, h: 0 }, shape?.transform ?? IDENTITY, { x, y, w: 0, h: 0 });
      box.x += x;
      box.y += y;
      return { gid: object.gid, x, y, box, lookOf, animation: animationOf(map, object.gid) };
    });
  if (layer.drawOrder === "topdown") placed.sort((one, other) => one.y - other.y);
  return (view, easel) =>
    placed.forEach(({ gid, x, y, box, lookOf, animation }, index) => {
      if (isOutside(box, view)) return;
      const look = lookOf(animation ? easel.frame(gid, animation) : gid);
      if (look) easel.put(index, look, x, y);
    });
}

/** An image layer, which may repeat without end. */
export function imageContent(style: MapStyle, layer: Layer<"image">): Content {
  const picture = style.map.picture(layer.image, layer.transparentColor, layer.tint);
  if (!(picture && picture.width > 0 && picture.height > 0)) return () => {};
  const { width: w, height: h } = picture;
  const grow = layer.opacity === 1 && layer.blend === "normal" ? style.overlap : 0;
  const image = { picture, x: 0, y: 0, w: w + (layer.repeatX ? grow : 0), h: h + (layer.repeatY ? grow : 0) };
  const look = imageLook(style, layer, image, newTransform());
  const range = (repeats: boolean, from: number, length: number, size: number): [number, number] =>
    repeats ? [Math.floor(from / size), Math.floor((from + length) / size)] : [0, 0];
  return (box, easel) => {
    const [[left, right], [top, bottom]] = [
      range(layer.repeatX, box.x, box.w, w),
      range(layer.repeatY, box.y, box.h, h),
    ];
    const [columns, rows] = [right - left + 1, bottom - top + 1];
    if (columns * rows > MOST_REPEATS) return;
    for (let y = 0; y < rows; y++)
      for (let x = 0; x < columns; x++) easel.put(`${left + x} ${top + y}`, look, (left + x) * w, (top + y) * h);
  };
}
