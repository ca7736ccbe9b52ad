// What each seat holds from which tick on. A server and its clients each keep one.
import { NOTHING, sortedActions } from "./actions";

/** A seat holds these sorted actions from `tick` on. */
export interface Change {
  readonly tick: number;
  readonly actions: readonly string[];
}

/** The changes of all the seats. */
export class Timeline {
  readonly changes = new Map<string, Change[]>();

  /** Adds a change that comes after the seat's others. */
  add(seat: string, change: Change): void {
    if (!this.changes.get(seat)?.push(change)) this.changes.set(seat, [change]);
  }

  last(seat: string): Change {
    return this.changes.get(seat)?.at(-1) ?? { tick: -1, actions: NOTHING };
  }

  /** What the seat holds on this tick. Past its last change, that is a guess. */
  heldBy(seat: string, tick: number): readonly string[] {
    return this.changes.get(seat)?.findLast((change) => change.tick <= tick)?.actions ?? NOTHING;
  }

  /** The input of a tick, with what one seat holds replaced if `own` is given. */
  at(tick: number, own?: Readonly<Record<string, readonly string[]>>): readonly string[] {
    const held = Object.fromEntries([...this.changes.keys()].map((seat) => [seat, this.heldBy(seat, tick)]));
    return sortedActions({ ...held, ...own });
  }

  /** Drops the changes that matter only to ticks before this one. */
  forget(tick: number): void {
    for (const changes of this.changes.values())
      changes.splice(
        0,
        changes.findLastIndex((change) => change.tick <= tick),
      );
  }
}
