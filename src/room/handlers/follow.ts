// Records that another process has appended to the same match.
import type { Peer } from "../audience";
import { note, toEntry } from "../records";
import type { RoomState } from "../room-state";
import { updated } from "../update";
import { closeUnseated } from "./connections";

/** Applies the records, and sends their moves to this process's peers. If an update is involved, it asks for a reload. */
export async function follow<P extends Peer>(
  room: RoomState<P>,
  records: readonly string[],
  now: number,
): Promise<void> {
  const { stored, out } = room;
  const { peers, around } = room.setup;
  for (const record of records) {
    const entry = toEntry(record);
    room.journal.count(record, "snapshot" in entry);
    if ("snapshot" in entry) {
      const { saved } = entry.snapshot;
      if (!entry.begins || !saved) continue;
      if (room.play || updated(saved, now, room.game, around) !== saved) out.end = "reload";
      else {
        Object.assign(stored, entry.snapshot);
        for (const peer of peers) room.tellState(peer, now);
        room.setPlay(room.createPlay(saved));
      }
    } else if (room.migrated) out.end = "reload";
    if (out.end) return;
    note(stored, entry);
    if (!("step" in entry && room.play)) continue;
    const move = await room.play.follow(entry.step, peers.size > 0);
    room.botPauses.moved();
    // The verdict goes with the move, so that a client which has reconnected here doesn't show its answer twice.
    const peer = [...peers].find(({ client, seat }) => client === entry.client && seat === entry.step.seat);
    room.audience.tell(peers, move, peer && entry.n !== undefined ? { peer, n: entry.n } : undefined, out.sends);
  }
  closeUnseated(room);
}
