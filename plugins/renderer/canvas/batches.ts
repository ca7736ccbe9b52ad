// Paints a batch once, and copies the result for as long as the batch keeps still or slides by whole pixels.
import { type Batch, type DisplayList, type DrawCommand, type Piece, piecesOf } from "../../scene-tree";
import type { Painter } from "./painter";
import { createSurface, type Surface, wipe } from "./surface";

/** A copy is made once a batch has been steady for this many frames, now or just before. */
const STEADY = 3;
/** All copies together have at most this many pixels. */
const BUDGET = 4096 * 4096;
/** Copying this many pixels costs about as much as painting one command, so a sparser batch gains nothing. */
const PIXELS_A_COMMAND = 4096;
/** A slide this near to a whole number of pixels is one. */
const NEAR = 1e-3;

/** A batch as it has been shown lately. Lengths are in device pixels. */
interface Shown {
  readonly edition: object;
  readonly x: number;
  readonly y: number;
  readonly sx: number;
  readonly sy: number;
  frames: number;
  /** The frame on which it is due a copy. */
  readonly due: number;
  copy?: { readonly surface: Surface; readonly left: number; readonly top: number };
}

const isWhole = (length: number): boolean => Math.abs(length - Math.round(length)) < NEAR;

/** The copies of the batches of the last frame. */
export class BatchCopies {
  readonly #document: Document;
  readonly #painter: Painter;
  readonly #shown = new Map<Batch, Shown>();
  #pixels = 0;

  constructor(document: Document, painter: Painter) {
    this.#document = document;
    this.#painter = painter;
  }

  /** The pieces of a list for a canvas of this size, with one image in place of each batch that has a copy. */
  applyTo(list: DisplayList, w: number, h: number): readonly Piece[] {
    const pieces = piecesOf(list);
    for (const batch of this.#shown.keys()) if (!pieces.includes(batch)) this.#drop(batch);
    if (!pieces.some(({ kind }) => kind === "batch")) return pieces;
    return pieces.map(
      (piece) => (piece.kind === "batch" && this.#imageOf(piece, w / list.width, h / list.height)) || piece,
    );
  }

  /** Lets go of every copy, as when a picture or a font has arrived. */
  clear(): void {
    for (const batch of this.#shown.keys()) this.#drop(batch);
  }

  #imageOf(batch: Batch, sx: number, sy: number): DrawCommand | undefined {
    const { edition } = batch;
    const [x, y] = [batch.x * sx, batch.y * sy];
    let shown = this.#shown.get(batch);
    const same = shown?.edition === edition && shown.sx === sx && shown.sy === sy;
    if (!(shown && same && isWhole(x - shown.x) && isWhole(y - shown.y))) {
      const due = shown && shown.frames > STEADY ? 0 : STEADY;
      this.#drop(batch);
      shown = { edition, x, y, sx, sy, frames: 0, due };
      this.#shown.set(batch, shown);
    }
    if (shown.frames++ === shown.due) this.#paint(batch, shown);
    if (!shown.copy) return undefined;
    const { surface, left, top } = shown.copy;
    const { width, height } = surface.canvas;
    return {
      ...{ kind: "image", picture: { url: "", width, height, source: surface.canvas }, pixelated: true },
      ...{ x: left + Math.round(x - shown.x), y: top + Math.round(y - shown.y), w: width, h: height },
      ...{ transform: { a: 1 / sx, b: 0, c: 0, d: 1 / sy, e: 0, f: 0 }, z: batch.z },
    };
  }

  #paint({ room, commands }: Batch, shown: Shown): void {
    const { x, y, sx, sy } = shown;
    const [left, top] = [Math.floor(room.x * sx + x), Math.floor(room.y * sy + y)];
    const [width, height] = [Math.ceil(room.w * sx) + 1, Math.ceil(room.h * sy) + 1];
    if (width * height > Math.min(BUDGET - this.#pixels, commands.length * PIXELS_A_COMMAND)) return;
    // A blend needs what lies beneath it.
    if (commands.some(({ blend }) => blend)) return;
    const surface = wipe(createSurface(this.#document), width, height);
    this.#painter.paintMoved(surface, commands, sx, sy, { x: (x - left) / sx, y: (y - top) / sy });
    this.#pixels += width * height;
    shown.copy = { surface, left, top };
  }

  #drop(batch: Batch): void {
    const surface = this.#shown.get(batch)?.copy?.surface;
    this.#shown.delete(batch);
    if (!surface) return;
    this.#pixels -= surface.canvas.width * surface.canvas.height;
    wipe(surface, 0, 0);
  }
}
