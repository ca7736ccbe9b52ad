// Turns a command into a textured quad. Plain boxes and pictures need no painting; the rest is painted once as a stamp.
import { Rectangle, Texture } from "pixi.js";
import type { Box, DrawCommand, Point } from "../../scene-tree";
import type { Painter } from "../canvas/painter";
import { type Pictures, sizeOf } from "../canvas/pictures";
import { grown, mapped, scaled, shared } from "../canvas/surface";
import type { Tint } from "./colors";
import { anchorX, anchorY, keyOf, looksAlike } from "./looks";
import type { Quads } from "./quads";
import type { Sheet, Sheets } from "./textures";

type Image = Extract<DrawCommand, { kind: "image" }>;

interface Stamp {
  readonly look: DrawCommand;
  readonly sheet: Sheet;
  readonly texture: Texture;
  /** From the anchor, in local pixels. A plain picture has none: it fills the command's box. */
  readonly box?: Box;
  /** The squares of the zooms at which it is sharp, along each local axis. */
  readonly zoomX?: number;
  readonly zoomY?: number;
}

// Past this, a shape is painted as it lies on the screen, and only the part that is in view.
const MOST_STAMP_PIXELS = 2 ** 21;
const MOST_FRAMES = 4096;
const UNMOVED: Readonly<Point> = Object.freeze({ x: 0, y: 0 });
const VECTOR = /^data:image\/svg|\.svg($|[?#])/i;

/** Whether a command is a box of one colour. */
export function isPlainBox(command: DrawCommand): command is Extract<DrawCommand, { kind: "rect" }> {
  return (
    command.kind === "rect" && !(command.r || command.gradient || command.stroke || command.shadow || command.clip)
  );
}

/** The power of two at or above the square of a zoom. A stamp serves until the zoom leaves that step. */
const stepOf = (squared: number): number => 2 ** Math.ceil(Math.log2(squared));
const serves = (step: number, squared: number): boolean => squared <= step * 1.001 && squared * 2.001 > step;

/** What stamps are made with. */
export interface StampTools {
  readonly painter: Painter;
  readonly pictures: Pictures;
  readonly sheets: Sheets;
  readonly tintOf: (color: string) => Tint;
  /** The longest side of a texture. */
  readonly longest: number;
}

/** Finds or paints the texture for each command. */
export class Stamps {
  readonly #tools: StampTools;
  /** By command, and by the frame of an atlas, which many commands may share. */
  readonly #stamps = new WeakMap<object, Stamp>();
  readonly #ids = new WeakMap<object, number>();
  #nextId = 0;
  #last: Stamp | undefined;
  /** While a batch is added, the sheets that it shows. It is dropped if a quad is right for this frame alone. */
  #shown: Set<Sheet> | undefined;
  #slide: Readonly<Point> = UNMOVED;
  #screen: Box = { x: 0, y: 0, w: 1, h: 1 };
  #sx = 1;
  #sy = 1;

  constructor(tools: StampTools) {
    this.#tools = tools;
  }

  /** Starts a frame of this many device pixels, with this many of them to a design pixel. */
  begin(w: number, h: number, sx: number, sy: number): void {
    this.#screen = { x: 0, y: 0, w, h };
    this.#sx = sx;
    this.#sy = sy;
    this.#tools.sheets.frame++;
  }

  /** Runs `adding`, whose quads are to be moved by `slide`. If any slide would do, it gives the sheets that they show. */
  sheetsOf(slide: Readonly<Point>, adding: () => void): Set<Sheet> | undefined {
    this.#shown = new Set();
    this.#slide = slide;
    adding();
    const shown = this.#shown;
    this.#shown = undefined;
    this.#slide = UNMOVED;
    return shown;
  }

  /** Adds a command's quad. It answers false if there is no memory left for its texture. */
  add(quads: Quads, command: DrawCommand, blend: DrawCommand["blend"]): boolean {
    const { transform, opacity = 1 } = command;
    if (isPlainBox(command)) {
      const { rgb, alpha } = this.#tools.tintOf(command.fill ?? "");
      const quad = quads.next();
      quad.place(Texture.WHITE, transform, command.x, command.y, command.w, command.h);
      quad.mix(rgb, alpha * Math.min(1, opacity), blend);
      return true;
    }
    const zoomX = (transform.a * this.#sx) ** 2 + (transform.b * this.#sy) ** 2;
    const zoomY = (transform.c * this.#sx) ** 2 + (transform.d * this.#sy) ** 2;
    // Neighbours in the list often look alike, which saves a search.
    const frame = command.kind === "image" ? command.frame : undefined;
    let stamp =
      fitting(this.#last, command, zoomX, zoomY) ??
      (frame && fitting(this.#stamps.get(frame), command, zoomX, zoomY)) ??
      fitting(this.#stamps.get(command), command, zoomX, zoomY);
    if (!stamp) {
      const made = this.#make(command, stepOf(zoomX), stepOf(zoomY));
      // A picture may yet load, and a large shape is cut to the screen.
      if (typeof made === "string") this.#shown = undefined;
      if (made === "nothing") return true;
      if (made === "large") return this.#addLarge(quads, command, blend);
      if (!made) return false;
      this.#stamps.set(command, made);
      if (frame) this.#stamps.set(frame, made);
      stamp = made;
    }
    this.#last = stamp;
    this.#shown?.add(stamp.sheet);
    stamp.sheet.used = this.#tools.sheets.frame;
    const { box, texture } = stamp;
    const quad = quads.next();
    if (box) quad.place(texture, transform, anchorX(command) + box.x, anchorY(command) + box.y, box.w, box.h);
    else if (command.kind === "image") quad.place(texture, transform, command.x, command.y, command.w, command.h);
    quad.mix(0xffffff, opacity, blend);
    return true;
  }

  #make(command: DrawCommand, zoomX: number, zoomY: number): Stamp | "nothing" | "large" | undefined {
    const { painter, pictures, sheets, longest } = this.#tools;
    if (command.kind === "image") {
      const pixels = pictures.pixelsOf(command.picture);
      if (!pixels) return "nothing";
      const { width, height } = sizeOf(pixels, command.picture);
      const plain = !command.shadow && !command.clip && !VECTOR.test(command.picture.url);
      if (plain && Math.max(width, height) <= longest) return this.#makePicture(command, pixels, width, height);
    }
    if (!(zoomX > 0 && zoomY > 0)) return "nothing";
    // Between 1.4 and 2 texels to a pixel: an edge stays sharp wherever it falls, and no texel is skipped.
    const kx = Math.sqrt(2 * zoomX);
    const ky = Math.sqrt(2 * zoomY);
    const reach = painter.reachOf(command);
    const w = Math.ceil(reach.w * kx) + 4;
    const h = Math.ceil(reach.h * ky) + 4;
    if (w * h > MOST_STAMP_PIXELS || Math.max(w, h) > longest) return "large";
    const key = `${kx} ${ky} ${this.#keyOf(command)}`;
    const transform = { a: kx, b: 0, c: 0, d: ky, e: 2 - reach.x * kx, f: 2 - reach.y * ky };
    const sheet =
      sheets.get(key) ?? sheets.add(key, w, h, (surface) => painter.paintAlone(surface, command, transform));
    const x = reach.x - 2 / kx - anchorX(command);
    const y = reach.y - 2 / ky - anchorY(command);
    if (!sheet) return undefined;
    const { texture } = sheet;
    const box = { x, y, w: texture.width / kx, h: texture.height / ky };
    return { look: { ...command }, sheet, texture, box, zoomX, zoomY };
  }

  /** All frames of an atlas share its one texture, and so one batch. */
  #makePicture(command: Image, pixels: CanvasImageSource, w: number, h: number): Stamp | "large" | undefined {
    const { sheets } = this.#tools;
    const { picture, frame, pixelated = false } = command;
    const key = `${this.#idOf(pixels)} ${pixelated}`;
    const sheet =
      sheets.get(key) ?? sheets.add(key, w, h, (surface) => surface.drawImage(pixels, 0, 0, w, h), { pixelated });
    if (!sheet) return undefined;
    if (!frame) return { look: { ...command }, sheet, texture: sheet.texture };
    const kx = w / picture.width;
    const ky = h / picture.height;
    const part = [frame.x * kx, frame.y * ky, frame.w * kx, frame.h * ky];
    let texture = sheet.frames.get(part.join());
    if (!texture && sheet.frames.size >= MOST_FRAMES) return "large";
    texture ??= new Texture({ source: sheet.texture.source, frame: new Rectangle(...part) });
    sheet.frames.set(part.join(), texture);
    return { look: { ...command }, sheet, texture };
  }

  #addLarge(quads: Quads, command: DrawCommand, blend: DrawCommand["blend"]): boolean {
    const { painter, sheets } = this.#tools;
    const { x: dx, y: dy } = this.#slide;
    const transform = scaled(command.transform, this.#sx, this.#sy, dx, dy);
    const box = shared(grown(mapped(painter.reachOf(command), transform), 1), this.#screen);
    if (!box) return true;
    const { x, y, w, h } = box;
    const moved = { ...transform, e: transform.e - x, f: transform.f - y };
    const key = JSON.stringify([moved, w, h, anchorX(command), anchorY(command)]) + this.#keyOf(command);
    const sheet = sheets.get(key) ?? sheets.add(key, w, h, (surface) => painter.paintAlone(surface, command, moved));
    if (!sheet) return false;
    const quad = quads.next();
    quad.place(sheet.texture, { a: 1 / this.#sx, b: 0, c: 0, d: 1 / this.#sy, e: -dx, f: -dy }, x, y, w, h);
    quad.mix(0xffffff, command.opacity ?? 1, blend);
    return true;
  }

  #keyOf(command: DrawCommand): string {
    if (command.kind !== "image") return keyOf(command);
    const { picture } = command;
    const id = this.#idOf(this.#tools.pictures.pixelsOf(picture) ?? picture);
    return `${id} ${picture.width} ${picture.height} ${keyOf(command)}`;
  }

  #idOf(pixels: object): number {
    const id = this.#ids.get(pixels) ?? this.#nextId++;
    this.#ids.set(pixels, id);
    return id;
  }
}

function fitting(stamp: Stamp | undefined, command: DrawCommand, zoomX: number, zoomY: number): Stamp | undefined {
  if (!stamp || stamp.sheet.used < 0 || !looksAlike(stamp.look, command)) return undefined;
  const sharp = !stamp.zoomX || !stamp.zoomY || (serves(stamp.zoomX, zoomX) && serves(stamp.zoomY, zoomY));
  return sharp ? stamp : undefined;
}
