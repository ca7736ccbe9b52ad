// When a room's bots are not to be asked: they have found no answer, or they seem to be in an endless loop.

/** After this many answers by bots with none by a person, the bots are taken to be in an endless loop. */
const MAX_RUN = 10_000;

/** After a bot has found no answer, how soon it is asked again, and how long that wait may grow. */
const FIRST_RETRY = 1000;
const LAST_RETRY = 60_000;

/** Tracks which bots of one room have to wait. */
export class BotPauses {
  /** When those that have no answer are asked again. */
  retryAt = Infinity;
  readonly #stuck = new Set<string>();
  #retryAfter = FIRST_RETRY;
  #run = 0;

  /** Whether the bot of this seat may be asked. */
  allows(seat: string): boolean {
    return this.#run < MAX_RUN && !this.#stuck.has(seat);
  }

  /** A bot has had its turn. */
  botActed(): void {
    this.#run++;
  }

  /** A person has answered or connected. */
  personActed(): void {
    this.#run = 0;
  }

  /** A bot has no answer at this rest point. */
  stuck(seat: string, now: number): void {
    this.retryAt = Math.min(this.retryAt, now + this.#retryAfter);
    this.#stuck.add(seat);
  }

  /** The rest point has changed. */
  moved(): void {
    this.#free(FIRST_RETRY);
  }

  /** Lets them try again if it is time, and makes the next wait longer. */
  wake(now: number): void {
    if (this.retryAt <= now) this.#free(Math.min(this.#retryAfter * 2, LAST_RETRY));
  }

  #free(nextWait: number): void {
    if (this.#stuck.size > 0) this.#stuck.clear();
    this.retryAt = Infinity;
    this.#retryAfter = nextWait;
  }
}
