import { expect, test } from "bun:test";
import { memoryStorage } from "restpoint";
import game from "./game";
import { DAY, FESTIVAL, income } from "./rules";
import { KINDS } from "./state";

const HOUR = 3_600_000;
const firstTree = [
  { intent: "claim" },
  { intent: "close" },
  { intent: "plant", payload: { plot: 0, kind: "apple" } },
] as const;
const order = (receipt: string) => ({ post: { type: "purchased", payload: { receipt, product: "gnome" } } }) as const;

async function planted(storage = memoryStorage()) {
  const app = await game.headless({ storage });
  await app.walk(firstTree);
  return app;
}

test("a tree pays on its own timer, under the settings too, and drops windfalls to gather", async () => {
  const app = await planted();
  await app.walk([{ intent: "shop" }, { intent: "settings" }, { advance: 8000 }, { intent: "close" }]);
  expect(app.state).toMatchObject({ path: "shop/counter", player: { coins: 15 + 6 } });
  await app.walk([{ intent: "close" }, { intent: "gather", payload: { plot: 0 } }]);
  expect(app.state.player.coins).toBe(15 + 12);
});

test("an hour away pays what an hour open pays, and is summed up once", async () => {
  const storage = memoryStorage();
  await (await planted(storage)).stop();
  const [away, open] = [await game.headless({ storage, now: HOUR }), await planted()];
  await open.walk(Array.from({ length: 1200 }, () => ({ advance: 3000 })));
  expect(away.state.player).toEqual(open.state.player);
  expect(open.state.path).toBe("grove");
  expect(away.state).toMatchObject({ path: "greetings/summary", session: { away: { crops: 900, coins: 2700 } } });
  await away.walk([{ intent: "close" }]);
  expect(away.state).toMatchObject({ path: "grove", session: { away: null } });
});

test("a second absence is added to a summary that was left up, and the time spent looking at it is not", async () => {
  const storage = memoryStorage();
  const first = await planted(storage);
  await first.walk([{ advance: 1000 }, { intent: "plant", payload: { plot: 1, kind: "apple" } }]);
  await first.stop();
  const second = await game.headless({ storage, now: 3 * HOUR });
  await second.walk(Array.from({ length: 60 }, () => ({ advance: 10_000 })));
  await second.stop();
  const third = await game.headless({ storage, now: second.clock.now() + 2 * HOUR });
  expect(third.state.path).toBe("greetings/summary");
  expect(Math.round(third.state.session.away.ms / 60_000)).toBe(5 * 60);
  expect(third.state.session.away.crops).toBe(2 * 5 * 900 - 1);
});

test("nothing can be planted over a tree, and only the tree that was asked about is felled", async () => {
  const app = await game.headless({ player: { coins: 20_000 } });
  const pear = { plot: 0, kind: "pear" } as const;
  await app.walk([...firstTree, { advance: 8000 }]);
  expect(app.flow.gate.can({ intent: "plant", payload: pear })).toMatchObject({ ok: false, message: "taken" });
  const { coins } = app.state.player;
  await app.walk([{ intent: "replace", payload: pear }]);
  expect(app.flow.gate.can({ intent: "fell", payload: { plot: 0, kind: "quince" } }).ok).toBe(false);
  await app.walk([{ intent: "fell", payload: pear }]);
  // The two windfalls are gathered first.
  expect(app.state.player).toMatchObject({ coins: coins + 2 * 3 - 250, plots: [{ kind: "pear", level: 1 }, null] });
});

test("the summary counts a crop that ripened just before the player came back", async () => {
  const app = await game.headless({ player: { coins: 900_000 } });
  await app.walk([...firstTree, { intent: "plant", payload: { plot: 1, kind: "peach" } }, { advance: 80_000 }]);
  expect(app.state.session.away).toMatchObject({ crops: 21, coins: 20 * 3 + 36_000 });
});

