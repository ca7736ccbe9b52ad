// What a node knows of the scene tree that it is in.
import type { Stream } from "../../src/core/data";
import type { Committed } from "../flow";
import type { NodeSignals } from "./events";
import type { NodeInput } from "./input";
import type { Point } from "./transform";

/** What hooks are given. `State` is the committed state, as `app.state` has it. */
export interface WorldContext<State = Committed> {
  /** The committed state, which is read-only. */
  readonly state: State;
  readonly events: NodeSignals;
  readonly input: NodeInput;
  /** A stream for looks alone. Drawing from it changes nothing in the game. */
  readonly rng: Stream;
  /** Seconds of scene time that have been stepped. It stands still while the scene tree is paused or idle. */
  readonly time: number;
  readonly width: number;
  readonly height: number;
  readonly paused: boolean;
  readonly timeScale: number;
  readonly reducedMotion: boolean;
  /** The centre and the zoom of the view, or null if no camera is active. */
  camera(): { readonly pos: Point; readonly zoom: number } | null;
  /** A shared thing by its key. An unknown key throws. */
  resource<T>(key: string): T;
}
