// Walks the tree, and gathers the commands that are well formed and in view.
// biome-ignore-all lint/style/noNonNullAssertion: every index is below the length, and these are the hot loops of a frame.
import type { Log } from "../../../src/core/kernel";
import type { Look } from "../map/tile-commands";
import type { Tilemap } from "../map/tile-map";
import type { Host, SceneNode } from "../node";
import { isPlainSprite } from "../sprite";
import { Surveyor, surveyOf } from "../subtree";
import type { Point } from "../transform";
import type { Batch, Piece, Placing, Sink } from "./batch";
import {
  type Box,
  type DrawCommand,
  IDENTITY,
  LAYER_HUD,
  LAYER_LIGHT,
  LAYER_UNLIT,
  LAYER_WORLD,
  type Transform,
} from "./commands";
import { extentOf, isOutside, isOutsideAt, nextInside, type PathBounds, placeBox, unplaceBox } from "./extent";
import { PaintOrder } from "./order";

/** With this many children, it pays to look up where each one lies before visiting it. */
const CROWDED = 16;
/** The `_measuredAt` of a child that hasn't changed since the last picture, but has yet to be measured. */
const STILL = -2;
/** A batch costs WebGL a call of its own, which fewer commands than this don't repay. */
const LEAST_BATCH = 100;

/** Where to note whose each command is, and any point to test. */
interface Probe {
  readonly point?: Readonly<Point>;
  readonly owners: Map<DrawCommand, SceneNode>;
}

/** A node of many small things, which gives commands that are finished, well formed and in view. Hits pass through it. */
interface Crowd extends SceneNode {
  _crowd(placing: Placing): readonly DrawCommand[];
}

function isCrowd(node: SceneNode): node is Crowd {
  return "_crowd" in node;
}

/** Asked of the node, so that a game with no map doesn't download the class. */
function isPlainMap(node: SceneNode): node is Tilemap<unknown> {
  return "_batches" in node && node._batches === true;
}

/** The layer of a command that asks for its `own`, from a node that lies in `layer`. */
function layerWithin(layer: number, own = LAYER_WORLD): number {
  return layer === LAYER_WORLD || (layer === LAYER_UNLIT && own === LAYER_LIGHT) ? own : Math.max(layer, own);
}

/** Builds lists of commands, reusing its memory from frame to frame. */
export class Collector {
  readonly #host: Host;
  readonly #log: Log;
  readonly #order = new PaintOrder();
  readonly #drawn: DrawCommand[] = [];
  readonly #paths: PathBounds = new Map();
  readonly #surveyor = new Surveyor(this.#paths);
  readonly #warned = new Set<unknown>();
  readonly #box: Box = { x: 0, y: 0, w: 0, h: 0 };
  /** The part of the design frame that matters. */
  readonly #frame: Box = { x: 0, y: 0, w: 0, h: 0 };
  /** The same with a pixel to spare, for rounding. */
  readonly #near: Box = { x: 0, y: 0, w: 0, h: 0 };
  /** Gives each command a place of its own in the order. */
  readonly #apart: Sink = { push: (command) => this.#order.add(command, command.layer ?? LAYER_WORLD, command.z) };
  #owners: Map<DrawCommand, SceneNode> | undefined;
  /** How many batches the list has so far, or undefined if it may have none. */
  #batches: number | undefined;

  constructor(host: Host, log: Log) {
    this.#host = host;
    this.#log = log;
  }

  /** The commands in painting order. With a `probe`, it heeds hit areas, and takes only what is near any point. */
  commands(root: SceneNode, view: Readonly<Transform>, probe?: Probe): DrawCommand[] {
    const out: DrawCommand[] = [];
    this.#batches = undefined;
    this.#collect(root, view, out, probe);
    return out;
  }

  /** Fills `out` in painting order, and says whether there is a batch in it. */
  pieces(root: SceneNode, view: Readonly<Transform>, out: Piece[]): boolean {
    this.#batches = 0;
    this.#collect(root, view, out);
    return this.#batches > 0;
  }

  #collect(root: SceneNode, view: Readonly<Transform>, out: Piece[], probe?: Probe): void {
    const point = probe?.point;
    this.#frame.x = point?.x ?? 0;
    this.#frame.y = point?.y ?? 0;
    this.#frame.w = point ? 0 : this.#host.context.width;
    this.#frame.h = point ? 0 : this.#host.context.height;
    const { x, y, w, h } = this.#frame;
    Object.assign(this.#near, { x: x - 1, y: y - 1, w: w + 2, h: h + 2 });
    this.#owners = probe?.owners;
    this.#host.probe = point;
    if (point) this.#surveyor.extentBelow(root);
    this.#visit(root, view, 1, LAYER_WORLD);
    this.#owners = this.#host.probe = undefined;
    this.#order.drain(out);
  }

