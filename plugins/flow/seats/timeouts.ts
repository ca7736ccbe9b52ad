// Pauses a rest node's timeout while the game is paused or closed.
import { type Graph, holdTimeout, resumeTimeout, timeoutIn, type World } from "../../../src/core/graph";
import type { Clock } from "../../clock";
import type { Lifecycle } from "../../lifecycle";
import type { Model } from "../../model";
import { createStep, type Job } from "../job";
import type { Observer } from "../observer";
import type { Runner } from "../runner";

/** The job that pauses the timeout as of the moment `since`, or resumes it if `since` is `undefined`. */
export function timeoutJob(graph: Graph, now: number, since: number | undefined): Job {
  const input = (world: World): World =>
    since === undefined ? resumeTimeout(graph, world, now) : holdTimeout(world, since);
  return { step: createStep("timeout", now, undefined, since), input };
}

/** The observer for a game that has timeouts. */
export function observeTimeouts(runner: Runner, model: Model, clock: Clock, lifecycle: Lifecycle): Observer {
  /** When the save was last played. It is cleared once the timeout has been extended by the time since then. */
  let closedAt: number | undefined;
  return {
    begin() {
      closedAt = model.openedAt;
    },
    // Read the clock as the game stops. The save keeps that reading, which is the next `closedAt`.
    dropped: clock.now,
    finished() {
      closedAt = undefined;
    },
    jobBefore(_, now) {
      if (runner.status !== "playing") return undefined; // A replay has these steps in its recording.
      const { world, game } = model;
      if (world.position.left !== undefined)
        return lifecycle.paused ? undefined : timeoutJob(game.graph, now, undefined);
      if (!timeoutIn(world)) return undefined;
      if (closedAt !== undefined && closedAt < now) return timeoutJob(game.graph, now, closedAt);
      closedAt = undefined;
      return lifecycle.paused ? timeoutJob(game.graph, now, now) : undefined;
    },
  };
}
