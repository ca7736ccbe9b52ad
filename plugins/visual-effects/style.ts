// How particles look and move, and the checks on it.
import { quoteAll, RestpointError, type Stream } from "../../src/core/data";
import { checkRange } from "../../src/kit/checks";
import type { Geometry } from "../scene-tree";

/** A number, or the least and the most of a random one. */
export type Spread = number | readonly [least: number, most: number];

/** What a particle looks like. A streak lies along its path. */
export type ParticleShape = "dot" | "star" | "chip" | "streak";

/** Distances are in pixels, times in seconds, and angles in radians, clockwise from +x. */
export interface ParticleStyle {
  readonly shape?: ParticleShape;
  /** Each particle takes one of these. */
  readonly colors?: readonly string[];
  /** The radius at birth. */
  readonly size?: Spread;
  /** What the size has been multiplied by at the end. */
  readonly endScale?: number;
  readonly opacity?: number;
  readonly life?: Spread;
  readonly speed?: Spread;
  readonly angle?: Spread;
  /** How far from the source it is born, along its angle. */
  readonly radius?: Spread;
  readonly spin?: Spread;
  /** Downward, in pixels a second for each second. */
  readonly gravity?: number;
  /** How fast it slows: with 2, it loses about two thirds of its speed in half a second. */
  readonly drag?: number;
}

/** The most particles in one node, or in one visual effect. */
export const MOST_PARTICLES = 100_000;

const DEFAULTS: Required<ParticleStyle> = {
  shape: "dot",
  colors: ["#fff"],
  size: [2, 4],
  endScale: 0.3,
  opacity: 1,
  life: [0.4, 0.8],
  speed: [40, 160],
  angle: [0, 2 * Math.PI],
  radius: 0,
  spin: 0,
  gravity: 0,
  drag: 0,
};

const POINT = 0.28;
/** Each shape, within a circle of radius 1. */
export const SHAPES: Readonly<Record<ParticleShape, Geometry>> = {
  dot: { kind: "circle", cx: 0, cy: 0, radius: 1 },
  star: {
    kind: "poly",
    closed: true,
    points: [1, 0, POINT, POINT, 0, 1, -POINT, POINT, -1, 0, -POINT, -POINT, 0, -1, POINT, -POINT],
  },
  chip: { kind: "poly", closed: true, points: [0.8, 0.5, -0.8, 0.5, -0.8, -0.5, 0.8, -0.5] },
  streak: { kind: "poly", closed: true, points: [1, 0, 0.6, 0.11, -1, 0, 0.6, -0.11] },
};

/** Throws the error for a setting that can't be used. */
export function refuse(what: string, value: unknown, fix: string): never {
  throw new RestpointError("bad-argument", `An effect's ${what} can't be ${String(value)}. ${fix}`);
}

/** `value`, if it is a finite number within the bounds. */
export function within(what: string, value: number, least = -Infinity, most = Infinity): number {
  return checkRange(`An effect's ${what}`, value, least, most);
}

/** `defaults`, with whatever `given` has a value for. */
export function over<Defaults extends object, Given extends object>(
  defaults: Defaults,
  given: Given,
): Defaults & Given {
  const set = Object.entries(given).filter(([, value]) => value !== undefined);
  return { ...defaults, ...(Object.fromEntries(set) as Given) }; // Only optional keys were dropped.
}

/** A checked style with nothing left out. */
export function completeStyle(style: ParticleStyle = {}, defaults = DEFAULTS): Required<ParticleStyle> {
  const full = over(defaults, style);
  if (!Object.hasOwn(SHAPES, full.shape)) refuse("shape", full.shape, `Use one of ${quoteAll(Object.keys(SHAPES))}.`);
  if (!(Array.isArray(full.colors) && full.colors.length > 0))
    refuse("colors", JSON.stringify(full.colors), "Give a list of one or more.");
  for (const key of ["size", "endScale", "opacity", "life", "radius", "drag"] as const)
    for (const value of [full[key]].flat()) within(key, value, 0);
  for (const key of ["speed", "angle", "spin", "gravity"] as const)
    for (const value of [full[key]].flat()) within(key, value);
  return full;
}

const GRAIN = 2 ** 24;

/** A number from a spread. */
export function sample(spread: Spread, rng: Stream): number {
  return typeof spread === "number" ? spread : spread[0] + ((spread[1] - spread[0]) * rng.int(GRAIN)) / GRAIN;
}
