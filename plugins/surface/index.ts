// What every view of a live game shares, whichever library draws it. Nothing here imports Preact or React.
export { useFx, usePlay } from "./effect-hooks";
export type { InShell, MatchApp } from "./in-shell";
export {
  bind,
  Fragment,
  Guard,
  h,
  type Library,
  type Read,
  useId,
  useLayoutEffect,
  useRef,
  useState,
  useSurface,
  useWatch,
} from "./library";
export type { LocalMatch } from "./local-match";
export { useMatch, useTimeLeft } from "./match-hooks";
export { willEnd } from "./play";
export { surfacePlugin } from "./plugin";
export {
  type MatchGame,
  type MatchResult,
  type MatchStartOptions,
  matchKey,
  runInShell,
  type ServerMatch,
} from "./shell";
export { selected, useLegal, useSaveStatus } from "./state-hooks";
export {
  connectSurface,
  createSurface,
  type Say,
  SURFACE_NEEDS,
  type Surface,
  type Transfer,
  type Watcher,
  type Wording,
} from "./surface";
export { isKeptWaiting, reasonOf, refusalAt, refusalOf, WAIT } from "./verdicts";
