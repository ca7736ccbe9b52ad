// Runs one room: gives it one input at a time, stores the records of each, and only then sends its messages.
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

/** A socket, as an actor uses it. */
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
  /** The number of the last request that it has made on this socket. */
  asked: number;
  /** How many of its requests are in the queue. */
  waiting: number;
  closed: boolean;
}

/** What all the actors of a host share. */
export interface Hosting extends BotHosting {
  readonly games: ReadonlyMap<string, Hosted>;
  readonly store: RecordStore;
}

/** An input that waits its turn. `catch-up` reads what other processes have appended. */
interface Task {
  readonly input: RoomInput<Client> | { readonly kind: "catch-up" };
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
/** While the queue is this long, a sim's inputs are dropped. A client sends again what had no effect. */
const MAX_SIGNALS = 4096;
/** How often an input is tried, if other processes keep appending first. */
const MAX_TRIES = 50;
/** After the store has failed, how long the room's timers and bots wait. */
const BACK_OFF = 1000;
/** The longest that one alarm is set for, since `setTimeout` overflows after 24 days. */
const LONGEST_WAIT = 3_600_000;

const NOT_SAVED = "The server can't save right now, so nothing has changed.";
const unavailable = (): RestpointError => new RestpointError("offline", "The match can't be reached right now.");

const isAnswer = (input: Task["input"]): boolean => input.kind === "message" && input.message.t === "answer";

/** Whether a shared store is read before this input. A move skips that query, since a stale one fails to append. */
const readsFirst = (input: Task["input"]): boolean =>
  !isAnswer(input) && input.kind !== "bot" && input.kind !== "records" && input.kind !== "disconnect";

/** Tells a client why, and closes its socket. */
export function dismiss(client: Pick<Client, "socket" | "sent" | "closed">, { code, message }: RestpointError): void {
  if (client.closed) return;
  client.closed = true;
  client.socket.send(`[${++client.sent},${textOf({ t: "bye", code, message })}]`);
  client.socket.close();
}

/** Queues the inputs of the match with one code, and loads its room on demand. There may turn out to be no such match. */
export class RoomActor {
  readonly #hosting: Hosting;
  readonly #setup: RoomSetup<Client>;
  readonly #unloaded: () => void;
  readonly #queue: Task[] = [];
  #room: Room<Client> | undefined;
  #bots: BotTurns | undefined;
  #draining: Promise<void> | undefined;
  #stopped = false;
  /** The `wakeAt` of the summary in the store. */
  #storedWake = Infinity;
  /** The summary in the store is older than the room's. */
  #summaryBehind = false;
  /** When the match was made, which tells it from another that has had its code. */
  #madeAt = 0;
  /** Its newest records came from another process. */
  #followed = false;
  #backOffUntil = 0;
  #alarm = Infinity;
  #cancelAlarm: (() => void) | undefined;

  /** `unloaded` is called once no client is connected and the queue is empty. The host should then drop this object. */
  constructor(code: string, hosting: Hosting, unloaded: () => void) {
    this.#hosting = hosting;
    this.#setup = { code, games: hosting.games, around: hosting.around, peers: new Set() };
    this.#unloaded = unloaded;
  }

  /** The summary of the room as it is now, if that is ahead of the store's. */
  get summary(): Summary | undefined {
    return this.#summaryBehind ? this.#room?.summary(this.#now()) : undefined;
  }

  /** The `wakeAt` that it last gave the store. */
  get storedWake(): number {
    return this.#storedWake;
  }

