// Tree search on the same bare rules of four in a row: ours, and boardgame.io's MCTSBot.
import { MCTSBot } from "boardgame.io/ai";
import { InitializeGame } from "boardgame.io/internal";
import { defineGame, defineState, type } from "restpoint";
import { mctsBot, playMatch } from "restpoint/verify";
import { type Contender, formatRatio, measure } from "./lib/measure";
import { fourInARow } from "./lib/puzzles";

const PLAYOUTS = 200;
const rules = fourInARow();
type Board = typeof rules.start;

const legal = (board: Board): number[] => rules.moves.filter((x) => rules.legal(board, x));

/** Times searches from the empty board. Its result is the column that wins a board with three in a row. */
function contender(search: (board: Board) => Promise<unknown>): Contender {
  const nearlyWon = rules.copy(rules.start);
  for (const x of [0, 0, 1, 1, 2, 2]) rules.play(nearlyWon, x);
  return {
    async run(times) {
      for (let i = 0; i < times; i++) await search(rules.start);
    },
    result: () => search(nearlyWon),
  };
}

function ours(): Contender {
  const state = defineState({ player: rules.start, session: {} });
  const turn = state.defineNode({
    rest: true,
    seat: ({ player }) => (player.discs % 2 === 0 ? "1" : "2"),
    outcomes: { drop: type<number>() },
    answers: {
      drop: { options: ({ player }) => legal(player as Board), run: ({ player }, x) => rules.play(player, x) },
    },
  });
  const flow = state.defineFlow("main", { nodes: { turn }, start: "turn", edges: { turn: {} } });
  const game = defineGame({ id: "bench", state, flow });
  const bot = mctsBot<typeof game>({
    playouts: PLAYOUTS,
    score: ({ player: { winner } }, seat) => (winner === 0 ? 0.5 : Number(winner === Number(seat))),
  });
  return contender(async (player) => {
    const [step] = (await playMatch(game, { player, bot, maxMoves: 1 })).route;
    return step && "payload" in step && step.payload;
  });
}

function boardgameIo(): Contender {
  return contender(async (board) => {
    const game = {
      setup: () => rules.copy(board),
      turn: { minMoves: 1, maxMoves: 1 },
      moves: { drop: ({ G }: { G: Board }, x: number) => rules.play(G, x) },
      endIf: ({ G }: { G: Board }) => (G.winner ? { winner: `${G.winner - 1}` } : G.discs === 42 && { draw: true }),
      disableUndo: true,
    };
    const enumerate = (G: Board) => legal(G).map((x) => ({ move: "drop", args: [x] }));
    const bot = new MCTSBot({ game, enumerate, seed: 1, iterations: PLAYOUTS, playoutDepth: 42 });
    const { action } = await bot.play(InitializeGame({ game, numPlayers: 2 }), "0");
    return action.payload.args[0];
  });
}

const sides = { restpoint: ours, "boardgame.io": boardgameIo };
const [own = 0, peer = 0] = await measure("Tree search", sides, { checkAfter: 2 });
const rate = (1000 * Math.round(PLAYOUTS / own)).toLocaleString("en");
console.log(`\nTree search makes ${rate} playouts a second, which is ${formatRatio(peer, own)} boardgame.io.`);
