// Bundles the worker that hosts a game's matches on Cloudflare, from its game.ts, bots.ts and server.ts.
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { BunPlugin } from "bun";
import { refuseArgument } from "../../core/data";
import { findModule, gameFile, hashRules } from "../../server/modules";
import { rawTextPlugin } from "../bundle/raw-text";

const RUNTIME = resolve(import.meta.dir, "../../..");

/** What a definition loads only to show itself, and the runtime's own way to a screen. */
function isForScreen(path: string, importer: string): boolean {
  if (["src/app", "plugins"].some((folder) => importer.startsWith(join(RUNTIME, folder)))) return true;
  const views = readFileSync(importer, "utf8").matchAll(/\bview\b[^;"'`]*?\bimport\(\s*["'`](.+?)["'`]/g);
  return [...views].some(([, named]) => named === path);
}

const withoutViews: BunPlugin = {
  name: "without-views",
  setup(build) {
    build.onResolve({ filter: /./ }, ({ path, importer, kind }) =>
      kind === "dynamic-import" && isForScreen(path, importer) ? { path: "view", namespace: "left-out" } : undefined,
    );
    build.onLoad({ filter: /./, namespace: "left-out" }, () => ({ loader: "js", contents: "export {};" }));
  },
};

/** One module for Cloudflare's runtime, from the text of a module in `folder`. Throws if it doesn't bundle. */
export async function bundleForWorkers(folder: string, source: string): Promise<string> {
  const entry = join(resolve(folder), "restpoint-worker.js");
  const { success, outputs, logs } = await Bun.build({
    entrypoints: [entry],
    files: { [entry]: source },
    target: "browser",
    conditions: ["restpoint-source", "workerd"],
    external: ["cloudflare:*", "node:*"],
    // Names are kept, since a stack is all that the log says of a game's error.
    minify: { syntax: true },
    define: { "process.env.NODE_ENV": '"production"' },
    jsx: { runtime: "automatic", importSource: "preact" },
    plugins: [rawTextPlugin, withoutViews],
    throw: false,
  });
  const [module] = outputs;
  if (success && module) return module.text();
  const problems = logs.map((log) => Bun.inspect(log, { colors: false })).join("\n\n");
  return refuseArgument(`The worker can't be bundled. Cloudflare runs no module of Bun's.\n\n${problems}`);
}

/** The worker of the game in a folder. */
export function buildWorker(folder: string): Promise<string> {
  const fromFile = (name: string, file: string | undefined, otherwise: string): string =>
    file ? `import ${name} from ${JSON.stringify(file)};` : `const ${name} = ${otherwise};`;
  const bots = findModule(folder, "bots");
  // A bots.ts needn't have a default export.
  const hasBot = bots && new Bun.Transpiler({ loader: "tsx" }).scan(readFileSync(bots)).exports.includes("default");
  return bundleForWorkers(
    folder,
    `import { createWorker } from ${JSON.stringify(join(RUNTIME, "src/cloudflare/index.ts"))};
    import game from ${JSON.stringify(gameFile(folder))};
    ${fromFile("bot", hasBot ? bots : undefined, "undefined")}
    ${fromFile("settings", findModule(folder, "server"), "{}")}
    const { authenticate, effects, limits } = settings;
    const origins = process.env.RESTPOINT_ORIGINS?.split(/[\\s,]+/);
    const rulesHash = ${JSON.stringify(hashRules(gameFile(folder)))};
    const made = createWorker({ games: [{ game, bot, effects, rulesHash }], authenticate, limits, origins });
    export const { Match, Directory, Address, Saves } = made;
    export default made.worker;`,
  );
}
