// A server is restarted with other rules, and nobody has raised `version`.
import { afterAll, expect, test } from "bun:test";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { connect } from "restpoint/online";
import { serve } from "restpoint/server";
import { replay } from "restpoint/verify";

const home = mkdtempSync(join(tmpdir(), "rules-"));
mkdirSync(join(home, "node_modules"));
symlinkSync(join(import.meta.dir, "../.."), join(home, "node_modules/restpoint"));
afterAll(() => rmSync(home, { recursive: true }));

const GAME = `import { defineGame, defineState } from "restpoint";
import * as rules from "./rules";
import tiles from "./tiles.tsx" with { type: "text" };
const session = { "~standard": { version: 1, vendor: "test", validate: (value) => (rules.misfits ? { issues: [{ message: tiles }] } : { value }) } };
const state = defineState({ player: { total: 0 }, schema: { session } });
const turn = state.defineNode({ rest: true, answers: { add: { run: ({ player }) => (player.total += rules.gain) } } });
const flow = state.defineFlow("main", { nodes: { turn }, start: "turn", edges: {} });
const result = ({ player }) => (player.total >= 2 ? player.total : undefined);
export default defineGame({ id: "sums", state, flow, seats: ["a", "b"], minSeats: 1, secrets: {}, result });`;

let releases = 0;

/** Plays one move under each of these rules, and gives the recording with the last game. */
async function playUnder(...rules) {
  const database = join(home, `${releases}.db`);
  let last = { code: undefined, game: undefined, recording: undefined };
  for (const text of rules) {
    const folder = join(home, `release-${releases++}`);
    mkdirSync(folder);
    writeFileSync(join(folder, "game.ts"), GAME);
    writeFileSync(join(folder, "rules.ts"), text);
    writeFileSync(join(folder, "tiles.tsx"), '<?xml version="1.0"?><tileset/>');
    const game = (await import(join(folder, "game.ts"))).default;
    const server = await serve({ games: [folder], database, port: 0, log() {} });
    const client = await connect(server.url, { name: "Ada", token: "a".repeat(64) });
    const match = await (last.code ? client.join(game, last.code) : client.create(game));
    if (!last.code) await match.start();
    expect(await match.answer({ intent: "add" })).toEqual({ ok: true });
    last = { code: match.code, game, recording: match.status === "finished" && (await match.recording()) };
    match.close();
    await server.stop();
  }
  return last;
}

test("the recording begins again where the rules changed, so it still replays", async () => {
  const { game, recording } = await playUnder("export const gain = 1;", "export const gain = 2;");
  expect(recording.start.player).toEqual({ total: 1 });
  expect((await replay(game, recording)).state.player).toEqual({ total: 3 });
});

test("a match whose own play broke its schema goes on when only the rules have changed", async () => {
  const { recording } = await playUnder(...[1, 2].map((gain) => `export const gain = ${gain}, misfits = true;`));
  expect(recording.start.player).toEqual({ total: 1 });
});

test("a comment or a type is no change of the rules", async () => {
  const { recording } = await playUnder("export const gain = 1;", "// Points.\nexport const gain: number = 1;");
  expect(recording.start.player).toEqual({ total: 0 });
});

test("a server that is behind a proxy and hasn't been told so says that once", async () => {
  const lines = [];
  const server = await serve({ games: [], database: ":memory:", port: 0, log: (line) => lines.push(line) });
  const ask = (headers) => fetch(`${server.url}/restpoint/hello`, { method: "POST", headers });
  const warnings = () => lines.filter(({ event }) => event === "proxy");
  await ask({});
  expect(warnings()).toEqual([]);
  for (const address of ["192.0.2.1", "192.0.2.2"]) await ask({ "x-forwarded-for": address });
  expect(warnings()).toMatchObject([{ level: "warn", message: expect.stringContaining("--proxies") }]);
  await server.stop();
});
