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
import type { Entry } from "./entry";
import { answerJob, type Job } from "./job";
import type { Runner } from "./runner";
import type { Seats } from "./seats/bots";
import type { Gate, Verdict } from "./table";

/** What a gate stands on. */
export interface GateParts {
  readonly runner: Runner;
  readonly model: Model;
  readonly clock: Clock;
  readonly display: Display;
  readonly entry: Entry;
  readonly log: Log;
  readonly bots: Seats | undefined;
}

const OK: Verdict = Object.freeze({ ok: true });

/** The job that an answer would start at the judge's rest point, or the refusal. */
export function jobFor({ followers }: Runner, judge: Judge, answer: Answer): Job | Refusal {
  if (typeof answer?.intent !== "string")
    return refusal("unknown-intent", "An answer is { intent, payload? }, with the intent as text.");
  for (const follower of judge.at.answers.has(answer.intent) ? [] : followers) {
    const job = follower.jobFor?.(answer.intent, judge.now);
    if (job) return job;
  }
  const verdict = judge.verdict(answer);
  return verdict.ok ? answerJob(verdict, judge.now) : verdict;
}

/** The gate of a runner. */
export function createGate({ runner, model, clock, display, entry, log, bots }: GateParts): Gate {
  /** The judges of one world: its own, and those of the screens beneath its popups. All askers share them. */
  let judged: { readonly world: World; readonly judges: Map<Position, Judge> } | undefined;

  function judgeAt(now: number, position?: Position): Judge {
    const world = runner.present;
    if (judged?.world !== world) judged = { world, judges: new Map() };
    const calendar = clock.calendar();
    const spot = position ?? world.position;
    let judge = judged.judges.get(spot);
    if (!judge || (judge.timed && (judge.now !== now || judge.calendar !== calendar))) {
      const at = findRest(model.game.graph, spot) as NodePlace; // The game has rested there.
      judge = new Judge(at, { ...world, position: spot }, now);
      judged.judges.set(spot, judge);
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

  function personsJob(judge: Judge, answer: Answer): Job | Refusal {
    if (!bots || typeof answer?.intent !== "string") return jobFor(runner, judge, answer);
    const said = bots.fromPerson(answer, judge);
    return "ok" in said ? said : jobFor(runner, judge, said);
  }

  function check(answer: Answer, judge: Judge): Verdict {
    return verdictOf(personsJob(judge, answer), judge, answer);
  }

  function closed(): Refusal | undefined {
    if (!runner.closed) return undefined;
    return refusal("busy", runner.halted?.message ?? `The game is busy at "${display.state.path}".`);
  }

  /** The time, once the timers that are due have been taken: they come before an answer, however late their alarm is. */
  function caughtUp(): number {
    const now = clock.now();
    if (clock.alarm <= now) runner.pump();
    return now;
  }

  return {
    answer(answer) {
      if (runner.status === "replaying") return refusal("busy", "A replay is under way.");
      runner.settle();
      const now = caughtUp();
      const busy = closed();
      if (busy) return busy;
      const judge = new Judge(runner.at as NodePlace, runner.present, now, clock.calendar()); // The gate is open.
      const job = personsJob(judge, answer);
      if (!("ok" in job)) runner.submit(job);
      return verdictOf(job, judge, answer);
    },
    can(answer) {
      const now = caughtUp();
      return closed() ?? check(answer, judgeAt(now));
    },
    check: (answer, position) => check(answer, judgeAt(clock.now(), position)),
    legal(seat) {
      const now = caughtUp();
      if (runner.closed) return [];
      const judge = judgeAt(now);
      const { path } = judge.at;
      const unlisted: OnUnlistable = (intent, thrown) =>
        thrown && log.error("flow:rule-failed", { path, intent, error: thrown.error });
      return judge
        .list(unlisted, Infinity, seat)
        .filter((answer) => !bots?.isBots(answer))
        .map(toAnswer);
    },
    get busy() {
      return runner.busy;
    },
    get timed() {
      for (const judge of judged?.judges.values() ?? []) if (judge.timed) return true;
      return false;
    },
    pointer: entry.pointer,
  };
}
