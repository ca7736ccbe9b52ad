// Bot play on two examples, side by side in Chromium: `bun bench/soak/chromium.ts [minutes]`.
import { join } from "node:path";
import type { Browser } from "playwright-core";
import { launchChromium } from "../../test/browser/harness";
import { median } from "../lib/measure";
import { amountGiven, INTERVALS, report, type Sample } from "./growth";
import type { PageBot } from "./page-bot";

const minutes = amountGiven("minutes", 10);

async function serve(example: string) {
  const { outputs } = await Bun.build({
    entrypoints: [`page-${example}.ts`, `../../examples/${example}/style.css`].map((path) =>
      join(import.meta.dir, path),
    ),
    define: { "process.env.NODE_ENV": '"production"' },
    jsx: { development: false },
    naming: "page.[ext]",
  });
  const page = new Blob(['<!doctype html><link rel="stylesheet" href="page.css"><body></body>'], { type: "text/html" });
  return Bun.serve({
    hostname: "127.0.0.1",
    port: 0,
    fetch: ({ url }) => new Response(outputs.find(({ path }) => url.endsWith(path.slice(1))) ?? page),
  });
}

/** Runs in the page: the length of all that IndexedDB holds, as JSON. */
async function storedSize(): Promise<number> {
  const resultOf = <T>(request: IDBRequest<T>): Promise<T> =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  let size = 0;
  for (const { name = "" } of await indexedDB.databases()) {
    const database = await resultOf(indexedDB.open(name));
    for (const store of Array.from(database.objectStoreNames))
      size += JSON.stringify(await resultOf(database.transaction(store).objectStore(store).getAll())).length;
    database.close();
  }
  return size;
}

async function soak(browser: Browser, example: string): Promise<void> {
  await using server = await serve(example);
  const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
  page.on("pageerror", (error) => {
    console.error(example, error);
    process.exitCode = 1;
  });
  await page.goto(server.url.href);
  const bot = await page.evaluateHandle(async (path): Promise<PageBot> => (await import(path)).default, "/page.js");
  await page.keyboard.press("x"); // Sound starts only after a gesture.
  const devtools = await page.context().newCDPSession(page);
  const samples: Sample[] = [];
  const start = performance.now();
  let moves = 0;
  for (let interval = 1; interval <= INTERVALS; interval++) {
    const left = start + (minutes * 60_000 * interval) / INTERVALS - performance.now();
    const times = await bot.evaluate((bot, duration) => bot.play(duration), Math.max(left, 500));
    moves += times.length;
    const save = await bot.evaluate((bot) => bot.saveSize());
    // The second collection frees the DOM nodes whose wrappers went in the first.
    for (let round = 0; round < 2; round++) await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    samples.push({
      seconds: Math.round((performance.now() - start) / 1000),
      moves,
      "heap MB": usedSize / 1e6,
      "DOM nodes": nodes,
      listeners: jsEventListeners,
      "save kB": save / 1e3,
      "stored kB": (await page.evaluate(storedSize)) / 1e3,
      "move ms": median(times),
    });
    console.error(example, JSON.stringify(samples.at(-1)));
  }
  // A save holds the dive or level that was last played, and those differ in size.
  report(example, samples, { "heap MB": 1.1, "DOM nodes": 1.1, listeners: 1.1, "save kB": 1.3, "move ms": 1.5 });
}

const browser = await launchChromium();
try {
  await Promise.all(["deck", "sokoban"].map((example) => soak(browser, example)));
} finally {
  await browser.close();
}
