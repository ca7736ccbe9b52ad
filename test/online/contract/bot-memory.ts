// A bot remembers what its seat has seen, however often its match is unloaded.
import { expect, test } from "bun:test";
import { sitDown, until } from "../table";
import { namers, peeking } from "./peeking";
import { OK, type Start } from "./server";

/** Hands the turn to the bot, and gives whether it has named the top card, in each of its turns so far. */
async function botsTries(match) {
  const { length } = match.state.player.named;
  expect(await match.answer({ intent: "name", payload: "none" })).toEqual(OK);
  await until(match, ({ state }) => state.player.named.length > length);
  return match.state.player.named;
}

/** What bots remember. */
export function botMemoryContract(start: Start): void {
  async function againstBot(options = {}) {
    const server = await start([{ game: peeking, bot: namers(options) }]);
    const [match] = await sitDown(server, peeking, 1, { pace: "days" });
    await match.start();
    return { server, match };
  }

  test("a bot learns a card when it is shown, and still knows it after each restart", async () => {
    const { server, match } = await againstBot();
    await botsTries(match);
    await match.answer({ intent: "show" });
    const restarted = await server.restart();
    await botsTries(match);
    await botsTries(match);
    await restarted.restart();
    expect(await botsTries(match)).toEqual([false, true, true, true]);
  });

  test("it knows a card that was shown before the match's newest snapshot", async () => {
    const { server, match } = await againstBot();
    await match.answer({ intent: "show" });
    for (let i = 0; i < 12; i++) await match.answer({ intent: "note", payload: `${i}`.repeat(7000) });
    await server.restart();
    expect(await botsTries(match)).toEqual([true]);
  });

  test("a bot that takes over a seat knows what that seat was shown", async () => {
    const [one, two] = await sitDown(await start([{ game: peeking, bot: namers() }]), peeking, 2);
    await one.answer({ intent: "show" });
    await two.leave();
    expect(await botsTries(one)).toEqual([true]);
  });

  test("a bot with `memory: false` doesn't know it", async () => {
    const { match } = await againstBot({ memory: false });
    await match.answer({ intent: "show" });
    expect(await botsTries(match)).toEqual([false]);
  });
}
