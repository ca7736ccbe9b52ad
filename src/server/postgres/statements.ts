// The schema of the matches, and the statements on it. Each commits by itself, so no process can freeze holding a row.
import { CHANNEL } from "./news";

/** A released step is never changed. A new one must leave the statements of the release before it working. */
export const SCHEMA = [
  `CREATE TABLE restpoint_matches (
     code TEXT COLLATE "C" PRIMARY KEY, made_at DOUBLE PRECISION NOT NULL, revision INTEGER NOT NULL,
     snapshot INTEGER NOT NULL, game TEXT NOT NULL, quick BOOLEAN NOT NULL, finished BOOLEAN NOT NULL,
     active_at DOUBLE PRECISION NOT NULL, wake_at DOUBLE PRECISION NOT NULL, players TEXT[] NOT NULL,
     summary TEXT NOT NULL, claims INTEGER NOT NULL DEFAULT 0) WITH (fillfactor = 50);
   CREATE INDEX restpoint_matches_due ON restpoint_matches (wake_at);
   CREATE INDEX restpoint_matches_quick ON restpoint_matches (game) WHERE quick;
   CREATE INDEX restpoint_matches_players ON restpoint_matches USING gin (players) WITH (fastupdate = off);
   CREATE TABLE restpoint_match_records (
     code TEXT COLLATE "C", revision INTEGER, record TEXT NOT NULL, PRIMARY KEY (code, revision))`,
];

/** A plan is kept for as long as its connection, and one that was made for a new, empty table would go on scanning it. */
export const PLANNER = {
  plan_cache_mode: "force_generic_plan",
  enable_seqscan: "off",
  enable_hashjoin: "off",
  enable_mergejoin: "off",
  jit: "off",
};

/** A batch is one text, of rows and fields. JSON never holds these two characters, so no record has to be escaped. */
export const [ROW, FIELD] = ["\x1e", "\x1f"];

const ROWS = `unnest(string_to_array($1, chr(30))) WITH ORDINALITY AS line (text, n), string_to_array(text, chr(31)) AS f`;

/**
 * Stores each append that follows its match's revision, and gives their numbers. Only one at revision 0 makes a match,
 * so a deleted one stays deleted. Rows are locked in the order of their codes, so that two batches don't deadlock.
 */
export const APPEND = `
  WITH given AS MATERIALIZED (
    SELECT DISTINCT ON (1) f[1] COLLATE "C" AS code, n::int, f[2]::float8 AS made_at, f[3]::int AS revision,
      f[4]::int AS snapshot, f[5] AS game, f[6]::bool AS quick, f[7]::bool AS finished, f[8]::float8 AS active_at,
      f[9]::float8 AS wake_at, string_to_array(f[10], ' ') AS players, f[11] AS summary, f[12:] AS records
    FROM ${ROWS} ORDER BY 1, 2),
  changed AS (
    UPDATE restpoint_matches AS m SET revision = g.revision + cardinality(g.records), snapshot = g.snapshot,
      quick = g.quick, finished = g.finished, active_at = g.active_at, wake_at = g.wake_at, players = g.players,
      summary = g.summary, claims = 0
    FROM given AS g WHERE m.code = g.code AND m.made_at = g.made_at AND m.revision = g.revision
    RETURNING g.n, g.code, g.revision, g.records),
  made AS (
    INSERT INTO restpoint_matches
    SELECT code, made_at, cardinality(records), snapshot, game, quick, finished, active_at, wake_at, players, summary
    FROM given WHERE revision = 0 AND cardinality(records) > 0 ON CONFLICT (code) DO NOTHING RETURNING code),
  stored AS (TABLE changed UNION ALL SELECT n, code, revision, records FROM made JOIN given USING (code)),
  added AS (
    INSERT INTO restpoint_match_records
    SELECT code, revision + i - 1, record FROM stored, unnest(records) WITH ORDINALITY AS r (record, i))
  SELECT array_agg(n) AS stored, CASE WHEN bool_or(cardinality(records) > 0)
    THEN pg_notify('${CHANNEL}', $2 || string_agg(' ' || code, '') FILTER (WHERE cardinality(records) > 0)) END
  FROM stored`;

/** For each code that has a match, its records from a revision on, or else from its snapshot. */
export const READ = `
  SELECT n::int, made_at, first, (
    SELECT string_agg(record, chr(31) ORDER BY revision) FROM restpoint_match_records AS r
    WHERE r.code = m.code AND r.revision >= first AND m.revision > first) AS records
  FROM ${ROWS} JOIN restpoint_matches AS m ON m.code = f[1], coalesce(nullif(f[2], '')::int, snapshot) AS first`;

/** Deletes the match `$1` that was made at `$2`, unless it has more than `$3` records. */
export const REMOVE = `
  WITH gone AS (DELETE FROM restpoint_matches WHERE code = $1 AND made_at = $2 AND revision <= $3 RETURNING code),
  records AS (DELETE FROM restpoint_match_records WHERE code = (TABLE gone))
  SELECT pg_notify('${CHANNEL}', $4 || ' ' || code) FROM gone`;

/**
 * Claims matches of the games `$2` that are due at `$1`, by putting their moment off. The next append ends the claim.
 * It lasts 5 seconds, and up to 80 for a match that keeps being claimed in vain, such as one that can't be opened.
 */
export const CLAIM = `
  UPDATE restpoint_matches SET wake_at = $1::float8 + (5000 << claims), claims = least(claims + 1, 4)
  WHERE code = ANY (ARRAY (
    SELECT code FROM restpoint_matches WHERE wake_at <= $1::float8 AND game = ANY (string_to_array($2, chr(31)))
    ORDER BY wake_at LIMIT 200 FOR UPDATE SKIP LOCKED))
  RETURNING code`;

/** The summaries of `$2` of the matches of the player `$1`. */
export const MATCHES_OF = `
  SELECT summary FROM restpoint_matches WHERE players @> ARRAY[$1::text] ORDER BY finished, active_at DESC LIMIT $2`;

/** The matches of the game `$1` that are waiting for strangers. */
export const WAITING = "SELECT code FROM restpoint_matches WHERE quick AND game = $1 ORDER BY active_at LIMIT 8";

/** Writes a record under a code that no match has, and deletes it again. */
export const TRY_WRITE = `
  DO $$ BEGIN
    INSERT INTO restpoint_match_records VALUES ('', pg_backend_pid(), '');
    DELETE FROM restpoint_match_records WHERE code = '' AND revision = pg_backend_pid();
  END $$`;
