// For each example, a seeded headless game played to a moment worth a picture.

import type { App } from "restpoint";
import { penguinBot } from "./arena/bots";
import arena from "./arena/game";
import { SEATS } from "./arena/state";
import deck from "./deck/game";
import { bestOf } from "./deck/strategy";
import dice from "./dice/game";
import four from "./four/game";
import fourShell from "./four/shell/game";
import hearts from "./hearts/game";
import { pointsIn, turnOf } from "./hearts/rules";
import { advise } from "./klondike/advice";
import klondike from "./klondike/game";
import lab from "./lab/game";
import { search } from "./lantern/bot";
import { TOUR } from "./lantern/demo";
import lantern from "./lantern/game";
import orchard from "./orchard/game";
import { KINDS } from "./orchard/state";
import { choose } from "./pinball/bot";
import pinball from "./pinball/game";
import { moonIsLit } from "./pinball/scoring";
import sokoban from "./sokoban/game";
import { LEVELS } from "./sokoban/levels";
import { prove } from "./sokoban/proof";

/** Each gives its game, still running. */
export const MOMENTS: Readonly<Record<string, () => Promise<Pick<App, "model" | "hash" | "stop">>>> = {
  async dice() {
    const app = await dice.headless({ seed: 3 });
    await app.walk([{ intent: "roll" }, { intent: "roll" }, { intent: "roll" }]);
    return app;
  },
  async sokoban() {
    const app = await sokoban.headless();
    const index = LEVELS.findIndex(({ title }) => title === "The Cloister");
    const level = LEVELS[index];
    const proof = level && (await prove(level));
    if (proof?.status !== "solved") throw new Error("The Cloister is gone, or can't be solved.");
    await app.walk([{ intent: "pick", payload: { shelf: "ours", index } }, ...proof.route.slice(0, -18)]);
    return app;
  },
  async four() {
    const app = await four.headless();
    await app.walk([..."3324421533546122"].map((column) => ({ intent: "drop", payload: Number(column) })));
    const { columns, moves } = app.state.player;
    await app.stop();
    const position = { columns: [...columns], moves };
    return fourShell.headless({
      player: { rival: "friend", match: { id: "shown", opener: "red", position, winner: null } },
    });
  },
  async deck() {
    const app = await deck.headless({ seed: 9 });
    const { legal } = app.flow.gate;
    const hasFullHand = () => legal().some(({ intent }) => intent === "play") && app.state.session.hand.length >= 5;
    for (let move = 0; move < 45 || !hasFullHand(); move++) await app.walk([bestOf(app.state.session, legal())]);
    return app;
  },
  async klondike() {
    const app = await klondike.headless();
    for (let move = 0; move < 44; move++) {
      const advice = advise(app.state.session.table) ?? "draw";
      await app.walk([advice === "draw" ? { intent: "draw" } : { intent: "move", payload: advice }]);
    }
    return app;
  },
  async hearts() {
    const app = await hearts.headless({ seed: 5 });
    const telling = (): boolean => {
      const { trick, tricks } = app.state.session;
      return tricks.length < 4 && trick.cards.length === 3 && turnOf(trick) === "south" && pointsIn(trick.cards) >= 13;
    };
    while (!telling()) await app.walk(app.flow.gate.legal().slice(-1));
    return app;
  },
  async orchard() {
    const player = { coins: 4e14, plots: Array(9).fill(null), upgrades: { press: 3, well: 2, bees: 1 } };
    const app = await orchard.headless({ now: Date.now(), player });
    await app.walk([{ intent: "claim" }, { intent: "close" }]);
    for (const [plot, level] of [25, 16, 22, 12, 18, 15, 3, 6, 9].entries()) {
      await app.walk([{ intent: "plant", payload: { plot, kind: KINDS[plot % KINDS.length] ?? "apple" } }]);
      await app.walk(Array(level - 1).fill({ intent: "tend", payload: { plot } }));
    }
    return app;
  },
  async lantern() {
    const app: App<typeof lantern> = await lantern.headless({ seed: 7 });
    await app.walk([{ intent: "begin" }]);
    const goals = TOUR.slice(0, 3);
    for (const goal of goals) {
      const { moves = [] } = search(app.sim.fork(), goal);
      const played = goal === goals.at(-1) ? moves.slice(0, moves.length * 0.45) : moves;
      for (const { input, ticks } of played) await app.walk([{ input, ticks }]);
    }
    return app;
  },
  async pinball() {
    const app = await pinball.headless({ seed: 0 });
    await app.walk([{ intent: "start" }]);
    const telling = (): boolean => {
      const { session } = app.sim;
      const last = session.hits.at(-1);
      return (
        moonIsLit(session) &&
        !!last?.id.startsWith("bumper") &&
        session.clock - last.at > 0.1 &&
        session.clock - session.news.at > 2
      );
    };
    while (!telling()) for (const [input, ticks] of choose(app.sim)) await app.walk([{ input, ticks }]);
    return app;
  },
  async arena() {
    const seats = Object.fromEntries(SEATS.map((seat, seed) => [seat, penguinBot("gentle", seed)]));
    const app = await arena.start({ now: 0, seats });
    while (app.sim.session.clock < 78) app.time.step(17);
    return app;
  },
  lab: () => lab.headless(),
};
