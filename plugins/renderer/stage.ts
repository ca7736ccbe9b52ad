// Holds the renderer that is showing, and swaps it for another without a blank frame.
import type { DisplayList } from "../scene-tree";
import { createLetterbox, type Letterbox } from "./letterbox";
import type { Renderer, RendererFactory } from "./renderer";
import { svgRenderer } from "./svg/renderer";

/** A letterbox with a renderer in it. */
export interface Stage {
  readonly box: Letterbox;
  draw(list: DisplayList): void;
  use(factory: RendererFactory): Promise<boolean>;
  dispose(): void;
}

/** Makes a stage with no renderer yet. `latest` gives the picture to show, and `warn` hears why a renderer failed. */
export function createStage(
  window: Window & typeof globalThis,
  latest: () => DisplayList,
  warn: (error: unknown) => void,
): Stage {
  let current: Renderer | undefined;
  let turn = 0;
  let stopped = false;
  const box = createLetterbox(window, redraw);
  const host = { document: window.document, redraw };

  function draw(list: DisplayList, renderer = current): void {
    const viewport = box.fit(list.width, list.height);
    renderer?.draw(list, viewport);
  }
  function redraw(): void {
    if (!stopped) draw(latest());
  }
  function discard(renderer: Renderer | undefined): void {
    renderer?.element.remove();
    renderer?.dispose();
  }
  function show(renderer: Renderer | undefined): void {
    const old = current;
    current = renderer;
    if (renderer) box.frame.appendChild(renderer.element);
    discard(old);
  }

  async function use(factory: RendererFactory): Promise<boolean> {
    if (stopped) return false;
    const mine = ++turn;
    let made: Renderer | undefined;
    try {
      const making = factory(host);
      made = "then" in making ? await making : making;
      if (mine === turn) draw(latest(), made);
    } catch (error) {
      discard(made);
      if (mine !== turn) return false;
      warn(error);
      if (factory !== svgRenderer) await use(svgRenderer);
      return false;
    }
    if (mine === turn) show(made);
    else discard(made);
    return mine === turn;
  }

  return {
    box,
    draw,
    use,
    dispose() {
      stopped = true;
      turn++;
      box.dispose();
      show(undefined);
    },
  };
}
