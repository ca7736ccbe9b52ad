// What all the objects of one isolate share: the games, the limits and the log.
import { realTime } from "../../plugins/time";
import {
  type AccessOptions,
  createLogger,
  freshEntropy,
  type Hosting,
  hostGames,
  type Limits,
  type LogOptions,
  limitsOf,
  refuseSims,
  withMatches,
} from "../hosting";
import type { GameToHost } from "../room";

/** What a worker hosts, and for whom. */
export interface WorkerOptions extends AccessOptions, LogOptions {
  readonly games: readonly GameToHost[];
  readonly limits?: Partial<Limits> | undefined;
}

/** The options, once they have been checked. */
export type Setup = Pick<Hosting, "games" | "around" | "observer"> &
  AccessOptions & {
    /** All the games, with those that have only cloud saves. */
    readonly given: readonly GameToHost[];
  };

/** Checks the options. Call it in a request, since a worker that is starting has no clock and no entropy. */
export function setupOf(options: WorkerOptions): Setup {
  const { authenticate, origins } = options;
  const time = realTime();
  const { fault, failed } = createLogger(options);
  const games = hostGames(withMatches(options.games), time);
  refuseSims(games, "Durable Objects");
  return {
    ...{ authenticate, origins, games },
    given: options.games,
    around: { time, entropy: freshEntropy, limits: limitsOf(options.limits), shared: false, startedAt: time.now() },
    observer: { fault, failed, stored() {}, refused() {} },
  };
}
