import { describe, expect, test } from "bun:test";
import { fieldOf, kickOff } from "./real-time-rig";

const holding =
  (...actions) =>
  () =>
    actions;
const xOf = ({ sim }, seat) => sim.session.runners[seat].x;

/** How far the ticks and a seat's runner go in the next second, as `screen` sees it. */
async function nextSecond({ clock }, screen, seat) {
  const [tick, x] = [screen.sim.confirmedTick, xOf(screen, seat)];
  await clock.pass(1000);
  const tens = (value) => Math.round(value / 10) * 10 + 0;
  return { ticks: tens(screen.sim.confirmedTick - tick), moved: tens(xOf(screen, seat) - x) };
}

describe("a client that is no longer heard from", () => {
  test.each([[{ hidden: true }], [{ deaf: true, mute: true }]])(
    "stalls nobody and lets go of its keys: %j",
    async (how) => {
      const rig = await kickOff();
      const { ann, bo, clock } = rig;
      bo.keys = holding("right");
      await clock.pass(1000);
      Object.assign(bo, how);
      await clock.pass(2200);
      expect(await nextSecond(rig, ann, "b")).toEqual({ ticks: 60, moved: 0 });
      Object.assign(bo, { hidden: false, deaf: false, mute: false });
      await clock.pass(700);
      expect(await nextSecond(rig, ann, "b")).toEqual({ ticks: 60, moved: 60 });
      await rig.finish();
    },
  );

  test("lets go at once if its socket closes, and a bot stands in until it is back", async () => {
    const rig = await kickOff({ limits: { standInAfter: 3000 } });
    const { ann, bo, clock, game, code } = rig;
    bo.keys = holding("right");
    await clock.pass(1000);
    bo.match.close();
    await clock.pass(200);
    expect(await nextSecond(rig, ann, "b")).toEqual({ ticks: 60, moved: 0 });
    await clock.pass(2500);
    expect(await nextSecond(rig, ann, "b")).toEqual({ ticks: 60, moved: -60 });
    await bo.enter((client) => client.join(game, code));
    await clock.pass(300);
    expect(await nextSecond(rig, ann, "b")).toEqual({ ticks: 60, moved: 60 });
    await rig.finish();
  });
});

test("a second window that holds nothing doesn't fight the first", async () => {
  const rig = await kickOff();
  const { ann, bo, clock, game, code } = rig;
  await rig.arrive(() => bo.client.join(game, code));
  await clock.pass(500);
  bo.keys = holding("right", "shout");
  await clock.pass(3000);
  expect(ann.sim.session.runners.b.shouts).toBe(1);
});

describe("a client that sends what it likes", () => {
  test("can't change a tick that has run, or one far ahead, or another seat", async () => {
    const { ann, bo, arrive, clock, game, code, finish } = await kickOff();
    const watcher = await arrive((client) => client.watch(game, code));
    await clock.pass(3000);
    bo.hidden = true;
    // One of these is the present round.
    for (let round = 0; round < 10; round++) bo.send([round, 0, "right", "a:right"]);
    watcher.send([1, 0, "right"]);
    await clock.pass(200);
    expect([xOf(ann, "a"), xOf(ann, "b") > 0 && xOf(ann, "b") < 15]).toEqual([0, true]);
    for (let i = 0; i < 1000; i++) bo.send([i % 10, 1e12 + i, ...(i % 2 ? ["shout"] : [])]);
    await clock.pass(5000);
    const { runners } = (await finish()).session;
    expect([runners.a.x, runners.c.x, runners.b.shouts > 0 && runners.b.shouts <= 31]).toEqual([0, 0, true]);
  });

  test.each([
    ["refused answers", (n) => ({ t: "answer", n, intent: "nothing", again: true })],
    ["requests for the state", () => ["state"]],
    ["inputs with ever new names", (n) => [1, 0, `name ${n}`, ...(n % 2 ? ["shout"] : [])]],
  ])("adds little to the disk and to the others' downloads with %s", async (_, messageOf) => {
    const rig = await kickOff();
    const { ann, bo, clock, stored } = rig;
    await clock.pass(1000);
    const before = [stored(), ann.heard, bo.heard];
    for (let n = 1; n <= 1500; n++) {
      bo.send(messageOf(n));
      await clock.pass(1000 / 150);
    }
    expect(bo.match.connection).toBe("online");
    expect(stored() - before[0]).toBeLessThanOrEqual(21);
    expect(ann.heard - before[1]).toBeLessThan(35_000);
    expect((await nextSecond(rig, ann, "a")).ticks).toBe(60);
    await rig.finish();
  });
});

