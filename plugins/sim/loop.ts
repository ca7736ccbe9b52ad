// `app.sim`: turns frames into ticks, and shows the ticking session to a view and to bots.
import { DEVELOPMENT, type DeepReadonly, RestpointError } from "../../src/core/data";
import { findRest } from "../../src/core/graph";
import type { FlowApi } from "../flow";
import type { Lifecycle } from "../lifecycle";
import type { Model } from "../model";
import type { FrameInfo, Time } from "../time";
import { type Actions, sortedActions } from "./actions";
import { Driver } from "./driver";
import { SimRun } from "./run";
import { findShared } from "./shared";
import { type Smoothed, Smoother } from "./smooth";

/** A copy of a sim for a bot to try moves on. Nothing that it does reaches the game. */
export interface SimFork<Session = unknown>
  extends Pick<SimRun<Session>, "session" | "tick" | "posts" | "step" | "close"> {
  fork(): SimFork<Session>;
}

/** One of the people at this device, who are counted in the order of their seats. */
export interface Person {
  readonly seat: string;
  readonly index: number;
  readonly count: number;
}

/** Gives a tick its actions. In a game with seats it is asked for each person, and gives only theirs. */
export type Source = (person?: Person) => Iterable<string>;

/** How the sim of an online match is faring. */
export interface SimConnection {
  /** Milliseconds to the server and back. */
  readonly roundTrip: number;
  /** How many ticks pass before this player's own input counts. */
  readonly delay: number;
  /** How often it has gone back, and the most ticks that it has run again at once. */
  readonly rollbacks: number;
  readonly deepest: number;
}

/** `app.sim`. */
export interface Sim<Session = unknown> {
  /** Whether the game rests at a node with a sim. */
  readonly active: boolean;
  /** The session as of the last tick. It is read-only. Read it afresh each time. */
  readonly session: DeepReadonly<Session>;
  /** How many ticks have run since the node was entered. */
  readonly tick: number;
  /** How far the present frame is from the last tick to the next, from 0 to 1. */
  readonly alpha: number;
  /** The game was opened in mid-level, or its ticks failed, and it waits for `resume` or for any action. */
  readonly waiting: boolean;
  /** Only the sim of an online match has it. */
  readonly connection?: SimConnection;
  resume(): void;
  /** Runs ticks with these actions held, whatever the pause, until one posts. Returns how many ran. */
  step(actions?: Actions, ticks?: number): number;
  fork(): SimFork<Session>;
  /** Follows a number, or the numbers in an object, blended between ticks. One that moves further than `jump` isn't. */
  smooth<T>(select: (session: DeepReadonly<Session>) => T, options?: { readonly jump?: number }): Smoothed<T>;
  /** Sets what gives each live tick its actions, until the returned function is called. The latest source wins. */
  control(source: Source): () => void;
}

/** What the loop depends on. */
export interface LoopParts {
  readonly time: Time;
  readonly lifecycle: Lifecycle;
  readonly model: Model;
  readonly flow: FlowApi;
  /** A frame has run, with or without ticks. */
  onFrame(): void;
  /** The object at this path is in two places of the session. Called once at most, and never in production. */
  onSharedObject(at: string): void;
  onBotError(seat: string, error: unknown): void;
}

/**
 * The reason to pause that is held when a level goes on from an earlier point: after a load, or after its ticks failed.
 */
const LOADED = "loaded";
/** A frame catches up on at most this many seconds of real time. After a longer stall the game just runs late. */
const MAX_CATCH_UP_SECONDS = 0.25;
const COMMIT_SECONDS = 5;
/** Sixty frames of 1000 / 60 ms must make sixty ticks, whatever the rounding. */
const EPSILON = 1e-6;

/** `app.sim`, with the callbacks through which its plugin passes on the app's events. */
export interface Loop {
  readonly sim: Sim;
  /** Starts or stops the frames, after a change of the rest node or of the pause. */
  update(): void;
  onRest(): void;
  onError(): void;
  onBegin(): void;
  stop(): void;
}

