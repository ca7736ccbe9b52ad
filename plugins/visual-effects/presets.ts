// What a hint can play.
import type { Point } from "../scene-tree";
import type { ParticleStyle } from "./style";

/** A visual effect, as data. Its parts play together. Distances are in CSS pixels, and times in seconds. */
export interface Preset {
  readonly bursts?: readonly (ParticleStyle & { readonly count: number })[];
  /** Particles poured from the target as it moves. */
  readonly trail?: ParticleStyle & { readonly rate: number; readonly seconds: number };
  /** How the hint's `text` floats up. Any preset shows a hint's text, with or without this. */
  readonly float?: {
    readonly color?: string;
    readonly size?: number;
    readonly rise?: number;
    readonly seconds?: number;
  };
  readonly flash?: { readonly color?: string; readonly opacity?: number; readonly seconds?: number };
  readonly shake?: { readonly amount?: number; readonly seconds?: number };
}

/** The payload of a hint. */
export interface EffectOptions {
  /** An element's `data-fx` or id, or a scene node's name or projection key. Without it or `at`, the whole view. */
  readonly target?: string | number;
  /** A point in the scene's world coordinates, in place of a target. */
  readonly at?: Readonly<Point>;
  /** What floats up. */
  readonly text?: string | number;
  /** In place of all the preset's colours. */
  readonly color?: string;
  /** Multiplies every distance. */
  readonly scale?: number;
  /** Seconds to wait, as for a target that is gliding into place. */
  readonly delay?: number;
}

const UP = -Math.PI / 2;
const GOLD = ["#ffc53d", "#ffe58a", "#ff9f1c"];

/** The presets that every view has. */
export const PRESETS = {
  sparkle: {
    bursts: [
      { count: 12, shape: "star", colors: GOLD, size: [7, 14], speed: [140, 380], radius: 10, drag: 4, spin: [-3, 3] },
      { count: 16, colors: GOLD, size: [1.5, 3], speed: [80, 420], life: [0.5, 1], drag: 3.5, gravity: 90 },
    ],
  },
  confetti: {
    bursts: [
      {
        count: 90,
        shape: "chip",
        colors: ["#ff5d73", "#ffc53d", "#2ec4a0", "#4d9fff", "#b57bff"],
        size: [5, 9],
        endScale: 0.9,
        life: [1.3, 2.2],
        speed: [250, 1000],
        angle: [UP - 0.8, UP + 0.8],
        spin: [-12, 12],
        gravity: 620,
        drag: 2.6,
      },
    ],
  },
  puff: {
    bursts: [
      {
        count: 14,
        colors: ["#d9d2c5", "#bfb7aa", "#ece7de"],
        size: [5, 10],
        endScale: 1.8,
        opacity: 0.65,
        life: [0.35, 0.6],
        speed: [70, 220],
        radius: 6,
        gravity: -70,
        drag: 5,
      },
    ],
  },
  hit: {
    bursts: [
      {
        count: 14,
        shape: "streak",
        colors: ["#ff5a3c", "#ffb23e"],
        size: [12, 22],
        life: [0.2, 0.4],
        speed: [260, 560],
        radius: 14,
        drag: 6,
      },
    ],
    float: { color: "#ff7a66" },
    flash: { color: "#ff5a3c" },
    shake: { amount: 6, seconds: 0.25 },
  },
  float: { float: {} },
  flash: { flash: {} },
  shake: { shake: {} },
  trail: {
    trail: { rate: 140, seconds: 0.6, colors: GOLD, size: [2, 6], endScale: 0, life: [0.25, 0.5], speed: [0, 30] },
  },
} satisfies Record<string, Preset>;
