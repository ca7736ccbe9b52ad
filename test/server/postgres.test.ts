// Several servers on one Postgres, through each fault. No confirmed move may be lost or doubled.
import { afterAll, expect, test } from "bun:test";
import { connect } from "restpoint/online";
import { serve } from "restpoint/server";
import { postgresStore } from "../../src/server/postgres";
import { eventually, OK } from "../online/contract/server";
import { add, botsThat, tallyWith, tally as turns } from "../online/contract/tally";
import { until, useServers } from "../online/table";
import { bunHost, spawn } from "./bun-host";
import { EAGER, expectAllThere, playerAt, survivesFullDisk, survivesKills } from "./durability";
import { PASSWORD, startCluster } from "./postgres-cluster";
import { LIMITS, tally } from "./tally";

const KILLS = Number(process.env.KILLS ?? 30);
const cluster = await startCluster();
afterAll(cluster.close);
const { start, onCleanUp } = useServers();

/** So many processes, which begin at once on one new database. */
async function processes(count) {
  const database = await cluster.newDatabase();
  const children = Array.from({ length: count }, spawn);
  for (const { kill } of children) onCleanUp(kill);
  const urls = await Promise.all(children.map(({ listen }) => listen({ database, port: 0 })));
  return { database, children, urls };
}

/** Two servers in this process, on one new database. */
async function twoServers(game, limits = {}) {
  const options = { database: await cluster.newDatabase(), limits: { ...LIMITS, ...limits } };
  const servers = [await start([game], options), await start([game], options)];
  return { servers, options, urls: servers.map(({ url }) => url) };
}

/** A guest behind a load balancer, which sends each request and each socket to `urls[index]` as that is by then. */
async function guest(urls, index) {
  const routed = (url) => Object.assign(new URL(url), { port: new URL(urls[index]).port }).href;
  const transport = {
    ...EAGER,
    fetch: (url, init) => EAGER.fetch(routed(url), init),
    open: (url, ...rest) => (EAGER.open as never as (...all) => never)(routed(url), ...rest),
  };
  const client = await connect(urls[index], { transport });
  onCleanUp(client.close);
  return client;
}

/** A match whose two players are on the first two of `urls`. */
async function apart(urls, game = tally) {
  const first = await (await guest(urls, 0)).create(game);
  const both = [first, await (await guest(urls, 1)).join(game, first.code)];
  await first.synced();
  return both;
}

/** Plays three matches flat out through `fault`, and then checks their recordings. */
async function playThrough(urls, fault) {
  const tables = await Promise.all([1, 2, 3].map(async () => (await apart(urls)).map(playerAt)));
  const everybody = tables.flat();
  let playing = true;
  const played = everybody.map(async ({ add }) => {
    while (playing) if (!(await add()).ok) await Bun.sleep(20);
  });
  async function moveOn(players = everybody) {
    const before = players.map(({ confirmed }) => confirmed.length);
    while (players.some(({ confirmed }, i) => confirmed.length < before[i] + 3)) await Bun.sleep(10);
  }
  try {
    await moveOn();
    await fault(moveOn, tables);
    await moveOn();
  } finally {
    playing = false;
  }
  await Promise.all(played);
  for (const players of tables) await expectAllThere(players);
}

test(`after ${KILLS} kills under play, every confirmed answer is there once`, async () => {
  const host = bunHost(await cluster.newDatabase());
  onCleanUp(host.close);
  await survivesKills(host, KILLS);
});

test("a full disk refuses moves and loses none, and play goes on once there is room", async () => {
  const database = await cluster.newDatabase();
  const host = bunHost(database);
  onCleanUp(host.close);
  // Each new record fails with `disk_full`, as it would when a table can't grow.
  const fill = `
    CREATE FUNCTION full_disk() RETURNS trigger LANGUAGE plpgsql AS
      $$ BEGIN RAISE disk_full USING MESSAGE = 'No space left on device'; END $$;
    CREATE TRIGGER full_disk BEFORE INSERT ON restpoint_match_records FOR EACH ROW EXECUTE FUNCTION full_disk()`;
  await survivesFullDisk({
    ...host,
    fill: () => cluster.query(database, fill),
    makeRoom: () => cluster.query(database, "DROP FUNCTION full_disk CASCADE"),
  });
});

test("processes that start together share one schema, and fill whole quick matches with no seat given twice", async () => {
  const { urls } = await processes(4);
  const guests = await Promise.all(Array.from({ length: 41 }, (_, i) => guest(urls, i % 4)));
  const matches = await Promise.all(guests.map((each) => each.quickMatch(tally)));
  await Promise.all(matches.map((match) => match.synced()));
  expect(new Set(matches.map(({ code, seat }) => code + seat)).size).toBe(41);
  expect(matches.filter(({ status }) => status === "playing")).toHaveLength(40);
});

