import { expect, test } from "bun:test";
import { DESKTOP, PHONE, useSite } from "./harness";
import { keepPicture } from "./pictures";

const site = useSite("test/browser/inspector-room");
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const boxOf = async (page, selector) => Object.values(await page.locator(selector).boundingBox()).map(Math.round);

test.each([
  ["desktop", DESKTOP, [0, 0, 840, 800], [840, 0, 440, 800]],
  ["phone", PHONE, [0, 0, 390, 338], [0, 338, 390, 506]],
  ["phone on its side", { ...PHONE, viewport: { width: 844, height: 390 } }, [0, 0, 422, 390], [422, 0, 422, 390]],
])("on a %s a game that is fixed to the window makes room, and takes it back", async (size, options, room, panel) => {
  const page = await site.open({ ...options, reducedMotion: "reduce" });
  await press(page, "Go down");
  await page.locator(".play").waitFor();
  await press(page, "Open the inspector");
  expect([await boxOf(page, ".play"), await boxOf(page, "restpoint-inspector aside")]).toEqual([room, panel]);
  await keepPicture(page, `room-${size}`);
  await press(page, "Close the inspector");
  expect(await boxOf(page, ".play")).toEqual([0, 0, options.viewport.width, options.viewport.height]);
});

test("viewport units and media queries follow the room, and what is fixed stays still as the page scrolls", async () => {
  const page = await site.open();
  await press(page, "Open the inspector");
  await page.evaluate(() =>
    document.body.insertAdjacentHTML(
      "beforeend",
      `<style>
        #box { position: fixed; top: 0; left: 0; width: 50vw; height: 10dvh; }
        @media (width < 900px) { #box { left: 7px; } }
      </style>
      <div id="box"></div><div style="height: 3000px"></div><p id="end">End</p>`,
    ),
  );
  await page.locator("#end").scrollIntoViewIfNeeded();
  expect(await boxOf(page, "#box")).toEqual([7, 0, 420, 80]);
  expect(await page.evaluate(() => innerWidth)).toBe(840);
  await page.setViewportSize({ width: 1440, height: 600 });
  await page.waitForFunction(() => document.querySelector("#box").offsetLeft === 0);
  expect(await boxOf(page, "#box")).toEqual([0, 0, 500, 60]);
  await page.setViewportSize(DESKTOP.viewport);
  await press(page, "Close the inspector");
  expect(await boxOf(page, "#box")).toEqual([0, 0, 640, 80]);
  expect(await page.evaluate(() => innerWidth)).toBe(1280);
});
