// The restpoint that a new game depends on.
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { RestpointError } from "../../core/data";

/** The path, within a game, of its own copy of restpoint. */
export const VENDORED = "vendor/restpoint.tgz";

const MANIFEST = "package/package.json";

function refuse(from: string, why: string): never {
  throw new RestpointError("bad-argument", `Can't depend on "${from}": ${why}`);
}

// npm links a folder, which would then bring a second Preact, or none. So a folder is packed.
async function pack(folder: string): Promise<Uint8Array> {
  const manifest = await Bun.file(join(folder, "package.json"))
    .json()
    .catch(() => undefined);
  if (manifest?.name !== "restpoint") refuse(folder, "it holds no package.json of restpoint's.");
  const scratch = mkdtempSync(join(tmpdir(), "restpoint-"));
  try {
    const file = join(scratch, "restpoint.tgz");
    const command = [process.execPath, "pm", "pack", "--quiet", "--filename", file];
    // A checkout builds its JavaScript as it is packed. An installed copy has it already.
    if (!existsSync(join(folder, "tsconfig.build.json"))) command.push("--ignore-scripts");
    const { success, stderr } = Bun.spawnSync(command, { cwd: folder });
    return success ? readFileSync(file) : refuse(folder, `it can't be packed. ${stderr}`);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

// A tarball is built already. npm would still warn of its `prepare` script, and allows one only by an absolute path.
async function withoutPrepare(tarball: Uint8Array): Promise<Uint8Array> {
  const files = await new Bun.Archive(tarball).files().catch(() => undefined);
  const manifest = await files?.get(MANIFEST)?.json();
  if (!files || !manifest?.scripts?.prepare) return tarball;
  delete manifest.scripts.prepare;
  const entries = { ...Object.fromEntries(files), [MANIFEST]: JSON.stringify(manifest, null, 2) };
  return new Bun.Archive(entries, { compress: "gzip" }).bytes();
}

/** What to write in package.json, with the tarball to keep at `VENDORED` if `from` is on this machine. */
export async function sourceOf(from: string): Promise<{ spec: string; tarball?: Uint8Array }> {
  if (/^(git(\+\w+)?:|github:|git@)/.test(from)) return { spec: from };
  if (/^(https?|ssh|file):\/\//.test(from) && /\.git\/?(#.*)?$/.test(from)) return { spec: `git+${from}` };
  if (/^https?:\/\//.test(from)) return { spec: from };

  const path = from.startsWith("file://") ? Bun.fileURLToPath(from) : resolve(from.replace(/^file:/, ""));
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) refuse(from, "there is no such file or folder. Give a tarball, a folder or a git URL.");
  const tarball = stats.isDirectory() ? await pack(path) : readFileSync(path);
  if (tarball[0] !== 0x1f || tarball[1] !== 0x8b) refuse(from, "it is no gzipped tarball. Make one with `npm pack`.");
  return { spec: `file:${VENDORED}`, tarball: await withoutPrepare(tarball) };
}
