import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type GestureHandlers, recognizeGestures } from "../../input";
import { timePlugin } from "../../time";
import { useCovered, usePlugin } from "../context";

/** Recognises gestures on the element that is given the returned ref, while no popup covers it. */
export function useGestures(
  pick: (down: PointerEvent, element: HTMLElement) => GestureHandlers | undefined,
): RefObject<HTMLDivElement | null> {
  const { source } = usePlugin(timePlugin);
  const covered = useCovered();
  const ref = useRef<HTMLDivElement | null>(null);
  const latest = useRef(pick);
  latest.current = pick;
  useLayoutEffect(() => {
    const element = ref.current;
    return element && !covered
      ? recognizeGestures(element, source, (down) => latest.current(down, element))
      : undefined;
  }, [source, covered]);
  return ref;
}

/** Whether a DOM event began on a descendant of `element` that matches `selector`, and so belongs to that one. */
export function beganInside(event: Event, element: Element, selector: string): boolean {
  const path = event.composedPath();
  return path.slice(0, path.indexOf(element)).some((target) => (target as Element).matches?.(selector)); // Or a shadow root.
}
