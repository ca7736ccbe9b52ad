/** @jsxImportSource preact */
// Draws the stack of screens.
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { equalJson } from "../../../src/core/data";
import type { Position } from "../../../src/core/graph";
import type { Committed, Table } from "../../flow";
import { trapTab } from "../../notices";
import { CoveredContext, LayerContext, useSurface, useWatch } from "../context";
import { Button, useAnswer } from "../controls/button";
import { useStale } from "../shared";
import { useScreenGuard } from "../use-input-guard";
import type { ScreenProps } from "../view";
import { Boundary, LegalAnswers } from "./boundary";
import { closeOnEscape } from "./escape";
import { type Layer, layersOf } from "./layers";
import { animateExit } from "./leaving";
import { keepNamed } from "./popup-label";
import { resumeOnEnter } from "./resume-key";

function Content({ layer: { screen, position } }: { layer: Layer }): ComponentChildren {
  const { table } = useSurface();
  // A screen renders again for `player` or `session` only if it has read that one.
  const read = useRef({ player: false, session: false }).current;
  useWatch<Committed>(
    () => table.state,
    (a, b) => (!read.player || a.player === b.player) && (!read.session || a.session === b.session),
  );
  const props = {
    seat: useWatch(() => table.match?.seat ?? null),
    get player() {
      read.player = true;
      return table.state.player;
    },
    get session() {
      read.session = true;
      return table.state.session;
    },
    input: position.input,
    answer: useAnswer(),
    Button,
  };
  if (screen) return screen(props as ScreenProps); // The view's types were checked against its flow.
  return (
    <section class="rp-unscreened rp-stack">
      <h2>{position.path}</h2>
      <LegalAnswers />
    </section>
  );
}

const isPassing = ({ match }: Table): boolean => match?.handTo !== undefined;

/** One layer of the stack, drawn as the screen or as a popup. */
function Sheet({
  layer,
  popup,
  covered,
  opening,
}: {
  layer: Layer;
  popup: boolean;
  covered: boolean;
  opening: boolean;
}): VNode {
  const { device, table } = useSurface();
  // Under a popup of its shell, a match's own popup stops handling keys.
  const idle = useWatch((surface) => popup && surface.covered) || covered;
  const { window, listen } = device;
  const { path } = layer.place;
  const element = useRef<HTMLDivElement>(null);
  const focused = useRef<HTMLElement | null>(null);

  useLayoutEffect(() => {
    const sheet = element.current;
    // No exit animation while the device is being passed, since it would show one seat's screen to the next.
    const passing = isPassing(table);
    return () =>
      void (sheet && window && !device.reducedMotion && !passing && !isPassing(table) && animateExit(sheet, window));
  }, [popup]);
  useLayoutEffect(() => (popup && window && element.current ? keepNamed(element.current, window) : undefined), [popup]);
  useLayoutEffect(() => {
    const sheet = element.current;
    const stage = sheet?.closest(".rp-root");
    if (idle || !sheet || !stage) return undefined;
    const { ownerDocument } = sheet;
    const hasFocus = (): boolean => sheet.contains(ownerDocument.activeElement);
    const first = sheet.querySelector<HTMLElement>("[data-autofocus], [autofocus]");
    // A game that opens inside a larger page doesn't take the focus from the rest of that page.
    if (popup || !opening || (first && ownerDocument.activeElement?.contains(sheet))) {
      for (const target of [focused.current, first, sheet]) if (!hasFocus()) target?.focus({ preventScroll: true });
    }
    if (!popup) return undefined;
    return listen<KeyboardEvent>(ownerDocument, "keydown", (event) => {
      trapTab(stage, event);
      closeOnEscape(stage, table.gate, event);
    });
  }, [idle, popup]);

  const shared = {
    "data-path": path,
    tabIndex: -1,
    ref: element,
    onFocusIn: ({ target }: Event) => {
      focused.current = target as HTMLElement; // Only elements take the focus.
    },
    children: (
      <LayerContext value={layer}>
        <CoveredContext value={covered}>
          <Boundary path={path}>
            <Content layer={layer} />
          </Boundary>
        </CoveredContext>
      </LayerContext>
    ),
  };
  return popup ? (
    <div class="rp-backdrop" inert={covered}>
      <div class="rp-popup" role="dialog" aria-modal="true" {...shared} />
    </div>
  ) : (
    <main class="rp-screen" inert={covered} {...shared} />
  );
}

/** The last rest node's screen, over those beneath it. */
export function Stage(): VNode {
  const surface = useSurface();
  const { view, model } = surface;
  const position = useWatch<Position>(({ table }) => table.position, equalJson);
  const layers = useMemo(() => layersOf(view, model.game.graph, position), [position]);
  const stale = useStale();
  // Screens remount when the device is passed, so that their local state can't show the last person's secrets.
  const passing = useWatch(({ table }) => isPassing(table));
  useScreenGuard(layers.at(-1));
  useLayoutEffect(() => resumeOnEnter(surface), [surface]);
  const opening = useRef(true);
  useLayoutEffect(() => {
    opening.current &&= layers.length === 0;
  });
  return (
    <>
      {layers.map((layer, depth) => (
        <Sheet
          key={`${layer.place.parent.def.id}:${layer.place.path}:${passing}`}
          layer={layer}
          popup={depth > 0}
          covered={stale || passing || depth < layers.length - 1}
          opening={opening.current}
        />
      ))}
    </>
  );
}
