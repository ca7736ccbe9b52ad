// Set SHOTS to a folder to keep a picture of each example in each engine. WebKit runs without compositing here, so
// it draws no 3D transforms.
import { afterAll, describe, expect, test } from "bun:test";
import { join } from "node:path";
import { findPages } from "../../examples/pages";
import { withBrowserCheck } from "../../src/cli/build/fallback";
import { shrinkScript } from "../../src/cli/build/shrink";
import { withScript } from "../../src/cli/bundle/page";
import { sparingBundler } from "../../src/cli/bundle/spare-webgl";
import { fileResponse, htmlResponse, listen } from "../../src/cli/serve/loopback";
import { ENGINES, pressButton, reload, useEngines } from "./engines/driver";
import { ROOT } from "./harness";
import { SHOTS } from "./pictures";
import { until } from "./webkit";

const open = useEngines();

// WebDriver doesn't report a page's errors, so the page keeps them, through reloads too.
const KEEP_ERRORS = `<script>{
  const keep = (error) => sessionStorage.errors = (sessionStorage.errors ?? "") + error + "\\n";
  addEventListener("error", (event) => keep(event.message));
  addEventListener("unhandledrejection", (event) => keep(event.reason));
  console.error = (...parts) => keep(parts.map((part) => part?.message ?? JSON.stringify(part)));
}</script>`;

const SHARE_APP = `import shared from "./game";
const { screen: showShared } = shared;
shared.screen = async (options) => {
  const app = await showShared(options);
  // A match that is all one sim takes no answers, so its shell stands for it.
  if (!(window.app && app.sim)) window.app = app;
  return app;
};`;

/** Serves an example as a build bundles and shrinks it, but with its app on `window`. */
async function serve(folder) {
  const main = join(folder, "main.ts");
  const shareApp = {
    name: "share-app",
    setup: (build) =>
      build.onLoad({ filter: new RegExp(`^${RegExp.escape(main)}$`) }, async () => ({
        contents: SHARE_APP + (await Bun.file(main).text()),
      })),
  };
  const bundle = await sparingBundler()(folder, { mode: "production", checked: true, plugins: [shareApp] });
  if (!bundle.ok) throw new Error(bundle.problems);
  return listen(0, async (path) => {
    if (path === "") return htmlResponse(withScript(withBrowserCheck(bundle.html), KEEP_ERRORS));
    const file = bundle.files.get(path);
    if (!file || !path.endsWith(".js")) return fileResponse(file);
    return new Response(await shrinkScript(path, await file.text()), { headers: { "content-type": file.type } });
  });
}

/** Whether an answer, or a sim that it began, has changed the game's data. A popup doesn't count. It runs in the page. */
function hasMoved() {
  const { steps } = app.recording();
  const first = steps.findIndex(({ kind }) => kind === "answer");
  return (
    first >= 0 &&
    steps.slice(first).some(({ patches }) => patches.some(({ path }) => ["player", "session"].includes(path[0])))
  );
}

/** What a reload must keep, once the game waits for the player. A sim's session moves on by itself. It runs in the page. */
function progress() {
  const { path, player, session } = app.state;
  if (app.sim) return { path, player };
  return app.flow.gate.legal().length > 0 && { path, player, session };
}

describe.each([...findPages(join(ROOT, "examples"))])("%s", (name, folder) => {
  let serving: ReturnType<typeof serve> | undefined;
  afterAll(async () => (await serving)?.stop(true));

  test.each(ENGINES)("starts, takes a move and survives a reload in %s", async (engine) => {
    serving ??= serve(folder);
    const tab = await open(engine, (await serving).url.href);
    await until(() => tab.evaluate(() => "app" in window));
    // Each screen's buttons are tried in turn.
    const presses = new Map();
    await until(async () => {
      const path = await tab.evaluate(() => app.state.path);
      presses.set(path, (presses.get(path) ?? -1) + 1);
      await pressButton(tab, presses.get(path));
      return tab.evaluate(hasMoved);
    });
    const before = await until(() => tab.evaluate(progress));

    await reload(tab);
    expect(await until(() => tab.evaluate(progress))).toEqual(before);
    const seen = await tab.evaluate(() => ({
      errors: sessionStorage.errors ?? "",
      saved: app.model.store.status().state,
      selectable: [...document.querySelectorAll("button")]
        .filter((button) => getComputedStyle(button).webkitUserSelect !== "none")
        .map((button) => button.outerHTML),
      tooOld: document.querySelector("body > [role=alert]") !== null,
    }));
    expect(seen).toEqual({ errors: "", saved: expect.stringMatching(/^sav(ed|ing)$/), selectable: [], tooOld: false });

    if (SHOTS) {
      await tab.resize(1280, 800);
      await Bun.sleep(1500);
      await tab.screenshot(join(SHOTS, `${name}-${engine}.png`));
    }
  });
});
