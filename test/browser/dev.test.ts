import { expect, test } from "bun:test";
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { GOBLIN, gameWith } from "../cli/changed-constants";
import { launchChromium, ROOT } from "./harness";
import { keepPicture } from "./pictures";

async function develop(without, play) {
  const folder = mkdtempSync(join(tmpdir(), "dev-"));
  cpSync(join(ROOT, "templates/screens"), folder, { recursive: true });
  for (const name of without) rmSync(join(folder, name));
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(ROOT, join(folder, "node_modules/restpoint"));
  const edit = async (name, from, to) =>
    Bun.write(join(folder, name), (await Bun.file(join(folder, name)).text()).replace(from, to));
  if (without.includes("view.tsx")) await edit("game.ts", /, view: .*\) }/, " }");
  const command = [process.execPath, join(ROOT, "src/cli/bin.ts"), "dev", folder, "--port", "0"];
  const server = Bun.spawn(command, { stderr: "ignore" });
  const browser = await launchChromium();
  try {
    const [url] = `${Buffer.from((await server.stdout.getReader().read()).value)}`.match(/http\S+/);
    const page = await browser.newPage();
    page.setDefaultTimeout(20_000);
    await page.goto(url);
    await page.locator("restpoint-inspector").waitFor({ state: "attached" });
    await play({ page, url, edit, folder });
  } finally {
    await browser.close();
    server.kill();
    await server.exited;
    rmSync(folder, { recursive: true });
  }
}

test("edits appear, errors come and go, and the game keeps its place", () =>
  develop([], async ({ page, edit, folder }) => {
    const problem = (text) => page.locator("pre[role=alert]", { hasText: text }).waitFor();
    await page.locator(".game button", { hasText: "Dive" }).click();
    await edit("rules.ts", "depth * 10", "depth * 7");
    await page.getByText("7% risk").waitFor();
    await edit("view.tsx", "const LEDGES", 'import "./later";\nconst LEDGES');
    await problem("./later");
    await Bun.write(join(folder, "later.ts"), "");
    await page.getByText("7% risk").waitFor();
    await edit("flow.ts", 'again: "climb"', 'again: "nowhere"');
    await problem("nowhere");
    await edit("flow.ts", "nowhere", "climb");
    expect(await page.locator(".game .bag").textContent()).toBe("1");
    expect(await page.locator("pre[role=alert]").count()).toBe(0);
  }));

test("a game with no page and no view is played, and nothing else is served", () =>
  develop(["index.html", "main.ts", "view.tsx", "style.css", "icon.svg"], async ({ page, url, folder }) => {
    await page.locator(".rp-screen button", { hasText: "dive" }).click();
    await page.locator(".rp-screen button", { hasText: "surface" }).click();
    for (const name of [".env", "assets/.env", "assets/a.txt"]) await Bun.write(join(folder, name), "text");
    while (!(await fetch(`${url}assets/a.txt`)).ok) await Bun.sleep(50);
    for (const path of ["nothing", ".env", "assets/.env", "game.ts", "assets/..%2fgame.ts", "%"])
      expect([path, (await fetch(url + path)).status]).toEqual([path, 404]);
    expect((await fetch(url, { headers: { host: "other.test" } })).status).toBe(403);
  }));

test("the inspector stays open through an edit, and what it hands over works on the game's own definition", () =>
  develop([], async ({ page, edit, folder }) => {
    const inspector = page.locator("restpoint-inspector");
    const press = (name) => inspector.getByRole("button", { name, exact: true }).click();
    const run = (...args) => Bun.spawnSync([process.execPath, ...args], { cwd: folder }).exitCode;
    await press("Open the inspector");
    await press("Test");
    // An app doesn't show what undo keeps, so only a rehearsal on the definition finds this walk.
    await Promise.all([page.waitForEvent("load"), edit("game.ts", "safeNode", 'undo: { keep: ["pearls"] }, safeNode')]);
    for (const intent of ["dive", "surface", "undo"]) await press(intent);
    await press("Copy as a test");
    const copied = await inspector.getByLabel("The test").inputValue();
    expect(copied).toContain("app.walk(");
    expect(copied).toContain("pearls: 1");
    await Bun.write(join(folder, "copied.test.ts"), copied);
    expect(run("test", "copied")).toBe(0);

    for (const [kind, command] of [
      ["save", "save"],
      ["recording", "replay"],
    ]) {
      const [download] = await Promise.all([page.waitForEvent("download"), press(`Download the ${kind}`)]);
      expect(run(join(ROOT, "src/cli/bin.ts"), command, await download.path())).toBe(0);
    }

    await inspector.getByLabel("Intent or event").fill("gfit");
    await press("Post");
    expect(await inspector.getByRole("alert").textContent()).toContain('no event "gfit"');
    await press("Close the inspector");
    await page.reload();
    await press("Open the inspector");
    expect(await inspector.count()).toBe(1);
  }));

test("after an edit breaks a migration, the page says how, and one press starts over and keeps a backup", () =>
  develop([], async ({ page, url, edit }) => {
    const press = (name) => page.getByRole("button", { name }).click();
    expect(url).toStartWith("http://localhost:");
    await edit("main.ts", "await", "globalThis.app = await");
    await page.waitForFunction(() => window.app);
    for (const name of ["Dive", "Surface"]) await press(name);
    await edit("game.ts", "safeNode", "version: 2, migrations: [{ from: 1, up: () => ({ player: {} }) }], safeNode");
    expect(await page.getByRole("alert").textContent()).toMatch(/normal while you develop.*left out.*"best"/);
    const [download] = await Promise.all([page.waitForEvent("download"), press("Download the save")]);
    expect(await Bun.file(await download.path()).text()).toMatch(/"pearls": ?1/);
    await press("Start over");
    await page.waitForFunction(() => window.app);
    expect(await page.evaluate(() => app.state.player)).toEqual({ pearls: 0, trips: 0, best: 0 });
    expect(await page.evaluate(() => app.model.store.slots.backups("main"))).toMatchObject([{ player: { pearls: 1 } }]);
  }));

