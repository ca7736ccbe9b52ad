// Serves bundles, and the matches of their games, while they are being developed.
import { isIP } from "node:net";
import { hostname as machineName } from "node:os";
import { messageOf, RestpointError } from "../../core/data";
import type { SocketData } from "../../server";
import type { Bundle } from "../bundle/bundle";
import { htmlPage } from "../bundle/page";
import type { Matches } from "./matches";

/** A running server. */
export type SiteServer = Bun.Server<SocketData | undefined>;

type Reply = Response | undefined;

/** The answer to an address that names nothing. */
export const notFound = (): Response => new Response("Not found", { status: 404 });

/** A page that is never cached. */
export function htmlResponse(html: string, status = 200): Response {
  return new Response(html, {
    status,
    headers: { "content-type": "text/html; charset=utf-8", "cache-control": "no-store" },
  });
}

/** The style of an error that covers the page. */
export const PROBLEM_STYLE =
  "position:fixed;inset:0;z-index:2147483647;margin:0;padding:24px;overflow:auto;white-space:pre-wrap;border-top:6px solid #ff6b6b;background:#1b1420;color:#ffe3e0;font:14px/1.5 ui-monospace,monospace";

/** A page that shows a problem in the place of the game. `edit` may add to it. */
export function problemResponse(title: string, problem: string, edit: (html: string) => string): Response {
  const body = `<pre role="alert" style="${PROBLEM_STYLE}">${Bun.escapeHTML(`${title}.\n\n${problem}`)}</pre>`;
  return htmlResponse(edit(htmlPage(title, '<link rel="icon" href="data:,">', body)), 500);
}

/** A bundle's page, or a page that says why there is none. `edit` may add to either. */
export function pageResponse(bundle: Bundle, edit = (html: string) => html): Response {
  return bundle.ok ? htmlResponse(edit(bundle.html)) : problemResponse("The game doesn't build", bundle.problems, edit);
}

/** A file of a bundle. Only what the bundle lists is served, so no address reaches anything else. */
export async function fileResponse(file: Blob | undefined): Promise<Response> {
  if (!file || ("exists" in file && typeof file.exists === "function" && !(await file.exists()))) return notFound();
  return new Response(file, { headers: { "cache-control": "no-store" } });
}

function decodePath(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path; // A stray % names no file, and gets its 404.
  }
}

/** What a server does beside answering requests. */
export interface ListenOptions {
  /** The address to listen on. The default is loopback. */
  readonly host?: string | undefined;
  /** Answers the lobby's requests, and takes the matches' sockets. */
  readonly matches?: Matches | undefined;
  /** Takes each socket that `respond` has opened. */
  onSocket?(socket: Bun.ServerWebSocket<unknown>): void;
}

const LOOPBACK = /^(127\.0\.0\.1|\[::1\]|(.+\.)?localhost)$/;
/** In bytes. A match's own limits are lower. */
const [LONGEST_MESSAGE, MOST_UNREAD] = [2 ** 20, 2 ** 22];

/** Another site could point its own name at this machine, and then read the game's source. */
function isOwnName(name: string, host: string | undefined): boolean {
  if (LOOPBACK.test(name)) return true;
  if (host === undefined) return false;
  const own = [host, machineName(), `${machineName()}.local`].map((each) => each.toLowerCase());
  return own.includes(name) || isIP(name.replace(/^\[|\]$/g, "")) !== 0;
}

/** Starts a server. `respond` gets the decoded path, without its first slash. */
export function listen(
  port: string | number,
  respond: (path: string, request: Request, server: SiteServer) => Reply | Promise<Reply>,
  { host, matches, onSocket }: ListenOptions = {},
): SiteServer {
  try {
    if (!/^\d+$/.test(`${port}`) || Number(port) > 65535) throw new Error("A port is a whole number from 0 to 65535.");
    return Bun.serve<SocketData | undefined>({
      hostname: host ?? "127.0.0.1",
      port: Number(port),
      development: false,
      reusePort: false,
      idleTimeout: 120,
      maxRequestBodySize: 2 ** 30, // The HTTP API reads no more than a request may hold.
      websocket: {
        ...{ maxPayloadLength: LONGEST_MESSAGE, backpressureLimit: MOST_UNREAD, closeOnBackpressureLimit: true },
        open: (socket) => (socket.data ? matches?.open(socket) : onSocket?.(socket)),
        message: ({ data }, message) => data?.connection?.message(String(message)),
        close: ({ data }) => data?.connection?.closed(),
      },
      fetch(request, server) {
        const { hostname, pathname } = new URL(request.url);
        if (!isOwnName(hostname, host)) return new Response("Open this page as localhost.", { status: 403 });
        return matches?.respond(request, server) ?? respond(decodePath(pathname).slice(1), request, server);
      },
    });
  } catch (error) {
    throw new RestpointError(
      "bad-argument",
      `Can't serve on ${host ? `${host}, ` : ""}port "${port}". ${messageOf(error)}\nChoose another, such as PORT=3001.`,
    );
  }
}
