// The scene node that emits particles.
import { createStream, seedStream } from "../../src/core/data";
import type { DrawCommand, NodeOptions, Placing, Point, SceneNode, WorldContext } from "../scene-tree";
import { CrowdNode } from "./crowd-node";
import { completeStyle, MOST_PARTICLES, type ParticleStyle, within } from "./style";
import { Swarm } from "./swarm";

/** What `Particles` is made with. */
export interface ParticlesOptions extends NodeOptions {
  /** What `burst` and `emit` start from. */
  style?: ParticleStyle | undefined;
  /** The most that live at once, 2,000 by default. No more are born until there is room. */
  max?: number | undefined;
  /** Emitters with one seed scatter alike. By default each has its own. */
  seed?: number | undefined;
  /** A node that `emit` pours from, in place of this one's origin. As it moves, it leaves a trail. */
  source?: SceneNode | undefined;
}

const ORIGIN = { x: 0, y: 0 };

/** Bursts and steady flows of particles, which live in this node's local space. Under reduced motion there are none. */
export class Particles extends CrowdNode {
  source: SceneNode | undefined;
  readonly #swarm: Swarm;
  readonly #style: Required<ParticleStyle>;
  #flowStyle: Required<ParticleStyle>;
  #seeded: boolean;
  #rate = 0;
  #from: Point | undefined;

  constructor(options: ParticlesOptions = {}) {
    super(options);
    const max = Math.floor(within("max", options.max ?? 2000, 0, MOST_PARTICLES));
    this.#swarm = new Swarm(max, createStream(seedStream(options.seed ?? 0, "particles")));
    this.#style = this.#flowStyle = completeStyle(options.style);
    this.#seeded = options.seed !== undefined;
    this.source = options.source;
  }

  /** How many are alive. */
  get count(): number {
    return this.#swarm.count;
  }

  /** Makes `count` at once, at a point in this node's local space. */
  burst(count: number, at: Readonly<Point> = ORIGIN, style?: ParticleStyle): void {
    const full = completeStyle(style, this.#style);
    within("count", count, 0);
    within("place", at.x + at.y);
    if (this.context?.reducedMotion) return;
    this.#swarm.add(count, at, full);
    this.review();
  }

  /** With a number, pours that many a second until `emit(0)`. With a name, emits that signal, as any node does. */
  override emit(ratePerSecond: number, style?: ParticleStyle): void;
  override emit(name: string, payload?: unknown): void;
  override emit(first: number | string, second?: unknown): void {
    if (typeof first === "string") {
      super.emit(first, second);
      return;
    }
    if (second) this.#flowStyle = completeStyle(second, this.#style);
    this.#rate = within("rate", first, 0);
    if (first === 0) this.#from = undefined;
    this.review();
  }

  /** Removes every particle, and stops the flow. */
  clear(): void {
    this.#swarm.clear();
    this.emit(0);
  }

  override _enter(host: NonNullable<SceneNode["_host"]>): void {
    if (!this.#seeded) this.#swarm.rng = createStream(seedStream(host.context.rng.int(2 ** 30), "particles"));
    this.#seeded = true;
    super._enter(host);
  }

  protected get moving(): boolean {
    return this.count > 0 || (this.#rate > 0 && !this.context?.reducedMotion);
  }

  protected advance(dt: number, ctx: WorldContext): void {
    if (ctx.reducedMotion) this.#swarm.clear();
    this.#swarm.step(dt);
    const pours = this.#rate > 0 && !ctx.reducedMotion && (!this.source || this.source.context);
    const at = !pours ? undefined : this.source ? this.toLocal(this.source.toWorld()) : ORIGIN;
    if (at) this.#swarm.pour(this.#rate * dt, at, this.#flowStyle, this.#from);
    this.#from = at;
  }

  protected drawSpecks(placing: Placing): readonly DrawCommand[] {
    return this.context?.reducedMotion ? [] : this.#swarm.draw(placing);
  }
}
