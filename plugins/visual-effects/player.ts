// Runs the visual effects that are playing, and holds frames and overlays only while there are some.
import { createStream, deferred, seedStream } from "../../src/core/data";
import type { Log } from "../../src/core/kernel";
import type { Time } from "../time";
import { Overlay } from "./overlay";
import { flashPart, floatPart, type Part, particlesPart, shakePart } from "./parts";
import type { EffectOptions, Preset } from "./presets";
import { findTarget, type Places, type Target } from "./targets";

/** What the player takes from the app. */
export interface Surroundings {
  readonly places: Places;
  readonly time: Time;
  readonly log: Log;
  readonly max: number;
  calm(): boolean;
}

interface Playing {
  readonly name: string;
  readonly preset: Preset;
  readonly options: EffectOptions;
  /** The target as it was before the edge was drawn, in case that edge removes it. */
  readonly earlier: Target | undefined;
  readonly done: () => void;
  /** Seconds since it began, or while it has no parts, since its delay ended. */
  age: number;
  parts?: Part[];
  overlay?: Overlay;
  row?: number;
  /** Its target as first seen on a frame. It must not go on over the screen or the scene after that one's. */
  home?: Target | undefined;
}

/** The seconds that a target has to appear in. */
const PATIENCE = 0.5;
/** The least time between flashes, in milliseconds, so that no second holds more than three. */
const FLASH_GAP = 340;
/** For this many seconds a floating text is still in the way of the next. */
const CROWDED = 0.3;

/** The visual effects of one page. */
export class Player {
  readonly #around: Surroundings;
  readonly #playing = new Set<Playing>();
  readonly #rng = createStream(seedStream(0, "effects"));
  readonly #nudges: (() => void)[] = [];
  readonly #overlays = new Set<Overlay>();
  #stopFrames: (() => void) | undefined;
  #now = 0;
  #flashed = -Infinity;

  constructor(around: Surroundings) {
    this.#around = around;
  }

  get count(): number {
    return this.#playing.size;
  }

  /** Starts a visual effect on the next frame, and resolves when it is over. */
  play(name: string, preset: Preset, options: EffectOptions, signal?: AbortSignal): Promise<void> {
    const { places, time, max, calm } = this.#around;
    const nothingToShow = calm() && options.text === undefined;
    if (nothingToShow || signal?.aborted || places.root.ownerDocument.hidden) return Promise.resolve();
    const { promise, resolve } = deferred();
    const abort = (): void => this.#end(one);
    const done = (): void => {
      signal?.removeEventListener("abort", abort);
      resolve();
    };
    const one = { name, preset, options, done, earlier: findTarget(places, options), age: -(options.delay ?? 0) };
    signal?.addEventListener("abort", abort);
    this.#playing.add(one);
    for (const oldest of this.#playing) {
      if (this.#playing.size <= max) break;
      this.#end(oldest);
    }
    this.#stopFrames ??= time.onFrame(({ realDelta }) => this.#frame(realDelta / 1000));
    return promise;
  }

  clear(): void {
    for (const one of this.#playing) this.#end(one);
  }

  #frame(dt: number): void {
    this.#now = this.#around.time.source.ticks();
    this.#putBack();
    for (const overlay of this.#overlays) {
      overlay.specks.length = 0;
      if (!this.#around.places.moving()) overlay.settle();
    }
    for (const one of this.#playing) {
      if (one.home?.left()) {
        this.#end(one);
        continue;
      }
      one.age += dt;
      const fresh = !one.parts;
      if (fresh && one.age >= 0) this.#begin(one);
      else if (fresh) one.home ??= findTarget(this.#around.places, one.options);
      if (!one.parts) continue;
      one.parts = one.parts.filter((part) => part.show(one.age, fresh ? 0 : dt) || part.end?.());
      if (one.parts.length === 0) this.#end(one);
    }
    for (const overlay of this.#overlays) {
      overlay.place();
      overlay.paint();
    }
  }

  #begin(one: Playing): void {
    const { places, log, calm } = this.#around;
    const { name, preset, options } = one;
    const target = findTarget(places, options) ?? one.earlier;
    if (!target) {
      if (one.age < PATIENCE) return;
      const message = `"${name}" found no target. Name a scene node or a projection's key, or give an element data-fx.`;
      log.warn("effects:no-target", { message, name, target: options.target ?? options.at });
      this.#end(one);
      return;
    }
    one.overlay = this.#overlayFor(one.home?.popups ?? target.popups);
    const { window } = places;
    const setting = { target, options, window, calm, overlay: one.overlay, rng: this.#rng };
    one.age = 0;
    one.parts = [];
    if (!target.left()) one.home = target;
    if (options.text !== undefined) {
      one.row = this.#freeRow(options);
      one.parts.push(floatPart(preset, setting, one.row));
    }
    if (preset.bursts || preset.trail) one.parts.push(particlesPart(preset, setting));
    // Flashes that begin on one frame are seen as one.
    if (preset.flash && (this.#now === this.#flashed || this.#now - this.#flashed >= FLASH_GAP)) {
      this.#flashed = this.#now;
      one.parts.push(flashPart(preset, setting));
    }
    if (preset.shake) one.parts.push(shakePart(preset, setting, this.#nudges));
  }

  #overlayFor(popups: readonly Element[] | undefined): Overlay {
    const overlay =
      [...this.#overlays].find((each) => each.suits(popups)) ?? new Overlay(this.#around.places.root, popups);
    this.#overlays.add(overlay);
    return overlay;
  }

  #freeRow({ target, at }: EffectOptions): number {
    const taken = [...this.#playing]
      .filter(({ options: other }) => other.target === target && other.at?.x === at?.x && other.at?.y === at?.y)
      .map(({ row, age }) => (age < CROWDED || this.#around.calm() ? row : undefined));
    let row = 0;
    while (taken.includes(row)) row++;
    return row;
  }

  // Last first, since two shakes of one target stack.
  #putBack(): void {
    for (const undo of this.#nudges.splice(0).reverse()) undo();
  }

  #end(one: Playing): void {
    if (!this.#playing.delete(one)) return;
    for (const part of one.parts ?? []) part.end?.();
    one.done();
    const { overlay } = one;
    if (overlay && ![...this.#playing].some((other) => other.overlay === overlay)) {
      overlay.remove();
      this.#overlays.delete(overlay);
    }
    if (this.#playing.size > 0) return;
    this.#putBack();
    this.#stopFrames?.();
    this.#stopFrames = undefined;
  }
}
