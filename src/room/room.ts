// One match: events in, and out come records to append and messages to send. It knows no socket and no database.
import type { Turn } from "../../plugins/flow";
import { andThen, type MaybePromise, RestpointError } from "../core/data";
import {
  createWorld,
  MATCH_OVER,
  type Refusal,
  refusal,
  refusalForPlayer,
  startOfMatch,
  toAnswer,
} from "../core/graph";
import type { Lobby, MatchStatus, ToServer } from "../core/match";
import { checkRef, displacedBy, gameOf, noMatch, seatFor, spectatorsOf } from "./admission";
import { Audience, type Peer, textOf } from "./audience";
import { BotPauses } from "./bot-pauses";
import { HandlerFailure, type Hosted, nestingProblem, type Surroundings } from "./hosted";
import type { Call, Fault, Output, RoomInput, Summary } from "./inputs";
import { Journal } from "./journal";
import { FAILED, type Move, Play } from "./play";
import { RealTime } from "./real-time";
import { lastJudged, note, readMatch, type Stored, toEntry } from "./records";
import {
  botSeats,
  connectedUntil,
  hostOf,
  lobbyOf,
  type Presence,
  peopleOf,
  presenceDue,
  type Roster,
  sitterOf,
  withBots,
  without,
  withPerson,
  withPresence,
} from "./roster";
import { savedBy, updated } from "./update";

/** What a room is made from. */
export interface RoomSetup<P extends Peer> {
  readonly code: string;
  readonly games: ReadonlyMap<string, Hosted>;
  readonly around: Surroundings;
  /** Its host's set, which outlasts the room if that has to be read again. */
  readonly peers: Set<P>;
}

/** A refusal as it is sent and stored. */
function plainRefusal({ ok, reason, message, forPlayer }: Refusal): Refusal {
  return { ok, reason, message: message.slice(0, 500), ...(forPlayer && { forPlayer }) };
}

/** A match. Give it one event at a time. If its records can't be stored, throw it away and read it again. */
export class Room<P extends Peer> {
  readonly game: Hosted;
  /** Its summary has changed in more than whose turn it is and when it wakes. */
  changed = false;
  readonly #setup: RoomSetup<P>;
  readonly #stored: Stored;
  readonly #journal: Journal;
  readonly #audience: Audience;
  readonly #presence: Presence;
  readonly #sim: RealTime<P> | undefined;
  readonly #gone = new Set<string>();
  #play: Play | undefined;
  #out: Output<P> = { records: [], sends: [] };
  /** An update has changed the state. That is stored with the next record, so that a mere visit changes nothing. */
  #updated = false;
  #lobby = "";
  readonly #bots = new BotPauses();
  /** The game has failed to start. */
  #broken = false;
  /** Its host asks several times for each event, and only an event changes the answer. */
  #wakeAt: number | undefined;

