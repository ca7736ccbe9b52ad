// `connect`: one player at one server.
import type { Game } from "../app/game";
import { checkKeys, RestpointError, refuseArgument } from "../core/data";
import { type MatchListing, type Pace, PROTOCOL, plainCode, refOf, WIRE } from "../core/match";
import { fetchSim } from "./fetch-sim";
import { type ConnectOptions, greet } from "./greeting";
import { RemoteMatch } from "./match";
import { NETWORK } from "./transport";
import type { AnyGame, OnlineMatch } from "./types";

/** A player at a server. */
export interface Client {
  /** A guest's identity. Whoever has it is this player. */
  readonly token: string | undefined;
  /** As the others are shown it. It may be changed, for the matches that are joined from then on. */
  name: string;
  /** The ids of the games that the server hosts. */
  readonly games: readonly string[];
  /** The ids of those that have a quick match. A game has none if its `setup` has a choice with no default. */
  readonly quickGames: readonly string[];
  /** Makes a match, and takes its first seat. */
  create<G extends AnyGame>(
    game: G,
    options?: { readonly setup?: unknown; readonly pace?: Pace },
  ): Promise<OnlineMatch<G>>;
  /** Takes a free seat, or goes back to this player's own. `code` may be typed in any case, or be a whole invite link. */
  join<G extends AnyGame>(game: G, code: string): Promise<OnlineMatch<G>>;
  watch<G extends AnyGame>(game: G, code: string): Promise<OnlineMatch<G>>;
  /** Takes a seat with strangers who are waiting, or else waits for some. */
  quickMatch<G extends AnyGame>(game: G): Promise<OnlineMatch<G>>;
  /** The matches in which this player has a seat: the unfinished ones first, then the latest first. */
  matches(): Promise<MatchListing[]>;
  /** Closes the connection of each of its matches. It keeps its seats. */
  close(): void;
}

/** Says hello to the server at `url`. In a page, that is by default the one that served it. */
export async function connect(
  url: string = globalThis.location?.origin,
  options: ConnectOptions = {},
): Promise<Client> {
  checkKeys(options, ["name", "token", "transport"], "connect");
  const { base, token, hello, post } = await greet(url, options);
  const { transport = NETWORK } = options;
  const open = new Set<RemoteMatch>();
  let closed = false;

  async function enter(game: AnyGame, asked: string, body: object & { code?: string }): Promise<never> {
    const info = (game as Game)?.["~definition"]?.info() ?? refuseArgument("The game must come from defineGame.");
    const ref = refOf(info);
    const watch = asked === "watch";
    const { code } = watch
      ? { code: plainCode(`${body.code}`) }
      : await post<{ code: string }>(asked, { ...ref, ...body, name: client.name });
    const createSim = await fetchSim(info.graph);
    if (closed) throw new RestpointError("stopped", "This client has been closed.");
    // It needn't be secret, since it counts only beside the token.
    const id = [0, 0].map(() => Math.floor((transport.random ?? Math.random)() * 2 ** 32)).join("-");
    const query = new URLSearchParams({
      ...ref,
      version: `${ref.version}`,
      wire: `${WIRE}`,
      code,
      client: id,
      ...(watch && { watch: "" }),
    });
    // Only some characters may stand in the name of a protocol.
    const spelled = token && encodeURIComponent(token).replaceAll("(", "%28").replaceAll(")", "%29");
    const match = new RemoteMatch({
      ...{ code, info, transport, createSim, messageSize: hello.messageSize },
      url: `${base.replace("http", "ws")}socket?${query}`,
      protocols: spelled ? [PROTOCOL, spelled] : [PROTOCOL],
      rematch: () => enter(game, "rematch", { code }),
      recording: () => post("recording", { code }),
    });
    open.add(match);
    match.on("change", () => match.connection === "closed" && open.delete(match));
    await match.ready;
    return match as never; // The game gives it its types.
  }

  const client: Client = {
    token,
    name: hello.name,
    games: hello.games,
    quickGames: hello.quickGames,
    create: (game, { setup, pace } = {}) => enter(game, "create", { setup, pace } as object),
    join: (game, code) => enter(game, "join", { code: plainCode(`${code}`) }),
    watch: (game, code) => enter(game, "watch", { code }),
    quickMatch: (game) => enter(game, "quick", {}),
    matches: () => post("matches", {}),
    close() {
      closed = true;
      for (const match of open) match.close();
    },
  };
  return client;
}
