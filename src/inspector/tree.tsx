/** @jsxImportSource preact */
// Any value as a tree that draws only what is open.
import { useMemo, useState } from "preact/hooks";

const PAGE = 50;

/** A value in a few characters, however large it is. */
export function brief(value: unknown, depth = 1): string {
  if (typeof value === "string") return JSON.stringify(value.length > 200 ? `${value.slice(0, 200)}…` : value);
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  const list = Array.isArray(value);
  const keys = list ? Object.keys(value.slice(0, 5)) : Object.keys(value);
  if (depth === 0 || keys.length > 4) return list ? `[${value.length} items]` : `{${keys.length} keys}`;
  const items = keys.map((key) => (list ? "" : `${key}: `) + brief(Object(value)[key], depth - 1)).join(", ");
  return list ? `[${items}]` : `{${items}}`;
}

/** One value. It is marked if it isn't what it `was`. */
export function Tree(props: { name: string; value: unknown; was: unknown; open?: boolean }) {
  const { name, value, was } = props;
  const [open, setOpen] = useState(props.open ?? false);
  const [limit, setLimit] = useState(PAGE);
  // Listing a wide record's keys takes longer than most moves do.
  const summary = useMemo(() => (open ? "" : brief(value)), [open, value]);
  const keys = useMemo(
    () => (open ? Object.keys(Array.isArray(value) ? value.slice(0, limit + 1) : Object(value)) : []),
    [open, value, limit],
  );
  const key = <span class={value === was ? "key" : "key changed"}>{name}</span>;
  if (typeof value !== "object" || value === null || value instanceof Error)
    return (
      <div class="leaf">
        {key} <span class={typeof value}>{brief(value)}</span>
      </div>
    );
  return (
    <div>
      <button type="button" class="branch" aria-expanded={open} onClick={() => setOpen(!open)}>
        {key} {!open && <span class="dim">{summary}</span>}
      </button>
      <div class="nested">
        {keys.slice(0, limit).map((each) => (
          <Tree key={each} name={each} value={Object(value)[each]} was={Object(was)[each]} />
        ))}
        {keys.length > limit && (
          <button type="button" onClick={() => setLimit(limit * 2)}>
            More
          </button>
        )}
      </div>
    </div>
  );
}
