// All that a game has only if it has seats, secrets or bots. Other games don't download it.
import { quoteAll, refuseArgument } from "../../../src/core/data";
import { Viewer } from "../../../src/core/match";
import type { Lifecycle } from "../../lifecycle";
import type { Committed } from "../plugin-events";
import type { Table } from "../table";
import { BotSeats, type BotSeatsParts, type Bots } from "./bots";
import { SeatTable } from "./table";

/** The bots and the players' names, by seat. */
export interface SeatingConfig {
  readonly seats: Bots;
  readonly names: Readonly<Record<string, string>>;
}

/** The seats of one app. */
export interface Seating {
  readonly bots: BotSeats;
  readonly table: SeatTable;
  seenBy(seat: string | null): Committed;
}

/** Seats the bots and the people. `unfiltered` is the game with nothing hidden. */
export function createSeating(
  { seats, names }: SeatingConfig,
  parts: BotSeatsParts & { readonly lifecycle: Lifecycle; readonly unfiltered: () => Table; changed(): void },
): Seating {
  const { model, log, unfiltered } = parts;
  const { graph } = model.game;
  const rules = graph.match;
  function checkSeat(seat: string | null): void {
    if (seat === null || (rules.seats?.includes(seat) ?? typeof seat === "string")) return;
    refuseArgument(
      `"${seat}" is no seat of this game. Those are ${quoteAll(rules.seats ?? [])}, and null is a spectator.`,
    );
  }
  for (const seat of Object.keys({ ...seats, ...names })) checkSeat(seat);
  for (const bot of Object.values(seats)) bot.check?.(graph);

  const viewers = new Map<string | null, Viewer>();
  const lastSeen = new Map<string | null, Committed>();

  function viewerOf(seat: string | null): Viewer {
    let viewer = viewers.get(seat);
    if (viewer) return viewer;
    checkSeat(seat);
    const failed = (error: unknown): void => log.error("flow:rule-failed", { path: unfiltered().state.path, error });
    viewer = new Viewer(rules, seat, { freezing: model.freezing, failed });
    viewers.set(seat, viewer);
    return viewer;
  }

  function seenBy(seat: string | null): Committed {
    const { state, position } = unfiltered();
    if (!rules.seats && !rules.secrets) return state;
    const { player, session } = viewerOf(seat).see(state as never); // The committed roots are JSON.
    // Show the last rest node, since the path of a node that is running may reveal a secret.
    const path = position.path || state.path;
    const last = lastSeen.get(seat);
    if (last?.path === path && last.player === player && last.session === session) return last;
    const seen = Object.freeze({ path, player, session });
    lastSeen.set(seat, seen);
    return seen;
  }

  const bots = new BotSeats(seats, parts);
  return { bots, seenBy, table: new SeatTable({ ...parts, bots, names, seenBy, viewerOf }) };
}
