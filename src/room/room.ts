// One match: it takes inputs, and gives records to append and messages to send. It knows no socket and no database.
import type { Turn } from "../../plugins/flow";
import { andThen, type MaybePromise } from "../core/data";
import { gameOf, noMatch } from "./admission";
import type { Peer } from "./audience";
import { type ReadRecords, rebuildTrail } from "./bot-memory";
import { botsInTurn, takeBotAnswer, turnOf } from "./handlers/bots";
import { takeCall } from "./handlers/calls";
import { connect, disconnect } from "./handlers/connections";
import { follow } from "./handlers/follow";
import { takeMessage } from "./handlers/messages";
import { nextWake, wake } from "./handlers/wake";
import type { Hosted } from "./hosted";
import type { Call, Output, RoomInput, Summary } from "./inputs";
import { readMatch } from "./records";
import { type RoomSetup, RoomState } from "./room-state";
import { occupantOf, peopleOf } from "./roster";
import { updated } from "./update";

const HOUR = 3_600_000;

/** A match. Give it one input at a time. If its records can't be stored, throw it away and read it again. */
export class Room<P extends Peer> {
  readonly #state: RoomState<P>;
  /** A cache: the host asks several times for each input, and only an input changes the answer. */
  #wakeAt: number | undefined;

  private constructor(state: RoomState<P>) {
    this.#state = state;
  }

  /** A match that nobody has joined yet. */
  static create<P extends Peer>(setup: RoomSetup<P>, call: Call & { kind: "create" }, now: number): Room<P> {
    const game = gameOf(setup.games, call.ref);
    const { pace, quick, expects } = call;
    const roster = {
      ...{ pace, quick, expects },
      game: game.ref.game,
      given: call.setup,
      setup: game.checkSetup(call.setup),
      occupants: [],
    };
    return new Room(new RoomState(setup, game, { roster, numbers: {}, now, activeAt: now }));
  }

  /** The match that these records lead to. The first of them has the revision `from`. */
  static read<P extends Peer>(setup: RoomSetup<P>, from: number, records: readonly string[]): Room<P> {
    const { stored, snapshot } = readMatch(records);
    const game = setup.games.get(stored.roster.game);
    if (!game) throw noMatch();
    const state = new RoomState(setup, game, stored);
    state.journal.revision = from;
    for (const [index, record] of records.entries()) state.journal.count(record, index === snapshot);
    if (stored.saved) {
      const saved = updated(stored.saved, stored.now, game, setup.around);
      state.migrated = saved !== stored.saved;
      state.setPlay(state.createPlay(saved));
    }
    return new Room(state);
  }

  get game(): Hosted {
    return this.#state.game;
  }

  /** How many records it has. */
  get revision(): number {
    return this.#state.journal.revision;
  }

  /** When it is to be given `wake`. */
  get wakeAt(): number {
    this.#wakeAt ??= nextWake(this.#state);
    return this.#wakeAt;
  }

  /** Its summary has changed in more than whose turn it is and when it wakes. The host clears this once it has stored one. */
  get summaryChanged(): boolean {
    return this.#state.summaryChanged;
  }

  set summaryChanged(changed: boolean) {
    this.#state.summaryChanged = changed;
  }

  /** Identifies the present turn. A bot's answer to an earlier one is dropped. */
  get turnId(): number {
    return this.#state.play?.turnId ?? 0;
  }

  /** The seats whose bots are to answer now. */
  botsInTurn(now: number): readonly string[] {
    return botsInTurn(this.#state, now);
  }

  /** What the bot of one of those seats is asked with. */
  turnOf(seat: string, now: number, signal: AbortSignal): Turn {
    return turnOf(this.#state, seat, now, signal);
  }

  /** Whether `restoreBotMemory` has to come before the bots of these seats are asked. */
  needsBotMemory(seats: readonly string[]): boolean {
    const { game, play } = this.#state;
    return !game.open && !play?.trail && seats.some((seat) => game.botOf(seat).remembers !== false);
  }

  /** Rebuilds what its bots remember. Give it no input meanwhile. If it rejects, they remember from now on. */
  async restoreBotMemory(read: ReadRecords): Promise<void> {
    const { play } = this.#state;
    if (!play) return;
    play.trail = [];
    play.trail = await rebuildTrail(this.#state, play, read);
  }

  /** What a store keeps beside the records, to find the match by. */
  summary(now: number): Summary {
    const { stored, game, play, status, setup, journal } = this.#state;
    const { roster, activeAt } = stored;
    const { seats } = game;
    const turn = play?.turn(now) ?? [];
    const people = peopleOf(roster).map(({ player, seat }) => ({
      player: player as string, // Only a bot has none.
      seat,
      turn: turn.includes(seat),
    }));
    return {
      ...{ people, activeAt, code: setup.code, game: roster.game, status },
      quick: roster.quick && !play && people.length > 0,
      names: roster.occupants.toSorted((a, b) => seats.indexOf(a.seat) - seats.indexOf(b.seat)).map(({ name }) => name),
      result: play?.saved.world.result,
      wakeAt: this.storedWake(now),
      snapshot: journal.snapshot,
    };
  }

  /** When it has to be loaded again, if its host unloads it or dies. */
  storedWake(now: number): number {
    if (this.botsInTurn(now).length > 0) return now;
    return Math.min(this.wakeAt, Math.max(this.#state.expiresAt, now + HOUR));
  }

  /** Takes one input. It throws only to refuse a call or a connection, and has then changed nothing. */
  take(input: RoomInput<P>, time: number): MaybePromise<Output<P>> {
    const state = this.#state;
    const out: Output<P> = { records: [], sends: [] };
    state.out = out;
    state.journal.records = out.records;
    const now = Math.max(time, state.stored.now);
    return andThen(handleWithSim(state, input, now), () => {
      this.#wakeAt = undefined;
      const isMove =
        input.kind === "bot" || input.kind === "signal" || (input.kind === "message" && input.message.t === "answer");
      if (!isMove && !out.end) state.tellLobby();
      return out;
    });
  }

  /** Frees what its sim holds outside the JavaScript heap. Call it on a room that is thrown away. */
  close(): void {
    this.#state.sim?.close();
  }
}

/** A sim runs the ticks that are due before each input, and starts or stops ticking after it. */
function handleWithSim<P extends Peer>(room: RoomState<P>, input: RoomInput<P>, now: number): MaybePromise<unknown> {
  const { sim, play } = room;
  if (!sim) return handle(room, input, now);
  const handled = andThen(play && sim.before(input, play, now), () => handle(room, input, now));
  return andThen(handled, () => room.play && sim.after(room.play, input.kind !== "stop" && !room.isFull, now));
}

function handle<P extends Peer>(room: RoomState<P>, input: RoomInput<P>, now: number): MaybePromise<unknown> {
  const { peers } = room.setup;
  switch (input.kind) {
    case "signal":
      return room.sim?.signal(input.peer, input.signal, now);
    case "message":
      return takeMessage(room, input.peer, input.message, now);
    case "bot":
      return takeBotAnswer(room, input, now);
    case "wake":
      return wake(room, now);
    case "connect":
      if (input.own && (input.peer.watch || !occupantOf(room.stored.roster, input.peer.player))) throw noMatch();
      return connect(room, input.peer, now);
    case "disconnect":
      return disconnect(room, input.peer);
    case "stop":
      return undefined;
    case "resume":
      return input.peers.map((peer) => peers.add(peer));
    case "records":
      return follow(room, input.records, now);
    case "reloaded":
      return [...peers].map((peer) => connect(room, peer, now));
    default:
      return takeCall(room, input, now);
  }
}
