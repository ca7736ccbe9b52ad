// Matches on Bun's own server: the API and the sockets, for any `Bun.serve` to mount.
import { realTime } from "../../plugins/time";
import type { Game } from "../app/game";
import { checkWhole, type RestpointError, refuseArgument } from "../core/data";
import { PROTOCOL } from "../core/match";
import {
  type AccessOptions,
  type Admitted,
  answerProbe,
  type Connection,
  Hub,
  hostGames,
  type Limits,
  limitsOf,
  requestNameOf,
  withMatches,
} from "../hosting";
import type { GameToHost } from "../room";
import { addressOf } from "./address";
import { type LoadedGame, loadGameAt, settingsOf } from "./game-files";
import { createMonitor, type LogLine } from "./monitor";
import { databaseOf, openStore } from "./open-store";
import { Pool } from "./pool";
import { thinkIn } from "./pooled-bots";
import { scoredGames } from "./scores";
import { openServices } from "./services";

/** What is hosted, and for whom. */
export interface HostOptions extends AccessOptions {
  /**
   * Each is the path of a game's folder or module, whose bots then think in processes of their own; or a game; or a
   * game with its `bot` and `effects`.
   */
  readonly games: readonly (string | Pick<Game, "~definition"> | GameToHost)[];
  /**
   * The path of a SQLite file, or `postgres://...` for a database that several processes may share. The default is
   * `DATABASE_URL`, or else `data/matches.db`.
   */
  readonly database?: string | undefined;
  readonly limits?: Partial<Limits> | undefined;
  /** How many proxies of your own stand in front, each of which adds to `X-Forwarded-For`. The default is 0. */
  readonly proxies?: number | undefined;
  /** Hears each line of the log. The default prints it as JSON. */
  readonly log?: ((line: LogLine) => void) | undefined;
  /** Logs the messages of a game's errors too. They may quote a secret, so this is for development. */
  readonly logMessages?: boolean | undefined;
}

/** What Bun keeps with each of our sockets. */
export interface SocketData {
  admitted: Admitted | RestpointError | undefined;
  connection: Connection | undefined;
}

/** Matches that are being hosted. */
export interface Host {
  /** Answers a request whose path ends in `/restpoint/NAME`. It gives `undefined` for any other, at once. */
  respond(request: Request, server: Bun.Server<SocketData>): Promise<Response | undefined> | undefined;
  readonly websocket: Bun.WebSocketHandler<SocketData>;
  readonly limits: Limits;
  /** The most characters in a request that it takes. */
  readonly requestSize: number;
  log(line: Omit<LogLine, "time">): void;
  /** Finishes the moves that are under way, sends the clients off to connect again, and closes the database. */
  stop(): Promise<void>;
}

const BEHIND_A_PROXY =
  "A request came through a proxy. If that is yours, set `--proxies`, or all players share one address's limits.";

/** Checks the games, opens the database, and takes up the matches that are due. */
export async function createHost(options: HostOptions): Promise<Host> {
  const { proxies = 0, origins } = options;
  if (!Array.isArray(options.games)) refuseArgument("`games` must list the games to host.");
  const database = databaseOf(options.database, "data/matches.db");
  const time = realTime();
  checkWhole("proxies", proxies, 0, 100);
  const given = await Promise.all(
    options.games.map(async (each) =>
      typeof each === "string" ? loadGameAt(each) : each && "game" in each ? each : { game: each },
    ),
  );
  const loaded = given.filter((each): each is LoadedGame => "file" in each);
  const { authenticate, limits: chosen } = settingsOf(loaded, options);
  const limits = limitsOf(chosen);
  const games = hostGames(withMatches(given), time);
  const monitor = createMonitor(options, () => ({ matches: hub.rooms.size, sockets: hub.sockets }));
  const { observer, log } = monitor;
  const store = await openStore(database, [...games.keys()], (error) => observer.failed("append", error));
  const pool = new Pool();
  const think = thinkIn(pool, new Map(loaded.map(({ game, file }) => [game["~definition"].info().id, file])));
  const service = await openServices(store.tables, { games: given, pool });
  const hub: Hub = new Hub({ think, service, games, store, time, limits, observer, authenticate, origins });

  let toldOfProxy = false;

  async function upgrade(
    request: Request,
    server: Bun.Server<SocketData>,
    address: string,
  ): Promise<Response | undefined> {
    const data = { admitted: await hub.admit(request, address), connection: undefined };
    const headers = request.headers.has("sec-websocket-protocol") ? { "sec-websocket-protocol": PROTOCOL } : undefined;
    return server.upgrade(request, { data, ...(headers && { headers }) })
      ? undefined
      : new Response("Open a socket here.", { status: 426 });
  }

  return {
    limits,
    requestSize: Math.max(limits.messageSize, ...Object.values(service).map(({ size = 0 }) => size)),
    log,
    respond(request, server) {
      const asked = requestNameOf(new URL(request.url));
      if (asked === undefined) {
        const answer = answerProbe(request, service);
        return answer && Promise.resolve(answer);
      }
      if (asked === "metrics") return monitor.metrics();
      if (asked === "health")
        return store.check().then(
          () => Response.json({ ok: true }),
          () => Response.json({ ok: false }, { status: 503 }),
        );
      if (proxies === 0 && !toldOfProxy && request.headers.has("x-forwarded-for")) {
        toldOfProxy = true;
        log({ level: "warn", event: "proxy", message: BEHIND_A_PROXY });
      }
      const address = addressOf(request, server.requestIP(request)?.address, proxies);
      return asked === "socket" ? upgrade(request, server, address) : hub.api.respond(request, address);
    },
    websocket: {
      // A character takes up to three bytes. Anything longer is cut off before it has been read.
      maxPayloadLength: Math.min(limits.messageSize * 4, 2 ** 30),
      backpressureLimit: Math.min(limits.unreadBytes, 2 ** 30),
      closeOnBackpressureLimit: true,
      idleTimeout: 60,
      open(socket) {
        const { data } = socket;
        data.connection = hub.open(data.admitted as Admitted | RestpointError, socket); // `upgrade` gave it.
        data.admitted = undefined;
      },
      message: ({ data }, message) => data.connection?.message(String(message)),
      close: ({ data }) => data.connection?.closed(),
    },
    stop: () => hub.stop().finally(() => pool.stop()),
  };
}

/** Throws all that stands in the way of hosting the game at `path`, which is its folder or its module. */
export async function checkHostable(path: string): Promise<void> {
  const game = await loadGameAt(path);
  limitsOf(game.limits);
  scoredGames([game]);
  hostGames(withMatches([game]), realTime());
}
