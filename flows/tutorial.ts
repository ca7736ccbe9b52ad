import { exit, type State, type StateTypes, type } from "restpoint";
import { refuseProblems } from "./problems";
import { apply, type Change, type Changing, type Condition, holds } from "./rules";

/** The names of the steps that a player has been shown or has skipped. */
export interface TutorialProgress {
  seen: string[];
}

/** The progress of a new player, for the initial state. */
export function createTutorial(): TutorialProgress {
  return { seen: [] };
}

/** One thing to teach. */
export interface TutorialStep<S extends StateTypes> {
  readonly title: string;
  readonly text: string;
  /** A CSS selector for what the view should point out. */
  readonly target?: string;
  /** Until this holds, the step waits for a later visit. */
  readonly when?: Condition<S>;
  /** Runs as the step is shown, and never if it is skipped. */
  readonly run?: Change<S>;
}

/** What `tutorialFlow` takes. */
export interface TutorialSpec<S extends StateTypes> {
  /** Where the player keeps a `createTutorial()`. */
  readonly progress: (player: S["player"]) => TutorialProgress;
  /** By name, in order. */
  readonly steps: Readonly<Record<string, TutorialStep<S>>>;
}

/** The step at which a tutorial rests. */
export interface Lesson {
  readonly name: string;
  readonly title: string;
  readonly text: string;
  readonly target: string | null;
  /** How many steps have been seen, with this one, and how many there are. */
  readonly number: number;
  readonly total: number;
}

/** Shows each step that applies and hasn't been seen, resting at `step`, and exits with `done`. */
export function tutorialFlow<S extends StateTypes>(state: State<S>, id: string, spec: NoInfer<TutorialSpec<S>>) {
  const steps = Object.entries(spec.steps);
  refuseProblems(`The tutorial "${id}"`, [steps.length === 0 && "It has no steps."]);

  function unseen({ player }: Changing<S>): typeof steps {
    const seen = new Set(spec.progress(player).seen);
    return steps.filter(([name]) => !seen.has(name));
  }

  const find = state.defineNode({
    outcomes: { show: type<Lesson>(), none: type() },
    run: (context) => {
      const left = unseen(context);
      const due = left.find(([, { when }]) => holds(when, context));
      if (!due) return context.out.none();
      const [name, { title, text, target = null, run }] = due;
      spec.progress(context.player).seen.push(name);
      apply(run, context);
      const total = steps.length;
      return context.out.show({ name, title, text, target, number: total - left.length + 1, total });
    },
  });
  const step = state.defineNode({ rest: true, input: type<Lesson>(), outcomes: { next: type(), skip: type() } });
  const dismiss = state.defineNode({
    outcomes: { done: type() },
    run: (context) => {
      spec.progress(context.player).seen.push(...unseen(context).map(([name]) => name));
      return context.out.done();
    },
  });
  return state.defineFlow(id, {
    outcomes: { done: type() },
    nodes: { find, step, dismiss },
    start: "find",
    edges: {
      find: { show: "step", none: exit("done") },
      step: { next: "find", skip: "dismiss" },
      dismiss: { done: exit("done") },
    },
  });
}
