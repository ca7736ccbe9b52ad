// `import text from "./file?raw"`, which Bun's runtime and Vite both read, and Bun's bundler doesn't.
import { dirname } from "node:path";
import type { BunPlugin } from "bun";

const RAW = /\?raw$/;

/** Gives the text of a file that is imported with `?raw`. */
export const rawTextPlugin: BunPlugin = {
  name: "raw-text",
  setup(build) {
    build.onResolve({ filter: RAW }, ({ path, importer }) => {
      try {
        return { path: `${Bun.resolveSync(path.replace(RAW, ""), dirname(importer))}?raw` };
      } catch {
        return undefined; // The bundler says which import is missing, and where.
      }
    });
    build.onLoad({ filter: RAW }, async ({ path }) => ({
      loader: "text",
      contents: await Bun.file(path.replace(RAW, "")).text(),
    }));
  },
};
