// A React game with a map, an atlas and keys, and a game whose map can't be read for want of the XML parser.
import { afterAll, expect, test } from "bun:test";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { decode, encode } from "fast-png";
import { buildSite } from "../../src/cli/build/site";
import { packed } from "../assets/atlas-files";
import { ROOT, useSite } from "./harness";

const site = useSite("test/browser/renderers");
const home = mkdtempSync(join(tmpdir(), "react-images-"));
mkdirSync(join(home, "node_modules"));
symlinkSync(ROOT, join(home, "node_modules/restpoint"));
for (const name of ["react", "react-dom"])
  symlinkSync(join(ROOT, "node_modules", name), join(home, "node_modules", name));
afterAll(() => rmSync(home, { recursive: true }));

const [RED, BLUE, GREEN] = [
  [255, 0, 0],
  [0, 0, 255],
  [0, 255, 0],
];
function pictureOf(width, height, colorAt) {
  const data = Uint8Array.from(Array.from({ length: width * height }, (_, at) => colorAt(at % width)).flat());
  return `data:image/png;base64,${Buffer.from(encode({ width, height, data, channels: 3 })).toString("base64")}`;
}

const MAP = `<map orientation="orthogonal" width="3" height="3" tilewidth="16" tileheight="16">
<tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="2" columns="2"><image source="t.png" width="32" height="16"/></tileset>
<layer name="Ground" width="3" height="3"><data encoding="csv">1,1,1,1,1,1,2,2,2</data></layer></map>`;

const GAME = `import { defineGame, defineState } from "restpoint";
import { loadMap } from "restpoint/kit/tiles";
export const map = await loadMap("a.tmx", () => ${JSON.stringify(MAP)});
const state = defineState({ player: { x: 0 }, session: {} });
const home = state.defineNode({ rest: true, answers: { right: { run: ({ player }) => void player.x++ } } });
export default defineGame({ id: "walk", state, flow: state.defineFlow("main", { nodes: { home }, start: "home", edges: {} }) });`;

const MAIN = `/** @jsxImportSource react */
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { AtlasImage, GameProvider, inputPlugin, MapImage, readAtlas, useSelector } from "restpoint/react";
import game, { map } from "./game";
const atlas = readAtlas(${JSON.stringify(JSON.stringify(packed()))}, "${pictureOf(32, 16, () => GREEN)}");
const pictures = location.search ? {} : { "t.png": "${pictureOf(32, 16, (x) => (x < 16 ? RED : BLUE))}" };
const input = inputPlugin.configure({ actions: { right: { bindings: ["ArrowRight", "SwipeRight"], answer: { intent: "right" } } } });
function Board() {
  const x = useSelector(game, ({ player }) => player.x);
  return (
    <MapImage map={map} pictures={{ ...pictures }} alt={"At " + x} className="board">
      <g transform={"translate(" + x * 16 + " 0)"}><AtlasImage atlas={atlas} animation="wave" alt="Hero" className="hero" pixelated /></g>
    </MapImage>
  );
}
createRoot(document.querySelector("div")).render(
  <StrictMode><GameProvider game={game} options={{ plugins: [input] }}><Board /></GameProvider></StrictMode>,
);`;

function serve(files) {
  const fetch = ({ url }) => {
    const name = new URL(url).pathname.slice(1) || "index.html";
    return new Response(files.get(name) ?? "", { headers: { "content-type": Bun.file(name).type } });
  };
  return Bun.serve({ port: 0, hostname: "127.0.0.1", fetch });
}

test("in React, a map has no seams, a sprite plays on it, and a key and a swipe move the sprite", async () => {
  await Bun.write(join(home, "react/game.ts"), GAME);
  await Bun.write(join(home, "react/main.tsx"), MAIN);
  const { outputs } = await Bun.build({
    entrypoints: [join(home, "react/main.tsx")],
    conditions: ["restpoint-source"],
  });
  const html = '<body style="margin:0"><div></div><script type="module" src="main.js"></script>';
  await using server = serve(new Map(Object.entries({ "index.html": html, "main.js": await outputs[0].text() })));
  // No tile is a whole number of pixels wide.
  const page = await site.open({ path: server.url.href, viewport: { width: 200, height: 200 } });
  for (const box of ["18 2 8 12", "2 2 12 8"]) await page.locator(`.board .hero svg[viewBox="${box}"]`).waitFor();
  await page.locator(".board canvas").waitFor();
  async function row(y) {
    const { data, channels } = decode(await page.screenshot({ clip: { x: 0, y, width: 200, height: 1 } }));
    return Array.from({ length: 200 }, (_, x) => `${data.slice(x * channels, x * channels + 3)}`);
  }
  expect([new Set(await row(120)), new Set(await row(180))]).toEqual([new Set([`${RED}`]), new Set([`${BLUE}`])]);
  const before = (await row(30)).indexOf(`${GREEN}`);
  expect(before).toBeGreaterThanOrEqual(0);

  await page.keyboard.press("ArrowRight");
  await page.getByRole("img", { name: "At 1" }).waitFor();
  expect((await row(30)).indexOf(`${GREEN}`) - before).toBeCloseTo(200 / 3, -0.5);
  await page.mouse.move(20, 150);
  await page.mouse.down();
  await page.mouse.move(180, 150);
  await page.mouse.up();
  await page.getByRole("img", { name: "At 2" }).waitFor();

  await Promise.all([page.waitForEvent("pageerror"), page.goto(`${server.url}?no-pictures`)]);
  expect(site.takeErrors()).toEqual([expect.stringContaining('The map uses "t.png"')]);
});

test("a built game says that it can't start if the XML parser, which its rules await, doesn't arrive", async () => {
  await Bun.write(join(home, "ours/game.ts"), GAME);
  const { contents } = await buildSite(join(home, "ours"), false, false);
  await using server = serve(contents);
  const page = await (await site.open()).context().newPage();
  const [parser] = [...contents].find(([, data]) => Buffer.from(data).includes("Unclosed start tag"));
  await page.route(`**/${parser}`, (route) => route.abort());
  await page.goto(server.url.href);
  await page.getByText("The game can't start").waitFor();
  expect(site.takeErrors()[0]).toContain("Failed to load");
  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await page.getByRole("button", { name: /right/i }).waitFor();
});
