// The HTTP API and the lobby, as one Durable Object for each address. So an address has one count, whatever isolate it meets.
import { DurableObject } from "cloudflare:workers";
import type { DurableObjectState } from "@cloudflare/workers-types";
import { codeOf, HttpApi, limitGuesses, type Matches } from "../hosting";
import { noMatch } from "../room";
import { addressOf } from "../server/address";
import { type AddressMethods, type Bindings, type Entrant, fromReply, type Reply, toReply } from "./bindings";
import { playerList, quickList } from "./directory";
import type { Setup } from "./setup";

/** An idle object stays in memory for ten seconds, so what is earned back within this long needn't be stored. */
const IN_MEMORY = 8000;
/** The API of this object sees only one address. */
const CALLER = "";

/** The address that a request is counted by. Cloudflare writes this header itself. */
export const callerOf = (request: Request): string =>
  addressOf(request, request.headers.get("cf-connecting-ip") ?? "unknown", 0);

/** The matches, as a lobby asks for them. */
export function matchesIn({ MATCHES, DIRECTORIES }: Bindings): Matches {
  return {
    call: async (code, call) => fromReply(await MATCHES.getByName(code).call(code, call)),
    records: (code) => MATCHES.getByName(code).records(),
    matchesOf: (player, most) => DIRECTORIES.getByName(playerList(player)).matches(most),
    waiting: (game) => DIRECTORIES.getByName(quickList(game)).oldest(),
    async exclusive<T>(key: string, work: () => Promise<T>) {
      let reply: Reply<T> | undefined;
      await DIRECTORIES.getByName(key).inLine(async () => {
        reply = await toReply(work());
      });
      return fromReply(reply as Reply<T>); // The work has run.
    },
  };
}

/** The object of one address. */
export class AddressObject extends DurableObject<Bindings> implements AddressMethods {
  readonly #api: HttpApi;
  /** When each of its allowances will have been earned back, as far as that is stored. */
  #stored: readonly number[];

  constructor(ctx: DurableObjectState, env: Bindings, setup: Setup) {
    super(ctx, env);
    this.#api = new HttpApi(setup, matchesIn(env), setup);
    this.#stored = ctx.storage.kv.get<number[]>("used") ?? [];
    for (const [index, each] of this.#allowances().entries()) each.clearAt = this.#stored[index] ?? -Infinity;
  }

  /** Answers a request that is no socket. */
  fetch(request: Request): Promise<Response> {
    return this.#api.respond(request, CALLER).finally(() => this.#store());
  }

  /** Checks a request for a socket, and that its match is there. The socket itself doesn't pass through here. */
  admit(url: string, headers: [string, string][]): Promise<Reply<Omit<Entrant, "address">>> {
    const admitting = this.#api.admit(new Request(url, { headers }), CALLER).then((admitted) =>
      limitGuesses(admitted, async (own) => {
        const { peer } = admitted;
        const code = codeOf(admitted.code);
        if (!(await this.env.MATCHES.getByName(code).isFor(peer, own))) throw noMatch();
        return { code, peer };
      }),
    );
    return toReply(admitting.catch((error) => Promise.reject(this.#api.refusalOf(error)))).finally(() => this.#store());
  }

  /** All has been earned back. */
  alarm(): Promise<void> {
    this.#stored = [];
    return this.ctx.storage.deleteAll();
  }

  #allowances(): { clearAt: number }[] {
    const { requests, matches, wrongCodes } = this.#api.usageByAddress.at(CALLER);
    return [requests, matches, wrongCodes];
  }

  async #store(): Promise<void> {
    const now = Date.now();
    const used = this.#allowances().map(({ clearAt }) => clearAt);
    if (used.every((moment, index) => moment < Math.max(now, this.#stored[index] ?? now) + IN_MEMORY)) return;
    this.#stored = used;
    this.ctx.storage.kv.put("used", used);
    await this.ctx.storage.setAlarm(Math.ceil(Math.max(...used)));
  }
}
