// What a client may ask before it is at a match: to make one, to join one, to be found one, and which are its own.
import type { Recording } from "../../plugins/flow";
import { hasCode, RestpointError, refuseArgument } from "../core/data";
import { type GameRef, type MatchListing, plainCode } from "../core/match";
import { type Call, gameOf, type Hosted, noMatch, type Person, type Rematch, readMatch, recordingOf } from "../room";
import { type Limits, tooMany, type Usage } from "./limits";
import type { Directory } from "./store";

/** The matches of a host, wherever it keeps them. */
export interface Matches extends Directory {
  call(code: string, call: Call): Promise<Rematch | undefined>;
  /** All the records of a match. */
  records(code: string): Promise<readonly string[]>;
}

/** Who is asking. */
export interface Asker {
  readonly person: Person;
  readonly usage: Usage;
  readonly now: number;
}

type Creation = Omit<Call & { kind: "create" }, "kind" | "person" | "ref">;

/** No two of these look alike. Six of them make 887 million codes. */
const LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
const CODE = /^[2-9A-Z]{6}$/;
/** The most matches that a player is shown. */
const LISTED = 100;

/** The code that was typed, as it is stored. Throws if there can be no such code. */
export function codeOf(typed: string): string {
  const code = plainCode(typed);
  if (!CODE.test(code)) throw noMatch();
  return code;
}

/**
 * Runs something that looks a code up, and counts it against the asker's address if there is no such match. Past the
 * limit, `lookUp` is given `own`, and must then find only a match in which the asker has a seat.
 */
export async function limitGuesses<T>(
  { usage, now }: Omit<Asker, "person">,
  lookUp: (own: boolean) => Promise<T>,
): Promise<T> {
  const turn = usage.wrongCodes.begin(now);
  const allowed = typeof turn === "boolean" ? turn : await turn;
  let wrong = false;
  try {
    return await lookUp(!allowed);
  } catch (error) {
    wrong = hasCode(error, "no-match");
    throw allowed ? error : tooMany("wrong codes");
  } finally {
    if (allowed) usage.wrongCodes.end(wrong);
  }
}

/** The lobby of a host. */
export class Lobby {
  readonly #games: ReadonlyMap<string, Hosted>;
  readonly #matches: Matches;
  readonly #limits: Limits;
  readonly #entropy: () => readonly number[];
  /** For each key, the end of its queue of work. */
  readonly #queues = new Map<string, Promise<unknown>>();

  constructor(games: ReadonlyMap<string, Hosted>, matches: Matches, limits: Limits, entropy: () => readonly number[]) {
    this.#games = games;
    this.#matches = matches;
    this.#limits = limits;
    this.#entropy = entropy;
  }

  create(asker: Asker, ref: GameRef, creation: Creation): Promise<string> {
    gameOf(this.#games, ref).checkSetup(creation.setup);
    return this.#queued(asker.person.player, async () => {
      await this.#checkMayCreate(asker);
      for (;;) {
        const code = this.#newCode();
        if (await this.#make(asker, ref, code, creation)) return code;
      }
    });
  }

