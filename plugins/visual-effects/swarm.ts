// A bounded set of particles: their births, their motion and their commands. It needs no scene tree.
// biome-ignore-all lint/style/noNonNullAssertion: every index is below `count`, and these are the hot loops of a frame.
import type { Stream } from "../../src/core/data";
import type { Placing, Point } from "../scene-tree";
import { newSpeck, Placer, POSE, type Speck } from "./speck";
import { type ParticleStyle, sample } from "./style";

/** How many numbers a particle has in each of the two arrays. */
const STRIDE = 7;
/** The last part of a life, in which a particle fades. */
const FADE = 0.4;

function grown(numbers: Float64Array, length: number): Float64Array<ArrayBuffer> {
  const larger = new Float64Array(length);
  larger.set(numbers);
  return larger;
}

/** Particles, whose numbers are packed in typed arrays. */
export class Swarm {
  rng: Stream;
  readonly #most: number;
  readonly #specks: Speck[] = [];
  /** Each particle's x, y, speed in x, speed in y, seconds left, gravity and drag. */
  #motion = new Float64Array(0);
  /** Its share of life in a second, radius at the end, how much more at birth, opacity, spin, and 1 for a streak. */
  #looks = new Float64Array(0);
  readonly #placer = new Placer();
  /** The part of a particle that a steady flow still owes. */
  #owed = 0;

  constructor(most: number, rng: Stream) {
    this.#most = most;
    this.rng = rng;
  }

  get count(): number {
    return this.#specks.length;
  }

  clear(): void {
    this.#specks.length = 0;
  }

  /** Adds as many as there is room for, spaced along the way from `from` to `at`. */
  add(count: number, at: Readonly<Point>, style: Required<ParticleStyle>, from = at): void {
    const { rng } = this;
    const born = Math.min(Math.floor(count), this.#most - this.count);
    const needed = (this.count + born) * STRIDE;
    if (needed > this.#motion.length) {
      const length = Math.min(2 * needed, this.#most * STRIDE);
      this.#motion = grown(this.#motion, length);
      this.#looks = grown(this.#looks, length);
    }
    for (let i = 0; i < born; i++) {
      const [angle, speed, radius] = [sample(style.angle, rng), sample(style.speed, rng), sample(style.radius, rng)];
      const [cos, sin, life] = [Math.cos(angle), Math.sin(angle), sample(style.life, rng)];
      const x = at.x + ((from.x - at.x) * i) / born + cos * radius;
      const y = at.y + ((from.y - at.y) * i) / born + sin * radius;
      this.#motion.set([x, y, cos * speed, sin * speed, life, style.gravity, style.drag], this.count * STRIDE);
      const speck = newSpeck(style.shape, rng.pick(style.colors));
      const [size, spin] = [sample(style.size, rng), sample(style.spin, rng)];
      const [last, streak] = [size * style.endScale, Number(style.shape === "streak")];
      this.#looks.set([1 / life, last, size - last, style.opacity, spin, streak], this.count * STRIDE);
      this.#specks.push(speck);
    }
  }

  /** As `add`, carrying a fraction of a particle over to the next call. */
  pour(count: number, at: Readonly<Point>, style: Required<ParticleStyle>, from = at): void {
    const due = this.#owed + count;
    this.#owed = due % 1;
    this.add(due, at, style, from);
  }

  /** Lets `dt` seconds pass. */
  step(dt: number): void {
    const motion = this.#motion;
    const specks = this.#specks;
    let end = specks.length * STRIDE;
    let drag = 0;
    let kept = 1;
    for (let at = 0; at < end; ) {
      const left = motion[at + 4]! - dt;
      if (left <= 0) {
        end -= STRIDE;
        motion.copyWithin(at, end, end + STRIDE);
        this.#looks.copyWithin(at, end, end + STRIDE);
        const last = specks.pop()!;
        if (at < end) specks[at / STRIDE] = last;
        continue;
      }
      // Neighbours mostly share a style, and so can share a division.
      if (motion[at + 6] !== drag) {
        drag = motion[at + 6]!;
        kept = 1 / (1 + drag * dt);
      }
      const vx = motion[at + 2]! * kept;
      const vy = (motion[at + 3]! + motion[at + 5]! * dt) * kept;
      motion[at] = motion[at]! + vx * dt;
      motion[at + 1] = motion[at + 1]! + vy * dt;
      motion[at + 2] = vx;
      motion[at + 3] = vy;
      motion[at + 4] = left;
      at += STRIDE;
    }
  }

  /** The commands of those in view. */
  draw(placing: Placing): readonly Speck[] {
    return this.#placer.place(this.#specks, placing, (poses, start, end) => this.#pose(poses, start, end));
  }

  #pose(poses: Float64Array, start: number, end: number): void {
    const motion = this.#motion;
    const looks = this.#looks;
    for (let at = start * STRIDE, to = 0; at < end * STRIDE; at += STRIDE, to += POSE) {
      const left = motion[at + 4]!;
      const share = left * looks[at]!;
      poses[to] = motion[at]!;
      poses[to + 1] = motion[at + 1]!;
      poses[to + 2] = looks[at + 1]! + looks[at + 2]! * share;
      poses[to + 3] = looks[at + 5] === 1 ? Math.atan2(motion[at + 3]!, motion[at + 2]!) : looks[at + 4]! * left;
      poses[to + 4] = share < FADE ? (looks[at + 3]! * share) / FADE : looks[at + 3]!;
    }
  }
}
