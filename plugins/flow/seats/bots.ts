// Asks the bot whose turn it is, and submits its answer to the runner.
import { RestpointError } from "../../../src/core/data";
import {
  type Accepted,
  type Answer,
  type Calendar,
  type Graph,
  Judge,
  NOT_YOUR_TURN,
  type NodePlace,
  type Refusal,
  refusal,
  refusalForPlayer,
  type World,
} from "../../../src/core/graph";
import type { Log } from "../../../src/core/kernel";
import type { Clock } from "../../clock";
import type { Model } from "../../model";
import type { TimeSource } from "../../time";
import type { Mode } from "../fx";
import { answerJob } from "../job";
import type { Finished, Observer } from "../observer";
import type { Runner } from "../runner";
import { extendTrail, type Passage } from "./trail";

/** What a bot is given. It holds the whole state, with its secrets, which `defineBot` hides. */
export interface Turn {
  readonly seat: string;
  readonly graph: Graph;
  readonly at: NodePlace;
  readonly world: World;
  readonly now: number;
  readonly calendar?: Calendar | undefined;
  /** Aborts when the answer is no longer wanted. */
  readonly signal: AbortSignal;
  /** The app is in live mode, so a person may be watching. */
  readonly live?: boolean;
  /**
   * If given, a bot calls it instead of waiting for its `pause`, and the caller delays the answer by that many
   * milliseconds.
   */
  readonly pauseFor?: (ms: number) => undefined;
  /** Added to a bot's seed, so that its random choices differ from one match to the next. */
  readonly salt?: string;
  /** Intents that a match bans, beside those that the bot does. */
  readonly without?: readonly string[] | undefined;
  /** Whether the match asks its bots for `anywhere` answers too. */
  readonly anywhere?: boolean | undefined;
  /** The transitions that led here, oldest first, as `extendTrail` keeps them. Without it a bot remembers nothing. */
  readonly trail?: readonly Passage[];
}

/** A player for a seat, from `restpoint/verify`. It gives `undefined` if it has no legal answer. */
export interface Bot {
  answer(turn: Turn): Answer | undefined | Promise<Answer | undefined>;
  /** Before each tick of a sim: the actions that it holds from now on, or nothing to go on as it was. */
  hold?(view: { seat: string; tick: number; player: unknown; session: unknown }): Iterable<string> | undefined;
  /** Called before it takes a seat. It throws if the bot can't play this game fairly. */
  check?(graph: Graph): void;
  /** It has a `hidden` rule, so it doesn't see all of a game that has no `secrets`. */
  readonly hides?: boolean;
  /** If this is false, it never reads a turn's `trail`, so a server doesn't rebuild one for it. */
  readonly remembers?: boolean;
}

/** Bots by the name of their seat. */
export type Bots = Readonly<Record<string, Bot>>;

/** What the bots of an app depend on. */
export interface BotSeatsParts {
  readonly runner: Runner;
  readonly model: Model;
  readonly clock: Clock;
  readonly real: TimeSource;
  readonly mode: Mode;
  readonly log: Log;
}

/** In fast mode, this many answers from bots in a row count as an endless loop. */
const MAX_ANSWERS_IN_A_ROW = 10_000;

/** The bots of one app. */
export class BotSeats implements Observer {
  readonly #bots: Bots;
  readonly #parts: BotSeatsParts;
  /** The turn that a bot is thinking about. */
  #turn: (Turn & { readonly controller: AbortController }) | undefined;
  /** The rest point at which some bots have given up, so that a person may answer for them. */
  #vacated: { readonly world: World; readonly seats: Set<string> } | undefined;
  /** The seat that was asked last. Of several that are in turn, the next one is asked next. */
  #lastAsked = "";
  /** The world in which a failed `seat` rule was last logged. */
  #failedAt: World | undefined;
  #answersInARow = 0;
  /** How many turns have been given a `salt`. */
  #asked = 0;
  #trail: readonly Passage[] = [];

  constructor(bots: Bots, parts: BotSeatsParts) {
    this.#bots = bots;
    this.#parts = parts;
  }

