// The `Host` of a transition in a running app: real effect handlers, the clock and the display.
import type { Freezing } from "../../src/core/data";
import type { Advanced, Calendar, Effect, Failure, Host, PassedEdge } from "../../src/core/graph";
import type { Display } from "./display";
import type { Effects } from "./fx";
import { recordIo, type TransitionIo } from "./history/io-log";
import type { Job } from "./job";

/** What the hosts of one app share. */
export interface HostSetup {
  readonly display: Display;
  readonly effects: Effects;
  readonly freezing: Freezing;
  readonly retries: number;
  now(): number;
  /** Bodies get its signal. Making one costs as much as a small move, so it is reused until a body waits or fails. */
  controller: AbortController;
}

/** The host of one job. */
export class LiveHost implements Host {
  readonly freezing: Freezing;
  readonly calendar: Calendar | undefined;
  retries: number;
  readonly #setup: HostSetup;
  readonly #job: Job;
  #io: TransitionIo | undefined;
  #abandoned = false;
  #waited = false;
  /** How many edges of this attempt have been shown. */
  #shown = 0;
  /**
   * How many edges have been emitted, in any attempt. A retry passes them again, and must not repeat them or their
   * hints.
   */
  #emitted = 0;

  constructor(setup: HostSetup, job: Job) {
    this.freezing = setup.freezing;
    this.calendar = job.step.calendar;
    this.retries = setup.retries;
    this.#setup = setup;
    this.#job = job;
  }

  get signal(): AbortSignal {
    return this.#setup.controller.signal;
  }

  get entropy(): Host["entropy"] {
    return this.#job.io?.entropy && this.#recordedIo().entropy;
  }

  now(): number {
    return this.#recordedIo().now();
  }

  perform(effect: Effect): Promise<unknown> {
    if (!effect.spec.result) return this.#setup.effects.show(effect);
    const { started, result } = this.#recordedIo().ask(effect, this.signal);
    if (started) this.retries = 0; // A handler may have acted on this attempt, so it must not be repeated.
    return result;
  }

  /** Edges are held back until a body waits, so most of those that are rolled back are never seen. */
  waits(edges: readonly PassedEdge[]): void {
    this.#waited = true;
    this.#show(edges, edges.length);
  }

  failed(failure: Failure, retry: boolean): boolean {
    this.#shown = 0;
    if (!retry) this.#emitted = 0;
    this.#renewSignal().abort();
    if (!this.#abandoned) this.#setup.display.rollBack(failure, retry);
    return !this.#abandoned;
  }

  /** Shows all edges but the last, which is shown as the rest point is entered. False if the job has been abandoned. */
  finish({ edges }: Advanced): boolean {
    // Listeners that a waiting node put on its signal must not pile up.
    if (this.#waited && !this.#abandoned) this.#renewSignal();
    this.#show(edges, edges.length - 1);
    return !this.#abandoned;
  }

  /** Aborts the job's signal, and ignores whatever the job does from now on. */
  abandon(): void {
    this.#abandoned = true;
    this.#renewSignal().abort();
  }

  #renewSignal(): AbortController {
    const old = this.#setup.controller;
    this.#setup.controller = new AbortController();
    return old;
  }

  #show(edges: readonly PassedEdge[], count: number): void {
    while (this.#shown < count && !this.#abandoned) {
      const edge = edges[this.#shown++] as PassedEdge; // `count` is in range.
      const isNew = this.#shown > this.#emitted;
      if (isNew) this.#emitted = this.#shown;
      this.#setup.display.show(edge.roots, edge.next, isNew ? edge : undefined);
    }
  }

  #recordedIo(): TransitionIo {
    const { effects, now } = this.#setup;
    this.#io ??= recordIo(this.#job.step, this.#job.io ?? { now, ask: effects.ask });
    return this.#io;
  }
}
