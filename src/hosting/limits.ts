// How much a server takes from one client, and the counting that holds it to that.
import { checkKeys, type MaybePromise, RestpointError, refuseArgument } from "../core/data";
import type { RoomLimits } from "../room";

/** Each is far above real play. Times are in milliseconds, and `Infinity` lifts a limit. */
export interface Limits extends RoomLimits {
  /** The most characters in one message or request. */
  readonly messageSize: number;
  /** From one socket, on average over ten seconds. */
  readonly messagesPerSecond: number;
  /** The most bytes that may wait for a client that doesn't read them. */
  readonly unreadBytes: number;
  /** These four are for each address. A new socket counts as a request. */
  readonly requestsPerMinute: number;
  readonly matchesPerHour: number;
  readonly wrongCodesPerMinute: number;
  readonly sockets: number;
  /** The most unfinished matches of one player. */
  readonly openMatches: number;
  /** How long a bot may think before the first legal answer stands in. */
  readonly botTime: number;
}

const DAY = 86_400_000;

const DEFAULTS: Limits = {
  messageSize: 16_384,
  messagesPerSecond: 200,
  unreadBytes: 4_000_000,
  requestsPerMinute: 6000,
  matchesPerHour: 1000,
  wrongCodesPerMinute: 30,
  sockets: 2000,
  openMatches: 50,
  spectators: 200,
  records: 100_000,
  transitionTime: 10_000,
  botTime: 15_000,
  standInAfter: 30_000,
  waitingKept: DAY,
  matchKept: 30 * DAY,
};

/** The default limits, with some of them replaced. */
export function limitsOf(given: Partial<Limits> = {}): Limits {
  checkKeys(given, Object.keys(DEFAULTS), "`limits`");
  for (const [name, value] of Object.entries(given))
    if (!(typeof value === "number" && value > 0))
      refuseArgument(`The limit \`${name}\` is ${value}, and must be above 0.`);
  return { ...DEFAULTS, ...given };
}

/** A token bucket: allows `count` of something in `period` milliseconds, at once or spread out. */
export class Allowance {
  /** The milliseconds in which one is earned back. */
  readonly each: number;
  readonly #period: number;
  /** When the bucket will be full again. */
  clearAt = -Infinity;

  constructor(count: number, period: number) {
    this.each = period / count;
    this.#period = period;
  }

  has(now: number): boolean {
    return this.clearAt - now + this.each <= this.#period + 1e-3;
  }

  /** Uses one, unless none is left. */
  take(now: number): boolean {
    if (!this.has(now)) return false;
    this.clearAt = Math.max(this.clearAt, now) + this.each;
    return true;
  }

  /** Undoes a `take`. */
  giveBack(): void {
    this.clearAt -= this.each;
  }

  isUnused(now: number): boolean {
    return this.clearAt <= now;
  }
}

/**
 * Counts wrong codes. Each is counted before it is looked up, or a burst of guesses would all be under way before the
 * first had failed. A right code is given back. So a look-up that finds the limit reached waits for those under way.
 */
export class Guesses {
  readonly #wrong: Allowance;
  readonly #waiting: ((allowed: boolean) => void)[] = [];
  #underWay = 0;
  #now = -Infinity;

  constructor(perMinute: number) {
    this.#wrong = new Allowance(perMinute, 60_000);
  }

  /** As in `Allowance`, for a host to store. It leaves out the look-ups under way, which a crash would never give back. */
  get clearAt(): number {
    return this.#wrong.clearAt - this.#underWay * this.#wrong.each;
  }

  set clearAt(moment: number) {
    this.#wrong.clearAt = moment;
  }

  /** Whether a code may be looked up. If it may, `end` must follow. */
  begin(now: number): MaybePromise<boolean> {
    this.#now = Math.max(this.#now, now);
    if (this.#waiting.length === 0 && this.#take()) return true;
    return this.#underWay > 0 && new Promise((resolve) => this.#waiting.push(resolve));
  }

  end(wasWrong: boolean): void {
    this.#underWay--;
    if (!wasWrong) this.#wrong.giveBack();
    while (this.#waiting.length > 0) {
      const allowed = this.#take();
      if (!allowed && this.#underWay > 0) return;
      this.#waiting.shift()?.(allowed);
    }
  }

  isUnused(now: number): boolean {
    return this.#underWay === 0 && this.#wrong.isUnused(now);
  }

  #take(): boolean {
    const allowed = this.#wrong.take(this.#now);
    if (allowed) this.#underWay++;
    return allowed;
  }
}

/** What one address has used. */
export interface Usage {
  readonly requests: Allowance;
  readonly matches: Allowance;
  readonly wrongCodes: Guesses;
  sockets: number;
}

/** What each address that has been heard from lately has used. */
export class UsageByAddress {
  readonly #limits: Limits;
  readonly #all = new Map<string, Usage>();
  #sweptAt = 0;

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  /** Counts a request. Throws if there have been too many. */
  arrive(address: string, now: number): Usage {
    if (now - this.#sweptAt > 60_000) this.#sweep(now);
    const usage = this.at(address);
    if (!usage.requests.take(now)) throw tooMany("requests");
    return usage;
  }

  /** What an address has used so far. */
  at(address: string): Usage {
    const { requestsPerMinute, matchesPerHour, wrongCodesPerMinute } = this.#limits;
    const usage = this.#all.get(address) ?? {
      requests: new Allowance(requestsPerMinute, 60_000),
      matches: new Allowance(matchesPerHour, 3_600_000),
      wrongCodes: new Guesses(wrongCodesPerMinute),
      sockets: 0,
    };
    this.#all.set(address, usage);
    return usage;
  }

  #sweep(now: number): void {
    this.#sweptAt = now;
    for (const [address, { sockets, requests, matches, wrongCodes }] of this.#all)
      if (sockets === 0 && [requests, matches, wrongCodes].every((each) => each.isUnused(now)))
        this.#all.delete(address);
  }
}

/** The refusal of something that has come too often. */
export function tooMany(what: string): RestpointError {
  return new RestpointError("limit", `Too many ${what}. Wait a little, and try again.`);
}
