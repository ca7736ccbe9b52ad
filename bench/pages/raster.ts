// Draws a crowd of sprites on our WebGL renderer or on pixi.js. Each frame ends by reading a pixel, so the painting itself is counted.
import { Container, Sprite, Texture, WebGLRenderer } from "pixi.js";
import { type DrawCommand, IDENTITY, webglRenderer } from "restpoint/scene";
import type { Contender } from "../lib/measure";

const [WIDTH, HEIGHT, SIDE] = [320, 180, 2];

interface Spot {
  e: number;
  f: number;
}
type Way = (spots: Spot[], art: ImageBitmap) => Promise<[HTMLCanvasElement, () => void]>;

function canvasOf(width: number, height: number): CanvasRenderingContext2D {
  return Object.assign(document.createElement("canvas"), { width, height }).getContext(
    "2d",
  ) as CanvasRenderingContext2D;
}

const WAYS = {
  async webgl(spots, source) {
    const renderer = await webglRenderer({ document, redraw() {} });
    const picture = { url: "", width: SIDE, height: SIDE, source };
    const commands = spots.map((spot): DrawCommand => {
      const transform = Object.assign(spot, IDENTITY, { ...spot });
      return { kind: "image", picture, x: 0, y: 0, w: SIDE, h: SIDE, transform, z: 0 };
    });
    const list = { width: WIDTH, height: HEIGHT, background: "#000", commands };
    return [renderer.element as HTMLCanvasElement, () => renderer.draw(list, { ...list, density: 1 })];
  },
  async pixi(spots, art) {
    const renderer = new WebGLRenderer();
    await renderer.init({ width: WIDTH, height: HEIGHT, antialias: true, skipExtensionImports: true });
    const stage = new Container();
    const texture = Texture.from(art);
    const pairs = spots.map((spot) => ({
      spot,
      sprite: stage.addChild(new Sprite({ texture, x: spot.e, y: spot.f })),
    }));
    const draw = () => {
      for (const { spot, sprite } of pairs) sprite.position.set(spot.e, spot.f);
      renderer.render(stage);
    };
    return [renderer.canvas, draw];
  },
} satisfies Record<string, Way>;

/** Part of a row of pixels, which can't be had until the frame has been painted. */
function read(canvas: HTMLCanvasElement, width: number): number[] {
  const gl = canvas.getContext("webgl2");
  if (!gl) throw new Error("The canvas isn't drawn by WebGL.");
  const pixels = new Uint8Array(4 * width);
  gl.readPixels(0, SIDE, width, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  return [...pixels];
}

export default async function ({ way, count }: { way: keyof typeof WAYS; count: number }) {
  const art = canvasOf(SIDE, SIDE);
  art.fillStyle = "#f80";
  art.fillRect(0, 0, SIDE, SIDE);
  const spots = Array.from({ length: count }, (_, i) => ({ e: (i * 7919) % 317, f: (i * 104_729) % 173 }));
  const [canvas, draw] = await WAYS[way](spots, await createImageBitmap(art.canvas));
  return {
    run(times) {
      for (let frame = 0; frame < times; frame++) {
        for (const spot of spots) spot.e = (spot.e + 1) % 317;
        draw();
        read(canvas, 1);
      }
    },
    result() {
      draw();
      return read(canvas, WIDTH);
    },
  } satisfies Contender;
}
