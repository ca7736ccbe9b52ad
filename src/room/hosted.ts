// A game as a server holds it, once it is known to be safe to host.
import { type Bot, Effects, type Handlers } from "../../plugins/flow";
import type { GameInfo } from "../../plugins/model";
import type { TimeSource } from "../../plugins/time";
import type { Game } from "../app/game";
import { checkShape, isSchema, type Json, messageOf, refuseArgument, type StreamState } from "../core/data";
import { inputOf, isRest, type Place, startOfMatch } from "../core/graph";
import { createLog } from "../core/kernel";
import { type GameRef, refOf } from "../core/match";
import { randomBot } from "../verify";

/** A game with what a server needs beside it. */
export interface GameToHost {
  readonly game: Pick<Game, "~definition">;
  /** Makes the bot for a seat. The default plays at random. */
  readonly bot?: ((seat: string) => Bot) | undefined;
  /** Handlers of the effects that have a result. */
  readonly effects?: Handlers | undefined;
  /** A hash of the rules' code. When it changes, a match's recording begins again, so that it still replays. */
  readonly rulesHash?: string | undefined;
}

/** The limits that a room keeps. Times are in milliseconds. */
export interface RoomLimits {
  /** How long a person may be away from a live match before a bot stands in. */
  readonly standInAfter: number;
  /** How long a match is kept after a person last did something: one that never began, and any other. */
  readonly waitingKept: number;
  readonly matchKept: number;
  /** How long a transition may wait for its effects. */
  readonly transitionTime: number;
  /** The most records of one match. */
  readonly records: number;
  readonly spectators: number;
}

/** What a room gets from its host: the clock, randomness, the limits and facts about the process. */
export interface Surroundings {
  readonly time: TimeSource;
  /** 128 bits that nobody can foresee. */
  entropy(): StreamState;
  readonly limits: RoomLimits;
  /** Other processes may write to the same matches. */
  readonly shared: boolean;
  /** When this process began, which tells a later build from an earlier one while both are running. */
  readonly startedAt: number;
}

/** A game that has passed the checks. */
export interface Hosted {
  readonly info: GameInfo;
  readonly ref: GameRef;
  readonly rulesHash: string | undefined;
  readonly seats: readonly string[];
  readonly minSeats: number;
  readonly retries: number;
  readonly effects: Effects;
  /** Every seat sees all of the state. */
  readonly open: boolean;
  /** It has a sim, so its clients are given its seed and its streams too. */
  readonly realTime: boolean;
  /** Why it has no quick match, if it has none. Strangers make no choices, so its `setup` needs defaults. */
  readonly noQuickMatch: string | undefined;
  botOf(seat: string): Bot;
  /** A host's choices with their defaults filled in. Throws if they don't fit. */
  checkSetup(setup: unknown): Json | undefined;
}

/** The deepest nesting that a client may send. It is far below the state's own limit, so that a payload can't reach that. */
const DEEPEST = 64;

/** Why a payload or a setup from a client is refused for its nesting, if it is. */
export function nestingProblem(value: unknown): string | undefined {
  const passes = (each: unknown, left: number): boolean =>
    typeof each === "object" &&
    each !== null &&
    (left === 0 || Object.values(each).some((item) => passes(item, left - 1)));
  return passes(value, DEEPEST) ? `A server takes data that is nested ${DEEPEST} levels deep at most.` : undefined;
}

/** What a node gets in place of a handler's own error. That one may hold a secret, and would go into the recording. */
export class HandlerFailure extends Error {}

function withErrorsHidden(handlers: Handlers): Handlers {
  const entries = Object.entries(handlers).map(([kind, handler]) => [
    kind,
    async (...given: Parameters<typeof handler>) => {
      try {
        return await handler(...given);
      } catch (cause) {
        throw new HandlerFailure(`The handler of "${kind}" failed.`, { cause });
      }
    },
  ]);
  return Object.fromEntries(entries);
}

/** A sentence for each answer whose payload a server would have to take unchecked. */
export function uncheckedPayloads(graph: GameInfo["graph"]): string[] {
  const problems = new Set<string>();
  for (const place of graph.places.filter(isRest)) {
    for (const { name, takesPayload, shape, rule, calls } of place.answers.values()) {
      if (!takesPayload || rule?.options || isSchema(shape)) continue;
      const fix = calls ? "Give its `input` a schema" : "Give it `options`, or a schema in place of `type<T>()`";
      problems.add(`Nothing checks the payload of "${name}" at "${calls?.path ?? place.path}". ${fix}.`);
    }
  }
  return [...problems];
}

