// A client's sim: it runs ahead on its own input and a guess at the others', and runs the ticks again when a guess was wrong.
import { type Actions, type Change, NOTHING, SimRun, sameActions, sortedActions, Timeline } from "../../../plugins/sim";
import {
  advance,
  type Effect,
  findRest,
  type Graph,
  type Host,
  hashWorld,
  type NodePlace,
  type World,
} from "../../core/graph";
import { LONGEST_ACTION, MAX_ACTIONS, type SimInput, type SimUpdate } from "../../core/match";
import { HintFilter } from "./hints";
import { Pace } from "./pace";

/** What the sim needs of its match. */
export interface RollbackPort {
  readonly graph: Graph;
  seat(): string | null;
  /** The last rest point that the server has told of. */
  world(): World | undefined;
  /** Ticks have been committed, here as on the server. */
  committed(world: World): void;
  send(signal: SimInput): void;
  hint(hint: Effect): void;
  /** Milliseconds that only ever go forward. */
  now(): number;
}

/** What a screen is told, to smooth what it draws. */
export interface RollbackWatcher {
  /** The next tick is the last of its run, and the one that is blended from. */
  beforeLast(): void;
  /** `redo` runs the ticks again, and arrives at the same tick in another state. */
  correcting(redo: () => void): void;
}

/** How a client's sim has fared. */
export interface RollbackStats {
  /** How often it has gone back, and the most ticks that it has run again at once. */
  rollbacks: number;
  deepest: number;
  /** How often its hash has been compared with the server's, and how often it differed and was sent the state. */
  checks: number;
  repairs: number;
}

/** A change of this client's that the server has yet to give its tick. */
interface Sent {
  /** The tick that it asked for, and the one that it is now guessed to get. */
  readonly asked: number;
  tick: number;
  readonly actions: readonly string[];
}

/** An input that the server hasn't taken after this many seconds is taken to be lost. */
const LOST = 2;
/** It never runs further past the confirmed ticks than this many seconds. It waits instead. */
const DEPTH = 0.5;
/** A rollback may move a hint by this many seconds. */
const HINT_SLACK = 0.25;
/** With no frame for this many milliseconds, nobody is looking, and no hint is played. */
const UNSEEN = 500;

/** Only ticks are committed here, and they run no body. */
const HOST: Host = {
  signal: new AbortController().signal,
  freezing: "all",
  retries: 0,
  now: () => 0,
  perform: () => Promise.resolve(),
  failed: () => false,
};

/** The sim of one match on a server. */
export class Rollback {
  readonly stats: RollbackStats = { rollbacks: 0, deepest: 0, checks: 0, repairs: 0 };
  /** How far the present frame is from the last tick to the next, from 0 to 1. */
  alpha = 0;
  watcher: RollbackWatcher | undefined;
  /** Its rest point differs from the server's, and it has asked for the state. */
  stale = false;
  readonly #port: RollbackPort;
  #at: NodePlace | undefined;
  #round = -1;
  #pace: Pace | undefined;
  #hints = new HintFilter(0);
  #timeline = new Timeline();
  #names: (readonly string[])[] = [];
  /** The ticks that the server has run, and those that have been guessed from there. */
  #confirmed: SimRun | undefined;
  #ahead: SimRun | undefined;
  /** What `#ahead` was run on has turned out to be wrong. */
  #wrong = false;
  #sent: Sent[] = [];
  /** It has let go of everything. What the seat holds now comes from the player's other window, and is left alone. */
  #idle = false;
  /** A guess has thrown when the confirmed ticks had got this far, so it waits for more of them. */
  #failedAt = -1;
  #framedAt = -Infinity;
  /** The hints of earlier ticks than this have been played, or were before this client came. */
  #heardTo = 0;

  constructor(port: RollbackPort) {
    this.#port = port;
  }

  /** The rest node whose sim is ticking, if one is. */
  get at(): NodePlace | undefined {
    return this.#confirmed && this.#at;
  }

  /** The newest ticks, guesses included. */
  get run(): SimRun | undefined {
    return this.#confirmed && (this.#ahead ?? this.#confirmed);
  }

