// Finds out whether any `Drop` would take a `Drag`, and if not, why.
import type { RefObject } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { equalJson } from "../../../src/core/data";
import type { Answer } from "../../../src/core/graph";
import { type Half, joinHalves } from "../../scenes";
import { LayerContext, useCovered, useSurface, useWatch } from "../context";
import { refusalAt } from "../verdicts";
import { type Target, targetsIn } from "./targets";

/** What a `Drag` last found. */
interface Finding {
  readonly targets: readonly Target[];
  readonly half: Half;
  /** The message id of why it can go nowhere, or null. */
  readonly reason: string | null;
  /** The index of the last target that would take it, which most likely still would. */
  readonly taker: number;
}

function find(judge: (answer: Answer) => string | null, carried: Element, { targets, half, taker }: Finding): Finding {
  let shared: string | undefined;
  for (let tried = 0; tried < targets.length; tried++) {
    const at = (taker + tried) % targets.length;
    const target = targets[at];
    if (!target || carried.contains(target.element)) continue;
    const reason = judge(joinHalves(half, target.half));
    if (reason === null) return { targets, half, reason, taker: at };
    // One target's reason would mislead if the others have their own.
    shared = reason === (shared ?? reason) ? reason : "ui.refused";
  }
  return { targets, half, reason: shared ?? "ui.refused", taker };
}

/** Why no target would take this half, in the player's language. While a node runs the last verdict stands. */
export function useDragRefusal(ref: RefObject<HTMLElement | null>, half: Half): string | undefined {
  const layer = useContext(LayerContext);
  const covered = useCovered();
  const found = useRef<Finding>({ targets: [], half, reason: null, taker: 0 });
  const { changed } = useSurface();
  const inert = useRef(covered);
  // Its targets are read from the page, which shows them only now.
  useLayoutEffect(() => {
    inert.current = covered;
    changed();
  }, [covered]);
  return useWatch<string | undefined>((surface, last) => {
    const { table, device, say } = surface;
    if (
      !ref.current ||
      !device.root ||
      !layer ||
      inert.current ||
      table.gate.busy ||
      table.position.path !== layer.place.path
    )
      return last;
    surface.targets ??= targetsIn(device.root);
    const { targets } = surface;
    // The watchers look after every change, so a render in between has nothing to add but a new half.
    if (found.current.targets !== targets || !equalJson(found.current.half, half))
      found.current = find((answer) => refusalAt(surface, layer, answer), ref.current, {
        ...found.current,
        targets,
        half,
      });
    const { reason } = found.current;
    return reason === null ? undefined : say(reason);
  });
}
