// A release is built, its game is edited, and `verify` and `build` judge the update.
import { afterAll, beforeAll, expect, test } from "bun:test";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const ROOT = join(import.meta.dir, "../..");
const home = mkdtempSync(join(tmpdir(), "kept-"));
mkdirSync(join(home, "node_modules"));
symlinkSync(ROOT, join(home, "node_modules/restpoint"));
afterAll(() => rmSync(home, { recursive: true }));

const FARM = `import { defineGame, defineState, schedule, type } from "restpoint";
const state = defineState({ player: { money: 0, energy: 3, plots: [], bag: { rope: 1 }, stats: { won: 0 } } });
const home = state.defineNode({
  rest: true,
  outcomes: { plant: type(), reap: type(), visit: type(), refill: type() },
  inbox: ["refill"],
  answers: {
    plant: { when: ({ player }) => player.energy > 0 && player.plots.length < 3, run: ({ player, fx, now }) => {
      player.energy--;
      player.plots.push({ size: 1 });
      fx(schedule(now + 1000, { type: "refill" }));
    } },
    reap: { run: ({ player }) => {
      player.money += player.plots.pop()?.size ?? 0;
      player.stats.won++;
    } },
  },
});
const rested = state.defineNode({ outcomes: { done: type() }, run: ({ player, out }) => (player.energy++, out.done()) });
const shop = state.defineNode({ rest: true, outcomes: { leave: type() } });
const edges = { home: { visit: "shop", refill: "rested" }, rested: { done: "home" }, shop: { leave: "home" } };
const flow = state.defineFlow("main", { nodes: { home, rested, shop }, start: "home", edges });
export default defineGame({ id: "farm", state, flow });`;

function run(...args) {
  const command = [process.execPath, join(ROOT, "src/cli/bin.ts"), ...args];
  const { exitCode, stdout, stderr } = Bun.spawnSync(command, { cwd: home });
  return { code: exitCode, out: `${stdout}${stderr}` };
}

const savesOf = (name) => readdirSync(join(home, name, "saves")).sort();
const step = (up) => ['id: "farm"', `id: "farm", version: 2, migrations: [{ from: 1, up: ${up} }]`];
let count = 0;

/** A copy of the first release, with its saves and these replacements. */
function update(...edits) {
  const name = `update-${count++}`;
  mkdirSync(join(home, name));
  if (existsSync(join(home, "update-0/saves")))
    cpSync(join(home, "update-0/saves"), join(home, name, "saves"), { recursive: true });
  writeFileSync(
    join(home, name, "game.ts"),
    edits.reduce((text, [from, to]) => text.replaceAll(from, to), FARM),
  );
  return name;
}

beforeAll(() => {
  const name = update();
  expect(run("build", name, "--draft")).toMatchObject({ code: 0 });
  expect(existsSync(join(home, name, "saves"))).toBe(false);
  expect(run("build", name)).toEqual({ code: 0, out: expect.stringMatching(/Kept \d saves as saves\/build-1-/) });
}, 60_000);

test("an update that would give a secret away doesn't ship", () => {
  const hiding = (path) => ["state, flow }", `state, flow, secrets: { "${path}": false } }`];
  const name = update(hiding("player.bag"));
  expect(run("build", name).code).toBe(0);
  function release(up) {
    const edits = [hiding("player.sack"), ["bag:", "sack:"], step(up)];
    writeFileSync(
      join(home, name, "game.ts"),
      edits.reduce((text, [from, to]) => text.replaceAll(from, to), FARM),
    );
    return run("build", name);
  }
  expect(release("({ player }) => ({ player: { ...player, sack: player.bag } })")).toEqual({
    code: 1,
    out: expect.stringContaining('"player.bag", which was a secret'),
  });
  expect(release("({ player: { bag, ...kept } }) => ({ player: { ...kept, sack: bag } })").code).toBe(0);
}, 60_000);

test("a build keeps a save of each rest node, and adds none until the shape changes", () => {
  expect(savesOf("update-0").join()).toMatch(/-home\.json.*-shop\.json/);
  const name = update(["1000", "700"], ["energy: 3", "energy: 5"]);
  expect(run("build", name).code).toBe(0);
  expect(savesOf(name)).toEqual(savesOf("update-0"));
}, 60_000);

test.each([
  ["a timer's type is renamed", [["refill", "recharge"]], 'type "refill", which no rest node takes'],
  ["a list's items get a field", [["size: 1", "size: 1, water: 2"]], '"player.plots[].water"'],
  ["a field is renamed", [["money", "coins"]], '"player.money"'],
  ["an inner field is renamed", [["won", "wins"]], '"player.stats.won"'],
  [
    "a node fails",
    [
      ["money: 0", "money: []"],
      [/player.money \+= .*/g, "player.money.push(1);"],
    ],
    'Node "home" failed',
  ],
])(
  "verify and build fail when %s",
  (_, edits, cause) => {
    const name = update(...edits);
    for (const args of [
      ["verify", name, "--only", "saves"],
      ["build", name],
    ]) {
      const { code, out } = run(...args);
      expect([code, out]).toEqual([1, expect.stringContaining(cause)]);
      expect(out).toMatch(/migration.*If no player ever got the build that kept saves\/build-1-/s);
    }
    expect([savesOf(name), existsSync(join(home, name, "dist"))]).toEqual([savesOf("update-0"), false]);
  },
  60_000,
);

test.each([
  [
    "added and optional fields, and a bag with other starting keys",
    [
      ["rope: 1", "torch: 1"],
      ["money: 0", "money: 0, gems: 0"],
      ["{ size: 1 }", "player.energy ? { size: 1 } : { size: 1, last: true }"],
    ],
  ],
  [
    "a migration for each change",
    [
      ["money", "coins"],
      ["refill", "recharge"],
      ["size: 1", "size: 1, water: 2"],
      step(`({ player: { money, plots, ...kept }, timers }) => ({
        player: { ...kept, coins: money, plots: plots.map((plot) => ({ ...plot, water: 2 })) },
        timers: timers.map((timer) => ({ ...timer, type: "recharge" })),
      })`),
    ],
  ],
])(
  "an update with %s ships, and keeps saves of its own",
  (_, edits) => {
    const name = update(...edits);
    expect(run("build", name)).toEqual({ code: 0, out: expect.stringContaining("saves/build-2-") });
    expect(run("verify", name, "--only", "saves")).toMatchObject({ code: 0 });
  },
  60_000,
);
