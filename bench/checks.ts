// explore, fuzz and simulate at three sizes each, to show that none grows faster than its job.
import { defineGame, defineState, type } from "restpoint";
import { explore, fuzz, randomBot, simulate } from "restpoint/verify";
import { printTable } from "./lib/measure";
import { repeating, type Sized, sizedRow } from "./lib/sizes";

/** A walk round a ring of `length` places, by one of `answers` strides, each cut to `longest`. */
function ring(length: number, answers = 2, longest = answers) {
  const strides = Array.from({ length: answers }, (_, i) => i + 1);
  const state = defineState({ player: { at: 0 }, session: {} });
  const turn = state.defineNode({
    rest: true,
    outcomes: { go: type<number>() },
    answers: {
      go: {
        options: () => strides,
        run: ({ player }, stride) => {
          player.at = (player.at + Math.min(stride, longest)) % length;
        },
      },
    },
  });
  const flow = state.defineFlow("main", { nodes: { turn }, start: "turn", edges: { turn: {} } });
  return defineGame({ id: "ring", state, flow });
}

type Ring = ReturnType<typeof ring>;

const on =
  (make: (size: number) => Ring, job: (game: Ring, size: number) => Promise<number>): Sized =>
  (size) => {
    const game = make(size);
    return repeating(() => job(game, size));
  };
const long = (size: number): Ring => ring(size);
const wide = (size: number): Ring => ring(1e9, size);

const explored = async (game: Ring, depth = Infinity) =>
  (await explore(game, { depth, goal: ({ player }) => player.at === 7 })).states;
const fuzzed = async (game: Ring, runs: number, moves: number) => (await fuzz(game, { runs, moves })).moves;
/** The failure needs `length` answers, whichever they are. */
async function shrunk(game: Ring, length: number): Promise<number> {
  const { acts } = await fuzz(game, { runs: 1, moves: 100 * length, invariant: ({ player }) => player.at < length });
  if (acts?.length !== length) throw new Error(`A failure of ${length} answers shrank to ${acts?.length}.`);
  return length;
}
const simulated = async (game: Ring, games: number, maxMoves: number) =>
  (await simulate(game, { games, maxMoves, bot: randomBot() })).games;

const jobs: [title: string, least: number, job: Sized][] = [
  ["explore, states", 1000, on(long, (game) => explored(game))],
  ["explore to depth 1, legal answers", 50, on(wide, (game) => explored(game, 1))],
  ["fuzz, runs of 50 moves", 1, on(long, (game, size) => fuzzed(game, size, 50))],
  ["fuzz, moves in a run", 50, on(long, (game, size) => fuzzed(game, 1, size))],
  ["fuzz 100 moves, legal answers", 50, on(wide, (game) => fuzzed(game, 1, 100))],
  ["fuzz, answers that a shrunk failure needs", 3, on(() => ring(1e9, 5, 1), shrunk)],
  ["simulate, games of 10 moves", 20, on(long, (game, size) => simulated(game, size, 10))],
  ["simulate, moves in a game", 100, on(long, (game, size) => simulated(game, 1, size))],
  ["simulate 100 moves, legal answers", 50, on(wide, (game) => simulated(game, 1, 100))],
];
const rows: string[][] = [];
for (const [title, least, job] of jobs)
  rows.push(await sizedRow(`${title} (from ${least})`, [least, 10 * least, 100 * least], job));
printTable("The checks, by size", ["", "1x", "10x", "100x"], rows);
