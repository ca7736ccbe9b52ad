// Runs one transition of a hosted match, and records the chance, the time and the results of effects that it uses.
import { recordIo, replayIo, type Step, type TransitionIo } from "../../plugins/flow";
import { RestpointError, type StreamState } from "../core/data";
import {
  type Advanced,
  advance,
  type Effect,
  type Ended,
  type Failure,
  type Host,
  type Input,
  restingAt,
  type World,
} from "../core/graph";
import type { Hosted, Surroundings } from "./hosted";

const AT_ONCE = Promise.resolve(undefined);

/** The transitions of one room, one at a time. */
export class Transitions implements Host {
  readonly freezing = "but long lists";
  retries = 0;
  readonly #game: Hosted;
  readonly #around: Surroundings;
  #controller = new AbortController();
  #step: Step | undefined;
  #io: TransitionIo | undefined;

  constructor(game: Hosted, around: Surroundings) {
    this.#game = game;
    this.#around = around;
  }

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  readonly entropy = (): StreamState => this.#recorded().entropy?.() ?? this.#around.entropy();

  now(): number {
    return this.#recorded().now();
  }

  /** Cosmetic effects take no time here. Each client plays them at its own pace. */
  perform(effect: Effect): Promise<unknown> {
    if (!effect.spec.result) return AT_ONCE;
    const { started, result } = this.#recorded().ask(effect, this.signal);
    if (started) this.retries = 0; // The handler may have had side effects, so the transition isn't tried again.
    return result;
  }

  failed(): boolean {
    this.#abort();
    return true;
  }

  /** Gives `input` to the game. Its chance, times and results are recorded in `step`, or if it is a `replay`, read from there. */
  run(
    world: World,
    input: Exclude<Input, { kind: "answer" }>,
    step: Step,
    replay = false,
  ): Advanced | Promise<Advanced> {
    const { time, limits } = this.#around;
    const { graph } = this.#game.info;
    this.retries = this.#game.retries;
    this.#step = step;
    this.#io = replay ? replayIo(step, step.now, (run) => time.after(0, run)) : undefined;
    // Only an `answer` can be refused, and a failure is the result only if `failed` says to stop.
    const ended = advance(graph, world, input, this) as Advanced | Promise<Ended>;
    if (!(ended instanceof Promise)) return ended;
    return new Promise((resolve) => {
      const cancel = time.after(limits.transitionTime, () => {
        this.#abort();
        const stayed = restingAt(graph, world);
        const error = new RestpointError("timed-out", `A node took more than ${limits.transitionTime} ms.`);
        const failure: Failure = { ok: false, error, at: stayed.at ?? graph.root, inDetour: false };
        resolve({ ...stayed, failure });
      });
      void ended.then((end) => {
        cancel();
        if (end.ok) resolve(end);
        // Listeners that a waiting node put on its signal must not pile up.
        if (end.ok && step.results) this.#controller = new AbortController();
      });
    });
  }

  #abort(): void {
    const old = this.#controller;
    this.#controller = new AbortController();
    old.abort();
  }

  #recorded(): TransitionIo {
    const { time, entropy } = this.#around;
    const step = this.#step as Step; // A body runs only inside `run`.
    this.#io ??= recordIo(step, { now: () => Math.max(step.now, time.now()), ask: this.#game.effects.ask, entropy });
    return this.#io;
  }
}