  #visit(node: SceneNode, above: Readonly<Transform>, aboveOpacity: number, aboveLayer: number): void {
    if (!node.visible || node.opacity <= 0) return;
    const opacity = aboveOpacity * Math.min(node.opacity, 1);
    const layer = node.screenSpace ? LAYER_HUD : node.unlit ? Math.max(LAYER_UNLIT, aboveLayer) : aboveLayer;
    const placed = node._place(node.screenSpace ? IDENTITY : above, node._placed);
    if (node.draw !== undefined || this.#owners) this.#draw(node, opacity, layer);
    const { children } = node;
    if (children.length === 0 || this.#skipsChildren(node)) return;
    if (children.length >= CROWDED) {
      this.#visitNear(node, opacity, layer);
      return;
    }
    for (let i = 0; i < children.length; i++) this.#visit(children[i]!, placed, opacity, layer);
  }

  // A picture measures a subtree only after it has kept still for a frame, so that one in motion pays nothing.
  #skipsChildren(node: SceneNode): boolean {
    if (node._subtree !== "measured" && this.#owners) return false;
    if (node._subtree === "changed") {
      node._subtree = "still";
      return false;
    }
    const extent = this.#surveyor.extentBelow(node);
    return extent.w < 0 || isOutside(placeBox(extent, node._placed, this.#box), this.#near);
  }

  /** Visits the children that may lie in the frame. The same goes for each of them as for a subtree. */
  #visitNear(node: SceneNode, opacity: number, layer: number): void {
    const { children, _placed: placed } = node;
    const { edges } = surveyOf(node);
    const near = unplaceBox(this.#near, placed);
    if (node._subtree === "measured") {
      // Not touching the others is what makes this quick.
      const end = children.length;
      for (let i = nextInside(edges, 0, end, near); i < children.length; i = nextInside(edges, i + 1, end, near))
        this.#visit(children[i]!, placed, opacity, layer);
      return;
    }
    for (let i = 0; i < children.length; i++) {
      const child = children[i]!;
      if (!(this.#isMeasured(child, edges, i) && isOutsideAt(edges, i, near)))
        this.#visit(child, placed, opacity, layer);
    }
  }

  #isMeasured(child: SceneNode, edges: number[], index: number): boolean {
    if (child._measuredAt === index) return true;
    if (this.#owners) return false;
    if (child._measuredAt === STILL) this.#surveyor.measure(child, edges, index);
    else child._measuredAt = STILL;
    return child._measuredAt === index;
  }

  #draw(node: SceneNode, opacity: number, layer: number): void {
    try {
      if (this.#owners && node.hitArea) {
        const area = { ...node.hitArea, fill: "#000", transform: node._placed, z: node.z, layer };
        this.#offer(node, area, extentOf(area, this.#paths));
      } else if (isPlainSprite(node)) this.#offer(node, node._command(opacity, layer, this.#paths), node._extent);
      else if (this.#batches !== undefined && isPlainMap(node)) this.#drawMap(node, opacity, layer);
      else this.#drawCustom(node, opacity, layer);
    } catch (error) {
      this.#host.failed(node, "draw", error);
    }
  }

  #drawMap(node: Tilemap<unknown>, opacity: number, layer: number): void {
    const { z, _placed: transform } = node;
    const fill = (batch: Batch, command: DrawCommand, { shape, extent }: Look): void => {
      command.opacity = (shape.opacity ?? 1) * opacity;
      command.layer = layerWithin(layer, shape.layer);
      const box = this.#boxOf(node, command, extent);
      if (box) batch.add(command, box);
    };
    const batch = node._batch({ transform, opacity, layer, z, frame: this.#frame }, fill);
    batch.showStrays(this.#apart);
    if (batch.commands.length < LEAST_BATCH) batch.show(this.#apart);
    else {
      this.#order.add(batch, layer, z);
      this.#batches = (this.#batches ?? 0) + 1;
    }
  }

  #drawCrowd(node: Crowd, opacity: number, layer: number): void {
    const { z, _placed: transform } = node;
    if (Number.isFinite(z))
      this.#order.add(node._crowd({ transform, opacity, layer, z, frame: this.#frame }), layer, z);
  }

  #drawCustom(node: SceneNode, opacity: number, layer: number): void {
    if (isCrowd(node) && !this.#owners) this.#drawCrowd(node, opacity, layer);
    this.#drawn.length = 0;
    node.draw?.(this.#drawn, node._placed);
    for (const own of this.#drawn) {
      // The node may keep its command, so what the tree adds goes on a copy.
      const within = layerWithin(layer, own.layer);
      const lifted = within > (own.layer ?? LAYER_WORLD);
      const command =
        opacity !== 1 || lifted || this.#owners
          ? { ...own, opacity: (own.opacity ?? 1) * opacity, layer: lifted ? within : own.layer }
          : own;
      this.#offer(node, command, own.transform && extentOf(command, this.#paths));
    }
  }

  #offer(node: SceneNode, command: DrawCommand, extent: Box | undefined): void {
    const box = this.#boxOf(node, command, extent);
    if (!box || isOutside(box, this.#frame)) return;
    this.#order.add(command, command.layer ?? LAYER_WORLD, command.z);
    this.#owners?.set(command, node);
  }

  /** Where a command paints, until the next call. One that is transparent or malformed paints nowhere. */
  #boxOf(node: SceneNode, command: DrawCommand, extent: Box | undefined): Box | undefined {
    const box = extent && placeBox(extent, command.transform, this.#box);
    const { z, layer = LAYER_WORLD, opacity = 1 } = command;
    if (box && Number.isFinite(box.x + box.y + z + layer + opacity)) return opacity > 0 ? box : undefined;
    if (this.#warned.has(command.kind)) return undefined;
    this.#warned.add(command.kind);
    this.#log.warn("world:malformed-command", { kind: command.kind, node: node.name, command: { ...command } });
    return undefined;
  }
}
