/** @jsxImportSource preact */
// The game that each job of bench/screens.ts is played on: a counter, a popup, and `size` options of `put`.
import type { ComponentChildren } from "preact";
import { defineGame, defineState, exit, memoryStorage, type } from "restpoint";
import { defineScene, project, Sprite } from "restpoint/scene";
import { defineView } from "restpoint/ui";

/** The numbers below `size`. */
export function range(size: number): number[] {
  return Array.from({ length: size }, (_, id) => id);
}

/** Lets the watchers look and the components render, all of which happens in microtasks. */
export async function drawn(): Promise<void> {
  for (let turn = 0; turn < 12; turn++) await undefined;
}

/** Shows `screen` on a hand-stepped clock. With no screen, a scene has a sprite to tap for each option. */
export async function showOptions(size: number, screen?: (moves: number) => ComponentChildren) {
  const state = defineState({ player: { moves: 0 }, session: {} });
  const ids = range(size);
  const home = state.defineNode({
    rest: true,
    outcomes: { move: type(), put: type<{ from: number; to: number }>() },
    answers: {
      move: { run: ({ player }) => void player.moves++ },
      put: { options: () => ids.map((id) => ({ from: id, to: id })), run: ({ player }) => void player.moves++ },
    },
  });
  const sure = state.defineNode({ rest: true, outcomes: { close: type() } });
  const ask = state.defineFlow("ask", {
    outcomes: { done: type() },
    nodes: { sure },
    start: "sure",
    edges: { sure: { close: exit("done") } },
  });
  const flow = state.defineFlow("main", {
    nodes: { home },
    start: "home",
    edges: { home: {} },
    anywhere: { answers: { ask } },
  });
  const board = defineScene(flow, {
    width: 400,
    height: 250,
    enter(scene) {
      project(scene, {
        items: () => ids,
        key: (id) => id,
        create: () => new Sprite({ shape: { kind: "rect", w: 8, h: 8 }, fill: "teal" }),
        at: (id) => ({ x: 5 + (id % 40) * 10, y: 5 + Math.floor(id / 40) * 10 }),
        gestures: (id) => ({ tap: { intent: "put", payload: { from: id, to: id } } }),
      });
    },
  });
  const view = screen
    ? defineView(flow, { screens: { home: ({ player }) => screen(player.moves) } })
    : defineView(flow, { scenes: { home: board } });
  const game = defineGame({ id: "screens", state, flow, view: () => view });
  const app = await game.screen({ storage: memoryStorage(), now: 0 });
  for (const ms of [0, 300, 300]) {
    app.time.step(ms);
    await new Promise(requestAnimationFrame);
  }
  return app;
}
