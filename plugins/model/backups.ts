// Backups are ordinary slots with a longer name, so every storage has them.
import { hasCode, RestpointError } from "../../src/core/data";
import type { Claim, SaveStorage } from "./storage/contract";
import type { Notice } from "./upgrade";

/** Why a backup was made. */
export type BackupReason =
  | Exclude<Notice["kind"], "set-aside">
  | "import"
  | "restore"
  | "failure"
  | "conflict"
  | "replaced"
  | "synced"
  | "apart";

/** A copy of a slot as it once was. */
export interface Backup {
  /** The slot that holds it. */
  readonly id: string;
  readonly reason: BackupReason;
}

const MARK = "#backup-";
/** How many backups of a slot are kept for each reason. */
const KEPT = 5;

/** Whether a slot holds a backup. */
export function isBackup(slot: string): boolean {
  return slot.includes(MARK);
}

/** `slot`, if a game may save under that name. */
export function checkSlot(slot: string): string {
  if (typeof slot === "string" && slot !== "" && !isBackup(slot)) return slot;
  throw new RestpointError("bad-argument", `A slot's name must be text that is not empty and has no "${MARK}" in it.`);
}

/** The backups of a slot among all that a storage lists, newest first. */
export function backupsOf(slot: string, all: readonly string[]): (Backup & { number: number })[] {
  const prefix = slot + MARK;
  return all
    .filter((id) => id.startsWith(prefix))
    .map((id) => {
      const [number, reason] = id.slice(prefix.length).split("-");
      return { id, number: Number(number), reason: reason as BackupReason };
    })
    .sort((a, b) => b.number - a.number);
}

/** Replaces all that a slot holds. `first` runs under the same claim, so nobody else can write in between. */
export async function writeSlot(
  storage: SaveStorage,
  slot: string,
  records: readonly string[],
  claim: Claim,
  first?: () => Promise<void>,
): Promise<void> {
  const writer = await storage.claim(slot, claim);
  try {
    await first?.();
    await writer.compact(records, 0, true);
  } finally {
    writer.release?.();
  }
}

/** Keeps `records` as the slot's newest backup, and returns its id. */
export async function keepBackup(
  storage: SaveStorage,
  slot: string,
  reason: BackupReason,
  records: readonly string[],
): Promise<string> {
  const backups = backupsOf(slot, await storage.list());
  const id = `${slot}${MARK}${(backups[0]?.number ?? 0) + 1}-${reason}`;
  try {
    await writeSlot(storage, id, records, { newest: null });
  } catch (error) {
    // Another tab took this number. Don't pass on `save-stale`, which would mean that the game's own slot was lost.
    throw hasCode(error, "save-stale") ? new Error(`The backup "${id}" was being written somewhere else.`) : error;
  }
  try {
    for (const old of backups.filter((kept) => kept.reason === reason).slice(KEPT - 1)) await storage.remove(old.id);
  } catch {
    // The next backup prunes again. A throw here would make the caller retry, and the duplicates would evict older
    // backups.
  }
  return id;
}
