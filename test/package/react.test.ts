// The React template, as a user makes it: installed with npm, and run by Vite and vitest on Node.
import { afterAll, beforeAll, expect, test } from "bun:test";
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { launchChromium } from "../browser/harness";
import { ENV, host, run, useOutside } from "./outside";

const outside = useOutside();
let project = "";
let browser = null;

beforeAll(async () => {
  project = await outside.create("spill", "react");
  await run(project, "npm", "install", "--no-audit", "--no-fund");
  browser = await launchChromium();
}, 300_000);
afterAll(() => browser?.close());

/** Opens a page in a new profile. `errors` gets all that its tabs throw or complain of. */
async function open(url) {
  const context = await browser.newContext();
  const errors = [];
  context.setDefaultTimeout(60_000);
  context.on("weberror", (failure) => errors.push(String(failure.error())));
  context.on("console", (message) => /error|warning/.test(message.type()) && errors.push(message.text()));
  const page = await context.newPage();
  await page.goto(url);
  return { context, page, errors };
}

const poursOf = async (page) => Number(await page.locator("h1 b").textContent());
const showsPours = (page, pours) => page.locator("h1 b").getByText(`${pours}`, { exact: true }).waitFor();

/** Makes a move, and gives the pours that are left. */
async function pour(page) {
  const left = (await poursOf(page)) - 1;
  await page.locator("button[data-ink][aria-disabled=false]").first().click();
  await showsPours(page, left);
  return left;
}

async function edit(file, from, to) {
  const path = join(project, "src", file);
  await Bun.write(path, (await Bun.file(path).text()).replace(from, to));
}

test("its tests pass under vitest", async () => {
  expect(Bun.stripANSI(await run(project, "npm", "test"))).toContain("Tests  2 passed");
});

test("it type-checks, and a hook's mistakes don't", async () => {
  const file = join(project, "src/mistakes.ts");
  await Bun.write(
    file,
    `import { useAnswer, useRefusal, useRest, useSelector } from "restpoint/react";
    import game from "./game";
    // @ts-expect-error
    useAnswer(game)({ intent: "poor", payload: 1 });
    // @ts-expect-error
    useRefusal(game, { intent: "pour", payload: "red" });
    // @ts-expect-error
    useSelector(game, ({ player }) => player.coins);
    // @ts-expect-error
    useRest(game).input.won;
    // @ts-expect-error
    (await game.start()).subscribe(({ session }) => session.tiles.push(1));`,
  );
  const out = await run(project, "npm", "run", "typecheck").finally(() => rmSync(file));
  expect(out).toContain("tsc");
});

test("its build has no Preact or inspector, takes a move, survives a reload, and tells of a second tab", async () => {
  await run(project, "npx", "vite", "build", "--sourcemap", "hidden");
  const assets = join(project, "dist/assets");
  const maps = readdirSync(assets).filter((name) => name.endsWith(".js.map"));
  const chunks = await Promise.all(maps.map((name) => Bun.file(join(assets, name)).json()));
  const sources = chunks.flatMap((chunk) => chunk.sources);
  expect(sources.some((path) => path.includes("/react-dom/"))).toBe(true);
  expect(sources.filter((path) => /\/(preact|inspector|plugins\/ui)\//.test(path))).toEqual([]);

  const { server, url } = host(join(project, "dist"));
  await using _ = server;
  const { context, page, errors } = await open(url);
  await page.getByRole("button", { name: "Play" }).click();
  const left = await pour(page);
  await page.reload();
  await showsPours(page, left);

  const other = await context.newPage();
  await other.goto(url);
  const newest = await pour(other);
  await page.getByRole("button", { name: "Play here" }).dispatchEvent("click");
  await showsPours(page, newest);
  await other.close();

  const [file] = await Promise.all([page.waitForEvent("download"), page.getByText("Export save").click()]);
  await pour(page);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.getByText("Import save").click()]);
  await chooser.setFiles(await file.path());
  await page.locator("[data-notice=imported]").waitFor();
  await showsPours(page, newest);
  expect(errors.filter((line) => !line.startsWith("[restpoint] model:stale"))).toEqual([]);
  await context.close();
});

test("its build keeps saves, and refuses an update that forgets a migration", async () => {
  expect(await run(project, "npm", "run", "build")).toMatch(/Kept \d+ saves?/);
  const files = ["state.ts", "flow.ts"];
  const texts = await Promise.all(files.map((file) => Bun.file(join(project, "src", file)).text()));
  for (const file of files) await edit(file, /streak/g, "run");
  await expect(run(project, "npm", "run", "build")).rejects.toThrow("player.streak");
  for (const [at, file] of files.entries()) await Bun.write(join(project, "src", file), texts[at]);
});

test("its page says so if its script doesn't arrive", async () => {
  const { server, url } = host(join(project, "dist"));
  await using _ = server;
  const { context, page } = await open(url);
  await page.route("**/*.js", (route) => route.abort());
  await page.reload();
  await page.getByText("The game can't start").waitFor();
  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await page.getByRole("button", { name: "Play" }).waitFor();
  expect(await page.getByText("The game can't start").count()).toBe(0);
  await context.close();
});

test("its dev server shows the inspector, and play goes on through edits to a component and to the logic", async () => {
  const command = ["node", "node_modules/vite/bin/vite.js", "--host", "127.0.0.1", "--port", "0"];
  await using vite = Bun.spawn(command, { cwd: project, env: ENV });
  let said = "";
  const address = () => /http:\/\/127\.0\.0\.1:\d+\//.exec(Bun.stripANSI(said))?.[0];
  for await (const chunk of vite.stdout.values({ preventCancel: true })) {
    said += Buffer.from(chunk);
    if (address()) break;
  }
  const { context, page, errors } = await open(address());
  await page.getByRole("button", { name: "Play" }).click();
  const left = await pour(page);

  await page.evaluate(() => Object.assign(window, { unreloaded: true }));
  await edit("App.tsx", "Streak {", "Run {");
  await page.getByText("Run 0").waitFor();
  expect([await page.evaluate(() => window.unreloaded), await pour(page)]).toEqual([true, left - 1]);
  await edit("flow.ts", "That ink adds no tile", "No use");
  await page.locator("[title='No use']").first().waitFor();
  expect(await pour(page)).toBe(left - 2);

  await page.getByRole("button", { name: "Open the inspector" }).click();
  await page.locator("restpoint-inspector svg").getByText("deal", { exact: true }).waitFor();
  expect([await page.locator("restpoint-inspector").count(), await page.locator("[data-notice]").count()]).toEqual([
    1, 0,
  ]);
  expect(errors).toEqual([]);
  await context.close();
});
