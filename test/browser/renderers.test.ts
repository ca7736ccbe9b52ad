import { expect, test } from "bun:test";
import { IDENTITY } from "restpoint/scene";
import { renderPng } from "restpoint/scene/png";
import { useSite } from "./harness";
import { keepPicture } from "./pictures";
import { CELL, CELLS, sceneOf } from "./renderers/scene";

const site = useSite("test/browser/renderers", { args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"] });
const NAMES = Object.keys(CELLS);

async function open(options = {}) {
  const page = await site.open({ viewport: { width: 640, height: 400 }, ...options });
  await page.waitForFunction(() => window.rig);
  return page;
}

async function shoot(page, name, list) {
  if (name) await page.evaluate((name) => rig.use(name), name);
  if (list) await page.evaluate((list) => rig.show(list), list);
  return page.screenshot();
}

/** The cells in which two pictures differ by more than the smoothing of edges. */
async function wrongCells(page, one, other, density = 1) {
  const pictures = [one, other].map((bytes) => Buffer.from(bytes).toString("base64"));
  const cells = await page.evaluate((given) => rig.differences(...given), [...pictures, CELL * density]);
  return cells.flatMap(({ far, mean }, i) => {
    // Each rasterizer snaps glyphs to pixels in its own way.
    const slack = CELLS[NAMES[i]][0].kind === "text" ? 1.5 : 1;
    return far > slack || mean > 3 * slack ? `${NAMES[i]}: ${far.toFixed(1)}% far, ${mean.toFixed(1)} mean` : [];
  });
}

// With no ambient light, WebGL has Canvas2D paint the whole frame.
test.each([
  [2, true],
  [1, true],
  [1, false],
])("every shape and paint is the same in all four, at density %d with ambient light %p", async (density, ambient) => {
  const page = await open({ deviceScaleFactor: density });
  const list = sceneOf({ ambient });
  const pictures = { png: await renderPng(list, { scale: density }) };
  for (const name of ["svg", "canvas", "webgl"]) pictures[name] = await shoot(page, name, list);
  const wrong = {};
  for (const [name, bytes] of Object.entries(pictures)) {
    await keepPicture(bytes, `${name}-${density}`);
    if (name !== "svg") wrong[name] = await wrongCells(page, pictures.svg, bytes, density);
  }
  expect(wrong).toEqual({ png: [], canvas: [], webgl: [] });
});

test("the comparison notices each shape that is left out, and a paint that is a little wrong", async () => {
  const page = await open();
  const right = await shoot(page, "canvas", sceneOf());
  const without = Object.fromEntries(NAMES.map((name) => [name, CELLS[name].slice(0, -1)]));
  expect(await wrongCells(page, right, await shoot(page, "", sceneOf({ cells: without })))).toHaveLength(NAMES.length);
  const cells = { ...CELLS, "round joins": CELLS.mitres, shadow: [{ ...CELLS.shadow[0], shadow: undefined }] };
  expect(await wrongCells(page, right, await shoot(page, "", sceneOf({ cells })))).toHaveLength(2);
});

test("WebGL follows commands that are changed in place, zoomed and removed", async () => {
  const page = await open();
  await shoot(page, "webgl", sceneOf());
  await page.evaluate(() => {
    const { commands } = rig.list;
    commands.shift();
    for (const [i, command] of commands.entries()) {
      if (command.layer) continue;
      if (i % 2) command.fill = "#159";
      else command.transform.a *= 0.6;
      if (command.radius < 100) command.radius *= 0.7;
      if (command.text) command.text = "no";
    }
    return rig.show(rig.list);
  });
  const changed = await shoot(page);
  const fresh = await shoot(page, "webgl", await page.evaluate(() => rig.list));
  expect(await wrongCells(page, fresh, changed)).toEqual([]);
});

test("WebGL shows the latest picture while its context is lost, and after a reset that blanked every canvas", async () => {
  const page = await open();
  const list = sceneOf();
  await page.evaluate(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    window.surfaces = [];
    HTMLCanvasElement.prototype.getContext = function (kind, settings) {
      if (kind === "2d") surfaces.push(getContext.call(this, kind, settings));
      return getContext.call(this, kind, settings);
    };
  });
  const before = await shoot(page, "webgl", list);
  await page.evaluate(async (list) => {
    const canvas = rig.renderer.element;
    const extension = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    window.cause = (method, type) =>
      new Promise((done) => {
        canvas.addEventListener(type, () => setTimeout(done), { once: true });
        extension[method]();
      });
    rig.draw({ ...list, commands: rig.list.commands.slice(0, 20) });
    for (const surface of surfaces) surface.reset();
    await cause("loseContext", "webglcontextlost");
  }, list);
  expect(await wrongCells(page, before, await shoot(page, undefined, list))).toEqual([]);
  await page.evaluate(() => cause("restoreContext", "webglcontextrestored"));
  expect(await wrongCells(page, before, await shoot(page, undefined, list))).toEqual([]);
  expect(await page.locator("canvas").count()).toBe(1);
});

const LATE_FONTS = {
  "as an asset": async (url) => {
    const app = await start([assetsPlugin], document.createElement("div"));
    await app.assets.load(defineBundle("late", { late: asset.font(url, "Late") })).ready();
  },
  "from CSS, with no event, as in Safari": async (url) => {
    document.head.appendChild(document.createElement("style")).textContent =
      `@font-face { font-family: Late; src: url(${url}) }`;
    const loading = document.fonts.load("20px Late");
    rig.draw(rig.list);
    await loading;
  },
};

for (const [how, load] of Object.entries(LATE_FONTS)) {
  test.each(["canvas", "webgl"])(`%s paints text again when its font arrives ${how}`, async (name) => {
    const page = await open();
    const path = Bun.spawnSync(["fc-match", "-f", "%{file}", "monospace"]).stdout.toString();
    await page.route("**/late.ttf", (route) => route.fulfill({ path }));
    await page.evaluate(() => {
      document.fonts.addEventListener("loadingdone", (event) => event.isTrusted && event.stopImmediatePropagation());
    });
    const text = { kind: "text", text: "illicit", x: 320, y: 200, size: 90, font: "Late, serif", fill: "#000" };
    const list = { width: 640, height: 400, background: "#fff", commands: [{ ...text, transform: IDENTITY, z: 0 }] };
    const before = await shoot(page, name, list);
    await page.evaluate(load, "/late.ttf");
    await page.waitForFunction(() => rig.redraws > 0);
    const after = await shoot(page);
    expect([after.equals(before), after.equals(await shoot(page, name, list))]).toEqual([false, true]);
  });
}

test("WebGL bounds its textures, asks for no frames, and leaves nothing when disposed", async () => {
  const page = await open();
  const disc = { kind: "circle", cx: 320, cy: 200, radius: 480, transform: IDENTITY, z: 0 };
  const seen = await page.evaluate(async (disc) => {
    const live = new Set();
    const gl = WebGL2RenderingContext.prototype;
    const { createTexture, deleteTexture } = gl;
    gl.createTexture = function () {
      const texture = createTexture.call(this);
      live.add(texture);
      return texture;
    };
    gl.deleteTexture = function (texture) {
      live.delete(texture);
      deleteTexture.call(this, texture);
    };
    await rig.use("webgl");
    const context = rig.renderer.element.getContext("webgl2");
    const frame = (commands) => rig.draw({ width: 64, height: 40, background: "#fff", commands });
    frame([]);
    const atFirst = live.size;
    let most = 0;
    // Each of these takes 7 MB, so 128 MB holds 18.
    const discs = Array.from({ length: 30 }, (_, i) => ({ ...disc, fill: `rgb(${i},0,0)` }));
    for (const commands of [...discs.map((one) => [one]), discs]) {
      frame(commands);
      most = Math.max(most, live.size - atFirst);
    }
    const pixel = new Uint8Array(4);
    context.readPixels(32, 20, 1, 1, context.RGBA, context.UNSIGNED_BYTE, pixel);
    let frames = 0;
    window.requestAnimationFrame = () => ++frames;
    await new Promise((done) => setTimeout(done, 200));
    rig.renderer.dispose();
    const left = document.querySelectorAll("canvas").length;
    return { most, top: [...pixel], frames, left, released: context.isContextLost() };
  }, disc);
  expect(seen).toMatchObject({ top: [29, 0, 0, 255], frames: 0, left: 0, released: true });
  expect(seen.most).toBeWithin(10, 22);
});
