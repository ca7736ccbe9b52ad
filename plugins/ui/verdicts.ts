// Puts the gate's verdicts into words for the player.
import type { Verdict } from "../flow";
import { reasonOf } from "../surface";
import type { Surface } from "./context";

export { refusalAt } from "../surface";

/** Shows the player a line for a moment. */
export function toast(surface: Surface, words: string): void {
  surface.toast = { text: words };
  surface.changed();
}

/** Tells the player why the gate refused an answer, if it did, and returns the words. */
export function explainVerdict(surface: Surface, verdict: Verdict): string | undefined {
  const id = reasonOf(verdict);
  if (id === null) return undefined;
  const words = surface.say(id);
  toast(surface, words);
  return words;
}
