// The darkness over the scene, and the lights that lift it.
import { RestpointError } from "../../../src/core/data";
import { formatColor, parseColor } from "../../../src/kit/art";
import { checkRange } from "../../../src/kit/checks";
import { lerp } from "../../../src/kit/math";
import { type Box, type DrawCommand, IDENTITY, LAYER_LIGHT, type Transform } from "../draw/commands";
import { placeBox } from "../draw/extent";
import { type NodeOptions, SceneNode } from "../node";
import { applyTransform, composeTransform, newTransform, type Point } from "../transform";
import type { Segment } from "./occluders";
import { PointLight } from "./point";
import { LightPool } from "./pool";
import { treeOf } from "./tree";

/** The light where no lamp reaches. */
export interface Ambient {
  /** In hex. */
  readonly color: string;
  /** How far the colour is lifted towards white, from 0 to 1. At 1 there is no darkness. */
  readonly level: number;
}

/** What a light layer is made with. */
export interface LightLayerOptions extends NodeOptions {
  ambient?: Partial<Ambient> | undefined;
  softShadows?: boolean | undefined;
  /** The size of the darkness. By default it is the design frame's. */
  width?: number | undefined;
  height?: number | undefined;
}

/** Darkens the scene, but not the HUD, and draws the `PointLight`s beneath it. Occluders are in its own space. */
export class LightLayer extends SceneNode {
  readonly #pools = new WeakMap<PointLight, LightPool>();
  readonly #width: number | undefined;
  readonly #height: number | undefined;
  readonly #darkness: DrawCommand & Box = {
    kind: "rect",
    x: 0,
    y: 0,
    w: 0,
    h: 0,
    blend: "multiply",
    layer: LAYER_LIGHT,
    transform: IDENTITY,
    z: 0,
  };
  #ambient: Ambient = { color: "#0a0c24", level: 0.16 };
  #soft: boolean;
  #tree = treeOf([]);

  constructor(options: LightLayerOptions = {}) {
    super(options);
    this.ambient = options.ambient ?? {};
    this.#soft = options.softShadows ?? false;
    this.#width = options.width;
    this.#height = options.height;
  }

  /** Assign either field, or both: `layer.ambient = { level: 0.5 }`. */
  get ambient(): Ambient {
    return this.#ambient;
  }
  set ambient({ color = this.#ambient.color, level = this.#ambient.level }: Partial<Ambient>) {
    checkRange("The ambient level", level, 0, 1);
    const channels = parseColor(color).slice(0, 3);
    this.#darkness.fill = formatColor(channels.map((value) => lerp(value, 1, level)));
    this.#ambient = Object.freeze({ color, level });
    this.invalidate();
  }
  get softShadows(): boolean {
    return this.#soft;
  }
  set softShadows(value: boolean) {
    if (value !== this.#soft) this.invalidate();
    this.#soft = value;
  }

  /** Replaces the edges that cast shadows. They are copied and indexed, so call it when they change, not each frame. */
  setOccluders(segments: readonly Segment[]): void {
    const copies = segments.map(({ x1, y1, x2, y2, depth = 0 }, at) => {
      if ([x1, y1, x2, y2, depth].every(Number.isFinite) && depth >= 0) return { x1, y1, x2, y2, depth };
      const advice = "Give { x1, y1, x2, y2 } as finite numbers, and any depth from 0 up.";
      throw new RestpointError("bad-argument", `Occluder ${at} is malformed. ${advice}`);
    });
    this.#tree = treeOf(copies);
    this.invalidate();
  }

  override draw(out: DrawCommand[], wt: Readonly<Transform>): void {
    for (let node: SceneNode | undefined = this; node; node = node.parent) {
      if (!node.screenSpace) continue;
      const problem = "A LightLayer under a screenSpace node would paint over the HUD";
      throw new RestpointError("bad-argument", `${problem}. Add it to the scene's root.`);
    }
    this.#darkness.w = this.#width ?? this.context?.width ?? 0;
    this.#darkness.h = this.#height ?? this.context?.height ?? 0;
    this.#darkness.z = this.z;
    // It comes first, opaque and over the whole frame, so that WebGL can draw the band itself.
    out.push(this.#darkness);
    this.#drawLights(this, IDENTITY, 1, out, wt);
  }

  #drawLights(
    parent: SceneNode,
    above: Readonly<Transform>,
    opacity: number,
    out: DrawCommand[],
    wt: Readonly<Transform>,
  ): void {
    for (const node of parent.children) {
      if (node instanceof LightLayer) continue;
      const shown = node.visible ? opacity * Math.min(1, node.opacity) : 0;
      const placed = node._place(above, newTransform());
      if (node instanceof PointLight) {
        const at = node.target ? this.#carried(node.target, node.pos) : applyTransform(above, node.pos);
        node._show(shown > 0 && at !== undefined && this.#drawLight(node, at, shown, out, wt));
      }
      this.#drawLights(node, placed, shown, out, wt);
    }
  }

  #carried(target: SceneNode, offset: Point): Point | undefined {
    if (target._host !== this._host) return undefined;
    for (let node: SceneNode | undefined = target; node; node = node.parent) if (!node.visible) return undefined;
    return this.toLocal(target.toWorld(offset));
  }

  /** Says whether the light is in view. One that isn't casts no shadows. */
  #drawLight(light: PointLight, at: Point, opacity: number, out: DrawCommand[], wt: Readonly<Transform>): boolean {
    const { radius } = light;
    const box = { x: at.x - radius, y: at.y - radius, w: 2 * radius, h: 2 * radius };
    const { x, y, w, h } = placeBox(box, wt, box);
    const inView = x < this.#darkness.w && y < this.#darkness.h && x + w > 0 && y + h > 0;
    if (!(inView && radius * light.intensity > 0)) return false;
    const pool = this.#pools.get(light) ?? new LightPool();
    this.#pools.set(light, pool);
    composeTransform(wt, { ...IDENTITY, e: at.x, f: at.y }, pool.transform);
    for (const command of pool.commands(light, at, this.#tree, this.#soft)) {
      // A flicker changes only the opacity, which costs no renderer a new texture or gradient.
      command.opacity = opacity * light._steadiness;
      command.z = this.z;
      out.push(command);
    }
    return true;
  }
}
