// How the cost of hidden cards grows: each job with ten times the deck should take at most about ten times as long.
import { defineGame, defineState, type } from "restpoint";
import { connect } from "restpoint/online";
import { serve } from "restpoint/server";
import { findLeaks, greedyBot, playMatch } from "restpoint/verify";
import { type Contender, formatTime, measure, printTable } from "./lib/measure";

const SEATS = ["even", "odd"] as const;

/** Two seats take turns to swap a card of their hand with the top of a hidden deck. */
function swapping(size: number) {
  const hands = { even: [0, 1, 2], odd: [3, 4, 5] };
  const deck = Array.from({ length: size }, (_, i) => 6 + i);
  const state = defineState({ seat: type<(typeof SEATS)[number]>(), player: { moves: 0 }, session: { deck, hands } });
  const turn = state.defineNode({
    rest: true,
    seat: ({ player }) => SEATS[player.moves % 2] ?? [],
    outcomes: { swap: type<number>() },
    answers: {
      swap: {
        options: () => [0, 1, 2],
        run({ player, session, seat }, index) {
          session.deck.push(...session.hands[seat].splice(index, 1, ...session.deck.splice(-1)));
          player.moves++;
        },
      },
    },
  });
  return defineGame({
    id: "swapping",
    state,
    flow: state.defineFlow("main", { nodes: { turn }, start: "turn", edges: {} }),
    seats: SEATS,
    secrets: { "session.deck.*": false, "session.hands.*.*": ({ seat, keys: [owner] }) => seat === owner },
    result: () => undefined,
  });
}

type Swapping = ReturnType<typeof swapping>;

/** Repeats a job that says whether it went as it should. */
function repeating(job: () => Promise<boolean>): Contender {
  return {
    result: () => true,
    async run(times) {
      for (let i = 0; i < times; i++) if (!(await job())) throw new Error("A job went wrong.");
    },
  };
}

async function online(game: Swapping): Promise<Contender> {
  const limits = { messagesPerSecond: Infinity };
  const server = await serve({ games: [game], database: ":memory:", port: 0, limits, log() {} });
  const [host, guest] = [await connect(server.url), await connect(server.url)];
  const first = await host.create(game);
  const matches = [first, await guest.join(game, first.code)];
  let moves = 0;
  async function move(): Promise<boolean> {
    const match = matches[moves++ % 2];
    await match?.synced();
    return (await match?.answer({ intent: "swap", payload: 0 }))?.ok === true;
  }
  function stop(): Promise<void> {
    for (const client of [host, guest]) client.close();
    return server.stop();
  }
  return { ...repeating(move), stop };
}

const JOBS: Readonly<Record<string, (game: Swapping) => Contender | Promise<Contender>>> = {
  "A move through `connect` and `serve`": online,
  "A greedy bot's move": (game) => {
    const bot = greedyBot<Swapping>({ score: ({ player }) => player.moves });
    return repeating(async () => (await playMatch(game, { bot, maxMoves: 1 })).route.length === 1);
  },
  "The leak check, on 10 moves": (game) =>
    repeating(async () => (await findLeaks(game, { runs: 1, moves: 10 })).leaks.length === 0),
};

const rows: string[][] = [];
for (const [name, job] of Object.entries(JOBS)) {
  const sizes = { small: () => job(swapping(200)), large: () => job(swapping(2000)) };
  const [small = 0, large = 0] = await measure(name, sizes, { checkAfter: 1, rounds: 3, roundMs: 50 });
  rows.push([name, formatTime(small), formatTime(large), (large / small).toFixed(1)]);
}
printTable("With a hidden deck", ["", "200 cards", "2,000 cards", "Times as long"], rows);
