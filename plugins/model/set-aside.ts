// Events that kept failing are retried each time that their save opens, so a release that fixes the bug fixes the
// saves.
import { isPlainObject } from "../../src/core/data";
import type { Posted, Timer } from "../../src/core/graph";
import type { Save } from "./save";

/** The timer that an event came from, if it did. */
function timerOf({ at, type, payload: delivered }: Posted): Timer | undefined {
  if (!isPlainObject(delivered) || delivered["now"] !== at || typeof delivered["late"] !== "number") return undefined;
  const { id, payload } = delivered;
  return { at, type, ...(typeof id === "string" && { id }), ...(payload !== undefined && { payload }) };
}

/** `save` with the events that were set aside back among its timers and in its inbox, ahead of those that wait. */
export function withEventsRetried(save: Save): Save {
  if (save.setAside.length === 0) return save;
  const { world } = save;
  const ids = new Set(world.timers.map(({ id }) => id));
  const timers: Timer[] = [];
  const posts: Posted[] = [];
  for (const { error: _, ...event } of save.setAside.toReversed()) {
    const timer = timerOf(event);
    if (!timer) posts.push(event);
    // A later timer with the same id has replaced it.
    else if (timer.id === undefined || !ids.has(timer.id)) timers.push(timer);
    ids.add(timer?.id);
  }
  return {
    ...save,
    setAside: [],
    world: {
      ...world,
      timers: [...timers.reverse(), ...world.timers].sort((a, b) => a.at - b.at),
      inbox: [...posts.reverse(), ...world.inbox],
    },
  };
}
