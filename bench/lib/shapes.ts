// States of awkward shapes, each with the one rule that every side runs.

/** A state at three sizes, and a move that changes it in place. */
export interface Shape<State extends object> {
  readonly sizes: readonly number[];
  start(size: number): State;
  move(state: State, turn: number, size: number): void;
}

interface Chain {
  count: number;
  inner?: Chain;
}

const shape = <State extends object>(each: Shape<State>): Shape<object> => each;
const range = <T>(size: number, make: (i: number) => T): T[] => Array.from({ length: size }, (_, i) => make(i));
const chain = (depth: number): Chain => (depth > 1 ? { count: 0, inner: chain(depth - 1) } : { count: 0 });

/** The shapes, by name. */
export const SHAPES: Readonly<Record<string, Shape<object>>> = {
  "one key of a record": shape({
    sizes: [200, 2000, 20_000],
    start: (size) => ({ stock: Object.fromEntries(range(size, (i) => [`item${i}`, 0])) }),
    move: ({ stock }, turn, size) => void Object.assign(stock, { [`item${(turn * 37) % size}`]: turn + 1 }),
  }),
  "a log that grows": shape({
    sizes: [200, 2000, 20_000],
    start: (size) => ({ log: range(size, (turn) => ({ turn, text: "began" })) }),
    move({ log }, turn, size) {
      // It is cut back now and then, so that every side is timed at the same size.
      if (log.push({ turn, text: "moved" }) > size + 100) log.length = size;
    },
  }),
  "a queue shifted": shape({
    sizes: [50, 500, 5000],
    start: (size) => ({ queue: range(size, (id) => ({ id })) }),
    move({ queue }, turn, size) {
      queue.shift();
      queue.push({ id: size + turn });
    },
  }),
  "a sort": shape({
    sizes: [50, 500, 5000],
    start: (size) => ({ cards: range(size, (id) => ({ id, rank: (id * 7919) % 1009 })) }),
    move: ({ cards }, turn) => void cards.sort((a, b) => (turn % 2 ? a.id - b.id : a.rank - b.rank)),
  }),
  "a rule that reads every cell": shape({
    sizes: [50, 500, 5000],
    start: (size) => ({ sum: 0, cells: range(size, (i) => i % 3) }),
    move(state, turn) {
      state.sum = state.cells.reduce((sum, cell) => sum + cell, turn);
    },
  }),
  "a grid read by index": shape({
    sizes: [49, 484, 4900],
    start: (size) => ({ best: 0, grid: range(size ** 0.5, (y) => range(size ** 0.5, (x) => (x * y) % 5)) }),
    move(state, turn, size) {
      const side = size ** 0.5;
      let pairs = turn;
      for (let y = 0; y < side; y++)
        for (let x = 1; x < side; x++) if (state.grid[y]?.[x] === state.grid[y]?.[x - 1]) pairs++;
      state.best = pairs;
    },
  }),
  "every unit changed": shape({
    sizes: [50, 500, 5000],
    start: (size) => ({ units: range(size, (id) => ({ id, hp: 9, at: { x: id, y: 0 } })) }),
    move({ units }, turn) {
      for (const unit of units) unit.hp = (unit.id + turn) % 10;
    },
  }),
  "a list filtered": shape({
    sizes: [50, 500, 5000],
    start: (size) => ({ bag: range(size, (id) => ({ id })) }),
    move(state, turn, size) {
      const used = state.bag[(turn * 37) % size]?.id;
      state.bag = [...state.bag.filter(({ id }) => id !== used), { id: size + turn }];
    },
  }),
  "deep nesting": shape({
    sizes: [2, 18, 180],
    start: chain,
    move(state) {
      let at = state;
      while (at.inner) at = at.inner;
      at.count++;
    },
  }),
};
