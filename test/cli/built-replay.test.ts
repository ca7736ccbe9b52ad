import { afterAll, expect, test } from "bun:test";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const ROOT = join(import.meta.dir, "../..");
const home = mkdtempSync(join(tmpdir(), "built-replay-"));
afterAll(() => rmSync(home, { recursive: true }));

// A minifier that regrouped a sum would make a player's bug report replay differently from the source.
test.each(["lantern", "pinball"])(
  "a minified build of %s replays a recording to the hash of its source",
  async (name) => {
    const folder = join(home, name);
    const from = (path) => JSON.stringify(join(ROOT, path));
    await Bun.write(join(folder, "game.ts"), `export { default } from ${from(`examples/${name}/game.ts`)};`);
    await Bun.write(
      join(folder, "main.ts"),
      `import { replay } from ${from("src/verify/index.ts")};
      import game from "./game";
      console.log((await replay(game, await Bun.stdin.json())).hash());`,
    );
    expect(Bun.spawnSync([process.execPath, join(ROOT, "src/cli/bin.ts"), "build", folder]).exitCode).toBe(0);

    const recording = await (await import(`../../examples/${name}/demo`)).playDemo(1000);
    const [, script] = (await Bun.file(join(folder, "dist/index.html")).text()).match(/src="(.+?\.js)"/);
    const stdin = Buffer.from(JSON.stringify(recording));
    const { stdout, stderr } = Bun.spawnSync([process.execPath, join(folder, "dist", script)], { stdin });
    expect(`${stdout}${stderr}`.trim().slice(-500)).toBe(recording.hash);
  },
  60_000,
);
