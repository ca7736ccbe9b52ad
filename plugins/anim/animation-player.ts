// The node that moves numbers over time.
import { deferred, RestpointError } from "../../src/core/data";
import { type NodeOptions, SceneNode, type WorldContext } from "../scene-tree";
import { type Easing, type EasingName, easingOf } from "./easings";

/** How a tween moves. Times are in seconds. */
export interface Timing {
  /** 0.15 by default. */
  readonly duration?: number | undefined;
  readonly delay?: number | undefined;
  /** "quadOut" by default. */
  readonly ease?: EasingName | Easing | undefined;
}

/** New values for some of an object's numbers. */
export type Numbers<T> = { readonly [Key in keyof T as NonNullable<T[Key]> extends number ? Key : never]?: number };

type Target = Record<string, number>;

interface Tween {
  readonly target: Target;
  /** The fields that no later tween has taken over. */
  readonly fields: Map<string, readonly [from: number, to: number]>;
  readonly duration: number;
  readonly ease: Easing;
  readonly done: () => void;
  elapsed: number;
}

function refuse(what: string): never {
  throw new RestpointError("bad-argument", `A tween can't ${what}.`);
}

/** Tweens the numbers of any object, while it is in the scene tree. It asks for frames only while it plays. */
export class AnimationPlayer extends SceneNode {
  readonly #tweens = new Set<Tween>();
  readonly #byTarget = new Map<object, Set<Tween>>();

  constructor(options: NodeOptions = {}) {
    super(options);
    this._rest(AnimationPlayer);
  }

  get playing(): boolean {
    return this.#tweens.size > 0;
  }

  /**
   * Moves fields from where they are to `values`, taking them over from any earlier tween. Under reduced motion it
   * does so at once. It resolves when the tween has ended or been replaced, and never rejects.
   */
  to<T extends object>(target: T, values: NoInfer<Numbers<T>>, timing?: Timing): Promise<void> {
    const { promise, resolve } = deferred();
    this.start(target, values, timing, resolve);
    return promise;
  }

  /** As `to`, but `done` is called within the very step in which the tween ends. */
  start<T extends object>(target: T, values: NoInfer<Numbers<T>>, timing: Timing = {}, done = (): void => {}): void {
    const { duration = 0.15, delay = 0, ease = "quadOut" } = timing;
    if (!(duration >= 0 && delay >= 0 && duration + delay < Infinity))
      refuse(`last ${duration} s after a delay of ${delay} s. Use numbers from 0 up`);
    const numbers = target as Target; // Each field is checked below.
    const fields: Tween["fields"] = new Map();
    for (const [key, to] of Object.entries(values as Target)) {
      const from = numbers[key];
      if (from === undefined || !Number.isFinite(from) || !Number.isFinite(to))
        refuse(`move "${key}" from ${from} to ${to}. Both must be finite numbers`);
      fields.set(key, [from, to]);
    }
    const tween = { target: numbers, fields, duration, ease: easingOf(ease), done, elapsed: -delay };
    this.stop(target, [...fields.keys()]);
    if (duration + delay === 0 || this.context?.reducedMotion) {
      this.#land(tween);
      return;
    }
    this.#tweens.add(tween);
    this.#byTarget.set(target, (this.#byTarget.get(target) ?? new Set()).add(tween));
    this._wake();
  }

  /** Where a field is heading, or undefined if it is still. */
  destination(target: object, key: string): number | undefined {
    return [...(this.#byTarget.get(target) ?? [])].find(({ fields }) => fields.has(key))?.fields.get(key)?.[1];
  }

  /** Leaves a target's fields where they are: all of them, or those in `keys`. */
  stop(target: object, keys?: readonly string[]): void {
    for (const tween of [...(this.#byTarget.get(target) ?? [])]) {
      for (const key of keys ?? [...tween.fields.keys()]) tween.fields.delete(key);
      if (tween.fields.size === 0) this.#land(tween);
    }
  }

  /** Jumps to the end of every tween. */
  finish(): void {
    for (const tween of [...this.#tweens]) if (this.#tweens.has(tween)) this.#land(tween);
  }

  /** Resolves once nothing is playing. */
  settled(): Promise<void> {
    if (!this.playing) return Promise.resolve();
    return new Promise((resolve) => void this.signal<void>("finished").once(resolve));
  }

  override onProcess(dt: number, { reducedMotion }: WorldContext): void {
    for (const tween of [...this.#tweens]) {
      if (!this.#tweens.has(tween)) continue;
      tween.elapsed += dt;
      if (reducedMotion || tween.elapsed >= tween.duration) this.#land(tween);
      else if (tween.elapsed > 0) {
        const share = tween.ease(tween.elapsed / tween.duration);
        for (const [key, [from, to]] of tween.fields) tween.target[key] = from + (to - from) * share;
      }
    }
    // A target may be a plain field of some node, which doesn't announce its changes.
    this.invalidate();
  }

  override onExit(): void {
    this.finish();
  }

  #land(tween: Tween): void {
    const { target, fields, done } = tween;
    for (const [key, [, to]] of fields) target[key] = to;
    const played = this.#tweens.delete(tween);
    const others = this.#byTarget.get(target);
    if (others?.delete(tween) && others.size === 0) this.#byTarget.delete(target);
    this.invalidate();
    done();
    if (!played || this.playing) return;
    this._rest(AnimationPlayer);
    this.emit("finished");
  }
}
