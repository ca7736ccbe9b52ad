// Named news for the whole tree, so that nodes need not know each other.
import { callListener, type Log } from "../../src/core/kernel";
import { Signal } from "./signal";

/** What nodes tell each other, hints by their kind, and the input plugin's presses, releases and refusals. None of it reaches the rules. */
export interface NodeSignals {
  /** Listens until the returned function is called, or the scene that is up leaves. */
  on<Payload = unknown>(name: string, listener: (payload: Payload) => unknown): () => void;
  emit(name: string, payload?: unknown): void;
}

/** The signals behind `ctx.events`, for one scene tree. `scope` returns the function that ends every listener added from then on. */
export function createEvents(log: Log, invalidate: () => void): { events: NodeSignals; scope(): () => void } {
  const signals = new Map<string, Signal<unknown>>();
  let scoped: Set<() => void> | undefined;
  const events: NodeSignals = {
    on<Payload>(name: string, listener: (payload: Payload) => unknown) {
      const signal = signals.get(name) ?? new Signal<unknown>();
      signals.set(name, signal);
      const disconnect = signal.connect((payload) => {
        invalidate(); // A listener may change fields that only a node's own `draw` knows of.
        callListener(log, name, listener, payload as Payload); // The caller knows what goes by this name.
      });
      const ending = scoped?.add(disconnect);
      return () => {
        ending?.delete(disconnect);
        disconnect();
      };
    },
    emit: (name, payload) => signals.get(name)?.emit(payload),
  };
  return {
    events,
    scope() {
      const ending = new Set<() => void>();
      scoped = ending;
      return () => {
        scoped = undefined;
        for (const disconnect of ending) disconnect();
      };
    },
  };
}
