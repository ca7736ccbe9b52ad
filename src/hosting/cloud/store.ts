// The tables of cloud saves. A device belongs to an account, which has the saves and the codes.
import type { CloudSave } from "../../core/match";
import type { Tables } from "../service";

/** The schema, step by step. */
export const STEPS = [
  "CREATE TABLE cloud_devices (game TEXT NOT NULL, device TEXT NOT NULL, account TEXT NOT NULL, PRIMARY KEY (game, device))",
  "CREATE INDEX cloud_devices_account ON cloud_devices (game, account)",
  `CREATE TABLE cloud_saves (game TEXT NOT NULL, account TEXT NOT NULL, slot TEXT NOT NULL, revision TEXT NOT NULL,
    lineage TEXT NOT NULL, file TEXT NOT NULL, saved_at DOUBLE PRECISION NOT NULL, PRIMARY KEY (game, account, slot))`,
  `CREATE TABLE cloud_codes (game TEXT NOT NULL, account TEXT NOT NULL, kind TEXT NOT NULL, hash TEXT NOT NULL UNIQUE,
    made_at DOUBLE PRECISION NOT NULL, PRIMARY KEY (game, account, kind))`,
];

/** The account of a device whose saves were deleted. Without that mark it would send them again. */
export const OFF = "";

/** Marks a save that a link has displaced. No slot's name may hold it. */
export const DISPLACED = "#backup-";

/** The cloud saves of one game. */
export class CloudStore {
  readonly #query: <Row>(sql: string, ...values: (string | number)[]) => Promise<Row[]>;

  /** In each statement, `$1` is the game. */
  constructor(tables: Tables, game: string) {
    this.#query = (sql, ...values) => tables.query(sql, game, ...values);
  }

  async accountOf(device: string): Promise<string | undefined> {
    const sql = "SELECT account FROM cloud_devices WHERE game = $1 AND device = $2";
    return (await this.#query<{ account: string }>(sql, device))[0]?.account;
  }

  /** Adds a device, unless it is known. */
  async addDevice(device: string, account: string): Promise<void> {
    await this.#query("INSERT INTO cloud_devices VALUES ($1, $2, $3) ON CONFLICT DO NOTHING", device, account);
  }

  /** Gives a device whose saves were deleted a new account. */
  async resume(device: string, account: string): Promise<void> {
    const sql = "UPDATE cloud_devices SET account = $3 WHERE game = $1 AND device = $2 AND account = $4";
    await this.#query(sql, device, account, OFF);
  }

  /** The revision of each slot. */
  async slots(account: string): Promise<Map<string, string>> {
    const sql = "SELECT slot, revision FROM cloud_saves WHERE game = $1 AND account = $2 ORDER BY slot";
    const rows = await this.#query<{ slot: string; revision: string }>(sql, account);
    return new Map(rows.filter(({ slot }) => !slot.includes(DISPLACED)).map(({ slot, revision }) => [slot, revision]));
  }

  async read(account: string, slot: string): Promise<CloudSave | null> {
    const sql = "SELECT revision, lineage, file FROM cloud_saves WHERE game = $1 AND account = $2 AND slot = $3";
    const [row] = await this.#query<Record<keyof CloudSave, string>>(sql, account, slot);
    return row ? { revision: row.revision, file: row.file, lineage: JSON.parse(row.lineage) } : null;
  }

  /** Writes a slot if it is still at the revision `follows`, and says whether it was. */
  async write(account: string, slot: string, follows: string | null, save: CloudSave, now: number): Promise<boolean> {
    const values = [account, slot, save.revision, JSON.stringify(save.lineage), save.file, now];
    // A first write that was under way during a deletion finds no device left.
    const first = `INSERT INTO cloud_saves SELECT $1, $2, $3, $4, $5, $6, CAST($7 AS DOUBLE PRECISION)
      WHERE EXISTS (SELECT 1 FROM cloud_devices WHERE game = $1 AND account = $2) ON CONFLICT DO NOTHING RETURNING slot`;
    const next = `UPDATE cloud_saves SET revision = $4, lineage = $5, file = $6, saved_at = $7
      WHERE game = $1 AND account = $2 AND slot = $3 AND revision = $8 RETURNING slot`;
    return (
      (await (follows === null ? this.#query(first, ...values) : this.#query(next, ...values, follows))).length > 0
    );
  }

  /** Makes this the account's one code of its kind, in the place of those that `join` has brought too. */
  async setCode(account: string, kind: string, hash: string, now: number): Promise<void> {
    const sql = `INSERT INTO cloud_codes VALUES ($1, $2, $3, $4, $5)
      ON CONFLICT (game, account, kind) DO UPDATE SET hash = excluded.hash, made_at = excluded.made_at`;
    await this.#query(sql, account, kind, hash, now);
    await this.#query(
      "DELETE FROM cloud_codes WHERE game = $1 AND account = $2 AND kind LIKE $3",
      account,
      `${kind} %`,
    );
  }

  /** The account of a code. A link code must have been made after `since`, and is used up. */
  async redeem(hash: string, since: number): Promise<string | undefined> {
    const link =
      "DELETE FROM cloud_codes WHERE game = $1 AND hash = $2 AND kind = 'link' AND made_at > $3 RETURNING account";
    const recovery = "SELECT account FROM cloud_codes WHERE game = $1 AND hash = $2 AND kind LIKE 'recovery%'";
    type Row = { account: string };
    return ((await this.#query<Row>(link, hash, since))[0] ?? (await this.#query<Row>(recovery, hash))[0])?.account;
  }

  /** Moves the devices and saves of one account to another. A save whose slot is taken is kept under another name. */
  async join(from: string, to: string): Promise<void> {
    await this.#query("UPDATE cloud_devices SET account = $3 WHERE game = $1 AND account = $2", from, to);
    const saves = `UPDATE cloud_saves SET account = $3, slot = CASE
      WHEN slot IN (SELECT slot FROM cloud_saves WHERE game = $1 AND account = $3) THEN slot || $4 || revision ELSE slot END
      WHERE game = $1 AND account = $2`;
    await this.#query(saves, from, to, DISPLACED);
    // The player may have written either account's recovery code down, so each goes on working.
    const recovery = `UPDATE cloud_codes SET account = $3, kind = 'recovery ' || hash
      WHERE game = $1 AND account = $2 AND kind LIKE 'recovery%'`;
    await this.#query(recovery, from, to);
    const codes = `UPDATE cloud_codes SET account = $3 WHERE game = $1 AND account = $2
      AND kind NOT IN (SELECT kind FROM cloud_codes WHERE game = $1 AND account = $3)`;
    await this.#query(codes, from, to);
    await this.#query("DELETE FROM cloud_codes WHERE game = $1 AND account = $2", from);
  }

  /** Deletes an account. Its saves go first too, so that a deletion which is cut short can be asked for again. */
  async delete(account: string): Promise<void> {
    const clear = (table: string) => this.#query(`DELETE FROM ${table} WHERE game = $1 AND account = $2`, account);
    await clear("cloud_codes");
    await clear("cloud_saves");
    await this.#query("UPDATE cloud_devices SET account = $3 WHERE game = $1 AND account = $2", account, OFF);
    await clear("cloud_saves");
  }
}
