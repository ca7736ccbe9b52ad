// What a scene does besides moving sprites: tile maps, hits and nodes that come and go. And words.
import { IntlMessageFormat } from "intl-messageformat";
import { defineGame, memoryStorage } from "restpoint";
import { createGrid } from "restpoint/kit/grid";
import { Camera2D, SceneNode, type Shape, Sprite, Tilemap } from "restpoint/scene";
import { defineMessages, defineView, markup, textPlugin } from "restpoint/ui";
import { graphemeEnds, runsOf } from "../plugins/text";
import { printTable } from "./lib/measure";
import { repeating, type Sized, sizedRow } from "./lib/sizes";
import { flow, openStage, state } from "./lib/stage";

type Stage = Awaited<ReturnType<typeof openStage>>;

const SIDES = [100, 316, 1000];
const COUNTS = [100, 1000, 10_000];
const HEAD = ["", "small", "10x", "100x"];
const seat = (i: number) => ({ x: (i * 37) % 1200, y: (i * 91.3) % 700 });
const seats = (count: number) => Array.from({ length: count }, (_, i) => seat(i));

/** A job in a world that `build` has filled. */
const staged =
  (build: (stage: Stage, size: number) => () => unknown): Sized =>
  async (size) => {
    const stage = await openStage();
    return { ...repeating(build(stage, size)), stop: stage.stop };
  };

const ATLAS = { atlas: { picture: { url: "tiles.png", width: 128, height: 16 } } };
const ART = {
  art: (tile: number) => [{ kind: "rect", x: 0, y: 0, w: 16, h: 16, fill: tile > 4 ? "tan" : "teal" } as const],
};

function addMap({ world }: Stage, side: number, look: typeof ATLAS | typeof ART): void {
  world.root.addChild(
    new Tilemap({ grid: createGrid(side, side, (x, y) => 1 + ((x * y + x) % 8)), tileSize: 16, ...look }),
  );
}

const scrolling = (look: typeof ATLAS | typeof ART) =>
  staged((stage, side) => {
    addMap(stage, side, look);
    const camera = stage.world.root.addChild(new Camera2D({ pos: { x: 640, y: 400 } }));
    return () => {
      camera.pos.x = 640 + ((camera.pos.x + 3) % 320);
      stage.world.step(1 / 60);
    };
  });

const hitMap = staged((stage, side) => {
  addMap(stage, side, ATLAS);
  return () => stage.world.hit({ x: 300, y: 300 }).length;
});

const BOX: Shape = { kind: "rect", w: 40, h: 40 };
const POINT = { x: 370.5, y: 213.5 };
const hitSprites = (stirred: number) =>
  staged(({ world }, count) => {
    const sprites = seats(count).map((pos) => world.root.addChild(new Sprite({ pos, shape: BOX, fill: "red" })));
    const movers = sprites.slice(0, stirred * count);
    return () => {
      for (const { pos } of movers) pos.x += Number.isInteger(pos.x) ? 0.25 : -0.25;
      return world.hit(POINT).length;
    };
  });
const bareHit: Sized = (count) => {
  const boxes = seats(count);
  return repeating(() => boxes.filter(({ x, y }) => Math.abs(x - POINT.x) < 20 && Math.abs(y - POINT.y) < 20).length);
};

const labels = staged(({ world }, count) => {
  const shape = { kind: "text", text: "", size: 12 } as const;
  const sprites = seats(count).map((pos) => world.root.addChild(new Sprite({ pos, shape, fill: "red" })));
  let frame = 0;
  return () => {
    frame++;
    for (const sprite of sprites) sprite.shape = { ...shape, text: `${frame} gold` };
    world.step(1 / 60);
  };
});

const churn = (remove: (node: SceneNode) => void) =>
  staged(({ world }, count) => () => {
    const nodes = seats(count).map((pos) => world.root.addChild(new SceneNode({ pos, onUpdate() {} })));
    world.step(1 / 60);
    nodes.forEach(remove);
    world.step(1 / 60);
  });

