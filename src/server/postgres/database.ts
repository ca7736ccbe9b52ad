// Connections to Postgres. Every query has a time limit, and no error that leaves here holds the password.
import { SQL } from "bun";
import { messageOf, refuseArgument } from "../../core/data";

/** How many milliseconds Postgres gives a statement. */
const STATEMENT_TIME = 5000;
/** How much longer we wait to hear of it, and how long for a connection. */
const REPLY_TIME = 2000;
const CONNECT_TIME = 5000;

const SETTINGS = {
  application_name: "restpoint",
  statement_timeout: STATEMENT_TIME,
  // Postgres ends the session of a frozen process, which frees its locks and the notifications that it hasn't read.
  idle_in_transaction_session_timeout: 2000,
  tcp_user_timeout: 30_000,
  // These don't rest on the server's defaults.
  synchronous_commit: "on",
  default_transaction_isolation: "read committed",
};

/** A query that failed. */
export class QueryError extends Error {
  override readonly name = "QueryError";
  /** It is certain that the statement changed nothing. */
  readonly certain: boolean;
  /** The SQLSTATE, if Postgres sent one. */
  readonly state: string | undefined;

  constructor(message: string, certain: boolean, state?: string) {
    super(message);
    this.certain = certain;
    this.state = state;
  }
}

/** Runs one statement, or several if there are no values. `time` is its limit, if the session has changed that. */
export type Query = <Row>(text: string, values?: unknown[], time?: number) => Promise<Row[] & SQL.ResultMetadata>;

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text; // Bun refuses it, and may quote it as it is.
  }
}

/** A pool of connections. */
export class Database {
  /** Where it is, for a message. */
  readonly place: string;
  readonly #sql: SQL;
  readonly #passwords: string[];

  constructor(address: string, connections: number, settings: Readonly<Record<string, string>> = {}) {
    const url = URL.canParse(address) ? new URL(address) : undefined;
    // After a bare `/`, `?` or `#`, parts of a password would be taken for the host and the path.
    if (!url || `${url.pathname}${url.search}${url.hash}`.includes("@"))
      refuseArgument(
        'The address of the database is no URL such as "postgres://user:password@host:5432/name". Percent-encode any symbol in its password.',
      );
    const given = [url.password, decoded(url.password), url.searchParams.get("password")];
    this.#passwords = given.flatMap((each) => each || []);
    this.place = url.host + url.pathname;
    try {
      this.#sql = new SQL(address, {
        adapter: "postgres",
        // Or `PGDATABASE` would come before it.
        database: decoded(url.pathname.slice(1)) || undefined,
        max: connections,
        connectionTimeout: CONNECT_TIME / 1000,
        connection: { ...SETTINGS, ...settings },
      });
    } catch (error) {
      refuseArgument(`The address of the database can't be used: ${this.#failure(error, true).message}`);
    }
  }

  /** Runs one statement, which commits by itself. */
  query<Row>(text: string, values?: unknown[]): Promise<Row[] & SQL.ResultMetadata> {
    return this.session((query) => query<Row>(text, values));
  }

  /** Gives `work` a connection of its own. If it leaves a transaction open, that is rolled back. */
  async session<T>(work: (query: Query) => Promise<T>): Promise<T> {
    const waiting = new AbortController();
    const timer = setTimeout(() => waiting.abort(new Error("Postgres gave no connection in time.")), CONNECT_TIME);
    const connection = await this.#sql
      .reserve({ signal: waiting.signal })
      .catch((error) => Promise.reject(this.#failure(error, true)))
      .finally(() => clearTimeout(timer));
    try {
      return await work((text, values, time = STATEMENT_TIME) =>
        this.#inTime(connection.unsafe(text, values), time + REPLY_TIME, () => connection.close()),
      );
    } finally {
      void connection.release();
    }
  }

  /** Hears a channel. `listening` is called at first, and whenever the connection has been made again. */
  async listen(channel: string, heard: (payload: string) => void, listening: () => void): Promise<void> {
    await this.#inTime(this.#sql.listen(channel, heard, listening), CONNECT_TIME + REPLY_TIME, () => this.close());
  }

  /** Cuts off whatever is still under way after a second. */
  close(): Promise<void> {
    return this.#sql.close({ timeout: 1 });
  }

  #inTime<T>(reply: Promise<T>, time: number, hangUp: () => Promise<void>): Promise<T> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        reject(new QueryError(`Postgres didn't answer in ${time} ms.`, false));
        hangUp().catch(() => {}); // It has closed already.
      }, time);
      reply.then(resolve, (error) => reject(this.#failure(error, false))).finally(() => clearTimeout(timer));
    });
  }

  #failure(error: unknown, unsent: boolean): QueryError {
    const { severity, errno } = error instanceof SQL.PostgresError ? error : { severity: undefined, errno: undefined };
    const message = this.#passwords.reduce((text, password) => text.replaceAll(password, "***"), messageOf(error));
    // An ERROR rolls its statement back. A FATAL one, or a lost connection, may have come after the commit.
    return new QueryError(message, unsent || severity === "ERROR", errno);
  }
}
