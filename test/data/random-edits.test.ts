import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { memoryStorage } from "restpoint";
import { containers, workbench } from "./workbench";

const KEYS = ["a", "b", "c", "7", "2", "constructor", "length", "d", "e", "f", "g", "h"];
const read = (box, key) => (Object.hasOwn(box, key) ? box[key] : undefined);
const keyIn = (box, n) => (Array.isArray(box) ? n % Math.max(1, box.length) : KEYS[n % KEYS.length]);
const byText = (a, b) => JSON.stringify(a).length - JSON.stringify(b).length;
const refill = (box, key, make) =>
  typeof read(box, key) === "object" && box[key] && Reflect.set(box, key, make(box[key]));

/** Edits of a container, given one of its keys and a value, which may be another part of the state. */
const EDITS = {
  set: (box, key, value) => Reflect.set(box, key, value),
  add: (box, key, value) => (Array.isArray(box) ? box.splice(key, 0, value) : Object.assign(box, { [key]: value })),
  remove: (box, key) => (Array.isArray(box) ? box.splice(key, 1) : delete box[key]),
  again: (box, key, value) =>
    Array.isArray(box) ? box.push(box.shift() ?? value) : delete box[key] && Reflect.set(box, key, value),
  wrap: (box, key, value) => Reflect.set(box, key, { a: [value, read(box, key) ?? 0] }),
  spread: (box, key) => refill(box, key, (old) => (Array.isArray(old) ? old.slice(1) : { b: 0, ...old })),
  turn: (box, key) =>
    refill(box, key, (old) => (Array.isArray(old) ? old.reverse() : Object.fromEntries(Object.entries(old).reverse()))),
  rank: (box, key) => refill(box, key, (old) => (Array.isArray(old) ? old.toSorted(byText) : old)),
  sort: (box) => Array.isArray(box) && box.sort(byText),
  look: (box) => [Object.entries(box), JSON.stringify(box)],
};

function descend(root, turns) {
  let box = root;
  for (const turn of turns) {
    const keys = Object.keys(box);
    const inner = box[keys[turn % keys.length]];
    if (typeof inner === "object" && inner !== null) box = inner;
  }
  return box;
}

function edit(player, edits) {
  return edits.map(([name, to, n, from, fresh]) => {
    const box = descend(player, to);
    const moved = from && descend(player, from);
    const value = moved && !containers(moved).includes(box) ? moved : structuredClone(fresh);
    return JSON.stringify(EDITS[name](box, keyIn(box, n), value));
  });
}

test("objects that are edited, moved and shared at any depth end as plain ones do, live and after a load", () => {
  const { json } = fc.letrec((tie) => ({
    json: fc.oneof(
      { maxDepth: 3 },
      fc.oneof(fc.nat(3), fc.constantFrom(null, "x")),
      fc.array(tie("json"), { maxLength: 4 }),
      fc.dictionary(fc.constantFrom(...KEYS), tie("json"), { maxKeys: 4, noNullPrototype: true }),
    ),
  }));
  const turns = fc.array(fc.nat(40), { maxLength: 4 });
  const one = fc.tuple(fc.constantFrom(...Object.keys(EDITS)), turns, fc.nat(40), fc.option(turns), json);
  const list = (item) => fc.array(item, { minLength: 20, maxLength: 24 });
  const start = fc.record({ a: json, b: json, c: list(json), d: list(fc.record({ a: json })) });
  return fc.assert(
    fc.asyncProperty(start, fc.array(fc.array(one, { maxLength: 12 }), { maxLength: 3 }), async (initial, bodies) => {
      const storage = memoryStorage();
      const { game, app, run } = await workbench(initial, { storage });
      for (const edits of bodies) {
        const before = app.state.player;
        const text = JSON.stringify(before);
        const plain = JSON.parse(text);
        expect(await run(({ player }) => edit(player, edits))).toEqual(edit(plain, edits));
        expect([JSON.stringify(app.state.player), JSON.stringify(before)]).toEqual([JSON.stringify(plain), text]);
        expect(new Set(containers(app.state)).size).toBe(containers(app.state).length);
      }
      await app.stop();
      expect((await game.headless({ storage })).hash()).toBe(app.hash());
    }),
    { seed: 1, numRuns: 150 },
  );
});

test("a record of over a thousand keys ends as a plain one does, through failed moves and a load", () => {
  const key = fc.oneof(
    fc.nat(1200).map((n) => `k${n}`),
    fc.nat(3).map(String),
  );
  const change = fc.tuple(key, fc.oneof(fc.nat(9), fc.constantFrom(undefined, Number.NaN, { a: [1] }, "deeper")));
  function apply(record, changes) {
    for (const [name, value] of changes) {
      if (value === undefined) delete record[name];
      else if (value === "deeper") record[name]?.a?.push(2);
      else record[name] = structuredClone(value);
    }
  }
  const moves = fc.array(fc.array(change, { maxLength: 4 }), { minLength: 30, maxLength: 30 });
  return fc.assert(
    fc.asyncProperty(fc.constantFrom(1018, 1100), moves, async (size, bodies) => {
      const storage = memoryStorage();
      let plain = Object.fromEntries(Array.from({ length: size }, (_, n) => [`k${n}`, { a: [n] }]));
      const { game, app, run } = await workbench({ record: plain }, { storage });
      for (const changes of bodies) {
        const next = structuredClone(plain);
        apply(next, changes);
        const ran = await run(({ player }) => apply(player.record, changes)).then(
          () => true,
          () => false,
        );
        expect(ran).toBe(!Object.values(next).includes(Number.NaN));
        if (ran) plain = next;
        expect(JSON.stringify(app.state.player.record)).toBe(JSON.stringify(plain));
      }
      await app.stop();
      expect((await game.headless({ storage })).hash()).toBe(app.hash());
    }),
    { seed: 1, numRuns: 6 },
  );
});
