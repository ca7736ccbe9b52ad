// The node that decides which part of the scene is in view.
import { RestpointError } from "../../src/core/data";
import { checkRange } from "../../src/kit/checks";
import type { WorldContext } from "./context";
import type { Box, Transform } from "./draw/commands";
import { type Host, type NodeOptions, SceneNode } from "./node";
import type { Point } from "./transform";

/** What a camera is made with. */
export interface CameraOptions extends NodeOptions {
  zoom?: number | undefined;
  limits?: Readonly<Box> | undefined;
  current?: boolean | undefined;
}

/** How a camera follows. */
export interface FollowOptions {
  /** The seconds in which about two thirds of the way are covered. With 0, the default, the camera is locked on. */
  readonly lag?: number;
  /** How far, in world units, the target may stray from the centre before the camera moves. */
  readonly deadzone?: Readonly<Point>;
}

/** Nearer than this, in design pixels, a glide has arrived. */
const ARRIVED = 0.05;

function confine(centre: number, start: number, length: number, view: number): number {
  return view >= length ? start + length / 2 : Math.max(start + view / 2, Math.min(start + length - view / 2, centre));
}

function beyond(offset: number, slack = 0): number {
  return offset - Math.max(-slack, Math.min(slack, offset));
}

/** Its position is the centre of the view. Of the current cameras, the last to enter or to be made current is active. */
export class Camera2D extends SceneNode {
  #zoom = 1;
  #limits: Readonly<Box> | undefined;
  #current: boolean;
  #following: (FollowOptions & { readonly target: SceneNode }) | undefined;
  readonly #shake = { amount: 0, seconds: 0, left: 0, x: 0, y: 0 };

  constructor(options: CameraOptions = {}) {
    super(options);
    this.zoom = options.zoom ?? 1;
    this.#limits = options.limits;
    this.#current = options.current ?? true;
  }

  /** Above 1 magnifies. */
  get zoom(): number {
    return this.#zoom;
  }
  set zoom(value: number) {
    if (!(value > 0 && value < Infinity)) {
      throw new RestpointError("bad-argument", `A camera's zoom can't be ${value}. Use a number above 0.`);
    }
    if (value !== this.#zoom) this.invalidate();
    this.#zoom = value;
  }
  /** The box, in world coordinates, that the view stays within. One that is smaller than the view is centred. */
  get limits(): Readonly<Box> | undefined {
    return this.#limits;
  }
  set limits(value: Readonly<Box> | undefined) {
    this.#limits = value;
    this.invalidate();
  }
  get current(): boolean {
    return this.#current;
  }
  set current(value: boolean) {
    this.#current = value;
    if (this._host) this.#enlist(this._host, value);
  }

  /** The middle of its view in world coordinates: its position, kept within `limits`, with no shake. */
  get center(): Point {
    return this.context ? this._center(this.context) : this.toWorld();
  }

  /** Jumps to a node and keeps it in view, or with `undefined` stays put. */
  follow(target: SceneNode | undefined, options: FollowOptions = {}): void {
    this.#following = target && { ...options, target };
    if (target) this.#moveTo(target.toWorld());
    this.invalidate();
  }

  /** Shakes by up to `amount` design pixels, dying away. It does nothing for a player who wants less motion. */
  shake(amount: number, seconds = 0.3): void {
    checkRange("A camera's shake", amount);
    checkRange("The seconds of a camera's shake", seconds, 0);
    Object.assign(this.#shake, { amount, seconds, left: seconds });
    this.invalidate();
  }

  #enlist({ cameras, invalidate }: Host, current: boolean): void {
    if (cameras.includes(this)) cameras.splice(cameras.indexOf(this), 1);
    if (current) cameras.push(this);
    invalidate();
  }

  #moveTo(point: Point): void {
    if (Number.isFinite(point.x + point.y)) this.pos = this.parent?.toLocal(point) ?? point;
  }

  #confined({ x, y }: Point, { width, height }: WorldContext): Point {
    const limits = this.#limits;
    if (!limits) return { x, y };
    return {
      x: confine(x, limits.x, limits.w, width / this.#zoom),
      y: confine(y, limits.y, limits.h, height / this.#zoom),
    };
  }

  /** The centre of the view, in world coordinates. */
  _center(ctx: WorldContext): Point {
    return this.#confined(this.toWorld(), ctx);
  }

  /** Follows and shakes, after every other node has moved. Returns whether it has further to go. */
  _advance(dt: number, ctx: WorldContext): boolean {
    const shake = this.#shake;
    if (shake.left > 0) {
      shake.left = ctx.reducedMotion ? 0 : Math.max(0, shake.left - dt);
      const step = (shake.amount * shake.left) / shake.seconds / 1000;
      shake.x = step * ctx.rng.range(-1000, 1000);
      shake.y = step * ctx.rng.range(-1000, 1000);
      this.invalidate();
    } else shake.x = shake.y = 0;
    return this.#pursue(dt, ctx) || shake.left > 0;
  }

  #pursue(dt: number, ctx: WorldContext): boolean {
    if (!this.#following?.target._host) return false;
    const { target, lag = 0, deadzone } = this.#following;
    const from = this._center(ctx);
    const { x, y } = target.toWorld();
    const goal = { x: from.x + beyond(x - from.x, deadzone?.x), y: from.y + beyond(y - from.y, deadzone?.y) };
    const to = this.#confined(goal, ctx);
    const gap = Math.hypot(to.x - from.x, to.y - from.y) * this.#zoom;
    if (!(gap > 1e-6)) return false;
    const left = lag > 0 && gap > ARRIVED && !ctx.reducedMotion ? Math.exp(-dt / lag) : 0;
    this.#moveTo({ x: to.x + (from.x - to.x) * left, y: to.y + (from.y - to.y) * left });
    return left > 0;
  }

  /** Writes to `out` the transform from world to design coordinates. */
  _view(ctx: WorldContext, out: Transform): Transform {
    const { x, y } = this._center(ctx);
    out.a = out.d = this.#zoom * Math.cos(this.rotation);
    out.c = this.#zoom * Math.sin(this.rotation);
    out.b = 0 - out.c;
    out.e = ctx.width / 2 - out.a * x - out.c * y + this.#shake.x;
    out.f = ctx.height / 2 - out.b * x - out.d * y + this.#shake.y;
    return out;
  }

  override _enter(host: Host): void {
    this.#enlist(host, this.#current);
    super._enter(host);
  }

  override _exit(): void {
    if (this._host) this.#enlist(this._host, false);
    super._exit();
  }
}
