// What stands between a game and its players: the checks of a build with any bundler, and those of `verify`.
import { afterAll, expect, test } from "bun:test";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { bundleForWorkers } from "../../src/cli/build/worker";
import { bundleGame } from "../../src/cli/bundle/bundle";
import { sourceOf } from "../../src/cli/create/source";
import { packageOf } from "../../src/cli/create/tooling";
import { hashRules } from "../../src/server/rules-hash";

const ROOT = join(import.meta.dir, "../..");
const home = mkdtempSync(join(tmpdir(), "release-"));
mkdirSync(join(home, "node_modules"));
symlinkSync(ROOT, join(home, "node_modules/restpoint"));
afterAll(() => rmSync(home, { recursive: true }));

function write(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(home, folder, name)), { recursive: true });
    writeFileSync(join(home, folder, name), text);
  }
}

function run(...args) {
  const command = [process.execPath, join(ROOT, "src/cli/bin.ts"), ...args];
  const { exitCode, stdout, stderr } = Bun.spawnSync(command, { cwd: home });
  return { code: exitCode, out: `${stdout}${stderr}` };
}

const says = (code, text) => ({ code, out: expect.stringContaining(text) });

const gameOf = (nodes, edges = "{}", start = "home") => `
import { defineEffect, defineGame, defineSim, defineState, type } from "restpoint";
const state = defineState({ player: { money: 0 }, session: { a: { x: 0 }, b: { x: 0 } } });
const { defineNode, defineFlow } = state;
const ad = defineEffect("ad", { payload: type(), result: type() });
const flow = defineFlow("main", { nodes: { ${nodes} }, start: "${start}", edges: ${edges} });
export default defineGame({ id: "shop", state, flow });`;

const SHOP = gameOf(
  "home: defineNode({ rest: true, answers: { earn: { run: ({ player }) => void player.money++ } } })",
);

test("with another bundler, a build keeps saves, and a forgotten migration stops it before it bundles", () => {
  expect(packageOf("react", "shop", "1").scripts.build).toBe('restpoint build src --with "vite build"');
  write("src", { "game.ts": SHOP });
  expect(run("verify", "src", "--only", "saves")).toEqual(says(0, "nothing in src/saves/"));
  expect(run("build", "src", "--with", "exit 3")).toEqual(says(1, "`exit 3` failed"));
  expect(run("build", "src", "--with", "echo bundled", "--draft")).toEqual(says(0, "bundled"));
  expect(run("build", "src", "--with", "echo bundled", "--zip").code).toBe(2);
  expect(readdirSync(join(home, "src"))).toEqual(["game.ts"]);
  expect(run("build", "src", "--with", "echo bundled")).toEqual(says(0, "Kept"));
  expect(readdirSync(join(home, "src")).sort()).toEqual(["game.ts", "saves"]);

  write("src", { "game.ts": SHOP.replaceAll("money", "coins") });
  expect(run("build", "src", "--with", "mkdir shipped")).toEqual(says(1, "player.money"));
  write("src", { "game.ts": SHOP.replace('start: "home"', 'start: "nowhere"') });
  expect(run("build", "src", "--with", "mkdir shipped")).toEqual(says(1, "nowhere"));
  expect(existsSync(join(home, "shipped"))).toBe(false);
});

test("a build shows the leak check's warnings, and only a draft passes if that check doesn't finish", () => {
  const game = SHOP.replace("b: { x: 0 }", "b: []").replace(
    "flow });",
    'flow, secrets: { "session.b.*.x": false } });',
  );
  write("hidden", { "game.ts": game });
  const build = (...more) => run("build", "hidden", "--with", "exit 0", ...more);
  expect(build()).toEqual(says(0, 'The check for leaks warns: The secret "session.b.*.x" never matched'));
  write("hidden", { "verify.ts": 'throw new Error("Broken.");' });
  expect(build()).toEqual(says(1, "The check for leaks didn't finish"));
  expect(build("--draft")).toEqual(says(0, "The check for leaks didn't finish"));
});

