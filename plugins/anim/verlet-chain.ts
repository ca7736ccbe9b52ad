// A scarf, a tail or a rope that trails its node.
import { RestpointError } from "../../src/core/data";
import { lerp, vec } from "../../src/kit/math";
import type { DrawCommand, NodeOptions, Point, Transform } from "../scene-tree";
import { Follower } from "./follower";

/** What a chain is made with. Sizes are local, so they scale with the rig. */
export interface VerletChainOptions extends NodeOptions {
  /** From 1 to 256. 8 by default. */
  segments?: number | undefined;
  /** Of the whole chain. 64 by default. */
  length?: number | undefined;
  /** In world units a second squared; add wind to it. 900 downwards by default. */
  gravity?: Readonly<Point> | undefined;
  /** How quickly the air slows it, each second. 4 by default. */
  drag?: number | undefined;
  /** A jump of the node by more than this in one step carries the chain along. Three lengths by default. */
  teleport?: number | undefined;
  /** At the node, 6 by default, and at the free end, the same by default. */
  width?: number | undefined;
  endWidth?: number | undefined;
  color?: string | undefined;
}

/** A point in world coordinates, and where it was a tick ago. */
interface Link extends Point {
  oldX: number;
  oldY: number;
}

const TICK = 1 / 120;
const LONGEST_STEP = 0.25;
const PASSES = 6;
const STILL_TICKS = 30;
const STILL_MOVE = 0.002;

/** Hangs from its own position and swings on a fixed tick. It asks for frames only until it has settled. */
export class VerletChain extends Follower {
  readonly #sizes: Record<"segments" | "length" | "drag" | "teleport" | "width" | "endWidth", number>;
  #color: string;
  #gravity: Readonly<Point> = { x: 0, y: 900 };
  #links: Link[] = [];
  #anchor: Point = { x: 0, y: 0 };
  #spacing = 0;
  #spare = 0;
  #stillTicks = 0;

