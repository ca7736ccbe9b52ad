// Endless content: pure functions of place and seed, which may be asked in any order.
import { avalanche, RestpointError } from "../../core/data";
import { checkSeed, checkWhole } from "./arguments";

const WORD = 0x100000000;

// The high word goes in too, so that the noise doesn't repeat after 2^32 cells.
function mix(hash: number, whole: number): number {
  return avalanche(avalanche(hash ^ whole) + 0x9e3779b9 + Math.floor(whole / WORD));
}

function seedHash(x: number, y: number, seed: number): number {
  checkSeed(seed);
  if (Number.isFinite(x) && Number.isFinite(y)) return mix(0x243f6a88, seed);
  throw new RestpointError("bad-argument", `There is no noise at (${x}, ${y}). Give finite numbers.`);
}

const lattice = (x: number, y: number, hash: number): number => mix(mix(hash, x), y) / WORD;
const blend = (a: number, b: number, part: number): number => a + (b - a) * part * part * (3 - 2 * part);

function smooth(x: number, y: number, hash: number): number {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const upper = blend(lattice(left, top, hash), lattice(left + 1, top, hash), x - left);
  const lower = blend(lattice(left, top + 1, hash), lattice(left + 1, top + 1, hash), x - left);
  return blend(upper, lower, y - top);
}

/** A number from 0 up to 1 for the cell that holds (x, y), unrelated to its neighbours'. Each `layer` differs. */
export function cellNoise(x: number, y: number, seed: number, layer = 0): number {
  checkWhole("layer", layer, 0);
  return lattice(Math.floor(x), Math.floor(y), mix(seedHash(x, y, seed), ~layer));
}

/** The grain of smooth noise. */
export interface NoiseOptions {
  /** The width of the largest features. 16 by default. */
  readonly scale?: number;
  /** Layers of detail, each half the size and strength of the last, up to 16. 3 by default. */
  readonly octaves?: number;
}

/** Smooth noise from 0 up to 1. */
export function valueNoise(x: number, y: number, seed: number, { scale = 16, octaves = 3 }: NoiseOptions = {}): number {
  checkWhole("octaves", octaves, 1, 16);
  if (!(scale > 0)) throw new RestpointError("bad-argument", `Noise can't have a scale of ${scale}. Give more than 0.`);
  const hash = seedHash(x, y, seed);
  let sum = 0;
  let weights = 0;
  for (let octave = 0; octave < octaves; octave++) {
    const frequency = 1 << octave;
    sum += smooth((x * frequency) / scale, (y * frequency) / scale, mix(hash, octave)) / frequency;
    weights += 1 / frequency;
  }
  return sum / weights;
}

/** The shape of endless ground. */
export interface TerrainOptions extends NoiseOptions {
  /** The least and the greatest height, in whole cells. */
  readonly min: number;
  readonly max: number;
}

/** The height of the ground at column `x`: a whole number from `min` to `max`. */
export function terrainHeight(x: number, seed: number, options: TerrainOptions): number {
  const { min, max } = options;
  checkWhole("min", min, Number.MIN_SAFE_INTEGER);
  checkWhole("max", max, min);
  return min + Math.floor(valueNoise(x, 0, seed, options) * (max - min + 1));
}
