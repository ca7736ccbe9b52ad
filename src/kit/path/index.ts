export { findPath } from "./find-path";
export { findRoute, type RouteQuery } from "./find-route";
export { distanceField, floodFill, stepDownhill } from "./flood";
export type { Path } from "./grid-search";
export type { PathOptions } from "./moves";
export { lineOfSight } from "./sight";
