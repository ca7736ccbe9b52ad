// What an editor offers at the `|` of half-written code.
import { afterAll, expect, test } from "bun:test";
import { join } from "node:path";
import { API } from "typescript/async";

// Its text is replaced, in memory only.
const file = join(import.meta.dir, "fixtures/same.ts");
const api = new API({ cwd: import.meta.dir });
const opened = await api.createSnapshot({ openProjects: [join(import.meta.dir, "tsconfig.json")] });
afterAll(() => api.close());

const BEFORE = `
import dice, { bet, defineFlow, home, roll } from "./dice";
const app = await dice.headless();
`;

async function offered(code) {
  const text = BEFORE + code;
  let names = [];
  await api.runWithTemporaryFileUpdate(opened, file, text.replace("|", ""), async (snapshot) => {
    const [{ languageService }] = snapshot.getProjects();
    const found = await languageService.getCompletionsAtPosition(file, text.indexOf("|"));
    names = (found?.entries ?? []).map(({ name }) => name.replace(/\?$/, ""));
  });
  // The sentence that refuses the unfinished text may be offered too.
  return names.filter((name) => !name.endsWith(".")).sort();
}

const flow = (edges, start = "home") =>
  `defineFlow("main", { nodes: { home, roll, bet }, start: "${start}", edges: { ${edges} } });`;
const MAPPED = `home: { roll: "roll", bet: { to: "bet", map: ({ stake }) => ({ stake }) } }`;
const OTHERS = `roll: { done: "home" }, bet: { done: "home" }`;
const NODES = ["bet", "home", "roll"];

test.each([
  ["the nodes as the start", flow("", "|"), NODES],
  ["the nodes as a target", flow(`roll: { done: "|" }`), NODES],
  ["the nodes as a target that is half typed", flow(`roll: { done: "ho|" }`), NODES],
  ["the nodes as a target beside a mapper", flow(`${MAPPED}, roll: { done: "ho|" }, bet: { done: "home" }`), NODES],
  ["the nodes as the target of a mapper", flow(`home: { bet: { to: "|", map: ({ stake }) => ({ stake }) } }`), NODES],
  ["the nodes that have no edges yet", flow(`${MAPPED}, |`), ["bet", "roll"]],
  ["a node's outcomes", flow(`home: { | }, ${OTHERS}`), ["bet", "roll"]],
  ["the parts of an edge", flow(`home: { roll: "roll", bet: { | } }, ${OTHERS}`), ["exit", "map", "to"]],
  ["the fields of a mapper's payload", flow(`home: { bet: { to: "bet", map: (given) => given.| } }`), ["stake"]],
  ["the intents of an answer", `app.flow.gate.answer({ intent: "|" });`, ["bet", "roll"]],
  ["the intents of a step", `app.walk([{ at: "home", intent: "|" }]);`, ["bet", "roll"]],
])("an editor offers %s", async (_, code, names) => {
  expect(await offered(code)).toEqual(names);
});
