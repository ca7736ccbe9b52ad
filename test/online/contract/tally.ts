// A game for two who take turns to add to a total, with an intent for each way in which a game can go wrong.
import { type as schema } from "arktype";
import { defineEffect, defineGame, defineState, hint, type } from "restpoint";
import { defineBot } from "restpoint/verify";
import { withRecipe } from "./recipes";

/** Nobody sees it, and whatever fails quotes it. */
export const SECRET = "the-hidden-word";

const lookUp = defineEffect("lookUp", { result: type<number>() });

function fail(): never {
  throw new Error(`It broke on ${SECRET}`);
}

interface Changes {
  /** The name of the state's field, which an update may change. */
  readonly total?: string;
  /** The same for the secret one. */
  readonly word?: string;
  /** How long a turn may take. */
  readonly after?: number;
  /** Any seat may `chat` or `resign` at any time. */
  readonly asides?: boolean;
  /** Its `setup` has a choice with no default. */
  readonly needsSetup?: boolean;
  readonly [option: string]: unknown;
}

function makeTally({
  total = "total",
  word = "word",
  after = undefined,
  asides = false,
  needsSetup = false,
  ...more
}: Changes = {}) {
  const state = defineState({ player: { [total]: 0, turns: 0, late: 0 }, session: { [word]: SECRET, notes: [] } });
  const { defineNode, defineFlow } = state;
  const step = (run) =>
    defineNode({
      input: type(),
      outcomes: { done: type() },
      run(context) {
        const waited = run(context);
        return waited instanceof Promise ? waited.then(() => context.out.done()) : context.out.done();
      },
    });
  const plain = (run) => defineNode({ outcomes: { done: type() }, run: step(run).run });
  const steps = {
    add: step(({ player, input }) =>
      Object.assign(player, { [total]: player[total] + input, turns: player.turns + 1 }),
    ),
    note: step(({ session, input }) => session.notes.push(input)),
    late: plain(({ player }) => Object.assign(player, { late: player.late + 1, [total]: player[total] + 10 })),
    crash: plain(({ player }) => player.turns++ + fail()),
    picky: plain(() => {}),
    ask: plain(async ({ player, fx }) => Object.assign(player, { [total]: await fx(lookUp()) })),
    tryAsking: plain(({ fx }) => fx(lookUp()).catch(() => 0)),
    shout: plain(({ fx }) => fx.emit(hint("shout", "a".repeat(500_000)))),
  };
  const chat = plain(({ session, seat }) => session.notes.push(seat));
  const resign = plain(({ player, seat }) => Object.assign(player, { [total]: seat === "one" ? 21 : 22 }));
  const names = Object.keys(steps);
  const turn = defineNode({
    rest: true,
    seat: ({ player }) => (player.turns % 2 === 0 ? "one" : "two"),
    timeout: { after: () => after, outcome: "late" },
    outcomes: {
      ...Object.fromEntries(names.map((name) => [name, type()])),
      add: schema("1 <= number.integer <= 3"),
      note: schema("object"),
    },
    answers: { picky: { when: fail } },
  } as never);
  const flow = defineFlow("main", {
    nodes: { turn, ...steps },
    start: "turn",
    edges: {
      turn: Object.fromEntries(names.map((name) => [name, name])),
      ...Object.fromEntries(names.map((name) => [name, { done: "turn" }])),
    },
    anywhere: asides ? { answers: { chat, resign } } : {},
  } as never);
  return defineGame({
    id: "tally",
    state,
    flow,
    seats: ["one", "two"],
    secrets: { [`session.${word}`]: false },
    result: ({ player }) => (player[total] >= 20 ? player[total] : undefined),
    ...(needsSetup && { setup: schema({ target: "number" }) }),
    ...more,
  } as never);
}

/** The game, with some of its options replaced. */
export const tallyWith = withRecipe("tallyWith", makeTally);

export const tally = tallyWith();

/** Makes bots that answer at once as `choose` says. */
export const botsThat = withRecipe(
  "botsThat",
  (choose) => () =>
    defineBot(choose, { pause: 0, hidden: ({ session }) => Object.assign(session, { word: "a guess" }) } as never),
);

/** The answer that adds so much. */
export const add = (payload: unknown) => ({ intent: "add", payload });
