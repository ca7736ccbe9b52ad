// Reads the JSON that TexturePacker and Aseprite write, as a hash or as an array.
import { messageOf, quoteAll, RestpointError } from "../../src/core/data";
import type { Box, Picture, Point } from "../scene-tree";
import type { Atlas, AtlasAnimation, AtlasFrame } from "./atlas";

type Fields = Readonly<Record<string, unknown>>;
type Entry = [name: string, frame: unknown];

const MAX_CHARACTERS = 32_000_000;
const MAX_FRAMES = 65_536;
const MAX_ANIMATED_FRAMES = 1_000_000;
const DIRECTIONS = ["forward", "reverse", "pingpong", "pingpong_reverse"];
const FORMATS = 'Export it from TexturePacker or Aseprite as "JSON (Hash)" or "JSON (Array)".';

function refuse(problem: string, advice = "Export the atlas again."): never {
  throw new RestpointError("bad-file", `${problem}. ${advice}`);
}

function limit(count: number, most: number, what: string): void {
  if (count > most) throw new RestpointError("limit", `The atlas has over ${most} ${what}. Split it.`);
}

const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const fieldsOf = (value: unknown, what: string): Fields =>
  isFields(value) ? value : refuse(`${what} is missing, or isn't an object`);

const listOf = (value: unknown, what: string): readonly unknown[] =>
  Array.isArray(value) ? value : refuse(`${what} isn't a list`);

const isNumber = (value: unknown): value is number => Number.isFinite(value);

function pointOf(value: unknown, key: string, owner: string): Point {
  if (isFields(value) && isNumber(value["x"]) && isNumber(value["y"])) return { x: value["x"], y: value["y"] };
  return refuse(`${owner} needs a "${key}" with the numbers x and y`);
}

function sizeOf(value: unknown, key: string, owner: string): { w: number; h: number } {
  const { w, h }: Fields = isFields(value) ? value : {};
  if (isNumber(w) && isNumber(h) && w > 0 && h > 0) return { w, h };
  return refuse(`${owner} needs a "${key}" whose w and h are numbers above 0`);
}

function boxOf(value: unknown, key: string, owner: string): Box {
  const { x, y } = pointOf(value, key, owner);
  const { w, h } = sizeOf(value, key, owner);
  return { x, y, w, h };
}

function parse(text: string): Fields {
  limit(text.length, MAX_CHARACTERS, "characters");
  if (text.slice(0, 8).includes("\0")) refuse("The atlas is UTF-16, or isn't text", "Give its JSON file, in UTF-8.");
  let file: unknown;
  try {
    file = JSON.parse(text);
  } catch (error) {
    refuse(`The atlas isn't JSON (${messageOf(error)})`, FORMATS);
  }
  if (isFields(file) && file["textures"]) refuse("The atlas is in Phaser's format, with a list of textures", FORMATS);
  return isFields(file) && file["frames"] ? file : refuse('The atlas has no "frames"', FORMATS);
}

