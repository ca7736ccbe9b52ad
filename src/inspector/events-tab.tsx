/** @jsxImportSource preact */
// The clock, timers, inbox and log.
import type { Parts } from "./parts";
import { Tree } from "./tree";

const JUMPS = { "+1 s": 1000, "+1 min": 60_000, "+1 h": 3_600_000, "+1 day": 86_400_000 };
const SHOWN = 50;

function List<T>({ title, items, name }: { title: string; items: readonly T[]; name(item: T): string }) {
  return (
    <>
      <h2>
        {title} · {items.length}
      </h2>
      {items.slice(0, SHOWN).map((item, index) => (
        <Tree key={index} name={name(item)} value={item} was={item} />
      ))}
      {items.length > SHOWN && <div class="dim">and {items.length - SHOWN} more</div>}
    </>
  );
}

/** The Events tab. */
export function EventsTab({ app, act }: Parts) {
  const { clock, flow, log } = app;
  const online = app.flow.remote;
  const now = clock.now();
  const timers = clock.timers();
  const next = timers.find(({ at }) => at > now);
  const skip = () => clock.advance(Math.max(0, (next?.at ?? 0) - clock.now()));
  return (
    <>
      <h2>Clock · {new Date(now).toLocaleString()}</h2>
      <div class="row">
        {Object.entries(JUMPS).map(([label, ms]) => (
          <button type="button" key={label} disabled={online} onClick={() => act(() => clock.advance(ms))}>
            {label}
          </button>
        ))}
        <button type="button" disabled={online || !next} onClick={() => act(skip)}>
          Next timer
        </button>
      </div>
      <List
        title="Timers"
        items={timers}
        name={({ id, type, at }) => `${id ?? type} ${at > now ? `in ${Math.ceil((at - now) / 1000)} s` : "due"}`}
      />
      <List title="Inbox" items={flow.inbox.pending()} name={({ type }) => type} />
      <List title="Set aside" items={flow.inbox.setAside()} name={({ type }) => type} />
      <List title="Log" items={log.trace().toReversed()} name={({ level, event }) => `${level} ${event}`} />
    </>
  );
}
