// One match as a Durable Object: an actor, with the object's SQLite, alarm and hibernating sockets.
import { DurableObject } from "cloudflare:workers";
import type { DurableObjectState, WebSocket } from "@cloudflare/workers-types";
import type { RestpointError } from "../core/data";
import { PING, PONG } from "../core/match";
import { type Appended, type Client, dismiss, type Hosting, RoomActor, tooMany } from "../hosting";
import { type Call, type Peer, type Rematch, Room, type RoomInput, type Summary } from "../room";
import { type Bindings, type Entrant, type MatchMethods, type Reply, toReply } from "./bindings";
import { listsOf } from "./directory";
import { MatchRecords } from "./records";
import type { Setup } from "./setup";
import { type Attachment, clientAt, hangUp, isOpen, upgrade } from "./sockets";
import { Timers } from "./timers";

/** Work that is due at once is done at once. In case of a crash, the alarm is set to ring after this long. */
const SOON = 1000;
/** How often a match is tried that is due and can't be read, as after an update with a broken migration. */
const SELDOM = 3_600_000;

/** The object of one code, which may name no match. */
export class MatchObject extends DurableObject<Bindings> implements MatchMethods {
  readonly #hosting: Hosting;
  readonly #records: MatchRecords;
  readonly #timers: Timers;
  readonly #clients = new Map<WebSocket, Client>();
  #actor: RoomActor | undefined;
  /** A write that waits for the directory. */
  #writing: Promise<unknown> | undefined;

