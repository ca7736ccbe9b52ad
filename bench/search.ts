// Breadth-first search of every state of three games, with the same rules and the same key on every side.
import { defineGame, defineState, type } from "restpoint";
import { explore, solve } from "restpoint/verify";
import { assign, setup } from "xstate";
import { getAdjacencyMap } from "xstate/graph";
import { formatRatio, median, printTable } from "./lib/measure";
import { fourInARow, type Puzzle, sliding, sokoban } from "./lib/puzzles";

type Search = () => number | Promise<number>;

/** Each search's median time, and the count of states that all must agree on. One search is long enough to time. */
async function race(searches: readonly Search[], rounds: number): Promise<{ states: number; times: number[] }> {
  const sides = searches.map((search) => ({ search, samples: [] as number[] }));
  const counts = new Set<number>();
  for (let round = 0; round < rounds; round++) {
    for (const { search, samples } of sides) {
      Bun.gc(true);
      const start = performance.now();
      counts.add(await search());
      samples.push(performance.now() - start);
    }
  }
  const [states = 0] = counts;
  if (counts.size > 1) throw new Error(`The searches found different counts of states: ${[...counts]}.`);
  return { states, times: sides.map(({ samples }) => median(samples)) };
}

function restpoint(search: typeof solve | typeof explore, puzzle: Puzzle, ownKey: boolean, states = 5_000_000): Search {
  const state = defineState({ player: {}, session: puzzle.start });
  const wait = state.defineNode({
    rest: true,
    outcomes: { move: type<number>() },
    answers: { move: { options: () => puzzle.moves, when: ({ session }, move) => puzzle.legal(session, move) } },
  });
  const play = state.defineNode({
    input: type<number>(),
    outcomes: { done: type() },
    run: ({ session, input, out }) => {
      puzzle.play(session, input);
      return out.done();
    },
  });
  const edges = { wait: { move: "play" }, play: { done: "wait" } } as const;
  const game = defineGame({
    id: "puzzle",
    state,
    flow: state.defineFlow("main", { nodes: { wait, play }, start: "wait", edges }),
  });
  return async () =>
    (
      await search(game, {
        goal: () => false,
        limits: { states },
        ...(ownKey && { key: ({ session }) => puzzle.key(session) }),
      })
    ).states;
}

function byHand(puzzle: Puzzle): number {
  const seen = new Set([puzzle.key(puzzle.start)]);
  // Like `solve`, it remembers the way to each state.
  const [parents, moves] = [[-1], [0]];
  let id = 0;
  for (let level = [puzzle.start], next: object[] = []; level.length > 0; level = next, next = []) {
    for (const state of level) {
      for (const move of puzzle.moves) {
        if (!puzzle.legal(state, move)) continue;
        const after = puzzle.copy(state);
        puzzle.play(after, move);
        if (seen.size === seen.add(puzzle.key(after)).size) continue;
        next.push(after);
        parents.push(id);
        moves.push(move);
      }
      id++;
    }
  }
  return seen.size;
}

function xstate(puzzle: Puzzle): number {
  const machine = setup({
    types: {} as { context: { state: object }; events: { type: "move"; move: number } },
  }).createMachine({
    context: { state: puzzle.start },
    on: {
      move: {
        guard: ({ context, event }) => puzzle.legal(context.state, event.move),
        actions: assign(({ context, event }) => {
          const state = puzzle.copy(context.state);
          puzzle.play(state, event.move);
          return { state };
        }),
      },
    },
  });
  const events = puzzle.moves.map((move) => ({ type: "move" as const, move }));
  return Object.keys(getAdjacencyMap(machine, { events, serializeState: ({ context }) => puzzle.key(context.state) }))
    .length;
}

const ROOM = ["#######", "#@    #", "# $ $ #", "#  #  #", "# $   #", "#     #", "#######"];
const YARD = ["#########", "#@      #", "# $ $   #", "#  #    #", "# $  $  #", "#       #", "#########"];

// Measured first, while the heap holds nothing else.
const before = process.memoryUsage.rss();
const many = await restpoint(solve, sokoban(YARD), false, 1_000_000)();
const grown = process.resourceUsage().maxRSS * 1024 - before;
console.log(`\nA search of ${many.toLocaleString("en")} Sokoban states takes ${Math.round(grown / 1e6)} MB.`);

const PUZZLES = { Sokoban: sokoban(ROOM), "Sliding tiles": sliding(4, 2), "Four in a row": fourInARow(6) };
const rows: string[][] = [];
for (const [name, puzzle] of Object.entries<Puzzle>(PUZZLES)) {
  const ours = [restpoint(solve, puzzle, true), restpoint(explore, puzzle, true)];
  const { states, times } = await race([...ours, () => xstate(puzzle), () => byHand(puzzle)], 3);
  const [solved = 0, explored = 0, peer = 0, hand = 0] = times;
  const rate = (1000 * Math.round(states / solved)).toLocaleString("en");
  rows.push([name, rate, formatRatio(peer, solved), formatRatio(hand, solved), formatRatio(peer, explored)]);
}
const head = ["", "States a second of `solve`", "`xstate/graph`", "By hand", "`xstate/graph` against `explore`"];
printTable("A proof", head, rows);
