import { afterAll, afterEach, expect, test } from "bun:test";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { connect } from "restpoint/online";
import { listen, notFound } from "../../src/cli/serve/loopback";
import { hostMatches } from "../../src/cli/serve/matches";
import { hostedSwapWith, hostedSwap as swap } from "../match/swap";
import { playOut, until, useServers } from "../online/table";

const ROOT = join(import.meta.dir, "../..");
const SWAP = JSON.stringify(join(ROOT, "test/match/swap"));
const GAME = `export { hostedSwap as default } from ${SWAP};`;
const PAGE = "<!doctype html><title>Swap</title><p>Swap</p>";
const { start } = useServers();
// Inside the project, so that the games can import "restpoint".
const home = mkdtempSync(join(ROOT, "test/cli/.serve-"));
const cleanUps = [];
afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});
afterAll(() => rmSync(home, { recursive: true }));

function folderOf(files) {
  const folder = mkdtempSync(join(home, "game-"));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(join(folder, name, ".."), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

function run(...args) {
  const child = Bun.spawn([process.execPath, join(ROOT, "src/cli/bin.ts"), ...args], {
    env: { ...Bun.env, PORT: "0" },
    stderr: "pipe",
  });
  cleanUps.push(() => child.kill() ?? child.exited);
  const printed = { out: "", err: "" };
  const read = async (stream, key) => {
    for await (const chunk of stream) printed[key] += Buffer.from(chunk);
  };
  const ended = Promise.all([child.exited, read(child.stdout, "out"), read(child.stderr, "err")]);
  return { child, printed, ended: ended.then(([code]) => code) };
}

async function eventually(holds) {
  while (!(await holds())) await Bun.sleep(20);
}

async function running(...args) {
  const command = run(...args);
  const address = () => /Play at (\S+)\//.exec(command.printed.out + command.printed.err)?.[1];
  await eventually(() => address() || command.child.exitCode !== null);
  expect(address(), command.printed.err).toBeDefined();
  const url = address();
  async function guest(options = {}) {
    const client = await connect(url, options);
    cleanUps.push(client.close);
    return client;
  }
  return { ...command, url, guest };
}

async function playAgainstBots(client, game = swap) {
  const match = await client.create(game);
  await match.start();
  await playOut(match, ["pass", "play"]);
  return match;
}

test("serve hosts a folder with its accounts, reports its health and metrics, and logs no secret", async () => {
  const folder = folderOf({
    "game.ts": GAME,
    "bots.ts": `export default () => ({ answer({ world }) { throw new Error("hand " + JSON.stringify(world.session)); } });`,
    "server.ts": `export default {
      authenticate: (request) => request.headers.get("authorization") === "Bearer sesame" ? { id: "id-4711" } : undefined,
      limits: { openMatches: 1 },
    };`,
    "dist/index.html": PAGE,
  });
  const server = await running("serve", folder, "--origin", "https://friend.example/");
  expect(await (await fetch(server.url)).text()).toBe(PAGE);
  expect(await (await fetch(`${server.url}/restpoint/health`)).json()).toEqual({ ok: true });
  await expect(server.guest()).rejects.toMatchObject({ code: "not-allowed" });
  const from = (origin) => fetch(`${server.url}/restpoint/hello`, { method: "OPTIONS", headers: { origin } });
  expect((await from("https://friend.example")).status).toBe(204);
  expect((await from("https://other.example")).status).toBe(403);
  const client = await server.guest({ name: "Zenobia", token: "sesame" });
  const { code } = await playAgainstBots(client);
  await client.create(swap);
  await expect(client.create(swap)).rejects.toMatchObject({ code: "limit" });

  const metrics = await fetch(`${server.url}/restpoint/metrics`);
  expect(metrics.headers.get("content-type")).toStartWith("text/plain; version=0.0.4");
  const text = await metrics.text();
  expect(text).toMatch(/^restpoint_sockets 2$/m);
  expect(text).toMatch(/^restpoint_append_seconds_count [1-9]/m);
  expect(text).toMatch(/^restpoint_failures_total\{what="bot"\} [1-9]/m);

  server.child.kill("SIGTERM");
  expect(await server.ended).toBe(0);
  const lines = server.printed.out.trim().split("\n");
  const events = lines.map((line) => JSON.parse(line).event);
  expect([...new Set(events)]).toEqual(["listening", "bot-failed", "stopped"]);
  for (const secret of ["sesame", "Zenobia", "id-4711", "deck", code])
    expect(server.printed.out + server.printed.err + text).not.toContain(secret);
  expect(existsSync(join(folder, "data/matches.db"))).toBe(true);
});

test("serve builds a game without seats, serves it as a site, and stops on SIGINT", async () => {
  const folder = folderOf({
    "game.ts": `export { default } from ${JSON.stringify(join(ROOT, "examples/dice/game"))};`,
    "assets/tree-blossoms.bin": "0123456789",
  });
  const server = await running("serve", folder);
  const get = (path, headers = {}) => fetch(`${server.url}/${path}`, { headers });
  const names = readdirSync(join(folder, "dist"));
  const script = names.find((name) => /-\w{8}\.js$/.test(name));
  for (const encoding of ["br", "gzip"]) {
    const response = await fetch(`${server.url}/${script}`, {
      headers: { "accept-encoding": encoding },
      decompress: false,
    });
    expect(response.headers.get("content-encoding")).toBe(encoding);
    expect(response.headers.get("cache-control")).toContain("immutable");
  }
  expect(await (await get(script)).text()).toBe(await Bun.file(join(folder, "dist", script)).text());
  for (const path of ["", "restpoint-sw.js", "assets/tree-blossoms.bin"]) {
    const { headers } = await get(path);
    expect(headers.get("cache-control")).toBe("no-cache");
    expect((await get(path, { "if-none-match": headers.get("etag") })).status).toBe(304);
  }
  expect(await (await get("assets/tree-blossoms.bin", { range: "bytes=2-4" })).text()).toBe("234");
  for (const path of ["game.ts", "..%2fgame.ts", ".restpoint-build", "%"]) expect((await get(path)).status).toBe(404);
  expect((await get("restpoint/health")).status).toBe(200);
  server.child.kill("SIGINT");
  expect(await server.ended).toBe(0);
  expect(readdirSync(folder).sort()).toEqual(["assets", "dist", "game.ts"]);
});

test.each([
  ["must be a whole number", {}, ["--port", "x"]],
  ["with no path", {}, ["--origin", "example.com"]],
  ["must be a function that takes a seat", { "bots.ts": "export default 1;" }, []],
  ["limit", { "server.ts": "export default { limit: {} };" }, []],
  [
    "no `secrets`",
    { "game.ts": `import { hostedSwapWith } from ${SWAP}; export default hostedSwapWith({ secrets: undefined });` },
    [],
  ],
])("serve refuses plainly: %s", async (words, files, flags) => {
  const { printed, ended } = run("serve", folderOf({ "game.ts": GAME, ...files, "dist/index.html": PAGE }), ...flags);
  expect(await ended).toBe(2);
  expect(printed.err).toContain(words);
  expect(printed.err).not.toMatch(/^\s+at /m);
});

test("a bot that loops for ever is killed, and holds up no other match", async () => {
  const folder = folderOf({
    "game.ts": GAME,
    "bots.ts": `import { writeFileSync } from "node:fs";
      import { randomBot } from "restpoint/verify";
      export default () => ({ answer(turn) {
        if (turn.world.session.limit !== 0 || turn.at.path !== "playing") return randomBot().answer(turn);
        writeFileSync(import.meta.dir + "/pid", String(process.pid));
        for (;;);
      } });`,
  });
  const server = await start([folder], { limits: { botTime: 5000 } });
  const stuck = await (await server.guest()).create(swap, { setup: { limit: 0 } });
  await stuck.start();
  void playOut(stuck, ["pass", "play"]);
  const pidFile = () => Bun.file(join(folder, "pid"));
  await eventually(() => pidFile().size > 0);
  const pid = Number(await pidFile().text());
  expect((await playAgainstBots(await server.guest())).status).toBe("finished");
  expect(stuck.state.session.table).toHaveLength(1);
  expect(server.logs.map(({ event }) => event)).toEqual(["listening"]);

  await until(stuck, () => stuck.state.session.table.length > 1);
  expect(server.logs.at(-1)).toMatchObject({ event: "bot-failed", error: { code: "timed-out" } });
  await eventually(() => {
    try {
      return !process.kill(pid, 0);
    } catch {
      return true;
    }
  });
});

test("a bot in another process keeps its pause, and the passages that it has remembered by", async () => {
  const folder = folderOf({
    "game.ts": `import { hostedSwapWith } from ${SWAP}; export default hostedSwapWith({ minSeats: 3 });`,
    "bots.ts": `import { appendFileSync } from "node:fs";
      import { defineBot } from "restpoint/verify";
      const met = new WeakSet();
      const bot = defineBot(({ legal }) => legal[0], { pause: 300 });
      export default () => ({ answer(turn) {
        const row = [turn.trail.length, turn.trail.filter((each) => met.has(each)).length, Date.now()];
        appendFileSync(import.meta.dir + "/turns", JSON.stringify(row) + ",");
        for (const each of turn.trail) met.add(each);
        return bot.answer(turn);
      } });`,
  });
  const server = await start([join(folder, "game.ts")]);
  await playAgainstBots(await server.guest(), hostedSwapWith({ minSeats: 3 }));
  const turns = JSON.parse(`[${(await Bun.file(join(folder, "turns")).text()).slice(0, -1)}]`);
  const [[before, , asked], [length, met, askedNext]] = turns.slice(-2);
  expect(before).toBeGreaterThan(1);
  expect([length, met]).toEqual([before + 1, before]);
  expect(askedNext - asked).toBeGreaterThan(150);
  expect(server.logs.map(({ event }) => event)).toEqual(["listening"]);
});

test("dev hosts matches, and the edited game after an edit", async () => {
  const source = `import { hostedSwapWith } from ${SWAP}; import id from "./id"; export default hostedSwapWith({ id });`;
  const folder = folderOf({ "game.ts": source, "id.ts": `export default "swap";`, "index.html": PAGE });
  const server = await running("dev", folder);
  expect((await playAgainstBots(await server.guest())).status).toBe("finished");
  const seats = await fetch(`${server.url}/@restpoint/seats`, { redirect: "manual" });
  const code = new URL(seats.headers.get("location")).searchParams.get("match");
  expect((await (await server.guest()).join(swap, code)).seat).toBe("bo");
  writeFileSync(join(folder, "id.ts"), "export default (");
  const refusal = () => server.guest().catch((error) => error);
  await eventually(async () => (await refusal()).message?.includes("can't be loaded"));
  writeFileSync(join(folder, "id.ts"), `export default "edited";`);
  await eventually(async () => (await server.guest().catch(() => {}))?.games[0] === "edited");
});

test("a bot that ends its process loses only that turn", async () => {
  const bots = `import { randomBot } from "restpoint/verify";
    export default () => ({ answer: (turn) => (turn.at.path === "passing" ? process.exit(1) : randomBot().answer(turn)) });`;
  const server = await start([folderOf({ "game.ts": GAME, "bots.ts": bots })]);
  expect((await playAgainstBots(await server.guest())).status).toBe("finished");
  const failures = server.logs.filter(({ event }) => event === "bot-failed");
  expect([...new Set(failures.map(({ path }) => path))]).toEqual(["passing"]);
});

test("among several folders, a game that doesn't load stops no other", async () => {
  const folders = [folderOf({ "game.ts": "export default (" }), folderOf({ "game.ts": GAME })];
  const matches = hostMatches(folders, join(home, "several.db"));
  const server = listen(0, notFound, { matches });
  cleanUps.push(() => matches.stop().then(() => server.stop(true)));
  expect((await connect(server.url.origin)).games).toEqual(["swap"]);
});

test("a server for other people keeps saves as it builds, so that its next update is checked", async () => {
  const folder = folderOf({
    "game.ts": `export { default } from ${JSON.stringify(join(ROOT, "examples/dice/game"))};`,
  });
  await running("serve", folder);
  expect(existsSync(join(folder, "saves"))).toBe(false);
  await running("serve", folder, "--proxies", "1");
  expect(readdirSync(join(folder, "saves")).join()).toContain("build-1-");
});
