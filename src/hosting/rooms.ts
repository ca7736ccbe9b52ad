// All the matches of one process. Only those that somebody is at, or that have something to do, are in memory.
import { RestpointError } from "../core/data";
import type { Summary } from "../room";
import { type Hosting, RoomActor } from "./room-actor";
import type { MatchStore } from "./store";

/** How often the store is asked which matches have come due since the last time, in milliseconds. */
const SWEEP = 200;
/** How often it is asked for all that are due, in case one was missed. */
const FULL_SWEEP = 60_000;

/** The actors of one process. */
export class Rooms {
  readonly #hosting: Hosting & { readonly store: MatchStore };
  readonly #actors = new Map<string, RoomActor>();
  #stopped = false;
  #cancelSweep: (() => void) | undefined;
  #sweptTo = -Infinity;
  #fullSweepAt = -Infinity;

  constructor(hosting: Hosting & { readonly store: MatchStore }) {
    this.#hosting = hosting;
    hosting.store.watch?.((code) => {
      for (const actor of code === undefined ? this.#actors.values() : [this.#actors.get(code)]) actor?.catchUp();
    });
    void this.#sweep();
  }

  /** How many matches are in memory. */
  get size(): number {
    return this.#actors.size;
  }

  /** The actor of a match. It lasts for as long as it has a client or something to do, so give it one at once. */
  actor(code: string): RoomActor {
    if (this.#stopped) throw new RestpointError("offline", "The server is stopping.");
    const actor = this.#actors.get(code) ?? new RoomActor(code, this.#hosting, () => this.#forget(code, actor));
    this.#actors.set(code, actor);
    return actor;
  }

  /** The store's `matchesOf`, but up to date for the matches that are in memory. */
  async matchesOf(player: string, most: number): Promise<Summary[]> {
    const { store } = this.#hosting;
    const stored = await store.matchesOf(player, most);
    return store.shared ? stored : stored.map((summary) => this.#actors.get(summary.code)?.summary ?? summary);
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    this.#cancelSweep?.();
    await Promise.all([...this.#actors.values()].map((actor) => actor.stop()));
  }

  #forget(code: string, actor: RoomActor): void {
    if (this.#actors.get(code) === actor) this.#actors.delete(code);
    // It may have stored a `wakeAt` that is before the last sweep, so the next sweep goes back that far.
    if (actor.storedWake > -Infinity) this.#sweptTo = Math.min(this.#sweptTo, actor.storedWake - 1);
  }

  async #sweep(): Promise<void> {
    const { store, around, observer } = this.#hosting;
    const now = around.time.now();
    const since = now - this.#fullSweepAt > FULL_SWEEP ? -Infinity : this.#sweptTo;
    if (since === -Infinity) this.#fullSweepAt = now;
    this.#sweptTo = now;
    try {
      for (const code of await store.due(since, now)) {
        // One that is in memory has its own alarm, but may have missed what another process wrote.
        if (!this.#stopped && (store.shared || !this.#actors.has(code))) this.actor(code).wake();
      }
    } catch (error) {
      this.#sweptTo = since;
      if (!this.#stopped) observer.failed("sweep", error);
    }
    if (!this.#stopped) this.#cancelSweep = around.time.after(SWEEP, () => this.#sweep());
  }
}
