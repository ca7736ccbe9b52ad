import { expect, test } from "bun:test";
import { Window } from "happy-dom";
import { markup, Styled, Typewriter, textPlugin } from "restpoint/ui";
import { start, until } from "../assets/start";

const { text } = await start([textPlugin]);

test.each([
  [0, "0"],
  [-0.001, "0"],
  [0.29, "0.29"],
  [999.99, "999"],
  [1000, "1K"],
  [1150, "1.15K"],
  [999_999, "999K"],
  [999_999.9999999999, "999K"],
  [-1_239_000, "-1.23M"],
  [1e33, "1Dc"],
  [1e36, "1e36"],
  [Number.MAX_VALUE, "1.79e308"],
  [Infinity, "∞"],
])("%p is written %p", (value, written) => expect(text.number(value)).toBe(written));

test("every power of ten has its own name in letters", () => {
  const names = Array.from({ length: 309 }, (_, power) => text.number(Number(`1e${power}`), { notation: "letters" }));
  expect(new Set(names).size).toBe(309);
  expect([names[15], names[308]]).toEqual(["1aa", "100dt"]);
});

test("a duration shows its two largest units, and 0 only when it is over", () => {
  expect([-5, 1, 59_001, 3_900_000, 90_000_000].map((ms) => text.duration(ms))).toEqual([
    "0s",
    "1s",
    "1m",
    "1h 5m",
    "1d 1h",
  ]);
  expect([65_000, 3_605_000].map((ms) => text.duration(ms, { style: "clock" }))).toEqual(["1:05", "1:00:05"]);
});

test("only the author's text is searched for tags", async () => {
  const root = new Window().document.body;
  const styled = markup("[b]{a}[/b][{b}][[i][/u]", { a: "[i]x", b: "i" });
  const app = await start([], root, () => (
    <p>
      <Styled text={styled} />
      <Styled text="[b]y" />
    </p>
  ));
  expect(root.querySelector("p").textContent).toBe("[i]x[i][i][/u][b]y");
  expect([...root.querySelectorAll("p [style*=font]")].map((each) => each.textContent)).toEqual(["[i]x"]);
  await app.stop();
});

test("a typewriter reveals whole graphemes, is whole for screen readers, and can be skipped", async () => {
  const window = new Window();
  const root = window.document.body;
  let done = 0;
  const app = await start([], root, () => <Typewriter text="👨‍👩‍👧éab" speed={10} onDone={() => done++} />);
  const unseen = () => root.querySelector(".rp-typewriter [style*=visibility]")?.textContent;
  expect(root.querySelector(".rp-typewriter .rp-sr").textContent).toBe("👨‍👩‍👧éab");
  app.time.step(100);
  await until(() => unseen() === "éab");
  root.dispatchEvent(new window.KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
  await until(() => unseen() === undefined);
  expect(done).toBe(1);
  await app.stop();
});

test("a closing tag ends the last of its own kind, however the tags overlap", async () => {
  const root = new Window().document.body;
  const text = markup("[color=red]a[style=x][color=blue]b[/style]c[/color][style=y]d[/color]e[/color]");
  await start([], root, () => <Styled text={text} />);
  const runs = [...root.querySelectorAll("main span span")];
  expect(runs.map((run) => [run.textContent, run.style.color, run.className].join(" ").trim())).toEqual([
    "a red",
    "b blue rp-text-x",
    "c blue",
    "d red rp-text-y",
    "e  rp-text-y",
    "[/color]  rp-text-y",
  ]);
});
