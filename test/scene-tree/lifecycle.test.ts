import { expect, test } from "bun:test";
import { NodePool, SceneNode } from "restpoint/scene";
import { until } from "../assets/start";
import { dot, startWorld } from "./start";

class Teller extends SceneNode {
  constructor(told, options) {
    super(options);
    this.tell = (what) => told.push(`${what} ${this.name}`);
  }
  onReady() {
    this.tell("ready");
  }
  onProcess(dt) {
    this.tell(dt);
  }
  onExit() {
    this.tell("exit");
  }
}

test("children are ready first, parents are processed first, and a move within the tree is no exit", async () => {
  const { add, world } = await startWorld();
  const told = [];
  const child = new Teller(told, { name: "child" });
  const parent = add(new Teller(told, { name: "parent", children: [child] }));
  world.step(1);
  world.root.addChild(child, 0);
  world.step(2);
  expect(told).toEqual(["ready child", "ready parent", "1 parent", "1 child", "2 child", "2 parent"]);
  expect(() => parent.addChild(world.root)).toThrow("beneath itself");
});

test("free waits for the end of the step, and flushFree and clearChildren don't", async () => {
  const { add, world, root } = await startWorld();
  const told = [];
  const [a, b] = ["a", "b", "c"].map((name) => add(new Teller(told, { name })));
  told.length = 0;
  a.free();
  world.step(1);
  b.free();
  world.flushFree();
  root.clearChildren();
  world.step(1);
  expect(told).toEqual(["1 a", "1 b", "1 c", "exit a", "exit b", "exit c"]);
  expect([world.nodeCount, a.parent]).toEqual([1, undefined]);
});

test("the first picture comes before the first update", async () => {
  const { add, app, frames } = await startWorld();
  add(dot("flash", 0, 0, { onUpdate: (node) => Object.assign(node, { visible: false }) }));
  app.time.step(16);
  expect(frames).toEqual([["flash"], []]);
});

test("pause, pause modes and the time scale decide who is updated, and by how much", async () => {
  const { add, app, world, frames } = await startWorld();
  const told = [];
  for (const pauseMode of ["inherit", "always", "stopped"]) {
    add(new SceneNode({ pauseMode, children: [new Teller(told, { name: pauseMode })] }));
  }
  const step = () => {
    told.length = frames.length = 0;
    app.time.step(200);
    return told;
  };
  world.timeScale = 0.5;
  expect(step()).toEqual(["0.1 inherit", "0.2 always"]);
  world.paused = true;
  expect([step(), frames.length]).toEqual([["0.2 always"], 1]);
  world.paused = false;
  app.lifecycle.pause("menu");
  expect([step(), world.context.time]).toEqual([["0.2 always"], 0.1]);
});

test.each([
  ["pos", (node) => node.pos.x++],
  ["scale", (node) => node.scale.y++],
  ["pivot", (node) => node.pivot.y++],
  ["rotation", (node) => node.rotation++],
  ["z", (node) => node.z++],
  ["opacity", (node) => Object.assign(node, { opacity: 0.5 })],
  ["paint", (node) => Object.assign(node.paint, { fill: "red" })],
  ["shape", (node) => node.shape.radius++],
  ["free", (node) => node.free()],
])("an idle world draws one picture for a change of %s, and is idle again", async (_, change) => {
  const { add, app, world, frames } = await startWorld();
  const node = add(dot("a"));
  app.time.step(16);
  node.pos = { ...node.pos };
  node.paint.fill = "a";
  expect([world.idle, frames.length]).toEqual([true, 1]);
  change(node);
  app.time.step(16);
  expect([world.idle, frames.length]).toEqual([true, 2]);
});

test("a hook keeps the frames coming only while it can run", async () => {
  const { add, app, world } = await startWorld();
  const node = add(new SceneNode({ onUpdate() {} }));
  const idleAfter = (change) => {
    change();
    app.time.step(16);
    return world.idle;
  };
  expect([
    idleAfter(() => {}),
    idleAfter(() => app.lifecycle.pause("hidden")),
    idleAfter(() => app.lifecycle.resume("hidden")),
    idleAfter(() => Object.assign(node, { processing: false })),
    idleAfter(() => Object.assign(node, { processing: true })),
    idleAfter(() => Object.assign(node, { onUpdate: undefined })),
  ]).toEqual([false, true, false, true, false, true]);
});

test("the context has the committed state, read-only, and a change of it wakes the world", async () => {
  const { app, world } = await startWorld({ resources: { palette: ["red"] } });
  const { context } = world;
  app.time.step(16);
  app.flow.gate.answer({ intent: "ring" });
  await until(() => context.state.player.rung === 1);
  expect([world.idle, context.width, context.height, context.resource("palette")]).toEqual([false, 800, 600, ["red"]]);
  expect(() => context.state.player.rung++).toThrow();
  expect(() => world.resource("pallete")).toThrow('It has "palette"');
});

test("a node that throws is logged once for each hook, and the rest go on", async () => {
  const { add, world, frames, logged } = await startWorld();
  const fail = () => {
    throw new Error("no");
  };
  add(
    Object.assign(new SceneNode({ name: "bad", onUpdate: fail, children: [dot("child")] }), {
      draw: fail,
      onReady: fail,
    }),
  );
  const good = add(dot("good", 0, 0, { onUpdate: (node) => node.pos.x++ }));
  world.step(1);
  world.step(1);
  expect([good.pos.x, frames.at(-1)]).toEqual([2, ["child", "good"]]);
  expect(logged("world:node-failed").map(({ data }) => data.hook)).toEqual(["onReady", "draw", "update"]);
});

test("signals reach their listeners until they disconnect", () => {
  const node = new SceneNode();
  const heard = [];
  const disconnect = node.signal("hit").connect((damage) => heard.push(damage));
  node.signal("hit").once(() => heard.push("once"));
  node.emit("hit", 1);
  node.emit("hit", 2);
  disconnect();
  node.emit("hit", 3);
  expect(heard).toEqual([1, "once", 2]);
});

test("the tree can be walked, counted, searched and printed", async () => {
  const { add, world } = await startWorld();
  const bar = dot("bar", 3, 4, { visible: false });
  add(new SceneNode({ name: "hud", screenSpace: true, pauseMode: "always", children: [bar] }));
  add(dot("hero"));
  const names = [];
  world.walk(({ name }) => names.push(name));
  expect([names, world.nodeCount, world.find("bar") === bar]).toEqual([["root", "hud", "bar", "hero"], 4, true]);
  expect(world.debugTree().split("\n").slice(1, 3)).toEqual([
    '  SceneNode "hud" (0, 0) screenSpace always',
    '    Sprite "bar" (3, 4) !visible',
  ]);
});

test("a pool reuses its nodes, and a released one is neither drawn nor updated", async () => {
  const { app, world, root, fills } = await startWorld();
  const pool = new NodePool(root, () => dot("spark", 0, 0, { onUpdate: (node) => node.pos.x++ }));
  const spark = pool.acquire();
  pool.releaseAll();
  pool.release(spark);
  app.time.step(16);
  expect([fills(), spark.pos.x, world.idle]).toEqual([[], 0, true]);
  expect([pool.acquire() === spark, pool.acquire() === spark]).toEqual([true, false]);
  app.time.step(16);
  expect([fills().length, spark.pos.x]).toEqual([2, 1]);
});
