// Undo and redo, as an observer of the runner.
import { equalJson, type Json } from "../../../src/core/data";
import {
  type Due,
  dateAt,
  fitPosition,
  type Posted,
  type Refusal,
  refusalForPlayer,
  reopenPosition,
  restartTimeout,
  type World,
} from "../../../src/core/graph";
import type { Log } from "../../../src/core/kernel";
import type { Model } from "../../model";
import { createStep, type Job } from "../job";
import type { Finished, Observer } from "../observer";
import { History, type HistoryState, NO_HISTORY, type UndoOptions } from "./history";
import { type FitWorld, type HistoryLimits, historyStorer, loadHistory, type StoredHistory } from "./stored-history";

/**
 * An undo delivers again the events that were taken after the undone answer. They must not count twice in the kept
 * keys, so a `keep` step restores those keys afterwards.
 */
interface Redelivery {
  /** The time of the undo. */
  readonly now: number;
  /** A world with the values that the kept keys must end up with. */
  kept: World;
  /** The events that were pending at the undo, and so are new and not redelivered: a count for the JSON of each. */
  readonly pending: Map<string, number>;
}

/** A save holds the newest steps that fit in this, which is some 300 kB of each stack at most. */
const SAVE_LIMITS: HistoryLimits = { points: 1000, weight: 40_000, posts: 200 };

function tally(counts: Map<string, number>, events: readonly Posted[]): Map<string, number> {
  for (const text of events.map((event) => JSON.stringify(event))) counts.set(text, (counts.get(text) ?? 0) + 1);
  return counts;
}

/** The undo of one app. */
export class Undo implements Observer {
  readonly #history: History;
  readonly #model: Model;
  readonly #log: Log;
  #redelivery: Redelivery | undefined;
  /** The inbox as of the last post or job that the history noted. It is `undefined` until the game has begun. */
  #inbox: World["inbox"] | undefined;

  constructor(model: Model, options: UndoOptions, log: Log) {
    this.#model = model;
    this.#log = log;
    this.#history = new History(options);
    const store = historyStorer(SAVE_LIMITS);
    model.saveUndo(() => {
      if (!this.#inbox) return model.openedUndo;
      // A post in mid-transition is saved before the history notes it. An undo after a crash would lose that post, so
      // no history is saved until then.
      const state = this.#inbox === model.world.inbox ? this.state : undefined;
      return state && (store(state, model.world) as unknown as Json); // Its patches are JSON.
    });
  }

  /** The history, for the start of a recording. It is `undefined` while events are being delivered again. */
  get state(): HistoryState | undefined {
    return this.#redelivery ? undefined : this.#history.state;
  }

  begin(history: HistoryState | undefined): void {
    this.#history.state = history ?? this.#loadSaved();
    this.#redelivery = undefined;
    this.#inbox = this.#model.world.inbox;
  }

  jobFor(intent: string, now: number): Job | Refusal | undefined {
    if (intent !== "undo" && intent !== "redo") return undefined;
    const history = this.#history;
    if (!history.can(intent)) return refusalForPlayer(`There is nothing to ${intent}.`);
    const go = (present: World): World => {
      const { timers, inbox } = present;
      if (history.keeps) this.#redelivery = { now, kept: present, pending: tally(new Map(), [...timers, ...inbox]) };
      const { graph } = this.#model.game;
      const world = history.go(intent, present);
      return graph.timeouts ? restartTimeout(graph, world, now) : world;
    };
    return { step: createStep(intent, now), input: go };
  }

  jobBefore(due: Due | undefined, now: number): Job | undefined {
    const redelivery = this.#redelivery;
    if (!redelivery) return undefined;
    const { world } = this.#model;
    if (due && this.#isRedelivered(redelivery, due, world)) return undefined;
    const keep = (present: World): World => this.#history.withKept(present, redelivery.kept);
    if (keep(world) !== world) return { step: createStep("keep", now), input: keep };
    if (!due || due.event.at > redelivery.now) this.#redelivery = undefined;
    return undefined;
  }

  finished({ step, from, result }: Finished): void {
    const redelivery = this.#redelivery;
    const { due, failure, world } = result;
    this.#inbox = this.#model.world.inbox;
    if (redelivery && due && !this.#isRedelivered(redelivery, due, from)) redelivery.kept = world;
    // An event that was set aside must not be taken again.
    if (result.endsUndo || (failure && due)) this.#history.state = NO_HISTORY;
    // An effect with a result may have reached a server, so the event that ran it must not run it again.
    else if (due && !step.redeliverable && step.results?.some(({ unhandled }) => !unhandled))
      this.#history.dropRedelivering(due.event.at);
    else if (step.kind === "answer" && !step.bot && (!failure || result.recovered))
      this.#history.answered(from, world, step.patches[0]?.path);
  }

  posted(post: Posted): void {
    if (this.#redelivery) tally(this.#redelivery.pending, [post]);
    this.#history.posted(post);
    this.#inbox = this.#model.world.inbox;
  }

  #loadSaved(): HistoryState {
    const { openedUndo, world, game, moment } = this.#model;
    const date = dateAt(moment.device, undefined);
    // An update may have removed or changed a rest node that the player had left.
    const fit: FitWorld = (earlier) => {
      const { player, session, position: stored } = earlier;
      const fitted = fitPosition(game.graph, stored);
      const position = fitted && reopenPosition(game.graph, fitted, { player, session, now: moment.game, date });
      if (!position || typeof position === "string") return undefined;
      return equalJson(position, stored, true) ? earlier : { ...earlier, position };
    };
    try {
      return openedUndo ? loadHistory(openedUndo as unknown as StoredHistory, world, fit) : NO_HISTORY;
    } catch (error) {
      this.#log.warn("flow:undo-unreadable", { error }); // The game can go on with no history.
      return NO_HISTORY;
    }
  }

  /** Whether the undo brought this event back to `world`, so that its change to the kept keys has been counted. */
  #isRedelivered({ now, pending }: Redelivery, { event, timer }: Due, world: World): boolean {
    if (event.at > now) return false;
    const text = JSON.stringify(timer ?? event);
    const count = pending.get(text) ?? 0;
    if (count === 0 || timer) return count === 0;
    // Of identical posts, those that were brought back come first.
    return world.inbox.filter((each) => each.at === event.at && JSON.stringify(each) === text).length > count;
  }
}
