// Blends what a view draws between the last two ticks. Only the values that are asked for are kept.

/** A value of the session, as it is between two ticks. */
export interface Smoothed<T> {
  (): T;
  /** Stops following. */
  stop(): void;
}

function copy<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  return (Array.isArray(value) ? value.slice() : { ...value }) as T;
}

function lerp(from: unknown, to: unknown, alpha: number, jump: number): unknown {
  const blends = typeof from === "number" && typeof to === "number" && Math.abs(to - from) <= jump;
  return blends ? from + (to - from) * alpha : to;
}

/** Each number in `value`, which is one or an object of them, passed through `change` with its key. */
function mapNumbers<T>(value: T, change: (number: number, key: string) => number): T {
  if (typeof value === "number") return change(value, "") as T;
  const mapped = copy(value);
  if (typeof mapped !== "object") return mapped;
  for (const key in mapped) if (typeof mapped[key] === "number") mapped[key] = change(mapped[key], key) as never;
  return mapped;
}

/**
 * The result of `read`, or `undefined` if it throws, as when its object has been deleted. A view must not fail the sim.
 */
function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** After a rollback corrects a value, the gap between what is drawn and that value halves in this many milliseconds. */
const HALF_LIFE = 45;

interface TrackedValue {
  capture(): void;
  reset(): void;
  /** Gives the function to call once the session has been corrected. */
  correcting(): () => void;
  /** How far what is drawn is from the corrected value, by key. */
  readonly errors: Map<string, number>;
}

/** The values that one app's view follows. */
export class Smoother {
  readonly #values = new Set<TrackedValue>();
  readonly #source: { readonly session: unknown; readonly alpha: number };

  constructor(source: { readonly session: unknown; readonly alpha: number }) {
    this.#source = source;
  }

  /** Stores each value just before a tick, to blend from. */
  capture(): void {
    for (const tracked of this.#values) tracked.capture();
  }

  /** Forgets the stored values, so that nothing is blended until the next tick. */
  reset(): void {
    for (const tracked of this.#values) tracked.reset();
  }

  /** Runs `redo`, which changes the session. What is drawn stays where it was, and then glides to the new values. */
  correct(redo: () => void): void {
    const corrected = [...this.#values].map((tracked) => tracked.correcting());
    redo();
    for (const done of corrected) done();
  }

  /** Advances that glide by `ms`. */
  fade(ms: number): void {
    const left = 0.5 ** (ms / HALF_LIFE);
    for (const { errors } of this.#values) {
      for (const [key, error] of errors) {
        if (Math.abs(error) < 1e-4) errors.delete(key);
        else errors.set(key, error * left);
      }
    }
  }

  follow<T>(select: (session: never) => T, jump: number): Smoothed<T> {
    const source = this.#source;
    const read = (): T => select(source.session as never); // The caller knows its game's session.
    const errors = new Map<string, number>();
    let before: T | undefined;
    const blended = (): T => {
      const now = read();
      if (typeof now !== "object" || now === null) return lerp(before, now, source.alpha, jump) as T;
      const mixed = copy(now);
      for (const key in mixed) mixed[key] = lerp(before?.[key as keyof T], now[key], source.alpha, jump) as never;
      return mixed;
    };
    const value = (): T =>
      errors.size > 0 ? mapNumbers(blended(), (each, key) => each + (errors.get(key) ?? 0)) : blended();
    const tracked: TrackedValue = {
      errors,
      capture() {
        before = attempt(() => copy(read()));
      },
      reset() {
        before = undefined;
        errors.clear();
      },
      correcting() {
        const drawn = new Map<string, number>();
        mapNumbers(attempt(value), (each, key) => drawn.set(key, each).size);
        return () => {
          errors.clear();
          mapNumbers(attempt(blended), (each, key) => {
            const error = (drawn.get(key) ?? each) - each;
            if (error !== 0 && Math.abs(error) <= jump) errors.set(key, error);
            return each;
          });
        };
      },
    };
    this.#values.add(tracked);
    return Object.assign(value, { stop: () => void this.#values.delete(tracked) });
  }
}
