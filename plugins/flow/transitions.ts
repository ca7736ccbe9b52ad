// Carries one job to a rest point: attempts, rollback, retries, and the way to `safeNode`.
import { type Changes, isSchema, messageOf, RestpointError } from "../../src/core/data";
import {
  type Arrival,
  admitPayload,
  type Cause,
  type Effect,
  type Failure,
  step,
  type World,
} from "../../src/core/graph";
import { copyWrapped, type Model } from "../model";
import { Attempt, type Stage } from "./attempt";
import type { Display } from "./display";
import type { Voice } from "./events";
import type { Effects } from "./fx";
import type { Job } from "./job";
import { type Outside, record } from "./tape";

/** How a job ended. The model already holds its rest point. */
export interface Ending {
  /** Absent if the game stayed where it was. */
  readonly arrival: Arrival | undefined;
  /** The failure after which the transition was given up. */
  readonly failure: Failure | undefined;
  /** The failure that leaves the game nowhere to go. */
  readonly fatal: RestpointError | undefined;
  readonly changes: readonly Changes[];
}

/** What transitions are run with. */
export interface TransitionsSetup {
  readonly model: Model;
  readonly effects: Effects;
  readonly display: Display;
  readonly voice: Voice;
  readonly retries: number;
  now(): number;
  ended(job: Job, ending: Ending): void;
}

interface Run {
  readonly job: Job;
  readonly changes: Changes[];
  outside: Outside | undefined;
  /** The model's inbox when the present attempt's world was taken. */
  inbox: World["inbox"];
  failure: Failure | undefined;
}

/** Runs one job at a time. */
export class Transitions implements Stage {
  readonly #setup: TransitionsSetup;
  #controller = new AbortController();
  signal: AbortSignal = this.#controller.signal;
  /** A body may hold the signal. An abort makes an error with a stack, which a start can do without. */
  #lent = false;
  #run: Run | undefined;

  constructor(setup: TransitionsSetup) {
    this.#setup = setup;
  }

  /** Begins a job, and calls `ended` when it is over. A replay gives the `outside` that was recorded. */
  run(job: Job, outside: Outside | undefined): void {
    const run: Run = {
      job,
      changes: [],
      outside,
      inbox: this.#setup.model.world.inbox,
      failure: undefined,
    };
    this.#run = run;
    let { cause } = job;
    if (job.due && cause.kind === "take" && isSchema(cause.door.shape)) {
      const verdict = admitPayload(cause.door, cause.payload);
      if (verdict.ok) cause = { ...cause, payload: verdict.payload };
      else {
        const error = new RestpointError("bad-payload", `An event doesn't fit its schema. ${verdict.message}`);
        // No node has run, so the player stays, as after a failure in a detour.
        this.#failed(run, cause, { ok: false, error, at: cause.at, inDetour: true });
        return;
      }
    }
    this.#attempt(run, cause, job.world, this.#setup.retries);
  }

  /** Drops the job under way, if any. Whatever it does from now on counts for nothing. */
  abandon(): void {
    this.#run = undefined;
    if (this.#lent) this.#renewSignal(true);
    this.#setup.effects.skip();
  }

  outside(): Outside {
    const { effects, now } = this.#setup;
    const run = this.#run as Run; // Only the attempt under way asks.
    run.outside ??= record(run.job.step, {
      now,
      ask: (effect, signal) => ({
        started: effects.find(effect.kind) !== undefined,
        result: effects.ask(effect, signal),
      }),
    });
    return run.outside;
  }

  show(effect: Effect): Promise<undefined> {
    return this.#setup.effects.show(effect);
  }

  readonly passed: Stage["passed"] = (roots, edge, hints) => this.#setup.display.show(roots, edge.next, edge, hints);

  #renewSignal(abort: boolean): void {
    const old = this.#controller;
    this.#controller = new AbortController();
    this.signal = this.#controller.signal;
    if (abort) old.abort();
  }

  #attempt(run: Run, cause: Cause, world: World, retries: number): void {
    const { model } = this.#setup;
    const attempt = new Attempt(model.begin(), this);
    this.#lent = true;
    const result = step(model.game.graph, world, cause, attempt, run.job.due?.timer?.at ?? run.job.step.now);
    if (!(result instanceof Promise)) {
      this.#conclude(run, cause, world, retries, attempt, result);
      return;
    }
    void result.then((awaited) => {
      // Listeners that a waiting node put on its signal must not pile up.
      if (this.#run === run && awaited.ok) this.#renewSignal(false);
      this.#conclude(run, cause, world, retries, attempt, awaited);
    });
  }

  #conclude(run: Run, cause: Cause, world: World, retries: number, attempt: Attempt, result: Arrival | Failure): void {
    if (this.#run !== run) return;
    if (result.ok) {
      this.#rest(run, result.world, attempt.transaction);
      this.#end(run, result, undefined);
    } else if (retries > 0 && !attempt.irreversible && cause.kind !== "recover") {
      if (this.#report(run, result, true)) this.#attempt(run, cause, world, retries - 1);
    } else this.#failed(run, cause, result);
  }

  /** Rolls back and tells the listeners. False if one of them has abandoned the job. */
  #report(run: Run, { at, error }: Failure, retry: boolean): boolean {
    const { model, display, voice } = this.#setup;
    const rolledBackTo = model.world.position.path;
    const entry = { path: at.path, rolledBackTo, retry, error };
    this.#renewSignal(true);
    voice.log.error("flow:error", entry);
    if (this.#run === run) display.show(model.world, rolledBackTo);
    voice.emit("flow:error", entry);
    return this.#run === run;
  }

  #failed(run: Run, cause: Cause, failure: Failure): void {
    const { model, voice } = this.#setup;
    if (!this.#report(run, failure, false)) return;
    const { safe } = model.game.graph;
    const { due } = run.job;
    if (cause.kind === "recover" || (cause.kind === "start" && !safe)) {
      const where =
        cause.kind === "recover" ? `safeNode "${failure.at.path}"` : `"${failure.at.path}", before any rest node,`;
      const message = `The game can't go on, because ${where} failed: ${messageOf(failure.error)}`;
      this.#end(run, undefined, new RestpointError("safe-node-failed", message, failure.error));
      return;
    }
    run.failure = failure;
    const target = failure.inDetour ? undefined : safe;
    if (target && cause.kind !== "start") model.backUp("failure");
    if (due) {
      const aside = { ...due.event, error: messageOf(failure.error) };
      this.#rest(run, due.world, undefined);
      model.setEventsAside([...model.setAside, aside]);
      voice.emit("flow:set-aside", copyWrapped(aside, "event"));
      if (this.#run !== run) return;
    }
    run.inbox = model.world.inbox;
    if (target) this.#attempt(run, { kind: "recover", at: target }, model.world, 0);
    else this.#end(run, undefined, undefined);
  }

  /** Makes `world` the rest point, with the posts that arrived while it was being made. */
  #rest(run: Run, world: World, roots: Changes | undefined): void {
    const { model } = this.#setup;
    const { inbox } = model.world;
    const whole = inbox === run.inbox ? world : { ...world, inbox: world.inbox.with(inbox.since(run.inbox)) };
    run.changes.push(model.rest(whole, roots));
  }

  #end(run: Run, arrival: Arrival | undefined, fatal: RestpointError | undefined): void {
    if (this.#run !== run) return; // Saving tells listeners too, and one of them may have abandoned the job.
    this.#run = undefined;
    this.#setup.ended(run.job, { arrival, failure: run.failure, fatal, changes: run.changes });
  }
}
