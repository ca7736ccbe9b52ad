// `serve`: the built game, the lobby and the sockets on one port.
import { checkKeys, checkWhole, messageOf, RestpointError } from "../core/data";
import { createHost, type HostOptions, type SocketData } from "./host";
import { siteIn } from "./site";

/** How a server is set up. */
export interface ServeOptions extends HostOptions {
  /** The default is 3000. With 0 it takes any that is free. */
  readonly port?: number | undefined;
  /** The address to listen on. The default is loopback, which only this machine can reach. */
  readonly host?: string | undefined;
  /** A folder of files to serve beside the matches, such as the one that `restpoint build` writes. */
  readonly site?: string | undefined;
}

/** A running server. */
export interface Server {
  readonly url: string;
  /** Finishes the moves that are under way, closes the sockets and the database, and frees the port. */
  stop(): Promise<void>;
}

const KEYS = "games database port host site authenticate origins proxies limits log logMessages".split(" ");

/** Hosts games. It refuses one that doesn't declare its secrets, or that would take an unchecked payload. */
export async function serve(options: ServeOptions): Promise<Server> {
  checkKeys(options, KEYS, "serve");
  const { port = 3000, host: hostname = "127.0.0.1" } = options;
  checkWhole("port", port, 0, 65_535);
  const site = options.site === undefined ? undefined : siteIn(options.site);
  const host = await createHost(options);
  let server: Bun.Server<SocketData>;
  try {
    server = Bun.serve({
      ...{ hostname, port, development: false, reusePort: false },
      maxRequestBodySize: Math.min(host.requestSize * 4, 2 ** 30),
      websocket: host.websocket,
      fetch: (request, self) =>
        host.respond(request, self) ?? site?.(request) ?? new Response("Not found", { status: 404 }),
    });
  } catch (error) {
    await host.stop();
    throw new RestpointError("bad-argument", `Can't serve on ${hostname}, port ${port}. ${messageOf(error)}`, error);
  }
  const url = server.url.origin;
  host.log({ level: "info", event: "listening", url });
  let stopping: Promise<void> | undefined;
  async function stop(): Promise<void> {
    await host.stop();
    await server.stop(true);
    host.log({ level: "info", event: "stopped" });
  }
  return {
    url,
    stop() {
      stopping ??= stop();
      return stopping;
    },
  };
}
