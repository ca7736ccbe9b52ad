import { expect, spyOn, test } from "bun:test";
import { join } from "node:path";
import { defineGame } from "restpoint";
import { Camera2D, defineScene, SceneNode } from "restpoint/scene";
import { defineView, effectsPlugin, page } from "restpoint/ui";
import { showGame } from "restpoint/ui/testing";
import { main, state } from "../scenes/yard";
import { fairGame } from "./fair";

const gemScene = () =>
  defineScene(main, {
    width: 400,
    height: 200,
    enter({ root }) {
      root.addChild(new Camera2D({ pos: { x: 0, y: 0 } }));
      root.addChild(new SceneNode({ name: "gem", pos: { x: 100, y: 0 } }));
    },
  });

function showYard(scenes) {
  const view = () =>
    defineView(main, { screens: { "shop/browse": page(() => "Shop") }, scenes, plugins: [effectsPlugin] });
  return showGame(defineGame({ id: "yard", state, flow: main, view }));
}

async function start(options?) {
  const shown = await showGame(fairGame(options));
  const { app, root } = shown;
  const all = (selector) => [...root.querySelectorAll(selector)];
  const run = (ms) => {
    for (let at = 0; at < ms; at += 20) app.time.step(20);
  };
  async function show(kind, payload = {}) {
    app.flow.gate.answer({ intent: "show", payload: { kind, ...payload } });
    await shown.drawn();
    run(20);
  }
  return Object.assign(shown, { all, run, show });
}

test("a hint floats its text as text in a view with no scenes, and then leaves nothing", async () => {
  await using t = await start();
  await t.show("float", { target: "card 1", text: "<b>+5</b>" });
  expect(t.all(".rp-float").map((each) => each.textContent)).toEqual(["<b>+5</b>"]);
  t.run(1200);
  expect([t.app.effects.playing, t.all(".rp-effects")]).toEqual([0, []]);
});

test("frames are asked for only while an effect plays", async () => {
  await using t = await start();
  const frame = spyOn(t.app.time.source, "frame");
  await t.show("sparkle");
  t.run(1200);
  expect(frame).toHaveBeenCalled();
  frame.mockClear();
  t.run(200);
  expect(frame).not.toHaveBeenCalled();
});

test("a node that appears or vanishes with the hint's edge is found, through the camera", async () => {
  await using t = await start({ scene: true });
  await t.show("float", { target: 1, text: "gone", prizes: [2] });
  await t.show("float", { target: "prizes/3", text: "new", prizes: [2, 3] });
  await t.show("float", { at: { x: 1000, y: 0 }, text: "here" });
  const lefts = () => t.all(".rp-float").map((each) => each.style.left);
  expect(lefts()).toEqual(["220px", "420px", "320px"]);
  t.app.world.find("camera").pos.x += 10;
  t.run(20);
  expect(lefts()).toEqual(["200px", "400px", "300px"]);
});

test("a target that never comes is given up on", async () => {
  await using t = await start();
  await t.show("float", { target: 'no"such]', text: 1 });
  expect([t.app.effects.playing, t.all(".rp-float")]).toEqual([1, []]);
  t.run(600);
  expect(t.app.effects.playing).toBe(0);
});

test("shakes that overlap put their node back exactly", async () => {
  await using t = await start({ scene: true });
  const { pivot } = t.app.world.find("1");
  await t.show("shake", { target: 1 });
  await t.show("hit", { target: 1 });
  expect(pivot.x).not.toBe(0);
  t.run(1000);
  expect([pivot.x, pivot.y, t.app.world.idle]).toEqual([0, 0, true]);
});

test("no second holds more than three flashes", async () => {
  await using t = await start();
  const seen = new Set();
  for (let frame = 0; frame <= 50; frame++) {
    void t.app.effects.play("flash");
    t.run(20);
    for (const flash of t.all(".rp-flash")) seen.add(flash);
  }
  expect(seen.size).toBe(3);
});

