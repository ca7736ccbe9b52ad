// A socket that lasts: it connects again by itself, notices a message that it has missed, and resends what has no verdict.
import { RestpointError } from "../core/data";
import { PING, PONG, type Request, type SimInput, type SimUpdate, type ToClient } from "../core/match";
import type { ClientSocket, Transport } from "./transport";

/** `lost`: it is trying to connect again. `closed`: it has given up, or was told to. */
export type Connection = "connecting" | "online" | "lost" | "closed";

/** What a link tells its match. */
export interface LinkListener {
  heard(message: ToClient): void;
  ticked(news: SimUpdate): void;
  /** `problem` is why it has closed for good. */
  changed(connection: Connection, problem?: RestpointError): void;
  /** The request that is to be sent now, with its number. */
  next(): { readonly n: number; readonly request: Request } | undefined;
}

/** After this long with no word from the server, it asks for one. After that long with no reply, it connects again. */
const QUIET = 15_000;
const PATIENCE = 8000;
const FIRST_RETRY = 100;
const LAST_RETRY = 4000;
/** How often the first connection is tried. Once there has been one, it is tried for ever. */
const FIRST_TRIES = 6;

/** The connection of one match. */
export class Link {
  connection: Connection = "connecting";
  readonly #transport: Transport;
  readonly #open: (heard: (text: string) => void, closed: () => void) => ClientSocket;
  readonly #listener: LinkListener;
  #socket: ClientSocket | undefined;
  /** How many messages have come on this socket, and the number of the last request that went. */
  #count = 0;
  #sent = 0;
  /** The same number, on whichever socket. */
  #lastSent = 0;
  #failures = 0;
  #heardAt = 0;
  /** When it sent what it is waiting for a reply to: its greeting, a request or a ping. */
  #askedAt: number | undefined;
  #cancel: (() => void) | undefined;

  constructor(transport: Transport, url: string, protocols: string[], listener: LinkListener) {
    this.#transport = transport;
    this.#open = (heard, closed) => transport.open(url, protocols, heard, closed);
    this.#listener = listener;
    this.#connect();
    globalThis.addEventListener?.("online", this.#retryNow);
  }

  /** Sends the next request, unless the last one has yet to get its verdict. */
  flush(): void {
    const next = this.connection === "online" ? this.#listener.next() : undefined;
    if (this.connection === "online" && !next) this.#askedAt = undefined;
    if (!next || next.n === this.#sent) return;
    const again = next.n === this.#lastSent || undefined;
    this.#sent = this.#lastSent = next.n;
    this.#askedAt = this.#transport.ticks();
    this.#socket?.send(JSON.stringify({ ...next.request, n: next.n, again }));
  }

  /** Sends something that needs no verdict, unless the socket is down. */
  signal(signal: SimInput): void {
    if (this.connection === "online") this.#socket?.send(JSON.stringify(signal));
  }

  close(problem?: RestpointError): void {
    if (this.connection === "closed") return;
    globalThis.removeEventListener?.("online", this.#retryNow);
    this.#hangUp();
    this.#change("closed", problem);
  }

  readonly #retryNow = (): void => {
    if (this.connection === "lost") this.#connect();
  };

  #change(connection: Connection, problem?: RestpointError): void {
    if (connection === this.connection) return;
    this.connection = connection;
    this.#listener.changed(connection, problem);
  }

  #hangUp(): void {
    const socket = this.#socket;
    this.#socket = undefined;
    this.#cancel?.();
    socket?.close();
  }

  #connect(): void {
    this.#hangUp();
    this.#count = this.#sent = 0;
    this.#askedAt = this.#transport.ticks();
    const socket = this.#open(
      (text) => this.#socket === socket && this.#hear(text),
      () => this.#socket === socket && this.#lose(),
    );
    this.#socket = socket;
    this.#watch();
  }

  #watch(): void {
    this.#cancel = this.#transport.after(PATIENCE / 2, () => {
      const now = this.#transport.ticks();
      if (now - (this.#askedAt ?? now) >= PATIENCE) {
        this.#lose();
        return;
      }
      if (this.#askedAt === undefined && now - this.#heardAt >= QUIET) {
        this.#askedAt = now;
        this.#socket?.send(PING);
      }
      this.#watch();
    });
  }

  #lose(why = new RestpointError("offline", "The server can't be reached.")): void {
    const first = this.connection === "connecting";
    const passing = why.code === "offline" || (why.code === "limit" && !first);
    if (!passing || (first && this.#failures + 1 >= FIRST_TRIES)) {
      this.close(why);
      return;
    }
    this.#hangUp();
    // Spread out, so that a server which has just restarted isn't met by all its clients at once.
    const { random = Math.random } = this.#transport;
    const wait = Math.min(FIRST_RETRY * 2 ** this.#failures++, LAST_RETRY) * (0.5 + random() / 2);
    this.#cancel = this.#transport.after(wait, () => this.#connect());
    if (!first) this.#change("lost");
  }

  #hear(text: string): void {
    this.#heardAt = this.#transport.ticks();
    if (text !== PONG) {
      const [count, message] = JSON.parse(text) as [number, ToClient]; // The server is trusted.
      if (message.t === "bye") {
        this.#lose(new RestpointError(message.code, message.message));
        return;
      }
      if (count <= this.#count) return;
      if (count > ++this.#count) {
        this.#lose();
        return;
      }
      // A server that takes the socket and then drops it again isn't back yet.
      if (message.t === "move" || message.t === "verdict") this.#failures = 0;
      else if (message.t === "state") this.#failures = Math.min(this.#failures, 2);
      if (message.t) this.#listener.heard(message);
      else this.#listener.ticked(message as never); // Only news of a sim has no `t`.
      if (message.t === "state" && this.#socket) this.#change("online");
    }
    this.flush();
  }
}