test("a process is killed in mid-move, and its players go on through the other", async () => {
  const { urls, children } = await processes(2);
  await playThrough(urls, async () => {
    urls[0] = urls[1];
    await children[0].kill();
  });
});

test("a process that is frozen in mid-move holds nobody up, and doubles nothing when it thaws", async () => {
  const { urls, children } = await processes(2);
  await playThrough(urls, async (moveOn, tables) => {
    for (let i = 0; i < 5; i++) {
      children[0].signal("SIGSTOP");
      await moveOn(tables.map(([, other]) => other));
      children[0].signal("SIGCONT");
      await moveOn();
    }
    // This time its players give up on it, and send their answers again through the other.
    children[0].signal("SIGSTOP");
    urls[0] = urls[1];
    await moveOn();
    children[0].signal("SIGCONT");
  });
});

test("Postgres is restarted, cleanly and as after a crash, and no log holds its password", async () => {
  const { urls, servers } = await twoServers(tally);
  await playThrough(urls, async (moveOn) => {
    for (const mode of ["fast", "immediate"] as const) {
      await cluster.stop(mode);
      const health = await fetch(`${urls[0]}/restpoint/health`).finally(cluster.start);
      expect(health.status).toBe(503);
      await moveOn();
    }
  });
  expect(JSON.stringify(servers.map(({ logs }) => logs))).not.toContain("sesame");
});

test("when Postgres is frozen, a query ends in time, and play goes on afterwards", async () => {
  const { urls } = await twoServers(tally);
  await playThrough(urls, async () => {
    const frozen = cluster.processes();
    const signal = (name) => Bun.spawnSync(["bash", "-c", `kill -${name} ${frozen.join(" ")}`]);
    signal("STOP");
    const health = await fetch(`${urls[0]}/restpoint/health`).finally(() => signal("CONT"));
    expect(health.status).toBe(503);
  });
});

test("a move whose notification is lost still reaches the other process, whose next move follows it", async () => {
  const { urls, options } = await twoServers(turns);
  const [one, two] = await apart(urls, turns);
  const cut = `SELECT pg_terminate_backend(pid, 1000) FROM pg_stat_activity
    WHERE datname = current_database() AND query ILIKE 'LISTEN%'`;
  expect(await cluster.query(options.database, cut)).toHaveLength(2);
  expect(await one.answer(add(1))).toEqual(OK);
  await until(two, ({ state }) => state.player.total === 1);
  await cluster.query(options.database, cut);
  expect([await two.answer(add(2)), await one.answer(add(3))]).toEqual([OK, OK]);
  await until(two, ({ state }) => state.player.total === 6);
});

test("in a rolling update, the old process can't move in a match that the new one has migrated", async () => {
  const up = ({ player: { total, ...kept } }) => ({ player: { ...kept, sum: total } });
  const next = tallyWith({ total: "sum", version: 2, migrations: [{ from: 1, up }] });
  const { urls, servers, options } = await twoServers(turns);
  const [ada, bo] = [await guest(urls, 0), await guest(urls, 1)];
  const one = await ada.create(turns);
  const two = await bo.join(turns, one.code);
  expect(await one.answer(add(3))).toEqual(OK);
  urls[1] = (await start([next], options)).url;
  await servers[1].stop();
  await until(two, ({ problem }) => problem?.code === "outdated");
  expect(await (await bo.join(next, one.code)).answer(add(2))).toEqual(OK);
  const stale = one.answer(add(1)).catch(() => ({ ok: false }));
  await until(one, ({ connection }) => connection !== "online");
  urls[0] = urls[1];
  await servers[0].stop();
  expect((await stale).ok).toBe(false);
  expect((await ada.join(next, one.code)).state.player).toEqual({ sum: 5, turns: 2, late: 0 });
});

test("a bot thinks on one process, and another takes over if that one stops", async () => {
  let thoughts = 0;
  const bot = botsThat(() => (++thoughts === 4 ? new Promise(() => {}) : Bun.sleep(250).then(() => add(1))));
  const { urls, servers } = await twoServers({ game: turns, bot });
  const match = await (await guest(urls, 0)).create(turns);
  const watching = await (await guest(urls, 1)).watch(turns, match.code);
  await match.start();
  for (const count of [2, 4, 6]) {
    await match.answer(add(1));
    await until(match, ({ state }) => state.player.turns === count);
  }
  expect(thoughts).toBe(3);
  await match.answer(add(1));
  await eventually(() => thoughts === 4);
  await servers[0].stop();
  await until(watching, ({ state }) => state.player.turns === 8);
});

