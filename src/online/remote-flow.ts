// `app.flow` for a match on a server. It plays the match's frames at the screen's own pace, so the view is the same one.
import {
  type Committed,
  Effects,
  type FlowApi,
  type FlowConfig,
  type FlowParts,
  type Gate,
  holdPresses,
  type MatchView,
  type Table,
  type Verdict,
} from "../../plugins/flow";
import type { GameInfo } from "../../plugins/model";
import { deferred, equalJson, RestpointError } from "../core/data";
import {
  type Answer,
  cosmetic,
  type Effect,
  findRest,
  type Judge,
  NOT_YOUR_TURN,
  type Position,
  type Refusal,
  type Roots,
  refusal,
  refusalForPlayer,
} from "../core/graph";
import { type Lobby, type Shown, seenTurn } from "../core/match";
import type { Connection } from "./link";
import type { Frame } from "./replica";

/** What a match tells its listeners. */
export interface MatchEvents {
  /** Anything about it has changed: its state, its players, its status or its connection. */
  change: undefined;
  /** A hint for this seat. None comes twice. */
  hint: Shown;
  /** What a screen plays, at its own pace. */
  frame: Frame;
  /** A hint of the sim, which no frame holds. */
  ticked: Shown;
  /** The server has refused an answer. */
  refused: Refusal;
}

/** As much of a match on a server as its flow reads and calls. */
export interface FollowedMatch {
  readonly info: GameInfo;
  readonly seat: string | null;
  readonly lobby: Lobby;
  readonly connection: Connection;
  readonly frame: Frame | undefined;
  readonly timed: boolean;
  judge(frame: Frame, position: Position): Judge | undefined;
  can(answer: Answer, judge: Judge | undefined): Verdict;
  legal(): Answer[];
  answer(answer: Answer): Promise<Verdict>;
  on<Name extends keyof MatchEvents>(event: Name, listener: (payload: MatchEvents[Name]) => unknown): () => void;
}

/** A screen that is this many frames behind stops waiting for its animations, and catches up. */
const FAR_BEHIND = 8;

const NO_UNDO = "A move can't be taken back in an online match.";

const effectOf = ({ kind, payload }: Shown): Effect => cosmetic(kind, payload);

function onServer(): never {
  throw new RestpointError("not-allowed", "Only an answer can change an online match.");
}

