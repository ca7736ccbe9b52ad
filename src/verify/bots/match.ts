// One whole game between bots, on the engine.
import { extendTrail, type Passage } from "../../../plugins/flow";
import type { Game } from "../../app/game";
import type { Answer, Bot, Bots, Route } from "../../app/types";
import { checkCounts, messageOf, quoteAll, RestpointError } from "../../core/data";
import {
  type Answer as AnyAnswer,
  copyRoot,
  createWorld,
  type Ended,
  type Failure,
  Judge,
  type OnUnlistable,
  startOfMatch,
  timeoutIn,
  toAnswer,
} from "../../core/graph";
import { bannedIntents } from "../bans";
import { Budget } from "../budget";
import { Engine, type Move, type Situation, toStep, waitForTimer } from "../engine";
import { type CheckStart, type CheckState, stateOf } from "../start";
import { type BotRules, nextMoves, rotated, seatsInTurn } from "./rules";
import { randomBot } from "./simple";

/** Who plays a match, and how it starts and ends. */
export interface MatchOptions<G extends Game = Game>
  extends Pick<BotRules<G>, "finished" | "without" | "anywhere" | "effects">,
    Pick<CheckStart<G>, "seed" | "now" | "player" | "session" | "playing" | "setup"> {
  readonly seats?: Bots<G>;
  /** Plays wherever `seats` has nobody; its seat is "" at a node with none. With no `seats`, the default is a random bot. */
  readonly bot?: Bot<G>;
  /** Answers that are given before the bots begin and `finished` is asked, such as those that open a level. */
  readonly opening?: readonly Answer<G>[];
  /** The default is 10,000. */
  readonly maxMoves?: number;
  readonly signal?: AbortSignal;
}

/** How a match went. */
export interface Match<G extends Game = Game> {
  /** `stuck`: there was no move, though the game goes on. `failed`: a node, a rule or a bot did. */
  readonly status: "finished" | "stuck" | "limit" | "failed";
  readonly message?: string;
  /** At the last rest point. */
  readonly state: CheckState<G>;
  /** `app.walk` plays it on an app with the same start and no bots. */
  readonly route: Route<G>;
}

/** An engine that keeps the trail from which bots remember. */
class TrailingEngine extends Engine {
  trail: readonly Passage[] = [];

  override take(...[from, input]: Parameters<Engine["take"]>): Ended | Promise<Ended> {
    const note = (end: Ended): Ended => {
      if (!end.ok || input.kind === "start") return end;
      const answer = input.kind === "accepted" ? toAnswer(input.answer) : undefined;
      this.trail = extendTrail(this.trail, { from, answer, edges: end.edges, to: end.world, now: input.now });
      return end;
    };
    const end = super.take(from, input);
    return end instanceof Promise ? end.then(note) : note(end);
  }
}

function explainFailure({ at, error }: Failure): string {
  return `Node "${at.path}" failed: ${messageOf(error)}`;
}

