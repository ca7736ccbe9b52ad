// What a room holds in memory, and the basic operations on it that the handlers of its inputs share.
import type { Lobby, MatchStatus } from "../core/match";
import { spectatorsOf } from "./admission";
import { Audience, type Peer, type Sender, textOf } from "./audience";
import { BotPauses } from "./bot-pauses";
import { HandlerFailure, type Hosted, type Surroundings } from "./hosted";
import type { Fault, Output } from "./inputs";
import { Journal } from "./journal";
import { type Move, Play } from "./play";
import { RealTime } from "./real-time";
import { lastJudged, type Saved, type Stored } from "./records";
import { botSeats, connectedUntil, lobbyOf, type Presence, type Roster } from "./roster";

/** What a room is made from. */
export interface RoomSetup<P extends Peer> {
  readonly code: string;
  readonly games: ReadonlyMap<string, Hosted>;
  readonly around: Surroundings;
  /** The connected clients. The host owns this set, so they stay connected if the room is loaded again. */
  readonly peers: Set<P>;
}

/** The reason for refusing anything that would add a record to a full match. */
export const MATCH_FULL = "This match has reached the most moves that one may have.";

/** The state of one room. */
export class RoomState<P extends Peer> {
  readonly setup: RoomSetup<P>;
  readonly game: Hosted;
  readonly stored: Stored;
  readonly journal: Journal;
  readonly audience: Audience;
  readonly presence: Presence;
  readonly sim: RealTime<P> | undefined;
  readonly botPauses = new BotPauses();
  /** The players whose sockets this process has seen close, and whom the roster still shows as connected. */
  readonly disconnected = new Set<string>();
  /** The game, once the match has begun. */
  play: Play | undefined;
  /** The output of the input that is being handled. */
  out: Output<P> = { records: [], sends: [] };
  /** The summary has changed in more than whose turn it is and when the room wakes. */
  summaryChanged = false;
  /** An update has migrated the state. That is stored only with the next step, so opening a match writes nothing. */
  migrated = false;
  /** The game's first transition has failed, so the room stops waking for it. */
  failedToStart = false;
  /** The last lobby message that was sent to everybody. */
  #lastLobby = "";

  constructor(setup: RoomSetup<P>, game: Hosted, stored: Stored) {
    const room = this;
    this.setup = setup;
    this.game = game;
    this.stored = stored;
    this.journal = new Journal(stored);
    this.audience = new Audience(game, (error) => this.fault({ what: "rule", path: "", error }));
    this.presence = {
      isHere(player) {
        for (const peer of setup.peers) if (peer.player === player && peer.seat !== null) return true;
        return false;
      },
      hasGone: (player) => !setup.around.shared || this.disconnected.has(player),
      get begun() {
        return room.play !== undefined;
      },
      get over() {
        return room.status === "finished";
      },
    };
    this.sim = game.realTime ? this.#createSim() : undefined;
  }

  get status(): MatchStatus {
    return !this.play ? "waiting" : this.play.saved.world.result === undefined ? "playing" : "finished";
  }

  /** The match has as many records as one may have. */
  get isFull(): boolean {
    return this.journal.revision >= this.setup.around.limits.records;
  }

  /** When the match is deleted, if nobody is connected then. */
  get expiresAt(): number {
    const { limits, shared } = this.setup.around;
    const { activeAt, roster } = this.stored;
    if (roster.occupants.length === 0 && this.journal.revision > 0) return 0;
    const unused = activeAt + (this.play ? limits.matchKept : Math.min(limits.waitingKept, limits.matchKept));
    return shared ? Math.max(unused, connectedUntil(roster)) : unused;
  }

  /** A game that goes on from `saved`, and reports its faults to this room. */
  createPlay(saved: Saved): Play {
    return new Play(saved, this.game, this.setup.around, (fault) => this.fault(fault));
  }

  /** Makes `play` the game of this match. */
  setPlay(play: Play): void {
    this.stored.saved = play.saved;
    this.play = play;
  }

  /** Records a move, and sends it to every peer. `sender` gets its verdict in the same message. */
  publish(move: Move, sender?: Sender<P>): void {
    this.#record(move, sender);
    this.audience.tell(this.setup.peers, move, sender, this.out.sends);
    this.sim?.toldMove(move);
  }

  /** Records a new roster. `active` says that a person caused it, which puts off the match's expiry. */
  setRoster(roster: Roster, now: number, active?: true): void {
    this.summaryChanged = true;
    if (this.journal.revision > 0) this.journal.append({ roster, now, active });
    else {
      this.stored.roster = roster;
      this.appendSnapshot();
    }
  }

  /** Records the whole match. `begins` makes it the start of the match's recording. */
  appendSnapshot(begins?: true): void {
    this.journal.appendSnapshot(begins);
    this.migrated = false;
    this.summaryChanged = true;
  }

  /** Sends a peer the whole match, as its seat sees it. */
  tellState(peer: P, now: number): void {
    const { seat, client } = peer;
    const { saved } = this.stored;
    const world = saved && this.audience.worldFor(seat, saved.world);
    const [, last, refused] = lastJudged(this.stored, seat, client);
    const done = refused ? last - 1 : last;
    this.out.sends.push([peer, textOf({ t: "state", seat, lobby: this.#lobby(), world, now, done })]);
    this.sim?.toldState(peer);
  }

  /** Sends the lobby to every peer, if it has changed. */
  tellLobby(): void {
    const { peers } = this.setup;
    const text = peers.size > 0 ? textOf({ t: "lobby", lobby: this.#lobby() }) : "";
    if (text !== this.#lastLobby) for (const peer of peers) this.out.sends.push([peer, text]);
    this.#lastLobby = text;
  }

  /** Reports a failure of the game's own code to the host. */
  fault(fault: Fault): void {
    const error = fault.error instanceof HandlerFailure ? fault.error.cause : fault.error;
    this.out.faults = [...(this.out.faults ?? []), { ...fault, error }];
  }

  #record(move: Move, sender?: Sender<P>): void {
    const { saved } = this.play as Play; // It has just moved.
    if (this.migrated) {
      // The snapshot must hold the state from before the step.
      saved.world = move.from;
      this.appendSnapshot(true);
      saved.world = move.to;
    }
    this.journal.append(sender ? { ...move.entry, client: sender.peer.client, n: sender.n } : move.entry);
    if (this.journal.needsSnapshot) this.appendSnapshot();
    if (move.to.result !== undefined) this.summaryChanged = true;
    this.botPauses.moved();
  }

  #lobby(): Lobby {
    return lobbyOf(this.stored.roster, this.game.seats, this.presence, spectatorsOf(this.setup.peers));
  }

  #createSim(): RealTime<P> {
    return new RealTime({
      peers: this.setup.peers,
      send: (peer, text) => this.out.sends.push([peer, text]),
      tellState: (peer, now) => this.tellState(peer, now),
      record: (move) => this.#record(move),
      bots: () => botSeats(this.stored.roster, this.presence).map((seat) => [seat, this.game.botOf(seat)] as const),
      botFailed: (error) => this.fault({ what: "bot", path: this.play?.at?.path ?? "", error }),
    });
  }
}
