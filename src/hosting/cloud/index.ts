// The server of cloud saves. It never runs a save, so it keeps those of any version of a game.
import { type } from "arktype";
import { fromFile } from "../../../plugins/model";
import { messageOf, refuseArgument } from "../../core/data";
import { CLOUD_PROBE, type CloudQuotas, type CloudReading, type CloudWritten } from "../../core/match";
import type { GameToHost } from "../../room";
import { tooMany } from "../limits";
import type { Asker } from "../lobby";
import { checked } from "../schema";
import type { Exchange, Handler, Service, Tables } from "../service";
import { hashOfCode, LINK_LIFE, newCode } from "./codes";
import { deviceInCookie, setCookie } from "./cookie";
import { quotasOf, rateOf } from "./quotas";
import { CloudStore, DISPLACED, OFF, STEPS } from "./store";

const id = type("0 < string <= 200").narrow((text) => !/[\p{Cc}\p{Cs}]/u.test(text));
const slot = id.narrow((name) => !name.includes(DISPLACED));
const lineage = type({ "[string]": "number.integer >= 0" }).narrow(
  (given) => Object.keys(given).length <= 300 && Object.keys(given).every((name) => /^v[\w.]{1,40}$/.test(name)),
);
const BODIES = {
  any: type({ game: id }),
  read: type({ slot, "known?": id }),
  write: type({ slot, follows: id.or("null"), lineage, file: "string" }),
  code: type({ kind: "'link' | 'recovery'" }),
  link: type({ code: "string <= 200" }),
};

/** One request, and who it is from. */
interface Call extends Asker, Exchange {
  readonly body: unknown;
}

function checkFile(file: string, game: string): void {
  try {
    if (fromFile(file).game === game) return;
  } catch (error) {
    refuseArgument(messageOf(error));
  }
  refuseArgument("That save belongs to another game.");
}

function requestsOf(game: string, store: CloudStore, quotas: CloudQuotas) {
  const mayWrite = rateOf(quotas.writesPerMinute, 60_000);
  const mayAdd = rateOf(quotas.newPerHour, 3_600_000);

  /** The caller's account. A device that is new to us joins the one that its browser's cookie names. */
  async function accountOf(call: Call): Promise<string | undefined> {
    const known = await store.accountOf(call.person.player);
    if (known !== undefined || !call.guest) return known;
    const before = await deviceInCookie(call, game);
    const account = before && (await store.accountOf(before));
    return account === undefined ? undefined : enrol(call, account);
  }

  async function enrol({ person, address, now }: Call, account: string = crypto.randomUUID()): Promise<string> {
    if (!mayAdd(address, now)) throw tooMany("new devices");
    await store.addDevice(person.player, account);
    return (await store.accountOf(person.player)) ?? account;
  }

  function checkGuest({ guest }: Call): void {
    if (!guest) refuseArgument("This server has accounts. Sign in on the other device instead.");
  }

  return {
    async read(call: Call): Promise<CloudReading> {
      const { slot, known } = checked(BODIES.read, call.body);
      const account = await accountOf(call);
      const slots = account ? await store.slots(account) : new Map<string, string>();
      const stored = account && slots.has(slot);
      if (account !== undefined) setCookie(call, game);
      return {
        ...{ now: call.now, size: quotas.size, slots: [...slots.keys()], off: account === OFF },
        save: stored ? (slots.get(slot) === known ? "known" : await store.read(account, slot)) : null,
        lasting: !call.guest || (await deviceInCookie(call, game)) !== undefined,
        codes: Boolean(call.guest),
      };
    },
    async write(call: Call): Promise<CloudWritten> {
      const { slot, follows, lineage, file } = checked(BODIES.write, call.body);
      if (file.length > quotas.size) return { refused: "full" };
      checkFile(file, game);
      const account = (await accountOf(call)) ?? (await enrol(call));
      if (account === OFF) return { refused: "moved" };
      if (!mayWrite(account, call.now)) return { refused: "busy" };
      if (follows === null) {
        const slots = await store.slots(account);
        if (slots.has(slot)) return { refused: "moved" };
        if (slots.size >= quotas.slots) return { refused: "full" };
        if (!mayAdd(call.address, call.now)) return { refused: "busy" };
      }
      setCookie(call, game);
      const save = { revision: crypto.randomUUID(), lineage, file };
      return (await store.write(account, slot, follows, save, call.now))
        ? { revision: save.revision }
        : { refused: "moved" };
    },
    async code(call: Call): Promise<{ code: string }> {
      checkGuest(call);
      const { kind } = checked(BODIES.code, call.body);
      const account = (await accountOf(call)) ?? (await enrol(call));
      if (account === OFF) refuseArgument("Cloud saving is off on this device.");
      if (!mayWrite(account, call.now)) throw tooMany("codes");
      const code = newCode(kind);
      await store.setCode(account, kind, await hashOfCode(code), call.now);
      return { code };
    },
    async link(call: Call): Promise<{ linked: boolean }> {
      checkGuest(call);
      const hash = await hashOfCode(checked(BODIES.link, call.body).code);
      const { wrongCodes } = call.usage;
      if (!(await wrongCodes.begin(call.now))) throw tooMany("wrong codes");
      let account: string | undefined;
      try {
        account = await store.redeem(hash, call.now - LINK_LIFE);
      } finally {
        wrongCodes.end(account === undefined);
      }
      if (account === undefined) return { linked: false };
      const own = (await accountOf(call)) ?? (await enrol(call, account));
      if (own === OFF) await store.resume(call.person.player, account);
      else if (own !== account) await store.join(own, account);
      return { linked: true };
    },
    async delete(call: Call): Promise<object> {
      const account = (await accountOf(call)) ?? (await enrol(call, OFF));
      if (account !== OFF) await store.delete(account);
      return {};
    },
    async resume(call: Call): Promise<object> {
      await store.resume(call.person.player, crypto.randomUUID());
      return {};
    },
  };
}

