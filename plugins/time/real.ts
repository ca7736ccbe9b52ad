// The one file that touches the real clock.
import type { TimeSource } from "./source";

/** The device's clock, timers and frames. `now` stands in for its clock. */
export function realTime(now: () => number = Date.now): TimeSource {
  const after: TimeSource["after"] = (ms, task) => {
    const timer = setTimeout(task, ms);
    return () => clearTimeout(timer);
  };
  // A cache: every button on a screen reads the date after each move, and `getTimezoneOffset` is slow.
  let zone = { second: Number.NaN, offset: 0 };
  return {
    now,
    zone(time) {
      const second = Math.floor(time / 1000);
      if (second !== zone.second) zone = { second, offset: -new Date(time).getTimezoneOffset() || 0 };
      return zone.offset;
    },
    ticks: () => performance.now(),
    after,
    frame(task) {
      if (typeof requestAnimationFrame !== "function") return after(1000 / 60, task);
      const frame = requestAnimationFrame(task);
      return () => cancelAnimationFrame(frame);
    },
  };
}
