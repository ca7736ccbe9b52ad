// Detects a double click on a `dropOnTap` `Drag`. The first click moves the card, so the second would hit the one beneath.
import type { Surface } from "../context";

/** A touch screen may not count its taps, so two that are this close make a double one too. */
export const DOUBLE_TAP = { ms: 300, px: 24 };

const firstTaps = new WeakMap<Surface, MouseEvent>();

/** Whether a player's click is the second of a double one. If not, and it `drops`, it may be the first. */
export function isSecondTap(surface: Surface, click: MouseEvent, drops: boolean): boolean {
  const first = firstTaps.get(surface);
  firstTaps.delete(surface);
  if (!click.isTrusted) return false;
  const isSecond =
    first !== undefined &&
    Math.hypot(click.clientX - first.clientX, click.clientY - first.clientY) < DOUBLE_TAP.px &&
    (click.detail === 2 || click.timeStamp - first.timeStamp < DOUBLE_TAP.ms);
  if (drops && !isSecond) firstTaps.set(surface, click);
  return isSecond;
}
