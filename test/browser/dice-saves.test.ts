// What a player of a game with no save screens of its own meets: two tabs, a file, and a full disk.
import { expect, test } from "bun:test";
import game from "../../examples/dice/game";
import { expectAccessible } from "./accessible";
import { useSite } from "./harness";
import { keepPicture } from "./pictures";

const site = useSite("examples/dice");
const SMALL = { viewport: { width: 390, height: 720 }, reducedMotion: "reduce" };
const button = (page, name) => page.getByRole("button", { name: new RegExp(`^${name}\\b`) });
const coins = async (page) => Number(await page.locator(".coins").textContent());
const cover = (page) => page.getByRole("alertdialog");
const expectOnlySaveErrors = () => {
  for (const error of site.takeErrors()) expect(error).toMatch(/model:(stale|unsaved)/);
};

async function shoot(page, name) {
  await expectAccessible(page);
  await keepPicture(page, `dice-${name}`);
}

async function fileWith(coins) {
  const app = await game.headless({ player: { coins } });
  await app.stop();
  return app.model.store.export();
}

async function drop(page, text, words) {
  await page.locator("main").evaluate((main, text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "save.json"));
    main.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, text);
  await page.getByText(words).waitFor();
}

async function secondTab(page) {
  const other = await page.context().newPage();
  await other.goto(site.url());
  await button(other, "Roll").waitFor();
  await cover(page).waitFor();
  return other;
}

/** Makes writes fail until `mend()` is called in the page. */
const fillDisk = (page) =>
  page.evaluate(() => {
    const { transaction } = IDBDatabase.prototype;
    window.mend = () => Object.assign(IDBDatabase.prototype, { transaction }) && undefined;
    IDBDatabase.prototype.transaction = function (stores, mode, ...rest) {
      if (mode === "readwrite") throw new DOMException("Full", "QuotaExceededError");
      return transaction.call(this, stores, mode, ...rest);
    };
  });

test.each([
  // Playwright has every page believe that it has the focus, so no real event comes.
  ["focus", (page) => page.evaluate(() => dispatchEvent(new Event("focus")))],
  ["press", (page) => page.mouse.click(10, 10)],
])("a win outlasts a reload after a second tab was closed and the player came back by a %s", async (_, comeBack) => {
  const page = await site.open(SMALL);
  await drop(page, await fileWith(49), "Loaded.");
  await button(page, "OK").click();
  await (await secondTab(page)).close();
  await page.keyboard.press("r");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await shoot(page, "stale");
  expect([await coins(page), await cover(page).count()]).toEqual([49, 1]);
  await comeBack(page);
  await button(page, "Roll").click();
  const won = await page.getByRole("dialog").textContent();
  await page.reload();
  expect(await page.getByRole("dialog").textContent()).toBe(won);
  expect(await coins(page)).toBeGreaterThan(49);
  expectOnlySaveErrors();
});

test.each(["This tab", "The other tab"])(
  "a tab with moves that the slot lacks asks, and can keep: %s",
  async (side) => {
    const page = await site.open(SMALL);
    await drop(page, await fileWith(20), "Loaded.");
    await fillDisk(page);
    await button(page, "Roll").click();
    await page.getByText("is not saved").waitFor();
    const kept = side === "This tab" ? await coins(page) : 20;
    await secondTab(page);
    await page.evaluate(() => mend());
    await page.mouse.click(10, 10);
    const row = cover(page).getByRole("listitem").filter({ hasText: side });
    expect(await row.textContent()).toContain(`coins: ${kept}`);
    await shoot(page, "conflict");
    await row.getByRole("button").click();
    await cover(page).waitFor({ state: "detached" });
    expect(await coins(page)).toBe(kept);
    await button(page, "Roll").click();
    const later = await coins(page);
    await page.waitForTimeout(300);
    await page.reload();
    expect(await coins(page)).toBe(later);
    expectOnlySaveErrors();
  },
);

test("a dropped file is imported and can be undone, and a wrong one changes nothing", async () => {
  const page = await site.open(SMALL);
  await button(page, "Roll").click();
  const before = await coins(page);
  const file = await fileWith(30);
  for (const wrong of ["", "milk", file.slice(0, 90), file.replace('"coins":30', '"coins":31')]) {
    await drop(page, wrong, "Nothing was changed.");
    await shoot(page, "refused");
    await button(page, "OK").click();
    expect(await coins(page)).toBe(before);
  }
  await drop(page, `\ufeff${JSON.stringify(JSON.parse(file), null, 2).replaceAll("\n", "\r\n")}`, "Loaded.");
  expect(await coins(page)).toBe(30);
  await shoot(page, "imported");
  await button(page, "Undo").click();
  await page.locator(".coins").getByText(`${before}`, { exact: true }).waitFor();
});
