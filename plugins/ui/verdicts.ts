// Judges the answers of a whole screenful of buttons, by the gate's own rule.
import { type Answer, createSitting, judge, type Sitting, type World } from "../../src/core/graph";
import type { Verdict } from "../flow";
import type { Surface } from "./context";
import type { Layer } from "./layers";

/** The message id of why a screen's node would refuse an answer, or null if it would take it. */
export type Judge = (layer: Layer, answer: Answer) => string | null;

/** How often a verdict that depends on the time is looked at again, in milliseconds. */
const RECHECK = 250;

/** A judge, and the function that cancels its timer. */
export function createJudge({
  flow,
  model,
  clock,
  time,
  log,
  changed,
}: Pick<Surface, "flow" | "model" | "clock" | "time" | "log" | "changed">): [Judge, () => void] {
  const sittings = new Map<Layer, Sitting & { readonly of: World; readonly world: World; readonly now: number }>();
  let cancel: (() => void) | undefined;

  function timed(): void {
    cancel ??= time.source.after(RECHECK, () => {
      cancel = undefined;
      changed();
    });
  }

  function verdictOf(layer: Layer, answer: Answer): Verdict {
    const { place, position } = layer;
    if ((answer.intent === "undo" || answer.intent === "redo") && !place.answers.has(answer.intent))
      return flow.gate.can(answer);
    let sitting = sittings.get(layer);
    if (sitting?.of !== model.world) {
      if (sittings.size === 0) queueMicrotask(() => sittings.clear());
      const [world, now] = [{ ...model.world, position }, clock.now()];
      sitting = { of: model.world, world, now, ...createSitting(world, now, timed) };
      sittings.set(layer, sitting);
    }
    const verdict = judge(place, sitting.world, answer, sitting.now, sitting);
    if (!verdict.ok && "error" in verdict)
      log.error("flow:rule-failed", {
        path: place.path,
        intent: answer.intent,
        payload: answer.payload,
        error: verdict.error,
      });
    return verdict;
  }

  return [(layer, answer) => reasonOf(verdictOf(layer, answer), answer), () => cancel?.()];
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
