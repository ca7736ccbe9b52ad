// The one way in which a game moves: in play, in a replay, in a search and for a bot.
import { andThen, isSchema, type MaybePromise, messageOf, RestpointError } from "../data";
import { findRest, type Graph } from "./define/graph";
import type { NodePlace } from "./define/place";
import { type Due, nextEvent, withoutEvent, withPosts } from "./events";
import type { Arrival, Failure, Host } from "./host";
import type { Input } from "./input";
import { checkPayload, Judge, type Refusal } from "./judge";
import { type Cause, step } from "./step";
import { restartTimeout } from "./time/timeout";
import { TIMEOUT, type World } from "./world";

/** The result of an input that left the game at a rest point, whether or not its transition succeeded. */
export interface Advanced extends Omit<Arrival, "at"> {
  /** Absent only before the first rest node. */
  readonly at: NodePlace | undefined;
  /** The event that was taken. After a failure it has left the world, and is to be set aside. */
  readonly due?: Due | undefined;
  /** The transition was given up. The game has gone to `safeNode` if `recovered`, and otherwise stayed. */
  readonly failure?: Failure;
  readonly recovered?: true;
  /** The game can't go on: it failed before its first rest node, or `safeNode` failed too. */
  readonly fatal?: RestpointError;
}

/** What `advance` ends with. That is a bare `Failure` only if the host aborts, or its `failed` returns false. */
export type Ended = Advanced | Failure;

const NONE: readonly never[] = Object.freeze([]);

/** The result of reaching `world` with no transition. */
export function restingAt(graph: Graph, world: World): Advanced {
  const at = findRest(graph, world.position);
  return {
    ok: true,
    world,
    at,
    edges: NONE,
    patches: NONE,
    barrier: false,
    endsUndo: false,
    inserted: undefined,
    repeatable: false,
  };
}

function fatal(where: string, { error }: Failure): RestpointError {
  return new RestpointError(
    "safe-node-failed",
    `The game can't go on, because ${where} failed: ${messageOf(error)}`,
    error,
  );
}

/** What a transition that keeps failing leads to. `world` no longer holds the event that it took. */
function giveUp(graph: Graph, world: World, failure: Failure, host: Host, now: number): MaybePromise<Ended> {
  if (!host.failed(failure, false)) return failure;
  const stayed = { ...restingAt(graph, world), failure };
  const { safe } = graph;
  if (!safe && !stayed.at) return { ...stayed, fatal: fatal(`"${failure.at.path}", before any rest node,`, failure) };
  if (!safe || failure.inDetour) return stayed;
  const { signal } = host;
  return andThen(step(graph, world, { kind: "recover", at: safe }, host, now), (result): Ended => {
    if (result.ok) return { ...result, failure, recovered: true };
    if (signal.aborted || !host.failed(result, false)) return result;
    return { ...stayed, fatal: fatal(`safeNode "${result.at.path}"`, result) };
  });
}

function attempt(
  graph: Graph,
  world: World,
  cause: Cause,
  host: Host,
  now: number,
  tried: number,
): MaybePromise<Ended> {
  const { signal } = host;
  return andThen(step(graph, world, cause, host, now), (result) => {
    if (result.ok || signal.aborted) return result;
    if (tried >= host.retries) return giveUp(graph, world, result, host, now);
    return host.failed(result, true) ? attempt(graph, world, cause, host, now, tried + 1) : result;
  });
}

/** `world` once the event `due` has failed and left it. A timeout starts again, or nothing would ever end the turn. */
export function afterFailed(graph: Graph, world: World, { timer }: Due, now: number): World {
  return timer?.id === TIMEOUT ? restartTimeout(graph, world, now) : world;
}

function takeEvent(graph: Graph, before: World, at: NodePlace, host: Host, now: number): MaybePromise<Ended> {
  const due = nextEvent(at, before, now);
  if (!due) return restingAt(graph, before);
  const { trigger, event, timer } = due;
  const world = withoutEvent(before, due);
  const time = timer?.at ?? now;
  const verdict = checkPayload(trigger, event.payload);
  if (timer && isSchema(trigger.shape)) host.readTime?.(); // The schema has read `late`.
  let result: MaybePromise<Ended>;
  if (verdict.ok)
    result = attempt(graph, world, { kind: "take", at, trigger, payload: verdict.payload, timer }, host, time, 0);
  else {
    const error = new RestpointError("bad-payload", `An event doesn't fit its schema. ${verdict.message}`);
    // No node has run, so the player stays, as after a failure in a detour.
    result = giveUp(graph, world, { ok: false, error, at, inDetour: true }, host, time);
  }
  return andThen(result, (end) => {
    if (!end.ok) return end;
    return end.failure && !end.recovered
      ? { ...end, due, world: afterFailed(graph, end.world, due, now) }
      : { ...end, due };
  });
}

function take(graph: Graph, world: World, input: Exclude<Input, { kind: "answer" }>, host: Host): MaybePromise<Ended> {
  const { now } = input;
  if (input.kind === "post") return restingAt(graph, withPosts(world, [input.event]));
  if (input.kind === "start") return attempt(graph, world, input, host, now, 0);
  const at = findRest(graph, world.position) as NodePlace; // Only `start` comes before the first rest node.
  if (input.kind === "time") return takeEvent(graph, world, at, host, now);
  if (input.kind === "ticks") return attempt(graph, world, { kind: "ticks", at, ticked: input.ticked }, host, now, 0);
  const { trigger, payload, seat } = input.answer;
  return attempt(graph, world, { kind: "take", at, trigger, payload, seat }, host, now, 0);
}

/**
 * Takes one input: judges it, runs its transition, and after a failure tries again or goes to `safeNode`. It changes
 * nothing that it is given, returns a promise only if a body does, and never throws.
 */
export function advance(graph: Graph, world: World, input: Input, host: Host): MaybePromise<Ended> | Refusal {
  if (input.kind === "answer") {
    const answer = new Judge(findRest(graph, world.position) as NodePlace, world, input.now, host.calendar).verdict(
      input.answer,
    );
    return answer.ok ? advance(graph, world, { kind: "accepted", answer, now: input.now }, host) : answer;
  }
  return andThen(take(graph, world, input, host), (result) => {
    // An outside object is recognised by not being frozen, which says nothing where our own long lists aren't either.
    if (result.ok && result.inserted && result.repeatable && !result.failure && host.freezing !== "but long lists")
      graph.firstPlays.noteInserted(result.inserted.objects, {
        node: result.inserted.node,
        from: world,
        input,
        to: result.world,
        calendar: host.calendar,
      });
    return result;
  });
}
