// LDtk projects, and finding their levels: https://ldtk.io/json
import { badArgument, count, integer, type Place, placeOf, places, refuse, size, text } from "../fields";
import { fileOf } from "../file";
import { MAX_CELLS } from "../layer-data";
import { createOpener, type LoadFile, type Open } from "../linked";
import type { TiledMap } from "../map";
import { type Project, readLevel } from "./level";
import { readTilesets } from "./tilesets";
import { optionalText } from "./values";

interface Entry {
  readonly place: Place;
  readonly name: string;
  readonly level: NonNullable<TiledMap["level"]>;
}

/** Whether a file is a project or a level of LDtk's. */
export const isLdtk = ({ data }: Place): boolean => "jsonVersion" in data || "layerInstances" in data;

function readProject(file: Place): Project {
  if (!isLdtk(file)) refuse(file.where, "it isn't an LDtk project", "Pass the .ldtk file.");
  if ("layerInstances" in file.data) {
    refuse(
      file.where,
      "it is one level, and its tilesets are in its project",
      "Load the .ldtk file, and name the level.",
    );
  }
  const version = text(file, "jsonVersion");
  if (version.startsWith("0.")) refuse(file.where, `it is from LDtk ${version}`, "Save it again in LDtk 1.0 or later.");
  const defs = placeOf(file.data["defs"], `the definitions of ${file.where}`);
  const byUid = (key: string, noun: string) =>
    new Map(places(defs, key, noun, []).map((def) => [integer(def, "uid"), def]));
  return {
    tilesets: readTilesets(defs),
    layers: byUid("layers", "layer"),
    entities: byUid("entities", "entity"),
    gridSize: size(file, "defaultGridSize", 16),
    budget: { cells: MAX_CELLS },
  };
}

function levelsIn(ldtkWorld: Place): Entry[] {
  const layout = optionalText(ldtkWorld, "worldLayout");
  const next = { x: 0, y: 0 };
  return places(ldtkWorld, "levels", "level", []).map((place) => {
    // A linear LDtk world gives its levels no places: they follow each other.
    const at = layout.startsWith("Linear") ? { ...next } : { x: integer(place, "worldX"), y: integer(place, "worldY") };
    if (layout === "LinearHorizontal") next.x += count(place, "pxWid");
    if (layout === "LinearVertical") next.y += count(place, "pxHei");
    const level = {
      iid: text(place, "iid"),
      world: text(ldtkWorld, "identifier", ""),
      ...at,
      depth: integer(place, "worldDepth", 0),
      neighbours: places(place, "__neighbours", "neighbour", []).map((each) => ({
        iid: text(each, "levelIid"),
        side: text(each, "dir"),
      })),
    };
    return { place, name: text(place, "identifier"), level };
  });
}

const entriesOf = (file: Place): Entry[] => [file, ...places(file, "worlds", "world", [])].flatMap(levelsIn);

async function readEntry({ place, level }: Entry, project: Project, open: Open): Promise<TiledMap> {
  const path = place.data["layerInstances"] ? "" : optionalText(place, "externalRelPath");
  return readLevel(path ? await open(path, "level") : place, level, project);
}

/** The level with this name or iid, or the first. No other level's file is opened. */
export function readLdtkLevel(file: Place, open: Open, wanted: string | undefined): Promise<TiledMap> {
  const [project, entries] = [readProject(file), entriesOf(file)];
  const entry = entries.find(({ name, level }) => wanted === undefined || wanted === name || wanted === level.iid);
  if (entry) return readEntry(entry, project, open);
  if (entries.length === 0) refuse(file.where, "it has no levels");
  const names = JSON.stringify(entries.map(({ name }) => name));
  return badArgument(`The project has no level "${wanted}". Use one of ${names}.`);
}

/** Reads every level of an LDtk project, given as text or parsed. `load` gives levels that are in files of their own. */
export async function readLdtk(source: unknown, options: { readonly load?: LoadFile } = {}): Promise<TiledMap[]> {
  const file = await fileOf(source, "the project");
  const [project, open] = [readProject(file), createOpener(options.load)];
  const maps: TiledMap[] = [];
  for (const entry of entriesOf(file)) maps.push(await readEntry(entry, project, open));
  return maps;
}
