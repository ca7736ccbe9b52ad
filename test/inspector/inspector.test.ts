import { expect, test } from "bun:test";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Window } from "happy-dom";
import { mountInspector } from "../../src/inspector";
import { layOut } from "../../src/inspector/graph/layout";
import { graphMermaid } from "../../src/inspector/graph/mermaid";
import { graphSvg } from "../../src/inspector/graph/svg";
import { testFile } from "../../src/inspector/test/file";
import asking from "./asking-game";

test("a game with no view is played from the buttons, and its keys stay inside", async () => {
  const window = new Window({ url: "http://localhost/" });
  const app = await asking.headless({ effects: { ask: () => "Ada" } });
  const remove = mountInspector(app, window.document);
  const { shadowRoot } = window.document.querySelector("restpoint-inspector");
  for (const label of ["◉", "ask", "State"]) {
    [...shadowRoot.querySelectorAll("button")].find((each) => each.textContent === label).click();
    await Bun.sleep(5);
  }
  expect(shadowRoot.querySelector(".changes").textContent).toContain('"Ada"');
  let heard = 0;
  window.addEventListener("keydown", () => heard++);
  shadowRoot
    .querySelector("input")
    .dispatchEvent(new window.KeyboardEvent("keydown", { bubbles: true, composed: true }));
  expect(heard).toBe(0);
  remove();
  expect(window.document.querySelector("restpoint-inspector")).toBeNull();
});

async function historyOf(window, play = (_app) => {}) {
  const app = await asking.headless({ effects: { ask: () => "Ada" } });
  window.sessionStorage.setItem("restpoint-inspector:tab", "History");
  const remove = mountInspector(app, window.document);
  await play(app);
  await Bun.sleep(5);
  const rows = window.document.querySelector("restpoint-inspector").shadowRoot.querySelectorAll(".item .branch");
  const texts = [...rows].map((row) => row.textContent);
  remove();
  await app.stop();
  return texts;
}

test("the history names events and undos, goes on after a restart, and begins again if its storage is damaged", async () => {
  const window = new Window({ url: "http://localhost/" });
  const route = [{ intent: "ask" }, { intent: "undo" }, { post: { type: "gift", payload: 5 } }];
  const played = ["3 gift 5 → home", "2 undo → home", "1 ask → home", "0 opened → home"];
  expect(await historyOf(window, (app) => app.walk(route))).toEqual(played);
  expect(await historyOf(window)).toEqual(["4 opened → home", ...played]);
  window.sessionStorage.setItem("restpoint-inspector:rests:asking:main", '{"newest":1');
  expect(await historyOf(window)).toEqual(["0 opened → home"]);
});

test("an edge from a node to itself leaves it and comes back", () => {
  const {
    nodes: [node],
    edges: [edge],
    width,
  } = layOut({
    nodes: [{ id: "n1", label: "cascade", path: "cascade", kind: "step" }],
    clusters: [],
    edges: [{ from: "n1", to: "n1", labels: ["again"], detour: false }],
  });
  for (const end of [edge.points[0], edge.points.at(-1)]) {
    expect(end.x).toBe(node.x + node.width / 2);
    expect(Math.abs(end.y - node.y)).toBeLessThan(node.height / 2);
  }
  expect(edge.x - edge.width / 2).toBeGreaterThan(node.x + node.width / 2);
  expect(edge.x + edge.width / 2).toBeLessThan(width);
});

test("a node's name stays text", () => {
  const label = '"]<script>';
  const model = { nodes: [{ id: "n1", label, path: label, kind: "rest" }], clusters: [], edges: [] };
  expect(graphSvg(model)).toContain("&#34;]&#60;script&#62;");
  expect(graphMermaid(model)).toContain('n1(["#34;#93;#60;script#62;"])');
});

test.each([
  ["../../examples/dice/game", "intent"],
  ["../../examples/deck/game", "intent"],
  ["../../examples/orchard/game", "advance"],
  ["../../examples/sokoban/game", "intent"],
  ["../../examples/lantern/game", "ticks"],
  ["./asking-game", "inTurn"],
])(
  "the test copied from %s is a walk that passes",
  async (module, holds) => {
    const { default: game } = await import(module);
    let asked = 0;
    const app = await game.headless({ seed: 5, now: 1e12, effects: { ask: () => `name ${asked++}` } });
    for (let move = 0; move < 30; move++) {
      await app.walk([{ advance: 40_000 }]);
      if (app.flow.at.def.sim) await app.walk([{ ticks: 20, input: ["right"] }]);
      const legal = app.flow.gate.legal();
      if (legal.length > 0) await app.walk([legal[(move * move) % legal.length]]);
      if (move % 4 === 3 && app.flow.gate.can({ intent: "undo" }).ok) await app.walk([{ intent: "undo" }]);
      if (game === asking) await app.walk([{ post: { type: "gift" } }]);
    }
    const text = await testFile(app);
    expect(text).toContain("app.walk(");
    expect(text).toContain(holds);
    const folder = mkdtempSync(join(tmpdir(), "inspector-"));
    await Bun.write(
      join(folder, "game.ts"),
      `export { default } from ${JSON.stringify(Bun.resolveSync(module, import.meta.dir))};`,
    );
    await Bun.write(join(folder, "copied.test.ts"), text);
    const { stderr } = Bun.spawnSync([process.execPath, "test"], { cwd: folder });
    rmSync(folder, { recursive: true });
    expect(String(stderr)).toContain(" 1 pass");
  },
  30_000,
);
