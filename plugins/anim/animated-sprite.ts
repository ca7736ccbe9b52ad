// Frame animation from an atlas.
import { quoteAll, RestpointError } from "../../src/core/data";
import type { Atlas, AtlasFrame } from "../assets";
import { type Box, gridFrame, type Picture, type Signal, Sprite, type SpriteOptions } from "../scene-tree";
import { type ClipLoop, LOOPS } from "./clip-time";
import { DEFAULT_FPS, type FrameTimeline, frameTimeline } from "./frame-time";

/** A run of frames: by default, cells of the grid, counted along its rows, or boxes of the picture. */
export interface FrameAnimation<Frame = number | Readonly<Box>> {
  readonly frames: readonly Frame[];
  /** By default, a frame lasts as long as its atlas says, or else a twelfth of a second. */
  readonly fps?: number | undefined;
  /** "loop" by default. */
  readonly loop?: ClipLoop | undefined;
  /** Ends it after this many passes. Each way of a "pingpong" is one. */
  readonly repeat?: number | undefined;
}

/** What an animated sprite is made with, from a plain picture. */
export interface AnimatedSpriteOptions<Name extends string> extends Omit<SpriteOptions, "shape"> {
  picture: Picture;
  /** The size of the grid's cells, for frames that are numbers. */
  cell?: { readonly w: number; readonly h: number } | undefined;
  animations: Readonly<Record<Name, FrameAnimation>>;
  pixelated?: boolean | undefined;
}

/** What an animated sprite is made with, from `asset.atlas`. */
export interface AtlasSpriteOptions extends Omit<SpriteOptions, "shape"> {
  atlas: Atlas;
  /** Added to the atlas's own. A frame is its name, its place in the atlas, or a frame of any atlas. */
  animations?: Readonly<Record<string, FrameAnimation<string | number | AtlasFrame>>> | undefined;
  pixelated?: boolean | undefined;
}

/** The fields of the shape that a frame sets, and how long it lasts. */
type Cel = Pick<AtlasFrame, "frame"> & Partial<AtlasFrame>;

interface Run {
  readonly name: string;
  readonly cels: readonly Cel[];
  readonly timeline: FrameTimeline;
}

function refuse(what: string): never {
  throw new RestpointError("bad-argument", `An animated sprite ${what}.`);
}

function runOf<Frame>(name: string, animation: FrameAnimation<Frame>, celOf: (frame: Frame) => Cel): Run {
  const { frames, fps, loop = "loop", repeat } = animation;
  if (!(frames.length > 0 && (fps === undefined || (fps > 0 && fps < Infinity)) && LOOPS.includes(loop)))
    refuse(`can't play "${name}". Give it frames, an \`fps\` above 0, and a \`loop\` of ${quoteAll(LOOPS)}`);
  if (repeat !== undefined && !(Number.isInteger(repeat) && repeat > 0))
    refuse(`can't repeat "${name}" ${repeat} times. Give a whole number from 1, or leave \`repeat\` out`);
  const cels = frames.map(celOf);
  const durations = cels.map(({ duration = 1 / DEFAULT_FPS }) => (fps ? 1 / fps : duration));
  return { name, cels, timeline: frameTimeline(durations, loop, repeat) };
}

function gridRuns({ picture, cell, animations }: AnimatedSpriteOptions<string>): Run[] {
  return Object.entries(animations).map(([name, animation]) =>
    runOf(name, animation, (frame) => {
      if (typeof frame === "number" && !(cell && Number.isInteger(frame)))
        refuse(`can't find frame ${frame} of "${name}". Give a whole number and \`cell\`, or a box`);
      const box = typeof frame === "number" ? gridFrame(picture, cell?.w ?? 0, cell?.h ?? 0, frame) : frame;
      const { x, y, w, h } = box;
      if (x >= 0 && y >= 0 && w > 0 && h > 0 && x + w <= picture.width && y + h <= picture.height)
        return { frame: box };
      return refuse(
        `can't show frame ${JSON.stringify(frame)} of "${name}". Keep within the ${picture.width} x ${picture.height} picture`,
      );
    }),
  );
}

function atlasRuns({ atlas, animations = {} }: AtlasSpriteOptions): Run[] {
  const inherited = Object.entries(atlas.animations).filter(([name]) => !Object.hasOwn(animations, name));
  return [...Object.entries(animations), ...inherited].map(([name, animation]) =>
    runOf<string | number | AtlasFrame>(name, animation, (frame) =>
      typeof frame === "object" ? frame : atlas.frame(frame),
    ),
  );
}

/** Shows frames of a picture in turn. Until it plays, it shows the first frame of its first animation. */
export class AnimatedSprite<Name extends string = string> extends Sprite {
  /** Gives the name of an animation that ends, once its last frame has had its time. */
  readonly finished: Signal<string> = this.signal("finished");
  readonly #runs: Map<string, Run>;
  #run: Run | undefined;
  #elapsed = 0;
  #frame = 0;

  constructor(options: AnimatedSpriteOptions<Name> | AtlasSpriteOptions) {
    const { picture } = "atlas" in options ? options.atlas : options;
    const runs = "atlas" in options ? atlasRuns(options) : gridRuns(options);
    const first = runs[0]?.cels[0] ?? refuse("has no animations. Give one or more");
    super({ ...options, shape: { kind: "image", picture, pixelated: options.pixelated, ...first } });
    this.#runs = new Map(runs.map((run) => [run.name, run]));
    this._rest(AnimatedSprite);
  }

  /** The name of the animation that is playing. */
  get current(): string | undefined {
    return this.#run?.name;
  }
  /** The place of the frame on show among its animation's frames. */
  get frame(): number {
    return this.#frame;
  }

  /** Starts an animation. One that is playing already carries on, unless `restart` is set. */
  play(name: Name, { restart = false }: { restart?: boolean } = {}): void {
    if (name === this.current && !restart) return;
    this.#run = this.#runs.get(name) ?? refuse(`has no animation "${name}". It has ${quoteAll(this.#runs.keys())}`);
    this.#elapsed = 0;
    this.#show(this.#run, 0);
    this._wake();
  }

  /** Stays on the frame that is on show. */
  stop(): void {
    this.#run = undefined;
    this._rest(AnimatedSprite);
  }

  override onProcess(dt: number): void {
    const run = this.#run;
    if (!run) return;
    this.#elapsed += dt;
    const { frame, ended } = run.timeline(this.#elapsed);
    if (frame !== this.#frame) this.#show(run, frame);
    if (!ended) return;
    this.stop();
    this.finished.emit(run.name);
  }

  #show({ cels }: Run, frame: number): void {
    this.#frame = frame;
    if (this.shape.kind === "image") Object.assign(this.shape, cels[frame]);
  }
}
