/** @jsxImportSource preact */
// Drag and drop. A `Drag` and a `Drop` each hold half of an answer, and a drop joins the two.

import type { HTMLAttributes, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { CONTROLS } from "../../device";
import type { GesturePoint } from "../../input";
import type { Half } from "../../scenes";
import { useCovered, useSurface, useWatch } from "../context";
import { isSecondTap } from "../controls/double-tap";
import { beganInside, useGestures } from "../controls/use-gestures";
import { toast } from "../verdicts";
import { dragAnnouncer } from "./announcer";
import { type Carried, type Carry, type DragWords, pickUp } from "./carry";
import { type Follower, follow } from "./motion";
import { stackFrom } from "./targets";
import { useDragRefusal } from "./use-drag-refusal";

type Look = Omit<HTMLAttributes<HTMLDivElement>, "class" | "ref" | "role"> & { readonly class?: string };

/** What a `Drag` takes. Screen readers say `label` before its text, and alone during a drag. */
export type DragProps<Given = Half> = Given &
  Omit<Look, "onClick" | "onKeyDown"> & {
    readonly label?: string;
    readonly disabled?: boolean;
    /** The `Drag`s after it in its `Cards` or `Drop` lie on it, and come along. */
    readonly stacked?: boolean;
    /** A tap or a click drops it on the first target that would take it. Keys and gamepads still pick it up. */
    readonly dropOnTap?: boolean;
    readonly words?: Partial<DragWords>;
  };

/** What a `Drop` takes. Its `intent` and the keys of its `payload` win over those of the `Drag`. */
export type DropProps<Given = Half> = Given & Look & { readonly label: string };

const WORDS: DragWords = {
  lifted: (item, targets) =>
    targets === 0
      ? `${item} can't go anywhere now. Escape puts it back.`
      : `Picked up ${item}. Arrow keys choose a place, Enter drops it, Escape puts it back.`,
  dropped: (item, target) => `Dropped ${item} on ${target}.`,
  returned: (item, reason) => `${item} went back. ${reason ?? ""}`.trim(),
};

/** Moves the focus to a neighbour when the focused element is about to be removed. */
export function passFocus(element: HTMLElement): void {
  if (element.ownerDocument.activeElement !== element) return;
  const screen = element.closest<HTMLElement>("[data-path], .rp-hotspots");
  const all = [...(screen?.querySelectorAll<HTMLElement>(".rp-drag, .rp-hotspot[role=button]") ?? [])];
  const at = all.indexOf(element);
  (all[at + 1] ?? all[at - 1] ?? screen)?.focus({ preventScroll: true });
}

/** Something to carry to a `Drop`: by dragging, by a tap on each, by keyboard or by gamepad. */
export function Drag({
  intent,
  payload,
  label,
  disabled,
  stacked,
  dropOnTap,
  words,
  children,
  class: name = "",
  ...look
}: DragProps): VNode {
  const surface = useSurface();
  const covered = useCovered();
  const carry = useRef<Carry | undefined>(undefined);
  const half = useRef<Half>({});
  half.current = { intent, payload };

  const stackOf = (element: HTMLElement): HTMLElement[] => (stacked ? stackFrom(element) : [element]);

  function lift(element: HTMLElement, how: Carried["how"], ended: Carried["ended"] = () => {}): Carry {
    carry.current = pickUp(surface, {
      element,
      stack: stackOf(element),
      how,
      ended,
      label,
      half: () => half.current,
      words: { ...WORDS, ...words },
    });
    return carry.current;
  }

  const ref = useGestures((down, element) => {
    if (beganInside(down, element, CONTROLS)) return undefined;
    if (!usable) return { dragStart: explain };
    let followers: Follower[] = [];
    const under = ({ x, y }: GesturePoint) =>
      carry.current?.targetAmong(element.ownerDocument.elementsFromPoint?.(x, y) ?? []);
    return {
      dragStart() {
        lift(element, "moving", (taken) => {
          const glide = taken ? "on" : "back";
          for (const each of followers.splice(0)) each.settle(surface.device.reducedMotion ? undefined : glide);
        });
        followers = stackOf(element).map(follow);
      },
      dragMove(point) {
        for (const each of followers) each.move(point.dx, point.dy);
        carry.current?.hover(under(point));
      },
      dragEnd: (point) => carry.current?.drop(under(point)),
      dragCancel: () => carry.current?.drop(),
    };
  });
  const refusal = useDragRefusal(ref, half.current);
  const off = refusal !== undefined || Boolean(disabled);
  // It can still be picked up, since the wait may be over by the time that it is dropped.
  const waiting = useWatch(({ waiting }) => waiting) && !off && !covered;
  const usable: boolean = !off && !covered;

  function explain(): void {
    if (refusal !== undefined) toast(surface, refusal);
  }

  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return undefined;
    dragAnnouncer(element);
    return () => passFocus(element);
  }, []);
  useLayoutEffect(() => () => carry.current?.drop(), [usable]);

  function activate(event: Event, tapped = false): void {
    if (!ref.current || beganInside(event, ref.current, CONTROLS)) return;
    if (!usable) explain();
    else if (tapped && dropOnTap) {
      const { drop, firstTarget } = lift(ref.current, "moving");
      drop(firstTarget());
    } else lift(ref.current, "lifted");
  }

  return (
    // biome-ignore lint/a11y/useSemanticElements: a card holds any markup, and must not take the look of a button.
    <div
      {...look}
      ref={ref}
      class={`rp-drag ${name}`}
      role="button"
      tabIndex={0}
      aria-disabled={off || waiting || undefined}
      data-rp-waiting={waiting || undefined}
      title={refusal ?? look.title}
      // A gamepad's click has no detail.
      onClick={(event) => {
        const tapped = event.detail > 0;
        if (!tapped || !isSecondTap(surface, event, Boolean(dropOnTap))) activate(event, tapped);
      }}
      onKeyDown={(event) => {
        if (event.target !== ref.current || (event.key !== "Enter" && event.key !== " ")) return;
        event.preventDefault();
        if (!event.repeat) activate(event);
      }}
    >
      {/* An `aria-label` would replace the visible text, by which someone using voice control calls it. */}
      {label && <span class="rp-sr">{label} </span>}
      {children}
    </div>
  );
}

/** A place for a `Drag`. It lights up while the gate would take the answer that the two make together. */
export function Drop({ intent, payload, label, class: name = "", ...look }: DropProps): VNode {
  const { changed } = useSurface();
  const half = JSON.stringify({ intent, payload });
  // Each `Drag` checks its targets again when one is added, changed or removed.
  useLayoutEffect(() => {
    changed();
    return changed;
  }, [half]);
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for forms.
    <div {...look} class={`rp-drop ${name}`} role="group" tabIndex={-1} aria-label={label} data-rp-drop={half} />
  );
}
