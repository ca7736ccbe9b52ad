// Checks a game, bundles it for players, and measures the result.
import { basename, join, resolve } from "node:path";
import { messageOf } from "../../core/data";
import { sparingBundler } from "../bundle/spare-webgl";
import { gameFile } from "../game-folder";
import { graphProblem } from "./checks";
import { CLOUDFLARE, cloudflareFiles, cloudflareNotes } from "./cloudflare";
import { type Contents, writeDist } from "./dist";
import { embedAssets } from "./embed";
import { withBrowserCheck, withFallback } from "./fallback";
import { addManifest } from "./manifest";
import { addWorker } from "./offline";
import { type Failed, type Released, release } from "./release";
import { shrinkScript } from "./shrink";
import { zipOf, zipProblems } from "./zip";

/** The options of `restpoint build`. */
export interface BuildOptions {
  readonly singleFile?: boolean;
  /** Keeps no saves. */
  readonly draft?: boolean;
  /** Whether to write our service worker. The default is true. */
  readonly offline?: boolean;
  readonly zip?: boolean;
  /** Also writes what `wrangler deploy` takes. */
  readonly cloudflare?: boolean;
}

interface Size {
  readonly path: string;
  readonly bytes: number;
  readonly gzip: number;
}

interface Output {
  readonly dist: string;
  readonly files: readonly Size[];
  /** The path of the ZIP, if one was asked for. */
  readonly zip?: string;
  /** The path of wrangler's configuration, if that was asked for. */
  readonly wrangler?: string;
}

type Built = Output & Released;

interface Site {
  readonly ok: true;
  readonly contents: ReadonlyMap<string, Uint8Array<ArrayBuffer>>;
  readonly notes: readonly string[];
}

async function contentOf(path: string, file: Blob): Promise<Uint8Array<ArrayBuffer>> {
  const bundled = path.endsWith(".js") && "kind" in file && file.kind !== "asset";
  return bundled ? Buffer.from(await shrinkScript(path, await file.text())) : new Uint8Array(await file.arrayBuffer());
}

/** The files that a player gets, by their paths. */
export async function buildSite(folder: string, singleFile: boolean, offline = true): Promise<Site | Failed> {
  gameFile(folder);
  const bundle = await sparingBundler()(folder, { mode: singleFile ? "single-file" : "production", checked: true });
  if (!bundle.ok) return bundle;
  const broken = await graphProblem(folder);
  if (broken) return broken;

  const html = singleFile
    ? await embedAssets(bundle.html, bundle.files)
    : await withFallback(bundle.html, bundle.files.keys());
  const contents: Contents = new Map([["index.html", Buffer.from(withBrowserCheck(html))]]);
  if (singleFile) return { ok: true, contents, notes: [] };
  for (const [path, file] of bundle.files) contents.set(path, await contentOf(path, file));
  const notes = [...(await addManifest(folder, contents)), ...(await addWorker(folder, contents, offline))];
  return { ok: true, contents, notes };
}

/** Writes `dist/` in a game's folder, and keeps saves unless it is a `draft`. A game with a fault leaves both as they were. */
export async function buildGame(folder: string, options: BuildOptions = {}): Promise<Built | Failed> {
  const { singleFile = false, draft = false, offline = true, zip = false } = options;
  return release<Output>(folder, draft, async () => {
    const site = await buildSite(folder, singleFile, offline);
    if (!site.ok) return site;
    const refused = zip ? zipProblems(site.contents) : [];
    if (refused.length > 0) return { ok: false, problems: refused.join("\n") };
    const deployed = options.cloudflare && (await cloudflareFiles(folder, site.contents).catch(messageOf));
    if (typeof deployed === "string") return { ok: false, problems: deployed };
    return {
      ok: true,
      async write() {
        if (deployed) writeDist(resolve(folder, CLOUDFLARE), deployed);
        const wrangler = deployed ? { wrangler: resolve(folder, CLOUDFLARE, "wrangler.json") } : {};
        const written = { ...publish(folder, site, zip), ...wrangler };
        return { ok: true, ...written, notes: [...site.notes, ...(deployed ? await cloudflareNotes(folder) : [])] };
      },
    };
  });
}

function publish(folder: string, { contents }: Site, zip: boolean): Output {
  const dist = resolve(folder, "dist");
  const name = `${basename(resolve(folder))}.zip`;
  writeDist(dist, zip ? new Map([...contents, [name, zipOf(contents)]]) : contents);
  const files = [...contents].map(([path, data]) => ({ path, bytes: data.length, gzip: Bun.gzipSync(data).length }));
  return { dist, files, ...(zip && { zip: join(dist, name) }) };
}

/** A table of a build's sizes, and its notes. */
export function describeBuild({ dist, files, zip, wrangler, notes }: Built): string {
  const sum = (key: "bytes" | "gzip") => files.reduce((total, file) => total + file[key], 0);
  const rows = [...files, { path: "total", bytes: sum("bytes"), gzip: sum("gzip") }];
  const width = rows.reduce((widest, { path }) => Math.max(widest, path.length), 0);
  const kB = (bytes: number) => `${(bytes / 1000).toFixed(1)} kB`.padStart(11);
  const lines = rows.map(({ path, bytes, gzip }) => `  ${path.padEnd(width)}${kB(bytes)}${kB(gzip)} gzipped`);
  const remarks = [
    ...(zip ? [`Upload ${zip} to itch.io.`] : []),
    ...(wrangler ? [`Deploy it with: npx wrangler deploy --config ${wrangler}`] : []),
    ...notes,
  ];
  return [`Wrote ${dist}`, ...lines, ...remarks.map((note) => `\n${note}`)].join("\n");
}
