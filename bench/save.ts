// A saved move, and opening a save, with a state of 1 MB.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createSlice } from "@reduxjs/toolkit";
import { Immer } from "immer";
import { defineGame, defineState, memoryStorage, type SaveStorage, type } from "restpoint";
import { sqliteStorage } from "restpoint/storage";
import type { SlotWriter } from "restpoint/storage/contract";
import { assign, createActor, setup } from "xstate";
import { type Contender, cellsOf, measure, printTable } from "./lib/measure";
import { persistedStore } from "./lib/persisted-redux";

const REGIONS = 130;
const ITEMS = 100;
const BRIEF = { rounds: 5, roundMs: 40 };

function newWorld() {
  const item = (id: number) => ({ id, name: `item ${id}`, level: id % 50, tags: ["common", "tradeable"], held: false });
  const region = (at: number) => Array.from({ length: ITEMS }, (_, i) => item(at * ITEMS + i));
  return { moves: 0, score: 0, regions: Array.from({ length: REGIONS }, (_, at) => region(at)) };
}

type World = ReturnType<typeof newWorld>;

function upgrade(world: World): void {
  const item = world.regions[(world.moves * 7) % REGIONS]?.[(world.moves * 13) % ITEMS];
  world.moves += 1;
  world.score += 3;
  if (item) item.level += 1;
}

const state = defineState({ player: newWorld() });
const wait = state.defineNode({
  rest: true,
  outcomes: { upgrade: type() },
  answers: { upgrade: { run: ({ player }) => upgrade(player) } },
});
const flow = state.defineFlow("main", { nodes: { wait }, start: "wait", edges: {} });
const game = defineGame({ id: "big", state, flow, undo: true });

async function restpoint(storage: SaveStorage): Promise<Contender> {
  const app = await game.headless({ storage });
  return {
    result: () => app.state.player,
    stop: app.stop,
    async run(times) {
      for (let i = 0; i < times; i++) {
        app.flow.gate.answer({ intent: "upgrade" });
        await app.model.store.flush();
      }
    },
  };
}

async function xstate(storage: SaveStorage): Promise<Contender> {
  const { produce } = new Immer({ autoFreeze: false }); // Freezing would make this peer several times slower.
  const machine = setup({ types: {} as { context: World } }).createMachine({
    context: newWorld(),
    on: { upgrade: { actions: assign(({ context }) => produce(context, upgrade)) } },
  });
  const actor = createActor(machine).start();
  const writer = await storage.claim("main");
  return {
    result: () => actor.getSnapshot().context,
    stop: () => storage.close?.(),
    async run(times) {
      for (let i = 0; i < times; i++) {
        actor.send({ type: "upgrade" });
        await writer.compact([JSON.stringify(actor.getPersistedSnapshot())], 0, false);
      }
    },
  };
}

const slice = createSlice({ name: "world", initialState: newWorld(), reducers: { upgrade } });

/** Opens redux-persist on the same store as ours, where it keeps its one value as one record. */
async function openRedux(storage: SaveStorage) {
  let writer: SlotWriter | undefined;
  const { store, persistor } = await persistedStore(slice.reducer, {
    getItem: async (key: string) => (await storage.read(key))[0],
    removeItem: async (key: string) => storage.remove(key),
    async setItem(key: string, value: string) {
      writer ??= await storage.claim(key);
      await writer.compact([value], 0, false);
    },
  });
  return {
    upgrade: () => store.dispatch(slice.actions.upgrade()),
    flush: persistor.flush,
    get state() {
      const { _persist, ...player } = store.getState();
      return { player };
    },
    async stop() {
      await persistor.flush();
      await storage.close?.();
    },
  };
}

async function redux(storage: SaveStorage): Promise<Contender> {
  const app = await openRedux(storage);
  return {
    result: () => app.state.player,
    stop: app.stop,
    async run(times) {
      for (let i = 0; i < times; i++) {
        app.upgrade();
        await app.flush();
      }
    },
  };
}

const folder = mkdtempSync(join(tmpdir(), "restpoint-bench-"));
const stores = {
  memory: () => memoryStorage(),
  SQLite: () => sqliteStorage(join(folder, `${crypto.randomUUID()}.db`)),
};
const megabytes = (JSON.stringify(newWorld()).length / 1e6).toFixed(2);

const rows: string[][] = [];
for (const [name, make] of Object.entries(stores)) {
  const title = `A move, written to ${name}`;
  const sides = { restpoint: () => restpoint(make()), Redux: () => redux(make()), XState: () => xstate(make()) };
  rows.push([title, ...cellsOf(await measure(title, sides, { ...BRIEF, checkAfter: 10 }))]);
}

// Compaction leaves no trace of the early moves, so they are played once, in memory.
const early = memoryStorage();
await (await restpoint(early)).run(95_000);
for (const [name, make] of Object.entries(stores)) {
  const storage = make();
  await (await storage.claim("main")).compact(await early.read("main"), 0, false);
  const played = await restpoint(storage);
  await played.run(5000);
  await played.stop?.();
  // redux-persist keeps only the last state, however many moves led to it.
  const theirs = make();
  const keys = Object.entries(played.result() as World).map(([key, value]) => [key, JSON.stringify(value)]);
  await (await theirs.claim("persist:root")).compact([JSON.stringify(Object.fromEntries(keys))], 0, false);
  const opening = (open: () => Promise<{ state: { player: unknown }; stop?(): unknown }>) => (): Contender => {
    let last: unknown;
    return {
      result: () => last,
      async run(times) {
        let took = 0;
        for (let i = 0; i < times; i++) {
          const start = performance.now();
          const opened = await open();
          took += performance.now() - start;
          last = opened.state.player;
          await opened.stop?.();
        }
        return took;
      },
    };
  };
  const title = `Opening from ${name}, after 100,000 moves`;
  const sides = { restpoint: opening(() => game.headless({ storage })), Redux: opening(() => openRedux(theirs)) };
  rows.push([title, ...cellsOf(await measure(title, sides, { ...BRIEF, checkAfter: 1 })), ""]);
}
printTable(`A save of ${megabytes} MB`, ["", "restpoint", "Redux Toolkit", "XState"], rows);

rmSync(folder, { recursive: true });
