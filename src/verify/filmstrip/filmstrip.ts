// A route or a recording as one picture, with a panel for each step.
import type { Recording } from "../../../plugins/flow";
import { memoryStorage } from "../../../plugins/model";
import { renderSvg } from "../../../plugins/renderer";
import { type Box, type DisplayList, type DrawCommand, IDENTITY, type SceneTree } from "../../../plugins/scene-tree";
import type { Scenes } from "../../../plugins/scenes";
import type { Game } from "../../app/game";
import type { PngOptions } from "../../app/scene-png";
import type { App, Route } from "../../app/types";
import { checkWhole, hashText, RestpointError } from "../../core/data";
import { matchToRestore } from "../match-starts";
import type { CheckStart } from "../start";
import { FRAME, layOut } from "./sheet";
import { type Shot, shootRecording, shootRoute } from "./shots";

/** How a filmstrip looks. A route also takes the start options that it was found with. */
export interface FilmstripOptions<G extends Game = Game> extends CheckStart<G>, PngOptions {
  /** The default is "svg". */
  readonly format?: "svg" | "png";
  /** The most panels, from 2 to 200. The default is 24. */
  readonly panels?: number;
  /** The default is 4. */
  readonly columns?: number;
  /** Keeps its ids apart from those of other pictures in a document. By default it follows from the steps. */
  readonly salt?: string;
}

type Played<G extends Game> = Route<G> | Recording | string;
type Stage = App & { readonly scenes?: Scenes; readonly world?: SceneTree; readonly anim?: { finish(): void } };

/** A playfield, drawn to fit a frame. */
interface Picture<Drawn> extends Pick<Box, "w" | "h"> {
  readonly drawn: Drawn;
}

/** Shows each shot in the game's own view, on a save of its own, and draws the playfield wherever a scene is up. */
async function develop<Drawn>(
  game: Game,
  shots: readonly Shot[],
  { seed = 0, effects = {}, plugins = [] }: CheckStart,
  draw: (list: DisplayList, fit: number, index: number) => Drawn | Promise<Drawn>,
): Promise<(Picture<Drawn> | undefined)[]> {
  const root = globalThis.document?.createElement("div") ?? null;
  const start = {
    seed,
    effects,
    plugins,
    root,
    now: shots[0]?.now ?? 0,
    ...matchToRestore(game, shots[0]?.bookmark.match),
  };
  const app: Stage = await game.screen({ ...start, mode: "fast", storage: memoryStorage() });
  try {
    const { scenes, world, anim } = app;
    if (!scenes || !world) return [];
    const pictures: (Picture<Drawn> | undefined)[] = [];
    for (const [index, { bookmark }] of shots.entries()) {
      await app.restore(bookmark);
      await scenes.ready();
      anim?.finish();
      const failure = app.log.trace().find(({ event }) => event === "scenes:failed");
      if (failure) {
        const { message } = failure.data as { message: string }; // As the scenes plugin logs it.
        throw new RestpointError("bad-argument", `The scene at "${app.state.path}" can't be drawn: ${message}`);
      }
      const list = world.displayList();
      const fit = Math.min(FRAME.w / list.width, FRAME.h / list.height);
      pictures.push(scenes.visit && { w: list.width * fit, h: list.height * fit, drawn: await draw(list, fit, index) });
    }
    return pictures;
  } finally {
    await app.stop();
  }
}

/** The sheet, and each picture centred in its frame. */
function mount<Drawn>(shots: readonly Shot[], pictures: readonly (Picture<Drawn> | undefined)[], columns: number) {
  const { sheet, frames } = layOut(shots, pictures, columns);
  const placed = frames.flatMap(({ x, y, w, h }, index) => {
    const picture = pictures[index];
    return picture ? [{ ...picture, x: x + (w - picture.w) / 2, y: y + (h - picture.h) / 2 }] : [];
  });
  return { sheet, placed };
}

async function asSvg(game: Game, shots: readonly Shot[], columns: number, options: FilmstripOptions): Promise<string> {
  const { salt = hashText(JSON.stringify(shots)) } = options;
  const draw = (list: DisplayList, fit: number, index: number): string =>
    `<g transform="scale(${fit})">${renderSvg(list, { salt: `${salt}-${index}` })}</g>`;
  const { sheet, placed } = mount(shots, await develop(game, shots, options, draw), columns);
  const inside = placed.map(({ x, y, drawn }) => `<g transform="translate(${x} ${y})">${drawn}</g>`);
  return `${renderSvg(sheet, { salt: `${salt}` }).slice(0, -"</svg>".length)}${inside.join("")}</svg>`;
}

async function asPng(
  game: Game,
  shots: readonly Shot[],
  columns: number,
  options: FilmstripOptions,
): Promise<Uint8Array> {
  if (!globalThis.Bun) throw new RestpointError("bad-argument", 'A PNG is drawn only in Bun. Use the format "svg".');
  // Resolved at run time, so that bundlers leave resvg and node:fs out of a page.
  const { renderPng }: typeof import("../../app/scene-png") = await import(
    /* @vite-ignore */ import.meta.resolve("../../app/scene-png.ts")
  );
  const { scale = 1 } = options;
  const draw = (list: DisplayList, fit: number) => renderPng(list, { ...options, scale: scale * fit });
  const { sheet, placed } = mount(shots, await develop(game, shots, options, draw), columns);
  const images = placed.map(({ x, y, w, h, drawn }): DrawCommand => {
    const picture = { url: `data:image/png;base64,${Buffer.from(drawn).toString("base64")}`, width: w, height: h };
    return { kind: "image", picture, x: Math.round(x), y: Math.round(y), w, h, transform: IDENTITY, z: 0 };
  });
  return renderPng({ ...sheet, commands: [...sheet.commands, ...images] }, options);
}

/** A route or a recording as the bytes of one PNG file. */
export function filmstrip<G extends Game>(
  game: G,
  played: Played<NoInfer<G>>,
  options: FilmstripOptions<NoInfer<G>> & { readonly format: "png" },
): Promise<Uint8Array>;
/** A route or a recording as the text of one SVG file. */
export function filmstrip<G extends Game>(
  game: G,
  played: Played<NoInfer<G>>,
  options?: FilmstripOptions<NoInfer<G>> & { readonly format?: "svg" },
): Promise<string>;
export async function filmstrip(game: Game, played: unknown, given: object = {}): Promise<string | Uint8Array> {
  const options: FilmstripOptions = given;
  const { format = "svg", panels = 24, columns = 4 } = options;
  if (format !== "svg" && format !== "png")
    throw new RestpointError("bad-argument", `The format is "${format}", and must be "svg" or "png".`);
  checkWhole("panels", panels, 2, 200);
  checkWhole("columns", columns, 1, 200);
  const shots = Array.isArray(played)
    ? await shootRoute(game, played, panels, options)
    : await shootRecording(game, played as Recording | string, panels); // `replay` checks it.
  return (format === "svg" ? asSvg : asPng)(game, shots, columns, options);
}