async function twoStores() {
  const database = await cluster.newDatabase();
  const stores = await Promise.all([1, 2].map(() => postgresStore(database, ["game"], () => {})));
  for (const { close } of stores) onCleanUp(close);
  const summary = {
    game: "game",
    status: "playing",
    quick: false,
    people: [],
    names: [],
    activeAt: 0,
    wakeAt: 1,
    snapshot: 0,
  } as const;
  const append = (by, code, revision, madeAt = 1) =>
    stores[by].append(code, revision, [`${revision}`], { ...summary, code }, madeAt);
  return { database, stores, append };
}

test("a deleted match takes no append, even once its code is in use again", async () => {
  const { stores, append } = await twoStores();
  expect([await append(0, "A", 0), await append(1, "A", 0)]).toEqual(["stored", "conflict"]);
  await stores[1].remove("A", 1, 1);
  expect([await append(0, "A", 1), await append(1, "A", 0, 2), await append(0, "A", 1)]).toEqual([
    "conflict",
    "stored",
    "conflict",
  ]);
  await stores[0].remove("A", 1, 1);
  expect(await stores[0].read("A")).toEqual({ from: 0, records: ["0"], madeAt: 2 });
});

test("a due match goes to one process until its lease ends, and a failed append is refused whole", async () => {
  const { database, stores, append } = await twoStores();
  const codes = Array.from({ length: 300 }, (_, i) => `M${i}`).sort();
  await Promise.all(codes.map((code) => append(0, code, 0)));
  const claim = async (now) => (await Promise.all(stores.map((store) => store.due(0, now)))).flat().sort();
  expect([await claim(10), await claim(4000), await claim(6000)]).toEqual([codes, [], codes]);
  await cluster.query(database, "ALTER TABLE restpoint_match_records ADD CHECK (code <> 'BAD')");
  expect(await Promise.all([append(0, "M1", 1), append(0, "BAD", 0)])).toEqual(["refused", "refused"]);
  expect(await append(0, "M1", 1)).toBe("stored");
});

test("a holder of the quick match's lock that never goes on loses it, and a service's steps run once", async () => {
  const { stores } = await twoStores();
  const [held, thawed] = [Promise.withResolvers(), Promise.withResolvers()];
  const stuck = stores[0].exclusive("quick", () => Promise.resolve(held.resolve()).then(() => thawed.promise));
  await held.promise;
  const began = performance.now();
  const waited = (await stores[1].exclusive("quick", async () => performance.now())) - began;
  expect(waited).toBeWithin(1000, 6000);
  thawed.resolve("done");
  expect(await stuck).toBe("done");
  const steps = ["CREATE TABLE notes (at DOUBLE PRECISION)", "INSERT INTO notes VALUES (1.5)"];
  await Promise.all(stores.map(({ tables }) => tables.migrate("notes", steps)));
  expect(await stores[0].tables.query("SELECT count(*) AS n, max(at) AS at FROM notes WHERE at > $1", 1)).toEqual([
    { n: 1, at: 1.5 },
  ]);
});

test("an address that can't be used is refused without its password, also from DATABASE_URL", async () => {
  const good = await cluster.newDatabase();
  const failure = (database) => serve({ games: [tally], port: 0, database }).then(({ stop }) => stop(), Bun.inspect);
  const bad = [
    good.replace("0pen", "shut"),
    `${good}_none`,
    good.replace("%2F", PASSWORD),
    good.replace("postgres", "postgress"),
  ];
  for (const database of bad) expect(await failure(database)).toMatch(/^(?![\s\S]*sesame)[\s\S]*database/);
  process.env.DATABASE_URL = `${good}_none`;
  onCleanUp(() => delete process.env.DATABASE_URL);
  expect(await failure(undefined)).toContain('_none" does not exist');
});

test("a match opens from a backup that was taken while its servers ran", async () => {
  const { urls, options } = await twoServers(turns);
  const [one] = await apart(urls, turns);
  expect(await one.answer(add(3))).toEqual(OK);
  const database = await cluster.newDatabase();
  await cluster.run("pg_dump", "--format=custom", "--file=backup.dump", options.database);
  await cluster.run("pg_restore", "--no-owner", `--dbname=${database}`, "backup.dump");
  const restored = await start([turns], { database });
  expect((await (await restored.guest()).watch(turns, one.code)).state.player.total).toBe(3);
});
