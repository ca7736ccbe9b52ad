// What a running game does about keys that come and go between releases.
import { expect, test } from "bun:test";
import { memoryStorage } from "restpoint";
import { holding, noticesOf, saved } from "./updates";

async function visit(game, storage, change) {
  const app = await game.headless({ storage });
  if (change) {
    const bookmark = app.bookmark();
    change(bookmark);
    await app.restore(bookmark);
  }
  const seen = { ...app.state, notices: noticesOf(app) };
  await app.stop();
  return seen;
}

test("a key of the player that the game no longer has is kept, with one notice and a backup", async () => {
  const storage = await saved(holding({ money: 7 }));
  const app = await holding({ coins: 0 }).headless({ storage });
  expect([app.state.player, noticesOf(app)]).toEqual([{ money: 7, coins: 0 }, ["schema"]]);
  expect(await app.model.store.slots.backups("main")).toMatchObject([{ player: { money: 7 } }]);
  await app.stop();
  expect((await visit(holding({ coins: 0 }), storage)).notices).toEqual([]);
});

test("a key of the session gets that notice if it may have been renamed, and not if it has only gone", async () => {
  const opened = async (session) =>
    visit(holding({}, [], { session }), await saved(holding({}, [], { session: { crates: 2 } })));
  expect(await opened({ boxes: 0 })).toMatchObject({ session: { crates: 2, boxes: 0 }, notices: ["schema"] });
  expect(await opened({})).toMatchObject({ session: { crates: 2 }, notices: [] });
});

test("a step sees only the save's own values, and the notice names what it left", async () => {
  const seen = new Set();
  const up = ({ player }) => {
    seen.add(JSON.stringify(player));
    return {};
  };
  const app = await holding({ coins: 0 }, [up]).headless({ storage: await saved(holding({ money: 7 })) });
  expect([...seen]).toEqual(['{"money":7}']);
  expect(app.model.store.status().notices[0].message).toContain('"player.money"');
  expect(await app.model.store.slots.backups("main")).toMatchObject([{ reason: "migrated", player: { money: 7 } }]);
});

test.each([
  ["an object that both releases have", { chests: { cave: 5 } }, []],
  ["an object that the earlier release lacks", {}, ["schema"]],
])("what was taken from %s stays taken after going back and forward", async (_, player, notices) => {
  const [a, b, storage] = [holding(player), holding({ chests: { cave: 5, tower: 9 } }), memoryStorage()];
  await visit(b, storage, ({ player }) => delete player.chests.tower);
  expect((await visit(a, storage)).notices).toEqual(notices);
  expect((await visit(a, storage)).notices).toEqual([]);
  expect(await visit(b, storage)).toMatchObject({ notices: [] });
  expect((await visit(b, storage)).player).toEqual({ chests: { cave: 5 } });
});

test.each(["{", "null", "[]", '{"player":{"a":1},"session":{}}'])("a `known` of %s is refused", async (known) => {
  const app = await holding({ coins: 0 }).headless();
  await expect((async () => app.restore({ ...app.bookmark(), known }))()).rejects.toThrow('its "known" is malformed');
});
