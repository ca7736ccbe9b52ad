import { hasCode, RestpointError } from "../core/data";
import { refusalForPlayer } from "../core/graph";
import { PING, PONG } from "../core/match";
import {
  type Call,
  type Hosted,
  noMatch,
  type Output,
  type Peer,
  type Rematch,
  Room,
  type RoomInput,
  type RoomSetup,
  type Summary,
  textOf,
} from "../room";
import { type BotHosting, BotTurns, TAKE_OVER } from "./bot-turns";
import { type Allowance, tooMany } from "./limits";
import { readMessage } from "./schema";
import type { Appended, RecordStore, Records } from "./store";

/** A socket, as a keeper uses it. */
export interface Socket {
  send(text: string): void;
  close(): void;
}

/** A peer with its socket. */
export interface Client extends Peer {
  readonly socket: Socket;
  readonly messages: Allowance;
  /** How many messages it has been sent. */
  sent: number;
  /** The number of the last request that it has made on this socket, and how many of them wait. */
  asked: number;
  waiting: number;
  closed: boolean;
}

/** What all the keepers of a host share. */
export interface Hosting extends BotHosting {
  readonly games: ReadonlyMap<string, Hosted>;
  readonly store: RecordStore;
}

/** An event that waits its turn. `catch-up` reads what other processes have appended. */
interface Task {
  readonly event: RoomInput<Client> | { readonly kind: "catch-up" };
  readonly resolve?: (reply: Rematch | undefined) => void;
  readonly reject?: (error: unknown) => void;
  /** When it came. */
  at?: number;
  tries?: number;
  /** The store has been read since it came, so it is judged on all that had happened by then. */
  caughtUp?: boolean;
}

/** A client sends one request at a time, so one that has this many waiting is flooding. */
const MAX_WAITING = 32;
/** While the store keeps so many events waiting, signals are dropped. A client sends again what had no effect. */
const MAX_SIGNALS = 4096;
/** How often an event is tried, when other processes keep getting in first. */
const MAX_TRIES = 50;
/** After the store has failed, how long the room's own work waits. */
const BACK_OFF = 1000;
/** A real timer overflows after 24 days. */
const LONGEST_WAIT = 3_600_000;

const NOT_SAVED = "The server can't save right now, so nothing has changed.";
const unavailable = (): RestpointError => new RestpointError("offline", "The match can't be reached right now.");

const isAnswer = (event: Task["event"]): boolean => event.kind === "message" && event.message.t === "answer";

/** Whether an event waits for a read of what other processes have appended. Moves don't, to save them the trip. */
const readsFirst = (event: Task["event"]): boolean =>
  !isAnswer(event) && event.kind !== "bot" && event.kind !== "records" && event.kind !== "disconnect";

/** Tells a client why, and closes its socket. */
export function dismiss(client: Pick<Client, "socket" | "sent" | "closed">, { code, message }: RestpointError): void {
  if (client.closed) return;
  client.closed = true;
  client.socket.send(`[${++client.sent},${textOf({ t: "bye", code, message })}]`);
  client.socket.close();
}

/** The keeper of the match with one code, which may turn out not to exist. */
export class Keeper {
  readonly #hosting: Hosting;
  readonly #setup: RoomSetup<Client>;
  readonly #unloaded: () => void;
  readonly #queue: Task[] = [];
  #room: Room<Client> | undefined;
  #bots: BotTurns | undefined;
  #draining: Promise<void> | undefined;
  #stopped = false;
  /** The moment to wake that the store has, and whether the rest of its summary is behind the room's. */
  #storedWake = Infinity;
  #summaryBehind = false;
  /** When the match was made, which tells it from another that has had its code. */
  #madeAt = 0;
  /** Its newest records came from another process. */
  #followed = false;
  #restUntil = 0;
  #alarm = Infinity;
  #cancelAlarm: (() => void) | undefined;