  /** Whether this is a bot's seat. */
  has(seat: string): boolean {
    return Object.hasOwn(this.#bots, seat);
  }

  /** Whether only a bot may give this answer. */
  isBotsAnswer({ seat, trigger }: Accepted): boolean {
    return seat !== undefined && (trigger.calls ? this.has(seat) : this.#isPlayedByBot(seat));
  }

  /** A person's answer, with the seat filled in if only one person could give it. It is refused if only a bot could. */
  fromPerson({ intent, payload, seat }: Answer, judge: Judge): Answer | Refusal {
    const { at, world } = judge;
    const trigger = at.answers.get(intent);
    if (!trigger) {
      // Undo is for all the people at the device, whoever's turn it is.
      const isNoPerson = seat !== undefined && (this.has(seat) || world.match?.seats.includes(seat) === false);
      return isNoPerson ? refusal("refused", `"${seat}" is no person's seat.`) : { intent, payload, seat };
    }
    const inTurn = this.#turnAt(judge);
    const turn = trigger.calls ? undefined : inTurn;
    const people = (seats: readonly string[] = []): string[] => seats.filter((each) => !this.#isPlayedByBot(each));
    const candidates = people(seat === undefined ? (turn ?? world.match?.seats) : [seat]);
    if (candidates.length === 0 && (seat !== undefined || turn?.length))
      return Object.assign(refusalForPlayer(NOT_YOUR_TURN), { reason: "busy" });
    const [sole] = [candidates, trigger.calls ? people(inTurn) : []].find(({ length }) => length === 1) ?? [];
    return { intent, payload, seat: seat ?? sole };
  }

  holdsTurn(): boolean {
    const turn = this.#inTurn();
    return turn.length > 0 && turn.every((seat) => this.#isPlayedByBot(seat));
  }

  isThinking(): boolean {
    return this.#turn !== undefined;
  }

  finished(finished: Finished): void {
    const { step, result, world } = finished;
    if (this.#parts.model.game.graph.match.secrets && Object.keys(this.#bots).length > 0) this.#extendTrail(finished);
    // The node may be asking a new question by now, as after a timeout.
    if (world.match && result.edges.some(({ node, next }) => node !== next)) this.#abandon();
    // Asked again, a bot would give the answer that has just failed.
    if (result.failure && step.bot) this.#vacate(step.seat as string, world); // A bot's step names its seat.
  }

  /**
   * Asks the next bot in turn. One that is already thinking goes on, as long as the node and its turn stay the same.
   */
  idle(): void {
    const { runner, model, clock, mode } = this.#parts;
    const waiting = this.#inTurn().filter((each) => this.#isPlayedByBot(each));
    const { at } = runner;
    if (this.#turn && waiting.includes(this.#turn.seat) && this.#turn.at === at) return;
    this.#abandon();
    const seat = waiting[(waiting.indexOf(this.#lastAsked) + 1) % waiting.length];
    if (seat === undefined || !at) {
      this.#answersInARow = 0;
      return;
    }
    this.#lastAsked = seat;
    const controller = new AbortController();
    const { signal } = controller;
    const { world, game } = model;
    this.#turn = {
      seat,
      at,
      world,
      controller,
      signal,
      graph: game.graph,
      now: clock.now(),
      calendar: clock.calendar(),
      live: mode === "live",
      trail: this.#trail,
      // A bot that always made the same hidden choice would have no secret.
      ...(game.graph.match.secrets && { salt: `${world.seed}:${this.#asked++}` }),
    };
    void this.#ask(this.#turn);
  }

  dropped(): void {
    this.#abandon();
    this.#vacated = undefined;
    this.#trail = [];
  }

  #extendTrail({ step: { kind, name, payload, seat, now }, from, result, world: to }: Finished): void {
    if ((kind === "answer" || kind === "event") && !result.failure) {
      const answer = kind === "answer" ? { intent: name as string, payload, seat } : undefined; // An answer has a name.
      this.#trail = extendTrail(this.#trail, { from, answer, edges: result.edges, to, now });
    } else if (from.player !== to.player || from.session !== to.session) this.#trail = [];
  }

  #isPlayedByBot(seat: string): boolean {
    const vacated = this.#vacated;
    return this.has(seat) && !(vacated?.world === this.#parts.model.world && vacated.seats.has(seat));
  }

  #vacate(seat: string, world: World): void {
    if (this.#vacated?.world !== world) this.#vacated = { world, seats: new Set() };
    this.#vacated.seats.add(seat);
  }

  /** The seats that the judge's rest node waits for. A rule that throws is logged, once, and lets anybody try. */
  #turnAt(judge: Judge): readonly string[] | undefined {
    try {
      return judge.turn();
    } catch (error) {
      const { world } = this.#parts.model;
      if (this.#failedAt !== world) this.#parts.log.error("flow:rule-failed", { path: judge.at.path, error });
      this.#failedAt = world;
      return undefined;
    }
  }

  #inTurn(): readonly string[] {
    const { runner, model, clock } = this.#parts;
    const { at } = runner;
    if (!at?.def.seat || runner.status !== "playing") return [];
    return this.#turnAt(new Judge(at, model.world, clock.now(), clock.calendar())) ?? [];
  }

  #abandon(): void {
    const turn = this.#turn;
    this.#turn = undefined;
    turn?.controller.abort();
  }

  async #ask(turn: Turn): Promise<void> {
    const { runner, model, clock, real, log } = this.#parts;
    const { seat, at } = turn;
    const report = (error: unknown): void => log.error("flow:bot-failed", { path: at.path, seat, error });
    let answer: Answer | undefined;
    let failure: { readonly error: unknown } | undefined;
    // Yield to the page before each answer of a bot.
    await (turn.live && new Promise<void>((resume) => real.after(0, resume)));
    try {
      if (this.#turn === turn) answer = await this.#bots[seat]?.answer(turn);
    } catch (error) {
      failure = { error };
    }
    const now = clock.now();
    if (this.#turn === turn) runner.runDue(); // A timer that is due comes before the answer.
    if (this.#turn !== turn) return;
    this.#turn = undefined;
    if (runner.running) return; // The bot is asked again at the next rest point.
    runner.commitTicks();
    const { world } = model;
    const judge = new Judge(at, world, now, clock.calendar());
    let verdict = answer ? judge.verdict({ ...answer, seat }) : undefined;
    if (verdict?.ok === false && world === turn.world)
      failure = { error: new RestpointError("bad-argument", `The bot's answer was refused: ${verdict.message}`) };
    if (failure) {
      report(failure.error);
      const first = judge.list(undefined, Infinity, seat).find(({ trigger }) => !trigger.calls);
      verdict = first && judge.verdict({ intent: first.trigger.name, payload: first.given, seat });
    }
    if (!turn.live && ++this.#answersInARow > MAX_ANSWERS_IN_A_ROW) {
      report(
        new RestpointError(
          "limit",
          `Bots answered ${MAX_ANSWERS_IN_A_ROW} times in a row. End at a node with no seat.`,
        ),
      );
      for (const each of Object.keys(this.#bots)) this.#vacate(each, world);
    } else if (verdict?.ok) {
      const job = answerJob(verdict, now);
      Object.assign(job.step, { seat, bot: true });
      runner.submit(job);
      return;
    } else if (failure || world === turn.world) this.#vacate(seat, world);
    runner.reenter();
  }
}
