/** @jsxImportSource preact */
// Game time on the screen. It runs on timers, so it asks for no frames.
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useReducer } from "preact/hooks";
import { RestpointError } from "../../../src/core/data";
import type { Timer } from "../../../src/core/graph";
import { useSurface, useWatch } from "../context";

/** The game time, rounded down to steps of `every` that are counted from `from`. It stops at `until`. */
function useSteps(every: number, from: number, until: number): number {
  const { clock, time } = useSurface();
  const read = (): number => Math.min(until, from + Math.floor((clock.now() - from) / every) * every);
  const now = useWatch(read);
  const [, render] = useReducer((count: number, _: undefined) => count + 1, 0);
  useLayoutEffect(() => {
    if (now >= until) return undefined;
    let cancel: () => void;
    // A timer may fire a little early, so each one sets the next.
    const wait = (): void => {
      cancel = time.source.after(Math.ceil(every - ((((clock.now() - from) % every) + every) % every)), () => {
        wait();
        // Render only this component, since a thousand countdowns each tick at their own moment.
        if (read() !== now) render(undefined);
      });
    };
    wait();
    return () => cancel();
  }, [now, every, from, until]);
  return now;
}

/** The game time, in steps of `every` milliseconds. */
export function useNow(every = 1000): number {
  if (!(every >= 1 && every <= 86_400_000))
    throw new RestpointError("bad-argument", `useNow got ${every}, and needs from 1 ms to a day.`);
  return useSteps(every, 0, Infinity);
}

/** The pending timers, the earliest first. */
export function useTimers(): readonly Timer[] {
  return useWatch(({ clock }) => clock.timers());
}

function clockFace(ms: number): string {
  const seconds = ms / 1000;
  const two = (count: number): string => `${Math.floor(count) % 60}`.padStart(2, "0");
  const hours = Math.floor(seconds / 3600);
  return `${hours > 0 ? `${hours}:${two(seconds / 60)}` : Math.floor(seconds / 60)}:${two(seconds)}`;
}

/** The time left until a moment of game time, or until the timer with this id. It stops at zero, and shows nothing if there is no such timer. */
export function Countdown({
  to,
  format = clockFace,
}: {
  readonly to: number | string;
  /** Gets the milliseconds left, rounded up to a second. The default gives `4:05` or `1:04:05`. */
  readonly format?: (ms: number) => ComponentChildren;
}): VNode | null {
  const end = useWatch(({ clock }) => (typeof to === "number" ? to : clock.timer(to)?.at));
  const now = useSteps(1000, end ?? 0, end ?? 0);
  if (end === undefined) return null;
  return (
    <span class="rp-countdown" role="timer">
      {format(end - now)}
    </span>
  );
}