describe("in mid-round", () => {
  test("a spectator arrives between two commits, catches up, and hears only what is new", async () => {
    const rig = await kickOff({ faults: { latency: 40 } });
    const { ann, clock, game, code } = rig;
    await clock.pass(2050);
    ann.keys = holding("right", "shout");
    await clock.pass(500);
    const watcher = await rig.arrive((client) => client.watch(game, code));
    await clock.pass(300);
    expect(await nextSecond(rig, watcher, "a")).toEqual({ ticks: 60, moved: 60 });
    rig.bo.keys = holding("shout");
    await clock.pass(500);
    expect([watcher.hints, watcher.sim.stats.checks > 1]).toEqual([[{ seat: "b", count: 1 }], true]);
    await rig.finish();
  });

  test("the ticks stand still while only a spectator is there", async () => {
    const rig = await kickOff();
    const { ann, bo, clock, game, code } = rig;
    const watcher = await rig.arrive((client) => client.watch(game, code));
    await clock.pass(1500);
    for (const { match } of [ann, bo]) match.close();
    await clock.pass(200);
    expect((await nextSecond(rig, watcher, "a")).ticks).toBe(0);
    ann.keys = holding("right");
    await ann.enter((client) => client.join(game, code));
    await clock.pass(500);
    expect(await nextSecond(rig, watcher, "a")).toEqual({ ticks: 60, moved: 60 });
    await rig.finish();
  });

  test("an answer sees the newest ticks, and neither it nor a timer breaks a held key", async () => {
    const rig = await kickOff();
    const { ann, bo, clock } = rig;
    ann.keys = holding("right", "shout");
    await clock.pass(1700);
    const x = xOf(ann, "a");
    for (const intent of ["cheer", "wind"]) expect((await clock.finish(bo.match.answer({ intent }))).ok).toBe(true);
    for (let i = 0; i < 2; i++) expect(await nextSecond(rig, bo, "a")).toEqual({ ticks: 60, moved: 60 });
    const { player, session } = await rig.finish();
    expect([player.bells, session.runners.a.shouts, Math.abs(player.cheers[0] - x) < 6]).toEqual([1, 1, true]);
    expect(bo.hints).toHaveLength(1);
  });

  test.each([50, 3000])("a rest node with no sim stops the ticks for its %d ms, and play goes on", async (ms) => {
    const rig = await kickOff();
    const { ann, bo, clock } = rig;
    ann.keys = holding("right");
    await clock.pass(1700);
    await clock.finish(bo.match.answer({ intent: "pause" }));
    const x = xOf(bo, "a");
    await clock.pass(ms);
    expect([ann.match.state.path, xOf(ann, "a"), x > 90]).toEqual(["paused", x, true]);
    await clock.finish(bo.match.answer({ intent: "resume" }));
    await clock.pass(300);
    expect(await nextSecond(rig, bo, "a")).toEqual({ ticks: 60, moved: 60 });
    await rig.finish();
  });

  test("a client whose state was tampered with is put right, even if its request is lost and a move comes first", async () => {
    const rig = await kickOff({ faults: { latency: 40 } });
    const { ann, bo, clock } = rig;
    await clock.pass(500);
    for (const repairs of [1, 2]) {
      // Until its next frame, a client that has just been sent the state shows its confirmed ticks.
      bo.hidden = true;
      bo.send(["state"]);
      await clock.pass(1200);
      bo.sim.session.runners.b.x = 1000;
      Object.assign(bo, { hidden: false, mute: repairs === 2 });
      await clock.until(() => bo.sim.stats.repairs === repairs, 1200);
      bo.mute = false;
      if (repairs === 2) void ann.match.answer({ intent: "cheer" });
      await clock.pass(1500);
      expect([xOf(bo, "b"), (await nextSecond(rig, bo, "b")).ticks]).toEqual([0, 60]);
    }
    await rig.finish({ repairs: 2 });
  });
});

