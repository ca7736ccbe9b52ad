// The surface: a running app as a Preact or React view reads it, with one signal that it may have changed.
import type { Answer } from "../../src/core/graph";
import type { AnyPlugin, ApiOf, Log, PluginContext } from "../../src/core/kernel";
import { type Clock, clockPlugin } from "../clock";
import { devicePlugin } from "../device";
import { type FxApi, flowPlugin, type Table } from "../flow";
import { lifecyclePlugin } from "../lifecycle";
import { type Model, modelPlugin } from "../model";
import { timePlugin } from "../time";
import type { InShell } from "./in-shell";
import { handlePlay, type Playing, type PlayTarget } from "./play";
import { watchPointers } from "./pointers";

/** A subscriber. `look` is called when the app may have changed. */
export interface Watcher {
  look(): void;
}

/** Gives the words for a message id, or the id itself if it has none. */
export type Say = (id: string) => string;

/** The words that a view shows its player. */
export interface Wording {
  readonly say: Say;
  /** Their language, if the game has chosen one. */
  readonly language?: string | undefined;
  /** The game's component for a line about a save. */
  readonly describe?: ((save: { readonly player: never }) => unknown) | undefined;
}

/** How the last export or import went. `before` is the file of the game that an import replaced. */
export type Transfer = { readonly error: unknown } | { readonly before: string | undefined };

/** The app, as a view sees it. */
export interface Surface extends PlayTarget {
  readonly table: Table;
  readonly fx: FxApi;
  readonly model: Model;
  readonly clock: Clock;
  readonly log: Log;
  /** The gate's legal answers, and the `revision` at which they were last listed. */
  legal: { readonly answers: readonly Answer[]; readonly revision: number };
  /** Call it after asking the gate. If a rule read the time, it schedules another check by the watchers. */
  asked(): void;
  /** The view replaces it whenever any of its words change. */
  wording: Wording;
  /** The words for a message id, or the id itself if it has none. */
  say(id: string): string;
  /** Notifies the watchers, in a microtask. */
  changed(): void;
  /** Counts the calls of `changed`. */
  revision: number;
  /** How the last export or import went, for a notice to show. */
  transfer: Transfer | undefined;
  /** Takes the save slot back from another tab. It never rejects: a failure is kept as `stuck`. */
  takeOver(keep?: "mine"): Promise<void>;
  /** Why the last `takeOver` failed. */
  stuck: { readonly error: unknown } | undefined;
  /** The flow has halted, or has been busy for over `BUSY_GRACE`, so controls that it would refuse must look disabled. */
  readonly waiting: boolean;
  /** Whether this app is a match that a popup of its shell covers. */
  readonly covered: boolean;
  /** The match that it shows, if it is a shell. */
  match?: InShell | undefined;
  /** Resolves once the last match that it showed has stopped. The next one waits for that, since the two may share a slot. */
  matchStopped?: Promise<void>;
  find<P extends AnyPlugin>(plugin: P | P["name"]): ApiOf<P> | undefined;
  on(pluginEvent: string, listener: (payload: never) => unknown): () => void;
  /** Each is notified, once for a burst of changes, when the state, the gate or the save's status may have changed. */
  readonly watchers: Set<Watcher>;
}

/** The plugins that a surface depends on. */
export const SURFACE_NEEDS = [timePlugin, lifecyclePlugin, modelPlugin, clockPlugin, flowPlugin, devicePlugin] as const;

type Context = Pick<
  PluginContext<(typeof SURFACE_NEEDS)[number], object, object>,
  "require" | "find" | "log" | "onOptional" | "onStop"
>;

/** The plugin events after which a view may have something new to show. */
const CHANGED_BY = [
  "flow:state",
  "flow:rest",
  "flow:seat",
  "flow:halt",
  "model:status",
  "cloud:status",
  "clock:wake",
  "lifecycle:change",
  "device:preference",
  "i18n:change",
];

/** How often a verdict that depends on the time is checked again, in milliseconds. */
const RECHECK = 250;

/** How long controls keep their look while a transition runs, in milliseconds. */
const BUSY_GRACE = 300;

/** The reason for which a match is paused under a popup of its shell. */
export const COVERED = "covered";

/** The surface of a plugin's app. */
export function createSurface({ require, find, log, onOptional, onStop }: Context): Surface {
  const flow = require(flowPlugin);
  const time = require(timePlugin);
  const model = require(modelPlugin);
  let queued = false;
  let cancelRecheck: (() => void) | undefined;

  const lifecycle = require(lifecyclePlugin);
  let cancelGrace: (() => void) | undefined;
  let graceOver = false;

  function timeGrace(): void {
    if (flow.table.gate.busy && !flow.halted) {
      cancelGrace ??= time.source.after(BUSY_GRACE, () => {
        graceOver = true;
        changed();
      });
      return;
    }
    cancelGrace?.();
    cancelGrace = undefined;
    graceOver = false;
  }

  function changed(): void {
    surface.revision++;
    if (queued) return;
    queued = true;
    queueMicrotask(() => {
      queued = false;
      timeGrace();
      for (const watcher of surface.watchers) watcher.look();
    });
  }

  const surface: Surface = {
    ...{ find, log, time, model, changed },
    table: flow.table,
    fx: flow.fx,
    clock: require(clockPlugin),
    device: require(devicePlugin),
    on: onOptional,
    watchers: new Set(),
    plays: new Set(),
    revision: 0,
    legal: { answers: [], revision: -1 },
    transfer: undefined,
    stuck: undefined,
    get waiting() {
      return flow.halted !== undefined || (graceOver && flow.table.gate.busy);
    },
    get covered() {
      return lifecycle.reasons().includes(COVERED);
    },
    wording: { say: String },
    say: (id) => surface.wording.say(id),
    asked() {
      if (cancelRecheck || !flow.gate.timed) return;
      cancelRecheck = time.source.after(RECHECK, () => {
        cancelRecheck = undefined;
        changed();
      });
    },
    async takeOver(keep) {
      await model.store.takeOver(keep).catch((error) => {
        surface.stuck = { error };
        changed();
      });
    },
  };
  for (const pluginEvent of CHANGED_BY) onOptional(pluginEvent, changed);
  onStop(() => cancelRecheck?.());
  onStop(() => cancelGrace?.());
  onStop(() => surface.matchStopped);
  return surface;
}

/** Until the app stops: pauses it while its save is stale, handles `play` and `wait`, and tells the gate of pointers. */
export function connectSurface(surface: Surface, { require, onStop }: Context): void {
  const { model, device, fx, time, table } = surface;
  const { root, window, listen } = device;

  function pauseIfStale(): void {
    const stale = model.store.status().state === "stale";
    if (!stale) surface.stuck = undefined;
    require(lifecyclePlugin)[stale ? "pause" : "resume"]("stale");
  }
  surface.on("model:status", pauseIfStale);
  pauseIfStale();
  // Not on becoming visible: two windows side by side are both visible.
  listen(window, "focus", () => {
    const { state, ahead } = model.store.status();
    // With moves that the slot lacks, the choice is the player's.
    if (state === "stale" && !ahead) surface.takeOver();
  });

  onStop(fx.handle<Playing>("play", handlePlay(surface)));
  onStop(
    fx.handle<{ ms: number }>(
      "wait",
      ({ ms }, { signal }) =>
        new Promise<void>((resolve) => signal.addEventListener("abort", time.real.after(ms, resolve))),
    ),
  );
  if (root) onStop(watchPointers(root.ownerDocument, table.gate.pointer));
}
