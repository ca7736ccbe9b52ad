// The two scenes that every engine shows, and the timing of their frames.

export const [WIDTH, HEIGHT] = [640, 360];
/** The side of a tile and of a sprite, and how many of them the atlas has in its one row. */
export const [SIDE, FRAMES] = [8, 8];
export const BACKGROUND = "#000000";

/** What a page shows: `size` sprites, or a map of `size` tiles a side. */
export interface Show {
  readonly scene: "sprites" | "map";
  readonly size: number;
}

/** The atlas, in which each frame has a colour and a mark. */
export function drawAtlas(): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width: SIDE * FRAMES, height: SIDE });
  const context = canvas.getContext("2d");
  for (let frame = 0; context && frame < FRAMES; frame++) {
    context.fillStyle = `hsl(${frame * 45} 70% 50%)`;
    context.fillRect(frame * SIDE, 0, SIDE, SIDE);
    context.fillStyle = "#fff";
    context.fillRect(frame * SIDE + 2, 2, 2, 4);
  }
  return canvas;
}

/** Where a sprite starts. */
export const seat = (i: number) => ({ x: SIDE + ((i * 7919) % 619), y: SIDE + ((i * 104_729) % 337) });
/** Where a sprite goes next. */
export const moved = (x: number): number => SIDE + ((x - SIDE + 1) % 619);
/** The frame of the atlas at a cell. */
export const tileAt = (x: number, y: number): number => (x * 7 + y * 13 + x * y) % FRAMES;
/** The middle of the view on a frame. */
export const lookAt = (frame: number) => ({ x: WIDTH / 2 + ((3 * frame) % 150), y: HEIGHT / 2 + ((2 * frame) % 400) });

function pixelsOf(canvas: HTMLCanvasElement, width: number): number[] {
  const gl = canvas.getContext("webgl2");
  if (!gl) throw new Error("The canvas isn't drawn by WebGL.");
  const pixels = new Uint8Array(4 * width);
  gl.readPixels(0, HEIGHT - 100, width, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  return [...pixels];
}

/** The milliseconds of one frame: its script, and all of it until it has been painted. */
export interface FrameTime {
  readonly script: number;
  readonly whole: number;
}

/** A scene that is ready to be stepped. */
export interface Frames {
  time(count: number): FrameTime[];
  /** A row of the next frame. */
  pixels(): number[];
}

/** Frames that end by reading a pixel, which can't be had until they have been painted. */
export function framesOf(canvas: HTMLCanvasElement, step: () => void): Frames {
  function timeOne(): FrameTime {
    const start = performance.now();
    step();
    const script = performance.now() - start;
    pixelsOf(canvas, 1);
    return { script, whole: performance.now() - start };
  }
  return {
    time: (count) => Array.from({ length: count }, timeOne),
    pixels() {
      step();
      return pixelsOf(canvas, WIDTH);
    },
  };
}
