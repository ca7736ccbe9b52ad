// Plays a route step by step, and says exactly where it went wrong.
import { messageOf, RestpointError } from "../../src/core/data";
import type { Answer } from "../../src/core/graph";
import type { On } from "../../src/core/kernel";
import type { Clock } from "../clock";
import type { Model } from "../model";
import type { Display } from "./display";
import type { EntryDelays } from "./entry-delays";
import type { GameEvent, Inbox } from "./inbox";
import type { FlowError, FlowPluginEvents } from "./plugin-events";
import type { Runner } from "./runner";
import type { Gate } from "./table";

/** Ticks of a sim, with the actions that are held through them. */
export interface Ticks {
  readonly ticks: number;
  readonly input?: readonly string[] | Readonly<Record<string, readonly string[]>>;
}

/** One step of a route, before a game's types are put on it. */
export type RouteStep = (Answer | { readonly post: GameEvent } | { readonly advance: number } | Ticks) & {
  readonly at?: string;
};

/** The parts of the app that a walk needs. */
export interface Walker {
  readonly runner: Runner;
  readonly gate: Gate;
  readonly inbox: Inbox;
  readonly clock: Clock;
  readonly display: Display;
  readonly delays: EntryDelays;
  readonly model: Model;
  readonly on: On<FlowPluginEvents>;
}

const SHOWN_ANSWERS = 20;

function describe({ intent, payload, seat }: Answer): string {
  const text = payload === undefined ? intent : `${intent} ${JSON.stringify(payload)}`;
  return seat === undefined ? text : `${text} (${seat})`;
}

/** Takes one step, and returns what is wrong with it, if anything. */
function take({ runner, gate, inbox, clock, display }: Walker, step: RouteStep): string | undefined {
  if (typeof step !== "object" || step === null) return "is not a step.";
  if (step.at !== undefined && step.at !== display.state.path) return `expected to be at "${step.at}".`;
  if ("post" in step) inbox.post(step.post);
  else if ("advance" in step) clock.advance(step.advance);
  else if ("ticks" in step) {
    if (!runner.at?.def.sim) return "has no sim to tick.";
    runner.ticker?.tick(0, step.input); // Checks the input.
    if (!(Number.isInteger(step.ticks) && step.ticks >= 0)) return "needs a whole number of ticks.";
  } else {
    const verdict = gate.answer(step);
    if (!verdict.ok) return `was refused (${verdict.reason}): ${verdict.message}`;
  }
  return undefined;
}

function walkError(
  { display, gate }: Walker,
  route: readonly RouteStep[],
  index: number,
  why: string,
  cause?: unknown,
): RestpointError {
  const step = route[index];
  const name =
    step && typeof step === "object"
      ? Object.entries(step).find(([key]) => ["intent", "post", "advance", "ticks"].includes(key))
      : undefined;
  const label = name ? ` (${name[0]} ${JSON.stringify(name[1], ["type"])})` : "";
  const legal = gate.legal();
  const shown =
    legal.slice(0, SHOWN_ANSWERS).map(describe).join(", ") +
    (legal.length > SHOWN_ANSWERS ? `, and ${legal.length - SHOWN_ANSWERS} more` : "");
  const what = index < 0 ? "Before its first step, the walk" : `Step ${index + 1} of ${route.length}${label}`;
  return new RestpointError(
    "walk-failed",
    `${what} ${why}\nThe game is at "${display.state.path}". Legal answers: ${shown || "none"}.`,
    cause,
  );
}

function takeOrThrow(walker: Walker, route: readonly RouteStep[], index: number): void {
  let problem: string | undefined;
  try {
    problem = take(walker, route[index] as RouteStep);
  } catch (error) {
    throw walkError(walker, route, index, `can't be taken. ${messageOf(error)}`, error);
  }
  if (problem) throw walkError(walker, route, index, problem);
}

/** The error that keeps a waiting barrier from ever passing, if there is one. */
function barrierError({ delays, model }: Walker): RestpointError | undefined {
  const status = delays.writing() ? model.store.status() : undefined;
  return status?.state === "stale" ? status.error : undefined;
}

/** Plays `route`, and returns at rest with due timers and events taken. */
export async function walk(walker: Walker, route: Iterable<RouteStep>): Promise<void> {
  const { runner } = walker;
  if (typeof route === "string" || !route?.[Symbol.iterator])
    throw new RestpointError("bad-argument", 'A route is an array of steps, such as [{ intent: "roll" }].');
  const steps = [...route];
  let failure: FlowError | undefined;
  const stopListening = walker.on("flow:error", (entry) => {
    if (!entry.retry) failure ??= entry;
  });
  try {
    runner.runDue();
    for (let index = -1; index < steps.length; index++) {
      if (index >= 0) takeOrThrow(walker, steps, index);
      const step = steps[index];
      const { ticks = 0, input } = step && "ticks" in step ? step : {};
      // Ticks go on after each event that the sim posts, for as long as the game rests at a sim.
      for (let left = ticks, ran = 1; ran > 0; left -= ran) {
        for (let idle = runner.idle(); idle; idle = runner.idle()) {
          const stuck = barrierError(walker);
          if (stuck) throw walkError(walker, steps, index, `can't pass its barrier. ${stuck.message}`, stuck);
          await idle;
        }
        ran = failure || left === 0 ? 0 : (runner.ticker?.tick(left, input) ?? 0);
        if (ran > 0) runner.commitTicks();
      }
      if (failure)
        throw walkError(
          walker,
          steps,
          index,
          `failed in node "${failure.path}": ${messageOf(failure.error)}`,
          failure.error,
        );
      if (runner.halted) throw walkError(walker, steps, index, `can't go on. ${runner.halted.message}`, runner.halted);
    }
  } finally {
    stopListening();
  }
}
