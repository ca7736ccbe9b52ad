import { describe, expect, test } from "bun:test";
import { randomBot, replay } from "restpoint/verify";
import { readMatch, recordingOf } from "../../src/room";
import { hostedSwap as swap } from "../match/swap";
import { auction } from "./auction";
import { namers, peeking } from "./contract/peeking";
import { CALM, createNetwork } from "./network";

const STORM = {
  ...{ jitter: 150, stall: 0.01, drop: 0.02, repeat: 0.05, cut: 0.02, diskTime: 30, lostNews: 0.3 },
  ...{ crash: 0.01, crashBefore: 0.01, crashDuring: 0.01, crashAfter: 0.01 },
  ...{ full: 0.03, unknown: 0.03, unreadable: 0.02 },
};
/** `SEEDS=1000 bun test test/online/network.test.ts` looks further. */
const SEEDS = Number(process.env.SEEDS ?? 16);

const stateOf = (network, { code }) => readMatch(network.records(code)).stored.saved.world;

/** Answers at random moments, without waiting for verdicts, and now and then out of turn. */
function playAtRandom({ clock, rng, random }, match, isOver) {
  const log = { match, answers: [], hints: [] };
  match.on("hint", (hint) => log.hints.push(JSON.stringify(hint)));
  function act() {
    if (isOver()) return;
    clock.after(random() * 1500, act);
    const moves = match.legal().filter(({ intent }) => intent !== "say");
    const talk = match.info.id === "auction" && { intent: "say", payload: `${match.seat} ${log.answers.length}` };
    const stale = log.answers.findLast(({ intent }) => intent !== "say");
    const chance = random();
    const { intent, payload } = (chance < 0.3 ? talk : chance < 0.4 ? stale : moves.length && rng.pick(moves)) || {};
    if (!intent) return;
    const entry = { intent, payload };
    log.answers.push(entry);
    void match.answer({ intent, payload }).then(({ ok }) => Object.assign(entry, { ok }));
  }
  if (match.seat) act();
  return log;
}

/** Plays one match through a storm, and checks all that must hold of it. */
async function weather(seed, servers) {
  const game = seed % 4 === 0 ? swap : auction;
  const network = createNetwork({ seed, servers, games: [game], limits: { standInAfter: 4000 } });
  const { clock } = network;
  const people = 2 + (seed % 3 === 0);
  const matches = await network.sitDown(game, people, { bots: 3 - people });
  matches.push(await clock.finish(network.guest("Eve").then((eve) => eve.watch(game, matches[0].code))));
  Object.assign(network.faults, STORM);
  let over = false;
  const logs = matches.map((match) => playAtRandom(network, match, () => over));
  await clock.until(() => matches.some(({ status }) => status === "finished"));
  over = true;
  await clock.finish(Promise.all(matches.map((match) => match.synced())));
  Object.assign(network.faults, CALM);
  await clock.finish(Promise.all(matches.map((match) => match.synced())));

  const recording = recordingOf(network.records(matches[0].code));
  // It throws unless it ends at the recording's hash, which is that of the stored state.
  const app = await replay(game, recording);
  expect(app.state.session).toEqual(stateOf(network, matches[0]).session);
  for (const { match, answers, hints } of logs) {
    const stored = recording.steps.filter(({ kind, seat, bot }) => kind === "answer" && seat === match.seat && !bot);
    expect(answers.filter(({ ok }) => ok === undefined)).toEqual([]);
    expect(stored.map(({ name, payload }) => [name, payload])).toEqual(
      answers.filter(({ ok }) => ok).map(({ intent, payload }) => [intent, payload]),
    );
    if (game === auction) expect(hints).toEqual([...new Set(hints)]);
    expect(match.state).toEqual(app.seenBy(match.seat));
    expect([match.status, match.problem]).toEqual(["finished", undefined]);
  }
  expect(network.errors.filter(({ message }) => message !== "The store didn't answer.")).toEqual([]);
  const seen = {
    refusal: logs.some(({ answers }) => answers.some(({ ok }) => !ok)),
    bot: recording.steps.some(({ bot }) => bot),
    timeout: app.state.player.late > 0,
  };
  return { ...network, met: Object.keys({ ...network.counts, ...seen }).filter((key) => seen[key] !== false) };
}

