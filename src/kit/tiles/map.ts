// The plain map that every reader gives. Colours are CSS's "#rrggbb" or "#rrggbbaa", or "" for none.
// Paths start from the map's folder, and are "" where there is none.
import { RestpointError } from "../../core/data";
import type { Cell, Grid } from "../grid";

/** Custom properties by name. A class's value is an object, and an object's is its id. */
export type Properties = Record<string, unknown>;

/** How a text object is set. */
export interface TextStyle {
  font: string;
  size: number;
  color: string;
  wrap: boolean;
  bold: boolean;
  italic: boolean;
  underline: boolean;
  strikeout: boolean;
  kerning: boolean;
  /** "left", "center", "right" or "justify". */
  align: string;
  /** "top", "center" or "bottom". */
  verticalAlign: string;
}

/** An object, in pixels within its layer. (x, y) is its top left corner, but a tile object's `objectAnchor`. */
export interface TiledObject {
  id: number;
  name: string;
  class: string;
  shape: "rect" | "ellipse" | "capsule" | "point" | "polygon" | "polyline" | "text" | "tile";
  x: number;
  y: number;
  w: number;
  h: number;
  /** In radians, clockwise about (x, y). */
  rotation: number;
  visible: boolean;
  opacity: number;
  /** A tile object's tile, with its flips, or 0. */
  gid: number;
  /** A polygon's or a polyline's corners, from (x, y). */
  points: { x: number; y: number }[];
  text: string;
  /** Only on a text object. */
  textStyle?: TextStyle;
  /** Only on an LDtk entity: the id that references to it use. */
  iid?: string;
  /** Only on an LDtk entity: its pivot, in parts of its size. */
  pivot?: { x: number; y: number };
  /** Only on an LDtk entity. */
  tags?: string[];
  properties: Properties;
}

/** What a tileset says about one tile. */
export interface TileInfo {
  class: string;
  properties: Properties;
  /** Its own picture, in a collection of images. */
  image: string;
  /** That picture's size, or 0 if the file doesn't say. */
  imageWidth: number;
  imageHeight: number;
  /** The part of that picture which the tile shows. A side of 0 means the picture's own. */
  rect: { x: number; y: number; w: number; h: number };
  /** Ids within the tileset, and seconds. */
  animation: { tile: number; seconds: number }[];
  /** Its collision shapes. */
  objects: TiledObject[];
}

/** A tileset: one picture cut into tiles or, with no `image`, a collection whose tiles each have their own. */
export interface Tileset {
  name: string;
  class: string;
  source: string;
  image: string;
  /** The picture's size, or 0 if the file doesn't say. */
  imageWidth: number;
  imageHeight: number;
  /** The picture's colour that stands for see-through. */
  transparentColor: string;
  firstId: number;
  tileCount: number;
  tileWidth: number;
  tileHeight: number;
  columns: number;
  margin: number;
  spacing: number;
  offset: { x: number; y: number };
  /** The point of a tile object that lies at its (x, y), in parts of its size: { x: 0, y: 1 } is the bottom left. */
  objectAnchor: { x: number; y: number };
  /** Whether a tile layer draws a tile at the tile's size or at the cell's. */
  renderSize: "tile" | "grid";
  /** How a tile fills a size that isn't its own. */
  fillMode: "stretch" | "preserve-aspect-fit";
  properties: Properties;
  /** By id within the tileset, for those tiles that have anything to say. */
  tiles: Record<number, TileInfo>;
}

/** What a layer takes from the groups that it is in, joined with its own. */
export interface Inherited {
  /** The names of its groups, outermost first. */
  groups: string[];
  visible: boolean;
  opacity: number;
  /** Multiplies its pictures' colours. */
  tint: string;
  offset: { x: number; y: number };
  parallax: { x: number; y: number };
}

/** A tile that a grid can't hold: stacked on another, off the grid or see-through. (x, y) is its top left, in pixels. */
export interface LooseTile {
  gid: number;
  x: number;
  y: number;
  opacity: number;
}

/** Cells that begin at the map's cell `origin`. Their size is the map's, except in LDtk, where each layer has its own. */
export interface Cells {
  grid: Grid;
  origin: Cell;
  tileWidth: number;
  tileHeight: number;
}

/** A layer. `blend` is Tiled's name for its blend mode, such as "normal", "add" or "multiply". */
export type TiledLayer = Inherited & { name: string; class: string; blend: string; properties: Properties } & (
    | /** Global ids with their flips. `loose` tiles, which only LDtk has, are drawn over the grid, in order. */
    ({ kind: "tiles"; loose: LooseTile[] } & Cells)
    /** An LDtk IntGrid, which isn't drawn. `names` has the names of its values. */
    | ({ kind: "values"; names: Record<number, string> } & Cells)
    /** "topdown" draws objects by rising y, and "index" in the list's order. */
    | { kind: "objects"; objects: TiledObject[]; drawOrder: "topdown" | "index" }
    | {
        kind: "image";
        image: string;
        /** The picture's size, or 0 if the file doesn't say. */
        imageWidth: number;
        imageHeight: number;
        transparentColor: string;
        repeatX: boolean;
        repeatY: boolean;
      }
    | { kind: "group" }
  );

/** A Tiled map or an LDtk level, as plain JSON. */
export interface TiledMap {
  /** An LDtk level's name, or "". */
  name: string;
  class: string;
  /** "orthogonal", "isometric", "staggered", "hexagonal" or "oblique". */
  orientation: string;
  /** The order in which an orthogonal map's tiles are drawn. */
  renderOrder: "right-down" | "right-up" | "left-down" | "left-up";
  /** In a staggered or hexagonal map, "y" shifts every other row, and "x" every other column. */
  staggerAxis: "x" | "y";
  /** Which rows or columns are shifted. */
  staggerIndex: "odd" | "even";
  /** The length of a hexagon's sides that run along the stagger axis. 0 in other maps. */
  hexSideLength: number;
  /** In an oblique map, the pixels by which each row moves across, and each column down. */
  skew: { x: number; y: number };
  infinite: boolean;
  width: number;
  height: number;
  tileWidth: number;
  tileHeight: number;
  background: string;
  /** With the view's centre here, parallax moves no layer. */
  parallaxOrigin: { x: number; y: number };
  /** Only on an LDtk level: its id, its LDtk world's name, its place there in pixels, and the levels next to it. */
  level?: {
    iid: string;
    world: string;
    x: number;
    y: number;
    depth: number;
    neighbours: { iid: string; side: string }[];
  };
  properties: Properties;
  /** By rising `firstId`. */
  tilesets: Tileset[];
  /** From the bottom up, each group just before what it holds. */
  layers: TiledLayer[];
}

/** The first layer of this kind and name. With none, it throws and lists those that there are. */
export function layerOf<Kind extends TiledLayer["kind"]>(map: TiledMap, kind: Kind, name: string) {
  const layers = map.layers.filter((layer): layer is Extract<TiledLayer, { kind: Kind }> => layer.kind === kind);
  const found = layers.find((layer) => layer.name === name);
  if (found) return found;
  const names = JSON.stringify(layers.map((layer) => layer.name));
  throw new RestpointError("bad-argument", `The map has no layer of ${kind} named "${name}". Use one of ${names}.`);
}