  private constructor(setup: RoomSetup<P>, game: Hosted, stored: Stored) {
    const room = this;
    this.#setup = setup;
    this.game = game;
    this.#stored = stored;
    this.#journal = new Journal(stored);
    this.#audience = new Audience(game, (error) => this.#fault({ what: "rule", path: "", error }));
    this.#presence = {
      isHere(player) {
        for (const peer of setup.peers) if (peer.player === player && peer.seat !== null) return true;
        return false;
      },
      hasGone: (player) => !setup.around.shared || this.#gone.has(player),
      get begun() {
        return room.#play !== undefined;
      },
      get over() {
        return room.status === "finished";
      },
    };
    this.#sim = game.realTime ? this.#createSim() : undefined;
  }

  /** A match that nobody has joined yet. */
  static create<P extends Peer>(setup: RoomSetup<P>, call: Call & { kind: "create" }, now: number): Room<P> {
    const game = gameOf(setup.games, call.ref);
    const { pace, quick, expects } = call;
    const roster = {
      game: game.ref.game,
      given: call.setup,
      setup: game.checkSetup(call.setup),
      pace,
      quick,
      expects,
      sitters: [],
    };
    return new Room(setup, game, { roster, numbers: {}, now, activeAt: now });
  }

  /** The match that these records lead to. The first of them has the revision `from`. */
  static read<P extends Peer>(setup: RoomSetup<P>, from: number, records: readonly string[]): Room<P> {
    const { stored, snapshot } = readMatch(records);
    const game = setup.games.get(stored.roster.game);
    if (!game) throw noMatch();
    const room = new Room(setup, game, stored);
    room.#journal.revision = from;
    for (const [index, record] of records.entries()) room.#journal.count(record, index === snapshot);
    if (stored.saved) {
      const saved = updated(stored.saved, stored.now, game, setup.around);
      room.#updated = saved !== stored.saved;
      room.#begin(saved);
    }
    return room;
  }

  /** How many records it has. */
  get revision(): number {
    return this.#journal.revision;
  }

  get status(): MatchStatus {
    return !this.#play ? "waiting" : this.#play.saved.world.result === undefined ? "playing" : "finished";
  }

  /** When it is to be given `wake`. */
  get wakeAt(): number {
    this.#wakeAt ??= this.#nextWake();
    return this.#wakeAt;
  }

  #nextWake(): number {
    const { around, peers } = this.#setup;
    const { roster } = this.#stored;
    if (this.revision >= around.limits.records || this.#broken) return peers.size > 0 ? Infinity : this.#expiry();
    const game = this.#play && peopleOf(roster).length > 0 ? this.#play.wakeAt : Infinity;
    return Math.min(
      game,
      this.#sim?.wakeAt ?? Infinity,
      presenceDue(roster, this.#presence, around),
      peers.size > 0 ? this.#bots.retryAt : this.#expiry(),
    );
  }

  /** What a bot's answer would be to. It differs once that answer is no longer wanted. */
  get question(): number {
    return this.#play?.question ?? 0;
  }

  /** The seats whose bots are to answer now. */
  botsInTurn(now: number): readonly string[] {
    const play = this.#play;
    const seats = play ? botSeats(this.#stored.roster, this.#presence) : [];
    if (!play || seats.length === 0 || this.#isFull()) return [];
    if (!this.game.open) play.trail ??= [];
    return play.turn(now).filter((seat) => seats.includes(seat) && this.#bots.allows(seat));
  }

  /** What the bot of one of those seats is asked with. */
  turnOf(seat: string, now: number, signal: AbortSignal): Turn {
    const { at, saved, trail = [] } = this.#play as Play; // A bot is in turn.
    const { graph } = this.game.info;
    const salt = this.#setup.around.entropy().join();
    return {
      seat,
      graph,
      at: at as Turn["at"],
      world: saved.world,
      now,
      signal,
      trail,
      salt,
      live: this.#setup.peers.size > 0 || connectedUntil(this.#stored.roster) > now,
    };
  }

  summary(now: number): Summary {
    const { roster, activeAt } = this.#stored;
    const { seats } = this.game;
    const turn = this.#play?.turn(now) ?? [];
    const people = peopleOf(roster).map(({ player, seat }) => ({
      player: player as string,
      seat,
      turn: turn.includes(seat),
    }));
    return {
      ...{ people, activeAt, code: this.#setup.code, game: roster.game, status: this.status },
      quick: roster.quick && !this.#play && people.length > 0,
      names: roster.sitters.toSorted((a, b) => seats.indexOf(a.seat) - seats.indexOf(b.seat)).map(({ name }) => name),
      result: this.#play?.saved.world.result,
      wakeAt: this.storedWake(now),
      snapshot: this.#journal.snapshot,
    };
  }

  /** When it has to be read again, should its host forget it or die. */
  storedWake(now: number): number {
    return this.botsInTurn(now).length > 0 ? now : Math.min(this.wakeAt, Math.max(this.#expiry(), now + 3_600_000));
  }

  /** Takes one event. It throws, having changed nothing, only to refuse a call. */
  take(event: RoomInput<P>, time: number): MaybePromise<Output<P>> {
    const out: Output<P> = { records: [], sends: [] };
    this.#out = out;
    this.#journal.records = out.records;
    const now = Math.max(time, this.#stored.now);
    return andThen(this.#sim ? this.#handleWithSim(this.#sim, event, now) : this.#handle(event, now), () => {
      this.#wakeAt = undefined;
      const isMove =
        event.kind === "bot" || event.kind === "signal" || (event.kind === "message" && event.message.t === "answer");
      if (!isMove && !out.end) this.#tellLobby();
      return out;
    });
  }

  /** Frees what its sim holds outside the JavaScript heap. Call it on a room that is thrown away. */
  close(): void {
    this.#sim?.close();
  }

  #createSim(): RealTime<P> {
    return new RealTime({
      peers: this.#setup.peers,
      send: (peer, text) => this.#out.sends.push([peer, text]),
      tellState: (peer, now) => this.#tellState(peer, now),
      record: (move) => this.#record(move, undefined),
      bots: () => botSeats(this.#stored.roster, this.#presence).map((seat) => [seat, this.game.botOf(seat)] as const),
      botFailed: (error) => this.#fault({ what: "bot", path: this.#play?.at?.path ?? "", error }),
    });
  }

  #handleWithSim(sim: RealTime<P>, event: RoomInput<P>, now: number): MaybePromise<unknown> {
    const play = this.#play;
    const handled = andThen(play && sim.before(event, play, now), () => this.#handle(event, now));
    const open = event.kind !== "stop";
    return andThen(handled, () => this.#play && sim.settle(this.#play, open && !this.#isFull(), now));
  }

  #handle(event: RoomInput<P>, now: number): MaybePromise<unknown> {
    switch (event.kind) {
      case "signal":
        return this.#sim?.signal(event.peer, event.signal, now);
      case "message":
        return this.#message(event.peer, event.message, now);
      case "bot":
        return event.question === this.question && this.botsInTurn(now).includes(event.seat) && this.#bot(event, now);
      case "wake":
        return this.#wake(now);
      case "connect":
        if (event.own && (event.peer.watch || !sitterOf(this.#stored.roster, event.peer.player))) throw noMatch();
        return this.#connect(event.peer, now);
      case "disconnect":
        return this.#forget(event.peer);
      case "stop":
        return undefined;
      case "resume":
        return event.peers.map((peer) => this.#setup.peers.add(peer));
      case "records":
        return this.#follow(event.records, now);
      case "reloaded":
        return [...this.#setup.peers].map((peer) => this.#connect(peer, now));
      default:
        return this.#call(event, now);
    }
  }

  #call(call: Call, now: number): MaybePromise<unknown> {
    const { game } = this;
    const { roster } = this.#stored;
    checkRef(this.#setup.games, roster, call.ref);
    const own = roster.sitters.some(({ player }) => player === call.person.player);
    if (call.kind === "rematch") {
      if (!sitterOf(roster, call.person.player) || this.status !== "finished")
        throw new RestpointError(
          "not-allowed",
          "Only those who have a seat can ask for a rematch, once the match is over.",
        );
      const { rematch: code = call.code, given: setup, pace } = roster;
      const people = peopleOf(roster).length;
      this.#out.reply = { code, setup, pace, expects: { people, bots: roster.sitters.length - people } };
      return roster.rematch ?? this.#setRoster({ ...roster, rematch: code }, now, true);
    }
    if (call.kind === "join" && call.only === "own" && !own) throw noMatch();
    if (call.kind === "join" && call.only === "quick" && (this.#play || !roster.quick || roster.sitters.length === 0))
      throw new RestpointError("match-full", "This match isn't waiting for anybody.");
    const next = withPerson(roster, this.#play ? [] : game.seats, call.person, now);
    if (next === roster) return undefined;
    if (this.#isFull()) throw new RestpointError("limit", "This match has reached the most moves that one may have.");
    this.#setRoster(next, now, true);
    const { length } = next.sitters;
    if (this.#play || length < (next.expects?.people ?? game.seats.length)) return undefined;
    return this.#start(Math.min(next.expects?.bots ?? 0, game.seats.length - length), now);
  }

  #connect(peer: P, now: number): void {
    const { peers, games, around } = this.#setup;
    const { roster } = this.#stored;
    peers.delete(peer);
    try {
      checkRef(games, roster, peer.ref);
      peer.seat = seatFor(peer, peers, roster, around.limits);
    } catch (error) {
      this.#close(peer, error as RestpointError); // Nothing else is thrown.
      return;
    }
    for (const [other, why] of displacedBy(peer, peers)) this.#close(other, why);
    peers.add(peer);
    this.#gone.delete(peer.player);
    this.#tellState(peer, now);
    this.#bots.personActed();
  }

  #forget(peer: P): void {
    if (this.#setup.peers.delete(peer) && peer.seat !== null) this.#gone.add(peer.player);
  }

  #close(peer: P, why: RestpointError): void {
    this.#forget(peer);
    this.#out.closes = [...(this.#out.closes ?? []), [peer, why]];
  }

  #message(peer: P, message: ToServer, now: number): MaybePromise<unknown> {
    const { n } = message;
    const { roster } = this.#stored;
    const reply = (verdict?: Refusal): void => {
      this.#out.sends.push([peer, textOf({ t: "verdict", n, ...(verdict && { refusal: plainRefusal(verdict) }) })]);
    };
    if (message.t === "sync") return reply();
    const sitter = peer.seat === null ? undefined : sitterOf(roster, peer.player);
    if (!sitter) return reply(message.t === "leave" ? undefined : refusalForPlayer("You are only watching."));
    if (message.t === "answer") {
      const { seat } = sitter;
      const { intent, payload } = message;
      const [, last, refused] = lastJudged(this.#stored, seat, peer.client);
      if (n <= last) return reply(refused);
      if ((message.seat ?? seat) !== seat) return reply(refusal("refused", `Your seat is "${seat}".`));
      if (!this.#play) return reply(refusalForPlayer("The match hasn't begun."));
      if (this.status === "finished") return reply(refusalForPlayer(MATCH_OVER));
      if (this.#isFull()) return reply(refusal("refused", "This match has reached the most moves that one may have."));
      const tooDeep = nestingProblem(payload);
      if (tooDeep) return reply(refusal("bad-payload", tooDeep));
      this.#bots.personActed();
      const play = this.#play;
      const answer = { intent, payload, seat };
      const judged = andThen(this.#sim?.beforeAnswer(answer, play, now), () =>
        this.status === "finished" ? refusalForPlayer(MATCH_OVER) : play.answer(answer, now),
      );
      return andThen(judged, (move) => {
        if (move.ok) return this.#moved(move, { peer, n });
        // Its first copy may still be on its way to another process, and one that failed may have reached the outside.
        // A match with a sim has only one process.
        if ((message.again && !this.#sim) || move === FAILED)
          this.#journal.append({ seat, refused: [peer.client, n, plainRefusal(move)] });
        return reply(move);
      });
    }
    if (message.t === "start") {
      const { seats, minSeats } = this.game;
      const { length } = roster.sitters;
      const { bots = Math.max(0, minSeats - length) } = message;
      if (this.#play) return reply();
      if (hostOf(roster, this.#presence) !== sitter)
        return reply(refusalForPlayer("Only the host can start the match."));
      if (length + bots < minSeats || length + bots > seats.length)
        return reply(
          refusal("refused", `This game is for ${minSeats} to ${seats.length}, and that makes ${length + bots}.`),
        );
      return andThen(this.#start(bots, now), reply);
    }
    this.#setRoster(without(roster, sitter, this.#play !== undefined, now), now, true);
    reply();
    return this.#closeUnseated();
  }

  #closeUnseated(): void {
    for (const peer of [...this.#setup.peers]) {
      if (peer.seat !== null && sitterOf(this.#stored.roster, peer.player)?.seat !== peer.seat)
        this.#close(peer, new RestpointError("not-allowed", "You have left this match."));
    }
  }

  #start(bots: number, now: number): MaybePromise<Refusal | undefined> {
    const { game } = this;
    const { around } = this.#setup;
    const { graph, state } = game.info;
    const roster = withBots(this.#stored.roster, game.seats, bots, now);
    let match: ReturnType<typeof startOfMatch>;
    try {
      match = startOfMatch(graph.match, { playing: roster.sitters.map(({ seat }) => seat), setup: roster.given });
    } catch {
      return refusalForPlayer("The game has changed since this match was made. Make a new one.");
    }
    // Only a sim draws from the seed. Each body that draws gets its own entropy.
    const seed = game.realTime ? around.entropy()[0] : 0;
    const first = savedBy(game, around, createWorld(state.initial, seed, match));
    const play = new Play({ ...first }, game, around, (fault) => this.#fault(fault));
    return andThen(play.wake(now), (move) => {
      if (!move.ok) return move;
      Object.assign(this.#stored, { roster, saved: first, now, activeAt: now });
      this.#appendSnapshot(true);
      for (const peer of this.#setup.peers) this.#tellState(peer, now);
      this.#stored.saved = play.saved;
      this.#play = play;
      this.#moved(move, undefined);
      return undefined;
    });
  }

  #begin(saved: Play["saved"]): void {
    this.#stored.saved = saved;
    this.#play = new Play(saved, this.game, this.#setup.around, (fault) => this.#fault(fault));
  }

  #bot({ seat, answer }: RoomInput<P> & { kind: "bot" }, now: number): MaybePromise<unknown> {
    const play = this.#play as Play; // A bot is in turn.
    const judge = play.judge(now);
    let verdict = answer && judge?.verdict({ ...answer, seat });
    if (!verdict?.ok) {
      // The first legal answer stands in.
      const first = judge?.list(undefined, Infinity, seat).find(({ trigger }) => !trigger.calls);
      verdict = first && judge?.verdict(toAnswer(first));
    }
    this.#bots.botActed();
    return andThen(verdict?.ok ? play.accept(verdict, now) : undefined, (move) => {
      if (!move) {
        const error = new RestpointError("bad-argument", "The bot has no answer that can be listed.");
        this.#fault({ what: "bot", path: play.saved.world.position.path, error });
      }
      if (!move?.ok) return this.#bots.stuck(seat, now);
      move.entry.step.bot = true;
      return this.#moved(move, undefined);
    });
  }

  #wake(now: number): MaybePromise<unknown> {
    const { around, peers } = this.#setup;
    const { roster } = this.#stored;
    const play = this.#play;
    if (peers.size === 0 && this.#expiry() <= now) return Object.assign(this.#out, { end: "expired" });
    this.#bots.wake(now);
    if (this.#nextWake() > now) return undefined;
    if (presenceDue(roster, this.#presence, around) <= now) {
      this.#setRoster(withPresence(roster, this.#presence, around, now), now, this.#gone.size > 0 || undefined);
      return this.#gone.clear();
    }
    if (!play || play.wakeAt > now) return undefined;
    return andThen(play.wake(now), (move) => {
      if (move.ok) this.#moved(move, undefined);
      else this.#broken = true;
    });
  }

  async #follow(records: readonly string[], now: number): Promise<void> {
    const { peers } = this.#setup;
    for (const record of records) {
      const entry = toEntry(record);
      this.#journal.count(record, "snapshot" in entry);
      if ("snapshot" in entry) {
        const { saved } = entry.snapshot;
        if (!entry.begins || !saved) continue;
        if (this.#play || updated(saved, now, this.game, this.#setup.around) !== saved) this.#out.end = "reload";
        else {
          Object.assign(this.#stored, entry.snapshot);
          for (const peer of peers) this.#tellState(peer, now);
          this.#begin(saved);
        }
      } else if (this.#updated) this.#out.end = "reload";
      if (this.#out.end) return;
      note(this.#stored, entry);
      if (!("step" in entry && this.#play)) continue;
      const move = await this.#play.follow(entry.step, peers.size > 0);
      this.#bots.moved();
      // The verdict goes with the move, so that a client which has reconnected here doesn't show its answer twice.
      const peer = [...peers].find(({ client, seat }) => client === entry.client && seat === entry.step.seat);
      this.#audience.tell(
        peers,
        move,
        peer && entry.n !== undefined ? { peer, n: entry.n } : undefined,
        this.#out.sends,
      );
    }
    this.#closeUnseated();
  }

  #moved(move: Move, asked: { readonly peer: P; readonly n: number } | undefined): void {
    this.#record(move, asked);
    this.#audience.tell(this.#setup.peers, move, asked, this.#out.sends);
    this.#sim?.toldMove(move);
  }

  #record(move: Move, asked: { readonly peer: P; readonly n: number } | undefined): void {
    const saved = (this.#play as Play).saved; // It has just moved.
    if (this.#updated) {
      // The snapshot is of the state that the step began in.
      saved.world = move.from;
      this.#appendSnapshot(true);
      saved.world = move.to;
    }
    this.#journal.append(asked ? { ...move.entry, client: asked.peer.client, n: asked.n } : move.entry);
    if (this.#journal.needsSnapshot) this.#appendSnapshot();
    if (move.to.result !== undefined) this.changed = true;
    this.#bots.moved();
  }

  #setRoster(roster: Roster, now: number, active?: true): void {
    this.changed = true;
    if (this.revision > 0) this.#journal.append({ roster, now, active });
    else {
      this.#stored.roster = roster;
      this.#appendSnapshot();
    }
  }

  #appendSnapshot(begins?: true): void {
    this.#journal.appendSnapshot(begins);
    this.#updated = false;
    this.changed = true;
  }

  #tellState(peer: P, now: number): void {
    const { seat, client } = peer;
    const { saved } = this.#stored;
    const world = saved && this.#audience.worldFor(seat, saved.world);
    const [, last, refused] = lastJudged(this.#stored, seat, client);
    const done = refused ? last - 1 : last;
    this.#out.sends.push([peer, textOf({ t: "state", seat, lobby: this.#lobbyNow(), world, now, done })]);
    this.#sim?.toldState(peer);
  }

  #tellLobby(): void {
    const { peers } = this.#setup;
    const text = peers.size > 0 ? textOf({ t: "lobby", lobby: this.#lobbyNow() }) : "";
    if (text !== this.#lobby) for (const peer of peers) this.#out.sends.push([peer, text]);
    this.#lobby = text;
  }

  #lobbyNow(): Lobby {
    return lobbyOf(this.#stored.roster, this.game.seats, this.#presence, spectatorsOf(this.#setup.peers));
  }

  #isFull(): boolean {
    return this.revision >= this.#setup.around.limits.records;
  }

  #expiry(): number {
    const { waitingKept, matchKept } = this.#setup.around.limits;
    const { activeAt, roster } = this.#stored;
    if (roster.sitters.length === 0 && this.revision > 0) return 0;
    const unused = activeAt + (this.#play ? matchKept : Math.min(waitingKept, matchKept));
    return this.#setup.around.shared ? Math.max(unused, connectedUntil(roster)) : unused;
  }

  #fault(fault: Fault): void {
    const error = fault.error instanceof HandlerFailure ? fault.error.cause : fault.error;
    this.#out.faults = [...(this.#out.faults ?? []), { ...fault, error }];
  }
}
