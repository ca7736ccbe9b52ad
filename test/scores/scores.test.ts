import { afterAll, expect, test } from "bun:test";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { defineGame } from "restpoint";
import { checkHostable, serve } from "restpoint/server";
import darts from "./games/darts";
import { scoresSuite } from "./suite";

const folder = mkdtempSync(join(tmpdir(), "restpoint-scores-"));
scoresSuite(() => join(folder, "scores.db"));
afterAll(() => rmSync(folder, { recursive: true }));

test("a game with scores is given by its path, so that its runs are replayed in another process", async () => {
  const options = { games: [darts], database: join(folder, "other.db"), port: 0, log() {} };
  await expect(serve(options)).rejects.toThrow("Give the path of its folder or module");
});

test("checkHostable refuses scores that a server would refuse", async () => {
  await checkHostable(join(import.meta.dir, "games/darts.ts"));
  await expect(checkHostable(join(import.meta.dir, "games/trusting.ts"))).rejects.toThrow('payload of "claim"');
});

test("`scores` must say which score is the best", () => {
  const { state, flow } = darts["~definition"];
  expect(() => defineGame({ id: "x", state, flow, scores: { score: () => 1 } })).toThrow("`scores.order`");
});
