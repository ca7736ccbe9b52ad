// What every bot is made of: a seeded stream, an engine, and breaks in which the page can draw.
import type { Bot, Turn } from "../../../plugins/flow";
import type { Game } from "../../app/game";
import { createStream, hashText, type Stream, seedStream } from "../../core/data";
import { type Accepted, type Answer, type Graph, Judge, toAnswer, type World } from "../../core/graph";
import { seenWorld, Viewer } from "../../core/match";
import { type Bans, bannedIntents } from "../bans";
import { Engine, type Move, type Situation } from "../engine";
import { checkGuessed, checkSecretsGiven, imagine, undealtSecrets } from "./imagine";
import { remember } from "./memory";
import { learnPiles } from "./piles";
import { type Fact, Unseen } from "./redeal";
import { type BotRules, movesOf, seatsInTurn } from "./rules";

/** The options of every bot. */
export interface BotOptions<G extends Game = Game> extends BotRules<G> {
  /** The same seed and the same visible state give the same answer. The default is 0. */
  readonly seed?: number;
  /** In a live game, the least time in milliseconds that an answer takes. */
  readonly pause?: number;
  /** Whether its guesses agree with what its seat saw earlier, such as the cards that it passed. The default is true. */
  readonly memory?: boolean;
}

/** A bot breaks off after this many milliseconds, which is half a frame. */
const SLICE = 8;

/** A move's name, which is the same in every imagined world. */
export function keyOf(move: Move): string {
  if (!move.trigger) return "";
  const { trigger, given } = move;
  return `${trigger.name} ${typeof given === "number" ? given : JSON.stringify(given)}`;
}

/** One bot on one turn. */
export class Mind<G extends Game> {
  readonly seat: string;
  readonly signal: AbortSignal;
  readonly engine: Engine;
  readonly rng: Stream;
  /** The real legal answers, which a person in the seat would see too. */
  readonly legal: readonly Accepted[];
  readonly bans: Bans;
  /** The world as the seat gets it. */
  readonly seen: World;
  readonly #turn: Turn;
  readonly #rules: BotOptions<G>;
  #unseen: Unseen | undefined;
  #facts: readonly Fact[] = [];
  #rested = performance.now();

  constructor(turn: Turn, options: BotOptions<G>, bans: Bans) {
    const { seed = 0, effects } = options;
    const { graph, seat, at, world, now } = turn;
    this.#turn = turn;
    this.#rules = options;
    this.bans = bans;
    this.seat = seat;
    this.signal = turn.signal;
    this.engine = new Engine(graph, { effects, plain: true, calendar: turn.calendar });
    const judge = new Judge(at, world, now, turn.calendar);
    const only = world.match || seatsInTurn(judge).length > 1 ? seat : undefined;
    this.legal = movesOf(judge, bans, undefined, only).filter((move) => move.trigger !== undefined);
    const { secrets } = graph.match;
    this.seen = secrets ? seenWorld(new Viewer(graph.match, seat), world) : world;
    const { player, session } = secrets
      ? this.seen
      : imagine(world, seat, options, createStream(seedStream(0, "visible")));
    const visible = hashText(JSON.stringify([seat, at.path, player, session]));
    this.rng = createStream(seedStream(seed, `bot:${turn.salt ?? ""}:${visible}`));
  }

  /** Whether the game says what is hidden, so that `seen` holds none of it. */
  get hasSecrets(): boolean {
    return this.#turn.graph.match.secrets !== undefined;
  }

  /** Whether one guess can differ from the next. */
  get unsure(): boolean {
    return this.#rules.hidden !== undefined || (this.#unseen?.hiddenPlaces.length ?? 0) > 0;
  }

  /** Works out what is hidden, and what the seat remembers of it. Until then, a guess has `null` in those places. */
  async recall(): Promise<void> {
    const { graph, seat, world, trail = [] } = this.#turn;
    if (!graph.match.secrets) return;
    const rules = this.#rules;
    const breathe = (): Promise<void> | undefined => this.breathe();
    const piles = await learnPiles(graph, world.match, { effects: rules.effects, breathe });
    this.#unseen = new Unseen(graph, world, seat, piles);
    checkGuessed(this.#unseen.undealt, rules);
    if (rules.memory !== false && this.#unseen.hiddenPlaces.length > 0)
      this.#facts = await remember({ graph, seat, rules, piles, engine: this.engine, breathe }, trail);
  }

  /** A situation at the turn's node and moment. */
  situationOf(world: World): Situation {
    return { ok: true, at: this.#turn.at, now: this.#turn.now, paused: undefined, world };
  }

  /** A new guess at the present situation. */
  imagine(): Situation {
    const { seen, rng } = this;
    const dealt = this.#unseen?.lay(seen, this.#unseen.deal(rng, this.#facts)) ?? seen;
    return this.situationOf(imagine(dealt, this.seat, this.#rules, rng));
  }

  /** Call it often, and await what it returns if anything. It throws once the answer is no longer wanted. */
  breathe(): Promise<void> | undefined {
    if (performance.now() - this.#rested < SLICE) return undefined;
    return new Promise((resume) => (globalThis.setImmediate ?? setTimeout)(resume)).then(() => {
      this.signal.throwIfAborted();
      this.#rested = performance.now();
    });
  }
}

function sleep(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, ms);
    signal.addEventListener("abort", () => resolve(clearTimeout(timer)), { once: true });
  });
}

/** A bot from its way of choosing, which is asked only if there is a legal answer. One that is `blind` never guesses. */
export function createBot<G extends Game>(
  options: BotOptions<G>,
  choose: (mind: Mind<G>) => Accepted | Answer | Promise<Accepted | Answer>,
  blind = false,
): Bot {
  let known: (Pick<Turn, "graph" | "without" | "anywhere"> & { readonly bans: Bans }) | undefined;
  function check(graph: Graph): void {
    checkSecretsGiven(graph);
    if (!blind) checkGuessed(undealtSecrets(graph), options);
  }
  return {
    check,
    hides: options.hidden !== undefined,
    remembers: !blind && options.memory !== false,
    async answer(turn) {
      const { graph, without, anywhere } = turn;
      if (known?.graph !== graph || known.without !== without || known.anywhere !== anywhere) {
        check(graph);
        const names = (without ?? []).concat(options.without ?? []);
        const bans = bannedIntents(graph, names, options.anywhere ?? anywhere ?? !graph.match.seats);
        known = { graph, without, anywhere, bans };
      }
      const mind = new Mind(turn, options, known.bans);
      if (mind.legal.length === 0) return undefined;
      const paused = turn.live && options.pause ? (turn.pauseFor ?? sleep)(options.pause, turn.signal) : undefined;
      if (!blind) await mind.recall();
      const choice = await choose(mind);
      await paused;
      return "trigger" in choice ? toAnswer(choice) : choice;
    },
  };
}
