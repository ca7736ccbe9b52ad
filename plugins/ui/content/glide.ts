// Slides the cards of `Cards` from their last positions to their new ones.
import type { Surface } from "../context";

const GLIDE = { id: "rp-glide", duration: 280, easing: "cubic-bezier(.2,.8,.2,1)" };
const CARD = "[data-rp-card]";

function glide(card: Element, x: number, y: number, raised: boolean): void {
  if (Math.abs(x) + Math.abs(y) < 1) return;
  card.animate?.({ translate: [`${x}px ${y}px`, "0 0"], ...(raised && { zIndex: [100, 100] }) }, GLIDE);
}

/** Slides the card around a dropped element into place, from where it was dropped, `x` and `y` pixels away. */
export function glideFromDrop(element: Element, x: number, y: number): void {
  const card = element.closest(CARD);
  if (card) glide(card, x, y, true);
}

/** Whether any of a card's path is in the viewport. An animation costs far more than a measurement. */
function isSeen(from: DOMRect, to: DOMRect, { innerWidth, innerHeight }: Window): boolean {
  const across = Math.max(from.right, to.right) >= 0 && Math.min(from.left, to.left) <= innerWidth;
  return across && Math.max(from.bottom, to.bottom) >= 0 && Math.min(from.top, to.top) <= innerHeight;
}

/** Measures every card now, and again once all the lists that are about to render have done so. */
export function glideAfterRender(surface: Surface): void {
  const { root, window, reducedMotion } = surface.device;
  if (surface.measured || reducedMotion || !window || !root?.getAnimations) return;
  const cards = (): HTMLElement[] => [...root.querySelectorAll<HTMLElement>(CARD)];
  const measure = (card: HTMLElement) => ({ card, id: card.dataset["rpCard"], box: card.getBoundingClientRect() });
  const before = cards().map(measure);
  surface.measured = true;
  queueMicrotask(() => {
    surface.measured = false;
    const gliding = root.getAnimations({ subtree: true }).filter(({ id }) => id === GLIDE.id);
    const stillGliding = new Set(gliding.map(({ effect }) => (effect as KeyframeEffect).target)); // `animate` makes no other kind.
    for (const animation of gliding) animation.cancel();
    const stayed = new Map(before.map(({ card, box }) => [card, box]));
    // Only a card that has left its list can have come to another, so two lists may show the same id.
    const left = new Map(before.filter(({ card }) => !card.isConnected).map(({ id, box }) => [id, box]));
    for (const { card, id, box } of cards().map(measure)) {
      const from = stayed.get(card) ?? left.get(id);
      if (from && isSeen(from, box, window))
        glide(card, from.x - box.x, from.y - box.y, stillGliding.has(card) || !stayed.has(card));
    }
  });
}
