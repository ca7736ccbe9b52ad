// What is particular to Durable Objects: hibernation, the alarm, the lists, and what is left in storage.
import { Database } from "bun:sqlite";
import { expect, test } from "bun:test";
import { eventually, OK, openSocket, outcomeOf, post, refTo } from "../../online/contract/server";
import { add, tally, tallyWith } from "../../online/contract/tally";
import { tapped } from "../../online/contract/tap";
import { sitDown, until, useServers } from "../../online/table";
import { survivesKills } from "../durability";
import { tally as endless, LIMITS } from "../tally";
import { modulesOf, workersWith } from "./servers";
import { workerdHost } from "./workerd";

const KILLS = Number(process.env.KILLS ?? 25);
const { onCleanUp } = useServers();
const start = workersWith(onCleanUp);

const countOf = ({ logs }, event: string, code?: string) =>
  logs.filter((line) => line.event === event && line.code === code).length;

/** How many objects of a class have any table. It ends the runtime, whose files can't be read beside it. */
async function objectsWithData({ host }, name: string) {
  await host.kill();
  return host
    .files(name)
    .filter((path) => /[0-9a-f]{64}\.sqlite$/.test(path))
    .filter((path) => {
      using db = new Database(path);
      return db.query("SELECT 1 FROM sqlite_master").get();
    }).length;
}

test(`after ${KILLS} kills under play, every confirmed answer is there once`, () => {
  const host = workerdHost();
  onCleanUp(host.close);
  const modules = modulesOf({ games: [{ game: endless }], limits: LIMITS });
  return survivesKills({ start: () => host.start(modules), kill: host.kill }, KILLS);
});

test("matches hibernate through pings, and then go on with the same sockets, seats and counts", async () => {
  const timed = tallyWith({ id: "timed", after: 14_000 });
  const limits = { wrongCodesPerMinute: 2, matchesPerHour: 3 };
  const server = await start([tally, timed], { limits });
  const tap = tapped();
  const [ada, bo, cy] = [
    await server.guest("Ada", { transport: tap.transport }),
    await server.guest("Bo"),
    await server.guest("Cy"),
  ];
  const one = await ada.create(tally);
  const two = await bo.join(tally, one.code);
  const watcher = await openSocket(server, tally, one.code, cy.token, { watch: "" });
  await watcher.ask(1, { t: "sync" });
  const [waiting] = await sitDown(server, timed, 2);
  const [staying, going] = await sitDown(server, tally, 2);
  expect([await one.answer(add(1)), await two.answer(add(2))]).toEqual([OK, OK]);
  for (const code of ["AAAAAA", "BBBBBB"]) expect(await outcomeOf(cy.join(tally, code))).toBe("no-match");
  await one.synced();
  const before = tap.frames.length;

  const pinging = setInterval(() => watcher.send("ping"), 500);
  onCleanUp(() => clearInterval(pinging));
  // An object hibernates after ten idle seconds. Only its alarm can bring this timeout.
  await until(waiting, ({ state }) => state.player.late === 1);
  await eventually(() => countOf(server, "made", waiting.code) === 2);
  expect(countOf(server, "made", one.code)).toBe(1);
  expect(watcher.pongs()).toBeGreaterThan(10);

  watcher.send({ t: "sync", n: 1 }); // It has had its verdict.
  expect([await one.answer(add(3)), await two.answer(add(1))]).toEqual([OK, OK]);
  expect((await watcher.ask(2, add(1))).message).toBe("You are only watching.");
  await one.synced();
  expect([one.state.player.total, countOf(server, "made", one.code)]).toEqual([7, 2]);
  expect(watcher.heard.filter(({ n }) => n === 1)).toHaveLength(1);
  const frames = tap.frames.filter((text) => text !== "pong").map((text) => JSON.parse(text));
  expect(frames.map(([count]) => count)).toEqual(frames.map((_, index) => index + 1));
  for (const [, { t, lobby }] of frames.slice(before)) {
    expect(t).not.toBe("state");
    if (lobby) expect(lobby).toMatchObject({ spectators: 1, players: [{ connected: true }, { connected: true }] });
  }

  going.close();
  await until(staying, ({ lobby }) => !lobby.players[1].connected);
  expect([staying.lobby.players[0].connected, countOf(server, "made", staying.code)]).toEqual([true, 2]);
  // The address's object has been out of memory too.
  expect([await outcomeOf(cy.join(tally, "CCCCCC")), await outcomeOf(cy.create(tally))]).toEqual(["limit", "limit"]);
}, 60_000);

test("an alarm rings after a kill, with no request to wake its object", async () => {
  const game = tallyWith({ after: 1500 });
  const server = await start([game]);
  const matches = await sitDown(server, game, 2);
  for (const match of matches) match.close();
  const { code } = matches[0];
  await server.restart();
  await eventually(() => countOf(server, "made", code) === 2);
  const watching = await (await server.guest()).watch(game, code);
  expect(watching.state.player.late).toBeGreaterThan(0);
});

