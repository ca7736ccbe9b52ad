// Tells one release of a game's rules from another, even if its `version` and its graph are the same.
import { readFileSync } from "node:fs";
import { dirname, isAbsolute } from "node:path";
import { hashText } from "../core/data";

/** The file that an import names, if it is the game's own: by a relative path, an alias or a package of its workspace. */
function ownFile(path: string, folder: string): string | undefined {
  if (/^restpoint(\/|$)/.test(path)) return undefined;
  try {
    const file = Bun.resolveSync(path, folder);
    return path.startsWith(".") || (isAbsolute(file) && !file.includes("node_modules")) ? file : undefined;
  } catch {
    return undefined; // The game has loaded, so this is a module that a plugin makes, with no file.
  }
}

/** A hash of a module and of the game's own files that it imports. Comments, types and layout don't count. */
export function hashRules(file: string): string {
  const files = new Set([file]);
  const texts: string[] = [];
  for (const each of files) {
    const source = readFileSync(each.replace(/\?raw$/, ""), "utf8");
    // A Tiled tileset ends in .tsx too.
    if (!/\.[cm]?[jt]sx?$/.test(each) || source.trimStart().startsWith("<")) {
      texts.push(source);
      continue;
    }
    const loader = /\.[cm]?ts$/.test(each) ? "ts" : "tsx";
    const transpiler = new Bun.Transpiler({ loader, minifyWhitespace: true, trimUnusedImports: true });
    const code = transpiler.transformSync(source);
    texts.push(code);
    for (const { kind, path } of transpiler.scan(source).imports) {
      // A game's view is imported on demand, and is no part of its rules.
      const own = kind !== "dynamic-import" && ownFile(path, dirname(each));
      if (own) files.add(own);
    }
  }
  return hashText(JSON.stringify(texts));
}
