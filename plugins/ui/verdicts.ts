// Judges the answers of a whole screenful of buttons, by the gate's own rule.
import { equalJson } from "../../src/core/data";
import {
  type Answer,
  createSitting,
  judge,
  listAnswers,
  type NodePlace,
  type Sitting,
  toAnswer,
  type Unlisted,
  type World,
} from "../../src/core/graph";
import type { Verdict } from "../flow";
import type { Surface } from "./context";
import type { Layer } from "./layers";

/** The message id of why a screen's node would refuse an answer, or null if it would take it. */
export type Judge = (layer: Layer, answer: Answer) => string | null;

/** The gate's `can` and `legal`, for many askers: the options are read once for all of them. */
export interface Asking {
  takes(answer: Answer): boolean;
  /** The same list for as long as it is equal. */
  legal(): readonly Answer[];
}

/** The verdicts on one world at one moment, which last until the next microtask. */
interface Sat extends Sitting {
  readonly of: World;
  readonly world: World;
  readonly now: number;
  listed?: true;
}

/** How often a verdict that depends on the time is looked at again, in milliseconds. */
const RECHECK = 250;

/** A judge for screens, one for the gate, and the function that cancels their timer. */
export function createJudge({
  flow,
  runner,
  model,
  clock,
  time,
  log,
  changed,
}: Pick<Surface, "flow" | "runner" | "model" | "clock" | "time" | "log" | "changed">): [Judge, Asking, () => void] {
  const sittings = new Map<Layer | undefined, Sat>();
  let legal: readonly Answer[] = [];
  let cancel: (() => void) | undefined;

  function timed(): void {
    cancel ??= time.source.after(RECHECK, () => {
      cancel = undefined;
      changed();
    });
  }

  /** With no layer it is the gate's own. */
  function sittingOf(layer?: Layer): Sat {
    const known = sittings.get(layer);
    if (known?.of === model.world) return known;
    if (sittings.size === 0) queueMicrotask(() => sittings.clear());
    const [world, now] = [layer ? { ...model.world, position: layer.position } : runner.present, clock.now()];
    const sitting = { of: model.world, world, now, ...createSitting(world, now, timed) };
    sittings.set(layer, sitting);
    return sitting;
  }

  function verdictOf(place: NodePlace, answer: Answer, layer?: Layer): Verdict {
    const { intent, payload } = answer;
    if ((intent === "undo" || intent === "redo") && !place.answers.has(intent)) return flow.gate.can(answer);
    const sitting = sittingOf(layer);
    const verdict = judge(place, sitting.world, answer, sitting.now, sitting);
    if (!verdict.ok && "error" in verdict)
      log.error("flow:rule-failed", { path: place.path, intent, payload, error: verdict.error });
    return verdict;
  }

  const asking: Asking = {
    takes: (answer) => !runner.busy && runner.at !== undefined && verdictOf(runner.at, answer).ok,
    legal() {
      const { at, busy } = runner;
      if (busy || !at) return [];
      const sitting = sittingOf();
      if (sitting.listed) return legal;
      const failed: Unlisted = (intent, thrown) =>
        thrown && log.error("flow:rule-failed", { path: at.path, intent, error: thrown.error });
      const next = listAnswers(at, sitting.world, sitting.now, failed, sitting.state).map(toAnswer);
      if (!equalJson(legal, next)) legal = next;
      sitting.listed = true;
      return legal;
    },
  };
  return [(layer, answer) => reasonOf(verdictOf(layer.place, answer, layer), answer), asking, () => cancel?.()];
}

function reasonOf(verdict: Verdict, { intent }: Answer): string | null {
  if (verdict.ok || verdict.reason === "busy") return null;
  // The gate's own messages quote the intent, and are written for the developer.
  return verdict.reason === "refused" && !verdict.message.includes(`"${intent}"`) ? verdict.message : "ui.refused";
}

/** Shows the player a line for a moment. */
export function toast(surface: Surface, words: string): void {
  surface.toast = { id: words };
  surface.changed();
}

/** Tells the player why the gate refused an answer, if it did, and returns the words. */
export function explainVerdict(surface: Surface, verdict: Verdict, answer: Answer): string | undefined {
  const id = reasonOf(verdict, answer);
  if (id === null) return undefined;
  const words = surface.say(id);
  toast(surface, words);
  return words;
}
