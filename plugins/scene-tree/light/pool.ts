// The commands of one light, kept for as long as nothing that shapes them changes.
import { formatColor, parseColor } from "../../../src/kit/art";
import { type DrawCommand, type Gradient, LAYER_LIGHT } from "../draw/commands";
import { newTransform, type Point } from "../transform";
import { distanceTo } from "./occluders";
import type { PointLight } from "./point";
import { visibilityPolygon } from "./shadows";
import { type SegmentTree, segmentsNear } from "./tree";

const STOPS = 16;
/** The points of a flame from which soft shadows are cast. With an odd number, no two line up with a wall. */
const SAMPLES = 7;

/** Gradients that give the light's colour once all of them have been screened together. */
function gradientsOf({ color, intensity, falloff }: PointLight, passes: number): Gradient[] {
  const [red, green, blue, alpha] = parseColor(color);
  const stops = Array.from({ length: STOPS + 1 }, (_, step) => {
    const offset = step / STOPS;
    const strength = Math.min(1, alpha * intensity * (1 - offset ** 2) ** (2 * falloff));
    return {
      offset,
      color: formatColor([red, green, blue].map((value) => 1 - (1 - value * strength) ** (1 / passes))),
    };
  });
  // Each is a little smaller than the last, or their steps from one byte to the next would add up to rings.
  return Array.from({ length: passes }, (_, pass) => ({
    type: "radial",
    cx: 0.5,
    cy: 0.5,
    r: 0.5 - pass / 400,
    stops,
  }));
}

/** What each pass may light, relative to `at`. */
function clipsOf({ radius, size }: PointLight, at: Point, tree: SegmentTree, soft: boolean): (number[] | undefined)[] {
  const segments = segmentsNear(tree, at, Math.max(radius, size));
  if (segments.length === 0) return [undefined];
  // The flame shrinks beside a wall, so that no part of it shines from within or beyond.
  const spread = soft ? segments.reduce((least, wall) => Math.min(least, 0.9 * distanceTo(wall, at)), size) : 0;
  const passes = spread > 0 ? SAMPLES : 1;
  return Array.from({ length: passes }, (_, pass) => {
    const angle = (2 * Math.PI * (pass + 0.125)) / passes;
    const from = { x: at.x + spread * Math.cos(angle), y: at.y + spread * Math.sin(angle) };
    return visibilityPolygon(segments, from, 1.01 * radius + spread, at);
  });
}

/** Discs that are each clipped to what the light can see, so that its shadows take nothing from another light. */
export class LightPool {
  /** Where the discs are drawn: their origin is the light. */
  readonly transform = newTransform();
  #inputs: readonly unknown[] = [];
  #look = "";
  #gradients: Gradient[] = [];
  #clips: (number[] | undefined)[] = [];
  #commands: DrawCommand[] = [];

  /** The discs of a light that is at `at` among these occluders. */
  commands(light: PointLight, at: Point, tree: SegmentTree, soft: boolean): readonly DrawCommand[] {
    const { radius } = light;
    const inputs = [at.x, at.y, radius, light.size, tree, soft];
    const moved = inputs.some((value, i) => value !== this.#inputs[i]);
    if (moved) this.#clips = clipsOf(light, at, tree, soft);
    const look = `${light.color} ${light.intensity} ${light.falloff} ${this.#clips.length}`;
    if (!moved && look === this.#look) return this.#commands;
    if (look !== this.#look) this.#gradients = gradientsOf(light, this.#clips.length);
    const { transform } = this;
    this.#inputs = inputs;
    this.#look = look;
    this.#commands = this.#clips.map((clip, pass) =>
      // The same object on each frame lets the SVG renderer keep its element.
      Object.assign<DrawCommand, Partial<DrawCommand>>(
        this.#commands[pass] ?? {
          kind: "circle",
          cx: 0,
          cy: 0,
          radius,
          blend: "screen",
          layer: LAYER_LIGHT,
          transform,
          z: 0,
        },
        { radius, gradient: this.#gradients[pass], clip },
      ),
    );
    return this.#commands;
  }
}
