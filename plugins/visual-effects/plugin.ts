import { messageOf, quoteAll, RestpointError } from "../../src/core/data";
import { createPlugin } from "../../src/core/kernel";
import { devicePlugin } from "../device";
import { flowPlugin } from "../flow";
import type { rendererPlugin } from "../renderer";
import type { worldPlugin } from "../scene-tree";
import type { scenesPlugin } from "../scenes";
import { timePlugin } from "../time";
import { checkPreset, LONGEST } from "./parts";
import { Player } from "./player";
import { type EffectOptions, PRESETS, type Preset } from "./presets";
import { refuse, within } from "./style";

/** What `effectsPlugin.configure` takes. */
export interface VisualEffectsConfig {
  /** The game's own presets, by the kind of their hint. One with a built-in name replaces it. */
  readonly presets: Readonly<Record<string, Preset>>;
  /** How many visual effects play at once. One more ends the oldest. */
  readonly max: number;
}

/** `app.effects`. */
export interface VisualEffects {
  /** The names of the presets. */
  readonly names: readonly string[];
  /** How many visual effects are playing. */
  readonly playing: number;
  /** Plays a preset as its hint would. Resolves when it is over, or at once without a document. */
  play(name: string, options?: EffectOptions): Promise<void>;
  /** Ends every visual effect now. */
  clear(): void;
}

const DEFAULTS: VisualEffectsConfig = { presets: {}, max: 32 };

/** Plays hints such as "sparkle" at an element or a scene node, on an overlay. It brings no playfield with it. */
export const effectsPlugin = createPlugin("effects", {
  depends: [timePlugin, flowPlugin, devicePlugin],
  config: DEFAULTS,
  api: ({ config, require, find, log, onStop }): VisualEffects => {
    const max = within("max", config.max, 1);
    const presets = new Map<string, Preset>(Object.entries({ ...PRESETS, ...config.presets }));
    for (const [name, preset] of presets) {
      try {
        checkPreset(preset);
      } catch (error) {
        throw new RestpointError("bad-argument", `In the preset "${name}": ${messageOf(error)}`);
      }
    }
    const device = require(devicePlugin);
    const { root, window } = device;
    const scene = {
      tree: find<typeof worldPlugin>("world"),
      renderer: find<typeof rendererPlugin>("renderer"),
      scenes: find<typeof scenesPlugin>("scenes"),
    };
    const around = { log, max, time: require(timePlugin), calm: () => device.reducedMotion };
    const { fx, table } = require(flowPlugin);
    const moving = (): boolean => table.gate.busy;
    let player = root && window && new Player({ ...around, places: { root, window, moving, ...scene } });

    function play(name: string, options: EffectOptions = {}, signal?: AbortSignal): Promise<void> {
      const preset = presets.get(name) ?? refuse("name", `"${name}"`, `Use one of ${quoteAll(presets.keys())}.`);
      if (typeof options !== "object") refuse("payload", options, "Give an object, such as { target }.");
      within("scale", options.scale ?? 1, 0.01, 100);
      within("delay", options.delay ?? 0, 0, LONGEST);
      if (options.at) within("place", options.at.x + options.at.y);
      return player?.play(name, preset, options, signal) ?? Promise.resolve();
    }

    // The latest handler wins, so these come before the start, when a view adds its own.
    for (const name of presets.keys())
      onStop(fx.handle<EffectOptions | null>(name, (options, { signal }) => play(name, options ?? {}, signal)));
    onStop(() => {
      player?.clear();
      player = undefined;
    });
    return {
      names: [...presets.keys()],
      get playing() {
        return player?.count ?? 0;
      },
      play: (name, options) => play(name, options),
      clear: () => player?.clear(),
    };
  },
});
