// Puts plugins together: checks their order, starts them, and stops them in reverse.
import { deferred, RestpointError } from "../data";
import { type Bus, createBus } from "./bus";
import type { Log } from "./log";
import type { AnyPlugin, ApiOf, PluginContext, PluginSpec } from "./plugin";

type Spec = PluginSpec<AnyPlugin, Record<string, unknown>, object, unknown>;
type Task = () => unknown;

/** The plugins of one app. */
export interface Kernel {
  readonly apis: ReadonlyMap<string, unknown>;
  readonly on: Bus["on"];
  require<P extends AnyPlugin>(plugin: P): ApiOf<P>;
  /** Starts each plugin in order. If one fails, those that had started are stopped. */
  start(): Promise<void>;
  /** Stops every plugin in reverse order, then throws the first failure, if any. */
  stop(): Promise<void>;
}

function refuse(message: string): never {
  throw new RestpointError("bad-plugin", message);
}

/** One plugin for each name. A plugin that is listed again keeps its place and takes the later config. */
function merge(plugins: readonly AnyPlugin[], reserved: readonly string[]): Map<string, AnyPlugin> {
  const byName = new Map<string, AnyPlugin>();
  for (const plugin of plugins) {
    if (!plugin?.spec) refuse("`plugins` holds something that is no plugin. Make each one with createPlugin.");
    const { name, spec, config } = plugin;
    const earlier = byName.get(name);
    if (reserved.includes(name)) refuse(`Plugin "${name}" would hide app.${name}. Give it another name.`);
    if (earlier && earlier.spec !== spec) refuse(`Two different plugins are named "${name}". Rename one.`);
    byName.set(name, earlier ? { name, spec, config: { ...earlier.config, ...config } } : plugin);
  }
  return byName;
}

/** The plugins that must come before this one. */
export function dependenciesOf({ spec }: AnyPlugin): readonly AnyPlugin[] {
  return (spec as Spec).depends ?? []; // Only `createPlugin` makes plugins.
}

function checkOrder(byName: ReadonlyMap<string, AnyPlugin>): void {
  const earlier = new Set<string>();
  for (const [name, plugin] of byName) {
    for (const { name: needed } of dependenciesOf(plugin).filter((each) => !earlier.has(each.name))) {
      const fix = byName.has(needed) ? "comes after it. Move it earlier in" : "is missing. Add it before this one in";
      refuse(`Plugin "${name}" depends on "${needed}", which ${fix} \`plugins\`.`);
    }
    earlier.add(name);
  }
}

/** Makes each plugin's API and hooks. `reserved` holds the names that the app itself uses. */
export function createKernel(plugins: readonly AnyPlugin[], log: Log, reserved: readonly string[]): Kernel {
  const byName = merge(plugins, reserved);
  checkOrder(byName);
  const bus = createBus(log);
  const apis = new Map<string, unknown>();
  const lifecycles: { name: string; starts: Task[]; stops: Task[] }[] = [];
  let started = 0;
  let stopping: Promise<void> | undefined;

  for (const plugin of byName.values()) {
    const { name } = plugin;
    const spec = plugin.spec as Spec; // Only `createPlugin` makes plugins.
    const depends = dependenciesOf(plugin).map((each) => each.name);
    const lifecycle = { name, starts: [] as Task[], stops: [] as Task[] };
    const context: PluginContext<AnyPlugin, Record<string, unknown>, object> = {
      config: { ...spec.config, ...plugin.config },
      log,
      emit: bus.emit,
      heard: bus.heard,
      on: bus.on,
      onOptional: bus.on,
      onStart: (task) => void lifecycle.starts.push(task),
      onStop: (task) => void lifecycle.stops.unshift(task),
      find: (other) => apis.get(typeof other === "string" ? other : other.name),
      require: (other) =>
        depends.includes(other.name)
          ? apis.get(other.name)
          : refuse(`Plugin "${name}" requires "${other.name}" without listing it. Add it to \`depends\`.`),
    };
    const full = { ...context, api: spec.api?.(context) };
    apis.set(name, full.api);
    for (const [event, hook] of Object.entries(spec.hooks?.(full) ?? {})) if (hook) bus.on(event, hook);
    if (spec.start) context.onStart(() => spec.start?.(full));
    if (spec.stop) context.onStop(() => spec.stop?.(full));
    lifecycles.push(lifecycle);
  }

  async function stopAll(): Promise<void> {
    const errors: unknown[] = [];
    for (const { name, stops } of lifecycles.slice(0, started).reverse()) {
      for (const task of stops) {
        try {
          await task();
        } catch (error) {
          log.error("plugin:stop-failed", { plugin: name, error });
          errors.push(error);
        }
      }
    }
    bus.clear();
    if (errors.length > 0) throw errors[0];
  }

  function stop(): Promise<void> {
    if (stopping) return stopping;
    // The first task runs at once and may call `stop` itself, so the promise is in place before it.
    const { promise, resolve } = deferred();
    stopping = promise;
    resolve(stopAll());
    return stopping;
  }

  return {
    apis,
    on: bus.on,
    require: (plugin) => apis.get(plugin.name),
    stop,
    async start() {
      try {
        for (const { starts, stops } of lifecycles) {
          // If a plugin fails to start, only the stop tasks that it added while starting are run. So set its others aside.
          const onceStarted = stops.splice(0);
          started++;
          for (const task of starts) await task();
          stops.push(...onceStarted);
        }
      } catch (error) {
        await stop().catch(() => {}); // It is in the log, and the failure to start is the cause.
        throw error;
      }
    },
  };
}
