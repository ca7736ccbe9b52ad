// Finds the `Drop`s and `Drag`s in the page.
import type { Half } from "../../scenes";

/** A `Drop`, and its half of an answer. */
export interface Target {
  readonly element: HTMLElement;
  readonly half: Half;
}

const DROP = "[data-rp-drop]";

const isReachable = (element: Element): boolean => !element.closest("[inert]");

/** Whether `element` is a `Drop` in `root` on which `carried` could be put. */
export function isTarget(element: Element, carried: Element, root: Element): element is HTMLElement {
  return element.matches(DROP) && root.contains(element) && isReachable(element) && !carried.contains(element);
}

/** The half of an answer that a `Drop` has. */
export function halfOf(drop: HTMLElement): Half {
  return JSON.parse(drop.dataset["rpDrop"] ?? "{}");
}

/** The `Drop`s in `root` that are within the player's reach. */
export function targetsIn(root: Element): Target[] {
  const all = [...root.querySelectorAll<HTMLElement>(DROP)];
  return all.filter(isReachable).map((element) => ({ element, half: halfOf(element) }));
}

/** A `Drag`, and those that come after it in its `Cards`, its `Drop` or else its parent. */
export function stackFrom(element: HTMLElement): HTMLElement[] {
  const pile = element.closest(".rp-cards, .rp-drop") ?? element.parentElement;
  const all = [...(pile?.querySelectorAll<HTMLElement>(".rp-drag") ?? [element])];
  return all.slice(all.indexOf(element));
}
