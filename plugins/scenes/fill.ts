// Keeps the design frame in the shape of the element that shows it.
import type { SceneTree } from "../scene-tree";

type Size = Readonly<Pick<SceneTree, "width" | "height">>;

/** Grows the scene tree from the least size that it was last given, whenever `box` is laid out anew. */
export function fillBox(tree: SceneTree, box: HTMLElement): { growFrom(least: Size): void; stop(): void } {
  let least: Size = { width: tree.width, height: tree.height };
  function fit(): void {
    const { clientWidth, clientHeight } = box;
    if (!clientWidth || !clientHeight) return;
    const scale = Math.min(clientWidth / least.width, clientHeight / least.height);
    Object.assign(tree, { width: clientWidth / scale, height: clientHeight / scale });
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
