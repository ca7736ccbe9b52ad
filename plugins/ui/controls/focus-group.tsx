/** @jsxImportSource preact */
// Makes many controls one stop for Tab, with the arrows moving among them.
import type { HTMLAttributes, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isGameKey, targetOf } from "../../device";
import { controlsIn, type Direction, type inputPlugin, showFocus, workMenu } from "../../input";
import { useSurface } from "../context";

const ARROWS: Readonly<Record<string, Direction>> = {
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "up",
  ArrowDown: "down",
};

/** Form fields aren't members: they use the arrow keys themselves, so Tab must still reach each one. */
const MEMBERS = "button, a[href], [role=button]";

/** What `FocusGroup` takes: the attributes of a `<div>`. */
export type FocusGroupProps = Omit<HTMLAttributes<HTMLDivElement>, "ref">;

/** A board or a hand whose buttons and `Drag`s are one stop for Tab. The arrows enter it, and move by where things lie. */
export function FocusGroup(look: FocusGroupProps): VNode {
  const { device, find } = useSurface();
  const ref = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const [group, { root, window, listen }] = [ref.current, device];
    if (!group || !root || !window) return undefined;
    let last: Element | undefined;
    const members = (): HTMLElement[] => controlsIn(group).filter((each) => each.matches(MEMBERS));
    const stopOf = (all: HTMLElement[]): HTMLElement | undefined => all.find((each) => each === last) ?? all[0];

    // Members come, go and are disabled with each move, so the stop is chosen only as Tab goes down.
    function chooseStop({ key }: KeyboardEvent): void {
      const all = key === "Tab" ? members() : [];
      const stop = stopOf(all);
      for (const each of all) each.tabIndex = each === stop ? 0 : -1;
    }

    const mayEnter = (from: Element | undefined, code: string): boolean =>
      // If the game is only part of a page, arrows that are pressed outside it scroll the page.
      root.contains(from ?? null) &&
      !from?.closest("[data-rp-group]") &&
      !find<typeof inputPlugin>("input")?.actionsOf(code).length;

    const move = (event: KeyboardEvent): void => {
      const way = ARROWS[event.key];
      if (!way || event.altKey || event.ctrlKey || event.metaKey || !isGameKey(root, event)) return;
      const from = targetOf(event);
      const inside = group.contains(from ?? null);
      const stop = stopOf(members());
      if (!stop || !(inside || mayEnter(from, event.code))) return;
      event.preventDefault();
      if (inside) workMenu(group, window, way);
      else showFocus(stop);
    };

    const stops = [
      listen(group, "focusin", (event) => {
        last = targetOf(event);
      }),
      listen(window, "keydown", chooseStop, { capture: true }),
      // On the window, and so after the game's own actions, which get an arrow key first.
      listen(window, "keydown", move),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [device, find]);

  // biome-ignore lint/a11y/useSemanticElements: a fieldset is for forms.
  return <div role="group" {...look} ref={ref} data-rp-group />;
}