  call(input: Call): Promise<Rematch | undefined> {
    return new Promise((resolve, reject) => this.#submit({ input, resolve, reject }));
  }

  /** Lets a client in, or tells it why not. If there is no such match it rejects, and sends the client nothing. */
  connect(peer: Client, own: boolean): Promise<unknown> {
    return new Promise((resolve, reject) => this.#submit({ input: { kind: "connect", peer, own }, resolve, reject }));
  }

  disconnect(peer: Client): void {
    peer.closed = true;
    this.#submit({ input: { kind: "disconnect", peer } });
  }

  /** Takes what a client has sent. */
  receive(peer: Client, text: string): void {
    if (peer.closed) return;
    try {
      if (!peer.messages.take(this.#now()) || peer.waiting >= MAX_WAITING) throw tooMany("messages");
      if (text === PING) {
        this.catchUp(); // The client may be idle only because this process has missed another's notification.
        return void peer.socket.send(PONG);
      }
      const message = readMessage(text, this.#hosting.around.limits.messageSize);
      if (!("t" in message)) {
        if (this.#queue.length < MAX_SIGNALS) this.#submit({ input: { kind: "signal", peer, signal: message } });
        return;
      }
      // This is a duplicate, whose verdict has been sent on this socket or is about to be.
      if (message.n <= peer.asked) return;
      peer.asked = message.n;
      peer.waiting++;
      this.#submit({ input: { kind: "message", peer, message } });
    } catch (error) {
      this.#dismiss(peer, error as RestpointError); // Nothing else is thrown.
      this.disconnect(peer);
    }
  }

  /** Reads the match if need be, and does what is due. */
  wake(): void {
    this.#submit({ input: { kind: "wake" } });
  }

  /** Reads what other processes have appended. */
  catchUp(): void {
    const queued = this.#queue.at(-1)?.input.kind === "catch-up";
    if (this.#hosting.store.shared && (this.#room || this.#draining) && !queued)
      this.#submit({ input: { kind: "catch-up" } });
  }

  /** Finishes what is under way, and sends the clients to another server, or to this one once it is back. */
  async stop(): Promise<void> {
    if (this.#room?.game.realTime) this.#submit({ input: { kind: "stop" } });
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
      this.#reject(task, unavailable());
      return;
    }
    task.at = this.#now();
    this.#queue.push(task);
    // It starts in a microtask. Otherwise a drain that never awaits would clear `#draining` before this line had set it.
    this.#draining ??= Promise.resolve().then(() => this.#drain());
  }

  async #drain(): Promise<void> {
    const { peers } = this.#setup;
    let now: number;
    for (;;) {
      now = this.#now();
      const room = this.#room;
      // A timer that was due when an answer came goes first, however late its alarm is. Later ones wait their turn.
      const due = room && !this.#stopped && now >= this.#backOffUntil && room.wakeAt <= (this.#queue[0]?.at ?? now);
      const task = due ? { input: { kind: "wake" } as const } : this.#queue.shift();
      if (task) await this.#run(task).catch((error) => this.#fail(task, "room", error));
      else {
        if (room && !this.#stopped && now >= this.#backOffUntil) {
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
    const backingOff = now < this.#backOffUntil;
    if (peers.size > 0 || this.#bots?.thinking || backingOff)
      this.#setAlarm(
        backingOff
          ? this.#backOffUntil
          : Math.min(this.#room?.wakeAt ?? Infinity, this.#bots?.takeOverAt(now) ?? Infinity),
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
    const { input } = task;
    const mayBeBehind = store.shared && !task.caughtUp;
    if (mayBeBehind && readsFirst(input) && (await this.#catchUpFor(task, room))) return;
    if (input.kind === "catch-up") return;
    if ((input.kind === "message" || input.kind === "signal") && !this.#setup.peers.has(input.peer)) return;
    if (input.kind === "connect" && input.peer.closed) return task.resolve?.(undefined);
    if (input.kind === "create" && room.revision > 0)
      return task.reject?.(new RestpointError("match-full", "That code is taken."));
    const { revision } = room;
    const now = this.#now();
    let output: Output<Client>;
    try {
      const taken = room.take(input, now);
      output = taken instanceof Promise ? await taken : taken;
    } catch (error) {
      if (!(task.reject && error instanceof RestpointError)) throw error;
      if (revision === 0) this.#room = undefined;
      return task.reject(error);
    }
    // A move on a stale state shows up as a conflict when it is appended. A refusal appends nothing, so it needs a read.
    const unrecorded = mayBeBehind && isAnswer(input) && output.records.length === 0;
    if (unrecorded && (await this.#catchUpFor(task, room))) return;
    for (const fault of output.faults ?? []) observer.fault(code, room.game.ref.game, fault);
    if (output.records.length > 0) {
      // A stored `wakeAt` that is too early costs only a needless wake, so most moves don't write the summary.
      const needed = store.shared || room.summaryChanged || room.storedWake(now) < this.#storedWake;
      let summary = needed ? room.summary(now) : undefined;
      // The room stays loaded here, so its stored `wakeAt` is put off. Another process wakes it only if this one dies.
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
    } else if (input.kind === "wake" && this.#storedWake <= now) this.#summaryBehind = true;
    this.#deliver(output);
    if (input.kind === "message") input.peer.waiting--;
    task.resolve?.(output.reply);
    if (output.end === "reload") this.#unloadRoom();
    else if (output.end === "expired") {
      this.#unloadRoom();
      await store.remove(code, revision, this.#madeAt);
    }
  }

  /** Follows what other processes have appended. If there was any, `task` has been put back, to come next. */
  async #catchUpFor(task: Task, room: Room<Client>): Promise<boolean> {
    const { records, madeAt = this.#madeAt } = await this.#read(task, room.revision);
    if (madeAt !== this.#madeAt && room.revision > 0) this.#reloadFor(task);
    else if (records.length > 0) await this.#follow(records, task);
    else return false;
    return true;
  }

  /** Reads the room afresh, which may have been deleted, and then comes back to `next`. */
  #reloadFor(next: Task): void {
    this.#unloadRoom();
    this.#requeue(next);
  }

  async #follow(records: readonly string[], next: Task): Promise<void> {
    this.#followed = true;
    this.#summaryBehind = false; // The other process has stored its own.
    await this.#run({ input: { kind: "records", records } });
    this.#requeue(next);
  }

  #requeue(task: Task): void {
    if (task.input.kind === "catch-up") return;
    task.caughtUp = true;
    this.#queue.splice(this.#queue[0]?.input.kind === "reloaded" ? 1 : 0, 0, task);
  }

  #read(task: Task, from?: number): Promise<Records> {
    return this.#hosting.store.read(this.#setup.code, from).catch((error) => {
      if (this.#room || task.input.kind === "wake" || task.input.kind === "reloaded") this.#backOff();
      throw error;
    });
  }

  /** Delays the room's timers and bots. The room stays loaded to try again, since a sweep finds a due match only once. */
  #backOff(): void {
    this.#backOffUntil = this.#now() + BACK_OFF;
  }

  /** Reads the room. If there is none, the task is rejected, unless it is the one that creates the match. */
  async #load(task: Task): Promise<Room<Client> | undefined> {
    const { input } = task;
    if (input.kind === "disconnect" && this.#setup.peers.size === 0) return undefined;
    try {
      const { from, records, madeAt } = await this.#read(task);
      this.#madeAt = madeAt ?? this.#now();
      this.#followed = false;
      if (records.length > 0) this.#room = Room.read(this.#setup, from, records);
      else if (input.kind === "create") this.#room = Room.create(this.#setup, input, this.#now());
      else throw noMatch();
    } catch (error) {
      const refused = (["no-match", "outdated", "offline", "bad-argument"] as const).some((code) =>
        hasCode(error, code),
      );
      if (refused) this.#dropAll(task, error as RestpointError);
      else this.#fail(task, "read", error);
      return undefined;
    }
    task.caughtUp = true;
    // The stored `wakeAt` isn't read. A wake means that it has passed, so the summary is written again before unloading.
    this.#storedWake = input.kind === "wake" ? -Infinity : Infinity;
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

  /** An append has failed. The room in memory is now ahead of the store, so it is read again. */
  async #notStored(task: Task, output: Output<Client>, revision: number, why: Appended | undefined): Promise<void> {
    const { input } = task;
    task.tries = (task.tries ?? 0) + 1;
    // The first copy of an answer that was sent again may still be on its way through another process.
    const resent = input.kind === "message" && input.message.t === "answer" && input.message.again;
    const unknown = !why || (why === "refused" && resent && this.#hosting.store.shared);
    // It may have been stored. The clients connect again and resend, and then find out.
    if (unknown || task.tries > MAX_TRIES) {
      this.#backOff();
      this.#dropAll(task, unavailable());
      return;
    }
    // The room removed these peers because of a change that wasn't stored, so they stay.
    for (const [peer] of output.closes ?? []) this.#setup.peers.add(peer);
    if (why === "conflict") return this.#rewind(revision, input.kind === "bot" ? { input: { kind: "wake" } } : task);
    this.#unloadRoom();
    this.#backOff();
    task.reject?.(new RestpointError("save-unsaved", NOT_SAVED));
    if (input.kind !== "message") return;
    const refusal = { ...refusalForPlayer(NOT_SAVED), reason: "busy", forPlayer: true } as const;
    input.peer.waiting--;
    this.#deliver({ records: [], sends: [[input.peer, textOf({ t: "verdict", n: input.message.n, refusal })]] });
  }

  /** After a conflict: reads the room at `revision`, and follows the newer records, so that peers get them as moves. */
  async #rewind(revision: number, next: Task): Promise<void> {
    const { from, records, madeAt = this.#madeAt } = await this.#read(next);
    const known = revision - from;
    if (madeAt !== this.#madeAt || known <= 0 || known >= records.length) return this.#reloadFor(next);
    this.#bots?.stop();
    this.#room = Room.read(this.#setup, from, records.slice(0, known));
    return this.#follow(records.slice(known), next);
  }

  #unloadRoom(): void {
    this.#room?.close();
    this.#room = undefined;
    this.#summaryBehind = false;
    this.#bots?.stop();
    if (this.#setup.peers.size > 0) this.#queue.unshift({ input: { kind: "reloaded" } });
  }

  /** Something has failed that is no fault of a client's. It harms only this match, whose records stay as they are. */
  #fail(task: Task, what: "read" | "room", error: unknown): void {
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
    this.#unloadRoom();
    this.#reject(task, why);
  }

  #reject({ input, reject }: Task, why: RestpointError): void {
    if (reject) reject(why);
    else if ("peer" in input) dismiss(input.peer, why);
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
    this.#bots ??= new BotTurns(this.#hosting, this.#setup.code, (input) => this.#submit({ input }));
    this.#bots.update(room, seats, now, this.#followed);
  }

  #setAlarm(moment: number): void {
    // Most moves put the next wake off. An alarm that is too early does no harm, so it isn't set again each time.
    if (moment >= this.#alarm) return;
    const now = this.#now();
    const wait = Math.max(0, Math.min(Math.ceil(moment - now), LONGEST_WAIT));
    this.#cancelAlarm?.();
    this.#alarm = Math.min(moment, now + wait);
    this.#cancelAlarm = this.#hosting.around.time.after(wait, () => {
      this.#alarm = Infinity;
      this.#submit({ input: { kind: "wake" } });
    });
  }
}
