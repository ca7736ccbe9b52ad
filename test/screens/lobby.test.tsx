/** @jsxImportSource preact */
import { expect, test } from "bun:test";
import { asSeen, defineGame, defineState, memoryStorage, type } from "restpoint";
import { Lobby, lobbyWords, screenWords, useInvite } from "restpoint/screens";
import { defineView, uiWords } from "restpoint/ui";
import { showGame } from "restpoint/ui/testing";
import four from "../../examples/four/game";
import hearts from "../../examples/hearts/game";
import { tallyWith } from "../online/contract/tally";
import { playOut, until, useServers } from "../online/table";

const { start, onCleanUp } = useServers();

function shellOf(props, words) {
  const state = defineState({ player: { results: [] } });
  const count = state.defineNode({
    input: type(),
    outcomes: { done: type() },
    run({ input, player, out }) {
      player.results.push(input);
      return out.done();
    },
  });
  const rest = (outcome) => state.defineNode({ rest: true, checkpoint: true, outcomes: { [outcome]: type() } });
  const flow = state.defineFlow("main", {
    nodes: { title: rest("go"), home: rest("online"), lobby: rest("close") },
    start: "title",
    edges: { title: { go: "home" }, home: { online: "lobby" }, lobby: { close: "title" } },
    anywhere: { events: { result: count } },
  });
  function Home({ Button }) {
    useInvite("online");
    return <Button intent="online">Online</Button>;
  }
  const lobby = ({ answer }) => <Lobby {...props} onClose={() => answer({ intent: "close" })} />;
  const view = defineView(flow, { screens: { home: Home, lobby }, words });
  return defineGame({ id: "shell", state, flow, view: () => view });
}

/** Opens the lobby, from an address that ends in `query` if one is given. */
async function visit(server, game, { query, name, storage = memoryStorage(), words = {}, ...props } = {}) {
  const shown = await showGame(shellOf({ game, url: server.url, ...props }, words), { storage });
  onCleanUp(shown.stop);
  async function sees(text, selector = "main") {
    const now = () => shown.root.querySelector(selector)?.textContent ?? "";
    for (const end = Date.now() + 20_000; !now().includes(text) && Date.now() < end; await Bun.sleep(5))
      await shown.drawn();
    expect(now()).toContain(text);
  }
  async function fill(name, value, events = ["input", "change"]) {
    const field = Object.assign(shown.find(`[name=${name}]`), { value });
    for (const type of events) field.dispatchEvent(new shown.window.Event(type, { bubbles: true }));
    await shown.drawn();
  }
  if (name) shown.window.localStorage.setItem("restpoint:name", name);
  if (query) shown.window.history.replaceState(null, "", query);
  if (shown.paths()[0] === "title") await shown.app.walk([{ intent: "go" }, ...(query ? [] : [{ intent: "online" }])]);
  return { ...shown, sees, fill, results: () => shown.app.state.player.results };
}

const codeOf = (page) => page.text(".rp-code");
const guest = async (server, game, code, name = "Bo") => (await server.guest(name)).join(game, code);

test("a match is made with the host's choices, shows its seats, and starts with bots", async () => {
  const server = await start([hearts]);
  const words = { "lobby.new": "Nueva", "lobby.choice.target": "Hasta", "lobby.choice.target.50": "cincuenta" };
  const page = await visit(server, hearts, { words, setup: (pace) => ({ seconds: pace === "live" ? 60 : 0 }) });
  await page.sees("Quick match");
  await page.fill("name", "Ada");
  await page.fill("name", "<img src=x>");
  await page.sees("That name can't be used.");
  expect(page.window.localStorage.getItem("restpoint:name")).toBe("Ada");
  await page.click("Nueva");
  await page.sees("Hasta100cincuenta25");
  await page.fill("target", "1");
  await page.fill("pace", "1");
  await page.click("Create");
  await page.sees("Waiting for players");
  expect(page.find("[name=link]").value).toBe(`http://localhost/?match=${codeOf(page)}`);
  expect(page.window.location.search).toBe(`?match=${codeOf(page)}`);

  const bo = await guest(server, hearts, codeOf(page), "&amp; [b]Bo");
  expect(bo.lobby).toMatchObject({ pace: "days", setup: { target: 50, seconds: 0 } });
  await page.sees("Adayou · host · connected&amp; [b]BoconnectedEmpty seat × 2");
  await page.click("Start with bots");
  await page.sees("Playing to 50");
  await until(bo, ({ status }) => status === "playing");
  expect(bo.lobby.players.map(({ bot }) => bot)).toEqual([false, false, true, true]);
});

