import { Database } from "bun:sqlite";
import { afterAll, describe, expect, spyOn, test } from "bun:test";
import * as fc from "fast-check";
import { createPlugin, memoryStorage, modelPlugin } from "restpoint";
import { sqliteStorage } from "restpoint/storage";
import { buy, ledger, play, saved } from "./ledger";
import { failure, holding, intercepted, scratchFiles, until } from "./storages";

const newFile = scratchFiles(afterAll);

const troubles = {
  async "a storage that rejects writes"() {
    let broken = false;
    const storage = intercepted(memoryStorage(), () => broken && Promise.reject(new Error("quota")));
    const set = (on) => {
      broken = on;
    };
    return { app: await ledger.headless({ storage }), storage, set, cause: "quota" };
  },
  async "a full SQLite file"() {
    // The page limit belongs to a connection, so it has to be set on the storage's own.
    const run = spyOn(Database.prototype, "run");
    const storage = sqliteStorage(newFile());
    const app = await ledger.headless({ storage });
    const db = run.mock.contexts[0];
    run.mockRestore();
    return { app, storage, set: (on) => db.run(`PRAGMA max_page_count = ${on ? 1 : 1e6}`), cause: "full" };
  },
  async "a SQLite file that another connection has locked"() {
    const path = newFile();
    const storage = sqliteStorage(path);
    const app = await ledger.headless({ storage });
    const db = new Database(path);
    return { app, storage, set: (on) => (on ? db.run("BEGIN IMMEDIATE") : db.close()), cause: "locked" };
  },
};

describe.each(Object.keys(troubles))("%s", (name) => {
  const big = { intent: "write", payload: "x".repeat(50_000) };

  test("play goes on, the status and an event say unsaved, export works, and the write is tried again", async () => {
    const { app, storage, set, cause } = await troubles[name]();
    const { store } = app.model;
    const heard = [];
    app.on("model:status", ({ error }) => heard.push(error?.code));
    set(true);
    await app.walk([big, { intent: "move" }]);
    expect((await failure(store.flush())).message).toContain(cause);
    await app.walk([{ intent: "move" }]);
    expect([store.status().state, app.state.player.moves]).toEqual(["unsaved", 2]);
    const elsewhere = await ledger.headless();
    await elsewhere.model.store.import(store.export());
    expect(elsewhere.hash()).toBe(app.hash());
    set(false);
    await until(() => store.status().state === "saved");
    expect(heard).toEqual(["save-unsaved", undefined]);
    expect((await saved(storage, 0)).hash()).toBe(app.hash());
    await app.stop();
  });

  test("stop rejects, the last save stays, and what wasn't written can still be exported", async () => {
    const { app, storage, set, cause } = await troubles[name]();
    const written = (await play(app, 1)).hash();
    set(true);
    await app.walk([big]);
    const played = app.hash();
    expect(await failure(app.stop())).toMatchObject({ code: "save-unsaved", message: expect.stringContaining(cause) });
    if (cause !== "full") set(false); // The page limit went with the connection.
    const next = await ledger.headless({ storage });
    expect(next.hash()).toBe(written);
    await next.model.store.import(app.model.store.export());
    expect(next.hash()).toBe(played);
    await next.stop();
  });

  test("an import rejects and stays in play, and both saves are kept once the store mends", async () => {
    const { app, storage, set } = await troubles[name]();
    const { store } = (await play(app, 2)).model;
    const theirs = await ledger.headless();
    await theirs.walk([big]);
    set(true);
    expect((await failure(store.import(theirs.model.store.export()))).code).toBe("save-unsaved");
    expect(app.hash()).toBe(theirs.hash());
    set(false);
    await app.stop();
    expect((await ledger.slots(storage).backups("main"))[0]).toMatchObject({ reason: "import", player: { moves: 2 } });
    expect((await saved(storage, 0)).hash()).toBe(theirs.hash());
  });

  test("a barrier passes only once the store has mended", async () => {
    const { app, storage, set } = await troubles[name]();
    set(true);
    await app.walk([big]);
    const buying = buy(app, "order");
    await failure(app.model.store.flush());
    await Bun.sleep(60);
    expect([app.state.player.gems, app.flow.gate.answer({ intent: "move" }).reason]).toEqual([0, "busy"]);
    set(false);
    await buying;
    expect(app.state.player.gems).toBe(10);
    expect((await saved(storage, 0)).state.player.gems).toBe(10);
    await app.stop();
  });
});

