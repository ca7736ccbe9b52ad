/** @jsxImportSource preact */
// What the lobby says before it has been fetched. It uses none of `screenWords`, which its game may not download.
import type { VNode } from "preact";
import { useWords } from "restpoint/ui";

/** The messages that a shell downloads at once. */
export const firstWords = {
  "lobby.connecting": "Connecting…",
  "lobby.error.offline": "The server can't be reached.",
  "lobby.reload": "Reload",
  "lobby.back": "Back",
};

/** The game's words for a message, or else `otherwise`. */
export function useWordsOr(id: string, otherwise: string): string {
  const said = useWords(id);
  return said === id ? otherwise : said;
}

function WordsOr({ id, otherwise }: { readonly id: string; readonly otherwise: string }): string {
  return useWordsOr(id, otherwise);
}

/** `useWordsOr`, to put on the page. */
export function sayOr(id: string, otherwise: string): VNode {
  return <WordsOr id={id} otherwise={otherwise} />;
}
