// Keeps a player's first download to what the first screen needs, by putting stand-ins from `lean/` in place of modules.
import { dirname, join, relative, resolve, sep } from "node:path";
import type { BuildMetafile, BunPlugin } from "bun";

const ROOT = join(import.meta.dir, "../../..");
const LEAN = join(import.meta.dir, "../lean");

interface Part {
  /** From the package's root, without its extension. */
  readonly module: string;
  readonly standIn: string;
  /** A game whose code has this word gets the module itself, in its first download. */
  readonly word?: RegExp;
  /** The one file that gets the stand-in. The default is every file of the runtime. */
  readonly importer?: string;
}

/** As a key, since many a game has clouds in its sky. */
const CLOUD = /\bcloud["']?\s*[:,}]/;

const PARTS: readonly Part[] = [
  { module: "plugins/flow/history/undo", standIn: "absent.ts", word: /\bundo\b/i },
  { module: "plugins/flow/seats/seating", standIn: "absent.ts", word: /\b(seats?|secrets)\b/i },
  { module: "src/core/graph/seated", standIn: "unseated.ts", word: /\b(seats?|secrets)\b/i },
  { module: "plugins/cloud", standIn: "absent.ts", word: CLOUD },
  { module: "plugins/notices/cloud", standIn: "absent.ts", word: CLOUD },
  { module: "plugins/notices/pass-device", standIn: "absent.ts", word: /\bsecrets\b/i },
  {
    module: "plugins/ui/controls/mute-button",
    standIn: "absent.ts",
    word: /audio/i,
    importer: "plugins/ui/plugin.tsx",
  },
  { module: "plugins/flow/held-press", standIn: "absent.ts", word: /\banywhere\b/ },
  { module: "plugins/flow/seats/timeouts", standIn: "absent.ts", word: /\btimeout\b/ },
  { module: "src/core/graph/time/timeout", standIn: "absent.ts", word: /\btimeout\b/ },
  { module: "src/core/graph/seats", standIn: "no-seats.ts", word: /\bseats\b/i },
  {
    module: "plugins/model/migrate",
    standIn: "absent.ts",
    word: /\bmigrations\b/i,
    importer: "plugins/model/upgrade.ts",
  },
  { module: "src/core/graph/first-plays", standIn: "absent.ts", word: /\bfirstPlays\b/ },
  { module: "src/core/graph/finite", standIn: "absent.ts", word: /jsonSchema|~standard/ },
  { module: "src/online/fetch-sim", standIn: "no-sim.ts", word: /\bdefineSim\b/, importer: "src/online/client.ts" },
  { module: "plugins/flow/walk", standIn: "fetched.ts", word: /\.walk\b/ },
  { module: "plugins/model/slots", standIn: "fetched.ts", word: /\.slots\b/ },
  { module: "plugins/model/storage/cache-copy", standIn: "fetched.ts" },
  { module: "plugins/notices/seldom", standIn: "notices.tsx" },
  { module: "plugins/notices/seldom-words", standIn: "fetched.ts", word: /uiWords|["'`](ui|saves)\./ },
];

const fromRoot = (path: string): string => relative(ROOT, path).replaceAll(sep, "/");
const isRuntime = (path: string): boolean => /^(plugins|src\/(app|core|react))\//.test(fromRoot(path));

/** The text of all in a bundle that can call the runtime: the game, its libraries, and the ready-made parts that it keeps. */
async function callersOf({ inputs, outputs }: BuildMetafile): Promise<string[]> {
  const kept = (path: string) => Object.values(outputs).some((output) => output.inputs[path]?.bytesInOutput);
  const files = Object.keys(inputs)
    .filter((path) => path.endsWith(".html") || (kept(path) && !isRuntime(resolve(path))))
    .filter((path) => /\.([cm]?[jt]sx?|jsonc?|toml|ya?ml|html)$/.test(path))
    .map((path) => Bun.file(path));
  // A page that we made is in no file.
  return Promise.all(files.map(async (file) => ((await file.exists()) ? file.text() : "")));
}

/** The plugin that makes a bundle lean, given what the whole one held. */
export async function leanPlugin(whole: BuildMetafile): Promise<BunPlugin> {
  const texts = await callersOf(whole);
  const parts = PARTS.filter(({ word }) => !word || !texts.some((text) => word.test(text)));
  const filter = new RegExp(`^\\..*/(${PARTS.map(({ module }) => module.split("/").at(-1)).join("|")})$`);
  return {
    name: "restpoint-lean",
    setup(build) {
      build.onResolve({ filter: /^isows$/ }, ({ importer }) =>
        fromRoot(importer).startsWith("src/online/") ? { path: join(LEAN, "socket.ts") } : undefined,
      );
      build.onResolve({ filter }, ({ path, importer }) => {
        const part = parts.find(({ module }) => module === fromRoot(join(dirname(importer), path)));
        if (!part || !(part.importer ? part.importer === fromRoot(importer) : isRuntime(importer))) return undefined;
        return { path: join(LEAN, part.standIn) };
      });
    },
  };
}
