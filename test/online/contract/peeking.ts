// A game for two, in which the top card of a hidden deck is shown, and has to be named later.
import { type as schema } from "arktype";
import { defineGame, defineState, hint, type } from "restpoint";
import { defineBot } from "restpoint/verify";
import { withRecipe } from "./recipes";

const DECK = Array.from({ length: 12 }, (_, i) => `card ${i}`);
const state = defineState({ player: { turn: "one", named: [] }, session: { deck: DECK, note: "" } });
const { defineNode, defineFlow } = state;

const shuffle = defineNode({
  outcomes: { done: type() },
  run: ({ session, rng, out }) => {
    session.deck = rng.stream("deck").shuffle(DECK);
    return out.done();
  },
});

const turn = defineNode({
  rest: true,
  seat: ({ player }) => player.turn,
  outcomes: { show: type(), name: type(), note: schema("string") },
  answers: {
    name: { options: () => [...DECK, "none"] },
    note: { run: ({ session }, text) => Object.assign(session, { note: text }) },
  },
} as never);

const show = defineNode({
  outcomes: { done: type() },
  run: ({ session, fx, out }) => out.done(fx.emit(hint("top", session.deck[0]))),
});

const name = defineNode({
  input: schema("string"),
  outcomes: { done: type() },
  run({ input, seat, player, session, out }) {
    if (seat === "two") player.named.push(input === session.deck[0]);
    player.turn = seat === "one" ? "two" : "one";
    return out.done();
  },
});

/** `show` gives both seats a hint of the top card. `named` lists, for each of the second seat's tries, whether it was right. */
export const peeking = defineGame({
  id: "peeking",
  state,
  seats: ["one", "two"],
  secrets: { "session.deck.*": false },
  flow: defineFlow("main", {
    nodes: { shuffle, turn, show, name },
    start: "shuffle",
    edges: {
      shuffle: { done: "turn" },
      turn: { show: "show", name: "name" },
      show: { done: "turn" },
      name: { done: "turn" },
    },
  } as never),
} as never);

/** Makes bots that name the top card if forty guesses agree on it, and otherwise name none. */
export const namers = withRecipe(
  "namers",
  (options = {}) =>
    () =>
      defineBot(({ guess }) => {
        const decks = Array.from({ length: 40 }, () => guess().session.deck);
        if (decks.some(([top]) => top !== decks[0][0])) return { intent: "name", payload: "none" };
        return { intent: "name", payload: decks[0][0] };
      }, options),
);