const FRAGILE = `import { defineGame, defineState, type } from "restpoint";
const state = defineState({ player: { coins: 0 }, session: {} });
const title = state.defineNode({ rest: true, checkpoint: true, outcomes: { play: type() } });
const table = state.defineNode({
  rest: true,
  outcomes: { bet: type<{ stake: number }>() },
  answers: { bet: { options: () => [{ stake: 3 }] }, tip: { options: () => [7], run: ({ player }, n) => void (player.coins += n) } },
});
const pay = state.defineNode({
  input: type<{ stake: number }>(),
  outcomes: { done: type() },
  run: ({ player, input, out }) => {
    player.coins += input.stake;
    return out.done();
  },
});
const edges = { title: { play: "table" }, table: { bet: "pay" }, pay: { done: "table" } };
const flow = state.defineFlow("main", { nodes: { title, table, pay }, start: "title", edges });
export default defineGame({ id: "fragile", state, flow, safeNode: "title" });
`;
const BARE = ["index.html", "main.ts", "view.tsx", "style.css"];
const answer = (page, intent) => page.locator(".rp-screen button", { hasText: intent }).click();

test("a node that throws is shown each time, with its line and its stack in the game's own files", () =>
  develop(BARE, async ({ page, folder }) => {
    await Bun.write(join(folder, "game.ts"), FRAGILE.replace("player.coins += input", "player.purse.coins += input"));
    const problem = page.locator("pre[role=alert]", { hasText: /at .*\(game\.ts:13:\d+\)/ });
    for (const dismiss of [() => page.keyboard.press("Escape"), () => problem.getByText("Close").click()]) {
      for (const intent of ["play", "bet"]) await answer(page, intent);
      expect(await problem.textContent()).toMatch(/Node "pay" threw.*TypeError.*> +13 \| +player\.purse\.coins/s);
      await keepPicture(page, "dev-throws");
      await dismiss();
      expect(await page.locator("pre[role=alert]").count()).toBe(0);
    }
  }));

test("a rule that throws whenever it is asked is shown once, so the game can be played on", () =>
  develop(BARE, async ({ page, folder }) => {
    await Bun.write(
      join(folder, "game.ts"),
      FRAGILE.replace("bet: { options", "bet: { when: ({ player }) => player.a.b, options"),
    );
    await answer(page, "play");
    const problem = page.locator("pre[role=alert]", { hasText: "game.ts:7:" });
    expect(await problem.textContent()).toContain('A rule for "bet" at "table" threw');
    await problem.getByText("Close").click();
    for (const intent of ["tip", "tip"]) await answer(page, intent);
    expect(await problem.count()).toBe(0);
  }));

test("the history has payloads and outlives edits, and a rest point from before a migration is migrated", () =>
  develop(BARE, async ({ page, edit, folder }) => {
    const inspector = page.locator("restpoint-inspector");
    const press = (name) => inspector.getByRole("button", { name, exact: true }).click();
    const rows = async (last) => {
      await inspector.locator(".item .branch").first().filter({ hasText: last }).waitFor();
      return inspector.locator(".item .branch").allTextContents();
    };
    await Bun.write(join(folder, "game.ts"), FRAGILE);
    for (const intent of ["play", "bet", "tip"]) await answer(page, intent);
    for (const name of ["Open the inspector", "History"]) await press(name);
    const played = ["3 tip 7 → table", "2 bet {stake: 3} → table", "1 play → table", "0 opened → title"];
    expect(await rows("tip")).toEqual(played);
    await Promise.all([page.waitForEvent("load"), edit("game.ts", "+= input.stake", "+= 2 * input.stake")]);
    expect(await rows("tip")).toEqual(played);

    const migration =
      "version: 2, migrations: [{ from: 1, up: ({ player }) => ({ player: { coins: player.coins * 100 } }) }]";
    await Promise.all([page.waitForEvent("load"), edit("game.ts", "safeNode", `${migration}, safeNode`)]);
    expect(await rows("opened → table")).toEqual(["4 opened → table", ...played]);
    await press("Go to rest point 2");
    await press("5 restored → table");
    expect(await inspector.locator(".changes").textContent()).toBe("player.coins 1000 → 300");
    await keepPicture(page, "dev-history");
  }));

test("a game whose two plays differ gives way to the message, until an edit mends it", () =>
  develop(["index.html", "main.ts", "view.tsx"], async ({ page, edit, folder }) => {
    await Bun.write(join(folder, "game.ts"), gameWith(GOBLIN));
    const problem = page.locator("pre[role=alert]", { hasText: "doesn't play the same twice" });
    expect(await problem.textContent()).toMatch(/Node "work".*clone/s);
    await page.reload();
    await problem.waitFor();
    await edit("game.ts", "push(GOBLIN)", "push(clone(GOBLIN))");
    await page.locator(".rp-screen button", { hasText: "go" }).click();
    expect(await page.locator("pre[role=alert]").count()).toBe(0);
  }));
