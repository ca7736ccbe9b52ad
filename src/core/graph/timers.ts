// Merges the changes of one node into the pending timers.
import { RestpointError } from "../data";
import type { Agenda, Entry } from "./agenda";
import type { Timer } from "./world";

/** The most timers that may be pending. */
const MAX_TIMERS = 100_000;

/** One node's changes: a new timer, or the id of one to cancel. */
export type TimerEdits = (Timer | string)[];

/** `timers` with the edits made. Of those that share an id, the last one counts. */
export function editTimers(timers: Agenda<Timer>, edits: TimerEdits): Agenda<Timer> {
  const ids = edits.length > 1 ? new Set<string | undefined>() : undefined;
  const added: Timer[] = [];
  const gone: Entry<Timer>[] = [];
  for (let i = edits.length - 1; i >= 0; i--) {
    const edit = edits[i] as Timer | string; // `i` is in range.
    const id = typeof edit === "string" ? edit : edit.id;
    if (ids?.has(id)) continue;
    if (typeof edit !== "string") added.push(edit);
    if (id === undefined) continue;
    ids?.add(id);
    for (const entry of timers.named(id)) gone.push(entry);
  }
  if (timers.length - gone.length + added.length > MAX_TIMERS) {
    throw new RestpointError("limit", `More than ${MAX_TIMERS} timers are pending. Let one timer serve many things.`);
  }
  return timers.with(added.reverse(), gone);
}