printTable("A scene of 10,000 cells, or of 100 nodes (in brackets: times a bare loop)", HEAD, [
  await sizedRow("The list of a scrolling atlas map, 3,700 tiles in view", SIDES, scrolling(ATLAS)),
  await sizedRow("The same with art in code", SIDES, scrolling(ART)),
  await sizedRow("A hit on the map", SIDES, hitMap),
  await sizedRow("A hit among sprites", COUNTS, hitSprites(0), bareHit),
  await sizedRow("The same after moving a tenth of them", COUNTS, hitSprites(0.1)),
  await sizedRow("The list of labels whose text all changes", COUNTS, labels),
  await sizedRow(
    "Adding nodes, and freeing them",
    COUNTS,
    churn((node) => node.free()),
  ),
  await sizedRow(
    "Adding nodes, and removing them oldest first",
    COUNTS,
    churn((node) => node.parent?.removeChild(node)),
  ),
]);

const messagesOf = (count: number) =>
  Object.fromEntries(
    seats(count).map((_, i) => [`m${i}`, `{name} found {n, plural, one {# gem} other {# gems}} in room ${i}`]),
  );
const VALUES = { name: "Ada", n: 3 };

async function speaking(count: number) {
  const messages = messagesOf(count);
  const view = () => defineView(flow, { plugins: [defineMessages("en", messages), textPlugin] });
  const game = defineGame({ id: "words", state, flow, view });
  return { keys: Object.keys(messages), open: () => game.screen({ now: 0, storage: memoryStorage() }) };
}

const translating: Sized = async (count) => {
  const { keys, open } = await speaking(count);
  const app = await open();
  return { ...repeating(() => keys.map((key) => app.i18n.t(key, VALUES))), stop: app.stop };
};
const firstTranslating: Sized = async (count) => {
  const { keys, open } = await speaking(count);
  return repeating(async () => {
    const app = await open();
    const texts = keys.map((key) => app.i18n.t(key, VALUES));
    await app.stop();
    return texts;
  });
};
// Shared between messages, as the library advises.
const [NUMBER, DATE, PLURAL] = [new Intl.NumberFormat("en"), new Intl.DateTimeFormat("en"), new Intl.PluralRules("en")];
const formatters = { getNumberFormat: () => NUMBER, getDateTimeFormat: () => DATE, getPluralRules: () => PLURAL };
const compile = (messages: Record<string, string>) =>
  Object.values(messages).map((text) => new IntlMessageFormat(text, "en", undefined, { formatters }));
const bareTranslating =
  (compiled: boolean): Sized =>
  (count) => {
    const messages = messagesOf(count);
    const ready = compiled ? compile(messages) : undefined;
    return repeating(() => (ready ?? compile(messages)).map((format) => format.format(VALUES)));
  };

const amounts = (count: number) => Array.from({ length: count }, (_, i) => 1000 + i * 77);
const numbers: Sized = async (count) => {
  const [app, values] = [await (await speaking(0)).open(), amounts(count)];
  return { ...repeating(() => values.map((value) => app.text.number(value))), stop: app.stop };
};
const bareNumbers: Sized = (count) => {
  const format = new Intl.NumberFormat("en", {
    notation: "compact",
    maximumSignificantDigits: 3,
    roundingMode: "trunc",
  });
  const values = amounts(count);
  return repeating(() => values.map(format.format));
};

const styling: Sized = (count) => {
  const text = markup("[b]Bold[/b] and ".repeat(count));
  return repeating(() => runsOf(text));
};
const revealing: Sized = (count) => repeating(() => graphemeEnds("A tale. ".repeat(count)));

const FEW = [30, 300, 3000];
printTable("30 pieces of text (in brackets: times intl-messageformat or Intl alone)", HEAD, [
  await sizedRow("Translating, for the first time", FEW, firstTranslating, bareTranslating(false)),
  await sizedRow("Translating again", FEW, translating, bareTranslating(true)),
  await sizedRow("Writing big numbers", FEW, numbers, bareNumbers),
  await sizedRow("Reading styled runs", FEW, styling),
  await sizedRow("Finding the graphemes of sentences", FEW, revealing),
]);
