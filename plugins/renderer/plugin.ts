import { messageOf } from "../../src/core/data";
import { createPlugin } from "../../src/core/kernel";
import { devicePlugin } from "../device";
import { type DisplayList, type Point, worldPlugin } from "../scene-tree";
import { timePlugin } from "../time";
import { trackPointer } from "./pointer";
import type { RendererFactory } from "./renderer";
import { createStage } from "./stage";
import { svgRenderer } from "./svg/renderer";
import { renderSvg, type SvgOptions } from "./svg/text";

/** `app.renderer`. Where nothing is laid out, as in a test, client and design coordinates are the same. */
export interface Playfield {
  /** A box that fills its parent and letterboxes the picture. It is undefined without a document. */
  readonly element: HTMLElement | undefined;
  /** The pointer in design coordinates, while it is over the frame. */
  readonly pointer: (Point & { readonly down: boolean }) | undefined;
  /** A pointer's position in design coordinates. In the bars, it lies outside the design frame. */
  toDesign(clientX: number, clientY: number): Point;
  /** Where a point of the design frame is in the window. */
  toClient(point: Point): Point;
  /** Switches renderer, and resolves to whether that one is showing. If it can't start, SVG takes over. */
  use(factory: RendererFactory): Promise<boolean>;
  /** The picture as SVG text, whichever renderer is showing, and without a document too. */
  svg(options?: SvgOptions): string;
}

const config: { readonly renderer: RendererFactory } = { renderer: svgRenderer };

/** Shows the scene tree's display list in the page, by SVG unless another renderer is chosen. */
export const rendererPlugin = createPlugin("renderer", {
  depends: [timePlugin, devicePlugin, worldPlugin],
  config,
  api: ({ config: { renderer }, require, log, on, onStart, onStop }): Playfield => {
    const { window } = require(devicePlugin);
    const tree = require(worldPlugin);
    let last: DisplayList | undefined;
    const warn = (error: unknown): void =>
      log.warn("renderer:fallback", {
        message: `The chosen renderer couldn't start, so SVG draws instead: ${messageOf(error)}`,
        error,
      });
    const stage = window && createStage(window, () => last ?? tree.displayList(), warn);
    let chosen = false;
    let pointed: { readonly event: PointerEvent; at?: Point } | undefined;
    function toDesign(x: number, y: number): Point {
      const unit = stage?.box.projection()?.fromPage(x, y);
      return unit ? { x: unit.x * tree.width, y: unit.y * tree.height } : { x, y };
    }
    if (stage) {
      trackPointer(stage.box.element, require(devicePlugin), require(timePlugin), (event) => {
        pointed = event && { event };
        tree._inputChanged();
      });
      on("world:frame", (list) => {
        last = list;
        stage.draw(list);
      });
      // Not awaited: the menus needn't wait for a renderer's download.
      onStart(() => void (chosen || stage.use(renderer)));
      onStop(stage.dispose);
    }
    return {
      element: stage?.box.element,
      toDesign,
      get pointer() {
        if (!pointed) return undefined;
        // Measuring the page is slow, so it is done once for each event, and only if someone asks.
        pointed.at ??= toDesign(pointed.event.clientX, pointed.event.clientY);
        const { x, y } = pointed.at;
        const inside = x >= 0 && y >= 0 && x <= tree.width && y <= tree.height;
        return inside ? { x, y, down: pointed.event.buttons !== 0 } : undefined;
      },
      toClient: ({ x, y }) => stage?.box.projection()?.toPage(x / tree.width, y / tree.height) ?? { x, y },
      async use(factory) {
        chosen = true;
        return (await stage?.use(factory)) ?? false;
      },
      svg: (options) => renderSvg(tree.displayList(), options),
    };
  },
});
