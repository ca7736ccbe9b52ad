// The node of the scene tree. Members whose names begin with "_" are for the tree alone.
import { RestpointError } from "../../src/core/data";
import type { WorldContext } from "./context";
import { type Box, type DrawCommand, type Geometry, IDENTITY, type Transform } from "./draw/commands";
import { Signal } from "./signal";
import { applyTransform, composeTransform, newTransform, type Point, unapplyTransform } from "./transform";
import { WatchedPoint, watch, watchDraw } from "./watched";

/** "always" runs through a pause, on unscaled time. "stopped" halts the whole subtree. */
export type PauseMode = "inherit" | "always" | "stopped";

/** A hook that runs on every step. `dt` is in seconds. */
export type UpdateHook = (node: SceneNode, dt: number, ctx: WorldContext) => void;

/** What any node can be made with. */
export interface NodeOptions {
  name?: string | undefined;
  pos?: Readonly<Point> | undefined;
  rotation?: number | undefined;
  scale?: Readonly<Point> | undefined;
  pivot?: Readonly<Point> | undefined;
  z?: number | undefined;
  visible?: boolean | undefined;
  opacity?: number | undefined;
  screenSpace?: boolean | undefined;
  unlit?: boolean | undefined;
  pauseMode?: PauseMode | undefined;
  hitArea?: Geometry | undefined;
  onUpdate?: UpdateHook | undefined;
  children?: readonly SceneNode[] | undefined;
}

/** What the scene tree needs of a camera. `Camera2D` describes each member. */
export interface CameraNode extends SceneNode {
  readonly zoom: number;
  _center(ctx: WorldContext): Point;
  _advance(dt: number, ctx: WorldContext): boolean;
  _view(ctx: WorldContext, out: Transform): Transform;
}

/** What a node needs of the scene tree that it is in. */
export interface Host {
  /** While a hit is tested, its point in design coordinates. A node need draw only what is near it. */
  probe?: Readonly<Point> | undefined;
  readonly context: WorldContext;
  /** The current cameras in the tree. The last is active. */
  readonly cameras: CameraNode[];
  /** The nodes that leave at the end of the step. */
  readonly freed: Set<SceneNode>;
  /** The picture has changed. */
  invalidate(): void;
  /** The nodes that have a hook to run, or their order, have changed. */
  reschedule(): void;
  /** Logs what a node threw, once for each node and hook. */
  failed(node: SceneNode, hook: string, error: unknown): void;
}

/** What has been measured of a node's children, in its local space. */
export interface Survey {
  /** Each child's left, top, right and bottom. They are right for a child whose `_measuredAt` is its index. */
  readonly edges: number[];
  /** The box round them all, once the subtree is "measured". It has no size if none is visible, and may be infinite. */
  readonly extent: Box;
}

/** A place in the scene tree. Use it as a group, or subclass it to draw and to move. Any assignment to it is drawn. */
export class SceneNode {
  name: string;
  _host: Host | undefined;
  /** The transform that `draw` is given. */
  readonly _placed = newTransform();
  /** Whether the subtree has changed of late. Once it is "measured", `_survey` says where each child lies. */
  _subtree: "changed" | "still" | "measured" = "changed";
  _survey: Survey | undefined;
  /** The place in its parent's survey that is right for this node. It is negative if there is none. */
  _measuredAt = -1;
  #hitArea: Geometry | undefined;
  #parent: SceneNode | undefined;
  #children: SceneNode[] = [];
  readonly #pos = new WatchedPoint(this, 0);
  #scale: WatchedPoint | undefined;
  #pivot: WatchedPoint | undefined;
  #rotation = 0;
  #cos = 1;
  #sin = 0;
  #z: number;
  #visible: boolean;
  #opacity: number;
  #screenSpace: boolean;
  #unlit: boolean;
  #pauseMode: PauseMode;
  #onUpdate: UpdateHook | undefined;
  #processing = true;
  #idleHook: unknown;
  #ready = false;
  #signals: Map<string, Signal<unknown>> | undefined;

