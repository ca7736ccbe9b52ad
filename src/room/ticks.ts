// The authoritative sim of a room. It puts the seats' inputs in order by tick, and runs each tick once its time has come.
import type { Bot } from "../../plugins/flow";
import { NOTHING, SimRun, sameActions, sortedActions, Timeline } from "../../plugins/sim";
import { createReadOnly } from "../core/data";
import type { NodePlace, PassedEdge, World } from "../core/graph";
import { MAX_ACTIONS, type SimUpdate, TICK_BATCH } from "../core/match";

/** What the ticks need of their room. */
export interface TicksSetup {
  /** Sends an update to every peer. */
  tell(update: SimUpdate): void;
  /** The bot that plays each seat that no person is playing. */
  bots(): readonly (readonly [seat: string, bot: Bot])[];
  botFailed(error: unknown): void;
}

/** A run that is to be committed, with what its last tick threw if one did. */
export interface PendingRun {
  readonly at: NodePlace;
  readonly run: SimRun;
  readonly thrown: { readonly error: unknown } | undefined;
}

/** Milliseconds between two commits. */
const COMMIT = 1000;
/** The most milliseconds of ticks that are made up after the server has stalled. The rest is lost time. */
const CATCH_UP = 250;
/** How many milliseconds ahead of the server's tick an input may be. */
const AHEAD = 1000;
/** If a seat's client sends nothing for this long, all its actions are released. */
const SILENCE = 2000;
/** The longest that a round waits for the screens to play what led to it. */
const LONGEST_LEAD_IN = 10_000;

/** How long a screen takes over these edges, as far as their `wait`s say. */
export function leadInOf(edges: readonly PassedEdge[]): number {
  const msOf = ({ kind, payload }: { kind: string; payload: unknown }): number =>
    kind === "wait" ? Number(Object(payload).ms) || 0 : 0;
  const groups = edges.flatMap(({ waits = [] }) => waits.map((group) => Math.max(0, ...group.map(msOf))));
  return Math.min(
    LONGEST_LEAD_IN,
    groups.reduce((sum, ms) => sum + ms, 0),
  );
}

/** The ticks of one room. */
export class Ticks {
  readonly #setup: TicksSetup;
  readonly #readOnly = createReadOnly();
  #pending: PendingRun | undefined;
  /** Numbers each unbroken run of ticks. An input carries it, so one that was meant for an earlier run is recognised. */
  #round = 0;
  #node: NodePlace | undefined;
  #seats: readonly string[] = [];
  #timeline = new Timeline();
  #names = new Map<string, string[]>();
  readonly #heardAt = new Map<string, number>();
  /** The seats whose bots have thrown since the last commit. Each is reported once. */
  readonly #failedBots = new Set<string>();
  /** The changes that the peers haven't been told of: each as its tick, its seat and its bits. */
  #unsent: [number, number, number][] = [];
  /** The tick that they were last told of, and whether an input has been passed on since the last batch. */
  #sentTo = 0;
  #inputsComing = false;
  /** Ticks in a millisecond, and the moment of tick 0. */
  #rate = 0;
  #zero = 0;
  /** The first tick that hasn't run. */
  #tick = 0;
  #ranAt = 0;
  #committedAt = 0;

  constructor(setup: TicksSetup) {
    this.#setup = setup;
  }

  /** The rest point that it is ticking from, if it is. */
  get base(): World | undefined {
    return this.#pending?.run.base;
  }

