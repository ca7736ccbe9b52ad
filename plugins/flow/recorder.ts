// The newest steps of play, with the state that they start from, in bounded memory.
import { applyPatches, messageOf, type Patch, RestpointError } from "../../src/core/data";
import { diffWorlds, fromPlain, hashWorld, type PlainWorld, toPlain, type World } from "../../src/core/graph";
import { type Bookmark, badWorldField, copyWrapped, type GameInfo, toBookmark } from "../model";
import type { HistoryState, Point } from "./history";
import type { Step } from "./job";
import { packStep, unpackSteps } from "./packed-steps";

/** The version of the recording format. */
export const RECORDING_FORMAT = 1;

/** A stretch of play as JSON: all that is needed to play it again exactly. */
export interface Recording {
  readonly recording: number;
  readonly start: Bookmark;
  /** The game time at the start. */
  readonly now: number;
  /** What undo could reach at the start. Each world is given as patches to its neighbour, nearer the start. */
  readonly history: HistoryState<readonly Patch[]>;
  readonly steps: readonly Step[];
  /** The hash at the end. */
  readonly hash: string;
}

interface Reel {
  readonly world: World;
  readonly history: HistoryState;
  readonly now: number;
  readonly packed: unknown[];
  steps: number;
  /** About how many values its steps hold. */
  size: number;
}

/** A reel is full at this many steps or values. Two are kept, so a recording has at least one full reel. */
const REEL_STEPS = 2000;
const REEL_SIZE = 1_000_000;

/** Maps a stack of points from its top, where each knows the world above it. */
function fromTop<A, B>(
  points: readonly Point<A>[],
  start: World,
  convert: (above: World, world: A) => [B, World],
): Point<B>[] {
  let above = start;
  return points
    .toReversed()
    .map((point) => {
      const [world, whole] = convert(above, point.world);
      above = whole;
      return { ...point, world };
    })
    .reverse();
}

function mapHistory<A, B>(
  history: HistoryState<A>,
  start: World,
  convert: (above: World, world: A) => [B, World],
): HistoryState<B> {
  return { ...history, past: fromTop(history.past, start, convert), future: fromTop(history.future, start, convert) };
}

/** A copy of `world` with the patches applied. */
export function patchWorld(world: World, patches: readonly Patch[]): PlainWorld {
  const copy = copyWrapped(toPlain(world), "state");
  applyPatches(copy, copyWrapped(patches, "patches"));
  return copy;
}

/** The undo history of a recording, given the world at its start. */
export function historyOf({ history }: Recording, start: World): HistoryState {
  try {
    return mapHistory(history, start, (above, patches) => {
      const plain = patchWorld(above, patches);
      const field = badWorldField(plain);
      if (field) throw new TypeError(`A step of it leaves "${field}" missing or malformed.`);
      const world = fromPlain(plain);
      return [world, world];
    });
  } catch (error) {
    throw new RestpointError(
      "bad-argument",
      `The recording's history doesn't fit its start: ${messageOf(error)}`,
      error,
    );
  }
}

/** Records one app. */
export class Recorder {
  /** The state after the steps so far. */
  end: World;
  #older: Reel | undefined;
  #reel: Reel;

  constructor(world: World, history: HistoryState, now: number) {
    this.#reel = { world, history, now, packed: [], steps: 0, size: 0 };
    this.end = world;
  }

  /** Adds a finished step, which holds about `size` values. */
  add(step: Step, size: number): void {
    packStep(this.#reel.packed, step);
    this.#reel.steps++;
    this.#reel.size += size;
  }

  /** Whether it is time for a new reel. */
  get full(): boolean {
    return this.#reel.steps >= REEL_STEPS || this.#reel.size >= REEL_SIZE;
  }

  /** Begins a new reel at `end`. */
  turn(history: HistoryState, now: number): void {
    this.#older = this.#reel;
    this.#reel = { world: this.end, history, now, packed: [], steps: 0, size: 0 };
  }

  /** The recording up to the last finished step. */
  export(game: GameInfo): Recording {
    const { world, history, now } = this.#older ?? this.#reel;
    const recording: Recording = {
      recording: RECORDING_FORMAT,
      start: toBookmark(world, game),
      now,
      history: mapHistory(history, world, (above, each) => [diffWorlds(above, each).patches, each]),
      steps: unpackSteps(this.#older?.packed ?? []).concat(unpackSteps(this.#reel.packed)),
      hash: hashWorld(this.end),
    };
    return copyWrapped(recording, "recording");
  }
}
