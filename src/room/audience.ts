// Makes the messages that tell a match's clients of its state. A `Viewer` removes each seat's secrets from all of them.
import { type Patch, reconcile } from "../core/data";
import { diffWorlds, type PassedEdge, type Roots, type World } from "../core/graph";
import { type GameRef, seenEdges, seenWorld, type ToClient, Viewer, type WireEdge } from "../core/match";
import type { Hosted } from "./hosted";

/** One socket of one client. */
export interface Peer {
  readonly player: string;
  /** Names the client across its reconnections. */
  readonly client: string;
  readonly ref: GameRef;
  /** It asked to be a spectator. */
  readonly watch: boolean;
  /** Set as it is let in, and never changed; `null` for a spectator. */
  seat: string | null;
}

/** The peer that made a request, and the number that it gave that request. */
export interface Sender<P> {
  readonly peer: P;
  readonly n: number;
}

/** A message for one peer, as JSON. */
export type Send<P> = readonly [peer: P, text: string];

/** A message as JSON. */
export const textOf: (message: ToClient) => string = JSON.stringify;

function patchesOf(from: Roots, to: Roots): Patch[] {
  const patches: Patch[] = [];
  reconcile("player", from.player, to.player, patches);
  reconcile("session", from.session, to.session, patches);
  return patches;
}

/** A transition, with the patches of its step. */
export interface Passed {
  readonly from: World;
  readonly edges: readonly PassedEdge[];
  readonly to: World;
  readonly patches: readonly Patch[];
}

const sameRoots = (a: Roots, b: Roots): boolean => a.player === b.player && a.session === b.session;
const isOfRoots = ({ path }: Patch): boolean => path[0] === "player" || path[0] === "session";

function namesSeats({ hints, waits }: PassedEdge): boolean {
  return Boolean(hints?.some(({ seats }) => seats) || waits?.some((group) => group.some(({ seats }) => seats)));
}

/** Makes each seat's messages. */
export class Audience {
  readonly #game: Hosted;
  readonly #failed: (error: unknown) => void;
  readonly #viewers = new Map<string | null, Viewer>();

  constructor(game: Hosted, failed: (error: unknown) => void) {
    this.#game = game;
    this.#failed = failed;
  }

  /** A rest point as a seat gets it. */
  worldFor(seat: string | null, world: World): World {
    return this.#game.realTime ? world : seenWorld(this.#viewerOf(seat), world);
  }

  /** Tells each of `peers` of a transition. A peer whose view of it is empty gets no message, so it can't tell that it happened. */
  tell<P extends Peer>(peers: Iterable<P>, move: Passed, sender: Sender<P> | undefined, sends: Send<P>[]): void {
    const sameForAll = this.#game.open && !move.edges.some(namesSeats);
    const texts = new Map<string | null, string>();
    for (const peer of peers) {
      const seat = sameForAll ? null : peer.seat;
      const text = texts.get(seat) ?? this.#moveFor(seat, move);
      texts.set(seat, text);
      if (peer !== sender?.peer) {
        if (text) sends.push([peer, text]);
      } else sends.push([peer, text ? `${text.slice(0, -1)},"n":${sender.n}}` : textOf({ t: "verdict", n: sender.n })]);
    }
  }

  #moveFor(seat: string | null, move: Passed): string {
    const { from, edges, to } = move;
    const viewer = this.#viewerOf(seat);
    const before = this.worldFor(seat, from);
    let last: Roots = before;
    const wire: WireEdge[] = [];
    for (const { waits, roots, hints } of seenEdges(viewer, from, edges)) {
      // Where nothing is hidden and one edge makes the whole change, the step has its patches already.
      const isWhole = this.#game.open && sameRoots(last, from) && sameRoots(roots, to);
      const patches = isWhole ? move.patches.filter(isOfRoots) : patchesOf(last, roots);
      last = roots;
      if (patches.length + waits.length + hints.length === 0) continue;
      wire.push({ ...(waits.length > 0 && { waits }), patches, ...(hints.length > 0 && { hints }) });
    }
    const after = this.worldFor(seat, to);
    const patches = diffWorlds(before, after, patchesOf(last, after));
    return wire.length + patches.length > 0 ? textOf({ t: "move", edges: wire, patches }) : "";
  }

  #viewerOf(seat: string | null): Viewer {
    let viewer = this.#viewers.get(seat);
    if (!viewer) {
      viewer = new Viewer(this.#game.info.graph.match, seat, { freezing: "none", failed: this.#failed });
      this.#viewers.set(seat, viewer);
    }
    return viewer;
  }
}
