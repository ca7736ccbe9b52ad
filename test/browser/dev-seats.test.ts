import { afterAll, expect, test } from "bun:test";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { connect } from "restpoint/online";
import four from "../../examples/four/game";
import { DESKTOP, launchChromium, ROOT } from "./harness";
import { keepPicture } from "./pictures";

// A copy, so that the example's own matches stay as they are.
const folder = mkdtempSync(join(ROOT, "test/browser/.four-"));
cpSync(join(ROOT, "examples/four"), folder, { recursive: true, filter: (path) => !/[\\/](dist|data)$/.test(path) });
const dev = Bun.spawn([process.execPath, join(ROOT, "src/cli/bin.ts"), "dev", folder, "--port", "0"]);
const browser = await launchChromium();
afterAll(async () => {
  await browser.close();
  dev.kill();
  await dev.exited;
  rmSync(folder, { recursive: true });
});

const { value } = await dev.stdout.getReader().read();
const [url] = /http\S+/.exec(Buffer.from(value).toString());

test("dev shows each seat as a client of its own, and the inspector works on their match", async () => {
  const context = await browser.newContext(DESKTOP);
  context.setDefaultTimeout(30_000);
  const errors = [];
  context.on("weberror", (failure) => errors.push(String(failure.error())));
  const first = await context.newPage();
  await first.goto(url);
  await first.getByLabel("Open the inspector").click();
  const [page] = await Promise.all([
    context.waitForEvent("page"),
    first.getByText("Play online, side by side").click(),
  ]);
  await first.close();

  const [red, other] = [1, 2].map((number) => page.frameLocator(`[title="Player ${number}"]`));
  await red.getByLabel(/^Column 4/).click();
  await other.getByLabel("Column 4: red").waitFor();
  await page.reload();
  await other.getByLabel("Column 4: red").waitFor();

  await other.getByLabel("Open the inspector").click();
  await other.getByText("To the match").click();
  const inspector = other.getByLabel("Inspector", { exact: true });
  await inspector.getByText(/^Online, as \w+ sees it/).waitFor();
  const tabs = await inspector.locator("nav button").allTextContents();
  expect(tabs).toEqual(["Graph", "State", "Events", "Network"]);
  for (const name of tabs) {
    await inspector.getByRole("button", { name, exact: true }).click();
    expect(await inspector.getByRole("alert").count()).toBe(0);
  }
  await inspector.locator(".answers button").first().click();
  await red.getByLabel(/^Column 1: (?!empty)/).waitFor();
  await keepPicture(page, "dev-seats");
  expect(errors).toEqual([]);
  await context.close();
});

test("each slider slows the sockets of a match, and moving it back ends that", async () => {
  const page = await browser.newPage(DESKTOP);
  await page.goto(new URL("/@restpoint/seats?players=1", url).href);
  const client = await connect(url, { token: null });
  try {
    const match = await client.create(four);
    async function slide(label, ms) {
      const isPut = (response) => response.request().method() === "PUT";
      await Promise.all([page.waitForResponse(isPut), page.getByLabel(label).fill(`${ms}`)]);
    }
    async function roundTrip() {
      const sent = performance.now();
      await match.synced();
      return performance.now() - sent;
    }
    /** A busy machine only adds time, so each bound is one that some round trip must meet, however many it takes. */
    async function someRoundTrip(fits, what) {
      const deadline = performance.now() + 30_000;
      while (!fits(await roundTrip())) {
        if (performance.now() > deadline) throw new Error(`No round trip was ${what}.`);
        await Bun.sleep(20); // Within the server's limit on messages.
      }
    }

    await slide("Latency", 600);
    expect(await roundTrip()).toBeGreaterThanOrEqual(600);
    await slide("Latency", 0);
    await slide("Jitter", 300);
    await someRoundTrip((ms) => ms > 180, "slowed by jitter");
    await someRoundTrip((ms) => ms < 150, "spared by jitter");
    await slide("Jitter", 0);
    await slide("Stalls", 2000);
    await someRoundTrip((ms) => ms > 1000, "stalled");
    await slide("Stalls", 0);
    await someRoundTrip((ms) => ms < 100, "quick again");
  } finally {
    client.close();
    await page.close();
  }
});
