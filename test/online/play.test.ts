import { expect, test } from "bun:test";
import { replay } from "restpoint/verify";
import hearts from "../../examples/hearts/game";
import { hostedSwap as swap } from "../match/swap";
import { playOut, sitDown, until, useServers } from "./table";

const { start } = useServers();

test("friends play a whole match from its code, and its recording replays to what each of them saw", async () => {
  const matches = await sitDown(await start([hearts]), hearts, 4, { setup: { target: 25 } });
  expect(matches.map(({ seat, status }) => `${seat} ${status}`)).toEqual([
    "south playing",
    "west playing",
    "north playing",
    "east playing",
  ]);
  await expect(matches[0].recording()).rejects.toThrow("once it is over");
  await Promise.all(matches.map((match) => playOut(match, ["pass", "play", "ready"])));
  const app = await replay(hearts, await matches[0].recording());
  for (const match of matches) expect(match.state).toEqual(app.seenBy(match.seat));
  expect(matches[2].result).toEqual(app.flow.table.match.result);
});

test("empty seats go to bots, and only the host may start", async () => {
  const [ada, bo] = await sitDown(await start([hearts]), hearts, 2, { setup: { target: 25 } });
  expect([ada.status, ada.state.path, ada.legal()]).toEqual(["waiting", "", []]);
  await expect(bo.start()).rejects.toThrow("Only the host");
  await ada.start();
  expect(ada.lobby.players.map(({ name, bot }) => `${name} ${bot}`)).toEqual([
    "Ada false",
    "Guest 1 false",
    "Bot 1 true",
    "Bot 2 true",
  ]);
  await Promise.all([ada, bo].map((match) => playOut(match, ["pass", "play", "ready"])));
  expect(bo.result).toEqual(ada.result);
});

test("answers that are given at the same moment are all taken", async () => {
  const matches = await sitDown(await start([swap]), swap, 3);
  const verdicts = await Promise.all(matches.map((match) => match.answer(match.legal()[0])));
  expect(verdicts).toEqual(Array(3).fill({ ok: true }));
  await matches[0].synced();
  expect(matches[0].state.path).toBe("playing");
});

test("a move that needs no secret shows at once, and its hint plays once", async () => {
  const matches = await sitDown(await start([hearts]), hearts, 4);
  await Promise.all(matches.map((match) => match.answer(match.legal()[0])));
  await Promise.all(matches.map((match) => match.synced()));
  const leader = matches.find((match) => match.legal().length > 0);
  const hints = [];
  leader.on("hint", ({ payload }) => hints.push(payload.name));
  const verdict = leader.answer(leader.legal()[0]);
  const shown = leader.state;
  expect([shown.session.trick.cards, hints]).toEqual([[27], ["card"]]);
  await verdict;
  expect([leader.state, hints]).toEqual([shown, ["card"]]);
});

test("clients carry on by themselves across a restart, and resend what had no verdict", async () => {
  const server = await start([swap]);
  const matches = await sitDown(server, swap, 3);
  await server.stop();
  await until(matches[0], ({ connection }) => connection === "lost");
  const verdict = matches[0].answer(matches[0].legal()[0]);
  await server.restart();
  expect(await verdict).toEqual({ ok: true });
  await Promise.all(matches.map((match) => playOut(match, ["pass", "play"])));
  expect((await matches[1].recording()).steps.filter(({ name }) => name === "pass")).toHaveLength(3);
});
