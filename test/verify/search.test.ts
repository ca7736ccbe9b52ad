import { describe, expect, test } from "bun:test";
import * as fc from "fast-check";
import { defineEffect, schedule, type } from "restpoint";
import { explore, solve } from "restpoint/verify";
import { buildGame, plans } from "../properties/random-game";
import { actions, ticking, worker } from "./small-games";

const ask = defineEffect("ask", { result: type() });
const never = () => false;
const reaches = (n) => (state) => state.player.n === n;
const hop = (by, top) => ({ when: ({ player }) => player.n + by <= top, run: ({ player }) => (player.n += by) });
const ladder = (top) => actions({ n: 0 }, { one: hop(1, top), five: hop(5, top) });
const intents = ({ route }) => route.map(({ intent }) => intent);
const tryAsking = ({ fx, player }) => fx(ask()).then((n) => (player.n = n), never);

describe("solve", () => {
  test("keeps a move that only reorders keys, and refuses a Map in place of an empty object", async () => {
    const requeue = ({ player }) => {
      delete player.line.a;
      player.line.a = 1;
    };
    const queue = actions({ line: { a: 1, b: 1 } }, { requeue: { run: requeue } });
    const goal = ({ player }) => Object.keys(player.line)[0] === "b";
    expect(intents(await solve(queue, { goal }))).toEqual(["requeue"]);
    const swapped = actions({ bag: {} }, { swap: { run: ({ player }) => (player.bag = new Map()) } });
    expect((await solve(swapped, { goal: never })).reason).toContain("a Map at player.bag");
  });

  test("gives the shortest route, which a real app plays", async () => {
    const result = await solve(ladder(20), { goal: reaches(11) });
    expect(intents(result).sort()).toEqual(["five", "five", "one"]);
    const app = await ladder(20).headless();
    await app.walk(result.route);
    expect(app.state.player.n).toBe(11);
    expect(await solve(ladder(20), { goal: reaches(21) })).toMatchObject({ status: "unsolvable", states: 21 });
  });

  test("A* is as short as breadth first under any heuristic that never guesses too high", async () => {
    const guesses = fc.array(fc.integer({ min: -100, max: 100 }), { minLength: 31, maxLength: 31 });
    const distance = (left) => (left < 0 ? Infinity : Math.floor(left / 5) + (left % 5));
    const property = fc.asyncProperty(guesses, fc.nat(30), async (shares, n) => {
      const heuristic = ({ player }) => Math.min(distance(n - player.n), shares[player.n] / 10);
      expect((await solve(ladder(30), { goal: reaches(n), heuristic })).route).toHaveLength(distance(n));
    });
    await fc.assert(property, { seed: 1, numRuns: 30 });
  });

  test("`without` bans an intent, here or anywhere, and refuses a name that is none", async () => {
    expect((await solve(ladder(9), { goal: reaches(5), without: ["five"] })).route).toHaveLength(5);
    expect((await solve(ladder(9), { goal: reaches(4), without: ["home.one"] })).status).toBe("unsolvable");
    const counter = worker(({ player }) => (player.n = 1));
    expect((await solve(counter, { goal: reaches(1), without: ["work.done"] })).status).toBe("unsolvable");
    await expect(solve(ladder(9), { goal: never, without: ["fly"] })).rejects.toMatchObject({ code: "bad-argument" });
  });

  test("`without` bans a timer that is taken from anywhere", async () => {
    const plant = { when: ({ player }) => player.n === 0, run: ({ fx, player }) => fx(schedule(++player.n)) };
    const farm = actions({ n: 0 }, { plant }, { events: { elapsed: ({ player }) => (player.n = 9) } });
    expect((await solve(farm, { goal: reaches(9) })).status).toBe("solved");
    expect((await solve(farm, { goal: reaches(9), without: ["elapsed"] })).status).toBe("unsolvable");
  });

  test("waiting for a timer is a move, also where a rule opens at that moment", async () => {
    const plant = {
      when: ({ player }) => player.ripe === 0,
      run: ({ fx, now, player }) => {
        player.ripe = now + 500;
        fx(schedule(player.ripe));
      },
    };
    const pick = {
      when: ({ player, now }) => player.ripe > 0 && now >= player.ripe,
      run: ({ player }) => (player.n = 1),
    };
    const game = actions({ n: 0, ripe: 0 }, { plant, pick }, { events: { elapsed() {} } });
    const { route } = await solve(game, { goal: reaches(1) });
    expect(route).toMatchObject([{ intent: "plant" }, { advance: 500 }, { intent: "pick" }]);
    expect((await solve(game, { goal: never, waits: [] })).status).toBe("unsolvable");
  });

  test("async bodies are searched, on their stand-ins", async () => {
    const result = await solve(worker(tryAsking), { goal: reaches(7), effects: { ask: async () => 7 } });
    expect(intents(result)).toEqual(["go"]);
  });

  const doubts = {
    'node "work" failed': () => worker(({ player }) => player.no.such),
    NaN: () => worker(({ player }) => (player.n = Number.NaN)),
    "has a sim": () => ticking(() => {}),
    'effect "ask" has no stand-in': () => worker(tryAsking),
    "no stand-in in": () =>
      worker(
        (context) => {
          if (context.player.n > 0) return undefined;
          context.player.n = 1;
          return tryAsking(context);
        },
        { n: 0 },
        { opens: true },
      ),
    "can't be listed": () => actions({ n: 0 }, { set: ({ player }, n) => (player.n = n) }),
    "its rule threw": () => actions({ n: 0 }, { go: { when: ({ player }) => player.no.such, run() {} } }),
    "Add `waits: []`": () => actions({ n: 0 }, { go: { when: ({ now }) => now > 9000, run() {} } }),
    'the event "paid"': () => actions({ n: 0 }, { idle() {} }, { events: { paid: ({ player }) => (player.n = 9) } }),
    "clone(CONSTANT)": (DECK = [1, 2, 3]) =>
      worker(({ player }) => {
        player.deck = DECK;
        player.deck.pop();
      }),
  };
  test.each(Object.keys(doubts))(
    "nothing is proved, and nobody is called stuck, where the reason says: %s",
    async (why) => {
      const game = doubts[why]();
      expect(await solve(game, { goal: reaches(9) })).toMatchObject({
        status: "gave-up",
        reason: expect.stringContaining(why),
      });
      const { complete, softlocks } = await explore(game, { goal: reaches(9) });
      expect(complete).toBe(false);
      expect(softlocks).toEqual([]);
    },
  );

  test("an event from outside can be left out of a proof", async () => {
    const result = await solve(doubts['the event "paid"'](), { goal: reaches(9), without: ["paid"] });
    expect(result.status).toBe("unsolvable");
  });

  test("a counter that keeps states apart is named, and a key merges them", async () => {
    const step = (by) => (context) => {
      context.player.n = (context.player.n + by) % 4;
      context.player.turns++;
    };
    const game = actions({ n: 0, turns: 0 }, { left: step(3), right: step(1) });
    const { status, reason, states } = await solve(game, { goal: never, limits: { states: 200 } });
    expect([status, states]).toEqual(["gave-up", 200]);
    expect(reason).toContain("differ only in player.turns don't");
    expect(await solve(game, { goal: never, key: ({ player }) => player.n })).toMatchObject({
      status: "unsolvable",
      states: 4,
    });
  });

  test("many counters of one object are named together", async () => {
    const seats = ["a", "b", "c", "d", "e", "f"];
    const pick = (seat) => [seat, ({ player }) => void player.picks[seat]++];
    const picks = Object.fromEntries(seats.map((seat) => [seat, 0]));
    const game = actions({ picks }, Object.fromEntries(seats.map(pick)));
    const { reason } = await solve(game, { goal: never, limits: { states: 200 } });
    expect(reason).toContain("differ only in player.picks.* don't");
  });

  test("time, memory and an abort each end a search, even in a body that never returns", async () => {
    const endless = worker(({ player }) => player.n++);
    const hung = worker(() => new Promise(() => {}));
    for (const game of [endless, hung])
      expect((await solve(game, { goal: never, limits: { time: 20 } })).reason).toContain("20 ms");
    expect((await solve(endless, { goal: never, limits: { memory: 1 } })).reason).toContain("memory");
    const controller = new AbortController();
    const onProgress = () => controller.abort();
    expect((await solve(endless, { goal: never, signal: controller.signal, onProgress })).reason).toContain("aborted");
  });

  test("an async goal is refused, and not taken for a met one", async () => {
    for (const search of [solve, explore])
      await expect(search(ladder(3), { goal: async () => false })).rejects.toMatchObject({ code: "bad-argument" });
  });
});

