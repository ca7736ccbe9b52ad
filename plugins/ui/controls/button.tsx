/** @jsxImportSource preact */
import type { VNode } from "preact";
import { useContext, useReducer, useRef } from "preact/hooks";
import type { Answer, Flow, TypesOf } from "../../../src/core/graph";
import type { Verdict } from "../../flow";
import { refusalOf, WAIT } from "../../surface";
import { LayerContext, useCovered, useSurface, useWatch } from "../context";
import { toast } from "../verdicts";
import type { ButtonLook, PropsAt } from "../view";

/** Why this screen's node would refuse an answer, in the player's language. A short transition doesn't change it. */
export function useRefusal({ intent, payload }: Answer): string | undefined {
  const layer = useContext(LayerContext);
  return useWatch(refusalOf, Object.is, { intent, payload, layer }) ?? undefined;
}

/** The function that answers this screen's node. Beneath a popup it refuses, since the popup would get the answer. */
export function useAnswer(): (answer: Answer) => Verdict;
/** The same, typed for a rest node: `useAnswer(main, "home")`. */
export function useAnswer<F extends Flow, Path extends TypesOf<F>["rests"]["path"]>(
  flow: F,
  path: Path,
): PropsAt<F, Path>["answer"];
export function useAnswer(): unknown {
  const { gate } = useSurface().table;
  return useCovered()
    ? () => ({ ok: false, reason: "busy", message: "This screen lies beneath a popup." })
    : gate.answer;
}

/** A real button that gives an answer. If that would be refused, it is disabled, and a tap says why. */
export function Button({ intent, payload, disabled, title, autofocus, ...look }: Answer & ButtonLook): VNode {
  const surface = useSurface();
  const answer = useAnswer();
  const refusal = useRefusal({ intent, payload });
  // It fades and keeps its focus, since the wait will soon be over.
  const waiting = refusal === surface.say(WAIT) && !disabled;
  const off = !waiting && (refusal !== undefined || Boolean(disabled));
  const [, render] = useReducer((count: number, _: undefined) => count + 1, 0);
  // Disabling the focused element would throw the player's focus away, so that waits until the focus has left.
  const focused = useRef(false);

  function explain(): void {
    if (refusal !== undefined) toast(surface, refusal);
  }

  return (
    <button
      {...look}
      type="button"
      data-intent={intent}
      // The stage gives the focus. The browser would try too, and log a warning that something already has it.
      data-autofocus={autofocus || undefined}
      disabled={off && !focused.current}
      aria-disabled={off || waiting || undefined}
      data-rp-waiting={waiting || undefined}
      title={(off ? refusal : undefined) ?? title}
      onClick={off ? explain : () => answer({ intent, payload })}
      onFocus={(event) => {
        focused.current = true;
        look.onFocus?.(event);
      }}
      onBlur={(event) => {
        focused.current = false;
        if (off) render(undefined);
        look.onBlur?.(event);
      }}
      // A disabled button gets no click.
      onPointerUp={off ? explain : look.onPointerUp}
    />
  );
}
