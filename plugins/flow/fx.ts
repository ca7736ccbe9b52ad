// Runs effects and hints through their handlers, as the mode allows.
import { type Deferred, deferred, RestpointError } from "../../src/core/data";
import { checkedCopy, type Effect, type EffectKind, isFor } from "../../src/core/graph";
import type { TimeSource } from "../time";
import type { TransitionIo } from "./history/io-log";
import type { Reporter } from "./plugin-events";

/** In `fast` mode only the handlers of the `effects` option and those marked `runInFast` run, for hints too. */
export type Mode = "live" | "fast";

/** Carries out an effect. `signal` aborts when nobody waits for it any more. */
export type Handler<Payload = unknown, Result = unknown> = (
  payload: Payload,
  context: { readonly signal: AbortSignal },
) => Result | Promise<Result>;

/** Handlers by the kind of their effect. */
export type Handlers = Readonly<
  Record<string, { handle(payload: unknown, context: { readonly signal: AbortSignal }): unknown }["handle"]>
>;

/** `app.flow.fx`. */
export interface FxApi {
  /**
   * Handles a kind of effect or hint until the returned function is called, which releases its waits. The latest
   * handler wins.
   */
  handle<Payload = unknown, Result = undefined>(
    effect: EffectKind<Payload, Result> | string,
    handler: Handler<NoInfer<Payload>, [Result] extends [undefined] ? unknown : NoInfer<Result>>,
    options?: { readonly runInFast?: boolean },
  ): () => void;
  /** Releases every cosmetic wait now. */
  skip(): void;
}

interface Registered {
  readonly handler: Handler;
  readonly runInFast: boolean;
}

/** How effects are set up. */
export interface EffectsSetup {
  readonly mode: Mode;
  /** From the `effects` option: they run in both modes, and win over all others. */
  readonly handlers: Handlers;
  /** The longest that a cosmetic effect can hold the game up. */
  readonly timeout: number;
  readonly time: TimeSource;
  readonly hidden: () => boolean;
  /** The seat that the screen shows. With no screen it is `undefined`, and the handlers get every seat's effects. */
  readonly shownSeat: () => string | null | undefined;
}

const AT_ONCE = Promise.resolve(undefined);

/** How long an effect that runs while the app starts waits for its handler, in milliseconds. */
const HANDLER_WAIT = 2000;

/** The handlers of one app. */
export class Effects implements FxApi {
  /**
   * Set while the app starts. If an effect with no handler should wait for one, it returns the clock that times the
   * wait.
   */
  handlerWait: (() => TimeSource | undefined) | undefined;
  /** For each kind of effect that is waiting for a handler, the promise that `handle` resolves. */
  readonly #awaitedKinds = new Map<string, Deferred<void>>();
  readonly #setup: EffectsSetup;
  readonly #reporter: Reporter;
  readonly #registered = new Map<string, Registered[]>();
  /** The function that releases each cosmetic wait, with the handler that it waits for. */
  readonly #waits = new Map<() => void, Handler>();

  constructor(setup: EffectsSetup, reporter: Reporter) {
    this.#setup = setup;
    this.#reporter = reporter;
  }

