// A live game as any view meets it: one signal that it may have changed, and what a page owes it.
import type { Answer } from "../../src/core/graph";
import type { AnyPlugin, ApiOf, Log, PluginContext } from "../../src/core/kernel";
import { type Clock, clockPlugin } from "../clock";
import { devicePlugin } from "../device";
import { type FxApi, flowPlugin, type Table } from "../flow";
import { lifecyclePlugin } from "../lifecycle";
import { type Model, modelPlugin } from "../model";
import { timePlugin } from "../time";
import type { InShell } from "./in-shell";
import { type Playing, type PlayTarget, playHandler } from "./play";
import { watchPointers } from "./pointers";

/** Something that follows the app. */
export interface Watcher {
  look(): void;
}

/** Gives the words for a message id, or the id itself if it has none. */
export type Say = (id: string) => string;

/** How a view puts things to its player. */
export interface Wording {
  readonly say: Say;
  /** The language that it says them in, if the game has chosen one. */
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
  /** The gate has been asked. If its rules read the time, the watchers will look again soon. */
  asked(): void;
  /** The view replaces it whenever any of its words change. */
  wording: Wording;
  /** The words for a message id, or the id itself if it has none. */
  say(id: string): string;
  /** Has the watchers look again. */
  changed(): void;
  /** Counts the calls of `changed`. */
  revision: number;
  /** How the last export or import went, which a notice tells. */
  transfer: Transfer | undefined;
  /** Takes a stale slot back. It never rejects: a failure is kept as `stuck`. */
  takeOver(keep?: "mine"): Promise<void>;
  /** Why a stale slot could not be taken back. */
  stuck: { readonly error: unknown } | undefined;
  /** The gate has been closed for longer than a blink, so a control that it would not take must not look enabled. */
  readonly waiting: boolean;
  /** It is a match, and a popup of its shell lies over it. */
  readonly covered: boolean;
  /** The match that it shows, if it is a shell. */
  match?: InShell | undefined;
  /** The end of the last match that it showed. The next one waits for that, since the two may share a slot. */
  matchStopped?: Promise<void>;
  find<P extends AnyPlugin>(plugin: P | P["name"]): ApiOf<P> | undefined;
  on(pluginEvent: string, listener: (payload: never) => unknown): () => void;
  /** Each looks, once for a burst of changes, when the state, the gate or the save's status may have changed. */
  readonly watchers: Set<Watcher>;
}

/** The plugins that a surface stands on. */
export const SURFACE_NEEDS = [timePlugin, lifecyclePlugin, modelPlugin, clockPlugin, flowPlugin, devicePlugin] as const;

type Context = Pick<
  PluginContext<(typeof SURFACE_NEEDS)[number], object, object>,
  "require" | "find" | "log" | "onOptional" | "onStop"
>;

/** The plugin events after which a view may have something new to show. */
const CHANGE_SIGNALS = [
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

/** How often a verdict that depends on the time is looked at again, in milliseconds. */
const RECHECK = 250;

/** How long controls keep their look while a transition runs, in milliseconds. */
const BLINK = 300;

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
  let cancelBlink: (() => void) | undefined;
  let blinked = false;

  function timeBlink(): void {
    if (flow.table.gate.busy && !flow.halted) {
      cancelBlink ??= time.source.after(BLINK, () => {
        blinked = true;
        changed();
      });
      return;
    }
    cancelBlink?.();
    cancelBlink = undefined;
    blinked = false;
  }

  function changed(): void {
    surface.revision++;
    if (queued) return;
    queued = true;
    queueMicrotask(() => {
      queued = false;
      timeBlink();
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
    players: new Set(),
    revision: 0,
    legal: { answers: [], revision: -1 },
    transfer: undefined,
    stuck: undefined,
    get waiting() {
      return flow.halted !== undefined || (blinked && flow.table.gate.busy);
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
  for (const pluginEvent of CHANGE_SIGNALS) onOptional(pluginEvent, changed);
  onStop(() => cancelRecheck?.());
  onStop(() => cancelBlink?.());
  onStop(() => surface.matchStopped);
  return surface;
}

/** Ties a game to its page until it stops: a stale save pauses it, and `play`, `wait` and `over` follow the page. */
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

  onStop(fx.handle<Playing>("play", playHandler(surface)));
  onStop(
    fx.handle<{ ms: number }>(
      "wait",
      ({ ms }, { signal }) =>
        new Promise<void>((resolve) => signal.addEventListener("abort", time.real.after(ms, resolve))),
    ),
  );
  if (root) onStop(watchPointers(root.ownerDocument, table.gate.pointer));
}
