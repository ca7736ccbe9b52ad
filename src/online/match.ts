// One seat at a match on a server, or a spectator's place there.
import { type Committed, flowPlugin, type Recording, type Verdict } from "../../plugins/flow";
import { type GameInfo, memoryStorage, modelPlugin } from "../../plugins/model";
import type { StartOptions } from "../app/types";
import { checkWhole, copyJson, deferred, type Json, messageOf, RestpointError, refuseArgument } from "../core/data";
import {
  type Answer,
  findRest,
  Judge,
  MATCH_OVER,
  type Position,
  type Refusal,
  refusal,
  refusalForPlayer,
  toAnswer,
} from "../core/graph";
import type { AnyPlugin } from "../core/kernel";
import type { Lobby, MatchStatus, Request, ToClient } from "../core/match";
import { type Connection, Link } from "./link";
import { type MatchEvents, remoteFlow } from "./remote-flow";
import { type Frame, Replica } from "./replica";
import type { createSim, MatchSim } from "./rollback";
import type { Transport } from "./transport";

/** What a match needs of its client. */
export interface MatchParts {
  readonly code: string;
  readonly info: GameInfo;
  readonly transport: Transport;
  readonly url: string;
  readonly protocols: string[];
  readonly messageSize: number;
  /** Only a game with a sim has it. */
  readonly createSim: typeof createSim | undefined;
  rematch(): Promise<RemoteMatch>;
  recording(): Promise<Recording>;
}

interface Asked {
  readonly n: number;
  readonly request: Request;
  resolve(verdict: Verdict): void;
}

const OK: Verdict = Object.freeze({ ok: true });
const CLOSED = "The match has been closed.";
const WATCHING = "You are only watching.";

/** A match on a server, before a game's types are put on it. */
export class RemoteMatch {
  readonly code: string;
  /** `null` for a spectator. */
  seat: string | null = null;
  lobby: Lobby = { players: [], host: null, pace: "live", quick: false, spectators: 0, rematch: false };
  /** Why its connection has closed for good, unless `close` or `leave` did that. */
  problem: RestpointError | undefined;
  /** Resolves once the server has said how things stand. */
  readonly ready: Promise<void>;
  readonly sim: MatchSim | undefined;
  readonly #parts: MatchParts;
  readonly #link: Link;
  readonly #replica: Replica;
  readonly #asked: Asked[] = [];
  readonly #listeners = new Set<{ readonly event: string; readonly listener: (payload: never) => unknown }>();
  /** The changes that listeners are being told of, each with its frame if it has made one. */
  readonly #untold: (Frame | undefined)[] = [];
  #count = 0;
  /** The server's time, less the transport's. */
  #lead = -Infinity;
  #state: Committed | undefined;
  #judged: { readonly frame: Frame; readonly judges: Map<Position, Judge> } | undefined;