test("the gift comes once a day, and a missed day ends the streak", async () => {
  const app = await planted();
  const visit = (advance: number) =>
    app.walk([{ advance }, { intent: "close" }, { intent: "claim" }, { intent: "close" }]);
  await visit(DAY);
  expect(app.state.player.daily).toEqual({ day: 1, count: 2 });
  await app.walk([{ advance: HOUR }, { intent: "close" }]);
  expect(app.state.path).toBe("grove");
  await visit(30 * DAY);
  expect(app.state).toMatchObject({ path: "grove", player: { daily: { day: 31, count: 1 } } });
});

test("in Los Angeles the gift turns at midnight there: twice on Saturday is one, then Sunday's and Monday's", async () => {
  const storage = memoryStorage();
  const streaks = [];
  for (const visit of ["01-02T10:00", "01-02T19:00", "01-03T11:00", "01-04T20:00"]) {
    const app = await game.headless({ storage, zone: -480, now: Date.parse(`2027-${visit}-08:00`) });
    if (app.flow.gate.answer({ intent: "claim" }).ok) await app.walk([{ intent: "close" }]);
    streaks.push(app.state.player.daily.count);
    await app.stop();
  }
  expect(streaks).toEqual([1, 1, 2, 3]);
});

test("a clock that is set back four hours and put right doesn't pay the harvest again", async () => {
  const storage = memoryStorage();
  await (await planted(storage)).stop();
  const purses = [];
  for (const hours of [4, 0, 4]) {
    const app = await game.headless({ storage, zone: 0, now: () => hours * HOUR });
    purses.push(app.state.player.coins);
    await app.stop();
  }
  expect(purses).toEqual(Array(3).fill(15 + 3600 * 3));
});

test("a purchase is granted once, however often the shop delivers it", async () => {
  const storage = memoryStorage();
  await (await planted(storage)).walk([order("a"), order("a")]);
  const reopened = await game.headless({ storage });
  expect(reopened.state.player.gnomes).toBe(1);
  await reopened.walk([order("a"), order("b")]);
  expect(reopened.state.player).toMatchObject({ gnomes: 2, receipts: ["a", "b"] });
});

test.each([
  ["v1", "greetings/calendar", { plots: [{ kind: "apple" }, { kind: "apple" }], upgrades: { press: 0, bees: 0 } }],
  ["v2", "shop/counter", { plots: [{}, {}, { kind: "pear" }], upgrades: { press: 1, well: 0 }, gnomes: 0 }],
  ["v3", "settings/panel", { gnomes: 1 }],
])("the save %s opens where it was left, and its trees go on paying", async (name, path, player) => {
  const text = await Bun.file(`${import.meta.dir}/saves/${name}.json`).text();
  const { moment, world } = JSON.parse(text);
  const app = await game.headless({ now: moment.device });
  await app.model.store.import(text);
  expect(app.state).toMatchObject({ path, player: { ...player, coins: world.player.coins ?? world.player.money } });
  expect(app.model.store.status().notices.map(({ kind }) => kind)).toEqual(["migrated"]);
  await app.walk([{ advance: 12_000 }]);
  expect(app.state.player.plots.every((tree) => tree?.windfalls)).toBe(true);
});

test("a player who looks in every half hour and buys nothing real holds the festival within two days", async () => {
  const app = await game.headless();
  const { gate } = app.flow;
  const takeAll = (...intents: string[]) => {
    for (const intent of intents) {
      const next = () => gate.legal().findLast((answer) => answer.intent === intent);
      for (let answer = next(); answer; answer = next()) {
        gate.answer(answer);
        if (intent === "replace") takeAll("fell");
      }
    }
  };
  while (app.state.player.coins < FESTIVAL && app.clock.now() < 2 * DAY) {
    takeAll("claim", "close", "gather");
    if (income(app.state.player) * 4 * 3600 < FESTIVAL) {
      await app.walk([{ intent: "shop" }]);
      takeAll("upgrade", "close", "plant");
      takeAll("replace", "clear", "plant", "tend");
    }
    await app.walk([{ advance: HOUR / 2 }]);
  }
  takeAll("claim", "close");
  await app.walk([{ intent: "festival" }]);
  expect(app.state.path).toBe("festival/lanterns");
  expect(app.state.player.festivalAt).toBeGreaterThan(3 * HOUR);
  expect(app.state.player.plots.map((tree) => tree?.kind)).toContain(KINDS.at(-1));
});
