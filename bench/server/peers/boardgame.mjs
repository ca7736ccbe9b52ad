// The board game on boardgame.io, with its store in memory and no undo stack.
import { INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";
import { Origins, Server } from "boardgame.io/dist/cjs/server.js";
import { report } from "../probe.mjs";

const board = {
  name: "board",
  disableUndo: true,
  setup: (_, { size }) => ({ moves: 0, score: 0, cells: Array.from({ length: size }, () => 0) }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    mark({ G }, cell) {
      if (!Number.isInteger(cell) || cell < 0 || cell >= G.cells.length) return INVALID_MOVE;
      G.moves += 1;
      G.score += cell % 7;
      G.cells[cell] = G.moves;
    },
  },
};

// `run` hands its port to Node's `listen`, so this is how it is given an address.
const { appServer } = await Server({ games: [board], origins: [Origins.LOCALHOST] }).run({
  port: { port: 0, host: "127.0.0.1" },
});
report(`http://127.0.0.1:${appServer.address().port}`);
