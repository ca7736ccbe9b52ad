import { type } from "../../src/core/data";
import { createPlugin } from "../../src/core/kernel";
import { lifecyclePlugin } from "../lifecycle";
import { modelPlugin } from "../model";
import { createGuard, type InputGuard } from "./guard";
import type { Page } from "./page";
import { createPreferences, type Preferences } from "./preferences";

export { CONTROLS, isGameKey, isInReach, targetOf } from "./keys";
export { listenTo } from "./listen-to";
export { supersedes, whenReleased } from "./release";
export { createPreferences, type Preferences };

const CALM = "(prefers-reduced-motion: reduce)";

/** The app that shows a match. */
export interface Shell {
  readonly device: Device;
  /** The API of one of its plugins, if it has that. */
  find(name: string): unknown;
}

/** `app.device`. Without a document, `root` and `window` are undefined, and every screen plugin is inert. */
export interface Device extends Page {
  /** In a match that a shell shows, the shell's. */
  readonly preferences: Preferences;
  /** Whether this is such a match. */
  readonly inShell: boolean;
  readonly shell: Shell | undefined;
  /** Whether the player has asked for less motion, in the preference `reducedMotion` or else of their system. */
  readonly reducedMotion: boolean;
  /** Keeps presses that continue from one screen away from the next. */
  readonly guard: InputGuard;
}

/** What every screen plugin depends on: the page, the device's preferences, and a pause while the tab is hidden. */
export const devicePlugin = createPlugin("device", {
  depends: [lifecyclePlugin, modelPlugin],
  config: { root: undefined as Element | undefined, shell: undefined as Shell | undefined },
  events: type<{ "device:preference": { readonly key: string } }>(),
  api: ({ config: { root, shell }, require, log, emit, onStop }): Device => {
    const window = root?.ownerDocument.defaultView ?? undefined;
    const { id } = require(modelPlugin).game;
    const preferences = shell?.device.preferences ?? createPreferences(id, window, log);
    onStop(preferences.watch((key) => emit("device:preference", { key })));
    const calm = window?.matchMedia?.(CALM);
    const removers = new Set<() => void>();
    onStop(() => {
      for (const remove of removers) remove();
    });
    const listen: Device["listen"] = (target, type, listener, options) => {
      const untyped = listener as EventListener; // The caller knows which events go by this name.
      const remove = (): void => {
        removers.delete(remove);
        target?.removeEventListener(type, untyped, options);
      };
      target?.addEventListener(type, untyped, options);
      removers.add(remove);
      return remove;
    };
    const guard = shell?.device.guard ?? createGuard({ root, window, listen });
    if (!shell) onStop(guard.lower);
    return {
      root,
      window,
      preferences,
      shell,
      inShell: shell !== undefined,
      get reducedMotion() {
        return (preferences.get("reducedMotion") ?? calm?.matches) === true;
      },
      listen,
      guard,
    };
  },
  start: ({ api: { root, window, listen }, require, emit }) => {
    listen(window?.matchMedia?.(CALM), "change", () => emit("device:preference", { key: "reducedMotion" }));
    const document = root?.ownerDocument;
    const follow = (): void => require(lifecyclePlugin)[document?.hidden ? "pause" : "resume"]("hidden");
    listen(document, "visibilitychange", follow);
    follow();
  },
});
