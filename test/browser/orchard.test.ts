import { expect, test } from "bun:test";
import game from "../../examples/orchard/game";
import { KINDS } from "../../examples/orchard/state";
import { expectAccessible } from "./accessible";
import { DESKTOP, PHONE, useSite } from "./harness";
import { expectInView } from "./in-view";

const site = useSite("examples/orchard");

const press = (page, name) => page.getByRole("button", { name }).last().click();

/** The save of a full orchard, left more than a day ago. */
async function grownSave() {
  const plots = Array(9).fill(null);
  const player = { coins: 4e14, plots, upgrades: { press: 3, well: 2, bees: 1 } };
  const app = await game.headless({ now: Date.now() - 27 * 3_600_000, player });
  await app.walk([{ intent: "claim" }, { intent: "close" }]);
  for (const [plot, level] of [25, 16, 22, 12, 18, 15, 1, 5, 9].entries()) {
    await app.walk([{ intent: "plant", payload: { plot, kind: KINDS[plot % 6] } }]);
    await app.walk(Array(level - 1).fill({ intent: "tend", payload: { plot } }));
  }
  return { name: "orchard.json", mimeType: "application/json", buffer: Buffer.from(app.model.store.export()) };
}

async function takeGift(page) {
  await press(page, "Take it");
  await page.getByText("The next basket comes in").waitFor();
  await press(page, "Back to the trees");
}

test("a tree, the language and the open popup all survive a reload", async () => {
  const page = await site.open(PHONE);
  await takeGift(page);
  await press(page, /^Apple/);
  await press(page, "Settings");
  await page.getByLabel("Language").selectOption("es");
  await page.getByRole("heading", { name: "Ajustes" }).waitFor();
  await page.reload();
  await press(page, "Listo");
  await press(page, /Parcela 1: Manzano, \d frutas? caída/);
  expect(Number(await page.locator(".purse .coins").textContent())).toBeGreaterThanOrEqual(21);
});

test("a new slot begins a new orchard, and the first is as it was left", async () => {
  const page = await site.open();
  await takeGift(page);
  await press(page, /^Apple/);
  await press(page, "Saved games");
  await press(page, "New game");
  await takeGift(page);
  await page.getByRole("heading", { name: "Bare earth" }).waitFor();
  await press(page, "Saved games");
  await press(page, /^Play$/);
  await page.locator(".chosen h2", { hasText: "Apple Level 1" }).waitFor();
  expect(await page.getByRole("dialog").count()).toBe(0);
});

/** Calls `check` at each of the game's screens. It finds buttons by their intents, and so in any language. */
async function tour(page, check) {
  const answer = (intent) =>
    page.locator(`[data-intent=${intent}]:not([inert] *, [aria-disabled=true])`).last().click();
  const shown = (path) => page.locator(`[data-path="${path}"]:not([inert], [inert] *)`);
  async function visit(path) {
    await shown(path).waitFor();
    await check(path);
  }
  async function gift() {
    await visit("greetings/calendar");
    await answer("claim");
    await page.locator(".postcard [role=timer]").waitFor();
    await visit("greetings/calendar");
    await answer("close");
  }
  await gift();
  await visit("grove");
  await answer("settings");
  await visit("settings/panel");
  await page.keyboard.press("Escape");
  await answer("saves");
  await page.locator("[data-slot]").waitFor();
  await visit("saves/open");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, /^Import/)]);
  await chooser.setFiles(await grownSave());
  await visit("greetings/summary");
  await answer("close");
  await gift();
  await visit("grove");
  await answer("replace");
  await visit("replace/weigh");
  await answer("close");
  await answer("shop");
  await page.locator(".pretend button").click();
  await page.getByText("×1").waitFor();
  await visit("shop/counter");
  await answer("close");
  await answer("festival");
  await visit("festival/lanterns");
  await answer("close");
  await answer("season");
  await visit("season/offer");
}

test.each([
  ["phone", PHONE],
  ["desktop", DESKTOP],
])("every screen is accessible and fits a %s", async (_, size) => {
  const page = await site.open({ ...size, reducedMotion: "reduce" });
  await tour(page, async () => {
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(size.viewport.width);
  });
});

test.each(["en", "es"])("in %s, every screen's buttons are in view on a small phone, either way up", async (locale) => {
  const page = await site.open({ locale, reducedMotion: "reduce" });
  await tour(page, (path) => expectInView(page, path === "settings/panel" ? "[data-intent=close]" : "button"));
});
