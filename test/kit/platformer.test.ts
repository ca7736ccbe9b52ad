import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { createGrid } from "restpoint/kit/grid";
import {
  createBody,
  createRunner,
  hitsSolid,
  moveBody,
  movePlatform,
  overlaps,
  stepRunner,
  TERRAIN,
} from "restpoint/kit/platformer";
import { createSpatialHash, readTextMap } from "restpoint/kit/tiles";
import { workbench } from "../data/workbench";

const DT = 1 / 60;
const terrain = { ...TERRAIN, a: { left: 0, right: 0.5 }, b: { left: 0.5, right: 1 } };
const room = (rows, more = {}) => ({ grid: readTextMap(rows.join("\n")), tileSize: 16, terrain, ...more });
const hero = (x, feet, w = 10) => createRunner({ x, y: feet - 14, w, h: 14 });
const play = (level, runner, ticks, input = {}, tuning?) =>
  Array.from({ length: ticks }, () => ({ ...stepRunner(level, runner, input, DT, tuning), ...runner }));
const holds = (...args) => fc.assert(fc.property(...args), { seed: 7, numRuns: 150 });
const int = (min, max) => fc.integer({ min, max });
const list = (item, length) => fc.array(item, { minLength: length, maxLength: length });
const inputs = list(fc.record({ move: int(-1, 1), jump: fc.boolean(), down: fc.boolean() }), 25);
const floor = room(["####"]);

test("in any level, among moving platforms, a runner is never in a solid, and a save goes on the same", () => {
  holds(list(fc.constantFrom(..."........#=/\\ab"), 64), inputs, list(int(-5, 5), 4), (cells, script, speeds) => {
    const grid = { width: 8, height: 8, cells: cells.with(27, ".") };
    const tick = ({ runner, platforms }, input, t) => {
      const level = { grid, tileSize: 16, terrain, platforms, outside: "solid" };
      const way = t % 40 < 20 ? 1 : -1;
      platforms.forEach((p, i) => {
        movePlatform(level, p, { x: p.x + way * speeds[i], y: p.y + way * speeds[i + 2] }, [runner]);
      });
      if (stepRunner(level, runner, input, DT, { airJumps: 1 }).stuck || hitsSolid(level, runner))
        throw Error("inside");
    };
    const platforms = [
      { x: 10, y: 50, w: 30, h: 20 },
      { x: 40, y: 70, w: 30, h: 4, oneWay: true },
    ];
    const live = { runner: hero(50, 63), platforms };
    let saved = live;
    script.forEach((input, i) => {
      saved = JSON.parse(JSON.stringify(saved));
      for (let t = i * 5; t < i * 5 + 5; t++) for (const state of [live, saved]) tick(state, input, t);
    });
    expect(saved).toEqual(live);
  });
});

test("no speed takes a body through a wall one pixel thick", () => {
  const platforms = [
    [0, 0, 99, 1],
    [0, 99, 100, 1],
    [0, 0, 1, 99],
    [99, 0, 1, 99],
  ].map(([x, y, w, h]) => ({ x, y, w, h }));
  holds(int(-5000, 5000), int(-5000, 5000), int(1, 20), (dx, dy, w) => {
    const body = createBody({ x: 40, y: 40, w, h: w });
    moveBody(room(["."], { platforms }), body, dx, dy, { slip: 4 });
    return Math.min(body.x, body.y) >= 1 && Math.max(body.x, body.y) + w <= 99;
  });
  expect(() => moveBody(floor, hero(0, 0), 1e12, 0)).toThrow(expect.objectContaining({ code: "limit" }));
  expect(() => moveBody(floor, hero(0, 0), Number.NaN, 0)).toThrow(expect.objectContaining({ code: "bad-argument" }));
});

test("a runner of any width and speed crosses hills and seams, both ways, without a stop or a hop", () => {
  holds(
    list(fc.constantFrom("flat", "up", "down", "gentle", "bridge"), 10),
    int(2, 30),
    int(2, 60),
    int(8, 33),
    (parts, w, runSpeed, tileSize) => {
      let row = 12;
      const columns = [];
      for (const part of ["flat", "flat", "flat", "flat", ...parts, "flat", "flat", "flat", "flat"]) {
        if (part === "up" || part === "gentle") row--;
        for (const tile of { flat: "#", up: "/", down: "\\", gentle: "ab", bridge: "=" }[part])
          columns.push([row, tile]);
        if (part === "down") row++;
      }
      const grid = createGrid(columns.length, 24, (x, y) =>
        y < columns[x][0] ? "." : y > columns[x][0] ? "#" : columns[x][1],
      );
      const level = { grid, tileSize, terrain, outside: "solid" };
      const runner = hero(0, 12 * tileSize, w);
      for (const [move, end] of [
        [1, grid.width * tileSize - w],
        [-1, 0],
      ]) {
        while (runner.x !== end) {
          const { floor, wall } = stepRunner(level, runner, { move }, DT, { runSpeed });
          if (!floor || (wall && runner.x !== end)) return false;
        }
      }
      return true;
    },
  );
});

