// Paints commands and whole lists with Canvas2D. The WebGL renderer paints its textures here too.
import {
  type Box,
  type DisplayList,
  type DrawCommand,
  LAYER_LIGHT,
  type Piece,
  type Point,
  piecesOf,
  type Shadow,
  type Transform,
} from "../../scene-tree";
import type { Pictures } from "./pictures";
import { Brush, inkOf } from "./shapes";
import { createSurface, grown, mapped, type Surface, scaled, shared, wipe } from "./surface";

// Three standard deviations.
const BLUR_REACH = 1.5;
// A shadow that is softer than this many pixels is painted small and stretched, which looks the same.
const FINEST_BLUR = 16;
const LONGEST_SHADOW = 4096;
// A canvas's numbers are too coarse to place an image from an origin further off than this.
const FURTHEST_ORIGIN = 8192;

/** Paints commands, with the spare surfaces that some of them need. */
export class Painter {
  readonly #brush: Brush;
  readonly #spare: Record<"group" | "caster" | "shadow" | "light", Surface>;

  constructor(document: Document, pictures: Pictures) {
    const spare = () => wipe(createSurface(document), 0, 0);
    this.#brush = new Brush(pictures);
    this.#spare = { group: spare(), caster: spare(), shadow: spare(), light: spare() };
  }

