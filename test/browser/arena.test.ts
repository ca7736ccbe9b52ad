import { expect, test } from "bun:test";
import { connect, createServer } from "node:net";
import { expectAccessible } from "./accessible";
import { PHONE, pauseBetweenScreens, useSite } from "./harness";
import { expectInView } from "./in-view";
import { addGamepads } from "./input-guard/gamepads";
import { button } from "./online-site";
import { keepPicture } from "./pictures";

const site = useSite("examples/arena");

/** Where a page draws a penguin's name, in the scene's units. */
const placeOf = (page, seat) =>
  page.locator(`.tag.${seat}`).evaluate(({ style }) => ["--x", "--y"].map((name) => +style.getPropertyValue(name)));
const isOut = (page, seat) => page.locator(`.scores .${seat}[data-out=true]`).waitFor();
const says = (page, words) => page.locator(".banner").getByText(words, { exact: true }).waitFor();

/** Passes each connection on to the site, `ms` late in each direction. */
async function delayingProxy(ms) {
  const sockets = [];
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ host: "127.0.0.1", port: Number(new URL(site.url()).port), noDelay: true });
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.push(from);
      from.on("data", (data) => setTimeout(() => to.writable && to.write(data), ms));
      from.on("close", () => setTimeout(() => to.end(), ms));
      from.on("error", () => to.destroy());
    }
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    [Symbol.dispose]() {
      for (const socket of sockets) socket.destroy();
      server.close();
    },
  };
}

test("two people share a keyboard, and each one's keys move only their penguin", async () => {
  const page = await site.open({ reducedMotion: "reduce" });
  await button(page, "Play").waitFor();
  await keepPicture(page, "title");
  await expectInView(page);
  await expectAccessible(page);
  await button(page, "2 players").click();
  await says(page, "2");
  const coral = await placeOf(page, "coral");
  await page.keyboard.down("ArrowRight");
  await isOut(page, "gold");
  await page.keyboard.up("ArrowRight");
  await says(page, "Bobble takes the round");
  expect(await placeOf(page, "coral")).toEqual(coral);
  await keepPicture(page, "keys");
  await page.keyboard.press("Escape");
  await button(page, "Resume").waitFor();
  await expectAccessible(page);
  await button(page, "End this match").click();
  await button(page, "Play online").waitFor();
});

test("one thumb steers while another dashes, against bots, and the controls fit either way up", async () => {
  const page = await site.open(PHONE);
  await button(page, "Play").tap();
  await says(page, "3");
  const middleOf = async (selector, id) => {
    const { x, y, width, height } = await page.locator(selector).boundingBox();
    return { x: x + width / 2, y: y + height / 2, id };
  };
  const [stick, dash] = [await middleOf(".stick", 0), await middleOf(".dash", 1)];
  const touch = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) => touch.send("Input.dispatchTouchEvent", { type, touchPoints });
  const left = { ...stick, x: stick.x - 40 };
  await send("touchStart", stick);
  await send("touchMove", left);
  await keepPicture(page, "phone");
  await says(page, "Go!");
  await send("touchStart", left, dash);
  await isOut(page, "coral");
  await send("touchEnd");
  expect((await placeOf(page, "coral"))[0]).toBeLessThan(-200);
  await expectAccessible(page);
  await expectInView(page, "button, canvas, .stick, .dash, .scores li");
  await page.setViewportSize({ width: 844, height: 390 });
  await keepPicture(page, "side");
});

test("two browsers play a match at a round trip of 150 ms, and agree on how it ends", async () => {
  using proxy = await delayingProxy(75);
  const ada = await site.open({ path: proxy.url, viewport: { width: 800, height: 560 } });
  await button(ada, "Play online").click();
  await ada.getByLabel("Your name").fill("Ada");
  await button(ada, "New match").click();
  await ada.getByLabel("Rounds to win").selectOption({ label: "1" });
  await button(ada, "Create").click();
  const bo = await site.open({ path: await ada.getByLabel("Invite link").inputValue(), ...PHONE });
  await bo.getByLabel("Your name").fill("Bo");
  await bo.keyboard.press("Enter");
  await ada.getByText("Bo", { exact: true }).waitFor();
  await button(ada, "Start").click();
  await ada.locator(".tag.gold").getByText("Bo").waitFor();
  await bo.locator(".tag.gold").getByText("You").waitFor();
  await ada.keyboard.down("KeyA");
  await Promise.all([keepPicture(ada, "ada"), keepPicture(bo, "bo")]);
  await Promise.all([says(ada, "Bo wins!"), says(bo, "You win!")]);
  for (const seat of ["coral", "gold"]) expect(await placeOf(bo, seat)).toEqual(await placeOf(ada, seat));
  await Promise.all([keepPicture(ada, "ada-end"), keepPicture(bo, "bo-end")]);
  await expectAccessible(bo);
});

test("four people play by gamepads and keys, each with their own penguin, and play again", async () => {
  const page = await site.open({ viewport: { width: 480, height: 400 }, reducedMotion: "reduce" });
  await button(page, "4 players").click();
  await addGamepads(page);
  const standing = () => page.locator(".scores [data-out=false]").allTextContents();
  // Three people hold a way off the ice, round after round. The second has a gamepad, and leaves it at rest.
  await page.locator(".tag.plum").waitFor();
  await page.evaluate(async () => {
    await pads.tilt(0, -1, 0);
    await pads.tilt(0, 0, 1);
    await pads.set(15, true, 2);
  });
  await page.keyboard.down("KeyG");
  // A is a dash, which must not find the shell's Pause button and press it.
  await isOut(page, "coral");
  await page.evaluate(() => pads.push(0, 0));
  await says(page, "Tuft wins!");
  expect(await standing()).toEqual(["Tuft"]);
  expect((await placeOf(page, "coral"))[0]).toBeLessThan(-200);
  expect((await placeOf(page, "mint"))[0]).toBeGreaterThan(200);
  expect((await placeOf(page, "plum"))[1]).toBeGreaterThan(170);

  await page.keyboard.up("KeyG");
  await page.evaluate(() => Promise.all([pads.tilt(0, 0, 0), pads.set(15, false, 2)]));
  await button(page, "Play again").waitFor();
  await pauseBetweenScreens(page);
  await keepPicture(page, "four-end");
  const pushA = () => page.evaluate(() => pads.set(0, true, 3).then(() => pads.set(0, false, 3)));
  await pushA();
  expect(await page.locator(":focus").textContent()).toBe("Play again");
  await pushA();
  await page.locator(".arena[data-over=false][data-people='4']").waitFor();
  expect(await page.locator("[data-won=true]").count()).toBe(0);
  // This time the fourth person is the one who stays.
  await page.evaluate(() => Promise.all([pads.set(14, true, 0), pads.tilt(1, -1, 1)]));
  await page.keyboard.down("KeyL");
  await page.getByRole("listitem").filter({ hasText: "Topper" }).getByLabel("1 of 3 rounds").waitFor();
  expect(await page.locator("[data-won=true]").count()).toBe(1);
});
