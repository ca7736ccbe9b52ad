// What a page says when none of the game runs: the browser is too old, or a newer build has replaced its scripts.
import { NOT_LOADED, type PlainPage, showPlainPage } from "../../app/plain-page";
import { BROWSER_CHECK } from "../bundle/oldest-browsers";
import { withScript } from "../bundle/page";
import { shrinkScript } from "./shrink";

// It is sent as text, so it refers to nothing outside itself.
function watchScripts(names: readonly string[], show: typeof showPlainPage, page: PlainPage): void {
  function failed({ target, message }: ErrorEvent): void {
    // An `import()` that fails is an error, and not a rejection, only if the game's top level awaited it.
    // If that was `game.screen()`, it has shown a page of its own.
    if (/imported module|module script/.test(message) && !document.querySelector(".rp-screen,.rp-plain"))
      show(document.body, { ...page, details: message });
    const address = target instanceof HTMLScriptElement ? target.src : "";
    if (names.some((name) => address.endsWith(`/${name}`)))
      show(document.body, { ...page, details: `Failed to load ${address}, or a file that it imports.` });
  }
  // An element's error doesn't bubble.
  window.addEventListener("error", failed, true);
}

/** `html`, made to say so if the browser is too old. The check is a script by itself, since no other may parse there. */
export function withBrowserCheck(html: string): string {
  return withScript(html, `<script>${BROWSER_CHECK}</script>`);
}

/** `html`, made to say so if one of its scripts among `files` doesn't load. The game may do without any other. */
export async function withFallback(html: string, files: Iterable<string>): Promise<string> {
  const names = [...files].filter((name) => /^[\w-]+\.js$/.test(name) && html.includes(name));
  const call = `(${watchScripts})(${JSON.stringify(names)},${showPlainPage},${JSON.stringify(NOT_LOADED)})`;
  return withScript(html, `<script>${await shrinkScript("fallback.js", call)}</script>`);
}
