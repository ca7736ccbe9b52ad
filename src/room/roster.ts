// Who sits where in a match, and who is there. Each change gives a new roster.
import { type Json, RestpointError } from "../core/data";
import type { Lobby, Pace } from "../core/match";
import type { Surroundings } from "./hosted";

/** A person, as a server knows them. */
export interface Person {
  /** A hash of their token or their account. */
  readonly player: string;
  readonly name: string;
}

/** Whoever has one seat. */
export interface Occupant {
  readonly seat: string;
  /** `null` for a bot. */
  readonly player: string | null;
  readonly name: string;
  /** They have given the seat up, and get it back only by joining again. */
  readonly left: boolean;
  readonly connected: boolean;
  /** When they went away, or were last known to be connected. */
  readonly seenAt: number;
  /** They have been away for so long that a bot plays for them. */
  readonly standIn: boolean;
}

/** All that is stored of a match but its game's state. */
export interface Roster {
  readonly game: string;
  /** The host's choices as they were given, and as the game's schema makes them. */
  readonly given?: unknown;
  readonly setup?: Json | undefined;
  readonly pace: Pace;
  readonly quick: boolean;
  /** In the order in which they came. */
  readonly occupants: readonly Occupant[];
  /** A rematch starts by itself once it has so many people, with so many bots. */
  readonly expects?: { readonly people: number; readonly bots: number } | undefined;
  /** The code of its own rematch. */
  readonly rematch?: string | undefined;
}

/** A process that has died can't say that its players have gone. So in a shared store, `connected` lapses after this long. */
const LEASE = 60_000;

/** The occupant that is this player, unless they have given their seat up. */
export function occupantOf({ occupants }: Roster, player: string): Occupant | undefined {
  return occupants.find((occupant) => occupant.player === player && !occupant.left);
}

/** The people who haven't given their seats up. */
export function peopleOf({ occupants }: Roster): Occupant[] {
  return occupants.filter(({ player, left }) => player !== null && !left);
}

function changed(roster: Roster, old: Occupant, change: Partial<Occupant>): Roster {
  return {
    ...roster,
    occupants: roster.occupants.map((occupant) => (occupant === old ? { ...old, ...change } : occupant)),
  };
}

function seated(roster: Roster, seats: readonly string[], who: Pick<Occupant, "player" | "name">, now: number): Roster {
  const seat = seats.find((each) => !roster.occupants.some((occupant) => occupant.seat === each));
  if (seat === undefined) throw new RestpointError("match-full", "Every seat of this match is taken.");
  const occupant = { seat, ...who, left: false, connected: false, seenAt: now, standIn: false };
  return { ...roster, occupants: [...roster.occupants, occupant] };
}

/** The roster with this person in their own seat, or in the first of `free` that nobody has. */
export function withPerson(roster: Roster, free: readonly string[], { player, name }: Person, now: number): Roster {
  const old = roster.occupants.find((occupant) => occupant.player === player);
  if (!old) return seated(roster, free, { player, name }, now);
  return old.left || old.name !== name ? changed(roster, old, { name, left: false, seenAt: now }) : roster;
}

/** The roster with so many bots more. */
export function withBots(roster: Roster, seats: readonly string[], count: number, now: number): Roster {
  let next = roster;
  for (let i = 1; i <= count; i++)
    next = seated(next, seats, { player: null, name: count > 1 ? `Bot ${i}` : "Bot" }, now);
  return next;
}

/** The roster once a person has given up their seat. Before the match has begun, somebody else may take it. */
export function without(roster: Roster, occupant: Occupant, begun: boolean, now: number): Roster {
  if (begun) return changed(roster, occupant, { left: true, connected: false, seenAt: now });
  return { ...roster, occupants: roster.occupants.filter((each) => each !== occupant) };
}

