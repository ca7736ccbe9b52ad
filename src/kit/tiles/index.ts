export { type Gid, splitGid, tileId } from "./gid";
export { readLdtk } from "./ldtk/project";
export type { LoadFile } from "./linked";
export { loadMap, type ReadText } from "./load";
export {
  layerOf,
  type Properties,
  type TiledLayer,
  type TiledMap,
  type TiledObject,
  type TileInfo,
  type Tileset,
} from "./map";
export { type Bounds, createSpatialHash, queryHash, type SpatialHash } from "./spatial-hash";
export { findTiles, readTextMap } from "./text";
export { readTiled } from "./tiled";
export { tileOf } from "./tileset";
