// One source of light.
import { avalanche, hashWords } from "../../../src/core/data";
import { parseColor } from "../../../src/kit/art";
import { checkRange } from "../../../src/kit/checks";
import { lerp, smoothstep } from "../../../src/kit/math";
import { type NodeOptions, SceneNode } from "../node";

/** How a flame wavers. */
export interface Flicker {
  /** The largest share of the light that is lost, from 0 to 1. */
  readonly amount: number;
  /** Changes in a second. The default is 8. */
  readonly speed?: number | undefined;
}

/** What a light is made with. */
export interface PointLightOptions extends NodeOptions {
  radius?: number | undefined;
  color?: string | undefined;
  intensity?: number | undefined;
  falloff?: number | undefined;
  size?: number | undefined;
  flicker?: Flicker | undefined;
  /** Lights with the same seed flicker together. By default it comes from where the light starts. */
  seed?: number | undefined;
  target?: SceneNode | undefined;
}

/** A pool of light. It draws nothing itself: the `LightLayer` above it does. */
export class PointLight extends SceneNode {
  readonly #numbers = { radius: 200, intensity: 1, falloff: 1, size: 6 };
  readonly #seed: number;
  #color = "#ffffff";
  #flicker: Flicker | undefined;
  #target: SceneNode | undefined;
  #phase = 0;

  constructor(options: PointLightOptions = {}) {
    super(options);
    for (const key of ["radius", "intensity", "falloff", "size"] as const) this.#set(key, options[key] ?? this[key]);
    this.color = options.color ?? this.#color;
    this.flicker = options.flicker;
    this.#target = options.target;
    this._rest(PointLight);
    this.#seed = hashWords(`${options.seed ?? [this.pos.x, this.pos.y]}`)[0];
  }

  /** How far it reaches, in the layer's units. */
  get radius(): number {
    return this.#numbers.radius;
  }
  set radius(value: number) {
    this.#set("radius", value);
  }
  /** At 1 its centre has its full colour. Above 1, the bright core widens. */
  get intensity(): number {
    return this.#numbers.intensity;
  }
  set intensity(value: number) {
    this.#set("intensity", value);
  }
  /** Above 1 it dies away sooner, and at 0 it is a flat disc. */
  get falloff(): number {
    return this.#numbers.falloff;
  }
  set falloff(value: number) {
    this.#set("falloff", value);
  }
  /** The radius of the flame itself. A larger one casts softer shadows, where the layer has `softShadows`. */
  get size(): number {
    return this.#numbers.size;
  }
  set size(value: number) {
    this.#set("size", value);
  }
  /** In hex. */
  get color(): string {
    return this.#color;
  }
  set color(value: string) {
    if (value === this.#color) return;
    parseColor(value);
    this.#color = value;
    this.invalidate();
  }
  get flicker(): Flicker | undefined {
    return this.#flicker;
  }
  set flicker(value: Flicker | undefined) {
    if (value) {
      checkRange("A flicker's amount", value.amount, 0, 1);
      checkRange("A flicker's speed", value.speed ?? 0, 0);
    }
    this.#flicker = value && Object.freeze({ ...value });
    this.invalidate();
  }
  /** A node that carries the light. `pos` is then in that node's space, and the light is out while it isn't shown. */
  get target(): SceneNode | undefined {
    return this.#target;
  }
  set target(value: SceneNode | undefined) {
    this.#target = value;
    this.invalidate();
  }
  /** `intensity`, less what the flicker takes at this moment. */
  get litIntensity(): number {
    return this.intensity * this._steadiness;
  }

  /** The share of the light that the flicker leaves. */
  get _steadiness(): number {
    if (!this.#flicker || this.context?.reducedMotion) return 1;
    const beat = Math.floor(this.#phase);
    const dip = (at: number) => avalanche(this.#seed + at) / 2 ** 32;
    return 1 - this.#flicker.amount * lerp(dip(beat), dip(beat + 1), smoothstep(0, 1, this.#phase - beat));
  }

  /** The layer says whether the light is in the picture. Only then does its flicker ask for frames. */
  _show(seen: boolean): void {
    const { amount = 0, speed = 1 } = this.#flicker ?? {};
    if (seen && amount * speed > 0 && !this.context?.reducedMotion) this._wake();
    else this._rest(PointLight);
  }

  override onProcess(dt: number): void {
    if (this._resting) return;
    this.#phase += dt * (this.#flicker?.speed ?? 8);
    for (let node: SceneNode | undefined = this; node; node = node.parent) {
      // A hidden layer doesn't draw, and so can't say that the light is out of the picture.
      if (!node.visible || node.opacity <= 0) this._show(false);
    }
    this.invalidate();
  }

  #set(key: "radius" | "intensity" | "falloff" | "size", value: number): void {
    checkRange(`A light's ${key}`, value);
    // A tween that overshoots may dip below 0 on its way there.
    const kept = Math.max(0, value);
    if (kept !== this.#numbers[key]) this.invalidate();
    this.#numbers[key] = kept;
  }
}
