// A host's HTTP API: checks the origin, rate and sender of each request and each new socket, and routes the requests.
import { type ErrorCode, RestpointError } from "../core/data";
import { API } from "../core/match";
import { gameOf, type Peer } from "../room";
import { type Authenticate, checkName, checkOrigin, identify, newToken, tokenOf } from "./identity";
import { tooMany, type Usage, UsageByAddress } from "./limits";
import { type Asker, Lobby, type Matches } from "./lobby";
import type { Hosting } from "./room-actor";
import { bodyOf, checked, checkWire, REQUESTS, SOCKET } from "./schema";
import type { Exchange, Service } from "./service";

/** Who is let in. */
export interface AccessOptions {
  /** Takes the place of guests' tokens. */
  readonly authenticate?: Authenticate | undefined;
  /** The sites, beside the server's own, whose pages may connect: `["https://example.com"]`. */
  readonly origins?: readonly string[] | undefined;
}

/** A socket that may be opened, once its match has been found. */
export interface Admitted extends Omit<Asker, "person"> {
  /** As it was typed. */
  readonly code: string;
  readonly peer: Peer;
}

const STATUS: Partial<Record<ErrorCode, number>> = {
  "bad-argument": 400,
  "not-json": 400,
  "not-allowed": 403,
  "no-match": 404,
  "match-full": 409,
  outdated: 409,
  limit: 429,
  offline: 503,
  "save-unsaved": 503,
  "save-unreadable": 500,
};

/** The name of the API's request that a path stands for, such as `join`, if it stands for one. */
export function requestNameOf(url: URL): string | undefined {
  return new RegExp(`/${API}/([a-z-]+)$`).exec(url.pathname)?.[1];
}

/** The API of one host. It takes a standard `Request`, so it works on any platform. */
export class HttpApi {
  readonly usageByAddress: UsageByAddress;
  readonly #hosting: Pick<Hosting, "games" | "around" | "observer">;
  readonly #options: AccessOptions & { readonly service?: Service | undefined };
  readonly #lobby: Lobby;

  constructor(
    hosting: Pick<Hosting, "games" | "around" | "observer">,
    matches: Matches,
    options: AccessOptions & { readonly service?: Service | undefined },
  ) {
    const { games, around } = hosting;
    this.#hosting = hosting;
    this.#options = options;
    this.#lobby = new Lobby(games, matches, around.limits, around.entropy);
    this.usageByAddress = new UsageByAddress(around.limits);
  }

  /** Answers a request of the API that is no socket. `address` is the caller's, for the limits. */
  async respond(request: Request, address: string): Promise<Response> {
    const headers = new Headers({ "cache-control": "no-store", "x-content-type-options": "nosniff", vary: "origin" });
    try {
      checkOrigin(request, this.#options.origins ?? []);
      const origin = request.headers.get("origin");
      if (origin !== null) {
        headers.set("access-control-allow-origin", origin);
        headers.set("access-control-allow-headers", "authorization");
        headers.set("access-control-max-age", "7200");
        // A site that is let in by name may use the player's cookies. One that `*` lets in may not.
        if (this.#options.origins?.includes(origin)) headers.set("access-control-allow-credentials", "true");
      }
      if (request.method === "OPTIONS") return new Response(null, { status: 204, headers });
      const usage = this.usageByAddress.arrive(address, this.#hosting.around.time.now());
      return Response.json(await this.#answer(request, usage, { headers, address }), { headers });
    } catch (error) {
      const { code, message } = this.refusalOf(error);
      return Response.json({ code, message }, { status: STATUS[code] ?? 500, headers });
    }
  }

  /** Checks a request for a socket. Throws if it isn't let in. */
  async admit(request: Request, address: string): Promise<Admitted> {
    const { games, around } = this.#hosting;
    checkOrigin(request, this.#options.origins ?? []);
    const usage = this.usageByAddress.arrive(address, around.time.now());
    const query = new URL(request.url).searchParams;
    checkWire(query.get("wire"));
    const { code, client, watch, game, version, build } = checked(SOCKET, Object.fromEntries(query));
    // Peers share the server's own `ref` object, which saves memory.
    const { ref } = gameOf(games, { game, version, build });
    const { player } = await identify(request, tokenOf(request), this.#options.authenticate);
    if (usage.sockets >= around.limits.sockets) throw tooMany("connections");
    return {
      code,
      usage,
      now: around.time.now(),
      peer: { player, client, ref, watch: watch !== undefined, seat: null },
    };
  }

  /** What a client is told of an error. One that isn't meant for it goes to the log instead. */
  refusalOf(error: unknown): RestpointError {
    const { observer } = this.#hosting;
    if (error instanceof RestpointError && error.code in STATUS) {
      observer.refused(error.code);
      return error;
    }
    observer.failed("request", error);
    return new RestpointError("offline", "The server has failed. Try again.");
  }

  async #answer(request: Request, usage: Usage, rest: Pick<Exchange, "headers" | "address">): Promise<unknown> {
    const { around, games } = this.#hosting;
    const { authenticate, service = {} } = this.#options;
    const url = new URL(request.url);
    const asked = requestNameOf(url) ?? "";
    const handler = Object.hasOwn(service, asked) ? service[asked] : undefined;
    if (request.method !== "POST" || !(handler || Object.hasOwn(REQUESTS, asked)))
      throw new RestpointError("bad-argument", "This server takes no such request.");
    checkWire(url.searchParams.get("wire"));
    const token = tokenOf(request) ?? (asked === "hello" && !authenticate ? newToken() : undefined);
    const { player, name: fixed } = await identify(request, token, authenticate);
    const body = await bodyOf(request, handler?.size ?? around.limits.messageSize);
    const name = fixed ?? checkName(checked(REQUESTS.hello, body).name);
    const asker = { person: { player, name }, usage, now: around.time.now() };
    if (handler) return handler.answer(asker, body, { ...rest, request, guest: authenticate ? undefined : token });
    const lobby = this.#lobby;
    const refOf = ({ game, version, build }: Peer["ref"]): Peer["ref"] => ({ game, version, build });
    switch (asked) {
      case "create": {
        const { setup, pace = "live", ...ref } = checked(REQUESTS.create, body);
        return { code: await lobby.create(asker, refOf(ref), { setup, pace, quick: false }) };
      }
      case "join":
      case "rematch": {
        const given = checked(REQUESTS[asked], body);
        return { code: await lobby[asked](asker, refOf(given), given.code) };
      }
      case "quick":
        return { code: await lobby.quick(asker, refOf(checked(REQUESTS.quick, body))) };
      case "matches":
        return lobby.matchesOf(asker);
      case "recording":
        return lobby.recording(asker, checked(REQUESTS.recording, body).code);
      default:
        return {
          ...{ token, name },
          games: [...games.keys()],
          quickGames: [...games].flatMap(([id, { noQuickMatch }]) => (noQuickMatch ? [] : id)),
          messageSize: Math.min(around.limits.messageSize, 2 ** 28),
        };
    }
  }
}
