import { expect, test } from "bun:test";
import { defineSim, type } from "restpoint";
import { defineNode, gameOf, say } from "../flow/builders";

const picking = (rule, more = {}) => {
  const home = defineNode({
    rest: true,
    outcomes: { pick: type() },
    answers: { pick: { ...rule, run() {} } },
    ...more,
  });
  return gameOf({ nodes: { home }, start: "home", edges: { home: {} } }).headless();
};

test("a long list of options is judged rightly however often it is asked, and after its rule changes it in place", async () => {
  const cells = Array.from({ length: 100 }, (_, x) => ({ x, y: 0 }));
  const app = await picking({ options: () => cells });
  const taken = () => Array.from({ length: 110 }, (_, x) => x).filter((x) => say(app, "pick", { y: 0, x }).ok);
  expect(taken()).toEqual(cells.map(({ x }) => x));
  expect(say(app, "pick", { x: "5", y: 0 })).toMatchObject({ reason: "refused" });
  cells.splice(0, 10);
  cells.push({ x: 105, y: 0 });
  expect(taken()).toEqual(cells.map(({ x }) => x));
  expect(say(app, "pick")).toMatchObject({ reason: "refused" });
});

test("`can` and `legal` see a sim's latest tick, as `answer` does, and commit nothing", async () => {
  const sim = defineSim({ step: (session) => void session.moves++ });
  const app = await picking({ when: ({ session }) => session.moves === 3 }, { sim });
  const { gate } = app.flow;
  app.sim.step([], 3);
  expect([gate.can({ intent: "pick" }).ok, gate.legal(), app.state.session.moves]).toEqual([
    true,
    [{ intent: "pick" }],
    0,
  ]);
  expect(say(app, "pick").ok).toBe(true);
  app.sim.step([], 1);
  expect([gate.can({ intent: "pick" }).ok, gate.legal(), say(app, "pick").ok]).toEqual([false, [], false]);
});

test("asking about each of many options lists them once, and again after a move or a wait", async () => {
  let listings = 0;
  const home = defineNode({
    rest: true,
    outcomes: { pick: type() },
    answers: {
      pick: {
        options({ player, now }) {
          listings++;
          return Array.from({ length: 100 }, (_, i) => ({ cell: i + player.coins + now }));
        },
        run: ({ player }) => void player.coins++,
      },
    },
  });
  const app = await gameOf({ nodes: { home }, start: "home", edges: { home: {} } }).headless({ player: { coins: 0 } });
  const cells = Array.from({ length: 120 }, (_, cell) => cell);
  const open = () => cells.filter((cell) => app.flow.gate.can({ intent: "pick", payload: { cell } }).ok);
  expect([open(), listings]).toEqual([cells.slice(0, 100), 1]);
  say(app, "pick", { cell: 5 });
  expect(open()).toEqual(cells.slice(1, 101));
  app.clock.advance(3);
  expect([open(), listings]).toEqual([cells.slice(4, 104), 4]);
});
