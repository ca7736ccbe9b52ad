// Where time comes from, and the source that moves only when it is told to.

/** A clock with timers and frames. `after` and `frame` return the function that cancels them. */
export interface TimeSource {
  /** Milliseconds since 1970 on the device, which its owner can change. */
  now(): number;
  /** Minutes by which the zone is ahead of UTC at this time. */
  zone(time: number): number;
  /** Milliseconds that only ever go forward, for measuring. */
  ticks(): number;
  after(ms: number, task: () => void): () => void;
  frame(task: () => void): () => void;
  /**
   * Only a hand-stepped source has it. Lets `ms` pass, and runs the tasks that are due. With `frame`, it also runs one
   * frame.
   */
  step?(ms: number, frame: boolean): void;
}

/** A source that stands still at `start`, in UTC, until it is stepped. */
export function steppedTime(start: number): TimeSource {
  const tasks = new Set<{ readonly at: number; readonly task: () => void }>();
  let elapsed = 0;
  let frameTime = 0;
  const add = (at: number, task: () => void): (() => void) => {
    const entry = { at, task };
    tasks.add(entry);
    return () => void tasks.delete(entry);
  };
  return {
    now: () => start + elapsed,
    zone: () => 0,
    ticks: () => frameTime,
    after: (ms, task) => add(elapsed + ms, task),
    frame: (task) => add(Infinity, task),
    step(ms, frame) {
      elapsed += ms;
      if (frame) frameTime += ms;
      const due = [...tasks].filter(({ at }) => at <= elapsed || (frame && at === Infinity));
      for (const entry of due.sort((a, b) => (a.at === b.at ? 0 : a.at - b.at))) if (tasks.delete(entry)) entry.task();
    },
  };
}
