// Weather: specks that fill the view for ever, each at a place that follows from the time alone.
import { createStream, quoteAll, seedStream } from "../../src/core/data";
import type { NodeOptions, Placing, Point, WorldContext } from "../scene-tree";
import { CrowdNode } from "./crowd-node";
import { newSpeck, Placer, POSE, type Speck } from "./speck";
import { completeStyle, MOST_PARTICLES, over, type ParticleStyle, refuse, sample, within } from "./style";

/** How weather looks and moves. */
export interface Weather extends Pick<ParticleStyle, "shape" | "colors" | "size" | "opacity" | "spin"> {
  readonly count?: number;
  /** The velocity of the nearest specks, in pixels a second. */
  readonly wind?: Readonly<Point>;
  /** How far each swings from side to side. */
  readonly sway?: number;
  /** How much of its brightness slowly comes and goes, from 0 to 1. */
  readonly twinkle?: number;
  /** How much of the camera's motion the nearest specks show. */
  readonly parallax?: number;
}

const KINDS = {
  motes: { count: 50, colors: ["#ffe9a8", "#fff6dc"], size: [1, 3], wind: { x: 6, y: -10 }, sway: 18, twinkle: 0.8 },
  snow: { count: 160, colors: ["#fff", "#e2efff"], size: [1.2, 3.6], wind: { x: 14, y: 64 }, sway: 14 },
  rain: { count: 180, shape: "streak", colors: ["#b8d4f2"], size: [6, 14], wind: { x: -120, y: 760 }, opacity: 0.7 },
} satisfies Record<string, Weather>;

/** What `AmbientField` is made with: a kind of weather, and whatever differs from it. */
export interface AmbientFieldOptions extends Omit<NodeOptions, "opacity">, Weather {
  kind?: keyof typeof KINDS | undefined;
  seed?: number | undefined;
}

interface Flake {
  /** Where it starts, from 0 to 1 across the view. */
  readonly x: number;
  readonly y: number;
  /** Up to 1. Nearer is larger, brighter and faster. */
  readonly near: number;
  readonly size: number;
  readonly phase: number;
  readonly spin: number;
}

const FARTHEST = 0.4;
const wrap = (value: number, length: number): number => value - Math.floor(value / length) * length;

/** Rain, snow or motes over the whole view, in design coordinates. Under reduced motion it stands still. */
export class AmbientField extends CrowdNode {
  readonly #flakes: readonly Flake[];
  readonly #specks: Speck[] = [];
  readonly #placer = new Placer();
  readonly #weather: Required<Pick<Weather, "wind" | "sway" | "twinkle" | "parallax" | "opacity" | "shape">>;
  #seconds = 0;
  #eye: Point = { x: 0, y: 0 };

  constructor({ kind = "motes", seed = 0, ...options }: AmbientFieldOptions = {}) {
    super({ ...options, screenSpace: options.screenSpace ?? true, opacity: 1 });
    if (!Object.hasOwn(KINDS, kind)) refuse("kind", kind, `Use one of ${quoteAll(Object.keys(KINDS))}.`);
    const weather = over({ sway: 0, twinkle: 0, parallax: 0.6, ...KINDS[kind] }, options);
    const { shape, colors, size, spin, opacity } = completeStyle(weather);
    within("wind", weather.wind.x + weather.wind.y);
    within("twinkle", weather.twinkle, 0, 1);
    for (const key of ["sway", "parallax"] as const) within(key, weather[key], 0);
    this.#weather = { ...weather, shape, opacity };
    const rng = createStream(seedStream(seed, "weather"));
    const [least, most] = typeof size === "number" ? [size, size] : size;
    this.#flakes = Array.from({ length: within("count", weather.count, 0, MOST_PARTICLES) }, () => {
      const depth = sample([0, 1], rng) ** 2;
      this.#specks.push(newSpeck(shape, rng.pick(colors)));
      return {
        x: sample([0, 1], rng),
        y: sample([0, 1], rng),
        near: FARTHEST + (1 - FARTHEST) * depth,
        size: least + (most - least) * depth,
        phase: sample([0, 2 * Math.PI], rng),
        spin: sample(spin, rng),
      };
    });
  }

  protected get moving(): boolean {
    return this.visible && !this.context?.reducedMotion;
  }

  protected advance(dt: number, ctx: WorldContext): void {
    if (!ctx.reducedMotion) this.#seconds += dt;
  }

  protected drawSpecks(given: Placing): readonly Speck[] {
    const ctx = this.context;
    if (!ctx) return [];
    const { wind, sway, twinkle, parallax, opacity, shape } = this.#weather;
    const camera = ctx.reducedMotion ? null : ctx.camera();
    if (camera) this.#eye = { x: camera.pos.x * camera.zoom * parallax, y: camera.pos.y * camera.zoom * parallax };
    // Outside `screenSpace` it lies in the band of world coordinates, beneath the light, and still fills the view.
    const placing = this.screenSpace ? given : { ...given, transform: { a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 } };
    const t = this.#seconds;
    const [dx, dy] = [wind.x * t - this.#eye.x, wind.y * t - this.#eye.y];
    const heading = shape === "streak" ? Math.atan2(wind.y, wind.x) : 0;
    return this.#placer.place(this.#specks, placing, (poses, start, end) => {
      let at = 0;
      for (const { x, y, near, size, phase, spin } of this.#flakes.slice(start, end)) {
        // It wraps just out of sight.
        const w = ctx.width + 2 * size;
        const h = ctx.height + 2 * size;
        poses[at] = wrap(x * w + near * (dx + sway * Math.sin(t * near + phase)), w) - size;
        poses[at + 1] = wrap(y * h + near * dy, h) - size;
        poses[at + 2] = size;
        poses[at + 3] = heading + spin * t;
        poses[at + 4] = opacity * near * (1 - twinkle * (0.5 + 0.5 * Math.sin(2 * t * near + 3 * phase)));
        at += POSE;
      }
    });
  }
}
