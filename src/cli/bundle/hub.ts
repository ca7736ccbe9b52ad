// The bundler writes a chunk for each set of importers, and six small chunks compress 4 kB worse than one.
// So the game, its view, the lobby and the later script all import one hub, which puts the runtime that they share in one chunk.
import { realpathSync } from "node:fs";
import { extname, join, resolve } from "node:path";
import type { BuildMetafile, BunPlugin, Loader } from "bun";
import { findModule } from "../game-folder";

const HUB = "restpoint-hub";
const GAME = join(import.meta.dir, "../../app/game.ts");
const BARE_VIEW = join(import.meta.dir, "../../app/bare-view.ts");
const LOBBY = join(import.meta.dir, "../../../screens/lobby/online.tsx");

/** What the hub keeps, each with its file. */
const RUNTIME = { defineGame: GAME, defineView: join(import.meta.dir, "../../../plugins/ui/define-view.ts") };
/** What a shell shares with the part of its lobby that is fetched later. */
const WITH_LOBBY = {
  Match: join(import.meta.dir, "../../../plugins/ui/match.tsx"),
  Lobby: join(import.meta.dir, "../../../screens/lobby/index.tsx"),
  Panel: join(import.meta.dir, "../../../screens/panel.tsx"),
};

function sourceOf(kept: Readonly<Record<string, string>>): string {
  const imports = Object.entries(kept).map(([name, file]) => `import { ${name} } from ${JSON.stringify(file)};`);
  // The last line does nothing, but the bundler can't tell, and so keeps the imports.
  return `${imports.join("\n")}\n[${Object.keys(kept)}].forEach(Object);`;
}

/** The plugin that keeps the runtime of the game in `folder` together, given what its whole bundle held. */
export function hubPlugin(folder: string, whole: BuildMetafile): BunPlugin {
  const own = ["game", "view", "shell/game", "shell/view"]
    .flatMap((name) => findModule(folder, name) ?? [])
    .map((file) => realpathSync(file));
  const files = [...own, BARE_VIEW, LOBBY, join(import.meta.dir, "../lean/later.ts")];
  const hasLobby = Object.values(whole.outputs).some(({ inputs }) =>
    Object.entries(inputs).some(([path, { bytesInOutput }]) => bytesInOutput > 0 && resolve(path) === WITH_LOBBY.Lobby),
  );
  const contents = sourceOf({ ...RUNTIME, ...(hasLobby && WITH_LOBBY) });
  return {
    name: HUB,
    setup(build) {
      // A game that has another copy of restpoint must not get this one too.
      if (!Object.keys(whole.inputs).some((path) => resolve(path) === GAME)) return;
      build.onResolve({ filter: /^restpoint-hub$/ }, () => ({ path: HUB, namespace: HUB }));
      build.onLoad({ filter: /./, namespace: HUB }, () => ({ loader: "js", contents }));
      build.onLoad({ filter: /(game|view|online|later)\.[jt]sx?$/ }, async ({ path }) => {
        if (!files.includes(path)) return undefined;
        const loader = extname(path).slice(1) as Loader; // The filter lets only loaders' names through.
        return {
          loader: loader === "js" ? "jsx" : loader,
          contents: `${await Bun.file(path).text()}\nimport "${HUB}";`,
        };
      });
    },
  };
}
