// What a host offers beside matches, such as cloud saves and scores: requests of its own, on tables of its own.
import type { Asker } from "./lobby";

/** A host's database, for SQL that SQLite and Postgres both take. Each statement is atomic and durable by itself. */
export interface Tables {
  /** Runs those of a service's `steps` that this database hasn't had yet. A released step is never changed. */
  migrate(service: string, steps: readonly string[]): Promise<void>;
  /** Runs one statement, whose values are `$1`, `$2` and so on. Store a moment as `DOUBLE PRECISION`, which gives a number. */
  query<Row>(sql: string, ...values: (string | number | null)[]): Promise<Row[]>;
}

/** All of a request but its body, and the headers of its response. */
export interface Exchange {
  readonly request: Request;
  /** The headers of the response. */
  readonly headers: Headers;
  readonly address: string;
  /** The sender's token, unless the server has accounts. */
  readonly guest: string | undefined;
}

/** One kind of request. `HttpApi` has checked its origin, its rate and its sender. */
export interface Handler {
  /** The most characters in its body. The default is the limit `messageSize`. */
  readonly size?: number;
  /** `body` is JSON that nothing has checked yet. A `RestpointError` that it throws goes to the client. */
  answer(asker: Asker, body: unknown, exchange: Exchange): Promise<unknown>;
}

/** Handlers by the name of their request, as in `/restpoint/NAME`. */
export type Service = Readonly<Record<string, Handler>>;