test("with no verify.ts, play goes on past an effect that has no stand-in", () => {
  const nodes = (limit) => `
    home: defineNode({ rest: true, checkpoint: true, outcomes: { watch: type() }, answers: { earn: { run({ player }) {
      if (++player.money > ${limit}) throw new Error("The till is full.");
    } } } }),
    watch: defineNode({ outcomes: { done: type() }, run: async ({ fx, out }) => (await fx(ad()), out.done()) })`;
  const edges = '{ home: { watch: "watch" }, watch: { done: "home" } }';
  write("advert", { "game.ts": gameOf(nodes(1000), edges) });
  const { checks, ok } = JSON.parse(run("verify", "advert", "--runs", "5", "--json").out);
  const played = { status: "passed", message: expect.stringContaining('Warning: Effect "ad" has no stand-in') };
  expect([ok, checks[1], checks[2]]).toMatchObject([true, played, played]);

  write("advert", { "game.ts": gameOf(nodes(20), edges) });
  expect(run("verify", "advert", "--only", "fuzz")).toEqual(says(1, "The till is full."));
  write("advert", { "game.ts": gameOf(nodes(1000), edges, "watch") });
  expect(run("verify", "advert", "--only", "fuzz")).toEqual(says(1, "can't start without a stand-in"));
});

test("verify fails a sim that puts one object in two places", () => {
  const sim = (b) => `home: defineNode({ rest: true, sim: defineSim({ step(session) {
    session.a = { x: session.a.x + 1 };
    session.b = ${b};
  } }) })`;
  write("sim", { "game.ts": gameOf(sim("session.a")) });
  expect(run("verify", "sim", "--only", "fuzz", "--runs", "3")).toEqual(says(1, "session.b is in two places"));
  write("sim", { "game.ts": gameOf(sim("{ ...session.a }")) });
  expect(run("verify", "sim", "--only", "fuzz", "--runs", "3").code).toBe(0);
});

test("a file that is imported with ?raw is its text, in Bun and in each of our bundles", async () => {
  const imports = `import map from "./assets/town.tmx?raw"; import tiles from "./assets/tiles.tsx?raw";
    if (!map.startsWith("<map") || !tiles.startsWith("<tileset")) throw new Error(map + tiles);`;
  const texts = { "assets/town.tmx": "<map of-the-town/>", "assets/tiles.tsx": "<tileset of-the-town/>" };
  write("raw", { "game.ts": imports + SHOP, ...texts });
  const folder = join(home, "raw");
  expect(run("verify", "raw", "--only", "graph").code).toBe(0);
  const bundles = [await bundleForWorkers(folder, 'export { default } from "./game";')];
  for (const mode of ["development", "production", "single-file"]) {
    const { html, files } = await bundleGame(folder, { mode });
    const scripts = [...files].filter(([name]) => name.endsWith(".js"));
    bundles.push(html + (await Promise.all(scripts.map(([, file]) => file.text()))).join());
  }
  for (const bundle of bundles) for (const text of Object.values(texts)) expect(bundle.includes(text)).toBe(true);
  const before = hashRules(join(folder, "game.ts"));
  write("raw", { "assets/tiles.tsx": "<tileset/>" });
  expect(hashRules(join(folder, "game.ts"))).not.toBe(before);
  rmSync(join(folder, "assets/town.tmx"));
  expect((await bundleGame(folder, { mode: "development" })).problems).toContain("town.tmx?raw");
});

test("a new game's copy of restpoint has no `prepare` script for npm to warn of", async () => {
  const manifest = JSON.stringify({ name: "restpoint", scripts: { prepare: "tsc", test: "bun test" } });
  const packed = new Bun.Archive({ "package/package.json": manifest, "package/dist/a.js": "1" }, { compress: "gzip" });
  write("packed", { "restpoint.tgz": await packed.bytes() });
  const files = await new Bun.Archive((await sourceOf(join(home, "packed/restpoint.tgz"))).tarball).files();
  expect((await files.get("package/package.json").json()).scripts).toEqual({ test: "bun test" });
  expect(await files.get("package/dist/a.js").text()).toBe("1");
});
