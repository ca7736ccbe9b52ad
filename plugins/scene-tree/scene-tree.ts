// The scene tree: its nodes, the steps that move it, and the pictures that it gives.
import { createStream, quoteAll, RestpointError, seedStream } from "../../src/core/data";
import type { Log } from "../../src/core/kernel";
import { checkRange } from "../../src/kit/checks";
import type { FrameInfo, Time } from "../time";
import type { WorldContext } from "./context";
import { listOf, type Piece } from "./draw/batch";
import { boxesOf } from "./draw/boxes";
import { Collector } from "./draw/collect";
import { type Box, type DisplayList, type DrawCommand, IDENTITY, LAYER_LIGHT, type Transform } from "./draw/commands";
import { covers } from "./draw/covers";
import { createEvents } from "./events";
import { createInput, type InputSources } from "./input";
import { describeTree } from "./inspect";
import { type Host, SceneNode } from "./node";
import { Schedule } from "./schedule";
import { applyTransform, newTransform, type Point, unapplyTransform } from "./transform";

/** The design frame, and what nodes share. */
export interface SceneTreeConfig {
  readonly width: number;
  readonly height: number;
  readonly background: string | undefined;
  readonly resources: Readonly<Record<string, unknown>>;
}

/** `app.world`. */
export interface SceneTree {
  readonly root: SceneNode;
  readonly context: WorldContext;
  /** The design size. */
  width: number;
  height: number;
  background: string | undefined;
  /** While it is true, only "always" subtrees are updated. A pause of the whole app does the same. */
  paused: boolean;
  /** Multiplies `dt`, except for "always" subtrees. */
  timeScale: number;
  /** Whether the scene tree is asking for no frames. */
  readonly idle: boolean;
  readonly nodeCount: number;
  /** What `resource` reads. */
  readonly resources: Map<string, unknown>;
  /** A shared thing by its key. An unknown key throws. */
  resource<T>(key: string): T;
  /** Lets `dt` seconds pass: runs the hooks, takes out freed nodes, and emits `world:frame` if the picture is new. */
  step(dt: number): void;
  /** The picture as it is now. It is a copy, to keep; the list that `world:frame` gives is reused. */
  displayList(): DisplayList;
  /** The nodes at a point in design coordinates, the topmost first. */
  hit(point: Readonly<Point>): SceneNode[];
  /** Where each node that is `wanted` is seen, with its descendants, in design coordinates. One out of view has no box. */
  boxes(wanted: (node: SceneNode) => boolean): Map<SceneNode, Box>;
  worldToScreen(point: Readonly<Point>): Point;
  screenToWorld(point: Readonly<Point>): Point;
  /** Asks for a new picture on the next frame. */
  invalidate(): void;
  /** Takes out now the nodes that have been freed. */
  flushFree(): void;
  find(name: string): SceneNode | undefined;
  /** Visits every node, depth first. */
  walk(visit: (node: SceneNode, depth: number) => void): void;
  /** One indented line for each node. */
  debugTree(): string;
  /** Returns the function that ends every listener added to `context.events` from now on. */
  _scopeEvents(): () => void;
  /** Says that `context.input` reads differently now. */
  _inputChanged(): void;
}

/** What the scene tree takes from the app. */
export interface Surroundings extends InputSources {
  readonly time: Time;
  readonly log: Log;
  state(): WorldContext["state"];
  reducedMotion(): boolean;
  /** Whether anything listens for pictures. */
  watched(): boolean;
  show(list: DisplayList): void;
}

const checked = (what: string, value: number, least: number): number => checkRange(`The world's ${what}`, value, least);

