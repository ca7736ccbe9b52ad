import { choices, defineState, type } from "restpoint";
import { emptyPosition, type Position, SEATS, type Seat, type Winner } from "./rules";

export interface Player extends Position {
  opener: Seat;
  turn: Seat;
  winner: Winner | null;
}

const player: Player = { ...emptyPosition(), opener: "red", turn: "red", winner: null };

/** The host's choice: who drops the first disc. */
export const setup = choices({ opener: SEATS });

export const state = defineState({ seat: type<Seat>(), player, session: {} });

export const { defineNode, defineFlow } = state;
