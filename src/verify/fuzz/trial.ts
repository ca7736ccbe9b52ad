// One run of a fuzzer: a real app, the acts done to it, and the first thing that goes wrong.
import type { FlowError, Handlers, Recording, RouteStep } from "../../../plugins/flow";
import type { Model, SaveStorage } from "../../../plugins/model";
import type { Game } from "../../app/game";
import type { App } from "../../app/types";
import { createStream, equalJson, isFrozenWrite, messageOf, seedStream } from "../../core/data";
import { type Answer, Judge, toAnswer } from "../../core/graph";
import { type Budget, type LongWork, readClock } from "../budget";
import { matchOfSeed } from "../match-starts";
import { breach, type Invariant } from "../search/explore";
import { type CheckStart, copyOfSave, openingFailure, openOn, situationOf, stateOf } from "../start";
import { type Act, Chooser } from "./acts";

/** The options of all random play. */
export interface PlayOptions<G extends Game> extends CheckStart<G>, LongWork<"moves"> {
  /** How many games to play. Run n, from 0, has the seed `seed + n`. */
  readonly runs?: number;
  /** The most moves in one run. */
  readonly moves?: number;
  /** The actions that may be held during a sim's ticks. */
  readonly actions?: readonly string[];
  readonly invariant?: Invariant<G>;
  /** For the command line: it is told of a node that fails for want of a stand-in, which is then no fault. */
  readonly "~noStandIn"?: (kind: string) => void;
}

/** What went wrong. */
export interface Fault {
  readonly kind: "invariant" | "node" | "rule" | "refusal" | "reload" | "hang" | "shared";
  readonly message: string;
}

/** A move that the time limit cuts off after this many milliseconds is taken to hang. */
const HANG = 1000;

/** Random play tries so many acts on a match that is over. */
const AFTER_RESULT = 8;

const NO_HANDLER = /Effect "(.*?)" has a result but no handler/;

/** Live play commits at other moments than a test does, so the two would split such an object differently. */
function sharedFault({ log }: App): Fault | undefined {
  const entry = log.trace().find(({ event }) => event === "sim:shared-object");
  if (!entry) return undefined;
  const { at, advice } = entry.data as { at: string; advice: string }; // As the sim plugin logs it.
  return { kind: "shared", message: `The object at ${at} is in two places of a sim's session. ${advice}` };
}

function nodeFault({ path, error }: FlowError): Fault {
  return { kind: "node", message: `Node "${path}" failed: ${messageOf(error)}` };
}

/** One game, played until its first fault. */
export class Trial<G extends Game> {
  readonly acts: Act[] = [];
  /** The acts that `app.walk` can play. */
  readonly route: RouteStep[] = [];
  fault: Fault | undefined;
  /** Called with each app's recording, as that app is about to stop. */
  onRecording: ((recording: Recording) => void) | undefined;
  /** Asked before each act, with the number of those done. The run ends if it says no. */
  goesOn: ((model: Model, done: number) => boolean) | undefined;
  readonly #game: G;
  readonly #options: PlayOptions<G>;
  readonly #budget: Budget;
  #storage!: SaveStorage;
  #app!: App;
  #legal: Answer[] = [];
  #failure: FlowError | undefined;
  #failing = false;
  #madeToFail = false;
  #over = false;

  constructor(game: G, options: PlayOptions<G>, budget: Budget) {
    this.#game = game;
    this.#options = { ...options, ...matchOfSeed(game, options.seed ?? 0, options) };
    this.#budget = budget;
  }

