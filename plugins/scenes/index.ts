// Scenes: which one is in the scene tree, and what gestures on its nodes mean.
export { type Carrier, type Half, joinHalves } from "./drag";
export { gesturesAt } from "./gestures";
export { type Hotspot, hotspotsOf } from "./hotspots";
export type { NodeGestures } from "./node-gestures";
export { type Scenes, scenesPlugin } from "./plugin";
export { sameFields } from "./same-fields";
export type { SceneContext, SceneSpec, SceneState } from "./scene";
export { sendGesture } from "./send";
