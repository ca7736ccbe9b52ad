// Plays a run's inputs on the real rules, from its ticket's start. A server judges with it, and a reload resumes.
import { beginStepping, replayIo, type Step, type Stepper, type TransitionIo } from "../../plugins/flow";
import type { SaveStorage } from "../../plugins/model";
import type { Definition } from "../app/definition";
import { launch } from "../app/launch";
import type { ScoreRules } from "../app/scores";
import type { App, StartOptions } from "../app/types";
import { nextMoment, type Posted, timeoutIn } from "../core/graph";
import { inputOf, intentOf, Tally } from "./tally";
import { type RunInput, type RunRefusal, refused, type Ticket } from "./wire";

/** A game that has `scores`. */
export type Scored = Definition & { readonly scores: ScoreRules };

/** How many milliseconds a sim may be ahead of the clock, or go on past a timer whose alarm is late. */
const LEEWAY = 1000;

/** The options with which every app of a run starts. */
export function startOf({ seed, start }: Ticket): StartOptions {
  return { seed, zone: 0, ...start } as StartOptions; // The game's own `start` made the keys.
}

/** One replay under way. */
class Rerun {
  readonly #app: App;
  readonly #stepper: Stepper;
  readonly #rules: ScoreRules;
  readonly #began: number;
  readonly #tally: Tally;
  /** The milliseconds that the ticks so far stand for. */
  #ticked = 0;

  constructor(app: App, rules: ScoreRules, ticket: Ticket, tally: Tally) {
    this.#app = app;
    this.#stepper = beginStepping(app);
    this.#rules = rules;
    this.#began = ticket.began;
    this.#tally = tally;
  }

  /** Plays the next input, unless it is refused. */
  async take(input: RunInput): Promise<RunRefusal | undefined> {
    if (this.#tally.end) return refused("edited", "the run was over already.");
    if (!this.#isInOrder(input)) return refused("time", "its time runs backwards.");
    this.#reach(input.now);
    return input.kind === "post" ? this.#post(input) : this.#move(input);
  }

  #isInOrder({ kind, now, times = [] }: RunInput): boolean {
    const { inputs, now: latest } = this.#tally;
    // A post that came in mid-transition is listed after that transition.
    const since = kind === "post" ? (inputs.at(-1)?.now ?? latest) : latest;
    return [since, now, ...times].every((moment, i, all) => moment >= (all[i - 1] ?? moment));
  }

  #reach(moment: number): void {
    const { clock } = this.#app;
    if (moment > clock.now()) clock.advance(moment - clock.now());
  }

  #post(input: RunInput): RunRefusal | undefined {
    const { now, name = "", payload, once } = input;
    if (!this.#rules.trust?.posts?.includes(name))
      return refused("untrusted", `this game takes no event "${name.slice(0, 40)}" on a player's word.`);
    if (once !== undefined && this.#app.model.world.once?.includes(once))
      return refused("edited", "that event has come already.");
    const post = {
      at: now,
      type: name,
      ...(payload !== undefined && { payload }),
      ...(once !== undefined && { once }),
    };
    this.#stepper.post(post as Posted); // It has been JSON.
    this.#tally.add(input);
    return undefined;
  }

  async #move(input: RunInput): Promise<RunRefusal | undefined> {
    const { model, time } = this.#app;
    const stepper = this.#stepper;
    const { kind, now } = input;
    const step = { ...input, name: input.name, payload: input.payload, patches: [] } satisfies Step;
    // A recording can't dodge a timer or an event by leaving it out.
    if (intentOf(input) !== undefined && stepper.due(now)) return refused("edited", "an event was due before it.");
    if (kind === "timeout" && !this.#mayPause(input)) return refused("edited", "no timeout could be changed so.");
    const prepared = stepper.prepare(step);
    if (!prepared || !this.#isWhatItSays(input, prepared.step))
      return refused("edited", "the rules don't allow it there.");
    if (kind === "ticks" && !this.#fitsTicks(input)) return refused("time", "it has more ticks than time for them.");

    const recorded = replayIo(input, now, (run) => time.real.after(0, run));
    let untrusted: string | undefined;
    const ask: TransitionIo["ask"] = (effect, signal) => {
      if (!this.#rules.trust?.effects?.includes(effect.kind)) untrusted ??= effect.kind;
      return recorded.ask(effect, signal);
    };
    await prepared.play({ now: recorded.now, ask });
    if (untrusted) return refused("untrusted", `this game takes no result of "${untrusted}" on a player's word.`);
    this.#tally.add(input, model.world);
    this.#reach(this.#tally.now);
    stepper.due(now); // As in live play, an undo is over once no event is left to take again.
    return undefined;
  }

  /** `prepare` is lenient: it plays any intent under the kind `undo`, and takes a `keep` anywhere. */
  #isWhatItSays({ kind, name, now }: RunInput, played: Step): boolean {
    if (kind === "keep") return this.#stepper.due(now)?.kind === kind;
    return played.kind === kind && (kind !== "answer" || played.name === name);
  }

  #mayPause({ payload: since, now }: RunInput): boolean {
    const { world } = this.#app.model;
    if (since === undefined) return world.position.left !== undefined;
    return typeof since === "number" && since >= this.#tally.now && since <= now && timeoutIn(world) !== undefined;
  }

  /** Counts a step's ticks, and says whether there was time for them before the next event. */
  #fitsTicks({ payload, now }: RunInput): boolean {
    const { flow, model } = this.#app;
    const { at } = flow;
    if (!at?.def.sim) return false;
    const ticks = (payload as [number][]).reduce((sum, [count]) => sum + count, 0); // `prepare` has checked the log.
    this.#ticked += (ticks * 1000) / at.def.sim.rate;
    // A sim stops as soon as it has posted.
    if (model.world.inbox.some(({ type }) => at.events.has(type))) return false;
    return this.#ticked <= Math.min(now, nextMoment(at, model.world)) - this.#began + LEEWAY;
  }
}

/** Gives the tally of the inputs, or the refusal of the first that can't be so. `storage` gets the save at their end. */
export async function rerun(
  game: Scored,
  ticket: Ticket,
  inputs: readonly RunInput[],
  storage?: SaveStorage,
): Promise<Tally | RunRefusal> {
  const tally = new Tally(game.scores, ticket);
  let refusal: RunRefusal | undefined;
  async function begin(app: App): Promise<void> {
    const replay = new Rerun(app, game.scores, ticket, tally);
    for (const [index, input] of inputs.entries()) {
      const problem = await replay.take(inputOf(input));
      if (!problem) continue;
      refusal = refused(problem.reason, `Step ${index + 1} of the recording is refused: ${problem.message}`);
      return;
    }
  }
  const app = await launch(game, { ...startOf(ticket), now: ticket.began, ...(storage && { storage }) }, { begin });
  await app.stop();
  return refusal ?? tally;
}
