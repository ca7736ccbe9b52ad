// Plays a game at random on real apps, and shrinks the first failure.

import type { Recording } from "../../../plugins/flow";
import type { Game } from "../../app/game";
import type { Route } from "../../app/types";
import { checkCounts, checkKeys } from "../../core/data";
import { Budget } from "../budget";
import { matchOfSeed } from "../match-starts";
import { START_KEYS } from "../start";
import type { Act } from "./acts";
import { FailingRun } from "./failing-run";
import { shrink } from "./shrink";
import { type Fault, type PlayOptions, Trial } from "./trial";

/** What `fuzz` found. All but `ok`, `runs`, `moves` and `reason` come only with a failure. */
export interface FuzzResult<G extends Game = Game> {
  /** Nothing was found in the runs that were played. */
  readonly ok: boolean;
  readonly runs: number;
  readonly moves: number;
  /** Why it ended before its last run, if a limit or an abort ended it. */
  readonly reason?: string;
  readonly kind?: Fault["kind"];
  readonly message?: string;
  /** The seed of the game that failed. */
  readonly seed?: number;
  /** Who played in it, unless all did, and its setup. The route needs both, as it needs the seed. */
  readonly playing?: readonly string[];
  readonly setup?: unknown;
  /** All that was done to it, reloads, refused answers and failing effects included. */
  readonly acts?: readonly Act[];
  /** Those of the acts that `app.walk` can play. */
  readonly route?: Route<G>;
  /** For `replay`. It begins at the last reload that went well. */
  readonly recording?: Recording;
}

/** Fuzzes within a budget that other work may share. `done` is the count of moves before. */
export async function fuzzWithin<G extends Game>(
  game: G,
  options: PlayOptions<G>,
  budget: Budget,
  done: number,
): Promise<FuzzResult<G>> {
  const { runs = 100, moves = 100, seed: first = 0 } = options;
  const { "~noStandIn": _, ...own } = options;
  checkKeys(own, ["invariant", "runs", "moves", "actions", ...START_KEYS], "The fuzzer");
  checkCounts({ runs, moves });
  let played = 0;
  for (let run = 0; run < runs; run++) {
    const start = { ...options, seed: first + run };
    const trial = new Trial(game, start, budget);
    const made = await trial.play(moves, done + played);
    played += trial.acts.length;
    const kind = trial.fault?.kind;
    if (!kind && budget.reason)
      return { ok: true, runs: run, moves: played, reason: `It ended because ${budget.reason}.` };
    if (!kind) continue;
    const failing = new FailingRun(game, start, budget, done + played, { trial, recording: made });
    await shrink(failing);
    const { trial: best, recording } = failing;
    const { acts, fault } = best;
    const route = best.route as unknown as Route<G>; // The gate took these steps.
    const found = {
      ...fault,
      seed: start.seed,
      ...matchOfSeed(game, start.seed, options),
      acts,
      route,
      ...(recording && { recording }),
    };
    return { ok: false, runs: run + 1, moves: played, ...found };
  }
  return { ok: true, runs, moves: played };
}

/** Plays legal and illegal answers, lets time pass, undoes, reloads and makes effects fail, until something goes wrong. */
export async function fuzz<G extends Game>(game: G, options: PlayOptions<G> = {}): Promise<FuzzResult<G>> {
  return fuzzWithin(game, options, new Budget("moves", options), 0);
}
