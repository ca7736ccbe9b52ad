import { expect, test } from "bun:test";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import config from "../biome.json";

const IMPORT = "noRestrictedImports";
const CIRCLE = "noImportCycles";
const GLOBAL = "noRestrictedGlobals";
const PROPERTY = "noJsRestrictedProperties";
const from = (source) => `import { thing } from "${source}";\nexport const used = thing;\n`;
const use = (code) => `export const used = ${code};\n`;

const LOGIC = ["src/core/data", "src/core/kernel", "src/core/graph", "src/kit/math"].concat(
  ["time", "lifecycle", "model", "clock", "flow"].map((name) => `plugins/${name}`),
);

// The file, its text, and the rule that must refuse it, if one must.
const PLANTED = [
  ["src/core/data/up.ts", from("../kernel"), IMPORT],
  ["src/core/kernel/up.ts", from("../graph"), IMPORT],
  ["src/core/graph/up.ts", from("../../../plugins/model"), IMPORT],
  ["plugins/time/up.ts", from("../lifecycle"), IMPORT],
  ["plugins/model/up.ts", from("../flow"), IMPORT],
  ["plugins/model/storage/up.ts", from("../../flow"), IMPORT],
  ["plugins/flow/up.ts", from("../../src/app"), IMPORT],
  ["plugins/flow/screen.ts", from("../ui"), IMPORT],
  ["plugins/flow/back-door.ts", from("../model/writer"), IMPORT],
  ["src/app/back-door.ts", from("../../plugins/flow/runner"), IMPORT],
  ["examples/dice/inside.ts", from("../../src/core/data"), IMPORT],
  ["examples/dice/rules.ts", use("Math.random()"), PROPERTY],
  ["examples/dice/flow.ts", use("Date.now()"), GLOBAL],
  ...LOGIC.flatMap((folder) => [
    [`${folder}/preact.ts`, from("preact"), IMPORT],
    [`${folder}/hooks.ts`, from("preact/hooks"), IMPORT],
    [`${folder}/date.ts`, use("new Date()"), GLOBAL],
    [`${folder}/timer.ts`, use("setTimeout"), GLOBAL],
    [`${folder}/dom.ts`, use("document.body"), GLOBAL],
    [`${folder}/random.ts`, use("Math.random()"), PROPERTY],
  ]),
  ["plugins/ui/hen.ts", 'import type { Egg } from "./egg";\nexport type Hen = Egg[];\n', CIRCLE],
  ["plugins/ui/egg.ts", 'import type { Hen } from "./hen";\nexport type Egg = Hen[];\n', CIRCLE],
  ["plugins/time/real.ts", use("Date.now()")],
  ["plugins/flow/down.ts", from("../model")],
  ["plugins/ui/preact.ts", from("preact")],
  ["src/core/graph/down.ts", from("../data")],
  ["examples/dice/game.ts", from("restpoint")],
];

function lintPlanted() {
  const root = mkdtempSync(join(tmpdir(), "restpoint-lint-"));
  try {
    for (const [path, text] of [["biome.json", JSON.stringify({ ...config, vcs: { enabled: false } })], ...PLANTED]) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), text);
    }
    const biome = Bun.resolveSync("@biomejs/biome/bin/biome", import.meta.dir);
    const command = [process.execPath, biome, "lint", "--reporter=github", "--max-diagnostics=none"];
    const lines = Bun.spawnSync(command, { cwd: root }).stdout.toString();
    return [...lines.matchAll(/^::error title=lint\/\w+\/(\w+),file=([^,]+)/gm)];
  } finally {
    rmSync(root, { recursive: true });
  }
}

test("Biome refuses wrong-way imports, circles, and Preact, the DOM, the clock and Math.random in logic", () => {
  const errors = lintPlanted();
  const found = (path) => errors.filter(([, , file]) => file.endsWith(path)).map(([, rule]) => rule);
  expect(PLANTED.map(([path]) => `${path}: ${found(path)}`)).toEqual(
    PLANTED.map(([path, , rule = ""]) => `${path}: ${rule}`),
  );
}, 30_000);

test("no folder of the source holds more than twenty files", () => {
  const files = new Bun.Glob("{src,plugins,screens}/**/*.{ts,tsx}").scanSync(join(import.meta.dir, ".."));
  const folders = Object.entries(Object.groupBy(files, dirname));
  expect(folders.length).toBeGreaterThan(50);
  expect(folders.filter(([, held]) => held.length > 20).map(([folder]) => folder)).toEqual([]);
});

async function filesWith(pattern: RegExp): Promise<string[]> {
  const root = join(import.meta.dir, "..");
  const files = [...new Bun.Glob("{src,plugins,screens,flows}/**/*.{ts,tsx}").scanSync(root)].sort();
  const texts = await Promise.all(files.map((file) => Bun.file(join(root, file)).text()));
  return files.filter((_, index) => pattern.test(texts[index]));
}

test("nothing outside the flow plugin reaches into its runner", async () => {
  expect(await filesWith(/~runner/)).toEqual(["plugins/flow/flow.ts", "plugins/flow/history/playback.ts"]);
});

test("JSON is copied by `copyJson` and compared by `equalJson`, and in no other way", async () => {
  const others = /structuredClone\(|JSON\.parse\(JSON\.stringify\(|JSON\.stringify\(.*\) [!=]== JSON\.stringify\(/;
  expect(await filesWith(others)).toEqual([]);
});
