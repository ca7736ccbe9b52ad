// The kernel: plugins, their order, their events and the log.
export { callListener } from "./bus";
export * from "./kernel";
export * from "./log";
export * from "./plugin";