  /** `unloaded` is called once nobody is there and nothing is under way. It is then to be forgotten. */
  constructor(code: string, hosting: Hosting, unloaded: () => void) {
    this.#hosting = hosting;
    this.#setup = { code, games: hosting.games, around: hosting.around, peers: new Set() };
    this.#unloaded = unloaded;
  }

  /** The summary of the room as it is now, if that is ahead of the store's. */
  get summary(): Summary | undefined {
    return this.#summaryBehind ? this.#room?.summary(this.#now()) : undefined;
  }

  /** The moment to wake that it last gave the store. */
  get storedWake(): number {
    return this.#storedWake;
  }

  call(event: Call): Promise<Rematch | undefined> {
    return new Promise((resolve, reject) => this.#submit({ event, resolve, reject }));
  }

  /** Lets a client in, or tells it why not. It rejects, without a word to the client, if there is no such match. */
  connect(peer: Client, own: boolean): Promise<unknown> {
    return new Promise((resolve, reject) => this.#submit({ event: { kind: "connect", peer, own }, resolve, reject }));
  }

  disconnect(peer: Client): void {
    peer.closed = true;
    this.#submit({ event: { kind: "disconnect", peer } });
  }

  /** Takes what a client has sent. */
  receive(peer: Client, text: string): void {
    if (peer.closed) return;
    try {
      if (!peer.messages.take(this.#now()) || peer.waiting >= MAX_WAITING) throw tooMany("messages");
      if (text === PING) {
        this.catchUp(); // It may have heard nothing because this process has missed another's news.
        return void peer.socket.send(PONG);
      }
      const message = readMessage(text, this.#hosting.around.limits.messageSize);
      if (!("t" in message)) {
        if (this.#queue.length < MAX_SIGNALS) this.#submit({ event: { kind: "signal", peer, signal: message } });
        return;
      }
      // Its verdict has been sent on this socket, or is about to be.
      if (message.n <= peer.asked) return;
      peer.asked = message.n;
      peer.waiting++;
      this.#submit({ event: { kind: "message", peer, message } });
    } catch (error) {
      this.#dismiss(peer, error as RestpointError); // Nothing else is thrown.
      this.disconnect(peer);
    }
  }

  /** Reads the match if need be, and does what is due. */
  wake(): void {
    this.#submit({ event: { kind: "wake" } });
  }

  /** Reads what other processes have appended. */
  catchUp(): void {
    const queued = this.#queue.at(-1)?.event.kind === "catch-up";
    if (this.#hosting.store.shared && (this.#room || this.#draining) && !queued)
      this.#submit({ event: { kind: "catch-up" } });
  }

  /** Finishes what is under way, and sends the clients to another server, or to this one once it is back. */
  async stop(): Promise<void> {
    if (this.#room?.game.realTime) this.#submit({ event: { kind: "stop" } });
    this.#stopped = true;
    this.#bots?.stop();
    this.#cancelAlarm?.();
    await this.#draining;
    await this.#writeSummary();
    this.#room?.close();
    for (const peer of this.#setup.peers) dismiss(peer, unavailable());
  }

  #now(): number {
    return this.#hosting.around.time.now();
  }

  #submit(task: Task): void {
    if (this.#stopped) {
      this.#turnAway(task, unavailable());
      return;
    }
    task.at = this.#now();
    this.#queue.push(task);
    // Not at once, or a drain that never waits would end before it is known to have begun.
    this.#draining ??= Promise.resolve().then(() => this.#drain());
  }

  async #drain(): Promise<void> {
    const { peers } = this.#setup;
    let now: number;
    for (;;) {
      now = this.#now();
      const room = this.#room;
      // A timer that was due when an answer came goes first, however late its alarm is. Later ones wait their turn.
      const due = room && !this.#stopped && now >= this.#restUntil && room.wakeAt <= (this.#queue[0]?.at ?? now);
      const task = due ? { event: { kind: "wake" } as const } : this.#queue.shift();
      if (task) await this.#run(task).catch((error) => this.#lose(task, "room", error));
      else {
        if (room && !this.#stopped && now >= this.#restUntil) {
          const seats = room.botsInTurn(now);
          if (room.needsBotMemory(seats)) {
            await this.#restoreBotMemory(room);
            continue; // Inputs may have come meanwhile.
          }
          this.#askBots(room, seats, now);
        }
        if (peers.size > 0 || this.#bots?.thinking || !this.#summaryBehind) break;
        await this.#writeSummary();
      }
    }
    this.#draining = undefined;
    if (this.#stopped) return;
    const resting = now < this.#restUntil;
    if (peers.size > 0 || this.#bots?.thinking || resting)
      this.#setAlarm(
        resting ? this.#restUntil : Math.min(this.#room?.wakeAt ?? Infinity, this.#bots?.takeOverAt(now) ?? Infinity),
      );
    else {
      this.#cancelAlarm?.();
      this.#unloaded();
    }
  }

  async #run(task: Task): Promise<void> {
    const { store, observer } = this.#hosting;
    const { code } = this.#setup;
    const room = this.#room ?? (await this.#load(task));
    if (!room) return;
    const { event } = task;
    const mayBeBehind = store.shared && !task.caughtUp;
    if (mayBeBehind && readsFirst(event) && (await this.#catchUpFor(task, room))) return;
    if (event.kind === "catch-up") return;
    if ((event.kind === "message" || event.kind === "signal") && !this.#setup.peers.has(event.peer)) return;
    if (event.kind === "connect" && event.peer.closed) return task.resolve?.(undefined);
    if (event.kind === "create" && room.revision > 0)
      return task.reject?.(new RestpointError("match-full", "That code is taken."));
    const { revision } = room;
    const now = this.#now();
    let output: Output<Client>;
    try {
      const taken = room.take(event, now);
      output = taken instanceof Promise ? await taken : taken;
    } catch (error) {
      if (!(task.reject && error instanceof RestpointError)) throw error;
      if (revision === 0) this.#room = undefined;
      return task.reject(error);
    }
    // A move on an old state ends in a conflict, but nothing else would show that a refusal was on one.
    const unrecorded = mayBeBehind && isAnswer(event) && output.records.length === 0;
    if (unrecorded && (await this.#catchUpFor(task, room))) return;
    for (const fault of output.faults ?? []) observer.fault(code, room.game.ref.game, fault);
    if (output.records.length > 0) {
      // A stored moment that is too early only wakes the room for nothing, so most moves leave the summary as it is.
      const needed = store.shared || room.summaryChanged || room.storedWake(now) < this.#storedWake;
      let summary = needed ? room.summary(now) : undefined;
      // This keeper will stay and do what falls due, so other processes are to step in only if it fails to.
      const stays = store.shared && (this.#setup.peers.size > 0 || room.botsInTurn(now).length > 0);
      if (summary && stays) summary = { ...summary, wakeAt: summary.wakeAt + TAKE_OVER };
      const appended = await store.append(code, revision, output.records, summary, this.#madeAt).catch((error) => {
        observer.failed("append", error, code);
      });
      if (appended !== "stored") return this.#notStored(task, output, revision, appended || undefined);
      observer.stored(output.records.length, this.#now() - now);
      room.summaryChanged = false;
      this.#followed = false;
      this.#summaryBehind = !summary || stays;
      if (summary) this.#storedWake = summary.wakeAt;
    } else if (event.kind === "wake" && this.#storedWake <= now) this.#summaryBehind = true;
    this.#deliver(output);
    if (event.kind === "message") event.peer.waiting--;
    task.resolve?.(output.reply);
    if (output.end === "reload") this.#forgetRoom();
    else if (output.end === "expired") {
      this.#forgetRoom();
      await store.remove(code, revision, this.#madeAt);
    }
  }

  /** Follows what other processes have appended. If there was any, `task` has been put back, to come next. */
  async #catchUpFor(task: Task, room: Room<Client>): Promise<boolean> {
    const { records, madeAt = this.#madeAt } = await this.#read(task, room.revision);
    if (madeAt !== this.#madeAt && room.revision > 0) this.#startAgain(task);
    else if (records.length > 0) await this.#follow(records, task);
    else return false;
    return true;
  }

  /** Reads the room afresh, which may have been deleted, and then comes back to `next`. */
  #startAgain(next: Task): void {
    this.#forgetRoom();
    this.#putBack(next);
  }

  async #follow(records: readonly string[], next: Task): Promise<void> {
    this.#followed = true;
    this.#summaryBehind = false; // The other process has stored its own.
    await this.#run({ event: { kind: "records", records } });
    this.#putBack(next);
  }

  #putBack(task: Task): void {
    if (task.event.kind === "catch-up") return;
    task.caughtUp = true;
    this.#queue.splice(this.#queue[0]?.event.kind === "reloaded" ? 1 : 0, 0, task);
  }

  #read(task: Task, from?: number): Promise<Records> {
    return this.#hosting.store.read(this.#setup.code, from).catch((error) => {
      if (this.#room || task.event.kind === "wake" || task.event.kind === "reloaded") this.#rest();
      throw error;
    });
  }

  /** Puts the room's own work off. The keeper stays to try it again, since a sweep names a match only once. */
  #rest(): void {
    this.#restUntil = this.#now() + BACK_OFF;
  }

  /** Reads the room. If there is none, the task is turned away, unless it is the one that makes it. */
  async #load(task: Task): Promise<Room<Client> | undefined> {
    const { event } = task;
    if (event.kind === "disconnect" && this.#setup.peers.size === 0) return undefined;
    try {
      const { from, records, madeAt } = await this.#read(task);
      this.#madeAt = madeAt ?? this.#now();
      this.#followed = false;
      if (records.length > 0) this.#room = Room.read(this.#setup, from, records);
      else if (event.kind === "create") this.#room = Room.create(this.#setup, event, this.#now());
      else throw noMatch();
    } catch (error) {
      const refused = (["no-match", "outdated", "offline", "bad-argument"] as const).some((code) =>
        hasCode(error, code),
      );
      if (refused) this.#dropAll(task, error as RestpointError);
      else this.#lose(task, "read", error);
      return undefined;
    }
    task.caughtUp = true;
    // The store's moment isn't known. It is taken to have come, unless this is new, and is put right on unloading.
    this.#storedWake = event.kind === "wake" ? -Infinity : Infinity;
    return this.#room;
  }

  #deliver({ sends, closes }: Output<Client>): void {
    for (const [peer, text] of sends) if (!peer.closed) peer.socket.send(`[${++peer.sent},${text}]`);
    if (closes) for (const [peer, why] of closes) this.#dismiss(peer, why);
  }

  #dismiss(peer: Client, why: RestpointError): void {
    this.#hosting.observer.refused(why.code);
    dismiss(peer, why);
  }

  /** The room has run ahead of its records, so it is read again. */
  async #notStored(task: Task, output: Output<Client>, revision: number, why: Appended | undefined): Promise<void> {
    const { event } = task;
    task.tries = (task.tries ?? 0) + 1;
    // The first copy of an answer that was sent again may still be on its way through another process.
    const resent = event.kind === "message" && event.message.t === "answer" && event.message.again;
    const unknown = !why || (why === "refused" && resent && this.#hosting.store.shared);
    // It may have been stored. The clients connect again and resend, and then find out.
    if (unknown || task.tries > MAX_TRIES) {
      this.#rest();
      this.#dropAll(task, unavailable());
      return;
    }
    // The room let these go because of what wasn't stored.
    for (const [peer] of output.closes ?? []) this.#setup.peers.add(peer);
    if (why === "conflict") return this.#rewind(revision, event.kind === "bot" ? { event: { kind: "wake" } } : task);
    this.#forgetRoom();
    this.#rest();
    task.reject?.(new RestpointError("save-unsaved", NOT_SAVED));
    if (event.kind !== "message") return;
    const refusal = { ...refusalForPlayer(NOT_SAVED), reason: "busy", forPlayer: true } as const;
    event.peer.waiting--;
    this.#deliver({ records: [], sends: [[event.peer, textOf({ t: "verdict", n: event.message.n, refusal })]] });
  }

  /** Reads the room as the peers know it, and then follows, so that they get the other process's moves with their hints. */
  async #rewind(revision: number, next: Task): Promise<void> {
    const { from, records, madeAt = this.#madeAt } = await this.#read(next);
    const known = revision - from;
    if (madeAt !== this.#madeAt || known <= 0 || known >= records.length) return this.#startAgain(next);
    this.#bots?.stop();
    this.#room = Room.read(this.#setup, from, records.slice(0, known));
    return this.#follow(records.slice(known), next);
  }

  #forgetRoom(): void {
    this.#room?.close();
    this.#room = undefined;
    this.#summaryBehind = false;
    this.#bots?.stop();
    if (this.#setup.peers.size > 0) this.#queue.unshift({ event: { kind: "reloaded" } });
  }

  /** Something has failed that is no fault of a client's. It harms only this match, whose records stay as they are. */
  #lose(task: Task, what: "read" | "room", error: unknown): void {
    this.#hosting.observer.failed(what, error, this.#setup.code);
    const lasting = hasCode(error, "save-unreadable") || hasCode(error, "migration-failed");
    const why =
      lasting && new RestpointError("save-unreadable", "This match can't be opened. It has been left as it is.");
    this.#dropAll(task, why || unavailable());
  }

  #dropAll(task: Task, why: RestpointError): void {
    const { peers } = this.#setup;
    for (const peer of peers) dismiss(peer, why);
    peers.clear();
    this.#forgetRoom();
    this.#turnAway(task, why);
  }

  #turnAway({ event, reject }: Task, why: RestpointError): void {
    if (reject) reject(why);
    else if ("peer" in event) dismiss(event.peer, why);
  }

  async #writeSummary(): Promise<void> {
    const { store, observer } = this.#hosting;
    const { summary } = this;
    const room = this.#room;
    this.#summaryBehind = false;
    if (!summary || !room) return;
    this.#storedWake = summary.wakeAt;
    await store
      .append(summary.code, room.revision, [], summary, this.#madeAt)
      .catch((error) => observer.failed("append", error, summary.code));
  }

  /** If the older records can't be read, the match still goes on, with bots that have forgotten them. */
  async #restoreBotMemory(room: Room<Client>): Promise<void> {
    const { store, observer } = this.#hosting;
    const { code } = this.#setup;
    await room
      .restoreBotMemory(async (from) => (await store.read(code, from)).records)
      .catch((error) => observer.failed("read", error, code));
  }

  #askBots(room: Room<Client>, seats: readonly string[], now: number): void {
    if (seats.length === 0 && !this.#bots) return;
    this.#bots ??= new BotTurns(this.#hosting, this.#setup.code, (event) => this.#submit({ event }));
    this.#bots.update(room, seats, now, this.#followed);
  }

  #setAlarm(moment: number): void {
    // Each move puts a turn's timeout off, so an alarm that is too early is left to ring for nothing.
    if (moment >= this.#alarm) return;
    const now = this.#now();
    const wait = Math.max(0, Math.min(Math.ceil(moment - now), LONGEST_WAIT));
    this.#cancelAlarm?.();
    this.#alarm = Math.min(moment, now + wait);
    this.#cancelAlarm = this.#hosting.around.time.after(wait, () => {
      this.#alarm = Infinity;
      this.#submit({ event: { kind: "wake" } });
    });
  }
}
