import { expect, test } from "bun:test";
import { existsSync, readFileSync } from "node:fs";
import * as fc from "fast-check";
import { cellAt, createGrid } from "restpoint/kit/grid";
import { distanceField, findPath, findRoute, floodFill, lineOfSight, stepDownhill } from "restpoint/kit/path";
import { createStream, seedStream } from "../../src/core/data";
import { workbench } from "../data/workbench";

const map = (...rows) => createGrid(rows[0].length, rows.length, (x, y) => Number(rows[y][x] !== "."));
const at = (x, y) => ({ x, y });
const spell = (cells) => cells.map(({ x, y }) => `${x}${y}`).join(" ");

const folder = `${import.meta.dir}/../../../shared/data/paths`;
const absent = !existsSync(folder);
if (absent) console.warn("Skipped: the Moving AI scenarios are not in ../shared/data/paths.");
test.skipIf(absent)("all 461 lengths of the Moving AI scenario match", () => {
  const lines = (name) => readFileSync(`${folder}/${name}`, "utf8").trim().split(/\r?\n/);
  const grid = map(...lines("random-32-32-10.map").slice(4));
  const trips = lines("random-32-32-10-random-1.scen").slice(1);
  expect(trips).toHaveLength(461);
  for (const trip of trips) {
    const [x, y, toX, toY, length] = trip.split("\t").slice(4).map(Number);
    expect(findPath(grid, at(x, y), at(toX, toY), { directions: 8 }).cost).toBeCloseTo(length, 6);
  }
});

test("equal paths are chosen in the order north, east, south, west", () => {
  const grid = map("...", "...", "...");
  expect(spell(findPath(grid, at(0, 0), at(2, 2)).nodes)).toBe("00 10 20 21 22");
  expect(spell(findPath(grid, at(0, 2), at(2, 0)).nodes)).toBe("02 01 00 10 20");
});

test("a diagonal cuts a corner only when asked, and never squeezes between two", () => {
  const cut = { directions: 8, cutCorners: true };
  expect(findPath(map(".#", ".."), at(0, 0), at(1, 1), { directions: 8 }).cost).toBe(2);
  expect(findPath(map(".#", ".."), at(0, 0), at(1, 1), cut).cost).toBeCloseTo(Math.SQRT2, 9);
  expect(findPath(map(".#", "#."), at(0, 0), at(1, 1), cut)).toBeNull();
});

test("no path starts or ends in a wall or off the grid, or passes maxCost", () => {
  const grid = map("...#");
  for (const end of [at(3, 0), at(4, 0), at(0, -1)]) {
    expect([findPath(grid, at(0, 0), end), findPath(grid, end, at(0, 0))]).toEqual([null, null]);
  }
  expect(findPath(grid, at(0, 0), at(0, 0))).toEqual({ nodes: [at(0, 0)], cost: 0 });
  expect(findPath(grid, at(0, 0), at(2, 0), { maxCost: 1 })).toBeNull();
  expect(findPath(grid, at(0, 0), at(2, 0), { maxCost: 2 }).cost).toBe(2);
});

test("arguments that would give a wrong path are refused", () => {
  expect(() => findPath(map(".."), at(0.5, 0), at(1, 0))).toThrow("not a cell");
  expect(() => findPath(map(".."), at(0, 0), at(1, 0), { cost: () => 0.5 })).toThrow("the least is 1");
  expect(() => findPath({ width: 1, height: 1, cells: ["."] }, at(0, 0), at(0, 0))).toThrow("which are walls");
});

test("a short path on a huge map reads only the cells near it", () => {
  let reads = 0;
  const read = (_, key) => (key === "length" ? 4096 * 4096 : 0 * reads++);
  const grid = { width: 4096, height: 4096, cells: new Proxy([], { get: read }) };
  expect(findPath(grid, at(2046, 2046), at(2050, 2049)).cost).toBe(7);
  const solid = (_, x, y) => x === 2048 && y === 2046;
  expect(findPath(grid, at(2046, 2046), at(2050, 2046), { solid }).cost).toBe(6);
  expect(reads).toBeLessThan(200);
});

test("frozen grids and drafts can be searched", async () => {
  const { app, run } = await workbench({ grid: map("..", "#."), hero: at(0, 0), path: null });
  await run(({ player }) => (player.path = findPath(player.grid, player.hero, at(1, 1))));
  const { grid, hero, path } = app.state.player;
  expect(path).toEqual(findPath(grid, hero, at(1, 1)));
  expect(path.cost).toBe(2);
});

