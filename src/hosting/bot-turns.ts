// Asks a room's bots, one at a time and outside its queue, so that a slow one holds nobody up.
import type { Turn } from "../../plugins/flow";
import { RestpointError } from "../core/data";
import type { Answer } from "../core/graph";
import type { BotInput, Hosted, Peer, Room, Surroundings } from "../room";
import type { Limits } from "./limits";
import type { Observer } from "./observer";

/** What bots need of their host. */
export interface BotHosting {
  readonly around: Surroundings & { readonly limits: Limits };
  readonly observer: Observer;
  /** Asks a bot. The default does so in this thread. */
  think?(game: Hosted, turn: Turn): Promise<Answer | undefined>;
}

/** Where processes share a match, how many milliseconds the others leave its work to the one that wrote last. */
export const TAKE_OVER = 5000;

/** The bots of one room. */
export class BotTurns {
  readonly #hosting: BotHosting;
  readonly #code: string;
  readonly #answered: (input: BotInput) => void;
  #turn: { readonly seat: string; readonly turnId: number; readonly controller: AbortController } | undefined;
  /** The seat that was asked last. Of several that are in turn, the next one is asked next. */
  #last = "";
  /** The turn in which bots are to answer, and the moment from which this process asks them. */
  #due: { readonly turnId: number; readonly at: number } | undefined;

  constructor(hosting: BotHosting, code: string, answered: (input: BotInput) => void) {
    this.#hosting = hosting;
    this.#code = code;
    this.#answered = answered;
  }

  get thinking(): boolean {
    return this.#turn !== undefined;
  }

  /** When `update` is to be called again, in case another process has failed to play the bots. */
  takeOverAt(now: number): number {
    return this.#due && this.#due.at > now ? this.#due.at : Infinity;
  }

  /**
   * Asks the bot of one of `seats`, unless one is already thinking about this turn. If the room has `followed` another
   * process's records to this turn, that process is asking the bots, so this one waits for `TAKE_OVER` first.
   */
  update<P extends Peer>(room: Room<P>, seats: readonly string[], now: number, followed: boolean): void {
    const { turnId, game } = room;
    if (this.#turn?.turnId === turnId && seats.includes(this.#turn.seat)) return;
    const known = this.#due?.turnId === turnId ? this.#due : undefined;
    this.stop();
    const seat = seats[(seats.indexOf(this.#last) + 1) % seats.length];
    if (seat === undefined) return;
    this.#due = known ?? { turnId, at: followed ? now + TAKE_OVER : -Infinity };
    if (now < this.#due.at) return;
    const { around, observer, think = (_, turn) => game.botOf(seat).answer(turn) } = this.#hosting;
    const controller = new AbortController();
    const turn = room.turnOf(seat, now, controller.signal);
    const mine = { seat, turnId, controller };
    this.#turn = mine;
    this.#last = seat;

    const end = (answer: Answer | undefined, failure?: { readonly error: unknown }): void => {
      if (this.#turn !== mine) return;
      this.stop();
      if (failure) observer.fault(this.#code, game.ref.game, { what: "bot", path: turn.at.path, ...failure });
      this.#answered({ kind: "bot", seat, turnId, answer });
    };
    const { botTime } = around.limits;
    const late = (): void =>
      end(undefined, { error: new RestpointError("timed-out", `It took more than ${botTime} ms.`) });
    controller.signal.addEventListener("abort", around.time.after(Math.min(botTime, 2 ** 31 - 1), late));
    (async () => think(game, turn))().then(end, (error) => end(undefined, { error }));
  }

  /** Abandons the bot that is thinking, if one is. */
  stop(): void {
    const turn = this.#turn;
    this.#turn = undefined;
    this.#due = undefined;
    turn?.controller.abort();
  }
}