  join(asker: Asker, ref: GameRef, typed: string): Promise<string> {
    gameOf(this.#games, ref);
    return limitGuesses(asker, async (own) => {
      const code = codeOf(typed);
      const { person } = asker;
      return this.#queued(person.player, async () => {
        const atLimit = await this.#hasTooMany(person);
        try {
          await this.#matches.call(code, { kind: "join", person, ref, only: own || atLimit ? "own" : undefined });
          return code;
        } catch (error) {
          throw atLimit && hasCode(error, "no-match") ? this.#tooManyMatches() : error;
        }
      });
    });
  }

  /** Seats the asker with strangers who are waiting, or else in a new match that others will be sent to. */
  async quick(asker: Asker, ref: GameRef): Promise<string> {
    const matches = this.#matches;
    const { noQuickMatch } = gameOf(this.#games, ref);
    if (noQuickMatch) refuseArgument(noQuickMatch);
    const key = `quick ${ref.game}`;
    if (await this.#hasTooMany(asker.person)) throw this.#tooManyMatches();
    const find = async (): Promise<string> => {
      for (const code of await matches.waiting(ref.game)) {
        try {
          await matches.call(code, { kind: "join", person: asker.person, ref, only: "quick" });
          return code;
        } catch (error) {
          if (!hasCode(error, "match-full") && !hasCode(error, "no-match")) throw error;
        }
      }
      return this.create(asker, ref, { pace: "live", quick: true });
    };
    // Two who asked at once would each make a match, and wait there for the other.
    return this.#queued(key, () => matches.exclusive?.(key, find) ?? find());
  }

  /** Seats the asker in the rematch of a finished match. Whoever asks first makes it. */
  rematch(asker: Asker, ref: GameRef, typed: string): Promise<string> {
    const { person } = asker;
    return limitGuesses(asker, async () => {
      const call = { kind: "rematch", person, ref, code: this.#newCode() } as const;
      const { code, ...creation } = (await this.#matches.call(codeOf(typed), call)) as Rematch; // That call gives one.
      await this.#checkMayCreate(asker);
      if (!(await this.#make(asker, ref, code, { ...creation, quick: false })))
        await this.#matches.call(code, { kind: "join", person, ref });
      return code;
    });
  }

  async matchesOf({ person: { player } }: Asker): Promise<MatchListing[]> {
    return (await this.#matches.matchesOf(player, LISTED)).flatMap(
      ({ code, game, status, people, names, activeAt, result }) => {
        const own = people.find((each) => each.player === player);
        return own ? { code, game, status, names, activeAt, result, seat: own.seat, yourTurn: own.turn } : [];
      },
    );
  }

  /** The recording of a finished match, which shows every secret. If there are any, only its players get it. */
  recording(asker: Asker, typed: string): Promise<Recording> {
    return limitGuesses(asker, async (own) => {
      const records = own ? [] : await this.#matches.records(codeOf(typed));
      if (records.length === 0) throw noMatch();
      const { saved, roster } = readMatch(records).stored;
      if (saved?.world.result === undefined)
        throw new RestpointError("not-allowed", "A match can be downloaded once it is over.");
      if (saved.secrets?.length !== 0 && !roster.occupants.some(({ player }) => player === asker.person.player))
        throw new RestpointError("not-allowed", "Only its players can download a match that has secrets.");
      return recordingOf(records);
    });
  }

  #newCode(): string {
    const [a = 0, b = 0] = this.#entropy();
    let bits = a * 2 ** 20 + (b >>> 12);
    return Array.from({ length: 6 }, () => {
      const letter = LETTERS[bits % LETTERS.length];
      bits = Math.floor(bits / LETTERS.length);
      return letter;
    }).join("");
  }

  async #checkMayCreate({ person, usage, now }: Asker): Promise<void> {
    if (!usage.matches.take(now)) throw tooMany("new matches");
    if (await this.#hasTooMany(person)) throw this.#tooManyMatches();
  }

  /** Whether this person has as many unfinished matches as one may. */
  async #hasTooMany({ player }: Person): Promise<boolean> {
    const { openMatches } = this.#limits;
    const own = Number.isFinite(openMatches) ? await this.#matches.matchesOf(player, openMatches) : [];
    return own.filter(({ status }) => status !== "finished").length >= openMatches;
  }

  #tooManyMatches(): RestpointError {
    const { openMatches } = this.#limits;
    return new RestpointError("limit", `You have ${openMatches} unfinished matches. Finish or leave one first.`);
  }

  /** Makes a match with the asker in it. False if the code is taken. */
  async #make({ person }: Asker, ref: GameRef, code: string, creation: Creation): Promise<boolean> {
    try {
      await this.#matches.call(code, { kind: "create", person, ref, ...creation });
      return true;
    } catch (error) {
      if (hasCode(error, "match-full")) return false;
      throw error;
    }
  }

  #queued<T>(key: string, work: () => Promise<T>): Promise<T> {
    const done = (this.#queues.get(key) ?? Promise.resolve()).then(work);
    const over: Promise<unknown> = done
      .catch(() => {}) // The caller hears of it.
      .then(() => this.#queues.get(key) === over && this.#queues.delete(key));
    this.#queues.set(key, over);
    return done;
  }
}
