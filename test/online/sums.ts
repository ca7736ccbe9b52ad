// One match that is played across releases of a game, which differ only inside a rule. The rule is reached by a
// relative import and then an alias.
import { afterAll, expect } from "bun:test";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { connect } from "restpoint/online";

const GAME = `import { defineGame, defineState } from "restpoint";
import * as rules from "./rules";
import tiles from "./tiles.tsx" with { type: "text" };
const session = { "~standard": { version: 1, vendor: "test", validate: (value) => (rules.misfits ? { issues: [{ message: tiles }] } : { value }) } };
const state = defineState({ player: { total: 0 }, schema: { session } });
const turn = state.defineNode({ rest: true, answers: { add: { run: ({ player }) => (player.total += rules.gain) } } });
const flow = state.defineFlow("main", { nodes: { turn }, start: "turn", edges: {} });
const result = ({ player }) => (player.total >= 2 ? player.total : undefined);
export default defineGame({ id: "sums", state, flow, seats: ["a", "b"], minSeats: 1, secrets: {}, result });`;

/** Call it at the top of a test file. `newHost` gives a function that serves a folder, always on the same database. */
export function useReleases(newHost) {
  const home = mkdtempSync(join(tmpdir(), "rules-"));
  mkdirSync(join(home, "node_modules"));
  symlinkSync(join(import.meta.dir, "../.."), join(home, "node_modules/restpoint"));
  afterAll(() => rmSync(home, { recursive: true }));
  let releases = 0;

  /** Plays one move under each of these rules, and gives the recording with the last game. */
  return async function playUnder(...rules) {
    const host = newHost(join(home, `${releases}.db`));
    let last = { code: undefined, game: undefined, recording: undefined };
    for (const text of rules) {
      const folder = join(home, `release-${releases++}`);
      mkdirSync(folder);
      writeFileSync(join(folder, "game.ts"), GAME);
      writeFileSync(join(folder, "rules.ts"), 'export * from "@/numbers";');
      writeFileSync(join(folder, "numbers.ts"), text);
      writeFileSync(join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions: { paths: { "@/*": ["./*"] } } }));
      writeFileSync(join(folder, "tiles.tsx"), '<?xml version="1.0"?><tileset/>');
      const game = (await import(join(folder, "game.ts"))).default;
      const server = await host(folder);
      const client = await connect(server.url, { name: "Ada", token: "a".repeat(64) });
      const match = await (last.code ? client.join(game, last.code) : client.create(game));
      if (!last.code) await match.start();
      expect(await match.answer({ intent: "add" })).toEqual({ ok: true });
      last = { code: match.code, game, recording: match.status === "finished" && (await match.recording()) };
      match.close();
      await server.stop();
    }
    return last;
  };
}
