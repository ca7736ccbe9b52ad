import { type } from "../../src/core/data";
import type { Answer } from "../../src/core/graph";
import { createPlugin } from "../../src/core/kernel";
import { devicePlugin } from "../device";
import { flowPlugin } from "../flow";
import { lifecyclePlugin } from "../lifecycle";
import { connectBack } from "./back";
import { type HapticPattern, vibrate } from "./haptics";

/** `app.platform`. */
export interface Platform {
  /** False on an iPhone, and in a frame that is not allowed it. */
  readonly canFullscreen: boolean;
  readonly fullscreen: boolean;
  /** Call it from a click or a key. Resolves to whether the game is now fullscreen. */
  setFullscreen(on: boolean): Promise<boolean>;
  /** Vibrates, unless the preference `haptics` is false. */
  haptic(pattern?: HapticPattern): void;
  /** Asks the browser never to evict the saves, and resolves to whether it agreed. */
  persist(): Promise<boolean>;
}

/** How the platform plugin is set up. */
export interface PlatformConfig {
  /** What the back button says. Of a list, the first that the gate takes is sent. */
  readonly back: Answer | readonly Answer[];
  readonly pauseOnBlur: boolean;
}

const config: PlatformConfig = { back: [{ intent: "close" }, { intent: "back" }], pauseOnBlur: true };

/** Fits the game into the browser: focus, leaving, the back button, fullscreen, vibration and lasting storage. */
export const platformPlugin = createPlugin("platform", {
  depends: [lifecyclePlugin, flowPlugin, devicePlugin],
  config,
  events: type<{ "platform:fullscreen": { readonly fullscreen: boolean } }>(),
  api: ({ require, log }): Platform => {
    const { root, window, preferences } = require(devicePlugin);
    const document = root?.ownerDocument;
    const fullscreen = (): boolean => Boolean(root && document?.fullscreenElement?.contains(root));
    return {
      canFullscreen: document?.fullscreenEnabled === true,
      get fullscreen() {
        return fullscreen();
      },
      async setFullscreen(on) {
        // A fullscreen body loses the page's background and its scrolling.
        const element = root === document?.body ? document?.documentElement : root;
        try {
          if (on !== fullscreen()) await (on ? element?.requestFullscreen() : document?.exitFullscreen());
        } catch (error) {
          log.warn("platform:fullscreen-refused", { error });
        }
        return fullscreen();
      },
      haptic(pattern = "light") {
        if (preferences.get("haptics") !== false) vibrate(window?.navigator, pattern);
      },
      persist: async () => (await window?.navigator.storage?.persist?.().catch(() => false)) ?? false,
    };
  },
  start: ({ api, config: { back, pauseOnBlur }, require, emit, on, onStop }) => {
    const device = require(devicePlugin);
    const { root, window, listen } = device;
    if (!root || !window) return;
    const { pause, resume } = require(lifecyclePlugin);
    const { fx, table } = require(flowPlugin);
    const { gate } = table;

    // A pause flushes the save.
    listen(window, "pagehide", () => pause("pagehide"));
    listen(window, "pageshow", () => resume("pagehide"));
    if (pauseOnBlur) {
      listen(window, "blur", () => pause("blur"));
      // A touch in a frame doesn't always give it the focus.
      for (const type of ["focus", "pointerdown"]) listen(window, type, () => resume("blur"));
    }
    listen(window.document, "fullscreenchange", () => emit("platform:fullscreen", { fullscreen: api.fullscreen }));
    onStop(fx.handle<{ pattern: HapticPattern }>("haptic", ({ pattern }) => api.haptic(pattern)));

    const button = connectBack(window, device, { root, gate, answers: back });
    // The gate opens once the listeners of a rest point are done.
    let running = true;
    const soon = (): void => queueMicrotask(() => running && button.update());
    on("flow:rest", soon);
    on("lifecycle:change", soon);
    onStop(() => {
      running = false;
      button.stop();
    });
    soon();
  },
});