  /** Plays these acts, or so many random ones, and returns the last app's recording. `done` is the count of moves before. */
  async play(acts: readonly Act[] | number, done: number): Promise<Recording | undefined> {
    const budget = this.#budget;
    const { seed = 0, actions = [] } = this.#options;
    this.#storage = await copyOfSave(this.#game, this.#options);
    await this.#inTime(this.#open(this.#options));
    if (!this.#app) return undefined;
    try {
      const random = createStream(seedStream(seed, "fuzz"));
      const chooser = new Chooser(random, actions, this.#game["~definition"].undo !== undefined);
      const count = typeof acts === "number" ? acts : acts.length;
      let afterResult = 0;
      this.fault ??= this.#inspect();
      for (let index = 0; index < count && !this.fault && !this.#over; index++) {
        await budget.tick(done + index);
        if (typeof acts === "number" && done + index >= budget.maxCount)
          budget.reason ??= `it reached the limit of ${budget.maxCount} moves`;
        if (budget.reason || this.goesOn?.(this.#app.model, index) === false) break;
        afterResult = this.#app.model.world.result === undefined ? 0 : afterResult + 1;
        if (typeof acts === "number" && afterResult > AFTER_RESULT) break;
        const act = typeof acts === "number" ? chooser.next(this.#app, this.#legal) : (acts[index] as Act);
        this.acts.push(act);
        await this.#inTime("reload" in act ? this.#reload() : this.#take(act));
        if (!this.#over) this.fault ??= this.#inspect();
      }
      return this.#record();
    } finally {
      await this.#app.stop();
    }
  }

  #record(): Recording {
    const recording = this.#app.recording();
    this.onRecording?.(recording);
    return recording;
  }

  async #inTime(work: Promise<Fault | undefined>): Promise<void> {
    const began = readClock();
    const ended = await this.#budget.race(work.then((fault) => ({ fault })));
    this.fault = ended?.fault;
    if (ended) return;
    this.#over = true;
    if (this.#options.signal?.aborted || readClock() - began < HANG) return;
    const where = this.#app ? `Node "${this.#app.state.path}"` : "The game's opening";
    this.fault = { kind: "hang", message: `${where} was still running when ${this.#budget.reason}.` };
  }

  async #open(start: CheckStart<G>): Promise<Fault | undefined> {
    const fail = async (): Promise<never> => {
      this.#madeToFail = true;
      throw new Error("The fuzzer made this effect fail.");
    };
    // A graph doesn't list its effects, so every kind must seem to have a handler while they fail.
    const effects = new Proxy<Handlers>(
      { ...start.effects },
      {
        get: (given, kind) => (this.#failing ? fail : Reflect.get(given, kind)),
        getOwnPropertyDescriptor: (given, kind) =>
          this.#failing ? { value: fail, configurable: true } : Reflect.getOwnPropertyDescriptor(given, kind),
      },
    );
    const app = await openOn(this.#game, { ...start, effects }, this.#storage);
    this.#app = app;
    app.on("flow:error", (entry) => {
      if (!entry.retry) this.#failure ??= entry;
    });
    const failure = openingFailure(app);
    // An opening that reaches no rest node leaves nothing to play on from.
    return failure && (app.flow.halted ? nodeFault(failure) : this.#faultOf(failure));
  }

  async #reload(): Promise<Fault | undefined> {
    const old = this.#app;
    const hash = old.hash();
    const retries = old.model.setAside.length > 0;
    const { from: _, ...start } = this.#options;
    this.#record();
    await old.stop();
    let fault: Fault | undefined;
    try {
      fault = await this.#open({ ...start, now: old.model.moment.device });
    } catch (error) {
      return { kind: "reload", message: `The save doesn't open: ${messageOf(error)}` };
    }
    const [notice] = this.#app.model.store.status().notices;
    // An event that the fuzzer made fail is tried again as the save opens, which may well change the state.
    if (fault || retries || (!notice && this.#app.hash() === hash)) return fault;
    const what = this.#app.hash() === hash ? "found a fault in the save" : "changed the state";
    await this.#app.stop();
    this.#app = old; // Its recording leads up to the reload.
    return { kind: "reload", message: `A reload at "${old.state.path}" ${what}. ${notice?.message ?? ""}`.trim() };
  }

  async #take({ failEffects, ...step }: Exclude<Act, { reload: true }>): Promise<Fault | undefined> {
    const app = this.#app;
    const at = app.state.path;
    if ("ticks" in step && !situationOf(app).at.def.sim) return undefined;
    this.#failure = undefined;
    this.#madeToFail = false;
    this.#failing = failEffects === true;
    try {
      if ("intent" in step) {
        const hash = app.hash();
        const verdict = app.flow.gate.answer(step as never); // It is meant not to fit the game's types.
        if (!verdict.ok) return this.#refused(step, hash, verdict);
      }
      this.route.push({ at, ...step });
      await app.flow.walk("intent" in step ? [] : [step]);
    } catch (error) {
      if (!this.#failure) this.#failure = { path: at, error, retry: false, rolledBackTo: at };
    } finally {
      this.#failing = false;
    }
    this.#over = app.flow.halted !== undefined;
    return this.#failure && !this.#madeToFail ? this.#faultOf(this.#failure) : undefined;
  }

  #faultOf(failure: FlowError): Fault | undefined {
    const { "~noStandIn": tell } = this.#options;
    const [, kind] = NO_HANDLER.exec(messageOf(failure.error)) ?? [];
    if (!tell || kind === undefined) return nodeFault(failure);
    tell(kind);
    return undefined;
  }

  #refused(answer: Answer, hash: string, { message, error }: { message: string; error?: unknown }): Fault | undefined {
    const what = `"${answer.intent}" at "${this.#app.state.path}"`;
    if (this.#app.hash() !== hash) return { kind: "refusal", message: `Refusing ${what} changed the state.` };
    if (isFrozenWrite(error))
      return { kind: "refusal", message: `Refusing ${what} tried to change the state. ${message}` };
    if (!this.#legal.some((legal) => equalJson(legal, answer))) return undefined;
    return { kind: "rule", message: `The answer ${what} was listed as legal, and refused: ${message}` };
  }

  #inspect(): Fault | undefined {
    const situation = situationOf(this.#app);
    const { at, world, now } = situation;
    const message = breach(this.#options.invariant, stateOf<G>(situation));
    if (message) return { kind: "invariant", message };
    const shared = "sim" in this.#app && sharedFault(this.#app);
    if (shared) return shared;
    const judge = new Judge(at, world, now, this.#app.clock.calendar());
    try {
      judge.turn();
    } catch (error) {
      return { kind: "rule", message: `The \`seat\` of "${at.path}" threw: ${messageOf(error)}` };
    }
    let fault: Fault | undefined;
    this.#legal = judge
      .list((intent, thrown) => {
        if (thrown)
          fault ??= {
            kind: "rule",
            message: `The rule of "${intent}" at "${at.path}" threw: ${messageOf(thrown.error)}`,
          };
      })
      .map(toAnswer);
    return fault;
  }
}
