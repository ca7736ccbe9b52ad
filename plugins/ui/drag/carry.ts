// One drag, by pointer, keyboard or gamepad: highlights its legal targets, and sends the answer on a drop.

import { listenTo } from "../../device";
import { type MenuCommand, offerCommand, showFocus, takeCommands } from "../../input";
import { type Half, joinHalves } from "../../scenes";
import type { Surface } from "../context";
import { explainVerdict, refusalAt } from "../verdicts";
import { dragAnnouncer } from "./announcer";
import { halfOf, isTarget, targetsIn } from "./targets";

/** What a screen reader says during a drag. */
export interface DragWords {
  lifted(item: string, targets: number): string;
  dropped(item: string, target: string): string;
  /** `reason` is why the drop was refused, in the player's language. */
  returned(item: string, reason: string | undefined): string;
}

/** A drag in progress. */
export interface Carry {
  /** The target among these elements, the topmost first: a legal one if there is any. */
  targetAmong(elements: readonly Element[]): HTMLElement | undefined;
  /** The first legal target in the page that doesn't already contain the element. */
  firstTarget(): HTMLElement | undefined;
  hover(target: HTMLElement | undefined): void;
  /** Ends the drag, on a target or on none. */
  drop(target?: HTMLElement): void;
}

/** What is picked up. */
export interface Carried {
  readonly element: HTMLElement;
  /** The element, and those that come along with it. */
  readonly stack: readonly HTMLElement[];
  readonly how: "moving" | "lifted";
  readonly label: string | undefined;
  half(): Half;
  readonly words: DragWords;
  ended(taken: boolean): void;
}

const KEYS: Readonly<Record<string, MenuCommand>> = {
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "up",
  ArrowDown: "down",
  Tab: "right",
  Enter: "confirm",
  " ": "confirm",
  Escape: "cancel",
};

const nameOf = (element: Element): string => element.getAttribute("aria-label") ?? element.textContent ?? "";

/** Picks an element up, and puts down whatever was carried before. */
export function pickUp(surface: Surface, carried: Carried): Carry {
  const { device, watchers } = surface;
  const watcher = { look: () => askGate() };
  const { gate } = surface.table;
  const { element, stack, how, words } = carried;
  const document = element.ownerDocument;
  const root = device.root ?? document.body;
  const announcer = dragAnnouncer(element);
  const item = carried.label ?? nameOf(element);
  let highlighted: HTMLElement[] = [];
  let over: HTMLElement | undefined;
  let ended = false;

  const isElsewhere = (target: HTMLElement): boolean => !target.contains(element);

  function mark(target: HTMLElement): void {
    const look = target === over ? "over" : "legal";
    if (target.dataset["drop"] !== look) target.setAttribute("data-drop", look);
  }
  function highlight(next: HTMLElement[]): void {
    const kept = new Set(next);
    for (const target of highlighted) if (!kept.has(target)) target.removeAttribute("data-drop");
    highlighted = next;
    for (const target of highlighted) mark(target);
  }
  function askGate(): void {
    if (gate.busy) return void (surface.waiting && highlight([]));
    const accepting = targetsIn(root).filter(
      (target) =>
        !element.contains(target.element) &&
        refusalAt(surface, surface.table, joinHalves(carried.half(), target.half)) === null,
    );
    highlight(accepting.map((target) => target.element));
  }

  function drop(target?: HTMLElement): void {
    if (ended) return;
    ended = true;
    for (const stop of stops) stop();
    watchers.delete(watcher);
    // The focus is on the body if the target that had it has left the screen.
    if (how === "lifted" && document.activeElement?.matches("[data-rp-drop],body")) element.focus();
    highlight([]);
    const answer = target && joinHalves(carried.half(), halfOf(target));
    const verdict = answer && gate.answer(answer);
    const reason = verdict && explainVerdict(surface, verdict);
    announcer.textContent = target && verdict?.ok ? words.dropped(item, nameOf(target)) : words.returned(item, reason);
    carried.ended(verdict?.ok === true);
    for (const each of stack) each.removeAttribute("data-drag");
    element.setAttribute("aria-pressed", "false");
  }

  function targetAmong(elements: readonly Element[]): HTMLElement | undefined {
    const hits = elements.filter((hit) => isTarget(hit, element, root));
    // Putting it back on its own pile is not a mistake, so no refusal is shown.
    return hits.find((target) => highlighted.includes(target)) ?? hits.find(isElsewhere);
  }

  function obey(command: MenuCommand): void {
    const at = highlighted.findIndex((target) => target.contains(document.activeElement));
    if (command === "cancel") drop();
    else if (command === "confirm") drop(highlighted[at]);
    else
      showFocus(
        command === "left" || command === "up"
          ? highlighted.at(Math.max(at, 0) - 1)
          : highlighted[(at + 1) % highlighted.length],
      );
  }

  offerCommand(root, "cancel");
  const stops = [
    takeCommands(root, obey),
    listenTo(document, {
      keydown(event) {
        const command = event.key === "Tab" && event.shiftKey ? "left" : KEYS[event.key];
        if (!command || event.ctrlKey || event.metaKey || event.altKey) return;
        event.preventDefault();
        event.stopPropagation();
        if (!(event.repeat && command === "confirm")) obey(command);
      },
      click(event) {
        const path = event.composedPath().filter((each): each is Element => "closest" in each);
        const own = path.includes(element);
        const target = own ? undefined : targetAmong(path);
        // Any other click goes on, and may pick up something else.
        if (own || (target && highlighted.includes(target))) event.stopPropagation();
        drop(target);
      },
    }),
  ];
  watchers.add(watcher);
  askGate();
  for (const each of stack) each.setAttribute("data-drag", how);
  element.setAttribute("aria-pressed", "true");
  if (how === "lifted") {
    announcer.textContent = words.lifted(item, highlighted.length);
    highlighted[0]?.focus({ preventScroll: true });
  }
  return {
    drop,
    targetAmong,
    firstTarget: () => highlighted.find(isElsewhere),
    hover(target) {
      const left = over;
      over = target;
      for (const each of [left, over]) if (each && highlighted.includes(each)) mark(each);
    },
  };
}