test("a held jump is as high at any tick rate, and a tap is much lower", () => {
  const top = (rate, hold) => {
    const runner = hero(8, 0);
    play(floor, runner, 1);
    const heights = Array.from({ length: rate }, (_, t) => {
      stepRunner(floor, runner, { jump: t < hold }, 1 / rate);
      return -runner.y - 14;
    });
    return Math.max(...heights);
  };
  expect([30, 60, 144].map((rate) => top(rate, rate))).toEqual([52, 52, 52]);
  expect(top(60, 1)).toBeLessThan(20);
});

test("the default jump clears a gap of five tiles", () => {
  const [level, runner] = [room(["###.....###"]), hero(0, 0)];
  while (runner.x < 42) play(level, runner, 1, { move: 1 });
  expect(play(level, runner, 50, { move: 1, jump: true }).at(-1)).toMatchObject({ y: -14, grounded: true });
});

test("a press jumps just after a ledge, and not later", () => {
  const late = (ticks) => {
    const runner = hero(50, 0);
    while (play(floor, runner, 1, { move: 1 })[0].floor);
    play(floor, runner, ticks);
    return play(floor, runner, 1, { jump: true })[0].jumped;
  };
  expect([0, 4, 6].map(late)).toEqual(["ground", "ground", false]);
});

test("a press just before landing jumps once, and an early one doesn't", () => {
  const jumps = (feet) => play(floor, hero(8, feet), 200, { jump: true }).filter((tick) => tick.jumped).length;
  expect([-4, -60].map(jumps)).toEqual([1, 0]);
});

test("air jumps are counted, and come back on landing", () => {
  const runner = hero(8, 0);
  const tap = () => play(floor, runner, 8) && play(floor, runner, 1, { jump: true }, { airJumps: 1 })[0].jumped;
  expect([tap(), tap(), tap()]).toEqual(["ground", "air", false]);
  play(floor, runner, 90);
  expect([tap(), tap()]).toEqual(["ground", "air"]);
});

test("a one-way floor is jumped through, stood on and dropped through", () => {
  const [level, runner] = [room(["==", "..", "##"]), hero(8, 32)];
  expect(play(level, runner, 60, { jump: true }).at(-1).y).toBe(-14);
  play(level, runner, 1);
  expect(play(level, runner, 60, { jump: true, down: true }).at(-1).y).toBe(18);
});

test("a jump slips round a corner that it barely clips", () => {
  const level = room(["#..", "...", "###"]);
  const bumps = (x) => play(level, hero(x, 32), 20, { jump: true }).some((tick) => tick.ceiling);
  expect([13, 8].map(bumps)).toEqual([false, true]);
});

test("a platform keeps its rider at any speed, in a draft too", () =>
  fc.assert(
    fc.asyncProperty(int(-200, 200), int(-200, 200), fc.boolean(), async (x, y, oneWay) => {
      const { app, run } = await workbench({ runner: hero(5, 0), platforms: [{ x: 0, y: 0, w: 20, h: 4, oneWay }] });
      await run(({ player: { runner, platforms } }) => {
        movePlatform(room(["."], { platforms }), platforms[0], { x, y }, [runner]);
      });
      expect(app.state.player.runner).toMatchObject({ x: x + 5, y: y - 14 });
    }),
    { seed: 1 },
  ));

test("a platform pushes a body to a wall, reports the crush and stops", () => {
  const [platform, runner] = [{ x: 0, y: 0, w: 8, h: 16 }, hero(20, 16)];
  expect(movePlatform(room(["...#"], { platforms: [platform] }), platform, { x: 90, y: 0 }, [runner])).toEqual([
    runner,
  ]);
  expect([platform.x, runner.x]).toEqual([30, 38]);
});

