// The command of one particle, which is kept and changed from frame to frame.
// biome-ignore-all lint/style/noNonNullAssertion: every index is below the count, and this is the hot loop of a frame.
import type { DrawCommand, Placing, Transform } from "../scene-tree";
import { type ParticleShape, SHAPES } from "./style";

/** A command that owns its transform. */
export type Speck = DrawCommand & { transform: Transform };

/** A speck of radius 1. */
export function newSpeck(shape: ParticleShape, fill: string): Speck {
  const transform = { a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 };
  const geometry = SHAPES[shape];
  // Literals, since objects made by spreading are several times slower to write to.
  return geometry.kind === "poly"
    ? { kind: "poly", points: geometry.points, closed: true, fill, opacity: 0.5, transform, z: 0, layer: 0 }
    : { kind: "circle", cx: 0, cy: 0, radius: 1, fill, opacity: 0.5, transform, z: 0, layer: 0 };
}

/** How many numbers say how a speck is shown: its local x and y, its radius, its angle and its opacity. */
export const POSE = 5;
/** Specks are posed this many at a time, so that their numbers are still in the cache when they are placed. */
const AT_ONCE = 32;

/** Writes the poses of the specks from `start` up to `end`, the first of them at 0. */
export type Poser = (poses: Float64Array, start: number, end: number) => void;

/** Places the specks of one node. */
export class Placer {
  readonly #poses = new Float64Array(POSE * AT_ONCE);
  readonly #shown: Speck[] = [];

  /** The specks that can be seen, until the next call. One that isn't finite can't. */
  place(specks: readonly Speck[], placing: Placing, pose: Poser): readonly Speck[] {
    let count = 0;
    for (let start = 0; start < specks.length; start += AT_ONCE) {
      const end = Math.min(start + AT_ONCE, specks.length);
      pose(this.#poses, start, end);
      count = this.#placeSome(specks, placing, start, end, count);
    }
    this.#shown.length = count;
    return this.#shown;
  }

  #placeSome(specks: readonly Speck[], placing: Placing, start: number, end: number, before: number): number {
    const poses = this.#poses;
    const shown = this.#shown;
    let count = before;
    const { transform, frame, opacity, layer, z } = placing;
    const { a, b, c, d, e: originX, f: originY } = transform;
    const { x: left, y: top } = frame;
    const right = left + frame.w;
    const bottom = top + frame.h;
    const stretch = Math.abs(a) + Math.abs(b) + Math.abs(c) + Math.abs(d);
    for (let i = start, at = 0; i < end; i++, at += POSE) {
      const x = poses[at]!;
      const y = poses[at + 1]!;
      const size = poses[at + 2]!;
      const angle = poses[at + 3]!;
      const alpha = poses[at + 4]!;
      const e = a * x + c * y + originX;
      const f = b * x + d * y + originY;
      const reach = size * stretch;
      if (!(e + reach >= left && e - reach <= right && f + reach >= top && f - reach <= bottom)) continue;
      if (!(reach > 0 && reach < Infinity && alpha * opacity > 0)) continue;
      const cos = angle === 0 ? size : size * Math.cos(angle);
      const sin = angle === 0 ? 0 : size * Math.sin(angle);
      const speck = specks[i]!;
      const own = speck.transform;
      own.a = a * cos + c * sin;
      own.b = b * cos + d * sin;
      own.c = c * cos - a * sin;
      own.d = d * cos - b * sin;
      own.e = e;
      own.f = f;
      speck.opacity = alpha < 1 ? alpha * opacity : opacity;
      speck.layer = layer;
      speck.z = z;
      shown[count++] = speck;
    }
    return count;
  }
}
