// A game's slots and backups, managed without playing them.
import { messageOf, RestpointError } from "../../src/core/data";
import { type Backup, type BackupReason, backupsOf, checkSlot, isBackup, keepBackup, writeSlot } from "./backups";
import { fromFile, toFile } from "./file";
import { orUnreadable } from "./open";
import { firstRecords, readRecords, snapshotRecord } from "./records";
import { checkOrigin, type GameInfo, type Save } from "./save";
import type { SaveStorage } from "./storage/contract";
import { upgrade } from "./upgrade";

/** What a slot holds, or why it can't be opened. */
export type SlotSummary =
  | {
      readonly ok: true;
      /** The device's time at the last write. */
      readonly savedAt: number;
      readonly version: number;
      readonly path: string;
      /** As that version stored it. */
      readonly player: unknown;
    }
  | { readonly ok: false; readonly error: string };

/** The slots of one game in one storage. A slot that is replaced is kept as a backup first. */
export interface Slots {
  /** Every slot, by name. `upgraded` is its player as today's game would open it, if it opens whole. */
  list(): Promise<(SlotSummary & { readonly slot: string; readonly upgraded?: unknown })[]>;
  /** A slot's backups, newest first. Their `id` works as `from` in `copy`, and in `export`. */
  backups(slot: string): Promise<(SlotSummary & Backup & { readonly upgraded?: unknown })[]>;
  copy(from: string, to: string): Promise<void>;
  /** Removes a slot and its backups for good. */
  delete(slot: string): Promise<void>;
  /** Moves a slot, readable or not, to a backup, so that a new game can begin there. */
  archive(slot: string): Promise<void>;
  export(slot: string): Promise<string>;
  import(slot: string, text: string): Promise<void>;
}

async function orUnsaved(slot: string, change: () => Promise<void>): Promise<void> {
  try {
    await change();
  } catch (error) {
    if (error instanceof RestpointError) throw error;
    throw new RestpointError("save-unsaved", `The storage refused to change "${slot}": ${messageOf(error)}`, error);
  }
}

/** The slots of `game` in `storage`. `finishWrites` runs before each read, so that a running app's moves count. */
export function createSlots(storage: SaveStorage, game: GameInfo, finishWrites?: () => Promise<void>): Slots {
  /** A screen asks for the backups of all its slots at once, and those calls share this. */
  let listing: Promise<readonly string[]> | undefined;

  async function listAll(): Promise<readonly string[]> {
    await finishWrites?.();
    return orUnreadable(() => storage.list());
  }

  async function recordsOf(slot: string): Promise<string[]> {
    await finishWrites?.();
    const records = await orUnreadable(() => storage.read(slot));
    if (records.length === 0) throw new RestpointError("bad-argument", `There is no save in the slot "${slot}".`);
    return records;
  }

  async function saveOf(slot: string): Promise<Save> {
    const records = await recordsOf(slot);
    return orUnreadable(() => readRecords(records).save);
  }

  function upgradedOf(save: Save): { upgraded?: unknown } {
    try {
      const { save: today, notices } = upgrade(save, game);
      return notices.some(({ kind }) => kind === "schema") ? {} : { upgraded: today.world.player };
    } catch {
      return {}; // It can still be listed and exported, and opening it says what is wrong.
    }
  }

  async function summary(slot: string, more?: (save: Save) => object): Promise<SlotSummary> {
    try {
      const save = await saveOf(slot);
      checkOrigin(save, game);
      return {
        ok: true,
        savedAt: save.moment.device,
        version: save.version,
        path: save.world.position.path,
        player: save.world.player,
        ...more?.(save),
      };
    } catch (error) {
      return { ok: false, error: messageOf(error) };
    }
  }

  async function replace(slot: string, reason: BackupReason, records: readonly string[]): Promise<void> {
    await finishWrites?.();
    await orUnsaved(slot, () =>
      writeSlot(storage, checkSlot(slot), records, {}, async () => {
        const old = await orUnreadable(() => storage.read(slot));
        if (old.length > 0) await keepBackup(storage, slot, reason, old);
      }),
    );
  }

  return {
    async list() {
      const slots = (await listAll()).filter((slot) => !isBackup(slot)).sort();
      return Promise.all(slots.map(async (slot) => ({ slot, ...(await summary(slot, upgradedOf)) })));
    },
    async backups(slot) {
      if (!listing) {
        listing = listAll();
        queueMicrotask(() => {
          listing = undefined;
        });
      }
      const backups = backupsOf(slot, await listing);
      return Promise.all(backups.map(async ({ id, reason }) => ({ id, reason, ...(await summary(id, upgradedOf)) })));
    },
    async copy(from, to) {
      const records = await recordsOf(from);
      if (from !== to) await replace(to, "replaced", records);
    },
    async delete(slot) {
      await finishWrites?.();
      await orUnsaved(slot, async () => {
        await storage.remove(slot);
        for (const { id } of backupsOf(slot, await storage.list())) await storage.remove(id);
      });
    },
    archive: (slot) => replace(slot, "replaced", []),
    export: async (slot) => toFile(await saveOf(slot)),
    async import(slot, text) {
      const save = fromFile(text);
      await orUnreadable(() => upgrade(save, game)); // Refuses a save that would not open.
      await replace(slot, "import", firstRecords(snapshotRecord(save)));
    },
  };
}
