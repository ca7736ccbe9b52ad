// The newest steps of play, with the state that they start from, in bounded memory.
import { type Json, messageOf, RestpointError, weightOf } from "../../../src/core/data";
import { hashWorld, type Posted, type World, withPosts } from "../../../src/core/graph";
import type { Clock } from "../../clock";
import { type Bookmark, copyWrapped, type Model, toBookmark } from "../../model";
import { createStep, type Step } from "../job";
import type { Finished, Observer } from "../observer";
import { type HistoryState, NO_HISTORY } from "./history";
import { historyStorer, loadHistory, type StoredHistory } from "./stored-history";

/** The version of the recording format. */
export const RECORDING_FORMAT = 2;

/** A stretch of play as JSON: all that is needed to play it again exactly. */
export interface Recording {
  readonly recording: number;
  readonly start: Bookmark;
  /** The game time at the start. */
  readonly now: number;
  /** The undo history at the start. */
  readonly history: StoredHistory;
  readonly steps: readonly Step[];
  /** The hash at the end. */
  readonly hash: string;
}

/** Steps in a row, with all that is needed to play them. */
interface Segment {
  readonly world: World;
  readonly history: HistoryState;
  readonly now: number;
  readonly steps: Step[];
  /** About how many values its steps hold. */
  weight: number;
}

/** A segment is full at this many steps or values. Two are kept, so a recording has at least one that is full. */
const SEGMENT_STEPS = 2000;
const SEGMENT_WEIGHT = 1_000_000;

const NO_LIMITS = { points: Infinity, weight: Infinity, posts: Infinity };

/** The undo history of a recording, given the world at its start. */
export function historyOf({ history }: Recording, start: World): HistoryState {
  try {
    return loadHistory(history, start);
  } catch (error) {
    throw new RestpointError(
      "bad-argument",
      `The recording's history doesn't fit its start: ${messageOf(error)}`,
      error,
    );
  }
}

/** Records one app. */
export class Recorder implements Observer {
  readonly #model: Model;
  readonly #clock: Clock;
  readonly #history: () => HistoryState | undefined;
  #older: Segment | undefined;
  #newer: Segment;
  /** The state after the steps so far. */
  #end: World;

  /** `history` returns the undo history, or `undefined` at a point where a segment can't begin. */
  constructor(model: Model, clock: Clock, history: () => HistoryState | undefined) {
    this.#model = model;
    this.#clock = clock;
    this.#history = history;
    this.#end = model.world;
    this.#newer = this.#segment(NO_HISTORY, 0);
  }

  begin(): void {
    this.#end = this.#model.world;
    this.#older = undefined;
    this.#newer = this.#segment(this.#history() ?? NO_HISTORY, this.#clock.now());
  }

  finished({ step, result }: Finished): void {
    this.#add(step, result.world);
  }

  posted(post: Posted): void {
    const step = createStep("post", post.at, post.type, post.payload);
    step.once = post.once;
    this.#add(step, withPosts(this.#end, [post]));
  }

  idle(): void {
    this.#rotate();
  }

  /** The recording up to the last finished step. */
  export(): Recording {
    const { world, history, now } = this.#older ?? this.#newer;
    const recording: Recording = {
      recording: RECORDING_FORMAT,
      start: toBookmark(world, this.#model.game),
      now,
      history: historyStorer(NO_LIMITS)(history, world),
      steps: [...(this.#older?.steps ?? []), ...this.#newer.steps],
      hash: hashWorld(this.#end),
    };
    return copyWrapped(recording, "recording");
  }

  #segment(history: HistoryState, now: number): Segment {
    return { world: this.#end, history, now, steps: [], weight: 0 };
  }

  #add(step: Step, end: World): void {
    const segment = this.#newer;
    segment.steps.push(step);
    // The gate, the inbox and the effects have checked that these are JSON.
    segment.weight += weightOf(step.payload as Json) + weightOf(step.results as unknown as Json);
    for (const { value = null } of step.patches) segment.weight += 1 + weightOf(value);
    this.#end = end;
    this.#rotate();
  }

  /** Begins a new segment if this one is full. */
  #rotate(): void {
    const { steps, weight, now } = this.#newer;
    const history = (steps.length >= SEGMENT_STEPS || weight >= SEGMENT_WEIGHT) && this.#history();
    if (!history) return;
    this.#older = this.#newer;
    this.#newer = this.#segment(history, steps.at(-1)?.now ?? now);
  }
}
