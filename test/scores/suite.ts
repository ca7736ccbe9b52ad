// What scores must do on any database.
import { afterAll, beforeAll, beforeEach, expect, setSystemTime, test } from "bun:test";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { memoryStorage } from "restpoint";
import { openScores } from "restpoint/online";
import { type Server, serve } from "restpoint/server";
import darts, { busyFile } from "./games/darts";
import sprint from "./games/sprint";

const DAY = 86_400_000;
const games = ["darts", "sprint"].map((name) => join(import.meta.dir, `games/${name}.ts`));
const throws = (...points) => points.map((payload) => ({ intent: "throw", payload }));
const STOP = { intent: "stop" };

/** `database` gives the one that two servers share. */
export function scoresSuite(database: () => string | Promise<string>) {
  let one: Server;
  let two: Server;
  let now = 20_000 * DAY;
  function pass(ms) {
    now += ms;
    setSystemTime(now);
  }

  beforeAll(async () => {
    pass(0);
    const options = { games, database: await database(), port: 0, log() {} };
    [one, two] = [await serve(options), await serve(options)];
  });
  // Each test has a day, and so a board, of its own.
  beforeEach(() => pass(3 * DAY - (now % DAY) + 1000));
  afterAll(async () => {
    setSystemTime();
    await Promise.all([one?.stop(), two?.stop()]);
  });

  /** A device. While it is `cut`, a run doesn't get through; while it is `deaf`, the verdict doesn't. */
  function device(name, { game = darts, server = one, token = null, storage = memoryStorage() } = {}) {
    const line = { cut: false, deaf: false };
    const transport = {
      ticks: () => now,
      after: () => () => {},
      async fetch(url, init) {
        if (line.cut) throw new Error("No network.");
        const response = await fetch(url, init);
        if (line.deaf) throw new Error("No answer.");
        return response;
      },
    };
    const scores = openScores(game, { url: server.url, name, token, storage, transport });
    async function play(run, route, pace = 200) {
      const app = await game.headless({ ...run.options, effects: { advert: () => 50, judge: () => 7 } });
      for (const step of route) {
        pass(pace);
        await app.walk([step]);
      }
      await app.stop();
      return app;
    }
    async function finish(route, pace?) {
      const run = await scores.begin();
      await play(run, route, pace);
      while (run.status === "sending") await scores.sendKept();
      return run;
    }
    /** A finished run's recording, which the server hasn't seen. */
    async function record(route) {
      const run = await scores.begin();
      line.cut = true;
      await play(run, route);
      while (run.status === "sending") await scores.sendKept();
      line.cut = false;
      return structuredClone(run.recording());
    }
    const reload = () => device(name, { game, server, storage, token: scores.token });
    return { scores, line, play, finish, record, reload };
  }

  const refusal = (reason, words) => ({ ok: false, reason, message: expect.stringContaining(words) });

  test("two processes that are asked at once give one start for a day, and another for the next", async () => {
    async function startOn(server) {
      const { scores, play } = device("Ada", { server });
      return (await play(await scores.begin(), [])).state;
    }
    const [first, second] = await Promise.all([startOn(one), startOn(two)]);
    expect(second).toEqual(first);
    pass(DAY);
    expect(await startOn(two)).not.toEqual(first);
  });

  test("a board has each player's best, with equal moves and scores sharing a rank", async () => {
    const [ada, bo, cy] = [device("Ada"), device("Bo & 'co'", { server: two }), device("Cy")];
    expect((await ada.finish([...throws(1), STOP])).verdict).toEqual({ ok: true, score: 1, best: 1, rank: 1 });
    await ada.finish([...throws(3, 3), STOP]);
    expect((await ada.finish([...throws(2), STOP])).verdict).toEqual({ ok: true, score: 2, best: 6, rank: 1 });
    expect((await bo.finish([...throws(3, 3), STOP])).verdict).toMatchObject({ ok: true, rank: 1 });
    await cy.finish([...throws(3, 3), { intent: "undo" }, STOP]);
    await cy.scores.rename("Cyd");
    await expect(cy.scores.rename("<b>Cy")).rejects.toThrow("markup");
    expect(await cy.scores.board({ top: 2 })).toMatchObject({
      players: 3,
      top: [
        { rank: 1, name: "Ada", score: 6, mine: false },
        { rank: 1, name: "Bo & 'co'", score: 6, mine: false },
      ],
      own: { rank: 3, name: "Cyd", score: 2, mine: true },
    });
  });

  test("an edited recording is refused, and what isn't an input counts for nothing", async () => {
    const { scores, record } = device("Ada");
    async function edited(edit) {
      const recording = await record([...throws(1, 1), STOP]);
      edit(recording.inputs, recording);
      return scores.send(recording);
    }
    expect(await edited((inputs) => (inputs[1].payload = 99))).toEqual(
      refusal("edited", "Step 2 of the recording is refused: the rules"),
    );
    expect(await edited((inputs) => (inputs[1].payload = 3))).toEqual(refusal("edited", "not what was played"));
    expect(await edited((inputs) => inputs.pop())).toEqual(refusal("edited", "stops before"));
    expect(await edited((inputs) => inputs.push(inputs[3]))).toEqual(refusal("edited", "over already"));
    expect(await edited((inputs) => (inputs[2] = null))).toEqual(
      refusal("edited", "Step 3 of the recording is malformed"),
    );
    expect(await edited((inputs) => (inputs[2].now -= 300))).toEqual(refusal("time", "backwards"));
    expect(await scores.board()).toMatchObject({ players: 0, own: null });
    const padded = await edited((inputs, recording) => {
      Object.assign(recording, { score: 900, seed: 1, start: { session: { points: 900 } } });
      inputs[1].patches = [{ op: "replace", path: ["session", "points"], value: 900 }];
      inputs[0].chance = [[1, 2, 3, 4]];
    });
    expect(padded).toMatchObject({ ok: true, score: 2 });
  });

  test("a recording is refused from another player, game or day, and on another ticket", async () => {
    const [ada, bo] = [device("Ada"), device("Bo")];
    const { ticket } = await bo.record([STOP]);
    const recording = await ada.record([...throws(3), STOP]);
    expect(await bo.scores.send(recording)).toEqual(refusal("foreign", "another player"));
    expect(await bo.scores.send({ ...recording, ticket })).toEqual(refusal("edited", "not what was played"));
    expect(await ada.scores.send({ ...recording, game: "sprint" })).toEqual(refusal("foreign", "another game"));
    expect(await ada.scores.send({ ...recording, day: recording.day + 1 })).toEqual(refusal("foreign", "another day"));
    expect(await ada.scores.send({ ...recording, ticket: "none" })).toEqual(refusal("foreign", "no ticket"));
    expect(await ada.scores.send({ ...recording, version: 0 })).toEqual(refusal("outdated", "rules have changed"));
    expect(await ada.scores.send(recording)).toMatchObject({ ok: true, score: 3 });
  });

  test("a run that two processes get at once counts once", async () => {
    const ada = device("Ada");
    const recording = await ada.record([...throws(3), STOP]);
    const other = device("Ada", { server: two, token: ada.scores.token });
    const verdicts = await Promise.all([ada.scores.send(recording), other.scores.send(recording)]);
    expect(verdicts.filter(({ ok }) => !ok)).toEqual([refusal("repeated", "counted already")]);
    expect(await ada.scores.board()).toMatchObject({ players: 1, own: { score: 3 } });
  });

  test("a run can't claim less time than is possible, or more than has passed, or dodge a timer", async () => {
    const { scores, finish, record } = device("Ada");
    expect((await finish([...throws(3, 3), STOP], 50)).verdict).toEqual(refusal("time", "less time"));
    expect((await finish([{ advance: 60_000 }, STOP])).verdict).toEqual(refusal("time", "more time"));
    const recording = await record([...throws(3), STOP]);
    pass(4_000_000);
    recording.inputs[2].now += 4_000_000;
    expect(await scores.send(recording)).toEqual(refusal("edited", "an event was due"));
    expect((await finish([...throws(2), { advance: 0 }], 2_000_000)).verdict).toMatchObject({ ok: true, score: 2 });
  });

  test("a sim's ticks take their time", async () => {
    const { finish } = device("Ada", { game: sprint });
    const race = Array(4).fill({ ticks: 25, input: ["run"] });
    expect((await finish(race, 2500)).verdict).toMatchObject({ ok: true, score: 10_000 });
    expect((await finish(race, 1000)).verdict).toEqual(refusal("time", "more ticks"));
  });

  test("posts and effects' results are taken only where the game trusts them", async () => {
    const { finish } = device("Ada");
    const trusted = await finish([{ post: { type: "cheer" } }, { intent: "judge" }, STOP]);
    expect(trusted.verdict).toMatchObject({ ok: true, score: 7 });
    expect((await finish([{ post: { type: "gift" } }, STOP])).verdict).toEqual(refusal("untrusted", '"gift"'));
    expect((await finish([{ intent: "advert" }, STOP])).verdict).toEqual(refusal("untrusted", '"advert"'));
  });

  test("a run of more than 4,000 steps goes on after a reload with no network, undo and all", async () => {
    const before = device("Ada");
    await before.play(await before.scores.begin(), throws(...Array(4200).fill(1)));
    pass(600_000);
    const { scores, line, play } = before.reload();
    line.cut = true;
    const run = await scores.resume();
    line.cut = false;
    await play(run, [{ intent: "undo" }, ...throws(3), STOP]);
    while (run.status === "sending") await scores.sendKept();
    expect(run.verdict).toMatchObject({ ok: true, score: 4201 });
    expect(await scores.resume()).toBeUndefined();
  });

  test("a run that is resumed elsewhere goes stale", async () => {
    const first = device("Ada");
    const run = await first.scores.begin();
    await first.reload().scores.resume();
    expect(run.status).toBe("stale");
  });

  test("a run that couldn't be sent is sent the next day, for its own day, even if a verdict is lost", async () => {
    const before = device("Ada");
    const { day } = await before.record([...throws(2), STOP]);
    expect(before.scores.run?.status).toBe("kept");
    pass(DAY);
    const { scores, line } = before.reload();
    await scores.begin();
    line.deaf = true;
    expect(await scores.sendKept()).toEqual({ verdicts: [], left: 1 });
    line.deaf = false;
    expect(await scores.sendKept()).toEqual({ verdicts: [refusal("repeated", "counted")], left: 0 });
    expect(await scores.sendKept()).toEqual({ verdicts: [], left: 0 });
    expect([(await scores.board({ day })).own?.score, (await scores.board()).own]).toEqual([2, null]);
  });

  test("a day closes after the next, and its board goes after thirty", async () => {
    const { scores, finish, record } = device("Ada");
    const { day } = await finish([STOP]);
    const recording = await record([STOP]);
    pass(2 * DAY);
    expect(await scores.send(recording)).toEqual(refusal("expired", "closed"));
    pass(27 * DAY);
    expect((await scores.board({ day })).players).toBe(1);
    pass(DAY);
    expect((await scores.board({ day })).players).toBe(0);
  });

  test("a replay is held to its limits, and one that never ends holds nothing up", async () => {
    const { scores, record } = device("Ada");
    const recording = await record([{ intent: "hang" }, STOP]);
    const sent = (inputs) => scores.send({ ...recording, inputs });
    expect(await sent(Array(5001).fill(0))).toEqual(refusal("limit", "5000 steps"));
    expect(await sent(["x".repeat(600_000)])).toEqual(refusal("limit", "600000 characters"));
    const hanging = scores.send(recording);
    expect(await Promise.race([hanging, scores.board()])).toMatchObject({ players: 0 });
    await expect(hanging).rejects.toMatchObject({ code: "limit" });
    expect(await sent([JSON.parse(`${"[".repeat(99)}${"]".repeat(99)}`)])).toEqual(refusal("limit", "nested"));
    expect(await sent([])).toMatchObject({ reason: "edited" });
    await expect(sent([])).rejects.toThrow("checked too often");
  });

  test("a run whose replay overruns is kept and ranked later, however often it overruns", async () => {
    const [ada, bo] = [device("Ada"), device("Bo", { server: two })];
    for (const { record } of [ada, bo]) await record([...throws(3), { intent: "dawdle" }, STOP]);
    const kept = { verdicts: [], left: 1 };
    writeFileSync(busyFile(process.pid), "");
    try {
      expect(await Promise.all([ada.scores.sendKept(), bo.scores.sendKept()])).toEqual([kept, kept]);
      expect(await bo.scores.sendKept()).toEqual(kept);
      expect(await bo.scores.sendKept()).toEqual(kept);
    } finally {
      rmSync(busyFile(process.pid));
    }
    expect(await ada.scores.sendKept()).toEqual({ verdicts: [{ ok: true, score: 3, best: 3, rank: 1 }], left: 0 });
    expect(await bo.scores.sendKept()).toEqual(kept);
    pass(3_600_000);
    expect(await bo.scores.sendKept()).toEqual({ verdicts: [{ ok: true, score: 3, best: 3, rank: 1 }], left: 0 });
  });
}
