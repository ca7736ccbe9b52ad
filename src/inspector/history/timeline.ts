// The recent rest points. They share what didn't change, so keeping one copies nothing.
import { type Finished, type Observer, observeFlow } from "../../../plugins/flow";
import type { Bookmark } from "../../../plugins/model";
import type { App } from "../../app/types";
import { hashWorld, type World } from "../../core/graph";

/** The answer or event that led to a rest point, or else a word for what happened. */
interface Cause {
  readonly cause: string;
  readonly payload?: unknown;
  /** Who answered, in a game with seats. */
  readonly seat?: string | undefined;
}

/** A rest point, with the one before it. */
export interface RestPoint extends Cause {
  readonly id: number;
  readonly world: World;
  readonly before: World;
  /** The game as it was then. After an edit, this tells a restore which migrations the world needs. */
  readonly madeBy: Omit<Bookmark, keyof World>;
  readonly weight: number;
}

const MAX_POINTS = 200;
const SAMPLES = 256;
/** In values, of about eight bytes each. */
const MAX_WEIGHT = 2_000_000;

/** About how many values `after` holds that it doesn't share with `before`. */
function weigh(before: unknown, after: unknown, turn: number): number {
  if (before === after) return 0;
  if (typeof after === "string") return after.length >> 3;
  if (typeof after !== "object" || after === null) return 0;
  const [was, is] = [Object(before), Object(after)];
  const keys = Array.isArray(after) ? undefined : Object.keys(after);
  const length: number = (keys ?? is).length;
  // Reading all of a long list costs as much as the move did, so each turn samples another part of it.
  const stride = Math.ceil(length / SAMPLES) || 1;
  let weight = 4 + length;
  for (let index = turn % stride; index < length; index += stride) {
    const key = keys?.[index] ?? index;
    weight += stride * weigh(was[key], is[key], turn);
  }
  return weight;
}

function causeOf({ step: { kind, name = kind, payload, seat }, result: { edges, failure } }: Finished): Cause {
  return {
    seat,
    cause: failure ? `${name} (failed)` : name,
    payload: kind === "answer" ? payload : kind === "event" ? edges[0]?.payload : undefined,
  };
}

/** Follows an app until `stop`, going on from the `earlier` points. `points` has the oldest first. */
export function followRests(
  app: App,
  earlier: readonly RestPoint[] = [],
): { readonly points: readonly RestPoint[]; stop(): void } {
  const { id: game, version, known } = app.model.game;
  const madeBy = { game, version, known };
  const points = [...earlier];
  let total = points.reduce((sum, { weight }) => sum + weight, 0);
  let cause: Cause | undefined;

  function add(why: Cause): void {
    const { world } = app.model;
    const { id = -1, world: before = world } = points.at(-1) ?? {};
    const weight = weigh(before, world, Math.max(0, id));
    points.push({ id: id + 1, world, before, ...why, madeBy, weight });
    total += weight;
    while (points.length > MAX_POINTS || (total > MAX_WEIGHT && points.length > 2))
      total -= points.shift()?.weight ?? 0;
  }

  // A reload that finds the game as it was left is no new rest point.
  const left = points.at(-1);
  if (left && hashWorld(left.world) === hashWorld(app.model.world))
    points.splice(-1, 1, { ...left, world: app.model.world, madeBy });
  else add({ cause: "opened" });

  // The public events don't carry a small action's payload, or tell an undo from a sim's ticks.
  const observer: Observer = {
    begin() {
      cause = { cause: "restored" };
    },
    finished(finished) {
      cause = causeOf(finished);
    },
  };
  const stopObserving = observeFlow(app.flow, observer);
  const stopResting = app.on("flow:rest", () => {
    if (app.model.world !== points.at(-1)?.world) add(cause ?? { cause: "changed" });
    cause = undefined;
  });
  return {
    points,
    stop() {
      stopResting();
      stopObserving();
    },
  };
}
