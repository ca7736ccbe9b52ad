/** @jsxImportSource preact */
import { createPlugin } from "../../src/core/kernel";
import { devicePlugin } from "../device";
import { optionalI18n } from "../i18n";
import type { RefusedPress } from "../input";
import { importSave, onFileDrop, sayWith, upload } from "../notices";
import { type Surface as AnySurface, connectSurface, createSurface, SURFACE_NEEDS } from "../surface";
import { type Surface, SurfaceContext } from "./context";
import { CornerMute } from "./controls/mute-button";
import { KeepingNotices, Notices, PassDevice, SaveFileButtons, SaveProblem, SaveRow, StaleCover } from "./shared";
import { mount } from "./stage/mount";
import { Stage } from "./stage/stage";
import { Toast } from "./toast";
import { explainVerdict } from "./verdicts";
import type { View } from "./view";

/** Shows a view in the DOM. Without a root it is inert. */
export const uiPlugin = createPlugin("ui", {
  depends: SURFACE_NEEDS,
  config: {} as { readonly view: View }, // `defineView` gives it.
  api: ({ require }) => ({
    root: require(devicePlugin).root,
    /** For tests and the inspector, which find a shell's match through it. */
    "~surface": undefined as AnySurface | undefined,
    /** The parts of the notices that the ready-made screens show too. */
    saves: { SaveFileButtons, SaveProblem, SaveRow, upload },
  }),
  start: (context) => {
    const { config, api, find, on, onStop } = context;
    const { view } = config;
    const { root } = api;
    if (!root) return;
    const own = { view, toast: undefined, measured: false, targets: undefined };
    const surface: Surface = Object.assign(createSurface(context), own);
    const { device } = surface;
    api["~surface"] = surface;
    connectSurface(surface, context);
    // This watcher runs first, so the cache is clear before any `Drag` reads it.
    surface.watchers.add({ look: () => Object.assign(surface, { targets: undefined }) });

    const ownWords = sayWith(view.words);
    const followLanguage = (): void => {
      const i18n = find(optionalI18n);
      surface.wording = {
        say: (id) => (i18n?.has(id) ? i18n.t(id) : ownWords(id)),
        get language() {
          return i18n?.language;
        },
        describe: view.describe,
      };
    };
    surface.on("i18n:change", followLanguage);
    followLanguage();
    surface.on("input:refused", ({ quiet, repeat, verdict }: RefusedPress) => {
      if (!quiet && !repeat) explainVerdict(surface, verdict);
    });
    on("flow:refused", (verdict) => explainVerdict(surface, verdict));

    if (!device.shell) onFileDrop(device, (read) => importSave(surface, read));

    // The theme's CSS follows the system's setting. This attribute overrides it with the player's preference.
    const markMotion = (reduced: unknown): void =>
      typeof reduced === "boolean"
        ? root.setAttribute("data-rp-motion", reduced ? "reduced" : "full")
        : root.removeAttribute("data-rp-motion");
    const followMotion = (): void => markMotion(device.preferences.get("reducedMotion"));
    on("device:preference", followMotion);
    followMotion();
    onStop(() => markMotion(undefined));

    for (const [kind, handler] of Object.entries(view.effects)) onStop(surface.fx.handle(kind, handler));
    const Underlay = view.allScenes[0]?.Underlay;
    onStop(
      mount(
        root,
        <SurfaceContext value={surface}>
          {!device.shell && (
            <Notices>
              <KeepingNotices />
            </Notices>
          )}
          {Underlay && <Underlay />}
          <Stage />
          <PassDevice />
          {!device.shell?.find("audio") && <CornerMute />}
          <StaleCover />
          <Toast />
        </SurfaceContext>,
      ),
    );
  },
});
