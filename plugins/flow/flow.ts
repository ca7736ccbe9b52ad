// `app.flow`: creates the runner and its observers, and connects them.
import { deferred } from "../../src/core/data";
import { type Effect, hashWorld, type NodePlace, type World } from "../../src/core/graph";
import type { On } from "../../src/core/kernel";
import type { Clock } from "../clock";
import type { Lifecycle } from "../lifecycle";
import { type Bookmark, type Model, type SaveStatus, toBookmark } from "../model";
import type { Time } from "../time";
import { Display } from "./display";
import { createEntryDelays } from "./entry-delays";
import { Effects, type FxApi, type Handlers, type Mode } from "./fx";
import { createGate } from "./gate";
import { holdPresses } from "./held-press";
import { NO_HISTORY, type UndoOptions } from "./history/history";
import { Recorder, type Recording } from "./history/recorder";
import { Undo } from "./history/undo";
import { createInbox, type Inbox } from "./inbox";
import type { Ticker } from "./job";
import { LiveHost } from "./live-host";
import type { Observer } from "./observer";
import { createPacer } from "./pacer";
import type { Committed, FlowPluginEvents, Reporter } from "./plugin-events";
import { Runner } from "./runner";
import { saveTo } from "./saving";
import { createSeating, type SeatingConfig } from "./seats/seating";
import { observeTimeouts } from "./seats/timeouts";
import type { Table } from "./table";
import { type RouteStep, walk } from "./walk";

/** How the flow plugin is set up. */
export interface FlowConfig extends SeatingConfig {
  readonly mode: Mode;
  readonly retries: number;
  readonly undo: UndoOptions | undefined;
  readonly effects: Handlers;
  /** The longest, in milliseconds, that a cosmetic effect can hold the game up. */
  readonly cosmeticTimeout: number;
  /** Makes the API. A match that is played on a server brings its own. */
  create(config: FlowConfig, parts: FlowParts): FlowApi;
}

/** What a sim may ask of the runner. */
export interface TickerPort {
  /** Whether ticks may run now. */
  readonly open: boolean;
  readonly bots: SeatingConfig["seats"];
  /** Commits the ticks so far. */
  commitTicks(): void;
  release(hints: readonly Effect[]): void;
}

/** `app.flow`, before a game's types are put on it. */
export interface FlowApi extends Table {
  /** The game as the screen shows it: as one seat sees it, if it has seats or secrets. */
  readonly table: Table;
  readonly inbox: Inbox;
  readonly fx: FxApi;
  readonly mode: Mode;
  /** The rest node that the game is at, or was at last. */
  readonly at: NodePlace | undefined;
  /** The promise of the running graph: it resolves on stop, and rejects on a failure inside `safeNode`. */
  run(): Promise<void>;
  /** Resolves once the game is at rest with nothing due. */
  idle(): Promise<void>;
  walk(route: Iterable<RouteStep>): Promise<void>;
  seenBy(seat: string | null): Committed;
  hash(): string;
  bookmark(): Bookmark;
  restore(bookmark: Bookmark): Promise<void>;
  recording(): Recording;
  /** Starts the graph, and resolves once there is something to show. `launch` calls it. */
  begin(): Promise<void>;
  /** Takes nothing more, for good. The plugin calls it as the app stops. */
  stop(): void;
  /** Connects a sim to the runner. The sim plugin calls it. */
  attach(ticker: Ticker): TickerPort;
  /** The match runs on a server. This app then has only one seat's view of it, and no hash, bookmarks or recording. */
  readonly remote?: true;
  /** For this plugin's own files. A remote match has none. */
  readonly "~runner"?: Runner;
}

/** What the flow plugin depends on. */
export interface FlowParts {
  readonly time: Time;
  readonly lifecycle: Lifecycle;
  readonly model: Model;
  readonly clock: Clock;
  readonly reporter: Reporter;
  readonly on: On<
    FlowPluginEvents & { "model:status": SaveStatus; "lifecycle:change": unknown } & Record<
        "clock:wake" | "model:read" | "model:replace",
        undefined
      >
  >;
  readonly onStart: (task: () => unknown) => void;
}

/** Adds an observer of the runner, and returns the function that removes it. It does nothing in a remote match. */
export function observeFlow(flow: Pick<FlowApi, "~runner">, observer: Observer): () => void {
  const observers = flow["~runner"]?.observers ?? [];
  observers.push(observer);
  return () => void (observers.includes(observer) && observers.splice(observers.indexOf(observer), 1));
}

