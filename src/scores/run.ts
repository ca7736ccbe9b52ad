// A run on the player's device. Its inputs are all that is kept, and its state is worked out from them.
import { flowPlugin, observeFlow, type Step } from "../../plugins/flow";
import { memoryStorage } from "../../plugins/model";
import type { RunFacts } from "../app/scores";
import type { StartOptions } from "../app/types";
import { copyJson } from "../core/data";
import type { World } from "../core/graph";
import { type AnyPlugin, createPlugin } from "../core/kernel";
import type { KeptRun, RunWriter } from "./kept-runs";
import { rerun, type Scored, startOf } from "./rerun";
import { inputOf, Tally } from "./tally";
import type { RunInput, RunRecording, RunVerdict } from "./wire";

/** `kept`: it is over, and waits for the server. `judged`: it has a verdict. `stale`: it goes on in another tab. */
export type RunStatus = "playing" | "sending" | "kept" | "judged" | "stale";

/** One try at a day's game. */
export interface Run extends RunFacts {
  readonly day: number;
  /** Start the game with these, once: `game.screen(run.options)`. The player's own save is not touched. */
  readonly options: Pick<StartOptions, "seed" | "now" | "zone" | "storage"> & {
    readonly plugins: readonly AnyPlugin[];
  };
  readonly status: RunStatus;
  /** What this device makes of it, once it is over. Only the verdict's score is ranked. */
  readonly score: number | undefined;
  readonly verdict: RunVerdict | undefined;
  /** What is sent, once it is over. */
  recording(): RunRecording | undefined;
}

/** What a run is given of the outside. */
export interface RunSetup {
  readonly game: Scored;
  readonly write: RunWriter;
  /** Milliseconds that only ever go forward. */
  ticks(): number;
  changed(): void;
  /** It is over, and as far as possible it has been kept. */
  ended(): void;
}

/** The recording of a kept run, if that is over. */
export function recordingOf(game: string, { ticket, version, inputs, end }: KeptRun): RunRecording | undefined {
  return end && { game, version, day: ticket.day, ticket: ticket.id, inputs, checksum: end.checksum };
}

/** A run, with what its client may change. */
export class LiveRun implements Run {
  readonly day: number;
  readonly options: Run["options"];
  readonly count: Run["count"];
  status: RunStatus = "playing";
  verdict: RunVerdict | undefined;
  readonly #setup: RunSetup;
  readonly #kept: KeptRun;
  readonly #tally: Tally;

  /** Goes on from a kept run. It gives nothing if the rules no longer take its inputs, or they end it. */
  static async from(kept: KeptRun, setup: RunSetup): Promise<LiveRun | undefined> {
    const { ticket, inputs } = kept;
    const storage = memoryStorage();
    const tally =
      inputs.length > 0 ? await rerun(setup.game, ticket, inputs, storage) : new Tally(setup.game.scores, ticket);
    return "ok" in tally || tally.end ? undefined : new LiveRun(kept, setup, tally, storage);
  }

  private constructor(kept: KeptRun, setup: RunSetup, tally: Tally, storage: NonNullable<StartOptions["storage"]>) {
    this.#kept = kept;
    this.#setup = setup;
    this.#tally = tally;
    this.day = kept.ticket.day;
    this.count = tally.count;
    // The device's date is never read, so a wrong or changed one can't make an honest run claim too much time.
    const [from, since] = [tally.now, setup.ticks()];
    const now = (): number => from + Math.floor(setup.ticks() - since);
    this.options = { ...startOf(kept.ticket), storage, now, plugins: [this.#recorder()] };
  }

  get time(): number {
    return this.#tally.time;
  }

  get score(): number | undefined {
    return this.#tally.end?.score;
  }

  /** As it would be read back from the storage. */
  get kept(): KeptRun {
    return { ...this.#kept, inputs: this.#tally.inputs, end: this.#tally.end };
  }

  recording(): RunRecording | undefined {
    return recordingOf(this.#setup.game.id, this.kept);
  }

  /** Its name also keeps the app out of the cloud: see `cloudPlugins`. */
  #recorder(): AnyPlugin {
    return createPlugin("~run", {
      depends: [flowPlugin],
      start: ({ require, log }) => {
        const add = (step: RunInput | Step, world?: World): void => {
          try {
            this.#add(inputOf(step), world, (error) => log.warn("scores:run-unsaved", { error }));
          } catch (error) {
            log.error("scores:score-failed", { error }); // An observer that threw would stop the game.
          }
        };
        observeFlow(require(flowPlugin), {
          finished: ({ step, world }) => add(step, world),
          posted: ({ at, type, payload, once }) => add({ kind: "post", now: at, name: type, payload, once }),
        });
      },
    });
  }

  #add(given: RunInput, world: World | undefined, unsaved: (error: unknown) => void): void {
    if (this.status !== "playing") return;
    const input = copyJson(given) as RunInput; // A copy has the same shape.
    this.#tally.add(input, world);
    const { end } = this.#tally;
    const written = this.#setup.write(input, end).catch(unsaved);
    if (end) {
      this.status = "sending";
      void written.then(this.#setup.ended);
    }
    this.#setup.changed();
  }
}
