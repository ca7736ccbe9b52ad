// Fits a match into its shell's screen, so that the two are one page.
import type { Device } from "../device";

// A match that lies directly in its screen runs from edge to edge, and its own screens supply the padding.
const STYLE = `@layer restpoint{
.rp-screen:has(>.rp-match){display:flex;flex-direction:column;padding:0}
:where(.rp-screen:has(>.rp-match)>:is(header,footer,nav,h1,h2,p,.rp-row)){margin:8px 16px}
.rp-match{--rp-room:calc(var(--rp-height) - var(--rp-around,0px));flex:1 1 auto;min-height:0}
.rp-match>.rp-root{--rp-bar:inherit;--rp-height:var(--rp-room);background:none;color:inherit}
:where(:not(.rp-screen)>.rp-match) .rp-screen{padding:0}
.rp-match .rp-screen[data-rp-leaving]{top:0}
.rp-match .rp-corner{top:8px}
[inert] .rp-match{isolation:isolate}
}`;

/** Keeps the match's `--rp-height` at what the rest of the shell's screen leaves, until `stop`. */
export function fitMatch(element: HTMLElement, { window }: Device): { measure(): void; stop(): void } {
  const style = Object.assign(element.ownerDocument.createElement("style"), { textContent: STYLE });
  element.closest(".rp-root")?.append(style);
  const screen = element.closest<HTMLElement>("[data-path]");
  let frame = 0;

  function measure(): void {
    if (!screen) return;
    // Give the match the full height first, so that empty space isn't counted as the shell's content.
    element.style.setProperty("--rp-around", "0px");
    element.style.setProperty("--rp-around", `${Math.max(0, screen.offsetHeight - element.offsetHeight)}px`);
  }

  // Measure in the next frame: the game's own ResizeObservers can't be told of a resize made inside this callback.
  const observer =
    window?.ResizeObserver &&
    new window.ResizeObserver(() => {
      window.cancelAnimationFrame(frame);
      frame = window.requestAnimationFrame(measure);
    });
  for (const each of [screen, element]) if (each) observer?.observe(each);
  return {
    measure,
    stop() {
      observer?.disconnect();
      if (frame) window?.cancelAnimationFrame(frame);
      style.remove();
    },
  };
}