test("under reduced motion only the text shows, and it keeps still", async () => {
  await using t = await start({ scene: true });
  t.app.device.preferences.set("reducedMotion", true);
  await t.show("confetti");
  expect(t.app.effects.playing).toBe(0);
  await t.show("hit", { target: 1, text: -3 });
  const { top } = t.find(".rp-float").style;
  t.run(100);
  expect(t.all(".rp-effects > *").map((each) => [each.textContent, each.style.top])).toEqual([["-3", top]]);
  expect(t.app.world.find("1").pivot.x).toBe(0);
});

test("one effect too many ends the oldest, and stopping ends the rest", async () => {
  const t = await start({ config: { max: 2 } });
  const waits = [1, 2, 3].map((text) => t.app.effects.play("float", { text }));
  t.run(20);
  expect(t.all(".rp-float").map((each) => each.textContent)).toEqual(["2", "3"]);
  expect(new Set(t.all(".rp-float").map((each) => each.style.top)).size).toBe(2);
  await t.app.stop();
  await Promise.all([...waits, t.app.effects.play("sparkle")]);
  expect([t.app.effects.playing, t.all(".rp-effects")]).toEqual([0, []]);
  await t.window.happyDOM.close();
});

test("a view adds its own presets, and its own handlers win", async () => {
  const heard = [];
  const presets = { heal: { float: { color: "green" } } };
  await using t = await start({ config: { presets }, effects: { shake: () => heard.push("shake") } });
  await t.show("shake");
  await t.show("heal", { text: "+2" });
  expect([heard, t.app.effects.playing, t.find(".rp-float").style.color]).toEqual([["shake"], 1, "green"]);
  expect(() => t.app.effects.play("sparkel")).toThrow('"sparkle"');
});

test("a preset that would never end is refused by name", async () => {
  const presets = { long: { shake: { seconds: Infinity } } };
  await expect(showGame(fairGame({ config: { presets } }))).rejects.toThrow('preset "long"');
});

test("effects don't reach the game's hash", async () => {
  await using t = await start({ scene: true });
  const bare = await fairGame().headless({ seed: 0, now: 0 });
  for (const app of [t.app, bare]) app.flow.gate.answer({ intent: "show", payload: { kind: "hit", target: 1 } });
  t.run(100);
  expect(t.app.effects.playing).toBe(1);
  expect(t.app.flow.hash()).toBe(bare.flow.hash());
  await bare.stop();
});

test("the plugin brings no playfield into a bundle, and a view without it has none of it", async () => {
  async function bundle(names) {
    const entry = join(import.meta.dir, "entry.ts");
    const source = `import { ${names} } from "${join(import.meta.dir, "../../src/app/ui.ts")}"; console.log(${names});`;
    const code = await (await Bun.build({ entrypoints: [entry], files: { [entry]: source } })).outputs[0].text();
    return [code.includes("rp-effects"), /plugins\/(scene-tree|renderer|scenes)\//.test(code)];
  }
  expect(await bundle("defineView, effectsPlugin")).toEqual([true, false]);
  expect(await bundle("defineView")).toEqual([false, false]);
});

test.each([
  ["that is playing", { target: "gem" }],
  ["at a point", { at: { x: 50, y: 50 } }],
  ["that is still delayed", { target: "gem", delay: 0.25 }],
])("an effect %s ends with its scene", async (_, options) => {
  for (const scenes of [{ yard: gemScene() }, { yard: gemScene(), shop: gemScene() }]) {
    await using shown = await showYard(scenes);
    const { app } = shown;
    void app.effects.play("confetti", options);
    app.time.step(20);
    await app.walk([{ intent: "shop" }]);
    await shown.drawn();
    app.time.step(20);
    expect(app.effects.playing).toBe(0);
  }
});

test("an effect from the edge that ends its scene plays where its target was", async () => {
  await using shown = await showYard({ yard: gemScene() });
  const { app } = shown;
  void app.effects.play("float", { target: "gem", text: "+5" });
  await app.walk([{ intent: "shop" }]);
  await shown.drawn();
  app.time.step(20);
  expect(shown.find(".rp-float").style.left).toBe("300px");
});