  constructor(parts: MatchParts) {
    const ready = deferred();
    this.code = parts.code;
    this.ready = ready.promise;
    this.#parts = parts;
    this.#replica = new Replica(parts.info.graph, () => this.now());
    this.sim = parts.createSim?.(this, this.#replica, parts.transport, {
      send: (signal) => this.#link.signal(signal),
      changing: (change) => this.#changing(change),
      emit: (name, hint) => this.#emit(name, hint),
    });
    this.#link = new Link(parts.transport, parts.url, parts.protocols, {
      heard: (message) => this.#changing(() => this.#hear(message)),
      ticked: (news) => this.sim?.heard(news),
      next: () => this.#asked[0],
      changed: (connection, problem) => {
        this.problem = problem;
        if (connection === "online") ready.resolve();
        if (connection === "closed") ready.reject(problem ?? new RestpointError("stopped", CLOSED));
        this.#changing(() => connection === "closed" && this.#giveUp());
      },
    });
  }

  get info(): GameInfo {
    return this.#parts.info;
  }

  get connection(): Connection {
    return this.#link.connection;
  }

  get status(): MatchStatus {
    const world = this.#replica.confirmed;
    return !world?.position.path ? "waiting" : world.result === undefined ? "playing" : "finished";
  }

  get result(): Json | undefined {
    return this.#replica.confirmed?.result;
  }

  /** The newest frame. There is none before the match has begun. */
  get frame(): Frame | undefined {
    return this.#replica.frame;
  }

  /** The state as this seat sees it, with its own answers played ahead. Until the match begins, its `path` is empty. */
  get state(): Committed {
    const { player, session, position } = this.frame?.world ?? { ...this.info.state.initial, position: undefined };
    const path = position?.path ?? "";
    const last = this.#state;
    if (last?.path === path && last.player === player && last.session === session) return last;
    this.#state = Object.freeze({ path, player, session });
    return this.#state;
  }

  /** A verdict on the judged frame has read the time, so it may change with no move. */
  get timed(): boolean {
    return [...(this.#judged?.judges.values() ?? [])].some(({ timed }) => timed);
  }

  /** The start options with which the game's `screen` or `start` shows this match, once it has begun. */
  "~start"(): StartOptions & { readonly plugins: readonly AnyPlugin[] } {
    const match = this.frame?.world.match ?? refuseArgument("The match hasn't begun.");
    const plugins = [
      flowPlugin.configure({ create: (config, parts) => remoteFlow(this, config, parts) }),
      modelPlugin.configure({ match: () => match }),
      ...(this.sim ? [this.sim.plugin] : []),
    ];
    return { plugins, storage: memoryStorage(), now: () => this.now() };
  }

  /** The server's time, as near as can be told. */
  now(): number {
    return this.#parts.transport.ticks() + this.#lead;
  }

  /** The judge of a frame, at its own position or at one beneath its popup. All askers share it. */
  judge(frame = this.frame, position = frame?.world.position): Judge | undefined {
    const at = position && findRest(this.info.graph, position);
    if (!frame || !position || !at) return undefined;
    if (this.#judged?.frame !== frame) this.#judged = { frame, judges: new Map() };
    const known = this.#judged.judges.get(position);
    const judge = known && !known.timed ? known : new Judge(at, { ...frame.world, position }, this.now());
    judge.now = this.now();
    this.#judged.judges.set(position, judge);
    return judge;
  }

  /** What the rules say to an answer, on the state that this seat sees. */
  can(answer: Answer, judge = this.frame?.whole ? this.judge() : undefined): Verdict {
    if (this.seat === null) return refusalForPlayer(WATCHING);
    if (this.status === "finished") return refusalForPlayer(MATCH_OVER);
    if (!judge || this.connection === "closed") return this.#busy();
    const verdict = judge.verdict({ ...answer, seat: this.seat });
    return verdict.ok ? OK : verdict;
  }

  /** The answers that this seat may give, as far as they can be listed. */
  legal(): Answer[] {
    const open = this.status === "playing" && this.frame?.whole && this.connection !== "closed";
    return open && this.seat !== null ? (this.judge()?.list(undefined, Infinity, this.seat).map(toAnswer) ?? []) : [];
  }

  /** Gives an answer. It resolves with the server's verdict, once the move is on disk, however often it must be resent. */
  async answer(given: Answer): Promise<Verdict> {
    const intent = given?.intent;
    const seat = given?.seat ?? this.seat;
    // The server would close the socket on anything else.
    if (![intent, seat ?? intent].every((name) => typeof name === "string" && name && name.length <= 200))
      return refusal("unknown-intent", "An answer is { intent, payload? }, with the intent as text.");
    let payload: unknown;
    try {
      payload = copyJson(given.payload, "payload");
    } catch (error) {
      return refusal("bad-payload", messageOf(error));
    }
    // The server closes a socket that sends too much, and the answer would be resent for ever.
    if (JSON.stringify([intent, payload, seat]).length > this.#parts.messageSize - 100)
      return refusal("bad-payload", "The answer is too long for this server.");
    const verdict = this.#ask({ t: "answer", intent, payload, seat: given.seat ?? undefined });
    if (seat !== null && seat === this.seat && this.connection !== "closed")
      this.#changing(() => this.#replica.answered(this.#count, { intent, payload, seat }));
    return verdict;
  }

  /** Begins the match, with bots in as many empty seats as it needs, or in `bots` of them. Only the host may. */
  async start({ bots }: { readonly bots?: number } = {}): Promise<void> {
    checkWhole("bots", bots ?? 0, 0, 1000);
    const verdict = await this.#ask({ t: "start", bots });
    if (!verdict.ok) throw this.problem ?? new RestpointError("not-allowed", verdict.message);
  }

  /** Resolves once all that the server had sent by now has been applied. */
  async synced(): Promise<void> {
    const verdict = await this.#ask({ t: "sync" });
    if (!verdict.ok) throw this.problem ?? new RestpointError("stopped", verdict.message);
  }

  /** Gives up the seat, and closes. In a match that has begun, a bot takes it until this player joins again. */
  async leave(): Promise<void> {
    const verdict = await this.#ask({ t: "leave" });
    // If the verdict was lost, the server now says that there is no seat.
    if (!verdict.ok && this.problem?.code !== "not-allowed")
      throw this.problem ?? new RestpointError("offline", verdict.message);
    this.close();
    this.problem = undefined;
  }

  /** Closes the connection, and keeps the seat. */
  close(): void {
    this.#link.close();
  }

  /** Takes a seat in the next match of the same people. It begins once they have all asked for it. */
  rematch(): Promise<RemoteMatch> {
    return this.#parts.rematch();
  }

  /** The recording of the finished match, for `replay`. */
  recording(): Promise<Recording> {
    return this.#parts.recording();
  }

  /** Listens until the returned function is called. */
  on<Name extends keyof MatchEvents>(event: Name, listener: (payload: MatchEvents[Name]) => unknown): () => void {
    const entry = { event, listener };
    this.#listeners.add(entry);
    return () => void this.#listeners.delete(entry);
  }

  #busy(): Refusal {
    const closed = this.connection === "closed" && (this.problem?.message ?? CLOSED);
    return refusal(
      "busy",
      closed || (this.status === "waiting" ? "The match hasn't begun." : "An answer is on its way."),
    );
  }

  #ask(request: Request): Promise<Verdict> {
    if (this.connection === "closed") return Promise.resolve(this.#busy());
    return new Promise((resolve) => {
      this.#asked.push({ n: ++this.#count, request, resolve });
      this.#link.flush();
    });
  }

  #emit<Name extends keyof MatchEvents>(name: Name, payload: MatchEvents[Name]): void {
    for (const { event, listener } of [...this.#listeners]) {
      try {
        if (event === name) listener(payload as never); // `on` matched the two.
      } catch (error) {
        console.error(error); // The others must still hear.
      }
    }
  }

  /** Runs `change`, and then tells of it. An answer that a listener gives is told of after this one. */
  #changing(change: () => unknown): void {
    const before = this.frame;
    change();
    if (this.#untold.push(this.frame === before ? undefined : this.frame) > 1) return;
    // A listener's answer adds to the list while it is being gone through.
    for (const frame of this.#untold) {
      if (frame) this.#emit("frame", frame);
      for (const { hints } of frame?.edges ?? []) for (const hint of hints) this.#emit("hint", hint);
      this.#emit("change", undefined);
    }
    this.#untold.length = 0;
  }

  #settle(n: number, verdict: Verdict): void {
    const [first] = this.#asked;
    if (first?.n !== n) return;
    this.#asked.shift();
    this.#replica.settled(n);
    first.resolve(verdict);
    if (!verdict.ok && first.request.t === "answer") queueMicrotask(() => this.#emit("refused", verdict));
  }

  #giveUp(): void {
    this.sim?.close();
    const unknown = refusal("busy", "The match was closed before the verdict came, so the move may have been taken.");
    for (const [index, { n }] of [...this.#asked].entries()) this.#settle(n, index === 0 ? unknown : this.#busy());
  }

  #hear(message: ToClient): void {
    if (message.t === "state") {
      this.sim?.reset();
      this.seat = message.seat;
      this.#lead = Math.max(this.#lead, message.now - this.#parts.transport.ticks());
      this.#replica.reset(message.world, message.done);
      this.#settle(message.done, OK);
    }
    if (message.t === "move") {
      this.sim?.suspend();
      // The patches are for a rest point that a stale client lacks. The state that it has asked for will hold them.
      if (!this.sim?.stale) this.#replica.move(message.edges, message.patches, message.n);
      this.#settle(message.n ?? 0, OK);
    }
    if (message.t === "verdict") this.#settle(message.n, message.refusal ?? OK);
    if ("lobby" in message) this.lobby = message.lobby;
  }
}
