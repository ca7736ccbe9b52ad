// Which popups a visual effect plays over. Any other popup covers it.

/** The backdrops of the open popups, the lowest first. */
export function openPopups(root: Element): Element[] {
  return [...root.querySelectorAll(".rp-root > .rp-backdrop:not(.rp-stale)")].filter(isOpen);
}

/** The backdrops of the popup that holds `element` and of those beneath it. There are none for an element of the screen. */
export function popupsUpTo(root: Element, element: Element): Element[] {
  const open = openPopups(root);
  return open.slice(0, open.findIndex((backdrop) => backdrop.contains(element)) + 1);
}

/** Whether a popup is still in play, and not just fading out. */
export function isOpen(backdrop: Element): boolean {
  return backdrop.isConnected && !backdrop.hasAttribute("data-rp-leaving");
}
