// The lobby of a game for five to eight, on each small screen.
import { expect, test } from "bun:test";
import { cpSync, mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { until } from "../online/table";
import { expectAccessible } from "./accessible";
import { PHONE, ROOT } from "./harness";
import { expectInView } from "./in-view";
import { button, useOnline } from "./online-site";
import { keepPictures } from "./pictures";

const { start, build, open, newFolder } = useOnline();

const GAME = `import { asSeen, choices, defineGame, defineState } from "restpoint";
  import { defineView } from "restpoint/ui";
  const state = defineState({ player: {} });
  const flow = state.defineFlow("main", { nodes: { day: state.defineNode({ rest: true }) }, start: "day", edges: {} });
  export default defineGame({
    id: "party", state, flow, seats: [..."abcdefgh"], minSeats: 5, secrets: {},
    setup: choices({ wolves: [1, 2], seer: [true, false], seconds: [60, 90] }),
    view: () => defineView(asSeen(flow, {}), { screens: { day: () => "Day breaks." } }),
  });`;

/** The table template's shell, around a game with eight seats. */
async function party() {
  const folder = newFolder();
  cpSync(join(ROOT, "templates/table"), folder, { recursive: true });
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(ROOT, join(folder, "node_modules/restpoint"));
  await Bun.write(join(folder, "game.ts"), GAME);
  const view = Bun.file(join(folder, "shell/view.tsx"));
  await view.write((await view.text()).replace(/<Match .*\/>/, ""));
  const game = (await import(join(folder, "game.ts"))).default;
  return { game, server: await start([game], { site: await build(folder) }) };
}

async function expectToFit(page, name, selector = ".rp-lobby :is(button, input, select, [data-seat])") {
  await keepPictures(page, `lobby-${name}`, [
    [360, 616],
    [640, 336],
    [1280, 720],
  ]);
  await expectInView(page, selector);
}

test("seven friends gather by a link, and every page of the lobby fits a small screen", async () => {
  const { game, server } = await party();
  const ada = await open(server.url, PHONE);
  await button(ada, "Play online").tap();
  await ada.getByLabel("Your name").fill("Ada");
  await expectToFit(ada, "home");
  await button(ada, "New match").tap();
  await expectToFit(ada, "new");
  await button(ada, "Create").tap();
  const link = await ada.getByLabel("Invite link").inputValue();
  await expectToFit(ada, "alone");

  const bo = await open(link, PHONE);
  await bo.getByLabel("Your name").fill("Bo");
  await expectToFit(bo, "invited");
  await expectAccessible(bo);
  await button(bo, "Join").tap();
  await ada.getByText("Bo", { exact: true }).waitFor();
  await bo.getByText("The host can start").waitFor();
  await bo.getByLabel("Your name").press("End");
  await bo.keyboard.type("bby");
  await ada.getByText("Bobby", { exact: true }).waitFor();

  const others = [];
  for (const name of ["Cy", "Wilhelmina Featherstone", "Ed", "Flo", "Gus"])
    others.push(await (await server.guest(name)).join(game, link));
  await ada.getByText("Gus").waitFor();
  await ada.getByLabel("Players").selectOption({ label: "8" });
  await expectToFit(ada, "host");
  await expectToFit(bo, "guest");
  await expectAccessible(ada);
  await button(ada, "Start with bots").tap();
  await until(others[0], ({ status }) => status === "playing");
  expect(others[0].lobby.players.filter(({ bot }) => bot).length).toBe(1);

  await bo.getByText("Day breaks.").waitFor();
  await expectToFit(bo, "bar", ".rp-lobby-bar > button");
  await button(bo, "This match").tap();
  await expectToFit(bo, "menu");
  await button(ada, "Back").tap();
  await ada.getByText("Your matches").waitFor();
  await expectToFit(ada, "yours");
});