/** The API of one app's flow plugin. */
export function createFlow(config: FlowConfig, parts: FlowParts): FlowApi {
  const { mode, retries, cosmeticTimeout: timeout } = config;
  const { time, lifecycle, model, clock, reporter, on } = parts;
  const { log } = reporter;
  const hidden = (): boolean => lifecycle.reasons().includes("hidden");
  const shownSeat = (): string | null | undefined => (mode === "live" ? seating?.table.seat : undefined);
  const effects = new Effects(
    { mode, handlers: config.effects, timeout, time: time.source, hidden, shownSeat },
    reporter,
  );
  const display = new Display(model, reporter, effects);
  const delays = createEntryDelays(model.store, mode, () => runner.wakeWaiters());
  const { freezing } = model;
  const hosts = { display, effects, retries, freezing, now: clock.now, controller: new AbortController() };
  const pacer = createPacer(mode, time.real, log);
  const runner: Runner = new Runner({
    model,
    clock,
    delays,
    pacer,
    reporter,
    hostFor: (job) => new LiveHost(hosts, job),
  });

  const undo = config.undo && new Undo(model, config.undo, log);
  const recorder = new Recorder(model, clock, () => (undo ? undo.state : NO_HISTORY));
  const { graph } = model.game;
  const changed = (): void => reporter.emit("flow:seat", undefined);
  const seated = Object.keys(config.seats).length > 0 || graph.match.seats || graph.match.secrets;
  const seating = seated
    ? createSeating(config, {
        runner,
        model,
        clock,
        lifecycle,
        mode,
        log,
        changed,
        real: time.real,
        unfiltered: () => unfilteredTable,
      })
    : undefined;
  const bots = seating?.bots;
  const timeouts = graph.timeouts ? observeTimeouts(runner, model, clock, lifecycle) : undefined;
  // The display comes after every observer that keeps a record, since its listeners may restore a bookmark. The seats'
  // table is last, so that the device is passed on only after its holder has seen the last edge.
  const observers = [saveTo(model), undo, recorder, timeouts, bots, display, seating?.table];
  runner.observers.push(...observers.filter((each) => each !== undefined));
  if (timeouts) on("lifecycle:change", () => runner.runDue());

  const gate = createGate({ runner, model, clock, display, delays, log, bots });
  const inbox = createInbox(runner, model, clock);
  on("clock:wake", () => runner.runDue());
  on("model:read", () => runner.commitTicks());
  on("model:replace", () => runner.begin());
  on("model:status", delays.saveChanged);
  // A stale tab stops, since moves made in it would be lost when the player went back to the other tab.
  function suspendIfStale({ state, error }: SaveStatus): void {
    if (mode === "live" && state === "stale" && error) runner.suspend(error);
  }
  on("model:status", suspendIfStale);
  parts.onStart(() => display.show(model.world, model.world.position.path));

  function committedWorld(): World {
    runner.commitTicks();
    return model.world;
  }

  async function idle(): Promise<void> {
    for (let waiting = runner.idle(); waiting; waiting = runner.idle()) await waiting;
  }

  const api: FlowApi = {
    gate,
    inbox,
    mode,
    idle,
    on,
    fx: { handle: effects.handle, skip: effects.skip },
    "~runner": runner,
    get table() {
      return seating?.table ?? unfilteredTable;
    },
    seenBy: (seat) => seating?.seenBy(seat) ?? display.state,
    get state() {
      return display.state;
    },
    get position() {
      return display.position;
    },
    get at() {
      return runner.at;
    },
    get halted() {
      return runner.halted;
    },
    stop: () => runner.stop(),
    run: () => runner.done.promise,
    walk: (route) => walk({ runner, model, clock, display, delays, gate, inbox, on }, route),
    hash: () => hashWorld(committedWorld()),
    bookmark: () => toBookmark(committedWorld(), model.game),
    recording() {
      runner.commitTicks();
      return recorder.export();
    },
    async restore(bookmark) {
      if (runner.halted?.code === "stopped") throw runner.halted;
      model.restore(bookmark);
      await idle();
    },
    async begin() {
      // The start normally waits until the game is idle. It ends early if the store fails, since a barrier would wait
      // for ever, and the app must show its notices and offer an export.
      const endEarly = deferred();
      const stopListening = on("model:status", ({ error }) => error && endEarly.resolve());
      // It also ends early if a saved event runs an effect whose handler can only be registered after the start.
      effects.handlerWait = () => {
        if (mode === "fast" || !runner.at) return undefined;
        endEarly.resolve();
        return time.real;
      };
      runner.begin();
      suspendIfStale(model.store.status());
      // A player needn't wait for a bot before seeing the game.
      if (!(mode === "live" && bots?.isThinking())) await Promise.race([idle(), endEarly.promise]);
      stopListening();
      effects.handlerWait = undefined;
      if (runner.halted && !runner.at) throw runner.halted;
      // With the first snapshot written, the first move is a quick append. A failure shows in the status.
      if (model.store.status().state === "saving") await model.store.flush().catch(() => {});
    },
    attach(ticker) {
      runner.ticker = ticker;
      return {
        get open() {
          return runner.status === "playing" && !runner.busy && model.world.result === undefined;
        },
        bots: config.seats,
        commitTicks: () => runner.commitTicks(),
        release: (hints) => effects.release(hints),
      };
    },
  };
  const unfilteredTable: Table = Object.create(api, { gate: { value: holdPresses(api, graph) } });
  return api;
}
