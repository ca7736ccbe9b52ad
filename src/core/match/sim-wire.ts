// What a client and a server say about a sim. These come many times a second, so they are short lists.

/**
 * From a client. The first form says which actions are held from `tick` on. A round is one unbroken run of a sim, and
 * its number, from the server's `sim` message, lets the server drop late inputs for an earlier one. `time` asks
 * which tick the server's clock is at, and `state` asks for the whole state.
 */
export type SimInput =
  readonly [round: number, tick: number, ...actions: string[]] | readonly ["time", probe: number] | readonly ["state"];

/**
 * From a server. The first form confirms every tick before `to`. Its changes come in threes: how many ticks after `to`,
 * the index of the seat, and a bit for each of that seat's `names` that is held.
 */
export type SimUpdate =
  | readonly [to: number, ...changes: number[]]
  /** The sim ticks from the last rest point. `clock` is the tick that the server's time is at. Its changes follow. */
  | readonly ["sim", round: number, clock: number]
  | readonly ["names", seat: number, names: readonly string[]]
  /** The confirmed ticks have been committed, at this game time, and have given this hash. */
  | readonly ["commit", now: number, hash: string]
  | readonly ["time", probe: number, clock: number];

/** The most actions that one seat may name in a round, since each takes one bit of a number, and the longest name. */
export const MAX_ACTIONS = 30;
export const LONGEST_ACTION = 40;

/** The server runs the ticks of a sim in batches of this many milliseconds, which a client allows for. */
export const TICK_BATCH = 50;
