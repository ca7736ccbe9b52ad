// One move through each runtime's public door, with the state read after it.
import { Client } from "boardgame.io/client";
import { Immer } from "immer";
import { assign, createActor, setup } from "xstate";
import { type Board, boardGame, cellOf, emptyBoard, mark } from "./lib/board-game";
import { type Contender, cellsOf, formatTime, measure, printTable } from "./lib/measure";

/** Plays moves with `send`, reading the board after each. With `yields`, every move is a task's last. */
function player(
  size: number,
  send: (cell: number) => void,
  read: () => Readonly<Omit<Board, "cells">> | undefined,
  yields = false,
): Contender {
  let moves = 0;
  const move = (): void => {
    send(cellOf(moves++, size));
    if (read()?.moves !== moves) throw new Error("A move was lost.");
  };
  return {
    result: read,
    async run(times) {
      for (let i = 0; i < times; i++) {
        move();
        if (yields) await undefined;
      }
    },
  };
}

async function restpoint(size: number, yields: boolean): Promise<Contender> {
  const app = await boardGame(size).headless();
  const send = (cell: number): void => void app.flow.gate.answer({ intent: "mark", payload: { cell } });
  return { ...player(size, send, () => app.state.player, yields), stop: app.stop };
}

function xstate(size: number, next: (board: Board, cell: number) => Board): Contender {
  const types = {} as { context: Board; events: { type: "mark"; cell: number } };
  const machine = setup({ types }).createMachine({
    context: emptyBoard(size),
    initial: "wait",
    states: { wait: { on: { mark: { actions: assign(({ context, event }) => next(context, event.cell)) } } } },
  });
  const actor = createActor(machine).start();
  return player(
    size,
    (cell) => actor.send({ type: "mark", cell }),
    () => actor.getSnapshot().context,
  );
}

function withImmer(autoFreeze: boolean): (board: Board, cell: number) => Board {
  const { produce } = new Immer({ autoFreeze });
  return (board, cell) => produce(board, (draft) => mark(draft, cell));
}

function withSpreads(board: Board, cell: number): Board {
  const moves = board.moves + 1;
  const cells = [...board.cells];
  cells[cell] = moves;
  return { ...board, moves, score: board.score + (cell % 7), cells };
}

function boardgameIo(size: number): Contender {
  const client = Client<Board>({
    // Its undo stack and its log both grow with every move. The first can be switched off; the second is emptied.
    game: { setup: () => emptyBoard(size), disableUndo: true, moves: { mark: ({ G }, cell: number) => mark(G, cell) } },
    numPlayers: 1,
    debug: false,
  });
  client.start();
  const send = (cell: number): void => {
    client.moves["mark"]?.(cell);
    client.log = [];
  };
  return player(size, send, () => client.getState()?.G);
}

const rows: string[][] = [];
for (const size of [64, 5000]) {
  const title = `${size.toLocaleString("en")} cells`;
  const [alone = 0, ...times] = await measure(
    title,
    {
      "restpoint, with a save record for each move": () => restpoint(size, true),
      restpoint: () => restpoint(size, false),
      "boardgame.io": () => boardgameIo(size),
      "XState with immer": () => xstate(size, withImmer(true)),
      "XState with freezing off": () => xstate(size, withImmer(false)),
      "XState with spreads": () => xstate(size, withSpreads),
    },
    { roundMs: 50 },
  );
  const [ours, ...ratios] = cellsOf(times);
  rows.push([title, `${ours} (${formatTime(alone)})`, ...ratios]);
}
const peers = ["boardgame.io", "XState with immer", "The same, freezing off", "XState with spreads"];
printTable("A move (in brackets: with a save record for each)", ["Board", "restpoint", ...peers], rows);