describe("explore", () => {
  test("asks a rule about each of many answers only a few times", async () => {
    let asked = 0;
    const all = Array.from({ length: 300 }, (_, i) => i + 1);
    const pick = { options: () => all, when: (_, n) => ++asked > 0 && n > 0, run: ({ player }, n) => (player.n += n) };
    const { states } = await explore(actions({ n: 0 }, { pick }), { depth: 1, goal: never });
    expect(states).toBe(301);
    expect(asked).toBeLessThan(5 * all.length);
  });

  test("counts the published positions of tic-tac-toe", async () => {
    const lines = ["012", "345", "678", "036", "147", "258", "048", "246"].map((line) => [...line]);
    const won = (cells) => lines.some(([a, b, c]) => cells[a] && cells[a] === cells[b] && cells[a] === cells[c]);
    const mark = {
      options: ({ player: { cells } }) => (won(cells) ? [] : [...cells.keys()].filter((cell) => !cells[cell])),
      run: ({ player: { cells } }, cell) => (cells[cell] = 1 + (cells.filter(Boolean).length % 2)),
    };
    const game = actions({ cells: Array(9).fill(0) }, { mark });
    const statesByDepth = [1, 9, 72, 252, 756, 1260, 1520, 1140, 390, 78];
    expect(await explore(game)).toMatchObject({ states: 5478, complete: true, statesByDepth });
    expect(await explore(game, { depth: 2 })).toMatchObject({ statesByDepth: [1, 9, 72], complete: false });
  });

  test("a map of keys and abilities is completable, never stuck, and needs each ability", async () => {
    const items = { attic: "swim", pond: "dash", ledge: "unlock" };
    const ways = ["walk hall attic", "swim hall pond", "dash pond ledge", "unlock hall vault"].map((way) =>
      way.split(" "),
    );
    const mapOf = (oneWay) => {
      const all = [...ways, ...ways.map(([how, from, to]) => [how, to, from]), ...oneWay];
      const travel = (how) => ({
        options: ({ player: { room, has } }) =>
          all.flatMap(([by, from, to]) => (by === how && has[how] && from === room ? to : [])),
        run({ player }, room) {
          player.room = room;
          if (items[room]) player.has[items[room]] = true;
        },
      });
      const has = { walk: true, swim: false, dash: false, unlock: false };
      return actions({ room: "hall", has }, Object.fromEntries(Object.keys(has).map((how) => [how, travel(how)])));
    };
    const goal = ({ player }) => player.room === "vault";
    const sound = await explore(mapOf([]), { goal });
    expect(sound).toMatchObject({ complete: true, softlocks: [], failures: [] });
    expect(sound.goal.route).toHaveLength(7);
    for (const ability of Object.values(items))
      expect((await solve(mapOf([]), { goal, without: [ability] })).status).toBe("unsolvable");
    const { softlocks } = await explore(mapOf([["walk", "hall", "pond"]]), { goal });
    expect(softlocks[0].route).toEqual([{ at: "home", intent: "walk", payload: "pond" }]);
  });

  test("a state that a limit left unexpanded is no softlock", async () => {
    for (const cut of [{ depth: 2 }, { limits: { states: 5 } }])
      expect(await explore(ladder(40), { goal: reaches(40), ...cut })).toMatchObject({
        complete: false,
        softlocks: [],
      });
  });

  test("broken invariants, failed nodes and uncovered edges come with their shortest routes", async () => {
    const { failures } = await explore(ladder(9), { invariant: ({ player }) => player.n !== 6 || "Six." });
    expect(failures).toMatchObject([{ kind: "invariant", message: "Six.", route: [{}, {}] }]);
    const failing = await explore(worker(({ player }) => player.no.such));
    expect(failing.failures).toMatchObject([{ kind: "node", route: [{ intent: "go" }] }]);
    const { uncoveredEdges } = await explore(worker(never), { without: ["go"] });
    expect(uncoveredEdges).toEqual([
      { node: "home", outcome: "go", route: [] },
      { node: "work", outcome: "done" },
    ]);
  });

  test("search and play reach the same states", async () => {
    const DEPTH = 3;
    const textOf = (path, { player, session, timers }, now) => JSON.stringify([path, player, session, timers, now]);
    const property = fc.asyncProperty(plans, async (plan) => {
      const game = buildGame(plan);
      const searched = new Set();
      const invariant = (state) => void searched.add(textOf(state.path, state, state.now));
      const { failures } = await explore(game, { depth: DEPTH, invariant });
      const played = new Set();
      const visit = async (route) => {
        const app = await game.headless();
        await app.walk(route);
        const now = app.clock.now();
        played.add(textOf(app.state.path, app.bookmark(), now));
        const timer = app.clock.timers().find(({ at }) => at > now);
        const moves = [...app.flow.gate.legal(), ...(timer ? [{ advance: timer.at - now }] : [])];
        await app.stop();
        if (route.length < DEPTH) for (const move of moves) await visit([...route, move]);
      };
      await visit([]);
      expect(failures).toEqual([]);
      expect(searched).toEqual(played);
    });
    await fc.assert(property, { seed: 6, numRuns: 12 });
  }, 30_000);
});
