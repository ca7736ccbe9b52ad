// A match as text records, which are only ever appended: snapshots, rosters, and the steps of its recording.
import { NO_HISTORY, RECORDING_FORMAT, type Recording, type Step } from "../../plugins/flow";
import { type SetAside, seal, unseal } from "../../plugins/model";
import { applyPatches, RestpointError } from "../core/data";
import { hashWorld, type Refusal, type World } from "../core/graph";
import type { Roster } from "./roster";

/** The version of these records. */
const FORMAT = 1;

/** For each seat, the number of the last answer from each of its newest clients, with its refusal if it got one. */
export type Numbers = Record<string, Judged[]>;

type Judged = [client: string, n: number, refusal?: Refusal];

/** The state of a match's game, with the release that wrote it. */
export interface Saved {
  readonly version: number;
  readonly known: string;
  readonly build: string;
  /** As in `GameToHost`. */
  readonly rulesHash?: string | undefined;
  /** The paths of that release's secrets. */
  readonly secrets?: readonly string[];
  /** When the process that wrote it had begun. */
  readonly startedAt: number;
  world: World;
  setAside: readonly SetAside[];
}

/** All that a room holds. */
export interface Stored {
  roster: Roster;
  /** None before the match has begun. */
  saved?: Saved | undefined;
  numbers: Numbers;
  /** The game time of the newest record. */
  now: number;
  /** When a person last did something. */
  activeAt: number;
}

/** One record. */
export type Entry =
  /** A snapshot of the whole match. A recording `begins` at the start of the match, and again wherever an update has changed its state. */
  | { readonly format: number; readonly snapshot: Stored; readonly begins?: true | undefined }
  | { readonly roster: Roster; readonly now: number; readonly active?: true | undefined }
  /** A refusal that is kept, so that a late copy of the same answer is refused too. */
  | { readonly seat: string; readonly refused: Judged }
  | { readonly step: Step; readonly client?: string; readonly n?: number; readonly setAside?: SetAside | undefined };

/** How many clients of one seat are remembered. */
const CLIENTS = 16;

/** The entry that holds all of a match. */
export function snapshotOf(stored: Stored, begins?: true): Entry {
  return { format: FORMAT, snapshot: stored, begins };
}

/** An entry as it is stored, with its checksum. */
export const toRecord: (entry: Entry) => string = seal;

/** The entry of a record. Throws if it is damaged, or from a later restpoint. */
export function toEntry(record: string): Entry {
  const entry = unseal(record, "{") as Entry | undefined; // The checksum says that we wrote it.
  if (!entry)
    throw new RestpointError("save-unreadable", "A record of this match is damaged. It has been left as it is.");
  if ("format" in entry && entry.format > FORMAT)
    throw new RestpointError("save-newer", "A newer server wrote this match.");
  return entry;
}

/** Applies an entry to `stored`, except for a step's patches to the world. */
export function note(stored: Stored, entry: Entry): void {
  if ("snapshot" in entry) return;
  if ("refused" in entry) {
    noteJudged(stored, entry.seat, entry.refused);
    return;
  }
  if ("roster" in entry) {
    stored.roster = entry.roster;
    stored.now = entry.now;
    if (entry.active) stored.activeAt = entry.now;
    return;
  }
  const { step, client, n, setAside } = entry;
  stored.now = step.times?.at(-1) ?? step.now;
  if (setAside && stored.saved) stored.saved.setAside = [...stored.saved.setAside, setAside];
  if (client === undefined || n === undefined || step.seat === undefined) return;
  stored.activeAt = step.now;
  noteJudged(stored, step.seat, [client, n]);
}

function noteJudged({ numbers }: Stored, seat: string, judged: Judged): void {
  const known = Object.hasOwn(numbers, seat) ? (numbers[seat] ?? []) : [];
  if (known.at(-1)?.[0] === judged[0]) known[known.length - 1] = judged;
  else numbers[seat] = [...known.filter(([id]) => id !== judged[0]).slice(1 - CLIENTS), judged];
}

/** A client's last answer that is on record. Its number is 0 if there is none. */
export function lastJudged({ numbers }: Stored, seat: string | null, client: string): Judged {
  const known = seat !== null && Object.hasOwn(numbers, seat) ? numbers[seat] : undefined;
  return known?.findLast(([id]) => id === client) ?? [client, 0];
}

function fold(entries: readonly Entry[], from: number): Stored {
  const first = entries[from];
  if (!first || !("snapshot" in first))
    throw new RestpointError("save-unreadable", "This match has no whole snapshot.");
  const stored = first.snapshot;
  for (const entry of entries.slice(from + 1)) {
    note(stored, entry);
    if ("step" in entry && stored.saved) applyPatches(stored.saved.world, entry.step.patches);
  }
  return stored;
}

/** The match that these records lead to, and the index of its newest snapshot. No rule of the game runs. */
export function readMatch(records: readonly string[]): { stored: Stored; snapshot: number } {
  const entries = records.map(toEntry);
  const snapshot = entries.findLastIndex((entry) => "snapshot" in entry);
  return { stored: fold(entries, snapshot), snapshot };
}

/** The recording in all the records of a match, from its start or from the last update that changed it. */
export function recordingOf(records: readonly string[]): Recording {
  const entries = records.map(toEntry);
  const from = entries.findLastIndex((entry) => "snapshot" in entry && entry.begins);
  const { roster, saved, now } = fold(entries.slice(0, from + 1), from);
  const { version, known, world } = saved as Saved; // A recording begins with a world.
  return {
    recording: RECORDING_FORMAT,
    start: { game: roster.game, version, known, ...world },
    now,
    history: { ...NO_HISTORY, past: [], future: [] },
    steps: entries.slice(from).flatMap((entry) => ("step" in entry ? entry.step : [])),
    // Read afresh, since patches are applied in place.
    hash: hashWorld((readMatch(records).stored.saved as Saved).world),
  };
}
