// A list of matches: those of one player, or those of one game that wait for strangers.
//
// A match tells a list *before* it stores a change that the list would show, and the list then asks the match whenever
// it is read. So a crash can leave a code too many, which the next reading drops, but never one too few.
import { DurableObject } from "cloudflare:workers";
import type { Summary } from "../room";
import type { Bindings, DirectoryMethods } from "./bindings";

interface Entry {
  /** When the match first told of itself. */
  readonly since: number;
  /** Differs after each time that it has. */
  readonly stamp: string;
  /** Kept once the match is over, so that it needn't be asked again. */
  readonly finished?: Summary;
}

/** How often a list that nobody reads drops the matches that have expired. */
const TIDY_EVERY = 7 * 86_400_000;
/** How many waiting matches are offered to a stranger. */
const OFFERED = 4;
/** The longest that a quick match waits for those before it. */
const LONGEST_WAIT = 2000;

/** The name of the list of one player's matches. */
export const playerList = (player: string): string => `player ${player}`;
/** The name of the list of a game's waiting matches. */
export const quickList = (game: string): string => `quick ${game}`;

/** The names of the lists that a match belongs in. */
export function listsOf(summary: Summary | undefined): string[] {
  if (!summary) return [];
  return [
    ...summary.people.map(({ player }) => playerList(player)),
    ...(summary.quick ? [quickList(summary.game)] : []),
  ];
}

/** One list. Its key `name` has its name, and each key under `match ` has an entry. */
export class DirectoryObject extends DurableObject<Bindings> implements DirectoryMethods {
  #line: Promise<unknown> = Promise.resolve();

  /** Hears that a match is about to change. */
  async note(name: string, code: string): Promise<void> {
    const { storage } = this.ctx;
    const since = storage.kv.get<Entry>(`match ${code}`)?.since ?? Date.now();
    storage.kv.put<Entry>(`match ${code}`, { since, stamp: crypto.randomUUID() });
    if (storage.kv.get("name")) return;
    storage.kv.put("name", name);
    await storage.setAlarm(Date.now() + TIDY_EVERY);
  }

  /** Up to `most` of its matches: the unfinished ones first, then the latest first. */
  async matches(most: number): Promise<Summary[]> {
    const isOver = ({ status }: Summary): number => Number(status === "finished");
    const all = await this.#check(this.#entries());
    return all.sort((a, b) => isOver(a) - isOver(b) || b.activeAt - a.activeAt).slice(0, most);
  }

  /** The codes of its oldest few matches. */
  async oldest(): Promise<string[]> {
    const entries = this.#entries().sort(([, a], [, b]) => a.since - b.since);
    while (entries.length > 0) {
      const found = await this.#check(entries.splice(0, OFFERED));
      if (found.length > 0) return found.map(({ code }) => code);
    }
    return [];
  }

  /**
   * Runs `work` after the work that came before it, so that two strangers don't each make a match. A seat is given by
   * its match alone, so a line that is too long is passed: with so many asking, both matches will fill.
   */
  async inLine(work: () => Promise<void>): Promise<void> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const patience = new Promise((resolve) => (timer = setTimeout(resolve, LONGEST_WAIT)));
    const done = Promise.race([this.#line, patience]).then(() => {
      clearTimeout(timer);
      return work();
    });
    this.#line = done.catch(() => {}); // The caller hears of it.
    await done;
  }

  async alarm(): Promise<void> {
    const { storage } = this.ctx;
    await storage.setAlarm(Date.now() + TIDY_EVERY);
    await this.#check(this.#entries());
    if (this.#entries().length === 0) await storage.deleteAll();
  }

  #entries(): [key: string, entry: Entry][] {
    return [...this.ctx.storage.kv.list<Entry>({ prefix: "match " })];
  }

  /** The summaries of those of these matches that belong here. The others are dropped. */
  async #check(entries: readonly [string, Entry][]): Promise<Summary[]> {
    const { kv } = this.ctx.storage;
    const name = kv.get<string>("name") ?? "";
    const found = entries.map(async ([key, entry]) => {
      if (entry.finished) return entry.finished;
      const summary = await this.env.MATCHES.getByName(key.slice("match ".length)).summary();
      const belongs = summary && listsOf(summary).includes(name);
      // If the match has told of another change meanwhile, this reply may be from before it.
      if (kv.get<Entry>(key)?.stamp === entry.stamp) {
        if (!belongs) kv.delete(key);
        else if (summary.status === "finished") kv.put<Entry>(key, { ...entry, finished: summary });
      }
      return belongs ? summary : [];
    });
    return (await Promise.all(found)).flat();
  }
}