  constructor(options: VerletChainOptions = {}) {
    super(options);
    const { segments = 8, length = 64, drag = 4, teleport = 3 * length, width = 6, endWidth = width } = options;
    this.#sizes = { segments, length, drag, teleport, width, endWidth };
    for (const [key, value] of Object.entries(this.#sizes)) if (!(value >= 0)) this.#refuse(key, value, "0 or more");
    if (!(Number.isInteger(segments) && segments >= 1 && segments <= 256))
      this.#refuse("segments", segments, "1 to 256");
    if (!(length > 0 && length < Infinity)) this.#refuse("length", length, "a finite number above 0");
    if (width + endWidth === Infinity)
      this.#refuse(width === Infinity ? "width" : "endWidth", Infinity, "a finite number");
    this.#color = options.color ?? "#fff";
    if (options.gravity) this.gravity = options.gravity;
  }

  /** To change it, assign a new point. */
  get gravity(): Readonly<Point> {
    return this.#gravity;
  }
  set gravity({ x, y }: Readonly<Point>) {
    if (!Number.isFinite(x + y)) this.#refuse("gravity", `(${x}, ${y})`, "finite numbers");
    this.#gravity = { x, y };
    this.#stillTicks = 0;
    this.invalidate();
  }
  get color(): string {
    return this.#color;
  }
  set color(value: string) {
    this.#color = value;
    this.invalidate();
  }
  /** The joints in local space, from the node to the free end. */
  get points(): Point[] {
    // Between ticks, the chain is shown between its last two shapes and pinned to where the node is now.
    const share = this.#spare / TICK;
    const shown = this.#links.map(({ x, y, oldX, oldY }) => ({ x: lerp(oldX, x, share), y: lerp(oldY, y, share) }));
    const offset = vec.sub(this.toWorld(), shown[0] ?? this.#anchor);
    return shown.map((point) => this.toLocal(vec.add(point, offset)));
  }

  /** Lets it hang straight and still. */
  reset(): void {
    const { segments } = this.#sizes;
    const down = vec.length(this.#gravity) > 0 ? vec.normalize(this.#gravity) : { x: 0, y: 1 };
    this.#anchor = this.toWorld();
    this.#spacing = this.#spacingNow();
    this.#links = Array.from({ length: segments + 1 }, (_, at) => {
      const { x, y } = vec.add(this.#anchor, vec.scale(down, at * this.#spacing));
      return { x, y, oldX: x, oldY: y };
    });
    this.invalidate();
  }

  override onReady(): void {
    this.reset();
  }

  override onProcess(dt: number): void {
    const anchor = this.toWorld();
    const spacing = this.#spacingNow();
    if (this._disturbed) this.#stillTicks = 0;
    const jump = vec.distance(anchor, this.#anchor);
    if (this.context?.reducedMotion || !Number.isFinite(jump + spacing) || this.#spacing === 0) {
      this.reset();
      this.#stillTicks = STILL_TICKS;
    } else {
      const { teleport, segments, length } = this.#sizes;
      if (jump > (teleport * spacing * segments) / length) this.#carry(anchor);
      this.#spacing = spacing;
      const span = Math.min(dt, LONGEST_STEP);
      for (this.#spare += span; this.#spare >= TICK; ) {
        this.#spare -= TICK;
        this.#tick(vec.lerp(anchor, this.#anchor, this.#spare / span));
      }
      this.#anchor = anchor;
    }
    if (this.#stillTicks >= STILL_TICKS) this._rest(VerletChain);
  }

  override draw(out: DrawCommand[], wt: Readonly<Transform>): void {
    const { points } = this;
    if (points.length === 0 || !points.every(({ x, y }) => Number.isFinite(x + y))) return;
    const { width, endWidth, segments } = this.#sizes;
    const edge = (side: number) =>
      points.map((point, at) => {
        const along = vec.normalize(vec.sub(points[at + 1] ?? point, points[at - 1] ?? point));
        const half = (side * lerp(width, endWidth, at / segments)) / 2;
        return [point.x - along.y * half, point.y + along.x * half];
      });
    const outline = [...edge(1), ...edge(-1).reverse()].flat();
    out.push({ kind: "poly", points: outline, closed: true, fill: this.#color, z: this.z, transform: wt });
  }

  #refuse(key: string, value: unknown, wanted: string): never {
    throw new RestpointError("bad-argument", `The chain "${this.name}" got ${value} as \`${key}\`. Use ${wanted}.`);
  }

  #spacingNow(): number {
    const { a, b, c, d } = this.worldTransform();
    // The longer axis, so that a rig that turns round by scaling through 0 keeps its chain.
    return (Math.max(Math.hypot(a, b), Math.hypot(c, d)) * this.#sizes.length) / this.#sizes.segments;
  }

  override get _disturbed(): boolean {
    return vec.distance(this.toWorld(), this.#anchor) + Math.abs(this.#spacingNow() - this.#spacing) > 1e-6;
  }

  #carry(anchor: Point): void {
    const { x, y } = vec.sub(anchor, this.#anchor);
    this.#links = this.#links.map((link) => ({
      x: link.x + x,
      y: link.y + y,
      oldX: link.oldX + x,
      oldY: link.oldY + y,
    }));
    this.#anchor = anchor;
  }

  #tick(anchor: Point): void {
    const links = this.#links;
    const kept = Math.exp(-this.#sizes.drag * TICK);
    for (const [at, link] of links.entries()) {
      const { x, y, oldX, oldY } = link;
      link.x = at === 0 ? anchor.x : x + (x - oldX) * kept + this.#gravity.x * TICK * TICK;
      link.y = at === 0 ? anchor.y : y + (y - oldY) * kept + this.#gravity.y * TICK * TICK;
      link.oldX = x;
      link.oldY = y;
    }
    for (let pass = 0; pass < PASSES; pass++) this.#tighten(0.5);
    this.#tighten(0);
    const still = links.every(({ x, y, oldX, oldY }) => Math.abs(x - oldX) + Math.abs(y - oldY) < STILL_MOVE);
    this.#stillTicks = still ? this.#stillTicks + 1 : 0;
  }

  /** Brings each pair to its spacing. With a `give` of 0 only the outer one moves, which leaves no stretch at all. */
  #tighten(give: number): void {
    for (let at = 1; at < this.#links.length; at++) {
      const inner = this.#links[at - 1];
      const outer = this.#links[at];
      if (!inner || !outer) continue;
      const dx = outer.x - inner.x;
      const dy = outer.y - inner.y;
      const excess = 1 - this.#spacing / (Math.sqrt(dx * dx + dy * dy) || 1);
      const share = at === 1 ? 0 : give;
      inner.x += dx * excess * share;
      inner.y += dy * excess * share;
      outer.x -= dx * excess * (1 - share);
      outer.y -= dy * excess * (1 - share);
    }
  }
}
