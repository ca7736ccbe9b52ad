// Delays the entry to a rest node: for a barrier's durable write, or until a pointer is released.
import type { Advanced, NodePlace } from "../../src/core/graph";
import type { Store } from "../model";
import type { Mode } from "./fx";

/** Calls `resume`, never at once, when the wait is over. Returns the function that cancels it. */
export type Wait = (resume: () => void) => () => void;

/** The delays of one app. */
export interface EntryDelays {
  /** The wait before the rest node of this result may be entered, if any. */
  waitFor(result: Advanced, from: NodePlace | undefined): Wait | undefined;
  /** Whether a barrier is waiting for its write. */
  writing(): boolean;
  pointer(down: boolean): void;
  /** The save's status has changed. */
  saveChanged(): void;
}

/**
 * The store retries a failed write, and a barrier flushes again once that works. `onWriteFailed` is called at each
 * failure.
 */
export function createEntryDelays(store: Store, mode: Mode, onWriteFailed: () => void): EntryDelays {
  let pointerDown = false;
  let waiting: { readonly over: boolean; written: boolean; readonly resume: () => void } | undefined;

  function check(): void {
    const wait = waiting;
    if (!wait?.written || (wait.over && pointerDown)) return;
    waiting = undefined;
    wait.resume();
  }

  function write(): void {
    const wait = waiting;
    if (!wait || wait.written) return;
    store.flush({ durable: true }).then(
      () => {
        wait.written = true;
        check();
      },
      // With no error left, the store has recovered already, and no change of status will come to start the write.
      () => (store.status().error ? onWriteFailed() : write()),
    );
  }

  return {
    waitFor({ barrier, at, edges }, from) {
      const over = mode === "live" && edges.length > 0 && at?.def.over === true && at !== from;
      if (!barrier && !(over && pointerDown)) return undefined;
      return (resume) => {
        waiting = { over, written: !barrier, resume };
        write();
        return () => {
          waiting = undefined;
        };
      };
    },
    writing: () => waiting?.written === false,
    pointer(down) {
      pointerDown = down;
      check();
    },
    saveChanged() {
      if (store.status().error) onWriteFailed();
      else write();
    },
  };
}
