// A shape's move on restpoint, Redux Toolkit and XState.
import { createSlice } from "@reduxjs/toolkit";
import { Immer } from "immer";
import undoable from "redux-undo";
import { defineGame, defineState, type } from "restpoint";
import { assign, createActor, setup } from "xstate";
import type { Contender } from "./measure";
import { persistedStore } from "./persisted-redux";
import { SHAPES, type Shape } from "./shapes";

/** Every move ends a task, so restpoint and Redux save each to memory. XState saves nothing. */
function playing(send: (turn: number) => unknown, read: () => unknown): Contender {
  let turn = 0;
  return {
    result: read,
    async run(times) {
      for (let i = 0; i < times; i++) await send(turn++);
    },
  };
}

async function restpoint({ start, move }: Shape<object>, size: number): Promise<Contender> {
  const state = defineState({ player: start(size) });
  const wait = state.defineNode({
    rest: true,
    outcomes: { move: type<number>() },
    answers: { move: { run: ({ player }, turn) => move(player, turn, size) } },
  });
  const flow = state.defineFlow("main", { nodes: { wait }, start: "wait", edges: {} });
  const app = await defineGame({ id: "shape", state, flow, undo: true }).headless();
  return playing(
    (payload) => void app.flow.gate.answer({ intent: "move", payload }),
    () => app.state.player,
  );
}

async function redux({ start, move }: Shape<object>, size: number): Promise<Contender> {
  const reducers = { move: (state: object, { payload }: { payload: number }) => move(state, payload, size) };
  const slice = createSlice({ name: "game", initialState: start(size), reducers });
  const saved = new Map<string, string>();
  const storage = {
    getItem: async (key: string) => saved.get(key),
    setItem: async (key: string, value: string) => saved.set(key, value),
    removeItem: async (key: string) => saved.delete(key),
  };
  // Like ours, its undo history isn't saved.
  const history = ["past", "future", "_latestUnfiltered", "group", "index", "limit"];
  const { store, persistor } = await persistedStore(undoable(slice.reducer, { limit: 100 }), storage, history);
  return playing(
    (turn) => {
      store.dispatch(slice.actions.move(turn));
      return persistor.flush();
    },
    () => store.getState().present,
  );
}

function xstate({ start, move }: Shape<object>, size: number, autoFreeze: boolean): Contender {
  const { produce } = new Immer({ autoFreeze });
  const machine = setup({
    types: {} as { context: { state: object }; events: { type: "move"; turn: number } },
  }).createMachine({
    context: { state: start(size) },
    on: {
      move: {
        actions: assign(({ context, event }) => ({
          state: produce(context.state, (draft) => move(draft, event.turn, size)),
        })),
      },
    },
  });
  const actor = createActor(machine).start();
  return playing(
    (turn) => actor.send({ type: "move", turn }),
    () => actor.getSnapshot().context.state,
  );
}

const SIDES: Readonly<Record<string, (shape: Shape<object>, size: number) => Contender | Promise<Contender>>> = {
  restpoint,
  "Redux Toolkit": redux,
  "XState with immer": (shape, size) => xstate(shape, size, true),
  "The same, freezing off": (shape, size) => xstate(shape, size, false),
};

/** The names of the sides, ours first. */
export const SIDE_NAMES: readonly string[] = Object.keys(SIDES);

/** One side, on one shape at one size. */
export type Match = readonly [side: string, shape: string, size: number];

/** Sets a match up. */
export async function contenderFor([side, shape, size]: Match): Promise<Contender> {
  const [make, chosen] = [SIDES[side], SHAPES[shape]];
  if (!make || !chosen) throw new Error(`There is no "${side}" on "${shape}".`);
  return make(chosen, size);
}
