// The WebGL renderer itself: it owns the context, and puts the bands of a frame together.
// Without this, pixi.js compiles code from strings, which a strict content security policy forbids.
import "pixi.js/unsafe-eval";
import { Matrix, RenderTexture, type Texture, WebGLRenderer } from "pixi.js";
import { messageOf, RestpointError } from "../../../src/core/data";
import { type DisplayList, type DrawCommand, IDENTITY, LAYER_LIGHT, piecesOf } from "../../scene-tree";
import { watchFonts } from "../canvas/fonts";
import { Painter } from "../canvas/painter";
import { createPictures } from "../canvas/pictures";
import { canvasRenderer } from "../canvas/renderer";
import { createSurface, fillParent, mapped, pixelsIn, wipe } from "../canvas/surface";
import type { Renderer, RendererHost } from "../renderer";
import { createTints } from "./colors";
import { Quads } from "./quads";
import { Runs } from "./runs";
import { isPlainBox, Stamps } from "./stamps";
import { Sheets, textureOf } from "./textures";

async function startPixi(canvas: HTMLCanvasElement): Promise<WebGLRenderer> {
  const pixi = new WebGLRenderer();
  try {
    await pixi.init({ canvas, width: 1, height: 1, antialias: true, backgroundAlpha: 0, skipExtensionImports: true });
  } catch (error) {
    const message = `webglRenderer couldn't start (${messageOf(error)}). Use canvasRenderer on this device.`;
    throw new RestpointError("bad-plugin", message, error);
  } finally {
    // It asks for every frame, only to collect textures. We free our own, and an idle playfield asks for no frames.
    pixi.scheduler?.destroy();
  }
  return pixi;
}

/** Starts pixi.js on a canvas of its own. */
export async function createStage(host: RendererHost): Promise<Renderer> {
  const { document } = host;
  const canvas = fillParent(document.createElement("canvas"));
  const pixi = await startPixi(canvas);
  const longest: number = pixi.gl.getParameter(pixi.gl.MAX_TEXTURE_SIZE);
  const pictures = createPictures(host);
  const painter = new Painter(document, pictures);
  const sheets = new Sheets(document);
  const tintOf = createTints(document);
  const stamps = new Stamps({ painter, pictures, sheets, tintOf, longest });
  const worldBand = new Runs(stamps, sheets);
  const light = new Quads();
  const lightMap = RenderTexture.create({ width: 1, height: 1, antialias: true, dynamic: true });
  const flat = wipe(createSurface(document), 1, 1);
  const flatTexture = textureOf(flat, { dynamic: true });
  const transform = new Matrix();

  const listening = new AbortController();
  const { signal } = listening;
  const repaint = () => {
    sheets.clear();
    host.redraw();
  };
  const painted = watchFonts(document, signal, repaint);

  // A lost context may never come back, so Canvas2D draws until it does.
  let standIn: Renderer | undefined;
  const lose = () => {
    standIn ??= canvasRenderer(host);
    canvas.after(standIn.element);
    canvas.style.display = "none";
    host.redraw();
  };
  // pixi.js listened first, so it is ready by now.
  const restore = () => {
    standIn?.dispose();
    standIn = undefined;
    fillParent(canvas);
    // It still believes in the textures that were bound past the sixteenth unit.
    pixi.resetState();
    // A reset of the graphics card blanks the canvases that the textures came from, too.
    repaint();
  };
  canvas.addEventListener("webglcontextlost", lose, { signal });
  canvas.addEventListener("webglcontextrestored", restore, { signal });

  function cover(texture: Texture, { width, height }: DisplayList, blend?: "multiply") {
    const quad = worldBand.loose.next();
    quad.place(texture, IDENTITY, 0, 0, width, height);
    quad.mix(0xffffff, 1, blend);
  }

  function hidesAll(command: DrawCommand, { width, height }: DisplayList): boolean {
    if (!isPlainBox(command) || command.transform.b || command.transform.c) return false;
    const { x, y, w, h } = mapped(command, command.transform);
    const solid = tintOf(command.fill ?? "").alpha * (command.opacity ?? 1) >= 1;
    return solid && x <= 0 && y <= 0 && x + w >= width && y + h >= height;
  }

  /** Lays out the quads, or answers false. WebGL's multiply is only right over what is opaque. */
  function layOut(list: DisplayList): boolean {
    let opaque = tintOf(list.background ?? "").alpha === 1;
    let lit = false;
    const add = (quads: Quads, command: DrawCommand): boolean =>
      (opaque || command.blend !== "multiply") && stamps.add(quads, command, command.blend);
    for (const command of piecesOf(list)) {
      if (command.kind === "batch") {
        if (!worldBand.addBatch(command, `${transform.a} ${transform.d} ${opaque}`, add)) return false;
        continue;
      }
      if (command.layer !== LAYER_LIGHT) {
        if (!add(worldBand.loose, command)) return false;
        opaque ||= hidesAll(command, list);
        continue;
      }
      if (!lit) {
        if (!opaque || !hidesAll(command, list)) return false;
        lightMap.resize(canvas.width, canvas.height);
        cover(lightMap, list, "multiply");
      }
      if (!stamps.add(light, command, lit ? command.blend : undefined)) return false;
      lit = true;
    }
    return true;
  }

  /** The whole frame by Canvas2D: slower, but right, and in one texture whatever the list holds. */
  function layOutFlat(list: DisplayList): void {
    worldBand.finish();
    light.finish();
    flatTexture.source.resize(canvas.width, canvas.height);
    painter.paintList(wipe(flat, canvas.width, canvas.height), list);
    flatTexture.source.update();
    cover(flatTexture, list);
  }

  return {
    element: canvas,
    draw(list, viewport) {
      if (standIn) return standIn.draw(list, viewport);
      if (signal.aborted || pixi.context.isLost) return;
      const [w, h] = pixelsIn(viewport, longest);
      if (canvas.width !== w || canvas.height !== h) pixi.resize(w, h);
      transform.set(w / list.width, 0, 0, h / list.height, 0, 0);
      stamps.begin(w, h, transform.a, transform.d);
      const batched = layOut(list);
      if (!batched) layOutFlat(list);
      worldBand.finish();
      light.finish();
      if (light.children.length > 0) pixi.render({ container: light, target: lightMap, transform, clear: true });
      const { rgb, alpha } = tintOf((batched && list.background) || "");
      const clearColor = [16, 8, 0].map((shift) => (((rgb >> shift) & 255) / 255) * alpha).concat(alpha);
      pixi.render({ container: worldBand, transform, clearColor });
      sheets.sweep();
      painted();
    },
    dispose() {
      if (signal.aborted) return;
      listening.abort();
      standIn?.dispose();
      for (const quads of [worldBand, light]) quads.destroy({ children: true });
      pixi.destroy({ removeView: true });
      sheets.clear();
      sheets.sweep();
      for (const texture of [lightMap, flatTexture]) texture.destroy(true);
      wipe(flat, 0, 0);
      pictures.dispose();
      painter.dispose();
    },
  };
}
