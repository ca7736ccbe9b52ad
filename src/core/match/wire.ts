// What a client and a server say to each other. The server checks all that it is sent against a schema.
import { type ErrorCode, hashText, type Json, type Patch } from "../data";
import type { Graph, Refusal, World } from "../graph";
import type { Shown } from "./seen";

/** The version of the wire. A server tells a page with another one to reload. */
export const WIRE = 1;

/** The folder of a server's address under which it takes requests and sockets. */
export const API = "restpoint";

/** A game as a client knows it. A server hosts it only if all three agree with its own. */
export interface GameRef {
  readonly game: string;
  readonly version: number;
  /** A hash of its rest nodes, their intents, the keys of its state and its seats. */
  readonly build: string;
}

/** How a client or a server names its game. */
export function refOf(game: { id: string; version: number; known: string; graph: Graph }): GameRef {
  const rests = [...game.graph.rests].map(([path, places]) => [path, places.map(({ answers }) => [...answers.keys()])]);
  return {
    game: game.id,
    version: game.version,
    build: hashText(JSON.stringify([rests, game.known, game.graph.match.seats])),
  };
}

/** `live`: a bot stands in for whoever stays away. `days`: the match waits for them. */
export type Pace = "live" | "days";

/** How far a match has come. */
export type MatchStatus = "waiting" | "playing" | "finished";

/** Who has a seat online. */
export interface OnlinePlayer<Seat = string> {
  readonly seat: Seat;
  /** Text that a player has typed. */
  readonly name: string;
  /** A bot is playing this seat, for good or as a stand-in. */
  readonly bot: boolean;
  /** The seat is a person's, who gets it back by returning. */
  readonly person: boolean;
  readonly connected: boolean;
}

/** What everybody at a match knows of it, beside the game itself. */
export interface Lobby<Seat = string> {
  readonly players: readonly OnlinePlayer<Seat>[];
  /** The seat that may start it. */
  readonly host: Seat | null;
  readonly setup?: Json | undefined;
  readonly pace: Pace;
  /** Anybody who asks for a quick match may be seated here. */
  readonly quick: boolean;
  readonly spectators: number;
  /** Somebody has asked to play again. */
  readonly rematch: boolean;
}

/** One of a player's matches. */
export interface MatchListing {
  readonly code: string;
  readonly game: string;
  readonly status: MatchStatus;
  readonly seat: string;
  readonly yourTurn: boolean;
  /** The names of all at the table, in the order of their seats. */
  readonly names: readonly string[];
  /** When a person last did something there. */
  readonly activeAt: number;
  readonly result?: Json | undefined;
}

/** What a client asks over its socket. It numbers them, and sends the next only once this one has its verdict. */
export type Request =
  | { readonly t: "answer"; readonly intent: string; readonly payload?: unknown; readonly seat?: string | undefined }
  | { readonly t: "start"; readonly bots?: number | undefined }
  | { readonly t: "leave" | "sync" };

/** A request with its number. It is sent `again` if a socket has closed with no verdict on it. */
export type ToServer = Request & { readonly n: number; readonly again?: true };

/** A `SeenEdge` on the wire, with its state as patches to the one before. */
export interface WireEdge {
  readonly waits?: readonly (readonly Shown[])[];
  readonly patches?: readonly Patch[];
  readonly hints?: readonly Shown[];
}

/** What a server says over a socket. Each is sent as `[count, message]`, so that a client can tell if it has missed one. */
export type ToClient =
  /** All that there is to know. `done` is the number of this client's last answer that was taken. */
  | {
      readonly t: "state";
      readonly seat: string | null;
      readonly lobby: Lobby;
      readonly world?: World | undefined;
      readonly now: number;
      readonly done: number;
    }
  | { readonly t: "lobby"; readonly lobby: Lobby }
  /** A transition. With `n`, it is that answer of this client's. */
  | { readonly t: "move"; readonly edges: readonly WireEdge[]; readonly patches: readonly Patch[]; readonly n?: number }
  | { readonly t: "verdict"; readonly n: number; readonly refusal?: Omit<Refusal, "error"> }
  /** The socket is about to close. After `offline` or `limit`, the client tries again. */
  | { readonly t: "bye"; readonly code: ErrorCode; readonly message: string };

/** A client that has heard nothing for a while sends the first, and is sent the second. */
export const PING = "ping";
export const PONG = "pong";

/** A page can give a socket no header, so the token goes beside this in the list of protocols. */
export const PROTOCOL = "restpoint";

/** A match's code as a person typed or pasted it, even as a whole link, in the one form in which it is stored. */
export function plainCode(typed: string): string {
  return (/[?&#]match=([^&#]*)/.exec(typed)?.[1] ?? typed).replace(/[\s-]/g, "").toUpperCase();
}
