// A small game for three: all pass two cards to the left at once, and then each plays one in turn.
import { choices, choose, defineGame, defineState, hint, type } from "restpoint";

export const SEATS = ["ann", "bo", "cy"];

export const state = defineState({
  player: { late: 0 },
  session: { seats: [], deck: [], hands: {}, passed: {}, table: [], limit: 0 },
});
const { defineNode, defineFlow } = state;

const deal = defineNode({
  input: type(),
  outcomes: { done: type() },
  run({ input: { seats, setup }, session, rng, fx, out }) {
    session.seats = seats;
    session.limit = setup.limit;
    session.deck = rng.stream("deck").shuffle(Array.from({ length: 16 }, (_, card) => card));
    for (const seat of seats) {
      session.hands[seat] = session.deck.splice(0, 4);
      fx.emit(hint("dealt", session.hands[seat]), { seats: [seat] });
    }
    return out.done();
  },
});

const passing = defineNode({
  rest: true,
  seat: ({ session }) => session.seats.filter((seat) => !session.passed[seat]),
  timeout: { after: ({ session }) => session.limit || undefined, outcome: "late" },
  outcomes: { pass: type(), late: type() },
  answers: { pass: { options: ({ session, seat }) => choose(2, session.hands[seat]) } },
});

const pass = defineNode({
  input: type(),
  outcomes: { more: type(), all: type() },
  run({ input, session, player, seat, out }) {
    const { seats, hands, passed } = session;
    if (!seat) player.late++;
    for (const each of seat ? [seat] : seats.filter((one) => !passed[one])) {
      passed[each] = seat ? input : hands[each].slice(0, 2);
      hands[each] = hands[each].filter((card) => !passed[each].includes(card));
    }
    if (seats.some((each) => !passed[each])) return out.more();
    for (const [i, each] of seats.entries()) hands[seats[(i + 1) % seats.length]].push(...passed[each]);
    session.passed = {};
    return out.all();
  },
});

const playing = defineNode({
  rest: true,
  seat: ({ session }) => session.seats[session.table.length],
  timeout: { after: 10_000, outcome: "late" },
  outcomes: { play: type(), late: type() },
  answers: {
    play: { options: ({ session, seat }) => session.hands[seat] },
    sort: { run: ({ session, seat }) => session.hands[seat].sort((a, b) => a - b) },
  },
});

const play = defineNode({
  input: type(),
  outcomes: { done: type() },
  run({ input, session, player, seat, out }) {
    const hand = session.hands[session.seats[session.table.length]];
    if (!seat) player.late++;
    session.table.push(...hand.splice(seat ? hand.indexOf(input) : 0, 1));
    return out.done();
  },
});

const rules = defineFlow("rules", {
  nodes: { page: defineNode({ rest: true, outcomes: { close: type() } }) },
  start: "page",
  outcomes: { closed: type() },
  edges: { page: { close: { exit: "closed" } } },
});

const wave = defineNode({
  outcomes: { done: type() },
  run: ({ seat, fx, out }) => out.done(fx.emit(hint("wave", seat))),
});

const rounds = {
  nodes: { deal, passing, pass, playing, play },
  start: "deal",
  edges: {
    deal: { done: "passing" },
    passing: { pass: "pass", late: "pass" },
    pass: { more: "passing", all: "playing" },
    playing: { play: "play", late: "play" },
    play: { done: "playing" },
  },
} as const;

export const main = defineFlow("main", { ...rounds, anywhere: { answers: { rules, wave } } });

export const secrets = {
  "session.deck.*": false,
  "session.hands.*.*": ({ seat, keys: [owner] }) => seat === owner,
  "session.passed.*.*": ({ seat, keys: [owner] }) => seat === owner,
};

export const swapWith = (more = {}) =>
  defineGame({
    id: "swap",
    state,
    flow: main,
    seats: SEATS,
    minSeats: 2,
    setup: choices({ limit: [30_000, 5000, 0] }),
    secrets,
    result: ({ session: { seats, table } }) =>
      table.length === seats.length ? { winner: seats[table.indexOf(Math.max(...table))] } : undefined,
    ...more,
  });

export const swap = swapWith();

/** The same game without its popup, which a server would refuse. */
export const hostedSwapWith = (more = {}) =>
  swapWith({ flow: defineFlow("main", { ...rounds, anywhere: { answers: { wave } } }), ...more });

export const hostedSwap = hostedSwapWith();

/** Gives the first legal answer of this intent, as `seat`. */
export const first = (app, intent, seat?) =>
  app.flow.gate.answer(app.flow.gate.legal(seat).find((answer) => answer.intent === intent));

export function passAll(app) {
  for (const seat of app.state.session.seats) first(app, "pass", seat);
}