test.each([1, 2, 3])("nothing is lost or doubled in a storm, with %d server(s)", async (servers) => {
  const met = new Set();
  const failures = [];
  for (let seed = 1; seed <= SEEDS; seed++) {
    await weather(seed, servers).then(
      (run) => run.met.map((each) => met.add(each)),
      (error) => failures.push(`Seed ${seed}: ${error.message}`),
    );
  }
  expect(failures.join("\n")).toBe("");
  const faults = Object.keys(STORM).filter((name) => STORM[name] < 1 && (servers > 1 || name !== "lostNews"));
  expect([...met]).toEqual(expect.arrayContaining([...faults, "refusal", "bot", "timeout"]));
});

test("a seed gives the same messages at the same moments", async () => {
  const [first, again, other] = [await weather(1, 2), await weather(1, 2), await weather(2, 2)];
  expect(again.trace).toEqual(first.trace);
  expect(other.trace).not.toEqual(first.trace);
});

describe("after the store has failed", () => {
  test.each(["full", "unknown", "unreadable"])("(%s) a timeout fires soon, with nobody there", async (fault) => {
    const network = createNetwork({ games: [auction] });
    const matches = await network.sitDown(auction, 3, { pace: "days" });
    for (const match of matches) match.close();
    await network.clock.pass(1000);
    network.faults[fault] = 1;
    await network.clock.pass(5000);
    network.faults[fault] = 0;
    await network.clock.pass(8000);
    expect(stateOf(network, matches[0]).player.round).toBeGreaterThan(0);
  });

  test("a player who couldn't leave still hears of moves", async () => {
    const network = createNetwork({ games: [auction] });
    const { clock, faults } = network;
    const [ann, bo] = await network.sitDown(auction, 3);
    faults.full = 1;
    await expect(clock.finish(ann.leave())).rejects.toThrow("can't save");
    faults.full = 0;
    await clock.finish(bo.answer({ intent: "say", payload: "Stay" }));
    await clock.pass(1000);
    expect(ann.state.player.said).toBe(1);
  });
});

describe("a server that has missed another's news", () => {
  async function apart(options) {
    const network = createNetwork({ games: [swap], servers: 2 });
    const matches = await network.sitDown(swap, 2, { apart: true, setup: { limit: 0 }, ...options });
    network.faults.lostNews = 1;
    return { ...network, matches };
  }

  test("doesn't refuse an answer that is right by now", async () => {
    const { clock, matches } = await apart();
    const [ann, bo] = matches;
    await clock.finish(bo.answer(bo.legal()[0]));
    await clock.finish(ann.answer(ann.legal()[0]));
    const [card] = bo.state.session.hands.bo;
    await clock.finish(ann.answer(ann.legal()[0]));
    expect(await clock.finish(bo.answer({ intent: "play", payload: card }))).toEqual({ ok: true });
  });

  test("plays the other's move with its hint, when its own comes second", async () => {
    const { clock, matches } = await apart();
    const waves = [];
    matches[1].on("hint", ({ payload }) => waves.push(payload));
    for (const match of matches) await clock.finish(match.answer({ intent: "wave" }));
    expect(waves).toEqual(["bo", "ann"]);
  });

  test("shows a newcomer the match as it is", async () => {
    const { clock, matches, guest } = await apart();
    await clock.finish(matches[0].answer(matches[0].legal()[0]));
    const eve = await clock.finish(guest("Eve", () => 1).then((client) => client.watch(swap, matches[0].code)));
    expect(eve.state.session.passed).toEqual({ ann: [null, null] });
  });

  test("catches up for a client that only waits", async () => {
    const { clock, matches } = await apart();
    await clock.finish(matches[0].answer(matches[0].legal()[0]));
    await clock.pass(20_000);
    expect(matches[1].state.session.passed).toEqual({ ann: [null, null] });
  });

  test("keeps a player's presence for as long as their server lives, and no longer than its lease", async () => {
    const { clock, matches, servers, faults } = await apart();
    const bo = () => matches[0].lobby.players[1];
    await clock.pass(150_000);
    expect(bo()).toMatchObject({ connected: true, bot: false });
    faults.downTime = 1e12;
    servers[1].crash();
    await clock.pass(91_000);
    expect(bo()).toMatchObject({ connected: false, bot: true });
  });
});

