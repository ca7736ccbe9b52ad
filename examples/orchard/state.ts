import { type } from "arktype";
import { defineState } from "restpoint";
import { createStreak } from "restpoint/flows";

/** The kinds of tree, the cheapest first. */
export const KINDS = ["apple", "pear", "cherry", "peach", "fig", "quince"] as const;

const count = type("number.integer >= 0");
const Kind = type.enumerated(...KINDS);
const Tree = type({ kind: Kind, level: "number.integer >= 1", windfalls: count, ripeAt: "number" });

const Player = type({
  coins: "number >= 0",
  /** An empty plot is `null`. */
  plots: Tree.or("null").array(),
  upgrades: { press: count, well: count, bees: count },
  /** Bought in the pretend shop. Each adds a whole crop to every crop. */
  gnomes: count,
  /** The shop's id of every purchase that has been granted. */
  receipts: "string[]",
  daily: { count, day: "number.integer | null", "shift?": "number" },
  festivalAt: "number | null",
  /** One for each season that was finished and begun again. They multiply crops as gnomes do. */
  rosettes: count,
});

/** What grew while the game was closed, until the player has seen it. */
const Session = type({ away: type({ ms: "number", until: "number", crops: count, coins: "number" }).or("null") });

/** The id of a kind of tree. */
export type Kind = typeof Kind.infer;
/** A planted tree. */
export type Tree = typeof Tree.infer;
/** All that lasts. */
export type Player = typeof Player.infer;

/** What each season begins with. */
export const bareOrchard = () => ({
  coins: 10,
  plots: [null, null],
  upgrades: { press: 0, well: 0, bees: 0 },
  festivalAt: null,
});

export const state = defineState({
  schema: { player: Player, session: Session },
  player: { ...bareOrchard(), gnomes: 0, rosettes: 0, receipts: [], daily: createStreak() },
  session: { away: null },
});

export const { defineNode, defineFlow, defineFeature } = state;
