// Plays a search's first moves again. One that reads something outside the state, or whose result depends on how
// long the player waited, leaves nothing proved.
import { equalJson, formatPath, isUnchanged, type KeyPath } from "../core/data";
import { type Accepted, type Arrival, type Failure, judge, toAnswer, toPlain, type World } from "../core/graph";
import type { Sample } from "./counters";
import type { Engine, Move, Situation } from "./engine";
import { sameButRoots } from "./frontier";
import type { KeyOf } from "./state-ids";
import { TimedRules } from "./timed-rules";
import { setTraps } from "./traps";

/** Over a week, and no whole number of days, hours or seconds. A body may loop over each second of it. */
const LONG_WAIT = 723_456_789;

/** A state's moves, and the time for which the player can put them off. */
interface Span {
  readonly parent: Situation;
  readonly moves: readonly Move[];
  /** The last moment at which no timer has come due. */
  readonly until: number;
  /** A rule read `now`, so an answer may have closed by then. */
  readonly timed: boolean;
}

const ignore = (): void => {};

function spanOf(engine: Engine, rules: TimedRules, parent: Situation): Span {
  const { world, now } = parent;
  const moves = engine.moves(parent, ignore, rules.watch(parent));
  const until = Math.min(now + LONG_WAIT, (world.timers.after(now)?.at ?? Infinity) - 1);
  return { parent, moves, until, timed: rules.readTime };
}

/** Whether `answer` can be given later, at the end of the span. */
function lasts(answer: Accepted, { parent, until, timed }: Span): boolean {
  return until > parent.now && (!timed || judge(parent.at, parent.world, toAnswer(answer), until).ok);
}

function sameWorld(world: World, sealed: World): boolean {
  const { player, session } = world;
  if (sameButRoots(world, sealed) && isUnchanged(player, sealed.player) && isUnchanged(session, sealed.session))
    return true;
  return equalJson(toPlain(world), toPlain(sealed));
}

/** Where two values first differ, other than as two moments that lie `ms` apart do. */
function differenceOf(a: unknown, b: unknown, ms: number): KeyPath | undefined {
  if (typeof a === "number" && typeof b === "number") return a === b || Math.abs(a - b) === ms ? undefined : [];
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return a === b ? undefined : [];
  for (const key of Object.keys({ ...a, ...b })) {
    const inner = differenceOf(Reflect.get(a, key), Reflect.get(b, key), ms);
    if (inner) return [Array.isArray(a) ? Number(key) : key, ...inner];
  }
  return undefined;
}

/** What the wait before a move has changed in its result. */
function changeOf(early: Arrival, late: Arrival | Failure, span: Span, keyOf: KeyOf | undefined): string | undefined {
  if (!late.ok) return `fails in "${late.at.path}"`;
  const seen = ({ world, at }: Arrival, now: number): object => {
    const { position, player, session } = world;
    return keyOf ? { position, key: keyOf({ ok: true, world, at, now }) } : { position, player, session };
  };
  const { parent, until } = span;
  const path = differenceOf(seen(early, parent.now), seen(late, until), until - parent.now);
  return path && `gives another ${formatPath(path)}`;
}

/** Why nothing is proved, if one of these moves isn't deterministic or depends on its moment. */
export async function playAgain(
  engine: Engine,
  samples: readonly Sample[],
  keyOf: KeyOf | undefined,
): Promise<string | undefined> {
  let called: string | undefined;
  // A small chance would most likely come out the same twice.
  const watch = (): (() => void) =>
    setTraps((what) => {
      called ??= `called ${what}`;
    });
  let removeTraps = watch();
  async function finish<T>(waiting: T): Promise<Awaited<T>> {
    removeTraps(); // Other code runs while a body waits, and it may wait for ever.
    const played = await waiting;
    removeTraps = watch();
    return played;
  }
  const rules = new TimedRules();
  let span: Span | undefined;
  try {
    for (const { parent, move, situation } of samples) {
      if (span?.parent !== parent) span = spanOf(engine, rules, parent);
      const again = span.moves[move];
      const answer = again?.door && lasts(again, span) ? again : undefined;
      // Most moves take no notice of the time, and for those one play settles both questions.
      let late = answer && engine.answerOnly(parent, answer, span.until);
      if (late instanceof Promise) late = await finish(late);
      if (!called && late?.ok && sameWorld(late.world, situation.world)) continue;
      let played = again && engine.playSealed(parent, again);
      if (played instanceof Promise) played = await finish(played);
      const same = played?.ok && sameWorld(played.world, situation.world);
      const fault = called ?? (same ? undefined : "gave two different results");
      if (fault) return `a move at "${parent.at.path}" ${fault}. Try assertDeterministic`;
      if (!answer || !late) continue;
      const early = await finish(engine.answerOnly(parent, answer, parent.now));
      const change = early.ok && changeOf(early, late, span, keyOf);
      if (change)
        return `a move at "${parent.at.path}" ${change} if the player waits first. Schedule a timer for the moment that matters, or give a \`key\` that leaves that out`;
    }
    return undefined;
  } finally {
    removeTraps();
  }
}
