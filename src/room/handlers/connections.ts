// Peers that connect to a room, and peers that leave it.
import { RestpointError } from "../../core/data";
import { checkRef, displacedBy, seatFor } from "../admission";
import type { Peer } from "../audience";
import type { RoomState } from "../room-state";
import { occupantOf } from "../roster";

/** Adds a peer and sends it the match, or closes it with the reason that it isn't let in. */
export function connect<P extends Peer>(room: RoomState<P>, peer: P, now: number): void {
  const { peers, games, around } = room.setup;
  const { roster } = room.stored;
  peers.delete(peer);
  try {
    checkRef(games, roster, peer.ref);
    peer.seat = seatFor(peer, peers, roster, around.limits);
  } catch (error) {
    close(room, peer, error as RestpointError); // Nothing else is thrown.
    return;
  }
  for (const [other, why] of displacedBy(peer, peers)) close(room, other, why);
  peers.add(peer);
  room.disconnected.delete(peer.player);
  room.tellState(peer, now);
  room.botPauses.personActed();
}

/** Removes a peer whose socket has closed. */
export function disconnect<P extends Peer>(room: RoomState<P>, peer: P): void {
  if (room.setup.peers.delete(peer) && peer.seat !== null) room.disconnected.add(peer.player);
}

/** Closes each peer whose player has given up their seat. */
export function closeUnseated<P extends Peer>(room: RoomState<P>): void {
  for (const peer of [...room.setup.peers]) {
    if (peer.seat !== null && occupantOf(room.stored.roster, peer.player)?.seat !== peer.seat)
      close(room, peer, new RestpointError("not-allowed", "You have left this match."));
  }
}

function close<P extends Peer>(room: RoomState<P>, peer: P, why: RestpointError): void {
  disconnect(room, peer);
  room.out.closes = [...(room.out.closes ?? []), [peer, why]];
}