function edgesOf(grid, { directions, cutCorners }, { x, y }) {
  const price = (dx, dy) => cellAt(grid, x + dx, y + dy) ?? Infinity;
  const steps = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => [dx, dy]));
  return steps.flatMap(([dx, dy]) => {
    const walls = [price(dx, 0), price(0, dy)].filter((cost) => cost === Infinity).length;
    const allowed = dx && dy ? directions === 8 && walls <= Number(cutCorners) : dx || dy;
    const cost = price(dx, dy) * Math.hypot(dx, dy);
    return allowed && cost < Infinity ? [{ to: at(x + dx, y + dy), cost }] : [];
  });
}

function dijkstra(grid, options, from) {
  const best = grid.cells.map(() => Infinity);
  const open = [{ to: from, cost: 0 }];
  while (open.length > 0) {
    const { to, cost } = open.sort((a, b) => b.cost - a.cost).pop();
    if (best[to.y * grid.width + to.x] <= cost) continue;
    best[to.y * grid.width + to.x] = cost;
    for (const edge of edgesOf(grid, options, to)) open.push({ to: edge.to, cost: cost + edge.cost });
  }
  return best;
}

test("paths, routes, floods and fields agree with a plain Dijkstra", () => {
  const side = fc.integer({ min: 1, max: 40 });
  const property = fc.property(fc.nat(), side, side, (seed, width, height) => {
    const stream = createStream(seedStream(seed, "map"));
    const prices = stream.pick([
      [1, 1, 1, Infinity],
      [1, 1.1, 3, 7, Infinity],
    ]);
    const grid = createGrid(width, height, () => stream.pick(prices));
    const [from, to] = [0, 1].map(() => at(stream.int(width), stream.int(height)));
    grid.cells[from.y * width + from.x] = 1;
    const options = { directions: stream.pick([4, 8]), cutCorners: stream.chance(50), cost: (value) => value };
    const edges = (cell) => edgesOf(grid, options, cell);
    const walk = (nodes) =>
      nodes.slice(1).reduce((sum, node, i) => sum + edges(nodes[i]).find((e) => Bun.deepEquals(e.to, node)).cost, 0);
    const best = dijkstra(grid, options, from);
    const field = distanceField(grid, [from], options);
    expect(
      best.every((cost, i) => (cost === Infinity ? field.cells[i] === null : Math.abs(field.cells[i] - cost) < 1e-6)),
    ).toBe(true);
    expect(floodFill(grid, from, options)).toHaveLength(best.filter(Number.isFinite).length);

    const key = ({ x, y }) => y * width + x;
    const path = findPath(grid, from, to, options);
    const route = findRoute({ from, isGoal: (cell) => key(cell) === key(to), edges, key });
    if (best[key(to)] === Infinity) return expect([path, route]).toEqual([null, null]);
    const downhill = [];
    for (let cell = to; cell; cell = stepDownhill(grid, field, cell, options)) downhill.unshift(cell);
    for (const cost of [path.cost, route.cost, walk(path.nodes), walk(route.nodes), walk(downhill)]) {
      expect(cost).toBeCloseTo(best[key(to)], 6);
    }
    expect([path.nodes[0], path.nodes.at(-1)]).toEqual([from, to]);
  });
  fc.assert(property, { seed: 7, numRuns: 120 });
});

test("on a grid, ties fall as they do on a graph with its edges in compass order", () => {
  const compass = ["0,-1", "1,0", "0,1", "-1,0", "1,-1", "1,1", "-1,1", "-1,-1"];
  const diagonal = findPath(map("..", ".."), at(0, 0), at(1, 1), { directions: 8 }).cost;
  const stream = createStream(seedStream(1, "ties"));
  for (let round = 0; round < 400; round++) {
    // One in ten is big enough for the search to keep it in several pieces.
    const side = round % 10 === 9 ? 70 : 10;
    const grid = createGrid(side, side, () => (stream.chance(round % 25) ? stream.pick([2, Infinity]) : 1));
    const [from, to] = [0, 1].map(() => at(stream.int(side), stream.int(side)));
    grid.cells[from.y * side + from.x] = 1;
    const options = { directions: stream.pick([4, 8]), cutCorners: stream.chance(50), cost: (value) => value };
    const edges = (cell) =>
      edgesOf(grid, options, cell)
        .map(({ to: next }) => ({ to: next, step: compass.indexOf(`${next.x - cell.x},${next.y - cell.y}`) }))
        .sort((a, b) => a.step - b.step)
        .map(({ to: next, step }) => ({ to: next, cost: cellAt(grid, next.x, next.y) * (step < 4 ? 1 : diagonal) }));
    const heuristic = ({ x, y }) => {
      const [across, down] = [Math.abs(x - to.x), Math.abs(y - to.y)];
      return across + down + (options.directions === 8 ? (diagonal - 2) * Math.min(across, down) : 0);
    };
    const key = ({ x, y }) => y * side + x;
    const route = findRoute({ from, isGoal: (cell) => key(cell) === key(to), edges, heuristic, key });
    expect(findPath(grid, from, to, options)).toEqual(route);
  }
});

