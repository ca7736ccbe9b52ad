// What one seat sees after a move that changes one item: our `seenBy`, and boardgame.io's `playerView`.
import { CreateGameReducer, InitializeGame } from "boardgame.io/internal";
import { defineGame, defineState, type } from "restpoint";
import { cellsOf, cpuTime, median, printTable } from "./lib/measure";

type Item = { owner: string; value: number };
type State = { list: Item[]; byId: Record<string, Item> };

const SEATS = ["0", "1"] as const;
const LOOKER = "1";
const ROUNDS = 9;

const items = (length: number): Item[] => Array.from({ length }, (_, i) => ({ owner: `${i % 2}`, value: 0 }));

/** Only its owner sees an item of `list` or `byId`. */
const SHAPES: Record<string, (size: number) => State> = {
  "A list": (size) => ({ list: items(size), byId: {} }),
  "A record": (size) => ({
    list: [],
    byId: Object.fromEntries(items(size).map((item, i) => [`id${i}`, item])),
  }),
};

function touch({ list, byId }: State, move: number): void {
  const item = list.length > 0 ? list[(move * 37) % list.length] : byId[`id${move % 64}`];
  (item as Item).value++;
}

/** One runtime with the game set up. */
interface Side {
  move(nth: number): void;
  look(): unknown;
  stop?(): unknown;
}

async function restpoint(start: State): Promise<Side> {
  const state = defineState({ player: start });
  const turn = state.defineNode({
    rest: true,
    outcomes: { touch: type<number>() },
    answers: { touch: { run: ({ player }, nth) => touch(player, nth) } },
  });
  const flow = state.defineFlow("main", { nodes: { turn }, start: "turn", edges: { turn: {} } });
  const game = defineGame({
    id: "bench",
    state,
    flow,
    seats: SEATS,
    secrets: {
      "player.list.*": ({ seat, value }) => value.owner === seat,
      "player.byId.*": ({ seat, value }) => value.owner === seat,
    },
  });
  const app = await game.headless();
  const gate: { answer(answer: { intent: "touch"; payload: number }): unknown } = app.flow.gate;
  return {
    move: (payload) => void gate.answer({ intent: "touch", payload }),
    look: () => app.seenBy(LOOKER).player,
    stop: app.stop,
  };
}

function boardgameIo(start: State): Side {
  const game = {
    setup: () => start,
    disableUndo: true,
    moves: { touch: ({ G }: { G: State }, nth: number) => touch(G, nth) },
    playerView({ G, playerID }: { G: State; playerID: string | null }) {
      const seen = (item: Item) => (item.owner === playerID ? item : null);
      const byId: Record<string, Item | null> = {};
      for (const id in G.byId) byId[id] = seen(G.byId[id] as Item);
      return { ...G, list: G.list.map(seen), byId };
    },
  };
  const reduce = CreateGameReducer({ game });
  let state = InitializeGame({ game, numPlayers: SEATS.length });
  return {
    move(nth) {
      state = reduce(state, { type: "MAKE_MOVE", payload: { type: "touch", args: [nth], playerID: "0" } } as never);
    },
    look: () => game.playerView({ G: state.G, playerID: LOOKER }),
  };
}

/** The median CPU time of the look after a move. The sides take turns, and must see the same in the end. */
function race(sides: readonly Side[], moves: number): number[] {
  const runs = sides.map((side) => ({ side, times: [] as number[] }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { side, times } of runs) {
      let looking = 0;
      for (let i = 0; i < moves; i++) {
        side.move(round * moves + i);
        const moved = cpuTime();
        side.look();
        looking += cpuTime() - moved;
      }
      times.push(looking / moves);
    }
  }
  if (!sides.every(({ look }) => Bun.deepEquals(look(), sides[0]?.look())))
    throw new Error("The sides see different things.");
  return runs.map(({ times }) => median(times));
}

const rows: string[][] = [];
for (const [name, shape] of Object.entries(SHAPES)) {
  for (const [size, moves] of [
    [64, 2000],
    [5000, 60],
  ] as const) {
    const ours = await restpoint(shape(size));
    rows.push([`${name} of ${size.toLocaleString("en")}`, ...cellsOf(race([ours, boardgameIo(shape(size))], moves))]);
    await ours.stop?.();
  }
}
printTable("One seat's view after a move", ["Secrets", "`seenBy`", "boardgame.io's `playerView`"], rows);
