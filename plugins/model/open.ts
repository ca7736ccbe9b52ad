// Opens a slot: reads it, checks that this game can open it, and only then claims it.
import { hasCode, messageOf, RestpointError } from "../../src/core/data";
import { isSnapshot, type ParsedRecords, readRecords } from "./records";
import { FORMAT, type GameInfo, type Save, unreadable } from "./save";
import { withEventsRetried } from "./set-aside";
import type { SaveStorage } from "./storage/contract";
import { type Upgraded, upgrade } from "./upgrade";
import type { Writer } from "./writer";

/** A slot's save, ready to play, with the records that it came from. */
export interface Opened extends Upgraded {
  readonly records: readonly string[];
  readonly parsed: ParsedRecords;
}

/** Runs `read`, and makes whatever it throws an error that a game can show. */
export async function orUnreadable<T>(read: () => T | Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    throw error instanceof RestpointError ? error : unreadable(`${messageOf(error).replace(/\.$/, "")}.`, error);
  }
}

/**
 * A stored save, made ready to play. If that changes it, its undo history is dropped, since its patches no longer
 * apply.
 */
export function openSave(stored: Save, game: GameInfo): Upgraded {
  const { save, notices, changed } = upgrade(withEventsRetried(stored), game);
  if (!changed && stored.format === FORMAT && stored.setAside.length === 0) return { save, notices, changed };
  return { save: { ...save, format: FORMAT, undo: undefined }, notices, changed: true };
}

/** Reads from the newest snapshot on. If that is damaged it reads all records, to fall back on and to back up. */
async function readEnough(storage: SaveStorage, slot: string): Promise<[string[], ParsedRecords] | undefined> {
  const newest = await storage.read(slot, isSnapshot);
  if (newest.length === 0) return undefined;
  try {
    const parsed = readRecords(newest);
    if (!parsed.damaged) return [newest, parsed];
  } catch {
    // If the older records don't help, the second reading throws this again.
  }
  const all = await storage.read(slot);
  return [all, readRecords(all)];
}

/** The save in a slot, or undefined if there is none. It changes nothing. */
export function readSlot(storage: SaveStorage, slot: string, game: GameInfo): Promise<Opened | undefined> {
  return orUnreadable(async () => {
    const found = await readEnough(storage, slot);
    if (!found) return undefined;
    const [records, parsed] = found;
    const { save, notices, changed } = openSave(parsed.save, game);
    const message = `Part of the save was damaged. The game opened at revision ${save.revision}, the newest that is whole.`;
    if (parsed.damaged) notices.unshift({ kind: "damaged", message });
    return { save, notices, changed: changed || parsed.damaged, records, parsed };
  });
}

/** Throws if a save lost data as it opened. When another tab has just played it, that tab must have a later build. */
export function refuseLossy(opened: Opened | undefined): Opened | undefined {
  if (!opened?.notices.some(({ kind }) => kind === "reset" || kind === "schema")) return opened;
  throw new RestpointError("save-newer", "The other tab's save doesn't fit this build of the game. Reload the page.");
}

/**
 * Reads a slot and claims it for `writer`, unless `check` throws. A claim that the storage can't take now is left to
 * the first write.
 */
export async function openSlot(
  storage: SaveStorage,
  slot: string,
  game: GameInfo,
  writer: Writer,
  check: typeof refuseLossy = (opened) => opened,
): Promise<Opened | undefined> {
  const opened = check(await readSlot(storage, slot, game));
  try {
    await writer.claim(opened?.records.at(-1) ?? null);
    return opened;
  } catch (error) {
    if (!hasCode(error, "save-stale")) return opened;
  }
  // Another tab wrote meanwhile. Claim before reading this time, so that it can't write again.
  await orUnreadable(() => writer.claim(undefined));
  return check(await readSlot(storage, slot, game));
}
