// Rebuilds the trail, which is the list of latest transitions that bots remember from, out of a match's records.
import { type Passage, type Step, TRAIL_LENGTH } from "../../plugins/flow";
import { equalJson } from "../core/data";
import type { Peer } from "./audience";
import type { Play } from "./play";
import { type Saved, toEntry } from "./records";
import type { RoomState } from "./room-state";

/** Reads the records from the revision `from` on. */
export type ReadRecords = (from: number) => Promise<readonly string[]>;

/** Some steps of a match, and the game as it was before them. */
interface History {
  readonly saved: Saved;
  readonly steps: readonly Step[];
}

/** The steps after the newest snapshot that either starts the recording or lies a whole trail back, if these records hold one. */
function historyIn(records: readonly string[]): History | undefined {
  const steps: Step[] = [];
  for (const record of records.toReversed()) {
    const entry = toEntry(record);
    if ("step" in entry) steps.push(entry.step);
    else if ("snapshot" in entry && entry.snapshot.saved && (entry.begins || steps.length >= TRAIL_LENGTH))
      return { saved: entry.snapshot.saved, steps: steps.reverse() };
  }
  return undefined;
}

/** A long match isn't read whole: each try goes four times as far back as the last. */
async function readHistory(read: ReadRecords, revision: number): Promise<History | undefined> {
  for (let count = 4 * TRAIL_LENGTH; ; count *= 4) {
    const from = Math.max(0, revision - count);
    // Another process may have appended more by now.
    const history = historyIn((await read(from)).slice(0, revision - from));
    if (history || from === 0) return history;
  }
}

/** The trail that ends at the present state of `play`. The steps are played again, with their recorded chance and results. */
export async function rebuildTrail<P extends Peer>(
  room: RoomState<P>,
  play: Play,
  read: ReadRecords,
): Promise<readonly Passage[]> {
  // After a migration, the stored steps are those of other rules.
  const history = room.migrated ? undefined : await readHistory(read, room.journal.revision);
  if (!history) return [];
  const { saved, steps } = history;
  const again = room.createPlay(saved);
  for (const [index, step] of steps.entries()) {
    if (index >= steps.length - TRAIL_LENGTH) again.trail ??= [];
    await again.follow(step, false);
  }
  const trail = again.trail ?? [];
  const [last, { world }] = [trail.at(-1), play.saved];
  if (!last || !equalJson([last.to.player, last.to.session], [world.player, world.session])) return [];
  // `extendTrail` goes on only from the very object that the trail ends with.
  return trail.with(-1, { ...last, to: world });
}
