// Keeps a map painted on a canvas, with the node and the renderer that a scene would use.
import { canvasRenderer } from "../renderer";
import {
  type Box,
  createSceneTree,
  type DisplayList,
  type LoadedMap,
  MapNode,
  type MapNodeOptions,
} from "../scene-tree";
import type { Surface } from "../surface";

/** Which parts of a map are drawn, and how. */
export type MapLook = Pick<MapNodeOptions, "layers" | "objects" | "background" | "pixelated">;

/** Fills `parent` with the part of a map within `bounds`, at any size that it takes, until the result is called. */
export function paintMap(parent: Element, map: LoadedMap, bounds: Box, look: MapLook, surface: Surface): () => void {
  const { time, log, table, device } = surface;
  const document = parent.ownerDocument;
  const window = document.defaultView ?? globalThis;
  const [tree, stop] = createSceneTree(
    { width: bounds.w || 1, height: bounds.h || 1, background: undefined, resources: {} },
    {
      ...{ time, log },
      state: () => table.state,
      reducedMotion: () => device.reducedMotion,
      held: () => false,
      pointer: () => undefined,
      watched: () => true,
      show: paint,
    },
  );
  const node = tree.root.addChild(new MapNode({ ...look, map, pos: { x: -bounds.x, y: -bounds.y } }));
  if (device.reducedMotion) node.processing = false;
  // A paused game has no frames, so these don't wait for one.
  const redraw = (): void => paint(tree.displayList());
  const renderer = canvasRenderer({ document, redraw });
  const observer = new window.ResizeObserver(redraw);

  function paint(list: DisplayList): void {
    const { clientWidth: width, clientHeight: height } = parent;
    if (width > 0 && height > 0) renderer.draw(list, { width, height, density: window.devicePixelRatio });
  }

  parent.append(renderer.element);
  observer.observe(parent);
  return () => {
    observer.disconnect();
    stop();
    renderer.dispose();
  };
}
