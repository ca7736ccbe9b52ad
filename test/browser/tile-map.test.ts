import { expect, test } from "bun:test";
import { useSite } from "./harness";

const site = useSite("test/browser/renderers", { args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"] });

/** Two layers of tiles, with a disc between them. The atlas has no `source`, so it arrives after the first frames. */
async function build() {
  const app = await start([worldPlugin.configure({ width: 320, height: 200, background: "#f0f" })]);
  const { world } = app;
  const sheet = Object.assign(document.createElement("canvas"), { width: 48, height: 16 }).getContext("2d");
  for (const [at, color] of ["#262", "#db4", "#48c"].entries()) {
    sheet.fillStyle = color;
    sheet.fillRect(16 * at, 0, 16, 16);
    sheet.fillStyle = "#fff";
    sheet.fillRect(16 * at + 4, 4, 4, 8);
  }
  const picture = { url: sheet.canvas.toDataURL(), width: 48, height: 16 };
  const gridOf = (cell) => ({ width: 99, height: 99, cells: Array.from({ length: 99 * 99 }, (_, i) => cell(i)) });
  const ground = new Tilemap({ grid: gridOf((i) => 1 + (((i * i) % 7) % 3)), tileSize: 16, atlas: { picture } });
  const dot = { kind: "circle", cx: 8, cy: 8, radius: 4, fill: "#000" };
  const dots = new Tilemap({
    grid: gridOf((i) => i % 4),
    tileSize: 16,
    art: (tile) => (tile ? [dot] : []),
    opacity: 0.6,
  });
  const disc = new Sprite({ shape: { kind: "circle", radius: 30 }, fill: "#e33", pos: { x: 450, y: 420 } });
  const camera = new Camera2D({ pos: { x: 400, y: 400 } });
  for (const node of [ground, disc, dots, camera]) world.root.addChild(node);
  app.on("world:frame", rig.draw);
  function run(frames, dx = 0, dy = 0) {
    for (let frame = 0; frame < frames; frame++) {
      camera.pos = { x: camera.pos.x + dx, y: camera.pos.y + dy };
      world.invalidate();
      world.step(0);
    }
  }
  window.scene = { world, ground, dots, dot, camera, run };
  run(5);
}

const STEPS = {
  "once the atlas has loaded": () => {},
  "scrolled by whole pixels": () => scene.run(11, 3, 2),
  edited: () => [scene.ground.grid.cells.fill(2, 99 * 26, 99 * 27), scene.run(1, 1)],
  "scrolled by parts of a pixel": () => [scene.run(5), scene.run(1, -0.3, 0.3)],
  zoomed: () => [Object.assign(scene.camera, { zoom: 0.83 }), scene.run(6)],
  "at another size": () => [Object.assign(scene.world, { width: 240 }), scene.run(5)],
  "with a font's arrival": () => [document.fonts.dispatchEvent(new Event("loadingdone")), scene.run(2)],
  blended: () => [Object.assign(scene.dot, { fill: "#0ff", blend: "multiply" }), scene.run(5)],
  "without a layer": () => [Object.assign(scene.dots, { visible: false }), scene.run(1)],
};

test.each([
  ["svg", 1],
  ["canvas", 1],
  ["canvas", 2],
  ["webgl", 2],
])("%s at density %d draws a kept map as it draws its tiles one by one, with no seam", async (name, density) => {
  const pages = [];
  for (const _ of [1, 2]) {
    const page = await site.open({ viewport: { width: 320, height: 200 }, deviceScaleFactor: density });
    await page.waitForFunction(() => window.rig);
    await page.evaluate((name) => rig.use(name), name);
    pages.push(page);
  }
  const [kept, plain] = pages;
  await kept.evaluate(build);
  const wrong = [];
  for (const [title, step] of Object.entries(STEPS)) {
    await kept.evaluate(step);
    await plain.evaluate((list) => rig.show(list), await kept.evaluate(() => scene.world.displayList()));
    if (name !== "svg") await kept.waitForFunction(() => rig.redraws > 0);
    const shots = [];
    for (const page of pages) shots.push((await page.screenshot()).toString("base64"));
    const cells = await plain.evaluate((given) => rig.differences(...given), [...shots, 40 * density]);
    if (cells.some(({ far, mean }) => far > 0.2 || mean > 0.5)) wrong.push(title);
    if (await plain.evaluate((shot) => rig.shows(shot, [255, 0, 255]), shots[0])) wrong.push(`a seam, ${title}`);
  }
  expect(wrong).toEqual([]);
});
