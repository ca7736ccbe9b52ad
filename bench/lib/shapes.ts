// States of awkward shapes, each with the one rule that every side runs.

/** A state at two sizes, and a move that changes it in place. */
export interface Shape<State extends object> {
  readonly sizes: readonly number[];
  start(size: number): State;
  move(state: State, turn: number, size: number): void;
}

const shape = <State extends object>(each: Shape<State>): Shape<object> => each;
const range = <T>(size: number, make: (i: number) => T): T[] => Array.from({ length: size }, (_, i) => make(i));

/** The shapes, by name. */
export const SHAPES: Readonly<Record<string, Shape<object>>> = {
  "Changes one key of a record": shape({
    sizes: [200, 20_000],
    start: (size) => ({ stock: Object.fromEntries(range(size, (i) => [`item${i}`, 0])) }),
    move: ({ stock }, turn, size) => void Object.assign(stock, { [`item${(turn * 37) % size}`]: turn + 1 }),
  }),
  "Adds to a log": shape({
    sizes: [200, 20_000],
    start: (size) => ({ log: range(size, (turn) => ({ turn, text: "began" })) }),
    move({ log }, turn, size) {
      // It is cut back now and then, so that every side is timed at the same size.
      if (log.push({ turn, text: "moved" }) > size + 100) log.length = size;
    },
  }),
  "Reads every cell": shape({
    sizes: [50, 5000],
    start: (size) => ({ sum: 0, cells: range(size, (i) => i % 3) }),
    move(state, turn) {
      state.sum = state.cells.reduce((sum, cell) => sum + cell, turn);
    },
  }),
  "Changes every unit": shape({
    sizes: [50, 5000],
    start: (size) => ({ units: range(size, (id) => ({ id, hp: 9, at: { x: id, y: 0 } })) }),
    move({ units }, turn) {
      for (const unit of units) unit.hp = (unit.id + turn) % 10;
    },
  }),
};
