// Runs the sim of the current rest node on a copy of the session, and gives its ticks to the runner to commit.
import { createReadOnly, listOf } from "../../src/core/data";
import type { Input, NodePlace, TickResult, World } from "../../src/core/graph";
import { createStep, type FlowApi, type Job, type Step, type Ticker, type TickerPort } from "../flow";
import type { Model } from "../model";
import { type Actions, sortedActions } from "./actions";
import { checkTicks, type InputLog, MAX_TICKS, SimRun } from "./run";

type TicksInput = Input & { readonly kind: "ticks" };

const isInputLog = listOf((entry) => Array.isArray(entry) && Number.isInteger(entry[0]) && entry[0] > 0);

function finish(run: SimRun, now: number, prepare: () => void): TickResult {
  try {
    prepare();
    return run.result(now);
  } finally {
    run.close();
  }
}

function rerun(at: NodePlace, world: World, log: InputLog, now: number): TickResult {
  const run = new SimRun(at, world);
  return finish(run, now, () => {
    for (const [ticks, actions] of log) run.step(actions, ticks);
  });
}

function ticksJob(
  log: InputLog,
  now: number,
  ticked: (world: World) => TickResult,
): Job & { readonly input: TicksInput } {
  return { step: createStep("ticks", now, undefined, log), input: { kind: "ticks", now, ticked } };
}

/** The job that commits a run, and closes it. `prepare` runs inside the transition, which fails if it throws. */
export function commitJob(at: NodePlace, run: SimRun, now: number, prepare: () => void): ReturnType<typeof ticksJob> {
  let attempts = 0;
  // A retry starts over from the rest point, on the same input.
  return ticksJob(run.log, now, (world) =>
    attempts++ > 0 ? rerun(at, world, run.log, now) : finish(run, now, prepare),
  );
}

/** The ticks of one app. */
export class Driver implements Ticker {
  /** Called before the last tick of each call, which is the one that a view blends from. */
  beforeLast: (() => void) | undefined;
  /** Called with the sim's copy of the session, just before it is committed. */
  beforeCommit: ((session: unknown) => void) | undefined;
  readonly port: TickerPort;
  readonly #flow: FlowApi;
  readonly #model: Model;
  readonly #readOnly = createReadOnly();
  #present: World | undefined;
  #run: SimRun | undefined;
  #ticking = false;
  #thrown: { readonly error: unknown } | undefined;
  #uncommitted = 0;

  constructor(flow: FlowApi, model: Model) {
    this.port = flow.attach(this);
    this.#flow = flow;
    this.#model = model;
  }

  /** The run that holds the ticks made since the last commit, if there are any. */
  get uncommittedRun(): SimRun | undefined {
    return this.#run;
  }

  /**
   * It is a new object after each tick, so that the gate doesn't reuse the verdicts that it cached for the last one.
   */
  get present(): World | undefined {
    const run = this.#run;
    // The commit checks that the session is JSON.
    this.#present ??= run && { ...run.base, session: this.#readOnly(run.session as World["session"]) };
    return this.#present;
  }

  /** Drops the uncommitted ticks, because another rest point has taken the place of theirs. */
  drop(): void {
    this.#run?.close();
    this.#run = this.#thrown = this.#present = undefined;
    this.#uncommitted = 0;
  }

  tick(count: number, input: Actions | undefined): number {
    checkTicks(count);
    const actions = sortedActions(input);
    const { port } = this;
    if (this.#uncommitted + count > MAX_TICKS) port.commitTicks();
    const { at } = this.#flow;
    if (!at?.def.sim || !port.open || this.#ticking || count === 0) return 0;
    this.#run ??= new SimRun(at, this.#model.world);
    const run = this.#run;
    const firstTick = run.tick;
    run.hints = [];
    this.#ticking = true;
    try {
      if (count > 1 && this.beforeLast) run.advance(actions, count - 1);
      if (run.posts.length === 0) this.beforeLast?.();
      run.advance(actions, count - (run.tick - firstTick));
    } catch (error) {
      this.#thrown = { error };
    }
    this.#ticking = false;
    this.#present = undefined;
    const ran = run.tick - firstTick + (this.#thrown ? 1 : 0);
    const hints = this.#thrown ? undefined : run.hints;
    this.#uncommitted += ran;
    if (hints?.length) port.release(hints);
    if (this.#thrown || run.posts.length > 0) port.commitTicks();
    return ran;
  }

  take(now: number): Job | undefined {
    const run = this.#run;
    const thrown = this.#thrown;
    const { at } = this.#flow;
    if (!run || !at || this.#ticking) return undefined;
    this.#run = undefined;
    this.drop();
    return commitJob(at, run, now, () => {
      this.beforeCommit?.(run.session);
      if (thrown) throw thrown.error;
    });
  }

  replay({ payload, now }: Step): Job | string {
    const { at } = this.#flow;
    if (!at?.def.sim) return "the game now has no sim there.";
    const log = payload as InputLog; // Checked on the next line.
    if (!isInputLog(log) || log.reduce((sum, [ticks]) => sum + ticks, 0) > MAX_TICKS)
      return "its input log is malformed.";
    return ticksJob(log, now, (world) => rerun(at, world, log, now));
  }
}
