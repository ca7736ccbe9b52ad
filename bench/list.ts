// A long list in which a move changes one row: from the click until the DOM has changed, and until its task ends.
// Layout and paint come after both.
import { benchBrowser, type Loaded } from "./lib/browser";
import { type Contender, formatTime, measure, printTable } from "./lib/measure";
import type { Clicked } from "./pages/list-clicks";

const SIDES = [
  ["restpoint, saving to IndexedDB", "restpoint.tsx", true],
  ["restpoint, saving to memory", "restpoint.tsx", false],
  ["XState with React, saving nothing", "xstate.ts", false],
  ["Redux Toolkit with redux-persist", "redux.ts", true],
] as const;
const FLOOR = ["By hand: one IndexedDB write and one text node", "floor.ts", true] as const;
const ROUNDS = 5;

/** Clicks in a page whose CPU is `slowdown` times slower. Each run adds its time for a whole task to `tasks`. */
async function clicking({ page, remote }: Loaded<Clicked>, slowdown: number, tasks: number[]): Promise<Contender> {
  const session = await page.context().newCDPSession(page);
  const throttle = (rate: number) => session.send("Emulation.setCPUThrottlingRate", { rate });
  return {
    async run(times) {
      await throttle(slowdown);
      const [took, whole] = await remote.evaluate(
        async (list, times) => [await list.run(times), list.wholeTasks()] as const,
        times,
      );
      tasks.push(whole / times);
      await throttle(1); // A throttled page keeps a core busy even while it is idle.
      return took;
    },
    // The throttled run reuses pages that have been compared already, and have since made different numbers of moves.
    result: () => slowdown > 1 || remote.evaluate((list) => list.result()),
  };
}

await using browser = await benchBrowser();
for (const ruled of [false, true]) {
  const title = `One of 2,000 rows changes${ruled ? ", and each row's button follows a rule" : ""}`;
  const pages: [string, Loaded<Clicked>][] = [];
  for (const [name, file, lasting] of ruled ? SIDES : [...SIDES, FLOOR])
    pages.push([name, await browser.load(`${import.meta.dir}/pages/list-${file}`, { rows: 2000, ruled, lasting })]);

  for (const slowdown of [1, 4]) {
    const runs = pages.map(([name, page]) => ({ name, page, tasks: [] as number[] }));
    const sides = Object.fromEntries(
      runs.map(({ name, page, tasks }) => [name, () => clicking(page, slowdown, tasks)]),
    );
    const toDom = await measure(title, sides, { checkAfter: slowdown > 1 ? 1 : 50, rounds: ROUNDS, roundMs: 15 });
    const toEnd = runs.map(({ tasks }) => tasks.slice(-ROUNDS).sort((a, b) => a - b)[ROUNDS >> 1] ?? 0);
    const cells = (times: number[], i: number): string[] => {
      const [ours = 0, ms = 0] = [times[0], times[i]];
      return [formatTime(ms), `${Number((ms / ours).toPrecision(3))}x`];
    };
    printTable(
      slowdown > 1 ? `The same, with the CPU ${slowdown}x slower` : title,
      ["", "to the DOM", "time / ours", "the whole task", "time / ours"],
      runs.map(({ name }, i) => [name, ...cells(Object.values(toDom), i), ...cells(toEnd, i)]),
    );
  }
  for (const [, { page }] of pages) await page.close();
}
