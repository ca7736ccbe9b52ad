// Finds out whether any `Drop` would take a `Drag`, and if not, why.
import type { RefObject } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { equalJson } from "../../../src/core/data";
import type { Answer } from "../../../src/core/graph";
import { type Half, joinHalves } from "../../scenes";
import { LayerContext, useCovered, useSurface, useWatch } from "../context";
import { refusalAt } from "../verdicts";
import { type Target, targetsIn } from "./targets";

/** The cached result of a `Drag`'s search for a target. */
interface Search {
  readonly targets: readonly Target[];
  readonly half: Half;
  /** The message id of why it can go nowhere, or null. */
  readonly reason: string | null;
  /** The index of the last target that would take it, which most likely still would. */
  readonly lastAccepted: number;
}

function search(
  judge: (answer: Answer) => string | null,
  carried: Element,
  { targets, half, lastAccepted }: Search,
): Search {
  let shared: string | undefined;
  for (let tried = 0; tried < targets.length; tried++) {
    const at = (lastAccepted + tried) % targets.length;
    const target = targets[at];
    if (!target || carried.contains(target.element)) continue;
    const reason = judge(joinHalves(half, target.half));
    if (reason === null) return { targets, half, reason, lastAccepted: at };
    // One target's reason would mislead if the others have their own.
    shared = reason === (shared ?? reason) ? reason : "ui.refused";
  }
  return { targets, half, reason: shared ?? "ui.refused", lastAccepted };
}

/** Why no target would take this half, in the player's language. While a node runs, it keeps its last result. */
export function useDragRefusal(ref: RefObject<HTMLElement | null>, half: Half): string | undefined {
  const layer = useContext(LayerContext);
  const covered = useCovered();
  const found = useRef<Search>({ targets: [], half, reason: null, lastAccepted: 0 });
  const { changed } = useSurface();
  const inert = useRef(covered);
  // Targets are read from the DOM, where `inert` changes only after the render.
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
    // Every change of state replaces `targets`, so the result holds until that or the half differs.
    if (found.current.targets !== targets || !equalJson(found.current.half, half))
      found.current = search((answer) => refusalAt(surface, layer, answer), ref.current, {
        ...found.current,
        targets,
        half,
      });
    const { reason } = found.current;
    return reason === null ? undefined : say(reason);
  });
}
