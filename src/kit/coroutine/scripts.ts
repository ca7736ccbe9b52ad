// Steps generators, and rebuilds one from its log of results whenever the state is a fresh copy.
import { copyJson, type Json, messageOf, RestpointError } from "../../core/data";
import { Again, type Command, type Wait } from "./commands";
import { type Coroutines, isRunning, placeOf, type Runner } from "./state";

/** What a script, or a part that it runs with `yield*`, returns. */
// biome-ignore lint/suspicious/noConfusingVoidType: only `void` lets a generator end without a `return`.
export type Routine<Subject, Context = unknown, Result = Again | Json | void> = Generator<
  Command<Subject, Context>,
  Result,
  unknown
>;

/** How a runner ended. `changed` says that its save doesn't fit today's script; `arg` is enough to start it anew. */
export type Ending = Pick<Runner, "id" | "name" | "arg"> &
  (
    | { readonly status: "done"; readonly value: unknown }
    | { readonly status: "failed"; readonly error: unknown }
    | { readonly status: "changed" }
  );

/** A game's scripts. */
export interface Scripts<Subject, Context> {
  /** Adds a runner, which begins on the next step, and returns its id. */
  start(state: Coroutines, name: string, arg?: unknown): number;
  /** Moves each runner on by `context.dt`, oldest first, and returns those that ended. */
  step(state: Coroutines, subject: Subject, context: Context): Ending[];
}

/** The most results that one runner keeps, and the most commands that it runs in one step. */
const MAX_COMMANDS = 10_000;
/** Sixty steps of 1 / 60 must make a second, whatever the rounding. */
const SLACK = 1e-6;
const KINDS: readonly unknown[] = ["sleep", "waitFor", "join", "race", "all", "act", "spawn"];

interface Live<S, C> {
  readonly routine: Routine<S, C, unknown>;
  next: IteratorResult<Command<S, C>, unknown>;
  /** The log that it has been fed, and how much of it. */
  readonly log: Runner["log"];
  fed: number;
}

/** A command as the log names it: enough to notice that another has taken its place. */
function kindOf<S, C>(command: Command<S, C>): string {
  if (!KINDS.includes(command?.kind))
    throw new RestpointError(
      "bad-argument",
      "A script must yield a command, such as `sleep(1)`, `act(...)` or `join(id)`.",
    );
  if (command.kind === "spawn") return `spawn ${command.name}`;
  return "waits" in command ? `${command.kind}(${command.waits.map(kindOf)})` : command.kind;
}

function feed<S, C>(live: Live<S, C>, result: unknown): void {
  live.next = live.routine.next(copyJson(result));
  live.fed++;
}

