import { afterAll, describe, expect, test } from "bun:test";
import { memoryStorage } from "restpoint";
import { sqliteStorage } from "restpoint/storage";
import { ledger, play, saved } from "./ledger";
import { failure, intercepted, scratchFiles } from "./storages";

const newFile = scratchFiles(afterAll);
const movesOf = (list) => list.map(({ slot, reason, player }) => [slot ?? reason, player.moves]);

describe.each([
  ["memoryStorage", memoryStorage],
  ["sqliteStorage", () => sqliteStorage(newFile())],
])("slots in %s", (_, make) => {
  test("the list says when each was saved, and why one can't be opened", async () => {
    const storage = make();
    await saved(storage, 1, { slot: "a", now: 1000 });
    const app = await ledger.headless({ storage, slot: "b", now: 2000 });
    app.time.step(500);
    await play(app, 2);
    storage.claim("c").append("junk", false);
    expect(await app.model.store.slots.list()).toMatchObject([
      { slot: "a", ok: true, savedAt: 1000, version: 1, path: "home", player: { moves: 1 } },
      { slot: "b", ok: true, savedAt: 2500, player: { moves: 2 } },
      { slot: "c", ok: false, error: expect.stringContaining("damaged") },
    ]);
  });

  test("copy, import and archive keep what they replace, and delete takes the backups too", async () => {
    const storage = make();
    const slots = ledger.slots(storage);
    await saved(storage, 1, { slot: "a" });
    await saved(storage, 2, { slot: "ab" });
    const file = await slots.export("ab");
    await slots.copy("a", "ab");
    await slots.import("a", file);
    expect(movesOf(await slots.list()).join(" ")).toBe("a,2 ab,1");
    await slots.archive("a");
    expect(movesOf(await slots.backups("a")).join(" ")).toBe("replaced,2 import,1");
    await slots.delete("a");
    expect(storage.list().sort()).toEqual(["ab", "ab#backup-1-replaced"]);
    expect((await failure(slots.copy("a", "ab"))).code).toBe("bad-argument");
    expect((await failure(slots.copy("ab", "x#backup-1"))).code).toBe("bad-argument");
  });

  test("the five newest saves from before an import are kept, and the oldest can be restored", async () => {
    const storage = make();
    const app = await ledger.headless({ storage });
    const { store } = app.model;
    const empty = store.export();
    for (let moves = 1; moves <= 7; moves++) {
      await play(app, moves);
      await store.import(empty);
    }
    const backups = await store.slots.backups("main");
    expect(backups.map(({ player }) => player.moves)).toEqual([7, 6, 5, 4, 3]);
    await store.load(backups[4].id);
    expect((await saved(storage, 0)).state.player.moves).toBe(3);
  });
});

test("a storage that can't remove old backups still saves, and makes each backup once", async () => {
  const storage = intercepted(memoryStorage(), (method) => method === "remove" && Promise.reject(new Error("no")));
  const app = await ledger.headless({ storage });
  for (let i = 0; i < 7; i++) await (await play(app, 1)).model.store.import(app.model.store.export());
  expect((await app.model.store.slots.backups("main")).map(({ player }) => player.moves)).toEqual([
    7, 6, 5, 4, 3, 2, 1,
  ]);
});

test("the backups of many slots, asked for together, take one listing, and a later call sees a new backup", async () => {
  let listings = 0;
  const inner = memoryStorage();
  const storage = { ...inner, list: () => ++listings && inner.list() };
  const names = ["a", "b", "c"];
  for (const slot of names) await saved(storage, 1, { slot });
  const slots = ledger.slots(storage);
  const counts = async () => (await Promise.all(names.map(slots.backups))).map(({ length }) => length);
  listings = 0;
  expect([await counts(), listings]).toEqual([[0, 0, 0], 1]);
  await slots.archive("b");
  expect(await counts()).toEqual([0, 1, 0]);
});