/** The frames with their names, in the order of the file, by which tags count them. */
function entriesOf(frames: unknown, text: string): Entry[] {
  if (Array.isArray(frames))
    return frames.map((frame, at) => [typeof frame?.filename === "string" ? frame.filename : `${at}`, frame]);
  const entries = Object.entries(fieldsOf(frames, '"frames"'));
  if (!/^\d+$/.test(entries[0]?.[0] ?? "")) return entries;
  // JavaScript moves keys that are whole numbers to the front, so the file is read again with those disguised.
  const disguised = JSON.parse(text.replace(/([{,]\s*")(?=\d+"\s*:)/g, "$1\\u0000"));
  return Object.entries(disguised.frames).map(([name, frame]) => [name.replace("\0", ""), frame]);
}

/**
 * Aseprite's frames in the sprite's order, if a formatter has sorted their keys, which puts "moth 10" before "moth 2".
 * The order is known only if the last numbers in the names count the frames, as they do by default.
 */
function inSpriteOrder(entries: Entry[]): Entry[] {
  const names = entries.map(([name]) => name);
  const isSorted = (keys: string[]): boolean => keys.every((key, at) => (keys[at - 1] ?? "") <= key);
  if (!isSorted(names) && !isSorted(names.map((name) => name.toLowerCase()))) return entries;
  const numbered = entries
    .map((entry) => ({ entry, number: Number(entry[0].match(/\d+/g)?.at(-1)) }))
    .sort((a, b) => a.number - b.number);
  const first = numbered[0]?.number ?? 0;
  return numbered.every(({ number }, at) => number === first + at) ? numbered.map(({ entry }) => entry) : entries;
}

/** The image's URL. The file gives a path on the artist's disk, which is absolute in older versions of Aseprite. */
function imageUrl(image: unknown, atlasUrl: string): string {
  if (typeof image === "string" && /^(data|https?):/.test(image)) return image;
  if (/^(data|blob):/.test(atlasUrl))
    refuse("The atlas has no folder in which to find its image", 'Make "meta.image" a data: URL or a whole URL.');
  const address = atlasUrl.replace(/[?#].*/s, "");
  if (image === undefined) return `${address.replace(/\.[^./]*$/, "")}.png`;
  if (typeof image !== "string" || !image) refuse('"meta.image" isn\'t the name of a file');
  const steps = image.split(/[\\/]/);
  const path = /^([a-z]:)?[\\/]/i.test(image) ? steps.slice(-1) : steps;
  return address.slice(0, address.lastIndexOf("/") + 1) + path.map(encodeURIComponent).join("/");
}

/** Aseprite keeps pivots in slices. This takes the first slice that has one, whose keys each last until the next. */
function slicePivots(meta: Fields, count: number): (Point | undefined)[] {
  for (const slice of listOf(meta["slices"] ?? [], '"meta.slices"')) {
    const { name, keys = [] } = fieldsOf(slice, "A slice");
    const owner = `Slice "${typeof name === "string" ? name : ""}"`;
    const changes = new Map<unknown, Point | undefined>();
    for (const key of listOf(keys, `"keys" of ${owner}`)) {
      const { frame, bounds, pivot } = fieldsOf(key, `A key of ${owner}`);
      const [corner, within] = pivot ? [pointOf(bounds, "bounds", owner), pointOf(pivot, "pivot", owner)] : [];
      changes.set(frame, corner && within && { x: corner.x + within.x, y: corner.y + within.y });
    }
    if (![...changes.values()].some(Boolean)) continue;
    const pivots: (Point | undefined)[] = [];
    for (let at = 0; at < count; at++) pivots.push(changes.has(at) ? changes.get(at) : pivots[at - 1]);
    return pivots;
  }
  return [];
}

function frameOf(name: string, value: unknown, picture: Picture, slicePivot: Point | undefined): AtlasFrame {
  const owner = `Frame "${name}"`;
  const fields = fieldsOf(value, owner);
  const { rotated = false, spriteSourceSize, sourceSize, duration, pivot: share = fields["anchor"] } = fields;
  if (typeof rotated !== "boolean") refuse(`${owner} has a "rotated" that isn't true or false`);
  if (duration !== undefined && !(isNumber(duration) && duration > 0))
    refuse(`${owner} has a "duration" that isn't a number above 0`);
  if (fields["triangles"])
    refuse(`${owner} is packed as a polygon, so its box may hold parts of others`, 'Set the trim mode to "Trim".');

  // The file gives the upright size, even of a frame that lies on its side.
  const { x, y, w, h } = boxOf(fields["frame"], "frame", owner);
  const frame = rotated ? { x, y, w: h, h: w } : { x, y, w, h };
  if (x < 0 || y < 0 || x + frame.w > picture.width || y + frame.h > picture.height)
    refuse(`${owner} reaches outside the ${picture.width} x ${picture.height} image`);

  const kept = spriteSourceSize ? boxOf(spriteSourceSize, "spriteSourceSize", owner) : { x: 0, y: 0, w, h };
  const size = sourceSize ? sizeOf(sourceSize, "sourceSize", owner) : { w, h };
  // Aseprite counts its inner padding as part of the frame.
  const padding = w > kept.w && w - kept.w === h - kept.h ? (w - kept.w) / 2 : 0;
  const part = share ? pointOf(share, "pivot", owner) : { x: 0.5, y: 0.5 };
  const pivot = slicePivot ?? { x: part.x * size.w, y: part.y * size.h };
  return {
    kind: "image",
    name,
    picture,
    frame,
    rotated,
    x: kept.x - padding - pivot.x,
    y: kept.y - padding - pivot.y,
    w,
    h,
    size,
    pivot,
    duration: duration === undefined ? undefined : duration / 1000,
  };
}

function tagOf(tag: Fields, owner: string, all: readonly AtlasFrame[]): AtlasAnimation {
  const { from, to, direction = "forward", repeat = 0 } = tag;
  if (!(isNumber(from) && isNumber(to) && Number.isInteger(from) && Number.isInteger(to) && from >= 0 && from <= to))
    refuse(`${owner} needs whole numbers "from" and "to", in that order`);
  if (to >= all.length)
    refuse(
      `${owner} ends at frame ${to}, and the last is ${all.length - 1}`,
      'Export all frames, each with a name of its own, and with "Ignore Empty" off.',
    );
  if (typeof direction !== "string" || !DIRECTIONS.includes(direction))
    refuse(`${owner} has a "direction" that isn't one of ${quoteAll(DIRECTIONS)}`);
  // Aseprite writes this number as text.
  const passes = typeof repeat === "string" ? Number(repeat) : repeat;
  if (!(isNumber(passes) && Number.isInteger(passes) && passes >= 0))
    refuse(`${owner} has a "repeat" that isn't a whole number from 0`);
  const frames = all.slice(from, to + 1);
  if (direction.endsWith("reverse")) frames.reverse();
  return { frames, loop: direction.startsWith("pingpong") ? "pingpong" : "loop", repeat: passes || undefined };
}

function animationsOf(file: Fields, meta: Fields, all: AtlasFrame[], named: Map<string, AtlasFrame>) {
  // With no prototype, so that a tag may have any name.
  const animations: Record<string, AtlasAnimation> = Object.create(null);
  const uses = new Map<string, number>();
  let total = 0;
  function add(name: string, animation: AtlasAnimation): void {
    total += animation.frames.length;
    limit(total, MAX_ANIMATED_FRAMES, "frames in its animations");
    // Aseprite lets tags share a name.
    let use = uses.get(name) ?? 1;
    let free = name;
    while (free in animations) free = `${name} (${++use})`;
    uses.set(name, use);
    animations[free] = animation;
  }

  for (const each of listOf(meta["frameTags"] ?? [], '"meta.frameTags"')) {
    const tag = fieldsOf(each, "A tag");
    const name = typeof tag["name"] === "string" ? tag["name"] : refuse('A tag has no "name"');
    add(name, tagOf(tag, `Tag "${name}"`, all));
  }
  for (const [name, names] of Object.entries(fieldsOf(file["animations"] ?? {}, '"animations"'))) {
    const listed = listOf(names, `Animation "${name}"`);
    const frames = listed.flatMap((each) => (typeof each === "string" && named.get(each)) || []);
    if (frames.length > 0 && frames.length === listed.length) add(name, { frames, loop: "loop", repeat: undefined });
    // One sheet of a multipack lists the animations of them all.
    else if (!meta["related_multi_packs"]) refuse(`Animation "${name}" is empty, or names a frame that isn't there`);
  }
  if (total === 0) add("default", { frames: all, loop: "loop", repeat: undefined });
  return animations;
}

/** Reads the text of the atlas at `url`. Its picture has no pixels yet. */
export function readAtlas(text: string, url: string): Atlas {
  const file = parse(text);
  const meta = fieldsOf(file["meta"], '"meta"');
  const { w: width, h: height } = sizeOf(meta["size"], "size", '"meta"');
  const picture = { url: imageUrl(meta["image"], url), width, height };
  const listed = entriesOf(file["frames"], text);
  if (listed.length === 0) refuse("The atlas has no frames");
  limit(listed.length, MAX_FRAMES, "frames");
  // Only Aseprite gives a frame a duration.
  const isAsepriteHash = isFields(file["frames"]) && listed.every(([, frame]) => isFields(frame) && frame["duration"]);
  const entries = isAsepriteHash ? inSpriteOrder(listed) : listed;
  const pivots = slicePivots(meta, entries.length);
  const frames = entries.map(([name, value], at) => frameOf(name, value, picture, pivots[at]));
  const named = new Map<string, AtlasFrame>();
  for (const frame of frames) if (!named.has(frame.name)) named.set(frame.name, frame);
  return {
    picture,
    scale: (typeof meta["scale"] !== "object" && Number(meta["scale"])) || 1,
    frames,
    animations: animationsOf(file, meta, frames, named),
    frame(name) {
      const found = typeof name === "number" ? frames[name] : named.get(name);
      if (found) return found;
      const alike = frames.filter((each) => each.name.includes(`${name}`));
      const some = (alike.length > 0 ? alike : frames).slice(0, 5).map((each) => each.name);
      throw new RestpointError(
        "bad-argument",
        `The atlas has no frame ${JSON.stringify(name)}. It has ${frames.length}, such as ${quoteAll(some)}.`,
      );
    },
  };
}
