// A world with no document, on a hand-stepped clock.
import { Sprite, worldPlugin } from "restpoint/scene";
import { start } from "../assets/start";

/** An 800 by 600 world, with a count of the pictures that it has emitted. */
export async function startWorld(config = {}) {
  const app = await start([worldPlugin.configure({ width: 800, height: 600, ...config })]);
  const frames = [];
  app.on("world:frame", (list) => frames.push(list.commands.map(({ fill }) => fill)));
  const { world } = app;
  return {
    ...{ app, world, frames, root: world.root },
    add: (node) => world.root.addChild(node),
    drawn: () => world.displayList().commands,
    fills: () => world.displayList().commands.map(({ fill }) => fill),
    logged: (event) => app.log.trace().filter((entry) => entry.event === event),
  };
}

/** A disc of radius 10, whose fill serves as its name. */
export const dot = (fill, x = 0, y = 0, options = {}) =>
  new Sprite({ name: fill, shape: { kind: "circle", radius: 10 }, fill, pos: { x, y }, ...options });

/** The numbers of an object, to two places. */
export const rounded = (numbers) =>
  Object.fromEntries(Object.entries(numbers).map(([key, value]) => [key, Math.round(value * 100) / 100 + 0]));
