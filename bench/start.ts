// From a cold `bun` to the first move.
import { type Contender, cellsOf, measure, printTable } from "./lib/measure";

const OURS = `
  import { boardGame } from "./lib/board-game";
  const app = await boardGame(64).headless();
  app.flow.gate.answer({ intent: "mark", payload: { cell: 1 } });
  console.log(app.state.player.moves);`;
const THEIRS = `
  import { Client } from "boardgame.io/client";
  const game = { setup: () => ({ moves: 0, cells: Array(64).fill(0) }), moves: { mark: ({ G }, cell) => { G.cells[cell] = ++G.moves; } } };
  const client = Client({ game, numPlayers: 1, debug: false });
  client.start();
  client.moves.mark(1);
  console.log(client.getState().G.moves);`;

function cold(code: string): Contender {
  let said = "";
  return {
    result: () => said,
    run(times) {
      for (let i = 0; i < times; i++)
        said = Bun.spawnSync([process.execPath, "--eval", code], { cwd: import.meta.dir }).stdout.toString();
    },
  };
}

const title = "From a cold `bun` to the first move";
const times = await measure(
  title,
  { restpoint: () => cold(OURS), "boardgame.io": () => cold(THEIRS) },
  { checkAfter: 1 },
);
printTable("A first load", ["", "restpoint", "boardgame.io"], [[title, ...cellsOf(times)]]);