/**
 * A sentence for each call from `anywhere` that could hold a match up. All seats share one position, so a popup would
 * stop everybody's turn and its timeout. Any seat may give an `anywhere` answer at any time, so one with an edge would
 * let it take the turn away, or start the timeout again as often as it liked.
 */
function interruptions({ places }: GameInfo["graph"]): string[] {
  return places.filter(isRest).flatMap((place) => {
    if (place.detour)
      return `"${place.path}" is a rest node inside a call from \`anywhere\`, so it would stop the match for every seat, and any seat could answer it. Open that popup in the shell, and have \`anywhere\` call a plain node that acts at once.`;
    return [...place.answers.values()].flatMap(({ calls }) =>
      calls && calls.links.size > 0
        ? `The \`anywhere\` answer "${calls.path}" has an edge, so any seat could interrupt a turn or restart its timeout. Remove the edge, and let a plain node change the state: the match ends as soon as \`result\` gives a value.`
        : [],
    );
  });
}

const simOf = ({ places }: GameInfo["graph"]): Place | undefined =>
  places.find((place) => isRest(place) && place.def.sim);

function problemsOf({ graph }: GameInfo): Set<string> {
  const problems = new Set<string>();
  const { seats, secrets } = graph.match;
  if (!seats) problems.add("It has no `seats`.");
  else if (!secrets) problems.add("It has no `secrets`. Say what is hidden, or give `secrets: {}` if all is open.");
  const sim = simOf(graph);
  if (sim && Object.keys(secrets ?? {}).length > 0)
    problems.add(
      `Node "${sim.path}" has a sim, for which every client holds the whole state, so it can have no secrets.`,
    );
  return new Set([...problems, ...interruptions(graph), ...uncheckedPayloads(graph)]);
}

function checkSetup({ id, graph }: GameInfo, given: unknown): Json | undefined {
  const tooDeep = nestingProblem(given);
  if (tooDeep) refuseArgument(tooDeep);
  const start = startOfMatch(graph.match, { setup: given });
  const input = inputOf(graph.root);
  const checked = isSchema(input) ? checkShape(input, start, "start") : undefined;
  if (typeof checked === "string") refuseArgument(`The setup doesn't fit its schema: ${checked}.`);
  if (given !== undefined && !checked && !isSchema(graph.match.setup))
    refuseArgument(`The game "${id}" has no schema for its \`setup\`, so it takes none online.`);
  return start?.setup;
}

function quickMatchProblem(info: GameInfo): string | undefined {
  try {
    checkSetup(info, undefined);
    return undefined;
  } catch (error) {
    return `The game "${info.id}" has no quick match, because a quick match uses the defaults of its \`setup\`. Give each choice a default, or make the match with \`create\`. ${messageOf(error)}`;
  }
}

/** Checks that a game can be hosted, or throws an error that lists every problem. */
export function hostGame({ game, bot, effects = {}, rulesHash }: GameToHost, time: TimeSource): Hosted {
  const definition = game?.["~definition"];
  if (!definition) refuseArgument("`games` holds something that didn't come from defineGame.");
  const info = definition.info();
  const problems = [...problemsOf(info)];
  if (problems.length > 0) refuseArgument(`The game "${info.id}" can't be hosted:\n- ${problems.join("\n- ")}`);
  const { graph } = info;
  const { seats = [], minSeats = seats.length, secrets = {} } = graph.match;
  const bots = new Map(seats.map((seat) => [seat, bot?.(seat) ?? randomBot()]));
  for (const each of bots.values()) each.check?.(graph);
  const handlers = withErrorsHidden(effects);
  const noReporter = { log: createLog(), emit() {}, heard: () => false };
  const setup = { mode: "fast", handlers, time, timeout: 0, hidden: () => true, shownSeat: () => undefined } as const;
  return {
    ...{ info, seats, minSeats, rulesHash },
    ref: refOf(info),
    retries: definition.retries,
    effects: new Effects(setup, noReporter),
    open: Object.keys(secrets).length === 0,
    realTime: simOf(graph) !== undefined,
    botOf: (seat) => bots.get(seat) ?? randomBot(),
    checkSetup: (given) => checkSetup(info, given),
    noQuickMatch: quickMatchProblem(info),
  };
}
