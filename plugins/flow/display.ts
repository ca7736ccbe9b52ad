// Publishes the committed state, one edge at a time.
import { copyJson } from "../../src/core/data";
import {
  type Advanced,
  type Edge,
  type Failure,
  NOWHERE,
  type PassedEdge,
  type Position,
  type Roots,
} from "../../src/core/graph";
import { copyWrapped, type Model } from "../model";
import type { Effects } from "./fx";
import type { Observer } from "./observer";
import type { Committed, Reporter } from "./plugin-events";
import { setAsideBy } from "./saving";

/** The payload is on its way to the next node, so a listener gets a copy. */
function publicEdge({ node, outcome, payload, next }: Edge): Edge {
  return { node, outcome, payload: copyJson(payload), next };
}

/** Publishes commits to `app.state` and to listeners. */
export class Display implements Observer {
  state: Committed = { path: "", player: {}, session: {} };
  /** The last rest node that was entered. */
  position: Position = NOWHERE;
  readonly #model: Model;
  readonly #reporter: Reporter;
  readonly #effects: Effects;

  constructor(model: Model, reporter: Reporter, effects: Effects) {
    this.#model = model;
    this.#reporter = reporter;
    this.#effects = effects;
  }

  /** Shows these roots at `path`, then the edge that led there and its hints. */
  show({ player, session }: Roots, path: string, edge?: PassedEdge): void {
    let { state } = this;
    const { emit, heard } = this.#reporter;
    if (path !== state.path || player !== state.player || session !== state.session) {
      state = Object.freeze({ path, player, session });
      this.state = state;
      emit("flow:state", state);
    }
    // A listener may restore a bookmark, and then this edge and its hints are out of date.
    if (edge && this.state === state && heard("flow:edge")) emit("flow:edge", publicEdge(edge));
    if (edge?.hints && this.state === state) this.#effects.release(edge.hints);
  }

  /** Goes back to the rest point after a failed attempt. */
  rollBack({ at, error }: Failure, retry: boolean): void {
    const { world } = this.#model;
    const entry = { path: at.path, rolledBackTo: world.position.path, retry, error };
    this.#reporter.log.error("flow:error", entry);
    this.show(world, entry.rolledBackTo);
    this.#reporter.emit("flow:error", entry);
  }

  entered(result: Advanced | undefined): void {
    const { world } = this.#model;
    const { emit, heard } = this.#reporter;
    const edges = result?.edges ?? [];
    this.position = world.position;
    this.show(world, world.position.path, edges.at(-1));
    // A listener may restore a bookmark, which brings a position of its own.
    const event = result && setAsideBy(result);
    if (event && this.position === world.position) emit("flow:set-aside", copyWrapped(event, "event"));
    if (edges.length > 0 && heard("flow:transition") && this.position === world.position)
      emit("flow:transition", { path: world.position.path, edges: edges.map(publicEdge) });
  }

  dropped(): void {
    this.#effects.skip();
  }
}
