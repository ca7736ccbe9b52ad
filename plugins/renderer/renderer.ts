// What every renderer is.
import type { DisplayList } from "../scene-tree";

/** The size at which the design frame is shown. The plugin does the letterboxing, so the frame fills the element. */
export interface Viewport {
  /** In CSS pixels. */
  readonly width: number;
  readonly height: number;
  /** Device pixels for each CSS pixel. */
  readonly density: number;
}

/** What a renderer may use. */
export interface RendererHost {
  readonly document: Document;
  /** Asks for the last list to be drawn again, as when a picture has loaded or a lost context is back. */
  redraw(): void;
}

/** Draws display lists on an element of its own. The lists hold only well-formed commands that are in view. */
export interface Renderer {
  readonly element: Element;
  draw(list: DisplayList, viewport: Viewport): void;
  dispose(): void;
}

/** Makes a renderer. One that stands on a large library loads it here. */
export type RendererFactory = (host: RendererHost) => Renderer | Promise<Renderer>;
