// The package under Node, and under the compiler settings of Vite's templates.
import { beforeAll, expect, test } from "bun:test";
import { cpSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../browser/harness";
import { run, useOutside } from "./outside";

const { home, sources } = useOutside();
const project = join(home, "user");
const COMPILERS = { "typescript-5": "npm:typescript@5.9", "typescript-7": "npm:typescript@7" };

beforeAll(async () => {
  const tools = { ...COMPILERS, vite: "7", "create-vite": "8", preact: "11" };
  const manifest = { type: "module", dependencies: { restpoint: `file:${sources.tarball}`, ...tools } };
  await Bun.write(join(project, "package.json"), JSON.stringify(manifest));
  await run(project, "npm", "install");
  const filter = (path) => !/\.test\.|saves$/.test(path);
  for (const game of ["templates/screens", "templates/puzzle", "templates/table", "examples/dice", "examples/four"])
    cpSync(join(ROOT, game), join(project, "src", game), { recursive: true, filter });
}, 240_000);

test("publint and attw find nothing", async () => {
  const tool = (name) => join(ROOT, "node_modules/.bin", name);
  expect(await run(home, tool("publint"), "--strict", sources.tarball)).toContain("All good");
  const kits = [...new Bun.Glob("src/kit/*/index.ts").scanSync(ROOT)].map((path) => `kit/${path.split("/")[2]}`);
  const options = ["--profile", "esm-only", "--include-entrypoints", ...kits];
  expect(await run(home, tool("attw"), sources.tarball, ...options)).toContain("restpoint/kit/math");
});

const cases = Object.keys(COMPILERS).flatMap((compiler) =>
  [
    ["vanilla-ts/tsconfig.json", true],
    ["react-ts/tsconfig.app.json", true],
    ["react-ts/tsconfig.app.json", false],
  ].map((each) => [compiler, ...each]),
);

test.each(cases)(
  "%s passes games under Vite's %s, with strict %p, and catches a mistake",
  async (compiler, file, strict) => {
    const { compilerOptions } = Bun.JSONC.parse(
      readFileSync(join(project, `node_modules/create-vite/template-${file}`), "utf8"),
    );
    const options = {
      ...compilerOptions,
      strict,
      skipLibCheck: false,
      jsx: "react-jsx",
    };
    await Bun.write(join(project, "tsconfig.json"), JSON.stringify({ compilerOptions: options, include: ["src"] }));
    const check = () => run(project, "node", `node_modules/${compiler}/bin/tsc`);
    expect(await check()).toBe("");
    const mistake = join(project, "src/mistake.ts");
    await Bun.write(
      mistake,
      'import game from "./examples/dice/game";\n(await game.headless()).walk([{ intent: "rol" }]);',
    );
    const said = await check().catch(String);
    rmSync(mistake);
    expect(said).toMatch(/mistake\.ts.*rol/s);
  },
);

test.each(Object.keys(COMPILERS))("%s emits declarations for a project that exports its games", async (compiler) => {
  const compilerOptions = {
    ...{ strict: true, module: "preserve", target: "esnext", jsx: "react-jsx", jsxImportSource: "preact" },
    ...{ types: ["vite/client"], declaration: true, emitDeclarationOnly: true, rootDir: "src", outDir: compiler },
  };
  await Bun.write(join(project, "tsconfig.json"), JSON.stringify({ compilerOptions, include: ["src"] }));
  expect(await run(project, "node", `node_modules/${compiler}/bin/tsc`)).toBe("");
  expect(readFileSync(join(project, compiler, "examples/dice/game.d.ts"), "utf8")).toContain("coins: number");
});

test("on Node, a game plays, reloads, replays and is proved as it is on Bun, and a stack names our source", async () => {
  await Bun.write(
    join(project, "play.mjs"),
    `import { defineGame, defineState, memoryStorage } from "restpoint";
    import { explore, fuzz, replay, simulate, solve } from "restpoint/verify";
    const state = defineState({ player: { at: 0 }, session: {} });
    const when = ({ player }) => player.at < 9;
    const hop = { when, run: ({ player, rng }) => void (player.at += rng.stream("hops").range(1, 2)) };
    const home = state.defineNode({ rest: true, checkpoint: true, answers: { hop } });
    const flow = state.defineFlow("main", { nodes: { home }, start: "home", edges: {} });
    const game = defineGame({ id: "hops", state, flow });
    const storage = memoryStorage();
    const app = await game.headless({ storage });
    await app.walk([{ intent: "hop" }, { intent: "hop" }]);
    const recording = app.recording();
    await app.stop();
    const hashes = [app, await game.headless({ storage }), await replay(game, recording)].map((each) => each.hash());
    const goal = ({ player }) => player.at >= 9;
    const proofs = [await solve(game, { goal }), await explore(game, { goal }), await fuzz(game, { runs: 3 })];
    console.log(JSON.stringify({ hashes, proofs: proofs.map(({ status }) => status) }));
    console.error(await game.headless({ mode: "slow" }).catch((error) => error.stack));`,
  );
  const [node, bun] = [await run(project, "node", "play.mjs"), await run(project, "bun", "play.mjs")];
  expect(node).toBe(bun);
  expect(new Set(JSON.parse(node).hashes).size).toBe(1);
  const { stderr } = Bun.spawnSync(["node", "--enable-source-maps", "play.mjs"], { cwd: project });
  expect(`${stderr}`).toContain("restpoint/src/app/launch.ts:");
});
