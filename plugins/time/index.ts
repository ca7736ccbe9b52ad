import { checkWhole, RestpointError } from "../../src/core/data";
import { createPlugin, type Log } from "../../src/core/kernel";
import { createFrames, type Frames } from "./frames";
import { realTime } from "./real";
import { steppedTime, type TimeSource } from "./source";

export type { FrameInfo } from "./frames";
export { realTime, type TimeSource };

/** `app.time`. */
export interface Time extends Frames {
  /** The app's time, real or hand-stepped. */
  readonly source: TimeSource;
  /** The real time whatever the source, for waits that no test should have to step, such as a retried write. */
  readonly real: TimeSource;
  /** On a hand-stepped clock: lets `ms` pass and runs one frame. */
  step(ms: number): void;
}

/** The config of the time plugin. */
export interface TimeConfig {
  readonly now?: number | (() => number) | undefined;
  readonly zone?: number | undefined;
  /** The time of another app, which a match shares with its shell. */
  readonly source?: TimeSource;
}

function checkMoment(moment: number): number {
  if (Number.isFinite(moment)) return moment;
  throw new RestpointError(
    "bad-argument",
    `The option now gives ${moment}, and must be a moment in milliseconds, or a function that gives one.`,
  );
}

/** Repeats the last good reading while `read` returns no finite number. A NaN would make the save unreadable. */
function ignoringBadReadings(read: () => number, log: Log): () => number {
  let last = checkMoment(read());
  let failing = false;
  return () => {
    const reading = read();
    const bad = !Number.isFinite(reading);
    if (bad && !failing) log.error("time:bad-reading", { reading });
    failing = bad;
    if (!bad) last = reading;
    return last;
  };
}

/**
 * Frames and the device's time. A number as `now` starts a hand-stepped clock there; a function is read instead of the
 * device.
 */
export const timePlugin = createPlugin("time", {
  config: {} as TimeConfig,
  api: ({ config: { now, zone, source: shared }, log, onStart, onStop }): Time => {
    const source =
      shared ??
      (now === undefined
        ? realTime()
        : typeof now === "function"
          ? realTime(ignoringBadReadings(now, log))
          : steppedTime(checkMoment(now)));
    if (zone !== undefined) {
      checkWhole("zone", zone, -1440, 1440);
      source.zone = () => zone;
    }
    const [frames, setRunning] = createFrames(source, log);
    onStart(() => setRunning(true));
    onStop(() => setRunning(false));
    return Object.assign(frames, {
      source,
      real: realTime(),
      step(ms: number) {
        if (!source.step)
          throw new RestpointError("bad-argument", "Only a hand-stepped clock can be stepped. Pass a number as `now`.");
        source.step(checkDuration(ms), true);
      },
    });
  },
});

/** `ms`, if it is a length of time. */
export function checkDuration(ms: number): number {
  if (Number.isFinite(ms) && ms >= 0) return ms;
  throw new RestpointError("bad-argument", `Time can't move by ${ms} ms. It only goes forward.`);
}
