// What a transition reads after it has begun: the time, results of effects, and entropy. Play logs it for a replay.
import { copyJson, messageOf, RestpointError, type StreamState } from "../../../src/core/data";
import type { Effect } from "../../../src/core/graph";

/** How an effect ended. `order` counts the effects that ended before it, and is absent if it never ended. */
export interface EffectResult {
  readonly kind: string;
  order?: number;
  value?: unknown;
  error?: { readonly message: string; readonly name?: unknown; readonly code?: unknown };
  /** It had no handler, so it never started. */
  unhandled?: true;
}

/** The times read after each await, and the effects' results in the order of their starts. */
export interface IoLog {
  times?: number[];
  results?: EffectResult[];
  /** On a server, the state that each stream was given as a body opened it. */
  chance?: StreamState[];
}

/** A transition's access to the clock, to entropy and to effect handlers. */
export interface TransitionIo {
  now(): number;
  /** As in `Host`. */
  readonly entropy?: (() => StreamState) | undefined;
  /** Runs an effect with a result. `started` is false if no handler was called. */
  ask(effect: Effect, signal: AbortSignal): { readonly started: boolean; readonly result: Promise<unknown> };
}

/** The fields of an error that a node might test. */
function serializeError(error: unknown): EffectResult["error"] {
  const { name, code } = Object(error);
  const plain = (value: unknown): boolean => typeof value === "string" || Number.isFinite(value);
  return { message: messageOf(error), ...(plain(name) && { name }), ...(plain(code) && { code }) };
}

function deserializeError(error: NonNullable<EffectResult["error"]>): Error {
  // The recorded code takes the place of this one.
  return Object.assign(error.name === "RestpointError" ? new RestpointError("stopped", "") : new Error(), error);
}

/** Wraps `io`, and writes all that it returns to `log`. */
export function recordIo(log: IoLog, io: TransitionIo): TransitionIo {
  let ended = 0;
  const { entropy } = io;
  return {
    entropy:
      entropy &&
      (() => {
        const state = entropy();
        log.chance = [...(log.chance ?? []), [...state]];
        return state;
      }),
    now() {
      const now = io.now();
      log.times ??= [];
      log.times.push(now);
      return now;
    },
    ask(effect, signal) {
      const { started, result } = io.ask(effect, signal);
      const entry: EffectResult = started ? { kind: effect.kind } : { kind: effect.kind, unhandled: true };
      log.results ??= [];
      log.results.push(entry);
      result.then(
        (value) => Object.assign(entry, { order: ended++, value: copyJson(value) }),
        (error) => Object.assign(entry, { order: ended++, error: serializeError(error) }),
      );
      return { started, result };
    },
  };
}

/**
 * Returns the values in a log, and ends effects in the order in which they ended. `since` is the time at the start.
 * `later` must call back after all pending microtasks, so that a node reacts to each result before it gets the next.
 */
export function replayIo(
  { times = [], results = [], chance }: IoLog,
  since: number,
  later: (run: () => void) => void,
): TransitionIo {
  const pending: { readonly order: number; end(): void }[] = [];
  let read = 0;
  let asked = 0;
  let drawn = 0;
  function endNext(): void {
    pending
      .sort((a, b) => a.order - b.order)
      .shift()
      ?.end();
    if (pending.length > 0) later(endNext);
  }
  return {
    // A game that now draws more than it did gets anything, and the replay then says where it differs.
    entropy: chance && (() => [...(chance[drawn++] ?? [1, 1, 1, 1])]),
    now: () => times[read++] ?? times.at(-1) ?? since,
    ask({ kind }) {
      const entry = results[asked++];
      const { order, error, value }: Partial<EffectResult> = entry?.kind === kind ? entry : {};
      const result = new Promise((resolve, reject) => {
        // One that never ended fails last of all, so that a game which now waits for it doesn't wait for ever.
        const end = (): void => {
          if (order === undefined)
            reject(new RestpointError("replay-differs", `The recording has no result for effect "${kind}" here.`));
          else if (error) reject(deserializeError(error));
          else resolve(copyJson(value));
        };
        if (results.length === 1 && order === 0) end();
        else if (pending.push({ order: order ?? results.length, end }) === 1) later(endNext);
      });
      return { started: !entry?.unhandled, result };
    },
  };
}
