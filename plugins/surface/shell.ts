// A match inside a shell. It is an app of its own, on the shell's save, clock and preferences.
import { deferred, hashText, type Json } from "../../src/core/data";
import { type AnyPlugin, createPlugin } from "../../src/core/kernel";
import { devicePlugin } from "../device";
import { type FlowApi, flowPlugin } from "../flow";
import { type Lifecycle, lifecyclePlugin } from "../lifecycle";
import { type Model, modelPlugin } from "../model";
import { timePlugin } from "../time";
import type { InShell, MatchApp } from "./in-shell";
import { type LocalMatch, localOptions } from "./local-match";
import { COVERED, type Surface } from "./surface";

/** What a shell gets in its inbox, once, when a match is over. */
export interface MatchResult<Result = Json, Seat = string> {
  /** The `id` of a match on this device, or the code of one online. */
  id: string;
  /** The seats of the people at this device. */
  seats: Seat[];
  result: Result;
  online: boolean;
}

/** As much of a game as a shell needs to keep its matches. */
export interface MatchGame {
  readonly id: string;
}

/** As much of a match on a server as a shell needs. */
export interface ServerMatch {
  readonly code: string;
  "~start"(): { readonly plugins: readonly AnyPlugin[] };
}

/** A match's key in its shell's save. A local one includes the seed, so a shell that is started over gets new keys. */
export function matchKey({ model }: Surface, game: MatchGame, match: LocalMatch | Pick<ServerMatch, "code">): string {
  return "code" in match
    ? `online-${match.code}`
    : `match-${hashText(JSON.stringify([model.world.seed, game.id, `${match.id}`]))}`;
}

/** What a match starts with. */
export interface MatchStartOptions {
  readonly root: Element | undefined;
  readonly plugins: readonly AnyPlugin[];
}

/** How a shell starts a match, and hears of its end. */
export interface ShellSetup {
  readonly game: MatchGame;
  readonly of: LocalMatch | ServerMatch;
  /** The type of the event that carries the result. */
  readonly event: string;
  readonly root: Element | undefined;
  start(options: MatchStartOptions): Promise<MatchApp>;
}

/** Starts a match inside the shell of `surface`. */
export function runInShell(surface: Surface, { game, of, event, root, start }: ShellSetup): InShell {
  const online = "code" in of;
  const id = online ? of.code : `${of.id}`;
  const key = matchKey(surface, game, of);
  const { device, time, log, find } = surface;
  const shell = find(flowPlugin) as FlowApi; // Every app has these two.
  const shellLifecycle = find(lifecyclePlugin) as Lifecycle;
  let cover: ReturnType<typeof deferred<void>> | undefined;
  const { saves } = surface.model;
  let stopped = false;
  let app: MatchApp | undefined;
  /** The match's plugins, which run well before its start is over if it opens with an animation or a bot's move. */
  let inner: { readonly flow: FlowApi; readonly lifecycle: Lifecycle } | undefined;

  function syncPauses(): void {
    inner?.lifecycle[cover ? "pause" : "resume"](COVERED);
    inner?.lifecycle[shellLifecycle.paused ? "pause" : "resume"]("shell");
  }

  async function postResult({ table: { match } }: FlowApi, { store }: Model): Promise<void> {
    // A spectator has no result to keep.
    if (match?.result === undefined || (online && match.seat === null)) return;
    const seats = online ? [match.seat] : match.players.flatMap(({ seat, bot }) => (bot ? [] : seat));
    // The match is saved first, so that the shell never has the result of a match that goes on.
    if (store.status().state === "saving") await store.flush().catch(() => {});
    // A shell that has stopped gets the result when it next shows this match.
    if (shell.halted || surface.model.saves !== saves) return;
    shell.inbox.post({ type: event, payload: { id, seats, result: match.result, online } }, { once: key });
  }

  const link = createPlugin("~shell", {
    depends: [lifecyclePlugin, modelPlugin, flowPlugin],
    start({ require, onOptional, onStop }) {
      const flow = require(flowPlugin);
      inner = { flow, lifecycle: require(lifecyclePlugin) };
      for (const pluginEvent of ["flow:rest", "flow:seat"])
        onOptional(pluginEvent, () => postResult(flow, require(modelPlugin)));
      // The shell's notices show the match's problems too.
      for (const pluginEvent of ["model:status", "flow:halt"]) onOptional(pluginEvent, surface.changed);
      onStop(surface.on("lifecycle:change", syncPauses));
      syncPauses();
    },
  });
  const plugins = [
    // A match on a server keeps the server's time.
    ...(online ? [] : [timePlugin.configure({ source: time.source })]),
    devicePlugin.configure({ shell: { device, find } }),
    link,
  ];

  const started = Promise.resolve(surface.matchStopped).then(async () => {
    if (stopped) throw shell.halted ?? new Error("The match was left before it began.");
    const own = online ? of["~start"]() : { ...localOptions(surface, key, of, match.uncovered), plugins: [] };
    app = await start({ ...own, root, plugins: [...own.plugins, ...plugins] });
    surface.changed();
    return app;
  });
  started.catch((error) => stopped || log.error("ui:match-failed", { id, error }));

  const match: InShell = {
    game,
    started,
    get app() {
      return app;
    },
    cover(covered) {
      if (!covered) cover?.resolve();
      cover = covered ? (cover ?? deferred()) : undefined;
      syncPauses();
    },
    async uncovered() {
      while (cover) await cover.promise;
    },
    stop() {
      stopped = true;
      // Its start waits for a rest point at which no bot is to move, and that may be far off.
      if (!app) inner?.flow.stop();
      if (surface.match === match) surface.match = undefined;
      surface.changed();
      surface.matchStopped = started.then((running) => running.stop()).catch(() => {}); // The match has logged the error.
      return surface.matchStopped;
    },
  };
  surface.match = match;
  return match;
}
