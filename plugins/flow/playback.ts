// Plays a recording through the runner, step by step, and stops at the first difference.
import {
  formatPath,
  isPlainObject,
  isUnchanged,
  type KeyPath,
  messageOf,
  type Patch,
  RestpointError,
  valueAt,
} from "../../src/core/data";
import { hashWorld, type PlainWorld, type Posted, toPlain, type World } from "../../src/core/graph";
import type { Clock } from "../clock";
import { fromBookmark, type Model } from "../model";
import type { TimeSource } from "../time";
import { jobFor } from "./gate";
import { createStep, type Job, type Step } from "./job";
import { historyOf, patchWorld, type Recording } from "./recorder";
import type { Runner } from "./runner";
import { playBack, record } from "./tape";

/** What a replay moves. */
export interface Player {
  readonly runner: Runner;
  readonly model: Model;
  readonly clock: Clock;
  readonly real: TimeSource;
}

/** A post made in mid-transition is replayed after it, so the inbox is judged by the final hash alone. */
function outsideInbox(patches: readonly Patch[]): Patch[] {
  return patches.filter(({ path }) => path[0] !== "inbox");
}

function samePatch({ op, path, value }: Patch, other: Patch | undefined): boolean {
  return op === other?.op && isUnchanged(path, other.path) && isUnchanged(value, other.value);
}

function textAt(world: PlainWorld, path: Readonly<KeyPath>): string {
  const text = JSON.stringify(valueAt(world, path)) ?? "absent";
  return text.length > 200 ? `${text.slice(0, 200)}…` : text;
}

function firstDifference(expected: unknown, actual: unknown, path: KeyPath): KeyPath {
  const lists = Array.isArray(expected) && Array.isArray(actual);
  if (!lists && !(isPlainObject(expected) && isPlainObject(actual))) return path;
  const [a, b] = [expected, actual] as [Record<string, unknown>, Record<string, unknown>];
  const key = Object.keys({ ...a, ...b }).find((each) => JSON.stringify(a[each]) !== JSON.stringify(b[each]));
  return key === undefined ? path : firstDifference(a[key], b[key], [...path, lists ? Number(key) : key]);
}

/** How the world after a step differs from the recording, as a sentence. */
function compare(before: World, reached: World, recorded: Step, played: Step | undefined): string | undefined {
  const patches = outsideInbox(recorded.patches);
  const made = outsideInbox(played?.patches ?? []);
  if (patches.length === made.length && patches.every((patch, i) => samePatch(patch, made[i]))) return undefined;
  const after = toPlain(reached);
  let expected: PlainWorld;
  try {
    expected = { ...patchWorld(before, patches), inbox: after.inbox };
  } catch (error) {
    return `its recorded changes don't fit the state (${messageOf(error)}).`;
  }
  if (hashWorld(expected) === hashWorld(after)) return undefined;
  const path = firstDifference(expected, after, []);
  const [was, is] = [textAt(expected, path), textAt(after, path)];
  return `${formatPath(path)} was ${was} in the recording, and is ${is} now.`;
}

/** The job that a recorded step stands for, or why there is none. */
function jobOf({ runner, model }: Player, recorded: Step): Job | Step | string {
  const { kind, name, payload, now } = recorded;
  if (kind === "ticks") return runner.ticker?.replay(recorded) ?? "the game now has no sim.";
  if (kind === "answer" || kind === "undo" || kind === "redo") {
    const job = jobFor(runner, model, { intent: name ?? kind, payload }, now);
    if ("cause" in job) job.step.seat = recorded.seat;
    return "ok" in job ? `the gate now refuses it: ${job.message}` : job;
  }
  const job = runner.nextJob(now);
  const step = job && ("cause" in job ? job.step : job);
  if (job && step?.kind === kind && step.name === name) return job;
  return kind === "keep" && runner.journal.history
    ? createStep(kind, now)
    : `the game now ${step ? `takes "${step.name ?? step.kind}"` : "takes nothing"} there.`;
}

/** Brings the app to the end of `recording`. `each` is called after every step. */
export async function playRecording(
  player: Player,
  recording: Recording,
  each?: (index: number) => unknown,
): Promise<void> {
  const { runner, model, clock, real } = player;
  const later = (run: () => void): unknown => real.after(0, run);
  function reach(time: number): void {
    const wait = time - clock.now();
    if (wait > 0) clock.advance(wait);
  }
  runner.scripted = true;
  model.rest(fromBookmark(recording.start, model));
  runner.begin(historyOf(recording, model.world));
  for (const [index, step] of recording.steps.entries()) {
    const { kind, name, payload, now } = step;
    const before = model.world;
    reach(now);
    let difference: string | undefined;
    if (kind === "post")
      runner.post({ at: now, type: name ?? "", ...(payload !== undefined && { payload }) } as Posted);
    else {
      const job = jobOf(player, step);
      if (typeof job !== "string")
        runner.play(job, record("cause" in job ? job.step : job, playBack(step, now, later)));
      const idle = runner.idle();
      if (idle) await idle;
      reach(step.times?.at(-1) ?? now);
      difference = typeof job === "string" ? job : compare(before, model.world, step, "cause" in job ? job.step : job);
    }
    if (difference) {
      const what = `step ${index + 1} of ${recording.steps.length} (${kind}${name === undefined ? "" : ` "${name}"`} at "${before.position.path}")`;
      throw new RestpointError("replay-differs", `The replay differs at ${what}: ${difference}`);
    }
    runner.nextJob(now); // As in live play, an undo owes nothing more once no event is left to take again.
    if (each) await each(index);
  }
  if (hashWorld(model.world) !== recording.hash) {
    const { version } = recording.start;
    const why =
      version === model.game.version
        ? "the start or the inbox is not what was recorded"
        : `it was recorded with version ${version} of the game, and this is ${model.game.version}`;
    throw new RestpointError("replay-differs", `Every step replayed, but the hash at the end differs: ${why}.`);
  }
  runner.scripted = false;
}
