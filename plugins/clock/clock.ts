// Game time: the device's time plus an offset, which grows when the device's clock is set back.
import { freezeJson } from "../../src/core/data";
import { type Calendar, dateAt, type GameDate, type Timer } from "../../src/core/graph";
import type { Model } from "../model";
import { checkDuration, type TimeSource } from "../time";

/** `app.clock`. */
export interface Clock {
  /** The game time, in milliseconds. */
  now(): number;
  /** The time on the player's calendar. */
  date(): GameDate;
  /** Lets `ms` of game time pass at once. */
  advance(ms: number): void;
  /** The pending timers, the earliest first. */
  timers(): readonly Timer[];
  /** The pending timer with this id, if there is one. */
  timer(id: string): Timer | undefined;
  /**
   * How to get the player's date from the last reading of `now`. It is `undefined` if the date is the game time in UTC.
   */
  calendar(): Calendar | undefined;
  /** How far the true time is ahead of the device's, once a server has reported it. Only `date` uses it. */
  skew?(): number;
  /** Sets the one alarm, which emits `clock:wake` at this moment. Only the flow plugin calls it. */
  wakeAt(moment: number): void;
  /** The moment of the alarm, or `Infinity` if none is set. */
  readonly alarm: number;
}

/** A real timer stands still while the device sleeps, and overflows after 24 days, so a long wait is cut up. */
const LONGEST_WAIT = 5000;

/**
 * Whether a jump forward reverses the jump back that caused `offset`. People set clocks by hand, so it needn't be
 * exact.
 */
function isCorrection(jump: number, offset: number): boolean {
  return offset > 0 && jump >= offset - Math.min(offset / 10, 3_600_000);
}

/** A clock that keeps its last reading in the model, which saves it. */
export function createClock(source: TimeSource, model: Model, wake: () => void): Clock {
  let alarm = Infinity;
  let cancel: (() => void) | undefined;
  let byId: { readonly of: readonly Timer[]; readonly map: Map<string | undefined, Timer> } | undefined;
  let lastCalendar: Calendar | undefined;
  /**
   * Added to the source's time. It grows with `advance`, and when a hand-stepped clock starts earlier than the save.
   */
  let lead = 0;

  function now(): number {
    const { moment } = model;
    const reading = source.now();
    if (source.step) lead = Math.max(lead, moment.device - reading);
    const device = reading + lead;
    const jump = device - moment.device;
    const offset = moment.game - moment.device;
    if (jump > 0)
      moment.game = Math.max(moment.game, !source.step && isCorrection(jump, offset) ? device : device + offset);
    moment.device = device;
    // Save the new offset now. A visit with no move would otherwise lose it, and the time away after that visit too.
    if (jump < 0 && !source.step) model.store.flush({ durable: true }).catch(() => {}); // The status says what failed.
    return moment.game;
  }

  function calendar(): Calendar | undefined {
    const { device, game } = model.moment;
    const trusted = device + (clock.skew?.() ?? 0);
    const shift = trusted - game;
    const offset = source.zone(trusted);
    if (shift === 0 && offset === 0) return undefined;
    if (lastCalendar?.shift !== shift || lastCalendar.offset !== offset) lastCalendar = { shift, offset };
    return lastCalendar;
  }

  function wakeAt(moment: number): void {
    if (moment === alarm) return;
    cancel?.();
    alarm = moment;
    cancel =
      moment === Infinity ? undefined : source.after(Math.min(Math.ceil(moment - now()), LONGEST_WAIT), fireAlarm);
  }

  function fireAlarm(): void {
    wakeAt(Infinity);
    wake();
  }

  const clock: Clock = {
    now,
    calendar,
    wakeAt,
    date: () => dateAt(now(), calendar()),
    get alarm() {
      return alarm;
    },
    timers: () => freezeJson(model.world.timers),
    timer(id) {
      const { timers } = model.world;
      // A screen may show a countdown for each of them.
      if (byId?.of !== timers) byId = { of: timers, map: new Map(timers.toReversed().map((each) => [each.id, each])) };
      return freezeJson(byId.map.get(id));
    },
    advance(ms) {
      now();
      if (source.step) source.step(checkDuration(ms), false);
      else {
        lead += checkDuration(ms);
        model.moment.device += ms;
        model.moment.game += ms;
      }
      now();
      fireAlarm();
    },
  };
  return clock;
}
