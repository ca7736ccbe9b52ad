// What a plugin is.
import type { Tag } from "../data";
import type { Log } from "./log";

/** Any plugin, as the kernel sees it. */
export interface AnyPlugin {
  readonly name: string;
  readonly spec: object;
  readonly config: object;
  readonly "~types"?: { readonly api: unknown; readonly events: object };
}

/** A named part of an app. Its API appears as `app[name]`. */
export interface Plugin<Name extends string = string, Api = unknown, Events extends object = object, Config = object>
  extends AnyPlugin {
  readonly name: Name;
  readonly "~types"?: { readonly api: Api; readonly events: Events };
  /** The same plugin with some of its config replaced. */
  configure(config: Partial<Config>): Plugin<Name, Api, Events, Config>;
}

/** The API of a plugin. */
export type ApiOf<P extends AnyPlugin> = NonNullable<P["~types"]>["api"];

/** The events of some plugins and of all that they depend on, by name. */
export type PluginEventsOf<P extends AnyPlugin> = (
  P extends unknown
    ? (events: NonNullable<P["~types"]>["events"]) => void
    : never
) extends (events: infer All extends object) => void
  ? All
  : object;

/** The APIs of some plugins, by name. */
export type ApisOf<P extends AnyPlugin> = { readonly [Each in P as Each["name"]]: ApiOf<Each> };

/** Sends one of `Events`. */
export type Emit<Events> = <Name extends keyof Events & string>(event: Name, payload: Events[Name]) => void;

/** Listens to one of `Events`, and returns the function that stops listening. */
export type On<Events> = <Name extends keyof Events & string>(
  event: Name,
  listener: (payload: Events[Name]) => unknown,
) => () => void;

/** What each function of a plugin receives. */
export interface PluginContext<Depends extends AnyPlugin, Events, Config> {
  readonly config: Config;
  readonly log: Log;
  /** The API of a plugin listed in `depends`. */
  readonly require: <P extends Depends>(plugin: P) => ApiOf<P>;
  /**
   * The API of a plugin that the app may or may not have. Inside `api`, only earlier plugins are found. Asking by
   * name, `find<typeof audioPlugin>("audio")`, keeps that plugin's code out of the download.
   */
  readonly find: <P extends AnyPlugin>(plugin: P | P["name"]) => ApiOf<P> | undefined;
  readonly emit: Emit<Events>;
  /** Whether anything listens to an event. */
  readonly heard: (event: keyof Events & string) => boolean;
  readonly on: On<Events & PluginEventsOf<Depends>>;
  /** `on`, for an event of a plugin that the app may or may not have. */
  readonly onOptional: (event: string, listener: (payload: never) => unknown) => () => void;
  /** Runs `task` when the app starts, after the plugins before this one have started. */
  readonly onStart: (task: () => unknown) => void;
  /** Runs `task` when the app stops, before the plugins before this one stop. */
  readonly onStop: (task: () => unknown) => void;
}

type Hooks<Events> = { readonly [Name in keyof Events]?: (payload: Events[Name]) => unknown };

/** The parts of a plugin, all optional. */
export interface PluginSpec<Depends extends AnyPlugin, Events, Config, Api> {
  /** Plugins that must come before this one. */
  readonly depends?: readonly Depends[];
  /** The default config. */
  readonly config?: Config;
  /** The events that it emits: `type<{ "shop:sold": { id: string } }>()`. */
  readonly events?: Tag<Events>;
  /** Makes the API, once for each app. State belongs in this closure. */
  readonly api?: (context: PluginContext<Depends, Events, Config>) => Api;
  /** Listeners for its own events and those of its dependencies. */
  readonly hooks?: (
    context: PluginContext<Depends, Events, Config> & { readonly api: Api },
  ) => Hooks<Events & PluginEventsOf<Depends>>;
  readonly start?: (context: PluginContext<Depends, Events, Config> & { readonly api: Api }) => unknown;
  readonly stop?: (context: PluginContext<Depends, Events, Config> & { readonly api: Api }) => unknown;
}

/** Defines a plugin. The definition holds no state, so any number of apps can use it. */
export function createPlugin<
  const Name extends string,
  Depends extends AnyPlugin = never,
  Events extends object = object,
  Config extends object = object,
  Api = undefined,
>(
  name: Name,
  spec: PluginSpec<Depends, Events, Config, Api>,
): Plugin<Name, Api, Events & PluginEventsOf<Depends>, Config> {
  const withConfig = (config: object): Plugin<Name, Api, Events & PluginEventsOf<Depends>, Config> => ({
    name,
    spec,
    config,
    configure: (more) => withConfig({ ...config, ...more }),
  });
  return withConfig({});
}
