import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { memoryStorage, schedule, type, unschedule } from "restpoint";
import { replay } from "restpoint/verify";
import { act, defineNode, gameOf, say } from "../flow/builders";

const TYPES = ["a", "b", "c"];
const taking = (inbox) =>
  defineNode({
    rest: true,
    inbox,
    outcomes: Object.fromEntries(["turn", "edit", ...inbox].map((name) => [name, type()])),
    answers: {
      edit: {
        run({ fx, now, player }, edits) {
          player.coins++;
          for (const { ms, ...options } of edits) fx(ms ? schedule(now + ms, options) : unschedule(options.id));
        },
      },
    },
  });
const note = () => act(({ player, input }) => void player.seen.push(input.payload), { input: type() });
const game = gameOf(
  {
    nodes: { one: taking(["a"]), two: taking(["b", "c"]), noteOne: note(), noteTwo: note() },
    start: "one",
    edges: {
      one: { turn: "two", a: "noteOne" },
      two: { turn: "one", b: "noteTwo", c: "noteTwo" },
      noteOne: { done: "one" },
      noteTwo: { done: "two" },
    },
  },
  { undo: {} },
);

/** The same game on two plain lists. */
class Lists {
  timers = [];
  inbox = [];
  seen = [];
  now = 0;
  takes = ["a"];

  edit(edits) {
    const byId = new Map(this.timers.map((timer) => [timer.id ?? timer, timer]));
    for (const { ms, type, id, payload } of edits) {
      const timer = { at: this.now + ms, type, id, payload };
      byId.delete(id);
      if (ms) byId.set(id ?? timer, timer);
    }
    this.timers = [...byId.values()].sort((a, b) => a.at - b.at);
  }

  settle() {
    for (;;) {
      const post = this.inbox.find(({ type }) => this.takes.includes(type));
      const timer = this.timers.find(({ type, at }) => this.takes.includes(type) && at <= (post?.at ?? this.now));
      if (!timer && !post) return;
      const list = timer ? this.timers : this.inbox;
      list.splice(list.indexOf(timer ?? post), 1);
      this.seen.push(timer ? timer.payload : post.payload.payload);
    }
  }
}

const id = fc.nat(150).map(String);
const edit = fc.oneof(
  { weight: 1, arbitrary: fc.record({ id }) },
  {
    weight: 4,
    arbitrary: fc.record(
      { id, ms: fc.integer({ min: 1, max: 60 }), type: fc.constantFrom(...TYPES), payload: fc.nat(3) },
      { requiredKeys: ["ms", "type", "payload"] },
    ),
  },
);
const hundreds = fc.array(edit, { maxLength: 200, size: "max" });
/** Sets or cancels a run of ids, at scattered moments or all at one. */
const thousands = fc
  .record({ from: fc.nat(1500), count: fc.nat(2500), stride: fc.nat(7), cancels: fc.boolean() })
  .map(({ from, count, stride, cancels }) =>
    Array.from({ length: count }, (_, i) =>
      cancels
        ? { id: String(from + i) }
        : { id: String(from + i), ms: 1 + ((count + i * stride) % 600), type: TYPES[i % 3], payload: i },
    ),
  );
const move = (many) =>
  fc.oneof(
    fc.record({ edits: fc.array(edit, { maxLength: 4 }), undone: fc.boolean() }),
    fc.record({ edits: many, undone: fc.boolean() }),
    fc.record({ post: fc.constantFrom(...TYPES), payload: fc.nat(3) }),
    fc.record({ advance: fc.nat(15) }),
    fc.constantFrom({ turn: true }, { write: true }, { reload: true }),
  );

test.each([
  ["hundreds", 25, hundreds],
  ["thousands", 3, thousands],
])(
  "%s of timers and posts behave as two plain lists do, through saves, undo and a replay",
  async (_, numRuns, many) => {
    const agrees = fc.asyncProperty(fc.array(move(many), { minLength: 40, maxLength: 60 }), async (moves) => {
      const storage = memoryStorage();
      const lists = new Lists();
      let app = await game.headless({ storage });
      for (const { edits, undone, post, payload, advance, turn, write } of moves) {
        if (edits) {
          say(app, "edit", edits);
          if (undone) say(app, "undo");
          else lists.edit(edits);
        } else if (post) {
          app.flow.inbox.post({ type: post, payload: { payload } });
          lists.inbox.push({ at: lists.now, type: post, payload: { payload } });
        } else if (advance !== undefined) {
          app.clock.advance(advance);
          lists.now += advance;
        } else if (turn) {
          say(app, "turn");
          lists.takes = TYPES.filter((each) => !lists.takes.includes(each));
        } else if (write) await app.model.store.flush();
        else {
          const hash = app.hash();
          await app.stop();
          app = await game.headless({ storage, now: lists.now });
          expect(app.hash()).toBe(hash);
        }
        lists.settle();
        const { timers, inbox, player } = app.bookmark();
        expect([timers, inbox, player.seen]).toEqual([lists.timers, lists.inbox, lists.seen]);
      }
      expect((await replay(game, JSON.stringify(app.recording()))).hash()).toBe(app.hash());
    });
    await fc.assert(agrees, { seed: 1, numRuns });
  },
);

const timers = (count) => Array.from({ length: count }, (_, i) => ({ id: `t${i}`, ms: 1 + i, type: "a", payload: i }));

test("the hash follows the timers, and not the way that they were made", async () => {
  const [one, other] = [await game.headless(), await game.headless()];
  for (const edits of [timers(100), [], []]) say(one, "edit", edits);
  for (const edits of [timers(300).reverse(), timers(300).map(({ id }) => ({ id })), timers(100).reverse()])
    say(other, "edit", edits);
  expect(other.hash()).toBe(one.hash());
});

test("moving one of many timers is saved and recorded as that one change", async () => {
  const app = await game.headless();
  say(app, "edit", timers(2000));
  say(app, "edit", [{ id: "t5", ms: 1500.5, type: "a" }]);
  const moved = { at: 1500.5, type: "a", id: "t5" };
  expect(app.recording().steps.at(-1).patches.slice(1)).toEqual([
    { op: "remove", path: ["timers", 5] },
    { op: "add", path: ["timers", 1499], value: moved },
  ]);
  expect([app.clock.timer("t5"), app.clock.timer("none")]).toEqual([moved, undefined]);
});

test("a few changes, scattered among thousands of timers, are saved as a few patches at the right places", async () => {
  const storage = memoryStorage();
  const app = await game.headless({ storage });
  say(app, "edit", timers(5000));
  await app.model.store.flush();
  for (let turn = 1; turn <= 30; turn++) {
    const change = (i) => ({ id: `t${(i * 997) % 5000}`, ms: (i * 613) % 5000, type: "a" });
    say(app, "edit", [turn, turn + 30, turn + 60].map(change));
    await app.model.store.flush();
  }
  const counts = app.recording().steps.map(({ patches }) => patches.filter(({ path }) => path.length === 2).length);
  expect(counts.slice(-30)).toEqual(Array(30).fill(7));
  await app.stop();
  expect((await game.headless({ storage })).hash()).toBe(app.hash());
});

test.each([{ id: 3 }, { id: null }, { type: 3 }])("a timer with %j, which no save could hold, is refused", (bad) => {
  expect(() => schedule(5, bad)).toThrow(/must be text/);
});