// Only a server's memory knows that a client has moved to a new socket, and a refusal leaves no record.
test("an answer that one server has refused isn't taken by another, where it arrives late", async () => {
  const network = createNetwork({ games: [swap], servers: 2 });
  const { clock, faults } = network;
  let route = 0;
  const ann = await clock.finish(network.guest("Ann").then((client) => client.create(swap, { setup: { limit: 0 } })));
  const bo = await clock.finish(network.guest("Bo", () => route).then((client) => client.join(swap, ann.code)));
  await clock.finish(ann.start().then(() => bo.synced()));
  await clock.finish(bo.answer(bo.legal()[0]));

  route = 1;
  faults.latency = 15_000;
  const early = bo.answer({ intent: "play", payload: bo.state.session.hands.bo[0] });
  faults.latency = CALM.latency;
  expect((await clock.finish(early)).ok).toBe(false);
  for (const _ of ["pass", "play"]) await clock.finish(ann.answer(ann.legal()[0]));
  await clock.pass(8000);
  expect(stateOf(network, ann).session.table).toHaveLength(1);
});

describe("a bot's memory", () => {
  const NONE = { intent: "name", payload: "none" };

  /** A match in which the top card has been shown, and whose server has crashed after so many more steps. */
  async function afterCrash(bot, steps = 0) {
    const network = createNetwork({ games: [{ game: peeking, bot }] });
    const { clock, servers } = network;
    const [match] = await network.sitDown(peeking, 1);
    const chatter = async (count) => {
      for (let i = 0; i < count; i++) await clock.finish(match.answer({ intent: "note", payload: `${i}` }));
    };
    await chatter(steps);
    await clock.finish(match.answer({ intent: "show" }));
    await chatter(Math.min(steps, 200));
    servers[0].crash();
    await clock.finish(match.synced());
    async function botsTurn() {
      const { length } = match.state.player.named;
      await clock.finish(match.answer(NONE));
      while (match.state.player.named.length === length) {
        await Bun.sleep(1); // A bot's breaks take real time.
        await clock.pass(10);
      }
      return match.state.player.named.at(-1);
    }
    return { ...network, match, botsTurn };
  }

  test.each([
    ["a bot that remembers", namers(), 1],
    ["one with `memory: false`", namers({ memory: false }), undefined],
    ["the random bot", () => randomBot({ without: ["show", "note"] }), undefined],
  ])("older records are read once at most, and only if they are needed: %s", async (_, bot, reads) => {
    const { counts, botsTurn } = await afterCrash(bot);
    expect(counts.readOlder).toBeUndefined();
    await botsTurn();
    await botsTurn();
    expect(counts.readOlder).toBe(reads);
  });

  test("it is rebuilt from the end of a match that is far longer than what bots keep", async () => {
    const { botsTurn, errors } = await afterCrash(namers(), 1300);
    expect([await botsTurn(), errors]).toEqual([true, []]);
  });

  test("if the older records can't be read, that is logged and the bot plays without them", async () => {
    const { botsTurn, faults, errors } = await afterCrash(namers());
    faults.unreadable = 1;
    expect([await botsTurn(), errors.length]).toEqual([false, 1]);
  });
});
