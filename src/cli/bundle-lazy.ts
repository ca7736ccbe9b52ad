// Whether a game has code that a player may never need, which is the only reason to split its script.
import { realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import type { BuildMetafile } from "bun";
import { findModule } from "./game-folder";

/** True if a bundle holds a module that `import()` loads, other than the view, which every visit loads at once. */
export function hasLazyCode(folder: string, { inputs, outputs }: BuildMetafile): boolean {
  const views = [findModule(folder, "view"), join(import.meta.dir, "../app/bare-view.ts")].map(
    (file) => file && realpathSync(file),
  );
  const kept = (path: string) => Object.values(outputs).some((output) => output.inputs[path]?.bytesInOutput);
  return Object.entries(inputs).some(
    ([importer, { imports }]) =>
      kept(importer) &&
      imports.some(
        ({ kind, path, external }) => kind === "dynamic-import" && !external && !views.includes(resolve(path)),
      ),
  );
}
