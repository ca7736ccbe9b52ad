// A room's bots: whose turn it is, what they are asked with, and what becomes of their answers.
import type { Turn } from "../../../plugins/flow";
import { andThen, type MaybePromise, RestpointError } from "../../core/data";
import { toAnswer } from "../../core/graph";
import type { Peer } from "../audience";
import type { BotInput } from "../inputs";
import type { Play } from "../play";
import type { RoomState } from "../room-state";
import { botSeats, connectedUntil } from "../roster";

/** The seats whose bots are to answer now. */
export function botsInTurn<P extends Peer>(room: RoomState<P>, now: number): readonly string[] {
  const { play } = room;
  const seats = play ? botSeats(room.stored.roster, room.presence) : [];
  if (!play || seats.length === 0 || room.isFull) return [];
  return play.turn(now).filter((seat) => seats.includes(seat) && room.botPauses.allows(seat));
}

/** What the bot of a seat that is in turn is asked with. */
export function turnOf<P extends Peer>(room: RoomState<P>, seat: string, now: number, signal: AbortSignal): Turn {
  const { at, saved, trail = [] } = room.play as Play; // A bot is in turn.
  const { around, peers } = room.setup;
  return {
    ...{ seat, now, signal, trail },
    graph: room.game.info.graph,
    at: at as Turn["at"], // A bot is in turn there.
    world: saved.world,
    salt: around.entropy().join(),
    live: peers.size > 0 || connectedUntil(room.stored.roster) > now,
  };
}

/** Plays a bot's answer, unless the game has moved on. If it is missing or refused, the first legal answer is played. */
export function takeBotAnswer<P extends Peer>(
  room: RoomState<P>,
  { seat, turnId, answer }: BotInput,
  now: number,
): MaybePromise<unknown> {
  const { play, botPauses } = room;
  if (play?.turnId !== turnId || !botsInTurn(room, now).includes(seat)) return undefined;
  const judge = play.judge(now);
  let verdict = answer && judge?.verdict({ ...answer, seat });
  if (!verdict?.ok) {
    const first = judge?.list(undefined, Infinity, seat).find(({ trigger }) => !trigger.calls);
    verdict = first && judge?.verdict(toAnswer(first));
  }
  botPauses.botActed();
  return andThen(verdict?.ok ? play.accept(verdict, now) : undefined, (move) => {
    if (!move) {
      const error = new RestpointError("bad-argument", "The bot has no answer that can be listed.");
      room.fault({ what: "bot", path: play.saved.world.position.path, error });
    }
    if (!move?.ok) return botPauses.stuck(seat, now);
    move.entry.step.bot = true;
    return room.publish(move);
  });
}