/** What decides whether a person counts as present. */
export interface Presence {
  /** Whether this player has a socket in this process. */
  isHere(player: string): boolean;
  /** Whether a player who isn't here is known to be nowhere else. */
  hasGone(player: string): boolean;
  readonly begun: boolean;
  readonly over: boolean;
}

/** The next change to one occupant's presence, and when it is due. `null` takes them off the roster. */
function nextChange(
  roster: Roster,
  occupant: Occupant,
  presence: Presence,
  { shared, limits }: Surroundings,
): [moment: number, change: Partial<Occupant> | null] | undefined {
  const { player, left, connected, seenAt, standIn } = occupant;
  if (player === null || left) return undefined;
  if (presence.isHere(player)) {
    if (connected && !shared) return undefined;
    return [connected ? seenAt + LEASE / 2 : 0, { connected: true, standIn: false }];
  }
  if (connected) return [presence.hasGone(player) ? 0 : seenAt + LEASE, { connected: false }];
  if (standIn || presence.over || roster.pace === "days") return undefined;
  if (presence.begun) return [seenAt + limits.standInAfter, { standIn: true }];
  return roster.quick ? [seenAt + limits.standInAfter, null] : undefined;
}

/** Until when somebody may be connected through another process. */
export function connectedUntil({ occupants }: Roster): number {
  return occupants.reduce((until, { connected, seenAt }) => (connected ? Math.max(until, seenAt + LEASE) : until), 0);
}

/** When the roster next needs `withPresence`. */
export function presenceDue(roster: Roster, presence: Presence, around: Surroundings): number {
  let moment = Infinity;
  for (const occupant of roster.occupants)
    moment = Math.min(moment, nextChange(roster, occupant, presence, around)?.[0] ?? moment);
  return moment;
}

/** The roster with who has come, who has gone, and who has been away for too long. */
export function withPresence(roster: Roster, presence: Presence, around: Surroundings, now: number): Roster {
  const occupants = roster.occupants.flatMap((occupant) => {
    const [moment = Infinity, change] = nextChange(roster, occupant, presence, around) ?? [];
    if (moment > now) return occupant;
    return change ? { ...occupant, ...change, seenAt: now } : [];
  });
  return { ...roster, occupants };
}

/** Who may start the match: of the people who are there, the one who came first. */
export function hostOf(roster: Roster, { isHere, hasGone }: Presence): Occupant | undefined {
  const people = peopleOf(roster);
  return (
    people.find(({ player, connected }) => player !== null && (isHere(player) || (connected && !hasGone(player)))) ??
    people[0]
  );
}

/** The seats that bots are to play. A bot stands in for an absent person only while another person is connected. */
export function botSeats(roster: Roster, { isHere }: Presence): string[] {
  if (roster.occupants.every(({ player, left, standIn }) => player !== null && !left && !standIn)) return [];
  const people = peopleOf(roster);
  const watched = people.some(({ player, connected }) => connected || isHere(player as string)); // They are people.
  return roster.occupants
    .filter(({ player, left, standIn }) =>
      player === null || left ? people.length > 0 : standIn && watched && !isHere(player),
    )
    .map(({ seat }) => seat);
}

/** The roster as everybody at the match is shown it. It names no player's id. */
export function lobbyOf(roster: Roster, seats: readonly string[], presence: Presence, spectators: number): Lobby {
  const players = roster.occupants.map(({ seat, player, name, left, connected, standIn }) => {
    const here = player !== null && !left && presence.isHere(player);
    const there = player === null || here || (connected && !presence.hasGone(player));
    return {
      seat,
      name,
      person: player !== null,
      bot: player === null || left || (standIn && !here),
      connected: there,
    };
  });
  const { setup, pace, quick } = roster;
  return {
    ...{ setup, pace, quick, spectators },
    players: players.sort((a, b) => seats.indexOf(a.seat) - seats.indexOf(b.seat)),
    host: hostOf(roster, presence)?.seat ?? null,
    rematch: roster.rematch !== undefined,
  };
}
