// The gate: the one way in for a player's answers.
import {
  type Answer,
  createSitting,
  judge,
  listAnswers,
  type NodePlace,
  type Refusal,
  refusal,
  type Sitting,
  toAnswer,
  type Unlisted,
  type World,
} from "../../src/core/graph";
import type { Log } from "../../src/core/kernel";
import type { Clock } from "../clock";
import type { Model } from "../model";
import type { Entry } from "./entry";
import { createStep, type Job, type Step } from "./job";
import type { Runner } from "./runner";

/** What the gate says to an answer. */
export type Verdict = { readonly ok: true } | Refusal;

/** `app.flow.gate`, before a game's types are put on it. */
export interface Gate {
  /** Takes an answer. If every body on its way is sync, the transition is over when this returns. */
  answer(answer: Answer): Verdict;
  /** What `answer` would say. Like `answer` it first takes the timers that are due, and it changes nothing else. */
  can(answer: Answer): Verdict;
  /** The answers that the gate would take, as far as they can be listed. */
  legal(): Answer[];
  /** Whether the gate is closed for now. */
  readonly busy: boolean;
  /** Says whether a pointer is down, which delays entry to a node marked `over`. */
  pointer(down: boolean): void;
}

const OK: Verdict = Object.freeze({ ok: true });

/** The job that an answer would start at this time, or the refusal. */
export function jobFor(
  runner: Runner,
  model: Model,
  answer: Answer,
  now: number,
  sitting?: Sitting,
): Job | Step | Refusal {
  if (runner.busy)
    return refusal("busy", runner.halted?.message ?? `The game is busy at "${runner.display.state.path}".`);
  if (typeof answer?.intent !== "string")
    return refusal("unknown-intent", "An answer is { intent, payload? }, with the intent as text.");
  const at = runner.at as NodePlace; // The gate is open.
  const { intent } = answer;
  const { history } = runner.journal;
  if (history && (intent === "undo" || intent === "redo") && !at.answers.has(intent)) {
    return history.can(intent) ? createStep(intent, now) : refusal("refused", `There is nothing to ${intent}.`);
  }
  const verdict = judge(at, runner.present, answer, now, sitting);
  if (!verdict.ok) return verdict;
  const { door, given, payload } = verdict;
  return {
    step: createStep("answer", now, intent, given),
    cause: { kind: "take", at, door, payload },
    world: model.world,
    due: undefined,
  };
}

/** The gate of a runner. */
export function createGate(runner: Runner, model: Model, clock: Clock, entry: Entry, log: Log): Gate {
  const ruleFailed = (intent: string, error: unknown): void =>
    log.error("flow:rule-failed", { path: runner.at?.path, intent, error });

  let asked: (Sitting & { readonly world: World }) | undefined;

  function refuse({ intent }: Answer, verdict: Refusal): Refusal {
    if ("error" in verdict) ruleFailed(intent, verdict.error);
    return verdict;
  }

  /** The time, once the timers that are due have been taken: they come before an answer, however late their alarm is. */
  function caughtUp(): number {
    const now = clock.now();
    runner.catchUp(now);
    return now;
  }

  return {
    answer(answer) {
      if (runner.scripted) return refusal("busy", "A replay is under way.");
      runner.settle();
      const job = jobFor(runner, model, answer, caughtUp());
      if ("ok" in job) return refuse(answer ?? {}, job);
      runner.submit(job);
      return OK;
    },
    can(answer) {
      const now = caughtUp();
      const world = runner.present;
      // A hint or a bot asks about each option in turn, and `options` mustn't run for each.
      if (asked?.world !== world || asked.state.now !== now) asked = { world, ...createSitting(world, now) };
      const job = jobFor(runner, model, answer, now, asked);
      return "ok" in job ? refuse(answer ?? {}, job) : OK;
    },
    legal() {
      const now = caughtUp();
      if (runner.busy || !runner.at) return [];
      const unlisted: Unlisted = (intent, thrown) => thrown && ruleFailed(intent, thrown.error);
      return listAnswers(runner.at, runner.present, now, unlisted).map(toAnswer);
    },
    get busy() {
      return runner.busy;
    },
    pointer: entry.pointer,
  };
}
