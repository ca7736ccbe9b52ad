// Plays the exit animation of a screen or popup. Its components have unmounted by then, so only inert DOM remains.
import { willEnd } from "../../surface";

/** Call it as `sheet` is unmounted. It puts the element back for as long as the animation in its `--rp-leave` runs. */
export function animateExit(sheet: HTMLElement, window: Window): void {
  const outer = sheet.matches(".rp-popup") ? sheet.parentElement : sheet;
  const stage = outer?.parentElement;
  if (!outer?.getAnimations || !window.getComputedStyle(outer).getPropertyValue("--rp-leave")) return;
  const { scrollTop } = sheet;
  queueMicrotask(async () => {
    if (!stage?.isConnected) return;
    for (const name of ["role", "aria-modal"]) sheet.removeAttribute(name);
    Object.assign(outer, { inert: true }).setAttribute("aria-hidden", "true");
    outer.setAttribute("data-rp-leaving", "");
    // Insert it before the active screen or popup, which must stay last in the page.
    [...stage.querySelectorAll(":scope>.rp-screen,:scope>.rp-backdrop:not(.rp-stale)")].at(-1)?.before(outer);
    sheet.scrollTop = scrollTop;
    const own = outer.getAnimations().filter(willEnd);
    // Putting it back has restarted the entry animations inside it.
    for (const each of outer.getAnimations({ subtree: true }).filter(willEnd)) if (!own.includes(each)) each.finish();
    await Promise.allSettled(own.map(({ finished }) => finished));
    outer.remove();
  });
}
