// A long list in which a move changes one row: from the click until the DOM has changed, before layout and paint.
import { benchBrowser } from "./lib/browser";
import { cellsOf, measure, printTable } from "./lib/measure";

await using browser = await benchBrowser();
const rows: string[][] = [];
for (const ruled of [false, true]) {
  const title = ruled ? "The same, with a rule on each row's button" : "A click changes one of 2,000 rows";
  const page = (file: string) => () => browser.open(`${import.meta.dir}/pages/list-${file}`, { rows: 2000, ruled });
  const sides = { restpoint: page("restpoint.tsx"), XState: page("xstate.ts"), Redux: page("redux.ts") };
  rows.push([title, ...cellsOf(await measure(title, sides, { roundMs: 30 }))]);
}
printTable("From a click to the DOM", ["", "restpoint", "XState with React", "Redux Toolkit with React"], rows);
