// A saved move with undo on, in Chromium, on states of awkward shapes. Redux Toolkit and XState run the same rule.
import { benchBrowser, inPage } from "./lib/browser";
import { type Contender, cellsOf, measure, printTable } from "./lib/measure";
import { type contenderFor, type Match, SIDE_NAMES } from "./lib/shape-sides";
import { SHAPES } from "./lib/shapes";

await using browser = await benchBrowser();
const { remote } = await browser.load<typeof contenderFor>(`${import.meta.dir}/pages/shapes.ts`);

async function open(match: Match): Promise<Contender> {
  const made = await remote.evaluateHandle((make, match) => make(match), match);
  return inPage(made, () => made.dispose());
}

const rows: string[][] = [];
for (const [name, { sizes }] of Object.entries(SHAPES)) {
  for (const size of sizes) {
    const sides = Object.fromEntries(SIDE_NAMES.map((side) => [side, () => open([side, name, size])]));
    const times = await measure(name, sides, { checkAfter: 5, rounds: 5, roundMs: 20 });
    rows.push([name, size.toLocaleString("en"), ...cellsOf(times)]);
  }
}
printTable("A move with undo on", ["The move", "Items", ...SIDE_NAMES], rows);