/** Names a game's scripts. Raise one's number in `versions` when an update changes what its commands mean. */
export function defineScripts<Subject, Context extends { readonly dt: number } = { readonly dt: number }>(
  scripts: Readonly<Record<string, (arg: never) => Routine<Subject, Context, unknown>>>,
  { versions = {} }: { readonly versions?: Readonly<Record<string, number>> } = {},
): Scripts<Subject, Context> {
  type Running = Live<Subject, Context>;
  const known = new Map(Object.entries(scripts).map(([name, run]) => [name, { run, version: versions[name] ?? 1 }]));
  // Only a cache: a runner that isn't here is rebuilt to the very same point.
  const cache = new WeakMap<Runner, Running>();
  /** The message that each script last failed with. A retry, a rollback or a search meets one failure many times. */
  const logged = new Map<string, string>();

  function logFailure(name: string, error: unknown): void {
    if (logged.get(name) === messageOf(error)) return;
    logged.set(name, messageOf(error));
    console.error(`Script "${name}" failed, and its runner has ended:`, error);
  }

  function start(state: Coroutines, name: string, given: unknown = null): number {
    const script = known.get(name);
    if (!script)
      throw new RestpointError(
        "bad-argument",
        `There is no script "${name}". Use one of: ${[...known.keys()].join(", ")}.`,
      );
    const arg = copyJson(given, "arg", `Script "${name}" was given`);
    state.runners.push({ id: state.nextId, name, version: script.version, arg, log: [], wait: null });
    return state.nextId++;
  }

  function open(runner: Runner): Running | undefined {
    const { log, wait } = runner;
    const cached = cache.get(runner);
    if (cached?.log === log && cached.fed === log.length) return cached;
    const script = known.get(runner.name);
    if (script?.version !== runner.version) return undefined;
    try {
      const routine = script.run(copyJson(runner.arg) as never); // The script knows what it is started with.
      const live: Running = { routine, next: routine.next(), log, fed: 0 };
      const isAt = (kind: string): boolean => !live.next.done && kindOf(live.next.value) === kind;
      for (const [kind, result] of log) {
        if (!isAt(kind)) return undefined;
        feed(live, result);
      }
      if (wait && !isAt(wait.kind)) return undefined;
      cache.set(runner, live);
      return live;
    } catch (error) {
      if (wait) return undefined; // It once got this far without throwing.
      throw error;
    }
  }

  function advance(state: Coroutines, runner: Runner, subject: Subject, context: Context) {
    /** The index that won, or -1 while the wait goes on. */
    function poll(wait: Wait<Subject, Context>, place: string, progress: NonNullable<Runner["wait"]>): number {
      if (wait.kind === "sleep") return progress.seconds >= wait.seconds - SLACK ? 0 : -1;
      if (wait.kind === "waitFor") return wait.test(subject, context) ? 0 : -1;
      if (wait.kind === "join") return isRunning(state, wait.id) ? -1 : 0;
      const met = wait.waits.map((part, i) => {
        const key = `${place}.${i}`;
        if (progress.met.includes(key)) return true;
        if (poll(part, key, progress) < 0) return false;
        progress.met.push(key);
        return true;
      });
      if (wait.kind === "race") return met.indexOf(true);
      return met.includes(false) ? -1 : 0;
    }

    let live = open(runner);
    for (let count = 0; live; count++) {
      if (count > MAX_COMMANDS || runner.log.length > MAX_COMMANDS) {
        throw new RestpointError(
          "limit",
          `Script "${runner.name}" ran over ${MAX_COMMANDS} commands. Let each round of a loop wait, and end it with \`return again()\`.`,
        );
      }
      if (live.next.done) {
        const { value } = live.next;
        if (!(value instanceof Again)) return { status: "done", value } as const;
        if (value.arg !== undefined) runner.arg = copyJson(value.arg, "arg", `Script "${runner.name}" passed on`);
        runner.log = [];
        live = open(runner);
        continue;
      }
      const command = live.next.value;
      const kind = runner.wait?.kind ?? kindOf(command);
      let result: Json | undefined;
      if (command.kind === "act") {
        // The copy checks that it is JSON.
        result = copyJson(
          command.run(subject, context) as Json,
          "result",
          `An act of script "${runner.name}" returned`,
        );
        if (!isRunning(state, runner.id)) return undefined;
      } else if (command.kind === "spawn") result = start(state, command.name, command.arg);
      else if (runner.wait) {
        runner.wait.seconds += context.dt;
        const winner = poll(command, "", runner.wait);
        if (winner < 0) return undefined;
        if (command.kind === "race") result = winner;
        runner.wait = null;
      } else {
        runner.wait = { kind, seconds: 0, met: [] };
        return undefined;
      }
      runner.log.push(result === undefined ? [kind] : [kind, result]);
      feed(live, result);
    }
    return { status: "changed" } as const;
  }

  return {
    start,
    step(state, subject, context) {
      const endings: Ending[] = [];
      for (const runner of [...state.runners]) {
        if (!isRunning(state, runner.id)) continue;
        let end: ReturnType<typeof advance> | { status: "failed"; error: unknown };
        try {
          end = advance(state, runner, subject, context);
        } catch (error) {
          logFailure(runner.name, error);
          end = { status: "failed", error };
        }
        if (!end) continue;
        cache.delete(runner);
        const place = placeOf(state.runners, runner.id);
        if (place >= 0) state.runners.splice(place, 1);
        endings.push({ id: runner.id, name: runner.name, arg: runner.arg, ...end });
      }
      return endings;
    },
  };
}
