// A server is restarted with other rules, and nobody has raised `version`.
import { expect, test } from "bun:test";
import { serve } from "restpoint/server";
import { replay } from "restpoint/verify";
import { useReleases } from "./sums";

const playUnder = useReleases((database) => (folder) => serve({ games: [folder], database, port: 0, log() {} }));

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

test("rules may import a module that has no file", async () => {
  const exports = { gain: 1 };
  Bun.plugin({ name: "made", setup: (build) => void build.module("made-gain", () => ({ loader: "object", exports })) });
  const { game, recording } = await playUnder(...Array(2).fill('export { gain } from "made-gain";'));
  expect((await replay(game, recording)).state.player).toEqual({ total: 2 });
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
