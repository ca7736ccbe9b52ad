/** @jsxImportSource preact */
// Real controls over a scene's nodes, for keyboards, gamepads and screen readers. Pointers pass through them.
import type { VNode } from "preact";
import { useLayoutEffect, useReducer, useRef } from "preact/hooks";
import type { Answer } from "../../../src/core/graph";
import { type SceneNode, worldPlugin } from "../../scene-tree";
import { type Hotspot, hotspotsOf, sameFields, scenesPlugin, sendGesture } from "../../scenes";
import { isKeptWaiting } from "../../surface";
import { useCovered, usePlugin, usePluginEvent, useSurface, useWatch } from "../context";
import { FocusGroup } from "../controls/focus-group";
import { Drag, Drop, passFocus } from "../drag/drag";
import { explainVerdict, refusalAt } from "../verdicts";

/** The hotspots' container is letterboxed as the picture is. */
export const HOTSPOT_STYLE = `.rp-hotspots{container-type:size;pointer-events:none}
.rp-hotspots>div{position:absolute;inset:0;margin:auto;width:min(100cqw,100cqh*var(--rp-aspect));height:min(100cqh,100cqw/(var(--rp-aspect)))}`;

/** How long the controls may trail behind a moving picture while none has the focus, in milliseconds. */
const LAG = 200;

type Look = { readonly class: string; readonly style: Record<string, string> };

function Tap({ spot, label, look }: { spot: Hotspot; label: string; look: Look }): VNode {
  const surface = useSurface();
  const { gate } = surface.table;
  const { tap, longPress } = spot.gestures;
  const ref = useRef<HTMLDivElement>(null);
  // A function may do more than name an answer, so it is called only for a press.
  const isTaken = (each: Answer | CallableFunction): boolean =>
    typeof each === "function" || refusalAt(surface, surface.table, each) === null;
  const off = useWatch<boolean>((_, last = false) => {
    const answers = [tap ?? [], longPress ?? []].flat();
    if (!gate.busy) return !answers.some(isTaken);
    return (
      last || answers.every((each) => (typeof each === "function" ? surface.waiting : isKeptWaiting(surface, each)))
    );
  });
  useLayoutEffect(() => {
    const element = ref.current;
    return () => void (element && passFocus(element));
  }, []);

  function send(given: typeof tap): void {
    const sent = sendGesture(gate, spot.gestures, typeof given === "function" ? given(spot.centre()) : given);
    if (sent) explainVerdict(surface, sent.verdict);
  }

  return (
    // biome-ignore lint/a11y/useSemanticElements: it must not take the look that the game gives its buttons.
    <div
      {...look}
      ref={ref}
      role="button"
      tabIndex={0}
      aria-disabled={off || undefined}
      aria-keyshortcuts={tap && longPress ? "Shift+Enter" : undefined}
      onClick={() => send(tap ?? longPress)}
      onKeyDown={(event) => {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        if (!event.repeat) send(event.shiftKey ? (longPress ?? tap) : (tap ?? longPress));
      }}
    >
      <span class="rp-sr">{label}</span>
    </div>
  );
}

interface ControlsProps {
  readonly spot: Hotspot;
  readonly width: number;
  readonly height: number;
  /** Whether the scene has anything to drag. */
  readonly dragging: boolean;
}

function Controls({ spot, width, height, dragging }: ControlsProps): VNode {
  const { node, box, gestures } = spot;
  const { tap, longPress, drag, drop } = gestures;
  const label = useWatch(({ say }) => say(gestures.label ?? (node.name || "ui.piece")));
  const moving = useWatch(({ say }) => say("ui.move"));
  const share = (part: number, whole: number): string => `${(100 * part) / whole}%`;
  const place = { left: share(box.x, width), top: share(box.y, height) };
  const size = { width: share(box.w, width), height: share(box.h, height) };
  const look = { class: "rp-hotspot", style: { position: "absolute", pointerEvents: "none", ...place, ...size } };
  const pressable = Boolean(tap ?? longPress);
  return (
    <>
      {pressable && <Tap spot={spot} label={label} look={look} />}
      {drag && (
        <Drag {...drag} {...look} label={label}>
          {pressable && <span class="rp-sr">{moving}</span>}
        </Drag>
      )}
      {drop && dragging && <Drop {...drop} {...look} label={label} />}
    </>
  );
}

function isSame(a: ControlsProps, b: ControlsProps): boolean {
  const parts = ({ spot, width, height, dragging }: ControlsProps) => [spot.gestures, width, height, dragging];
  return sameFields(a.spot.box, b.spot.box) && sameFields(parts(a), parts(b));
}

/** A control for each node in view that has gestures. */
export function Hotspots(): VNode | null {
  const covered = useCovered();
  const { time } = useSurface();
  const scenes = usePlugin(scenesPlugin, "scenes:enter", "scenes:leave");
  const tree = usePlugin(worldPlugin);
  const [, render] = useReducer((count: number, _: undefined) => count + 1, 0);
  const frame = useRef<HTMLDivElement>(null);
  const shown = useRef(new Map<SceneNode, VNode<ControlsProps>>());
  const cancel = useRef<() => void>(undefined);
  const hasFocus = (): boolean => frame.current?.contains(frame.current.ownerDocument.activeElement) === true;

  usePluginEvent(worldPlugin, "flow:state", () => scenes.visit?.focusable && render(undefined));
  usePluginEvent(worldPlugin, "world:frame", () => {
    if (hasFocus()) render(undefined);
    else if (scenes.visit?.focusable)
      cancel.current ??= time.source.after(LAG, () => {
        cancel.current = undefined;
        render(undefined);
      });
  });
  useLayoutEffect(() => () => cancel.current?.(), []);

  // An element that changes its place in the page, as when a list is sorted, loses the focus.
  const focused = frame.current?.querySelector<HTMLElement>(":focus");
  useLayoutEffect(() => void (focused?.isConnected && !hasFocus() && focused.focus({ preventScroll: true })));

  const spots = scenes.visit ? hotspotsOf(tree, scenes.visit) : [];
  const dragging = spots.some(({ gestures }) => gestures.drag);
  const { width, height } = tree;
  // Preact skips an element that it has seen, so a large board pays only for the nodes that have moved.
  const last = shown.current;
  shown.current = new Map();
  for (const spot of spots) {
    const [props, before] = [{ spot, width, height, dragging }, last.get(spot.node)];
    shown.current.set(
      spot.node,
      before && isSame(before.props, props) ? before : <Controls key={spot.node} {...props} />,
    );
  }
  if (spots.length === 0) return null;
  return (
    <div ref={frame} class="rp-hotspots" inert={covered}>
      <FocusGroup>{[...shown.current.values()]}</FocusGroup>
    </div>
  );
}
