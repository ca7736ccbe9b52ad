// Turns a game's folder into the files of a site. `dev`, `build` and the gallery all bundle here.
import { basename, resolve } from "node:path";
import type { BuildArtifact, BunPlugin } from "bun";
import { listAssets } from "./assets";
import { hubPlugin } from "./hub";
import { leanPlugin } from "./lean";
import { pageOf } from "./page";
import { preloadView } from "./preload";
import { rawTextPlugin } from "./raw-text";

/** How to bundle. */
export interface BundleOptions {
  /** `single-file` is production mode, with all that the page imports inside it. */
  readonly mode: "development" | "production" | "single-file";
  readonly plugins?: readonly BunPlugin[];
  /** Leaves out the checks of the game's definition. The caller must run them before it publishes the bundle. */
  readonly checked?: boolean;
}

/** A site, or why there is none. */
export type Bundle =
  | {
      readonly ok: true;
      readonly html: string;
      /** What the page may load, by its path from the page. */
      readonly files: ReadonlyMap<string, Blob>;
      /** The files that it was made from. */
      readonly sources: readonly string[];
    }
  | { readonly ok: false; readonly problems: string };

/** Shared code below this many bytes joins another file: each one costs a request, and compresses worse alone. */
const SMALL_CHUNK = 16_384;

// A linked restpoint has a Preact of its own, and hooks work only in the copy that renders them.
function onePreact(folder: string): BunPlugin {
  let home = folder;
  try {
    Bun.resolveSync("preact", folder);
  } catch {
    home = import.meta.dir;
  }
  return {
    name: "one-preact",
    setup(build) {
      build.onResolve({ filter: /^preact(\/|$)/ }, ({ path }) => ({ path: Bun.resolveSync(path, home) }));
    },
  };
}

// The bundler writes a chunk for each `import()` that it reads, even one in code that it then drops.
async function reachable(html: string, outputs: readonly BuildArtifact[]): Promise<BuildArtifact[]> {
  const left = new Set(outputs);
  const texts = [html];
  for (const text of texts) {
    for (const file of left) {
      const name = basename(file.path);
      if (file.kind === "chunk" && !text.includes(name)) continue;
      left.delete(file);
      if (/\.(js|css)$/.test(name)) texts.push(await file.text());
    }
  }
  return outputs.filter((file) => !left.has(file));
}

/** Bundles a folder's page. Every address in it is relative, so it works under any path. */
export async function bundleGame(given: string, { mode, plugins = [], checked }: BundleOptions): Promise<Bundle> {
  const folder = resolve(given);
  const development = mode === "development";
  const { entry, virtual } = pageOf(folder);
  const build = (splitting: boolean, ...more: BunPlugin[]) =>
    Bun.build({
      entrypoints: [entry],
      root: folder, // Otherwise a page that we made gets its addresses from the working directory.
      files: virtual,
      target: "browser",
      conditions: ["restpoint-source"], // As Bun loads it here, so that a page has one copy.
      ...(mode === "single-file" && { compile: true }),
      ...(splitting && { splitting, minChunkSize: development ? 0 : SMALL_CHUNK }),
      minify: !development,
      sourcemap: development ? "linked" : "none",
      define: {
        "process.env.NODE_ENV": JSON.stringify(development ? "development" : "production"),
        ...(checked && { RESTPOINT_CHECKED: "true" }),
      },
      jsx: { runtime: "automatic", importSource: "preact", development },
      plugins: [...plugins, ...more, rawTextPlugin, onePreact(folder)],
      metafile: mode !== "single-file",
      throw: false,
    });
  let result = await build(development);
  // The whole bundle tells which parts of the runtime the game uses.
  if (mode === "production" && result.success && result.metafile)
    result = await build(true, await leanPlugin(result.metafile), hubPlugin(folder, result.metafile));
  const { success, outputs, logs, metafile } = result;
  const page = success ? outputs.find(({ path }) => basename(path) === "index.html") : undefined;
  if (!page) return { ok: false, problems: logs.map((log) => Bun.inspect(log, { colors: false })).join("\n\n") };

  const text = await page.text();
  const html = mode === "production" && metafile ? preloadView(text, folder, metafile) : text;
  const others = outputs.filter((file) => file !== page);
  const files = new Map<string, Blob>(listAssets(folder));
  for (const file of development ? others : await reachable(html, others))
    files.set(file.path.replace(/^\.\//, ""), file);
  return { ok: true, html, files, sources: Object.keys(metafile?.inputs ?? {}).map((path) => resolve(path)) };
}
