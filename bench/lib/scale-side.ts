// What the two sides of `scale` share: the form of a job, and its inputs.

/** A job that is set up and ready to be timed. */
export interface Trial {
  run(): unknown;
  /** What it has reached, which is compared as JSON. */
  result(): unknown;
}

/** Each job, set up at a size. */
export type Side = Record<
  "start" | "move" | "nested" | "rearm" | "catchUp" | "waiting" | "inbox" | "legal" | "pick" | "replay",
  (size: number) => Trial | Promise<Trial>
>;

/** How many moves a job of single moves makes, and how many times the legal answers are listed. */
export const MOVES = 2000;
export const LISTINGS = 5;

export const range = <T>(size: number, make: (i: number) => T): T[] => Array.from({ length: size }, (_, i) => make(i));

/** Waits after each act, so that restpoint writes a save record for each. */
export async function repeat(times: number, act: (i: number) => unknown): Promise<void> {
  for (let i = 0; i < times; i++) await act(i);
}

/** The `i`th of a scattered sequence of numbers below `size`. */
export const scatter = (i: number, size: number): number => (i * 7919) % size;

/** A count that also tells in which order its items came. */
export const tally = (count: number, item: number): number => (count * 31 + item + 1) % 1_000_003;
