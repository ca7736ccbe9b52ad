// Cloud saves, all in one Durable Object, since a code may link any two devices.
import { DurableObject } from "cloudflare:workers";
import type { DurableObjectState, DurableObjectStorage } from "@cloudflare/workers-types";
import { HttpApi, openCloud, type Tables } from "../hosting";
import { callerOf, matchesIn } from "./address";
import type { Bindings, SavesMethods } from "./bindings";
import type { Setup } from "./setup";

function tablesIn(storage: DurableObjectStorage): Tables {
  const { sql, kv } = storage;
  return {
    async migrate(service, steps) {
      const done = kv.get<number>(`steps ${service}`) ?? 0;
      if (done >= steps.length) return;
      storage.transactionSync(() => {
        for (const step of steps.slice(done)) sql.exec(step);
        kv.put(`steps ${service}`, steps.length);
      });
    },
    // To SQLite, `$1` is a name and `?1` a place. The caller knows its rows.
    query: async (query, ...values) => sql.exec(query.replace(/\$(?=\d)/g, "?"), ...values).toArray() as never,
  };
}

/** The object of all cloud saves. It has an HTTP API of its own, since it sees every address. */
export class SavesObject extends DurableObject<Bindings> implements SavesMethods {
  readonly #api: Promise<HttpApi>;

  constructor(ctx: DurableObjectState, env: Bindings, setup: Setup) {
    super(ctx, env);
    this.#api = ctx.blockConcurrencyWhile(async () => {
      const service = await openCloud(tablesIn(ctx.storage), setup.given);
      return new HttpApi(setup, matchesIn(env), { ...setup, service });
    });
  }

  /** Answers a request for `cloud-NAME`. */
  async fetch(request: Request): Promise<Response> {
    return (await this.#api).respond(request, callerOf(request));
  }
}
