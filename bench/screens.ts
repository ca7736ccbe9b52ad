// Screens of 10, 100 and 1,000 things in Chromium: from what the player does until the DOM has changed.
import { benchBrowser } from "./lib/browser";
import { formatTime, measure, printTable } from "./lib/measure";
import type { JobName } from "./pages/screens-jobs";

const SIZES = [10, 100, 1000];
const ROWS: Record<JobName, string> = {
  dragMove: "A move that renders n `Drag`s and n `Drop`s, with one legal target each",
  dragLift: "Lifting one, lighting its target and putting it back",
  dragPopup: "Opening or closing a popup over them",
  hotspots: "A move in a scene of n nodes to tap",
  legal: "A move, with `useLegal` in each of n rows",
  countdowns: "A second of n `Countdown`s, in 250 steps",
  cards: "A move that shifts n `Cards`",
};

await using browser = await benchBrowser();
const rows: string[][] = [];
for (const [job, title] of Object.entries(ROWS)) {
  const open = (size: number) => () => browser.open(`${import.meta.dir}/pages/screens-jobs.tsx`, { job, size });
  const sides = Object.fromEntries(SIZES.map((size) => [size, open(size)]));
  const times = await measure(title, sides, { checkAfter: 2, rounds: 3, roundMs: 10 });
  rows.push([title, ...Object.values(times).map(formatTime)]);
}
printTable("Screens of n things, where a rule has n options", ["", ...SIZES.map((size) => `n = ${size}`)], rows);
