// What a node knows of the world that it is in.
import type { Stream } from "../../src/core/data";
import type { Committed } from "../flow";
import type { Camera2D } from "./camera";
import type { NodeSignals } from "./events";
import type { NodeInput } from "./input";
import type { SceneNode } from "./node";
import type { Point } from "./transform";

/** What hooks are given. `State` is the committed state, as `app.state` has it. */
export interface WorldContext<State = Committed> {
  /** The committed state, which is read-only. */
  readonly state: State;
  readonly events: NodeSignals;
  readonly input: NodeInput;
  /** A stream for looks alone. Drawing from it changes nothing in the game. */
  readonly rng: Stream;
  /** Seconds of scene time that have been stepped. It stands still while the world is paused or idle. */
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

/** The world's side of its tie to a node. */
export interface Host {
  /** While a hit is tested, its point in design coordinates. A node need draw only what is near it. */
  probe?: Readonly<Point> | undefined;
  readonly context: WorldContext;
  /** The current cameras in the tree. The last is active. */
  readonly cameras: Camera2D[];
  /** The nodes that leave at the end of the step. */
  readonly freed: Set<SceneNode>;
  /** The picture has changed. */
  invalidate(): void;
  /** The nodes that have a hook to run, or their order, have changed. */
  reschedule(): void;
  /** Logs what a node threw, once for each node and hook. */
  failed(node: SceneNode, hook: string, error: unknown): void;
}
