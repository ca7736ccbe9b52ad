// Who is let in, and what they may answer.
import { expect, test } from "bun:test";
import { defineGame, defineState, type } from "restpoint";
import { hostedSwap as swap } from "../../match/swap";
import { sitDown, until } from "../table";
import { bystanders, OK, openSocket, outcomeOf, post, refTo, type Start } from "./server";
import { add, tally, tallyWith } from "./tally";

/** Tokens, accounts, origins, seats, payloads and names. */
export function accessContract(start: Start): void {
  /** Ada has the first seat, and is in turn. Other people are playing too. */
  async function table() {
    const server = await start([tally, swap]);
    const [ada, bo] = [await server.guest("Ada"), await server.guest("Bo")];
    const match = await ada.create(tally);
    const other = await bo.join(tally, match.code);
    const socketOf = ({ token }, more?) => openSocket(server, tally, match.code, token, more);
    return { server, ada, bo, match, other, socketOf, playsOn: await bystanders(server, tally) };
  }

  test("a guest's token has 256 bits, is theirs alone, and is neither stored nor logged", async () => {
    const { server, ada, bo, match } = await table();
    expect(ada.token).toMatch(/^[0-9a-f]{64}$/);
    expect(bo.token).not.toBe(ada.token);
    expect((await (await server.guest("Bo", { token: bo.token })).join(tally, match.code)).seat).toBe("two");
    expect(await outcomeOf((await server.guest("Bo")).join(tally, match.code))).toBe("match-full");
    const stored = await server.stored();
    expect(stored).toContain(match.code);
    for (const { token } of [ada, bo]) expect(stored + JSON.stringify(server.logs)).not.toContain(token.slice(0, 16));
  });

  test("a short token, none at all, or what the database holds gets nobody a seat", async () => {
    const { server, socketOf, playsOn } = await table();
    const [, id] = /"player":"([0-9a-f]+)"/.exec(await server.stored());
    for (const token of ["1234", id, id + id, "%"])
      expect(await (await socketOf({ token })).closed).toBe("not-allowed");
    expect(await post(server, "create", refTo(tally))).toMatchObject({ status: 403, code: "not-allowed" });
    await playsOn();
  });

  test("`authenticate` says who a player is, and what it throws reaches nobody", async () => {
    const accounts = { "Bearer phone": { id: "7", name: "Ada" }, "Bearer desk (2)": { id: "7" } };
    const server = await start([tally], {
      async authenticate({ headers }) {
        if (headers.get("authorization") === "Bearer broken") throw new Error("password=hunter2");
        return headers.get("cookie") === "who=bo" ? { id: "8" } : accounts[headers.get("authorization")];
      },
    });
    const match = await (await server.guest("Somebody else", { token: "phone" })).create(tally);
    expect(match.lobby.players[0].name).toBe("Ada");
    expect((await (await server.guest("Ada", { token: "desk (2)" })).join(tally, match.code)).seat).toBe("one");
    expect((await post(server, "hello", {}, { headers: { cookie: "who=bo" } })).status).toBe(200);
    for (const token of [null, "wrong", "a".repeat(64)])
      expect(await outcomeOf(server.guest("Eve", { token }))).toBe("not-allowed");
    expect(await (await openSocket(server, tally, match.code, "wrong", { watch: "" })).closed).toBe("not-allowed");
    const failed = await post(server, "hello", {}, { token: "broken" });
    expect(failed.code).toBe("offline");
    expect(JSON.stringify([failed, server.logs])).not.toContain("hunter2");
  });

  test("a page of another site is refused, unless `origins` lists it", async () => {
    const server = await start([tally], { origins: ["https://friend.example"] });
    const ada = await server.guest();
    const { code } = await ada.create(tally);
    async function from(origin: string) {
      const { status, headers } = await post(server, "hello", {}, { headers: { origin } });
      const { heard } = await openSocket(server, tally, code, ada.token, {}, { origin });
      return [status, headers.get("access-control-allow-origin"), heard[0].code ?? heard[0].t];
    }
    for (const origin of [server.url, "https://friend.example"])
      expect(await from(origin)).toEqual([200, origin, "state"]);
    for (const origin of ["https://friend.example.org", "http://friend.example", "null", "http://127.0.0.1:1"])
      expect(await from(origin)).toEqual([403, null, "not-allowed"]);
  });

  test("nobody answers for another seat, out of turn, as a spectator, or with an event", async () => {
    const { server, ada, bo, match, socketOf, playsOn } = await table();
    const second = await socketOf(bo);
    expect((await second.ask(1, { ...add(1), seat: "one" })).message).toBe('Your seat is "two".');
    expect((await second.ask(2, add(1))).message).toBe("It isn't your turn.");
    for (const who of [await server.guest(), ada]) {
      const watching = await socketOf(who, { watch: "", seat: "one" });
      expect(watching.heard[0].seat).toBeNull();
      expect((await watching.ask(1, { ...add(1), seat: "one" })).message).toBe("You are only watching.");
      expect((await watching.ask(2, { t: "start" })).message).toBe("You are only watching.");
      await watching.ask(3, { t: "leave" });
    }
    expect(await (await socketOf(await server.guest())).closed).toBe("not-allowed");
    for (const intent of ["late", "__proto__", "constructor"])
      expect(await match.answer({ intent })).toMatchObject({ reason: "unknown-intent" });
    expect(match.state.player).toEqual({ total: 0, turns: 0, late: 0 });
    expect(await match.answer(add(1))).toEqual(OK);
    await playsOn();
  });

  test("whoever has given up a seat is put out on every socket, and hears no more of it", async () => {
    const server = await start([swap]);
    const ada = await server.guest("Ada");
    const { code } = await ada.create(swap);
    const bo = await (await server.guest("Bo")).join(swap, code);
    const [tab, other] = [
      await openSocket(server, swap, code, ada.token),
      await openSocket(server, swap, code, ada.token),
    ];
    tab.send({ t: "leave", n: 1 });
    tab.send({ t: "start", n: 2 });
    expect([await tab.closed, await other.closed]).toEqual(["not-allowed", "not-allowed"]);
    const cy = await (await server.guest("Cy")).join(swap, code);
    expect([cy.seat, cy.status]).toEqual(["ann", "waiting"]);
    await bo.start();
    expect((await openSocket(server, swap, code, ada.token)).heard).toMatchObject([{ t: "bye", code: "not-allowed" }]);
    expect(await outcomeOf(ada.join(swap, code))).toBe("match-full");
  });

  test("an answer that is sent right behind giving up the seat isn't taken", async () => {
    const { ada, other, socketOf } = await table();
    const socket = await socketOf(ada);
    socket.send({ t: "leave", n: 1 });
    socket.send({ t: "answer", n: 2, intent: "note", payload: { after: "leaving" } });
    expect(await socket.closed).toBe("not-allowed");
    await other.synced();
    expect(other.state.session.notes).not.toContainEqual({ after: "leaving" });
  });

  test("a payload of the wrong type, or nested too deeply, is refused and changes nothing", async () => {
    const { ada, match, socketOf, playsOn } = await table();
    const socket = await socketOf(ada);
    const wrong = ['"x"', '"1"', "null", "[1]", "{}", "1.5", "4", "1e999", '{"valueOf":1,"toString":1}'];
    const deep = "[".repeat(7000) + "]".repeat(7000);
    const tries = [...wrong.map((text) => ["add", text]), ["note", deep], ["add", deep], ["shout", "1"]];
    for (const [n, [intent, payload]] of tries.entries()) {
      const refusal = await socket.ask(n + 1, `{"t":"answer","n":${n + 1},"intent":"${intent}","payload":${payload}}`);
      expect([payload.slice(0, 30), refusal?.reason]).toEqual([payload.slice(0, 30), "bad-payload"]);
    }
    await match.synced();
    expect([match.state.player.turns, match.state.session.notes]).toEqual([0, []]);
    await playsOn();
  });

  test("odd keys in a payload reach no prototype, and the match can still be read", async () => {
    const { server, ada, match, socketOf } = await table();
    const socket = await socketOf(ada);
    const odd = '{"constructor":{"prototype":{"polluted":1}},"toJSON":1,"length":1e9,"":0,"a.b":"\\ud800"}';
    const note = (n, payload) => socket.ask(n, `{"t":"answer","n":${n},"intent":"note","payload":${payload}}`);
    expect(await note(1, odd)).toBeUndefined();
    await note(2, '{"__proto__":{"polluted":1}}');
    await match.synced();
    const again = await (await (await server.restart()).guest()).watch(tally, match.code);
    expect(JSON.stringify(again.state)).toBe(JSON.stringify(match.state));
    expect(JSON.stringify(again.state.session.notes[0])).toBe(JSON.stringify(JSON.parse(odd)));
    for (const each of [{}, ...again.state.session.notes]) expect(each.polluted).toBeUndefined();
  });

  test("no payload can take the state to its own limit of nesting, where others could no longer move", async () => {
    const { ada, match, other, socketOf } = await table();
    const socket = await socketOf(ada);
    const note = (depth) =>
      socket.ask(depth, { intent: "note", payload: JSON.parse("[".repeat(depth) + "]".repeat(depth)) });
    expect(await note(64)).toBeUndefined();
    for (const depth of [65, 197, 198]) expect((await note(depth))?.reason).toBe("bad-payload");
    expect([await match.answer(add(1)), await other.answer(add(1))]).toEqual([OK, OK]);
  });

  test("a game with no `secrets`, or with a payload that nothing checks, isn't hosted", async () => {
    await expect(start([tallyWith({ secrets: undefined })])).rejects.toThrow("It has no `secrets`");
    const state = defineState({ player: { bet: 0 } });
    const bet = state.defineNode({ input: type<number>(), outcomes: { done: type() }, run: ({ out }) => out.done() });
    const turn = state.defineNode({ rest: true, outcomes: { bet: type<number>() } });
    const edges = { turn: { bet: "bet" }, bet: { done: "turn" } } as const;
    const flow = state.defineFlow("main", { nodes: { turn, bet }, start: "turn", edges });
    const game = defineGame({ id: "bets", state, flow, seats: ["one", "two"], secrets: {} });
    await expect(start([game])).rejects.toThrow('Nothing checks the payload of "bet" at "turn"');
  });

  test("a name with markup or control characters is refused, and any other stays as it was typed", async () => {
    const server = await start([tally]);
    const ada = await server.guest();
    for (const name of ["<img src=x onerror=alert(1)>", "</p>", "a\u202eb", "a\0b", "\ud800", "a".repeat(33), 7, {}])
      for (const asked of ["hello", "create", "quick"])
        expect((await post(server, asked, { ...refTo(tally), name }, ada)).code).toBe("bad-argument");
    const [match] = await sitDown(server, tally, 1);
    await (await server.guest("  Zoë & 李 <3\n")).join(tally, match.code);
    await until(match, ({ lobby }) => lobby.players.length === 2);
    expect(match.lobby.players[1].name).toBe("Zoë & 李 <3");
    expect((await server.guest("\u200b\u3164")).name).toBe("Guest");
  });
}
