// Commands that are kept from picture to picture while they only slide, so that a renderer can move them as one.
// biome-ignore-all lint/style/noNonNullAssertion: every index is below the count, and these are the hot loops of a frame.

import { composeTransform, newTransform } from "../transform";
import { type Box, type DisplayList, type DrawCommand, IDENTITY, type Transform } from "./commands";
import { isOutside, isOutsideAt } from "./extent";

/** Where a node's commands are drawn, and what the tree adds to them. */
export interface Placing {
  readonly transform: Readonly<Transform>;
  readonly opacity: number;
  readonly layer: number;
  readonly z: number;
  /** What lies outside it is left out. */
  readonly frame: Readonly<Box>;
}

/** What takes commands, as a list does. */
export interface Sink {
  push(command: DrawCommand): unknown;
}

/** A batch reaches as far ahead as it would slide in this many pictures, but no further than this share of the frame. */
const PICTURES_AHEAD = 64;
const SHARE_AHEAD = 1 / 8;
/** It reaches this much as far behind, for a camera that shakes. */
const BEHIND = 1 / 4;
/** Once it has slid this many pixels it starts from where it is, since a graphics card's numbers are coarse. */
const LONGEST_SLIDE = 4096;

type Twin = DrawCommand & { transform: Transform };

/** Commands as they were before any slide, and the boxes that they paint in. */
class Members {
  readonly commands: DrawCommand[] = [];
  readonly #boxes: number[] = [];
  /** What stands for each command in a flat list. It is the same object from one edition to the next. */
  readonly #twins = new WeakMap<DrawCommand, Twin>();
  /** The twins of this edition, and each one's `e` and `f` before any slide. */
  readonly #twinAt: Twin[] = [];
  readonly #origins: number[] = [];

  add(command: DrawCommand, { x, y, w, h }: Readonly<Box>): void {
    const boxes = this.#boxes;
    let at = 4 * this.commands.length;
    this.commands.push(command);
    boxes[at++] = x;
    boxes[at++] = y;
    boxes[at++] = x + w;
    boxes[at] = y + h;
  }

  clear(): void {
    this.commands.length = this.#twinAt.length = 0;
  }

  /** Hands in those that lie in `view`, moved by so much. */
  show(out: Sink, view: Readonly<Box>, dx: number, dy: number): void {
    const { commands } = this;
    const boxes = this.#boxes;
    const twins = this.#twinAt;
    const origins = this.#origins;
    if (dx === 0 && dy === 0) {
      for (let i = 0; i < commands.length; i++) if (!isOutsideAt(boxes, i, view)) out.push(commands[i]!);
      return;
    }
    for (let i = 0; i < commands.length; i++) {
      if (i === twins.length) this.#addTwin(commands[i]!);
      if (isOutsideAt(boxes, i, view)) continue;
      const twin = twins[i]!;
      twin.transform.e = origins[2 * i]! + dx;
      twin.transform.f = origins[2 * i + 1]! + dy;
      out.push(twin);
    }
  }

  #addTwin(command: DrawCommand): void {
    let twin = this.#twins.get(command);
    if (!twin) {
      twin = { ...command, transform: newTransform() };
      this.#twins.set(command, twin);
    }
    twin.z = command.z;
    twin.layer = command.layer;
    twin.opacity = command.opacity;
    composeTransform(IDENTITY, command.transform, twin.transform);
    const at = 2 * this.#twinAt.length;
    this.#origins[at] = command.transform.e;
    this.#origins[at + 1] = command.transform.f;
    this.#twinAt.push(twin);
  }
}

/** The commands of one node, which have one place in the painting order. Some lie just out of view. */
export class Batch {
  readonly kind = "batch";
  /** It is the same object for as long as nothing changes but `x` and `y`. */
  edition: object = {};
  /** How far its commands are to be moved. */
  x = 0;
  y = 0;
  z = 0;
  layer = 0;
  /** Whether it must be filled again before it is shown. */
  stale = true;
  /** Its node's transform before any slide. */
  readonly anchor = newTransform();
  /** The part of the design plane that it covers, before any slide. */
  readonly room: Box = { x: 0, y: 0, w: -1, h: -1 };
  /** The part of that which is now in the frame. */
  readonly #view: Box = { x: 0, y: 0, w: 0, h: 0 };
  readonly #members = new Members();
  /** Those with a `z` of their own, which other nodes may come between. */
  readonly #strays = new Members();
  #opacity = 1;
  /** For how many pictures it has done little but slide. */
  #calm = 0;

