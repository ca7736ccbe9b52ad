// A copy of a game in which every function of the rules is watched while it runs.
import type { Game } from "../../app/game";
import { LOGIC_PLUGINS, launch } from "../../app/launch";
import type { StartOptions } from "../../app/types";
import { explainMisuse, isFrozenWrite, messageOf } from "../../core/data";
import { compileGraph, type Fx, type Graph, type NodePlace } from "../../core/graph";
import { setTraps } from "../search/traps";

type Callable = (...args: unknown[]) => unknown;
type Context = { player: unknown; session: unknown; fx: Fx; out: object };

/** One run of a body: its node, and all that it left behind. */
export interface BodyRun {
  readonly node: string;
  readonly result: string;
}

/** Changes a graph's own places and triggers, which are read-only to everything else. */
function replace(owner: object | undefined, key: string, wrap: (real: Callable) => Callable): void {
  const real: unknown = owner && Reflect.get(owner, key);
  if (owner && typeof real === "function") Reflect.set(owner, key, wrap(real as Callable));
}

function textOf(value: unknown): string {
  try {
    return JSON.stringify(value);
  } catch {
    return ""; // The commit refuses it, with a better message.
  }
}

/** Watches one game. */
export class Watcher<G extends Game> {
  readonly game: G;
  /** The first thing that the rules did wrong. */
  finding: string | undefined;
  readonly bodies: BodyRun[] = [];
  /** No effect's handler runs, so whatever happens while a body waits is the body's doing. */
  replaying = false;
  readonly #paths = new Map<object, string>();
  #node: string | undefined;
  #removeTraps: (() => void) | undefined;
  #closed = false;

  constructor(game: G) {
    const real = game["~definition"];
    const pluginNames = [...LOGIC_PLUGINS, ...real.plugins.map(({ name }) => name)];
    const info = { ...real.info(), graph: compileGraph({ ...real, pluginNames }) };
    this.#watchGraph(info.graph);
    Object.assign(info.graph, { match: { ...info.graph.match } });
    replace(info.graph.match, "result", (result) => (state) => this.#within("result", () => result(state)));
    const definition = { ...real, info: () => info };
    this.game = {
      ...game,
      "~definition": definition,
      headless: (options: StartOptions) => launch(definition, options),
    };
  }

  /** Puts the globals back for good, even if a body is still waiting. */
  close(): void {
    this.#closed = true;
    this.#enter(undefined);
  }

  #enter(node: string | undefined): void {
    this.#node = this.#closed ? undefined : node;
    if (this.#node === undefined) {
      this.#removeTraps?.();
      this.#removeTraps = undefined;
    } else {
      this.#removeTraps ??= setTraps((what, instead) => {
        if (this.#node === undefined) return; // Something kept the trap.
        this.finding ??= `Node "${this.#node}" called ${what}, which a replay can't repeat. Use its \`${instead}\`.`;
      });
    }
  }

  #within<T>(node: string | undefined, run: () => T): T {
    const outer = this.#node;
    this.#enter(node);
    try {
      return run();
    } catch (error) {
      if (node !== undefined) this.#noteFailure(node, error);
      throw error;
    } finally {
      this.#enter(outer);
    }
  }

  #noteFailure(node: string, error: unknown): void {
    if (isFrozenWrite(error)) this.finding ??= messageOf(explainMisuse(error, node));
  }

  #watchGraph({ places }: Graph): void {
    // A trigger is made on first use, from the parameters of the real functions.
    for (const place of places) if (place.kind === "node") void place.answers;
    // Places that share a definition must go on sharing one.
    const defs = new Map<object, NodePlace["def"]>();
    for (const place of places) {
      const plain =
        (real: Callable): Callable =>
        (...args) =>
          this.#within(place.path, () => real(...args));
      const body = (real: Callable): Callable => this.#watchBody(real, place.path);
      for (const link of place.links.values()) replace(link, "map", plain);
      if (place.kind === "flow" && place.contribution) {
        Object.assign(place, { contribution: { ...place.contribution } });
        replace(place.contribution, "when", plain);
      }
      if (place.kind !== "node") continue;
      this.#paths.set(place.out, place.path);
      for (const triggers of [place.answers, place.events])
        for (const [name, trigger] of triggers) {
          const rule = trigger.rule && { ...trigger.rule };
          for (const key of ["when", "options"]) replace(rule, key, plain);
          replace(rule, "run", body);
          triggers.set(name, { ...trigger, rule });
        }
      let def = defs.get(place.def);
      if (!def) {
        def = { ...place.def, ...(place.def.sim && { sim: { ...place.def.sim } }) };
        for (const key of ["run", "recover"]) replace(def, key, body);
        replace(def, "seat", plain);
        if (def.timeout) Object.assign(def, { timeout: { ...def.timeout } });
        for (const key of ["after", "early"]) replace(def.timeout, key, plain);
        replace(def.sim, "step", plain);
        defs.set(place.def, def);
      }
      Object.assign(place, { def });
    }
  }

  #watchBody(real: Callable, path: string): Callable {
    return (given, ...rest) => {
      const context = given as Context; // Every body is called with one.
      const { player, session, out } = context;
      const node = this.#paths.get(out) ?? path;
      // A handler may read what it likes, since its result is recorded.
      const fx = Object.assign((effect: never) => this.#within(undefined, () => context.fx(effect)), context.fx);
      const finish = (returned: unknown): unknown => {
        this.bodies.push({ node, result: textOf([player, session, returned]) });
        return returned;
      };
      const returned = this.#within(node, () => real({ ...context, fx }, ...rest));
      if (!(returned instanceof Promise)) return finish(returned);
      if (this.replaying) this.#enter(node);
      returned.catch((error) => this.#noteFailure(node, error));
      return returned.finally(() => this.#enter(undefined)).then(finish);
    };
  }
}