/** A scene tree, and the function that ends it. */
export function createSceneTree(config: SceneTreeConfig, around: Surroundings): [tree: SceneTree, stop: () => void] {
  const { time, log } = around;
  const root = new SceneNode({ name: "root" });
  const resources = new Map(Object.entries(config.resources));
  const reported = new WeakMap<SceneNode, string[]>();
  const pieces: Piece[] = [];
  const cameraView = newTransform();
  const now = { dirty: false, shown: false, stepping: false, stopped: false, paused: false, timeScale: 1, seconds: 0 };
  let width = checked("width", config.width, 1);
  let height = checked("height", config.height, 1);
  let { background } = config;
  let stopFrames: (() => void) | undefined;
  const { events, scope } = createEvents(log, invalidate);
  const { input, changed } = createInput(around, (point) => tree.screenToWorld(point), invalidate);

  const context: WorldContext = {
    events,
    input,
    rng: createStream(seedStream(0, "world")),
    get state() {
      return around.state();
    },
    get time() {
      return now.seconds;
    },
    get width() {
      return width;
    },
    get height() {
      return height;
    },
    get paused() {
      return now.paused || time.paused;
    },
    get timeScale() {
      return now.timeScale;
    },
    get reducedMotion() {
      return around.reducedMotion();
    },
    camera() {
      const camera = host.cameras.at(-1);
      return camera ? { pos: camera._center(context), zoom: camera.zoom } : null;
    },
    resource<T>(key: string) {
      if (resources.has(key)) return resources.get(key) as T; // The caller knows what goes by this key.
      throw new RestpointError(
        "bad-argument",
        `The world has no resource "${key}". It has ${quoteAll(resources.keys())}.`,
      );
    },
  };
  const host: Host = {
    context,
    cameras: [],
    freed: new Set(),
    invalidate,
    reschedule() {
      schedule.stale = true;
      invalidate();
    },
    failed(node, hook, error) {
      const hooks = reported.get(node) ?? [];
      if (hooks.includes(hook)) return;
      reported.set(node, [...hooks, hook]);
      log.error("world:node-failed", { node: node.name || node.constructor.name, hook, error });
    },
  };
  const schedule = new Schedule(root, host);
  const collector = new Collector(host, log);
  const view = (): Readonly<Transform> => host.cameras.at(-1)?._view(context, cameraView) ?? IDENTITY;
  const onFrame = ({ delta, realDelta }: FrameInfo): void => advance(delta / 1000, realDelta / 1000);

  function invalidate(): void {
    if (now.dirty) return;
    now.dirty = true;
    if (!now.stopped) stopFrames ??= time.onFrame(onFrame);
  }

  function present(): void {
    now.dirty = false;
    now.shown = true;
    if (!around.watched()) return;
    const batched = collector.pieces(root, view(), pieces);
    const commands = pieces as DrawCommand[]; // Without a batch, every piece is a command.
    around.show(batched ? listOf({ width, height, background }, pieces) : { width, height, background, commands });
  }

  function advance(dt: number, real: number): void {
    if (now.stepping)
      throw new RestpointError(
        "bad-argument",
        "The world was stepped from inside a step. Step it from outside its hooks.",
      );
    now.stepping = true;
    try {
      if (!now.shown) present();
      const scaled = context.paused ? 0 : dt * now.timeScale;
      now.seconds += scaled;
      const gliding = schedule.run({ scaled, real });
      flushFree();
      if (now.dirty) present();
      if (!(now.dirty || gliding || schedule.due)) rest();
    } finally {
      now.stepping = false;
    }
  }

  function rest(): void {
    stopFrames?.();
    stopFrames = undefined;
  }

  // A parent's list is rebuilt once, however many of its children go.
  function flushFree(): void {
    const { freed } = host;
    for (const node of freed) {
      node.parent?.clearChildren((child) => freed.has(child));
      freed.delete(node);
    }
  }

  const tree: SceneTree = {
    root,
    context,
    resources,
    invalidate,
    flushFree,
    resource: context.resource,
    get width() {
      return width;
    },
    set width(value) {
      width = checked("width", value, 1);
      invalidate();
    },
    get height() {
      return height;
    },
    set height(value) {
      height = checked("height", value, 1);
      invalidate();
    },
    get background() {
      return background;
    },
    set background(value) {
      background = value;
      invalidate();
    },
    get paused() {
      return now.paused;
    },
    set paused(value) {
      now.paused = value;
      invalidate();
    },
    get timeScale() {
      return now.timeScale;
    },
    set timeScale(value) {
      now.timeScale = checked("time scale", value, 0);
    },
    get idle() {
      return stopFrames === undefined;
    },
    get nodeCount() {
      let count = 0;
      root.walk(() => count++);
      return count;
    },
    step: (dt) => advance(checked("step", dt, 0), dt),
    displayList() {
      const list = collector.commands(root, view());
      return {
        width,
        height,
        background,
        commands: list.map((each) => ({ ...each, transform: { ...each.transform } })),
      };
    },
    hit(point) {
      const owners = new Map<DrawCommand, SceneNode>();
      const list = collector.commands(root, view(), { owners, point });
      const found = list.filter(
        (each) => each.layer !== LAYER_LIGHT && covers(each, unapplyTransform(each.transform, point)),
      );
      return [...new Set(found.reverse().flatMap((command) => owners.get(command) ?? []))];
    },
    boxes(wanted) {
      const owners = new Map<DrawCommand, SceneNode>();
      collector.commands(root, view(), { owners });
      return boxesOf(owners, wanted, context);
    },
    worldToScreen: (point) => applyTransform(view(), point),
    screenToWorld: (point) => unapplyTransform(view(), point),
    find: (name) => root.find(name),
    walk: (visit) => root.walk(visit),
    debugTree: () => describeTree(root),
    _scopeEvents: scope,
    _inputChanged: changed,
  };
  root._enter(host);

  function stop(): void {
    now.stopped = true;
    rest();
    root._exit();
  }
  return [tree, stop];
}