describe("the server", () => {
  test.each([
    ["goes on from its last commit after a crash", 60, 70],
    ["commits before a clean stop", 99, 105],
  ])("%s", async (name, least, most) => {
    const rig = await kickOff();
    const { ann, bo, clock, network } = rig;
    ann.keys = holding("right");
    await clock.until(() => ann.sim.confirmedTick >= 99);
    if (name.includes("clean")) await clock.finish(network.servers[0].hub.stop());
    network.servers[0].crash();
    await clock.until(() => ann.match.connection === "lost");
    await clock.until(() => ann.match.connection === "online");
    expect(ann.sim.confirmedTick).toBeWithin(least, most);
    await clock.until(() => bo.match.connection === "online");
    await clock.pass(300);
    expect(await nextSecond(rig, bo, "a")).toEqual({ ticks: 60, moved: 60 });
    await rig.finish();
  });

  test("gets no further than its last commit while the disk is full, and then goes on", async () => {
    const rig = await kickOff();
    const { ann, bo, clock, network } = rig;
    ann.keys = holding("right");
    await clock.pass(1500);
    network.faults.full = 1;
    await clock.pass(10_000);
    expect([ann.sim.confirmedTick < 130, network.counts.full < 15]).toEqual([true, true]);
    network.faults.full = 0;
    await clock.pass(2000);
    expect(await nextSecond(rig, bo, "a")).toEqual({ ticks: 60, moved: 60 });
    await rig.finish();
  });

  test.each([1, 2, 3, 4])(
    "and its clients agree through crashes, cuts and a failing disk, with seed %d",
    async (seed) => {
      const { ann, bo, clock, network, mash, finish } = await kickOff({ seed, bots: 1 });
      const calm = { ...network.faults };
      const storm = { jitter: 80, drop: 0.001, repeat: 0.01, cut: 0.001, crash: 0.001, diskTime: 40, stallTime: 2000 };
      Object.assign(network.faults, storm, { crashDuring: 0.02, crashAfter: 0.02, full: 0.03 });
      [ann.keys, bo.keys] = [mash(), mash()];
      for (let i = 0; i < 30; i++) {
        void bo.match.answer({ intent: i % 3 ? "cheer" : "wind" });
        await clock.pass(2100);
      }
      Object.assign(network.faults, calm);
      await clock.finish(bo.match.synced());
      await clock.pass(3000);
      expect(ann.sim.confirmedTick).toBeGreaterThan(1000);
      await finish();
    },
  );
});

describe("a sim that throws", () => {
  const game = fieldOf((_, { input }) => {
    if (input.of("b").held("boom")) throw new Error("Boom.");
  });

  test("harms only its own match, which tries again later", async () => {
    const rig = await kickOff({ game });
    const { ann, bo, clock, network, stored } = rig;
    const [other] = await network.sitDown(game, 2);
    await clock.pass(1000);
    const [records, tick] = [stored(), other.sim.confirmedTick];
    bo.keys = holding("boom");
    await clock.pass(10_000);
    expect(other.sim.confirmedTick - tick).toBeWithin(595, 605);
    expect([network.errors[0].message, network.errors.length < 4, stored() - records < 4]).toEqual([
      "Boom.",
      true,
      true,
    ]);
    bo.keys = holding();
    await clock.pass(6000);
    expect((await nextSecond(rig, ann, "a")).ticks).toBe(60);
  });

  test("only in a guess costs no repair", async () => {
    const rig = await kickOff({ game });
    const { bo, clock } = rig;
    await clock.pass(1000);
    Object.assign(bo, { mute: true, keys: holding("boom") });
    await clock.pass(100);
    bo.keys = holding();
    await clock.pass(2500);
    bo.mute = false;
    expect((await nextSecond(rig, bo, "a")).ticks).toBe(60);
    await rig.finish();
  });
});
