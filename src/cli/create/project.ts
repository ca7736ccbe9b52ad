// Copies a template, and writes the files that make it a project.
import { lstatSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { quoteAll, RestpointError } from "../../core/data";
import { sourceOf, VENDORED } from "./source";
import { packageOf, RAW_TYPES, tsconfigOf } from "./tooling";

const HOME = join(import.meta.dir, "../../..");

const json = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;

/** The id names a game's saves, and hosts such as itch.io serve many games from one origin, so it ends in random digits. */
function idFor(folder: string): string {
  const words = basename(folder)
    .normalize("NFC")
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["game"];
  const name = [...words.join("-")].slice(0, 40).join("");
  return `${name}-${Buffer.from(crypto.getRandomValues(new Uint8Array(5))).toString("hex")}`;
}

function refuseClashes(folder: string, names: readonly string[]): void {
  const blocked = (path: string): boolean => {
    if (path === dirname(path)) return false;
    return blocked(dirname(path)) || statSync(path, { throwIfNoEntry: false })?.isDirectory() === false;
  };
  const paths = names.map((name) => join(folder, name));
  const clashes = paths.filter((path) => blocked(dirname(path)) || lstatSync(path, { throwIfNoEntry: false }));
  if (clashes.length === 0) return;
  throw new RestpointError(
    "bad-argument",
    `Nothing was written, since ${folder} has files in the way of ${quoteAll(clashes.map((path) => basename(path)))}. Choose another folder.`,
  );
}

/** A template's files, and those in its `src` and its `shell`. Any other folder was left by a build of it. */
function filesOf(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (entry.isFile()) return entry.name;
    return ["src", "shell"].includes(entry.name)
      ? filesOf(join(folder, entry.name)).map((file) => join(entry.name, file))
      : [];
  });
}

/** Writes a game in `dir`. If any of its files is there already, it writes none. */
export async function createProject(dir: string, template: string, from = HOME): Promise<void> {
  const folder = resolve(dir);
  const name = (
    basename(folder)
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? ["game"]
  ).join("-");
  const { spec, tarball } = await sourceOf(from);
  const files = new Map<string, string | Uint8Array>([
    ["package.json", json(packageOf(template, name === "restpoint" ? "game" : name, spec))],
    ["tsconfig.json", json(tsconfigOf(template))],
  ]);
  if (template !== "react") files.set("raw.d.ts", RAW_TYPES);
  const source = join(HOME, "templates", template);
  const id = idFor(folder);
  for (const file of filesOf(source)) {
    const text = readFileSync(join(source, file), "utf8");
    // A shell's id begins with its game's.
    files.set(file, basename(file) === "game.ts" ? text.replace(`id: "${template}`, `id: "${id}`) : text);
  }
  if (tarball) files.set(VENDORED, tarball);
  refuseClashes(folder, [...files.keys()]);

  // A new repository often has this one already.
  if (!lstatSync(join(folder, ".gitignore"), { throwIfNoEntry: false }))
    files.set(".gitignore", "node_modules\ndist\nfailures\n/data/\n");
  for (const [file, data] of files) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), data, { flag: "wx" });
  }
}
