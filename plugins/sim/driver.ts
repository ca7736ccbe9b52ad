// Keeps the sim of the present rest node ticking ahead of the rest point, and hands its ticks to the runner.
import { createReadOnly, listOf } from "../../src/core/data";
import type { Input, NodePlace, TickResult, World } from "../../src/core/graph";
import { createStep, type FlowApi, type Job, type Step, type Ticker, type TickerPort } from "../flow";
import type { Model } from "../model";
import { type Actions, sortedActions } from "./actions";
import { checkTicks, type InputLog, MAX_TICKS, SimRun } from "./run";

type TicksInput = Input & { readonly kind: "ticks" };

const isLog = listOf((entry) => Array.isArray(entry) && Number.isInteger(entry[0]) && entry[0] > 0);

function finish(run: SimRun, now: number, first: () => void): TickResult {
  try {
    first();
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

/** The job that commits a run, and closes it. `first` runs inside the transition, which fails if it throws. */
export function commitJob(at: NodePlace, run: SimRun, now: number, first: () => void): ReturnType<typeof ticksJob> {
  let attempts = 0;
  // A retry starts over from the rest point, on the same input.
  return ticksJob(run.log, now, (world) => (attempts++ > 0 ? rerun(at, world, run.log, now) : finish(run, now, first)));
}

/** The ticks of one app. */
export class Driver implements Ticker {
  /** Called before the last tick of each call, which is the one that a view blends from. */
  beforeLast: (() => void) | undefined;
  /** Hears of each private copy as it is about to commit. */
  committing: ((session: unknown) => void) | undefined;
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

  /** The run that is ahead of the rest point, if ticks have been made since the last commit. */
  get ahead(): SimRun | undefined {
    return this.#run;
  }

  /** It is another object after each tick, so that nothing takes an earlier verdict on it for good. */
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
    if (this.#uncommitted + count > MAX_TICKS) port.settle();
    const { at } = this.#flow;
    if (!at?.def.sim || !port.open || this.#ticking || count === 0) return 0;
    this.#run ??= new SimRun(at, this.#model.world);
    const run = this.#run;
    const first = run.tick;
    run.hints = [];
    this.#ticking = true;
    try {
      if (count > 1 && this.beforeLast) run.advance(actions, count - 1);
      if (run.posts.length === 0) this.beforeLast?.();
      run.advance(actions, count - (run.tick - first));
    } catch (error) {
      this.#thrown = { error };
    }
    this.#ticking = false;
    this.#present = undefined;
    const ran = run.tick - first + (this.#thrown ? 1 : 0);
    const hints = this.#thrown ? undefined : run.hints;
    this.#uncommitted += ran;
    if (hints?.length) port.release(hints);
    if (this.#thrown || run.posts.length > 0) port.settle();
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
      this.committing?.(run.session);
      if (thrown) throw thrown.error;
    });
  }

  replay({ payload, now }: Step): Job | string {
    const { at } = this.#flow;
    if (!at?.def.sim) return "the game now has no sim there.";
    const log = payload as InputLog; // Checked on the next line.
    if (!isLog(log) || log.reduce((sum, [ticks]) => sum + ticks, 0) > MAX_TICKS) return "its input log is malformed.";
    return ticksJob(log, now, (world) => rerun(at, world, log, now));
  }
}
