// How the worker and its objects reach each other.
import { type ErrorCode, RestpointError } from "../core/data";
import type { Call, Peer, Rematch, Summary } from "../room";

/** An object's methods, as they are called from elsewhere. */
type Stub<T> = {
  [K in keyof T]: T[K] extends (...given: infer A) => infer R ? (...given: A) => Promise<Awaited<R>> : never;
};

/** A socket that the HTTP API has let in. The worker sends it in the query of the request, as `entrant`. */
export interface Entrant {
  readonly code: string;
  readonly peer: Peer;
  readonly address: string;
}

/** What others may call on the object of a match. */
export interface MatchMethods {
  call(code: string, call: Call): Promise<Reply<Rematch | undefined>>;
  records(): readonly string[];
  summary(): Promise<Summary | undefined>;
  isFor(peer: Peer, own: boolean): boolean;
  fetch(request: Request): Response;
}

/** What others may call on the object of a list of matches. */
export interface DirectoryMethods {
  note(name: string, code: string): Promise<void>;
  matches(most: number): Promise<Summary[]>;
  oldest(): Promise<string[]>;
  inLine(work: () => Promise<void>): Promise<void>;
}

/** What others may call on the object of the cloud saves. */
export interface SavesMethods {
  fetch(request: Request): Promise<Response>;
}

/** What others may call on the object of an address. */
export interface AddressMethods {
  fetch(request: Request): Promise<Response>;
  admit(url: string, headers: [string, string][]): Promise<Reply<Omit<Entrant, "address">>>;
}

/** The bindings that `restpoint build --cloudflare` puts in wrangler's configuration. */
export interface Bindings {
  readonly MATCHES: { getByName(code: string): Stub<MatchMethods> };
  readonly DIRECTORIES: { getByName(name: string): Stub<DirectoryMethods> };
  readonly SAVES: { getByName(name: "all"): Stub<SavesMethods> };
  readonly ADDRESSES: { getByName(address: string): Stub<AddressMethods> };
}

/** A result or a refusal. An error that crossed between objects by itself would lose its `code`. */
export type Reply<T> =
  { readonly ok: true; readonly value: T } | { readonly ok: false; readonly code: ErrorCode; readonly message: string };

/** What `work` gives or refuses, in the form that can cross. */
export async function toReply<T>(work: Promise<T>): Promise<Reply<T>> {
  try {
    return { ok: true, value: await work };
  } catch (error) {
    if (!(error instanceof RestpointError)) throw error;
    return { ok: false, code: error.code, message: error.message };
  }
}

/** The value of a reply. Throws its refusal. */
export function fromReply<T>(reply: Reply<T>): T {
  if (reply.ok) return reply.value;
  throw new RestpointError(reply.code, reply.message);
}
