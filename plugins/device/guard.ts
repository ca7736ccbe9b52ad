// Keeps a double tap, a held key or a mashed button from reaching a screen that the player hasn't seen yet.

import { targetOf } from "./keys";
import type { Page } from "./page";
import { type Control, createRuns, isLeftOver, type Run, type Spot } from "./runs";
import { createShields, SHIELD } from "./shields";

/** `app.device.guard`. It hears keys and pointers by itself, and is told of a gamepad's buttons. */
export interface InputGuard {
  /** Ignores the presses that continue from before now. `fromPlay` says that real-time play has just ended. */
  raise(fromPlay?: boolean): void;
  /** Lets every press through. */
  lower(): void;
  press(button: string): void;
  release(button: string): void;
  /** Whether a button that is down belongs to an earlier screen. */
  ignores(button: string): boolean;
}

/** How far from the last press the next is on the same spot, in CSS pixels. */
const REACH = { mouse: 12, finger: 48 };

/** Nobody mashes these, and two in a row are meant: they move on, or back out of two popups. */
const DELIBERATE = ["Tab", "Escape"];

function spotOf({ clientX: x, clientY: y, pointerType }: PointerEvent): Spot {
  return { x, y, reach: pointerType === "mouse" ? REACH.mouse : REACH.finger };
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** The guard of one app. It must listen before any other plugin does. */
export function createGuard({ root, window, listen }: Page): InputGuard {
  const runs = createRuns();
  const update = root && window ? createShields(root, window, runs) : () => {};
  const now = (): number => window?.performance.now() ?? 0;
  /** The run of each key, button and pointer that is down. */
  const down = new Map<string | number, Run>();
  /** The run that the browser's next mouse events come from: after a touch, they follow the release. */
  let clicking: Run | undefined;

  function press(id: string | number, control: Control, time: number): Run {
    release(id, -Infinity); // Its last release may have gone unheard.
    const run = runs.press(control, time);
    down.set(id, run);
    update();
    return run;
  }

  function release(id: string | number, time: number): Run | undefined {
    const run = down.get(id);
    if (!run) return undefined;
    down.delete(id);
    runs.release(run, time);
    update();
    return run;
  }

  function lower(): void {
    runs.clear();
    update();
  }

  /** An event that a script made is always meant. */
  function hear<E extends Event>(type: string, listener: (event: E) => unknown): void {
    listen<E>(window, type, (event) => event.isTrusted && listener(event), { capture: true });
  }

  hear<KeyboardEvent>("keydown", (event) => {
    const { code, repeat, timeStamp } = event;
    const target = targetOf(event);
    if (target && !root?.contains(target) && !target.contains(root ?? null)) return;
    if (DELIBERATE.includes(code)) lower();
    else if (isLeftOver(repeat ? down.get(code) : press(code, code, timeStamp))) swallow(event);
  });
  // Enter clicks here, by when its keydown may have put another button under it.
  hear<KeyboardEvent>("keypress", (event) => isLeftOver(down.get(event.code)) && swallow(event));
  // Space clicks as it comes up. The event goes on, since it may end an action that is held.
  hear<KeyboardEvent>("keyup", (event) => isLeftOver(release(event.code, event.timeStamp)) && event.preventDefault());

  hear<PointerEvent>("pointerdown", (event) => {
    const isOurs = (root && event.composedPath().includes(root)) || targetOf(event)?.matches(SHIELD);
    clicking = isOurs ? press(event.pointerId, spotOf(event), event.timeStamp) : undefined;
    if (isLeftOver(clicking)) swallow(event);
  });
  hear<PointerEvent>("pointerup", (event) => {
    clicking = release(event.pointerId, event.timeStamp);
  });
  hear<PointerEvent>("pointercancel", (event) => release(event.pointerId, -Infinity));
  for (const type of ["mousedown", "click", "dblclick"]) {
    // A click by a key or a screen reader has no detail.
    hear<MouseEvent>(type, (event) => event.detail > 0 && isLeftOver(clicking) && swallow(event));
  }

  return {
    lower,
    raise(fromPlay = false) {
      runs.screenChanged(now(), fromPlay);
      update();
    },
    press: (button) => void press(button, button, now()),
    release: (button) => void release(button, now()),
    ignores: (button) => isLeftOver(down.get(button)),
  };
}
