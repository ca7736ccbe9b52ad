// A save as text records: a snapshot, then batches of patches. Each is a checksum, a space and JSON.
import { applyPatches, hashText, type Patch } from "../../src/core/data";
import { asSave, type Lineage, type Moment, type Save, unreadable } from "./save";

type Batch = [
  revision: number,
  device: number,
  game: number,
  patches: readonly Patch[],
  setAside?: Save["setAside"] | null,
  /** How many of the earlier events that were set aside remain, before those in `setAside`. */
  kept?: number,
  /** The newest entry of the lineage. */
  tip?: Lineage,
];

/** Where a record's JSON begins. */
const JSON_START = 17;

/** The newest save that can be rebuilt from a slot's records. */
export interface ParsedRecords {
  readonly save: Save;
  /** Some records could not be used. */
  readonly damaged: boolean;
  /** The length of the snapshot, and the count and length of the records after it. */
  readonly snapshotSize: number;
  readonly tailCount: number;
  readonly tailSize: number;
}

/** `data` as a record, with its checksum. */
export function seal(data: object): string {
  const json = JSON.stringify(data);
  return `${hashText(json)} ${json}`;
}

/** The data of a record whose JSON begins with `opening`; undefined if it is damaged or of another kind. */
export function unseal(record: unknown, opening: "{" | "["): unknown {
  if (typeof record !== "string" || record[JSON_START] !== opening) return undefined;
  const json = record.slice(JSON_START);
  return record.startsWith(`${hashText(json)} `) ? JSON.parse(json) : undefined;
}

/** The record of a whole save. */
export function snapshotRecord(save: Save): string {
  return seal(save);
}

/** The records of an empty or replaced slot. It has no earlier snapshot to fall back on, so it gets this one twice. */
export function firstRecords(snapshot: string): string[] {
  return [snapshot, snapshot];
}

/** Whether a record begins as a snapshot does. It may still be damaged. */
export function isSnapshot(record: string): boolean {
  return record[JSON_START] === "{";
}

/** The record of what changed since the revision before, at which the events set aside were `earlier`. */
export function batchRecord(
  revision: number,
  { device, game }: Moment,
  patches: readonly Patch[],
  setAside: Save["setAside"],
  earlier: Save["setAside"],
  lineage?: Lineage,
): string {
  const tip = lineage ? [Object.fromEntries(Object.entries(lineage).slice(-1))] : [];
  if (setAside === earlier) return seal([revision, device, game, patches, ...(lineage ? [null, 0, ...tip] : tip)]);
  const kept = earlier.every((event, i) => event === setAside[i]) ? earlier.length : 0;
  return seal([revision, device, game, patches, setAside.slice(kept), kept, ...tip]);
}

function applyBatches(snapshot: Save, tail: readonly string[]): { save: Save; damaged: boolean } {
  let { revision, moment, setAside, lineage } = snapshot;
  // A patch's path begins with a key of the world, or with `undo` or `matches`.
  const patched = { ...snapshot.world, undo: snapshot.undo, matches: snapshot.matches };
  let damaged = false;
  for (const record of tail) {
    const batch = unseal(record, "[") as Batch | undefined; // The checksum says that we wrote it.
    // A damaged record may be a snapshot, which only repeats the batches before it. The next batch may then still
    // apply.
    if (batch?.[0] !== revision + 1) damaged = true;
    if (!batch) continue;
    if (batch[0] !== revision + 1) break;
    applyPatches(patched, batch[3]);
    revision = batch[0];
    moment = { device: batch[1], game: batch[2] };
    if (batch[4]) setAside = setAside.slice(0, batch[5] ?? 0).concat(batch[4]);
    // A build without `cloud` notes no moves, so after its batches the lineage is unknown.
    lineage = batch[6] && { ...lineage, ...batch[6] };
  }
  const { undo, matches, ...world } = patched;
  // The JSON rules need no second look: a commit or an import checked each value before it was sealed.
  return {
    save: asSave({ ...snapshot, revision, moment, setAside, world, undo: undo ?? undefined, matches, lineage }),
    damaged,
  };
}

/** Rebuilds a save from the newest good snapshot and the good batches that follow it. */
export function readRecords(records: readonly string[]): ParsedRecords {
  for (let at = records.length - 1; at >= 0; at--) {
    const snapshot = unseal(records[at], "{");
    if (snapshot === undefined) continue;
    const tail = records.slice(at + 1);
    return {
      ...applyBatches(asSave(snapshot), tail),
      snapshotSize: records[at]?.length ?? 0,
      tailCount: tail.length,
      tailSize: tail.reduce((size, record) => size + String(record).length, 0),
    };
  }
  throw unreadable("it is damaged, and no whole copy of it is left.");
}
