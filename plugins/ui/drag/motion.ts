// Moves a dragged element with the pointer, and back.
import { glideFromDrop } from "../content/glide";

/** An element that follows a pointer. */
export interface Follower {
  move(dx: number, dy: number): void;
  /** Ends the drag. "back" glides to the start, "on" to where its `Cards` puts it, and `undefined` doesn't animate. */
  settle(glide: "back" | "on" | undefined): void;
}

/** Moves `element` in the viewport's pixels, however its ancestors are turned or scaled. */
export function follow(element: HTMLElement): Follower {
  const place = (x: number, y: number): void => element.style.setProperty("translate", `${x}px ${y}px`);
  const measure = (x: number, y: number): DOMRect => {
    place(x, y);
    return element.getBoundingClientRect();
  };
  const [origin, across, down] = [measure(0, 0), measure(100, 0), measure(0, 100)];
  const [a, b, c, d] = [across.x - origin.x, across.y - origin.y, down.x - origin.x, down.y - origin.y];
  const scale = 100 / (a * d - b * c || Infinity);
  return {
    move: (dx, dy) => place((d * dx - c * dy) * scale, (a * dy - b * dx) * scale),
    settle(glide) {
      const translate = element.style.getPropertyValue("translate");
      const held = element.getBoundingClientRect();
      element.style.removeProperty("translate");
      // Measuring also flushes the style, before the game's own transitions apply again.
      const { x, y } = element.getBoundingClientRect();
      if (glide === "on") glideFromDrop(element, held.x - x, held.y - y);
      if (glide === "back")
        element.animate?.([{ translate, zIndex: 100, offset: 0 }], { duration: 220, easing: "ease-out" });
    },
  };
}
