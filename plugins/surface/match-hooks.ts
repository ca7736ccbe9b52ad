// Hooks for a game with seats.
import { RestpointError } from "../../src/core/data";
import { TIMEOUT } from "../../src/core/graph";
import type { MatchView } from "../flow";
import { useLayoutEffect, useState, useSurface, useWatch } from "./library";

/** Who is looking, who is playing, whose turn it is, and the result once there is one. */
export function useMatch<Seat extends string = string>(): MatchView<Seat> {
  const match = useWatch(({ table }) => table.match);
  if (!match) throw new RestpointError("bad-argument", "useMatch works only in a game that has `seats`.");
  return match as MatchView<Seat>; // The caller knows its game's seats.
}

/** The milliseconds left of the rest node's `timeout`, rounded up to steps of `every`; undefined if it has none. */
export function useTimeLeft(every = 1000): number | undefined {
  const { clock, time } = useSurface();
  const deadline = useWatch(() => clock.timer(TIMEOUT)?.at);
  const leftWhenPaused = useWatch(
    ({ model: { world } }) => world.position.left ?? world.position.frames.at(-1)?.over?.left,
  );
  const [lastRender, render] = useState({});
  const exact = deadline === undefined ? leftWhenPaused : Math.max(0, deadline - clock.now());
  useLayoutEffect(
    () =>
      deadline !== undefined && exact
        ? time.source.after(Math.ceil(exact % every) || every, () => render({}))
        : undefined,
    [deadline, every, lastRender],
  );
  return exact && Math.ceil(exact / every) * every;
}
