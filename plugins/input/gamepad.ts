// Gamepads send no events for their buttons, so they are read on each frame, while one is connected.
import { isInReach } from "../device";
import { pressedBy } from "./bindings";
import { focusedControl, type MenuCommand, offerCommand, workMenu } from "./menu";
import type { Wiring } from "./wiring";

/** By the standard mapping. */
const COMMANDS: Readonly<Record<string, MenuCommand>> = {
  Pad0: "confirm",
  Pad1: "cancel",
  Pad12: "up",
  Pad13: "down",
  Pad14: "left",
  Pad15: "right",
  "Axis0-": "left",
  "Axis0+": "right",
  "Axis1-": "up",
  "Axis1+": "down",
};
/** A stick lets go nearer the centre than it presses, so that it doesn't chatter at the edge. */
const STICK = { press: 0.5, release: 0.35 };
const REPEAT = { after: 400, every: 120 };

/** Whether a control presses the focused button in `root`, and so is no action's. */
function pressesButton(root: Element, { sampling }: Wiring["presses"], binding: string): boolean {
  return COMMANDS[binding] === "confirm" && !sampling && focusedControl(root) !== undefined;
}

/** The matches whose shells work the menus. */
const matches = new Set<Wiring>();

/** Whether a match inside `shell` has a use for a control now, so that the shell's menus should leave it alone. */
function isPlayed(shell: Element, binding: string): boolean {
  return [...matches].some(({ root, bindings, presses }) => {
    if (!shell.contains(root) || !isInReach(root)) return false;
    return !pressesButton(shell, presses, binding) && presses.wanted(bindings.actionsOf(binding));
  });
}

/** Follows gamepads, and returns the function that stops. In a page, only one app works the menus. */
export function connectGamepads(wiring: Wiring, worksMenus: boolean): () => void {
  const { root, window, listen, guard, time, bindings, presses, capture } = wiring;
  const down = new Map<string, { due: number; readonly repeat: (() => void) | undefined }>();
  /** The `index` of each person's pad. A pad that is unplugged leaves a gap, so that the others keep their people. */
  let places: number[] = [];
  /** The controls that are down on each person's pad. */
  let controls: string[][] = [];
  let stopPolling: (() => void) | undefined;

  /** The pads that are connected, by their index. */
  function connected(): Map<number, Gamepad> {
    try {
      return new Map([...window.navigator.getGamepads()].flatMap((pad, at) => (pad?.connected ? [[at, pad]] : [])));
    } catch {
      return new Map(); // An insecure page has no gamepads, and a permissions policy can deny them.
    }
  }

  /** Each person's pad. A new one goes to the first person who has none. */
  function place(pads: ReadonlyMap<number, Gamepad>): (Gamepad | undefined)[] {
    places = places.map((index) => (pads.has(index) ? index : -1));
    for (const index of pads.keys()) if (!places.includes(index)) places[[...places, -1].indexOf(-1)] = index;
    return places.map((index) => pads.get(index));
  }

  function whose(binding: string): (action: string) => number[] {
    const holders = controls.flatMap((held, person) => (held.includes(binding) ? person : []));
    return pressedBy(bindings, binding, holders);
  }

  function controlsOf(pad: Gamepad, person: number): string[] {
    const buttons = pad.buttons.flatMap(({ pressed }, index) => (pressed ? `Pad${index}` : []));
    // On a pad that the browser doesn't know, a later axis may be a trigger or a hat, which rests far from 0.
    const sticks = pad.mapping === "" ? pad.axes.slice(0, 2) : pad.axes;
    const axes = sticks.flatMap((value, index) => {
      const binding = `Axis${index}${value < 0 ? "-" : "+"}`;
      return Math.abs(value) > STICK[controls[person]?.includes(binding) ? "release" : "press"] ? binding : [];
    });
    return [...buttons, ...axes];
  }

  /** Returns what to do again while the control is held. */
  function press(binding: string): (() => void) | undefined {
    guard.press(binding);
    if (guard.ignores(binding)) return undefined;
    if (capture.waiting) return void capture.end(binding);
    const command = COMMANDS[binding];
    const actions = isInReach(root) ? bindings.actionsOf(binding) : [];
    if (!worksMenus) {
      if (pressesButton(root, presses, binding)) return undefined;
      presses.down(binding, actions, whose(binding));
      return () => presses.repeat(binding);
    }
    if (root.closest("[inert]")) return undefined;
    if (command && offerCommand(root, command)) return undefined;
    const clicks = pressesButton(root, presses, binding);
    if (!command || isPlayed(root, binding) || (!clicks && presses.wanted(actions))) {
      presses.down(binding, actions, whose(binding));
      return () => presses.repeat(binding);
    }
    // The press is the menu's, but a sim that starts while it is held should see it.
    if (!clicks) presses.down(binding, actions, whose(binding));
    workMenu(root, window, command);
    if (command === "confirm" || command === "cancel") return undefined;
    let inMenu = true;
    return () => {
      presses.repeat(binding);
      // Once a match has taken it, it stays out of the menu that follows the match too.
      inMenu &&= !isPlayed(root, binding);
      if (inMenu) workMenu(root, window, command);
    };
  }

  function poll(): void {
    const pads = connected();
    const now = time.source.ticks();
    controls = place(pads).map((pad, person) => (pad ? controlsOf(pad, person) : []));
    const pressed = new Set(controls.flat());
    for (const binding of down.keys()) {
      if (pressed.has(binding)) continue;
      down.delete(binding);
      guard.release(binding);
      presses.up(binding);
    }
    for (const binding of pressed) {
      const held = down.get(binding);
      presses.pass(binding, whose(binding));
      if (!held) down.set(binding, { due: now + REPEAT.after, repeat: press(binding) });
      else if (now >= held.due && !guard.ignores(binding)) {
        held.due = now + REPEAT.every;
        held.repeat?.();
      }
    }
    if (pads.size === 0) stop();
  }

  function start(): void {
    if (connected().size > 0) stopPolling ??= time.onFrame(poll);
  }
  function stop(): void {
    stopPolling?.();
    stopPolling = undefined;
  }

  listen(window, "gamepadconnected", start);
  start();
  if (!worksMenus) matches.add(wiring);
  return () => {
    matches.delete(wiring);
    stop();
  };
}
