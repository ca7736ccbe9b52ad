// Says hello to a server, and makes requests as the player whom it then knows.
import { type ErrorCode, RestpointError, refuseArgument } from "../core/data";
import { API, WIRE } from "../core/match";
import { NETWORK, type Transport } from "./transport";

/** Who connects. */
export interface ConnectOptions {
  /** What the others are shown. The default is "Guest". */
  readonly name?: string | undefined;
  /** The `token` of an earlier client, or one for the game's `authenticate`. A page keeps a guest's by itself; with `null` it is a new guest, and keeps none. */
  readonly token?: string | null | undefined;
  /** For tests: takes the place of the network. */
  readonly transport?: Transport | undefined;
}

interface Hello {
  readonly token?: string;
  readonly name: string;
  readonly games: string[];
  readonly quickGames: string[];
  readonly messageSize: number;
}

/** How long a request may take. */
const PATIENCE = 15_000;

/** The token that this page keeps for a server, after storing `token` if one is given. */
function kept(server: string, token?: string): string | undefined {
  try {
    const { localStorage } = globalThis.window;
    if (token) localStorage.setItem(`restpoint:token:${server}`, token);
    return localStorage.getItem(`restpoint:token:${server}`) ?? undefined;
  } catch {
    return undefined; // This is no page, or it may store nothing.
  }
}

/** A server that has answered. */
export interface Greeting {
  /** The address of its API. */
  readonly base: string;
  readonly token: string | undefined;
  readonly hello: Hello;
  post<Reply>(asked: string, body: object): Promise<Reply>;
}

/** Says hello to the server at `url`. */
export async function greet(url: string, options: ConnectOptions): Promise<Greeting> {
  if (!/^https?:\/\//.test(url))
    refuseArgument(`connect needs the address of a server, such as "https://example.com". It got ${url}.`);
  const { transport = NETWORK } = options;
  const base = `${url.replace(/\/+$/, "")}/${API}/`;
  let token = options.token === undefined ? kept(base) : (options.token ?? undefined);

  async function post<Reply>(asked: string, body: object): Promise<Reply> {
    const controller = new AbortController();
    const cancel = transport.after(PATIENCE, () => controller.abort());
    let reply: [Response, { code?: ErrorCode; message?: string }];
    try {
      const headers: HeadersInit = token ? { authorization: `Bearer ${token}` } : {};
      const init = { method: "POST", headers, body: JSON.stringify(body), signal: controller.signal };
      const response = await transport.fetch(`${base}${asked}?wire=${WIRE}`, init);
      reply = [response, await response.json()];
    } catch (error) {
      throw new RestpointError("offline", "The server can't be reached.", error);
    } finally {
      cancel();
    }
    const [{ ok }, data] = reply;
    if (!ok) throw new RestpointError(data.code ?? "offline", data.message ?? "The server can't be reached.");
    return data as Reply; // The server is trusted.
  }

  const hello = await post<Hello>("hello", { name: options.name });
  token = hello.token;
  // Two tabs that begin together must end as one guest.
  if (options.token === undefined) token = kept(base) ?? kept(base, token) ?? token;

  return { base, token, hello, post };
}
