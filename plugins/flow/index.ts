import { type } from "../../src/core/data";
import { createPlugin } from "../../src/core/kernel";
import { clockPlugin } from "../clock";
import { lifecyclePlugin } from "../lifecycle";
import { modelPlugin } from "../model";
import { timePlugin } from "../time";
import { createFlow, type FlowConfig } from "./flow";
import type { FlowPluginEvents } from "./plugin-events";

export { type FlowApi, type FlowConfig, type FlowParts, observeFlow, type TickerPort } from "./flow";
export { Effects, type FxApi, type Handler, type Handlers, type Mode } from "./fx";
export { holdPresses } from "./held-press";
export { NO_HISTORY, type UndoOptions } from "./history/history";
export { recordIo, replayIo, type TransitionIo } from "./history/io-log";
export { playRecording } from "./history/playback";
export { RECORDING_FORMAT, type Recording } from "./history/recorder";
export { beginStepping, type Stepper } from "./history/stepper";
export { patchWorld } from "./history/stored-history";
export type { Inbox } from "./inbox";
export { answerJob, createStep, type Job, type Step, type Ticker } from "./job";
export type { Finished, Observer } from "./observer";
export type { Committed, FlowError, FlowPluginEvents } from "./plugin-events";
export { setAsideBy } from "./saving";
export type { Bot, Turn } from "./seats/bots";
export { extendTrail, type Passage, TRAIL_LENGTH } from "./seats/trail";
export type { Gate, MatchView, Player, Table, Verdict } from "./table";
export type { RouteStep } from "./walk";

const config: FlowConfig = {
  mode: "fast",
  retries: 1,
  undo: undefined,
  effects: {},
  seats: {},
  names: {},
  cosmeticTimeout: 10_000,
  create: createFlow,
};

/** Runs the graph. Answers come through its gate, events through its inbox, and nothing else moves it. */
export const flowPlugin = createPlugin("flow", {
  depends: [timePlugin, lifecyclePlugin, modelPlugin, clockPlugin],
  config,
  events: type<FlowPluginEvents>(),
  api: ({ config, require, log, emit, heard, on, onStart }) =>
    config.create(config, {
      time: require(timePlugin),
      lifecycle: require(lifecyclePlugin),
      model: require(modelPlugin),
      clock: require(clockPlugin),
      reporter: { log, emit, heard },
      on,
      onStart,
    }),
  hooks: ({ api }) => ({
    "lifecycle:change": ({ reasons }) => reasons.includes("hidden") && api.fx.skip(),
  }),
  stop: ({ api }) => api.stop(),
});
