// Steps packed into one flat list. Kept as objects, they and their patches outlive the young heap, and
// collecting them costs a fifth of a small move.
import type { Json, KeyPath, Patch } from "../../src/core/data";
import type { Step } from "./job";

/** Adds a step to the end of `packed`. */
export function packStep(packed: unknown[], { kind, now, name, payload, seat, times, results, patches }: Step): void {
  packed.push(kind, now, name, payload, seat, times, results, patches.length);
  for (const { op, path, value } of patches) {
    packed.push(op, value, path.length);
    for (const key of path) packed.push(key);
  }
}

/** The steps in `packed`. */
export function unpackSteps(packed: readonly unknown[]): Step[] {
  let at = 0;
  const next = <T>(): T => packed[at++] as T; // Read in the order of `packStep`.
  function list<T>(read: () => T): T[] {
    const items: T[] = [];
    for (let left = next<number>(); left > 0; left--) items.push(read());
    return items;
  }
  function readPatch(): Patch {
    const op = next<Patch["op"]>();
    const value = next<Json>();
    return { op, path: list(next<KeyPath[number]>), value };
  }
  const steps: Step[] = [];
  while (at < packed.length) {
    steps.push({
      kind: next(),
      now: next(),
      name: next(),
      payload: next(),
      seat: next(),
      times: next(),
      results: next(),
      patches: list(readPatch),
    });
  }
  return steps;
}
