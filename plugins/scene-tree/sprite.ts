// The node that draws one shape, text or image.
import type { Box, DrawCommand, Geometry, Paint, Picture, Transform } from "./draw/commands";
import { extentOf, type PathBounds, placeBox } from "./draw/extent";
import { type NodeOptions, SceneNode } from "./node";
import { composeTransform, newTransform } from "./transform";
import { watch, watchDraw } from "./watched";

type Loose<Kind, Keys extends string> = Omit<Extract<Geometry, { kind: Kind }>, Keys> & {
  [Key in Keys]?: number | undefined;
};

/** Geometry that is centred on its node unless it says where it is. An image has its frame's size by default. */
export type Shape =
  | Loose<"rect", "x" | "y">
  | Loose<"circle", "cx" | "cy">
  | Loose<"ellipse", "cx" | "cy">
  | Loose<"arc", "cx" | "cy">
  | Loose<"text", "x" | "y">
  | (Loose<"image", "x" | "y" | "w" | "h"> & {
      /** The pixels lie a quarter turn clockwise in the picture, as packers leave them. They are drawn upright. */
      rotated?: boolean | undefined;
    })
  | Extract<Geometry, { kind: "poly" | "path" }>;

/** What a sprite is made with. The fields of `Paint`, `opacity` too, seed `sprite.paint`. */
export interface SpriteOptions extends NodeOptions, Paint {
  shape: Shape;
}

const PAINT = [
  "fill",
  "gradient",
  "stroke",
  "strokeWidth",
  "round",
  "lineDash",
  "opacity",
  "shadow",
  "blend",
  "clip",
] as const;

// A rotated image is drawn in a space that is turned back by a quarter, so no renderer needs to know of it.
const TURN_BACK: Readonly<Transform> = { a: 0, b: -1, c: 1, d: 0, e: 0, f: 0 };

const isRotated = (shape: Shape): boolean => shape.kind === "image" && shape.rotated === true;

/** The paint in the space where the shape is drawn. */
function paintOf(shape: Shape, paint: Paint): Paint {
  if (!isRotated(shape)) return paint;
  const { shadow, clip } = paint;
  return {
    ...paint,
    shadow: shadow && { ...shadow, dx: -(shadow.dy ?? 0), dy: shadow.dx ?? 0 },
    clip: clip?.map((_, at) => (at % 2 === 0 ? -(clip[at + 1] ?? 0) : (clip[at - 1] ?? 0))),
  };
}

function geometryOf(shape: Shape): Geometry {
  switch (shape.kind) {
    case "rect":
      return { ...shape, x: shape.x ?? -shape.w / 2, y: shape.y ?? -shape.h / 2 };
    case "image": {
      const { picture, frame, rotated } = shape;
      const [across, down] = [frame?.w ?? picture.width, frame?.h ?? picture.height];
      const { w = rotated ? down : across, h = rotated ? across : down, x = -w / 2, y = -h / 2 } = shape;
      return rotated ? { ...shape, x: -y - h, y: x, w: h, h: w } : { ...shape, x, y, w, h };
    }
    case "text":
      return { ...shape, x: shape.x ?? 0, y: shape.y ?? 0 };
    case "poly":
    case "path":
      return shape;
    default:
      return { ...shape, cx: shape.cx ?? 0, cy: shape.cy ?? 0 };
  }
}

/** Draws `shape` with `paint`. Write to either, or assign a new one, at any time. */
export class Sprite extends SceneNode {
  /** The extent of the last `_command()` in its own space, or `undefined` if it is malformed or out of date. */
  _extent: Box | undefined;
  #shape: Shape;
  #paint: Paint = {};
  #liveShape: Shape | undefined;
  #livePaint: Paint | undefined;
  #command: DrawCommand | undefined;
  #paintOpacity = 1;
  /** The command's transform, if the shape is rotated. */
  #turned: Transform | undefined;

  // A sprite is taken to lie within its shape, which another `draw` may not.
  static {
    watchDraw(Sprite.prototype);
  }

  constructor(options: SpriteOptions) {
    super(options.opacity === undefined ? options : { ...options, opacity: 1 });
    this.#shape = { ...options.shape };
    for (const key of PAINT) if (options[key] !== undefined) Reflect.set(this.#paint, key, options[key]);
  }

  /** An assigned shape is copied, so sprites may start from the same one. */
  get shape(): Shape {
    this.#liveShape ??= watch(this.#shape, () => this.#restyle());
    return this.#liveShape;
  }
  set shape(value: Shape) {
    this.#shape = { ...value };
    this.#liveShape = undefined;
    this.#restyle();
  }
  /** The live style. An assigned one is copied. */
  get paint(): Paint {
    this.#livePaint ??= watch(this.#paint, () => this.#restyle());
    return this.#livePaint;
  }
  set paint(value: Paint) {
    this.#paint = { ...value };
    this.#livePaint = undefined;
    this.#restyle();
  }

  #restyle(): void {
    this.#command = this._extent = undefined;
    this.invalidate();
  }

  override draw(out: DrawCommand[], wt: Readonly<Transform>): void {
    const transform = isRotated(this.#shape) ? composeTransform(wt, TURN_BACK) : wt;
    out.push({ ...geometryOf(this.#shape), ...paintOf(this.#shape, this.#paint), z: this.z, transform });
  }

  /** The one command that this sprite hands in on every frame. */
  _command(opacity: number, layer: number, paths: PathBounds): DrawCommand {
    const command = this.#command ?? this.#rebuild(paths);
    if (this.#turned) composeTransform(this._placed, TURN_BACK, this.#turned);
    command.z = this.z;
    command.layer = layer;
    command.opacity = this.#paintOpacity * opacity;
    return command;
  }

  /** The local extent as it is now. */
  _measure(paths: PathBounds): Box | undefined {
    if (!this.#command) this.#rebuild(paths);
    const extent = this._extent;
    return extent && this.#turned ? placeBox(extent, TURN_BACK, { ...extent }) : extent;
  }

  #rebuild(paths: PathBounds): DrawCommand {
    this.#turned = isRotated(this.#shape) ? newTransform() : undefined;
    // The fields that every frame writes come first, so that they are stored inline.
    const command = Object.assign(
      { z: 0, layer: 0, opacity: 1, transform: this.#turned ?? this._placed },
      geometryOf(this.#shape),
      paintOf(this.#shape, this.#paint),
    );
    this._extent = extentOf(command, paths);
    this.#paintOpacity = this.#paint.opacity ?? 1;
    this.#command = command;
    return command;
  }
}

/** Whether a node draws its shape and nothing else. */
export function isPlainSprite(node: SceneNode): node is Sprite {
  return node.draw === Sprite.prototype.draw;
}

/** The frame at `index` of an atlas that is a grid of `w` by `h` cells, counted along its rows. */
export function gridFrame(picture: Pick<Picture, "width">, w: number, h: number, index: number): Box {
  const columns = Math.max(1, Math.floor(picture.width / w));
  return { x: (index % columns) * w, y: Math.floor(index / columns) * h, w, h };
}
