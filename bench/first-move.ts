// From the address to the first move on the screen: a built game on a slow network and a slow CPU, with an empty cache.
import { basename, join } from "node:path";
import { shrinkScript } from "../src/cli/build/shrink";
import { buildSite } from "../src/cli/build/site";
import { launchChromium, PHONE } from "../test/browser/harness";
import { cellsOf, median, printTable } from "./lib/measure";

type Files = ReadonlyMap<string, Uint8Array<ArrayBuffer>>;

const ROUNDS = 3;
const CPU_SLOWDOWN = 4;
/** 1.6 Mbit/s, with 150 ms added to each request. */
const NETWORK = { latency: 150, downloadThroughput: 200_000, uploadThroughput: -1, offline: false };

async function ours(): Promise<Files> {
  const site = await buildSite(join(import.meta.dir, "../examples/dice"), false);
  if (!site.ok) throw new Error(site.problems);
  return site.contents;
}

/** A production build, which leaves its debug panel out. It gets the same two minifiers as ours. */
async function theirs(): Promise<Files> {
  const { outputs } = await Bun.build({
    entrypoints: [join(import.meta.dir, "pages/dice-boardgame.html")],
    minify: true,
    define: { "process.env.NODE_ENV": '"production"' },
    jsx: { runtime: "automatic", development: false },
    plugins: [
      {
        name: "the-pictures-in-react",
        setup: (build) =>
          void build.onResolve({ filter: /^preact\/jsx-runtime$/ }, () => ({
            path: Bun.resolveSync("react/jsx-runtime", import.meta.dir),
          })),
      },
    ],
  });
  const files = new Map<string, Uint8Array<ArrayBuffer>>();
  for (const file of outputs) {
    const text = await file.text();
    const name = file.path.endsWith(".html") ? "index.html" : basename(file.path);
    files.set(name, Buffer.from(name.endsWith(".js") ? await shrinkScript(name, text) : text));
  }
  return files;
}

function host(files: Files) {
  const zipped = new Map([...files].map(([path, data]) => [path, Bun.gzipSync(data)]));
  const page = Buffer.from(files.get("index.html") ?? []).toString();
  const scripts = [...zipped].filter(([path]) => path.endsWith(".js") && page.includes(`="./${path}"`));
  const server = Bun.serve({
    hostname: "127.0.0.1",
    port: 0,
    fetch({ url }) {
      const path = new URL(url).pathname.slice(1) || "index.html";
      const headers = { "content-type": Bun.file(path).type, "content-encoding": "gzip" };
      return zipped.has(path) ? new Response(zipped.get(path), { headers }) : new Response(null, { status: 404 });
    },
  });
  return { server, bytes: scripts.reduce((sum, [, data]) => sum + data.length, 0) };
}

// It runs in the page: it presses Roll as soon as that is there, and notes when the throw has been drawn.
function playAtOnce(): void {
  const moved = new Promise<number>((resolve) => {
    function frame(): void {
      if (document.querySelector(".throws b")?.textContent === "9") setTimeout(() => resolve(performance.now()));
      else {
        const roll = document.querySelector<HTMLElement>(".moves .rp-primary:not([data-pressed])");
        roll?.setAttribute("data-pressed", "");
        roll?.click();
        requestAnimationFrame(frame);
      }
    }
    requestAnimationFrame(frame);
  });
  Object.assign(globalThis, { moved });
}

const sites = [host(await ours()), host(await theirs())];
const browser = await launchChromium();

async function firstMove(url: URL): Promise<number> {
  await using context = await browser.newContext(PHONE);
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", NETWORK);
  await session.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  await page.addInitScript(playAtOnce);
  await page.goto(url.href, { waitUntil: "commit" });
  const moved = await page.waitForFunction("globalThis.moved", undefined, { timeout: 60_000 });
  return Number(await moved.jsonValue());
}

try {
  const samples = sites.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++)
    for (const [index, { server }] of sites.entries()) samples[index]?.push(await firstMove(server.url));
  const sizes = sites.map(({ bytes }) => bytes);
  printTable(
    "A first load",
    ["", "restpoint", "boardgame.io"],
    [
      ["The script before the first screen, gzipped", ...cellsOf(sizes, (bytes) => `${Math.round(bytes / 1000)} kB`)],
      ["From the address to the first move", ...cellsOf(samples.map(median))],
    ],
  );
} finally {
  await browser.close();
  for (const { server } of sites) await server.stop(true);
}
