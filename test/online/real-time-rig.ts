// A sim with all that can happen in mid-round, and screens that play it on the fake network.
import { expect } from "bun:test";
import { defineGame, defineSim, defineState, hint, schedule, type } from "restpoint";
import { replay, simBot } from "restpoint/verify";
import { createNetwork } from "./network";

const SEATS = ["a", "b", "c"];
const runner = () => ({ x: 0, shouts: 0 });
const state = defineState({
  player: { cheers: [], bells: 0, over: false },
  session: { runners: { a: runner(), b: runner(), c: runner() }, luck: 0, extra: {} },
});
const { defineNode, defineFlow } = state;
const done = { done: type() };
const nodeOf = (work) =>
  defineNode({
    outcomes: done,
    run(context) {
      work(context);
      return context.out.done();
    },
  });

/** Runners go left and right and shout, until somebody answers `finish`. `more` runs after each step. */
export function fieldOf(more = (_session, _context) => {}) {
  const sim = defineSim({
    step(session, context) {
      for (const seat of SEATS) {
        const [own, input] = [session.runners[seat], context.input.of(seat)];
        own.x += input.axis("left", "right");
        if (!input.pressed("shout")) continue;
        context.emit(hint("shout", { seat, count: ++own.shouts }));
        session.luck += context.rng.stream("luck").int(100) * own.x;
      }
      more(session, context);
    },
  });
  const answers = {
    cheer: nodeOf(({ player, session }) => player.cheers.push(session.runners.a.x)),
    wind: nodeOf(({ fx, now }) => fx(schedule(now + 1500, { id: "bell" }))),
    finish: nodeOf(({ player }) => Object.assign(player, { over: true })),
  };
  return defineGame({
    ...{ id: "field", state, seats: SEATS, minSeats: 2, secrets: {} },
    flow: defineFlow("main", {
      nodes: {
        run: defineNode({ rest: true, outcomes: { ...done, pause: type() }, inbox: ["done"], sim }),
        paused: defineNode({ rest: true, outcomes: { resume: type() } }),
      },
      start: "run",
      edges: { run: { done: "run", pause: "paused" }, paused: { resume: "run" } },
      anywhere: { answers, events: { elapsed: nodeOf(({ player }) => player.bells++) } },
    }),
    result: ({ player }) => (player.over ? "over" : undefined),
  });
}

/** A match of two people that has begun. Each screen draws 60 frames a second, and holds what its `keys` gives. */
export async function kickOff({ game = fieldOf(), speeds = [1, 1], bots = 0, ...options } = {}) {
  const bot = () => simBot(() => ["left"]);
  const network = createNetwork({ games: [{ game, bot }], ...options });
  const { clock } = network;
  const screens = [];

  /** `speed` is that of its clock. `send` puts any message on its socket, and `heard` counts the characters that came. */
  async function arrive(enter, speed = 1) {
    const screen = { keys: () => [], hidden: false, deaf: false, mute: false, hints: [], heard: 0 };
    const wrap = (transport) => ({
      ...transport,
      ticks: () => transport.ticks() * speed,
      open(url, protocols, heard, closed) {
        const hear = (text) => {
          screen.heard += text.length;
          if (!screen.deaf) heard(text);
        };
        const socket = transport.open(url, protocols, hear, closed);
        screen.send = (message) => socket.send(JSON.stringify(message));
        return { ...socket, send: (text) => screen.mute || socket.send(text) };
      },
    });
    screen.client = await clock.finish(network.guest("Guest", undefined, wrap));
    screen.enter = async (how) => {
      screen.match = await clock.finish(how(screen.client));
      screen.sim = screen.match.sim;
      screen.match.on("hint", ({ payload }) => screen.hints.push(payload));
    };
    await screen.enter(enter);
    screens.push(screen);
    return screen;
  }

  const ann = await arrive((client) => client.create(game), speeds[0]);
  const { code } = ann.match;
  const bo = await arrive((client) => client.join(game, code), speeds[1]);
  await clock.finish(ann.match.start({ bots }));
  (function frame() {
    for (const screen of screens) if (!screen.hidden) screen.sim.frame(screen.keys);
    network.trace.length = 0;
    clock.after(1000 / 60, frame);
  })();

  return {
    ...{ network, clock, game, code, ann, bo, arrive },
    /** Keys that change at random, about once in so many ticks. */
    mash(every = 12) {
      let held = [];
      return () => {
        if (network.random() * every < 1) held = ["left", "right", "shout"].filter(() => network.random() < 0.4);
        return held;
      };
    },
    /** How many records the match has. */
    stored: () => network.records(code).length,
    /** Ends the match, and checks that its recording leads to what each screen has. Gives that state. */
    async finish({ repairs = 0, errors = 0 } = {}) {
      expect(await clock.finish(ann.match.answer({ intent: "finish" }))).toEqual({ ok: true });
      const open = screens.filter(({ match }) => match.connection !== "closed");
      await clock.until(() => open.every(({ match }) => match.status === "finished"));
      const app = await replay(game, await clock.finish(ann.match.recording()));
      for (const { match } of open) expect(match.state).toEqual(app.seenBy("a"));
      expect(screens.reduce((sum, { sim }) => sum + sim.stats.repairs, 0)).toBe(repairs);
      expect(network.errors).toHaveLength(errors);
      return ann.match.state;
    },
  };
}

/** Plays so many ticks at this round trip, with jitter and stalls. Every hash must agree, and the match must replay. */
export async function soak(trip: number, ticks: number): Promise<void> {
  const faults = { latency: trip * 0.4, jitter: trip * 0.2, stall: 0.001, stallTime: 1500 };
  const { ann, bo, arrive, clock, code, game, mash, finish } = await kickOff({ seed: trip + 1, faults, bots: 1 });
  const watcher = await arrive((client) => client.watch(game, code));
  [ann.keys, bo.keys] = [mash(), mash(30)];
  await clock.until(() => ann.sim.confirmedTick >= ticks, ticks * 20);
  await finish();
  for (const { sim } of [ann, bo, watcher]) {
    expect(sim.stats.checks).toBeGreaterThan(ticks / 70);
    expect(sim.stats.deepest).toBeLessThanOrEqual(30);
  }
}
