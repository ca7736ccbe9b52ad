// What a node may ask of the outside: effects, hints and timers, all as plain descriptions.
import { checkWhole, type DeepReadonly, RestpointError, refuseArgument, type Shape, type TypeOf } from "../data";

/**
 * Makes `hint("x");` on a line of its own a compile error, since it does nothing until it is given to `fx`. The compiler
 * infers `Used` from the type that is expected where the call stands, and a call that stands alone has none.
 */
export interface MustUse<Used = true> {
  readonly "~taken"?: Used;
}

/** The `this` of a function that describes something. It fits only if the result is `MustUse`. */
export type IfUsed<Used> = [Used] extends [true]
  ? unknown
  : "This does nothing until it is given to fx(...) or emit(...). To keep it for later, annotate it as TimerChange or Effect<undefined>.";

/** A request for an effect. `fx` runs it; the handler lives outside the logic. */
export interface Effect<Result = unknown> extends MustUse {
  readonly kind: string;
  readonly payload: unknown;
  readonly spec: EffectSpec;
  /** The seats that it is for. With none, it is for all, and for spectators. */
  readonly seats?: readonly string[];
  readonly "~result"?: Result;
}

/** The shapes of an effect. One with no `result` is cosmetic: nothing that its handler does can reach the game. */
export interface EffectSpec {
  readonly payload?: Shape;
  readonly result?: Shape;
  /** Milliseconds after which the wait for a result fails with `timed-out`. */
  readonly timeout?: number;
}

/** The arguments that carry a payload: none are needed when it may be `undefined`. */
export type PayloadArgs<Payload> = undefined extends Payload ? [payload?: Payload] : [payload: Payload];

/** A kind of effect. Call it to describe one. */
export interface EffectKind<Payload = never, Result = unknown> {
  <Used>(this: IfUsed<Used>, ...payload: PayloadArgs<DeepReadonly<Payload>>): Effect<Result> & MustUse<Used>;
  readonly kind: string;
  readonly "~payload"?: { readonly value: Payload };
}

/** Declares a kind of effect: `await fx(ask({ question }))` in a node, `app.flow.fx.handle(ask, ...)` outside. */
export function defineEffect<
  Payload extends Shape | undefined = undefined,
  Result extends Shape | undefined = undefined,
>(
  kind: string,
  spec: { readonly payload?: Payload & Shape; readonly result?: Result & Shape; readonly timeout?: number } = {},
): EffectKind<TypeOf<Payload>, TypeOf<Result>> {
  if (spec.timeout !== undefined) {
    checkWhole("timeout", spec.timeout, 1, 2 ** 31 - 1);
    if (!spec.result) refuseArgument(`Effect "${kind}" has a \`timeout\` but no \`result\`, so its wait ends anyway.`);
  }
  return Object.assign((...[payload]: unknown[]) => ({ kind, payload, spec }), { kind });
}

/** An effect with no result. */
export type Cosmetic<Used> = Effect<undefined> & MustUse<Used>;

const COSMETIC: EffectSpec = Object.freeze({});

/** Describes a cosmetic effect. `hint`, `sfx` and the like call it. */
export function cosmetic<Used>(kind: string, payload: unknown): Cosmetic<Used> {
  return { kind, payload, spec: COSMETIC };
}

/** Describes something for the screen to show once the edge has committed: `fx.emit(hint("sparkle"))`. */
export function hint<Used>(this: IfUsed<Used>, kind: string, payload?: unknown): Cosmetic<Used> {
  return cosmetic(kind, payload);
}

/** A timer to make or, with no `at`, to cancel. */
export interface TimerChange extends MustUse {
  readonly timer: true;
  readonly at: number | undefined;
  readonly id: string | undefined;
  readonly type: string;
  readonly payload: unknown;
}

/** What a rest node receives when a timer fires. */
export interface Elapsed<Payload = unknown> {
  /** The moment at which it was due. */
  now: number;
  /** How far the clock is past that moment. */
  late: number;
  id?: string;
  payload: Payload;
}

function text(value: unknown, name: string): string {
  if (typeof value === "string") return value;
  throw new RestpointError("bad-argument", `A timer's ${name} is ${String(value)}, and must be text.`);
}

/** Describes a timer that fires at `moment`. It replaces a pending timer with the same `id`. */
export function schedule<Used>(
  this: IfUsed<Used>,
  moment: number,
  options: { id?: string; type?: string; payload?: unknown } = {},
): TimerChange & MustUse<Used> {
  if (typeof options !== "object" || options === null)
    throw new RestpointError("bad-argument", "The second argument of schedule is { id?, type?, payload? }.");
  const { id, type = "elapsed", payload } = options;
  if (!Number.isFinite(moment)) {
    throw new RestpointError("bad-argument", `schedule(${moment}) needs a moment in milliseconds, such as now + 1000.`);
  }
  return { timer: true, at: moment + 0, id: id === undefined ? id : text(id, "id"), type: text(type, "type"), payload };
}

/** Describes the cancelling of the timer with this id, if one is pending. */
export function unschedule<Used>(this: IfUsed<Used>, id: string): TimerChange & MustUse<Used> {
  return { timer: true, at: undefined, id: id === undefined ? id : text(id, "id"), type: "", payload: undefined };
}

/** Who gets a hint or a cosmetic effect. */
export interface Audience {
  readonly seats: readonly string[];
}

/** Whether a hint or an effect is meant for this seat. */
export function isFor({ seats }: Effect, seat: string | null): boolean {
  return !seats || (seat !== null && seats.includes(seat));
}

/** A node's only way to the outside. */
export interface Fx {
  /** Changes a timer, as part of the transaction. */
  (change: TimerChange): void;
  /** Runs an effect. */
  <Result>(effect: Effect<Result>, only?: Audience): Promise<Result>;
  /** Releases a hint once the edge has committed. Nothing waits for it. */
  emit(effect: Effect<undefined>, only?: Audience): void;
}
