// The latest transitions of a game, from which a bot works out what its seat remembers.
import type { Answer, PassedEdge, World } from "../../../src/core/graph";

/** One past transition, with no secret hidden. */
export interface Passage {
  readonly from: World;
  /** The answer that began it. With none, an event did. */
  readonly answer: Answer | undefined;
  readonly edges: readonly PassedEdge[];
  readonly to: World;
  readonly now: number;
}

/** The most transitions that are kept. What a bot has worked out from older ones stays with it. */
export const TRAIL_LENGTH = 256;

/** `trail` with one more transition. One that doesn't go on from the last, as after an undo, starts it afresh. */
export function extendTrail(trail: readonly Passage[], passage: Passage): readonly Passage[] {
  const last = trail.at(-1)?.to;
  const follows = last?.player === passage.from.player && last.session === passage.from.session;
  return follows ? [...trail.slice(1 - TRAIL_LENGTH), passage] : [passage];
}
