// What can move a game.
import type { Accepted } from "./define/place";
import type { TickResult } from "./host";
import type { Answer } from "./judge";
import type { Posted, World } from "./world";

/** What moves a game, at the game time `now`. */
export type Input = { readonly now: number } & (
  | { readonly kind: "start" }
  | { readonly kind: "answer"; readonly answer: Answer }
  /** An answer that a `Judge` has accepted at this rest point already. */
  | { readonly kind: "accepted"; readonly answer: Accepted }
  /** Only adds the event to the inbox. A later `time` input takes it. */
  | { readonly kind: "post"; readonly event: Posted }
  /** Takes the one event that is due next, if there is one. */
  | { readonly kind: "time" }
  /** Commits the ticks that a sim has run since the last rest point. */
  | { readonly kind: "ticks"; ticked(world: World): TickResult }
);
