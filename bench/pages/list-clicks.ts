// Clicks through a list, the same way for every contender.
import type { Contender } from "../lib/measure";

/** The list to draw. If `ruled`, a row's button is disabled once its count reaches `LIMIT`. */
export interface ListSetup {
  readonly rows: number;
  readonly ruled: boolean;
}

/** A count that no row reaches. */
export const LIMIT = 1e9;

/** Clicks a row and waits for its text to change. It throws unless exactly one row rendered. */
export function clicks(renders: () => number): Contender {
  const buttons = [...document.querySelectorAll<HTMLElement>("li button")];
  let changed = Promise.withResolvers<void>();
  let moves = 0;
  new MutationObserver(() => changed.resolve()).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
  });
  const { port1, port2 } = new MessageChannel();
  const nextTask = () =>
    new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(0);
    });
  return {
    result: () => buttons.map((button) => button.textContent),
    async run(times) {
      let took = 0;
      for (let i = 0; i < times; i++) {
        await nextTask(); // Each of a player's clicks is a task of its own.
        const before = renders();
        changed = Promise.withResolvers();
        const start = performance.now();
        buttons[(moves++ * 37) % buttons.length]?.click();
        await changed.promise;
        took += performance.now() - start;
        if (renders() !== before + 1) throw new Error(`${renders() - before} rows rendered for one move.`);
      }
      return took;
    },
  };
}
