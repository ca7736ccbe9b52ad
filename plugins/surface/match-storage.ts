// A match is saved inside its shell's save, so that one file, one backup and one cloud save hold both.
import type { Model, SaveStorage } from "../model";

/** How many finished matches keep their saves, so that an undo in the shell can return to one. */
const KEPT_FINISHED = 3;
const KEPT_UNFINISHED = 20;

/** The slots of the shell's matches, without those of the matches that were played longest ago. */
function pruned({ matches = {}, world }: Model, current: string): Record<string, readonly string[]> {
  const finished = new Set(world.once);
  // A backup's name begins with that of its slot.
  const matchOf = (slot: string): string => slot.slice(0, current.length);
  const others = [...new Set(Object.keys(matches).map(matchOf))].filter((key) => key !== current);
  const kept = new Set([
    ...others.filter((key) => finished.has(key)).slice(-KEPT_FINISHED),
    ...others.filter((key) => !finished.has(key)).slice(-KEPT_UNFINISHED),
  ]);
  const slots = Object.entries(matches);
  const slotsWhere = (wanted: (key: string) => boolean) => slots.filter(([slot]) => wanted(matchOf(slot)));
  return Object.fromEntries([...slotsWhere((key) => kept.has(key)), ...slotsWhere((key) => key === current)]);
}

/** The storage of the match `key`. It stops writing once the shell has loaded another save. */
export function matchStorage(model: Model, key: string): SaveStorage {
  const { store, saves } = model;
  const read = (slot: string): string[] => [...(model.matches?.[slot] ?? [])];
  let prune = true;

  function write(slot: string, records: readonly string[] | undefined, durable = false): Promise<void> | undefined {
    // The shell has just unmounted the match, so the only write that is dropped is its last reading of the clock.
    if (model.saves !== saves || store.status().state === "stale") return undefined;
    const matches = prune ? pruned(model, key) : { ...model.matches };
    prune = false;
    if (records) matches[slot] = records;
    else delete matches[slot];
    model.keepMatches(matches);
    return durable ? store.flush({ durable }) : undefined;
  }

  return {
    read,
    list: () => Object.keys(model.matches ?? {}),
    remove: (slot) => write(slot, undefined),
    claim: (slot) => ({
      append: (record, durable) => write(slot, [...read(slot), record], durable),
      // The shell's save has its own older copy to fall back on, so the match needs none.
      compact: (records, _keep, durable) => write(slot, [...new Set(records)], durable),
    }),
  };
}
