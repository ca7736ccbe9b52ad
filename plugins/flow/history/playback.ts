// Plays a recording through the runner, step by step, and stops at the first difference.
import {
  equalJson,
  formatPath,
  isPlainObject,
  type KeyPath,
  messageOf,
  type Patch,
  RestpointError,
  valueAt,
} from "../../../src/core/data";
import { diffWorlds, type Graph, hashWorld, Judge, type Posted, type World } from "../../../src/core/graph";
import type { Clock } from "../../clock";
import { fromBookmark, type Model } from "../../model";
import type { Time } from "../../time";
import type { FlowApi } from "../flow";
import { jobFor } from "../gate";
import { createStep, type Job, type Step } from "../job";
import type { Runner } from "../runner";
import { timeoutJob } from "../seats/timeouts";
import { replayIo } from "./io-log";
import { historyOf, type Recording } from "./recorder";
import { patchWorld } from "./stored-history";

/** The parts of the app that a replay needs. */
export interface Replayed {
  readonly flow: Pick<FlowApi, "~runner">;
  readonly model: Model;
  readonly clock: Clock;
  readonly time: Time;
}

/** The runner of an app that was launched here, as every app that replays is. */
export function runnerOf(flow: Replayed["flow"]): Runner {
  return flow["~runner"] as Runner; // Only a remote match has none.
}

/**
 * Leaves out the inbox, which only the final hash checks: a post made in mid-transition is replayed after the
 * transition.
 */
function withoutInbox(patches: readonly Patch[]): Patch[] {
  return patches.filter(({ path }) => path[0] !== "inbox" && path[0] !== "once");
}

function textAt(world: World, path: Readonly<KeyPath>): string {
  const text = JSON.stringify(valueAt(world, path)) ?? "absent";
  return text.length > 200 ? `${text.slice(0, 200)}…` : text;
}

function firstDifference(expected: unknown, actual: unknown, path: KeyPath): KeyPath {
  const lists = Array.isArray(expected) && Array.isArray(actual);
  if (!lists && !(isPlainObject(expected) && isPlainObject(actual))) return path;
  const [a, b] = [expected, actual] as [Record<string, unknown>, Record<string, unknown>];
  const key = Object.keys({ ...a, ...b }).find((each) => !equalJson(a[each], b[each], true));
  return key === undefined ? path : firstDifference(a[key], b[key], [...path, lists ? Number(key) : key]);
}

/** How the world after a step differs from the recording, as a sentence. */
function compare(before: World, after: World, recorded: Step, played: Step): string | undefined {
  const patches = withoutInbox(recorded.patches);
  if (equalJson(patches, withoutInbox(played.patches), true)) return undefined;
  let expected: World;
  try {
    expected = { ...patchWorld(before, patches), inbox: after.inbox, once: after.once };
  } catch (error) {
    return `its recorded changes don't fit the state (${messageOf(error)}).`;
  }
  if (hashWorld(expected) === hashWorld(after)) return undefined;
  const path = firstDifference(expected, after, []);
  const [was, is] = [textAt(expected, path), textAt(after, path)];
  return `${formatPath(path)} was ${was} in the recording, and is ${is} now.`;
}

/** The job that a recorded step stands for, or why there is none. */
export function jobOf(runner: Runner, graph: Graph, recorded: Step, format: number): Job | string {
  const { kind, name, payload, now, seat } = recorded;
  const { at } = runner;
  if (kind === "ticks") return runner.ticker?.replay(recorded) ?? "the game now has no sim.";
  if (kind === "timeout") return timeoutJob(graph, now, typeof payload === "number" ? payload : undefined);
  if (kind === "answer" || kind === "undo" || kind === "redo") {
    if (!at || runner.halted) return `the gate now refuses it: ${runner.halted?.message ?? "The game hasn't begun."}`;
    const intent = name ?? kind;
    // Format 1 may hold a payload that nothing read.
    const answer = at.answers.get(intent)?.takesPayload ? { intent, payload, seat } : { intent, seat };
    const job = jobFor(runner, new Judge(at, runner.present, now, recorded.calendar), answer);
    if ("ok" in job) return `the gate now refuses it: ${job.message}`;
    // Format 1 names only the seats of bots.
    if (recorded.bot || (format === 1 && seat !== undefined)) Object.assign(job.step, { seat, bot: true });
    return job;
  }
  const job = runner.nextJob(now);
  if (job?.step.kind === kind && job.step.name === name) return job;
  if (kind === "keep") return { step: createStep(kind, now), input: (present) => present };
  return `the game now ${job ? `takes "${job.step.name ?? job.step.kind}"` : "takes nothing"} there.`;
}

/** Brings the app to the end of `recording`. `each` is called after every step. */
export async function playRecording(
  { flow, model, clock, time }: Replayed,
  recording: Recording,
  each?: (index: number) => unknown,
): Promise<void> {
  const runner = runnerOf(flow);
  const later = (run: () => void): unknown => time.real.after(0, run);
  function advanceClockTo(moment: number): void {
    const wait = moment - clock.now();
    if (wait > 0) clock.advance(wait);
  }
  // A field that was added since would change the hash, so the start is taken to know every field.
  const start = fromBookmark({ ...recording.start, known: model.game.known }, model).save.world;
  model.rest(start, diffWorlds(model.world, start));
  runner.begin(historyOf(recording, start));
  for (const [index, step] of recording.steps.entries()) {
    const { kind, name, payload, now, once } = step;
    const before = model.world;
    advanceClockTo(now);
    let difference: string | undefined;
    if (kind === "post")
      runner.post({
        at: now,
        type: name ?? "",
        ...(payload !== undefined && { payload }),
        ...(once !== undefined && { once }),
      } as Posted);
    else {
      const job = jobOf(runner, model.game.graph, step, recording.recording);
      if (typeof job !== "string") {
        job.step.calendar = step.calendar;
        if (kind === "event" && step.results && (recording.recording === 1 || step.redeliverable))
          job.step.redeliverable = true;
        runner.submit({ ...job, io: replayIo(step, now, later) });
      }
      const idle = runner.idle();
      if (idle) await idle;
      advanceClockTo(step.times?.at(-1) ?? now);
      difference = typeof job === "string" ? job : compare(before, model.world, step, job.step);
    }
    if (difference) {
      const what = `step ${index + 1} of ${recording.steps.length} (${kind}${name === undefined ? "" : ` "${name}"`} at "${before.position.path}")`;
      throw new RestpointError("replay-differs", `The replay differs at ${what}: ${difference}`);
    }
    runner.nextJob(now); // As in live play, an undo is over once no event is left to take again.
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
  if (!runner.halted) runner.status = "playing";
}
