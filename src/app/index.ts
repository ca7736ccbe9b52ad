// restpoint: what a game's logic imports.

export { clockPlugin } from "../../plugins/clock";
export type { Cloud, CloudOptions, CloudStatus, Merging } from "../../plugins/cloud";
export { flowPlugin, type Recording, type Verdict } from "../../plugins/flow";
export { lifecyclePlugin } from "../../plugins/lifecycle";
export {
  type Bookmark,
  browserStorage,
  type Migration,
  memoryStorage,
  modelPlugin,
  type OldSave,
  type SaveStatus,
  type SaveStorage,
  type Slots,
} from "../../plugins/model";
export {
  type Attachment,
  defineSim,
  type Sim,
  type SimContext,
  type SimFork,
  simPlugin,
  type TickInput,
} from "../../plugins/sim";
export type { MatchResult } from "../../plugins/surface";
export { timePlugin } from "../../plugins/time";
export { clone, type DeepReadonly, type ErrorCode, type Json, RestpointError, type Stream, type } from "../core/data";
export {
  type ActionContext,
  choose,
  defineEffect,
  defineFeature,
  defineState,
  type EdgeContext,
  type Effect,
  type Elapsed,
  exit,
  type Fx,
  type GameDate,
  haptic,
  hint,
  type MatchStart,
  music,
  play,
  type Reading,
  type Rng,
  type State,
  type StateTypes,
  schedule,
  sfx,
  slot,
  type TimerChange,
  unschedule,
  wait,
} from "../core/graph";
export { createPlugin } from "../core/kernel";
export { asSeen, choices, defineSecrets } from "../core/match";
export { defineGame, type Game } from "./game";
export type { RunFacts, ScoreRules } from "./scores";
export type { Answer, App, GameState, LiveOptions, Route, SeenState, StartOptions } from "./types";
