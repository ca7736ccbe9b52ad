// Keeps the undo history and the recording in step with what the runner does.
import type { Changes } from "../../src/core/data";
import type { Due, Posted, World } from "../../src/core/graph";
import type { Model } from "../model";
import { History, type HistoryState, NO_HISTORY, type UndoOptions } from "./history";
import { createStep, type Job, type Step } from "./job";
import { Recorder } from "./recorder";
import type { Ending } from "./transitions";

/** About how many values `data` holds. */
function sizeOf(data: object): number {
  return JSON.stringify(data).length >> 4;
}

/** The past of one app. */
export class Journal {
  readonly history: History | undefined;
  recorder: Recorder;
  /** After an undo whose events are being taken again: the time of the undo, and a world with the kept keys and the events that had yet to be taken. */
  owed: { readonly world: World; readonly now: number } | undefined;
  readonly #model: Model;
  /** Posts made in mid-transition. They count as made just after it, where a replay makes them. */
  #late: Posted[] = [];

  constructor(model: Model, undo: UndoOptions | undefined) {
    this.#model = model;
    this.history = undo && new History(undo);
    this.recorder = new Recorder(model.world, NO_HISTORY, 0);
  }

  /** Forgets everything, and begins at the model's rest point. */
  restart(now: number, history: HistoryState = NO_HISTORY): void {
    if (this.history) this.history.state = history;
    this.recorder = new Recorder(this.#model.world, history, now);
    this.owed = undefined;
    this.#late = [];
  }

  /** Notes a post that the model already holds. */
  posted(post: Posted, midTransition: boolean): void {
    this.#late.push(post);
    if (!midTransition) this.#reach(post.at);
  }

  /** Whether an undo has brought this event back, so that its change to the kept keys has been counted already. */
  isAgain({ event, timer, world }: Due): boolean {
    const { owed } = this;
    if (!owed || event.at > owed.now) return false;
    if (timer) return owed.world.timers.count(timer) === 0;
    const { inbox } = owed.world;
    return !inbox.has(event) || world.inbox.count(event) >= inbox.count(event);
  }

  /** Notes a transition that has ended. */
  ended({ step, world, due }: Job, { arrival, failure, changes }: Ending): void {
    const { history, owed } = this;
    if (owed && due && !this.isAgain(due))
      this.owed = { ...owed, world: { ...owed.world, player: this.#model.world.player } };
    // An event that was set aside must not be taken again.
    if (history && (arrival?.endsUndo || (failure && due))) history.state = NO_HISTORY;
    else if (arrival && step.kind === "answer" && step.seat === undefined)
      history?.answered(world, arrival.world, changes[0]?.patches[0]?.path);
    this.add(step, changes);
  }

  /** Carries out an `undo`, a `redo`, or the `keep` that follows one. */
  travel(step: Step): void {
    const history = this.history as History; // The gate has no undo without one.
    const present = this.#model.world;
    const { owed } = this;
    // No reel begins while kept keys are owed, so a long run of undo and redo has its chance here.
    if (!owed) this.#reach(step.now);
    const world =
      step.kind === "undo" || step.kind === "redo"
        ? history.go(step.kind, present)
        : history.withKept(present, owed?.world ?? present);
    if (step.kind !== "keep" && history.keeps) this.owed = { world: present, now: step.now };
    this.add(step, [this.#model.rest(world)]);
  }

  /** Records a step with its changes. */
  add(step: Step, changes: readonly Changes[]): void {
    let size = step.results ? sizeOf(step.results) : 0;
    for (const each of changes) {
      step.patches = step.patches.length === 0 ? each.patches : step.patches.concat(each.patches);
      size += each.size + each.patches.length;
    }
    this.recorder.add(step, size);
    this.#reach(step.now);
  }

  #reach(now: number): void {
    if (this.#late.length > 0) {
      for (const post of this.#late.splice(0)) {
        const { owed } = this;
        if (owed) this.owed = { ...owed, world: { ...owed.world, inbox: owed.world.inbox.with([post]) } };
        this.history?.posted(post);
        this.recorder.add(createStep("post", post.at, post.type, post.payload), sizeOf(post));
      }
    }
    this.recorder.end = this.#model.world;
    if (this.recorder.full && !this.owed) this.recorder.turn(this.history?.state ?? NO_HISTORY, now);
  }
}
