// Plugin events, which don't move the game. A listener's failure is logged, and never reaches the emitter.
import type { Log } from "./log";

type Listener = (payload: never) => unknown;

/** Delivers events by name, in the order in which listeners were added. */
export interface Bus {
  on(event: string, listener: Listener): () => void;
  emit(event: string, payload?: unknown): void;
  /** Whether anything listens, for an emitter whose payload costs something to make. */
  heard(event: string): boolean;
  clear(): void;
}

/** Calls code that isn't ours, and logs its failure, sync or async, as `plugin:listener-failed`. */
export function callListener<T>(log: Log, event: string, listener: (payload: T) => unknown, payload: T): void {
  try {
    const result = listener(payload);
    if (result instanceof Promise) result.catch((error) => log.error("plugin:listener-failed", { event, error }));
  } catch (error) {
    log.error("plugin:listener-failed", { event, error });
  }
}

/** A bus with no listeners. */
export function createBus(log: Log): Bus {
  const listeners = new Map<string, Set<{ readonly listener: Listener }>>();
  return {
    on(event, listener) {
      const set = listeners.get(event) ?? new Set();
      const entry = { listener };
      listeners.set(event, set.add(entry));
      return () => void set.delete(entry);
    },
    emit(event, payload) {
      const set = listeners.get(event);
      if (!set?.size) return;
      // A listener added meanwhile waits for the next event; one removed meanwhile is skipped.
      for (const entry of [...set]) if (set.has(entry)) callListener(log, event, entry.listener, payload as never);
    },
    heard: (event) => Boolean(listeners.get(event)?.size),
    clear: () => listeners.clear(),
  };
}
