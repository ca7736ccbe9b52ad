// The game of one room: its answers, its timers and its bots' turns, each as a step of its recording.
import {
  answerJob,
  createStep,
  extendTrail,
  type Passage,
  patchWorld,
  type Step,
  setAsideBy,
} from "../../plugins/flow";
import { commitJob } from "../../plugins/sim";
import { andThen, equalJson, freezeJson, type MaybePromise } from "../core/data";
import {
  type Accepted,
  type Advanced,
  type Answer,
  afterFailed,
  diffWorlds,
  findRest,
  type Input,
  Judge,
  type NodePlace,
  nextEvent,
  nextMoment,
  type PassedEdge,
  type Refusal,
  refusal,
  type World,
  withoutEvent,
} from "../core/graph";
import type { Passed } from "./audience";
import type { Hosted, Surroundings } from "./hosted";
import type { Fault } from "./inputs";
import type { Entry, Saved } from "./records";
import type { PendingRun } from "./ticks";
import { Transitions } from "./transition";

/** A transition that has changed the match, with its record. */
export interface Move extends Passed {
  readonly ok: true;
  readonly entry: Entry & { readonly step: Step };
}

/** What a rule or a node threw may quote a secret, so a client is told only that it did. */
export const FAILED = refusal("refused", "The game failed on that move, and nothing has changed.");

/** A match that has begun. */
export class Play {
  readonly saved: Saved;
  /** Rises whenever a new turn may have begun, so that a bot which is still thinking about the last one is stopped. */
  turnId = 0;
  /** The latest transitions, for the bots' memory. It is absent until a bot that remembers is in turn. */
  trail: readonly Passage[] | undefined;
  readonly #game: Hosted;
  readonly #transitions: Transitions;
  readonly #fault: (fault: Fault) => void;

  constructor(saved: Saved, game: Hosted, around: Surroundings, fault: (fault: Fault) => void) {
    this.saved = saved;
    this.#game = game;
    this.#transitions = new Transitions(game, around);
    this.#fault = fault;
    freezeJson([saved.world.player, saved.world.session, saved.world.position], "but long lists");
  }

  /** The rest node. There is none before the start, or after an update that lost the position and had no checkpoint. */
  get at(): NodePlace | undefined {
    return findRest(this.#game.info.graph, this.saved.world.position);
  }

  /** When the game's next timer or posted event is due. */
  get wakeAt(): number {
    const { at, saved } = this;
    if (!at) return 0;
    return saved.world.inbox.length > 0 && nextEvent(at, saved.world, -Infinity) ? 0 : nextMoment(at, saved.world);
  }

  /** The seats that the rest node waits for. At a node that any seat may answer, there are none. */
  turn(now: number): readonly string[] {
    try {
      return this.judge(now)?.turn() ?? [];
    } catch {
      return []; // It is reported when somebody answers.
    }
  }

  judge(now: number): Judge | undefined {
    const { at } = this;
    return at && new Judge(at, this.saved.world, now);
  }

  /** Judges an answer and plays it. */
  answer(answer: Answer, now: number): MaybePromise<Move | Refusal> {
    const verdict = this.judge(now)?.verdict(answer) ?? FAILED;
    if (verdict.ok) return this.accept(verdict, now);
    if (!("error" in verdict)) return verdict;
    this.#fault({ what: "rule", path: this.saved.world.position.path, error: verdict.error });
    return FAILED;
  }

  accept(answer: Accepted, now: number): MaybePromise<Move | Refusal> {
    return this.#run({ kind: "accepted", answer, now }, answerJob(answer, now).step);
  }

  /** Commits the ticks of its sim. */
  commit({ at, run, thrown }: PendingRun, now: number): MaybePromise<Move | Refusal> {
    const { input, step } = commitJob(at, run, now, () => {
      if (thrown) throw thrown.error;
    });
    return this.#run(input, step);
  }

  /** Begins the game, or takes the event that is due. */
  wake(now: number): MaybePromise<Move | Refusal> {
    const { at } = this;
    if (!at) return this.#run({ kind: "start", now }, createStep("start", now));
    return this.#run({ kind: "time", now }, createStep("event", now, nextEvent(at, this.saved.world, now)?.event.type));
  }

  /** Applies a recorded step. Its record has no edges, so it is played again if it is to be `shown` or a trail is kept. */
  follow(step: Step, shown: boolean): MaybePromise<Passed> {
    const needsEdges = shown || this.trail !== undefined;
    const from = this.saved.world;
    const { kind, name = "", payload, seat, now } = step;
    const answer =
      needsEdges && kind === "answer" ? this.judge(now)?.verdict({ intent: name, payload, seat }) : undefined;
    const input = answer?.ok
      ? ({ kind: "accepted", answer, now } as const)
      : ({ kind: this.at ? "time" : "start", now } as const);
    const replayed =
      needsEdges && (kind !== "answer" || answer?.ok) ? this.#transitions.run(from, input, step, true) : undefined;
    return andThen(replayed, (result) => {
      const same = result && equalJson(diffWorlds(from, result.world, result.patches), step.patches, true);
      const to = same ? result.world : patchWorld(from, step.patches);
      freezeJson([to.player, to.session, to.position], "but long lists");
      const edges = same ? result.edges : [];
      this.#arrive(step, from, edges, to);
      return { from, edges, to, patches: step.patches };
    });
  }

  #run(input: Exclude<Input, { kind: "answer" }>, step: Step): MaybePromise<Move | Refusal> {
    const from = this.saved.world;
    return andThen(this.#transitions.run(from, input, step), (ended) => {
      const { failure, recovered } = ended;
      if (failure) this.#fault({ what: "node", path: failure.at.path, error: failure.error });
      if (failure && !recovered && input.kind !== "time") return FAILED;
      const result = failure && !ended.due && !recovered ? this.#withoutDue(ended, input.now) : ended;
      step.patches = diffWorlds(from, result.world, result.patches);
      const setAside = setAsideBy(result);
      const { edges, world: to } = result;
      this.#arrive(step, from, edges, to);
      return { ok: true, from, edges, to, patches: step.patches, entry: setAside ? { step, setAside } : { step } };
    });
  }

  /** An event whose transition ran out of time is set aside, as one that threw is. */
  #withoutDue(result: Advanced, now: number): Advanced {
    const due = result.at && nextEvent(result.at, result.world, now);
    return due
      ? { ...result, due, world: afterFailed(this.#game.info.graph, withoutEvent(result.world, due), due, now) }
      : result;
  }

  #arrive(step: Step, from: World, edges: readonly PassedEdge[], to: World): void {
    const { kind, name = "", payload, seat, now } = step;
    // An `anywhere` answer returns to the same turn. If it restarted a bot's thinking, a seat could stall that bot for ever.
    const isAside = kind === "answer" && this.at?.answers.get(name)?.calls !== undefined;
    this.saved.world = to;
    if (!isAside && (edges.length === 0 || edges.some(({ node, next }) => node !== next))) this.turnId++;
    if (this.trail && kind !== "start") {
      const answer = kind === "answer" ? { intent: name, payload, seat } : undefined;
      this.trail = extendTrail(this.trail, { from, answer, edges, to, now });
    }
  }
}
