import { afterAll, expect, test } from "bun:test";
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { decode } from "fast-png";
import { MapNode } from "restpoint/scene";
import { renderPng } from "restpoint/scene/png";
import { asset, assetsPlugin, defineBundle } from "restpoint/ui";
import { start } from "../assets/start";
import { FILES } from "../scene-tree/map-files";
import { startWorld } from "../scene-tree/start";
import { ROOT, useSite } from "./harness";

const site = useSite("test/browser/renderers", { args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"] });
const folder = mkdtempSync(join(tmpdir(), "map-node-"));
afterAll(() => rmSync(folder, { recursive: true }));

const BIN = [process.execPath, join(ROOT, "src/cli/bin.ts")];
const SIZE = { width: 560, height: 280 };
const VIEW = `
import { canvasRenderer, defineScene, MapNode, Playfield, rendererPlugin, svgRenderer, webglRenderer } from "restpoint/scene";
import { asset, defineBundle, defineView } from "restpoint/ui";
import { main } from "./flow";

const renderer = { svg: svgRenderer, canvas: canvasRenderer, webgl: webglRenderer }[location.hash.slice(1)];
const scene = defineScene(main, {
  ...${JSON.stringify(SIZE)}, background: "#fff", plugins: [rendererPlugin.configure({ renderer })],
  bundle: defineBundle("maps", { a: asset.map("assets/maps/orthogonal.tmx"), b: asset.map("assets/maps/isometric.tmx") }),
  enter({ root, files }) {
    for (const [at, map] of [files.a, files.b].entries())
      root.addChild(new MapNode({ map, pos: { x: 280 * at, y: 8 }, scale: { x: 2, y: 2 }, pauseMode: "stopped" }));
  },
});
const sea = () => <div style="position:fixed;inset:0"><Playfield /></div>;
export default defineView(main, { screens: { sea }, scenes: { sea: scene } });`;
const FLOW = `
import { defineState } from "restpoint";
export const state = defineState({ player: {}, session: {} });
const sea = state.defineNode({ rest: true, checkpoint: true, answers: { wait: { run() {} } } });
export const main = state.defineFlow("main", { nodes: { sea }, start: "sea", edges: {} });`;
const GAME = `
import { defineGame } from "restpoint";
import { main, state } from "./flow";
export default defineGame({ id: "maps", state, flow: main, view: () => import("./view") });`;

for (const name of ["index.html", "main.ts"]) cpSync(join(ROOT, "examples/lantern", name), join(folder, name));
cpSync(join(ROOT, "examples/lantern/icon.svg"), join(folder, "icon.svg"));
mkdirSync(join(folder, "node_modules"));
symlinkSync(ROOT, join(folder, "node_modules/restpoint"));
symlinkSync(join(ROOT, "node_modules/preact"), join(folder, "node_modules/preact"));
const SOURCES = {
  "view.tsx": `/** @jsxImportSource preact */${VIEW}`,
  "flow.ts": FLOW,
  "game.ts": GAME,
  "style.css": "",
};
for (const [path, text] of Object.entries(SOURCES)) await Bun.write(join(folder, path), text);
for (const [path, contents] of Object.entries(FILES)) await Bun.write(join(folder, "assets/maps", path), contents);

/** The same maps with no browser, and with no overlap. */
async function truth() {
  const of = (name) => asset.map(Bun.pathToFileURL(join(folder, "assets/maps", name)).href);
  const { assets } = await start([assetsPlugin]);
  const { a, b } = await assets.load(defineBundle("maps", { a: of("orthogonal.tmx"), b: of("isometric.tmx") })).ready();
  const { add, world } = await startWorld({ ...SIZE, background: "#fff" });
  for (const [at, map] of [a, b].entries())
    add(new MapNode({ map, pos: { x: 280 * at, y: 8 }, scale: { x: 2, y: 2 }, overlap: 0 }));
  const list = world.displayList();
  const pictures = {};
  for (const url of new Set(list.commands.map(({ picture }) => picture.url)))
    pictures[url] = await (await fetch(url)).bytes();
  return decode(await renderPng(list, { pictures }));
}

/** How many pixels plainly differ, above the corner where `dev` has its button. */
function differing(one, other) {
  let count = 0;
  for (let at = 0; at < SIZE.width * 220; at++)
    if ([0, 1, 2].some((k) => Math.abs(one.data[at * one.channels + k] - other.data[at * other.channels + k]) > 80))
      count++;
  return count;
}

async function build(...flags) {
  const child = Bun.spawn([...BIN, "build", folder, "--draft", ...flags], { stderr: "pipe", stdout: "ignore" });
  expect(await child.exited, await child.stderr.text()).toBe(0);
  return join(folder, "dist");
}

const HOSTS = {
  async dev() {
    const child = Bun.spawn([...BIN, "dev", folder, "--port", "0"], { stderr: "ignore" });
    const [url] = `${Buffer.from((await child.stdout.getReader().read()).value)}`.match(/http\S+/);
    return { url, stop: () => child.kill(), renderers: ["canvas"] };
  },
  async build() {
    const dist = await build("--no-offline");
    const fetch = ({ url }) => new Response(Bun.file(join(dist, decodeURIComponent(url.split("/game/")[1] ?? ""))));
    const server = Bun.serve({ port: 0, hostname: "127.0.0.1", fetch });
    return { url: `${server.url}game/index.html`, stop: () => server.stop(true), renderers: ["svg"] };
  },
  async "--single-file"() {
    return {
      url: `file://${await build("--single-file")}/index.html`,
      stop() {},
      renderers: ["svg", "canvas", "webgl"],
    };
  },
};

test.each(Object.keys(HOSTS))("maps from %s look as they do in a PNG", async (name) => {
  const [host, expected] = [await HOSTS[name](), await truth()];
  try {
    for (const renderer of host.renderers) {
      const page = await site.open({ path: `${host.url}#${renderer}`, viewport: SIZE });
      await page
        .locator(renderer === "svg" ? "image" : "canvas")
        .first()
        .waitFor();
      let count = Infinity;
      for (let tries = 0; tries < 15 && count > 100; tries++)
        count = differing(decode(await page.screenshot()), expected);
      expect(count, renderer).toBeLessThanOrEqual(100);
      await page.close();
    }
  } finally {
    await host.stop();
  }
});
