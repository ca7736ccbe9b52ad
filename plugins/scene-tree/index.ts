// The scene tree, and the display list that it gives.

export { Camera2D, type CameraOptions, type FollowOptions } from "./camera";
export type { WorldContext } from "./context";
export { type Batch, type Piece, type Placing, piecesOf } from "./draw/batch";
export * from "./draw/commands";
export { NodePool } from "./draw/pool";
export { boundsOf, pathOf } from "./geometry";
export { type Ambient, LightLayer, type LightLayerOptions } from "./light/layer";
export { cullSegments, type OccluderOptions, occludersFromTilemap, type Segment } from "./light/occluders";
export { type Flicker, PointLight, type PointLightOptions } from "./light/point";
export { shadowQuads } from "./light/shadows";
export type { MapLayer } from "./map/layer";
export { boundsOfMap, MapNode, type MapNodeOptions } from "./map/node";
export type { TileAtlas } from "./map/tile-atlas";
export type { TileArt, TileShape } from "./map/tile-commands";
export { Tilemap, type TilemapOptions } from "./map/tile-map";
export type { LoadedMap } from "./map/tiles";
export { type NodeOptions, type PauseMode, SceneNode, type UpdateHook } from "./node";
export { worldPlugin } from "./plugin";
export { createSceneTree, type SceneTree, type SceneTreeConfig } from "./scene-tree";
export { Signal } from "./signal";
export { gridFrame, type Shape, Sprite, type SpriteOptions } from "./sprite";
export { applyTransform, composeTransform, type Point, sameTransform } from "./transform";
