// The room: one hosted match as a pure core, which every host shares.

export { gameOf, noMatch } from "./admission";
export { type Peer, textOf } from "./audience";
export {
  type GameToHost,
  type Hosted,
  hostGame,
  nestingProblem,
  type RoomLimits,
  type Surroundings,
  uncheckedPayloads,
} from "./hosted";
export type { BotInput, Call, Fault, Output, Rematch, RoomInput, Summary } from "./inputs";
export { readMatch, recordingOf } from "./records";
export { Room } from "./room";
export type { RoomSetup } from "./room-state";
export type { Person } from "./roster";
export { Misfit } from "./update";
