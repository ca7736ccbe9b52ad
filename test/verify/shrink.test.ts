// Long failures. The invariant is asked once a move, so its calls count the work of shrinking.
import { expect, test } from "bun:test";
import { schedule } from "restpoint";
import { fuzz, replay } from "restpoint/verify";
import { actions } from "./small-games";

const oneOf = (options, run) => ({ options: () => options, run });
const idle = () => {};
/** So many answers that none comes often, and each must be cut by itself. */
const MANY = [...Array(200).keys()];

async function shrunk(game, holds, options = {}) {
  let calls = 0;
  const invariant = ({ player }) => ++calls > 0 && holds(player);
  const result = await fuzz(game, { runs: 1, moves: 10_000, invariant, ...options });
  expect(holds((await replay(game, result.recording)).state.player)).toBe(false);
  return { acts: result.acts, work: calls / result.acts.length };
}

test("a failure that needs many answers keeps just those, for work in step with their number", async () => {
  const up = oneOf([1, 2, 3, 4, 5], ({ player }, _) => player.n++);
  const game = actions({ n: 0, junk: 0 }, { up, idle, fiddle: ({ player }) => player.junk++ });
  const { acts, work } = await shrunk(game, ({ n }) => n < 120);
  expect(acts.map(({ intent }) => intent)).toEqual(Array(120).fill("up"));
  expect(work).toBeLessThan(110);
}, 30_000);

test("detours are cut all at once, also where a counter keeps the states apart", async () => {
  for (const counts of [0, 1]) {
    const go = oneOf([1, 1, -1], ({ player }, by) => {
      player.n = (player.n + by + 1000) % 1000;
      player.moves += counts;
      player.far ||= player.n === 100;
    });
    const { acts, work } = await shrunk(actions({ n: 0, moves: 0, far: false }, { go }), ({ far }) => !far);
    expect(acts).toEqual(Array(100).fill({ intent: "go", payload: 1 }));
    expect(work).toBeLessThan(60);
  }
}, 30_000);

test("the waits of a long failure stay, one between two answers", async () => {
  const sow = {
    when: ({ player }) => !player.sown,
    run({ player, fx, now }) {
      player.sown = true;
      fx(schedule(now + 500));
    },
  };
  const elapsed = ({ player }) => Object.assign(player, { n: player.n + 1, sown: false });
  const game = actions({ n: 0, sown: false }, { sow }, { events: { elapsed } });
  const { acts, work } = await shrunk(game, ({ n }) => n < 25);
  expect(acts.map(({ intent }) => intent ?? "wait").join()).toBe(Array(25).fill("sow,wait").join());
  expect(work).toBeLessThan(200);
}, 30_000);

test("no act of a long failure can be left out, with an undo, draws, or a start of its own", async () => {
  const roll = oneOf(MANY, ({ player, rng }, pick) => {
    player.n += rng.stream("dice").range(0, pick % 3);
    player.rolls++;
    player.kept++;
  });
  const game = actions({ n: 0, rolls: 0, kept: 0 }, { roll }, { undo: { keep: ["kept"] } });
  const holds = ({ n, rolls, kept }) => n < 40 || kept - rolls < 12;
  const start = { seed: 5, player: { n: 5 } };
  const { acts } = await shrunk(game, holds, start);
  expect(acts.length).toBeGreaterThan(40);
  for (const index of acts.keys()) {
    const app = await game.headless(start);
    const held = acts.toSpliced(index, 1).every((act) => app.flow.gate.answer(act) && holds(app.state.player));
    expect([index, held]).toEqual([index, true]);
    await app.stop();
  }
}, 30_000);

test("a long failure shrinks though the states on its way can't be restored", async () => {
  let found = false;
  const validate = (value) => (found && value.n > 0 ? { issues: [{ message: "too many" }] } : { value });
  const schema = { session: { "~standard": { version: 1, vendor: "test", validate } } };
  const add = oneOf(MANY, ({ player, session }, pick) => {
    player.n += Number(pick % 4 > 0);
    session.n++;
  });
  const invariant = ({ player }) => {
    found ||= player.n >= 50;
    return player.n < 50;
  };
  const { acts, kind } = await fuzz(actions({ n: 0 }, { add }, { schema }), { runs: 1, moves: 1000, invariant });
  expect([kind, acts.length]).toEqual(["invariant", 50]);
}, 30_000);
