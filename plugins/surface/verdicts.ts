// Asks the gate on behalf of a view.
import { equalJson } from "../../src/core/data";
import type { Answer, Position } from "../../src/core/graph";
import type { Verdict } from "../flow";
import type { Surface } from "./surface";

/** A rest node that is being shown. */
interface Shown {
  readonly position: Position;
}

/** The message id of why the gate refused, or null if there is nothing to say. */
export function reasonOf(verdict: Verdict): string | null {
  if (verdict.ok) return null;
  return verdict.forPlayer ? verdict.message : verdict.reason === "busy" ? null : "ui.refused";
}

/** The message id of why a screen's node would refuse an answer, or null if it would take it. */
export function refusalAt(surface: Surface, layer: Shown, answer: Answer): string | null {
  const verdict = surface.table.gate.check(answer, layer.position);
  surface.asked();
  return reasonOf(verdict);
}

/** The gate's legal answers. All callers share one cached list, which is replaced only when its content changes. */
export function legalAnswers(surface: Surface): readonly Answer[] {
  const { legal, revision } = surface;
  if (legal.revision !== revision) {
    const answers = surface.table.gate.legal();
    surface.legal = { revision, answers: equalJson(answers, legal.answers) ? legal.answers : answers };
  }
  surface.asked();
  return surface.legal.answers;
}

/** The reason that a player is given while a transition runs. */
export const WAIT = "One moment.";

/** Whether a transition has run for long enough to show, and a press of this answer would be lost. */
export function isKeptWaiting({ waiting, table }: Surface, answer: Answer): boolean {
  return waiting && !table.gate.can(answer).ok;
}

/** For `useWatch`: why a node would refuse an answer, in words. During a short transition it keeps its last result. */
export function refusalOf(
  surface: Surface,
  last: string | null | undefined,
  asked: Answer & { readonly layer: Shown | undefined },
): string | null {
  const { table, say } = surface;
  const { layer } = asked;
  const id = layer && (last === undefined || !table.gate.busy) ? refusalAt(surface, layer, asked) : null;
  const refusal = last !== undefined && table.gate.busy ? last : id && say(id);
  // A screen beneath a popup is out of reach already.
  return refusal ?? (layer?.position.path === table.position.path && isKeptWaiting(surface, asked) ? say(WAIT) : null);
}