  // A node with no `draw` is passed over, so one that is given it later has to say so.
  static {
    watchDraw(SceneNode.prototype);
  }

  constructor(options: NodeOptions = {}) {
    this.name = options.name ?? "";
    this.#z = options.z ?? 0;
    this.#visible = options.visible ?? true;
    this.#opacity = options.opacity ?? 1;
    this.#screenSpace = options.screenSpace ?? false;
    this.#unlit = options.unlit ?? false;
    this.#pauseMode = options.pauseMode ?? "inherit";
    this.#onUpdate = options.onUpdate;
    if (options.hitArea) this.hitArea = options.hitArea;
    if (options.pos) this.pos = options.pos;
    if (options.scale) this.scale = options.scale;
    if (options.pivot) this.pivot = options.pivot;
    if (options.rotation) this.rotation = options.rotation;
    for (const child of options.children ?? []) this.addChild(child);
  }

  /** Runs once, when the node first enters the scene tree, after its children's. */
  onReady?(ctx: WorldContext): void;
  /** Runs on every step while `processing` is true, before the children's. `dt` is in seconds. */
  onProcess?(dt: number, ctx: WorldContext): void;
  /** Runs whenever the node leaves the scene tree. */
  onExit?(ctx: WorldContext): void;
  /** Pushes commands in local space. `wt` already holds this node's own transform and the camera's. */
  draw?(out: DrawCommand[], wt: Readonly<Transform>): void;

