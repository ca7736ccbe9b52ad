// Hooks that read the app, and render their component again only when what they read has changed.
import type { Answer } from "../../src/core/graph";
import type { SaveStatus } from "../model";
import { useLayoutEffect, useSurface, useWatch } from "./library";
import type { Surface } from "./surface";
import { isKeptWaiting, legalAnswers } from "./verdicts";

/** A part of the committed state, for `useWatch`. */
export function selected<State, T>({ table }: Surface, _last: unknown, select: (state: State) => T): T {
  return select(table.state as State); // The view was checked against its flow.
}

/** The answers that the gate takes. During a short transition it keeps the last list. */
export function useLegal(): readonly Answer[] {
  return useWatch<readonly Answer[]>((surface, last = []) => {
    if (!surface.table.gate.busy) return legalAnswers(surface);
    const taken = last.filter((answer) => !isKeptWaiting(surface, answer));
    return taken.length === last.length ? last : taken;
  });
}

/** How the save is doing. */
export function useSaveStatus(): SaveStatus {
  const { model, changed } = useSurface();
  const status = useWatch<SaveStatus>(
    () => model.store.status(),
    (a, b) => a.state === b.state && a.notices === b.notices,
  );
  useLayoutEffect(() => {
    // Only a failed write emits a plugin event, so wait for this one to end.
    const follow = (): unknown =>
      model.store.status().state === "saving" ? model.store.flush().then(follow, changed) : changed();
    if (status.state === "saving") follow();
  }, [status]);
  return status;
}
