// The runner: gives `advance` one input at a time, and tells its observers the result of each.
import { deferred, RestpointError } from "../../src/core/data";
import {
  type Advanced,
  advance,
  diffWorlds,
  type Ended,
  findRest,
  type NodePlace,
  nextEvent,
  nextMoment,
  type Posted,
  type Refusal,
  restingAt,
  type World,
  withPosts,
} from "../../src/core/graph";
import type { Clock } from "../clock";
import type { Model } from "../model";
import type { EntryDelays, Wait } from "./entry-delays";
import type { HistoryState } from "./history/history";
import { createStep, type Job, type Ticker } from "./job";
import type { LiveHost } from "./live-host";
import { Mailbox } from "./mailbox";
import type { Observer } from "./observer";
import type { Pacer } from "./pacer";
import type { Reporter } from "./plugin-events";

/** What a runner is made from. */
export interface RunnerSetup {
  readonly model: Model;
  readonly clock: Clock;
  readonly delays: EntryDelays;
  readonly pacer: Pacer;
  readonly reporter: Reporter;
  hostFor(job: Job): LiveHost;
}

/** The running graph of one app. */
export class Runner {
  /** They are called in this order. */
  readonly observers: Observer[] = [];
  /** Resolves on stop, and rejects on a failure that ends the game. */
  readonly done = deferred();
  /** The rest node that the game is at, or was at last. */
  at: NodePlace | undefined;
  /** While `replaying`, only the jobs that the replay submits are run. An error says why the game has halted. */
  status: "new" | "playing" | "replaying" | RestpointError = "new";
  /** Set by the sim plugin. */
  ticker: Ticker | undefined;
  readonly #setup: RunnerSetup;
  readonly #mailbox = new Mailbox(
    (count) => this.#takeNext(count),
    () => this.#idle(),
  );
  readonly #waiters: (() => void)[] = [];
  /** A job that has been submitted and not begun, such as an answer that a listener gave. */
  #queued: Job | undefined;
  /** While a transition is under way, the posts that have come since it began. */
  #posts: Posted[] | undefined;

  constructor(setup: RunnerSetup) {
    this.#setup = setup;
    this.done.promise.catch(() => {}); // The failure is in the log too, so a game needn't be awaiting this.
  }

  /** Why the game has halted, if it has. `begin` clears it, unless the game has stopped. */
  get halted(): RestpointError | undefined {
    return typeof this.status === "string" ? undefined : this.status;
  }

  /** Whether a transition is under way, or has ended and waits to enter its rest node. */
  get running(): boolean {
    return this.#mailbox.held;
  }

  /** Whether no person can move: the runner is closed, or only bots are in turn. */
  get busy(): boolean {
    return this.closed || this.observers.some((observer) => observer.holdsTurn?.());
  }

  /** Whether it would take no answer from anybody. */
  get closed(): boolean {
    if (this.running || this.#queued || this.halted || !this.at) return true;
    // Inside a listener, events that are due go first.
    return this.#mailbox.flushing && this.status === "playing" && this.nextJob(this.#setup.clock.now()) !== undefined;
  }

  /** The world that rules are checked against: the rest point, with the session of a sim's uncommitted ticks. */
  get present(): World {
    return this.ticker?.present ?? this.#setup.model.world;
  }

  /** Begins at the model's rest point, and drops whatever was under way. With a `history`, a replay begins. */
  begin(history?: HistoryState): void {
    if (this.halted?.code === "stopped") throw this.halted;
    this.#drop();
    this.status = history ? "replaying" : "playing";
    for (const observer of this.observers) observer.begin?.(history);
    this.#mailbox.flush(() => {
      this.at = undefined;
      this.#setup.reporter.emit("flow:begin", undefined);
      this.#enterRestPoint(undefined);
    });
  }

  stop(): void {
    this.#drop();
    this.status = new RestpointError("stopped", "The game has stopped.");
    this.done.resolve();
    this.wakeWaiters();
  }

  /** Takes nothing more until the game begins again. A transition that is under way runs to its end. */
  suspend(why: RestpointError): void {
    if (this.status !== "playing") return;
    this.commitTicks();
    this.status = why;
    this.runDue();
  }

  /** Takes a job as soon as the one under way, if any, has ended. */
  submit(job: Job): void {
    this.#queued = job;
    this.runDue();
  }

  /** Runs the queued job and every event that is due. It is safe to call at any time. */
  runDue(): void {
    if (this.status !== "new") this.#mailbox.flush();
  }

  /** Commits a sim's ticks, so that the rest point is up to date. */
  commitTicks(): void {
    const job = this.ticker?.take(this.#setup.clock.now());
    if (job) this.#mailbox.flush(() => this.#run(job));
  }

  /** Saves a post at once, even in mid-transition, and takes it if the game is at rest. */
  post(post: Posted): void {
    const { model } = this.#setup;
    this.commitTicks();
    const { world } = model;
    const next = withPosts(world, [post]);
    const added = { op: "add", path: ["inbox", world.inbox.length], value: { ...post } } as const;
    model.rest(next, [added, ...diffWorlds({ ...world, inbox: next.inbox }, next, [])], true);
    if (this.#posts) this.#posts.push(post);
    else for (const observer of this.observers) observer.posted?.(post);
    this.runDue();
  }

  /** Enters the rest point again, so that listeners learn that the gate is open after a bot gave no answer. */
  reenter(): void {
    this.#mailbox.flush(() => this.#enterRestPoint(undefined));
  }

  /** The job that the game would run by itself at this time: its start, an observer's job or an event that is due. */
  nextJob(now: number): Job | undefined {
    if (!this.at) return { step: createStep("start", now), input: { kind: "start", now } };
    const due = nextEvent(this.at, this.#setup.model.world, now);
    for (const observer of this.observers) {
      const job = observer.jobBefore?.(due, now);
      if (job) return job;
    }
    return due && { step: createStep("event", now, due.event.type), input: { kind: "time", now } };
  }

  /** Resolves once the game is at rest with nothing due, or has halted. Returns `undefined` if that is so already. */
  idle(): Promise<void> | undefined {
    const working =
      this.running || this.#mailbox.flushing || this.observers.some((observer) => observer.isThinking?.());
    return working && !this.halted ? new Promise((resolve) => this.#waiters.push(resolve)) : undefined;
  }

  /** Resolves the promises of `idle`, whose callers then check again. */
  wakeWaiters(): void {
    while (this.#waiters.length > 0) this.#waiters.shift()?.();
  }

  #drop(): void {
    this.#mailbox.drop();
    this.#queued = this.#posts = undefined;
    for (const observer of this.observers) observer.dropped?.();
  }

  #takeNext(count: number): boolean {
    const { clock, pacer } = this.#setup;
    if (this.halted) return false;
    const job = this.#queued ?? (this.status === "playing" ? this.nextJob(clock.now()) : undefined);
    if (!job) return false;
    const pause = pacer.pauseBefore(job.step, count);
    if (pause) this.#wait(pause);
    else {
      const ticks = this.ticker?.take(clock.now());
      if (!ticks) this.#queued = undefined;
      this.#run(ticks ?? job);
    }
    return true;
  }

  #idle(): void {
    const { clock, model, pacer } = this.#setup;
    pacer.reset();
    for (const observer of this.observers) observer.idle?.();
    clock.wakeAt(this.at && this.status === "playing" ? nextMoment(this.at, model.world) : Infinity);
    this.wakeWaiters();
  }

  #wait(wait: Wait, then?: () => void): void {
    const resume = this.#mailbox.hold(wait(() => resume(then)));
  }

  #run(job: Job): void {
    const { model, clock, hostFor } = this.#setup;
    const { step, input } = job;
    const { world: from, game } = model;
    if (!job.io) step.calendar = clock.calendar();
    const host = hostFor(job);
    const resume = this.#mailbox.hold(() => host.abandon());
    const posts: Posted[] = [];
    this.#posts = posts;
    const end = (result: Ended | Refusal): void => {
      if (!(result.ok && host.finish(result))) return; // A listener has stopped or restored the game.
      const world = withPosts(result.world, posts);
      step.patches = diffWorlds(model.world, world, typeof input === "function" ? undefined : result.patches);
      this.#posts = undefined;
      for (const observer of this.observers) observer.finished?.({ step, from, result, world });
      for (const post of posts) for (const observer of this.observers) observer.posted?.(post);
      resume(() => this.#enterWhenReady(result));
    };
    const result =
      typeof input === "function" ? restingAt(game.graph, input(from)) : advance(game.graph, from, input, host);
    if (result instanceof Promise) void result.then(end);
    else end(result);
  }

  #enterWhenReady(result: Advanced): void {
    const { delays, reporter } = this.#setup;
    const { fatal } = result;
    const wait = delays.waitFor(result, this.at);
    if (fatal) {
      this.status = fatal;
      this.done.reject(fatal);
      reporter.log.error("flow:halt", { error: fatal });
      reporter.emit("flow:halt", { error: fatal });
    } else if (wait) this.#wait(wait, () => this.#enterRestPoint(result));
    else this.#enterRestPoint(result);
  }

  /** Enters the model's rest point: shows it with the gate still closed, then opens the gate. */
  #enterRestPoint(result: Advanced | undefined): void {
    const { model, reporter } = this.#setup;
    const { position } = model.world;
    this.at = undefined;
    for (const observer of this.observers) observer.entered?.(result);
    if (this.at) return; // A listener has restored a bookmark, whose rest point has been entered already.
    this.at = findRest(model.game.graph, position);
    if (this.at && !this.halted && reporter.heard("flow:rest")) reporter.emit("flow:rest", { path: position.path });
  }
}
