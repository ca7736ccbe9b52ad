// Jobs, which the runner runs one at a time, and steps, which are how a recording lists them.
import type { Patch } from "../../src/core/data";
import type { Accepted, Calendar, Input, World } from "../../src/core/graph";
import type { IoLog, TransitionIo } from "./history/io-log";

/** One step of a recording. */
export interface Step extends IoLog {
  /** A `keep` step restores the keys in undo's `keep`, once the events after an undo have been delivered again. */
  readonly kind: "start" | "answer" | "post" | "event" | "undo" | "redo" | "keep" | "ticks" | "timeout";
  /** The game time. */
  readonly now: number;
  /** The intent of an answer, or the type of a post or an event. */
  readonly name: string | undefined;
  /** For `ticks`, the input log. For `timeout`, the moment at which it was paused, or nothing if it resumes. */
  readonly payload: unknown;
  /** How to get the player's date from the game time. It is absent if the date is the game time in UTC. */
  calendar?: Calendar | undefined;
  /** The seat that gave this answer. */
  seat?: string | undefined;
  /** A bot gave it, so undo doesn't stop before it. */
  bot?: true | undefined;
  /** An undo may deliver this event again, although it ran an effect with a result. Format 1 allowed that. */
  redeliverable?: true | undefined;
  /** The key of a post that is made once. */
  once?: string | undefined;
  /** What it changed, which is how a replay finds the first difference. */
  patches: readonly Patch[];
}

/** A step that is about to run. */
export interface Job {
  readonly step: Step;
  /** What to give `advance`, or a function that gives the world to jump to, as undo does. */
  readonly input: Input | ((present: World) => World);
  /** In a replay, gives the recorded times and results of effects. */
  readonly io?: TransitionIo;
}

/** What the runner needs of a sim, whose ticks run on a copy of the session until they are committed. */
export interface Ticker {
  /** The rest point with the session of the last tick, if there are uncommitted ticks. */
  readonly present: World | undefined;
  /** Runs up to `count` ticks with these actions held, and returns how many ran. */
  tick(count: number, input: Iterable<string> | Readonly<Record<string, Iterable<string>>> | undefined): number;
  /** The job that commits the ticks made since the last commit, if there are any. */
  take(now: number): Job | undefined;
  /** The job that a recorded step stands for, or why there is none. */
  replay(step: Step): Job | string;
}

const NO_PATCHES: readonly Patch[] = Object.freeze([]);

/** A step that has yet to run. */
export function createStep(kind: Step["kind"], now: number, name?: string, payload?: unknown): Step {
  return { kind, now, name, payload, calendar: undefined, patches: NO_PATCHES };
}

/** The job of an answer that has been accepted. */
export function answerJob(answer: Accepted, now: number): Job {
  const step = createStep("answer", now, answer.trigger.name, answer.given);
  if (answer.named) step.seat = answer.seat;
  return { step, input: { kind: "accepted", answer, now } };
}
