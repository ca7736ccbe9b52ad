// A match from its making to its expiry.
import { expect, test } from "bun:test";
import { replay } from "restpoint/verify";
import { hostedSwap as swap } from "../../match/swap";
import { playOut, sitDown, until } from "../table";
import { eventually, OK, outcomeOf, post, refTo, type Start, type TestServer } from "./server";
import { add, botsThat, tally, tallyWith } from "./tally";

const withBot = { game: tally, bot: botsThat(() => add(3)) };
const playersOf = ({ lobby }) => lobby.players.map(({ name, bot }) => (bot ? `${name} (bot)` : name));
const unloaded = (server: TestServer) => server.sizes && eventually(async () => (await server.sizes()).matches === 0);

/** Finding a match, coming and going, and playing again. */
export function lifeContract(start: Start): void {
  async function pair(hosted, limits = {}, options = {}) {
    const server = await start([hosted], { limits });
    const game = hosted.game ?? hosted;
    const [ada, bo] = [await server.guest("Ada"), await server.guest("Bo")];
    const one = await ada.create(game, options);
    return { server, ada, bo, one, two: await bo.join(game, one.code), code: one.code };
  }

  test("many who ask for a quick match at once fill whole tables, and no seat is given twice", async () => {
    const server = await start([swap, tally]);
    const [invited] = await sitDown(server, swap, 1);
    const guests = await Promise.all(Array.from({ length: 31 }, () => server.guest()));
    const matches = await Promise.all(guests.map((guest) => guest.quickMatch(swap)));
    await Promise.all(matches.map((match) => match.synced()));
    expect(new Set(matches.map(({ code, seat }) => code + seat)).size).toBe(31);
    expect(matches.filter(({ status }) => status === "playing")).toHaveLength(30);
    expect(matches.map(({ code }) => code)).not.toContain(invited.code);
  });

  test("whoever asks twice for a quick match isn't seated against themselves", async () => {
    const ada = await (await start([tally])).guest();
    const [first, second] = await Promise.all([ada.quickMatch(tally), ada.quickMatch(tally)]);
    expect([second.code, second.seat, second.status]).toEqual([first.code, "one", "waiting"]);
  });

  test("a game whose setup has no default is hosted, but has no quick match and says why", async () => {
    const game = tallyWith({ needsSetup: true });
    const ada = await (await start([game, swap])).guest();
    expect([ada.games, ada.quickGames]).toEqual([["tally", "swap"], ["swap"]]);
    await expect(ada.quickMatch(game)).rejects.toThrow(/no quick match.*Give each choice a default.*target/);
    expect((await ada.create(game, { setup: { target: 5 } })).status).toBe("waiting");
  });

  test("a waiting stranger who vanishes loses the seat, and an empty table goes", async () => {
    const server = await start([swap], { limits: { standInAfter: 800 } });
    const gone = await (await server.guest("Gone")).quickMatch(swap);
    const waiter = await server.guest("Ada");
    const ada = await waiter.quickMatch(swap);
    gone.close();
    await until(ada, ({ lobby }) => lobby.players.length === 1);
    expect([playersOf(ada), ada.lobby.host]).toEqual([["Ada"], ada.seat]);
    ada.close();
    await eventually(async () => (await waiter.matches()).length === 0);
    const bo = await server.guest("Bo");
    expect(playersOf(await bo.quickMatch(swap))).toEqual(["Bo"]);
    expect(await outcomeOf(bo.watch(swap, ada.code))).toBe("no-match");
  });

  test("a bot stands in for whoever stays away, and gives the seat back", async () => {
    const { bo, one, two, code } = await pair(withBot, { standInAfter: 300 });
    two.close();
    await one.answer(add(1));
    await until(one, ({ state }) => state.player.total === 4);
    expect(playersOf(one)).toEqual(["Ada", "Bo (bot)"]);
    const back = await bo.join(tally, code);
    await one.answer(add(1));
    expect(await back.answer(add(2))).toEqual(OK);
    expect([back.state.player.total, playersOf(back)]).toEqual([7, ["Ada", "Bo"]]);
  });

  test("a bot takes a seat that is given up, and only its player can have it again", async () => {
    const { server, bo, one, two, code } = await pair(withBot);
    await two.leave();
    await one.answer(add(1));
    await until(one, ({ state }) => state.player.total === 4);
    expect(await bo.matches()).toEqual([]);
    expect(await outcomeOf((await server.guest()).join(tally, code))).toBe("match-full");
    const back = await bo.join(tally, code);
    expect([back.seat, playersOf(back)]).toEqual(["two", ["Ada", "Bo"]]);
  });

  test("a match over days waits for its players, takes no memory meanwhile, and is listed with whose turn it is", async () => {
    const { server, ada, bo, one, two, code } = await pair(withBot, { standInAfter: 20 }, { pace: "days" });
    two.close();
    await one.answer(add(1));
    await Bun.sleep(100); // Long enough for a stand-in.
    const listing = { code, game: "tally", status: "playing", names: ["Ada", "Bo"] };
    expect(await bo.matches()).toMatchObject([{ ...listing, seat: "two", yourTurn: true }]);
    one.close();
    await unloaded(server);
    expect(await ada.matches()).toMatchObject([{ ...listing, seat: "one", yourTurn: false }]);
    await server.restart();
    const back = await Promise.all([ada, bo].map((client) => client.join(tally, code)));
    expect(back[1].state.player.turns).toBe(1);
    await Promise.all(back.map((match) => playOut(match, ["add"])));
    expect(await bo.matches()).toMatchObject([{ status: "finished", result: 20, yourTurn: false }]);
  });

  test("a long match is read again from its newest snapshot, and its recording is still whole", async () => {
    const { server, one, two } = await pair(tally);
    for (let i = 0; i < 12; i++) await one.answer({ intent: "note", payload: [`${i}`.repeat(7000)] });
    await server.restart();
    await Promise.all([one, two].map((match) => playOut(match, ["add"])));
    expect(two.state.session.notes).toHaveLength(12);
    expect((await replay(tally, await one.recording())).seenBy("two")).toEqual(two.state);
  });

  test("a spectator follows a match from before its start, and is counted", async () => {
    const server = await start([swap]);
    const players = await sitDown(server, swap, 2);
    const watching = await (await server.guest()).watch(swap, players[0].code.toLowerCase());
    await until(players[0], ({ lobby }) => lobby.spectators === 1);
    await players[0].start();
    await Promise.all(players.map((match) => playOut(match, ["pass", "play"])));
    await watching.synced();
    expect(watching.state).toEqual((await replay(swap, await players[0].recording())).seenBy(null));
    expect(await outcomeOf(watching.recording())).toBe("not-allowed");
    expect(await outcomeOf(watching.rematch())).toBe("not-allowed");
  });

  test("a match may start with fewer seats than the most, with the host's setup", async () => {
    const server = await start([swap]);
    for (const setup of [{ limit: 1 }, { other: 1 }, "x"])
      expect(await outcomeOf((await server.guest()).create(swap, { setup }))).toBe("bad-argument");
    const [ada] = await sitDown(server, swap, 1, { setup: { limit: 5000 } });
    for (const bots of [0, 3]) await expect(ada.start({ bots })).rejects.toThrow("for 2 to 3");
    await ada.start();
    expect(ada.state.session).toMatchObject({ seats: ["ann", "bo"], limit: 5000 });
    expect(await outcomeOf((await server.guest()).join(swap, ada.code))).toBe("match-full");
  });

  test("a rematch has the same people and setup, and begins once all have asked", async () => {
    const played = await sitDown(await start([swap]), swap, 2, { setup: { limit: 0 } });
    await played[0].start();
    expect(await outcomeOf(played[0].rematch())).toBe("not-allowed");
    await Promise.all(played.map((match) => playOut(match, ["pass", "play"])));
    const [first, again] = await Promise.all([played[1].rematch(), played[1].rematch()]);
    expect([first.status, again.code]).toEqual(["waiting", first.code]);
    await until(played[0], ({ lobby }) => lobby.rematch);
    const second = await played[0].rematch();
    expect([second.code, second.status, second.lobby.setup]).toEqual([first.code, "playing", { limit: 0 }]);
    expect(playersOf(second).sort()).toEqual(["Ada", "Guest 1"]);
  });

  test("a rematch against a bot begins at once, and whoever left the match can't take a place in it", async () => {
    const { server, bo, one, two, code } = await pair(withBot);
    await two.leave();
    await playOut(one, ["add"]);
    expect((await post(server, "rematch", { ...refTo(tally), code }, bo)).code).toBe("not-allowed");
    const next = await one.rematch();
    expect([next.status, playersOf(next)]).toEqual(["playing", ["Ada", "Bot (bot)"]]);
    await playOut(next, ["add"]);
  });

  test.each([false, true])("timeouts fire with nobody connected (after a restart: %p)", async (restarts) => {
    const game = tallyWith({ after: 300 });
    const { server, ada, one, two, code } = await pair(game);
    one.close();
    two.close();
    if (restarts) await server.restart();
    await eventually(async () => (await ada.matches())[0].status === "finished");
    expect((await ada.join(game, code)).state.player.late).toBe(2);
  });

  test("a match that never began expires first, then any other, but none while somebody is there", async () => {
    const { server, ada, bo, one, two, code } = await pair(tally, { waitingKept: 800, matchKept: 2500 });
    const [waiting, attended] = [await ada.create(tally), await bo.create(tally)];
    for (const match of [one, two, waiting]) match.close();
    await eventually(async () => (await ada.matches()).length < 2);
    expect(await ada.matches()).toMatchObject([{ code }]);
    await eventually(async () => (await ada.matches()).length === 0);
    for (const gone of [code, waiting.code]) expect(await outcomeOf(ada.join(tally, gone))).toBe("no-match");
    expect((await (await server.guest()).join(tally, attended.code)).status).toBe("playing");
  });
}
