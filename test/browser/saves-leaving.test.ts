import { expect, test } from "bun:test";
import { useSite } from "./harness";

const site = useSite("test/browser/saves");
// Set TRIES=100 to measure how many are kept.
const TRIES = Number(Bun.env.TRIES ?? 2);

// Each step is a move with a note of that size, or "await", which ends a batch without ending the task.
const PLAYS = {
  "the first move of a new game": { steps: [0], fresh: true },
  "the first move after reopening": { steps: [0] },
  "a burst of moves": { steps: Array(200).fill(0) },
  "a burst of awaited moves": { steps: Array(10).fill([0, "await"]).flat() },
  "a move that sets off a compaction": { steps: [5000] },
  "a move just after a compaction began": { steps: [5000, "await", 0] },
};

for (const how of ["reload", "close"]) {
  for (const [name, { steps, fresh }] of Object.entries(PLAYS)) {
    test(`${name} is kept through a ${how} in the same task`, async () => {
      const opener = await site.open();
      const openTab = async () => {
        const [tab] = await Promise.all([opener.waitForEvent("popup"), opener.evaluate(() => void window.open("/"))]);
        await tab.waitForFunction(() => window.start);
        return tab;
      };
      const movesIn = async (page, id) => (await page.evaluate((id) => start(id), id)).moves;
      let tab = await openTab();
      if (!fresh) await tab.evaluate(() => start("count").then(() => app.stop()));
      let kept = 0;
      for (let i = 0; i < TRIES; i++) {
        const id = fresh ? `new-${i}` : "count";
        const before = await movesIn(tab, id);
        const left = tab.waitForEvent(how === "close" ? "close" : "load");
        await tab.evaluate(
          ([steps, how]) => {
            setTimeout(async () => {
              for (const step of steps) step === "await" ? await undefined : move(step);
              how === "close" ? window.close() : location.reload();
            }, 10);
          },
          [steps, how],
        );
        await left;
        if (how === "close") tab = await openTab();
        if ((await movesIn(tab, id)) === before + steps.filter((step) => step !== "await").length) kept++;
        await tab.evaluate(() => app.stop());
      }
      expect(kept).toBe(TRIES);
    });
  }
}

// The write goes before the render, since nothing that follows a render that hangs would ever run.
for (const how of ["throws", "reloads the page", "hangs"]) {
  test(`a move is kept though its render ${how}`, async () => {
    const reader = await site.open();
    for (let moves = 1; moves <= TRIES; moves++) {
      const tab = await reader.context().newPage();
      await tab.goto(site.url());
      await tab.evaluate(() => start());
      const rendered = tab.waitForEvent(how === "reloads the page" ? "load" : "console");
      await tab.evaluate((how) => {
        window.rendering = () => {
          console.log("rendering");
          if (how === "throws") throw new Error("The screen is broken.");
          while (how === "hangs");
          location.reload();
        };
        setTimeout(move, 10);
      }, how);
      await rendered;
      await tab.close();
      expect((await reader.evaluate(() => start())).moves).toBe(moves);
      await reader.evaluate(() => app.stop());
    }
    expect(site.takeErrors().filter((text) => !text.includes("ui:screen-failed"))).toEqual([]);
  });
}
