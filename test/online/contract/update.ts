// A new release of a game, with matches in progress.
import { expect, test } from "bun:test";
import { replay } from "restpoint/verify";
import { playOut, until } from "../table";
import { OK, outcomeOf, post, type Start } from "./server";
import { add, SECRET, tally, tallyWith } from "./tally";

const releaseWith = (up) => tallyWith({ total: "sum", version: 2, migrations: [{ from: 1, up }] });
const renamed = releaseWith(({ player: { total, ...kept } }) => ({ player: { ...kept, sum: total } }));

/** Migrations, and pages of another release. */
export function updateContract(start: Start): void {
  async function inProgress() {
    const server = await start([tally]);
    const clients = [await server.guest("Ada"), await server.guest("Bo")];
    const old = await clients[0].create(tally);
    (await clients[1].join(tally, old.code)).close();
    await old.answer(add(3));
    const joinAll = (game) => Promise.all(clients.map((client) => client.join(game, old.code)));
    return { server, old, ada: clients[0], joinAll };
  }

  test("a match in progress is migrated once, and its recording replays from the update", async () => {
    const { server, joinAll } = await inProgress();
    const updated = await server.restart([renamed]);
    const matches = await joinAll(renamed);
    expect(matches[0].state.player).toEqual({ sum: 3, turns: 1, late: 0 });
    expect(await matches[1].answer(add(2))).toEqual(OK);
    await updated.restart([renamed]);
    await Promise.all(matches.map((match) => playOut(match, ["add"])));
    const recording = await matches[0].recording();
    expect(recording.start.player).toMatchObject({ sum: 3 });
    expect((await replay(renamed, recording)).seenBy("one")).toEqual(matches[0].state);
  });

  test("an older page is told to reload, and a newer one to wait", async () => {
    const { server, old, ada } = await inProgress();
    expect(await outcomeOf(ada.create(renamed))).toBe("offline");
    expect((await post(server, "hello", {}, { wire: 0 })).code).toBe("outdated");
    await server.restart([renamed]);
    await until(old, ({ connection }) => connection === "closed");
    expect(old.problem).toMatchObject({ code: "outdated", message: expect.stringContaining("Reload") });
    expect(await outcomeOf(ada.join(tally, old.code))).toBe("outdated");
  });

  test("a migration that fails loses nothing and tells no secret, and a mended one opens the match", async () => {
    const { server, old, ada, joinAll } = await inProgress();
    const broken = releaseWith(({ session }) => {
      throw new Error(session.word);
    });
    const failing = await server.restart([broken]);
    const error = await ada.join(broken, old.code).catch((thrown) => thrown);
    expect(error.code).toBe("save-unreadable");
    expect(JSON.stringify(failing.logs)).toContain("migration-failed");
    expect(JSON.stringify([error.message, failing.logs])).not.toContain(SECRET);
    expect((await ada.create(broken)).status).toBe("waiting");
    await failing.restart([renamed]);
    expect((await joinAll(renamed))[0].state.player.sum).toBe(3);
  });

  const moving = (up) => tallyWith({ word: "clue", version: 2, migrations: [{ from: 1, up }] });
  const copied = moving(({ session }) => ({ session: { ...session, clue: session.word } }));
  const moved = moving(({ session: { word, ...kept } }) => ({ session: { ...kept, clue: word } }));

  test.each([
    ["a migration leaves a secret under its old name", copied, moved],
    ["a secret is renamed with no migration", tallyWith({ word: "clue" }), moved],
    ["a secret is dropped, and its value isn't", tallyWith({ secrets: {} }), tally],
    ["another secret has a path that could match the old one", tallyWith({ secrets: { "session.*.0": false } }), tally],
    ["a field is renamed with no migration", tallyWith({ total: "sum" }), renamed],
  ])("a match is left as it is if %s, and a mended release opens it", async (_, careless, mended) => {
    const { server, old, ada, joinAll } = await inProgress();
    const failing = await server.restart([careless]);
    expect(await outcomeOf(ada.join(careless, old.code))).toBe("save-unreadable");
    expect(JSON.stringify(failing.logs)).toMatch(/migration-failed.*(session\.word|player\.total)/);
    expect(JSON.stringify(failing.logs)).not.toContain(SECRET);
    await failing.restart([mended]);
    const { player, session } = (await joinAll(mended))[0].state;
    expect(player.total ?? player.sum).toBe(3);
    expect(JSON.stringify(session)).not.toContain(SECRET);
  });

  test("an update never takes a finished match's result away", async () => {
    const { server, old, ada, joinAll } = await inProgress();
    await Promise.all((await joinAll(tally)).map((match) => playOut(match, ["add"])));
    const resetting = releaseWith(({ player: { total, ...kept } }) => ({ player: { ...kept, sum: 0 }, session: null }));
    const failing = await server.restart([resetting]);
    expect(await outcomeOf(ada.join(resetting, old.code))).toBe("save-unreadable");
    const careless = tallyWith({ total: "sum" });
    await failing.restart([careless]);
    expect((await ada.join(careless, old.code)).status).toBe("finished");
  });

  test("an update may show a secret, with a rule that says so", async () => {
    const { server, joinAll } = await inProgress();
    const shown = tallyWith({ secrets: { "session.word": () => true } });
    await server.restart([shown]);
    expect((await joinAll(shown))[0].state.session.word).toBe(SECRET);
  });

  test("an update can be taken back for a match in which nobody has moved since", async () => {
    const { server, old, joinAll } = await inProgress();
    old.close();
    const updated = await server.restart([renamed]);
    for (const match of await joinAll(renamed)) match.close();
    await updated.restart([tally]);
    expect((await joinAll(tally))[0].state.player.total).toBe(3);
  });
}
