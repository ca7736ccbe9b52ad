// Finds answers that open with time alone. A search waits only for timers, so it would miss them.
import { listAnswers, type RuleState, toAnswer } from "../core/graph";
import type { Situation } from "./engine";

const NONE: readonly string[] = [];
/** About 35 years. */
const FURTHEST = 2 ** 40;

/** Notices when a rule reads `now`, so that only such rules pay for a look ahead. */
export class TimedRules {
  readonly #seen = { now: 0, read: false };
  readonly #state = this.#createState();

  /** What the rules read in this situation. It serves until the next call. */
  watch({ world, now }: Situation): RuleState {
    const state = this.#state;
    state.player = world.player;
    state.session = world.session;
    state.input = world.position.input;
    this.#seen.now = now;
    this.#seen.read = false;
    return state;
  }

  /** Whether a rule has read `now` in the situation last watched. */
  get readTime(): boolean {
    return this.#seen.read;
  }

  /** The intents of the situation last watched that gain an answer before its next timer. */
  opensLater({ at, world, now }: Situation): readonly string[] {
    if (!this.readTime) return NONE;
    const listAt = (time: number) => listAnswers(at, world, time, () => {}).map(toAnswer);
    const known = new Set(listAt(now).map((answer) => JSON.stringify(answer)));
    const last = (world.timers.after(now)?.at ?? now + FURTHEST) - 1;
    const intents = new Set<string>();
    for (let ms = 1, time = now; time < last; ms *= 2) {
      time = Math.min(now + ms, last);
      for (const answer of listAt(time)) if (!known.has(JSON.stringify(answer))) intents.add(answer.intent);
    }
    return [...intents];
  }

  #createState(): { player: unknown; session: unknown; input: unknown; readonly now: number } {
    const seen = this.#seen;
    return {
      player: undefined,
      session: undefined,
      input: undefined,
      get now() {
        seen.read = true;
        return seen.now;
      },
    };
  }
}