  /** The session as of the newest tick. Read it afresh each time, and don't change it. */
  get session(): unknown {
    return (this.run ?? this.#port.world())?.session;
  }

  get tick(): number {
    return this.run?.tick ?? this.confirmedTick;
  }

  /** The first tick that the server hasn't confirmed. */
  get confirmedTick(): number {
    return this.#confirmed?.tick ?? this.#port.world()?.position.sim?.tick ?? 0;
  }

  /** How many ticks pass before this client's own input counts. It is 0 unless the connection is slow. */
  get delay(): number {
    return this.#pace?.delay ?? 0;
  }

  /** Milliseconds to the server and back. */
  get roundTrip(): number {
    return this.#pace?.trip ?? 0;
  }

  /** Runs the ticks whose time has come. `sample` gives what this client's seat holds, once for each. A screen calls it. */
  frame(sample: () => Actions = () => NOTHING): void {
    const confirmed = this.#confirmed;
    const pace = this.#pace;
    if (!confirmed || !pace) return;
    const now = this.#port.now();
    const seat = this.#port.seat();
    const probe = pace.probe(now);
    if (probe !== undefined) this.#port.send(["time", probe]);
    this.#framedAt = now;
    const position = pace.position(now, seat === null);
    const end = Math.min(Math.floor(position), confirmed.tick + Math.ceil(DEPTH * this.#rate));
    try {
      if (confirmed.tick === this.#failedAt) return;
      const ahead = this.#corrected(confirmed);
      while (ahead.tick < end && ahead.posts.length === 0) {
        // After a jump, the input goes with the newest tick. An earlier one would only arrive late.
        if (seat !== null && end - ahead.tick <= 2) this.#hold(seat, ahead.tick + pace.delay, sample());
        this.#tickAhead(ahead, ahead.tick + 1 === end);
      }
      // While it waits, the server's ticks go on, and must hear of a key that is let go.
      if (seat !== null && ahead.tick < Math.floor(position)) this.#hold(seat, ahead.tick + pace.delay, sample());
      this.alpha = ahead.tick === Math.floor(position) ? position - ahead.tick : 1;
    } catch {
      // It was only a guess. If the true ticks throw too, the server reports it.
      this.#dropAhead();
      this.#failedAt = confirmed.tick;
    } finally {
      this.#playHints();
    }
  }

  /** Lets go of every action, as when the screen is paused or hidden. */
  release(): void {
    const seat = this.#port.seat();
    if (seat !== null && this.#confirmed) this.#hold(seat, this.tick + this.delay, NOTHING);
  }

  /** The rest point has changed. Nothing ticks until the server says so again. */
  suspend(): void {
    this.#playHints();
    this.#stop();
  }

  /** The whole state has come, maybe on a new socket or from a new server. What was on its way may be lost. */
  reset(): void {
    this.suspend();
    this.stale = false;
    this.#sent = [];
    this.#round = -1;
  }

  /** Frees what its attachments hold. */
  close(): void {
    this.#stop();
    this.#dropAhead();
  }

  /** Takes what the server has said. */
  heard(news: SimUpdate): void {
    if (news[0] === "sim") this.#begin(news[1], news[2]);
    else if (news[0] === "names") this.#names[news[1]] = news[2];
    else if (news[0] === "time") this.#pace?.replied(news[1], news[2], this.#port.now());
    // Its request may have been dropped.
    else if (news[0] === "commit" && this.stale) this.#port.send(["state"]);
    else if (news[0] === "commit") this.#guarded(() => this.#commit(news[1], news[2]));
    else this.#guarded(() => this.#confirm(news));
  }

  get #rate(): number {
    return this.#at?.def.sim?.rate ?? 60;
  }

  #stop(): void {
    if (this.#confirmed) this.#heardTo = Math.max(this.#heardTo, this.#confirmed.tick);
    this.#confirmed?.close();
    this.#confirmed = undefined;
  }

  #dropAhead(): void {
    this.#ahead?.close();
    this.#ahead = undefined;
  }

  #begin(round: number, clock: number): void {
    const world = this.#port.world();
    const at = world && findRest(this.#port.graph, world.position);
    this.suspend();
    if (!world || !at?.def.sim || this.stale) return;
    const confirmed = new SimRun(at, world);
    // After a popup or a lost socket the ticks go on, and what has been played of them stays played.
    const goesOn = at === this.#at && confirmed.tick > 0;
    this.#at = at;
    this.#confirmed = confirmed;
    this.#timeline = new Timeline();
    this.#names = [];
    this.#wrong = true;
    this.#idle = false;
    this.#failedAt = -1;
    if (round === this.#round) return;
    const slack = Math.ceil(HINT_SLACK * this.#rate);
    this.#round = round;
    this.#dropAhead();
    this.#sent = [];
    this.#heardTo = Math.max(Math.floor(clock) - slack, goesOn ? Math.min(this.#heardTo, Math.ceil(clock)) : 0);
    if (!goesOn) this.#hints = new HintFilter(slack);
    this.#pace = new Pace(this.#rate, clock, this.#port.now(), this.roundTrip);
  }

  #confirm([to, ...changes]: readonly number[]): void {
    const run = this.#confirmed;
    if (!run || to === undefined) return;
    const seats = run.base.match?.seats ?? [];
    for (let i = 0; i < changes.length; i += 3) {
      const [after = 0, index = 0, bits = 0] = changes.slice(i, i + 3);
      const actions = (this.#names[index] ?? []).filter((_, bit) => bits & (1 << bit)).sort();
      this.#changed(seats[index] ?? "", { tick: to + after, actions });
    }
    // The server drops an input only if it is far ahead, or says nothing new.
    if (this.#sent[0] && this.#sent[0].asked + LOST * this.#rate <= to) {
      this.#sent.shift();
      this.#idle = false;
      this.#wrong = true;
    }
    this.#putOff(Math.max(to, this.#timeline.last(this.#port.seat() ?? "").tick + 1));
    while (run.tick < to) {
      const { tick } = run;
      run.hints = [];
      if (run.advance(this.#timeline.at(tick), 1) === 0) throw new Error("It has posted, and the server's sim hasn't.");
      if (tick >= this.#heardTo) this.#hints.add(tick, run.hints, true);
    }
    // Otherwise the next frame plays them, once it knows which guesses still hold.
    if (this.#isUnseen()) this.#playHints();
  }

  /** Its own changes that have come too late for their ticks will count from `first` on, each on a tick of its own. */
  #putOff(first: number): void {
    const [oldest] = this.#sent;
    if (!oldest || oldest.tick >= first) return;
    this.#hints.putOff(oldest.tick, first - oldest.tick);
    for (const [index, sent] of this.#sent.entries()) sent.tick = Math.max(sent.tick, first + index);
    this.#wrong = true;
  }

  #changed(seat: string, change: Change): void {
    const isIt = ({ asked, actions }: Sent): boolean => asked <= change.tick && sameActions(actions, change.actions);
    const index = seat === this.#port.seat() ? this.#sent.findIndex(isIt) : -1;
    const guessed = index === 0 && this.#sent[0]?.tick === change.tick;
    if (index >= 0) this.#putOff(change.tick - index);
    this.#sent.splice(0, index + 1);
    this.#timeline.add(seat, change);
    if (!guessed && (index >= 0 || change.tick < (this.#ahead?.tick ?? 0))) this.#wrong = true;
  }

  #commit(now: number, hash: string): void {
    const run = this.#confirmed;
    const at = this.#at;
    if (!run || !at) return;
    const ended = advance(this.#port.graph, run.base, { kind: "ticks", now, ticked: () => run.result(now) }, HOST);
    this.stats.checks++;
    if (!("world" in ended) || hashWorld(ended.world) !== hash) throw new Error("Its hash differs from the server's.");
    this.#stop();
    this.#timeline.forget(run.tick);
    // What it has posted is taken first.
    if (run.posts.length === 0 && ended.world.result === undefined) this.#confirmed = new SimRun(at, ended.world);
    else this.#playHints();
    // A commit rebuilds the attachments, so the guesses are made again from the same start as the server's.
    this.#wrong = true;
    this.#port.committed(ended.world);
  }

  /** Runs ticks. If they fail or differ from the server's, it asks for the state. */
  #guarded(work: () => void): void {
    try {
      work();
    } catch {
      this.close();
      this.stale = true;
      this.stats.repairs++;
      this.#port.send(["state"]);
    }
  }

  /** The run ahead, which is made again from the confirmed ticks if a guess was wrong. */
  #corrected(confirmed: SimRun): SimRun {
    const old = this.#ahead;
    if (old && !this.#wrong && old.tick >= confirmed.tick) return old;
    const redo = (): void => {
      const ahead = confirmed.fork();
      const end = old?.tick ?? 0;
      this.#ahead = ahead;
      this.#wrong = false;
      this.#hints.again();
      old?.close();
      this.stats.rollbacks++;
      this.stats.deepest = Math.max(this.stats.deepest, end - ahead.tick);
      while (ahead.tick < end && ahead.posts.length === 0) this.#tickAhead(ahead, ahead.tick + 1 === end);
    };
    if (old && old.tick > confirmed.tick && this.watcher) this.watcher.correcting(redo);
    else redo();
    return this.#ahead as SimRun; // `redo` has set it.
  }

  #tickAhead(ahead: SimRun, last: boolean): void {
    const { tick } = ahead;
    const seat = this.#port.seat();
    const own = seat === null ? undefined : this.#sent.findLast((change) => change.tick <= tick);
    if (last) this.watcher?.beforeLast();
    ahead.hints = [];
    ahead.advance(this.#timeline.at(tick, seat === null || !own ? undefined : { [seat]: own.actions }), 1);
    if (tick >= this.#heardTo) this.#hints.add(tick, ahead.hints, false);
  }

  #hold(seat: string, wanted: number, held: Actions): void {
    const actions = sortedActions(held)
      .filter(({ length }) => length > 0 && length <= LONGEST_ACTION)
      .slice(0, MAX_ACTIONS);
    const last = this.#sent.at(-1) ?? this.#timeline.last(seat);
    const stillIdle = this.#idle && actions.length === 0;
    this.#idle = actions.length === 0;
    if (stillIdle || sameActions(actions, last.actions)) return;
    const tick = Math.max(wanted, last.tick + 1);
    this.#sent.push({ asked: tick, tick, actions });
    this.#port.send([this.#round, tick, ...actions]);
  }

  #isUnseen(): boolean {
    return this.#port.now() - this.#framedAt >= UNSEEN;
  }

  #playHints(): void {
    const hints = this.#hints.take(this.confirmedTick, this.tick);
    if (!this.#isUnseen()) for (const hint of hints) this.#port.hint(hint);
  }
}
