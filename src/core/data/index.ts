// Plain data: the JSON rules, drafts, patches, the hash, random streams and payload shapes.
export * from "./deferred";
export * from "./drafts";
export * from "./errors";
export * from "./fields";
export * from "./hash";
export * from "./json";
export * from "./options";
export * from "./patches";
export * from "./random";
export * from "./reconcile";
export * from "./sealed";
export * from "./shape";
export { WideObjects } from "./wide-objects";
