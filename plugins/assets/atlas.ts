// What a sprite atlas loads as.
import type { Box, Picture, Point } from "../scene-tree";

/**
 * One frame of an atlas. It is a sprite's `shape` as it stands: `x`, `y`, `w` and `h` place the pixels that were left
 * by trimming, upright and with the pivot at the origin.
 */
export interface AtlasFrame extends Readonly<Box> {
  readonly kind: "image";
  readonly name: string;
  readonly picture: Picture;
  /** Where the pixels lie in the picture. */
  readonly frame: Readonly<Box>;
  /** They lie there a quarter turn clockwise. */
  readonly rotated: boolean;
  /** The size before trimming. */
  readonly size: { readonly w: number; readonly h: number };
  /** In pixels from the top left corner before trimming. It is the centre if the file names none. */
  readonly pivot: Readonly<Point>;
  /** In seconds, if the file says. */
  readonly duration: number | undefined;
}

/** A tag from Aseprite, or an animation from TexturePacker. A reversed tag has its frames reversed already. */
export interface AtlasAnimation {
  readonly frames: readonly AtlasFrame[];
  readonly loop: "loop" | "pingpong";
  /** How many passes it makes, if it ends. */
  readonly repeat: number | undefined;
}

/** A picture, with the frames and the animations in it. */
export interface Atlas {
  readonly picture: Picture;
  /** The scale at which the art was packed. Frames are measured in the picture's pixels whatever it is. */
  readonly scale: number;
  /** In the order of the file. */
  readonly frames: readonly AtlasFrame[];
  /** By name. A file that has none gets "default", which is all of its frames. */
  readonly animations: Readonly<Record<string, AtlasAnimation>>;
  /** A frame by its name or its place in `frames`. Throws if there is none. */
  frame(name: string | number): AtlasFrame;
}

/** The module that reads atlases, which is fetched when the first one is loaded. */
export interface AtlasReader {
  loadAtlas(
    text: string,
    url: string,
    loadImage: (url: string) => Promise<{ readonly value: unknown }>,
  ): Promise<Atlas>;
}
