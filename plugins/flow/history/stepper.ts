// Plays recorded steps one at a time, for a caller that doesn't trust them and checks each before it is played.
import type { Posted } from "../../../src/core/graph";
import type { Step } from "../job";
import { NO_HISTORY } from "./history";
import type { TransitionIo } from "./io-log";
import { jobOf, type Replayed, runnerOf } from "./playback";
import { RECORDING_FORMAT } from "./recorder";

/** A recorded step that the game would take now. */
export interface PreparedStep {
  /** The step as the game would take it. Its kind may differ: an `answer` with the intent `undo` becomes an undo. */
  readonly step: Step;
  /** Plays it, with the time and the results of effects from `io`. */
  play(io: TransitionIo): Promise<void>;
}

/** Moves a game only when it is told to. */
export interface Stepper {
  post(post: Posted): void;
  /** The step that the game would take by itself at this moment, such as a timer that is due. */
  due(now: number): Step | undefined;
  /** Nothing if the rules don't allow the step now. */
  prepare(recorded: Step): PreparedStep | undefined;
}

/** Begins the game of an app that hasn't begun, with nothing to undo. */
export function beginStepping({ flow, model }: Pick<Replayed, "flow" | "model">): Stepper {
  const runner = runnerOf(flow);
  runner.begin(NO_HISTORY);
  return {
    post: (post) => runner.post(post),
    due: (now) => runner.nextJob(now)?.step,
    prepare(recorded) {
      const job = jobOf(runner, model.game.graph, recorded, RECORDING_FORMAT);
      if (typeof job === "string") return undefined;
      return {
        step: job.step,
        async play(io) {
          runner.submit({ ...job, io });
          await runner.idle();
        },
      };
    },
  };
}
