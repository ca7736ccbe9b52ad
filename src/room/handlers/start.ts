// The start of a match's game.
import { andThen, type MaybePromise } from "../../core/data";
import { createWorld, type Refusal, refusalForPlayer, startOfMatch } from "../../core/graph";
import type { Peer } from "../audience";
import type { RoomState } from "../room-state";
import { withBots } from "../roster";
import { savedBy } from "../update";

/** Seats so many bots, and plays the first transition. If that fails, it gives the refusal and the match goes on waiting. */
export function start<P extends Peer>(
  room: RoomState<P>,
  bots: number,
  now: number,
): MaybePromise<Refusal | undefined> {
  const { game, stored } = room;
  const { around, peers } = room.setup;
  const { graph, state } = game.info;
  const roster = withBots(stored.roster, game.seats, bots, now);
  let match: ReturnType<typeof startOfMatch>;
  try {
    match = startOfMatch(graph.match, { playing: roster.occupants.map(({ seat }) => seat), setup: roster.given });
  } catch {
    return refusalForPlayer("The game has changed since this match was made. Make a new one.");
  }
  // Only a sim draws from the seed. Each body that draws gets its own entropy.
  const seed = game.realTime ? around.entropy()[0] : 0;
  const first = savedBy(game, around, createWorld(state.initial, seed, match));
  const play = room.createPlay({ ...first });
  return andThen(play.wake(now), (move) => {
    if (!move.ok) return move;
    // The snapshot and the peers get the state from before the first transition, which then follows as a move.
    Object.assign(stored, { roster, saved: first, now, activeAt: now });
    room.appendSnapshot(true);
    for (const peer of peers) room.tellState(peer, now);
    room.setPlay(play);
    room.publish(move);
    return undefined;
  });
}
