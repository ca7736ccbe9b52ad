// Where a clip is after some time, and which of its clip events it has passed.
import { RestpointError } from "../../src/core/data";
import { clamp, wrap } from "../../src/kit/math";

/** The ways to go on at the end of a clip. */
export const LOOPS = ["loop", "once", "pingpong"] as const;

/** What a clip does at its end. */
export type ClipLoop = (typeof LOOPS)[number];

/** A named moment, `t` seconds into a clip. */
export interface ClipEvent {
  readonly t: number;
  readonly name: string;
}

interface Timeline {
  readonly duration: number;
  readonly loop: ClipLoop;
  readonly events?: readonly ClipEvent[] | undefined;
}

const MOST_LAPS = 10_000;

/** The time within a clip that has played for `elapsed` seconds. */
export function localTime({ duration, loop }: Timeline, elapsed: number): number {
  if (loop === "once") return clamp(elapsed, 0, duration);
  if (loop === "loop") return wrap(elapsed, 0, duration);
  const time = wrap(elapsed, 0, 2 * duration);
  return time > duration ? 2 * duration - time : time;
}

/**
 * Calls `fire` for each clip event after `from` and up to `to`, in the order in which they are passed, until it returns
 * false. The clip events must be ascending. A `from` below 0 takes in the very start.
 */
export function passEvents(clip: Timeline, from: number, to: number, fire: (name: string) => boolean): void {
  const { duration, loop, events } = clip;
  if (!events?.length) return;
  // One lap more each way, as a division may round across a lap's edge. The window itself decides.
  const first = loop === "once" ? 0 : Math.max(0, Math.floor(from / duration) - 1);
  const last = loop === "once" ? 0 : Math.floor(to / duration) + 1;
  if (last - first > MOST_LAPS + 2)
    throw new RestpointError("limit", `One step passed over ${MOST_LAPS} laps of a clip with events. Step by less.`);
  for (let lap = first; lap <= last; lap++) {
    const back = loop === "pingpong" && lap % 2 === 1;
    for (let at = 0; at < events.length; at++) {
      const event = events[back ? events.length - 1 - at : at];
      if (!event) continue;
      const into = back ? duration - event.t : event.t;
      // The lap before has already passed the turning point.
      if (loop === "pingpong" && lap > 0 && into === 0) continue;
      const when = into === duration ? (lap + 1) * duration : lap * duration + into;
      if (when > from && when <= to && !fire(event.name)) return;
    }
  }
}