/** Plays a new game to its end. The same options give the same match. */
export async function playMatch<G extends Game>(game: G, options: MatchOptions<NoInfer<G>>): Promise<Match<G>> {
  const { seed = 0, now = 0, maxMoves = 10_000, seats = {}, finished, effects } = options;
  const { signal = new AbortController().signal, opening = [], without, anywhere } = options;
  const anyone = options.bot ?? (options.seats ? undefined : randomBot<G>());
  checkCounts({ maxMoves });
  const { graph, state } = game["~definition"].info();
  const match = startOfMatch(graph.match, options);
  for (const [seat, bot] of Object.entries(seats)) {
    if (graph.match.seats?.includes(seat) === false)
      throw new RestpointError(
        "bad-argument",
        `"${seat}" is no seat of this game. Those are ${quoteAll(graph.match.seats)}.`,
      );
    bot.check?.(graph);
  }
  anyone?.check?.(graph);
  const bans = bannedIntents(graph, without ?? [], anywhere ?? !match);
  const trailing = graph.match.secrets && new TrailingEngine(graph, { effects });
  const engine = trailing ?? new Engine(graph, { effects });
  const initial = state.initial as { readonly player: object; readonly session: object }; // Roots are plain objects.
  const root = (name: "player" | "session") =>
    copyRoot({ ...initial[name], ...options[name] }, name, "The options hold");
  const first = await engine.begin(createWorld({ player: root("player"), session: root("session") }, seed, match), now);
  if (!first.ok) throw new RestpointError("safe-node-failed", explainFailure(first), first.error);

  let here: Situation = first;
  const route: ReturnType<typeof toStep>[] = [];
  const budget = new Budget("moves", { limits: { time: Infinity } });
  const end = (status: Match["status"], message?: string): Match<G> => ({
    status,
    state: stateOf(here),
    route: route as unknown as Route<G>, // Its steps are this game's.
    ...(message !== undefined && { message }),
  });
  async function play(move: Move): Promise<Match<G> | undefined> {
    route.push(toStep(here, move));
    const next = await engine.play(here, move);
    if (!next.ok) return end("failed", explainFailure(next));
    here = next;
    return undefined;
  }

  let thrown: string | undefined;
  let unlistable: string | undefined;
  const unlisted: OnUnlistable = (intent, rule) => {
    if (bans.get(here.at)?.has(intent)) return;
    const what = `"${intent}" at "${here.at.path}"`;
    if (rule) thrown ??= `The rule of ${what} threw: ${messageOf(rule.error)}`;
    else unlistable ??= `The answers to ${what} can't be listed: give it \`options\` or a finite schema.`;
  };

  for (const answer of opening) {
    const verdict = new Judge(here.at, here.world, here.now).verdict(answer as AnyAnswer);
    if (!verdict.ok)
      throw new RestpointError(
        "bad-argument",
        `Answer ${route.length + 1} of \`opening\` is refused. ${verdict.message}`,
      );
    const failed = await play(verdict);
    if (failed) return failed;
  }

  /** The move of a seat's bot, if it has one, or how the match ends because of it. */
  async function ask(seat: string, judge: Judge, named: boolean): Promise<Move | Match<G> | undefined> {
    const { at, world, now } = here;
    const bot = Object.hasOwn(seats, seat) ? seats[seat] : anyone;
    if (!bot) {
      const names = quoteAll(Object.keys(seats));
      const message = `No bot has the seat "${seat}" at "${at.path}" (seats: ${names}). Add it to \`seats\`, give \`bot\`, or end the game there with \`finished\`.`;
      throw new RestpointError("bad-argument", message);
    }
    try {
      const [salt, trail] = [`${seed}:${route.length}`, trailing?.trail ?? []];
      const answer = await bot.answer({ seat, graph, at, world, now, signal, without, anywhere, salt, trail });
      if (!answer) return undefined;
      const verdict = judge.verdict(named ? { ...answer, seat } : answer);
      return verdict.ok ? verdict : end("failed", `The bot of seat "${seat}" was refused: ${verdict.message}`);
    } catch (error) {
      signal.throwIfAborted();
      return end("failed", `The bot of seat "${seat}" threw: ${messageOf(error)}`);
    }
  }

  let last: string | undefined;
  while (here.world.result === undefined && !finished?.(stateOf(here))) {
    await budget.tick(route.length);
    signal.throwIfAborted();
    unlistable = here.at.def.sim && `Node "${here.at.path}" has a sim, which bots can't play.`;
    const judge = new Judge(here.at, here.world, here.now);
    const inTurn = rotated(seatsInTurn(judge), last);
    const [offered] = nextMoves(judge, bans, inTurn, unlisted);
    if (thrown) return end("failed", thrown);
    if (!offered) return end(finished || unlistable || graph.match.result ? "stuck" : "finished", unlistable);
    if (route.length >= maxMoves) return end("limit");
    let move: Move | Match<G> | undefined;
    const askable = inTurn.length > 0 ? inTurn : [""];
    for (const seat of offered.trigger ? askable : []) {
      move = await ask(seat, judge, match !== undefined || inTurn.length > 1);
      last = seat;
      if (move) break;
    }
    // Bots that have no answer let a timeout run out.
    if (!offered.trigger || timeoutIn(here.world)) move ??= waitForTimer(here.world, here.now);
    if (!move) return end("stuck");
    const ended = "status" in move ? move : await play(move);
    if (ended) return ended;
  }
  return end("finished");
}
