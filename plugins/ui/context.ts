// What every component on the screen can reach, and the hook that all the others are built on.
import { createContext } from "preact";
import { useContext, useLayoutEffect, useMemo, useReducer, useRef } from "preact/hooks";
import { RestpointError } from "../../src/core/data";
import type { AnyPlugin, ApiOf, PluginEventsOf } from "../../src/core/kernel";
import type { Read as AnyRead, Surface as AnySurface, Watcher } from "../surface";
import type { Target } from "./drag/targets";
import type { Layer } from "./stage/layers";
import type { View } from "./view";

/** The app, as the screen sees it. */
export interface Surface extends AnySurface {
  readonly view: View;
  /** The line that is shown for a moment, such as why a button is disabled. */
  toast: { readonly text: string } | undefined;
  /** Whether `Cards` has measured the cards for the render that is under way. */
  measured: boolean;
  /** A cache of the `Drop`s in the page. Each change clears it, and the first `Drag` that needs it fills it. */
  targets: readonly Target[] | undefined;
}

/** Holds the surface. */
export const SurfaceContext = createContext<Surface | undefined>(undefined);

/** Holds whether the screen around a component lies under a popup. */
export const CoveredContext = createContext(false);

/** Holds the screen around a component. */
export const LayerContext = createContext<Layer | undefined>(undefined);

/** The surface around this component. */
export function useSurface(): Surface {
  const surface = useContext(SurfaceContext);
  if (!surface)
    throw new RestpointError("bad-argument", "This component works only inside a screen of a restpoint view.");
  return surface;
}

/** Whether the screen around this component lies beneath a popup. */
export function useCovered(): boolean {
  return useContext(CoveredContext);
}

/** Calls `listener` on each plugin event of this name, for as long as the component is mounted. */
export function usePluginEvent<P extends AnyPlugin, Name extends keyof PluginEventsOf<P> & string>(
  _plugin: P,
  pluginEvent: Name,
  listener: (payload: PluginEventsOf<P>[Name]) => unknown,
): void {
  const { on } = useSurface();
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => on(pluginEvent, (payload) => latest.current(payload)), [on, pluginEvent]);
}

/** The API of a plugin if the view has it. It goes by name, so that the plugin's code stays out of the download. */
export function useOptionalPlugin<P extends AnyPlugin>(
  name: P["name"],
  ...pluginEvents: (keyof PluginEventsOf<P> & string)[]
): ApiOf<P> | undefined {
  const { find, on } = useSurface();
  const [, render] = useReducer((count: number, _: undefined) => count + 1, 0);
  useLayoutEffect(() => {
    const stops = pluginEvents.map((pluginEvent) => on(pluginEvent, () => render(undefined)));
    return () => {
      for (const stop of stops) stop();
    };
  }, [on, pluginEvents.join()]);
  return find<P>(name);
}

/** The API of a plugin that the view lists. The component renders again on each of the plugin events named. */
export function usePlugin<P extends AnyPlugin>(
  plugin: P,
  ...pluginEvents: (keyof PluginEventsOf<P> & string)[]
): ApiOf<P> {
  const api = useOptionalPlugin<P>(plugin.name, ...pluginEvents);
  if (api !== undefined) return api;
  throw new RestpointError(
    "bad-plugin",
    `This screen needs the "${plugin.name}" plugin. Add it to the view's \`plugins\`.`,
  );
}

type Read<T, Given> = AnyRead<T, Given, Surface>;

/** The subscription of one `useWatch`. Thousands may run after each move, so each is one object with no closures. */
class Watch<T, Given> implements Watcher {
  value: T | undefined;
  read!: Read<T, Given>;
  given!: Given;
  same!: (a: T, b: T) => boolean;
  readonly #surface: Surface;
  readonly #render: (action: undefined) => void;

  constructor(surface: Surface, render: (action: undefined) => void) {
    this.#surface = surface;
    this.#render = render;
  }

  look(): void {
    const last = this.value as T; // The first render has set it.
    try {
      const next = this.read(this.#surface, last, this.given);
      if (next === last || this.same(last, next)) return;
    } catch {
      // Its parent may be about to remove it. If not, the render throws this where it can be shown.
    }
    this.#render(undefined);
  }
}

/**
 * Reads a value from the app, and renders again when it is no longer `same`. A hook that a long list has in every row
 * should share one `read` and pass it `given`, since loading each row's own closure from memory takes longer than running it.
 */
export function useWatch<T, Given = undefined>(
  read: Read<T, Given>,
  same: (a: T, b: T) => boolean = Object.is,
  given = undefined as Given, // A `read` that has a `Given` comes with one.
): T {
  const surface = useSurface();
  const [, render] = useReducer((count: number, _: undefined) => count + 1, 0);
  const watch = useMemo(() => new Watch<T, Given>(surface, render), [surface]);
  const value = read(surface, watch.value, given);
  Object.assign(watch, { read, given, same, value });

  useLayoutEffect(() => {
    surface.watchers.add(watch);
    return () => void surface.watchers.delete(watch);
  }, [watch]);
  return value;
}
