// What the rules say to one seat at a rest point, compared between two worlds.
import { equalJson, messageOf } from "../../core/data";
import type { Choice, Judge, Trigger } from "../../core/graph";
import { compare, type Difference } from "./finding";

/** About so many payloads of one intent are judged in both worlds. */
const PAYLOADS = 24;

function attempt<T>(ask: () => T): T | string {
  try {
    return ask();
  } catch (error) {
    return `an error: ${messageOf(error)}`;
  }
}

function isInTurn(judge: Judge, seat: string | null): boolean | string {
  return attempt(() => {
    const turn = judge.turn();
    return seat !== null && (turn?.includes(seat) ?? true);
  });
}

/** A warning if the `seat` rule, asked of the state that `seat` sees, is wrong about the other seats. */
export function turnWarning(real: Judge, seen: Judge, seat: string | null): string | undefined {
  const [truth, guess] = [real, seen].map((judge) => attempt(() => judge.turn()?.filter((each) => each !== seat)));
  if (equalJson(truth, guess, true)) return undefined;
  return `The \`seat\` rule at "${real.at.path}" reads a secret, so \`match.turn\` can be wrong about other seats: a hidden value is \`null\` to it. If all may know who is in turn, keep that in an open part of the state, such as a list of who has answered. If it is a secret, the others can still count and time the answers, unless every seat gives one.`;
}

function payloadsOf({ state }: Judge, trigger: Trigger, seat: string | undefined): readonly unknown[] | string {
  const { rule, takesPayload, payloads } = trigger;
  if (!rule?.options) return takesPayload ? (payloads ?? []) : [undefined];
  return attempt(() => {
    const options = rule.options?.({ ...state, seat: seat as string }) ?? []; // As the judge asks it.
    return (options as Partial<Choice>).sample?.() ?? [...options];
  });
}

function verdictOn(judge: Judge, intent: string, payload: unknown, seat: string | undefined): true | string {
  const verdict = judge.verdict({ intent, payload, seat });
  return verdict.ok || verdict.message;
}

/** How the rules answer `seat` differently in two worlds at one rest node. The first must have listed its answers. */
export function compareVerdicts(real: Judge, other: Judge, seat: string | null): Difference[] {
  const { at, world } = real;
  const inTurn = isInTurn(real, seat);
  const turn = compare("turn", at.path, inTurn, isInTurn(other, seat));
  if (turn) return [turn];
  // In a game for one, the player is the spectator.
  if (seat === null && (world.match || at.def.seat)) return [];
  const asker = seat ?? undefined;
  return [...at.answers.values()].flatMap((trigger) => {
    if (!trigger.rule || (!trigger.calls && seat !== null && inTurn !== true)) return [];
    const { name } = trigger;
    const payloads = payloadsOf(real, trigger, asker);
    const options = compare("options", at.path, payloads, payloadsOf(other, trigger, asker), `"${name}"`);
    if (options || typeof payloads === "string" || !trigger.rule.when) return options ?? [];
    for (let index = 0; index < payloads.length; index += Math.ceil(payloads.length / PAYLOADS)) {
      const payload = payloads[index];
      const [a, b] = [real, other].map((judge) => verdictOn(judge, name, payload, asker));
      const where = payload === undefined ? `"${name}"` : `"${name}" with ${JSON.stringify(payload)}`;
      const found = compare(a === true || b === true ? "answers" : "reason", at.path, a, b, where);
      if (found) return found;
    }
    return [];
  });
}
