// The lobby's calls to a room: to create it, to join it, and to ask for a rematch.
import { type MaybePromise, RestpointError } from "../../core/data";
import { checkRef, noMatch } from "../admission";
import type { Peer } from "../audience";
import type { Call } from "../inputs";
import { MATCH_FULL, type RoomState } from "../room-state";
import { occupantOf, peopleOf, withPerson } from "../roster";
import { start } from "./start";

/** Seats the caller, and starts the match if that fills it; or names its rematch. It throws to refuse the call. */
export function takeCall<P extends Peer>(room: RoomState<P>, call: Call, now: number): MaybePromise<unknown> {
  const { game, play } = room;
  const { roster } = room.stored;
  checkRef(room.setup.games, roster, call.ref);
  if (call.kind === "rematch") return rematch(room, call, now);
  const hasSeat = roster.occupants.some(({ player }) => player === call.person.player);
  if (call.kind === "join" && call.only === "own" && !hasSeat) throw noMatch();
  if (call.kind === "join" && call.only === "quick" && (play || !roster.quick || roster.occupants.length === 0))
    throw new RestpointError("match-full", "This match isn't waiting for anybody.");
  const next = withPerson(roster, play ? [] : game.seats, call.person, now);
  if (next === roster) return undefined;
  if (room.isFull) throw new RestpointError("limit", MATCH_FULL);
  room.setRoster(next, now, true);
  const { length } = next.occupants;
  if (play || length < (next.expects?.people ?? game.seats.length)) return undefined;
  return start(room, Math.min(next.expects?.bots ?? 0, game.seats.length - length), now);
}

/** The first caller's code becomes that of the rematch, and every later caller is given the same. */
function rematch<P extends Peer>(room: RoomState<P>, call: Call & { kind: "rematch" }, now: number): void {
  const { roster } = room.stored;
  if (!occupantOf(roster, call.person.player) || room.status !== "finished")
    throw new RestpointError(
      "not-allowed",
      "Only those who have a seat can ask for a rematch, once the match is over.",
    );
  const { rematch: code = call.code, given: setup, pace } = roster;
  const people = peopleOf(roster).length;
  room.out.reply = { code, setup, pace, expects: { people, bots: roster.occupants.length - people } };
  if (roster.rematch === undefined) room.setRoster({ ...roster, rematch: code }, now, true);
}