test("a wrong code is told, a typed one joins, and a guest can't start", async () => {
  const server = await start([hearts]);
  const host = await (await server.guest("Bo")).create(hearts);
  const page = await visit(server, hearts);
  await page.sees("Quick match");
  await page.fill("code", "nope");
  await page.click("Join");
  await page.sees("There is no match with that code.");
  await page.fill("code", ` ${host.code.toLowerCase()}`);
  await page.click("Join");
  await page.sees("The host can start");
  expect(page.text()).not.toContain("Start with bots");
  await page.fill("name", "Ada");
  await until(host, ({ lobby }) => lobby.players[1]?.name === "Ada");
  await page.click("Leave");
  await until(host, ({ lobby }) => lobby.players.length === 1);
  await page.sees("Quick match");
  expect(page.window.location.search).toBe("");
});

const party = (() => {
  const state = defineState({ player: {} });
  const flow = state.defineFlow("main", { nodes: { day: state.defineNode({ rest: true }) }, start: "day", edges: {} });
  const view = () => defineView(asSeen(flow, {}), { screens: { day: () => "Day breaks." } });
  return defineGame({ id: "party", state, flow, seats: [..."abcdefgh"], minSeats: 5, secrets: {}, view });
})();

test.each([
  ["the fewest play by default", undefined, 2, "Start with bots", 5],
  ["the host chooses how many play", "2", 2, "Start with bots", 7],
  ["all who came play, though the host chose fewer", "0", 5, "Start", 6],
])("%s", async (_, index, friends, press, playing) => {
  const server = await start([party]);
  const page = await visit(server, party);
  await page.sees("Quick match");
  await page.click("New match");
  await page.click("Create");
  await page.sees("Players5678");
  if (index) await page.fill("players", index);
  const others = [];
  while (others.length < friends) others.push(await guest(server, party, codeOf(page)));
  await page.sees(`Empty seat × ${7 - friends}`);
  await page.click(press);
  await until(others[0], ({ status }) => status === "playing");
  expect(others[0].lobby.players.length).toBe(playing);
});

test("a name reaches the others while its field still has the focus", async () => {
  const server = await start([hearts]);
  const host = await (await server.guest("Bo")).create(hearts);
  const page = await visit(server, hearts, { query: `?match=${host.code}`, name: "A" });
  await page.sees("The host can start");
  for (const name of ["Ad", "Ada"]) await page.fill("name", name, ["input"]);
  await until(host, ({ lobby }) => lobby.players[1].name === "Ada");
  expect(page.window.localStorage.getItem("restpoint:name")).toBe("Ada");
  await page.fill("name", "");
  await until(host, ({ lobby }) => lobby.players[1].name.startsWith("Guest"));
});

test("an invited friend is asked for a name before taking the last seat, and a refused one seats nobody", async () => {
  const server = await start([four]);
  const host = await (await server.guest("Bo")).create(four);
  const page = await visit(server, four, { query: `?match=${host.code}` });
  await page.sees("Join the match");
  await page.fill("name", "<b>Ada", ["input"]);
  for (let press = 0; press < 2; press++) {
    await page.click("Join");
    await page.sees("That name can't be used.");
  }
  await host.synced();
  expect(host.lobby.players.length).toBe(1);
  await page.fill("name", "Ada", ["input"]);
  await page.click("Join");
  await until(host, ({ status }) => status === "playing");
  expect(host.lobby.players[1].name).toBe("Ada");
});

