// Every byte that a seat or a spectator is sent, through games of Hearts.
import { expect, test } from "bun:test";
import { DECK, QUEEN_OF_SPADES, suitOf, TWO_OF_CLUBS } from "../../../examples/hearts/cards";
import hearts from "../../../examples/hearts/game";
import { SEATS } from "../../../examples/hearts/rules";
import { applyPatches } from "../../../src/core/data";
import { dealTo } from "./dealing";
import { eventually, OK, outcomeOf, type Start, type TestServer } from "./server";
import { tapped } from "./tap";

/** Four players and then a spectator. */
async function sitTapped(server: TestServer, game) {
  const people = [];
  for (const name of [...SEATS, "spectator"]) {
    const tap = tapped();
    const client = await server.guest(name, { transport: tap.transport });
    const enter = () => client[name === "spectator" ? "watch" : "join"](game, people[0].match.code);
    const match = await (people.length > 0 ? enter() : client.create(game, { setup: { target: 25 } }));
    people.push({ ...tap, client, match, enter });
    await syncAll(people);
  }
  return people;
}

const syncAll = (people) => Promise.all(people.map(({ match }) => match.synced()));

/** The first legal answer of whoever has one. */
function nextAnswer(people) {
  for (const { match } of people) {
    const [answer] = match.legal();
    if (answer) return { ...answer, seat: match.seat };
  }
}

async function give(people, answer) {
  expect(await people[SEATS.indexOf(answer.seat)].match.answer(answer)).toEqual(OK);
  await syncAll(people);
}

const dealing = (ownerOf: (card: number) => string) =>
  dealTo(Object.fromEntries(DECK.map((card) => [card, ownerOf(card)])));

/** What is wrong with the frames of a seat, after each single patch. */
function leaksIn(frames: readonly string[], seat: string | null): string[] {
  const leaks = new Set<string>();
  let world: ReturnType<typeof JSON.parse>;
  function look(): void {
    for (const pile of ["hands", "passing", "received"])
      for (const owner of SEATS)
        if (owner !== seat && world.session[pile][owner].some((card) => card !== null)) leaks.add(`${pile}.${owner}`);
    const rest = JSON.stringify([world.seed, world.streams, world.inbox, world.checkpoint, world.position.input]);
    if (rest !== "[0,{},[],null,null]") leaks.add(rest);
  }
  for (const frame of frames.filter((text) => text !== "pong")) {
    const [, message] = JSON.parse(frame);
    if (message.world) {
      world = message.world;
      look();
    }
    for (const { patches = [], hints = [], waits = [] } of message.t === "move" ? [...message.edges, message] : []) {
      for (const patch of patches) {
        applyPatches(world, [patch]);
        look();
      }
      for (const { kind, payload } of [...hints, ...waits.flat()])
        if (kind !== "wait" && /\d/.test(JSON.stringify(payload))) leaks.add(JSON.stringify(payload));
    }
  }
  return [...leaks];
}

/** No hidden card, seed, stream or hash is sent. */
export function secretsContract(start: Start): void {
  test("nothing that is sent in a whole game of Hearts holds a hidden card, its chance or a hash", async () => {
    const server = await start([hearts]);
    const people = await sitTapped(server, hearts);
    for (let moves = 0; people[0].match.status !== "finished"; moves++) {
      // Each in turn reloads, lists their matches, asks for the recording, and tries a card that they may not have.
      const one = people[moves % 5];
      if (moves % 7 === 0) {
        one.match.close();
        one.match = await one.enter();
        await one.client.matches();
        expect(await outcomeOf(one.match.recording())).toBe("not-allowed");
        await one.match.answer({ intent: "play", payload: 52 });
      }
      await give(people, nextAnswer(people));
    }
    const sent = people.map(({ frames, replies }) => [...frames, ...replies].join("\n"));
    const { hash, steps } = await people[0].match.recording();
    const chance = steps.flatMap((step) => step.chance?.flat() ?? []);
    expect(chance.length).toBeGreaterThanOrEqual(4);
    for (const [index, { frames, replies, match }] of people.entries()) {
      expect(leaksIn(frames, match.seat)).toEqual([]);
      expect(replies.slice(0, index === 0 ? -1 : undefined).join()).not.toMatch(/hands|session|patches/);
      for (const hidden of [hash, ...chance]) expect(sent[index]).not.toMatch(new RegExp(`\\b${hidden}\\b`));
      for (const { client } of people.toSpliced(index, 1)) expect(sent[index]).not.toContain(client.token);
    }
    expect(leaksIn(people[0].frames, "west")).toContain("hands.south");
  });

  test("two deals that look the same to a seat send it the same bytes, until a card that differs is played", async () => {
    const ownerOf = (card: number) => SEATS[card % 4];
    async function play(game, next) {
      const people = await sitTapped(await start([game]), game);
      await eventually(() => people[4].match.lobby.players.every(({ connected }) => connected));
      const answers = [];
      for (let answer = next(people, 0); answer; answer = next(people, answers.length)) {
        answers.push(answer);
        await give(people, answer);
      }
      for (const one of people) {
        await one.client.matches();
        for (const payload of DECK) if (one.match.seat === "north") await one.match.answer({ intent: "pass", payload });
      }
      await people[0].enter();
      // Only the time, the code and the caller's own token may differ.
      const sent = people.map(({ frames, replies, client, match }) =>
        [...frames, ...replies]
          .join("\n")
          .replaceAll(client.token, "TOKEN")
          .replaceAll(match.code, "CODE")
          .replace(/"(now|activeAt)":[\d.]+|content-length,\d+/g, ""),
      );
      return { answers, sent };
    }
    const { answers } = await play(dealing(ownerOf), (people, count) => count < 56 && nextAnswer(people));
    // The last two cards of one suit that west and east were dealt and played. Swapping them changes no earlier choice.
    const kept = answers.filter(({ intent, seat, payload }) => intent === "play" && ownerOf(payload) === seat);
    const plain = kept.filter(({ payload }) => payload !== QUEEN_OF_SPADES && payload !== TWO_OF_CLUBS);
    const partnerOf = (one) =>
      plain
        .slice(plain.indexOf(one) + 1)
        .find(
          ({ seat, payload }) =>
            [seat, one.seat].sort().join() === "east,west" && suitOf(payload) === suitOf(one.payload),
        );
    const first = plain.findLast(partnerOf);
    const swapped = { [first.payload]: partnerOf(first).seat, [partnerOf(first).payload]: first.seat };
    const script = answers.slice(0, answers.indexOf(first));
    expect(script.length).toBeGreaterThan(30);
    const a = await play(dealing(ownerOf), (_, count) => script[count]);
    const b = await play(
      dealing((card) => swapped[card] ?? ownerOf(card)),
      (_, count) => script[count],
    );
    for (const blind of [0, 2, 4]) expect(b.sent[blind]).toBe(a.sent[blind]);
    for (const holder of [1, 3]) expect(b.sent[holder]).not.toBe(a.sent[holder]);
  });
}
