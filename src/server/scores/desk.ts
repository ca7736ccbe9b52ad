// Hands out tickets, takes runs and gives the boards.
import { RestpointError, refuseArgument } from "../../core/data";
import type { Asker } from "../../hosting";
import {
  type Board,
  type BoardEntry,
  excessOf,
  type RunRecording,
  type RunRefusal,
  type RunVerdict,
  refused,
  runLimitsOf,
  type Scored,
  type Ticket,
} from "../../scores";
import type { ScoreQueue } from "./queue";
import type { DayKey, DayRow, ScoreTables, TicketRow } from "./tables";

/** A game with scores, and the whole path of its module. */
export interface ScoredGame {
  readonly definition: Scored;
  readonly file: string;
}

type Ref = Pick<DayKey, "game" | "version">;
type Sent = Omit<RunRecording, "inputs"> & { readonly inputs: readonly unknown[] };

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
/** For how many days, its own included, a day takes runs, and its board is kept. */
const [DAYS_OPEN, DAYS_KEPT] = [2, 30];
const TICKETS_A_DAY = 200;
/** A ticket allows this many replays that are refused or overrun, and one more for each hour of its age. */
const FIRST_REPLAYS = 3;
/** The milliseconds that a game has to make a day's start. */
const START_TIME = 30_000;

const REPEATED = refused("repeated", "This run has been counted already.");

const dayOf = (moment: number): number => Math.floor(moment / DAY);

/** 53 bits, which is all that a seed holds. */
const freshSeed = (): number => Number((crypto.getRandomValues(new BigUint64Array(1))[0] ?? 0n) >> 11n);

function ticketOf({ id, day, began }: Pick<TicketRow, "id" | "day" | "began">, { seed, start }: DayRow): Ticket {
  return { id, day, seed, began, start: JSON.parse(start), closes: (day + DAYS_OPEN) * DAY };
}

/** Why a ticket is not for this recording from this player, if it isn't. */
function mismatchOf(ticket: TicketRow, sent: Sent, player: string): string | undefined {
  if (ticket.player !== player) return "This run belongs to another player.";
  if (ticket.game !== sent.game || ticket.version !== sent.version) return "This run belongs to another game.";
  return ticket.day === sent.day ? undefined : "This run belongs to another day.";
}

function textOf(inputs: readonly unknown[]): string {
  try {
    return JSON.stringify(inputs);
  } catch {
    return refuseArgument("The recording is nested too deeply.");
  }
}

/** The scores of one server. */
export class ScoreDesk {
  readonly #games: ReadonlyMap<string, ScoredGame>;
  readonly #tables: ScoreTables;
  readonly #queue: ScoreQueue;
  /** By game, the latest day that has been asked for. */
  readonly #days = new Map<string, { readonly day: number; readonly row: Promise<DayRow> }>();
  /** The tickets whose runs this process is judging. */
  readonly #judging = new Set<string>();
  #expiredOn = -Infinity;

  constructor(games: ReadonlyMap<string, ScoredGame>, tables: ScoreTables, queue: ScoreQueue) {
    this.#games = games;
    this.#tables = tables;
    this.#queue = queue;
  }

