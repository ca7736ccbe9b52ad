// Matches on Cloudflare: the worker, and the classes of its Durable Objects. `restpoint build --cloudflare` bundles it.
import type { DurableObjectState } from "@cloudflare/workers-types";
import { RestpointError } from "../core/data";
import { dismiss, requestNameOf } from "../hosting";
import { AddressObject, callerOf } from "./address";
import { type Bindings, type Entrant, fromReply } from "./bindings";
import { DirectoryObject } from "./directory";
import { MatchObject } from "./match";
import { SavesObject } from "./saves";
import { type Setup, setupOf, type WorkerOptions } from "./setup";
import { upgrade } from "./sockets";

/** What a worker's module exports: `worker` as its default, and the classes by these names. */
export interface WorkerExports {
  readonly worker: { fetch(request: Request, env: Bindings): Promise<Response> };
  readonly Match: new (ctx: DurableObjectState, env: Bindings) => MatchObject;
  readonly Address: new (ctx: DurableObjectState, env: Bindings) => AddressObject;
  readonly Saves: new (ctx: DurableObjectState, env: Bindings) => SavesObject;
  readonly Directory: typeof DirectoryObject;
}

async function openSocket(request: Request, env: Bindings, address: string): Promise<Response> {
  const admitted = fromReply(await env.ADDRESSES.getByName(address).admit(request.url, [...request.headers]));
  const url = new URL(request.url);
  url.search = `${new URLSearchParams({ entrant: JSON.stringify({ ...admitted, address } satisfies Entrant) })}`;
  return env.MATCHES.getByName(admitted.code).fetch(new Request(url, request));
}

/** A page can't read a refused upgrade, so the socket opens to say why. */
function refuseSocket(request: Request, why: RestpointError): Response {
  return upgrade(request, (socket) => {
    socket.accept();
    dismiss({ socket, sent: 0, closed: false }, why);
  });
}

/** Makes a worker that hosts these games. */
export function createWorker(options: WorkerOptions): WorkerExports {
  let made: Setup | undefined;
  const setup = (): Setup => (made ??= setupOf(options));

  function refusalOf(error: unknown): RestpointError {
    if (error instanceof RestpointError) return error;
    setup().observer.failed("request", error);
    return new RestpointError("offline", "The server has failed. Try again.");
  }

  async function fetch(request: Request, env: Bindings): Promise<Response> {
    const asked = requestNameOf(new URL(request.url));
    if (asked === undefined) return new Response("Not found", { status: 404 }); // Cloudflare has served the site's files.
    if (asked === "health") return Response.json({ ok: true });
    const address = callerOf(request);
    if (asked !== "socket")
      return (asked.startsWith("cloud-") ? env.SAVES.getByName("all") : env.ADDRESSES.getByName(address))
        .fetch(request)
        .catch((error) => {
          const { code, message } = refusalOf(error);
          return Response.json({ code, message }, { status: 503 });
        });
    if (request.headers.get("upgrade")?.toLowerCase() !== "websocket")
      return new Response("Open a socket here.", { status: 426 });
    return openSocket(request, env, address).catch((error) => refuseSocket(request, refusalOf(error)));
  }

  return {
    worker: { fetch },
    Directory: DirectoryObject,
    Match: class extends MatchObject {
      constructor(ctx: DurableObjectState, env: Bindings) {
        super(ctx, env, setup());
      }
    },
    Saves: class extends SavesObject {
      constructor(ctx: DurableObjectState, env: Bindings) {
        super(ctx, env, setup());
      }
    },
    Address: class extends AddressObject {
      constructor(ctx: DurableObjectState, env: Bindings) {
        super(ctx, env, setup());
      }
    },
  };
}
