// The display list: all that a renderer has to know. Angles are radians, clockwise from +x; y goes down.

/** An affine transform, as in SVG and Canvas2D: x' = a x + c y + e, y' = b x + d y + f. */
export interface Transform {
  a: number;
  b: number;
  c: number;
  d: number;
  e: number;
  f: number;
}

/** No transform: design coordinates, with no camera. */
export const IDENTITY: Readonly<Transform> = Object.freeze({ a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 });

/** The band of what is drawn in world coordinates. */
export const LAYER_WORLD = 0;
/** The band of light. It is drawn apart, onto nothing, and the result multiplies the band beneath it. */
export const LAYER_LIGHT = 0.5;
/** The band of `unlit` nodes, between the light and the HUD. */
export const LAYER_UNLIT = 0.75;
/** The band of `screenSpace` nodes, above all light. */
export const LAYER_HUD = 1;

/** A colour along a gradient, at an offset from 0 to 1. */
export interface Stop {
  readonly offset: number;
  readonly color: string;
}

/** A gradient whose coordinates run from 0 to 1 across the bounds of the shape that it fills. */
export type Gradient =
  | {
      readonly type: "linear";
      readonly x1: number;
      readonly y1: number;
      readonly x2: number;
      readonly y2: number;
      readonly stops: readonly Stop[];
    }
  | {
      readonly type: "radial";
      readonly cx: number;
      readonly cy: number;
      readonly r: number;
      readonly stops: readonly Stop[];
    };

/** A shadow in local pixels. With no offset it is a glow. `blur` is twice the standard deviation, as in Canvas2D. */
export interface Shadow {
  readonly color: string;
  readonly blur: number;
  readonly dx?: number;
  readonly dy?: number;
}

/** How a shape is painted. To change a gradient, a shadow or a list, assign a new one. */
export interface Paint {
  fill?: string | undefined;
  /** Fills the shape in place of `fill`. */
  gradient?: Gradient | undefined;
  stroke?: string | undefined;
  strokeWidth?: number | undefined;
  /** Round caps and joins, instead of butt caps and mitres. */
  round?: boolean | undefined;
  /** Dash, gap, and so on, in local pixels. */
  lineDash?: readonly number[] | undefined;
  opacity?: number | undefined;
  shadow?: Shadow | undefined;
  blend?: "multiply" | "screen" | undefined;
  /** Only what lies inside this polygon is painted: x, y, x, y, ... in local pixels. */
  clip?: readonly number[] | undefined;
}

/** A picture. `url` serves SVG and the headless recorder; a renderer that needs pixels decodes it, unless `source` has them. */
export interface Picture {
  readonly url: string;
  readonly width: number;
  readonly height: number;
  readonly source?: CanvasImageSource | undefined;
}

/** A rectangle by its top left corner and its size. */
export interface Box {
  x: number;
  y: number;
  w: number;
  h: number;
}

/** Geometry in local space, as plain data. */
export type Geometry =
  | ({ kind: "rect"; r?: number | undefined } & Box)
  | { kind: "circle"; cx: number; cy: number; radius: number }
  | { kind: "ellipse"; cx: number; cy: number; rx: number; ry: number }
  /** An open arc from `start` to `end`, or with `sector` a pie. */
  | { kind: "arc"; cx: number; cy: number; radius: number; start: number; end: number; sector?: boolean | undefined }
  /** x, y, x, y, ... */
  | { kind: "poly"; points: readonly number[]; closed?: boolean | undefined }
  /** SVG path data. */
  | { kind: "path"; d: string }
  /** One line, whose `y` is its middle. The default font is sans-serif, and the default `align` is "center". */
  | {
      kind: "text";
      text: string;
      x: number;
      y: number;
      size: number;
      font?: string | undefined;
      weight?: number | undefined;
      align?: "left" | "center" | "right" | undefined;
    }
  /** A picture, or the `frame` of it, stretched over the box. */
  | ({ kind: "image"; picture: Picture; frame?: Readonly<Box> | undefined; pixelated?: boolean | undefined } & Box);

/**
 * One thing to draw. Commands are painted by `layer`, then by `z`, then in the order of the tree. A node may hand in
 * the same command on every frame with its fields changed, so a renderer that retains anything compares values.
 */
export type DrawCommand = Geometry & Paint & { transform: Readonly<Transform>; z: number; layer?: number | undefined };

/** What a renderer draws: the commands in painting order, within a frame of this design size. */
export interface DisplayList {
  readonly width: number;
  readonly height: number;
  readonly background: string | undefined;
  readonly commands: readonly DrawCommand[];
}
