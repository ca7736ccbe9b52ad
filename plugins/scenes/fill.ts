// Keeps the design frame in the shape of the element that shows it.
import type { SceneTree } from "../scene-tree";

type Size = Readonly<Pick<SceneTree, "width" | "height">>;

/** Grows the world from the least size that it was last given, whenever `box` is laid out anew. */
export function fillBox(world: SceneTree, box: HTMLElement): { growFrom(least: Size): void; stop(): void } {
  let least: Size = { width: world.width, height: world.height };
  function fit(): void {
    const { clientWidth, clientHeight } = box;
    if (!clientWidth || !clientHeight) return;
    const scale = Math.min(clientWidth / least.width, clientHeight / least.height);
    Object.assign(world, { width: clientWidth / scale, height: clientHeight / scale });
  }
  const Observer = box.ownerDocument.defaultView?.ResizeObserver;
  const observer = Observer && new Observer(fit);
  observer?.observe(box);
  return {
    growFrom(size) {
      least = size;
      fit();
    },
    stop: () => observer?.disconnect(),
  };
}
