import { expect, test } from "bun:test";
import { expectAccessible } from "./accessible";
import { DESKTOP, PHONE, pauseBetweenScreens, useSite } from "./harness";
import { keepPicture } from "./pictures";

const site = useSite("test/browser/screens");
const button = (page, name) => page.locator("[data-path]").last().getByRole("button", { name }).first();

/** Tabs to a control, and presses Enter. */
async function press(page, name) {
  const target = typeof name === "string" ? button(page, name) : name;
  await target.waitFor();
  for (let tabs = 0; !(await target.evaluate((element) => element === document.activeElement)); tabs++) {
    if (tabs > 30) throw new Error(`Tab never reaches ${name}.`);
    await page.keyboard.press("Tab");
  }
  await pauseBetweenScreens(page);
  await page.keyboard.press("Enter");
}

async function check(page, words) {
  await page.locator("[data-path]").last().getByText(words).first().waitFor();
  await expectAccessible(page);
  await keepPicture(page, `${page.viewportSize().width}-${words}`);
}

test.each([
  ["light", DESKTOP],
  ["dark", PHONE],
])("every screen is reached by keyboard alone, with no serious finding in %s", async (colorScheme, size) => {
  const page = await site.open({ ...size, colorScheme, reducedMotion: "reduce" });
  for (const [presses, words] of [
    [[], "The Marsh Inn"],
    [["Play", "talk", "Next"], "A room is"],
    [["Not tonight", "chest"], "Choose a reward"],
    [["Purse", "daily", "Claim"], "Next reward in"],
    [["Close", "tips"], "Say hello"],
    [["Skip", "settings"], "Reduce motion"],
    [["Close", "saves", "Copy", "Delete"], "Delete this game"],
    [["Cancel", "Close", "pause"], "Paused"],
    [["Resume", "quit"], "Leave the inn"],
    [["Yes"], "Game over"],
  ]) {
    for (const name of presses) await press(page, name);
    await check(page, words);
  }
  await page.goto(site.url("/?loading"));
  await press(page, "Again");
  await check(page, "Loading");
});

test("an exported game is imported on another device, and a wrong file changes nothing", async () => {
  const page = await site.open();
  for (const name of ["Play", "chest", "Purse", "saves"]) await button(page, name).click();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
  const other = await site.open();
  for (const name of ["Play", "saves"]) await button(other, name).click();
  const hash = (of) => of.evaluate(() => player.app.hash());
  async function choose(file, words) {
    const [chooser] = await Promise.all([other.waitForEvent("filechooser"), button(other, "Import").click()]);
    await chooser.setFiles(file);
    await other.getByText(words).waitFor();
  }
  const before = await hash(other);
  await choose({ name: "notes.txt", mimeType: "text/plain", buffer: Buffer.from("milk") }, "That is not a save");
  expect(await hash(other)).toBe(before);
  await choose(await download.path(), "Loaded.");
  expect(await hash(other)).toBe(await hash(page));
  await other.getByText("Backups").click();
  await button(other, "Restore").click();
  await other.getByText("Backups (2)").waitFor();
  expect(await hash(other)).toBe(before);
});

test("a new slot and a rebound key both outlast a reload, and the first slot is kept", async () => {
  const page = await site.open();
  for (const name of ["Play", "chest", "Purse", "saves", "New game"]) await button(page, name).click();
  await page.getByText("The Marsh Inn").waitFor();
  await press(page, "Settings");
  await press(page, page.locator("[data-control='jump:key']"));
  await page.getByText("Press one").waitFor();
  await page.keyboard.press("k");
  await press(page, "Close");
  await page.reload();
  for (const name of ["Play", "saves"]) await button(page, name).click();
  expect(
    await page.evaluate(() => [
      player.app.model.store.slot,
      ...["jump", "duck"].map((name) => player.app.input.bindings(name)),
    ]),
  ).toEqual(["slot-2", ["KeyK", "Pad2"], ["KeyJ"]]);
  await button(page, "Play").click();
  await page.getByText("10 coins").waitFor();
  await page.waitForFunction(() => player.app.model.store.slot === "main" && player.app.state.path === "home");
});

test("the daily reward turns at midnight while it is open, and keeps its streak over a reload", async () => {
  const page = await site.open();
  await page.clock.install({ time: new Date("2031-03-01T23:50:00Z") });
  await page.goto(site.url());
  const streak = () => page.locator(".rp-daily strong").textContent();
  for (const name of ["Play", "daily", "Claim"]) await button(page, name).click();
  await page.getByText(/Next reward in.* (10:00|9:\d\d)$/).waitFor();
  expect([await streak(), await button(page, "Claim").count()]).toEqual(["1", 0]);

  await page.clock.fastForward("10:00");
  await button(page, "Claim").click();
  await page.getByText(/Next reward in.* 23:5\d:\d\d$/).waitFor();
  await page.evaluate(() => player.app.model.store.flush());
  await page.reload();
  await page.getByText("Next reward in").waitFor();
  expect([await streak(), await page.locator("[data-claimed]").count()]).toEqual(["2", 2]);
});
