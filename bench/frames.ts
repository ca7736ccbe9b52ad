// Frames in Chromium: whole scenes beside Excalibur, and bare sprites beside pixi.js. WebGL runs in software here.
import { benchBrowser } from "./lib/browser";
import { cellsOf, measure, median, printTable } from "./lib/measure";
import type { Frames, FrameTime, Show } from "./pages/frame-scenes";

const SHOWS: Readonly<Record<string, Show>> = {
  "5,000 moving sprites": { scene: "sprites", size: 5000 },
  "A scrolling map of 316 by 316 tiles": { scene: "map", size: 316 },
};
const ROUNDS = 3;
const FRAMES = 2;

await using browser = await benchBrowser(["--use-angle=swiftshader", "--enable-unsafe-swiftshader"]);
const rows: string[][] = [];

for (const [title, show] of Object.entries(SHOWS)) {
  const sides = [];
  const pictures = new Set<string>();
  for (const engine of ["restpoint", "excalibur"]) {
    const { page, remote } = await browser.load<Frames>(`${import.meta.dir}/pages/frame-${engine}.ts`, show);
    const time = (count: number) => remote.evaluate((frames, count) => frames.time(count), count);
    await time(3 * FRAMES);
    pictures.add(`${await remote.evaluate((frames) => frames.pixels())}`);
    sides.push({ page, time, frames: [] as FrameTime[] });
  }
  if (pictures.size > 1) throw new Error(`${title}: the sides drew different pictures.`);
  for (let round = 0; round < ROUNDS; round++)
    for (const { time, frames } of sides) frames.push(...(await time(FRAMES)));
  for (const [part, name] of [
    ["script", `${title}: scripts`],
    ["whole", "The same, with painting"],
  ] as const)
    rows.push([name, ...cellsOf(sides.map(({ frames }) => median(frames.map((frame) => frame[part])))), "Excalibur"]);
  for (const { page } of sides) await page.close();
}

for (const count of [1000, 100_000]) {
  const title = `Drawing ${count.toLocaleString("en")} moving sprites, with no scene`;
  const page = (way: string) => () => browser.open(`${import.meta.dir}/pages/raster.ts`, { way, count });
  const sides = { restpoint: page("webgl"), "pixi.js": page("pixi") };
  rows.push([title, ...cellsOf(await measure(title, sides, { checkAfter: 1, rounds: 3, roundMs: 40 })), "pixi.js"]);
}
printTable("A frame", ["", "restpoint", "Ratio", "Peer"], rows);
