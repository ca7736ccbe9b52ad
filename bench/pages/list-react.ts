// Draws the list with React, for each peer that uses it.
import { type ComponentType, createElement, memo, type ReactNode } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import type { Contender } from "../lib/measure";
import { clicks } from "./list-clicks";

/** A row's button, as a peer's hooks give it. */
export interface RowButton {
  readonly count: number | undefined;
  readonly disabled: boolean;
  onClick(): void;
}

/** A memoised row for each id. `wrap` puts the list in a provider. */
export function reactList(
  ids: readonly number[],
  useRow: (id: number) => RowButton,
  wrap = (list: ReactNode): ReactNode => list,
): Contender {
  let renders = 0;
  const Row: ComponentType<{ id: number }> = memo(({ id }) => {
    const { count, disabled, onClick } = useRow(id);
    renders++;
    return createElement("li", null, createElement("button", { type: "button", disabled, onClick }, count));
  });
  const rows = ids.map((id) => createElement(Row, { key: id, id }));
  const root = createRoot(document.body.appendChild(document.createElement("div")));
  flushSync(() => root.render(wrap(createElement("ul", null, rows))));
  return clicks(() => renders);
}