test("a friend may join with no name, and is not asked again on returning to that seat, nor to watch", async () => {
  const server = await start([hearts]);
  const host = await (await server.guest("Bo")).create(hearts);
  const same = { query: `?match=${host.code}`, token: (await server.guest()).token };
  const page = await visit(server, hearts, same);
  await page.sees("Join the match");
  await page.click("Join");
  await page.sees("The host can start");
  await host.synced();
  expect(host.lobby.players[1].name).toMatch(/^Guest \d\d$/);
  expect(page.window.localStorage.getItem("restpoint:name")).toBeNull();
  await (await visit(server, hearts, same)).sees("The host can start");
  await (await visit(server, hearts, { query: `${same.query}&watch=` })).sees("The host can start");
});

test("a link to a full match offers to watch, and a spectator's shell gets no result", async () => {
  const server = await start([four]);
  const red = await (await server.guest("Ada")).create(four);
  const gold = await guest(server, four, red.code);
  const page = await visit(server, four, { query: `?match=${red.code}`, name: "Cy" });
  await page.sees("Every seat of that match is taken.");
  await page.click("Watch");
  await page.sees("You are watching");
  expect(page.window.location.search).toBe(`?match=${red.code}&watch=`);
  await Promise.all([red, gold].map((match) => playOut(match, ["drop"])));
  await page.sees("wins.");
  expect(page.text()).not.toContain("Download the match");
  await page.click("Back");
  await page.sees("Quick match");
  expect(page.results()).toEqual([]);
});

test("the list says whose turn it is, and a match that ended meanwhile gives its result once", async () => {
  const server = await start([four]);
  const ada = await server.guest("Ada");
  const [ended, open] = [await ada.create(four), await ada.create(four, { pace: "days" })];
  await guest(server, four, open.code, "Cy");
  await Promise.all([ended, await guest(server, four, ended.code)].map((match) => playOut(match, ["drop"])));
  const same = { token: ada.token, storage: memoryStorage() };
  const expected = [{ id: ended.code, seats: ["red"], result: ended.result, online: true }];

  const page = await visit(server, four, same);
  await page.sees("Ada, CyYour turnAda, BoFinished");
  await page.app.flow.idle();
  expect(page.results()).toEqual(expected);
  await page.click(/Finished/);
  await page.sees("wins.");
  await page.app.stop();
  const again = await visit(server, four, same);
  await again.sees("Finished");
  await again.app.flow.idle();
  expect(again.results()).toEqual(expected);
});

test("the bar tells of who is away, a stand-in and a lost connection, and leaving asks first", async () => {
  const server = await start([four], { limits: { standInAfter: 400 } });
  const page = await visit(server, four);
  await page.sees("Quick match");
  await page.click("Quick match");
  await page.sees("Empty seat");
  const client = await server.guest("Bo");
  const bo = await client.quickMatch(four);
  await page.sees("to play");
  bo.close();
  await page.sees("Bo: away", ".rp-lobby-bar > p");
  await page.sees("Bo: a bot stands in", ".rp-lobby-bar > p");

  await server.stop();
  await page.sees("Connection lost");
  await server.restart();
  await page.sees(bo.code, ".rp-lobby-bar > p");
  const back = await client.join(four, bo.code);
  await page.click("This match");
  await page.click("Leave");
  await page.sees("Give up your seat to a bot?");
  await back.synced();
  expect(back.lobby.players[0].bot).toBe(false);
  await page.click("Leave");
  await until(back, ({ lobby }) => lobby.players[0].bot);
  await page.sees("Quick match");
});

test("with no server it says so, and tries again", async () => {
  const server = await start([four]);
  await server.stop();
  const page = await visit(server, four);
  await page.sees("No game server answers here.");
  await server.restart();
  await page.click("Try again");
  await page.sees("Quick match");
  await page.click("Back");
  await page.app.flow.idle();
  expect(page.app.state.path).toBe("title");
  await (await visit(server, hearts)).sees("No game server answers here.");
});

test("a game with no lobby has none of its words to translate", () => {
  expect(Object.keys(lobbyWords).filter((id) => id in screenWords || id in uiWords)).toEqual([]);
});

test("a game whose setup has no default isn't offered a quick match", async () => {
  const game = tallyWith({ needsSetup: true });
  const page = await visit(await start([game]), game, { setup: { target: 5 } });
  await page.sees(lobbyWords["lobby.new"]);
  expect(page.text("main")).not.toContain("Quick match");
});
