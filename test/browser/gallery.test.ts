import { afterAll, expect, test } from "bun:test";
import { join } from "node:path";
import { galleryOf, linkedBack } from "../../examples/gallery";
import { findPages, servePages } from "../../examples/pages";
import { launchChromium, PHONE, ROOT } from "./harness";
import { keepPicture } from "./pictures";

const pages = findPages(join(ROOT, "examples"));
const server = servePages(pages, 0, galleryOf(pages, join(ROOT, "docs/gallery")), linkedBack);
const browser = await launchChromium();
afterAll(async () => {
  await browser.close();
  await server.stop(true);
});

test.each([...pages.keys()])("%s has a link back to the gallery, which the game leaves room for", async (name) => {
  const page = await browser.newPage(PHONE);
  await page.goto(`${server.url}${name}/`);
  const top = (await page.locator(".rp-screen").first().boundingBox()).y;
  await keepPicture(page, `gallery-${name}`);
  expect(top).toBe(24);
  await page.getByRole("link", { name: "All games" }).tap();
  await page.waitForURL(server.url.href);
  await page.close();
});
