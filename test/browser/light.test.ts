import { expect, test } from "bun:test";
import { renderPng } from "restpoint/scene/png";
import { litVault } from "../scene-tree/light-scene";
import { useSite } from "./harness";
import { keepPicture } from "./pictures";

const site = useSite("test/browser/renderers", { args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"] });

test.each([false, true])("a lit scene reads the same in all four renderers (soft shadows: %p)", async (soft) => {
  const page = await site.open({ viewport: { width: 640, height: 400 } });
  await page.waitForFunction(() => window.rig);
  async function shoot(name, list) {
    await page.evaluate(([name, list]) => rig.use(name).then(() => rig.show(list)), [name, list]);
    return page.screenshot();
  }
  const list = await litVault(soft);
  const svg = await shoot("svg", list);
  const pictures = {
    png: await renderPng(list),
    canvas: await shoot("canvas", list),
    webgl: await shoot("webgl", list),
    shadowless: await shoot("canvas", { ...list, commands: list.commands.map((one) => ({ ...one, clip: undefined })) }),
  };
  const alike = {};
  for (const [name, bytes] of Object.entries(pictures)) {
    await keepPicture(bytes, `light-${name}-${soft}`);
    const pair = [svg, bytes].map((one) => Buffer.from(one).toString("base64"));
    const cells = await page.evaluate((pair) => rig.differences(...pair, 80), pair);
    alike[name] = cells.every(({ far, mean }) => far <= 1 && mean <= 3);
  }
  expect(alike).toEqual({ png: true, canvas: true, webgl: true, shadowless: false });
});
