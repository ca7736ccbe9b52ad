// Runs contenders in Chromium. A bench page is a module whose default export makes a `Contender`.
import type { JSHandle, Page } from "playwright-core";
import { launchChromium } from "../../test/browser/harness";
import type { Contender } from "./measure";

/** A page, and what its module made there. */
export interface Loaded<Made> {
  readonly page: Page;
  readonly remote: JSHandle<Made>;
}

/** One Chromium, in which each contender gets a page of its own. */
export interface BenchBrowser extends AsyncDisposable {
  /** Bundles `entry` for production, and calls its default export there with `argument`, which must be JSON. */
  load<Made>(entry: string, argument?: unknown): Promise<Loaded<Made>>;
  /** Loads a page that makes a contender. */
  open(entry: string, argument?: unknown): Promise<Contender>;
}

// An isolated page has a clock that is fine enough for short jobs.
const ISOLATED = { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" };

/** A contender that lives in a page. It is timed there, so the trip there and back doesn't count. */
export function inPage(remote: JSHandle<Contender>, stop: () => unknown): Contender {
  return {
    run: (times) =>
      remote.evaluate(async (contender, times) => {
        const start = performance.now();
        const own = await contender.run(times);
        return typeof own === "number" ? own : performance.now() - start;
      }, times),
    result: () => remote.evaluate((contender) => contender.result()),
    stop,
  };
}

/** Starts the browser: `await using browser = await benchBrowser()`. */
export async function benchBrowser(args: string[] = []): Promise<BenchBrowser> {
  const browser = await launchChromium(args);
  const scripts = new Map<string, Blob>();
  const server = Bun.serve({
    hostname: "127.0.0.1",
    port: 0,
    fetch: ({ url }) =>
      new Response(
        scripts.get(new URL(url).pathname) ?? new Blob(["<!doctype html><body></body>"], { type: "text/html" }),
        { headers: ISOLATED },
      ),
  });
  const paths = new Map<string, string>();

  async function bundle(entry: string): Promise<string> {
    const define = { "process.env.NODE_ENV": '"production"' };
    const { outputs } = await Bun.build({ entrypoints: [entry], minify: true, define, jsx: { development: false } });
    const path = `/${scripts.size}.js`;
    for (const output of outputs) if (output.kind === "entry-point") scripts.set(path, output);
    paths.set(entry, path);
    return path;
  }

  async function load<Made>(entry: string, argument?: unknown): Promise<Loaded<Made>> {
    const path = paths.get(entry) ?? (await bundle(entry));
    const page = await browser.newPage();
    await page.goto(server.url.href);
    const remote = await page.evaluateHandle(async ({ path, argument }) => (await import(path)).default(argument), {
      path,
      argument,
    });
    return { page, remote: remote as JSHandle<unknown> as JSHandle<Made> }; // The caller knows its page.
  }

  return {
    load,
    async open(entry, argument) {
      const { page, remote } = await load<Contender>(entry, argument);
      return inPage(remote, () => page.close());
    },
    async [Symbol.asyncDispose]() {
      await browser.close();
      await server.stop(true);
    },
  };
}
