// The requests that a client sends over its socket: `answer`, `start`, `leave` and `sync`. Each gets one verdict.
import { andThen, type MaybePromise } from "../../core/data";
import { MATCH_OVER, type Refusal, refusal, refusalForPlayer } from "../../core/graph";
import type { ToServer } from "../../core/match";
import { type Peer, type Sender, textOf } from "../audience";
import { nestingProblem } from "../hosted";
import { FAILED } from "../play";
import { lastJudged } from "../records";
import { MATCH_FULL, type RoomState } from "../room-state";
import { hostOf, type Occupant, occupantOf, without } from "../roster";
import { closeUnseated } from "./connections";
import { start } from "./start";

/** Handles one request of a peer. */
export function takeMessage<P extends Peer>(
  room: RoomState<P>,
  peer: P,
  message: ToServer,
  now: number,
): MaybePromise<unknown> {
  const sender = { peer, n: message.n };
  const { roster } = room.stored;
  if (message.t === "sync") return reply(room, sender);
  const occupant = peer.seat === null ? undefined : occupantOf(roster, peer.player);
  if (!occupant)
    return reply(room, sender, message.t === "leave" ? undefined : refusalForPlayer("You are only watching."));
  if (message.t === "answer") return takeAnswer(room, sender, occupant.seat, message, now);
  if (message.t === "start")
    return andThen(startByHost(room, occupant, message.bots, now), (refused) => reply(room, sender, refused));
  room.setRoster(without(roster, occupant, room.play !== undefined, now), now, true);
  reply(room, sender);
  return closeUnseated(room);
}

function takeAnswer<P extends Peer>(
  room: RoomState<P>,
  sender: Sender<P>,
  seat: string,
  message: ToServer & { t: "answer" },
  now: number,
): MaybePromise<unknown> {
  const { play, sim } = room;
  const { intent, payload, n } = message;
  const { client } = sender.peer;
  const refuse = (why: Refusal): void => reply(room, sender, why);
  const [, last, lastRefusal] = lastJudged(room.stored, seat, client);
  if (n <= last) return reply(room, sender, lastRefusal);
  if ((message.seat ?? seat) !== seat) return refuse(refusal("refused", `Your seat is "${seat}".`));
  if (!play) return refuse(refusalForPlayer("The match hasn't begun."));
  if (room.status === "finished") return refuse(refusalForPlayer(MATCH_OVER));
  if (room.isFull) return refuse(refusal("refused", MATCH_FULL));
  const tooDeep = nestingProblem(payload);
  if (tooDeep) return refuse(refusal("bad-payload", tooDeep));
  room.botPauses.personActed();
  const answer = { intent, payload, seat };
  // The sim's ticks are committed first, and may end the match.
  const judged = andThen(sim?.beforeAnswer(answer, play, now), () =>
    room.status === "finished" ? refusalForPlayer(MATCH_OVER) : play.answer(answer, now),
  );
  return andThen(judged, (move) => {
    if (move.ok) return room.publish(move, sender);
    // A refusal is recorded if another copy of the answer must not be played later. The first copy of a resent answer
    // may still be on its way to another process, though not with a sim, whose match has only one. An answer that
    // failed may have run an effect already.
    if ((message.again && !sim) || move === FAILED)
      room.journal.append({ seat, refused: [client, n, plainRefusal(move)] });
    return refuse(move);
  });
}

function startByHost<P extends Peer>(
  room: RoomState<P>,
  occupant: Occupant,
  wantedBots: number | undefined,
  now: number,
): MaybePromise<Refusal | undefined> {
  const { roster } = room.stored;
  const { seats, minSeats } = room.game;
  const { length } = roster.occupants;
  const bots = wantedBots ?? Math.max(0, minSeats - length);
  if (room.play) return undefined;
  if (hostOf(roster, room.presence) !== occupant) return refusalForPlayer("Only the host can start the match.");
  if (length + bots < minSeats || length + bots > seats.length)
    return refusal("refused", `This game is for ${minSeats} to ${seats.length}, and that makes ${length + bots}.`);
  return start(room, bots, now);
}

function reply<P extends Peer>(room: RoomState<P>, { peer, n }: Sender<P>, refused?: Refusal): void {
  room.out.sends.push([peer, textOf({ t: "verdict", n, ...(refused && { refusal: plainRefusal(refused) }) })]);
}

/** A refusal as it is sent and stored. */
function plainRefusal({ ok, reason, message, forPlayer }: Refusal): Refusal {
  return { ok, reason, message: message.slice(0, 500), ...(forPlayer && { forPlayer }) };
}
