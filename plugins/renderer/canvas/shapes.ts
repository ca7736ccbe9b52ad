// Fills and strokes one command's geometry, in whatever space the surface is set to.
import { type Box, boundsOf, type DrawCommand, type Gradient, type Picture, pathOf } from "../../scene-tree";
import { type Pictures, sizeOf } from "./pictures";
import { grown, type Surface } from "./surface";

type Kind<K> = Extract<DrawCommand, { kind: K }>;

// SVG's limit. A canvas starts with 10.
const MITRE_LIMIT = 4;
const MOST_PATHS = 2048;

/** Paints on one surface at a time. It remembers the fill, since parsing a colour costs as much as a small shape. */
export class Brush {
  readonly #pictures: Pictures;
  readonly #paths = new Map<string, Path2D>();
  #surface: Surface | undefined;
  #fill: string | undefined;
  /** The last atlas, and how many of its pixels there are to one that it states. */
  #sized: { readonly picture: Picture; readonly kx: number; readonly ky: number } | undefined;

  constructor(pictures: Pictures) {
    this.#pictures = pictures;
  }

  /** To be called when a surface's state has been changed by other hands. */
  forget(): void {
    this.#surface = this.#sized = undefined;
  }

  /** Paints the fill and the stroke, and nothing else of the paint. */
  paint(surface: Surface, command: DrawCommand): void {
    if (command.kind === "image") this.image(surface, command, 0, 0);
    else this.#shape(surface, command);
  }

  #shape(surface: Surface, command: Exclude<DrawCommand, { kind: "image" }>): void {
    const { fill, gradient, stroke } = command;
    if (gradient) this.#fillGradient(surface, command, gradient);
    else if (fill && (this.#fill !== fill || this.#surface !== surface)) {
      // A colour that can't be parsed, such as "none", would leave the last one in force.
      surface.fillStyle = "#0000";
      surface.fillStyle = fill;
      this.#fill = fill;
      this.#surface = surface;
    }
    const stroked = stroke && command.strokeWidth !== 0;
    const filled = fill && !gradient;
    if (stroked) setStroke(surface, command, stroke);

    if (command.kind === "text") {
      setFont(surface, command);
      const y = baselineOf(command);
      if (fill || gradient) surface.fillText(command.text, command.x, y);
      if (stroked) surface.strokeText(command.text, command.x, y);
    } else if (command.kind === "rect" && !command.r && !stroked) {
      if (filled) surface.fillRect(command.x, command.y, command.w, command.h);
    } else if (command.kind === "circle") {
      surface.beginPath();
      surface.arc(command.cx, command.cy, command.radius, 0, 2 * Math.PI);
      if (filled) surface.fill();
      if (stroked) {
        surface.closePath();
        surface.stroke();
      }
    } else {
      const path = this.#pathOf(command);
      if (filled) surface.fill(path);
      if (stroked) surface.stroke(path);
    }
  }

  #pathOf(command: Exclude<DrawCommand, { kind: "text" | "image" }>): Path2D {
    const data = pathOf(command);
    let path = this.#paths.get(data);
    if (!path) {
      if (this.#paths.size >= MOST_PATHS) this.#paths.clear();
      path = new Path2D(data);
      this.#paths.set(data, path);
    }
    return path;
  }

  /** Paints an image, moved by so much in its local space. */
  image(surface: Surface, { picture, frame, x, y, w, h }: Kind<"image">, dx: number, dy: number): void {
    const pixels = this.#pictures.pixelsOf(picture);
    if (!pixels) return;
    if (frame) {
      if (this.#sized?.picture !== picture) {
        const { width, height } = sizeOf(pixels, picture);
        this.#sized = { picture, kx: width / picture.width, ky: height / picture.height };
      }
      const { kx, ky } = this.#sized;
      surface.drawImage(pixels, frame.x * kx, frame.y * ky, frame.w * kx, frame.h * ky, x + dx, y + dy, w, h);
    } else surface.drawImage(pixels, x + dx, y + dy, w, h);
  }

