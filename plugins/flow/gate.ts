// The gate: the one way in for a player's answers.
import {
  type Answer,
  findRest,
  Judge,
  type NodePlace,
  type OnUnlistable,
  type Position,
  type Refusal,
  refusal,
  toAnswer,
  type World,
} from "../../src/core/graph";
import type { Log } from "../../src/core/kernel";
import type { Clock } from "../clock";
import type { Model } from "../model";
import type { Display } from "./display";
import type { EntryDelays } from "./entry-delays";
import { answerJob, type Job } from "./job";
import type { Runner } from "./runner";
import type { BotSeats } from "./seats/bots";
import type { Gate, Verdict } from "./table";

/** What a gate depends on. */
export interface GateParts {
  readonly runner: Runner;
  readonly model: Model;
  readonly clock: Clock;
  readonly display: Display;
  readonly delays: EntryDelays;
  readonly log: Log;
  readonly bots: BotSeats | undefined;
}

const OK: Verdict = Object.freeze({ ok: true });

/** The job that an answer would start at the judge's rest point, or the refusal. */
export function jobFor({ observers }: Runner, judge: Judge, answer: Answer): Job | Refusal {
  if (typeof answer?.intent !== "string")
    return refusal("unknown-intent", "An answer is { intent, payload? }, with the intent as text.");
  for (const observer of judge.at.answers.has(answer.intent) ? [] : observers) {
    const job = observer.jobFor?.(answer.intent, judge.now);
    if (job) return job;
  }
  const verdict = judge.verdict(answer);
  return verdict.ok ? answerJob(verdict, judge.now) : verdict;
}

/** The gate of a runner. */
export function createGate({ runner, model, clock, display, delays, log, bots }: GateParts): Gate {
  /** A cache of the judges for one world, by position: its own, and those of the screens beneath its popups. */
  let cache: { readonly world: World; readonly judges: Map<Position, Judge> } | undefined;

  function judgeAt(now: number, position?: Position): Judge {
    const world = runner.present;
    if (cache?.world !== world) cache = { world, judges: new Map() };
    const calendar = clock.calendar();
    const spot = position ?? world.position;
    let judge = cache.judges.get(spot);
    if (!judge || (judge.timed && (judge.now !== now || judge.calendar !== calendar))) {
      const at = findRest(model.game.graph, spot) as NodePlace; // The game has rested there.
      judge = new Judge(at, { ...world, position: spot }, now);
      cache.judges.set(spot, judge);
    }
    judge.now = now;
    judge.calendar = calendar;
    return judge;
  }

  function verdictOf(job: Job | Refusal, { at }: Judge, answer: Answer): Verdict {
    if (!("ok" in job)) return OK;
    if ("error" in job) log.error("flow:rule-failed", { path: at.path, intent: answer.intent, error: job.error });
    return job;
  }

  function jobForPerson(judge: Judge, answer: Answer): Job | Refusal {
    if (!bots || typeof answer?.intent !== "string") return jobFor(runner, judge, answer);
    const seated = bots.fromPerson(answer, judge);
    return "ok" in seated ? seated : jobFor(runner, judge, seated);
  }

  function check(answer: Answer, judge: Judge): Verdict {
    return verdictOf(jobForPerson(judge, answer), judge, answer);
  }

  function refusalIfClosed(): Refusal | undefined {
    if (!runner.closed) return undefined;
    return refusal("busy", runner.halted?.message ?? `The game is busy at "${display.state.path}".`);
  }

  /**
   * Runs the timers that are due, and returns the time. They come before an answer, even if the alarm hasn't fired yet.
   */
  function runDueTimers(): number {
    const now = clock.now();
    if (clock.alarm <= now) runner.runDue();
    return now;
  }

  return {
    answer(answer) {
      if (runner.status === "replaying") return refusal("busy", "A replay is under way.");
      runner.commitTicks();
      const now = runDueTimers();
      const busy = refusalIfClosed();
      if (busy) return busy;
      const judge = new Judge(runner.at as NodePlace, runner.present, now, clock.calendar()); // The gate is open.
      const job = jobForPerson(judge, answer);
      if (!("ok" in job)) runner.submit(job);
      return verdictOf(job, judge, answer);
    },
    can(answer) {
      const now = runDueTimers();
      return refusalIfClosed() ?? check(answer, judgeAt(now));
    },
    check: (answer, position) => check(answer, judgeAt(clock.now(), position)),
    legal(seat) {
      const now = runDueTimers();
      if (runner.closed) return [];
      const judge = judgeAt(now);
      const { path } = judge.at;
      const unlisted: OnUnlistable = (intent, thrown) =>
        thrown && log.error("flow:rule-failed", { path, intent, error: thrown.error });
      return judge
        .list(unlisted, Infinity, seat)
        .filter((answer) => !bots?.isBotsAnswer(answer))
        .map(toAnswer);
    },
    get busy() {
      return runner.busy;
    },
    get timed() {
      for (const judge of cache?.judges.values() ?? []) if (judge.timed) return true;
      return false;
    },
    pointer: delays.pointer,
  };
}
