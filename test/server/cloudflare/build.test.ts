// `restpoint build --cloudflare`, and what it writes on workerd.
import { expect, test } from "bun:test";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { memoryStorage } from "restpoint";
import { connect } from "restpoint/online";
import { replay } from "restpoint/verify";
import hearts from "../../../examples/hearts/game";
import { cloudflareFiles } from "../../../src/cli/build/cloudflare";
import { CLOUD_PROBE } from "../../../src/core/match";
import { gameWith, merge } from "../../cloud/devices";
import { outcomeOf, post } from "../../online/contract/server";
import { useReleases } from "../../online/sums";
import { playOut, until, useServers } from "../../online/table";
import { workerdHost } from "./workerd";

const ROOT = resolve(import.meta.dir, "../../..");
const { onCleanUp } = useServers();

/** A copy of an example with more files. It is inside the project, where "restpoint" can be imported. */
function copyOf(example: string, files: Record<string, string> = {}) {
  mkdirSync(join(ROOT, "data"), { recursive: true });
  const parent = mkdtempSync(join(ROOT, "data/cloudflare-"));
  onCleanUp(() => rmSync(parent, { recursive: true }));
  const folder = join(parent, example);
  symlinkSync(join(ROOT, "examples/klondike"), join(parent, "klondike"), "junction"); // Hearts borrows its cards.
  const filter = (path: string) => !/[\\/](dist|data|\.cloudflare)$|\.test\.tsx?$/.test(path);
  cpSync(join(ROOT, "examples", example), folder, { recursive: true, filter });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

const deploy = (host, files) =>
  host.start({ "worker.js": `${files.get("worker/index.js")}` }, JSON.parse(`${files.get("wrangler.json")}`));

test("a built Hearts is played with its own bots and server.ts, and its worker holds no view", async () => {
  const folder = copyOf("hearts", {
    "cloudflare.json": JSON.stringify({
      name: "our-hearts",
      vars: { KEY: "k-1", RESTPOINT_ORIGINS: "https://a.example" },
    }),
    "server.ts": `export default {
      authenticate: ({ headers }) => {
        const [key, id] = headers.get("authorization")?.slice("Bearer ".length).split(".") ?? [];
        return key === process.env.KEY ? { id, name: "only-on-the-server" } : undefined;
      },
    };`,
  });
  const command = [
    process.execPath,
    join(ROOT, "src/cli/bin.ts"),
    "build",
    folder,
    "--cloudflare",
    "--draft",
    "--json",
  ];
  const built = await new Response(Bun.spawn(command).stdout).json();
  expect(built).toMatchObject({ ok: true, wrangler: join(folder, ".cloudflare/wrangler.json") });
  const read = (path: string) => readFileSync(join(folder, ".cloudflare", path), "utf8");
  const config = JSON.parse(read("wrangler.json"));
  const worker = read(config.main);
  expect(config.name).toBe("our-hearts");
  expect(worker).toContain("function sharpCard");
  expect(worker).not.toMatch(/node_modules\/(preact|pixi)|view\.tsx|\/screens\//);
  for (const { path } of built.files) expect(read(join(config.assets.directory, path))).not.toContain("only-on-the");
  expect(existsSync(join(folder, ".cloudflare/site/index.html"))).toBe(true);

  const host = workerdHost();
  onCleanUp(host.close);
  const url = await host.start({ "worker.js": worker }, config);
  expect(await outcomeOf(connect(url))).toBe("not-allowed");
  const fromPage = (origin) => post({ url } as never, "hello", {}, { token: "k-1.a", headers: { origin } });
  expect([(await fromPage("https://a.example")).status, (await fromPage("https://b.example")).status]).toEqual([
    200, 403,
  ]);
  // A bot pauses for people's sake, so one is enough.
  const matches = [];
  for (const id of ["a", "b", "c"]) {
    const client = await connect(url, { token: `k-1.${id}` });
    onCleanUp(client.close);
    matches.push(
      await (matches[0] ? client.join(hearts, matches[0].code) : client.create(hearts, { setup: { target: 25 } })),
    );
  }
  await matches[0].start();
  const intents = Object.values(hearts["~definition"].info().graph.places).flatMap((place) => [
    ...(place.answers?.keys() ?? []),
  ]);
  await Promise.all(matches.map((match) => playOut(match, intents)));
  await until(matches[0], ({ status }) => status === "finished");
  const recording = await matches[0].recording();
  expect(recording.steps.filter(({ bot }) => bot).length).toBeGreaterThan(13);
  expect((await replay(hearts, recording)).seenBy(matches[0].seat)).toEqual(matches[0].state);
  expect([host.logs, host.printed]).toEqual([[], []]);
}, 180_000);

test("cloud saves are kept, linked by a code and merged, and outlast a kill", async () => {
  const source = readFileSync(join(ROOT, "examples/orchard/game.ts"), "utf8");
  // The server never runs a save, so Orchard's worker keeps the diary's once it has that id.
  const diary = copyOf("orchard", { "game.ts": source.replace('id: "orchard"', 'id: "diary"') });
  const files = await cloudflareFiles(diary, new Map());
  expect(`${files.get("site/_headers")}`).toContain(`${CLOUD_PROBE}: 1`);
  const host = workerdHost();
  onCleanUp(host.close);
  const game = gameWith({ url: await deploy(host, files), merge });
  const [a, b] = [await game.start({ storage: memoryStorage() }), await game.start({ storage: memoryStorage() })];
  for (const app of [a, b]) onCleanUp(() => app.stop());
  await a.walk([{ intent: "mark", payload: "a" }]);
  await b.walk([{ intent: "mark", payload: "b" }]);
  const code = await a.cloud.code();
  await host.kill();
  await deploy(host, files);
  expect([await b.cloud.link("AAAAAAAA"), await b.cloud.link(code)]).toEqual([false, true]);
  for (const app of [b, a]) await app.cloud.sync();
  for (const app of [a, b]) expect(app.state.player.marks.toSorted()).toEqual(["a", "b"]);
  expect([host.logs, host.printed]).toEqual([[], []]);
});

const playUnder = useReleases(() => {
  const host = workerdHost();
  onCleanUp(host.close);
  return async (folder) => ({ url: await deploy(host, await cloudflareFiles(folder, new Map())), stop: host.kill });
});

test.each([
  ["begins again where a rule changed", "export const gain = 2;", 1, 3],
  ["stays whole if only a comment changed", "export const gain = 1; // Points.", 0, 2],
])("after a deployment, a recording %s, and replays", async (_, rules, first, last) => {
  const { game, recording } = await playUnder("export const gain = 1;", rules);
  expect(recording.start.player).toEqual({ total: first });
  expect((await replay(game, recording)).state.player).toEqual({ total: last });
});

test("a game without seats is only a site", async () => {
  const files = await cloudflareFiles(join(ROOT, "examples/dice"), new Map([["index.html", Buffer.from("")]]));
  expect([...files.keys()].sort()).toEqual([".gitignore", "site/index.html", "wrangler.json"]);
  expect(JSON.parse(`${files.get("wrangler.json")}`)).not.toHaveProperty("main");
});

test.each([
  ["cloudflare.json", "{", "is not JSON"],
  ["cloudflare.json", '{ "migrations": [] }', "can't set `migrations`"],
  ["server.ts", 'import { Database } from "bun:sqlite"; export default { authenticate: () => new Database() };', "Bun"],
  ["server.ts", "export default { limits: { sockets: 0 } };", "must be above 0"],
])("a %s of %s is refused", async (name, text, problem) => {
  await expect(cloudflareFiles(copyOf("hearts", { [name]: text }), new Map())).rejects.toThrow(problem);
});

test("a game with seats and a sim is refused, with what to do instead", async () => {
  await expect(cloudflareFiles(join(ROOT, "examples/arena"), new Map())).rejects.toThrow(
    "can't host a match in real time. Host it with `restpoint serve`",
  );
});
