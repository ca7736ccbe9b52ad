// Does one job at a time, so that a listener which starts more work never runs inside another job.

/** Runs `first`, and then the next jobs. It does nothing if `drop` has cancelled the hold. */
export type Resume = (first?: () => void) => void;

/** Runs the jobs of one game in order. */
export class Mailbox {
  /** Whether a call of `flush` is in progress further up the stack. */
  flushing = false;
  readonly #next: (count: number) => boolean;
  readonly #emptied: () => void;
  #hold: { readonly cancel: () => void } | undefined;

  /** `next` runs one job, given how many this flush has run, and returns false if there was none. */
  constructor(next: (count: number) => boolean, emptied: () => void) {
    this.#next = next;
    this.#emptied = emptied;
  }

  /** Whether a job is waiting for something. */
  get held(): boolean {
    return this.#hold !== undefined;
  }

  /**
   * Runs `first`, then job after job. A call from inside a job only runs `first`, and leaves the rest to the outer one.
   */
  flush(first?: () => void): void {
    if (this.flushing) {
      first?.();
      return;
    }
    this.flushing = true;
    try {
      first?.();
      for (let count = 0; !this.#hold && this.#next(count); ) count++;
    } finally {
      this.flushing = false;
    }
    if (!this.#hold) this.#emptied();
  }

  /** Begins no other job until it is resumed. */
  hold(cancel: () => void): Resume {
    const hold = { cancel };
    this.#hold = hold;
    return (first) => {
      if (this.#hold !== hold) return;
      this.#hold = undefined;
      this.flush(first);
    };
  }

  /** Cancels the job that is waiting, if one is. */
  drop(): void {
    this.#hold?.cancel();
    this.#hold = undefined;
  }
}
