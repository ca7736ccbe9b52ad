// What a game tells its bots, once: who is ahead, when it is over, and what a seat can't see.
import type { Handlers } from "../../../plugins/flow";
import type { Game } from "../../app/game";
import { type DeepWritable, RestpointError, type Stream } from "../../core/data";
import type { Judge, OnUnlistable } from "../../core/graph";
import type { Bans } from "../bans";
import { type Move, waitForTimer } from "../engine";
import type { CheckState } from "../start";

/** A copy of the state, to change in place. */
export interface Deal<G extends Game> {
  readonly player: DeepWritable<CheckState<G>["player"]>;
  readonly session: DeepWritable<CheckState<G>["session"]>;
  readonly input: unknown;
  /** The seat that is looking. */
  readonly seat: string;
  readonly rng: Stream;
  /** Pools these piles and deals them again at random, each to the length that it had. */
  redeal<Item>(...piles: Item[][]): void;
}

/** A game as its bots know it. */
export interface BotRules<G extends Game = Game> {
  /** How well a seat is doing, on any scale; more is better. */
  score?(state: CheckState<G>, seat: string): number;
  /** Whether the game has finished. It has also finished once it has a `result`, or when there is no move. */
  finished?(state: CheckState<G>): boolean;
  /** Guesses what a seat can't see. In a game with `secrets`, that is each hidden value that is no item of a list. */
  hidden?(deal: Deal<G>): void;
  /** Intents that bots never use, such as menus and giving up: `"quit"`, or at one node `"table.quit"`. */
  readonly without?: readonly string[];
  /** Whether bots give `anywhere` answers too. By default they do only in a game with no `seats`. */
  readonly anywhere?: boolean;
  /** Stand-ins for the effects that have a result. They are called for imagined moves. */
  readonly effects?: Handlers;
}

/** The moves that a bot chooses among. It waits for a timer only if it has no answer. */
export function movesOf(judge: Judge, bans: Bans, unlisted?: OnUnlistable, seat?: string): Move[] {
  const { at, world, now } = judge;
  if (world.result !== undefined) return [];
  const all = judge.list(unlisted, Infinity, seat);
  const banned = bans.get(at);
  const answers = banned ? all.filter(({ trigger }) => !banned.has(trigger.name)) : all;
  const wait = answers.length > 0 ? undefined : waitForTimer(world, now);
  return wait ? [wait] : answers;
}

/** The seats that may answer. It is empty where a game with no `seats` doesn't say, or if its rule throws. */
export function seatsInTurn(judge: Judge): readonly string[] {
  try {
    return judge.turn() ?? judge.world.match?.seats ?? [];
  } catch {
    return []; // Listing the answers reports it.
  }
}

/** The moves of the first of `seats` that has an answer, or else a wait. */
export function nextMoves(judge: Judge, bans: Bans, seats: readonly string[], unlisted?: OnUnlistable): Move[] {
  if (seats.length < 2) return movesOf(judge, bans, unlisted, judge.world.match && seats[0]);
  let moves: Move[] = [];
  for (const seat of seats) {
    moves = movesOf(judge, bans, unlisted, seat);
    if (moves[0]?.trigger) break;
  }
  return moves;
}

/** `seats`, starting from the one after `last`. */
export function rotated(seats: readonly string[], last: string | undefined): readonly string[] {
  const first = seats.length > 1 && last !== undefined ? seats.indexOf(last) + 1 : 0;
  return first > 0 ? [...seats.slice(first), ...seats.slice(0, first)] : seats;
}

/** The rules' `score`, checked. */
export function scorerOf<G extends Game>({ score }: BotRules<G>): (state: CheckState<G>, seat: string) => number {
  if (typeof score !== "function")
    throw new RestpointError("bad-argument", "This bot needs `score: (state, seat) => number`, to know what is good.");
  return (state, seat) => {
    const value = score(state, seat);
    if (Number.isFinite(value)) return value;
    throw new RestpointError("bad-argument", `\`score\` gave ${value} at "${state.path}", and must be a number.`);
  };
}