test("platforms stop a body just as solid tiles in their places do, however far it moves", () => {
  holds(list(fc.constantFrom(..."....#"), 400), list(int(-200, 200), 8), int(0, 12), (cells, moves, slip) => {
    const tiles = { grid: { width: 20, height: 20, cells }, tileSize: 16 };
    const blockAt = (at) => ({ x: (at % 20) * 16, y: Math.floor(at / 20) * 16, w: 16, h: 16 });
    const platforms = cells.flatMap((cell, at) => (cell === "#" ? [blockAt(at)] : []));
    const blocks = { grid: createGrid(20, 20, () => "."), tileSize: 16, platforms };
    const [one, other] = [hero(160, 160), hero(160, 160)];
    for (let at = 0; at < moves.length; at += 2) {
      const move = [moves[at], moves[at + 1], { slip }];
      expect([moveBody(blocks, one, ...move), one]).toEqual([moveBody(tiles, other, ...move), other]);
    }
  });
});

test("a new runner jumps on its first tick if it stands on something, and not from the air or inside a wall", () => {
  const level = room(["....", "#=.#", "...#", "...#", "...#"]);
  const runners = [hero(2, 16), hero(18, 16), hero(2, 19), hero(2, 15), hero(34, 16), hero(50, 70)];
  const jumped = runners.map((runner) => stepRunner(level, runner, { jump: true }, DT).jumped);
  expect(jumped).toEqual(["ground", "ground", "ground", false, false, false]);
});

test("a platform pushes and carries a body against other platforms just as against tiles in their places", () => {
  holds(list(fc.constantFrom(..."......#"), 400), list(int(-40, 40), 12), int(4, 40), (cells, moves, size) => {
    const blockAt = (at) => ({ x: (at % 20) * 16, y: Math.floor(at / 20) * 16, w: 16, h: 16 });
    const cleared = cells.map((cell, at) => (overlaps(blockAt(at), { x: 110, y: 110, w: 100, h: 100 }) ? "." : cell));
    const blocks = cleared.flatMap((cell, at) => (cell === "#" ? [blockAt(at)] : []));
    const shove = (cells, others) => {
      const mover = { x: 150, y: 150, w: 20, h: 20 };
      const level = { grid: { width: 20, height: 20, cells }, tileSize: 16, platforms: [mover, ...others] };
      const places = [150 - size, 150, 170];
      const bodies = places.flatMap((x) => places.map((y) => ({ x, y, w: size, h: size }))).toSpliced(4, 1);
      const to = (at) => ({ x: mover.x + moves[at], y: mover.y + moves[at + 1] });
      return [[0, 2, 4, 6, 8, 10].map((at) => movePlatform(level, mover, to(at), bodies).length), mover, bodies];
    };
    expect(shove(Array(400).fill("."), blocks)).toEqual(shove(cleared, []));
  });
});

test("a level plays the same with tracks as without, among platforms that move", () => {
  const lift = fc.record({ x: int(0, 200), y: int(30, 120), w: int(4, 60), h: int(1, 12), oneWay: fc.boolean() });
  holds(list(lift, 8), inputs, list(int(-30, 30), 40), (lifts, script, swings) => {
    const boxes = lifts.map(({ x, y, w, h }) => ({ x: x - 30, y: y - 30, w: w + 60, h: h + 60 }));
    const played = (more) => {
      const platforms = structuredClone(lifts);
      const [level, runner] = [room(["."], { platforms, ...more }), hero(100, 0)];
      return script.map((input, turn) => {
        const { x, y } = lifts[turn % 8];
        const to = { x: x + swings[turn], y: y + swings[39 - turn] };
        const crushed = movePlatform(level, platforms[turn % 8], to, [runner]).length;
        return [crushed, play(level, runner, 3, input), hitsSolid(level, runner, 9, 9)];
      });
    };
    expect(played({ tracks: JSON.parse(JSON.stringify(createSpatialHash(boxes, 16))) })).toEqual(played({}));
  });
});

test("a platform off its track, one with no track, a stray one and one off the pixels are refused", () => {
  const lift = { x: 900, y: 0, w: 20, h: 4 };
  const level = room(["."], { platforms: [lift], tracks: createSpatialHash([{ ...lift, w: 50 }], 64) });
  const step = (more) => () => play({ ...level, ...more }, hero(5, 0), 1);
  movePlatform(level, lift, { x: 930, y: 0 }, []);
  expect(() => movePlatform(level, lift, { x: 931, y: 0 }, [])).toThrow("platforms[0], 20 by 4 at (931, 0), is off");
  expect(lift.x).toBe(930);
  expect(() => movePlatform(level, { ...lift }, lift, [])).toThrow("stray");
  expect(step({ platforms: [lift, { ...lift }] })).toThrow("2 platforms and 1 tracks");
  expect(step({ platforms: [{ ...lift, x: 0 }] })).toThrow("off its track");
  expect(step({ platforms: [{ ...lift, x: 900.5 }], tracks: undefined })).toThrow("whole pixels");
});