  /** Where the pivot lies in the parent's space. An assigned point is copied. */
  get pos(): Point {
    return this.#pos;
  }
  set pos(value: Readonly<Point>) {
    this.#pos.copy(value);
  }
  get scale(): Point {
    this.#scale ??= new WatchedPoint(this, 1);
    return this.#scale;
  }
  set scale(value: Readonly<Point>) {
    Object.assign(this.scale, { x: value.x, y: value.y });
  }
  /** The local point that the node turns and scales about, and that sits at `pos`. */
  get pivot(): Point {
    this.#pivot ??= new WatchedPoint(this, 0);
    return this.#pivot;
  }
  set pivot(value: Readonly<Point>) {
    Object.assign(this.pivot, { x: value.x, y: value.y });
  }
  /** In radians, clockwise. */
  get rotation(): number {
    return this.#rotation;
  }
  set rotation(value: number) {
    if (value === this.#rotation) return;
    this.#rotation = value;
    this.#cos = Math.cos(value);
    this.#sin = Math.sin(value);
    this.invalidate();
  }
  /** The place in the painting order of the whole scene tree. Children don't inherit it. */
  get z(): number {
    return this.#z;
  }
  set z(value: number) {
    this.#z = this.#change(this.#z, value);
  }
  get visible(): boolean {
    return this.#visible;
  }
  set visible(value: boolean) {
    this.#visible = this.#change(this.#visible, value);
  }
  /** From 0 to 1. It multiplies down the tree. */
  get opacity(): number {
    return this.#opacity;
  }
  set opacity(value: number) {
    this.#opacity = this.#change(this.#opacity, value);
  }
  /** Puts the subtree in design coordinates, above all that the camera shows. */
  get screenSpace(): boolean {
    return this.#screenSpace;
  }
  set screenSpace(value: boolean) {
    this.#screenSpace = this.#change(this.#screenSpace, value);
  }
  /** Paints the subtree after the light, so that darkness doesn't dim it. It stays under the camera and the HUD. */
  get unlit(): boolean {
    return this.#unlit;
  }
  set unlit(value: boolean) {
    this.#unlit = this.#change(this.#unlit, value);
  }
  /** A local shape that `SceneTree.hit` tests in place of what the node draws. An assigned one is copied. */
  get hitArea(): Geometry | undefined {
    return this.#hitArea;
  }
  set hitArea(value: Geometry | undefined) {
    this.#hitArea = value && watch({ ...value }, () => this.#outdate());
    this.#outdate();
  }
  get pauseMode(): PauseMode {
    return this.#pauseMode;
  }
  set pauseMode(value: PauseMode) {
    this.#pauseMode = this.#change(this.#pauseMode, value);
  }
  /** Runs on every step, after `onProcess`. Assign `undefined` to let the scene tree go idle. */
  get onUpdate(): UpdateHook | undefined {
    return this.#onUpdate;
  }
  set onUpdate(hook: UpdateHook | undefined) {
    if (!hook !== !this.#onUpdate) this._host?.reschedule();
    this.#onUpdate = hook;
  }
  /** While it is false, this node's `onProcess` and `onUpdate` don't run, and ask for no frames. */
  get processing(): boolean {
    return this.#processing;
  }
  set processing(value: boolean) {
    if (value !== this.#processing) this._host?.reschedule();
    this.#processing = value;
  }
  get parent(): SceneNode | undefined {
    return this.#parent;
  }
  get children(): readonly SceneNode[] {
    return this.#children;
  }
  /** The scene tree's context, while the node is in one. */
  get context(): WorldContext | undefined {
    return this._host?.context;
  }
  /** Whether the node has a hook to run on each step. */
  get _animated(): boolean {
    if (!this.#processing) return false;
    return this.#onUpdate !== undefined || (this.onProcess !== undefined && this.onProcess !== this.#idleHook);
  }
  get _resting(): boolean {
    return this.#idleHook !== undefined;
  }

  /** Says that a built-in class's own `onProcess` has nothing to do. The game's hooks, and `processing`, stay its own. */
  _rest(builtIn: { readonly prototype: SceneNode }): void {
    if (!this._resting) this._host?.reschedule();
    this.#idleHook = builtIn.prototype.onProcess;
  }

  _wake(): void {
    if (this._resting) this._host?.reschedule();
    this.#idleHook = undefined;
  }

  /** Asks for a new picture. A subclass calls it when a field of its own changes what it draws. */
  invalidate(): void {
    this.#outdate();
    this._host?.invalidate();
  }

  #outdate(): void {
    this._measuredAt = -1;
    for (let above = this.#parent; above && above._subtree !== "changed"; above = above.#parent) {
      above._subtree = "changed";
      above._measuredAt = -1;
    }
  }

  #change<T>(from: T, to: T): T {
    if (from !== to) this.invalidate();
    return to;
  }

  /** Adds a child at the end, or at `index`, taking it from any other parent. Returns the child. */
  addChild<T extends SceneNode>(child: T, index?: number): T {
    for (let above: SceneNode | undefined = this; above; above = above.#parent) {
      if (above !== child) continue;
      throw new RestpointError(
        "bad-argument",
        `The scene node "${child.name}" can't be added beneath itself. Add it to a node outside its subtree.`,
      );
    }
    const host = this._host;
    const moves = host !== undefined && child._host === host;
    if (child.#parent) child.#parent.#unlink(child);
    if (!moves) child._exit();
    if (index === undefined) this.#children.push(child);
    else this.#children.splice(index, 0, child);
    child.#parent = this;
    child.invalidate();
    this.invalidate();
    if (moves) host.reschedule();
    else if (host) child._enter(host);
    return child;
  }

  /** Takes a child out at once. It may be added again. */
  removeChild(child: SceneNode): void {
    if (child.#parent !== this) return;
    this.#unlink(child);
    child._exit();
  }

  #unlink(child: SceneNode): void {
    child.invalidate();
    // The oldest and the newest are the likeliest to go, and neither should need a search.
    this.#children.splice(this.#children[0] === child ? 0 : this.#children.lastIndexOf(child), 1);
    child.#parent = undefined;
  }

  /** Takes out the children at once: all of them, or those that pass `test`. */
  clearChildren(test: (child: SceneNode) => boolean = () => true): void {
    const kept: SceneNode[] = [];
    const gone: SceneNode[] = [];
    for (const child of this.#children) (test(child) ? gone : kept).push(child);
    this.#children = kept;
    for (const child of gone) {
      child.invalidate();
      child.#parent = undefined;
    }
    for (const child of gone) child._exit();
  }

  /** Takes the node out at the end of the step. Outside a scene tree, it does so at once. */
  free(): void {
    if (this._host) this._host.freed.add(this);
    else this.#parent?.removeChild(this);
    this.invalidate();
  }

  /** The first descendant of this name, depth first. It scans the subtree, so keep the result. */
  find(name: string): SceneNode | undefined {
    for (const child of this.#children) {
      const found = child.name === name ? child : child.find(name);
      if (found) return found;
    }
    return undefined;
  }

  /** Visits this node and its descendants, depth first. */
  walk(visit: (node: SceneNode, depth: number) => void, depth = 0): void {
    visit(this, depth);
    if (this.#children.length > 0) for (const child of [...this.#children]) child.walk(visit, depth + 1);
  }

  /** This node's signal of that name. Every node emits "ready" and "exit". */
  signal<T = unknown>(name: string): Signal<T> {
    this.#signals ??= new Map();
    const signal = this.#signals.get(name) ?? new Signal();
    this.#signals.set(name, signal);
    return signal as Signal<T>; // The caller knows what goes by this name.
  }

  /** Emits the signal of that name. */
  emit(name: string, payload?: unknown): void {
    this.#signals?.get(name)?.emit(payload);
  }

  /** From local space to world coordinates, without the camera. Under `screenSpace`, to design coordinates. */
  worldTransform(): Transform {
    const above = this.#screenSpace ? undefined : this.#parent?.worldTransform();
    return this._place(above ?? IDENTITY, newTransform());
  }

  /** A local point in world coordinates. By default, the node's origin. */
  toWorld(point: Readonly<Point> = { x: 0, y: 0 }): Point {
    return applyTransform(this.worldTransform(), point);
  }

  /** Converts a point from world coordinates to local space. */
  toLocal(point: Readonly<Point>): Point {
    return unapplyTransform(this.worldTransform(), point);
  }

  /** Writes to `out` this node's transform within `above`. */
  _place(above: Readonly<Transform>, out: Transform): Transform {
    const scale = this.#scale;
    const pivot = this.#pivot;
    const scaleX = scale ? scale.x : 1;
    const scaleY = scale ? scale.y : 1;
    out.a = this.#cos * scaleX;
    out.b = this.#sin * scaleX;
    out.c = 0 - this.#sin * scaleY;
    out.d = this.#cos * scaleY;
    out.e = pivot ? this.#pos.x - out.a * pivot.x - out.c * pivot.y : this.#pos.x;
    out.f = pivot ? this.#pos.y - out.b * pivot.x - out.d * pivot.y : this.#pos.y;
    return composeTransform(above, out, out);
  }

  _enter(host: Host): void {
    this._host = host;
    host.invalidate();
    if (this._animated) host.reschedule();
    for (const child of [...this.#children])
      if (this._host && child.#parent === this && !child._host) child._enter(host);
    if (this.#ready || !this._host) return;
    this.#ready = true;
    this.#announce(host, "onReady", "ready");
  }

  _exit(): void {
    const host = this._host;
    if (!host) return;
    this._host = undefined;
    host.freed.delete(this);
    if (this._animated) host.reschedule();
    for (const child of [...this.#children]) if (child.#parent === this) child._exit();
    this.#announce(host, "onExit", "exit");
  }

  #announce(host: Host, hook: "onReady" | "onExit", signal: string): void {
    try {
      this[hook]?.(host.context);
      this.emit(signal);
    } catch (error) {
      host.failed(this, hook, error);
    }
  }
}
