// The `Table` of a game with seats or secrets, which shows what one person at a time may see.
import { equalJson } from "../../../src/core/data";
import { type Answer, findRest, Judge, NOT_YOUR_TURN, refusalForPlayer, type World } from "../../../src/core/graph";
import { seenTurn, seenWorld, type Viewer } from "../../../src/core/match";
import type { Lifecycle } from "../../lifecycle";
import type { Observer } from "../observer";
import type { Committed } from "../plugin-events";
import type { Gate, MatchView, Table, Verdict } from "../table";
import type { BotSeats, BotSeatsParts } from "./bots";

/** What a seat's table depends on. */
export interface SeatTableParts extends BotSeatsParts {
  readonly lifecycle: Lifecycle;
  readonly bots: BotSeats;
  readonly names: Readonly<Record<string, string>>;
  /** The game with nothing hidden. */
  unfiltered(): Table;
  seenBy(seat: string | null): Committed;
  viewerOf(seat: string | null): Viewer;
  /** Called when the table shows another seat, though the game hasn't moved. */
  changed(): void;
}

/** The reason to pause while the device is being passed on. */
const HANDOVER = "handover";

/** The table of the people at one device. It shows the seat of whoever is in turn. */
export class SeatTable implements Table, Observer {
  readonly gate: Gate;
  readonly #parts: SeatTableParts;
  /** The last rest point that was entered. */
  #world: World | undefined;
  /** The person who has the device, or who is to be given it. */
  #person: string | null = null;
  #covered = false;
  /** The seat that a tool has chosen with `lookAs`. */
  #pinned: string | null | undefined;
  /** The last `match` that was asked for, and whether it is still up to date. */
  #match: MatchView | undefined;
  #matchIsCurrent = false;

  constructor(parts: SeatTableParts) {
    this.#parts = parts;
    const unfiltered = (): Gate => parts.unfiltered().gate;
    const asSeat = (ask: (answer: Answer) => Verdict, answer: Answer): Verdict => {
      if (this.#isSpectating) return refusalForPlayer(NOT_YOUR_TURN);
      const verdict = ask(answer?.seat === undefined ? { ...answer, seat: this.#answeringSeat } : answer);
      // To a player, a bot's turn is a refusal like any other, and has its reason shown.
      return !verdict.ok && verdict.reason === "busy" && verdict.forPlayer
        ? refusalForPlayer(verdict.message)
        : verdict;
    };
    this.gate = {
      answer: (answer) => asSeat(unfiltered().answer, answer),
      can: (answer) => asSeat(unfiltered().can, answer),
      check: (answer, position) => asSeat((seated) => unfiltered().check(seated, position), answer),
      legal: () => (this.#isSpectating ? [] : unfiltered().legal(this.#answeringSeat)),
      // A bot's turn doesn't close it: a view then asks, and is told whose turn it is.
      get busy() {
        return parts.runner.closed;
      },
      get timed() {
        return unfiltered().timed;
      },
      pointer: (down) => unfiltered().pointer(down),
    };
  }

  /** The seat that is shown, or `null` for a spectator. */
  get seat(): string | null {
    return this.#pinned !== undefined ? this.#pinned : this.#showsCover ? null : this.#person;
  }

  get match(): MatchView | undefined {
    const match = this.#matchIsCurrent ? this.#match : this.#describe();
    if (!equalJson(match, this.#match)) this.#match = match;
    this.#matchIsCurrent = true;
    return this.#match;
  }

  get state(): Committed {
    return this.#parts.seenBy(this.seat);
  }

  get position(): Table["position"] {
    return this.#parts.unfiltered().position;
  }

  get halted(): Table["halted"] {
    return this.#parts.runner.halted;
  }

  get on(): Table["on"] {
    return this.#parts.unfiltered().on;
  }

  /** A match that is over needs no cover. If its last move is undone, one that was due comes back. */
  get #showsCover(): boolean {
    return this.#covered && this.#world?.result === undefined;
  }

  get #handTo(): string | undefined {
    return this.#showsCover && this.#pinned === undefined ? (this.#person ?? undefined) : undefined;
  }

  /** Whether people play at this device, and the screen shows none of their seats. */
  get #isSpectating(): boolean {
    return this.seat === null && this.#person !== null;
  }

  /** The seat to put in an answer that names none. A game without `seats` has none. */
  get #answeringSeat(): string | undefined {
    return (this.#world?.match && this.seat) ?? undefined;
  }

  readonly uncover = (): void => {
    this.#covered = false;
    this.#update();
    this.#parts.changed();
  };

  readonly lookAs = (seat: string | null | undefined): void => {
    if (seat !== undefined) this.#parts.viewerOf(seat); // It refuses a name that is no seat.
    this.#pinned = seat;
    this.#update();
    this.#parts.changed();
  };

  begin(): void {
    this.#person = null;
  }

  entered(): void {
    const { model, clock, bots } = this.#parts;
    const { world, game } = model;
    this.#world = world;
    const at = findRest(game.graph, world.position);
    let turn: readonly string[] = [];
    try {
      turn = (at && new Judge(at, world, clock.now(), clock.calendar()).turn()) ?? [];
    } catch {
      // The gate reports it, to whoever asks.
    }
    const people = (world.match?.seats ?? turn).filter((seat) => !bots.has(seat));
    const inTurn = people.filter((seat) => turn.includes(seat));
    const last = this.#person;
    const next =
      last !== null && inTurn.includes(last) ? last : (inTurn[0] ?? last ?? people[0] ?? (world.match ? null : ""));
    if (next !== last) {
      this.#person = next;
      this.#covered =
        people.length > 1 && world.match !== undefined && Object.keys(game.graph.match.secrets ?? {}).length > 0;
    }
    this.#update();
  }

  #update(): void {
    const { lifecycle, mode } = this.#parts;
    this.#matchIsCurrent = false;
    if (mode === "live") lifecycle[this.#handTo === undefined ? "resume" : "pause"](HANDOVER);
  }

  #describe(): MatchView | undefined {
    const { model, clock, bots, names, viewerOf } = this.#parts;
    const world = this.#world;
    if (!world?.match) return undefined;
    const { seat } = this;
    return {
      seat,
      handTo: this.#handTo,
      players: world.match.seats.map((each) => ({
        seat: each,
        name: (Object.hasOwn(names, each) && names[each]) || each,
        bot: bots.has(each),
        connected: true,
      })),
      turn: seenTurn(model.game.graph, seenWorld(viewerOf(seat), world), clock.now(), clock.calendar()),
      setup: world.match.setup,
      result: world.result,
    };
  }
}
