// A rest node's `timeout`. While it runs it is a timer. While it is paused, `position.left` holds the time that remains.
import { freezeJson, RestpointError } from "../../data";
import { findRest, type Graph } from "../define/graph";
import type { NodePlace } from "../define/place";
import { type Roots, TIMEOUT, type Timer, type World } from "../world";
import { editTimers } from "./timers";

/** The timer of the timeout that is running, if one is. */
export function timeoutIn({ timers }: World): Timer | undefined {
  return timers.find(({ id }) => id === TIMEOUT);
}

/** How long `at` waits in this state; undefined if it waits for ever. */
function lengthOf({ def, path }: NodePlace, { player, session }: Roots): number | undefined {
  const after = def.timeout?.after;
  const ms = typeof after === "function" ? after({ player, session }) : after;
  if (ms === undefined || (Number.isFinite(ms) && ms > 0)) return ms;
  throw new RestpointError("bad-argument", `The timeout of "${path}" is ${ms}, and must be milliseconds above 0.`);
}

function isEarly({ def }: NodePlace, { player, session }: Roots): boolean | undefined {
  return def.timeout?.early?.(freezeJson({ player, session }, "but long lists"));
}

/**
 * `world` with the timeout of `at` due at `deadline`, or else started afresh. A match that is over has none. `askEarly`
 * is false after a timer, or a timeout that led back to its own node could keep time from ever passing.
 */
export function withTimeout(
  world: World,
  at: NodePlace | undefined,
  now: number,
  deadline?: number,
  askEarly = false,
): World {
  const type = world.result === undefined ? at?.def.timeout?.outcome : undefined;
  const due = at && askEarly && isEarly(at, world) ? now : deadline;
  const moment = at && type !== undefined ? (due ?? now + (lengthOf(at, world) ?? Infinity)) : Infinity;
  const running = timeoutIn(world);
  const { left, ...position } = world.position;
  const edit = type === undefined || moment === Infinity ? TIMEOUT : { at: moment, type, id: TIMEOUT };
  const same = running ? running.at === moment && running.type === type : edit === TIMEOUT;
  if (same && left === undefined) return world;
  return {
    ...world,
    position: left === undefined ? world.position : position,
    timers: same ? world.timers : editTimers(world.timers, [edit]),
  };
}

/** When the timeout of the rest point is due, if it went on from `now`. */
export function deadlineOf(world: World, now: number): number | undefined {
  const { left } = world.position;
  return left === undefined ? timeoutIn(world)?.at : now + left;
}

/** `world` with its timeout going on from `now`, as today's graph has it. */
export function resumeTimeout(graph: Graph, world: World, now: number): World {
  return withTimeout(world, findRest(graph, world.position), now, deadlineOf(world, now));
}

/** `world` with its timeout started afresh. */
export function restartTimeout(graph: Graph, world: World, now: number): World {
  try {
    return withTimeout(world, findRest(graph, world.position), now);
  } catch {
    return world; // Its `after` threw outside any transition, where there is no failure to report it in.
  }
}

/** `world` with its timeout standing still since `moment`. */
export function holdTimeout(world: World, moment: number): World {
  const running = timeoutIn(world);
  if (!running) return world;
  const position = { ...world.position, left: Math.max(0, running.at - moment) };
  return { ...world, position, timers: editTimers(world.timers, [TIMEOUT]) };
}
