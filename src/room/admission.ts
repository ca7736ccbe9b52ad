// Which clients a match takes: those with its release of the game, and a seat or a spectator's place.
import { RestpointError } from "../core/data";
import type { GameRef } from "../core/match";
import type { Peer } from "./audience";
import type { Hosted, RoomLimits } from "./hosted";
import { occupantOf, type Roster } from "./roster";

/** The most sockets of one person at one match. */
const SOCKETS = 4;

/** The hosted game that a client means. Throws if there is none, or if one of the two is out of date. */
export function gameOf(games: ReadonlyMap<string, Hosted>, ref: GameRef): Hosted {
  const game = games.get(ref.game);
  if (!game) throw new RestpointError("no-match", "This server doesn't host that game.");
  if (ref.version > game.ref.version) throw new RestpointError("offline", "The server is being updated.");
  if (ref.version < game.ref.version || ref.build !== game.ref.build)
    throw new RestpointError("outdated", "The game has been updated. Reload the page.");
  return game;
}

/** The error for a code that names no match of this game. */
export const noMatch = (): RestpointError => new RestpointError("no-match", "There is no match with that code.");

/** Throws unless `ref` is the game of this match, in the release that is hosted. */
export function checkRef(games: ReadonlyMap<string, Hosted>, roster: Roster, ref: GameRef): void {
  if (ref.game !== roster.game) throw noMatch();
  gameOf(games, ref);
}

/** How many of these peers are watching. */
export function spectatorsOf(peers: Iterable<Peer>): number {
  return [...peers].filter(({ seat }) => seat === null).length;
}

/** The seat of a peer who joins `peers`, or `null` for a spectator. Throws if there is no place for them. */
export function seatFor(peer: Peer, peers: Iterable<Peer>, roster: Roster, { spectators }: RoomLimits): string | null {
  if (peer.watch) {
    if (spectatorsOf(peers) < spectators) return null;
    throw new RestpointError("limit", `A match takes ${spectators} spectators at most.`);
  }
  const occupant = occupantOf(roster, peer.player);
  if (!occupant) throw new RestpointError("not-allowed", "You have no seat in this match.");
  return occupant.seat;
}

/** The same person's older sockets that have to close for this one, each with the reason. */
export function displacedBy<P extends Peer>(peer: P, peers: Iterable<P>): [P, RestpointError][] {
  const own = [...peers].filter(({ player }) => player === peer.player);
  // A client that has reconnected gets its old socket closed, or a late message on that one could come out of order.
  const givenUp = own.filter(({ client }) => client === peer.client);
  const oldest = own.filter((other) => !givenUp.includes(other)).slice(0, 1 - SOCKETS);
  return [...givenUp, ...oldest].map((other) => [
    other,
    other.client === peer.client
      ? new RestpointError("offline", "It has connected again.")
      : new RestpointError("not-allowed", "This match is open in too many places."),
  ]);
}