  /** All of its commands, which have yet to be moved by `x` and `y`. */
  get commands(): readonly DrawCommand[] {
    return this.#members.commands;
  }

  /** Slides to where its node is now, or turns stale if that isn't enough. */
  follow({ transform, opacity, layer, z, frame }: Placing): void {
    const { anchor } = this;
    const { a, b, c, d, e, f } = transform;
    const stepX = e - anchor.e - this.x;
    const stepY = f - anchor.f - this.y;
    const rigid = a === anchor.a && b === anchor.b && c === anchor.c && d === anchor.d;
    if (!rigid || opacity !== this.#opacity || layer !== this.layer || z !== this.z) this.upset();
    if (!(rigid && Math.abs(e - anchor.e) + Math.abs(f - anchor.f) < LONGEST_SLIDE)) {
      Object.assign(anchor, transform);
      this.room.w = -1;
    }
    this.x = e - anchor.e;
    this.y = f - anchor.f;
    this.z = z;
    this.layer = layer;
    this.#opacity = opacity;
    Object.assign(this.#view, { x: frame.x - this.x, y: frame.y - this.y, w: frame.w, h: frame.h });
    if (!holds(this.room, this.#view)) this.#reach(stepX, stepY);
    this.#calm++;
  }

  #reach(stepX: number, stepY: number): void {
    const { x, y, w, h } = this.#view;
    // What changes often would only pay for commands that it never shows.
    const ahead = (step: number, size: number): number =>
      Math.min(Math.abs(step) * Math.min(this.#calm, PICTURES_AHEAD), size * SHARE_AHEAD) || 0;
    const [wider, taller] = [ahead(stepX, w), ahead(stepY, h)];
    this.room.x = x - wider * (stepX < 0 ? BEHIND : 1);
    this.room.y = y - taller * (stepY < 0 ? BEHIND : 1);
    this.room.w = w + wider * (1 + BEHIND);
    this.room.h = h + taller * (1 + BEHIND);
    this.stale = true;
  }

  /** Says that much of it has changed. */
  upset(): void {
    this.stale = true;
    this.#calm = 0;
  }

  /** Starts a new edition, with no commands. */
  clear(): void {
    this.edition = {};
    this.stale = false;
    this.#members.clear();
    this.#strays.clear();
  }

  /** Takes a finished command, as `anchor` places it, and the box that it paints in. */
  add(command: DrawCommand, box: Readonly<Box>): void {
    if (isOutside(box, this.room)) return;
    (command.z === this.z && command.layer === this.layer ? this.#members : this.#strays).add(command, box);
  }

  /** Hands in the commands that are in view, where they are now. */
  show(out: Sink): void {
    this.#members.show(out, this.#view, this.x, this.y);
  }

  /** The commands that are in view, which have yet to be moved by `x` and `y`. */
  inView(): DrawCommand[] {
    const seen: DrawCommand[] = [];
    this.#members.show(seen, this.#view, 0, 0);
    return seen;
  }

  /** As `show`, for the commands that don't share its place in the order, and so are no part of it. */
  showStrays(out: Sink): void {
    this.#strays.show(out, this.#view, this.x, this.y);
  }
}

function holds(outer: Box, { x, y, w, h }: Box): boolean {
  return outer.x <= x && outer.y <= y && outer.x + outer.w >= x + w && outer.y + outer.h >= y + h;
}

/** What has a place in the painting order. */
export type Piece = DrawCommand | Batch;

/** A list of these pieces. Its `commands` are spelled out only if they are asked for. */
export function listOf(frame: Omit<DisplayList, "commands">, pieces: readonly Piece[]): DisplayList {
  let commands: DrawCommand[] | undefined;
  const list = {
    ...frame,
    get commands() {
      if (commands) return commands;
      commands = [];
      for (const piece of pieces) {
        if (piece.kind === "batch") piece.show(commands);
        else commands.push(piece);
      }
      return commands;
    },
  };
  // Not enumerable, so that `{ ...list, commands }` draws the commands that it is given.
  return Object.defineProperty(list, "_pieces", { value: pieces });
}

/** What a list draws, with its batches whole. */
export function piecesOf(list: DisplayList & { readonly _pieces?: readonly Piece[] }): readonly Piece[] {
  return list._pieces ?? list.commands;
}