  /** Fills a shape. For text it only sets the fill, since text can't be drawn in one space and filled in another. */
  #fillGradient(surface: Surface, command: Exclude<DrawCommand, { kind: "image" }>, gradient: Gradient): void {
    this.forget();
    const { x, y, w, h } = command.kind === "text" ? lineBoxOf(surface, command) : boundsOf(command);
    if (command.kind === "text") {
      surface.fillStyle = w > 0 && h > 0 ? stretchedPattern(surface, gradient, { x, y, w, h }) : "#0000";
    } else if (w > 0 && h > 0) {
      const path = new Path2D();
      path.addPath(this.#pathOf(command), { a: 1 / w, d: 1 / h, e: -x / w, f: -y / h });
      surface.save();
      surface.transform(w, 0, 0, h, x, y);
      surface.fillStyle = unitGradient(surface, gradient);
      surface.fill(path);
      surface.restore();
    }
  }
}

function unitGradient(surface: Surface, gradient: Gradient): CanvasGradient {
  const made =
    gradient.type === "linear"
      ? surface.createLinearGradient(gradient.x1, gradient.y1, gradient.x2, gradient.y2)
      : surface.createRadialGradient(gradient.cx, gradient.cy, 0, gradient.cx, gradient.cy, gradient.r);
  // As in SVG, an offset never goes back, and a bad colour is black: it must not stop the frame.
  let at = 0;
  for (const { offset, color } of gradient.stops) {
    at = Math.min(1, Math.max(at, offset));
    try {
      made.addColorStop(at, color);
    } catch {
      made.addColorStop(at, "#000");
    }
  }
  return made;
}

/** The gradient over a box and as far again on each side, since glyphs may overhang. */
function stretchedPattern(surface: Surface, gradient: Gradient, { x, y, w, h }: Box): CanvasPattern | string {
  const side = 128;
  const tile = surface.canvas.ownerDocument.createElement("canvas");
  tile.width = tile.height = 3 * side;
  const context = tile.getContext("2d");
  if (!context) return "#0000";
  context.setTransform(side, 0, 0, side, side, side);
  context.fillStyle = unitGradient(context, gradient);
  context.fillRect(-1, -1, 3, 3);
  const pattern = surface.createPattern(tile, "no-repeat");
  pattern?.setTransform({ a: w / side, d: h / side, e: x - w, f: y - h });
  return pattern ?? "#0000";
}

function setStroke(surface: Surface, { strokeWidth = 1, round, lineDash = [] }: DrawCommand, color: string): void {
  surface.strokeStyle = "#0000";
  surface.strokeStyle = color;
  surface.lineWidth = strokeWidth;
  surface.lineCap = round ? "round" : "butt";
  surface.lineJoin = round ? "round" : "miter";
  surface.miterLimit = MITRE_LIMIT;
  surface.setLineDash([...lineDash]);
}

function setFont(surface: Surface, { size, weight = 400, font, align = "center" }: Kind<"text">): void {
  // A family that can't be parsed would leave the last size in force too.
  surface.font = `${weight} ${size}px sans-serif`;
  if (font) surface.font = `${weight} ${size}px ${font}`;
  surface.textAlign = align;
}

function baselineOf({ y, size }: Kind<"text">): number {
  return y + 0.35 * size;
}

function lineBoxOf(surface: Surface, command: Kind<"text">): Box {
  setFont(surface, command);
  const { width, fontBoundingBoxAscent: up, fontBoundingBoxDescent: down } = surface.measureText(command.text);
  const before = { left: 0, center: 0.5, right: 1 }[command.align ?? "center"];
  return { x: command.x - before * width, y: baselineOf(command) - up, w: width, h: up + down };
}

/** A local box that holds all of the fill and the stroke. Text is measured on `surface`, in its real font. */
export function inkOf(surface: Surface, command: DrawCommand): Box {
  const { kind, stroke, strokeWidth = 1, round } = command;
  const box = kind === "text" ? grown(lineBoxOf(surface, command), command.size / 3) : boundsOf(command);
  const blunt = round || kind === "rect" || kind === "circle" || kind === "ellipse";
  return grown(box, stroke ? (strokeWidth / 2) * (blunt ? 1 : MITRE_LIMIT) : 0);
}
