import { RestpointError, type } from "../../src/core/data";
import { createPlugin, type Plugin } from "../../src/core/kernel";
import { devicePlugin } from "../device";
import { type Committed, flowPlugin } from "../flow";
import { lifecyclePlugin } from "../lifecycle";
import type { Sim, simPlugin } from "../sim";
import { timePlugin } from "../time";
import type { DisplayList } from "./draw/commands";
import type { InputSources } from "./input";
import { createSceneTree, type SceneTree, type SceneTreeConfig } from "./scene-tree";

// These plugins come later, so they are asked for by name, and only once a node reads input.
type Keys = Plugin<"input", Pick<InputSources, "held">>;
type Pointing = Plugin<"renderer", { readonly pointer: ReturnType<InputSources["pointer"]> }>;

const config: SceneTreeConfig = { width: 1280, height: 720, background: undefined, resources: {} };

/** The scene tree. It asks for frames only while something in it moves or has changed. */
export const worldPlugin = createPlugin("world", {
  depends: [timePlugin, lifecyclePlugin, flowPlugin, devicePlugin],
  config,
  events: type<{
    /** There is a new picture. Its commands are reused by the next one. */
    "world:frame": DisplayList;
  }>(),
  api: ({ config, require, find, log, emit, heard, onOptional, onStop }): SceneTree => {
    const { table } = require(flowPlugin);
    const device = require(devicePlugin);
    const sim = find<typeof simPlugin>("sim");
    let shown = { tick: -1, of: table.state, state: table.state };
    // The session is changed in place, so each tick gets a state of its own to be told apart by.
    const ticking = ({ tick, session }: Sim): Committed => {
      const { state } = table;
      if (session === state.session) return state;
      // A rollback arrives at the same tick with another session.
      if (shown.tick !== tick || shown.of !== state || shown.state.session !== session)
        shown = { tick, of: state, state: { ...state, session } };
      return shown.state;
    };
    const [tree, stop] = createSceneTree(config, {
      time: require(timePlugin),
      log,
      state: () => (sim ? ticking(sim) : table.state),
      reducedMotion: () => device.reducedMotion,
      held(action) {
        const input = find<Keys>("input");
        if (input) return input.held(action);
        const advice = "Add `inputPlugin` with that action to the view's `plugins`.";
        throw new RestpointError("bad-plugin", `A scene asks whether "${action}" is held. ${advice}`);
      },
      pointer: () => find<Pointing>("renderer")?.pointer,
      watched: () => heard("world:frame"),
      show: (list) => emit("world:frame", list),
    });
    onOptional("sim:frame", tree.invalidate);
    for (const pluginEvent of ["input:press", "input:release", "input:refused"])
      onOptional(pluginEvent, (payload) => {
        tree._inputChanged();
        tree.context.events.emit(pluginEvent, payload);
      });
    onStop(stop);
    return tree;
  },
  hooks: ({ api }) => ({
    "flow:state": api.invalidate,
    "flow:seat": api.invalidate,
    "flow:hint": ({ kind, payload }) => api.context.events.emit(kind, payload),
    "lifecycle:change": api.invalidate,
    "device:preference": api.invalidate,
  }),
});
