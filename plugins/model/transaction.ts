// Drafts for a body, and their commit as patches.
import {
  type Changes,
  copyValue,
  Drafts,
  explain,
  FREEZES,
  type Json,
  MAX_DEPTH,
  type Patch,
  reconcile,
  under,
  type WideObjects,
} from "../../src/core/data";
import type { Host, Roots } from "../../src/core/graph";

const PLAYER = ["player"] as const;
const SESSION = ["session"] as const;

/** The drafts of one attempt at a transition, and the patches of the edges that it has committed. */
export class Transaction implements Changes, Pick<Host, "open" | "commit" | "discard"> {
  readonly patches: Patch[] = [];
  readonly freeze: boolean = FREEZES;
  readonly maxDepth: number = MAX_DEPTH;
  size = 0;
  readonly wide: WideObjects;
  #drafts: Drafts | undefined;

  constructor(wide: WideObjects) {
    this.wide = wide;
  }

  open({ player, session }: Roots, path: string): Roots {
    const drafts = new Drafts(path);
    this.#drafts = drafts;
    return { player: drafts.open(player), session: drafts.open(session) };
  }

  commit(roots: Roots, opened: Roots, path: string): Roots {
    if (this.#drafts) this.#drafts.phase = "commit";
    try {
      return {
        player: reconcile(PLAYER, roots.player, opened.player, this),
        session: reconcile(SESSION, roots.session, opened.session, this),
      };
    } catch (error) {
      throw explain(error, `Node "${path}" wrote`);
    } finally {
      this.discard();
    }
  }

  discard(): void {
    this.#drafts?.end();
    this.#drafts = undefined;
  }

  /** Nothing of a sim's private copy is shared with the state, so finding what changed would cost more than it saves. */
  commitTicks(session: Json, path: string): Json {
    try {
      const value = copyValue(session, 1, this);
      this.patches.push({ op: "replace", path: SESSION, value });
      return value;
    } catch (error) {
      throw explain(under(error, "session"), `The sim of "${path}" wrote`);
    }
  }
}
