// What a room does as time passes: the game's timers, players who stay away, bots that try again, and its expiry.
import { andThen, type MaybePromise } from "../../core/data";
import type { Peer } from "../audience";
import type { RoomState } from "../room-state";
import { peopleOf, presenceDue, withPresence } from "../roster";

/** When the room next has something to do. */
export function nextWake<P extends Peer>(room: RoomState<P>): number {
  const { play, sim } = room;
  const { around, peers } = room.setup;
  const { roster } = room.stored;
  if (room.isFull || room.failedToStart) return peers.size > 0 ? Infinity : room.expiresAt;
  return Math.min(
    play && peopleOf(roster).length > 0 ? play.wakeAt : Infinity,
    sim?.wakeAt ?? Infinity,
    presenceDue(roster, room.presence, around),
    peers.size > 0 ? room.botPauses.retryAt : room.expiresAt,
  );
}

/** Does one thing that is due. If another is due too, `nextWake` says so afterwards. */
export function wake<P extends Peer>(room: RoomState<P>, now: number): MaybePromise<unknown> {
  const { play, presence, disconnected } = room;
  const { around, peers } = room.setup;
  const { roster } = room.stored;
  if (peers.size === 0 && room.expiresAt <= now) {
    room.out.end = "expired";
    return undefined;
  }
  room.botPauses.wake(now);
  if (nextWake(room) > now) return undefined;
  if (presenceDue(roster, presence, around) <= now) {
    room.setRoster(withPresence(roster, presence, around, now), now, disconnected.size > 0 || undefined);
    return disconnected.clear();
  }
  if (!play || play.wakeAt > now) return undefined;
  return andThen(play.wake(now), (move) => {
    if (move.ok) room.publish(move);
    else room.failedToStart = true;
  });
}