/** The flow plugin's API for `match`, which has begun. */
export function remoteFlow(match: FollowedMatch, config: FlowConfig, parts: FlowParts): FlowApi {
  const { time, lifecycle, model, clock, reporter, on } = parts;
  const { mode, cosmeticTimeout: timeout, effects: handlers } = config;
  const { emit } = reporter;
  const { graph } = match.info;
  const hidden = (): boolean => lifecycle.reasons().includes("hidden");
  const setup = { mode, timeout, hidden, handlers, time: time.source, shownSeat: () => undefined };
  const effects = new Effects(setup, reporter);
  const done = deferred();
  const queue: Frame[] = [];
  const stops: (() => void)[] = [];
  /** The last frame that has been played to its end. */
  let shown = match.frame as Frame; // The match has begun.
  let state: Committed = { path: "", player: {}, session: {} };
  let playing: Promise<void> | undefined;
  /** It fell far behind, and plays no wait or hint until it has reached the newest frame. */
  let hurrying = false;
  let halted: RestpointError | undefined;
  let view: MatchView | undefined;

  function show({ player, session }: Roots): void {
    const { path } = shown.world.position;
    if (path === state.path && player === state.player && session === state.session) return;
    state = Object.freeze({ path, player, session });
    emit("flow:state", state);
  }

  function describe(): void {
    const { world } = shown;
    const { players, setup } = match.lobby;
    const turn = shown.whole ? seenTurn(graph, world, clock.now()) : [];
    const next: MatchView = {
      seat: match.seat,
      players,
      turn,
      setup,
      result: world.result,
      handTo: undefined,
      online: true,
    };
    if (!equalJson(next, view)) view = next;
  }

  function land(frame: Frame): void {
    shown = frame;
    model.rest(frame.world, []);
    describe();
    show(frame.world);
  }

  /** Plays the queue. Frames that wait for nothing are over when this returns, as a transition on one device is. */
  async function play(): Promise<void> {
    // It counts as playing before the first listener runs, since that may give an answer.
    const { promise, resolve } = deferred();
    playing = promise;
    try {
      for (let frame = queue.shift(); frame; frame = queue.shift()) {
        hurrying &&= queue.length > 0;
        for (const { waits, roots, hints } of frame.edges) {
          for (const group of waits)
            if (!hurrying && !halted) await Promise.all(group.map((each) => effects.show(effectOf(each))));
          if (halted) return;
          show(roots);
          if (!hurrying) effects.release(hints.map(effectOf));
        }
        land(frame);
      }
    } finally {
      playing = undefined;
      resolve();
    }
    if (shown.whole && !halted) emit("flow:rest", { path: state.path });
  }

  function check(answer: Answer, position: Position): Verdict {
    if ((answer?.seat ?? match.seat) !== match.seat) return refusalForPlayer(NOT_YOUR_TURN);
    const verdict = match.can(answer, match.judge(shown, position));
    if (verdict.ok) return verdict;
    // A button that is refused as busy keeps its look, and this wait would never end.
    if (verdict.reason === "busy" && match.connection === "closed") return refusalForPlayer(verdict.message);
    return verdict.reason === "unknown-intent" && /^(un|re)do$/.test(answer?.intent)
      ? refusalForPlayer(NO_UNDO)
      : verdict;
  }

  const busy = (): boolean => playing !== undefined || !shown.whole || halted !== undefined;
  const can: Gate["can"] = (answer) =>
    busy() ? refusal("busy", "The match is moving.") : check(answer, shown.world.position);
  const gate: Gate = {
    can,
    check,
    answer(answer) {
      const verdict = can(answer);
      if (verdict.ok) void match.answer({ intent: answer.intent, payload: answer.payload });
      return verdict;
    },
    legal: (seat) => (busy() || (seat ?? match.seat) !== match.seat ? [] : match.legal()),
    get busy() {
      return busy();
    },
    get timed() {
      return match.timed;
    },
    pointer() {},
  };

  parts.onStart(() => {
    land(match.frame as Frame);
    stops.push(
      match.on("frame", (frame) => {
        hurrying ||= queue.length >= FAR_BEHIND;
        queue.push(frame);
        if (hurrying) effects.skip();
        if (!playing) void play();
      }),
      match.on("ticked", (hint) => effects.release([effectOf(hint)])),
      match.on("refused", (verdict) => emit("flow:refused", verdict)),
      match.on("change", () => {
        describe();
        emit("flow:seat", undefined);
      }),
    );
  });

  const api: FlowApi = {
    gate,
    mode,
    on,
    walk: onServer,
    hash: onServer,
    bookmark: onServer,
    restore: onServer,
    recording: onServer,
    attach: onServer,
    remote: true,
    inbox: { post: onServer, pending: () => [], setAside: () => [], clearSetAside: () => [] },
    fx: { handle: effects.handle, skip: effects.skip },
    get table() {
      return table;
    },
    get state() {
      return state;
    },
    get position() {
      return shown.world.position;
    },
    get at() {
      return findRest(graph, shown.world.position);
    },
    get halted() {
      return halted;
    },
    get match() {
      return view;
    },
    seenBy: (seat) => (seat === match.seat ? state : onServer()),
    run: () => done.promise,
    async idle() {
      while (playing) await playing;
    },
    async begin() {
      emit("flow:rest", { path: state.path });
    },
    stop() {
      halted = new RestpointError("stopped", "The game has stopped.");
      for (const stop of stops) stop();
      queue.length = 0;
      effects.skip();
      done.resolve();
    },
  };
  const table: Table = Object.create(api, { gate: { value: holdPresses(api, graph) } });
  return api;
}
