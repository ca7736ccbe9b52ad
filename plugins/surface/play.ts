// The effect `play`, which lasts for as long as the page takes to show a change.

import type { Device } from "../device";
import type { Handler } from "../flow";
import type { Time } from "../time";

/** The payload of `play`. */
export interface Playing {
  readonly name?: string;
  readonly payload?: unknown;
}

/** The part of a surface that `play` acts on. */
export interface PlayTarget {
  readonly device: Device;
  readonly time: Time;
  /** The mounted handlers of `play`, each of which ignores the names that aren't its own. */
  readonly plays: Set<(name: unknown, payload: unknown, signal: AbortSignal) => unknown>;
}

/** The handler of `play`: it waits for the handlers of that name, and then for the animations that will end. */
export function handlePlay({ time, plays, device }: PlayTarget): Handler<Playing> {
  return async ({ name, payload }, { signal }) => {
    // Renders run in microtasks, so one task later the page shows what was committed.
    const drawn = (): Promise<void> => new Promise((resolve) => time.real.after(0, resolve));
    await drawn();
    if (signal.aborted) return;
    const playing = [...plays].map((handle) => handle(name, payload, signal)).filter(Boolean);
    if (playing.length > 0) await Promise.all(playing).then(drawn);
    const ending = (device.root?.getAnimations?.({ subtree: true }) ?? []).filter(willEnd);
    await Promise.allSettled(ending.map(({ finished }) => finished));
  };
}

/** Whether an animation is running, and has an end. */
export function willEnd({ effect, playState }: Animation): boolean {
  return playState === "running" && Number.isFinite(effect?.getComputedTiming().endTime);
}
