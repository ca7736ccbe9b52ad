export { type Body, type Contacts, createBody, type MoveOptions, moveBody } from "./body";
export { hitsSolid, type Level, type Platform, TERRAIN, type Terrain } from "./level";
export { movePlatform } from "./platform";
export { overlaps, type Rect } from "./rect";
export type { Runner, RunnerInput, RunnerReport, Tuning } from "./runner";
export { createRunner, stepRunner, TUNING } from "./runner";