/** The requests `cloud-NAME` for those of `games` that have `cloud`. With none it makes no tables. */
export async function openCloud(tables: Tables, games: readonly Pick<GameToHost, "game">[]): Promise<Service> {
  const wanted = games.flatMap(({ game: { "~definition": definition } }) =>
    definition.cloud ? [{ id: definition.id, quotas: quotasOf(definition.cloud.quotas) }] : [],
  );
  if (wanted.length === 0) return {};
  await tables.migrate("cloud", STEPS);
  const served = new Map(wanted.map(({ id, quotas }) => [id, requestsOf(id, new CloudStore(tables, id), quotas)]));
  // Quoting a file can double it, and its lineage comes with it.
  const size = 2 * Math.max(...wanted.map(({ quotas }) => quotas.size)) + 20_000;
  const handler = (name: keyof ReturnType<typeof requestsOf>): Handler => ({
    ...(name === "write" && { size }),
    async answer(asker, body, exchange) {
      const requests = served.get(checked(BODIES.any, body).game);
      if (!requests) return refuseArgument("This server keeps no saves of that game.");
      return requests[name]({ ...asker, ...exchange, body });
    },
  });
  const names = ["read", "write", "code", "link", "delete", "resume"] as const;
  return Object.fromEntries(names.map((name) => [`cloud-${name}`, handler(name)]));
}

/** The answer to a page that asks whether its host keeps saves or scores, if that is what `request` does. */
export function answerProbe({ method, url }: Request, service: Service): Response | undefined {
  if (method !== "HEAD" || !url.endsWith(`?${CLOUD_PROBE}`)) return undefined;
  const headers = {
    "cache-control": "no-store",
    ...("cloud-read" in service && { [CLOUD_PROBE]: "1" }),
    ...("score-run" in service && { "restpoint-scores": "1" }),
  };
  return new Response(null, { status: 204, headers });
}