  readonly handle: FxApi["handle"] = (effect, handler, options) => {
    const kind = typeof effect === "string" ? effect : effect.kind;
    const entry = { handler: handler as Handler, runInFast: options?.runInFast ?? false }; // Its kind types its payload.
    const others = (): Registered[] => this.#registered.get(kind)?.filter((each) => each !== entry) ?? [];
    this.#registered.set(kind, [...others(), entry]);
    this.#awaitedKinds.get(kind)?.resolve();
    return () => {
      this.#registered.set(kind, others());
      for (const [release, awaited] of this.#waits) if (awaited === entry.handler) release();
    };
  };

  readonly skip = (): void => {
    for (const release of this.#waits.keys()) release();
  };

  /** The handler that would run this kind now. */
  #find(kind: string): Handler | undefined {
    const { handlers, mode } = this.#setup;
    if (Object.hasOwn(handlers, kind)) return handlers[kind];
    return this.#registered.get(kind)?.findLast(({ runInFast }) => runInFast || mode === "live")?.handler;
  }

  /** Runs an effect that has a result. `started` is false if no handler will be called. */
  readonly ask: TransitionIo["ask"] = (effect, signal) => {
    const { kind } = effect;
    const started = this.#find(kind) !== undefined;
    const time = started ? undefined : this.handlerWait?.();
    if (!time) return { started, result: this.#callHandler(effect, signal) };
    const wait = this.#awaitedKinds.get(kind) ?? deferred();
    this.#awaitedKinds.set(kind, wait);
    signal.addEventListener("abort", time.after(HANDLER_WAIT, wait.resolve));
    return {
      started: true,
      result: wait.promise.then(() => (signal.aborted ? undefined : this.#callHandler(effect, signal))),
    };
  };

  async #callHandler({ kind, payload, spec }: Effect, signal: AbortSignal): Promise<unknown> {
    const handler = this.#find(kind);
    if (handler) {
      const run = (signal: AbortSignal): unknown => handler(payload, { signal });
      const result = spec.timeout ? this.#withTimeout(spec.timeout, kind, signal, run) : run(signal);
      return checkedCopy(spec.result, await result, "The result of effect", kind);
    }
    const fix =
      this.#setup.mode === "fast"
        ? "Give it one in the `effects` option, or with `runInFast`."
        : "Give it one with app.flow.fx.handle.";
    throw new RestpointError("no-handler", `Effect "${kind}" has a result but no handler. ${fix}`);
  }

  /** Runs a cosmetic effect. The wait always ends, and never fails. */
  show(effect: Effect): Promise<undefined> {
    const { kind, payload } = effect;
    const handler = this.#find(kind);
    if (!handler || !this.#isShown(effect)) return AT_ONCE;
    const { time, timeout, hidden } = this.#setup;
    const controller = new AbortController();
    const shown = this.#warnOnError(kind, () => handler(payload, controller));
    if (!shown) return AT_ONCE;
    return new Promise((resolve) => {
      const end = (): void => {
        this.#waits.delete(release);
        cancel();
        resolve(undefined);
      };
      const release = (): void => {
        end();
        controller.abort();
      };
      const cancel = time.after(timeout, release);
      this.#waits.set(release, handler);
      void shown.then(end);
      if (hidden()) release();
    });
  }

  /** Releases the hints of an edge that has committed. Nothing waits for them. */
  release(hints: readonly Effect[]): void {
    for (const hint of hints) {
      if (this.#setup.mode === "live" && this.#isShown(hint))
        this.#reporter.emit("flow:hint", { kind: hint.kind, payload: hint.payload });
      void this.show(hint);
    }
  }

  #isShown(effect: Effect): boolean {
    const seat = effect.seats && this.#setup.shownSeat();
    return seat === undefined || isFor(effect, seat);
  }

  /** The result of `run`, unless that takes over `ms`. Its signal then aborts, and a later result is ignored. */
  #withTimeout(ms: number, kind: string, outer: AbortSignal, run: (signal: AbortSignal) => unknown): Promise<unknown> {
    const controller = new AbortController();
    return new Promise((resolve, reject) => {
      const cancel = this.#setup.time.after(ms, () => {
        reject(new RestpointError("timed-out", `Effect "${kind}" gave no result in ${ms} ms.`));
        controller.abort();
      });
      outer.addEventListener("abort", () => controller.abort());
      controller.signal.addEventListener("abort", cancel);
      void (async () => run(controller.signal))().then(resolve, reject).finally(cancel);
    });
  }

  #warnOnError(kind: string, run: () => unknown): Promise<unknown> | undefined {
    const warn = (error: unknown): undefined =>
      void this.#reporter.log.warn("flow:fx-cosmetic-failed", { kind, error });
    try {
      const result = run();
      return result instanceof Promise ? result.catch(warn) : undefined;
    } catch (error) {
      return warn(error);
    }
  }
}