  constructor(ctx: DurableObjectState, env: Bindings, { games, around, observer }: Setup) {
    super(ctx, env);
    const timers = new Timers(ctx.storage);
    this.#timers = timers;
    this.#records = new MatchRecords(ctx.storage);
    this.#hosting = {
      ...{ games, observer },
      around: { ...around, time: { ...around.time, after: timers.after } },
      store: {
        shared: false,
        read: async (_, from) => this.#records.read(from),
        append: (code, _, records, summary) => this.#append(code, records, summary),
        remove: (code) => this.#remove(code),
      },
      async think(game, turn) {
        turn.signal.addEventListener("abort", timers.hold());
        return game.botOf(turn.seat).answer(turn);
      },
    };
    ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair(PING, PONG));
    void ctx.blockConcurrencyWhile(() => timers.load());
  }

  /** Takes a call of the lobby. */
  call(code: string, call: Call): Promise<Reply<Rematch | undefined>> {
    return toReply(this.#actorOf(code).call(call));
  }

  /** All of its records. */
  records(): readonly string[] {
    return this.#records.read(0).records;
  }

  /** Its summary as it is now, if there is such a match. */
  async summary(): Promise<Summary | undefined> {
    await this.#writing;
    const { head, revision } = this.#records;
    if (!head || head.revision === revision) return head?.summary;
    // Most moves don't store whose turn it is.
    return this.#actor?.summary ?? this.#summaryFromRecords(head.summary);
  }

  /** Whether it is a match of this peer's game. With `own`, whether they come to a seat of theirs in it. */
  isFor({ ref, player, watch }: Peer, own: boolean): boolean {
    const summary = this.#records.head?.summary;
    if (summary?.game !== ref.game) return false;
    return !own || (!watch && summary.people.some((each) => each.player === player));
  }

  /** Opens a socket. */
  fetch(request: Request): Response {
    const { code, peer, address }: Entrant = JSON.parse(new URL(request.url).searchParams.get("entrant") ?? "");
    const { limits } = this.#hosting.around;
    const actor = this.#actorOf(code);
    const isOneTooMany = this.ctx.getWebSockets(address).filter(isOpen).length >= limits.sockets;
    return upgrade(request, (webSocket) => {
      this.ctx.acceptWebSocket(webSocket, [address]);
      const client = clientAt(webSocket, { ...peer, since: Date.now(), sent: 0, asked: 0 }, limits);
      this.#clients.set(webSocket, client);
      const connecting = isOneTooMany ? Promise.reject(tooMany("connections")) : actor.connect(client, false);
      connecting.catch((error: RestpointError) => dismiss(client, error));
    });
  }

  webSocketMessage(webSocket: WebSocket, message: string | ArrayBuffer): void {
    const actor = this.#actorIfAny();
    const client = this.#clients.get(webSocket);
    if (actor && client) actor.receive(client, String(message));
    else hangUp(webSocket);
  }

  webSocketClose(webSocket: WebSocket): void {
    const actor = this.#actorIfAny();
    const client = this.#clients.get(webSocket);
    this.#clients.delete(webSocket);
    hangUp(webSocket);
    // A socket whose closing has ended the hibernation may not have been listed.
    if (client) actor?.disconnect(client);
    else actor?.wake();
  }

  webSocketError(webSocket: WebSocket): void {
    this.webSocketClose(webSocket);
  }

  alarm(): Promise<void> {
    return this.#timers.ring(async () => {
      const actor = this.#actorIfAny();
      if (!actor) return;
      actor.wake();
      // The alarm is tried again if the object dies before this returns, so it waits behind the actor's queue.
      await this.#resume(actor, []);
      const wakeAt = this.#records.head?.summary.wakeAt;
      if (wakeAt !== undefined) this.#timers.ringBy(wakeAt > Date.now() ? wakeAt : Date.now() + SELDOM);
    });
  }

  #actorIfAny(): RoomActor | undefined {
    const { head } = this.#records;
    return head && this.#actorOf(head.summary.code);
  }

  /** The actor. A new one first gets back the sockets that have stayed open. */
  #actorOf(code: string): RoomActor {
    if (this.#actor) return this.#actor;
    const actor = new RoomActor(code, this.#hosting, () => {
      if (this.#actor === actor) this.#actor = undefined;
    });
    this.#actor = actor;
    const peers = this.ctx
      .getWebSockets()
      .map((webSocket) => ({ webSocket, kept: webSocket.deserializeAttachment() as Attachment })) // Or null, dropped next.
      .filter(({ webSocket, kept }) => kept && !this.#clients.has(webSocket))
      .sort((a, b) => a.kept.since - b.kept.since)
      .map(({ webSocket, kept }) => {
        const client = clientAt(webSocket, kept, this.#hosting.around.limits);
        this.#clients.set(webSocket, client);
        return client;
      });
    if (peers.length > 0) void this.#resume(actor, peers);
    return actor;
  }

  async #resume(actor: RoomActor, peers: readonly Client[]): Promise<void> {
    const input: RoomInput<Client> = { kind: "resume", peers };
    // An actor passes any input on to its room.
    await actor.call(input as never).catch((error: RestpointError) => {
      for (const peer of peers) dismiss(peer, error);
    });
  }

  #summaryFromRecords(stored: Summary): Summary {
    const { games, around } = this.#hosting;
    const { from, records } = this.#records.read();
    try {
      return Room.read({ code: stored.code, games, around, peers: new Set<Peer>() }, from, records).summary(Date.now());
    } catch {
      return stored; // A match that can't be opened is still listed, and whoever opens it is told why.
    }
  }

  async #append(code: string, records: readonly string[], summary: Summary | undefined): Promise<Appended> {
    try {
      await this.#write(code, summary ? this.#listsToTell(summary) : [], () => {
        this.#records.append(records, summary);
        if (summary) this.#timers.ringBy(summary.wakeAt > Date.now() ? summary.wakeAt : Date.now() + SOON);
      });
      return "stored";
    } catch (error) {
      this.#hosting.observer.failed("append", error, code);
      return "refused";
    }
  }

  #remove(code: string): Promise<void> {
    return this.#write(code, listsOf(this.#records.head?.summary), () => {
      this.#timers.clear();
      return this.#records.remove();
    });
  }

  /** A list asks an unfinished match for itself, so it need only hear of one that is new to it, or was finished. */
  #listsToTell(next: Summary): string[] {
    const last = this.#records.head?.summary;
    const [before, after] = [listsOf(last), listsOf(next)];
    const added = after.filter((name) => !before.includes(name));
    const shown = ({ people, names, activeAt }: Summary): string => JSON.stringify([people, names, activeAt]);
    return last?.status === "finished" && shown(last) !== shown(next) ? [...before, ...added] : added;
  }

  /** Tells these lists, and only then writes. */
  async #write(code: string, lists: readonly string[], write: () => void | Promise<void>): Promise<void> {
    if (lists.length === 0) return write();
    const done = Promise.all(lists.map((name) => this.env.DIRECTORIES.getByName(name).note(name, code))).then(write);
    this.#writing = done.catch(() => {}); // The caller hears of it.
    return done;
  }
}
