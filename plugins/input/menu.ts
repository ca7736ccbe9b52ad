// Works any menu without a pointer: moves the focus by where things lie, and presses what has it.
import { CONTROLS } from "../device";
import type { Direction } from "./gestures";

/** What a gamepad can tell a menu. */
export type MenuCommand = Direction | "confirm" | "cancel";

const MENU_EVENT = "rp-menu";
const STOPS = `${CONTROLS}, [tabindex="0"]`;

/** Offers a command to whatever has taken over the menu, such as a drag, and says whether it was used. */
export function offerCommand(root: Element, command: MenuCommand): boolean {
  const window = root.ownerDocument.defaultView;
  return !!window && !root.dispatchEvent(new window.CustomEvent(MENU_EVENT, { detail: command, cancelable: true }));
}

/** Takes every command until the returned function is called. */
export function takeCommands(root: Element, obey: (command: MenuCommand) => void): () => void {
  const listener = (event: Event): void => {
    event.preventDefault();
    obey((event as CustomEvent<MenuCommand>).detail); // Only `offerCommand` sends it.
  };
  root.addEventListener(MENU_EVENT, listener);
  return () => root.removeEventListener(MENU_EVENT, listener);
}

function nearest(from: HTMLElement, others: HTMLElement[], direction: Direction): HTMLElement | undefined {
  const sideways = direction === "left" || direction === "right";
  const sign = direction === "left" || direction === "up" ? -1 : 1;
  const spanOf = (element: HTMLElement) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return sideways
      ? { element, along: (left + right) / 2, size: right - left, start: top, end: bottom }
      : { element, along: (top + bottom) / 2, size: bottom - top, start: left, end: right };
  };
  const here = spanOf(from);
  // Controls on one spot, such as a piece on its cell, are a row in the document's order, or some would be out of reach.
  const spans = (sideways && sign < 0 ? [...others].reverse() : others).map(spanOf);
  const onSameSpot = ({ along, start, end }: typeof here): boolean =>
    Math.hypot(along - here.along, (start + end - here.start - here.end) / 2) <= 1;
  const stacked = sideways && spans.slice(spans.findIndex(({ element }) => element === from) + 1).find(onSameSpot);
  if (stacked) return stacked.element;
  const costs = spans.flatMap(({ element, along, size, start, end }) => {
    const ahead = (along - here.along) * sign;
    const aside = Math.max(0, start - here.end, here.start - end);
    // A neighbour in the same row is not above or below, though its centre may be.
    const level = aside > 0 && ahead < Math.max(size, here.size) / 2;
    return ahead > 1 && !level ? [{ element, cost: ahead + 3 * aside }] : [];
  });
  // With nothing that way, the document's order leads on, so everything can be reached.
  const least = Math.min(...costs.map(({ cost }) => cost));
  return (
    costs.find(({ cost }) => cost < least + 0.5)?.element ?? others.at((others.indexOf(from) + sign) % others.length)
  );
}

/** Left and right change a slider or a list, as the arrow keys do. */
function adjust(element: HTMLElement, by: number, window: Window & typeof globalThis): boolean {
  if (element instanceof window.HTMLSelectElement) {
    element.selectedIndex = (element.selectedIndex + by + element.length) % element.length;
  } else if (element instanceof window.HTMLInputElement && element.type === "range") {
    const stride = Math.max(Number(element.step) || 0, (Number(element.max || 100) - Number(element.min)) / 20);
    element.value = String(Number(element.value) + by * (element.step ? stride : Math.max(1, stride)));
  } else return false;
  for (const type of ["input", "change"]) element.dispatchEvent(new window.Event(type, { bubbles: true }));
  return true;
}

function isUsable(element: Element): boolean {
  return (
    !element.closest("[inert], [hidden], [disabled]") &&
    (element.checkVisibility?.() ?? element.getClientRects().length > 0)
  );
}

/** The controls in `root` that can be used now. */
export function controlsIn(root: Element): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>(STOPS)].filter(isUsable);
}

/** The control that has the focus, if it is in the game and can be used. */
export function focusedControl(root: Element): HTMLElement | undefined {
  const active = root.ownerDocument.activeElement?.closest<HTMLElement>(STOPS);
  const isOurs = active === root.ownerDocument.activeElement && active !== root && root.contains(active);
  return active && isOurs && isUsable(active) ? active : undefined;
}

/** Focuses an element with its ring showing, which the browser would hide after a click or a touch. */
export function showFocus(element: HTMLElement | null | undefined): void {
  element?.focus({ focusVisible: true });
}

/** Carries out a command on the controls in `root`. */
export function workMenu(root: Element, window: Window & typeof globalThis, command: MenuCommand): void {
  const focused = focusedControl(root);
  if (command === "cancel") {
    const escapeKey = new window.KeyboardEvent("keydown", {
      key: "Escape",
      code: "Escape",
      bubbles: true,
      cancelable: true,
    });
    const target = root.contains(root.ownerDocument.activeElement) ? root.ownerDocument.activeElement : root;
    target?.dispatchEvent(escapeKey);
    target?.dispatchEvent(new window.KeyboardEvent("keyup", { key: "Escape", code: "Escape", bubbles: true }));
  } else if (!focused) showFocus(controlsIn(root)[0]);
  else if (command === "confirm") focused.click();
  else if (command === "up" || command === "down" || !adjust(focused, command === "left" ? -1 : 1, window)) {
    showFocus(nearest(focused, controlsIn(root), command));
  }
}