test("a plugin's durable flush before the save is open writes nothing", async () => {
  const storage = memoryStorage();
  const before = await saved(storage, 3);
  let early = null;
  const eager = createPlugin("eager", {
    depends: [modelPlugin],
    api: ({ require }) => {
      early = failure(require(modelPlugin).store.flush({ durable: true }));
      return {};
    },
  });
  const app = await ledger.headless({ storage, plugins: [eager] });
  expect([(await early).code, app.hash(), storage.list()]).toEqual(["stopped", before.hash(), ["main"]]);
});

test("whatever is delayed or fails, the storage always holds a rest point no older than the last flush", async () => {
  const steps = fc.array(fc.constantFrom("move", "move", "move", "big", "flush", "durable", "tick", "reopen"), {
    minLength: 20,
    maxLength: 60,
  });
  const fates = fc.array(fc.record({ ticks: fc.nat(30), die: fc.nat(4) }), { minLength: 7, maxLength: 40 });
  const property = fc.asyncProperty(steps, fates, async (steps, fates) => {
    const inner = memoryStorage();
    await saved(inner, 0);
    const crashes = [];
    let [calls, confirmed, mended] = [0, 0, false];
    const storage = intercepted(inner, async () => {
      const { ticks, die } = fates[calls++ % fates.length];
      for (let i = 0; i < ticks; i++) await null;
      crashes.push({ records: inner.read("main"), confirmed });
      if (die === 1 && !mended) throw new Error("flaky");
    });
    let app = await ledger.headless({ storage });
    const history = [app.hash()];
    const flush = (durable) => {
      const at = history.length - 1;
      return app.model.store.flush({ durable }).then(() => {
        confirmed = Math.max(confirmed, at);
        crashes.push({ records: inner.read("main"), confirmed });
      });
    };
    for (const [i, step] of [...steps, "reopen"].entries()) {
      if (step === "tick") await new Promise(setImmediate);
      else if (step === "flush" || step === "durable") failure(flush(step === "durable"));
      else if (step === "reopen") {
        mended = true;
        await app.stop();
        mended = false;
        app = await ledger.headless({ storage });
        expect([app.hash(), app.model.store.status().notices]).toEqual([history.at(-1), []]);
      } else {
        app.flow.gate.answer(step === "big" ? { intent: "write", payload: `${i}`.repeat(1500) } : { intent: "move" });
        history.push(app.hash());
        await null;
      }
    }
    await app.stop();
    for (const { records, confirmed } of crashes) {
      expect(history.indexOf((await saved(holding(records), 0)).hash())).toBeGreaterThanOrEqual(confirmed);
    }
  });
  await fc.assert(property, { seed: 3, numRuns: 40 });
}, 60_000);

test.each([
  [0, 4096],
  [10_000, 10_500],
  [60_000, 16_384],
  [200_000, 25_000],
])("with a note of %d characters, a snapshot is written after about %d of moves", async (size, longest) => {
  const storage = memoryStorage();
  const app = await ledger.headless({ storage, player: { note: "x".repeat(size) } });
  const isSnapshot = (record) => record[17] === "{";
  do await play(app, 1);
  while (!isSnapshot(storage.read("main").at(-1)));
  const tail = storage.read("main").filter((record) => !isSnapshot(record));
  expect(tail.join("").length).toBeWithin(longest, longest + 600);
  expect((await saved(storage, 0)).hash()).toBe(app.hash());
});

test("a save stays small however many moves and reloads it has seen", async () => {
  const storage = memoryStorage();
  for (let visit = 0; visit < 150; visit++) {
    await play(await ledger.headless({ storage }), visit % 10 ? 3 : 150);
    expect(storage.read("main").join("").length).toBeLessThan(12_000);
  }
  expect(storage.list()).toEqual(["main"]);
}, 60_000);
