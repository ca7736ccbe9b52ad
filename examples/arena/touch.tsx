/** @jsxImportSource preact */
// One person's touch controls: a stick that holds the nearest of eight ways, and a button to dash.
import type { TargetedPointerEvent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { inputPlugin, TouchButton, usePlugin } from "restpoint/ui";
import { lengthOf } from "./rules";
import type { Seat } from "./state";
import { keysToward } from "./steering";

/** In pixels: how far a thumb must go to steer, and how far the knob follows it. */
const SLACK = 9;
const THROW = 34;

type Touch = TargetedPointerEvent<HTMLElement>;

/** Gives the function that says which actions a control holds from now on. */
function useHold(person: number): (actions: readonly string[]) => void {
  const input = usePlugin(inputPlugin);
  const [held] = useState(() => new Map<string, () => void>());
  function hold(actions: readonly string[]): void {
    for (const [action, release] of held) if (!actions.includes(action) && held.delete(action)) release();
    for (const action of actions) if (!held.has(action)) held.set(action, input.press(action, person));
  }
  useEffect(() => () => hold([]), []);
  return hold;
}

function Stick({ person }: { person: number }) {
  const hold = useHold(person);
  const [knob, setKnob] = useState("0 0");
  function push(x: number, y: number): void {
    const far = lengthOf(x, y);
    const share = far > THROW ? THROW / far : 1;
    hold(far > SLACK ? keysToward(x, y) : []);
    setKnob(`${x * share}px ${y * share}px`);
  }
  function follow({ currentTarget, pointerId, clientX, clientY, type }: Touch): void {
    if (type === "pointerdown") currentTarget.setPointerCapture(pointerId);
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const { x, y, width, height } = currentTarget.getBoundingClientRect();
    push(clientX - x - width / 2, clientY - y - height / 2);
  }
  return (
    <div class="stick rp-solid" onPointerDown={follow} onPointerMove={follow} onLostPointerCapture={() => push(0, 0)}>
      <i style={{ translate: knob }} />
    </div>
  );
}

export function TouchPad({ person, seat }: { person: number; seat: Seat }) {
  return (
    <div class={`pad ${seat}`} aria-hidden="true" onContextMenu={(event) => event.preventDefault()}>
      <Stick person={person} />
      <TouchButton action="dash" person={person} class="dash" tabIndex={-1}>
        Dash
      </TouchButton>
    </div>
  );
}