  /** Paints a list, or other pieces in its frame, over the whole of a surface, which must be blank. */
  paintList(surface: Surface, list: DisplayList, commands = piecesOf(list)): void {
    const { width, height, background } = list;
    const { canvas } = surface;
    const sx = canvas.width / width;
    const sy = canvas.height / height;
    if (background) {
      surface.fillStyle = "#0000";
      surface.fillStyle = background;
      surface.fillRect(0, 0, canvas.width, canvas.height);
    }
    for (let at = 0; at < commands.length; ) {
      if (commands[at]?.layer !== LAYER_LIGHT) {
        at = this.#paintBand(surface, commands, at, sx, sy);
        continue;
      }
      const light = wipe(this.#spare.light, canvas.width, canvas.height);
      at = this.#paintBand(light, commands, at, sx, sy);
      surface.save();
      surface.resetTransform();
      surface.globalAlpha = 1;
      surface.globalCompositeOperation = "multiply";
      surface.drawImage(light.canvas, 0, 0);
      surface.restore();
    }
  }

  /** Paints commands of one band, moved by `slide` and then scaled. */
  paintMoved(surface: Surface, commands: readonly DrawCommand[], sx: number, sy: number, slide: Point): void {
    this.#paintBand(surface, commands, 0, sx, sy, slide.x, slide.y);
  }

  /** Paints a command under `transform` in place of its own, leaving its opacity and blend to the caller. */
  paintAlone(surface: Surface, command: DrawCommand, transform: Transform): void {
    surface.save();
    surface.setTransform(transform);
    if (command.clip) clipTo(surface, command.clip);
    if (command.shadow) this.#paintShadow(surface, command, command.shadow);
    surface.imageSmoothingEnabled = isSmoothed(command);
    this.#brush.forget();
    this.#brush.paint(surface, command);
    surface.restore();
    this.#brush.forget();
  }

  /** A local box that holds all that a command paints. */
  reachOf(command: DrawCommand): Box {
    const ink = inkOf(this.#spare.caster, command);
    if (!command.shadow) return ink;
    const { blur, dx = 0, dy = 0 } = command.shadow;
    const { x, y, w, h } = grown(ink, blur * BLUR_REACH);
    return { x: x + Math.min(0, dx), y: y + Math.min(0, dy), w: w + Math.abs(dx), h: h + Math.abs(dy) };
  }

  dispose(): void {
    for (const surface of Object.values(this.#spare)) wipe(surface, 0, 0);
  }

  /** Paints from `start` up to the edge of the light band or of a batch, and says where it stopped. */
  #paintBand(
    surface: Surface,
    commands: readonly Piece[],
    start: number,
    sx: number,
    sy: number,
    dx = 0,
    dy = 0,
  ): number {
    const lit = commands[start]?.layer === LAYER_LIGHT;
    const brush = this.#brush;
    brush.forget();
    let alpha = -1;
    let smoothed: boolean | undefined;
    /** The transform in force, if it is upright. */
    let upright: Transform | undefined;
    let at = start;
    for (let command = commands[at]; command && (command.layer === LAYER_LIGHT) === lit; command = commands[++at]) {
      if (command.kind === "batch") {
        if (at > start) break;
        this.paintMoved(surface, command.inView(), sx, sy, command);
        return at + 1;
      }
      const { transform, blend, stroke } = command;
      const opacity = Math.max(0, Math.min(1, command.opacity ?? 1));
      if (opacity !== alpha) surface.globalAlpha = alpha = opacity;
      if (blend) surface.globalCompositeOperation = blend;
      // Parts that overlap must fade and blend as one, or the lower would show through the upper.
      const overlaps = command.shadow || (stroke && (command.fill || command.gradient));
      if (overlaps && (blend || opacity < 1)) {
        this.#paintAsOne(surface, command, scaled(transform, sx, sy, dx, dy));
        upright = undefined;
      } else if (command.shadow || command.clip) this.paintAlone(surface, command, scaled(transform, sx, sy, dx, dy));
      else {
        const { a, b, c, d, e, f } = transform;
        if (smoothed !== isSmoothed(command)) surface.imageSmoothingEnabled = smoothed = isSmoothed(command);
        // An image that differs from the last only in its place is drawn further along, which saves a call.
        if (command.kind === "image" && upright?.a === a && upright.d === d && b === 0 && c === 0)
          brush.image(surface, command, (e - upright.e) / a, (f - upright.f) / d);
        else {
          surface.setTransform(a * sx, b * sy, c * sx, d * sy, (e + dx) * sx, (f + dy) * sy);
          upright = b === 0 && c === 0 && Math.abs(e + dx) + Math.abs(f + dy) < FURTHEST_ORIGIN ? transform : undefined;
          brush.paint(surface, command);
        }
      }
      if (blend) surface.globalCompositeOperation = "source-over";
    }
    return at;
  }

  #paintAsOne(surface: Surface, command: DrawCommand, transform: Transform): void {
    const box = shared(grown(mapped(this.reachOf(command), transform), 1), wholeOf(surface));
    if (!box) return;
    const group = wipe(this.#spare.group, box.w, box.h);
    this.paintAlone(group, command, { ...transform, e: transform.e - box.x, f: transform.f - box.y });
    surface.resetTransform();
    surface.drawImage(group.canvas, box.x, box.y);
  }

  /** A canvas's own shadows ignore the transform, so this one is cast in local space and then drawn through it. */
  #paintShadow(surface: Surface, command: DrawCommand, { color, blur, dx = 0, dy = 0 }: Shadow): void {
    const transform = surface.getTransform();
    const seen = mapped(wholeOf(surface), transform.inverse());
    const zoom = Math.max(Math.hypot(transform.a, transform.b), Math.hypot(transform.c, transform.d));
    const ink = inkOf(this.#spare.caster, command);
    const margin = blur * BLUR_REACH + 1 / zoom;
    const local = shared(grown({ ...ink, x: ink.x + dx, y: ink.y + dy }, margin), grown(seen, margin));
    if (!local) return;
    const k = Math.min(zoom, FINEST_BLUR / Math.abs(blur), LONGEST_SHADOW / Math.max(local.w, local.h));
    const w = Math.ceil(local.w * k);
    const h = Math.ceil(local.h * k);

    const caster = wipe(this.#spare.caster, w, h);
    caster.setTransform(k, 0, 0, k, (dx - local.x) * k, (dy - local.y) * k);
    caster.imageSmoothingEnabled = isSmoothed(command);
    this.#brush.forget();
    this.#brush.paint(caster, command);
    // The caster is drawn just off the edge, so that only its shadow lands.
    const shadow = wipe(this.#spare.shadow, w, h);
    shadow.shadowColor = color;
    shadow.shadowBlur = blur * k;
    shadow.shadowOffsetX = w;
    shadow.drawImage(caster.canvas, -w, 0);
    surface.imageSmoothingEnabled = true;
    surface.drawImage(shadow.canvas, local.x, local.y, w / k, h / k);
  }
}

const isSmoothed = (command: DrawCommand): boolean => !(command.kind === "image" && command.pixelated);

function wholeOf({ canvas }: Surface): Box {
  return { x: 0, y: 0, w: canvas.width, h: canvas.height };
}

function clipTo(surface: Surface, points: readonly number[]): void {
  surface.beginPath();
  for (let at = 0; at + 1 < points.length; at += 2) surface.lineTo(points[at] ?? 0, points[at + 1] ?? 0);
  surface.clip();
}
