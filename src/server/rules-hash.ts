// Tells one release of a game's rules from another, even if its `version` and its graph are the same.
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { hashText } from "../core/data";

/** A hash of a module and of all that it imports by a relative path. Comments, types and layout don't count. */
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
      if (kind !== "dynamic-import" && path.startsWith(".")) files.add(Bun.resolveSync(path, dirname(each)));
    }
  }
  return hashText(JSON.stringify(texts));
}
