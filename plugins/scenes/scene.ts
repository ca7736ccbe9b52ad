// What a scene is, and what it is built with.
import type { DeepReadonly } from "../../src/core/data";
import type { Flow, TypesOf } from "../../src/core/graph";
import type { AnyPlugin, ApiOf } from "../../src/core/kernel";
import type { Bundle, Files, Loaded } from "../assets";
import type { SceneNode, WorldContext } from "../scene-tree";
import type { Sim } from "../sim";
import type { NodeGestures } from "./node-gestures";

/** The committed state, as a scene reads it. */
export interface SceneState<G extends Flow = Flow> {
  readonly path: string;
  readonly player: DeepReadonly<TypesOf<G>["state"]["player"]>;
  readonly session: DeepReadonly<TypesOf<G>["state"]["session"]>;
}

/** What `enter` is given, typed by its flow: `SceneContext<typeof main>`. All that is made through it ends when the scene leaves. */
export interface SceneContext<G extends Flow = Flow, F extends Files = Files> {
  /** The node to add the scene's nodes to. */
  readonly root: SceneNode;
  readonly state: SceneState<G>;
  /** The game's sim. Reading it in a game that has none is an error. */
  readonly sim: Sim<TypesOf<G>["state"]["session"]>;
  /** As nodes have them in `ctx`. */
  readonly events: WorldContext["events"];
  readonly input: WorldContext["input"];
  /** The files of the scene's bundle. */
  readonly files: Loaded<F>;
  /** Calls `apply` now, and again whenever what `select` gives has changed. */
  watch<T>(select: (state: SceneState<G>) => T, apply: (value: T, previous: T | undefined) => void): void;
  /** Says what gestures on a node and its descendants mean. Those of `root` also cover the empty playfield. */
  on(node: SceneNode, gestures: NodeGestures<G> | undefined): void;
  /** Carries out `play(name, payload)`. The flow waits for the returned promise, and then for the projections. */
  onPlay<Payload = unknown>(name: string, handler: (payload: Payload, signal: AbortSignal) => unknown): void;
  onLeave(task: () => void): void;
  /** The API of one of the app's plugins. */
  require<P extends AnyPlugin>(plugin: P): ApiOf<P>;
}

/** A value, or a function of the state that gives it. */
type FromState<G extends Flow, T> = T | { read(state: SceneState<G>): T }["read"];

/** The parts of a scene. */
export interface SceneSpec<G extends Flow = Flow, F extends Files = Files> {
  /** The design size: by default the scene tree's, 1280 by 720. */
  readonly width?: FromState<G, number>;
  readonly height?: FromState<G, number>;
  /** Grows the width or the height until the frame has the shape of the playfield, which then has no bars. */
  readonly fill?: boolean;
  readonly background?: FromState<G, string>;
  /** What a screen reader calls the playfield: words, or a message id. */
  readonly label?: FromState<G, string>;
  /** Loaded before `enter`, and released after `leave`. */
  readonly bundle?: Bundle<F>;
  /** When what this gives changes, as with a new level, the scene leaves and enters again, with no gliding. */
  key?(state: SceneState<G>): unknown;
  /** Builds the scene. */
  enter(scene: SceneContext<G, F>): void;
  /** Runs before the scene's nodes are taken out. */
  leave?(scene: SceneContext<G, F>): void;
}

/** The value of a setting in this state. */
export function readFrom<T extends string | number>(
  setting: FromState<Flow, T> | undefined,
  state: SceneState,
): T | undefined {
  return typeof setting === "function" ? setting(state) : setting;
}
