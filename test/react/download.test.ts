import { expect, test } from "bun:test";
import { join } from "node:path";

/** The files that a React page's script is made of, if it is only this code. */
async function filesOf(code) {
  const entry = join(import.meta.dir, "main.ts");
  const { metafile } = await Bun.build({
    entrypoints: [entry],
    files: { [entry]: code },
    conditions: ["restpoint-source"],
    define: { RESTPOINT_OWN_VIEW: "true" },
    external: ["react"],
    metafile: true,
  });
  const inputs = Object.values(metafile.outputs).flatMap((output) => Object.entries(output.inputs));
  return inputs.flatMap(([path, { bytesInOutput }]) => (bytesInOutput > 0 ? path : [])).join("\n");
}

const GAME = 'export { defineGame } from "restpoint"; export * from "restpoint/react";';

test("a React game downloads the code for maps, atlases and input only if it uses them", async () => {
  const using = (names) => filesOf(`export { GameProvider, Match, ${names} } from "restpoint/react";`);
  expect(await using("useAnswer")).not.toMatch(/plugins\/(images|assets|input|anim|scene-tree|renderer)/);
  const sprites = await using("AtlasImage, readAtlas");
  expect(sprites).toContain("read-atlas.ts");
  expect(sprites).not.toMatch(/scene-tree|renderer|kit\/tiles/);
});

test("a React game downloads no Preact, and the client only if it connects", async () => {
  const [local, online] = [await filesOf(GAME), await filesOf(`${GAME} export * from "restpoint/online";`)];
  expect(local).toContain("react/match.ts");
  expect(local).not.toMatch(/preact|src\/online/);
  expect(online).toContain("src/online/client.ts");
  expect(online).not.toMatch(/preact|arktype|\/ws\//);
});
