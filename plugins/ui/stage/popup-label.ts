// Gives a popup the name that screen readers call it by.

/** Names a popup after its first heading, or else its first words, until the returned function is called. */
export function keepNamed(popup: HTMLElement, window: typeof globalThis): () => void {
  function name(): void {
    const source = popup.querySelector("h1,h2,h3,h4,[role=heading]") ?? popup.querySelector("p,legend,label,button");
    const words = (source ?? popup).textContent.trim().slice(0, 120);
    popup.setAttribute("aria-label", words || (popup.dataset["path"] ?? ""));
  }
  const observer = new window.MutationObserver(name);
  observer.observe(popup, { subtree: true, childList: true, characterData: true });
  name();
  return () => observer.disconnect();
}
