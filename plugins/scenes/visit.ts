// A scene while it is in the scene tree, from enter to leave.
import { RestpointError, snapshot } from "../../src/core/data";
import type { Files, Loaded } from "../assets";
import { SceneNode, type SceneTree } from "../scene-tree";
import type { Sim } from "../sim";
import { fillBox } from "./fill";
import { type NodeGestures, takesFocus } from "./node-gestures";
import { sameFields } from "./same-fields";
import { readFrom, type SceneContext, type SceneSpec, type SceneState } from "./scene";

/** A scene that has entered. */
export interface Visit {
  readonly root: SceneNode;
  readonly gestures: WeakMap<SceneNode, NodeGestures>;
  /** Whether any node has been given gestures that a keyboard can make. */
  readonly focusable: boolean;
  readonly label: string | undefined;
  /** Brings the nodes up to date with the state. */
  refresh(): void;
  play(name: unknown, payload: unknown, signal: AbortSignal): Promise<unknown>;
  leave(): void;
}

/** What a visit takes from the app. */
export interface VisitSetup {
  readonly tree: SceneTree;
  readonly require: SceneContext["require"];
  state(): SceneState;
  /** With a sim, the state's session may change in place. */
  readonly sim: Sim | undefined;
  /** The element that shows the picture, if there is a document. */
  readonly box: HTMLElement | undefined;
  /** Runs some of the game's code, and reports what it throws. */
  guard(task: () => void): void;
}

function snapshotIfJson<T>(before: T | undefined, value: T): T {
  try {
    return snapshot(before, value);
  } catch {
    return value; // It isn't JSON, so it was made by the selector and is no part of the session.
  }
}

/** Enters a scene. */
export function visitScene(
  spec: SceneSpec,
  files: Loaded<Files>,
  { tree, require, state, sim, box, guard }: VisitSetup,
): Visit {
  const { width, height, background } = tree;
  const root = tree.root.addChild(new SceneNode({ name: "scene" }), 0);
  const gestures = new WeakMap<SceneNode, NodeGestures>();
  const watchers: (() => void)[] = [];
  const leavers: (() => void)[] = [];
  const players: Visit["play"][] = [];
  let seen = state();
  let focusable = false;
  const endEvents = tree._scopeEvents();
  let label: string | undefined;

  const scene: SceneContext = {
    root,
    files,
    events: tree.context.events,
    input: tree.context.input,
    require,
    get state() {
      return state();
    },
    get sim() {
      if (sim) return sim;
      throw new RestpointError("bad-plugin", "This scene reads `scene.sim`, but no node of the game has a `sim`.");
    },
    watch(select, apply) {
      let last: { readonly value: ReturnType<typeof select> } | undefined;
      let whole = false;
      const watcher = (): void => {
        const value = sim ? snapshotIfJson(last?.value, select(state())) : select(state());
        if (whole && sameFields(last?.value, value)) return;
        whole = false;
        apply(value, last?.value);
        last = { value };
        whole = true;
      };
      watchers.push(watcher);
      guard(watcher);
    },
    on(node, given) {
      if (given) gestures.set(node, given);
      else gestures.delete(node);
      focusable ||= node !== root && takesFocus(given);
      node.invalidate(); // Hotspots are looked for after each picture.
    },
    // The caller knows what is played under this name.
    onPlay: (name, handler) =>
      void players.push(async (asked, payload, signal) => asked === name && handler(payload as never, signal)),
    onLeave: (task) => void leavers.unshift(task),
  };
  const filler = spec.fill && box ? fillBox(tree, box) : undefined;
  if (filler) scene.onLeave(filler.stop);
  scene.watch(
    (now) => ({
      width: readFrom(spec.width, now) ?? width,
      height: readFrom(spec.height, now) ?? height,
      background: readFrom(spec.background, now) ?? background,
    }),
    (frame) => {
      Object.assign(tree, frame);
      filler?.growFrom(frame);
    },
  );
  scene.watch(
    (now) => readFrom(spec.label, now),
    (text) => {
      label = text;
    },
  );
  guard(() => spec.enter(scene));

  return {
    root,
    gestures,
    get focusable() {
      return focusable;
    },
    get label() {
      return label;
    },
    refresh() {
      if (seen === state()) return;
      seen = state();
      for (const watcher of watchers) guard(watcher);
    },
    play: (name, payload, signal) => Promise.all(players.map((player) => player(name, payload, signal))),
    leave() {
      for (const task of [() => spec.leave?.(scene), ...leavers]) guard(task);
      tree.root.removeChild(root);
      endEvents();
      Object.assign(tree, { width, height, background });
    },
  };
}
