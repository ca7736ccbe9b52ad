// One layer of a map in the scene tree. Its commands are kept while it only slides.
import { RestpointError } from "../../../src/core/data";
import { type Cell, inGrid } from "../../../src/kit/grid";
import { type TiledLayer, tileId } from "../../../src/kit/tiles";
import { Batch, type Placing } from "../draw/batch";
import { type Box, type DrawCommand, IDENTITY, type Transform } from "../draw/commands";
import { unplaceBox } from "../draw/extent";
import { SceneNode } from "../node";
import { composeTransform, newTransform, type Point } from "../transform";
import { type Content, imageContent, type MapStyle, objectContent, tileContent } from "./content";
import { latticeOf } from "./lattice";
import type { Look } from "./tile-commands";
import { frameOf } from "./tiles";

/** The layers that have something to draw. */
export type DrawnLayer = Extract<TiledLayer, { kind: "tiles" | "objects" | "image" }>;

interface Kept {
  readonly look: Look;
  readonly command: DrawCommand & { transform: Transform };
}

/** The images of the last picture, and the frame that each animated tile showed in it. */
class Painting {
  kept = new Map<number | string, Kept>();
  readonly shown = new Map<number, { readonly animation: (time: number) => number; readonly frame: number }>();

  isBehind(time: number): boolean {
    for (const { animation, frame } of this.shown.values()) if (animation(time) !== frame) return true;
    return false;
  }

  paint(content: Content, frame: Box, wt: Readonly<Transform>, time: number, take: (kept: Kept) => void): void {
    const [before, box, cell] = [this.kept, unplaceBox(frame, wt), newTransform()];
    this.kept = new Map();
    this.shown.clear();
    if (!Number.isFinite(box.x + box.y + box.w + box.h)) return;
    content(box, {
      frame: (gid, animation) => {
        const shown = this.shown.get(gid) ?? { animation, frame: animation(time) };
        this.shown.set(gid, shown);
        return shown.frame;
      },
      put: (key, look, x, y) => {
        let kept = before.get(key);
        if (kept?.look !== look) kept = { look, command: { ...look.drawn, z: 0, transform: newTransform() } };
        const { transform } = kept.command;
        cell.e = x;
        cell.f = y;
        composeTransform(composeTransform(wt, cell, transform), look.shape.transform ?? IDENTITY, transform);
        this.kept.set(key, kept);
        take(kept);
      },
    });
  }
}

/** A layer of a `MapNode`. Its `pos`, `visible` and `opacity` begin as the file has them. */
export class MapLayer extends SceneNode {
  /** The layer as it was read. */
  readonly data: DrawnLayer;
  readonly #style: MapStyle;
  readonly #content: Content;
  readonly #edits = new Map<number, number>();
  readonly #batch = new Batch();
  /** The images of the batch are kept apart from those of `draw`, so that a hit can't disturb it. */
  readonly #batched = new Painting();
  readonly #drawn = new Painting();
  #time = 0;

  constructor(style: MapStyle, data: DrawnLayer) {
    const alpha = data.tint.length === 9 ? Number.parseInt(data.tint.slice(7), 16) / 255 : 1;
    super({ name: data.name, pos: data.offset, visible: data.visible, opacity: data.opacity * alpha });
    this.data = data;
    this.#style = style;
    if (data.kind === "tiles") this.#content = tileContent(style, data, this.#edits);
    else this.#content = data.kind === "objects" ? objectContent(style, data) : imageContent(style, data);
  }

  /** The cell under a point in world coordinates, if this is a tile layer that has one there. */
  cellAt(point: Readonly<Point>): Cell | undefined {
    const { data } = this;
    if (data.kind !== "tiles") return undefined;
    const cell = latticeOf(this.#style.map, data).cellAt(this.toLocal(point));
    return inGrid(data.grid, cell.x - data.origin.x, cell.y - data.origin.y) ? cell : undefined;
  }

  /** The middle of a cell, in world coordinates. */
  centerOf({ x, y }: Cell): Point {
    const { map } = this.#style;
    const lattice = latticeOf(map, this.data.kind === "tiles" ? this.data : map);
    const corner = lattice.corner(x, y);
    return this.toWorld({ x: corner.x + lattice.w / 2, y: corner.y + lattice.h / 2 });
  }

  /** Draws another tile at a cell, or none for 0. The loaded map stays as it is. */
  setTile({ x, y }: Cell, gid: number): void {
    const { data } = this;
    const refuse = (why: string): RestpointError =>
      new RestpointError("bad-argument", `The layer "${data.name}" can't show the tile ${gid} at ${x}, ${y}. ${why}`);
    if (data.kind !== "tiles" || !inGrid(data.grid, x - data.origin.x, y - data.origin.y))
      throw refuse("Choose a cell within a tile layer.");
    if (tileId(gid) !== 0 && !frameOf(this.#style.map, gid, data.tint))
      throw refuse("Choose a tile from a tileset that the map uses somewhere.");
    this.#edits.set((y - data.origin.y) * data.grid.width + x - data.origin.x, gid);
    this.#batch.upset();
    this.invalidate();
  }

  override draw(out: DrawCommand[], wt: Readonly<Transform>): void {
    const { width = 0, height = 0 } = this.context ?? {};
    const probe = this._host?.probe;
    const frame = probe ? { x: probe.x - 1, y: probe.y - 1, w: 2, h: 2 } : { x: 0, y: 0, w: width, h: height };
    (probe ? new Painting() : this.#drawn).paint(this.#content, frame, wt, this.#time, ({ command }) => {
      command.z = this.z;
      out.push(command);
    });
  }

  /** Adds the parallax, which follows the middle of the view as the map sees it. */
  override _place(above: Readonly<Transform>, out: Transform): Transform {
    const { parallax } = this.data;
    const { context, parent } = this;
    if ((parallax.x === 1 && parallax.y === 1) || !context || !parent) return super._place(above, out);
    const middle = parent.toLocal(context.camera()?.pos ?? { x: context.width / 2, y: context.height / 2 });
    const { x, y } = this.#style.map.parallaxOrigin;
    const shift = { ...IDENTITY, e: (middle.x - x) * (1 - parallax.x), f: (middle.y - y) * (1 - parallax.y) };
    return super._place(composeTransform(above, shift, shift), out);
  }

  /** Moves its animations to a time, and asks for a picture only if a tile in view has changed. */
  _seek(time: number): void {
    this.#time = time;
    if (!this.#batched.isBehind(time) && !this.#drawn.isBehind(time)) return;
    this.#batched.shown.clear();
    this.#drawn.shown.clear();
    this.#batch.stale = true;
    this.invalidate();
  }

  /** As a `Tilemap` has it. */
  get _batches(): boolean {
    return this.draw === MapLayer.prototype.draw;
  }

  /** As a `Tilemap` has it. */
  _batch(placing: Placing, fill: (batch: Batch, command: DrawCommand, look: Look) => void): Batch {
    const batch = this.#batch;
    batch.follow(placing);
    if (!batch.stale) return batch;
    batch.clear();
    this.#batched.paint(this.#content, batch.room, batch.anchor, this.#time, ({ command, look }) => {
      command.z = placing.z;
      fill(batch, command, look);
    });
    return batch;
  }
}
