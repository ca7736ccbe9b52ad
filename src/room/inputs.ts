// What goes into a room, and what comes out.
import type { Json, RestpointError } from "../core/data";
import type { Answer } from "../core/graph";
import type { GameRef, MatchStatus, Pace, SimInput, ToServer } from "../core/match";
import type { Peer, Send } from "./audience";
import type { Person, Roster } from "./roster";

/** What the lobby asks of a match. Each is plain JSON, so that it can be sent to a match in another Durable Object. */
export type Call = { readonly person: Person; readonly ref: GameRef } & (
  | {
      readonly kind: "create";
      readonly setup?: unknown;
      readonly pace: Pace;
      readonly quick: boolean;
      readonly expects?: Roster["expects"];
    }
  /** With `quick`, only if the match is still waiting for strangers. With `own`, only for a seat that is theirs. */
  | { readonly kind: "join"; readonly only?: "quick" | "own" | undefined }
  /** `code` is for the rematch, unless it has one already. */
  | { readonly kind: "rematch"; readonly code: string }
);

/** What a rematch is made from. */
export type Rematch = Pick<Roster, "pace" | "expects"> & { readonly code: string; readonly setup?: unknown };

/** A bot's answer for the turn `turnId`. It has none if the bot failed. */
export interface BotInput {
  readonly kind: "bot";
  readonly seat: string;
  readonly turnId: number;
  readonly answer: Answer | undefined;
}

/** Something that happens to a room. */
export type RoomInput<P extends Peer> =
  | Call
  /** With `own`, a peer who has no seat is told that there is no such match. */
  | { readonly kind: "connect"; readonly peer: P; readonly own: boolean }
  | { readonly kind: "disconnect"; readonly peer: P }
  /** These peers were let in before the room was last unloaded. Their sockets have stayed open and missed nothing. */
  | { readonly kind: "resume"; readonly peers: readonly P[] }
  | { readonly kind: "message"; readonly peer: P; readonly message: ToServer }
  /** A sim's input, which gets no verdict. */
  | { readonly kind: "signal"; readonly peer: P; readonly signal: SimInput }
  /** The room's `wakeAt` has come. */
  | { readonly kind: "wake" }
  /** Its host is stopping, so the ticks of its sim are to be committed. */
  | { readonly kind: "stop" }
  | BotInput
  /** Another process has appended these. */
  | { readonly kind: "records"; readonly records: readonly string[] }
  /** The room has been read again from its records, so each peer is sent the whole state. */
  | { readonly kind: "reloaded" };

/** A failure in the game's own code. */
export interface Fault {
  readonly what: "node" | "rule" | "bot";
  readonly path: string;
  readonly error: unknown;
}

/** What an input has led to. The host must act on none of it until `records` are safe on disk. */
export interface Output<P extends Peer> {
  readonly records: string[];
  readonly sends: Send<P>[];
  /** The peers to close, after their messages. */
  closes?: [peer: P, why: RestpointError][];
  /** The reply to a `rematch` call. */
  reply?: Rematch;
  faults?: Fault[];
  /** `expired`: the match is to be deleted. `reload`: the room has to be read again from its records. */
  end?: "expired" | "reload";
}

/** What a store keeps beside a match's records, to find it by. */
export interface Summary {
  readonly code: string;
  readonly game: string;
  readonly status: MatchStatus;
  /** It is waiting for whoever asks for a quick match. */
  readonly quick: boolean;
  /** The people who have a seat. */
  readonly people: readonly { readonly player: string; readonly seat: string; readonly turn: boolean }[];
  readonly names: readonly string[];
  readonly result?: Json | undefined;
  readonly activeAt: number;
  /** When it has something to do, even with nobody there. */
  readonly wakeAt: number;
  /** The revision of its newest snapshot, from which it can be read. */
  readonly snapshot: number;
}