  async ticket({ person, usage, now }: Asker, ref: Ref): Promise<Ticket> {
    const game = this.#gameOf(ref);
    const key = { game: ref.game, version: ref.version, day: await this.#today(now) };
    if (!usage.matches.take(now)) throw new RestpointError("limit", "Too many runs. Wait a little, and try again.");
    if ((await this.#tables.ticketsOf(key, person.player)) >= TICKETS_A_DAY)
      throw new RestpointError("limit", `A player may begin ${TICKETS_A_DAY} runs a day. Come back tomorrow.`);
    const row = await this.#dayOf(game, key);
    const id = crypto.randomUUID();
    await this.#tables.addTicket(key, id, person.player, now);
    return ticketOf({ id, day: key.day, began: now }, row);
  }

  async run(asker: Asker, sent: Sent): Promise<RunVerdict> {
    const { person, now } = asker;
    const version = this.#games.get(sent.game)?.definition.version;
    if (version === undefined) return refused("foreign", "This run belongs to another game.");
    if (sent.version < version) return refused("outdated", "The game's rules have changed since this run began.");
    const game = this.#gameOf(sent);
    if (sent.day <= (await this.#today(now)) - DAYS_OPEN) return refused("expired", "That day's board has closed.");
    const ticket = await this.#tables.ticket(sent.ticket);
    if (!ticket) return refused("foreign", "This server gave no ticket for this run.");
    const mismatch = mismatchOf(ticket, sent, person.player);
    if (mismatch) return refused("foreign", mismatch);

    const judged = ticket.score === null ? await this.#judge(game, ticket, sent, now) : REPEATED;
    if (!judged.ok && judged !== REPEATED) return judged;
    // For a repeat too, since the first time may have been cut off between using the ticket and this.
    await this.#tables.rank(ticket.id, person.name);
    if (!judged.ok) return judged;
    const { score: best, rank } = (await this.#tables.own(ticket, person.player)) as BoardEntry; // Just ranked.
    return { ...judged, best, rank };
  }

  async board({ person, now }: Asker, asked: Ref & { readonly day?: number; readonly top?: number }): Promise<Board> {
    this.#gameOf(asked);
    const today = await this.#today(now);
    const { game, version, day = today, top = 10 } = asked;
    return { day, today, ...(await this.#tables.board({ game, version, day }, person.player, top)) };
  }

  async rename({ person: { player, name } }: Asker): Promise<{ name: string }> {
    await this.#tables.rename(player, name);
    return { name };
  }

  #gameOf({ game: id, version }: Ref): ScoredGame {
    const game = this.#games.get(id) ?? refuseArgument("This server keeps no scores for this game.");
    if (version > game.definition.version) throw new RestpointError("offline", "The server is being updated.");
    if (version < game.definition.version)
      throw new RestpointError("outdated", "The game has been updated. Reload the page.");
    return game;
  }

  /** The day of `now`, once the days that are too old for it have gone. */
  async #today(now: number): Promise<number> {
    const today = dayOf(now);
    if (this.#expiredOn < today) await this.#tables.expire(today - DAYS_OPEN + 1, today - DAYS_KEPT + 1);
    this.#expiredOn = today;
    return today;
  }

  #dayOf(game: ScoredGame, key: DayKey): Promise<DayRow> {
    const known = this.#days.get(key.game);
    if (known?.day === key.day) return known.row;
    const row = this.#openDay(game, key);
    this.#days.set(key.game, { day: key.day, row });
    row.catch(() => this.#days.delete(key.game));
    return row;
  }

  /** A day's seed is drawn when its first ticket is asked for. Until then there is nothing to know. */
  async #openDay({ file }: ScoredGame, key: DayKey): Promise<DayRow> {
    const stored = await this.#tables.day(key);
    if (stored) return stored;
    const seed = freshSeed();
    const start = await this.#queue.ask<object>(file, { day: key.day, seed }, START_TIME);
    if (start === "late") throw new Error(`\`scores.start\` of "${key.game}" took more than ${START_TIME} ms.`);
    return this.#tables.addDay(key, { seed, start: JSON.stringify(start) });
  }

  /** Replays a run, and uses its ticket up if it earns a score. */
  async #judge(
    { definition: { scores }, file }: ScoredGame,
    row: TicketRow,
    sent: Sent,
    now: number,
  ): Promise<{ ok: true; score: number } | RunRefusal> {
    const { id } = row;
    // A device drops a run that has a verdict. Failed replays may be the server's fault, so they only make it wait.
    if (row.refusals >= FIRST_REPLAYS + Math.floor(Math.max(0, now - row.began) / HOUR))
      throw new RestpointError("limit", "This run has been checked too often. Try again in an hour.");
    const inputs = textOf(sent.inputs);
    const excess = excessOf(scores, sent.inputs, inputs);
    if (excess) return excess;
    if (this.#judging.has(id)) throw new RestpointError("limit", "This run is being checked. Try again in a while.");
    this.#judging.add(id);
    try {
      const ticket = ticketOf(row, (await this.#tables.day(row)) as DayRow); // A day outlasts its tickets.
      const question = { ticket, inputs, now, checksum: sent.checksum };
      const { replayTime } = runLimitsOf(scores);
      const judged = await this.#queue.ask<{ ok: true; score: number } | RunRefusal>(file, question, replayTime);
      if (judged === "late" || !judged.ok) {
        await this.#tables.countRefusal(id);
        if (judged !== "late") return judged;
        throw new RestpointError("limit", "This run could not be checked in time. Try again in a while.");
      }
      const place = scores.order === "lowest" ? judged.score : 0 - judged.score;
      return (await this.#tables.useTicket(id, judged.score, place, now)) ? judged : REPEATED;
    } finally {
      this.#judging.delete(id);
    }
  }
}
