// Breaks up a long run of jobs, such as the timers of a month away, so that the page can draw.
import type { Log } from "../../src/core/kernel";
import type { TimeSource } from "../time";
import type { Wait } from "./entry-delays";
import type { Mode } from "./fx";
import type { Step } from "./job";

/** In live mode, a run of jobs pauses after this many milliseconds. */
const SLICE_MS = 8;
/** A run of this many jobs is worth a warning, and from then on it pauses in fast mode too. */
const LONG_RUN = 100_000;

/** Decides when the runner yields to the page. */
export interface Pacer {
  /** The pause to make before a step, if one is due. `count` jobs have been done since the last pause. */
  pauseBefore(step: Step, count: number): Wait | undefined;
  /** Called when no job is left, to start the count afresh. */
  reset(): void;
}

/** A pacer on the real clock. */
export function createPacer(mode: Mode, real: TimeSource, log: Log): Pacer {
  let jobsInARow = 0;
  let deadline: number | undefined;
  return {
    pauseBefore({ name }, count) {
      if (count === 0) deadline = undefined;
      else if (mode === "live" || jobsInARow > LONG_RUN) {
        deadline ??= real.ticks() + SLICE_MS;
        if (real.ticks() > deadline) return (resume) => real.after(0, resume);
      }
      if (jobsInARow++ === LONG_RUN) {
        const message = `${LONG_RUN} events were due in a row. A timer that repeats can settle its \`late\` time in one step.`;
        log.warn("flow:long-catch-up", { type: name, message });
      }
      return undefined;
    },
    reset() {
      jobsInARow = 0;
    },
  };
}