  /** Whether there are ticks to commit. */
  get hasRun(): boolean {
    return (this.#pending?.run.log.length ?? 0) > 0;
  }

  /** When the next ticks are to be run. */
  get wakeAt(): number {
    return this.#pending ? Math.max(this.#ranAt + TICK_BATCH, this.#zero + (this.#tick + 1) / this.#rate) : Infinity;
  }

  /** Ticks from `world`. Unless that continues the last tick, a new round begins after `leadIn` ms, and it gives true. */
  begin(at: NodePlace, world: World, now: number, leadIn: number): boolean {
    const run = new SimRun(at, world);
    this.#pending = { at, run, thrown: undefined };
    this.#committedAt = now;
    this.#failedBots.clear();
    if (at === this.#node && run.tick === this.#tick && run.tick > 0 && now - this.#ranAt < CATCH_UP) return false;
    // It comes from the clock, since a plain counter would start again after a crash and repeat an old number.
    this.#round = Math.max(this.#round + 1, Math.floor(now / 100) % 1000) % 1000;
    this.#node = at;
    this.#seats = world.match?.seats ?? [];
    this.#timeline = new Timeline();
    this.#names = new Map();
    this.#unsent = [];
    this.#sentTo = run.tick;
    this.#rate = (at.def.sim?.rate ?? 60) / 1000;
    this.#tick = run.tick;
    this.#zero = now + leadIn - run.tick / this.#rate;
    this.#ranAt = now;
    return true;
  }

  /** All that a peer needs, beside the rest point, to catch up with the ticks. */
  catchUpMessages(now: number): SimUpdate[] {
    if (!this.#pending) return [];
    const changes = [...this.#timeline.changes].flatMap(([seat, all]) =>
      all.flatMap(({ tick, actions }) => [tick - this.#tick, this.#seats.indexOf(seat), this.#bitsOf(seat, actions)]),
    );
    const names = [...this.#names].map(([seat, each]): SimUpdate => ["names", this.#seats.indexOf(seat), each]);
    return [["sim", this.#round, this.clock(now)], ...names, [this.#tick, ...changes]];
  }

  /** The tick that `now` falls on, to a tenth of a tick. */
  clock(now: number): number {
    return Math.round((now - this.#zero) * this.#rate * 10) / 10;
  }

  /** Notes that a seat's client is still there. */
  heard(seat: string, now: number): void {
    this.#heardAt.set(seat, now);
  }

  /** Releases the actions of each person whose seat isn't in `present`. */
  keepOnly(present: readonly string[]): void {
    for (const seat of this.#heardAt.keys()) {
      if (present.includes(seat)) continue;
      this.#heardAt.delete(seat);
      if (this.#pending) this.#change(seat, 0, NOTHING);
    }
  }

  /** Takes a seat's input. One that is late counts from the next tick, since none that has run is ever changed. */
  input(seat: string, round: number, tick: number, actions: readonly string[], now: number): void {
    if (!this.#pending) return;
    const latest = Math.max(this.#tick, Math.floor(this.clock(now))) + Math.ceil(AHEAD * this.#rate);
    if (this.#timeline.last(seat).tick >= latest) return;
    // With the seats "a" and "a:b", the first one's "b:left" would be the second one's "left".
    const longer = this.#seats.filter((other) => other.startsWith(`${seat}:`));
    const own = actions.filter((action) => !longer.some((other) => `${seat}:${action}`.startsWith(`${other}:`)));
    this.#change(seat, round === this.#round ? Math.min(tick, latest) : 0, sortedActions(own));
    this.#inputsComing ||= this.#unsent.length > 0;
    this.#flush(false);
  }

  /** Runs the ticks whose time has come. True if they are now to be committed. */
  run(now: number): boolean {
    const pending = this.#pending;
    if (!pending) return false;
    const { run } = pending;
    const behind = (now - this.#zero) * this.#rate - run.tick;
    this.#zero += Math.max(0, behind / this.#rate - CATCH_UP - 1 / this.#rate);
    const bots = this.#setup.bots();
    for (const seat of this.#seats) {
      const silent = now - (this.#heardAt.get(seat) ?? -Infinity) > SILENCE;
      if (silent && !bots.some(([own]) => own === seat)) this.#change(seat, 0, NOTHING);
    }
    try {
      for (const end = Math.floor((now - this.#zero) * this.#rate + 1e-6); run.tick < end && run.posts.length === 0; ) {
        for (const [seat, bot] of bots) this.#askBot(seat, bot, run);
        run.advance(this.#timeline.at(run.tick), 1);
        this.#tick = run.tick;
      }
    } catch (error) {
      this.#pending = { ...pending, thrown: { error } };
      return true;
    }
    this.#ranAt = now;
    // While inputs keep coming, the next one confirms these ticks, which saves a message to each peer.
    this.#flush(!this.#inputsComing);
    this.#inputsComing = false;
    return run.posts.length > 0 || now - this.#committedAt >= COMMIT;
  }

  /** Stops ticking and gives the run, if there is anything in it to commit. */
  take(): PendingRun | undefined {
    const pending = this.#pending;
    if (!this.hasRun) return undefined;
    this.#flush(this.#sentTo !== this.#tick);
    this.#pending = undefined;
    this.#timeline.forget(this.#tick);
    return pending;
  }

  /** Stops ticking, and drops what hasn't been committed. */
  close(): void {
    this.#pending?.run.close();
    this.#pending = undefined;
  }

  #askBot(seat: string, bot: Bot, { session, base, tick }: SimRun): void {
    try {
      const held = bot.hold?.({
        seat,
        tick,
        player: base.player,
        session: this.#readOnly(session as World["session"]),
      });
      if (held) this.#change(seat, tick, sortedActions(held));
    } catch (error) {
      this.#change(seat, tick, NOTHING);
      if (!this.#failedBots.has(seat)) this.#setup.botFailed(error);
      this.#failedBots.add(seat);
    }
  }

  #change(seat: string, wanted: number, given: readonly string[]): void {
    const known = this.#names.get(seat) ?? [];
    const added = given.filter((action) => !known.includes(action)).slice(0, MAX_ACTIONS - known.length);
    const names = added.length > 0 ? [...known, ...added] : known;
    const actions = given.filter((action) => names.includes(action));
    const last = this.#timeline.last(seat);
    if (sameActions(actions, last.actions)) return;
    if (names !== known) {
      this.#names.set(seat, names);
      this.#setup.tell(["names", this.#seats.indexOf(seat), names]);
    }
    // Each change has a tick of its own, so a press and its release that both come late are still a press.
    const tick = Math.max(wanted, this.#tick, last.tick + 1);
    this.#timeline.add(seat, { tick, actions });
    this.#unsent.push([tick, this.#seats.indexOf(seat), this.#bitsOf(seat, actions)]);
  }

  #bitsOf(seat: string, actions: readonly string[]): number {
    const names = this.#names.get(seat) ?? [];
    return actions.reduce((bits, action) => bits | (1 << names.indexOf(action)), 0);
  }

  #flush(always: boolean): void {
    if (!always && this.#unsent.length === 0) return;
    const to = this.#tick;
    this.#sentTo = to;
    this.#setup.tell([to, ...this.#unsent.splice(0).flatMap(([tick, seat, bits]) => [tick - to, seat, bits])]);
  }
}
