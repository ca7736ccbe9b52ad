// `app.sim` for a match on a server, so that a view follows it as it follows one on this device.
import { type Loop, type LoopParts, type Sim, Smoother, type Source } from "../../../plugins/sim";
import { createReadOnly, RestpointError } from "../../core/data";
import type { World } from "../../core/graph";
import type { Rollback } from "./rollback";

function refuse(): never {
  throw new RestpointError("not-allowed", "This sim is on a server, whose clock alone steps it.");
}

/** The loop that shows `rollback`. */
export function remoteLoop(rollback: Rollback, { time, lifecycle, flow, onFrame }: LoopParts): Loop {
  const readOnly = createReadOnly();
  let sources: Source[] = [];
  let stopFrames: (() => void) | undefined;
  /** The screen may still be playing what led to the sim. */
  const isShown = (): boolean => rollback.at !== undefined && rollback.at === flow.at;

  function frame({ realDelta }: { readonly realDelta: number }): void {
    if (!isShown()) return;
    const seat = flow.table.match?.seat ?? "";
    smoother.fade(realDelta);
    const sample = () => sources.at(-1)?.({ seat, index: 0, count: 1 }) ?? [];
    // What is pressed during a pause is dropped, so that it isn't played afterwards.
    if (lifecycle.paused) sample();
    rollback.frame(lifecycle.paused ? undefined : sample);
    onFrame();
  }

  const sim: Sim = {
    get active() {
      return flow.at?.def.sim !== undefined;
    },
    get session() {
      return isShown() ? readOnly(rollback.session as World["session"]) : flow.state.session; // The server checks its JSON.
    },
    get tick() {
      return isShown() ? rollback.tick : (flow.position.sim?.tick ?? 0);
    },
    get alpha() {
      return isShown() ? rollback.alpha : 1;
    },
    get connection() {
      const { roundTrip, delay, stats } = rollback;
      return { roundTrip, delay, rollbacks: stats.rollbacks, deepest: stats.deepest };
    },
    waiting: false,
    resume() {},
    step: refuse,
    fork: () => rollback.run?.fork() ?? refuse(),
    smooth: (select, { jump = Infinity } = {}) => smoother.follow(select, jump),
    control(source) {
      sources = [...sources, source];
      return () => {
        sources = sources.filter((other) => other !== source);
      };
    },
  };
  const smoother = new Smoother(sim);
  rollback.watcher = { beforeLast: () => smoother.capture(), correcting: (redo) => smoother.correct(redo) };

  function follow(wanted: boolean): void {
    if (wanted) stopFrames ??= time.onFrame(frame, { first: true });
    else if (stopFrames) {
      stopFrames();
      stopFrames = undefined;
      rollback.release();
    }
  }

  function update(): void {
    if (!flow.position.sim) smoother.reset();
    const shown = sim.active && !lifecycle.reasons().includes("hidden");
    // The match goes on through a pause, and so does its picture. Only this player's input stops.
    time.paused = lifecycle.paused && !shown;
    if (lifecycle.paused) rollback.release();
    follow(shown);
  }

  return {
    sim,
    update,
    onRest: update,
    onError() {},
    onBegin() {},
    stop() {
      follow(false);
      rollback.watcher = undefined;
    },
  };
}
