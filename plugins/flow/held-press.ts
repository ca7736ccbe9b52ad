// A screen's gate keeps an `anywhere` answer that comes while a transition runs, and gives it at the next rest point.
import { copyJson } from "../../src/core/data";
import { type Answer, findRest, type Graph } from "../../src/core/graph";
import type { Gate, Table, Verdict } from "./table";

/** Wraps the gate of `table`. While that is busy, the wrapper keeps the last `anywhere` answer that the rules allow. */
export function holdPresses(table: Table, graph: Graph): Gate {
  const { gate } = table;
  let held: Answer | undefined;
  let listening = false;

  const isBusy = (verdict: Verdict): boolean => !verdict.ok && verdict.reason === "busy";
  const canWait = (answer: Answer): boolean =>
    !table.halted &&
    findRest(graph, table.position)?.answers.get(answer?.intent)?.calls !== undefined &&
    gate.check(answer, table.position).ok;

  function hold(answer: Answer): void {
    held = { ...answer, payload: copyJson(answer.payload, "payload") };
    if (listening) return;
    listening = true;
    table.on("flow:begin", () => {
      held = undefined;
    });
    table.on("flow:rest", () => {
      // The gate is still closed at a rest point that has an event to take first.
      if (held && !isBusy(gate.answer(held))) held = undefined;
    });
  }

  return Object.assign(Object.create(gate), {
    can(answer: Answer): Verdict {
      const verdict = gate.can(answer);
      return isBusy(verdict) && canWait(answer) ? { ok: true } : verdict;
    },
    answer(answer: Answer): Verdict {
      const verdict = gate.answer(answer);
      if (!(isBusy(verdict) && canWait(answer))) return verdict;
      hold(answer);
      return { ok: true };
    },
  });
}
