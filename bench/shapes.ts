// A move on states of awkward shapes, beside the same rule on Redux Toolkit and on XState: in Bun, and in Chromium.
import { benchBrowser, inPage } from "./lib/browser";
import { type Contender, formatTime, measure, printTable } from "./lib/measure";
import { contenderFor, type Match, SIDE_NAMES } from "./lib/shape-sides";
import { SHAPES } from "./lib/shapes";

async function race(where: string, make: (match: Match) => Promise<Contender>): Promise<void> {
  const rows: string[][] = [];
  for (const [name, { sizes }] of Object.entries(SHAPES)) {
    for (const size of sizes) {
      const sides = Object.fromEntries(SIDE_NAMES.map((side) => [side, () => make([side, name, size])]));
      const [ours = 0, ...peers] = Object.values(await measure(name, sides, { checkAfter: 5, rounds: 3, roundMs: 20 }));
      rows.push([
        name,
        size.toLocaleString("en"),
        formatTime(ours),
        ...peers.map((ms) => `${(ms / ours).toFixed(2)}x`),
      ]);
    }
  }
  printTable(
    `A saved move with undo on, in ${where}, by the shape of the state; the peers' time / ours`,
    ["shape", "size", ...SIDE_NAMES],
    rows,
  );
}

await race("Bun", contenderFor);

await using browser = await benchBrowser();
const { remote } = await browser.load<typeof contenderFor>(`${import.meta.dir}/pages/shapes.ts`);
await race("Chromium", async (match) => {
  const made = await remote.evaluateHandle((make, match) => make(match), match);
  return inPage(made, () => made.dispose());
});
