import { expect, test } from "bun:test";
import { DESKTOP, PHONE, pauseBetweenScreens, useSite } from "./harness";
import { keepPicture } from "./pictures";

const site = useSite("test/browser/match");
const button = (page, name) => page.getByRole("button", { name, exact: true });

test("a shell and its match are one page, with one audio context and one back button", async () => {
  const page = await site.open(PHONE);
  await page.addInitScript(() => {
    window.contexts = 0;
    window.AudioContext = class extends AudioContext {
      count = window.contexts++;
    };
  });
  await button(page, "Pass").tap();
  await page.locator("[data-path=playing]").waitFor();
  await page.reload();
  await page.locator("[data-path=playing]").waitFor();
  await page.waitForFunction(() => document.documentElement.scrollHeight === innerHeight);
  const { x, y, height } = await page.locator("[data-path=playing]").boundingBox();
  expect([x, Math.round(y + height)]).toEqual([0, PHONE.viewport.height]);
  await button(page, "Rules").tap();
  await button(page, "Got it").waitFor();
  await page.evaluate(() => window.app.flow.gate.answer({ intent: "menu" }));
  await keepPicture(page, "match-popups");
  for (const name of ["Back to the table", "Got it"]) {
    await button(page, name).hover(); // It lies on top.
    await page.waitForFunction(() => history.state?.restpointBack === "guard");
    await page.evaluate(() => history.back());
    await button(page, name).waitFor({ state: "detached" });
  }
  await page.locator(".card").first().tap();
  await page.waitForFunction(() => window.app.state.player.results.length === 1);
  expect(await page.evaluate(() => window.contexts)).toBe(1);

  const other = await page.context().newPage();
  await other.goto(site.url());
  await other.getByText("wins").waitFor();
  expect(await other.evaluate(() => window.app.state.player.results.length)).toBe(1);
  await button(page, "Play here").waitFor();
  expect(await page.locator(".rp-stale").count()).toBe(1);
  for (const error of site.takeErrors()) expect(error).toContain("model:stale");
});

test("the cover outlasts a double tap, and lifts by a key", async () => {
  const page = await site.open({ ...PHONE, path: "/?friends" });
  await button(page, "I'm ready").waitFor();
  await keepPicture(page, "cover-phone");
  await page.setViewportSize({ width: 844, height: 390 });
  await page.waitForFunction(() => document.documentElement.scrollHeight === innerHeight);
  await keepPicture(page, "cover-side");
  const ready = await button(page, "I'm ready").boundingBox();
  await page.keyboard.press("Enter");
  await button(page, "Pass").waitFor();
  await pauseBetweenScreens(page);
  await page.addStyleTag({
    content: `[data-intent=pass]{position:fixed;left:${ready.x}px;top:${ready.y}px} .rp-screen{--rp-leave:rp-vanish 9s}`,
  });
  await page.mouse.dblclick(ready.x + 20, ready.y + 20);
  await page.getByRole("dialog", { name: "Pass the device to Bo" }).waitFor();
  expect(await page.locator(".card").count()).toBe(0);
  await button(page, "I'm ready").tap();
  await page.getByText("Hand of bo").waitFor();
});

test("the inspector turns to the match, and shows it as one seat or as all", async () => {
  const page = await site.open({ ...DESKTOP, path: "/?inspect" });
  const inspector = page.locator("restpoint-inspector");
  await button(page, "Pass").click();
  await page.locator("[data-path=playing]").waitFor();
  for (const name of ["Open the inspector", "To the match", "bo", "State"]) await button(inspector, name).click();
  await page.getByText("Hand of bo").waitFor();
  await inspector.getByText("State, as bo sees it").waitFor();
  expect(await inspector.locator(".answers").textContent()).not.toContain("ann");
  await button(inspector, "Whole game").click();
  await button(inspector, "Seats").click();
  const screenOf = (seat) => inspector.frameLocator(`[title="The screen of ${seat}"]`);
  for (const seat of ["ann", "bo"])
    await screenOf(seat).locator("[data-path=playing]").getByText(`Hand of ${seat}`).waitFor();
  await keepPicture(page, "inspector-seats");
  await inspector
    .getByRole("button", { name: /^ann: play/ })
    .first()
    .click();
  await screenOf("bo").getByText("wins").waitFor();
  await button(inspector, "History").click();
  await inspector.getByText(/bo: play/).waitFor();
  await button(inspector, "Test").click();
  await button(inspector, "Copy as a test").click();
  const text = await inspector.getByLabel("The test").inputValue();
  for (const part of ['playing: ["ann", "bo"]', "app.walk(", 'seat: "bo"']) expect(text).toContain(part);
});
