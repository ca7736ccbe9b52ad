// What a migration is, to the game that writes one.
import type { Posted, Timer } from "../../src/core/graph";

/** A save as an earlier version wrote it. Annotate `player` and `session` with the types that they had then. */
export interface OldSave<Player = Record<string, unknown>, Session = Record<string, unknown>> {
  player: Player;
  session: Session;
  path: string;
  timers: Timer[];
  inbox: Posted[];
}

/** What a migration changes. Whatever it leaves out is kept. */
export interface SaveChanges {
  readonly player?: object;
  /** `null` gives the run up: the game opens at the last checkpoint with a fresh session. */
  readonly session?: object | null;
  readonly path?: string;
  readonly timers?: readonly Timer[];
  readonly inbox?: readonly (Omit<Posted, "at"> & { readonly at?: number })[];
}

/** One step, from version `from` to the next. `up` must be pure: it is also called with each other path in the save. */
export interface Migration {
  readonly from: number;
  up(save: OldSave<object, object>): SaveChanges;
}
