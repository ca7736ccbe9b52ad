/** @jsxImportSource preact */
// Puts the renderer's element in the page: beneath the screen, or where a screen says.
import type { HTMLAttributes, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { animPlugin } from "../../anim";
import { rendererPlugin } from "../../renderer";
import { worldPlugin } from "../../scene-tree";
import { type Carrier, gesturesAt, scenesPlugin } from "../../scenes";
import { Preload } from "../content/preload";
import { CoveredContext, usePlugin, useSurface, useWatch } from "../context";
import { useGestures } from "../controls/use-gestures";
import { useStale } from "../shared";
import { layersOf } from "../stage/layers";
import { explainVerdict } from "../verdicts";
import { HOTSPOT_STYLE, Hotspots } from "./hotspots";

const SOLID =
  "a,button,input,select,textarea,label,summary,dialog,[tabindex],[contenteditable],.rp-card,.rp-solid,[data-rp-gestures],[data-rp-drop]";

const STYLE = `@layer restpoint{
.rp-scene{position:relative;width:100%;min-height:0;max-height:var(--rp-height);aspect-ratio:var(--rp-aspect)}
.rp-scene>div{position:absolute;inset:0}
.rp-picture{touch-action:pinch-zoom;user-select:none;-webkit-user-select:none}
.rp-scene>.rp-loading{display:grid;place-content:center;padding:16px;pointer-events:none}
.rp-loading>*{min-width:200px;pointer-events:auto}
${HOTSPOT_STYLE}
.rp-underlay{position:absolute;inset:var(--rp-bar) 0 0;aspect-ratio:auto}
.rp-underlay~.rp-screen{position:relative;pointer-events:none}
.rp-underlay~.rp-screen :where(${SOLID}){pointer-events:auto}
}`;

/** What `Playfield` takes. */
export type PlayfieldProps = Omit<HTMLAttributes<HTMLElement>, "ref" | "style" | "class" | "children" | "label"> & {
  /** What a screen reader calls it, in place of the scene's `label`. */
  readonly label?: string;
  readonly class?: string;
  readonly style?: Readonly<Record<string, string | number>>;
};

function Frame({ label, class: name = "", style, ...look }: PlayfieldProps): VNode {
  const surface = useSurface();
  const { table, say } = surface;
  const scenes = usePlugin(scenesPlugin, "scenes:change", "scenes:enter");
  const [tree, renderer, anim] = [usePlugin(worldPlugin), usePlugin(rendererPlugin), usePlugin(animPlugin)];
  const { current } = scenes;
  const named = useWatch(() => label ?? say(scenes.visit?.label ?? "Playfield"));
  const aspect = useWatch(() => `${tree.width}/${tree.height}`);
  const ref = useGestures(({ clientX: x, clientY: y }) => {
    const { visit } = scenes;
    const carrier: Carrier = {
      carry: (node) => anim.carry(node),
      explain: (verdict) => explainVerdict(surface, verdict),
    };
    return visit && gesturesAt({ tree, renderer, carrier, visit, gate: table.gate }, { x, y });
  });

  // There is one renderer element. A popup's `Playfield` takes it, and returns it when it unmounts.
  const previousParent = useRef<Element | null>(null);
  useLayoutEffect(() => {
    const [host, { element }] = [ref.current, renderer];
    if (!element) return undefined;
    previousParent.current = element.parentElement;
    host?.append(element);
    return () => {
      if (element.parentElement === host) previousParent.current?.append(element);
    };
  }, [renderer]);

  return (
    <section {...look} class={`rp-scene ${name}`} aria-label={named} style={{ "--rp-aspect": aspect, ...style }}>
      <div ref={ref} class="rp-picture" aria-hidden="true" />
      <Hotspots />
      {current?.bundle && !scenes.visit && (
        <div class="rp-loading">
          <Preload bundle={current.bundle} />
        </div>
      )}
    </section>
  );
}

/** Shows the scene here in a screen's layout, instead of beneath the screen. */
export function Playfield(props: PlayfieldProps): VNode {
  const scenes = usePlugin(scenesPlugin);
  useLayoutEffect(() => scenes.place(), [scenes]);
  return <Frame {...props} />;
}

/** Shows the playfield beneath the screen, and makes `play` wait for the scene's animations. */
export function Underlay(): VNode {
  const { plays } = useSurface();
  const scenes = usePlugin(scenesPlugin, "scenes:change");
  const anim = usePlugin(animPlugin);
  const stale = useStale();
  const covered = useWatch(({ view, model, table }) => layersOf(view, model.game.graph, table.position).length > 1);
  useLayoutEffect(() => {
    const handle = async (name: unknown, payload: unknown, signal: AbortSignal): Promise<void> => {
      // If the wait is skipped, the tweens jump to their ends, so that the picture matches the state.
      signal.addEventListener("abort", anim.finish);
      await scenes.visit?.play(name, payload, signal);
      await anim.player.settled();
    };
    plays.add(handle);
    return () => void plays.delete(handle);
  }, [plays]);
  return (
    <>
      <style>{STYLE}</style>
      <CoveredContext value={covered || stale}>
        {scenes.current && !scenes.placed && <Frame class="rp-underlay" inert={stale} />}
      </CoveredContext>
    </>
  );
}
