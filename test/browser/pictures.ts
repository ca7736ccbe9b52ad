// Keeps pictures of what the tests saw, for a person to look at. No test compares them.
import { join } from "node:path";

/** The folder for the pictures. Without it, none is taken. */
export const { SHOTS } = Bun.env;

/** Keeps a picture of a page, or the bytes of one that was already taken. */
export async function keepPicture(source, name) {
  if (!SHOTS) return;
  const bytes = source instanceof Uint8Array ? source : await source.screenshot({ animations: "disabled" });
  await Bun.write(join(SHOTS, `${name}.png`), bytes);
}

/** Keeps a picture of a page at each `[width, height]`, and gives the page its own size back. */
export async function keepPictures(page, name, sizes) {
  if (!SHOTS) return;
  const before = page.viewportSize();
  for (const [width, height] of sizes) {
    await page.setViewportSize({ width, height });
    await keepPicture(page, `${name}-${width}`);
  }
  await page.setViewportSize(before);
}
