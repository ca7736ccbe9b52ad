// The player's date. Game time never runs backwards, so a device clock that was once set ahead shifts it for good. The
// date is kept apart from it, and follows the device's clock back.

/** The time on the player's calendar. */
export interface GameDate {
  /** Milliseconds since 1970 in UTC, by the device's clock. It can go back as well as forward. */
  readonly time: number;
  /** Minutes by which the player's zone is ahead of UTC. */
  readonly offset: number;
  /** The number of the player's own day, which begins at their midnight. Day 0 is 1 January 1970. */
  readonly day: number;
}

/** How the date follows from the game time. */
export interface Calendar {
  /** Milliseconds to add to the game time. */
  readonly shift: number;
  /** As in `GameDate`. */
  readonly offset: number;
}

/** The date at the game time `now`. With no calendar, that is the game time itself, in UTC. */
export function dateAt(now: number, calendar: Calendar | undefined): GameDate {
  const time = now + (calendar?.shift ?? 0);
  const offset = calendar?.offset ?? 0;
  return { time, offset, day: Math.floor((time + offset * 60_000) / 86_400_000) };
}
