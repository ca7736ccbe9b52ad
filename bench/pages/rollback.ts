// A client of the arena that hears, on every frame, that its guess of eight ticks ago was wrong.

import game from "../../examples/arena/game";
import { ACTIONS } from "../../examples/arena/rules";
import { SEATS, type Session } from "../../examples/arena/state";
import type { World } from "../../src/core/graph";
import { Rollback } from "../../src/online/rollback/rollback";
import { handsOf } from "../arena/players";

const DEPTH = 8;
const FRAMES = 400;

/** Gives a function that plays from `world`, and returns how many frames it played. */
export default function rollbacks(world: World): () => number {
  const { graph } = game["~definition"].info();
  const nothing = (): void => {};
  return () => {
    let now = 0;
    const port = { graph, committed: nothing, send: nothing, hint: nothing };
    const sim = new Rollback({ ...port, seat: () => SEATS[0], world: () => world, now: () => now });
    const players = SEATS.map(handsOf);
    // A player runs a tick ahead of the server's clock.
    sim.heard(["sim", 0, DEPTH - 0.5]);
    for (const index of SEATS.keys()) sim.heard(["names", index, ACTIONS]);
    sim.frame();
    for (let tick = 0; tick < FRAMES; tick++) {
      now += 1000 / 60;
      sim.frame();
      const changes = players.flatMap((hands, index) => {
        const held = hands(sim.session as Session); // It is the arena's.
        return [-1, index, ACTIONS.reduce((bits, action, bit) => bits | (Number(held.includes(action)) << bit), 0)];
      });
      sim.heard([tick + 1, ...changes]);
      const before = sim.stats.rollbacks;
      sim.frame();
      if (sim.stats.rollbacks !== before + 1 || sim.tick - sim.confirmedTick !== DEPTH || sim.stats.repairs > 0)
        throw new Error(`Frame ${tick} didn't run ${DEPTH} ticks again.`);
    }
    sim.close();
    return FRAMES;
  };
}