/** The loop of one app. */
export function createLoop({ time, lifecycle, model, flow, onFrame, onSharedObject, onBotError }: LoopParts): Loop {
  const driver = new Driver(flow, model);
  let sources: Source[] = [];
  /** What each bot holds. */
  const held: Record<string, Iterable<string>> = {};
  let stopFrames: (() => void) | undefined;
  /** The time since the last tick, in ticks. */
  let accumulator = 0;
  let lastTick = 0;
  let commit: "none" | "begun" | "failed" = "none";
  let checksSharing = DEVELOPMENT;

  /** What the people hold, by seat if the game has seats. */
  function sample(): Actions {
    const source = sources.at(-1);
    const people = model.world.match?.seats.filter((seat) => !Object.hasOwn(driver.port.bots, seat));
    if (!people) return source?.() ?? [];
    return Object.fromEntries(
      people.map((seat, index) => [seat, source?.({ seat, index, count: people.length }) ?? []]),
    );
  }

  function withBots(people: Actions): Actions {
    const { match, player } = model.world;
    for (const seat of match?.seats ?? []) {
      const bot = Object.hasOwn(driver.port.bots, seat) ? driver.port.bots[seat] : undefined;
      try {
        const chosen = bot?.hold?.({ seat, player, session: sim.session, tick: sim.tick });
        if (chosen) held[seat] = sortedActions(chosen);
      } catch (error) {
        held[seat] = [];
        onBotError(seat, error);
      }
    }
    return match ? ({ ...held, ...people } as Actions) : people; // In a match, the people's are by seat too.
  }

  function frame({ delta, realDelta }: FrameInfo): void {
    if (sim.waiting && sortedActions(sample()).length > 0) sim.resume();
    const { at } = flow;
    if (!at?.def.sim || flow.gate.busy || delta === 0) return;
    const { rate } = at.def.sim;
    accumulator += (delta / 1000) * Math.min(1, (MAX_CATCH_UP_SECONDS * 1000) / realDelta) * rate;
    for (; accumulator >= 1 - EPSILON && flow.at === at && !lifecycle.paused; accumulator--) {
      if (driver.tick(1, withBots(sample())) === 0) break;
      if (sim.tick % Math.ceil(COMMIT_SECONDS * rate) === 0) driver.port.commitTicks();
    }
    accumulator = Math.min(accumulator, 1 - 2 * EPSILON);
    onFrame();
  }

  const sim: Sim = {
    get active() {
      return flow.at?.def.sim !== undefined;
    },
    get session() {
      return driver.present?.session ?? flow.state.session;
    },
    get tick() {
      return driver.uncommittedRun?.tick ?? model.world.position.sim?.tick ?? 0;
    },
    get alpha() {
      return Math.max(0, Math.min(1, accumulator));
    },
    get waiting() {
      return lifecycle.reasons().includes(LOADED);
    },
    resume: () => lifecycle.resume(LOADED),
    step: (actions, ticks = 1) => driver.tick(ticks, actions),
    fork() {
      const { at } = flow;
      if (!at?.def.sim) throw new RestpointError("bad-argument", `There is no sim at "${flow.state.path}" to fork.`);
      return driver.uncommittedRun?.fork() ?? new SimRun(at, model.world);
    },
    smooth(select, { jump = Infinity } = {}) {
      driver.beforeLast = () => smoother.capture();
      return smoother.follow(select, jump);
    },
    control(source) {
      sources = [...sources, source];
      return () => {
        sources = sources.filter((other) => other !== source);
      };
    },
  };
  const smoother = new Smoother(sim);
  driver.beforeCommit = (session) => {
    commit = "begun";
    const at = checksSharing ? findShared(session) : undefined;
    if (at === undefined) return;
    checksSharing = false;
    onSharedObject(at);
  };

  function update(): void {
    const { active, tick } = sim;
    if (!active && !flow.gate.busy) sim.resume();
    // The level has begun again, so values from the last attempt must not be blended in.
    if (active && (tick === 0 || tick < lastTick)) smoother.reset();
    if (active) lastTick = tick;
    const wanted = active && lifecycle.reasons().every((reason) => reason === LOADED);
    if (wanted) stopFrames ??= time.onFrame(frame, { first: true });
    else {
      stopFrames?.();
      stopFrames = undefined;
    }
  }

  return {
    sim,
    update,
    onError() {
      if (commit === "begun") commit = "failed";
    },
    onRest() {
      const failed = commit === "failed";
      commit = "none";
      // Left to run, the same ticks would fail again, on every frame.
      if (failed && sim.active) {
        smoother.reset();
        lifecycle.pause(LOADED);
      }
      update();
    },
    onBegin() {
      driver.drop();
      smoother.reset();
      // Pause even with no committed tick: an edge from a pause menu can lead back into a level that is in mid-play.
      lifecycle[findRest(model.game.graph, model.world.position)?.def.sim ? "pause" : "resume"](LOADED);
    },
    stop() {
      driver.port.commitTicks();
      driver.drop();
      stopFrames?.();
    },
  };
}
