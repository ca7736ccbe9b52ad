// A layer that visual effects are drawn on, just over a screen or a popup. Pointers and screen readers pass it by.
import type { DrawCommand } from "../scene-tree";
import { isOpen, openPopups } from "./popups";

const STYLE = "position:fixed;inset:0;overflow:hidden;pointer-events:none;-webkit-user-select:none;user-select:none";
/** Just under the theme's backdrops. */
const OVER_SCREEN = "99";
const DENSEST = 2;

/** An element that is in the page only while visual effects play. */
export class Overlay {
  /** This frame's particles, in window coordinates. */
  readonly specks: DrawCommand[] = [];
  readonly #root: Element;
  readonly #element: HTMLElement;
  #popups: readonly Element[] | undefined;
  #canvas: HTMLCanvasElement | undefined;

  /** It lies over `popups` and under any others. Without them it lies over all, until `settle`. */
  constructor(root: Element, popups: readonly Element[] | undefined) {
    this.#root = root;
    this.#popups = popups;
    this.#element = root.ownerDocument.createElement("div");
    this.#element.className = "rp-effects";
    this.#element.style.cssText = STYLE;
    this.#element.setAttribute("aria-hidden", "true");
    // Inside the view, it takes the theme's font.
    (root.querySelector(".rp-root") ?? root).append(this.#element);
  }

  /** Whether it lies where a new overlay for `popups` would. */
  suits(popups: readonly Element[] | undefined): boolean {
    if (!popups || !this.#popups) return popups === this.#popups;
    return popups.findLast(isOpen) === this.#popups.findLast(isOpen);
  }

  /** From now on, a popup that opens covers it. */
  settle(): void {
    this.#popups ??= openPopups(this.#root);
  }

  /** Takes its place among the popups, which come and go. */
  place(): void {
    const element = this.#element;
    const popup = (this.#popups ?? openPopups(this.#root)).findLast(isOpen);
    // Backdrops share one z-index, so their order in the page is what stacks them.
    element.style.zIndex = popup
      ? (element.ownerDocument.defaultView?.getComputedStyle(popup).zIndex ?? "")
      : OVER_SCREEN;
    if (!popup) return;
    let before = element.previousElementSibling;
    while (before?.className === element.className) before = before.previousElementSibling;
    if (before !== popup) popup.after(element);
  }

  /** Adds a box, whose centre `left` and `top` place. */
  box(className: string): HTMLElement {
    const box = this.#element.appendChild(this.#element.ownerDocument.createElement("div"));
    box.className = className;
    box.style.cssText = "position:absolute;translate:-50% -50%;white-space:pre";
    return box;
  }

  /** Paints `specks` in place of the last frame's. */
  paint(): void {
    const { specks } = this;
    if (!this.#canvas && specks.length === 0) return;
    const { ownerDocument: document, clientWidth, clientHeight } = this.#element;
    if (!this.#canvas) {
      this.#canvas = document.createElement("canvas");
      this.#canvas.style.cssText = "position:absolute;inset:0;width:100%;height:100%";
      this.#element.prepend(this.#canvas);
    }
    const canvas = this.#canvas;
    const pen = canvas.getContext?.("2d");
    if (!pen) return;
    const k = Math.min(DENSEST, document.defaultView?.devicePixelRatio ?? 1);
    const [width, height] = [Math.round(clientWidth * k), Math.round(clientHeight * k)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    pen.resetTransform();
    pen.clearRect(0, 0, width, height);
    for (const speck of specks) {
      const { a, b, c, d, e, f } = speck.transform;
      pen.setTransform(a * k, b * k, c * k, d * k, e * k, f * k);
      pen.globalAlpha = speck.opacity ?? 1;
      pen.fillStyle = speck.fill ?? "#fff";
      pen.beginPath();
      if (speck.kind !== "poly") pen.arc(0, 0, 1, 0, 2 * Math.PI);
      else
        for (let at = 0; at < speck.points.length; at += 2)
          pen.lineTo(speck.points[at] ?? 0, speck.points[at + 1] ?? 0);
      pen.fill();
    }
  }

  remove(): void {
    this.#element.remove();
  }
}
