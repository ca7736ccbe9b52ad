// Matches in Postgres, for any number of processes. Appends that come close together share one statement and one commit.
import { messageOf, RestpointError } from "../../core/data";
import type { Appended, MatchStore, Records, Tables } from "../../hosting";
import type { Summary } from "../../room";
import { batched } from "./batches";
import { Database, QueryError } from "./database";
import { underLock } from "./locks";
import { hearNews } from "./news";
import { APPEND, CLAIM, FIELD, MATCHES_OF, PLANNER, READ, REMOVE, ROW, SCHEMA, TRY_WRITE, WAITING } from "./statements";
import { postgresTables } from "./tables";

/** While several matches are moving, commits are this many milliseconds apart. One costs more than several moves. */
const COMMIT_GAP = 10;
const DEADLOCK = "40P01";

/** One match's part of a batch. */
interface Row {
  readonly code: string;
  readonly text: string;
}

const textOf = (rows: readonly Row[]): string => rows.map(({ text }) => text).join(ROW);

/** An append, with the fields that `APPEND` names. */
function appendRow(revision: number, records: readonly string[], summary: Summary, madeAt: number): Row {
  const { code, snapshot, game, quick, status, activeAt, wakeAt, people } = summary;
  const players = people.map(({ player }) => player).join(" ");
  const fields = [code, madeAt, revision, snapshot, game, quick, status === "finished", activeAt, wakeAt, players];
  fields.push(JSON.stringify(summary), ...records);
  return { code, text: fields.join(FIELD) };
}

async function checkEncoding(database: Database): Promise<void> {
  const [row] = await database.query<{ server_encoding: string }>("SHOW server_encoding");
  // In any other, one player's name could fail a whole batch.
  if (!/^(UTF8|SQL_ASCII)$/.test(row?.server_encoding ?? "")) throw new Error("Its encoding must be UTF8.");
}

/** The store in the database at `address`, whose tables are made if they aren't there. It wakes matches of `games`. */
export async function postgresStore(
  address: string,
  games: readonly string[],
  refused: (error: unknown) => void,
): Promise<MatchStore & { readonly tables: Tables }> {
  // Three pools, so that neither a service's slow query nor a wait for a lock takes a connection from the moves.
  const database = new Database(address, 4, PLANNER);
  const [services, locks] = [new Database(address, 3), new Database(address, 2)];
  const disconnect = () => Promise.all([database, services, locks].map((each) => each.close()));
  const tables = postgresTables(services);
  const self = crypto.randomUUID();
  let listener: ((code?: string) => void) | undefined;
  let stopHearing: () => Promise<void>;
  try {
    await checkEncoding(services);
    await tables.migrate("matches", SCHEMA);
    stopHearing = await hearNews(address, self, (code) => listener?.(code));
  } catch (error) {
    await disconnect();
    throw new RestpointError("bad-file", `The database at ${database.place} can't be opened: ${messageOf(error)}`);
  }
  let locksHeld = 0;
  let lastWriteRefused = false;

  async function write(rows: Row[], tries = 3): Promise<Appended[]> {
    try {
      const [reply] = await database.query<{ stored: Iterable<number> | null }>(APPEND, [textOf(rows), self]);
      const results = rows.map((): Appended => "conflict");
      for (const n of reply?.stored ?? []) results[n - 1] = "stored";
      lastWriteRefused = false;
      return results;
    } catch (error) {
      if (!(error instanceof QueryError && error.certain)) throw error;
      // It can still happen when two processes make the same match, as for a rematch.
      if (error.state === DEADLOCK && tries > 1) return write(rows, tries - 1);
      refused(error);
      lastWriteRefused = true;
      return rows.map(() => "refused");
    }
  }

  async function fetch(rows: Row[]): Promise<Records[]> {
    type Found = { n: number; made_at: number; first: number; records: string | null };
    const results = rows.map((): Records => ({ from: 0, records: [], madeAt: null }));
    for (const { n, made_at, first, records } of await database.query<Found>(READ, [textOf(rows)]))
      results[n - 1] = { from: first, records: records?.split(FIELD) ?? [], madeAt: made_at };
    return results;
  }

  // Other processes are waiting for whatever is done under a lock.
  const append = batched(write, () => (locksHeld > 0 ? 0 : COMMIT_GAP));
  const read = batched(fetch, () => 0);
  const codes = async (text: string, ...values: unknown[]): Promise<string[]> =>
    (await database.query<{ code: string }>(text, values)).map(({ code }) => code);

  return {
    shared: true,
    tables,
    // A shared store is always given a summary.
    append: (_, revision, records, summary, madeAt = 0) =>
      append(appendRow(revision, records, summary as Summary, madeAt)),
    read: (code, from) => read({ code, text: `${code}${FIELD}${from ?? ""}` }),
    remove: async (code, revision, madeAt = 0) => void (await database.query(REMOVE, [code, madeAt, revision, self])),
    due: (_, now) => codes(CLAIM, now, games.join(FIELD)),
    matchesOf: async (player, most) =>
      (await database.query<{ summary: string }>(MATCHES_OF, [player, most])).map(({ summary }) => JSON.parse(summary)),
    waiting: (game) => codes(WAITING, game),
    exclusive: (key, work) =>
      underLock(locks, key, () => {
        locksHeld++;
        return work().finally(() => locksHeld--);
      }),
    watch(given) {
      listener = given;
    },
    async check() {
      // A standby or a read-only database refuses even an update of no rows.
      await database.query("UPDATE restpoint_matches SET claims = 0 WHERE false");
      // Only a real write can tell whether a full disk has room again.
      if (lastWriteRefused) await database.query(TRY_WRITE);
      lastWriteRefused = false;
    },
    close: async () => void (await Promise.all([stopHearing(), disconnect()])),
  };
}
