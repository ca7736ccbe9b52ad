// Bots that look at most one move ahead, and the way to write your own.
import { copyWrapped } from "../../../plugins/model";
import type { Game } from "../../app/game";
import type { Answer, Bot, SeenState } from "../../app/types";
import { checkCounts, refuseArgument, type Stream } from "../../core/data";
import { type Answer as AnyAnswer, Judge, toAnswer } from "../../core/graph";
import type { Situation } from "../engine";
import { type CheckState, stateOf } from "../start";
import { type BotOptions, createBot, type Mind } from "./mind";
import { movesOf, scorerOf, seatsInTurn } from "./rules";

/** What a bot of your own chooses from. */
export interface BotView<G extends Game = Game> {
  readonly seat: string;
  /** The state as the seat sees it, with `null` for each hidden value. */
  readonly seen: SeenState<G>;
  /** The state, with a guess in place of each hidden part. */
  readonly state: CheckState<G>;
  /** Never empty. */
  readonly legal: readonly Answer<G>[];
  readonly rng: Stream;
  readonly signal: AbortSignal;
  /** Where an answer might lead, in a new guess each time; `undefined` if it is refused or fails there. */
  after(answer: Answer<G>): Promise<CheckState<G> | undefined>;
  /** Another guess at the state, which agrees with all that the seat sees and remembers. It is yours to change. */
  guess(): CheckState<G>;
  /** Await it in a long loop. Every few milliseconds it lets the page draw, and throws if the answer isn't wanted. */
  breathe(): Promise<void> | undefined;
}

/** The most sets of a `choose` that a greedy bot weighs. */
const MOST_SETS = 1000;

/** How a bot of your own is set up. */
export interface DefineBotOptions<G extends Game = Game> extends BotOptions<G> {
  /** With `false`, it needs no `hidden` rule, and can't use `state`, `guess` or `after`. The default is true. */
  readonly guesses?: boolean;
}

/** A bot that answers as `choose` says. */
export function defineBot<G extends Game = Game>(
  choose: (view: BotView<G>) => Answer<G> | undefined | Promise<Answer<G> | undefined>,
  options: DefineBotOptions<G> = {},
): Bot<G> {
  const { guesses = true } = options;
  async function answer(mind: Mind<G>): Promise<AnyAnswer> {
    const { seat, rng, signal, engine } = mind;
    function imagine(): Situation {
      if (!guesses) refuseArgument("A bot with `guesses: false` has no `state`, `guess` or `after`. Read `seen`.");
      return mind.imagine();
    }
    let judge: Judge | undefined;
    async function after(answer: Answer<G>): Promise<CheckState<G> | undefined> {
      await mind.breathe();
      const from = imagine();
      // With nothing hidden the rules see the same in every guess, so `options` runs once.
      if (mind.unsure || !judge) judge = new Judge(from.at, from.world, from.now, engine.calendar);
      // Who else is in turn may be a secret, so the guess says.
      const inTurn = seatsInTurn(judge);
      const named = from.world.match || inTurn.length > 1;
      const verdict = judge.verdict({ ...(answer as AnyAnswer), ...(named && { seat }) });
      let end = verdict.ok ? await engine.play(from, verdict) : verdict;
      // Those who answer at the same time do so at random.
      for (const other of from.at.def.seat ? inTurn : []) {
        if (other === seat || !end.ok || end.at !== from.at) continue;
        const next = new Judge(end.at, end.world, end.now, engine.calendar);
        const moves = seatsInTurn(next).includes(other) ? movesOf(next, mind.bans, undefined, other) : [];
        if (moves[0]?.trigger) end = await engine.play(end, rng.pick(moves));
      }
      return end.ok ? copyWrapped(stateOf<G>(end), "state") : undefined;
    }
    const legal = mind.legal.map(toAnswer) as Answer<G>[]; // They are this game's.
    // A state is a copy, so that a bot which sorts its hand in place doesn't change the game.
    const guess = (): CheckState<G> => copyWrapped(stateOf<G>(imagine()), "state");
    const state = guesses ? guess() : undefined;
    // With no `secrets`, only the `hidden` rule says what the seat doesn't see.
    const { path, player, session } = mind.hasSecrets
      ? stateOf(mind.situationOf(mind.seen))
      : (state ?? stateOf(mind.imagine()));
    const seen = copyWrapped({ path, player, session }, "state") as SeenState<G>; // It is this game's.
    const chosen = await choose({
      ...{ seat, rng, signal, legal, after, seen, guess, breathe: () => mind.breathe() },
      get state() {
        return state ?? guess();
      },
    });
    if (chosen && typeof chosen === "object") return chosen as AnyAnswer;
    return refuseArgument(`The bot of seat "${seat}" gave ${chosen}. Return one of \`legal\`.`);
  }
  return createBot(options, answer, !guesses);
}

/** A bot that gives any legal answer. */
export function randomBot<G extends Game = Game>(options: BotOptions<G> = {}): Bot<G> {
  return createBot(options, ({ rng, legal }) => rng.pick(legal), true);
}

/** How a greedy bot is set up. */
export interface GreedyOptions<G extends Game = Game> extends BotOptions<G> {
  /** How many guesses at chance and hidden parts each answer is tried in. The default is 8. */
  readonly samples?: number;
}

/** A bot that gives the answer with the best `score` straight after it. */
export function greedyBot<G extends Game = Game>(options: GreedyOptions<G>): Bot<G> {
  const { samples = 8 } = options;
  const score = scorerOf(options);
  checkCounts({ samples });
  return defineBot<G>(async ({ seat, legal, rng, after }) => {
    let sets = 0;
    const answers = rng
      .shuffle(legal)
      .filter(({ payload }: AnyAnswer) => !Array.isArray(payload) || ++sets <= MOST_SETS);
    let [best, most] = [answers[0], -Infinity];
    for (const answer of answers) {
      let [total, count] = [0, 0];
      for (let i = 0; i < samples; i++) {
        const state = await after(answer);
        if (state) [total, count] = [total + score(state, seat), count + 1];
      }
      if (count > 0 && total / count > most) [best, most] = [answer, total / count];
    }
    return best;
  }, options);
}
