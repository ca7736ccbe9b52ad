// Ties a room's sim to its match: when it ticks, when its ticks are committed, and who is told of them.
import { andThen, type MaybePromise } from "../core/data";
import { type Answer, hashWorld } from "../core/graph";
import type { SimInput, SimUpdate } from "../core/match";
import type { Peer } from "./audience";
import type { RoomInput } from "./inputs";
import type { Move, Play } from "./play";
import { leadInOf, Ticks, type TicksSetup } from "./ticks";

/** What the sim needs of its room. */
export interface RealTimeSetup<P extends Peer> extends Omit<TicksSetup, "tell"> {
  readonly peers: ReadonlySet<P>;
  send(peer: P, text: string): void;
  /** Sends a peer the whole rest point. */
  tellState(peer: P, now: number): void;
  /** Makes the record of a move, and tells nobody. */
  record(move: Move): void;
}

/** After its ticks have failed, a sim waits this long before it tries them again. */
const BACK_OFF = 5000;
/** A client is sent the state that it asks for at most this often. */
const REPAIRS = 1000;
/** An answer that the last commit refuses may be legal after the ticks since. One seat can force that commit this often. */
const FORCED_COMMITS = 1000;

/** The sim of one room. */
export class RealTime<P extends Peer> {
  readonly #setup: RealTimeSetup<P>;
  readonly #ticks: Ticks;
  /** The peers that have been sent a rest point. They don't tick until they are also sent the inputs since. */
  readonly #awaitingTicks = new Set<P>();
  /** When each peer may next be sent the state, and those that are waiting for that. */
  readonly #repairAt = new WeakMap<P, number>();
  readonly #toRepair = new Set<P>();
  /** When a refused answer of each seat may next force a commit. */
  readonly #forcedCommitAt = new Map<string, number>();
  #leadIn = 0;
  #backOffUntil = 0;

  constructor(setup: RealTimeSetup<P>) {
    this.#setup = setup;
    this.#ticks = new Ticks({ ...setup, tell: (update) => this.#tell(update) });
  }

  get wakeAt(): number {
    const repairs = [...this.#toRepair].map((peer) => this.#repairAt.get(peer) ?? 0);
    return Math.min(this.#backOffUntil > 0 ? this.#backOffUntil : this.#ticks.wakeAt, ...repairs);
  }

  /** Notes that a peer has been sent the rest point. */
  toldState(peer: P): void {
    this.#awaitingTicks.add(peer);
  }

  /** Notes that every peer has been told of a transition. */
  toldMove({ edges }: Move): void {
    this.#ticks.close();
    this.#leadIn = leadInOf(edges);
    for (const peer of this.#setup.peers) this.#awaitingTicks.add(peer);
  }

  signal(peer: P, signal: SimInput, now: number): void {
    if (peer.seat !== null) this.#ticks.heard(peer.seat, now);
    if (signal[0] === "state") this.#toRepair.add(peer);
    else if (signal[0] === "time") this.#setup.send(peer, JSON.stringify(["time", signal[1], this.#ticks.clock(now)]));
    else if (peer.seat !== null) this.#ticks.input(peer.seat, signal[0], signal[1], signal.slice(2) as string[], now); // The schema has checked them.
  }

  /** Before each room input: runs the ticks that are due. A rule reads the rest point, so they are committed before any runs. */
  before({ kind }: RoomInput<P>, play: Play, now: number): MaybePromise<unknown> {
    if (kind !== "wake") return kind === "bot" && this.#commit(play, now);
    if (this.#backOffUntil <= now) this.#backOffUntil = 0;
    const full = this.#ticks.wakeAt <= now && this.#ticks.run(now);
    return (full || play.wakeAt <= now) && this.#commit(play, now);
  }

  /** Commits the ticks before a person's answer is judged. Refused answers are throttled, since each commit is a record. */
  beforeAnswer(answer: Answer & { readonly seat: string }, play: Play, now: number): MaybePromise<unknown> {
    if (!this.#ticks.hasRun) return undefined;
    if (!play.judge(now)?.verdict(answer).ok) {
      if (now < (this.#forcedCommitAt.get(answer.seat) ?? 0)) return undefined;
      this.#forcedCommitAt.set(answer.seat, now + FORCED_COMMITS);
    }
    return this.#commit(play, now);
  }

  close(): void {
    this.#ticks.close();
  }

  /** Commits the ticks so far, so that the rest point is up to date. Each client does the same, and compares its hash. */
  #commit(play: Play, now: number): MaybePromise<unknown> {
    const ran = this.#ticks.take();
    if (!ran) return undefined;
    return andThen(play.commit(ran, now), (move) => {
      if (move.ok) this.#setup.record(move);
      if (!move.ok || ran.thrown) this.#backOffUntil = now + BACK_OFF;
      if (move.ok && move.edges.length === 0 && !ran.thrown) this.#tell(["commit", now, hashWorld(move.to)]);
      else for (const peer of this.#setup.peers) this.#setup.tellState(peer, now);
    });
  }

  /** After each room input: starts or stops the ticks, as the match now stands. They run only while a player is there. */
  after(play: Play, open: boolean, now: number): MaybePromise<unknown> {
    const present = [...this.#setup.peers].flatMap(({ seat }) => seat ?? []);
    const played = open && present.length > 0;
    this.#ticks.keepOnly(present);
    return andThen(!played && this.#commit(play, now), () => {
      if (!played) this.#ticks.close();
      this.#repair(now);
      this.#resume(play, played, now);
    });
  }

  #repair(now: number): void {
    const { peers } = this.#setup;
    for (const peer of this.#toRepair) {
      if (now < (this.#repairAt.get(peer) ?? 0) && peers.has(peer)) continue;
      this.#toRepair.delete(peer);
      this.#repairAt.set(peer, now + REPAIRS);
      if (peers.has(peer)) this.#setup.tellState(peer, now);
    }
  }

  #resume(play: Play, played: boolean, now: number): void {
    const { peers } = this.#setup;
    const { at, saved } = play;
    // A `wakeAt` of 0 means that the sim has posted an event, which the game must take before it ticks again.
    const ticking = played && saved.world.result === undefined && this.#backOffUntil === 0 && play.wakeAt > 0;
    if (ticking && at?.def.sim && !this.#ticks.base) {
      if (this.#ticks.begin(at, saved.world, now, this.#leadIn))
        for (const peer of peers) this.#awaitingTicks.add(peer);
      this.#leadIn = 0;
    }
    const updates =
      this.#awaitingTicks.size > 0 ? this.#ticks.catchUpMessages(now).map((each) => JSON.stringify(each)) : [];
    for (const peer of this.#awaitingTicks) {
      for (const text of peers.has(peer) ? updates : []) this.#setup.send(peer, text);
      if (updates.length > 0 || !peers.has(peer)) this.#awaitingTicks.delete(peer);
    }
  }

  #tell(update: SimUpdate): void {
    const text = JSON.stringify(update);
    for (const peer of this.#setup.peers) this.#setup.send(peer, text);
  }
}
