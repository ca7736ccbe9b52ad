/** @jsxImportSource preact */
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type Surface, useSurface, useWatch } from "./context";

const TOAST_MS = 3000;

/** Calls `listener` when the player begins a press of any kind, and returns the function that stops listening. */
function onPress(surface: Surface, listener: () => void): () => void {
  const view = surface.device.root?.ownerDocument.defaultView;
  const hear = (press: { isTrusted?: boolean; detail?: number; repeat?: boolean }): void => {
    // A pointer's click only ends its press, which may be the very one that was refused.
    if (!press.repeat && !(press.isTrusted && press.detail)) listener();
  };
  const types = ["pointerdown", "keydown", "click"];
  for (const type of types) view?.addEventListener(type, hear, true);
  const stop = surface.on("input:press", hear);
  return () => {
    for (const type of types) view?.removeEventListener(type, hear, true);
    stop();
  };
}

/** The line that says why a press was refused. It disappears after a moment, or at the next press. */
export function Toast(): VNode {
  const surface = useSurface();
  const toast = useWatch(() => surface.toast);
  useLayoutEffect(() => {
    if (!toast) return;
    const end = (): void => {
      if (surface.toast === toast) surface.toast = undefined;
      surface.changed();
    };
    // Hide it when the device is passed on, since a reason may reveal the last player's cards.
    const endOnPass = (): unknown => surface.table.match?.handTo !== undefined && end();
    const stops = [surface.time.source.after(TOAST_MS, end), onPress(surface, end), surface.on("flow:rest", endOnPass)];
    return () => {
      for (const stop of stops) stop();
    };
  }, [toast]);
  // A screen reader announces only a live region that was there before its words.
  return (
    <div class="rp-toasts" aria-live="polite">
      {toast && <p class="rp-toast">{toast.text}</p>}
    </div>
  );
}
