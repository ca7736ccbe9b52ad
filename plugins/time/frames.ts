// The frame loop, which runs only while something listens.
import { RestpointError } from "../../src/core/data";
import { callListener, type Log } from "../../src/core/kernel";
import type { TimeSource } from "./source";

/** One frame. Times are in milliseconds. */
export interface FrameInfo {
  /** The time since the last frame, scaled, and 0 while the game is paused. */
  readonly delta: number;
  /** The time since the last frame, whatever the pause and the scale. */
  readonly realDelta: number;
}

/** The frame loop. */
export interface Frames {
  /** Calls `listener` on each frame until the returned function is called. `first` puts it before those that draw. */
  onFrame(listener: (frame: FrameInfo) => unknown, options?: { readonly first?: boolean }): () => void;
  /** Set by `lifecycle`. */
  paused: boolean;
  /** Slow motion below 1, fast-forward above. Game time and timers don't follow it. */
  scale: number;
}

/** A real frame after a long gap, such as a hidden tab, counts as this long. */
const LONGEST_FRAME = 250;

/** The frame loop on `source`, and the function that starts and stops it. It is stopped at first. */
export function createFrames(source: TimeSource, log: Log): [frames: Frames, setRunning: (on: boolean) => void] {
  let listeners = new Set<{ readonly listener: (frame: FrameInfo) => unknown }>();
  let cancel: (() => void) | undefined;
  let last = 0;
  let running = false;
  let scale = 1;

  function tick(): void {
    const ticks = source.ticks();
    const realDelta = source.step ? ticks - last : Math.min(ticks - last, LONGEST_FRAME);
    const frame = { delta: frames.paused ? 0 : realDelta * scale, realDelta };
    last = ticks;
    cancel = source.frame(tick);
    for (const entry of [...listeners])
      if (listeners.has(entry)) callListener(log, "time:frame", entry.listener, frame);
  }

  function updateLoop(): void {
    if (!running || listeners.size === 0) {
      cancel?.();
      cancel = undefined;
    } else if (!cancel) {
      last = source.ticks();
      cancel = source.frame(tick);
    }
  }

  function setRunning(on: boolean): void {
    running = on;
    updateLoop();
  }

  const frames: Frames = {
    paused: false,
    get scale() {
      return scale;
    },
    set scale(value) {
      if (!(Number.isFinite(value) && value >= 0)) {
        throw new RestpointError("bad-argument", `The time scale can't be ${value}. Use a number from 0 up.`);
      }
      scale = value;
    },
    onFrame(listener, options) {
      const entry = { listener };
      listeners = options?.first ? new Set([entry, ...listeners]) : listeners.add(entry);
      updateLoop();
      return () => {
        listeners.delete(entry);
        updateLoop();
      };
    },
  };
  return [frames, setRunning];
}