test("a flood stops at maxCost, and a field measures from the nearest source", () => {
  expect(spell(floodFill(map("....."), at(2, 0), { maxCost: 1 }))).toBe("20 30 10");
  expect(distanceField(map("....#."), [at(0, 0), at(3, 0)]).cells).toEqual([0, 1, 1, 0, null, null]);
});

const graph = (links) => ({
  from: "a",
  isGoal: (node) => node === "z",
  edges: (node) => Object.entries(links[node] ?? {}).map(([to, cost]) => ({ to, cost })),
});

test("of equal routes, the one whose edge came first wins", () => {
  expect(findRoute(graph({ a: { c: 1, b: 1 }, b: { z: 1 }, c: { z: 1 } })).nodes).toEqual(["a", "c", "z"]);
});

test("nodes are visited as a stable sort by promise would order them", () => {
  const stream = createStream(seedStream(2, "order"));
  for (const spread of [1, 5, 400]) {
    const tree = Array.from({ length: 2000 }, () => []);
    for (let to = 1; to < tree.length; to++) tree[stream.int(to)].push({ to, cost: stream.int(spread) / 8 });
    const [visited, expected] = [[], []];
    // An uneven heuristic brings back priorities that had been used up.
    const heuristic = (node) => node % 3;
    const promise = ({ to, cost }) => cost + heuristic(to);
    findRoute({ from: 0, edges: (node) => tree[node], heuristic, isGoal: (node) => visited.push(node) < 0 });
    for (const open = [{ to: 0, cost: 0 }]; open.length > 0; open.sort((a, b) => promise(a) - promise(b))) {
      const { to, cost } = open.shift();
      expected.push(to);
      open.push(...tree[to].map((edge) => ({ to: edge.to, cost: cost + edge.cost })));
    }
    expect(visited).toEqual(expected);
  }
});

test("an uneven heuristic that never overshoots still gives the cheapest route", () => {
  const query = graph({ a: { b: 1, c: 3 }, b: { c: 1 }, c: { z: 3 } });
  expect(findRoute({ ...query, heuristic: (node) => (node === "b" ? 4 : 0) }).cost).toBe(5);
});

test("giving up, a negative cost and objects without a key are errors, not a missing route", () => {
  const endless = { from: 0, isGoal: () => false, edges: (n) => [{ to: n + 1 }], limit: 50 };
  expect(() => findRoute(endless)).toThrow("gave up after 50");
  expect(() => findRoute(graph({ a: { z: -1 } }))).toThrow("0 or more");
  expect(() => findRoute({ ...endless, from: at(0, 0) })).toThrow("key");
});

test("a wall is seen but not seen through, and nor is the crack between two", () => {
  expect([1, 2].map((x) => lineOfSight(map(".#."), at(0, 0), at(x, 0)))).toEqual([true, false]);
  expect([map(".#", ".."), map(".#", "#.")].map((grid) => lineOfSight(grid, at(0, 0), at(1, 1)))).toEqual([
    true,
    false,
  ]);
});

test("sight is the same from either end", () => {
  const stream = createStream(seedStream(1, "sight"));
  const grid = createGrid(11, 9, () => stream.chance(20));
  const cells = createGrid(11, 9, at).cells;
  const there = cells.flatMap((a) => cells.map((b) => lineOfSight(grid, a, b)));
  expect(cells.flatMap((a) => cells.map((b) => lineOfSight(grid, b, a)))).toEqual(there);
  expect(new Set(there).size).toBe(2);
});
