// Any seat may give an `anywhere` answer at any time. None can hold the match up with it, or answer for another.
import { expect, test } from "bun:test";
import { defineGame, defineState, type } from "restpoint";
import { popupFlow } from "restpoint/flows";
import { sitDown, until } from "../table";
import { eventually, OK, type Start } from "./server";
import { add, botsThat, tallyWith } from "./tally";

const state = defineState({ player: {} });
const ask = state.defineNode({ rest: true, outcomes: { yes: type() } });
const plain = state.defineNode({ outcomes: { done: type() }, run: ({ out }) => out.done() });

function gameWith(anywhere, edges = {}) {
  const { defineNode, defineFlow } = state;
  const turn = defineNode({ rest: true, seat: () => "one", outcomes: { go: type() } });
  const flow = { nodes: { turn }, start: "turn", edges: { turn: { go: "turn" }, ...edges }, anywhere };
  return defineGame({ id: "any", state, flow: defineFlow("main", flow as never), seats: ["one", "two"], secrets: {} });
}

/** What `anywhere` may do in a hosted match. */
export function outOfTurnContract(start: Start): void {
  test.each([
    ["a popup", { answers: { rules: popupFlow("rules") } }, {}, /"rules\/\w+" is a rest node .* in the shell/],
    ["a lone rest node", { answers: { ask } }, {}, /"ask" is a rest node .* a plain node/],
    ["a popup that an event opens", { events: { ask } }, {}, /"ask" is a rest node/],
    ["an answer with an edge", { answers: { plain } }, { plain: { done: "turn" } }, /"plain" has an edge.* Remove/],
  ])("a game whose `anywhere` has %s isn't hosted, and is told what to do", async (_, anywhere, edges, message) => {
    await expect(start([gameWith(anywhere, edges)])).rejects.toThrow(message);
  });

  test("a seat resigns out of turn, and only for itself", async () => {
    const game = tallyWith({ asides: true });
    const [one, two] = await sitDown(await start([game]), game, 2);
    expect(await two.answer({ intent: "resign", seat: "one" })).toMatchObject({ ok: false });
    expect(await two.answer({ intent: "resign" })).toEqual(OK);
    await until(one, ({ status }) => status === "finished");
    expect(one.result).toBe(22);
  });

  test("a seat that keeps chatting doesn't put its timeout off", async () => {
    const game = tallyWith({ asides: true, after: 400 });
    const [one] = await sitDown(await start([game]), game, 2);
    await eventually(async () => (await one.answer({ intent: "chat" })) && one.state.player.late > 0);
    expect(one.state.session.notes.length).toBeGreaterThan(0);
  });

  test("a seat that keeps chatting doesn't make a bot start its thinking again", async () => {
    const [game, thought] = [tallyWith({ asides: true }), Promise.withResolvers()];
    let asked = 0;
    const server = await start([{ game, bot: botsThat(() => ++asked && thought.promise) }]);
    const [one] = await sitDown(server, game, 1);
    await one.start();
    await one.answer(add(1));
    await eventually(() => asked);
    for (let i = 0; i < 5; i++) expect(await one.answer({ intent: "chat" })).toEqual(OK);
    thought.resolve(add(2));
    await until(one, ({ state }) => state.player.total === 3);
    expect(asked).toBe(1);
  });
}
