import { expect, test } from "bun:test";
import { join } from "node:path";
import { replay } from "restpoint/verify";
import four from "../../examples/four/game";
import hearts from "../../examples/hearts/game";
import { playOut, until } from "../online/table";
import { expectAccessible } from "./accessible";
import { PHONE, ROOT } from "./harness";
import { expectInView } from "./in-view";
import { button, useOnline } from "./online-site";

const { start, build, open } = useOnline();

const PLAYABLE = ".hand [data-intent=play]:not([aria-disabled])";
const held = (page) => page.locator(".hand .card").evaluateAll((cards) => cards.map((card) => card.ariaLabel));

/** Presses whatever goes on with a match of Hearts, until `goal` is on the page. */
function playUntil(page, goal) {
  const next = `[data-intent=ready]:not([aria-disabled]), [data-intent=pass]:not([aria-disabled]), ${PLAYABLE}`;
  return page.waitForFunction(
    ([goal, next]) => {
      if (document.querySelector(goal)) return true;
      (document.querySelector(next) ?? document.querySelector(".card[aria-pressed=false]"))?.click();
      return false;
    },
    [goal, next],
    { polling: 60, timeout: 100_000 },
  );
}

test("a match of Hearts is played to its end, through a reload and a dropped connection in mid-trick", async () => {
  const server = await start([hearts], { site: await build(join(ROOT, "examples/hearts")) });
  const ada = await open(server.url);
  await button(ada, "Play online").click();
  await ada.getByLabel("Your name").fill("Ada");
  await button(ada, "New match").click();
  expect(await ada.locator("[name=seconds] :checked").textContent()).toBe("60 s");
  await ada.getByLabel("Play to").selectOption({ label: "25" });
  await button(ada, "Create").click();
  const link = await ada.getByLabel("Invite link").inputValue();
  const bo = await open(link, PHONE);
  await bo.getByLabel("Your name").fill("Bo");
  await bo.keyboard.press("Enter");
  await ada.getByText("Bo", { exact: true }).waitFor();
  await expectAccessible(ada);
  await expectInView(ada, ".rp-lobby :is(button, input, select)");
  const others = [];
  for (const name of ["Cy", "Di"]) others.push(await (await server.guest(name)).join(hearts, link));
  const rest = Promise.all(others.map((match) => playOut(match, ["pass", "play", "ready"])));

  // Bo stops with a card on the table and his own yet to be played.
  const over = ".rp-lobby-bar > .rp-primary";
  const adaPlays = playUntil(ada, over);
  await playUntil(bo, `.layout:has(.trick .card) ${PLAYABLE}`);
  const hand = await held(bo);
  await bo.reload();
  await bo.locator(PLAYABLE).first().waitFor();
  expect(await held(bo)).toEqual(hand);

  await bo.network.cut();
  await bo.getByText("Connection lost").waitFor();
  await ada.locator(".rp-lobby-bar").getByText("Bo: away").waitFor();
  await bo
    .locator(PLAYABLE)
    .first()
    .tap({ position: { x: 14, y: 18 } });
  expect(others[0].state.session.hands.west.length).toBe(hand.length);
  bo.network.mend();
  await bo.getByText("Connection lost").waitFor({ state: "detached" });
  await until(others[0], ({ state }) => state.session.hands.west.length === hand.length - 1);

  await Promise.all([playUntil(bo, over), adaPlays, rest]);
  const { scores } = others[0].result;
  for (const page of [ada, bo]) {
    await page.waitForFunction(() => app.state.player.stats.together === 1);
    const totals = await page.locator(".sheet tfoot td").allTextContents();
    expect(totals.map(Number).sort()).toEqual(Object.values(scores).sort());
  }
  await bo.reload();
  // While it connects, the lobby shows another Back, which leaves the lobby.
  await button(bo.locator(".rp-lobby-bar"), "Back").tap();
  await bo.getByRole("button", { name: "Ada, Bo, Cy, Di Finished" }).waitFor();
  expect(await bo.evaluate(() => app.state.player.stats.together)).toBe(1);
});

test("four in a row is played from an invite link, watched, downloaded and played again", async () => {
  const server = await start([four], { site: await build(join(ROOT, "examples/four")) });
  const red = await open(server.url, { ...PHONE, permissions: ["clipboard-read"] });
  await button(red, "Play online").tap();
  await button(red, "New match").tap();
  await button(red, "Create").tap();
  // A page on plain http has no `clipboard`.
  await red.evaluate(() => {
    window.clipboard = navigator.clipboard;
    delete Navigator.prototype.clipboard;
  });
  await button(red, "Copy").tap();
  await button(red, "Copied").waitFor();
  const link = await red.evaluate(() => clipboard.readText());
  expect(link).toMatch(/\/\?match=\w{6}$/);

  const gold = await open(link);
  await gold.getByLabel("Your name").fill("Goldie");
  await button(gold, "Join").click();
  await red.getByText("Goldie").first().waitFor();
  await gold.locator(".column").first().waitFor();
  const watcher = await open(link);
  await button(watcher, "Join").click();
  await button(watcher, "Watch").click();
  const drop = (page, x) => page.locator(`.column:nth-child(${x}):not([aria-disabled])`).click();
  for (const [turn, x] of [1, 2, 1, 2, 1, 2, 1].entries()) await drop(turn % 2 ? gold : red, x);
  await watcher.getByText(/wins\./).waitFor();
  expect(await button(watcher, "Rematch").count()).toBe(0);
  await watcher.close();

  await button(gold, "This match").click();
  await expectAccessible(gold);
  const [file] = await Promise.all([gold.waitForEvent("download"), button(gold, "Download the match").click()]);
  const replayed = await replay(four, await Bun.file(await file.path()).json());
  expect(replayed.state.player).toMatchObject({ moves: "0101010", winner: "red" });

  await button(gold, "Rematch").click();
  await red.getByText("Rematch offered").waitFor();
  await button(red, "Rematch").tap();
  await red.locator(".match[data-over=false]").waitFor();
  await drop(gold, 4);
  await red.getByLabel("Column 4: red").waitFor();
  expect(red.url()).toBe(gold.url());
  expect(red.url()).not.toBe(link);
});
