// Workers for the tests' games, in the form that the contract takes.
import { readFileSync } from "node:fs";
import { connect } from "restpoint/online";
import hearts from "../../../examples/hearts/game";
import { realTime } from "../../../plugins/time";
import { bundleForWorkers } from "../../../src/cli/build/worker";
import { hostGames } from "../../../src/hosting";
import { hostedSwap as swap } from "../../match/swap";
import { peeking } from "../../online/contract/peeking";
import { RECIPES } from "../../online/contract/recipes";
import { tally as endless } from "../tally";
import { workerdHost } from "./workerd";

const kit = await bundleForWorkers(import.meta.dir, 'export * from "./kit";');
const NAMES = new Map<unknown, string>(
  Object.entries({ hearts, swap, endless, peeking }).map(([name, game]) => [game, name]),
);

/** The source of an expression that makes `value` again. `called` gives that of a function. */
function sourceOf(value, called: (task) => string): string {
  if (NAMES.has(value)) return `kit.${NAMES.get(value)}`;
  const recipe = RECIPES.get(value);
  // A game's rules can't wait for another process, so they go as their text.
  if (recipe) return `kit.${recipe.maker}(...${sourceOf(recipe.given, recipe.maker === "botsThat" ? called : String)})`;
  if (typeof value === "function") return called(value);
  if (Array.isArray(value)) return `[${value.map((item) => sourceOf(item, called))}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value) ?? "undefined";
  return `{${Object.entries(value).map(([key, item]) => `${JSON.stringify(key)}: ${sourceOf(item, called)}`)}}`;
}

/** The modules of a worker with these options. */
export function modulesOf(options, called: (task) => string = String) {
  const main = `import * as kit from "./kit.js";
    const made = kit.createWorker(${sourceOf(options, called)});
    export const { Address, Saves } = made;
    export const Directory = kit.overheard(made.Directory);
    export const Match = kit.announced(made.Match);
    export default made.worker;`;
  return { "main.js": main, "kit.js": kit };
}

/** Lets a worker call bots, effects and `authenticate` in this process, where a test can hold them up. */
function serveCalls() {
  const tasks = [];
  const server = Bun.serve({
    ...{ hostname: "127.0.0.1", port: 0, idleTimeout: 0 },
    async fetch(request) {
      const headers = await request.json();
      try {
        const task = tasks[new URL(request.url).pathname.slice(1)];
        return Response.json({ value: await task(headers && new Request(request.url, { headers })) });
      } catch (error) {
        return Response.json({ error: error.message });
      }
    },
  });
  return { called: (task) => `kit.remote("${server.url}${tasks.push(task) - 1}")`, stop: () => void server.stop(true) };
}

/** A way to start servers. `onCleanUp` is given what ends each. */
export function workersWith(onCleanUp) {
  return (first: readonly unknown[], options = {}) => {
    const [host, calls] = [workerdHost(), serveCalls()];
    onCleanUp(host.close);
    onCleanUp(calls.stop);

    async function start(given) {
      const games = given.map((each) => ("game" in each ? each : { game: each }));
      hostGames(games, realTime()); // As the build does.
      const url = await host.start(modulesOf({ games, ...options }, calls.called));
      return {
        ...{ url, host, logs: host.logs, stop: host.kill },
        async guest(name?, more = {}) {
          const client = await connect(url, { name, ...more });
          onCleanUp(client.close);
          return client;
        },
        restart: (next = given) => host.kill().then(() => start(next)),
        stored: async () =>
          host
            .files()
            .map((path) => readFileSync(path, "latin1"))
            .join(),
      };
    }
    return start(first);
  };
}
