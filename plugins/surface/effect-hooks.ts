// Hooks for the effects that a component handles while it is mounted.
import { deferred, RestpointError } from "../../src/core/data";
import type { EffectKind } from "../../src/core/graph";
import type { Handler } from "../flow";
import { useLayoutEffect, useRef, useSurface } from "./library";

/** Runs `work`, which either signal aborts. If `mounted` aborts first, the result is that of `onUnmount`. */
function whileMounted<T>(
  mounted: AbortSignal,
  signal: AbortSignal,
  work: (context: { signal: AbortSignal }) => T | Promise<T>,
  onUnmount: () => Promise<T>,
): Promise<T> {
  const { promise, resolve, reject } = deferred<T>();
  // `AbortSignal.any` needs Safari 17.4.
  const either = new AbortController();
  const abort = (): void => either.abort(signal.reason);
  function leave(): void {
    resolve(onUnmount());
    abort();
  }
  mounted.addEventListener("abort", leave);
  signal.addEventListener("abort", abort);
  if (signal.aborted) abort();
  (async () => work({ signal: either.signal }))().then(resolve, reject);
  return promise.finally(() => {
    mounted.removeEventListener("abort", leave);
    signal.removeEventListener("abort", abort);
  });
}

function useHandler<H>(
  handler: H,
  key: string,
  add: (latest: { current: H }, mounted: AbortSignal) => () => void,
): void {
  const latest = useRef(handler);
  latest.current = handler;
  useLayoutEffect(() => {
    const mounted = new AbortController();
    const remove = add(latest, mounted.signal);
    return () => {
      remove();
      mounted.abort();
    };
  }, [key]);
}

/** Handles an effect while the component is mounted. Unmounting releases a wait, and fails a node that needs a result. */
export function useFx<Payload = unknown, Result = undefined>(
  effect: EffectKind<Payload, Result> | string,
  handler: Handler<NoInfer<Payload>, [Result] extends [undefined] ? unknown : NoInfer<Result>>,
): void {
  const { fx } = useSurface();
  const kind = typeof effect === "string" ? effect : effect.kind;
  useHandler<Handler<Payload>>(handler, kind, (latest, mounted) =>
    fx.handle<Payload>(kind, (payload, { signal }) =>
      whileMounted(
        mounted,
        signal,
        (context) => latest.current(payload, context),
        async () => {
          // If the effect was only cosmetic, removing its handler has already aborted `signal`.
          if (!signal.aborted)
            throw new RestpointError(
              "no-handler",
              `The component that handles "${kind}" was unmounted before it had a result.`,
            );
        },
      ),
    ),
  );
}

/** Carries out `play(name, payload)` while the component is mounted. The node waits for every handler of that name. */
export function usePlay<Payload = unknown>(name: string, handler: Handler<Payload>): void {
  const { plays } = useSurface();
  useHandler(handler, name, (latest, mounted) => {
    const handle = (asked: unknown, payload: unknown, signal: AbortSignal): unknown =>
      asked === name &&
      // The caller knows what is played under this name.
      whileMounted(
        mounted,
        signal,
        (context) => latest.current(payload as Payload, context),
        async () => {},
      );
    plays.add(handle);
    return () => plays.delete(handle);
  });
}
