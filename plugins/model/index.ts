import { type } from "../../src/core/data";
import { createPlugin } from "../../src/core/kernel";
import { lifecyclePlugin } from "../lifecycle";
import { timePlugin } from "../time";
import type { SaveStatus } from "./api";
import { createModel, type ModelConfig } from "./model";

export { knownKeys } from "./added-fields";
export type { Model, SaveStatus, Stamp, Store } from "./api";
export { keepBackup, writeSlot } from "./backups";
export { type Bookmark, fromBookmark, toBookmark } from "./bookmark";
export { fromFile, parseFile } from "./file";
export { checkMigrations } from "./migrate";
export type { Migration, OldSave, SaveChanges } from "./migration";
export { openSave, orUnreadable } from "./open";
export { firstRecords, seal, snapshotRecord, unseal } from "./records";
export {
  badWorldField,
  copyWrapped,
  FORMAT as SAVE_FORMAT,
  type GameInfo,
  isStream,
  type Lineage,
  type SetAside,
} from "./save";
export { withEventsRetried } from "./set-aside";
export { createSlots, type SlotSummary, type Slots } from "./slots";
export { browserStorage } from "./storage/browser";
export {
  type Claim,
  type Lifetime,
  type SaveStorage,
  type SlotWriter,
  staleError,
  storageOf,
} from "./storage/contract";
export { isInstalled, isWebKit, isWebKitFrame } from "./storage/lifetime";
export { memoryStorage } from "./storage/memory";
export { type Upgraded, upgrade } from "./upgrade";

/** Holds the last rest point, and keeps the save. */
export const modelPlugin = createPlugin("model", {
  depends: [timePlugin, lifecyclePlugin],
  config: {} as ModelConfig, // `defineGame` gives all of it.
  events: type<{
    /** The save began or ceased to fail, went stale, or has new notices or a new lifetime. */
    "model:status": SaveStatus;
    /** Another save took the place of the one in play. */
    "model:replace": undefined;
    /** The save is about to be flushed, exported or replaced. */
    "model:read": undefined;
  }>(),
  api: ({ config, require, log, emit, onStart, onStop }) => {
    const { source, real } = require(timePlugin);
    const { model, open, close } = createModel(config, {
      device: source,
      real,
      log,
      statusChanged: (status) => emit("model:status", status),
      beforeRead: () => emit("model:read", undefined),
      replaced: () => emit("model:replace", undefined),
    });
    onStart(open);
    onStop(close);
    return model;
  },
  hooks: ({ api }) => ({
    // A pause may be the last chance before the page goes, so a write that waits for its retry is tried now.
    "lifecycle:change": ({ paused }) => paused && api.store.flush().catch(() => {}),
  }),
});
