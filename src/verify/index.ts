// restpoint/verify: checks that run on a game's real rules.

export type { Bot, Bots } from "../app/types";
export { type Match, type MatchOptions, playMatch } from "./bots/match";
export { type MctsOptions, mctsBot } from "./bots/mcts";
export type { BotOptions } from "./bots/mind";
export type { BotRules, Deal } from "./bots/rules";
export { type SimBotOptions, type SimView, simBot } from "./bots/sim";
export {
  type BotView,
  type DefineBotOptions,
  defineBot,
  type GreedyOptions,
  greedyBot,
  randomBot,
} from "./bots/simple";
export type { Limits, Progress } from "./budget";
export { type CheckSpec, type Checks, defineChecks, type Proof } from "./checks";
export { assertDeterministic } from "./determinism";
export { type FilmstripOptions, filmstrip } from "./filmstrip/filmstrip";
export { type FuzzResult, fuzz } from "./fuzz/fuzz";
export { assertGolden } from "./golden";
export { findLeaks, type Leak, type LeakOptions, type LeakReport } from "./leaks";
export { replay } from "./replay";
export { checkSaves, type SavesReport } from "./saves/shipped";
export { type Exploration, explore } from "./search/explore";
export type { Assumptions } from "./search/options";
export { type Solution, solve } from "./search/solve";
export { defineSimulation, type GameRow, type Simulation, type SimulationRules } from "./simulate/game";
export { type SimulateOptions, simulate } from "./simulate/simulate";
export type { Rate, SimulationResult, Spread } from "./simulate/stats";
export type { CheckState } from "./start";
