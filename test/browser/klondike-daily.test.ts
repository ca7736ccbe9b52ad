import { afterAll, expect, test } from "bun:test";
import { join } from "node:path";
import { openScores } from "restpoint/online";
import game from "../../examples/klondike/game";
import { winningRoute } from "../../examples/klondike/winning-route";
import { siteOf } from "../../examples/pages";
import { listen } from "../../src/cli/serve/loopback";
import { expectAccessible } from "./accessible";
import { PHONE, ROOT, useSite } from "./harness";
import { expectInView } from "./in-view";
import { keepPictures } from "./pictures";

const site = useSite("examples/klondike");
const bare = listen(0, siteOf(join(ROOT, "examples/klondike")));
afterAll(() => bare.stop(true));

const session = (page) => page.evaluate(() => app.state.session);
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const shoot = (page, name) =>
  keepPictures(page, name, [
    [1280, 800],
    [844, 390],
    [390, 844],
  ]);

/** Somebody else wins today's deal, after some hints. */
async function rival(name, hints) {
  const scores = openScores(game, { url: site.url(), name, token: null });
  const run = await scores.begin();
  const app = await game.headless(run.options);
  const route = [...Array(hints).fill({ intent: "hint" }), ...winningRoute(app.state.session.table)];
  await Bun.sleep(route.length * 20); // The least that a run may take.
  await app.walk(route);
  while (run.status === "sending") await scores.sendKept();
  await app.stop();
  return run.verdict;
}

test("a daily run survives a reload and a lost network, is ranked, and leaves the game in progress alone", async () => {
  const page = await site.open(PHONE);
  await page.waitForSelector("nav [data-intent=daily]");
  await page.evaluate(() => app.walk([{ intent: "draw" }]));
  const own = await page.evaluate(() => app.state);
  await shoot(page, "own");
  await press(page, "Daily");
  await page.getByText("Nobody has a score yet.").waitFor();
  await page.getByLabel("Your name on the board").fill("Ada &amp; Co");
  await press(page, "Play today's deal");
  await page.locator(".figures", { hasText: "Score 0" }).waitFor();
  const { table } = await session(page);
  await page.evaluate(() => app.walk([{ intent: "draw" }, { intent: "draw" }, { intent: "undo" }, { intent: "hint" }]));
  await page.locator(".figures", { hasText: "Score 7" }).waitFor();
  await page.reload();
  await page.locator(".figures", { hasText: "Score 7" }).waitFor();
  await shoot(page, "run");

  await press(page, "Daily");
  await press(page, "Back to my game");
  await page.locator(".figures", { hasText: "Streak" }).waitFor();
  await press(page, "Daily");
  await press(page, "Continue");
  await page.locator(".figures", { hasText: "Score 7" }).waitFor();
  const [best] = await Promise.all([rival("Bo", 0), rival("Klondike Kate of the Dawson Days", 1), rival("Sam", 3)]);
  await page.context().setOffline(true);
  await page.evaluate((route) => app.walk(route), [{ intent: "undo" }, ...winningRoute(table)]);
  await shoot(page, "won");
  await press(page, "See the leaderboard");
  await page.getByText("Your run is kept on this device").waitFor();
  await page.context().setOffline(false);
  await page.getByText(`Your score: ${best.score + 7}`).waitFor();
  expect(await page.locator("tr[aria-current]").innerText()).toMatch(/^3\s+Ada &amp; Co\s+You/);
  await expectAccessible(page);
  await shoot(page, "board");
  await expectInView(page, ".rp-popup button");

  await press(page, "Back to my game");
  await page.locator(".figures", { hasText: "Streak" }).waitFor();
  expect(await page.evaluate(() => app.state)).toEqual(own);
  expect(site.takeErrors().filter((error) => !error.includes("ERR_INTERNET_DISCONNECTED"))).toEqual([]);
});

test("with no server there is no daily deal, and no error", async () => {
  const page = await site.open({ path: bare.url.href });
  await page.waitForFunction(() =>
    performance.getEntriesByType("resource").some(({ name }) => name.endsWith("?restpoint-cloud")),
  );
  expect(await page.locator("nav button").allInnerTexts()).toEqual([
    "New",
    "Ledger",
    "Settings",
    "Hint",
    "Undo",
    "Redo",
  ]);
});
