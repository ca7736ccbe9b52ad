import { afterAll, expect, test } from "bun:test";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { IDENTITY, Sprite } from "restpoint/scene";
import { renderPng } from "restpoint/scene/png";
import { asset, assetsPlugin, defineBundle } from "restpoint/ui";
import { packed } from "../assets/atlas-files";
import { start } from "../assets/start";
import { startWorld } from "../scene-tree/start";
import { ROOT, useSite } from "./harness";

const site = useSite("test/browser/renderers", { args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"] });
const home = mkdtempSync(join(tmpdir(), "atlas-"));
afterAll(() => rmSync(home, { recursive: true }));

const base64 = (bytes) => Buffer.from(bytes).toString("base64");
const rect = (fill, x, y, w, h) => ({ kind: "rect", x, y, w, h, fill, z: 0, transform: IDENTITY });
/** The flag of 12 by 8, with its corner at x, y and each pixel `k` wide. No turn or mirror of it looks the same. */
const flag = (x, y, k) => [
  rect("#d22", x, y, 12 * k, 8 * k),
  rect("#fd0", x, y, 4 * k, 2 * k),
  rect("#04c", x + 10 * k, y + 4 * k, 2 * k, 4 * k),
];
const onItsSide = [rect("#d22", 18, 2, 8, 12), rect("#fd0", 24, 2, 2, 4), rect("#04c", 18, 12, 4, 2)];
const sheet = await renderPng({ width: 32, height: 16, commands: [...flag(2, 2, 1), ...onItsSide] });

const LOOKS = [
  {},
  { scale: { x: -4, y: 4 } },
  { rotation: 0.4 },
  { shadow: { color: "#000", blur: 0, dx: 3, dy: 1 } },
  { clip: [-2, -15, 10, -15, -2, -7] },
  { opacity: 0.5 },
];

/** One frame in each of the looks, in a row of cells 120 wide. */
async function listOf(name, pixelated) {
  const file = JSON.stringify(packed({ image: `data:image/png;base64,${base64(sheet)}` }));
  const bundle = defineBundle("art", { atlas: asset.atlas(`data:application/json;base64,${btoa(file)}`) });
  const { atlas } = await (await start([assetsPlugin])).assets.load(bundle).ready();
  const { world, add } = await startWorld({ width: 720, height: 120, background: "#fff" });
  const shape = { ...atlas.frame(name), pixelated };
  for (const [at, look] of LOOKS.entries())
    add(new Sprite({ shape, pos: { x: 48 + 120 * at, y: 100 }, scale: { x: 4, y: 4 }, ...look }));
  return world.displayList();
}

test.each([true, false])("frames look the same on every renderer, with pixelated %p", async (pixelated) => {
  const page = await site.open({ viewport: { width: 720, height: 120 } });
  await page.waitForFunction(() => window.rig);
  const lists = { upright: await listOf("upright", pixelated), turned: await listOf("turned", pixelated) };
  const shots = {};
  for (const [name, list] of Object.entries(lists)) shots[`png ${name}`] = base64(await renderPng(list));
  for (const renderer of ["svg", "canvas", "webgl"]) {
    await page.evaluate((renderer) => rig.use(renderer).then(() => Object.assign(rig, { redraws: 0 }) && 0), renderer);
    for (const [name, list] of Object.entries(lists)) {
      await page.evaluate((list) => rig.show(list), list);
      if (renderer !== "svg") await page.waitForFunction(() => rig.redraws > 0);
      shots[`${renderer} ${name}`] = base64(await page.screenshot());
    }
  }
  const compare = (one, other) => page.evaluate((given) => rig.differences(...given, 120), [one, other]);
  const truth = base64(await renderPng({ ...lists.upright, commands: flag(40, 40, 4) }));
  const wrong = [];
  for (const [title, shot] of Object.entries(shots)) {
    const cells = await compare(shot, shots["svg upright"]);
    for (const [at, { far, mean }] of cells.entries()) {
      // WebGL paints whatever has a shadow into a texture first, which softens its edges.
      const [mostFar, mostMean] = title.startsWith("webgl") && LOOKS[at].shadow ? [1, 2] : [0.2, 1];
      if (far > mostFar || mean > mostMean) wrong.push(`${title}, look ${at}`);
    }
    if (pixelated && (await compare(shot, truth))[0].mean > 0) wrong.push(`${title} isn't the flag`);
  }
  expect(wrong).toEqual([]);
});

const VIEW = `/** @jsxImportSource preact */
import { AnimatedSprite, defineScene, Playfield } from "restpoint/scene";
import { AtlasImage, asset, defineBundle, defineView, Preload } from "restpoint/ui";
import { main } from "./flow";

const bundle = defineBundle("art", { flags: asset.atlas("assets/art/flags.json") });
const scene = defineScene(main, {
  width: 120, height: 120, background: "#fff", bundle,
  enter({ root, files }) {
    const options = { atlas: files.flags, pixelated: true, pos: { x: 48, y: 100 }, scale: { x: 4, y: 4 } };
    root.addChild(new AnimatedSprite(options)).play("wave");
  },
});
const cell = (left) => "position:fixed;top:0;width:120px;height:120px;background:#fff;left:" + left + "px";
const inset = "position:absolute;left:28px;top:36px;display:flex";
const sea = () => (
  <>
    <div style={cell(0)}><Playfield /></div>
    <Preload bundle={bundle}>
      {({ flags }) => [{ frame: "upright" }, { frame: "turned" }, { animation: "wave" }].map((shown, at) => (
        <div style={cell(120 + 120 * at)}>
          <div style={inset}><AtlasImage atlas={flags} alt={"Flag " + at} class="flag" scale={4} pixelated {...shown} /></div>
        </div>
      ))}
    </Preload>
  </>
);
export default defineView(main, { screens: { sea }, scenes: { sea: scene } });`;

const BIN = [process.execPath, join(ROOT, "src/cli/bin.ts")];

async function gameIn(name, view) {
  const folder = join(home, name);
  cpSync(join(ROOT, "templates/screens"), folder, { recursive: true });
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(ROOT, join(folder, "node_modules/restpoint"));
  if (!view) return folder;
  await Bun.write(join(folder, "view.tsx"), view);
  await Bun.write(join(folder, "assets/art/flags.json"), JSON.stringify(packed({ image: "red flags #1.png" })));
  await Bun.write(join(folder, "assets/art/red flags #1.png"), sheet);
  return folder;
}

async function build(folder, ...flags) {
  const child = Bun.spawn([...BIN, "build", folder, "--draft", ...flags], { stderr: "pipe" });
  expect(await child.exited, await child.stderr.text()).toBe(0);
  return join(folder, "dist");
}

const HOSTS = {
  async dev(folder) {
    const child = Bun.spawn([...BIN, "dev", folder, "--port", "0"], { stderr: "ignore" });
    const [url] = `${Buffer.from((await child.stdout.getReader().read()).value)}`.match(/http\S+/);
    return { url, stop: () => child.kill() };
  },
  async build(folder) {
    const dist = await build(folder, "--no-offline");
    const fetch = ({ url }) => new Response(Bun.file(join(dist, decodeURIComponent(url.split("/game/")[1] ?? ""))));
    const server = Bun.serve({ port: 0, hostname: "127.0.0.1", fetch });
    return { url: `${server.url}game/index.html`, stop: () => server.stop(true) };
  },
  "--single-file": async (folder) => ({ url: `file://${await build(folder, "--single-file")}/index.html`, stop() {} }),
};

test.each(Object.keys(HOSTS))("an atlas shows in a scene and on a screen, from %s", async (name) => {
  const host = await HOSTS[name](await gameIn(`game ${name}`, VIEW));
  try {
    const judge = await site.open();
    const page = await site.open({ path: host.url });
    const playing = page.getByRole("img", { name: "Flag 2" });
    for (const box of ["18 2 8 12", "2 2 12 8"]) await playing.locator(`svg[viewBox="${box}"]`).waitFor();
    expect(await playing.getAttribute("class")).toBe("flag");
    const size = { width: 480, height: 120 };
    const truth = await renderPng({ ...size, commands: [0, 1, 2, 3].flatMap((at) => flag(40 + 120 * at, 40, 4)) });
    let means = [1];
    // An SVG image doesn't say when it has been painted.
    for (let tries = 0; tries < 10 && means.some(Boolean); tries++) {
      const shots = [await page.screenshot({ clip: { x: 0, y: 0, ...size } }), truth].map(base64);
      means = (await judge.evaluate((given) => rig.differences(...given, 120), shots)).map(({ mean }) => mean);
    }
    expect(means).toEqual([0, 0, 0, 0]);
    await page.close();
  } finally {
    await host.stop();
  }
});

test.each([
  ["is missing", "data:image/png;base64,AAAA", { w: 32, h: 16 }],
  ["is 32 x 16, and the atlas says 64 x 16", `data:image/png;base64,${base64(sheet)}`, { w: 64, h: 16 }],
])("an atlas fails if its image %s", async (message, image, size) => {
  const page = await site.open();
  await page.waitForFunction(() => window.rig);
  const load = async (text) => {
    const bundle = defineBundle("art", { atlas: asset.atlas(`data:application/json;base64,${btoa(text)}`) });
    await (await start([assetsPlugin])).assets.load(bundle).ready();
  };
  await expect(page.evaluate(load, JSON.stringify(packed({ image, size })))).rejects.toThrow(`Its image ${message}`);
});

test("a game with no atlas has neither the reader nor AtlasImage in its build", async () => {
  const dist = await build(await gameIn("plain"));
  const scripts = readdirSync(dist).filter((name) => name.endsWith(".js"));
  const texts = await Promise.all(scripts.map((name) => Bun.file(join(dist, name)).text()));
  expect(texts.join()).toContain("Dive");
  expect(texts.filter((text) => /spriteSourceSize|The atlas has no/.test(text))).toEqual([]);
});
