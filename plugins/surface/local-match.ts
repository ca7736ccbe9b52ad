// A match on this device: the options that start it.
import { hashWords } from "../../src/core/data";
import { type Bot, type FlowApi, flowPlugin } from "../flow";
import { matchStorage } from "./match-storage";
import type { Surface } from "./surface";

/** A match on this device. */
export interface LocalMatch<Seat extends string = string, Player = unknown, Session = unknown> {
  /** Names it among the shell's matches. With the same one it goes on where it was, and a new one begins a new match. */
  readonly id: string | number;
  /** Bots by the name of their seat. Every other seat is a person's. */
  readonly seats?: { readonly [Each in Seat]?: Bot } | undefined;
  /** The seats that play in a new match. The default is all of them. */
  readonly playing?: readonly Seat[] | undefined;
  /** The host's choices for a new match. */
  readonly setup?: unknown;
  /** What the screen calls each seat. */
  readonly names?: { readonly [Each in Seat]?: string } | undefined;
  /** Keys that replace those of a new match's initial state. */
  readonly player?: Partial<Player> | undefined;
  readonly session?: Partial<Session> | undefined;
}

/** The same bot, whose answer waits for as long as the match is covered. */
function waitWhileCovered(bot: Bot, uncovered: () => Promise<void>): Bot {
  if (typeof bot?.answer !== "function") return bot; // `start` reports the bad bot.
  const answer: Bot["answer"] = async (turn) => {
    const given = await bot.answer(turn);
    await uncovered();
    return given;
  };
  return Object.assign(Object.create(bot), { answer });
}

/** The options that start a match on this device. */
export function localOptions(
  surface: Surface,
  slot: string,
  match: LocalMatch,
  uncovered: () => Promise<void>,
): object {
  const { playing, setup, names, player, session } = match;
  const storage = matchStorage(surface.model, slot);
  const { mode } = surface.find(flowPlugin) as FlowApi; // Every app has it.
  const bots = Object.entries(match.seats ?? {}).flatMap(([seat, bot]) =>
    bot ? [[seat, waitWhileCovered(bot, uncovered)]] : [],
  );
  const seats = Object.fromEntries(bots);
  return { slot, storage, mode, seed: hashWords(slot)[0], seats, playing, setup, names, player, session };
}