test("moves tell no list, and yet the lists know whose turn it is after a kill", async () => {
  const server = await start([tally]);
  const [ada, bo] = [await server.guest("Ada"), await server.guest("Bo")];
  const one = await ada.create(tally, { pace: "days" });
  const both = [one, await bo.join(tally, one.code)];
  for (let move = 0; move < 5; move++) expect(await both[move % 2].answer(add(1))).toEqual(OK);
  await server.stop();
  for (const match of both) match.close();
  await server.restart();
  expect([await ada.matches(), await bo.matches()]).toMatchObject([[{ yourTurn: false }], [{ yourTurn: true }]]);
  expect(countOf(server, "noted")).toBe(2);
});

test("after kills in the lobby, a player's list has just the matches in which they sit", async () => {
  const limits = { openMatches: 1e6, requestsPerMinute: 1e9, matchesPerHour: 1e9, wrongCodesPerMinute: 1e9 };
  const server = await start([tally], { limits });
  const guests = await Promise.all(Array.from({ length: 30 }, () => server.guest()));
  let asked = 0;
  for (let kill = 0; kill < 6; kill++) {
    let up = true;
    const before = asked;
    const asking = [1, 2, 3].map(async () => {
      while (up) await post(server, "quick", refTo(tally), guests[asked++ % guests.length]).catch(() => {});
    });
    await eventually(() => asked > before + 8);
    await Bun.sleep(Math.random() * 20);
    up = false;
    await server.restart();
    await Promise.all(asking);
  }
  const listed = (await Promise.all(guests.map((guest) => guest.matches()))).flat();
  // Each object that was ever made, whether or not its maker was told.
  const codes = new Set<string>(server.logs.flatMap(({ code }) => code ?? []));
  const seats = [];
  for (const code of codes) {
    const match = await guests[0].watch(tally, code).catch((error) => void expect(error.code).toBe("no-match"));
    seats.push(...(match?.lobby.players.map(({ seat }) => code + seat) ?? []));
  }
  expect(seats.length).toBeGreaterThan(20);
  expect(listed.map(({ code, seat }) => code + seat).sort()).toEqual(seats.sort());
});

test("a finished match leaves the list of whoever gives it up, and all lists and storage as it expires", async () => {
  const server = await start([tally], { limits: { matchKept: 1500 } });
  const [ada, bo] = [await server.guest("Ada"), await server.guest("Bo")];
  const one = await ada.create(tally);
  const both = [one, await bo.join(tally, one.code)];
  for (let move = 0; move < 7; move++) await both[move % 2].answer(add(3));
  for (const client of [ada, bo]) expect(await client.matches()).toMatchObject([{ status: "finished" }]);
  await both[1].leave();
  expect([await bo.matches(), await ada.matches()]).toMatchObject([[], [{ status: "finished" }]]);
  one.close();
  await eventually(async () => (await ada.matches()).length === 0);
  expect(await objectsWithData(server, "Match")).toBe(0);
});

test("guessed codes and empty lists store nothing", async () => {
  const server = await start([tally]);
  const eve = await server.guest();
  expect(await outcomeOf(eve.join(tally, "AAAAAA"))).toBe("no-match");
  expect(await outcomeOf(eve.watch(tally, "BBBBBB"))).toBe("no-match");
  expect((await post(server, "recording", { code: "CCCCCC" }, eve)).code).toBe("no-match");
  expect((await post(server, "rematch", { ...refTo(tally), code: "DDDDDD" }, eve)).code).toBe("no-match");
  expect(await eve.matches()).toEqual([]);
  await (await server.guest()).create(tally);
  expect([await objectsWithData(server, "Match"), await objectsWithData(server, "Directory")]).toEqual([1, 1]);
});

test("each address that Cloudflare names has a limit of its own, which outlasts a restart", async () => {
  const server = await start([tally], { limits: { requestsPerMinute: 1 } });
  const from = async (address) =>
    (await post(server, "hello", {}, { headers: { "cf-connecting-ip": address } })).status;
  for (const address of ["192.0.2.1", "192.0.2.2", "2001:db8::1"]) expect(await from(address)).toBe(200);
  await server.restart();
  for (const address of ["192.0.2.1", "2001:db8::2"]) expect(await from(address)).toBe(429);
});

test("right codes that were looked up together don't count as wrong ones after a restart", async () => {
  const server = await start([tally], { limits: { wrongCodesPerMinute: 4 } });
  const ada = await server.guest();
  const match = await ada.create(tally);
  match.close();
  const ask = async (code) => (await post(server, "recording", { code }, { token: ada.token })).code;
  const twelve = Array(12).fill(match.code);
  expect(await Promise.all(twelve.map(ask))).toEqual(twelve.map(() => "not-allowed"));
  await server.restart();
  for (let wrong = 0; wrong < 4; wrong++) expect(await ask("ZZZZZZ")).toBe("no-match");
  expect(await ask("ZZZZZZ")).toBe("limit");
});
