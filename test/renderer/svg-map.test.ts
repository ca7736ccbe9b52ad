import { afterAll, expect, test } from "bun:test";
import * as fc from "fast-check";
import { Window } from "happy-dom";
import { svgRenderer } from "restpoint/scene";
import { addMap, FRAME, mapStories } from "../scene-tree/map-edits";
import { startWorld } from "../scene-tree/start";

const window = new Window();
afterAll(() => window.happyDOM.close());

async function showMap(story, change = (list) => list) {
  const { app, world, drawn } = await startWorld(FRAME);
  const renderer = svgRenderer({ document: window.document, redraw() {} });
  app.on("world:frame", (list) => renderer.draw(change(list), { ...FRAME, density: 1 }));
  const edits = addMap(world, story);
  return { drawn, element: renderer.element, edit: (name) => [edits[name](), world.step(0)] };
}

const numbersIn = (element) => element.getAttribute("transform")?.slice(0, -1).split("(")[1].split(" ").map(Number);
const summary = (fill, opacity, e, f) =>
  e > 1 && e < FRAME.width - 1 && f > 1 && f < FRAME.height - 1
    ? [fill, opacity ?? 1, Math.round(e * 997), Math.round(f * 997)].join()
    : [];

test("through any scrolling and editing, a map's elements lie where its commands do", async () => {
  const property = fc.asyncProperty(mapStories, async (story) => {
    const { drawn, element, edit } = await showMap({ ...story, drawn: true });
    for (const name of story.edits) {
      edit(name);
      const shown = [...element.querySelectorAll("rect[transform], circle")].flatMap((shape) => {
        const [[e, f], [dx, dy] = [0, 0]] = [numbersIn(shape).slice(4), numbersIn(shape.parentNode)];
        return summary(shape.getAttribute("fill"), shape.getAttribute("opacity"), e + dx, f + dy);
      });
      const wanted = drawn().flatMap(({ fill, opacity, transform: { e, f } }) => summary(fill, opacity, e, f));
      expect(shown.join("\n")).toBe(wanted.join("\n"));
    }
  });
  await fc.assert(property, { seed: 8, numRuns: 5, endOnFailure: true });
});

test("scrolling moves a map's group and none of its tiles", async () => {
  const { element, edit } = await showMap({ drawn: false, overlap: 1 });
  edit("east");
  const places = new Map([...element.querySelectorAll("g > g > g")].map((tile) => [tile, tile.outerHTML]));
  const slide = () => numbersIn(element.querySelector("g > g"))[0];
  const before = slide();
  for (let frame = 0; frame < 30; frame++) edit("east");
  const stayed = [...places].filter(([tile]) => element.contains(tile));
  expect(stayed.filter(([tile, markup]) => tile.outerHTML === markup).length).toBeGreaterThan(80);
  expect(slide()).toBeCloseTo(before - 90);
});

test("a list that is copied with other commands draws those", async () => {
  const { element, edit } = await showMap({ drawn: true }, (list) => ({
    ...list,
    commands: list.commands.slice(0, 3),
  }));
  edit("east");
  expect(element.querySelectorAll("[transform]")).toHaveLength(3);
});
