import { RestpointError, type } from "../../src/core/data";
import type { SimDef } from "../../src/core/graph";
import { createPlugin } from "../../src/core/kernel";
import { flowPlugin } from "../flow";
import { lifecyclePlugin } from "../lifecycle";
import { modelPlugin } from "../model";
import { timePlugin } from "../time";
import { createLoop } from "./loop";
import type { SimSpec } from "./sim";

export { type Actions, NOTHING, sameActions, sortedActions } from "./actions";
export { commitJob } from "./driver";
export type { Loop, LoopParts, Person, Sim, SimFork, Source } from "./loop";
export { SimRun } from "./run";
export type { Attachment, SeatInput, SimContext, TickInput } from "./sim";
export { Smoother } from "./smooth";
export { type Change, Timeline } from "./timeline";

/** Ticks the sim of the rest node that the game is at. A game that has a sim gets it without asking. */
export const simPlugin = createPlugin("sim", {
  depends: [timePlugin, lifecyclePlugin, modelPlugin, flowPlugin],
  // A match on a server brings its own loop.
  config: { loop: createLoop },
  events: type<{ "sim:frame": undefined }>(),
  api: ({ config, require, log, emit, on, onStop }) => {
    const flow = require(flowPlugin);
    const { sim, update, onRest, onError, onBegin, stop } = config.loop({
      time: require(timePlugin),
      lifecycle: require(lifecyclePlugin),
      model: require(modelPlugin),
      flow,
      onFrame: () => emit("sim:frame", undefined),
      onBotError: (seat, error) => log.error("flow:bot-failed", { path: flow.state.path, seat, error }),
      onSharedObject: (at) =>
        log.warn("sim:shared-object", {
          at,
          advice: "A commit makes two objects of it. Copy it, or refer to it by an id.",
        }),
    });
    on("flow:begin", onBegin);
    on("flow:rest", onRest);
    on("flow:error", ({ retry }) => {
      if (!retry) onError();
    });
    on("lifecycle:change", update);
    onStop(stop);
    return sim;
  },
});

/** Defines a fixed-step simulation for a rest node's `sim`. Written inside `defineNode`, it knows the game's state. */
export function defineSim<Session, Player>(
  spec: SimSpec<{ player: Player; session: Session }, Session>,
): SimDef<{ player: Player; session: Session }> {
  const { rate = 60, step } = spec;
  if (typeof step !== "function") throw new RestpointError("bad-argument", "A sim needs a `step` function.");
  if (!(rate >= 1 && rate <= 1000))
    throw new RestpointError("bad-argument", `A sim's \`rate\` is ${rate}, and must be from 1 to 1000 ticks a second.`);
  return { rate, step, plugin: simPlugin };
}
