// Keeps the last thing that the main pointer did over an element.
import type { Device } from "../device";
import type { Time } from "../time";

const MOVES = ["pointermove", "pointerdown", "pointerup"] as const;
const ENDS = ["pointerleave", "pointercancel"] as const;

/**
 * Gives `changed` each event of the pointer while it is over `element`, and `undefined` when it goes.
 * A release waits for the frame after its press, so that the shortest tap is seen.
 */
export function trackPointer(
  element: HTMLElement,
  { window, listen }: Device,
  time: Time,
  changed: (event: PointerEvent | undefined) => void,
): void {
  let latest: PointerEvent | undefined;
  let given: PointerEvent | undefined;
  let stopWaiting: (() => void) | undefined;

  function give(): void {
    if (given === latest || (stopWaiting && !latest?.buttons)) return;
    given = latest;
    changed(given);
  }

  function note(event: PointerEvent, over: boolean): void {
    // A second finger doesn't take the first one's place.
    if (!event.isPrimary && event.pointerType === "touch") return;
    latest = over ? event : undefined;
    give();
    if (event.type !== "pointerdown") return;
    // The scene tree has asked for its frame by now, and so reads the press first.
    stopWaiting?.();
    stopWaiting = time.onFrame(() => {
      stopWaiting?.();
      stopWaiting = undefined;
      give();
    });
  }

  for (const type of MOVES) listen<PointerEvent>(element, type, (event) => note(event, true));
  for (const type of ENDS) listen<PointerEvent>(element, type, (event) => note(event, false));
  // An element that moves to another screen under the pointer is never told that it has left.
  const elsewhere = (event: PointerEvent): unknown => event.composedPath().includes(element) || note(event, false);
  listen(window, "pointerup", elsewhere, { capture: true });
}
