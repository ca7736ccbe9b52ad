// Catches a body that changes a module's constant, as in `player.deck = DECK; player.deck.pop()`. That makes the first
// play differ from all later ones, and a check that starts afterwards would see no difference. So we remember the
// transition that first put each outside object into the state. If the same object is put in again, it is a constant,
// and a proof plays that first transition a second time to compare the results.
import type { Input } from "./input";
import type { Calendar } from "./time/date";
import type { World } from "./world";

/** A transition as it was first played. */
export interface FirstPlay {
  /** The path of the node that put the object into the state. */
  readonly node: string;
  readonly from: World;
  readonly input: Exclude<Input, { kind: "answer" }>;
  readonly calendar: Calendar | undefined;
  readonly to: World;
}

/** Bounds memory: a bot that guesses at hidden state can insert its own objects twice, any number of times. */
const MAX_KEPT = 1000;

/** The transitions that a proof must play again. They belong to the graph, since a constant outlives any one app. */
export class FirstPlays {
  /** The first plays that put a constant into the state. */
  readonly plays = new Set<FirstPlay>();
  /** How two plays were found to differ, if they have been. */
  difference: string | undefined;
  readonly #firsts = new WeakMap<object, FirstPlay>();

  /** Notes the objects that `play` put into the state for the first time. */
  noteInserted(objects: readonly object[], play: FirstPlay): void {
    for (const object of objects) this.#firsts.set(object, play);
  }

  noteInsertedAgain(object: object): void {
    const play = this.#firsts.get(object);
    if (play && this.plays.size < MAX_KEPT) this.plays.add(play);
  }
}
